"""The supplement's R script must reproduce the reported estimates and standard errors."""

import csv

import numpy as np
import pytest
from assessing import create_sample_layer, run_to_results
from map_files import build_polygon_layer, format_cell_rectangle, write_raster
from reference_cases import load_case
from survey_cases import build_parameters

AREA_CASES = (
    "nonresponse",
    "percent",
    "plots",
    "plots_fractions",
    "weights_nonresponse",
    "unit_areas",
    "regions_known",
    "regions_nested",
    "factors",
    "regression",
)


def read_table(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def get_numbers(rows, column):
    return [float(row[column]) for row in rows]


@pytest.fixture
def run_supplement(run, run_r_script, tmp_path):
    """Run an algorithm and its R script, compare the two, and return RESULTS and R's rows."""

    def run_and_compare(algorithm, **parameters):
        directory = tmp_path / "supplement"
        results = run_to_results(run, tmp_path, algorithm, SUPPLEMENT=str(directory), **parameters)
        assert run_r_script(directory / "check.R").stderr.count("Warning") == 0
        rows = read_table(directory / "survey.csv")
        for column in ("estimate", "se"):
            defined = [row for row in rows if row[column]]
            assert get_numbers(defined, f"survey_{column}") == pytest.approx(
                get_numbers(defined, column), rel=1e-8, abs=1e-8
            )
        return results, rows

    return run_and_compare


def select_rows(rows, quantity):
    return [row for row in rows if row["quantity"] == quantity]


@pytest.mark.parametrize("name", AREA_CASES)
def test_r_reproduces_estimatearea(name, run_supplement):
    results, rows = run_supplement("estimatearea", **build_parameters(load_case(f"area_{name}")))
    tables = {"area": "estimates", "change": "differences", "total": "totals"}
    for quantity, table in {**tables, "transition": "transitions"}.items():
        assert sorted(get_numbers(select_rows(rows, quantity), "survey_se")) == pytest.approx(
            sorted(get_numbers(results[table], "se"))
        )


@pytest.mark.parametrize("name", ["fractions", "fractions_unit_areas", "weights", "plots"])
def test_r_reproduces_assess(name, run_supplement):
    case = load_case(f"survey_{name}")
    _, rows = run_supplement("assess", **build_parameters(case))
    for quantity, expected in case["expected"].items():
        actual = get_numbers(select_rows(rows, quantity), "survey_se")
        assert actual == pytest.approx(np.ravel(expected["se"]).tolist())


def test_r_reproduces_assess_by_region_of_known_area(run_supplement):
    parameters = build_parameters(load_case("area_regions_known"))
    parameters["PREDICTED_FIELD"], parameters["REFERENCE_FIELD"] = parameters.pop(
        "REFERENCE_FIELDS"
    )
    _, rows = run_supplement("assess", **parameters)
    assert [row["region"] for row in select_rows(rows, "overall")] == ["", "east", "north", "west"]


def test_r_reproduces_the_regression_estimator_by_region(run_supplement):
    case = load_case("area_regression")
    case["inputs"]["columns"]["region"] = load_case("area_regions_known")["inputs"]["columns"][
        "region"
    ]
    _, rows = run_supplement("estimatearea", REGION_FIELD="region", **build_parameters(case))
    assert len(select_rows(rows, "region_area")) == 3


def test_r_reproduces_separate_groups_with_their_row_numbers(run_supplement, tmp_path):
    case = load_case("survey_weights")
    case["inputs"]["columns"]["observer"] = (["a", "b"] * 43)[:85]
    options = {"GROUP_FIELD": "observer", "GROUP_MODE": "separate"}
    run_supplement("assess", **options, **build_parameters(case))
    units = read_table(tmp_path / "supplement" / "units.csv")
    assert [int(row["row"]) for row in units if row["analysis"] == "group b"] == [*range(2, 85, 2)]


def test_r_reproduces_the_finite_population_correction(run_supplement):
    parameters = build_parameters(load_case("area_unit_areas"))
    _, (row,) = run_supplement("estimatearea", FINITE_CORRECTION=True, **parameters)
    assert float(row["se"]) < load_case("area_unit_areas")["expected"]["estimates"][0]["se"]


@pytest.mark.parametrize("design", ["auto", "unweighted"])
def test_r_reproduces_a_drawn_sample_within_a_study_area(design, run, run_supplement, tmp_path):
    classes = np.random.default_rng(1).integers(1, 4, (2, 40, 40), np.uint8)
    strata = write_raster(tmp_path / "strata.tif", classes[0])
    reference = write_raster(tmp_path / "reference.tif", classes[1])
    other_map = write_raster(tmp_path / "map.tif", np.maximum(*classes))
    samples = run("drawsample", MAP=strata, TOTAL=120, SEED=1, OUTPUT="memory:")["OUTPUT"]
    study_area = build_polygon_layer([("west", format_cell_rectangle(0, 0, 25, 40))])
    results, rows = run_supplement(
        "assess",
        SAMPLES=samples,
        MAP=other_map,
        REFERENCE=reference,
        STUDY_AREA=study_area,
        DESIGN=design,
    )
    assert len(select_rows(rows, "users")) == 3
    units = read_table(tmp_path / "supplement" / "units.csv")
    assert sorted(int(row["row"]) for row in units if row["row"]) == list(range(1, 121))
    reasons = [row["left_out"] for row in units]
    assert (
        reasons.count("outside_study_area") == results["samples"]["left_out"]["outside_study_area"]
    )


def test_r_reproduces_polygons_weighted_by_the_map(run_supplement, tmp_path):
    rng = np.random.default_rng(2)
    path = write_raster(tmp_path / "map.tif", rng.integers(1, 4, (40, 40), np.uint8))
    polygons = [
        (str(rng.integers(1, 4)), format_cell_rectangle(column, row, *rng.integers(1, 5, 2)))
        for column in range(0, 40, 5)
        for row in range(0, 40, 8)
    ]
    _, rows = run_supplement(
        "assess",
        SAMPLES=build_polygon_layer(polygons),
        REFERENCE_FIELD="cover",
        MAP=path,
        DESIGN="simple",
    )
    assert min(get_numbers(select_rows(rows, "area"), "survey_se")) > 0


def test_labels_stay_text_and_other_fields_are_not_exported(run_supplement, tmp_path):
    labels = ["=1+1", 'bosque "húmedo", 森', '"); quit(status = 1) #', "TRUE", "007a"]
    rows = [
        {
            "@cover": labels[index % 5],
            "zone": labels[index % 3],
            "observer": "Ada",
            "at": (index, 0),
        }
        for index in range(45)
    ]
    _, rows = run_supplement(
        "estimatearea",
        SAMPLES=create_sample_layer(rows),
        REFERENCE_FIELDS=["@cover"],
        REGION_FIELD="zone",
        DESIGN="simple",
        TOTAL_AREA=900,
    )
    areas = {row["class"]: float(row["survey_estimate"]) for row in rows if not row["region"]}
    assert areas == pytest.approx(dict.fromkeys(["'=1+1", *labels[1:]], 180))
    units = read_table(tmp_path / "supplement" / "units.csv")
    assert list(units[0].items()) == [
        ("analysis", "'@cover"),
        ("row", "1"),
        ("unit", units[0]["unit"]),
        ("stratum", "all"),
        ("weight", "20"),
        ("left_out", ""),
        ("region", "'=1+1"),
        ("reference", "'=1+1"),
    ]


@pytest.mark.parametrize(
    ("algorithm", "name"),
    [
        ("estimatearea", "area_nonresponse"),
        ("estimatearea", "area_regions_known"),
        ("estimatearea", "area_plots_fractions"),
        ("estimatearea", "area_regression"),
        ("assess", "survey_plots"),
    ],
)
def test_r_reproduces_the_variance_of_balanced_selection(algorithm, name, run_supplement):
    case = load_case(name)
    columns = case["inputs"]["columns"]
    units = np.unique(columns.get("plot", range(len(columns["stratum"]))), return_inverse=True)[1]
    columns["curve_pos"] = ((units * 0.6180339887) % 1).tolist()
    _, rows = run_supplement(algorithm, **build_parameters(case))
    assert get_numbers(rows, "random_se") != pytest.approx(get_numbers(rows, "survey_se"))
