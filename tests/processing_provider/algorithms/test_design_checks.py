"""Samples of the example map whose design is lost, changed or never existed.

Expected areas are counted from the example's arrays, or estimated here from the strata.
"""

import numpy as np
import pytest
from assessing import create_sample_layer, run_to_results
from drawing import DrawOutput, capture_notices
from map_files import build_polygon_layer, format_cell_rectangle, write_raster
from osgeo import gdal, ogr
from qgis.core import QgsProcessingFeatureSourceDefinition, QgsProject
from report_reader import ParsedReport
from scipy import ndimage

from thematic_accuracy.core.selection.example import generate_example

EXAMPLE = generate_example()
MAP_A, MAP_B, TRUTH = EXAMPLE.map_a, EXAMPLE.map_b, EXAMPLE.truth  # here a cell is a hectare
HEIGHT, WIDTH = TRUTH.shape
WEST_WIDTH = 224
DESIGN_FIELDS = ("stratum", "stratum_ha", "total_ha", "stratum_n", "total_n", "drawn_n", "design")


@pytest.fixture(scope="module")
def maps(qgis_app, tmp_path_factory):
    directory = tmp_path_factory.mktemp("maps")
    arrays = {"a": MAP_A, "b": MAP_B, "west": MAP_A[:, :WEST_WIDTH].copy()}
    arrays["scores"] = EXAMPLE.suitability.astype(np.float32)
    return {name: write_raster(directory / f"{name}.tif", array) for name, array in arrays.items()}


@pytest.fixture
def draw(run, maps):
    def draw_labelled_rows(**parameters):
        sample = DrawOutput(run, **{"MAP": maps["a"], "TOTAL": 900, **parameters})
        return [
            {**row, "at": (int(x), int(y)), "reference": int(TRUTH[y, x])}
            for row, y, x in zip(sample.rows, *sample.cells)
        ]

    return draw_labelled_rows


@pytest.fixture
def assess(run, maps, tmp_path):
    def assess_rows(rows, algorithm="assess", **parameters):
        layer = create_sample_layer(rows) if isinstance(rows, list) else rows
        defaults = {} if "MAPS" in parameters else {"MAP": maps["a"]}
        return run_to_results(run, tmp_path, algorithm, SAMPLES=layer, **{**defaults, **parameters})

    return assess_rows


@pytest.fixture
def fail(run_failing, maps):
    return lambda rows, **more: run_failing(
        "assess", SAMPLES=create_sample_layer(rows), **{"MAP": maps["a"], **more}
    )


def remove_fields(rows, *fields):
    return [{name: value for name, value in row.items() if name not in fields} for row in rows]


def select_west(rows):
    return [row for row in rows if row["at"][0] < WEST_WIDTH]


def draw_cells(mask, count, seed=1):
    indices = np.random.default_rng(seed).choice(np.flatnonzero(mask), count, replace=False)
    return [
        {"at": (int(x), int(y)), "reference": int(TRUTH[y, x])}
        for y, x in zip(*np.unravel_index(indices, mask.shape))
    ]


def assert_covers_truth(result, truth):
    area = result["weighted"]["area"]
    assert sum(area["estimate"]) == pytest.approx(truth.size)
    for label, (lower, upper) in zip(result["classes"], area["ci"]):
        margin = (upper - lower) / 4  # six intervals must all hold
        assert lower - margin <= (truth == label).sum() <= upper + margin


@pytest.mark.parametrize("options", [{}, {"DESIGN": "simple"}, {"TARGET_CLASS": "6"}])
@pytest.mark.parametrize("clipping", ["map", "study area", "study area, all rows"])
def test_a_district_has_its_own_area(assess, draw, maps, options, clipping):
    rows = draw(**options)
    west = {
        "STUDY_AREA": build_polygon_layer([("", format_cell_rectangle(0, 0, WEST_WIDTH, HEIGHT))])
    }
    parameters = {"MAP": maps["west"]} if clipping == "map" else west
    result = assess(rows if "all" in clipping else select_west(rows), **parameters)
    assert_covers_truth(result, TRUTH[:, :WEST_WIDTH])
    assert "missing_rows" not in result["notice_keys"]


def test_compared_maps_of_a_district_have_its_area(assess, draw, maps):
    result = assess(select_west(draw()), "comparemaps", MAPS=[maps["west"], maps["b"]])
    for one in result["maps"]:
        assert_covers_truth(one, TRUTH[:, :WEST_WIDTH])


def test_a_clipped_sample_with_no_drawn_counts(assess, fail, draw, maps):
    rows = remove_fields(select_west(draw()), "drawn_n")
    assert_covers_truth(assess(rows, MAP=maps["west"]), TRUTH[:, :WEST_WIDTH])
    rows = remove_fields(select_west(draw(TARGET_CLASS="6")), "drawn_n")
    failure = fail(rows, MAP=maps["west"])
    assert failure.code == "area_mismatch"
    assert f"{TRUTH.size:,}" in failure.message and f"{WEST_WIDTH * HEIGHT:,}" in failure.message


def test_a_clipped_sample_is_not_extrapolated_to_the_whole_map(assess, fail, draw):
    rows = select_west(draw())
    assert fail(rows).code == fail(rows, MAP=None).code == "missing_rows"
    assert assess(remove_fields(rows, "drawn_n"))["weighted"] is None


def test_a_target_class_sample_keeps_its_design_or_gives_no_areas(assess, draw, maps):
    rows = draw(TARGET_CLASS="6")
    expected = assess(rows)
    assert_covers_truth(expected, TRUTH)
    for prefix in ("pl_", "Sample_"):
        prefixed = [
            {name if name in ("at", "reference") else prefix + name: row[name] for name in row}
            for row in rows
        ]
        assert assess(prefixed)["weighted"] == expected["weighted"]
    with_strata = assess(rows, STRATA=maps["a"])
    assert with_strata["weighted"] == expected["weighted"]
    assert "strata_not_used" in with_strata["notice_keys"]
    for parameters in ({}, {"STRATA": maps["a"]}):
        result = assess(remove_fields(rows, *DESIGN_FIELDS), **parameters)
        assert result["weighted"] is None and "unequal_probabilities" in result["notice_keys"]


def test_a_declared_design_is_obeyed_with_the_failed_check_first(assess, draw):
    result = assess(remove_fields(draw(TARGET_CLASS="6"), *DESIGN_FIELDS), DESIGN="stratified")
    assert result["weighted"] is not None
    assert result["notice_keys"][0] == "design_check_failed"


def test_a_sample_stratified_by_another_map_gives_no_areas(assess, draw, maps):
    rows = remove_fields(draw(), *DESIGN_FIELDS)
    assert_covers_truth(assess(rows), TRUTH)
    result = assess(rows, MAP=maps["b"])
    assert result["weighted"] is None and "stratified_by_other_map" in result["notice_keys"]
    assert_covers_truth(assess(rows, MAP=maps["b"], STRATA=maps["a"]), TRUTH)


@pytest.mark.parametrize("part", ["west", "interior"])
def test_a_sample_of_part_of_the_map_gives_no_areas(assess, part):
    mask = np.indices(TRUTH.shape)[1] < 0.6 * WIDTH
    if part == "interior":
        windows = np.lib.stride_tricks.sliding_window_view(np.pad(MAP_A, 1, "edge"), (3, 3))
        mask = windows.min(axis=(2, 3)) == windows.max(axis=(2, 3))
    result = assess(draw_cells(mask, 500))
    assert result["weighted"] is None
    assert result["notice_keys"][0] in ("samples_in_one_corner", "unequal_probabilities")
    assert "STUDY_AREA" in result["notices"][0] or "STRATUM_FIELD" in result["notices"][0]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("options", [{"TARGET_CLASS": "6"}, {"SUBSTRATA": "edges"}])
def test_a_sample_whose_substrata_are_lost_gives_no_areas(assess, draw, options, seed):
    result = assess(remove_fields(draw(SEED=seed + 1, **options), *DESIGN_FIELDS))
    assert result["weighted"] is None and "unequal_probabilities" in result["notice_keys"]


def test_a_polygon_map_weights_cell_centres_but_not_points_in_interiors(assess, maps, tmp_path):
    path = str(tmp_path / "polygons.gpkg")
    with (
        gdal.Open(maps["west"]) as raster,
        ogr.GetDriverByName("GPKG").CreateDataSource(path) as file,
    ):
        layer = file.CreateLayer("map", raster.GetSpatialRef(), ogr.wkbPolygon)
        layer.CreateField(ogr.FieldDefn("class", ogr.OFTInteger))
        file.StartTransaction()
        gdal.Polygonize(raster.GetRasterBand(1), None, layer, 0)
        file.CommitTransaction()
    is_west = np.indices(TRUTH.shape)[1] < WEST_WIDTH
    result = assess(draw_cells(is_west, 3000), MAP=path, MAP_FIELD="class")
    assert_covers_truth(result, TRUTH[:, :WEST_WIDTH])
    is_interior = ndimage.minimum_filter(MAP_A, 5) == ndimage.maximum_filter(MAP_A, 5)
    result = assess(draw_cells(is_west & is_interior, 100), MAP=path, MAP_FIELD="class")
    assert result["weighted"] is None and "unequal_probabilities" in result["notice_keys"]


@pytest.mark.parametrize("removed", [(), ("drawn_n",), ("sample_id",)])
def test_merged_samples_of_two_tiles_are_refused(fail, draw, removed):
    rows = []
    for left in (0, WIDTH // 2):
        tile = build_polygon_layer([("", format_cell_rectangle(left, 0, WIDTH // 2, HEIGHT))])
        rows += [row | {"tile": left} for row in draw(STUDY_AREA=tile, DESIGN="simple", TOTAL=200)]
    rows = remove_fields(rows, *removed)
    assert fail(rows).code in ("repeated_ids", "merged_samples")
    assert fail(rows, GROUP_FIELD="tile").code == "merged_samples"


@pytest.mark.parametrize("removed", [(), ("drawn_n",)])
@pytest.mark.parametrize(
    "is_retained",
    [lambda row: row["reference"] != 6, lambda row: row["reference"] == row["map_class"]],
)
def test_rows_deleted_by_their_label_are_noticed(assess, fail, draw, is_retained, removed):
    rows = remove_fields(filter(is_retained, draw()), *removed)
    failure = fail(rows)
    assert failure.code == "missing_rows" and f"{len(rows):,}" in failure.message
    assert "missing_rows" in assess(rows, DESIGN="stratified")["notice_keys"]


def test_labelling_may_stop_early_and_a_few_rows_may_be_lost(assess, draw):
    rows = draw()
    for part in (rows[:400], rows[300:600]):
        assert "missing_rows" not in assess(part)["notice_keys"]
    result = assess(rows[:10] + rows[12:])
    assert_covers_truth(result, TRUTH)
    assert "missing_rows" in result["notice_keys"]


def test_a_filter_on_the_label_is_refused_and_another_is_accounted_for(assess, run_failing, draw):
    layer = create_sample_layer(draw())
    layer.setSubsetString('"reference" = "map_class"')
    assert run_failing("assess", SAMPLES=layer).code == "filtered_by_label"
    layer.setSubsetString("")
    QgsProject.instance().addMapLayer(layer)
    try:
        layer.selectByExpression("sample_id <= 500")
        selection = QgsProcessingFeatureSourceDefinition(layer.id(), selectedFeaturesOnly=True)
        rows = assess(selection)["samples"]
    finally:
        QgsProject.instance().removeMapLayer(layer.id())
    assert rows == {"input": 900, "used": 500, "left_out": {"not_selected": 400}}


@pytest.mark.parametrize("removed", [(), (*DESIGN_FIELDS, "sample_id")])
def test_years_that_each_sample_the_whole_map_need_the_mode(assess, fail, draw, removed):
    rows = [row | {"year": year} for year in (2020, 2021) for row in draw(SEED=year, TOTAL=400)]
    rows = remove_fields(rows, *removed)
    assert fail(rows, GROUP_FIELD="year").parameter == "GROUP_MODE"
    for year in assess(rows, GROUP_FIELD="year", GROUP_MODE="separate")["groups"].values():
        assert_covers_truth(year, TRUTH)


def test_one_drawn_sample_split_between_years_needs_the_mode(fail, draw):
    rows = [row | {"year": 2020 + row["sample_id"] % 2} for row in draw()]
    assert fail(rows, GROUP_FIELD="year").code == "ambiguous_groups"


def test_clipped_plots_have_the_area_of_their_district(assess, draw, maps):
    rows = select_west(draw(TARGET_CLASS="6")) * 2
    result = assess(rows, MAP=maps["west"], PLOT_FIELD="sample_id", GROUP_FIELD="design")
    for analysis in (result, *result["groups"].values()):
        assert_covers_truth(analysis, TRUTH[:, :WEST_WIDTH])


def test_a_table_of_the_stored_strata_adds_no_classes(assess, draw, tmp_path):
    rows, path = draw(TARGET_CLASS="6"), tmp_path / "sizes.csv"
    sizes = {row["stratum"]: row["stratum_ha"] for row in rows}
    path.write_text("stratum,area_ha\n" + "".join(f"{key},{v}\n" for key, v in sizes.items()))
    assert assess(rows, MAP=None, SIZES=str(path))["classes"] == [1, 2, 3, 4, 5, 6]


def test_regions_whose_ids_restart_are_domains(assess):
    rows = draw_cells(np.ones(TRUTH.shape, bool), 600)
    regions = {"west": select_west(rows), "east": [r for r in rows if r["at"][0] >= WEST_WIDTH]}
    rows = [
        row | {"region": name, "id": number}
        for name, members in regions.items()
        for number, row in enumerate(members)
    ]
    result = assess(rows, GROUP_FIELD="region")
    assert (result["group_mode"], result["samples"]["used"]) == ("domains", 600)


def test_a_setback_is_in_the_headline(assess, draw, tmp_path):
    rows = draw(SETBACK=200, TOTAL=400)
    result = assess(rows)
    covered_share = rows[0]["total_ha"] / TRUTH.size
    assert result["design"]["covered_share"] == pytest.approx(covered_share)
    assert result["weighted"]["unsampled"] == pytest.approx({"setback": rows[0]["setback_ha"]})
    assert (
        f"The estimates cover {covered_share:.2%}"
        in ParsedReport((tmp_path / "report.html").read_text("utf-8")).text
    )


def test_a_target_class_table_is_assessed_with_its_own_map_only(
    assess, run_failing, draw, maps, tmp_path
):
    rows, path = draw(TARGET_CLASS="6"), tmp_path / "sample.csv"
    names = [name for name in rows[0] if name != "at"]
    lines = [names, *([row[name] for name in names] for row in rows)]
    path.write_text("\n".join(",".join(map(str, line)) for line in lines), encoding="utf-8")
    assert assess(str(path))["weighted"]["area"] == assess(rows)["weighted"]["area"]
    assert run_failing("assess", SAMPLES=str(path), MAP=maps["b"]).code == "field_of_unknown_map"


@pytest.mark.parametrize(
    ("factor", "code"), [(3, "sizes_total_mismatch"), (1, "sizes_class_mismatch")]
)
def test_a_table_of_sizes_must_agree_with_the_map(fail, draw, tmp_path, factor, code):
    sizes = np.roll(np.bincount(MAP_A.ravel())[1:], factor == 1) * factor
    path = tmp_path / "sizes.csv"
    path.write_text("class,area_ha\n" + "".join(f"{n},{v}\n" for n, v in enumerate(sizes, 1)))
    assert fail(remove_fields(draw(), *DESIGN_FIELDS), SIZES=str(path)).code == code


def test_the_points_of_a_drawn_plot_are_one_unit(assess, fail, draw):
    plots = [row for row in draw(TOTAL=300, SELECTION="random") if row["at"][0] < WIDTH - 2]
    rows = [
        plot | {"at": (x, plot["at"][1]), "reference": int(TRUTH[plot["at"][1], x])}
        for plot in plots
        for x in range(plot["at"][0], plot["at"][0] + 3)
    ]
    assert fail(rows).parameter == "PLOT_FIELD"
    area = assess(rows, PLOT_FIELD="sample_id")["weighted"]["area"]
    is_forest = np.reshape([row["reference"] == 1 for row in rows], (-1, 3)).mean(axis=1)
    strata = np.array([plot["map_class"] for plot in plots])
    parts = [((code == MAP_A).sum(), is_forest[strata == code]) for code in range(1, 7)]
    assert area["estimate"][0] == pytest.approx(sum(size * y.mean() for size, y in parts))
    variance = sum(size**2 * y.var(ddof=1) / len(y) for size, y in parts)
    assert area["se"][0] == pytest.approx(np.sqrt(variance))


def test_plots_give_compared_maps_the_variance_of_their_means(assess, draw, maps):
    rows = draw(TOTAL=300)
    single, tripled = (
        assess(one, "comparemaps", MAPS=[maps["a"], maps["b"]], PLOT_FIELD="sample_id")["pairs"][0]
        for one in (rows, rows * 3)
    )
    assert tripled["weighted"]["se"] == pytest.approx(single["weighted"]["se"])
    assert tripled["p_exact"] is None


def test_presence_records_give_no_area(assess, maps):
    is_present = EXAMPLE.suitability > 0.6
    cases = [row | {"reference": 1} for row in draw_cells(is_present, 200)]
    controls = [row | {"reference": 0} for row in draw_cells(~is_present, 200)]
    result = assess(cases + controls, "assesspresence", MAP=maps["scores"])
    assert result["weighted"] is None and "design_not_declared" in result["notice_keys"]
    result = assess(cases, "assesspresence", MAP=maps["scores"], THRESHOLD=0.7)
    expected = np.mean([EXAMPLE.suitability[row["at"][::-1]] >= 0.7 for row in cases])
    assert result["weighted"] is None
    assert result["presence"]["sensitivity"]["estimate"] == pytest.approx(expected)


def test_a_drawn_presence_sample_gives_an_area(assess, draw, maps):
    rows = [row | {"reference": int(row["reference"] == 1)} for row in draw()]
    result = assess(rows, "assesspresence", MAP=maps["scores"], THRESHOLD=0.5)
    lower, upper = result["weighted"]["area"]["ci"][1]
    assert lower < (TRUTH == 1).sum() < upper


def build_west_area():
    return build_polygon_layer([("", format_cell_rectangle(0, 0, WEST_WIDTH, HEIGHT))])


@pytest.mark.parametrize("options", [{}, {"TARGET_CLASS": "6"}])
def test_renumbered_rows_of_one_district_are_not_weighted(assess, draw, options):
    rows = [{**row, "sample_id": i} for i, row in enumerate(select_west(draw(**options)), 1)]
    assert assess(rows)["weighted"] is None


@pytest.mark.parametrize("options", [{}, {"DESIGN": "simple"}, {"TARGET_CLASS": "6"}])
def test_the_first_rows_of_a_sample_are_weighted(assess, draw, options):
    assert_covers_truth(assess([row for row in draw(**options) if row["sample_id"] <= 500]), TRUTH)


def test_a_separate_group_in_one_district_is_not_weighted(assess, draw):
    rows = [{**row, "team": "west" if row["at"][0] < WEST_WIDTH else "east"} for row in draw()]
    result = assess(rows, GROUP_FIELD="team", GROUP_MODE="separate")
    assert_covers_truth(result, TRUTH)
    assert [group["weighted"] for group in result["groups"].values()] == [None, None]


def test_separate_groups_do_not_hide_deleted_errors(fail, draw):
    rows = [
        {**row, "team": "ab"[row["sample_id"] % 2]}
        for row in draw()
        if row["reference"] == row["map_class"]
    ]
    assert fail(rows, GROUP_FIELD="team", GROUP_MODE="separate").code == "missing_rows"


def test_samples_from_lines_with_no_sizes_are_not_weighted(assess):
    rows = [{**row, "design": "lines"} for row in draw_cells(np.ones(TRUTH.shape, bool), 200)]
    result = assess(rows)
    assert result["weighted"] is None and "frame_is_not_map" in result["notice_keys"]


def test_the_outlook_starts_from_the_reported_intervals(assess, draw):
    result = assess(draw(SELECTION="balanced"))
    margins = np.multiply(result["outlook"]["margin_now"], result["outlook"]["hectares"])
    assert margins == pytest.approx(np.ptp(result["weighted"]["area"]["ci"], axis=1) / 2)


def test_an_ignored_class_that_was_never_sampled_stays_a_reference_class(assess, draw):
    result = assess(draw(IGNORE="2"), IGNORE="2")
    assert 2 in result["classes"] and not result["samples"]["left_out"]


def test_an_ignored_map_class_stays_a_reference_class(assess, draw):
    rows = draw()
    result = assess(rows, IGNORE="2")
    expected = np.zeros(TRUTH.max() + 1)
    for stratum in {row["stratum"] for row in rows} - {2}:
        labels = [row["reference"] for row in rows if row["stratum"] == stratum]
        expected += (
            (stratum == MAP_A).sum() * np.bincount(labels, None, len(expected)) / len(labels)
        )
    assert expected[2] > 0 and "ignored_class_kept" in result["notice_keys"]
    assert result["weighted"]["area"]["estimate"] == pytest.approx(expected[result["classes"]])
    assert list(result["samples"]["left_out"]) == ["map_class_ignored"]


def test_an_ignored_map_class_that_the_reference_drops_too_has_a_notice(assess, draw):
    result = assess(draw(), IGNORE="2", RECODE_RULES=["2", "", "reference"])
    assert "real_class_ignored" in result["notice_keys"] and 2 not in result["classes"]


def test_a_lost_stratum_in_a_study_area_has_a_notice(assess, draw):
    rows = draw(TARGET_CLASS="6")
    smallest = min(rows, key=lambda row: row["stratum_ha"])["stratum"]
    rows = [row for row in rows if row["stratum"] != smallest]
    result = assess(rows, STUDY_AREA=build_west_area(), DESIGN="stratified")
    assert "strata_outside" in result["notice_keys"]


def test_disputes_that_are_not_adjudicated_have_a_notice(assess, draw):
    rows = [{**row, "disputed": int(row["sample_id"] <= 7), "adjud_by": ""} for row in draw()]
    assert "disputes_open" not in assess(rows)["notice_keys"]
    with capture_notices() as notices:
        assess([{**row, "reference": None} if row["disputed"] else row for row in rows])
    assert notices["disputes_open"]["count"] == 7
