"""Five presence models on a million background points, compared with reading and with pROC."""

from __future__ import annotations

import shutil
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from checkout import ROOT
from generated import get_cached_path, get_scratch_path
from harness import Case, Peer, report_skipped_peer, run_algorithm, share_workload
from osgeo import gdal
from peers import build_feature_read_peer, build_raster_read_peer

TITLE = "Comparing presence models"
PRESENCE_COUNT, BACKGROUND_COUNT, SIDE_CELLS, CELL_METRES = 2_000, 1_000_000, 4096, 100
FIELDS = [f"model_{number}" for number in range(1, 6)]
CRS, WEST, NORTH = "EPSG:32633", 300_000, 5_500_000
RSCRIPT = ("sh", str(ROOT / "scripts" / "rscript.sh"))


def bench_score_fields() -> Iterator[Case]:
    table = get_cached_path("model_scores.csv", _write_scores)
    layer = get_cached_path("model_scores.gpkg", partial(_convert_table, table))
    proc_peers = _build_proc_peers(table)
    for title, path in (("CSV", table), ("GeoPackage", layer)):
        yield Case(
            f"comparemodels, 5 score fields, 1,000,000 background rows, {title}",
            _build_workload(SAMPLES=path, SCORE_FIELDS=FIELDS, BACKGROUND_VALUE="0"),
            [build_feature_read_peer(path), *proc_peers],
        )


def bench_score_rasters() -> Iterator[Case]:
    maps = [
        get_cached_path(f"{name}.tif", partial(_write_surface, seed))
        for seed, name in enumerate(FIELDS)
    ]
    presences, background = (
        get_cached_path(f"model_points_{count}.gpkg", partial(_write_points, count))
        for count in (PRESENCE_COUNT, BACKGROUND_COUNT)
    )
    readers = build_raster_read_peer(*maps).workload, build_feature_read_peer(background).workload
    reading = Peer("reading the rasters and the points", lambda: [read() for read in readers], 0.5)
    for title, parameters in {
        "a layer of 1,000,000 background points": {"BACKGROUND": background},
        "1,000,000 drawn background points": {"BACKGROUND_COUNT": BACKGROUND_COUNT, "SEED": 1},
    }.items():
        workload = _build_workload(SAMPLES=presences, MAPS=maps, **parameters)
        yield Case(f"comparemodels, five 4,096² Float32 rasters, {title}", workload, [reading])


def _build_workload(**parameters: object) -> partial[object]:
    outputs = {
        "REPORT": get_scratch_path("models.html"),
        "RESULTS": get_scratch_path("models.json"),
    }
    return partial(run_algorithm, "comparemodels", **parameters, **outputs)


def _build_proc_peers(table: str) -> list[Peer]:
    if not any(map(shutil.which, ("micromamba", "mamba", "conda"))):
        return report_skipped_peer("R's pROC", "it is installed with micromamba, mamba or conda")
    subprocess.run([*RSCRIPT, "-e", "invisible()"], check=True)  # installation is not timed
    return [Peer("R's pROC", share_workload(_run_proc, table))]


def _run_proc(table: str) -> None:
    script = Path(__file__).with_name("proc_models.R")
    subprocess.run([*RSCRIPT, str(script), table, get_scratch_path("proc.txt")], check=True)


def _write_scores(path: Path) -> None:
    rng = np.random.default_rng(1)
    reference = np.arange(PRESENCE_COUNT + BACKGROUND_COUNT) < PRESENCE_COUNT
    habitat = rng.normal(1.5 * reference - 1)
    scores = [1 / (1 + np.exp(-rng.normal(habitat, 0.2 * (1 + n)))) for n in range(len(FIELDS))]
    header, formats = ",".join(["reference", *FIELDS]), ["%d"] + ["%.8f"] * len(FIELDS)
    np.savetxt(path, np.transpose([reference, *scores]), formats, ",", header=header, comments="")


def _convert_table(table: str, path: Path, *options: str) -> None:
    source = gdal.OpenEx(table, gdal.OF_VECTOR, open_options=["AUTODETECT_TYPE=YES", *options])
    crs = {"dstSRS": CRS, "reproject": False} if options else {}
    gdal.VectorTranslate(str(path), source, layerCreationOptions=["SPATIAL_INDEX=NO"], **crs)


def _write_points(count: int, path: Path) -> None:
    offsets = np.random.default_rng(count).random((count, 2)) * SIDE_CELLS * CELL_METRES
    table = get_scratch_path("model_points.csv")
    np.savetxt(table, (WEST, NORTH) + offsets * (1, -1), "%.1f", ",", header="x,y", comments="")
    _convert_table(table, path, "X_POSSIBLE_NAMES=x", "Y_POSSIBLE_NAMES=y", "KEEP_GEOM_COLUMNS=NO")


def _write_surface(seed: int, path: Path) -> None:
    wave = np.sin(np.arange(SIDE_CELLS, dtype=np.float32) / 200)
    noise = np.random.default_rng(seed).standard_normal((SIDE_CELLS, SIDE_CELLS), np.float32)
    options = ["TILED=YES", "COMPRESS=DEFLATE", "ZLEVEL=1"]
    driver = gdal.GetDriverByName("GTiff")
    dataset = driver.Create(str(path), SIDE_CELLS, SIDE_CELLS, 1, gdal.GDT_Float32, options)
    dataset.SetGeoTransform((WEST, CELL_METRES, 0, NORTH, 0, -CELL_METRES))
    dataset.SetProjection(CRS)
    dataset.GetRasterBand(1).WriteArray(1 / (1 + np.exp(wave + wave[:, None] + noise / 2)))
    dataset.Close()
