"""`comparemodels`, and `assesspresence` with a background, folds, groups and a radius.

The surface has 20 x 20 hectare cells, whose score is 0.05 times the column.
"""

import csv
import json

import numpy as np
import pytest
from assessing import create_sample_layer, run_to_results
from map_files import (
    NORTH,
    WEST,
    build_polygon_layer,
    format_cell_rectangle,
    record_reads,
    write_raster,
)
from osgeo import gdal
from reference_cases import assert_matches, load_case
from report_reader import ParsedReport

SCORES = np.tile(np.arange(20) / 20, (20, 1)).astype(np.float32)
# One presence in column 10, two in column 11, and so on.
PRESENCES = [{"at": (column, row)} for column in range(10, 20) for row in range(column - 9)]
BACKGROUND = [{"at": (column, 19)} for column in range(20)]
AUC = np.mean([(row["at"][0] + 0.5) / 20 for row in PRESENCES])
SURVEY = [
    {"at": (column, row), "reference": int(column + row % 5 >= 15)}
    for row in range(0, 20, 2)
    for column in range(20)
]


@pytest.fixture
def surface(qgis_app, tmp_path):
    return write_raster(tmp_path / "surface.tif", SCORES)


@pytest.fixture
def run_on_rows(run, tmp_path):
    def run_to_json(rows, algorithm="assesspresence", **parameters):
        path = tmp_path / "results.json"
        run(
            algorithm,
            SAMPLES=create_sample_layer(rows),
            RESULTS=str(path),
            REPORT=None,
            **parameters,
        )
        return json.loads(path.read_text(encoding="utf-8"))

    return run_to_json


def test_a_background_layer_gives_auc_omission_and_every_output(run, surface, tmp_path):
    rows = [*PRESENCES, PRESENCES[0], {"at": (30, 0)}]
    outputs = run(
        "assesspresence",
        SAMPLES=create_sample_layer(rows),
        MAP=surface,
        BACKGROUND=create_sample_layer([*BACKGROUND, {"at": None}]),
        THRESHOLD_RULE="p10",
        **{
            key: str(tmp_path / name) for key, name in (("RESULTS", "r.json"), ("REPORT", "r.html"))
        },
        BINARY_MAP=str(tmp_path / "binary.tif"),
        OUTPUT="memory:",
        THRESHOLD_TABLE="memory:",
    )
    result = json.loads((tmp_path / "r.json").read_text(encoding="utf-8"))
    assert outputs["AUC"] == pytest.approx(AUC)
    assert outputs["THRESHOLD_USED"] == pytest.approx(0.62)  # between the 6th and 7th of 55
    assert (outputs["KAPPA"], outputs["PRESENCE_AREA"], result["weighted"]) == (None, None, None)
    assert result["performance"]["omission"] == pytest.approx(6 / 55)
    assert result["performance"]["predicted_share"] == pytest.approx(7 / 20)
    assert result["thresholds"]["minimum"]["threshold"] == 0.5
    assert result["samples"]["left_out"] == {"repeated": 1, "outside_map": 1}
    assert result["background"]["left_out"] == {"no_geometry": 1}
    assert {"all_present", "samples_left_out", "background_left_out"} <= set(result["notice_keys"])
    assert (gdal.Open(outputs["BINARY_MAP"]).ReadAsArray() == (np.arange(20) >= 13)).all()
    agrees = [feature["agrees"] for feature in outputs["OUTPUT"].getFeatures()]
    assert agrees[:55] == [0] * 6 + [1] * 49
    assert "kappa" not in outputs["THRESHOLD_TABLE"].fields().names()
    report = ParsedReport((tmp_path / "r.html").read_text(encoding="utf-8"))
    assert f"Presence-background AUC is {AUC:.3f}" in report.text


@pytest.mark.parametrize(("present", "value"), [(1, 0), ("Bradypus", "background"), (3, 0)])
def test_a_value_marks_the_background(run_on_rows, surface, present, value):
    rows = [row | {"reference": present} for row in PRESENCES]
    rows += [row | {"reference": value} for row in BACKGROUND]
    result = run_on_rows(rows, MAP=surface, BACKGROUND_VALUE=str(value))
    assert result["roc"]["auc"] == pytest.approx(AUC)
    assert (result["samples"]["input"], result["background"]["input"]) == (55, 20)


def test_drawn_points_follow_the_seed_and_avoid_nodata(run_on_rows, tmp_path, qgis_app):
    path = write_raster(tmp_path / "half.tif", np.where(SCORES < 0.24, np.nan, SCORES))
    area = build_polygon_layer([("", format_cell_rectangle(0, 0, 20, 10))])
    first, second = (
        run_on_rows(PRESENCES, MAP=path, BACKGROUND_COUNT=50_000, SEED=3, STUDY_AREA=area)
        for _ in range(2)
    )
    assert first == second
    assert first["background"] == {"input": 50_000, "used": 50_000, "left_out": {}, "seed": 3}
    assert first["roc"]["auc"] == pytest.approx((20 * AUC - 5) / 15, abs=0.005)


def test_drawn_points_follow_ground_area_in_degrees(run_on_rows, run, tmp_path):
    scores = np.repeat([[1.0], [0.0]], 4, axis=0).repeat(4, axis=1)  # 1 from 40° to 80° north
    path = write_raster(tmp_path / "world.tif", scores, "EPSG:4326", (0, 10, 0, 80, 0, -10))
    points = tmp_path / "points.geojson"
    points.write_text('{"type": "Point", "coordinates": [5, 60]}')
    results = tmp_path / "results.json"
    parameters = {"MAP": path, "BACKGROUND_COUNT": 50_000, "SEED": 1, "RESULTS": str(results)}
    run("assesspresence", SAMPLES=str(points), REPORT=None, **parameters)
    share = json.loads(results.read_text(encoding="utf-8"))["performance"]["predicted_share"]
    assert share == pytest.approx(1 - np.sin(np.radians(40)) / np.sin(np.radians(80)), abs=0.01)


def test_a_polygon_map_of_classes_has_an_omission_test(run_on_rows):
    classes = [("other", (0, 0, 15, 20)), ("habitat", (15, 0, 5, 20))]
    habitat = build_polygon_layer([(name, format_cell_rectangle(*box)) for name, box in classes])
    options = {"MAP_FIELD": "cover", "MAP_PRESENT": "habitat", "SEED": 1}
    result = run_on_rows(PRESENCES, MAP=habitat, BACKGROUND_COUNT=20_000, **options)
    assert result["performance"]["omission"] == pytest.approx(15 / 55)
    assert result["performance"]["predicted_share"] == pytest.approx(0.25, abs=0.01)
    assert "threshold_chosen" not in result["notice_keys"]


def test_absences_give_way_to_a_background(run_on_rows, surface):
    result = run_on_rows(SURVEY, MAP=surface, BACKGROUND_COUNT=100)
    absence_count = sum(not row["reference"] for row in SURVEY)
    assert result["samples"]["left_out"] == {"reference_ignored": absence_count}
    assert "absences_not_used" in result["notice_keys"]


@pytest.mark.parametrize(
    ("parameters", "code"),
    [
        ({}, "field_required"),
        ({"BACKGROUND_COUNT": 9, "BACKGROUND_VALUE": "0"}, "several_backgrounds"),
        ({"BACKGROUND_VALUE": "0", "REFERENCE_FIELD": "score"}, "background_value_not_found"),
        ({"BACKGROUND_COUNT": 9, "MAP": None, "SCORE_FIELD": "score"}, "background_needs_map"),
        ({"BACKGROUND_COUNT": 9, "MATRIX_TABLE": "memory:"}, "table_needs_absences"),
        ({"BACKGROUND_COUNT": 9, "MAP_PRESENT": "7"}, "map_presence_unknown"),
        ({"BACKGROUND": [{"at": (40, 40)}]}, "no_usable_background"),
    ],
)
def test_refusals_of_a_background(run_failing, surface, parameters, code):
    if rows := parameters.get("BACKGROUND"):
        parameters = {"BACKGROUND": create_sample_layer(rows)}
    samples = create_sample_layer([row | {"score": 0.5} for row in PRESENCES])
    failure = run_failing("assesspresence", SAMPLES=samples, **{"MAP": surface, **parameters})
    assert failure.code == code


def test_groups_share_a_background_and_may_share_locations(run_on_rows, surface):
    rows = [row | {"species": "jay"} for row in PRESENCES]
    rows += [row | {"species": "owl"} for row in PRESENCES[-10:]]
    background = create_sample_layer(BACKGROUND)
    result = run_on_rows(rows, MAP=surface, BACKGROUND=background, GROUP_FIELD="species")
    aucs = {name: group["auc"] for name, group in result["group_performance"].items()}
    assert aucs == pytest.approx({"jay": AUC, "owl": 19.5 / 20})


@pytest.mark.parametrize("are_years", [False, True])
def test_groups_with_absences_match_separate_runs(run_on_rows, surface, are_years):
    second = [row | {"reference": int(row["at"][0] % 7 > 3)} for row in SURVEY]
    parts = (SURVEY, second) if are_years else (SURVEY[:100], second[100:])
    rows = [row | {"group": name} for name, part in zip("ab", parts) for row in part]
    result = run_on_rows(rows, MAP=surface, THRESHOLD=0.6, GROUP_FIELD="group")
    for name, part in zip("ab", parts):
        expected = run_on_rows(part, MAP=surface, THRESHOLD=0.6)
        assert result["group_performance"][name] == pytest.approx(expected["performance"])
        assert result["groups"][name]["unweighted"]["matrix"] == expected["unweighted"]["matrix"]


def test_folds_calibration_and_precision_match_r(run, tmp_path):
    case = load_case("models_absences")
    columns = case["inputs"]["observed"], case["inputs"]["fold"], case["inputs"]["scores"]["sharp"]
    rows = [{"reference": a, "fold": b, "score": float(c)} for a, b, c in zip(*columns)]
    parameters = {
        "SAMPLES": create_sample_layer(rows),
        "SCORE_FIELD": "score",
        "FOLD_FIELD": "fold",
    }
    result = run_to_results(run, tmp_path, "assesspresence", **parameters)
    assert_matches(result, case["expected"]["models"][0], case["tolerance"])
    assert result["boyce"] == pytest.approx(case["boyce"][0], abs=5e-4)


@pytest.mark.parametrize("background", [{}, {"BACKGROUND_VALUE": "0"}])
def test_a_radius_takes_the_mean_of_the_cells_with_data(
    run_on_rows, tmp_path, qgis_app, background
):
    scores = np.full((20, 20), 0.1, np.float32)
    scores[5, 6], scores[4, 5] = 0.5, -1
    rows = [{"at": (5, 5), "reference": 1}, {"at": (15, 15), "reference": 0}]
    path = write_raster(tmp_path / "peak.tif", scores)
    result = run_on_rows(
        rows, MAP=path, RADIUS=110, IGNORE="-1", THRESHOLD_RULE="minimum", **background
    )
    assert result["threshold"] == 0.2


def test_a_radius_takes_the_majority_of_a_binary_map(run_on_rows, tmp_path, qgis_app):
    classes = (SCORES > 0.49).astype(np.uint8)
    classes[5, 15] = 0
    rows = [{"at": (column, 5), "reference": int(column > 9)} for column in (2, 15, 18)]
    result = run_on_rows(rows, MAP=write_raster(tmp_path / "binary.tif", classes), RADIUS=110)
    assert (result["presence"]["tp"], result["presence"]["fn"]) == (2, 0)


@pytest.fixture
def model_files(qgis_app, tmp_path):
    """Maxent's ASCII grid, which has no CRS, and biomod2's stack of integers from 0 to 1000."""
    header = f"ncols 20\nnrows 20\nxllcorner {WEST}\nyllcorner {NORTH - 2000}\ncellsize 100"
    lines = [" ".join(["-9999", *(f"{score:.4E}" for score in row[1:])]) for row in SCORES]
    (tmp_path / "maxent.asc").write_text("\n".join([header, "NODATA_value -9999", *lines, ""]))

    def name_bands(dataset):
        for number, name in enumerate(("GLM", "RF"), 1):
            dataset.GetRasterBand(number).SetDescription(name)

    bands = np.rint(1000 * np.array([SCORES, SCORES.T])).astype(np.int16)
    stack = write_raster(tmp_path / "biomod.tif", bands, nodata=-9999, edit=name_bands)
    return [str(tmp_path / "maxent.asc"), stack]


def test_maxent_and_biomod_rasters_are_compared_as_they_come(run, model_files, tmp_path):
    samples = create_sample_layer(SURVEY)
    result = run_to_results(run, tmp_path, "comparemodels", SAMPLES=samples, MAPS=model_files)
    maxent, glm, _ = result["models"]
    assert result["labels"] == ["maxent", "GLM", "RF"]
    assert result["samples"]["left_out"] == {"map_nodata": 10}
    assert [pair["winner"] for pair in result["pairs"]] == [None, 0, 1]
    assert glm["threshold"] == pytest.approx(1000 * maxent["threshold"])
    assert glm["calibration"]["brier"] == pytest.approx(maxent["calibration"]["brier"])


def test_a_background_is_drawn_from_maxents_grid(run_on_rows, model_files):
    parameters = {"MAPS": model_files, "BANDS": "2", "THRESHOLDS": "0.5, 500", "SEED": 1}
    result = run_on_rows(PRESENCES, "comparemodels", BACKGROUND_COUNT=20_000, **parameters)
    shares = [model["performance"]["predicted_share"] for model in result["models"]]
    assert result["labels"] == ["maxent", "RF"]
    assert shares == pytest.approx([10 / 19, 1 / 2], abs=0.015)


def test_a_stack_and_a_threshold_on_another_scale_are_pointed_out(run_on_rows, model_files):
    result = run_on_rows(SURVEY, MAP=model_files[1], THRESHOLD=0.5)
    assert {"first_band", "threshold_on_other_scale"} <= set(result["notice_keys"])


def test_tables_and_numbers_of_a_comparison(run):
    case = load_case("models_background")
    inputs, expected = case["inputs"], case["expected"]
    rows = [
        {"fold": fold, **dict(zip(inputs["scores"], map(float, scores)))}
        for fold, *scores in zip(inputs["fold"], *inputs["scores"].values())
    ]
    outputs = run(
        "comparemodels",
        SAMPLES=create_sample_layer(rows[:70]),
        BACKGROUND=create_sample_layer(rows[70:]),
        SCORE_FIELDS=list(inputs["scores"]),
        FOLD_FIELD="fold",
        REPORT=None,
        **dict.fromkeys(("PAIRS_TABLE", "MODEL_TABLE", "FOLD_TABLE"), "memory:"),
    )

    def read_column(key, field):
        return [feature[field] for feature in outputs[key].getFeatures()]

    models = expected["models"]
    folds = [fold for model in models for fold in model["cross_validation"]["folds"].values()]
    assert outputs["P_VALUE"] == pytest.approx(expected["pairs"][0]["p_holm"])
    assert outputs["BEST_MODEL"] == 1 + np.argmax([model["roc"]["auc"] for model in models])
    assert read_column("PAIRS_TABLE", "p") == pytest.approx([one["p"] for one in expected["pairs"]])
    assert read_column("MODEL_TABLE", "boyce") == pytest.approx(case["boyce"], abs=5e-4)
    assert read_column("FOLD_TABLE", "tss") == pytest.approx([fold["tss"] for fold in folds])


@pytest.mark.parametrize(
    ("parameters", "code", "key"),
    [
        ({"SCORE_FIELDS": ["score"]}, "invalid_model_count", "MAPS"),
        ({"SCORE_FIELDS": ["score", "name"]}, "map_presence_unknown", "MAP_PRESENT"),
        ({"THRESHOLDS": "nan"}, "not_numbers", "THRESHOLDS"),
        ({"THRESHOLDS": "1,2,3"}, "wrong_value_count", "THRESHOLDS"),
        ({"FOLD_FIELD": "name"}, "invalid_fold_count", "FOLD_FIELD"),
        ({"RADIUS": 10}, "radius_for_field", "RADIUS"),
    ],
)
def test_refusals_of_a_comparison(run_failing, parameters, code, key):
    samples = create_sample_layer([row | {"score": 0.5, "name": "heath"} for row in SURVEY])
    parameters = {"SCORE_FIELDS": ["score", "score"], **parameters}
    failure = run_failing("comparemodels", SAMPLES=samples, **parameters)
    assert (failure.code, failure.parameter) == (code, key)
    assert key == "MAPS" or key in failure.message


def test_ghana(run, real_data, tmp_path):
    path, fields = real_data / "ghana_cropland" / "samples.csv", ["rf_prob", "seg_fraction"]
    parameters = {"SAMPLES": str(path), "REFERENCE_FIELD": "ref", "SCORE_FIELDS": fields}
    result = run_to_results(run, tmp_path, "comparemodels", **parameters, THRESHOLDS="50,0.005")
    with path.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert result["samples"]["used"] == len(rows)
    # From pROC 1.19.1: roc.test(roc(ref, rf_prob), roc(ref, seg_fraction), method = "delong").
    assert result["auc"] == pytest.approx([0.8845496806, 0.7998502738])
    assert result["pairs"][0]["z"] == pytest.approx(8.9127811350)
    published = json.loads(path.with_name("expected.json").read_text(encoding="utf-8"))
    kappas = [published[name]["unweighted"]["kappa"] for name in ("rf", "seg")]
    assert [model["performance"]["kappa"] for model in result["models"]] == pytest.approx(kappas)
    assert result["models"][0]["calibration"]["score_maximum"] == 100
    assert result["models"][1]["calibration"] is None  # seg_fraction reaches 2
    assert {"roc_unweighted", "score_scale_unknown"} <= set(result["notice_keys"])


@pytest.mark.parametrize("background", [{}, {"BACKGROUND_VALUE": "0"}])
def test_points_in_a_training_cell_are_left_out(run_on_rows, surface, background):
    training = create_sample_layer([{"at": (19.2, 0.2)}, {"at": (0.2, 0.2)}])
    result = run_on_rows(SURVEY, MAP=surface, TRAINING=training, **background)
    assert result["samples"]["left_out"] == {"training": 1 if background else 2}
    assert result["performance"]["presences"] == sum(row["reference"] for row in SURVEY) - 1
    assert "training_overlap" in result["notice_keys"]


def test_repeated_ids_need_a_plot_field(run_on_rows, run_failing, surface):
    rows = [row | {"sample_id": index // 4} for index, row in enumerate(SURVEY)]
    failure = run_failing("comparemodels", SAMPLES=create_sample_layer(rows), MAPS=[surface] * 2)
    assert failure.code == "repeated_ids"
    result = run_on_rows(rows, "comparemodels", MAPS=[surface] * 2, PLOT_FIELD="sample_id")
    single = run_on_rows(rows, MAP=surface, PLOT_FIELD="sample_id")
    assert result["labels"] == ["surface (1)", "surface (2)"]
    assert result["models"][0]["roc"]["se"] == pytest.approx(single["roc"]["se"])


def test_a_map_of_classes_is_decoded_once(run_on_rows, tmp_path, qgis_app):
    path = write_raster(tmp_path / "binary.tif", (SCORES > 0.69).astype(np.uint8))
    with record_reads() as reads:
        run_on_rows(SURVEY, MAP=path, MAP_PRESENT="1", DESIGN="simple")
    assert sum(window.size for _, window in reads) == SCORES.size


def test_scores_that_start_with_zeros_are_not_classes(run_on_rows, tmp_path, qgis_app):
    scores = np.random.default_rng(1).random((20, 20), np.float32)
    scores[0] = 0
    result = run_on_rows(SURVEY, MAP=write_raster(tmp_path / "scores.tif", scores))
    assert result["threshold_rule"] == "tss"


@pytest.mark.parametrize("score", [0.0, 0.5, 1.0])
@pytest.mark.parametrize("background", [{}, {"BACKGROUND_VALUE": "0"}])
def test_constant_scores_with_folds_are_explained(run, tmp_path, score, background):
    rows = [row | {"score": score, "fold": row["at"][1] % 3} for row in SURVEY]
    parameters = {"SCORE_FIELD": "score", "FOLD_FIELD": "fold", **background}
    samples = create_sample_layer(rows)
    result = run_to_results(run, tmp_path, "assesspresence", SAMPLES=samples, **parameters)
    assert "constant_scores" in result["notice_keys"]
    assert result["presence"]["tss"]["estimate"] == result["cross_validation"]["mean"]["tss"] == 0


def test_named_classes_as_scores_are_pointed_out(run_on_rows, tmp_path, qgis_app):
    def name_classes(dataset):
        dataset.GetRasterBand(1).SetCategoryNames(["Water", "Crop", "Heath", "Wood", "Rock"])

    classes = np.tile(np.arange(20, dtype=np.uint8) // 4, (20, 1))
    path = write_raster(tmp_path / "cover.tif", classes, edit=name_classes)
    result = run_on_rows(PRESENCES, MAP=path, BACKGROUND_COUNT=100)
    assert "classes_as_scores" in result["notice_keys"]


@pytest.mark.parametrize("code", [-9999, 65535, np.finfo(np.float32).min])
@pytest.mark.parametrize("options", [{}, {"BACKGROUND_VALUE": "0"}, {"RADIUS": 150}])
def test_an_undeclared_nodata_code_is_refused_until_it_is_ignored(
    run, run_failing, tmp_path, code, options
):
    scores = SCORES.copy()
    scores[:, 0] = code
    path = write_raster(tmp_path / "gaps.tif", scores)
    parameters = {"SAMPLES": create_sample_layer(SURVEY), "MAP": path, "REPORT": None, **options}
    failure = run_failing("assesspresence", **parameters)
    assert (failure.code, failure.parameter) == ("missing_value_code", "IGNORE")
    typed = f"{code:.10g}"
    assert typed in failure.message
    present, absent = (
        np.array([row["at"][0] for row in SURVEY if row["reference"] == value and row["at"][0]])
        for value in (1, 0)
    )
    expected = (np.sign(present[:, None] - absent).mean() + 1) / 2
    auc = run("assesspresence", IGNORE=typed, **parameters)["AUC"]
    assert auc == pytest.approx(expected, abs=0.005 if "RADIUS" in options else 1e-9)


def test_maxent_prediction_files_are_read_as_they_are(run, tmp_path):
    samples, background = tmp_path / "samplePredictions.csv", tmp_path / "backgroundPredictions.csv"
    samples.write_text(
        "X,Y,Test or train,Raw prediction,Cumulative prediction,Cloglog prediction\n"
        "-65.4,-10.3,train,2.1E-4,40.5,0.9\n-65.3,-10.4,test,1.1E-4,20.5,0.4\n"
    )
    background.write_text(
        "x,y,raw,cumulative,Cloglog\n-60.1,-9.1,1.0E-5,2.5,0.1\n-61.1,-9.2,1.5E-4,25.5,0.5\n"
    )
    files = {"SAMPLES": str(samples), "BACKGROUND": str(background), "REPORT": None}
    for field in ("Cloglog prediction", "Raw prediction"):
        assert run("assesspresence", SCORE_FIELD=field, **files)["AUC"] == 0.75


@pytest.mark.parametrize(
    ("present", "other", "background_value"),
    [("TRUE", "FALSE", ""), ("Yes", "no", ""), ("1", "NA", "NA"), ("1", "", "NA")],
)
def test_references_as_r_writes_them(run, tmp_path, present, other, background_value):
    path = tmp_path / "scores.csv"
    path.write_text(f"reference,score\n{present},0.9\n{present},0.4\n{other},0.1\n{other},0.5\n")
    options = {"SCORE_FIELD": "score", "BACKGROUND_VALUE": background_value, "REPORT": None}
    assert run("assesspresence", SAMPLES=str(path), **options)["AUC"] == 0.75


def test_measurements_are_no_reference_for_presence(run_failing, surface):
    rows = [{"at": (column, 0), "reference": column * 12.37} for column in range(20)]
    failure = run_failing("assesspresence", SAMPLES=create_sample_layer(rows), MAP=surface)
    assert failure.code == "presence_unknown"
    assert "assesscontinuous" in failure.message


@pytest.mark.parametrize("options", [{}, {"BACKGROUND_VALUE": "0"}])
def test_a_mistyped_ignored_name_has_a_notice(run_on_rows, surface, options):
    result = run_on_rows(SURVEY, MAP=surface, IGNORE="unsure", **options)
    assert "ignore_unmatched" in result["notice_keys"]


def test_the_nodata_notice_gives_the_value_of_the_surface(run, tmp_path):
    path = write_raster(tmp_path / "gaps.tif", np.where(SCORES, SCORES, -77), nodata=-77)
    report = tmp_path / "report.html"
    run("assesspresence", SAMPLES=create_sample_layer(SURVEY), MAP=path, REPORT=str(report))
    assert "(-77)" in ParsedReport(report.read_text(encoding="utf-8")).text


def test_assess_refuses_integer_scores_and_names_the_map(run_failing, tmp_path):
    path = write_raster(tmp_path / "biomod.tif", np.rint(SCORES * 1000).astype(np.int16))
    failure = run_failing("assess", SAMPLES=create_sample_layer(SURVEY), MAP=path)
    assert failure.parameter == "MAP"
    assert "assesspresence" in failure.message
