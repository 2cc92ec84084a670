"""Files that earlier releases wrote keep opening to the same numbers."""

import json
from pathlib import Path

import numpy as np
import pytest
from assessing import run_to_results
from map_files import write_raster

STORED = Path(__file__).parents[2] / "stored"
SAMPLE, RESULTS = str(STORED / "sample_format_1.csv"), STORED / "results_format_1.json"
COUNTS = np.array([[9, 1, 0], [1, 8, 1], [1, 2, 7]])
HECTARES = np.array([600, 300, 100])
SHARES = COUNTS / 10 * HECTARES[:, None] / 1000


def list_key_paths(value, path=()):
    inner = value.items() if isinstance(value, dict) else []
    return {path}.union(*(list_key_paths(item, (*path, key)) for key, item in inner))


@pytest.mark.parametrize("with_map", [False, True])
def test_a_drawn_sample_keeps_its_design_and_its_locations(run, tmp_path, with_map):
    cells = np.repeat([1, 2, 3], HECTARES).reshape(25, 40).astype(np.uint8)
    path = write_raster(tmp_path / "map.tif", cells)
    source = {"MAP": path} if with_map else {"PREDICTED_FIELD": "map_class"}
    result, stored = (
        run_to_results(run, tmp_path, SAMPLES=SAMPLE, **source),
        json.loads(RESULTS.read_text()),
    )
    assert result["unweighted"]["matrix"] == COUNTS.tolist()
    assert result["weighted"]["area"]["estimate"] == pytest.approx([580, 320, 100])
    for statistic in ("overall", "users", "producers", "area", "kappa"):
        for key in ("estimate", "se"):
            expected = stored["weighted"][statistic][key]
            assert result["weighted"][statistic][key] == pytest.approx(expected)
    assert list_key_paths(stored) <= list_key_paths(result)


@pytest.mark.parametrize("name", ["target_class", "systematic", "setback", "top_up", "subsample"])
def test_each_kind_of_released_sample_keeps_its_estimates(run, tmp_path, name):
    cells = np.repeat([1, 2, 3], HECTARES).reshape(25, 40).astype(np.uint8)
    layers = {
        "SAMPLES": str(STORED / f"{name}_format_1.csv"),
        "MAP": write_raster(tmp_path / "map.tif", cells),
    }
    weighted = run_to_results(run, tmp_path, **layers)["weighted"]
    expected = json.loads((STORED / "estimates_format_1.json").read_text())[name]
    for statistic, parts in expected.items():
        for part, value in parts.items():
            assert weighted[statistic][part] == pytest.approx(value)


def test_a_results_file_can_still_be_compared(run, tmp_path):
    typed = ["typed", 0.5, 0.01]
    result = run_to_results(run, tmp_path, "compareanalyses", ANALYSES=[str(RESULTS)], KAPPAS=typed)
    chance = SHARES.sum(axis=0) @ SHARES.sum(axis=1)
    assert result["kappa"][0] == pytest.approx((SHARES.trace() - chance) / (1 - chance))
    stored = json.loads(RESULTS.read_text())
    assert result["variance"][0] == pytest.approx(stored["weighted"]["kappa"]["se"] ** 2)
    assert run_to_results(run, tmp_path, "compareanalyses", ANALYSES=[str(RESULTS)] * 2)["criteria"]
