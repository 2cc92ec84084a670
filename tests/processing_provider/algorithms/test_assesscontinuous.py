"""`assesscontinuous`, through Processing."""

import json

import numpy as np
import pytest
from map_files import (
    NORTH,
    UTM,
    WEST,
    build_polygon_layer,
    format_cell_rectangle,
    write_raster,
)
from qgis.core import QgsFeature, QgsGeometry, QgsVectorLayer
from vector_files import read_rows

SIDE = 120
RNG = np.random.default_rng(0)
VALUES = RNG.gamma(2, 60, (SIDE, SIDE)).round(1)
TRUTH = (VALUES * RNG.lognormal(0.1, 0.2, VALUES.shape)).round(1)
RANDOM_CELLS = RNG.choice(SIDE**2, 200, replace=False)


@pytest.fixture
def biomass(tmp_path):
    return write_raster(tmp_path / "biomass.tif", VALUES.astype("f4"))


@pytest.fixture
def assess(run, tmp_path):
    def run_to_results(**parameters):
        path = tmp_path / "results.json"
        run("assesscontinuous", RESULTS=str(path), **parameters)
        return json.loads(path.read_text(encoding="utf-8"))

    return run_to_results


def build_plots(cells, crs=UTM, transform=(WEST, 100, 0, NORTH, 0, -100), **columns):
    columns = {"reference": TRUTH.flat[cells], **columns}
    fields = "&".join(f"field={name}:double" for name in columns)
    layer, features = QgsVectorLayer(f"Point?crs={crs}&{fields}", "plots", "memory"), []
    for cell, *values in zip(cells, *columns.values()):
        row, column = np.add(divmod(cell, SIDE), 0.5)
        x, y = transform[0] + column * transform[1], transform[3] + row * transform[5]
        features.append(QgsFeature(layer.fields()))
        features[-1].setAttributes(list(map(float, values)))
        features[-1].setGeometry(QgsGeometry.fromWkt(f"POINT({x} {y})"))
    layer.dataProvider().addFeatures(features)
    return layer


def draw_by_value():
    """Return 50 cells from each of four classes of the mapped value, and the classes."""
    classes, rng = np.digitize(VALUES, [100, 200, 300]), np.random.default_rng(1)
    cells = [rng.choice(np.flatnonzero(classes == index), 50, False) for index in range(4)]
    return np.concatenate(cells), classes


def test_a_random_sample_is_weighted_and_compared_with_the_whole_map(assess, biomass):
    results = assess(SAMPLES=build_plots(RANDOM_CELLS), MAP=biomass)
    errors = (VALUES - TRUTH).flat[RANDOM_CELLS]
    assert results["design"]["kind"] == "simple" and "design_assumed" in results["notice_keys"]
    assert results["weighted"]["bias"]["estimate"] == pytest.approx(errors.mean())
    assert results["weighted"]["bias"]["se"] == pytest.approx(errors.std(ddof=1) / 200**0.5)
    assert results["map_area"] == SIDE**2
    assert results["map_total"] == pytest.approx(VALUES.sum())
    assert results["total"]["estimate"] == pytest.approx(TRUTH.flat[RANDOM_CELLS].mean() * SIDE**2)
    low, high = results["adjusted_total"]["ci"]
    assert low < TRUTH.sum() < high


@pytest.mark.parametrize("design", ["auto", "simple"])
def test_units_off_the_map_do_not_reduce_its_area(assess, tmp_path, design):
    path = write_raster(tmp_path / "north.tif", VALUES[:80])
    results = assess(SAMPLES=build_plots(RANDOM_CELLS), MAP=path, DESIGN=design)
    expected = TRUTH.flat[RANDOM_CELLS[RANDOM_CELLS < 80 * SIDE]].mean() * 80 * SIDE
    assert results["total"]["estimate"] == pytest.approx(expected)
    assert results["adjusted_total"] is not None


def test_a_sample_stratified_by_value_is_weighted_only_by_its_strata(assess, biomass, tmp_path):
    cells, classes = draw_by_value()
    inputs = {"SAMPLES": build_plots(cells), "MAP": biomass}
    results = assess(**inputs)
    assert (results["weighted"], results["total"]) == (None, None)
    assert results["notice_keys"][0] == "unequal_probabilities"
    assert "design_check_failed" in assess(**inputs, DESIGN="simple")["notice_keys"]
    results = assess(**inputs, STRATA=write_raster(tmp_path / "strata.tif", classes.astype("u1")))
    means = (VALUES - TRUTH).flat[cells].reshape(4, -1).mean(axis=1)
    expected = means @ np.bincount(classes.ravel()) / SIDE**2
    assert results["weighted"]["bias"]["estimate"] == pytest.approx(expected)
    assert results["notice_keys"] == []


def test_a_table_of_sizes_weights_a_field_of_predictions(assess, tmp_path):
    cells, classes = draw_by_value()
    sizes = np.bincount(classes.ravel())
    table = "zone,hectares\n" + "".join(f"{index},{size}\n" for index, size in enumerate(sizes))
    (tmp_path / "sizes.csv").write_text(table)
    results = assess(
        SAMPLES=build_plots(cells, model=VALUES.flat[cells], zone=classes.flat[cells]),
        PREDICTED_FIELD="model",
        STRATUM_FIELD="zone",
        SIZES=str(tmp_path / "sizes.csv"),
    )
    expected = TRUTH.flat[cells].reshape(4, -1).mean(axis=1) @ sizes
    assert results["total"]["estimate"] == pytest.approx(expected)
    assert results["map_mean"] is None


def test_a_sample_in_one_corner_is_weighted_only_within_that_study_area(assess, biomass):
    cells = RANDOM_CELLS[RANDOM_CELLS % SIDE < 50]
    inputs = {"SAMPLES": build_plots(cells), "MAP": biomass}
    assert assess(**inputs)["notice_keys"][0] == "samples_in_one_corner"
    west = build_polygon_layer([("west", format_cell_rectangle(0, 0, 50, SIDE))])
    results = assess(**inputs, STUDY_AREA=west)
    assert results["weighted"] and results["map_total"] == pytest.approx(VALUES[:, :50].sum())


def test_polygons_get_the_mean_of_their_cells(run, tmp_path):
    values = VALUES.copy()
    values[20, 20] = -9999
    boxes = [(0, 0, 3, 2), (1, 1, 4, 4), (20, 20, 2, 1), (7.1, 9.1, 0.2, 0.2), (500, 0, 2, 2)]
    boxes.append((20, 20, 1, 1))
    results = run(
        "assesscontinuous",
        SAMPLES=build_polygon_layer([("100.5", format_cell_rectangle(*box)) for box in boxes]),
        REFERENCE_FIELD="cover",
        MAP=write_raster(tmp_path / "gaps.tif", values, nodata=-9999),
        OUTPUT="TEMPORARY_OUTPUT",
        RESULTS=str(tmp_path / "results.json"),
    )
    rows = read_rows(results["OUTPUT"])
    expected = [values[:2, :3].mean(), values[1:5, 1:5].mean(), values[20, 21], values[9, 7]]
    assert [row["map_value"] for row in rows[:4]] == pytest.approx(expected)
    assert [row["left_out"] for row in rows] == [*[None] * 4, "outside_map", "map_nodata"]
    assert results["BIAS"] == pytest.approx(np.mean(expected) - 100.5)
    codes = json.loads((tmp_path / "results.json").read_text(encoding="utf-8"))["notice_keys"]
    assert {"hand_picked", "partial_plots"} <= set(codes)


def test_the_mean_of_a_scaled_geographic_raster_is_weighted_by_area(assess, tmp_path):
    transform, rows = (0, 0.5, 0, 60, 0, -0.5), np.arange(SIDE)
    stored = np.repeat(rows.astype("i2"), SIDE).reshape(SIDE, SIDE)

    def set_scale(dataset):
        dataset.GetRasterBand(1).SetScale(2.5)

    path = write_raster(tmp_path / "lonlat.tif", stored, "EPSG:4326", transform, edit=set_scale)
    results = assess(SAMPLES=build_plots(RANDOM_CELLS, "EPSG:4326", transform), MAP=path)
    expected = np.average(2.5 * rows, weights=np.cos(np.radians(59.75 - rows / 2)))
    assert results["map_mean"] == pytest.approx(expected, rel=0.003)  # a sphere, not the ellipsoid


def test_an_undeclared_nodata_value_is_refused_until_it_is_ignored(assess, run_failing, tmp_path):
    values = VALUES.copy()
    values.flat[np.setdiff1d(range(300), RANDOM_CELLS)[0]] = -9999
    inputs = {"SAMPLES": build_plots(RANDOM_CELLS), "MAP": write_raster(tmp_path / "a.tif", values)}
    failure = run_failing("assesscontinuous", **inputs)
    assert (failure.code, failure.parameter) == ("missing_value_code", "MAP")
    assert assess(**inputs, IGNORE="-9999")["map_mean"] == pytest.approx(values[values > -1].mean())


def test_repeated_locations_count_once_or_are_refused(assess, run_failing, biomass):
    cells = np.append(RANDOM_CELLS, RANDOM_CELLS[:3])
    assert assess(SAMPLES=build_plots(cells), MAP=biomass)["samples"]["left_out"] == {"repeated": 3}
    remeasured = build_plots(cells, reference=TRUTH.flat[cells] + np.arange(203))
    failure = run_failing("assesscontinuous", SAMPLES=remeasured, MAP=biomass)
    assert (failure.code, failure.parameter) == ("repeated_locations", "PLOT_FIELD")


@pytest.mark.parametrize(
    ("changes", "parameter"),
    [
        ({"MAP": None}, "MAP"),
        ({"PREDICTED_FIELD": "reference"}, "MAP"),
        ({"DESIGN": "stratified"}, "STRATUM_FIELD"),
        ({"CLASS_BREAKS": "100, 50"}, "CLASS_BREAKS"),
    ],
)
def test_contradictory_inputs_name_their_parameter(run_failing, biomass, changes, parameter):
    inputs = {"SAMPLES": build_plots(RANDOM_CELLS), "MAP": biomass, **changes}
    assert run_failing("assesscontinuous", **inputs).parameter == parameter


@pytest.mark.parametrize("source", ["MAP", "PREDICTED_FIELD"])
def test_assess_refuses_measurements_and_names_this_algorithm(run_failing, biomass, source):
    samples = build_plots(RANDOM_CELLS, model=VALUES.flat[RANDOM_CELLS])
    failure = run_failing(
        "assess", SAMPLES=samples, **{source: biomass if source == "MAP" else "model"}
    )
    assert "(assesscontinuous)" in failure.message


@pytest.mark.parametrize("design", ["stratified", "simple", "systematic"])
def test_a_drawn_sample_estimates_the_part_of_its_frame_that_is_mapped(
    run, assess, tmp_path, design
):
    import processing

    classes, values = np.digitize(VALUES, [100, 200]).astype("u1"), VALUES.copy()
    values[:30] = np.nan
    strata = write_raster(tmp_path / "strata.tif", classes)
    drawn = run("drawsample", MAP=strata, DESIGN=design, TOTAL=400, SEED=1, OUTPUT="memory:")
    options = {"RASTERCOPY": write_raster(tmp_path / "truth.tif", TRUTH), "COLUMN_PREFIX": "true"}
    samples = processing.run(
        "native:rastersampling", {"INPUT": drawn["OUTPUT"], "OUTPUT": "memory:", **options}
    )["OUTPUT"]
    path = write_raster(tmp_path / "clipped.tif", values)
    results = assess(SAMPLES=samples, REFERENCE_FIELD="true1", MAP=path, CLASS_BREAKS="100")
    assert (results["design"]["source"], results["map_area"]) == ("carried", 90 * SIDE)
    assert list(results["samples"]["left_out"]) == ["map_nodata"]
    for key in ("total", "adjusted_total"):
        assert results[key]["estimate"] == pytest.approx(
            TRUTH[30:].sum(), abs=3 * results[key]["se"]
        )


def test_the_points_of_a_plot_are_one_sample_unit(assess, biomass):
    first = RANDOM_CELLS[:40] // 2 * 2
    cells = np.column_stack([first, first + 1]).ravel()
    samples = build_plots(cells, plot=np.arange(80) // 2)
    bias = assess(SAMPLES=samples, MAP=biomass, PLOT_FIELD="plot")["weighted"]["bias"]
    means = (VALUES - TRUTH).flat[cells].reshape(40, 2).mean(axis=1)
    assert (bias["estimate"], bias["se"]) == pytest.approx(
        (means.mean(), means.std(ddof=1) / 40**0.5)
    )


def test_the_limit_of_float32_is_ignored_as_the_error_spells_it(assess, run_failing, tmp_path):
    values = VALUES.astype("f4")
    values.flat[RANDOM_CELLS[:5]] = np.finfo("f4").min
    inputs = {"SAMPLES": build_plots(RANDOM_CELLS), "MAP": write_raster(tmp_path / "a.tif", values)}
    assert "-3.40282347e+38" in run_failing("assesscontinuous", **inputs).message
    results = assess(**inputs, IGNORE="-3.40282347e+38")
    assert results["samples"]["left_out"] == {"map_nodata": 5}
    assert results["map_mean"] == pytest.approx(values[values > -1].mean())


@pytest.mark.parametrize("flag", [None, 200])
def test_a_flag_for_water_in_a_map_of_cover_has_a_notice(assess, tmp_path, flag):
    cover = (VALUES / 3).clip(0, 100).astype("u1")
    if flag:
        cover[:3] = flag
    plots = build_plots(RANDOM_CELLS, reference=(TRUTH.flat[RANDOM_CELLS] / 3).clip(0, 100))
    results = assess(SAMPLES=plots, MAP=write_raster(tmp_path / "cover.tif", cover))
    assert ("possible_missing_value_code" in results["notice_keys"]) == bool(flag)


def test_tools_for_classes_and_fractions_point_here(run_failing, tmp_path):
    integers = write_raster(tmp_path / "integers.tif", VALUES.clip(0, 500).astype("i2"))
    classes = write_raster(tmp_path / "classes.tif", np.digitize(TRUTH, [0, 50, 150]).astype("u1"))
    failure = run_failing("crosstabulate", MAP=integers, REFERENCE=classes)
    assert (failure.code, failure.parameter) == ("measurements_as_classes", "MAP")
    options = {"VALUE_TYPE": "percent", "DESIGN": "simple", "TOTAL_AREA": 100}
    failure = run_failing("estimatearea", SAMPLES=build_plots(RANDOM_CELLS), **options)
    assert failure.code == "fraction_out_of_range"
    assert "assesscontinuous" in failure.message
