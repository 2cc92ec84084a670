"""The merging of classes, as the window's class table uses it."""

import pytest

from thematic_accuracy.core.classes.scheme import Recode, Side
from thematic_accuracy.core.design.class_summary import (
    ClassSummary,
    build_recodes,
    find_targets,
    merge_class,
)

CLASSES = [
    ClassSummary(1, "Wood", None, (1,), 5, ("wood",), 4),
    ClassSummary(2, "Lake", None, (2,), 5, (), 0),
]


@pytest.mark.parametrize(
    ("targets", "label", "target", "expected"),
    [
        ({1: 2}, 2, 3, {1: 3, 2: 3}),
        ({1: 2}, 3, 1, {1: 2, 3: 2}),
        ({1: 2}, 2, None, {1: None, 2: None}),
        ({1: 2}, 1, 1, {}),
        ({1: 2}, 2, 1, {1: 2}),
    ],
)
def test_merges_never_chain_or_cycle(targets, label, target, expected):
    assert merge_class(targets, label, target) == expected


def test_a_merge_recodes_the_labels_of_both_sides():
    recodes = build_recodes(CLASSES, {1: 2})
    assert recodes == [Recode(1, 2, Side.MAP), Recode("wood", 2, Side.REFERENCE)]
    assert find_targets(CLASSES, recodes) == {1: 2}
    assert find_targets(CLASSES[:1], recodes) == {}  # the target is gone
