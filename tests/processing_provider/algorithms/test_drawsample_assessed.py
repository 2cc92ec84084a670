"""Drawn samples, labelled from a known truth and then assessed."""

import json

import numpy as np
import pytest
from assessing import create_sample_layer, run_to_results
from drawing import DrawOutput, create_counts_table, create_line_layer, read_rows
from map_files import NORTH, WEST, build_polygon_layer, format_cell_rectangle, write_raster
from qgis.core import QgsField, QgsRasterLayer
from qgis.PyQt.QtCore import QMetaType
from scipy import ndimage

FORMATS = ["gpkg", "shp", "csv"]


@pytest.fixture(scope="module")
def mapped():
    """Class 3 covers 1%."""
    noise = ndimage.gaussian_filter(np.random.default_rng(3).normal(size=(200, 200)), 4)
    return (1 + np.digitize(noise, np.quantile(noise, [0.6, 0.99]))).astype("u1")


@pytest.fixture(scope="module")
def truth(mapped):
    return np.roll(mapped, 2, axis=1)


@pytest.fixture
def path(tmp_path, mapped):
    return write_raster(tmp_path / "map.tif", mapped)


def compute_expected_shares(sample, labels, sizes):
    """The stratified estimate of each class's share, given each stratum's size."""
    strata = sample["stratum"].astype(str)
    parts = [
        size
        * np.bincount(labels[strata == str(name)], minlength=4)[1:]
        / np.sum(strata == str(name))
        for name, size in sizes.items()
    ]
    return np.sum(parts, axis=0) / sum(sizes.values())


def get_shares(result):
    return result["weighted"]["area_proportion"]["estimate"]


def create_halves():
    return build_polygon_layer(
        [
            ("west", format_cell_rectangle(0, 0, 70, 200)),
            ("east", format_cell_rectangle(70, 0, 100, 200)),
        ]
    )


def create_roads():
    ends = [(WEST + 1, NORTH - 100 * row - 50, WEST + 19_999) for row in range(5, 200, 20)]
    return create_line_layer([("road", f"LINESTRING({x} {y}, {end} {y})") for x, y, end in ends])


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize(
    ("options", "notice"),
    [
        ({}, None),
        ({"TARGET_CLASS": "3"}, None),
        ({"SETBACK": 100}, "A setback kept"),
        ({"REGIONS": create_halves, "REGION_FIELD": "cover"}, None),
        ({"LINES": create_roads}, "along lines"),
        ({"SPACING": 500}, None),
    ],
)
def test_the_design_survives_every_format(run, tmp_path, path, truth, suffix, options, notice):
    options = {key: value() if callable(value) else value for key, value in options.items()}
    sample = DrawOutput(run, MAP=path, TOTAL=300, OUTPUT=str(tmp_path / f"s.{suffix}"), **options)
    labels = truth[sample.cells]
    source, expected = (
        sample.write_labels(labels),
        compute_expected_shares(sample, labels, sample.get_strata_column("share")),
    )
    for with_map in ({}, {"MAP": path}):
        result = run_to_results(run, tmp_path, SAMPLES=source, **with_map)
        assert get_shares(result) == pytest.approx(expected, abs=1e-9)
        assert notice is None or notice in " ".join(result["notices"])
        if "LINES" not in options:
            hectares = sum(sample.get_strata_column("area_ha").values())
            assert sum(result["weighted"]["area"]["estimate"]) == pytest.approx(hectares)


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("design", ["simple", "systematic"])
def test_unstratified_samples_survive_too(run, tmp_path, path, truth, suffix, design):
    sample = DrawOutput(
        run, MAP=path, TOTAL=300, DESIGN=design, OUTPUT=str(tmp_path / f"s.{suffix}")
    )
    labels = truth[sample.cells]
    result = run_to_results(run, tmp_path, SAMPLES=sample.write_labels(labels))
    assert result["weighted"]["area"]["estimate"] == pytest.approx(
        40_000 * compute_expected_shares(sample, labels, {"all": 1})
    )


@pytest.mark.parametrize("suffix", FORMATS)
def test_with_no_crs_the_shares_are_still_weighted(run, tmp_path, mapped, truth, suffix):
    raster = write_raster(tmp_path / "map.tif", mapped, crs=None)
    sample = DrawOutput(run, MAP=raster, TOTAL=150, OUTPUT=str(tmp_path / f"r.{suffix}"))
    labels = truth[sample.cells]
    result = run_to_results(run, tmp_path, SAMPLES=sample.write_labels(labels))
    assert get_shares(result) == pytest.approx(
        compute_expected_shares(sample, labels, {1: 60, 2: 39, 3: 1})
    )
    assert result["weighted"]["area"] is None and "no CRS" in sample.warnings

    parcels = build_polygon_layer(
        [("1", format_cell_rectangle(0, 0, 9, 1)), ("1", format_cell_rectangle(9, 0, 1, 1))],
        crs=None,
    )
    options = {"MAP": parcels, "MAP_FIELD": "cover", "PER_FEATURE": True, "ALLOCATION": "equal"}
    sample = DrawOutput(run, TOTAL=20, OUTPUT=str(tmp_path / f"p.{suffix}"), **options)
    result = run_to_results(run, tmp_path, SAMPLES=sample.write_labels(sample["stratum"]))
    assert get_shares(result) == pytest.approx([0.9, 0.1])


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_stratum_with_no_points_does_not_vanish(run, tmp_path, path, truth, suffix):
    counts = create_counts_table({1: 40, 2: 40})
    sample = DrawOutput(run, MAP=path, COUNTS=counts, OUTPUT=str(tmp_path / f"s.{suffix}"))
    result = run_to_results(run, tmp_path, SAMPLES=sample.write_labels(truth[sample.cells]))
    assert list(result["weighted"]["unsampled"].values()) == [400]


def test_target_strata_hold_what_their_names_say(run, path, mapped):
    ones = 100.0 * (mapped == 3)
    nearby = sum(
        weight * ndimage.uniform_filter(ones, side)
        for side, weight in ((3, 0.4), (9, 0.4), (27, 0.2))
    ).round(6)
    sample = DrawOutput(run, MAP=path, TOTAL=400, TARGET_CLASS="3")
    split = [name for name in sample.table if "% class 3 nearby" in name]
    assert len(split) >= 2
    for name in split:
        low, high = map(float, name[3 : name.index("%")].split("-"))
        # The share is rounded to about half a per cent.
        is_class = mapped == int(name[0])
        is_inside, is_near = (
            is_class & (nearby >= low - slack) & (nearby <= high + slack) for slack in (-1, 1)
        )
        assert is_inside.sum() <= sample.table[name]["area_ha"] <= is_near.sum()
        is_drawn = sample["stratum"] == name
        assert is_near[sample.cells][is_drawn].all() and is_drawn[is_inside[sample.cells]].all()


@pytest.mark.parametrize("scale", [1, 100])
def test_a_probability_raster_splits_the_strata(
    run, run_failing, tmp_path, path, truth, mapped, scale
):
    probability = (
        ndimage.gaussian_filter((truth == 3).astype("f4"), 1.5).clip(0, 1).round(3) * 0.999
    )
    wider = np.pad(probability * scale, ((3, 0), (5, 2)))
    grid = (WEST - 500, 100, 0, NORTH + 300, 0, -100)
    options = {"MAP": path, "PROBABILITY": write_raster(tmp_path / "p.tif", wider, transform=grid)}
    plan = run("samplesize", TOTAL=400, TARGET_CLASS="3", COUNTS="memory:", **options)["COUNTS"]
    sample = DrawOutput(run, COUNTS=plan, **options)
    assert sample.rows == DrawOutput(run, TOTAL=400, TARGET_CLASS="3", **options).rows
    assert sum("nearby with probability" in name for name in sample.table) >= 2
    released = {"1 (probability 3: 0-5)": 4, "1 (probability 3: 5-100)": 4}
    table = DrawOutput(run, COUNTS=create_counts_table(released), **options).table
    is_low = (mapped == 1) & (probability < 0.05)
    assert [table[name]["area_ha"] for name in released] == [
        is_low.sum(),
        (mapped == 1).sum() - is_low.sum(),
    ]
    failure = run_failing("drawsample", OUTPUT="memory:", MAP=path, COUNTS=plan)
    assert failure.code == "probability_raster_required"


def test_a_probability_raster_must_fit(run_failing, tmp_path, path, mapped):
    distant = write_raster(
        tmp_path / "a.tif", mapped, transform=(WEST + 50_000, 100, 0, NORTH, 0, -100)
    )
    too_high = write_raster(tmp_path / "b.tif", mapped * 60)
    for surface, code in [(distant, "auxiliary_misses_map"), (too_high, "score_out_of_range")]:
        failure = run_failing(
            "drawsample",
            OUTPUT="memory:",
            MAP=path,
            TOTAL=99,
            TARGET_CLASS="3",
            PROBABILITY=surface,
        )
        assert failure.code == code


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("options", [{}, {"TARGET_CLASS": "3"}, {"DESIGN": "systematic"}])
def test_a_top_up_is_one_sample_without_repeats(run, tmp_path, path, truth, suffix, options):
    pilot = DrawOutput(
        run, MAP=path, TOTAL=200, OUTPUT=str(tmp_path / f"pilot.{suffix}"), **options
    )
    source = pilot.write_labels(truth[pilot.cells])
    plan = run("samplesize", SAMPLES=source, TOTAL=250, TARGET_CLASS="3", COUNTS="memory:")[
        "COUNTS"
    ]
    both = DrawOutput(
        run, MAP=path, SAMPLES=source, COUNTS=plan, OUTPUT=str(tmp_path / f"all.{suffix}")
    )
    old = len(pilot)
    assert len(set(zip(*both.cells))) == len(both) == old + 250
    assert both["sample_id"].astype(int).tolist() == list(range(1, len(both) + 1))
    assert (both["stratum"][:old] == pilot["stratum"]).all()
    assert (both["reference"][:old].astype(int) == truth[pilot.cells]).all()
    assert not any(both["reference"][old:])
    placed = both.get_strata_column("placed")
    assert {str(name): placed[name] for name in placed} == {
        str(row["stratum"]): row["count"] for row in read_rows(plan)
    }
    labels = truth[both.cells]
    result = run_to_results(run, tmp_path, SAMPLES=both.write_labels(labels))
    expected, sizes = np.zeros(3), pilot.get_strata_column("area_ha")
    for name, size in sizes.items():
        rows = np.flatnonzero(both["stratum"].astype(str) == str(name))
        ratios, new_count = both["topup_r"][rows[rows < old]].astype(float), np.sum(rows >= old)
        weights = 1 / (len(ratios) + ratios * new_count)
        weights = np.append(weights, [(1 - weights.sum()) / new_count] * new_count)
        expected += size * np.bincount(labels[rows], weights, 4)[1:]
    assert get_shares(result) == pytest.approx(expected / sum(sizes.values()))


def test_a_second_planned_top_up_is_refused(run, run_failing, path, truth):
    pilot = DrawOutput(run, MAP=path, TOTAL=100)
    source = pilot.write_labels(truth[pilot.cells])
    plan = run("samplesize", SAMPLES=source, TOTAL=50, COUNTS="memory:")["COUNTS"]
    both = DrawOutput(run, MAP=path, SAMPLES=source, COUNTS=plan)
    source = both.write_labels(truth[both.cells])
    assert run_failing("samplesize", SAMPLES=source, TOTAL=50).code == "second_top_up"
    assert all(DrawOutput(run, MAP=path, SAMPLES=source, TOTAL=30)["topup_r"][:100])


def test_a_top_up_does_not_hide_lost_rows(run, path):
    pilot = DrawOutput(run, MAP=path, COUNTS=create_counts_table({1: 10, 2: 20, 3: 30}))
    lost_ids = [row.id() for row in pilot.layer.getFeatures('"stratum" = 3')][:12]
    assert pilot.layer.dataProvider().deleteFeatures(lost_ids)
    both = DrawOutput(run, MAP=path, SAMPLES=pilot.layer, COUNTS=create_counts_table({1: 2, 3: 5}))
    assert set(zip(both["stratum"], both["drawn_n"])) == {(1, 12), (2, 20), (3, 35)}


def test_a_top_up_reads_prefixed_design_fields(run, path):
    pilot = DrawOutput(run, MAP=path, TOTAL=200, TARGET_CLASS="3")
    expected = DrawOutput(run, MAP=path, SAMPLES=pilot.layer, TOTAL=30)
    names = pilot.layer.fields().names()
    prefixed = {
        i: f"pl_{name}" for i, name in enumerate(names) if name not in ("reference", "seed")
    }
    assert pilot.layer.dataProvider().renameAttributes(prefixed)
    pilot.layer.updateFields()
    assert DrawOutput(run, MAP=path, SAMPLES=pilot.layer, TOTAL=30).rows == expected.rows


def test_a_top_up_in_a_study_area_checks_a_sample_with_no_design(run, run_failing):
    options = {
        "STUDY_AREA": build_polygon_layer([("a", format_cell_rectangle(0, 0, 200, 200))]),
        "TOTAL": 9,
    }
    positions = np.random.default_rng(0).integers(0, 200, (60, 2)).tolist()
    uniform = create_sample_layer([{"at": position, "truth": 1} for position in positions])
    assert len(DrawOutput(run, SAMPLES=uniform, **options)) == 69
    western = create_sample_layer([{"at": (x // 2, y), "truth": 1} for x, y in positions])
    failure = run_failing("drawsample", SAMPLES=western, OUTPUT="memory:", **options)
    assert failure.code == "sample_not_random"


def test_a_total_tops_up_in_the_old_proportions(run, path):
    pilot = DrawOutput(run, MAP=path, COUNTS=create_counts_table({1: 10, 2: 20, 3: 30}))
    both = DrawOutput(run, MAP=path, SAMPLES=pilot.layer, TOTAL=30)
    assert both.get_strata_column("placed") == {1: 5, 2: 10, 3: 15}
    unchanged = DrawOutput(run, MAP=path, SAMPLES=pilot.layer, COUNTS=create_counts_table({1: 0}))
    assert unchanged.rows == pilot.rows


def test_a_top_up_keeps_the_rejection_rates_of_the_pilot(run, tmp_path, path, truth):
    pilot = DrawOutput(run, MAP=path, TOTAL=300, SELECTION="random")
    layer = pilot.write_labels(truth[pilot.cells])
    layer.addExpressionField("0.4", QgsField("crowding", QMetaType.Type.Double))
    both = DrawOutput(run, MAP=path, SAMPLES=layer, TOTAL=30)
    assert "crowded" in run_to_results(run, tmp_path, SAMPLES=both.layer)["notice_keys"]


def test_a_top_up_from_another_frame_is_refused(run, run_failing, path):
    pilot = DrawOutput(run, MAP=path, TOTAL=60, SETBACK=100)
    failure = run_failing("drawsample", OUTPUT="memory:", MAP=path, SAMPLES=pilot.layer, TOTAL=30)
    assert failure.code == "frame_mismatch"


def test_a_sample_with_no_design_takes_the_classes_as_strata(run, run_failing, path, mapped):
    positions = np.random.default_rng(0).integers(0, 200, (40, 2)).tolist()
    rows = [
        {"at": position, "truth": 1, "stratum": "mine"} for position in [*positions, (900, 900)]
    ]
    both = DrawOutput(run, MAP=path, SAMPLES=create_sample_layer(rows), TOTAL=30)
    assert both["stratum"][:41].tolist() == [*(mapped[row, col] for col, row in positions), None]
    assert set(both["truth"][:41]) == {1} and set(both["stratum_2"][:41]) == {"mine"}
    assert "design_assumed" in both.notices
    clustered = create_sample_layer(
        [{"at": (col // 3, row // 3), "truth": 1} for col, row in positions]
    )
    failure = run_failing("drawsample", OUTPUT="memory:", MAP=path, SAMPLES=clustered, TOTAL=30)
    assert failure.code == "sample_not_random"


@pytest.mark.parametrize("options", [{}, {"TARGET_CLASS": "3"}])
def test_plan_draw_label_assess_is_unbiased_and_covers_a_rare_class(
    run, tmp_path, path, truth, options
):
    counts = run("samplesize", MAP=path, TOTAL=200, COUNTS="memory:", **options)["COUNTS"]
    layer, reference = QgsRasterLayer(path), QgsRasterLayer(write_raster(tmp_path / "t.tif", truth))
    areas, results = [], tmp_path / "results.json"
    for seed in range(300):
        sample = run("drawsample", MAP=layer, COUNTS=counts, SEED=seed, OUTPUT="memory:")["OUTPUT"]
        run("assess", SAMPLES=sample, REFERENCE=reference, RESULTS=str(results))
        areas.append(json.loads(results.read_text())["weighted"]["area"])
    true = np.bincount(truth.ravel())[1:]
    estimates = np.array([area["estimate"] for area in areas])
    assert (np.abs(estimates.mean(0) - true) < 3 * estimates.std(0) / np.sqrt(300)).all()
    assert np.mean([area["ci"][2][0] <= true[2] <= area["ci"][2][1] for area in areas]) >= 0.93


@pytest.mark.parametrize("key", ["SAMPLES", "EXISTING"])
def test_a_second_draw_with_the_same_seed_is_independent_of_the_first(run, tmp_path, key):
    plain = write_raster(tmp_path / "plain.tif", np.ones((500, 500), np.uint8))
    first = DrawOutput(run, MAP=plain, TOTAL=100, SEED=7)
    second = DrawOutput(run, MAP=plain, TOTAL=100, SEED=7, **{key: first.layer})
    distances = np.hypot(second.x[-100:, None] - first.x, second.y[-100:, None] - first.y)
    in_a_used_row = np.isin(second.y[-100:], first.y).mean()
    assert in_a_used_row < 0.33  # by chance 1 - (499/500)^100 = 0.18, with an SD of 0.04
    assert (
        np.median(distances.min(axis=1)) > 1800
    )  # by chance 50 km * sqrt(ln 2 / (100 pi)) = 2,350 m


def test_a_top_up_on_a_map_with_its_classes_elsewhere_is_refused(run, run_failing, tmp_path):
    values = np.tile([1] * 40 + [2] * 10, (50, 1))
    first = DrawOutput(run, MAP=write_raster(tmp_path / "a.tif", values), TOTAL=100)
    mirrored = write_raster(tmp_path / "b.tif", values[:, ::-1])
    failure = run_failing(
        "drawsample", OUTPUT="memory:", MAP=mirrored, SAMPLES=first.layer, TOTAL=100
    )
    assert failure.code == "points_outside_strata"
