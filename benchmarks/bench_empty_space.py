"""Maps that are mostly empty or mostly irrelevant, against the same job on their cells alone."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from generated import SpeckledMap, get_cached_path, get_scratch_path
from harness import Case, Peer, Workload, run_algorithm
from osgeo import gdal

TITLE = "Empty space"
HUGE_SIDE = 65_536
ISLAND = SpeckledMap(size=8192, epsg=3035)  # equal-area at any extent
_TARGET = 0.5
_OPTIONS = ["TILED=YES", "BLOCKXSIZE=512", "BLOCKYSIZE=512", "COMPRESS=DEFLATE", "SPARSE_OK=YES"]


def bench_sparse_file() -> Iterator[Case]:
    path = get_cached_path("sparse-65536.tif", _write_sparse_map)
    yield from _compare_with_cells(
        "8,192² cells in a sparse 65,536² GeoTIFF", path, ISLAND.get_path()
    )


def bench_distant_tiles() -> Iterator[Case]:
    distant, adjacent = (
        get_cached_path(f"two-tiles-{rows}.vrt", partial(_write_mosaic, columns, rows))
        for columns, rows in [(HUGE_SIDE - ISLAND.size,) * 2, (ISLAND.size, 0)]
    )
    yield from _compare_with_cells("a VRT of two distant tiles", distant, adjacent)


def bench_small_part() -> Iterator[Case]:
    """The first tile of the mosaic is the only part that matters."""
    huge, part = ISLAND.get_mosaic_path(4), ISLAND.get_path()
    outline = run_algorithm("native:polygonfromlayerextent", INPUT=part, OUTPUT="memory:")["OUTPUT"]
    for algorithm, title, options in [
        ("crosstabulate", "a reference", {"REFERENCE": part}),
        ("classareas", "a study area", {"STUDY_AREA": outline}),
    ]:
        build_call = partial(_build_call, algorithm, **options)
        peer = Peer("the same on those cells alone", build_call(part), _TARGET)
        yield Case(
            f"{algorithm}, {title} of 8,192² in a 32,768² map", build_call(huge), [peer], 300
        )


def _compare_with_cells(title: str, path: str, cells: str) -> Iterator[Case]:
    for algorithm, options in [
        ("classareas", {}),
        ("drawsample", {"TOTAL": 800, "SEED": 1, "OUTPUT": "memory:"}),
    ]:
        build_call = partial(_build_call, algorithm, **options)
        peer = Peer("the same on those cells alone", build_call(cells), _TARGET)
        yield Case(f"{algorithm}, {title}", build_call(path), [peer], 300)


def _build_call(algorithm: str, path: str, **options: object) -> Workload:
    outputs = {} if "OUTPUT" in options else {"RESULTS": get_scratch_path("results.json")}
    return partial(run_algorithm, algorithm, MAP=path, **outputs, **options)


def _write_sparse_map(path: Path) -> None:
    source, driver = gdal.Open(ISLAND.get_path()), gdal.GetDriverByName("GTiff")
    dataset = driver.Create(str(path), HUGE_SIDE, HUGE_SIDE, options=_OPTIONS)
    dataset.SetSpatialRef(source.GetSpatialRef())
    dataset.SetGeoTransform(source.GetGeoTransform())
    dataset.GetRasterBand(1).SetNoDataValue(ISLAND.nodata)
    dataset.GetRasterBand(1).WriteArray(source.ReadAsArray(), 20_000, 20_000)


def _write_mosaic(columns: int, rows: int, path: Path) -> None:
    """Write a VRT of the island and of a copy that is displaced by `columns` and `rows`."""
    source = ISLAND.get_path()
    copy = get_cached_path(
        f"island-{columns}-{rows}.tif", partial(ISLAND.write_copy, columns, rows)
    )
    gdal.BuildVRT(str(path), [source, copy])
