"""Estimating areas by class, region and period, compared with R's survey package."""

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

TITLE = "Estimating areas"
PLOT_COUNT, POINTS_PER_PLOT, REGION_COUNT, CLASS_COUNT = 50_000, 7, 30, 6
YEARS = range(2015, 2025)
FIELDS = [f"y{year}" for year in YEARS]
STRATUM_HECTARES = (5_000_000, 2_500_000, 1_500_000, 600_000, 300_000, 100_000)
RSCRIPT = ("sh", str(ROOT / "scripts" / "rscript.sh"))


def bench_plots_by_region_and_period() -> Iterator[Case]:
    sizes = get_cached_path("area_strata.csv", _write_strata)
    table = get_cached_path("area_plots.csv", _write_plots)
    layer = get_cached_path("area_plots.gpkg", partial(_convert_table, table))
    peers = _build_survey_peers(table, sizes)
    for title, samples, report in [
        ("CSV", table, None),
        ("GeoPackage", layer, None),
        ("CSV, with the report", table, get_scratch_path("areas.html")),
    ]:
        workload = partial(
            run_algorithm,
            "estimatearea",
            SAMPLES=samples,
            REFERENCE_FIELDS=FIELDS,
            PERIODS=",".join(map(str, YEARS)),
            PLOT_FIELD="plot",
            STRATUM_FIELD="stratum",
            REGION_FIELD="region",
            SIZES=sizes,
            SIZES_UNIT="ha",
            REPORT=report,
            RESULTS=get_scratch_path("areas.json"),
        )
        title = f"estimatearea, 50,000 plots of 7 points, 30 regions, 10 periods, {title}"
        yield Case(title, workload, peers, max_megabytes=500)


def _build_survey_peers(table: str, sizes: str) -> list[Peer]:
    if not any(map(shutil.which, ("micromamba", "mamba", "conda"))):
        return report_skipped_peer("R's survey", "it is installed with micromamba, mamba or conda")
    subprocess.run([*RSCRIPT, "-e", "invisible()"], check=True)  # installation is not timed
    return [Peer("R's survey", share_workload(_run_survey, table, sizes), target=10)]


def _run_survey(table: str, sizes: str) -> None:
    script, output = Path(__file__).with_name("survey_areas.R"), get_scratch_path("survey.csv")
    subprocess.run([*RSCRIPT, str(script), table, sizes, output], check=True)


def _write_strata(path: Path) -> None:
    rows = list(enumerate(STRATUM_HECTARES, start=1))
    np.savetxt(path, rows, "%d", ",", header="stratum,hectares", comments="")


def _write_plots(path: Path) -> None:
    """Each year, 3% of the points get a random class."""
    rng = np.random.default_rng(1)
    strata, regions = (
        rng.integers(1, count + 1, PLOT_COUNT) for count in (len(STRATUM_HECTARES), REGION_COUNT)
    )
    columns = [np.repeat(one, POINTS_PER_PLOT) for one in (np.arange(PLOT_COUNT), strata, regions)]
    classes = columns[1]
    for rate in [0.3] + [0.03] * (len(YEARS) - 1):
        random_classes = rng.integers(1, CLASS_COUNT + 1, len(classes))
        classes = np.where(rng.random(len(classes)) < rate, random_classes, classes)
        columns.append(classes)
    header = ",".join(["plot", "stratum", "region", *FIELDS])
    np.savetxt(path, np.column_stack(columns), "%d", ",", header=header, comments="")


def _convert_table(table: str, path: Path) -> None:
    source = gdal.OpenEx(table, gdal.OF_VECTOR, open_options=["AUTODETECT_TYPE=YES"])
    gdal.VectorTranslate(str(path), source)
