"""Generated labels, tables and error matrices."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from generated import get_cached_path
from osgeo import gdal


def generate_labels(row_count: int, column_count: int, classes: int = 9) -> list[np.ndarray]:
    """Return label columns that each equal one true column with probability 0.8 or more."""
    generator = np.random.default_rng(1)
    truth = generator.integers(1, classes + 1, row_count)
    return [
        np.where(
            generator.random(row_count) < 0.8, truth, generator.integers(1, classes + 1, row_count)
        )
        for _ in range(column_count)
    ]


def get_labels_path(row_count: int, suffix: str = "gpkg") -> str:
    """A table with labels in `reference`, `a`, `b` and `c`, and a `score` for class 1."""

    def write_file(path: Path) -> None:
        columns = generate_labels(row_count, 4)
        score = np.random.default_rng(2).normal(columns[0] == 1)
        csv_path = path.with_suffix(".csv")
        header, formats = "reference,a,b,c,score", ["%d"] * 4 + ["%.6f"]
        np.savetxt(
            csv_path, np.transpose([*columns, score]), formats, ",", header=header, comments=""
        )
        if path != csv_path:
            source = gdal.OpenEx(
                str(csv_path), gdal.OF_VECTOR, open_options=["AUTODETECT_TYPE=YES"]
            )
            gdal.VectorTranslate(str(path), source)

    return get_cached_path(f"labelled-rows-{row_count}.{suffix}", write_file)


def get_matrix_path(classes: int) -> str:
    def write_file(path: Path) -> None:
        counts = np.random.default_rng(1).poisson(2, (classes, classes))
        counts += 50 * np.eye(classes, dtype=int)
        codes = list(range(1, classes + 1))
        rows = [["map", *codes], *([code, *row] for code, row in zip(codes, counts.tolist()))]
        path.write_text("\n".join(",".join(map(str, row)) for row in rows))

    return get_cached_path(f"matrix-{classes}.csv", write_file)
