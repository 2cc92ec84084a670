"""Runs after a pool thread has expired, driven by test_crs_desktop.py.

QGIS caches CRSs for the whole process, so each check uses CRSs that no other has created.
"""

import numpy as np
from in_desktop import process_events, wait_until
from map_files import format_rectangle, write_raster
from osgeo import ogr, osr
from qgis.core import (
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QThreadPool

from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.processing_provider.sources.crs import get_layer_crs

THREAD_EXIT_MILLISECONDS = 500  # a thread frees its PROJ context after it reports its end
CUSTOM_CRS = "+proj=aea +lat_1=41 +lat_2=48 +lat_0=45 +lon_0=14.5 +datum=WGS84 +units=m"


def run_task(algorithm, before_expiry=lambda: None, **parameters):
    """Run `algorithm` on a pool thread, let that thread expire, and return its OUTPUT layer."""
    pools = QThreadPool.globalInstance(), QgsApplication.taskManager().threadPool()
    if isinstance(algorithm, str):
        algorithm = QgsApplication.processingRegistry().createAlgorithmById(algorithm)
    context, feedback, outcomes = QgsProcessingContext(), QgsProcessingFeedback(), []
    context.setProject(QgsProject.instance())
    task = QgsProcessingAlgRunnerTask(algorithm, parameters, context, feedback)
    task.executed.connect(lambda *outcome: outcomes.append(outcome))
    QgsApplication.taskManager().addTask(task)
    wait_until(lambda: outcomes)
    is_successful, results = outcomes[0]
    assert is_successful, feedback.textLog()
    layer = context.takeResultLayer(results.get("OUTPUT", ""))
    if layer is not None:
        layer.crs().toWkt()  # as drawing it would; this keeps the CRS in the cache once expired
    before_expiry()
    for pool in pools:
        pool.waitForDone()  # ends the idle threads now, as the expiry timeout would in 30 s
    process_events(THREAD_EXIT_MILLISECONDS)
    return layer


def project_point(crs, longitude=15, latitude=45):
    source, target = osr.SpatialReference(), osr.SpatialReference()
    for reference, definition in ((source, "EPSG:4326"), (target, crs)):
        reference.SetFromUserInput(definition)
        reference.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    x, y, _ = osr.CoordinateTransformation(source, target).TransformPoint(longitude, latitude)
    return x, y, target


def write_map(directory, crs):
    """Write 20 x 20 cells of one nominal hectare, centred on 15° E, 45° N."""
    x, y, _ = project_point(crs)
    transform = (x - 1000, 100, 0, y + 1000, 0, -100)
    return write_raster(directory / "map.tif", np.ones((20, 20), np.uint8), crs, transform)


def write_study_area(directory, crs):
    """Write a square of 1 km, centred on 15° E, 45° N, without creating a CRS in QGIS."""
    x, y, reference = project_point(crs)
    path = str(directory / "area.gpkg")
    dataset = ogr.GetDriverByName("GPKG").CreateDataSource(path)
    layer = dataset.CreateLayer("area", reference, ogr.wkbPolygon)
    feature = ogr.Feature(layer.GetLayerDefn())
    feature.SetGeometry(
        ogr.CreateGeometryFromWkt(format_rectangle(x - 500, y - 500, x + 500, y + 500))
    )
    layer.CreateFeature(feature)
    return path


def expire_crs(directory, crs):
    """Return a study area from a native algorithm, whose `crs` has expired with its thread."""
    path = write_study_area(directory, crs)
    layer = run_task("native:mergevectorlayers", LAYERS=[path], OUTPUT="TEMPORARY_OUTPUT")
    assert layer.crs().isValid() and not layer.crs().toWkt(), "the CRS did not expire"
    return layer


def count_cells(**parameters):
    table = run_task("thematicaccuracy:classareas", OUTPUT="TEMPORARY_OUTPUT", **parameters)
    return next(table.getFeatures())["cells"]


def check_a_temporary_sample_of_the_example_map_keeps_its_crs(iface, directory):
    run_task("thematicaccuracy:exampledata", FOLDER=str(directory))
    layer = QgsProject.instance().addMapLayer(QgsRasterLayer(str(directory / "map_a.tif"), "map"))
    parameters = {"MAP": layer.id(), "TOTAL": 60, "OUTPUT": "TEMPORARY_OUTPUT"}
    sample = run_task("thematicaccuracy:drawsample", **parameters)
    assert sample.crs().authid() == layer.crs().authid()
    assert sample.crs().toWkt() and layer.crs().toWkt()


def check_areas_stay_ellipsoidal_in_repeated_runs(iface, directory):
    """EPSG:3034 is conformal conic, true at 35° and 65° N (Snyder 1987, equations 15-3, 15-4)."""
    latitudes = np.radians([35, 65, 45])
    cosines, tangents = np.cos(latitudes), np.tan(np.pi / 4 + latitudes / 2)
    cone = np.log(cosines[0] / cosines[1]) / np.log(tangents[1] / tangents[0])
    scale = cosines[0] / cosines[2] * (tangents[0] / tangents[2]) ** cone
    base_wkt = project_point("EPSG:3034")[2].CloneGeogCS().ExportToWkt(["FORMAT=WKT2_2019"])

    def use_base_crs():
        QgsCoordinateReferenceSystem.fromWkt(base_wkt).toWkt()

    parameters = {"MAP": write_map(directory, "EPSG:3034"), "OUTPUT": "TEMPORARY_OUTPUT"}
    for _ in range(3):
        table = run_task("thematicaccuracy:classareas", use_base_crs, **parameters)
        hectares = next(table.getFeatures())["area_ha"]
        assert abs(hectares * scale**2 / 400 - 1) < 0.001, hectares


def check_a_layer_whose_crs_expired_in_a_native_algorithm(iface, directory):
    study_area = QgsProject.instance().addMapLayer(expire_crs(directory, "EPSG:3035"))
    path = write_map(directory, "EPSG:32633")
    assert count_cells(MAP=path, STUDY_AREA=study_area.id()) == 100


def check_paths_whose_crs_expired_in_a_native_algorithm(iface, directory):
    layer = expire_crs(directory, "EPSG:3794")
    path = write_map(directory, "EPSG:3794")
    parameters = {"MAP": path, "TOTAL": 9, "OUTPUT": "TEMPORARY_OUTPUT"}
    sample = run_task("thematicaccuracy:drawsample", **parameters)
    assert "Slovene" in sample.crs().toWkt()
    assert sample.crs().authid() == layer.crs().authid()


def check_a_custom_crs_is_read_again_from_its_file(iface, directory):
    path, layers = write_study_area(directory, CUSTOM_CRS), []

    def load_layer():
        layers.append(QgsProject.instance().addMapLayer(QgsVectorLayer(path, "area")))

    run_task("native:mergevectorlayers", load_layer, LAYERS=[path], OUTPUT="TEMPORARY_OUTPUT")
    assert not layers[0].crs().toWkt(), "the CRS did not expire"
    assert count_cells(MAP=write_map(directory, "EPSG:32633"), STUDY_AREA=layers[0].id()) == 100


def check_an_expired_crs_that_cannot_be_recreated_is_an_error(iface, directory):
    layer = expire_crs(directory, CUSTOM_CRS.replace("14.5", "15.5"))
    try:
        get_layer_crs(layer, "STUDY_AREA")
    except AccuracyError as error:
        assert (error.code, error.argument) == ("crs_expired", "STUDY_AREA")
    else:
        raise AssertionError("no error was raised")


def check_a_model_step_writes_the_crs(iface, directory):
    expire_crs(directory, "EPSG:3765")
    output = str(directory / "sample.gpkg")
    step = QgsProcessingModelChildAlgorithm("thematicaccuracy:drawsample")
    step.setChildId("draw")
    for key, value in {
        "MAP": write_map(directory, "EPSG:3765"),
        "TOTAL": 9,
        "OUTPUT": output,
    }.items():
        step.addParameterSources(
            key, [QgsProcessingModelChildParameterSource.fromStaticValue(value)]
        )
    model = QgsProcessingModelAlgorithm("draw")
    model.addChildAlgorithm(step)
    run_task(model)
    dataset = ogr.Open(output)
    assert dataset.GetLayer().GetSpatialRef().GetAuthorityCode(None) == "3765"
