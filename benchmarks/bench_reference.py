"""Raster and polygon references, compared with Orfeo ToolBox and GRASS where installed."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from generated import SpeckledMap, get_cached_path, get_scratch_path
from generated_polygons import get_parcels_path
from harness import Case, Peer, run_algorithm
from osgeo import gdal
from peers import build_raster_read_peer

TITLE = "Complete references and polygon samples"
MAX_MEGABYTES = 300
VARIANTS = {
    "strips against tiles": ({"tile": None}, {}),
    "Int16 against Float32": ({"dtype": "int16"}, {"dtype": "float32"}),
    "40 classes": ({"classes": 40}, {"classes": 40}),
    "200 classes": ({"classes": 200}, {"classes": 200}),
    "degrees": ({"epsg": 4326}, {"epsg": 4326}),
}


def bench_census_standard() -> Iterator[Case]:
    mapped, reference = SpeckledMap().get_path(), SpeckledMap(noise_seed=1).get_path()
    decoding = build_raster_read_peer(mapped, reference, target=0.4)
    yield Case(
        "crosstabulate, two standard maps",
        _build_census_call(mapped, reference),
        [decoding, *_build_otb_peers(mapped, reference, target=8)],
        MAX_MEGABYTES,
    )
    yield Case(
        "crosstabulate, with the disagreement raster",
        _build_census_call(mapped, reference, DISAGREEMENT=get_scratch_path("disagreement.tif")),
        [build_raster_read_peer(mapped, reference, target=None)],
        MAX_MEGABYTES,
    )


def bench_census_beside_grass() -> Iterator[Case]:
    mapped, reference = SpeckledMap().get_path(), SpeckledMap(noise_seed=1).get_path()
    yield Case(
        "crosstabulate, two standard maps",
        _build_census_call(mapped, reference),
        _build_grass_peers(mapped, reference),
    )


def bench_census_on_other_grids() -> Iterator[Case]:
    mapped = SpeckledMap(size=8192).get_path()
    for name, crs, cell_size in (("30 m", "EPSG:32633", 30), ("degrees", "EPSG:4326", 0.0003)):
        reference = _get_warped_raster(
            SpeckledMap(size=8192, noise_seed=1).get_path(), crs, cell_size
        )
        title = f"crosstabulate, 8,192², reference in {name}"
        yield Case(
            title,
            _build_census_call(mapped, reference),
            _build_otb_alignment_peers(mapped, reference),
            MAX_MEGABYTES,
        )


def bench_census_of_polygons() -> Iterator[Case]:
    mapped = SpeckledMap().get_path()
    for name, polygons in (
        ("tiling", get_parcels_path(100)),
        ("scattered", get_parcels_path(100, scale=0.2)),
    ):
        peers = _build_otb_peers(mapped, polygons)
        workload = _build_census_call(mapped, polygons, REFERENCE_MAP_FIELD="cover")
        yield Case(
            f"crosstabulate, standard map, 10,000 {name} polygons", workload, peers, MAX_MEGABYTES
        )
    workload = _build_census_call(
        get_parcels_path(100), get_parcels_path(90), MAP_FIELD="cover", REFERENCE_MAP_FIELD="cover"
    )
    yield Case(
        "crosstabulate, 10,000 polygons against 8,100",
        workload,
        [_build_intersection_peer()],
        MAX_MEGABYTES,
    )


def bench_census_variants() -> Iterator[Case]:
    for name, (first, second) in VARIANTS.items():
        mapped = SpeckledMap(size=8192, **first).get_path()
        reference = SpeckledMap(size=8192, noise_seed=1, **second).get_path()
        peers = [
            *_build_otb_peers(mapped, reference),
            build_raster_read_peer(mapped, reference, target=None),
        ]
        yield Case(
            f"crosstabulate, 8,192², {name}",
            _build_census_call(mapped, reference),
            peers,
            MAX_MEGABYTES,
        )


def bench_polygon_samples() -> Iterator[Case]:
    mapped = SpeckledMap().get_path()
    for name, polygons in (
        ("scattered", get_parcels_path(100, scale=0.2)),
        ("tiling", get_parcels_path(100)),
    ):
        parameters = {"SAMPLES": polygons, "REFERENCE_FIELD": "cover", "MAP": mapped}
        workload = partial(
            run_algorithm, "assess", REPORT=get_scratch_path("polygons.html"), **parameters
        )
        title = f"assess, standard map, 10,000 {name} polygons"
        yield Case(title, workload, _build_otb_peers(mapped, polygons), MAX_MEGABYTES)


def _build_census_call(mapped: str, reference: str, **parameters: str) -> partial:
    report = get_scratch_path("census.html")
    return partial(
        run_algorithm, "crosstabulate", MAP=mapped, REFERENCE=reference, REPORT=report, **parameters
    )


def _get_warped_raster(path: str, crs: str, cell_size: float) -> str:
    options = gdal.WarpOptions(
        dstSRS=crs,
        xRes=cell_size,
        yRes=cell_size,
        creationOptions=["TILED=YES", "COMPRESS=DEFLATE"],
    )
    name = f"{Path(path).stem}-warped-{cell_size}.tif"
    return get_cached_path(name, lambda target: gdal.Warp(str(target), path, options=options))


def _build_intersection_peer() -> Peer:
    layers = {"INPUT": get_parcels_path(100), "OVERLAY": get_parcels_path(90), "OUTPUT": "memory:"}
    return Peer("QGIS intersection alone", partial(run_algorithm, "native:intersection", **layers))


def _build_otb_peers(mapped: str, reference: str, target: float = 2) -> list[Peer]:
    return _build_program_peers("OTB", [_build_otb_command(mapped, reference)], target)


def _build_otb_alignment_peers(mapped: str, reference: str) -> list[Peer]:
    """OTB's matrix needs one grid. The aligned copy is uncompressed, which is fastest."""
    aligned = get_scratch_path("aligned.tif")
    layers = ["-inr", mapped, "-inm", reference, "-out", aligned, "uint8"]
    superimpose = ["otbcli_Superimpose", *layers, "-interpolator", "nn", "-progress", "0"]
    return _build_program_peers(
        "OTB, with Superimpose", [superimpose, _build_otb_command(mapped, aligned)], 2
    )


def _build_otb_command(mapped: str, reference: str) -> list[str]:
    truth = (
        ["-ref", "vector", "-ref.vector.in", reference, "-ref.vector.field", "cover"]
        if reference.endswith(".gpkg")
        else ["-ref", "raster", "-ref.raster.in", reference]
    )
    arguments = ["-in", mapped, *truth, "-out", get_scratch_path("otb.csv"), "-progress", "0"]
    return ["otbcli_ComputeConfusionMatrix", *arguments]


def _build_grass_peers(mapped: str, reference: str) -> list[Peer]:
    """The rasters are linked, not imported, which is faster for a single comparison."""
    script = (
        'r.external input="$0" output=map && r.external input="$1" output=truth && '
        "g.region raster=map && r.kappa -w classification=map reference=truth"
    )
    session = ["grass", "--tmp-location", mapped, "--exec"]
    return _build_program_peers(
        "GRASS r.kappa", [[*session, "sh", "-c", script, mapped, reference]], 8
    )


def _build_program_peers(name: str, commands: list[list[str]], target: float) -> list[Peer]:
    if not shutil.which(commands[0][0], path=os.defpath):
        print(f"{commands[0][0]} is not installed, so {name} is not timed.", file=sys.stderr)
        return []
    # The system's programs must not load the libraries of a conda QGIS.
    environment = {"PATH": os.defpath, "HOME": get_scratch_path(""), "LANG": "C.UTF-8"}

    def run_commands() -> None:
        for command in commands:
            subprocess.run(command, env=environment, check=True, capture_output=True)

    return [Peer(name, run_commands, target)]
