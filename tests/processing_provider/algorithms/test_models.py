"""The two ready-results models, and every algorithm as a step of a model."""

import json
from collections import Counter
from pathlib import Path

import pytest
from checkout import ROOT
from example_runs import build_example_runs
from package import list_shipped_files
from report_reader import ParsedReport

MODELS = ROOT / "processing_provider" / "models"
ALGORITHMS = sorted(path.stem for path in MODELS.with_name("algorithms").glob("[a-z]*.py"))
ALGORITHMS.remove("base")


@pytest.fixture(scope="module")
def example(qgis_app, tmp_path_factory):
    import processing

    directory = str(tmp_path_factory.mktemp("example"))
    return processing.run("thematicaccuracy:exampledata", {"FOLDER": directory, "LOAD": False})


def run_model(model, directory, **values):
    """Run `model` with every output in `directory`, and return the results by title."""
    import processing

    outputs = {output.name(): output for output in model.destinationParameterDefinitions()}
    for key, output in outputs.items():
        values[key] = str(directory / f"{output.description()}.{output.defaultFileExtension()}")
    results = processing.run(model, values)
    return {output.description(): results[key] for key, output in outputs.items()}


def load_model(name):
    from qgis.core import QgsProcessingModelAlgorithm

    model = QgsProcessingModelAlgorithm()
    assert model.fromFile(str(MODELS / f"{name}.model3"))
    assert model.validate() == (True, [])
    return model


def read_text(path):
    return ParsedReport(Path(path).read_text(encoding="utf-8")).text


def test_the_models_are_shipped():
    shipped = {path.stem for path in list_shipped_files() if path.suffix == ".model3"}
    assert shipped == {"plan_then_draw", "assess_then_compare"}


@pytest.mark.parametrize("target", ["", "Forest loss"])
def test_plan_then_draw(example, run, tmp_path, target):
    from qgis.core import QgsVectorLayer

    values = {"MAP": example["MAP_A"], "MARGIN": 4, "TARGET_CLASS": target}
    results = run_model(load_model("plan_then_draw"), tmp_path, SEED=1, **values)
    planned = run("samplesize", RESULTS=str(tmp_path / "plan.json"), **values)
    plan = json.loads(Path(planned["RESULTS"]).read_bytes())
    sample = QgsVectorLayer(results["Sample"])
    drawn = Counter(str(feature["stratum"]) for feature in sample.getFeatures())
    assert drawn == dict(zip(map(str, plan["strata"]), plan["counts"]))
    assert f"{plan['total']:,}" in read_text(results["Plan"])


@pytest.mark.parametrize("carries_design", [True, False])
def test_assess_then_compare(example, run, tmp_path, carries_design):
    import processing

    samples, strata = example["SAMPLES"], None
    if not carries_design:
        bare = {"INPUT": samples, "FIELDS": ["reference"], "OUTPUT": str(tmp_path / "bare.gpkg")}
        samples = processing.run("native:retainfields", bare)["OUTPUT"]
        strata = example["MAP_A"]
    maps = {"FIRST_MAP": example["MAP_A"], "SECOND_MAP": example["MAP_B"]}
    model = load_model("assess_then_compare")
    values = {"SAMPLES": samples, "REFERENCE_FIELD": "reference", "STRATA": strata}
    results = run_model(model, tmp_path, **values, **maps)
    for report, path in zip(("First report", "Second report"), maps.values()):
        # The example is stratified by map A, so the model must weight both maps by that.
        accuracy = run("assess", SAMPLES=example["SAMPLES"], MAP=path)["OVERALL_ACCURACY"]
        assert f"{accuracy:.1%}" in read_text(results[report])
        assert f"{accuracy:.1%}" in read_text(results["Comparison"])
        assert ("read from the fields" in read_text(results[report])) == carries_design


def build_model(steps, outputs):
    """`steps` has an algorithm and values for output id. A tuple is another step's output."""
    from qgis.core import (
        QgsProcessingModelAlgorithm,
        QgsProcessingModelChildAlgorithm,
        QgsProcessingModelChildParameterSource,
        QgsProcessingModelOutput,
    )

    def build_sources(value):
        source = QgsProcessingModelChildParameterSource
        if isinstance(value, tuple):
            return [source.fromChildOutput(*link.split(":")) for link in value]
        return [source.fromStaticValue(value)]

    model = QgsProcessingModelAlgorithm("test", "test")
    for step, (name, values) in steps.items():
        child = QgsProcessingModelChildAlgorithm(f"thematicaccuracy:{name}")
        child.setChildId(step)
        for key, value in values.items():
            child.addParameterSources(key, build_sources(value))
        model_outputs = {
            key: QgsProcessingModelOutput(key, key) for key in outputs if step == "last"
        }
        for key, output in model_outputs.items():
            output.setChildId(step)
            output.setChildOutputName(key)
        child.setModelOutputs(model_outputs)
        model.addChildAlgorithm(child)
    model.updateDestinationParameters()
    return model


@pytest.mark.parametrize("name", ALGORITHMS)
def test_every_algorithm_is_a_step_that_takes_another_steps_outputs(qgis_app, tmp_path, name):
    values, output = build_example_runs(lambda *keys: tuple(f"example:{key}" for key in keys))[name]
    steps = {"example": ("exampledata", {"LOAD": False}), "last": (name, values)}
    assert Path(run_model(build_model(steps, [output]), tmp_path)[output]).stat().st_size > 0


def test_results_files_chain_into_a_comparison(example, run, tmp_path):
    samples = {"SAMPLES": example["SAMPLES"], "MAP": example["MAP_A"]}
    steps = {
        "a": ("assess", samples),
        "b": ("assess", {**samples, "MAP": example["MAP_B"]}),
        "last": ("compareanalyses", {"ANALYSES": ("a:RESULTS", "b:RESULTS")}),
    }
    report = read_text(run_model(build_model(steps, ["REPORT"]), tmp_path)["REPORT"])
    for values in (steps["a"][1], steps["b"][1]):
        assert f"{run('assess', **values)['KAPPA']:.3f}" in report
    assert "map_a" in report and "map_b" in report and "RESULTS (1)" not in report


def test_maps_of_earlier_steps_chain_into_a_comparison(example, run, tmp_path):
    steps = {
        "data": ("exampledata", {"FOLDER": str(tmp_path / "data"), "LOAD": False}),
        "last": (
            "comparemaps",
            {"SAMPLES": ("data:SAMPLES",), "MAPS": ("data:MAP_A", "data:MAP_B")},
        ),
    }
    report = read_text(run_model(build_model(steps, ["REPORT"]), tmp_path)["REPORT"])
    assert "map_a − map_b" in report


def test_class_areas_chain_into_an_assessment(example, run, tmp_path):
    samples = {"SAMPLES": example["SAMPLES"], "MAP": example["MAP_A"]}
    by_table = {"SAMPLES": example["SAMPLES"], "STRATUM_FIELD": "stratum"}
    steps = {
        "areas": ("classareas", {"MAP": example["MAP_A"]}),
        "last": ("assess", {**by_table, "SIZES": ("areas:OUTPUT",)}),
    }
    report = read_text(run_model(build_model(steps, ["REPORT"]), tmp_path)["REPORT"])
    assert f"{run('assess', **samples)['OVERALL_ACCURACY']:.1%}" in report


def test_a_matrix_table_chains_into_an_assessment(example, run, tmp_path):
    samples = {"SAMPLES": example["SAMPLES"], "MAP": example["MAP_A"]}
    steps = {
        "areas": ("classareas", {"MAP": example["MAP_A"]}),
        "a": ("assess", samples),
        "last": ("assessmatrix", {"MATRIX_LAYER": ("a:MATRIX_TABLE",), "SIZES": ("areas:OUTPUT",)}),
    }
    report = read_text(run_model(build_model(steps, ["REPORT"]), tmp_path)["REPORT"])
    assert f"{run('assess', **samples)['OVERALL_ACCURACY']:.1%}" in report


@pytest.mark.parametrize(("index", "expected"), [(0, "stratified"), (2, "systematic")])
def test_an_enum_input_chooses_the_option_at_its_index(example, tmp_path, index, expected):
    from qgis.core import (
        QgsProcessingModelChildParameterSource,
        QgsProcessingModelParameter,
        QgsProcessingParameterEnum,
        QgsVectorLayer,
    )

    values = {"MAP": example["MAP_A"], "TOTAL": 300, "SEED": 1}
    model = build_model({"last": ("drawsample", values)}, ["OUTPUT"])
    design = QgsProcessingParameterEnum("design", "Design", ["By class", "Anywhere", "Grid"])
    model.addModelParameter(design, QgsProcessingModelParameter("design"))
    source = QgsProcessingModelChildParameterSource.fromModelParameter("design")
    model.childAlgorithm("last").addParameterSources("DESIGN", [source])
    sample = QgsVectorLayer(run_model(model, tmp_path, design=index)["OUTPUT"])
    assert {feature["design"] for feature in sample.getFeatures()} == {expected}


def test_an_index_past_the_options_is_refused(example, run_failing):
    failure = run_failing("drawsample", MAP=example["MAP_A"], TOTAL=300, DESIGN=3)
    assert "“3”" in failure.message and "stratified, simple, systematic" in failure.message


def test_a_top_up_keeps_its_weights_between_the_steps_of_a_model(example, tmp_path):
    from qgis.core import QgsVectorLayer

    inputs = {"SAMPLES": example["SAMPLES"], "MAP": example["MAP_A"]}
    steps = {
        "plan": ("samplesize", {**inputs, "TOTAL": 100}),
        "last": ("drawsample", {**inputs, "COUNTS": ("plan:COUNTS",)}),
    }
    sample = QgsVectorLayer(run_model(build_model(steps, ["OUTPUT"]), tmp_path)["OUTPUT"])
    is_pilot = [isinstance(feature["topup_r"], float) for feature in sample.getFeatures()]
    assert is_pilot == [True] * 500 + [False] * 100
