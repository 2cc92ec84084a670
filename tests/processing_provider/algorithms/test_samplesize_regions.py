"""Planning, drawing and supplementing a sample by region, through Processing."""

import csv
import json
from collections import Counter

import numpy as np
import pytest
from drawing import DrawOutput, capture_notices, create_counts_table
from map_files import build_polygon_layer, format_cell_rectangle, write_raster

WEST, EAST = "west (upper)", "<b>east"


@pytest.fixture
def cells():
    """Class 2 is a square in each half, and class 3 is in the eastern half only."""
    values = np.ones((200, 200), np.uint8)
    values[50:110, 20:80], values[100:140, 130:170], values[:20, 150:] = 2, 2, 3
    return values


@pytest.fixture
def inputs(tmp_path, cells):
    regions = [
        (WEST, format_cell_rectangle(0, 0, 100, 200)),
        (EAST, format_cell_rectangle(100, 0, 100, 200)),
        ("island", format_cell_rectangle(300, 0, 10, 10)),
    ]
    path = write_raster(tmp_path / "map.tif", cells)
    return {"MAP": path, "REGIONS": build_polygon_layer(regions), "REGION_FIELD": "cover"}


@pytest.fixture
def run_plan(run, tmp_path):
    def run_samplesize(**parameters):
        files = {"COUNTS": "counts.csv", "REPORT": "plan.html", "RESULTS": "plan.json"}
        paths = {key: str(tmp_path / name) for key, name in files.items()}
        with capture_notices() as notices:
            run("samplesize", **parameters, **paths)
        with open(paths["COUNTS"], encoding="utf-8-sig") as file:
            rows = list(csv.DictReader(file))
        results = json.loads((tmp_path / "plan.json").read_bytes())
        regions = {region["region"]: region for region in results["regions"]}
        return {**results, "regions": regions, "rows": rows, "notices": notices, **paths}

    return run_samplesize


def get_counts(plan):
    return {row["stratum"]: int(row["count"]) for row in plan["rows"]}


def get_expected_regions(sample):
    return np.where(sample.cells[1] < 100, WEST, EAST).tolist()


def label_sample(sample, cells):
    """Label from the map shifted by 3 cells, and return the layer."""
    return sample.write_labels(np.roll(cells, 3, axis=1)[sample.cells])


@pytest.mark.parametrize("target", [{}, {"TARGET_CLASS": "2"}, {"TARGET_CLASS": "3"}])
def test_a_plan_by_region_is_drawn_as_planned(run, run_plan, inputs, cells, target, tmp_path):
    plan = run_plan(**inputs, **target)
    assert plan["notices"]["unmapped_regions"] == {"regions": "island"}
    assert ("target_not_mapped" in plan["notices"]) == (target == {"TARGET_CLASS": "3"})
    assert plan["regions"][WEST]["area"] == [16400, 3600, 0]
    assert "<b>east" not in (tmp_path / "plan.html").read_text(encoding="utf-8")
    sample = DrawOutput(run, COUNTS=plan["COUNTS"], **inputs)
    assert Counter(sample["stratum"].tolist()) == get_counts(plan)
    assert sample["region"].tolist() == get_expected_regions(sample)
    assert sample["map_class"].tolist() == cells[sample.cells].tolist()
    assert sample.get_strata_column("region") == {r["stratum"]: r["region"] for r in plan["rows"]}
    areas = Counter()
    for row in sample.table.values():
        areas[row["region"]] += row["area_ha"]
    assert areas == {WEST: 20000, EAST: 20000}
    assert "unmapped_regions" in sample.notices


@pytest.mark.parametrize("target", ["2", "3"])
def test_a_total_and_a_target_draw_the_strata_of_the_plan(run, run_plan, inputs, target):
    options = {**inputs, "TOTAL": 401, "TARGET_CLASS": target}
    sample = DrawOutput(run, **options)
    assert Counter(sample["stratum"].tolist()) == get_counts(run_plan(**options))
    assert sorted(Counter(sample["region"].tolist()).values()) == [200, 201]


def test_neighbours_are_counted_across_a_border(run, inputs, tmp_path):
    values = np.ones((200, 200), np.uint8)
    values[:, 100:] = 2
    inputs["MAP"] = write_raster(tmp_path / "halves.tif", values)
    counts = {f"1 (near 2: 0-0) ({WEST})": 5, f"1 (near 2: 1-9) ({WEST})": 5, f"2 ({EAST})": 5}
    sample = DrawOutput(run, COUNTS=create_counts_table(counts), **inputs)
    assert sample.get_strata_column("area_ha") == dict(zip(counts, [19800, 200, 20000]))


def test_probabilities_split_each_region(run, inputs, cells, tmp_path):
    scores = np.where(cells == 2, 0.9, 0.01).astype(np.float32)
    scores[150:] = 0.4
    path = write_raster(tmp_path / "scores.tif", scores)
    sample = DrawOutput(run, TOTAL=400, TARGET_CLASS="2", PROBABILITY=path, **inputs)
    assert sample["region"].tolist() == get_expected_regions(sample)
    # Far from class 2, a probability of 1% gives a value of 0.5%, and one of 40% gives 20%.
    rows = sample.cells[0]
    for name, row in zip(sample["stratum"], rows):
        if row >= 155 and name.startswith("1 "):
            low, high = map(float, name[3 : name.index("%")].split("-"))
            assert 0.5 < low <= 20 < high
    assert set(sample["region"][rows >= 155]) == {WEST, EAST}


def test_a_polygon_map_is_planned_by_region(run, run_plan, inputs):
    polygons = [
        ("Forest (dense)", format_cell_rectangle(0, 0, 150, 100)),
        ("Water", format_cell_rectangle(150, 0, 70, 100)),
    ]
    inputs |= {"MAP": build_polygon_layer(polygons), "MAP_FIELD": "cover"}
    plan = run_plan(**inputs, TARGET_CLASS="Water")
    assert plan["notices"]["outside_regions"]["share"] == pytest.approx(20 / 220)
    # A region of one class is not thereby free of error: 1.96² * 0.85 * 0.15 / 0.05² = 196.
    assert plan["regions"][WEST]["total"] == pytest.approx(196, abs=5)
    sample = DrawOutput(run, COUNTS=plan["COUNTS"], **inputs)
    assert Counter(sample["stratum"].tolist()) == get_counts(plan)


@pytest.mark.parametrize("margin_type", ["interval", "conventional"])
@pytest.mark.parametrize("target", [{}, {"TARGET_CLASS": "2"}])
def test_a_top_up_is_by_region_and_keeps_the_field(
    run, run_plan, inputs, cells, target, margin_type
):
    first = DrawOutput(run, TOTAL=200, **inputs, **target)
    margins = {"TARGET_MARGIN": 4} if target else {"MARGIN": 1.5}
    plan = run_plan(SAMPLES=label_sample(first, cells), MARGIN_TYPE=margin_type, **margins)
    assert plan["margin_type"] == margin_type and plan["total"] > 0
    assert set(plan["regions"]) == {WEST, EAST}
    for region in plan["regions"].values():
        expected = 0.04 * region["estimate"] if target else 0.015
        assert region["margin_after"] <= expected
        assert not region["total"] or region["margin_after"] > 0.9 * expected
    both = DrawOutput(run, SAMPLES=first.layer, COUNTS=plan["COUNTS"], **inputs)
    assert len(both) == 200 + plan["total"]
    assert both["region"].tolist() == get_expected_regions(both)


@pytest.mark.parametrize("design", ["stratified", "simple"])
def test_a_top_up_gives_regions_to_a_sample_that_stored_none(run, inputs, design):
    first = DrawOutput(run, TOTAL=60, DESIGN=design, **inputs)
    index = first.layer.fields().indexOf("region")
    assert first.layer.dataProvider().renameAttributes({index: "sub_region"})
    first.layer.updateFields()
    both = DrawOutput(run, SAMPLES=first.layer, TOTAL=20, **inputs)
    assert both["sub_region"].tolist() == [*first["region"], *[None] * 20]
    assert both["region"].tolist() == get_expected_regions(both)


def test_a_sample_without_regions_is_planned_as_a_whole(run, run_plan, inputs, cells):
    first = DrawOutput(run, MAP=inputs["MAP"], TOTAL=100)
    plan = run_plan(SAMPLES=label_sample(first, cells), **inputs)
    assert "sample_without_regions" in plan["notices"] and not plan["regions"]


def test_regions_that_cannot_be_used(run, run_failing, run_plan, inputs, tmp_path):
    counts = run_plan(**inputs, TARGET_CLASS="2")["COUNTS"]
    failure = run_failing("drawsample", MAP=inputs["MAP"], COUNTS=counts, OUTPUT="memory:")
    assert (failure.code, failure.parameter) == ("regions_mismatch", "REGIONS")
    top_up = {"SAMPLES": DrawOutput(run, TOTAL=60, **inputs).layer, "TOTAL": 9, "OUTPUT": "memory:"}
    assert run_failing("drawsample", MAP=inputs["MAP"], **top_up).code == "regions_required"
    assert run_failing("samplesize", **inputs, TOTAL=9).code == "total_too_small"
    (tmp_path / "sizes.csv").write_text("class,area_ha\n1,5\n2,7\n")
    sizes = {"SIZES": str(tmp_path / "sizes.csv"), "REGIONS": inputs["REGIONS"]}
    assert run_failing("samplesize", **sizes).code == "regions_need_map"


def test_the_regional_areas_of_two_drawn_samples_are_compared(run, inputs, cells, tmp_path):
    paths, estimates = [tmp_path / "first.json", tmp_path / "second.json"], []
    for seed, path in enumerate(paths):
        layer = label_sample(DrawOutput(run, TOTAL=600, SEED=seed, **inputs), cells)
        run("estimatearea", SAMPLES=layer, REFERENCE_FIELDS=["reference"], RESULTS=str(path))
        rows = json.loads(path.read_bytes())["estimates"]
        estimates.append({(row["name"], row["region"]): row["area"] for row in rows})
    run("compareanalyses", ANALYSES=list(map(str, paths)), RESULTS=str(tmp_path / "both.json"))
    rows = json.loads((tmp_path / "both.json").read_bytes())["area_differences"]
    expected = {key: estimates[1][key] - area for key, area in estimates[0].items()}
    assert {(row["name"], row["region"]): row["difference"] for row in rows} == expected
    assert {row["region"] for row in rows} == {None, WEST, EAST}
