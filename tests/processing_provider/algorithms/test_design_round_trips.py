"""Designs must survive the steps between drawing and estimation. A complete reference labels."""

import csv

import numpy as np
import pytest
from assessing import run_to_results
from drawing import DrawOutput, read_rows
from map_files import build_polygon_layer, format_cell_rectangle, write_raster
from scipy import ndimage


@pytest.fixture(scope="module")
def mapped():
    noise = ndimage.gaussian_filter(np.random.default_rng(3).normal(size=(300, 300)), 5)
    return (1 + np.digitize(noise, np.quantile(noise, [0.6, 0.95]))).astype("u1")


@pytest.fixture(scope="module")
def truth(mapped):
    return np.roll(mapped, 3, axis=1)


@pytest.fixture
def path(tmp_path, mapped):
    return write_raster(tmp_path / "map.tif", mapped)


@pytest.fixture
def pilot(run, path, truth):
    sample = DrawOutput(run, MAP=path, TOTAL=150, SUBSTRATA="edges")
    return sample.write_labels(truth[sample.cells][:120])


@pytest.fixture
def plan(run, pilot, tmp_path):
    return run("samplesize", SAMPLES=pilot, TOTAL=200, COUNTS=str(tmp_path / "plan.csv"))["COUNTS"]


def estimate_areas(run, directory, samples, **parameters):
    """Return the estimates, standard errors and limits of `assess`, by class."""
    area = run_to_results(run, directory, SAMPLES=samples, **parameters)["weighted"]["area"]
    return np.column_stack([area["estimate"], area["se"], area["ci"]])


def edit_table(path, edit):
    with open(path, newline="", encoding="utf-8") as file:
        rows = edit(list(csv.reader(file)))
    with open(edited := path.replace(".csv", "_edited.csv"), "w", encoding="utf-8") as file:
        csv.writer(file, delimiter=";", lineterminator="\n").writerows(rows)
    return edited


def test_every_second_row_of_a_balanced_sample_covers_the_whole_stratum(run, path):
    sample = DrawOutput(run, MAP=path, TOTAL=400)
    half = run(
        "selectrecords", INPUT=sample.layer, METHOD="systematic", STEP=2, SEED=1, OUTPUT="memory:"
    )
    positions = [
        row["curve_pos"] for row in read_rows(half["OUTPUT"]) if str(row["stratum"]) == "1"
    ]
    assert np.histogram(positions, 4, (0, 1))[0].min() > len(positions) / 8


def test_every_algorithm_and_format_applies_the_weights_of_a_top_up(
    run, tmp_path, path, truth, pilot, plan
):
    import processing

    sample = DrawOutput(run, MAP=path, SAMPLES=pilot, COUNTS=plan)
    labels, strata, ratios = truth[sample.cells], sample["stratum"], sample["topup_r"].astype(float)
    layer, weights = sample.write_labels(labels), np.empty(len(sample))
    for stratum in set(strata):
        is_pilot, is_later = (
            mask & (strata == stratum) for mask in (ratios >= 0, np.isnan(ratios))
        )
        weights[is_pilot] = 1 / (is_pilot.sum() + ratios[is_pilot] * is_later.sum())
        weights[is_later] = (1 - weights[is_pilot].sum()) / is_later.sum()
    expected = np.bincount(labels, weights * sample["stratum_ha"])[1:]
    assessed = estimate_areas(run, tmp_path, layer)
    assert np.nanmin(ratios) < 1 and assessed[:, 0] == pytest.approx(expected)

    options = {"INPUT": layer, "EXPRESSION": "$x", "OUTPUT": str(tmp_path / "sorted.shp")}
    saved = processing.run("native:orderbyexpression", options)["OUTPUT"]
    assert estimate_areas(run, tmp_path, saved) == pytest.approx(assessed)
    rows = run_to_results(run, tmp_path, "estimatearea", SAMPLES=layer)["estimates"]
    areas = np.array([[row["area"], row["se"], *row["ci"]] for row in rows])
    assert areas == pytest.approx(assessed, rel=1e-3)
    fields = ["reference", "map_class"]
    ranges = run_to_results(
        run, tmp_path, "compareinterpreters", SAMPLES=layer, LABEL_FIELDS=fields
    )["area_range"]
    is_agreed = labels == sample["map_class"]
    lowest = np.bincount(labels, weights * sample["stratum_ha"] * is_agreed)[1:]
    assert ranges["low"] == pytest.approx(lowest)


@pytest.mark.parametrize("width", [300, 200])
def test_unlabelled_new_points_leave_the_pilots_weights_equal(run, tmp_path, path, truth, width):
    first = DrawOutput(run, MAP=path, TOTAL=150, SUBSTRATA="edges")
    pilot = first.write_labels(truth[first.cells])
    counts = run("samplesize", SAMPLES=pilot, TOTAL=300, COUNTS="memory:")["COUNTS"]
    sample = DrawOutput(run, MAP=path, SAMPLES=pilot, COUNTS=counts)
    study_area = build_polygon_layer([("west", format_cell_rectangle(0, 0, width, 300))])
    before, after = (
        estimate_areas(run, tmp_path, layer, MAP=path, STUDY_AREA=study_area)
        for layer in (pilot, sample.layer)
    )
    assert after[:, 0] == pytest.approx(before[:, 0])


def test_an_edited_plan_keeps_its_weights(run, path, pilot, plan):
    def rename_and_sort(rows):
        header = [name.upper().replace("PILOT", "Record") for name in rows[0]]
        return [header, *rows[:0:-1]]

    original, edited = (
        DrawOutput(run, MAP=path, SAMPLES=pilot, COUNTS=counts)["topup_r"].tolist()
        for counts in (plan, edit_table(plan, rename_and_sort))
    )
    assert edited == original


@pytest.mark.parametrize("row_count", [1, 1000])
def test_a_plan_that_lost_its_records_is_refused(run_failing, path, pilot, plan, row_count):
    def clear_records(rows):
        for row in rows[1 : 1 + row_count]:
            row[rows[0].index("pilot")] = ""
        return rows

    counts = edit_table(plan, clear_records)
    failure = run_failing("drawsample", MAP=path, SAMPLES=pilot, COUNTS=counts, OUTPUT="memory:")
    assert (failure.code, failure.parameter) == ("top_up_plan_mismatch", "COUNTS")
