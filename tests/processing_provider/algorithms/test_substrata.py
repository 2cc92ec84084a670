import json
from collections import Counter

import numpy as np
import pytest
from drawing import DrawOutput, capture_notices, create_counts_table, read_rows
from map_files import build_polygon_layer, format_rectangle, write_raster
from scipy import ndimage

GRID = (500_000, 100, 0, 5_000_000, 0, -100)


@pytest.fixture
def truth():
    surface = ndimage.gaussian_filter(np.random.default_rng(3).normal(size=(150, 200)), 8)
    return 1 + np.digitize(surface, np.quantile(surface, [0.6, 0.9])).astype(np.uint8)


@pytest.fixture
def path(tmp_path, truth):
    return write_raster(tmp_path / "map.tif", np.roll(truth, 1, axis=0), transform=GRID)


@pytest.fixture
def regions():
    return build_polygon_layer(
        [
            ("West", format_rectangle(500_000, 4_985_000, 508_000, 5_000_000)),
            ("East", format_rectangle(508_000, 4_985_000, 520_000, 5_000_000)),
        ]
    )


def run_to_results(run, tmp_path, algorithm, **parameters):
    run(algorithm, RESULTS=str(tmp_path / "results.json"), **parameters)
    return json.loads((tmp_path / "results.json").read_text())


@pytest.mark.parametrize("has_regions", [False, True])
@pytest.mark.parametrize("has_second_map", [False, True])
def test_edge_strata_are_planned_drawn_and_added_to(
    run, tmp_path, path, truth, regions, has_regions, has_second_map
):
    inputs = {"MAP": path}
    if has_regions:
        inputs |= {"REGIONS": regions, "REGION_FIELD": "cover"}
    if has_second_map:  # on a grid twice as coarse
        grid = (500_000, 200, 0, 5_000_000, 0, -200)
        inputs["SECOND_MAP"] = write_raster(tmp_path / "b.tif", truth[::2, ::2], transform=grid)
    plan = run("samplesize", TOTAL=400, SUBSTRATA="edges", COUNTS="memory:", **inputs)["COUNTS"]
    counts = {str(row["stratum"]): row["count"] for row in read_rows(plan)}
    assert sum("edge density" in name for name in counts) >= 6
    assert any("with second map" in name for name in counts) == has_second_map
    sample = DrawOutput(run, COUNTS=plan, OUTPUT=str(tmp_path / "pilot.gpkg"), **inputs)
    assert Counter(map(str, sample["stratum"])) == counts
    assert sum(sample.get_strata_column("area_ha").values()) == truth.size
    direct = DrawOutput(run, TOTAL=400, SUBSTRATA="edges", **inputs)
    assert (direct.x == sample.x).all() and (direct.y == sample.y).all()
    both = DrawOutput(run, TOTAL=50, SAMPLES=sample.write_labels(truth[sample.cells]), **inputs)
    assert both.get_strata_column("area_ha") == sample.get_strata_column("area_ha")
    assert len(both) == 450


def test_edge_strata_narrow_the_interval_of_overall_accuracy(run, tmp_path, path, truth):
    widths = []
    for substrata in ("none", "edges"):
        output = str(tmp_path / f"{substrata}.gpkg")
        sample = DrawOutput(run, MAP=path, TOTAL=1500, SUBSTRATA=substrata, OUTPUT=output)
        labelled = sample.write_labels(truth[sample.cells])
        lower, upper = run_to_results(run, tmp_path, "assess", SAMPLES=labelled)["weighted"][
            "overall"
        ]["ci"]
        assert lower < np.mean(np.roll(truth, 1, axis=0) == truth) < upper
        widths.append(upper - lower)
    assert widths[1] < 0.8 * widths[0]


def test_a_plan_gives_the_total_that_each_design_needs(run, tmp_path, path):
    classes, edges = (
        run_to_results(run, tmp_path, "samplesize", MAP=path, MARGIN=2, SUBSTRATA=substrata)
        for substrata in ("none", "edges")
    )
    assert classes["allocations"]["edges"]["required_total"] == edges["total"] < classes["total"]
    assert edges["allocations"]["minimum"]["required_total"] == classes["total"]


def test_a_plan_by_region_compares_the_allocations(run, tmp_path, path, regions):
    inputs = {"MAP": path, "REGIONS": regions, "REGION_FIELD": "cover", "MARGIN": 3}
    plan = run_to_results(run, tmp_path, "samplesize", **inputs)
    equal = run_to_results(run, tmp_path, "samplesize", ALLOCATION="equal", **inputs)
    assert plan["allocations"]["equal"]["required_total"] == equal["total"]
    assert {sum(one["counts"]) for one in plan["allocations"].values()} == {plan["total"]}
    assert plan["allocations"]["edges"]["required_total"] < plan["total"]


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"ALLOCATION": "equal"}, "substrata_set_allocation"),
        ({"DESIGN": "simple"}, "stratified_design_required"),
        ({"SETBACK": 100}, "exclusive_arguments"),
        ({"MAP": "polygons", "MAP_FIELD": "cover"}, "substrata_need_raster"),
        ({"PROBABILITY": "raster"}, "probability_without_target"),
        ({"SECOND_MAP": "raster", "SUBSTRATA": "none"}, "second_map_without_target"),
        ({"SECOND_MAP": "raster", "PROBABILITY": "raster"}, "exclusive_arguments"),
        ({"SECOND_MAP": "other legend"}, "no_shared_class"),
        ({"COUNTS": "counts"}, "second_map_required"),
    ],
)
def test_inputs_that_cannot_give_substrata_are_refused(
    run_failing, tmp_path, path, truth, regions, options, code
):
    layers = {
        "polygons": regions,
        "raster": path,
        "other legend": write_raster(tmp_path / "b.tif", 10 * truth, transform=GRID),
        "counts": create_counts_table({"1 (edge density 0-3% with second map)": 4}),
    }
    options = {key: layers.get(value, value) for key, value in options.items()}
    parameters = {"MAP": path, "TOTAL": 300, "SUBSTRATA": "edges", "OUTPUT": "memory:", **options}
    assert run_failing("drawsample", **parameters).code == code


def test_a_plan_points_out_values_that_look_unclassified(run, tmp_path, truth):
    with capture_notices() as notices:
        run("samplesize", MAP=write_raster(tmp_path / "zero.tif", truth - 1), COUNTS="memory:")
    assert "looks_unclassified" in notices


def test_a_number_of_classes_replaces_the_map(run, tmp_path):
    # Congalton and Green's worst case for 8 classes: chi-square(1 - 0.05 / 8) / (4 * 0.05^2).
    plan = run_to_results(run, tmp_path, "samplesize", CLASS_COUNT=8, METHOD="worstcase")
    assert (plan["total"], plan["share"]) == (748, [0.125] * 8)


@pytest.mark.parametrize("shares", ["Water=30%, Forest=70%", "Forest = 0.7; Water = 0.3"])
def test_typed_shares_replace_the_map(run, tmp_path, shares):
    options = {"TOTAL_AREA": 200, "TOTAL": 100, "ALLOCATION": "proportional"}
    plan = run_to_results(run, tmp_path, "samplesize", CLASS_SHARES=shares, **options)
    assert dict(zip(plan["strata"], plan["counts"])) == {"Forest": 70, "Water": 30}
    assert plan["area"] == pytest.approx([140, 60])


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"CLASS_SHARES": "60, 30"}, "class_shares_sum"),
        ({"CLASS_SHARES": "0,6, 0,4"}, "invalid_class_shares"),
        ({"CLASS_SHARES": "a=60, 40"}, "invalid_class_shares"),
        ({"CLASS_SHARES": "a=60, A=40"}, "invalid_class_shares"),
        ({"CLASS_SHARES": "half, half"}, "invalid_class_shares"),
        ({"CLASS_SHARES": ","}, "invalid_class_shares"),
        ({"CLASS_SHARES": "60, 40", "CLASS_COUNT": 3}, "class_count_mismatch"),
        ({"CLASS_COUNT": 3, "SUBSTRATA": "edges"}, "substrata_need_raster"),
    ],
)
def test_typed_classes_that_are_ambiguous_are_refused(run_failing, options, code):
    assert run_failing("samplesize", COUNTS="memory:", **options).code == code
