"""`estimatearea`, and the regions and fractions of `assess`, on the example and its known truth."""

import numpy as np
import pytest
from assessing import run_to_results
from osgeo import gdal

from thematic_accuracy.core.selection.example import CELL_HECTARES, generate_example

REGIONS = generate_example().regions


@pytest.fixture(scope="module")
def example(qgis_app, tmp_path_factory):
    import processing

    parameters = {"FOLDER": str(tmp_path_factory.mktemp("example")), "LOAD": False}
    return processing.run("thematicaccuracy:exampledata", parameters)


@pytest.fixture
def estimate(run, example, tmp_path):
    def run_algorithm(algorithm="estimatearea", **parameters):
        parameters = {"SAMPLES": example["SAMPLES"], **parameters}
        return run_to_results(run, tmp_path, algorithm, **parameters)

    return run_algorithm


def read_cells(path):
    return gdal.Open(path).ReadAsArray()


def count_hectares(cells, label, region):
    return np.count_nonzero(cells[REGIONS.get(region, ...)] == label) * CELL_HECTARES


@pytest.mark.parametrize("samples", ["SAMPLES", "PLOTS"])
def test_areas_by_region_and_period_cover_the_truth(estimate, example, samples):
    result = estimate(
        SAMPLES=example[samples],
        PLOT_FIELD="plot_id" if samples == "PLOTS" else None,
        REFERENCE_FIELDS=["cover_2015", "cover_2025"],
        PERIODS="2015,2025",
        REGIONS=example["REGIONS"],
        REGION_FIELD="district",
    )
    truth = {
        "cover_2015": read_cells(example["TRUTH_2015"]),
        "cover_2025": read_cells(example["TRUTH"]),
    }
    assert result["calibrated"] and result["names"][0] == "Forest"
    assert len(result["estimates"]) == 2 * 6 * 4
    is_covered = [
        row["ci"][0]
        <= count_hectares(truth[row["field"]], row["class"], row["region"])
        <= row["ci"][1]
        for row in result["estimates"]
    ]
    assert np.mean(is_covered) > 0.85
    loss = result["differences"][0]
    before, after = (count_hectares(cells, 1, None) for cells in truth.values())
    assert (loss["class"], loss["region"]) == (1, None)
    assert loss["ci"][0] < after - before < loss["ci"][1]
    assert loss["per_year"] == pytest.approx(loss["area"] / 10)


def test_a_region_field_gives_estimated_sizes_and_tables_have_every_digit(run, estimate, example):
    result = estimate(REGION_FIELD="district")
    assert [row["se"] > 0 for row in result["regions"]] == [False, True, True, True]
    table = run(
        "estimatearea", SAMPLES=example["SAMPLES"], REGION_FIELD="district", AREA_TABLE="memory:"
    )
    rows = list(table["AREA_TABLE"].getFeatures())
    assert [(row["area"], row["low"]) for row in rows] == [
        (row["area"], row["ci"][0]) for row in result["estimates"]
    ]


def test_per_cent_cover_and_the_regression_estimator(estimate, example):
    options = {"REFERENCE_FIELDS": ["forest_pct"], "VALUE_TYPE": "percent"}
    regression = {"MAP": example["MAP_A"], "AUXILIARY": example["SUITABILITY"]}
    truth = count_hectares(read_cells(example["TRUTH"]), 1, None)
    for parameters in (options, options | regression):
        result = estimate(**parameters)
        (row,) = result["estimates"]
        assert row["class"] is None and row["ci"][0] < truth < row["ci"][1]
        assert result["regression"] == ("AUXILIARY" in parameters)


def test_factors_are_found_by_class_name_and_two_values_need_a_choice(
    estimate, run_failing, example, tmp_path
):
    path, names = tmp_path / "factors.csv", estimate()["names"]
    rows = "".join(f"{name};{index},5;2\n" for index, name in enumerate(names))
    path.write_text("Cover;tCO2 per ha;SE\n" + rows, encoding="utf-8")
    result = estimate(FACTORS=str(path))
    areas = np.array([row["area"] for row in result["estimates"]])
    (total,) = result["totals"]
    assert total["total"] == pytest.approx(areas @ (np.arange(6) + 0.5))
    assert total["factor_se"] == pytest.approx(2 * np.linalg.norm(areas))
    path.write_text("Cover;biomass;soil\n" + rows, encoding="utf-8")
    failure = run_failing("estimatearea", SAMPLES=example["SAMPLES"], FACTORS=str(path))
    assert failure.parameter == "FACTORS_VALUE_FIELD"


def test_assess_gives_each_region_its_known_area(estimate, example):
    result = estimate(
        "assess", MAP=example["MAP_A"], REGIONS=example["REGIONS"], REGION_FIELD="district"
    )
    cells = read_cells(example["TRUTH"])
    for name, group in result["groups"].items():
        expected = cells[REGIONS[name]].size * CELL_HECTARES
        assert sum(group["weighted"]["area"]["estimate"]) == pytest.approx(expected)
    areas = [group["weighted"]["area"]["estimate"] for group in result["groups"].values()]
    assert np.sum(areas, axis=0) == pytest.approx(result["weighted"]["area"]["estimate"])
