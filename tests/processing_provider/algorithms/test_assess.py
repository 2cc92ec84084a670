"""`assess` on a 20 x 20 map of hectare cells: class 1 in 16 columns, class 2 in the last 4."""

import numpy as np
import pytest
from assessing import create_sample_layer, run_to_results
from map_files import build_polygon_layer, format_cell_rectangle, write_raster
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsPalettedRasterRenderer,
    QgsProcessingException,
    QgsRasterLayer,
)
from qgis.PyQt.QtGui import QColor

VALUES = np.tile(np.repeat([1, 2], [16, 4]), (20, 1)).astype(np.uint8)
AREAS = [320 * 0.9 + 80 * 0.2, 320 * 0.1 + 80 * 0.8]


@pytest.fixture
def map_path(qgis_app, tmp_path):
    return write_raster(tmp_path / "map.tif", VALUES, nodata=0)


@pytest.fixture
def assess(run, tmp_path):
    return lambda rows, **more: run_to_results(
        run, tmp_path, SAMPLES=create_sample_layer(rows), **more
    )


def build_stratified_rows():
    """Twenty samples in each class, of which 2 and 4 are wrong."""
    return [
        *({"at": (row % 16, row), "reference": 2 if row < 2 else 1} for row in range(20)),
        *({"at": (19 - row % 4, row), "reference": 1 if row < 4 else 2} for row in range(20)),
    ]


def add_stored_design(rows, **changes):
    design = {"total_ha": 400.0, "design": "stratified", **changes}
    return [
        {
            **row,
            "stratum": (code := int(VALUES[row["at"][::-1]])),
            "map_class": code,
            "stratum_ha": 320.0 if code == 1 else 80.0,
            **design,
        }
        for row in rows
    ]


@pytest.fixture
def fail(run_failing):
    return lambda rows, **more: run_failing("assess", SAMPLES=create_sample_layer(rows), **more)


def get_areas(result):
    return result["weighted"]["area"]["estimate"]


def test_every_output(run, map_path, tmp_path):
    rows = [
        *build_stratified_rows(),
        {"at": None, "reference": 1},
        {"at": (50, 50), "reference": 1},
        {"at": (3, 3), "reference": None},
    ]
    tables = dict.fromkeys(["OUTPUT", "CLASS_TABLE", "MATRIX_TABLE"], "memory:")
    outputs = run("assess", SAMPLES=create_sample_layer(rows), MAP=map_path, **tables)
    assert outputs["OVERALL_ACCURACY"] == pytest.approx(0.8 * 0.9 + 0.2 * 0.8)
    chance = 0.8 * 0.76 + 0.2 * 0.24
    assert outputs["KAPPA"] == pytest.approx((0.88 - chance) / (1 - chance))
    assert outputs["KAPPA_VARIANCE"] > 0
    assert [row["area_ha"] for row in outputs["CLASS_TABLE"].getFeatures()] == pytest.approx(AREAS)
    assert [row.attributes()[1:] for row in outputs["MATRIX_TABLE"].getFeatures()] == [
        [18, 2],
        [4, 16],
    ]
    samples = list(outputs["OUTPUT"].getFeatures())
    assert [row["left_out"] for row in samples[40:]] == [
        "no_geometry",
        "outside_map",
        "no_reference",
    ]
    assert [row["agrees"] for row in samples[:3]] == [0, 0, 1]
    assert (samples[0]["map_class"], samples[0]["ref_class"]) == (1, 2)


def test_errors_stand_out_in_the_style(run, map_path):
    from thematic_accuracy.processing_provider.outputs.styles import style_agreement

    rows = [*build_stratified_rows(), {"at": (50, 50), "reference": 1}]
    layer = run("assess", SAMPLES=create_sample_layer(rows), MAP=map_path, OUTPUT="memory:")[
        "OUTPUT"
    ]
    style_agreement(layer)
    rules = layer.renderer().rootRule().children()
    assert [len(list(layer.getFeatures(rule.filterExpression()))) for rule in rules] == [6, 34, 1]
    assert rules[0].symbol().size() > 2 * rules[1].symbol().size()


def test_polygon_map_and_polygon_reference(assess):
    mapped = build_polygon_layer(
        [
            ("Wood", format_cell_rectangle(0, 0, 16, 20)),
            ("Crop", format_cell_rectangle(16, 0, 4, 20)),
        ]
    )
    truth = build_polygon_layer(
        [
            ("wood ", format_cell_rectangle(0, 0, 18, 20)),
            ("CROP", format_cell_rectangle(18, 0, 2, 20)),
        ]
    )
    result = assess(
        build_stratified_rows(),
        MAP=mapped,
        MAP_FIELD="cover",
        REFERENCE=truth,
        REFERENCE_MAP_FIELD="cover",
    )
    assert result["classes"] == ["Crop", "Wood"]
    assert get_areas(result) == pytest.approx([40, 360])


def test_samples_in_one_corner_need_a_study_area(assess, map_path):
    rows = [{"at": (12 + i % 8, i // 8), "reference": 1 + (i % 8 >= 4)} for i in range(40)]
    result = assess(rows, MAP=map_path)
    assert result["weighted"] is None
    assert "samples_in_one_corner" in result["notice_keys"]
    result = assess(
        rows,
        MAP=map_path,
        STUDY_AREA=build_polygon_layer([("", format_cell_rectangle(12, 0, 8, 5))]),
    )
    assert get_areas(result) == pytest.approx([20, 20])


def test_an_unsampled_class_keeps_its_area(assess, map_path):
    result = assess(build_stratified_rows()[:20], MAP=map_path)
    assert result["weighted"]["unsampled"] == {"2": 80}
    assert get_areas(result) == pytest.approx([288, 32])


def test_strata_from_a_layer(assess, map_path):
    halves = build_polygon_layer(
        [
            ("north", format_cell_rectangle(0, 0, 20, 5)),
            ("south", format_cell_rectangle(0, 5, 20, 15)),
        ]
    )
    result = assess(build_stratified_rows(), MAP=map_path, STRATA=halves, STRATA_FIELD="cover")
    assert get_areas(result)[0] == pytest.approx(100 * 7 / 10 + 300 * 15 / 30)


def test_strata_that_reach_beyond_the_map_lend_it_no_area(assess, map_path):
    region = build_polygon_layer([("all", format_cell_rectangle(0, 0, 40, 20))])
    rows = [{"at": (2 * i % 40, i % 20), "reference": 1} for i in range(40)]
    result = assess(rows, MAP=map_path, STRATA=region, STRATA_FIELD="cover")
    assert sum(get_areas(result)) == pytest.approx(400)


def test_majority_changes_the_class_but_not_the_stratum(assess, tmp_path):
    values = VALUES.copy()
    values[10, 5] = 2
    speckled = write_raster(tmp_path / "speckled.tif", values)
    rows = [*build_stratified_rows(), {"at": (5, 10), "reference": 1}]
    result = assess(rows, MAP=speckled, RADIUS=150)
    assert result["unweighted"]["matrix"] == [[19, 2], [4, 16]]
    assert get_areas(result)[0] == pytest.approx(319 * 18 / 20 + 81 * 5 / 21)


@pytest.mark.parametrize(
    "text",
    [
        "from,to\nwood,1\ncrop,2\n",
        "wood;1\ncrop;2\n",
        "Our recodes\n\nnew class,old label\n1,Wood\n\n2,CROP\n",
        "old,new,side\nwood,1,reference\ncrop,2,\n",
    ],
)
def test_recode_tables_as_people_save_them(assess, map_path, tmp_path, text):
    (tmp_path / "recodes.csv").write_text(text)
    rows = [
        {**row, "reference": ["wood", "crop"][row["reference"] - 1]}
        for row in build_stratified_rows()
    ]
    result = assess(rows, MAP=map_path, RECODE=str(tmp_path / "recodes.csv"))
    assert get_areas(result) == pytest.approx(AREAS)


def test_a_hierarchy_collapses_to_the_chosen_level(assess, fail, map_path, tmp_path):
    table = tmp_path / "levels.csv"
    table.write_text("code,level2,level1\n1,Wood,Green\n2,Crop,Green\n")
    options = {"MAP": map_path, "RECODE": str(table), "RECODE_FROM_FIELD": "code"}
    assert assess(build_stratified_rows(), RECODE_TO_FIELD="level1", **options)["classes"] == [
        "Green"
    ]
    assert "level2, level1" in fail(build_stratified_rows(), **options).message


def test_typed_recodes_and_class_order(assess, map_path):
    rules = [1, "Wood", "", 2, "Crop", "both"]
    result = assess(
        build_stratified_rows(), MAP=map_path, RECODE_RULES=rules, CLASS_ORDER="wood,crop"
    )
    assert result["classes"] == ["Wood", "Crop"]
    assert get_areas(result) == pytest.approx(AREAS)


def test_finite_correction_and_card_variance(assess, map_path):
    def overall_variance(**options):
        return (
            assess(build_stratified_rows(), MAP=map_path, **options)["weighted"]["overall"]["se"]
            ** 2
        )

    spread = np.array([0.8**2 * 0.9 * 0.1, 0.2**2 * 0.8 * 0.2])
    assert overall_variance(VARIANCE="card") == pytest.approx(spread.sum() / 20)
    corrected = spread @ [1 - 20 / 320, 1 - 20 / 80] / 19
    assert overall_variance(FINITE_CORRECTION=True) == pytest.approx(corrected)


def test_a_bootstrap_is_repeated_by_its_reported_seed(assess, map_path):
    first = assess(build_stratified_rows(), MAP=map_path, BOOTSTRAP=200)["bootstrap"]
    again = assess(build_stratified_rows(), MAP=map_path, BOOTSTRAP=200, SEED=first["seed"])[
        "bootstrap"
    ]
    assert first == again


def test_duplicate_rows_count_once_and_conflicting_ones_are_refused(assess, fail, map_path):
    result = assess([*build_stratified_rows(), *build_stratified_rows()[:3]], MAP=map_path)
    assert result["samples"] == {"input": 43, "used": 40, "left_out": {"repeated": 3}}
    conflicting = [*build_stratified_rows(), build_stratified_rows()[0] | {"reference": 1}]
    assert fail(conflicting, MAP=map_path).code == "repeated_locations"


def test_observers_are_recognised_by_their_locations(assess, map_path):
    rows = [{**row, "who": who} for who in "ab" for row in build_stratified_rows()]
    result = assess(rows, MAP=map_path, GROUP_FIELD="who")
    assert result["samples"] == {"input": 80, "used": 40, "left_out": {"repeated": 40}}
    assert get_areas(result) == pytest.approx(AREAS)


def test_a_stored_design_needs_nothing_else(assess):
    assert get_areas(assess(add_stored_design(build_stratified_rows()))) == pytest.approx(AREAS)


def test_a_stored_design_weights_another_map(assess, tmp_path):
    other = write_raster(tmp_path / "other.tif", VALUES.T.copy())
    assert get_areas(
        assess(add_stored_design(build_stratified_rows()), MAP=other)
    ) == pytest.approx(AREAS)


def test_a_lost_stratum_shows(assess):
    result = assess(add_stored_design(build_stratified_rows()[:20]))
    assert list(result["weighted"]["unsampled"].values()) == [80]


def test_a_study_area_cuts_a_stored_design(assess, map_path):
    north = build_polygon_layer([("", format_cell_rectangle(0, 0, 20, 10))])
    rows = [
        row | {"reference": None} if row["at"][1] >= 10 else row for row in build_stratified_rows()
    ]
    expected = [160 * 0.8 + 40 * 0.4, 160 * 0.2 + 40 * 0.6]
    for with_map in ({}, {"MAP": map_path}):
        result = assess(add_stored_design(rows), STUDY_AREA=north, **with_map)
        assert get_areas(result) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("rows", "options", "expected"),
    [
        (build_stratified_rows(), {"REFERENCE_FIELD": "truth"}, "REFERENCE_FIELD"),
        (build_stratified_rows(), {"MAP": None}, "MAP"),
        ([{"at": (1, 1), "label": 1}], {}, "REFERENCE_FIELD"),
        ([{"at": (1, 1), "reference": "wood"}], {}, "REFERENCE_FIELD"),
        (add_stored_design(build_stratified_rows(), design="size"), {}, "selected_by_size"),
        (
            add_stored_design(build_stratified_rows()),
            {"DESIGN": "simple"},
            "stored_design_not_simple",
        ),
        (
            add_stored_design(build_stratified_rows())
            + add_stored_design(build_stratified_rows(), total_ha=9.0),
            {},
            "merged_samples",
        ),
        (
            [row | {"zone": 1 + (row["at"][1] < 10)} for row in build_stratified_rows()],
            {"STRATUM_FIELD": "zone"},
            "stratum_sizes_unknown",
        ),
    ],
)
def test_refusals_leave_no_output(fail, map_path, tmp_path, rows, options, expected):
    outputs = {"RESULTS": str(tmp_path / "results.json"), "REPORT": str(tmp_path / "report.html")}
    failure = fail(rows, **{"MAP": map_path, **options}, **outputs)
    assert expected in (failure.code, failure.parameter)
    assert not list(tmp_path.glob("re*"))


def test_points_that_miss_the_map_show_both_extents(run, map_path):
    samples = create_sample_layer(build_stratified_rows())
    samples.setCrs(QgsCoordinateReferenceSystem("EPSG:3857"))
    with pytest.raises(QgsProcessingException, match=r"EPSG:3857 and spans x .*EPSG:326.* spans x"):
        run("assess", SAMPLES=samples, MAP=map_path)


def write_table(path, rows):
    names = [name for name in rows[0] if name != "at"]
    lines = [names, *([row[name] for name in names] for row in rows)]
    path.write_text("\n".join(",".join(map(str, line)) for line in lines), encoding="utf-8")
    return str(path)


def test_a_drawn_table_is_not_reported_as_a_map_it_was_not_read_from(
    run, run_failing, map_path, tmp_path
):
    table = write_table(tmp_path / "drawn.csv", add_stored_design(build_stratified_rows()))
    assert get_areas(run_to_results(run, tmp_path, SAMPLES=table, MAP=map_path)) == pytest.approx(
        AREAS
    )
    other = write_raster(tmp_path / "other.tif", 3 - VALUES)
    assert run_failing("assess", SAMPLES=table, MAP=other).code == "field_of_unknown_map"


def test_a_field_is_weighted_only_by_the_map_that_it_follows(assess, fail, map_path):
    rows = [row | {"model": 1 + row["at"][1] % 2} for row in build_stratified_rows()]
    assert fail(rows, MAP=map_path, PREDICTED_FIELD="model").code == "field_differs_from_map"
    assert get_areas(assess(rows, STRATA=map_path, PREDICTED_FIELD="model")) == pytest.approx(AREAS)


@pytest.mark.parametrize(
    ("sizes", "total", "counts", "lost"),
    [
        ((321.0, 81.0), 401.0, {}, []),
        ((320.0, 80.0), 401.0, {}, []),
        ((320.123456, 80.1234564), 400.246913, {}, []),
        ((320.04, 80.04), 400.12, {}, [0.04]),
        ((320.0, 80.0), 401.0, {"stratum_n": 200, "total_n": 401}, [1]),
    ],
)
def test_rounded_sizes_are_neither_refused_nor_a_lost_stratum(assess, sizes, total, counts, lost):
    rows = add_stored_design(build_stratified_rows(), total_ha=total, **counts)
    result = assess([row | {"stratum_ha": sizes[row["stratum"] - 1]} for row in rows])
    assert list(result["weighted"]["unsampled"].values()) == pytest.approx(lost)
    assert sum(get_areas(result)) == pytest.approx(sum(sizes))


@pytest.mark.parametrize(
    ("field", "code"),
    [("stratum", "stored_stratum_missing"), ("stratum_ha", "stratum_sizes_unknown")],
)
def test_a_design_that_lost_a_field_is_not_replaced_by_another_maps(
    assess, fail, map_path, tmp_path, field, code
):
    rows = [row | {field: None} for row in add_stored_design(build_stratified_rows())]
    other = write_raster(tmp_path / "other.tif", VALUES.T.copy())
    assert fail(rows, MAP=other).code == code
    assert get_areas(assess(rows, MAP=other, STRATA=map_path)) == pytest.approx(AREAS)


def test_merging_rescues_an_unlabelled_stratum_with_no_map(assess):
    rows = add_stored_design(build_stratified_rows())
    rows[20:] = [row | {"reference": None} for row in rows[20:]]
    assert get_areas(assess(rows, RECODE_RULES=[2, 1, "map"])) == pytest.approx([360, 40])


def test_strata_that_are_not_quite_the_maps_classes(assess, fail, map_path):
    rows = [row | {"stratum": 1 + (row["at"][0] >= 16)} for row in build_stratified_rows()]
    rows[0]["stratum"] = 2
    assert (
        "strata_sized_by_map" in assess(rows, MAP=map_path, STRATUM_FIELD="stratum")["notice_keys"]
    )
    rows[1]["stratum"] = rows[2]["stratum"] = 2
    assert fail(rows, MAP=map_path, STRATUM_FIELD="stratum").code == "stratum_sizes_unknown"


def test_a_stratum_field_that_was_not_chosen_prevents_weighting(assess, map_path):
    rows = [
        row | {"stratum": "north" if row["at"][1] < 10 else "south"}
        for row in build_stratified_rows()
    ]
    result = assess(rows, MAP=map_path)
    assert result["weighted"] is None and "stratum_field_unused" in result["notice_keys"]


def test_a_table_of_sizes_with_a_study_area_needs_the_map_or_a_design(
    assess, fail, map_path, tmp_path
):
    sizes = write_table(tmp_path / "sizes.csv", [{"class": 1, "ha": 160}, {"class": 2, "ha": 40}])
    north = build_polygon_layer([("", format_cell_rectangle(0, 0, 20, 10))])
    options = {"SIZES": sizes, "STUDY_AREA": north}
    assert sum(
        get_areas(assess(build_stratified_rows(), MAP=map_path, **options))
    ) == pytest.approx(200)
    rows = [row | {"map_class": 1 + (row["at"][0] >= 16)} for row in build_stratified_rows()]
    assert fail(rows, **options).code == "sizes_not_cut"
    assert "sizes_not_cut" in assess(rows, DESIGN="stratified", **options)["notice_keys"]


def test_an_ignored_class_is_no_unsampled_stratum(assess, map_path):
    rows = [{"at": (row % 16, row), "reference": 1} for row in range(20)]
    result = assess(rows, MAP=map_path, STRATA=map_path, IGNORE="2")
    assert (result["weighted"]["unsampled"], get_areas(result)) == ({}, pytest.approx([320]))


def test_a_drawn_sample_labelled_in_one_corner_gives_no_areas(assess, map_path):
    rows = [{"at": (column, row), "reference": 1} for column in range(20) for row in range(20)]
    assert (
        "labelled_in_one_corner" not in assess(add_stored_design(rows), MAP=map_path)["notice_keys"]
    )
    rows = [row if row["at"][1] < 5 else row | {"reference": None} for row in rows]
    result = assess(add_stored_design(rows), MAP=map_path)
    assert result["weighted"] is None and "labelled_in_one_corner" in result["notice_keys"]


def test_a_map_given_by_its_path_has_the_names_of_its_saved_style(assess, map_path, tmp_path):
    layer = QgsRasterLayer(map_path)
    classes = [
        QgsPalettedRasterRenderer.Class(code, QColor("green"), name)
        for code, name in ((1, "Wood"), (2, "Crop"))
    ]
    layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), 1, classes))
    layer.saveNamedStyle(str(tmp_path / "map.qml"))
    rows = [
        row | {"reference": ["wood", "crop"][row["reference"] - 1]}
        for row in build_stratified_rows()
    ]
    assert get_areas(assess(rows, MAP=map_path)) == pytest.approx(AREAS)
