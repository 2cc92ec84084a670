"""Legends, recodes and ignored values together, and the labels that the Python API takes."""

import numpy as np
import pytest

from thematic_accuracy.core import assess
from thematic_accuracy.core.classes.scheme import ClassRules, ClassScheme, Recode, Side
from thematic_accuracy.core.comparison.maps import CandidateMap, compare_maps
from thematic_accuracy.core.design.accounting import Exclusions
from thematic_accuracy.core.design.inputs import AssessmentInput, Sample
from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.labels import Labels, Legend

TREES = {1: "Oak", 2: "Pine", 3: "Water"}


def compute_accuracies(reference, *maps, **rules):
    """Each map is (labels, legend)."""
    exclusions = Exclusions.create_empty(len(reference))
    candidates = [
        CandidateMap("map", Labels.from_values(labels), exclusions, Legend(names))
        for labels, names in maps
    ]
    samples = Sample(candidates[0].labels, Labels.from_values(reference), exclusions)
    result = compare_maps(
        AssessmentInput(samples, rules=ClassRules(candidates[0].legend, **rules)), candidates
    )
    return [one.overall_accuracy for one in result.assessments]


@pytest.mark.parametrize(
    ("reference", "recode", "names"),
    [
        ("abc", {"a": "Oak", "b": "Pine", "c": "Water", 1: 1, 2: 2}, ("Oak", "Pine", "Water")),
        ([2, 1, 3], {1: "Pine", 2: 2, 3: 3}, ("Pine", "Water")),
        ([2, 1, 3], {"Oak": "Pine", "Pine": "Pine"}, ("Pine", "Water")),
    ],
)
def test_rows_that_keep_a_class_do_not_part_its_name_from_its_code(reference, recode, names):
    result = assess([1, 2, 3], reference, names=TREES, recode=recode)
    assert (result.names, result.overall_accuracy) == (names, 1)


def test_a_reference_in_the_new_classes_is_not_renumbered_again():
    arguments = {"mapped": [1, 2, 3, 3], "reference": [1, 1, 2, 2], "recode": {1: 1, 2: 1, 3: 2}}
    with pytest.raises(AccuracyError) as raised:
        assess(**arguments)
    assert raised.value.code == "recoded_twice"
    assert assess(**arguments, recode_side="map").unweighted.matrix.tolist() == [[2, 0], [0, 2]]


@pytest.mark.parametrize(
    ("rules", "classes"),
    [
        ({}, [3, 1, 2]),
        ({"recodes": [Recode(1, 2)]}, [3, 2, 2]),
        ({"ignore": [1]}, [3, None, 2]),
        ({"recodes": [Recode(1, 2, Side.REFERENCE)]}, [2, 1, 2]),
    ],
)
def test_rules_speak_the_maps_codes_when_the_reference_numbers_them_otherwise(rules, classes):
    legends = Legend(TREES), Legend({1: "Water", 2: "Oak", 3: "Pine"})
    scheme = ClassScheme(ClassRules(*legends, **rules), TREES, TREES)
    assert [scheme.get_reference_class(code) for code in (1, 2, 3)] == classes


def test_one_code_with_two_names_is_pointed_out():
    rules = ClassRules(Legend(TREES), Legend({1: "oak", 3: "Snow"}))
    (notice,) = ClassScheme(rules, TREES, TREES).build_notices()
    assert notice.important
    assert notice.values == {"codes": "3 (Water / Snow)"}


def test_a_legend_with_a_repeated_name_does_not_conflict_with_itself():
    same = ([1, 2, 3], {1: "Forest", 2: "Forest", 3: "Water"})
    assert compute_accuracies([1, 2, 3], same, same) == [1, 1]


def test_a_class_that_only_the_second_map_names_matches_the_reference():
    first, second = ([1, 2, 2], TREES), ([1, 2, 4], {1: "Oak", 4: "Marsh"})
    assert compute_accuracies(["Oak", "Pine", "Marsh"], first, second) == pytest.approx([2 / 3, 1])


@pytest.mark.parametrize("rules", [{"ignore": [99]}, {"recodes": [Recode(99, 3)]}])
def test_rules_reach_the_codes_of_a_second_map_with_another_legend(rules):
    second = ([10, 20, 99], {10: "Oak", 20: "Pine", 99: "Cloud"})
    assert compute_accuracies([1, 2, 3], ([1, 2, 3], TREES), second, **rules) == [1, 1]


@pytest.mark.parametrize("ignore", ["cloud", "9, Cloud", ["cloud"]])
def test_ignored_values_may_be_text(ignore):
    assert assess([1, 2, 2], [1, 2, "cloud"], ignore=ignore).overall_accuracy == 1


@pytest.mark.parametrize("blank", ["NA", "<NA>", "#N/A", np.nan])
def test_marks_for_a_missing_code_are_no_class(blank):
    result = assess([1, 2, 2, 0], [1, 2, blank, 1], ignore=0)
    assert (result.classes, result.samples.used) == ((1, 2), 2)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"mapped": np.ones((2, 3)), "reference": np.ones((3, 2))}, "shape_mismatch"),
        ({"mapped": [[1], [2]]}, "invalid_labels"),
        ({"areas": [5, 5]}, "invalid_areas"),
        ({"areas": {1: 5, 2: "many"}}, "invalid_areas"),
    ],
)
def test_arguments_of_the_wrong_type(options, code):
    with pytest.raises(AccuracyError) as raised:
        assess(**{"mapped": [1, 2], "reference": [1, 2], **options})
    assert raised.value.code == code


def test_a_negative_seed_is_refused():
    with pytest.raises(AccuracyError) as raised:
        assess([1, 2], [1, 2], seed=-1, bootstrap=10)
    assert raised.value.argument == "seed"


def test_codes_as_programs_and_other_scripts_write_them():
    result = assess(
        [1, 12, 3, "1E3"], ["1.000000000000000000e+00", "\uff11\uff12", "\u0663", "1e3"]
    )
    assert (result.classes, result.overall_accuracy) == ((1, 3, 12, "1E3"), 1)


def test_text_codes_that_differ_by_a_trailing_zero_are_two_classes():
    result = assess(["5.1", "5.10", "5.2"], ["5.10", "5.10", "5.2"])
    assert (result.classes, result.overall_accuracy) == ((5.1, 5.2, "5.10"), pytest.approx(2 / 3))
    result = assess(["5.1", "5.10", "5.2"], ["5.1", "5.10", "5.2"], ignore="5.10")
    assert result.classes == (5.1, 5.2)


def test_case_matters_only_where_the_legend_has_both_spellings():
    columns = ["Qa", "QA", "Forest"], ["QA", "QA", " forest"]
    result = assess(*columns, names={"Qa": "Alluvium", "QA": "Andesite"})
    assert result.names == ("Forest", "Andesite", "Alluvium")
    assert result.overall_accuracy == pytest.approx(2 / 3)
