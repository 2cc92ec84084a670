import json
from collections import Counter

import numpy as np
import pytest
from assessing import create_sample_layer, run_to_results
from map_files import UTM, build_polygon_layer, format_rectangle, write_raster
from qgis.core import (
    QgsFeature,
    QgsGeometry,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
    QgsVectorLayer,
)

MEMORY = "memory:"


@pytest.fixture
def parcels(qgis_app):
    """200 squares in a row. The last 20 are orchards, of which the map gets every second wrong."""
    fields = "field=id:integer&field=crop:string&field=reference:string&field=size:double"
    layer = QgsVectorLayer(f"Polygon?crs={UTM}&{fields}", "parcels", "memory")
    features = []
    for number in range(200):
        feature = QgsFeature(layer.fields())
        crop = "wheat" if number < 180 else "orchard"
        feature.setAttributes([number, crop, crop if number % 2 else "wheat", number])
        west = 500_000 + 10 * number
        feature.setGeometry(QgsGeometry.fromWkt(format_rectangle(west, 5e6, west + 10, 5e6 + 10)))
        features.append(feature)
    layer.dataProvider().addFeatures(features)
    QgsProject.instance().addMapLayer(layer)
    yield layer
    QgsProject.instance().clear()


def get_column(layer, name):
    return [feature[name] for feature in layer.getFeatures()]


def test_the_selected_rows_and_the_rest_make_up_the_input(run, parcels):
    results = run("selectrecords", INPUT=parcels, TOTAL=30, OUTPUT=MEMORY, REST=MEMORY)
    selected, rest = get_column(results["OUTPUT"], "id"), get_column(results["REST"], "id")
    assert len(selected) == results["SAMPLE_SIZE"] == 30
    assert sorted(selected + rest) == list(range(200))
    assert selected != sorted(selected)
    assert results["REST"].fields().names() == parcels.fields().names()
    for feature in results["OUTPUT"].getFeatures():
        assert feature.geometry().boundingBox().xMinimum() == 500_000 + 10 * feature["id"]
        assert feature["reference"] in ("wheat", "orchard")
    second = run("selectrecords", INPUT=parcels, TOTAL=30, OUTPUT=MEMORY, SEED=results["SEED_USED"])
    assert get_column(second["OUTPUT"], "id") == selected


@pytest.mark.parametrize(
    ("amount", "counts"),
    [
        ({"PERCENT": 20}, (36, 4)),
        ({"TOTAL": 30, "ALLOCATION": "equal"}, (15, 15)),
        ({"TOTAL": 60}, (40, 20)),
        ({"MARGIN": 10, "CONFIDENCE": 90}, (46, 5)),  # 67.6 / (1 + 66.6 / 200) = 50.7
    ],
)
def test_strata_get_their_counts_and_store_their_sizes(run, parcels, amount, counts):
    output = run("selectrecords", INPUT=parcels, STRATUM_FIELD="crop", OUTPUT=MEMORY, **amount)
    rows = Counter(
        (row["stratum"], row["stratum_n"], row["total_n"], row["design"])
        for row in output["OUTPUT"].getFeatures()
    )
    strata = [("wheat", 180, 200, "records"), ("orchard", 20, 200, "records")]
    assert rows == dict(zip(strata, counts))


def test_a_boundary_limits_the_population_and_the_rows_can_be_selected(run, parcels):
    boundary = build_polygon_layer([("a", format_rectangle(500_000, 5e6, 500_502, 5e6 + 10))])
    results = run(
        "selectrecords", INPUT=parcels, PERCENT=50, STUDY_AREA=boundary, SELECT=True, OUTPUT=MEMORY
    )
    selected = get_column(results["OUTPUT"], "id")
    assert len(selected) == 25
    assert max(selected) < 50
    assert set(get_column(results["OUTPUT"], "total_n")) == {50}
    assert sorted(feature["id"] for feature in parcels.selectedFeatures()) == sorted(selected)


def test_a_typed_step_is_exact_from_any_start(run, parcels):
    starts = set()
    for seed in range(12):
        output = run(
            "selectrecords", INPUT=parcels, METHOD="systematic", STEP=3, SEED=seed, OUTPUT=MEMORY
        )["OUTPUT"]
        ids = sorted(get_column(output, "id"))
        assert ids == list(range(ids[0], 200, 3))
        assert get_column(output, "chance") == pytest.approx([1 / 3] * len(ids))
        starts.add(ids[0])
    assert starts == {0, 1, 2}


@pytest.mark.parametrize(
    ("values", "code"),
    [
        ({"STEP": 3}, "field_needs_method"),
        ({"STEP": 3, "METHOD": "systematic", "TOTAL": 5}, "exclusive_arguments"),
        ({"STEP": 201, "METHOD": "systematic"}, "step_too_large"),
        ({"SELECTION_MODE": "remove"}, "no_rows_to_draw"),
    ],
)
def test_invalid_steps_and_selection_modes(run_failing, parcels, values, code):
    assert run_failing("selectrecords", INPUT=parcels, OUTPUT=MEMORY, **values).code == code


@pytest.mark.parametrize(
    ("mode", "combine", "frame"),
    [
        ("add", set.union, range(50, 200)),
        ("remove", set.difference, range(50)),
        ("subset", set.intersection, range(50)),
    ],
)
def test_the_drawn_rows_change_the_selection(run, parcels, mode, combine, frame):
    parcels.selectByExpression("id < 50")
    values = {"INPUT": parcels, "TOTAL": 20, "SELECTION_MODE": mode, "OUTPUT": MEMORY}
    run("selectrecords", **values)  # as the window's preview does
    assert parcels.selectedFeatureCount() == 50
    output = run("selectrecords", SELECT=True, **values)["OUTPUT"]
    drawn = set(get_column(output, "id"))
    assert len(drawn) == 20 and drawn <= set(frame)
    assert set(get_column(output, "total_n")) == {len(frame)}
    assert {row["id"] for row in parcels.selectedFeatures()} == combine(set(range(50)), drawn)


def test_a_selection_in_the_layer_is_the_population(run, parcels):
    parcels.selectByExpression("id < 10")
    source = QgsProcessingFeatureSourceDefinition(parcels.id(), True)
    results = run("selectrecords", INPUT=source, METHOD="systematic", TOTAL=5, OUTPUT=MEMORY)
    assert sorted(get_column(results["OUTPUT"], "id")) in ([0, 2, 4, 6, 8], [1, 3, 5, 7, 9])
    assert parcels.selectedFeatureCount() == 10


def test_rows_of_a_text_file_are_selected_by_the_layers_own_ids(run, tmp_path):
    path = tmp_path / "plots.csv"
    path.write_text("plot,kind\n" + "".join(f"p{n},a\n" for n in range(40)))
    layer = QgsVectorLayer(f"{path.as_uri()}?type=csv&geomType=none", "plots", "delimitedtext")
    output = run("selectrecords", INPUT=layer, TOTAL=5, SELECT=True, OUTPUT=MEMORY)["OUTPUT"]
    assert {row["plot"] for row in layer.selectedFeatures()} == set(get_column(output, "plot"))


@pytest.mark.parametrize("suffix", ["shp", "csv"])
def test_assess_weights_the_rows_by_their_strata(run, parcels, tmp_path, suffix):
    sample, results = str(tmp_path / f"sample.{suffix}"), tmp_path / "results.json"
    run("selectrecords", INPUT=parcels, STRATUM_FIELD="crop", TOTAL=60, OUTPUT=sample)
    fields = {"REFERENCE_FIELD": "reference", "PREDICTED_FIELD": "crop"}
    run("assess", SAMPLES=sample, RESULTS=str(results), **fields)
    assert json.loads(results.read_text())["weighted"]["overall"]["estimate"] == pytest.approx(0.95)


def test_part_of_a_sample_keeps_its_design(run, parcels):
    parent = run("selectrecords", INPUT=parcels, STRATUM_FIELD="crop", TOTAL=60, OUTPUT=MEMORY)
    part = run("selectrecords", INPUT=parent["OUTPUT"], PERCENT=25, OUTPUT=MEMORY)["OUTPUT"]
    other_names = [name for name in parent["OUTPUT"].fields().names() if name != "drawn_n"]
    assert part.fields().names() == [*other_names, "drawn_n"]
    assert Counter(get_column(part, "stratum_n")) == {180: 10, 20: 5}
    assert Counter(get_column(parent["OUTPUT"], "drawn_n")) == {40: 40, 20: 20}
    assert Counter(get_column(part, "drawn_n")) == {10: 10, 5: 5}


@pytest.mark.parametrize("second_step", [None, {"STRATUM_FIELD": "reference"}])
def test_assess_refuses_unequal_probabilities(run, run_failing, parcels, second_step):
    first_step = (
        {"STRATUM_FIELD": "crop"} if second_step else {"METHOD": "size", "SIZE_FIELD": "size"}
    )
    sample = run("selectrecords", INPUT=parcels, TOTAL=60, OUTPUT=MEMORY, **first_step)["OUTPUT"]
    if second_step:
        sample = run("selectrecords", INPUT=sample, TOTAL=20, OUTPUT=MEMORY, **second_step)[
            "OUTPUT"
        ]
    failure = run_failing("assess", SAMPLES=sample, PREDICTED_FIELD="crop")
    assert failure.code == ("invalid_subsample" if second_step else "selected_by_size")


@pytest.mark.parametrize(
    ("options", "code", "parameter"),
    [
        ({"TOTAL": 201}, "total_too_large", "TOTAL"),
        ({"TOTAL": 5, "PERCENT": 5}, "exclusive_arguments", "PERCENT"),
        ({"TOTAL": 20, "STRATUM_FIELD": "id"}, "total_too_small", "TOTAL"),
        ({"STRATUM_FIELD": "nothing"}, "missing_field", "STRATUM_FIELD"),
        ({"METHOD": "size"}, "size_field_required", "SIZE_FIELD"),
        ({"SIZE_FIELD": "size"}, "field_needs_method", "SIZE_FIELD"),
        ({"METHOD": "size", "SIZE_FIELD": "crop"}, "not_a_number", "INPUT"),
    ],
)
def test_errors_leave_no_file(run_failing, parcels, tmp_path, options, code, parameter):
    output = str(tmp_path / "rows.gpkg")
    failure = run_failing("selectrecords", INPUT=parcels, OUTPUT=output, **options)
    assert (failure.code, failure.parameter) == (code, parameter)
    assert not list(tmp_path.iterdir())


def test_the_rest_of_a_sample_is_refused_when_the_selection_broke_its_design(
    run, run_failing, parcels
):
    parent = run("selectrecords", INPUT=parcels, STRATUM_FIELD="crop", TOTAL=60, OUTPUT=MEMORY)
    by_label = {"STRATUM_FIELD": "reference", "TOTAL": 16, "ALLOCATION": "equal"}
    rest = run("selectrecords", INPUT=parent["OUTPUT"], REST=MEMORY, **by_label)["REST"]
    assert run_failing("assess", SAMPLES=rest, PREDICTED_FIELD="crop").code == "invalid_subsample"


def test_the_same_strata_from_another_field_keep_the_design(run, parcels):
    by_crop = {"STRATUM_FIELD": "crop", "OUTPUT": MEMORY, "REST": MEMORY}
    parent = run("selectrecords", INPUT=parcels, TOTAL=60, **by_crop)["OUTPUT"]
    parts = run("selectrecords", INPUT=parent, PERCENT=25, **by_crop)
    assert Counter(get_column(parts["OUTPUT"], "design")) == {"records": 15}
    assert Counter(get_column(parts["REST"], "design")) == {"records": 45}


def test_part_of_a_sample_of_the_map_gives_areas_once_its_design_is_declared(run, tmp_path):
    mapped = write_raster(tmp_path / "map.tif", np.repeat([[1] * 9 + [2]], 10, axis=0))
    plots = create_sample_layer(
        [
            {"at": (column, row), "reference": 2 - (column < 9)}
            for column in (0, 9)
            for row in range(10)
        ]
    )
    part = run("selectrecords", INPUT=plots, TOTAL=14, OUTPUT=MEMORY)["OUTPUT"]
    assert run_to_results(run, tmp_path, SAMPLES=part, MAP=mapped)["weighted"]["area"] is None
    results = run_to_results(run, tmp_path, SAMPLES=part, MAP=mapped, DESIGN="stratified")
    assert results["weighted"]["area"]["estimate"] == pytest.approx([90, 10])
