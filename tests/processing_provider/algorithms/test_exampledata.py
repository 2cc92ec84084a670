"""`exampledata`, through Processing."""

import json
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)

LAYERS = ["SAMPLES", "MAP_A", "MAP_B", "TRUTH", "SUITABILITY", "IMAGE"]
LAYERS += ["TRUTH_2015", "REGIONS", "PLOTS", "VALIDATION", "OCCURRENCES"]
LAYERS += ["SUITABILITY_B", "BIOMASS", "FIELD_PLOTS"]
NAMES = ["Forest", "Grassland", "Cropland", "Water", "Built-up", "Forest loss"]


@pytest.fixture(scope="module")
def example(qgis_app, tmp_path_factory):
    import processing

    directory = tmp_path_factory.mktemp("example") / "año nuevo"
    return processing.run("thematicaccuracy:exampledata", {"FOLDER": str(directory)})


def read_cells(path):
    return gdal.Open(path).ReadAsArray()


def test_the_samples_carry_their_design_and_the_true_class(example):
    map_a, truth = QgsRasterLayer(example["MAP_A"]), QgsRasterLayer(example["TRUTH"])
    counts = np.bincount(read_cells(example["MAP_A"]).ravel())
    layer = QgsVectorLayer(example["SAMPLES"])
    samples = list(layer.getFeatures())
    assert layer.crs() == map_a.crs()
    assert [sample["sample_id"] for sample in samples] == list(range(1, 501))
    for sample in samples:
        point = sample.geometry().asPoint()
        mapped = int(map_a.dataProvider().sample(point, 1)[0])
        assert sample["stratum"] == sample["map_class"] == mapped
        assert sample["reference"] == truth.dataProvider().sample(point, 1)[0]
        assert (sample["stratum_n"], sample["total_n"]) == (counts[mapped], counts.sum())
        assert sample["total_ha"] == pytest.approx(map_a.extent().area() / 10_000)
        assert sample["stratum_ha"] == pytest.approx(counts[mapped] * 0.04)
        assert sample["design"] == "stratified"


@pytest.mark.parametrize("key", ["SAMPLES", "PLOTS"])
def test_each_point_names_the_region_that_contains_it(example, key):
    regions = QgsVectorLayer(example["REGIONS"])
    polygons = {region["district"]: region.geometry() for region in regions.getFeatures()}
    assert sum(polygon.area() for polygon in polygons.values()) == 12_288 * 10_000
    layer = QgsVectorLayer(example[key])
    assert all(polygons[row["district"]].contains(row.geometry()) for row in layer.getFeatures())


def test_the_plots_estimate_the_true_accuracy(run, example, tmp_path):
    path = tmp_path / "results.json"
    fields = {"REFERENCE_FIELD": "cover_2025", "PLOT_FIELD": "plot_id"}
    run("assess", SAMPLES=example["PLOTS"], MAP=example["MAP_A"], RESULTS=str(path), **fields)
    low, high = json.loads(path.read_text(encoding="utf-8"))["weighted"]["overall"]["ci"]
    assert low < np.mean(read_cells(example["MAP_A"]) == read_cells(example["TRUTH"])) < high


def test_the_layers_load_in_the_project_with_their_styles(qgis_app):
    import processing

    project = QgsProject.instance()
    project.clear()
    processing.runAndLoadResults("thematicaccuracy:exampledata", {})
    layers = {layer.name(): layer for layer in project.mapLayers().values()}
    assert len(layers) == len(LAYERS)
    assert all(layer.isValid() and "synthetic" in name for name, layer in layers.items())
    assert [entry.label for entry in layers["Map B (synthetic)"].renderer().classes()] == NAMES
    assert layers["Image (synthetic)"].renderer().type() == "multibandcolor"
    assert layers["Suitability (synthetic)"].renderer().type() == "singlebandpseudocolor"
    project.clear()
    processing.runAndLoadResults("thematicaccuracy:exampledata", {"LOAD": False})
    assert project.count() == 0


@pytest.mark.parametrize("name", ["samples.gpkg", "Map_A.qml", "image.tif.aux.xml"])
def test_no_file_of_the_users_is_touched(run, tmp_path, name):
    (tmp_path / name).write_text("mine")
    (tmp_path / "example_2").write_text("mine too")
    results = run("exampledata", FOLDER=str(tmp_path))
    assert (tmp_path / name).read_text() == "mine"
    assert {path.name for path in tmp_path.iterdir()} == {name, "example_2", "example_3"}
    assert all(Path(results[key]).parent == tmp_path / "example_3" for key in LAYERS)
    assert all(Path(results[key]).is_file() for key in LAYERS)


def test_a_cancelled_run_leaves_nothing(run, tmp_path):
    feedback = QgsProcessingFeedback()
    feedback.progressChanged.connect(lambda percent: percent == 100 or feedback.cancel())
    with pytest.raises(QgsProcessingException):
        run("exampledata", feedback, FOLDER=str(tmp_path / "new"))
    assert feedback.property("error_code") == "cancelled"
    assert list(tmp_path.iterdir()) == []


def test_a_file_given_as_the_directory_is_refused(run_failing, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    failure = run_failing("exampledata", FOLDER=str(tmp_path / "notes.txt"))
    assert (failure.code, failure.parameter) == ("output_not_directory", "FOLDER")
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_model_assesses_the_example_and_finds_the_truth(example, tmp_path):
    import processing

    source = QgsProcessingModelChildParameterSource
    assess = QgsProcessingModelChildAlgorithm("thematicaccuracy:assess")
    assess.setChildId("assess")
    assess.addParameterSources("SAMPLES", [source.fromChildOutput("example", "SAMPLES")])
    assess.addParameterSources("MAP", [source.fromChildOutput("example", "MAP_A")])
    assess.addParameterSources("REFERENCE_FIELD", [source.fromStaticValue("reference")])
    assess.addParameterSources("CONFIDENCE", [source.fromStaticValue(99.9)])
    output = QgsProcessingModelOutput("RESULTS")
    output.setChildId("assess")
    output.setChildOutputName("RESULTS")
    assess.setModelOutputs({"RESULTS": output})
    create = QgsProcessingModelChildAlgorithm("thematicaccuracy:exampledata")
    create.setChildId("example")
    model = QgsProcessingModelAlgorithm("example")
    model.addChildAlgorithm(create)
    model.addChildAlgorithm(assess)
    model.updateDestinationParameters()

    (destination,) = model.destinationParameterDefinitions()
    processing.run(model, {destination.name(): str(tmp_path / "results.json")})

    results = json.loads((tmp_path / "results.json").read_text(encoding="utf-8"))
    assert results["names"] == NAMES
    low, high = results["weighted"]["overall"]["ci"]
    assert low < np.mean(read_cells(example["MAP_A"]) == read_cells(example["TRUTH"])) < high


def test_the_validation_polygons_are_pure_and_cover_every_class(run, example, tmp_path):
    path = tmp_path / "results.json"
    run("assess", SAMPLES=example["VALIDATION"], MAP=example["TRUTH"], RESULTS=str(path))
    results = json.loads(path.read_text(encoding="utf-8"))
    assert (results["names"], results["samples"]["used"]) == (NAMES, 60)
    assert results["unweighted"]["overall"]["estimate"] == 1


def test_the_occurrences_favour_suitable_cells_on_both_scales(example):
    points = [
        row.geometry().asPoint() for row in QgsVectorLayer(example["OCCURRENCES"]).getFeatures()
    ]
    for key, maximum in (("SUITABILITY", 1), ("SUITABILITY_B", 1000)):
        layer, cells = QgsRasterLayer(example[key]), read_cells(example[key])
        scores = [layer.dataProvider().sample(point, 1)[0] for point in points]
        assert cells.min() >= 0 and 0.9 * maximum < cells.max() <= maximum
        assert np.mean(scores) > 1.2 * cells.mean()


def test_the_field_plots_estimate_the_true_biomass(run, example, tmp_path):
    from thematic_accuracy.core.selection.example import generate_example

    inputs = {"SAMPLES": example["FIELD_PLOTS"], "MAP": example["BIOMASS"]}
    run("assesscontinuous", **inputs, REFERENCE_FIELD="biomass", RESULTS=str(tmp_path / "r.json"))
    results = json.loads((tmp_path / "r.json").read_text(encoding="utf-8"))
    low, high = results["adjusted_mean"]["ci"]
    assert results["map_mean"] < low < generate_example().true_biomass.mean() < high
    assert (results["design"]["source"], results["notice_keys"]) == ("carried", [])


def test_the_image_declares_its_colours(example):
    dataset = gdal.Open(example["IMAGE"])
    colours = [dataset.GetRasterBand(band).GetColorInterpretation() for band in (1, 2, 3)]
    assert colours == [gdal.GCI_RedBand, gdal.GCI_GreenBand, gdal.GCI_BlueBand]
