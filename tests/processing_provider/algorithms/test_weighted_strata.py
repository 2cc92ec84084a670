"""Samples that give each unit's weight in a field."""

import numpy as np
import pytest
from assessing import create_sample_layer, run_to_results
from map_files import write_raster
from report_reader import ParsedReport

ROWS = [
    {"at": (column, row), "reference": 1 + (column > 2), "zone": 1 + (column > 1), "hectares": 2.0}
    for column in range(4)
    for row in range(4)
]
WEIGHTS = {"WEIGHT_FIELD": "hectares", "STRATUM_FIELD": "zone"}


def test_strata_that_are_map_classes_have_their_names(run, tmp_path):
    path = write_raster(
        tmp_path / "map.tif",
        np.tile(np.uint8([1, 1, 2, 2]), (8, 1)),
        edit=lambda dataset: dataset.GetRasterBand(1).SetCategoryNames(["", "Forest", "Water"]),
    )
    run_to_results(run, tmp_path, "assess", SAMPLES=create_sample_layer(ROWS), MAP=path, **WEIGHTS)
    report = ParsedReport((tmp_path / "report.html").read_text(encoding="utf-8"))
    table = next(table for table in report.tables if table[0][0] == "Stratum")
    assert [row[0] for row in table[1:3]] == ["Forest", "Water"]


@pytest.mark.parametrize(("ignore", "expected"), [("clowd", True), ("", False)])
def test_estimatearea_has_a_notice_for_a_mistyped_ignored_name(run, tmp_path, ignore, expected):
    samples = create_sample_layer(ROWS)
    result = run_to_results(
        run, tmp_path, "estimatearea", SAMPLES=samples, IGNORE=ignore, **WEIGHTS
    )
    assert ("ignore_unmatched" in result["notice_keys"]) == expected
