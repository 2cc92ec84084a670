"""`drawsample` on rasters."""

import numpy as np
import pytest
from drawing import DrawOutput, WarningFeedback, compute_min_distance, create_counts_table
from map_files import (
    NORTH,
    WEST,
    build_polygon_layer,
    format_cell_rectangle,
    open_class_map,
    record_reads,
    write_raster,
)
from osgeo import gdal
from qgis.core import QgsProcessingException, QgsProject, QgsVectorLayer
from scipy import ndimage

from thematic_accuracy.core.progress import NO_PROGRESS
from thematic_accuracy.processing_provider.sources.geometries import Points

STORED_FIELDS = [
    "sample_id",
    "stratum",
    "stratum_ha",
    "total_ha",
    "stratum_n",
    "total_n",
    "drawn_n",
    "curve_pos",
]


@pytest.fixture
def values():
    values = np.ones((60, 80), "u1")
    values[:, 50:] = 2
    values[10:20, 10:20] = 3
    values[55:, :10] = 255
    return values


@pytest.fixture
def path(tmp_path, values):
    return write_raster(tmp_path / "map.tif", values, nodata=255)


def test_a_stratified_sample_stores_its_design(run, path, values):
    sample = DrawOutput(run, MAP=path, TOTAL=300)
    assert list(sample.rows[0]) == [*STORED_FIELDS, "design", "seed", "map_class", "reference"]
    assert sample["sample_id"].tolist() == list(range(1, 301))
    assert sample.get_strata_column("placed") == {1: 153, 2: 97, 3: 50}
    assert (values[sample.cells] == sample["stratum"]).all()
    assert (sample["map_class"] == sample["stratum"]).all()
    assert (sample["stratum_ha"] == np.array([0, 2850, 1800, 100])[sample["stratum"]]).all()
    assert set(sample["total_ha"]) == {4750} and set(sample["design"]) == {"stratified"}
    assert set(sample["reference"]) == {None}
    assert set((sample.x - WEST) % 100) == set((NORTH - sample.y) % 100) == {50}
    assert len(set(zip(sample.x, sample.y))) == 300
    assert set(sample["stratum"][:30]) == {1, 2, 3}
    assert not sample.warnings


def test_drawn_n_counts_existing_and_new_points(run, path):
    first = DrawOutput(run, MAP=path, COUNTS=create_counts_table({1: 5, 2: 4, 3: 120}))
    assert set(zip(first["stratum"], first["drawn_n"])) == {(1, 5), (2, 4), (3, 100)}
    second = DrawOutput(run, MAP=path, SAMPLES=first.layer, COUNTS=create_counts_table({1: 3}))
    assert set(zip(second["stratum"], second["drawn_n"])) == {(1, 8), (2, 4), (3, 100)}


def test_a_chosen_seed_is_reported_and_repeats_the_draw(run, path):
    first = DrawOutput(run, MAP=path, TOTAL=50, SEED=None)
    second = DrawOutput(run, MAP=path, TOTAL=50, SEED=first.results["SEED_USED"])
    assert first.rows == second.rows and (first.x == second.x).all()
    assert set(first["seed"]) == {first.results["SEED_USED"]}
    assert (first.x != DrawOutput(run, MAP=path, TOTAL=50, SEED=None).x).any()


@pytest.mark.parametrize(
    "options",
    [{}, {"TARGET_CLASS": "2", "SPACING": 500}, {"SETBACK": 120}, {"DESIGN": "systematic"}],
)
@pytest.mark.parametrize("crs", ["EPSG:32633", "EPSG:4326"])
def test_the_sample_does_not_depend_on_tiling_type_or_threads(
    run, tmp_path, monkeypatch, options, crs
):
    values = np.random.default_rng(0).integers(1, 5, (140, 130)).repeat(9, 0).repeat(9, 1)
    grid = {"transform": (10, 0.001, 0, 60, 0, -0.001)} if crs == "EPSG:4326" else {}
    layouts = [
        ("u1", [], 1),
        ("i2", ["TILED=YES", "BLOCKXSIZE=48", "BLOCKYSIZE=80"], 5),
        ("f4", ["TILED=YES", "BLOCKXSIZE=1024", "BLOCKYSIZE=1024"], 2),
    ]
    samples = []
    for dtype, layout, threads in layouts:
        monkeypatch.setattr("os.cpu_count", lambda threads=threads: threads)
        path = write_raster(
            tmp_path / f"{dtype}.tif", values.astype(dtype), crs, options=layout, **grid
        )
        sample = DrawOutput(run, MAP=path, TOTAL=200, **options)
        samples.append(list(zip(sample.x, sample.y, sample["stratum"])))
    assert samples[0] == samples[1] == samples[2]


@pytest.mark.parametrize("nodata", [None, 0])
@pytest.mark.parametrize("crs", [(), ("EPSG:4326", (10, 0.01, 0, 60, 0, -0.01))])
def test_a_sparse_file_gives_the_sample_of_a_dense_one_from_few_reads(run, tmp_path, nodata, crs):
    values = np.zeros((4000, 4200), "u1")
    values[1500:1600, 2500:2600] = np.random.default_rng(1).integers(1, 3, (100, 100))
    dense, sparse = (
        write_raster(tmp_path / "a.tif", values, *crs, nodata=nodata),
        str(tmp_path / "b.tif"),
    )
    gdal.Translate(sparse, dense, creationOptions=["TILED=YES", "SPARSE_OK=YES"])
    expected = DrawOutput(run, MAP=dense, TOTAL=9, ALLOCATION="equal")
    with record_reads() as reads:
        sample = DrawOutput(run, MAP=sparse, TOTAL=9, ALLOCATION="equal")
    assert (sample.x == expected.x).all() and (sample.y == expected.y).all()
    assert sample["stratum_ha"] == pytest.approx(expected["stratum_ha"])
    assert sum(window.size for _, window in reads) < values.size / 4


def test_a_tiny_class_gets_its_exact_count(run, tmp_path):
    values = np.zeros((3000, 3400), "u1")
    values.flat[np.random.default_rng(0).choice(values.size, 100, replace=False)] = 7
    sample = DrawOutput(run, MAP=write_raster(tmp_path / "map.tif", values), TOTAL=200)
    assert sample.get_strata_column("placed") == {0: 150, 7: 50}
    assert (values[sample.cells] == sample["stratum"]).all()


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"TOTAL": 90, "ALLOCATION": "equal"}, [30, 30, 30]),
        ({"TOTAL": 95, "ALLOCATION": "proportional"}, [57, 36, 2]),
        ({"TOTAL": 103, "MINIMUM": 10}, [57, 36, 10]),
        ({"DENSITY": 2}, [57, 36, 2]),
    ],
)
def test_counts_from_an_allocation_or_a_density(run, path, options, expected):
    assert (
        list(DrawOutput(run, MAP=path, **options).get_strata_column("placed").values()) == expected
    )


def test_counts_beyond_the_cells_are_a_shortfall(run, path):
    sample = DrawOutput(run, MAP=path, COUNTS=create_counts_table({1: 5, "3.0": 120}))
    assert sample.get_strata_column("placed") == {1: 5, 2: 0, 3: 100}
    assert sample.get_strata_column("shortfall") == {1: 0, 2: 0, 3: 20}
    assert sample.results["SHORTFALL"] == 20
    assert sample.notices["shortfall"] == {"count": 20, "strata": "3: 100 / 120"}
    assert sample.notices["thin_allocation"] == {"strata": "2"}


def test_counts_from_a_spreadsheet_with_its_own_headings(run, path, tmp_path):
    table = tmp_path / "counts.csv"
    table.write_text("Klasse;Anzahl\n1;4\n2;5\n3;6\n")
    assert DrawOutput(run, MAP=path, COUNTS=str(table)).get_strata_column("placed") == {
        1: 4,
        2: 5,
        3: 6,
    }


def test_a_study_area_and_ignored_values_bound_the_population(run, path):
    area = build_polygon_layer([("a", format_cell_rectangle(5, 5, 50, 10))])
    sample = DrawOutput(run, MAP=path, STUDY_AREA=area, IGNORE="2", DESIGN="simple", TOTAL=450)
    assert set(zip(*sample.cells)) == {(row, col) for row in range(5, 15) for col in range(5, 50)}
    assert set(sample["stratum"]) == {"all"} and set(sample["total_ha"]) == {450}
    assert set(sample["map_class"]) == {1, 3}


@pytest.mark.parametrize("selection", ["balanced", "random"])
def test_spacing_holds_across_strata_and_from_existing_points(run, path, selection):
    options = {"MAP": path, "SPACING": 250, "SELECTION": selection}
    old = DrawOutput(run, TOTAL=6, DESIGN="simple", **options)
    new = DrawOutput(run, TOTAL=100, MINIMUM=4, EXISTING=old.layer, SEED=2, **options)
    assert len(new) == 100 and "existing_excluded" in new.notices
    assert compute_min_distance(np.append(old.x, new.x), np.append(old.y, new.y)) >= 250


def test_a_spacing_that_cannot_be_met_takes_the_whole_lattice(run, path, values):
    sample = DrawOutput(run, MAP=path, TOTAL=3000, SPACING=450)
    rows, columns = sample.cells
    nodes = values[rows[0] % 5 :: 5, columns[0] % 5 :: 5]
    assert len(set(rows % 5)) == len(set(columns % 5)) == 1
    assert sample.get_strata_column("placed") == {h: np.sum(nodes == h) for h in (1, 2, 3)}
    assert sum(sample.get_strata_column("shortfall").values()) == 3000 - len(sample)
    assert sample.get_strata_column("area_ha") == {1: 2850, 2: 1800, 3: 100}
    assert "shortfall" in sample.notices and "crowding" not in sample.rows[0]


def test_a_spacing_that_would_bias_a_stratum_is_refused(run, run_failing, path):
    failure = run_failing("drawsample", MAP=path, TOTAL=300, SPACING=1000, SEED=1)
    assert (failure.code, failure.parameter) == ("spacing_leaves_too_few", "SPACING")
    existing = DrawOutput(run, MAP=path, TOTAL=100, DESIGN="simple").layer
    for design in ("stratified", "systematic"):
        options = {"TOTAL": 150, "SPACING": 250, "EXISTING": existing, "DESIGN": design, "SEED": 1}
        assert run_failing("drawsample", MAP=path, **options).code == "spacing_rejects_too_many"


def test_a_spaced_top_up_is_selected_from_the_lattice_of_the_pilot(run, path):
    pilot = DrawOutput(run, MAP=path, TOTAL=200, MINIMUM=4, SPACING=300)
    both = DrawOutput(run, MAP=path, TOTAL=100, SPACING=300, SAMPLES=pilot.layer, SEED=5)
    assert len(both) == 300 and compute_min_distance(both.x, both.y) == 300
    assert [len(set(indices % 3)) for indices in both.cells] == [1, 1]


def test_a_top_up_keeps_the_curve_positions_of_the_pilot(run, path):
    pilot = DrawOutput(run, MAP=path, TOTAL=60, MINIMUM=4)
    both = DrawOutput(run, MAP=path, TOTAL=30, SAMPLES=pilot.layer)
    assert both["curve_pos"][:60].tolist() == pilot["curve_pos"].tolist()
    assert None not in both["curve_pos"][both["stratum"] == 1]


def test_spacing_is_in_metres_on_a_map_in_degrees(run, tmp_path):
    transform = (10, 0.001, 0, 60.05, 0, -0.001)
    path = write_raster(tmp_path / "map.tif", np.ones((100, 100), "u1"), "EPSG:4326", transform)
    sample = DrawOutput(run, MAP=path, TOTAL=500, SPACING=400)
    distance = compute_min_distance(sample.x * 55_800, sample.y * 111_412)
    assert distance == pytest.approx(4 * 111.412, abs=1)  # 400 m in whole cells


@pytest.mark.parametrize("metres", [40, 100, 150, 260, 430])
def test_a_setback_keeps_cells_whose_centres_are_far_from_other_classes(run, tmp_path, metres):
    values = np.random.default_rng(1).integers(0, 3, (5, 40)).repeat(14, 0).repeat(14, 1)
    gaps = np.maximum(np.abs(np.arange(-6, 7)) - 0.5, 0) * 100
    neighbourhood = np.hypot(gaps, gaps[:, None]) < metres
    interiors = sum(code * ndimage.binary_erosion(values == code, neighbourhood) for code in (1, 2))
    path = write_raster(tmp_path / "map.tif", values.astype("u1"), nodata=0)
    sample = DrawOutput(run, MAP=path, TOTAL=400, SETBACK=metres)
    assert sample.get_strata_column("area_ha") == {
        1: np.sum(interiors == 1),
        2: np.sum(interiors == 2),
    }
    assert (interiors[sample.cells] == sample["stratum"]).all()
    assert sample.rows[0].get("setback_ha", 0) == np.sum(values > 0) - np.sum(interiors > 0)


def test_regions_split_each_class(run, path):
    regions = build_polygon_layer(
        [
            ("north", format_cell_rectangle(0, 0, 80, 40)),
            ("south", format_cell_rectangle(0, 30, 60, 20)),
        ]
    )
    sample = DrawOutput(run, MAP=path, TOTAL=200, REGIONS=regions, REGION_FIELD="cover")
    assert sample.get_strata_column("area_ha") == {
        "1 (north)": 1400,
        "1 (south)": 1000,
        "2 (north)": 1100,
        "2 (south)": 200,
        "3 (north)": 100,
    }
    rows, columns = sample.cells
    is_south = (rows >= 30) & (columns < 60)
    assert (np.char.endswith(sample["stratum"], "(south)") == is_south).all()


def test_a_systematic_sample_is_a_grid(run, path):
    sample = DrawOutput(run, MAP=path, DESIGN="systematic", SPACING=500)
    assert set(np.diff(np.unique(sample.x))) == set(np.diff(np.unique(sample.y))) == {500}
    assert len(sample) == 4750 / 25 and sample.results["SHORTFALL"] == 0
    unaligned = DrawOutput(run, MAP=path, DESIGN="systematic", TOTAL=190, UNALIGNED=True)
    rows, columns = unaligned.cells
    assert len(np.unique(columns)) > 40 and len(set(zip(rows // 5, columns // 5))) == len(rows)


def test_a_spacing_widens_a_grid_to_whole_cells_and_never_thins_it(run, path):
    sample = DrawOutput(run, MAP=path, DESIGN="systematic", TOTAL=1000, SPACING=450)
    assert len(sample) == 190 and compute_min_distance(sample.x, sample.y) == 500
    assert sample.results["SHORTFALL"] == 810


@pytest.mark.parametrize("output", ["memory:", "new.gpkg", "shared.gpkg", "other.gpkg", "new.shp"])
def test_the_reference_field_has_a_drop_down(run, tmp_path, output):
    import processing

    def set_class_names(dataset):
        dataset.GetRasterBand(1).SetCategoryNames(["", "Forest", "Water"])

    path = write_raster(
        tmp_path / "named.tif", np.array([[1, 1, 2, 2]], "u1"), edit=set_class_names
    )
    target = output if output == "memory:" else str(tmp_path / output)
    if output == "shared.gpkg":
        run("drawsample", MAP=path, TOTAL=4, OUTPUT=target)
        target = f"ogr:dbname='{target}' table=\"second\" (geom)"
    if output == "other.gpkg":
        run("classareas", MAP=path, OUTPUT=target)
    options = {"MAP": path, "TOTAL": 4, "OUTPUT": target}
    if output.endswith(".gpkg"):
        layer = QgsVectorLayer(run("drawsample", **options)["OUTPUT"])
    else:
        processing.runAndLoadResults("thematicaccuracy:drawsample", options)
        (layer,) = QgsProject.instance().mapLayers().values()
    widget = layer.editorWidgetSetup(layer.fields().indexOf("reference"))
    QgsProject.instance().clear()
    choices = {name: str(code) for entry in widget.config()["map"] for name, code in entry.items()}
    assert widget.type() == "ValueMap" and choices == {"Forest": "1", "Water": "2"}


def test_a_rotated_grid_gives_its_own_cell_centres(run, tmp_path, values):
    path = write_raster(tmp_path / "map.tif", values, transform=(WEST, 80, 60, NORTH, 60, -80))
    sample = DrawOutput(run, MAP=path, TOTAL=200)
    east, north = sample.x - WEST, sample.y - NORTH
    columns, rows = (0.8 * east + 0.6 * north) / 100, (0.6 * east - 0.8 * north) / 100
    assert np.allclose([columns % 1, rows % 1], 0.5)
    assert (values[rows.astype(int), columns.astype(int)] == sample["stratum"]).all()


@pytest.mark.parametrize(
    ("options", "code", "parameter"),
    [
        ({}, "sample_size_required", "TOTAL"),
        ({"TOTAL": 10, "DENSITY": 1}, "exclusive_arguments", "DENSITY"),
        ({"TOTAL": 5000}, "total_too_large", "TOTAL"),
        ({"TOTAL": 3}, "total_too_small", "TOTAL"),
        ({"DENSITY": 1e9}, "sample_size_out_of_range", "DENSITY"),
        ({"COUNTS": {9: 5}}, "unknown_strata", "COUNTS"),
        ({"COUNTS": {1: 2.5}}, "invalid_count", "COUNTS"),
        ({"COUNTS": {1: -2}}, "invalid_count", "COUNTS"),
        ({"COUNTS": [(1, 2), (1, 3)]}, "repeated_keys", "COUNTS"),
        ({"COUNTS": {"1 (probability 2: 0-5)": 4}}, "probability_raster_required", "PROBABILITY"),
        ({"TOTAL": 99, "SETBACK": 5000}, "setback_leaves_nothing", "SETBACK"),
        ({"TOTAL": 99, "SETBACK": 50_000}, "setback_too_large", "SETBACK"),
        ({"TOTAL": 99, "IGNORE": "1,2,3"}, "all_classes_ignored", "IGNORE"),
        ({"TOTAL": 99, "TARGET_CLASS": "9"}, "unknown_class", "TARGET_CLASS"),
        ({"TOTAL": 99, "TARGET_CLASS": "3", "SETBACK": 100}, "exclusive_arguments", "SETBACK"),
        (
            {"TOTAL": 9, "TARGET_CLASS": "3", "DESIGN": "simple"},
            "stratified_design_required",
            "DESIGN",
        ),
        ({"TOTAL": 99, "PER_FEATURE": True}, "raster_has_no_features", "PER_FEATURE"),
        ({"COUNT_FIELD": "n"}, "raster_has_no_features", "COUNT_FIELD"),
        ({"TOTAL": 99, "MAP": None}, "frame_required", "MAP"),
    ],
)
def test_errors_leave_no_file(run_failing, path, tmp_path, options, code, parameter):
    if "COUNTS" in options:
        options = {"COUNTS": create_counts_table(options["COUNTS"])}
    output = tmp_path / "out.gpkg"
    failure = run_failing("drawsample", **{"MAP": path, "OUTPUT": str(output), **options})
    assert (failure.code, failure.parameter) == (code, parameter)
    assert not output.exists()


def test_metres_need_a_crs_and_classes_need_a_class_map(run_failing, tmp_path, values):
    options = {"TOTAL": 99, "OUTPUT": "memory:"}
    path = write_raster(tmp_path / "a.tif", values, crs=None)
    assert run_failing("drawsample", MAP=path, SPACING=5, **options).code == "crs_required"
    path = write_raster(tmp_path / "b.tif", np.random.default_rng(0).random((300, 300)))
    assert run_failing("drawsample", MAP=path, **options).code == "continuous_raster"


@pytest.mark.parametrize("per_cent", [1, 60])
def test_cancelling_leaves_no_file(run, tmp_path, per_cent):
    path = write_raster(tmp_path / "map.tif", np.ones((3000, 600), "u1"))
    log = WarningFeedback()
    log.progressChanged.connect(lambda done: done >= per_cent and log.cancel())
    with pytest.raises(QgsProcessingException):
        run("drawsample", log, MAP=path, TOTAL=500, OUTPUT=str(tmp_path / "out.gpkg"))
    assert log.property("error_code") == "cancelled"
    assert not list(tmp_path.glob("*.gpkg"))


@pytest.mark.parametrize(
    ("name", "field"),
    [
        ("congo_geographic_map/aa_test_congo.tif", None),
        ("tinigua_forest_change/change_2019_2020.tif", None),
        ("zamora_polygon_map/lulc_2016.shp", "CLASS_NAME"),
    ],
)
def test_real_maps_give_the_strata_that_they_are_measured_to_have(run, real_data, name, field):
    options = {"MAP": str(real_data / name), "MAP_FIELD": field}
    sample = DrawOutput(run, TOTAL=600, **options)
    layer = options["MAP"] if field is None else QgsVectorLayer(options["MAP"])
    class_map = open_class_map(layer, field)
    areas = class_map.measure_class_areas(NO_PROGRESS)
    assert sample.get_strata_column("area_ha") == pytest.approx(
        dict(zip(areas.classes, areas.sizes))
    )
    lookup = class_map.read_classes(Points(sample.x, sample.y, class_map.crs), NO_PROGRESS)
    assert len(sample) == 600 and lookup.labels.tolist() == sample["stratum"].tolist()
