"""The provider registers every algorithm, ready for the toolbox."""

import pytest
from checkout import ROOT
from full_runs import ALGORITHM_NAMES


@pytest.fixture
def algorithms(qgis_app):
    return qgis_app.processingRegistry().providerById("thematicaccuracy").algorithms()


def test_every_algorithm_module_is_registered_and_has_a_full_run(algorithms):
    modules = (ROOT / "processing_provider" / "algorithms").glob("[a-z]*.py")
    expected = sorted({path.stem for path in modules} - {"base"})
    assert sorted(algorithm.name() for algorithm in algorithms) == expected == ALGORITHM_NAMES


def test_every_algorithm_has_its_own_title_and_the_icon(algorithms):
    assert len({algorithm.displayName() for algorithm in algorithms}) == len(algorithms)
    for algorithm in algorithms:
        instance = algorithm.create()
        assert instance.svgIconPath() == str(ROOT / "icon.svg")
        assert not instance.icon().isNull()


def test_the_algorithms_are_in_their_released_groups(algorithms):
    groups = {algorithm.name(): algorithm.groupId() for algorithm in algorithms}
    assert (groups["drawsample"], groups["assess"]) == ("sampling", "accuracy")
    assert (groups["comparemaps"], groups["exampledata"]) == ("comparison", "help")
