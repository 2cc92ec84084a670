import csv
import json
from collections import Counter

import numpy as np
import pytest
from drawing import DrawOutput, capture_notices
from map_files import build_polygon_layer, format_rectangle, write_raster
from report_reader import ParsedReport

OLOFSSON = "class,name,cells\n1,Loss,200000\n2,Gain,150000\n3,Forest,3200000\n4,Other,6450000\n"


@pytest.fixture
def run_plan(run, tmp_path):
    """A function that runs `samplesize`, and returns RESULTS with the other outputs."""

    def run_samplesize(**parameters):
        files = {"COUNTS": "counts.csv", "REPORT": "plan.html", "RESULTS": "plan.json"}
        paths = {key: str(tmp_path / name) for key, name in files.items()}
        with capture_notices() as notices:
            outputs = run("samplesize", **parameters, **paths)
        results = json.loads((tmp_path / "plan.json").read_text())
        with (tmp_path / "counts.csv").open(encoding="utf-8-sig") as file:
            table = {row["stratum"]: int(row["count"]) for row in csv.DictReader(file)}
        assert outputs["SAMPLE_SIZE"] == results["total"] == sum(table.values())
        report = ParsedReport((tmp_path / "plan.html").read_text(encoding="utf-8"))
        return {**results, "table": table, "report": report, "notices": notices}

    return run_samplesize


@pytest.fixture
def sizes(tmp_path):
    (tmp_path / "sizes.csv").write_text(OLOFSSON)
    return str(tmp_path / "sizes.csv")


@pytest.fixture
def raster(tmp_path):
    """Class 2 is a square that covers 4%, and class 3 has 12 cells."""
    values = np.ones((200, 200), np.uint8)
    values[50:90, 50:90], values[0, :12] = 2, 3
    return write_raster(tmp_path / "map.tif", values)


def write_pilot(path, strata, unlabelled_count=0):
    """From each stratum's name, hectares, map class and reference labels."""
    total = sum(stratum[1] for stratum in strata)
    rows = [
        (name, hectares, total, "stratified", mapped, label)
        for name, hectares, mapped, labels in strata
        for label in [*labels, *[""] * unlabelled_count]
    ]
    with path.open("w", newline="") as file:
        heading = ("stratum", "stratum_ha", "total_ha", "design", "map_class", "reference")
        csv.writer(file).writerows([heading, *rows])
    return str(path)


PILOT = [
    ("1 (near 2: 0-0)", 9000, 1, [1] * 80),
    ("1 (near 2: 1-9)", 400, 1, [1] * 15 + [2] * 5),
    (2, 600, 2, [2] * 24 + [1] * 6),
]


def test_the_default_gives_every_class_fifty_or_all_its_cells(run_plan, raster):
    results = run_plan(MAP=raster)
    assert (results["table"]["2"], results["table"]["3"]) == (50, 12)
    assert results["margins"]["overall"] == pytest.approx(0.05, abs=2e-4)
    assert f"Label {results['total']} sample units" in results["report"].text


def test_the_plan_of_olofsson_from_a_table_with_names(run_plan, sizes):
    results = run_plan(
        SIZES=sizes,
        METHOD="cochran",
        STANDARD_ERROR=1,
        EXPECTED_ACCURACY=95,
        CLASS_ACCURACIES="loss=70, 2=60, Forest=90",
        ALLOCATION="neyman",
    )
    assert results["table"] == {"1": 23, "2": 19, "3": 243, "4": 356}
    assert results["report"].find_row("Overall accuracy")[:2] == ["Overall accuracy", "overall"]
    assert results["report"].find_row("Rule of thumb")[-1] == "200"


def test_the_methods_are_all_reported(run_plan, tmp_path):
    shares = [0.3, 0.2, 0.15, 0.1, 0.1, 0.07, 0.05, 0.03]
    path = tmp_path / "shares.csv"
    path.write_text("class,share\n" + "".join(f"{c},{s}\n" for c, s in enumerate(shares)))
    results = run_plan(SIZES=str(path), METHOD="thompson", CLASS_MARGINS="7=1")
    expected = {
        "binomial": 196,
        "multinomial": 629,
        "worstcase": 748,
        "perclass": 2176,
        "rule": 400,
    }
    assert expected.items() <= results["sizes"].items()
    assert results["total"] == 510


def test_ignored_classes_and_a_finite_population(run_plan, sizes, raster):
    assert list(run_plan(SIZES=sizes, IGNORE="Other, 2")["table"]) == ["1", "3"]
    results = run_plan(MAP=raster, METHOD="binomial", MARGIN=1, FINITE_CORRECTION=True)
    assert results["total"] == 4364  # 4897.9 / (1 + 4896.9 / 40,000)


def test_a_target_class_splits_a_raster_at_its_edges_and_the_table_feeds_the_draw(
    run_plan, run, raster, tmp_path
):
    results = run_plan(MAP=raster, TARGET_CLASS="2", TOTAL=400)
    hectares = dict(zip(map(str, results["strata"]), results["forecast"]["sizes"]))
    assert sum(size for name, size in hectares.items() if name.startswith("2 (")) == pytest.approx(
        1600
    )
    assert sum(name.startswith("1 (") for name in hectares) >= 3
    assert 200 * 200 - 66 * 66 - 12 <= hectares["1 (0-0.1% class 2 nearby)"] < 200 * 200 - 62 * 62
    assert results["table"]["3"] >= 10
    counts = str(tmp_path / "counts.csv")
    sample = run("drawsample", MAP=raster, COUNTS=counts, OUTPUT="memory:")["OUTPUT"]
    assert Counter(point["stratum"] for point in sample.getFeatures()) == results["table"]


def test_a_polygon_map_gets_an_allocation_for_the_target_and_no_substrata(run_plan):
    layer = build_polygon_layer(
        [
            ("bog", format_rectangle(500_000, 5e6, 501_000, 5.001e6)),
            ("heath", format_rectangle(501_000, 5e6, 520_000, 5.001e6)),
        ]
    )
    results = run_plan(MAP=layer, MAP_FIELD="cover", TARGET_CLASS="Bog", TARGET_HECTARES=15)
    assert list(results["table"]) == ["bog", "heath"]
    assert results["margins"]["area_proportion"][0] * 2000 == pytest.approx(15, rel=0.01)
    assert "Only a raster's classes can be split" in results["report"].text


def test_a_top_up_keeps_the_samples_target_and_allocates_to_the_stratum_with_no_error(
    run_plan, tmp_path
):
    results = run_plan(SAMPLES=write_pilot(tmp_path / "pilot.csv", PILOT), TARGET_MARGIN=15)
    assert results["target_class"] == "2"
    assert results["estimate"] == pytest.approx((400 * 0.25 + 600 * 0.8) / 10_000)
    assert results["margin_after"] == pytest.approx(0.15 * results["estimate"], rel=0.01)
    assert max(results["table"], key=results["table"].get) == "1 (near 2: 0-0)"
    assert f"Draw and label {results['total']} more sample units" in results["report"].text


def test_a_top_up_includes_the_unlabelled_units(run_plan, tmp_path):
    results = run_plan(SAMPLES=write_pilot(tmp_path / "pilot.csv", PILOT, unlabelled_count=400))
    assert results["total"] == 0
    assert "Label the 1,200 units that have no label yet" in results["report"].text
    assert run_plan(SAMPLES=str(tmp_path / "pilot.csv"), TOTAL=70)["total"] == 70


def test_a_published_sample_with_no_design_is_topped_up_by_map_class(run_plan, real_data):
    directory = real_data / "tinigua_forest_change"
    results = run_plan(
        SAMPLES=str(directory / "stratified_points.gpkg"),
        REFERENCE_FIELD="ref_code",
        MAP=str(directory / "change_2019_2020.tif"),
        MARGIN=2,
    )
    assert sum(results["labelled"]) == 502
    assert results["margin_now"] > 0.02 >= results["margin_after"]
    assert "design_assumed" in results["notices"]


@pytest.mark.parametrize(
    ("options", "code", "parameter"),
    [
        ({"SIZES": None}, "map_or_sizes_required", "MAP"),
        ({"EXPECTED_ACCURACY": 0.85}, "accuracy_not_percent", "EXPECTED_ACCURACY"),
        ({"CLASS_ACCURACIES": "1=0.7"}, "accuracy_not_percent", "CLASS_ACCURACIES"),
        ({"TARGET_CLASS": "Water"}, "unknown_class", "TARGET_CLASS"),
        ({"METHOD": "area"}, "target_class_required", "TARGET_CLASS"),
        ({"TARGET_CLASS": "1", "TARGET_HECTARES": 5}, "total_area_unknown", "TARGET_HECTARES"),
        ({"TOTAL": 100, "MINIMUM": 50}, "total_too_small", "TOTAL"),
        ({"IGNORE": "1, 2, 3, Other"}, "all_classes_ignored", "IGNORE"),
    ],
)
def test_errors_leave_no_file(run_failing, sizes, tmp_path, options, code, parameter):
    output = str(tmp_path / "counts.csv")
    failure = run_failing("samplesize", **{"SIZES": sizes, "COUNTS": output, **options})
    assert (failure.code, failure.parameter) == (code, parameter)
    assert [path.name for path in tmp_path.iterdir()] == ["sizes.csv"]


@pytest.mark.parametrize(
    ("precision", "total"),
    [
        ({"STANDARD_ERROR": 1}, 1275),  # 0.85 * 0.15 / 0.01²
        ({"CLASS_MARGINS": "Loss=0.5"}, 4892),  # 6.2385 * 0.02 * 0.98 / 0.005²
    ],
)
def test_a_precision_that_one_method_takes_chooses_it(run_plan, sizes, precision, total):
    results = run_plan(SIZES=sizes, **precision)
    assert results["total"] == total
    assert "precision_unused" not in results["notices"]


@pytest.mark.parametrize(
    ("options", "unused"),
    [
        ({"TARGET_MARGIN": 5}, "TARGET_MARGIN"),
        ({"TARGET_HECTARES": 100}, "TARGET_HECTARES"),
        ({"TARGET_CLASS": 2, "MARGIN": 10}, "MARGIN"),
        ({"METHOD": "binomial", "STANDARD_ERROR": 1}, "STANDARD_ERROR"),
    ],
)
def test_a_precision_that_sets_nothing_is_named(run_plan, raster, options, unused):
    assert run_plan(MAP=raster, **options)["notices"]["precision_unused"]["parameters"] == unused


def test_a_top_up_names_an_unused_margin_and_rejects_ignored_classes(
    run_plan, run_failing, tmp_path
):
    pilot = write_pilot(tmp_path / "pilot.csv", PILOT)
    assert (
        run_plan(SAMPLES=pilot, MARGIN=1)["notices"]["precision_unused"]["parameters"] == "MARGIN"
    )
    three = write_pilot(tmp_path / "three.csv", [*PILOT, (3, 500, 3, [3] * 10)])
    failure = run_failing("samplesize", SAMPLES=three, IGNORE="3", COUNTS="memory:")
    assert failure.code == "top_up_in_ignored_classes"


@pytest.mark.parametrize("allocation", ["minimum", "equal", "proportional"])
def test_a_draw_for_a_target_class_is_allocated_as_planned(run, run_plan, raster, allocation):
    options = {"MAP": raster, "TARGET_CLASS": 2, "TOTAL": 300, "ALLOCATION": allocation}
    counts = DrawOutput(run, **options).get_strata_column("placed")
    assert {str(name): count for name, count in counts.items()} == run_plan(**options)["table"]
    if allocation == "equal":
        assert counts == {1: 144, 2: 144, 3: 12}
