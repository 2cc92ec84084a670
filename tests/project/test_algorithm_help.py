"""The titles and help that users see in the toolbox, and the reference page made from them."""

import re

import pytest
from algorithm_reference import REFERENCE_PAGE_PATH, render_reference_page


@pytest.fixture
def algorithms(qgis_app):
    provider = qgis_app.processingRegistry().providerById("thematicaccuracy")
    assert provider.algorithms()
    return provider.algorithms()


def list_definitions(algorithm):
    return [*algorithm.parameterDefinitions(), *algorithm.outputDefinitions()]


def list_help_texts(algorithm):
    return [algorithm.shortHelpString(), *(p.help() for p in algorithm.parameterDefinitions())]


@pytest.mark.parametrize("getter", ["displayName", "shortHelpString"])
def test_every_algorithm_has_its_own_title_and_help(algorithms, getter):
    texts = {getattr(algorithm, getter)() for algorithm in algorithms} - {""}
    assert len(texts) == len(algorithms)


def test_help_names_only_parameter_keys_that_exist(algorithms):
    keys = {item.name() for algorithm in algorithms for item in list_definitions(algorithm)}
    unknown_keys = [
        f"{algorithm.name()}: {key}"
        for algorithm in algorithms
        for key in re.findall(r"\b[A-Z]+_[A-Z_]+\b", " ".join(list_help_texts(algorithm)))
        if key not in keys
    ]
    assert unknown_keys == []


def test_help_has_no_unfilled_placeholder(algorithms):
    texts = [text for algorithm in algorithms for text in list_help_texts(algorithm)]
    assert [text for text in texts if re.search(r"\{[\w.]*\}", text)] == []


def test_every_parameter_and_output_has_an_upper_case_key_and_a_title(algorithms):
    invalid_definitions = [
        f"{algorithm.name()}.{item.name()}"
        for algorithm in algorithms
        for item in list_definitions(algorithm)
        if not (item.name().isupper() and item.description())
    ]
    assert invalid_definitions == []


def test_the_reference_page_is_current(qgis_app):
    expected = render_reference_page(qgis_app)
    assert REFERENCE_PAGE_PATH.read_text(encoding="utf-8") == expected, "Run `make docs`."


def test_every_option_has_its_own_label(algorithms):
    from thematic_accuracy.processing_provider.parameters.options import get_option_labels

    options = [p for a in algorithms for p in a.parameterDefinitions() if p.type() == "enum"]
    unlabelled = {
        (parameter.metadata()["option_type"], word)
        for parameter in options
        for word, label in get_option_labels(parameter).items()
        if label == word
    }
    assert options and unlabelled == set()
    assert all(len(set(get_option_labels(p).values())) == len(p.options()) for p in options)


def test_the_first_screen_has_few_inputs_and_every_required_one(algorithms):
    from qgis.core import Qgis

    from thematic_accuracy.processing_provider.catalog import list_common_keys

    flags = Qgis.ProcessingParameterFlag
    for algorithm in algorithms:
        inputs = [item for item in algorithm.parameterDefinitions() if not item.isDestination()]
        common = {item.name() for item in inputs if not item.flags() & flags.Advanced}
        required = {
            item.name()
            for item in inputs
            if not item.flags() & flags.Optional and item.defaultValue() is None
        }
        assert required <= common == set(list_common_keys(algorithm.name())), algorithm.name()
        assert len(common) <= 9
