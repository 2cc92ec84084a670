"""The class palette, the visiting order and the roles of fields."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from thematic_accuracy.core.design import field_roles
from thematic_accuracy.core.design.response import (
    ClassPalette,
    SampleCursor,
    compute_shuffled_order,
)
from thematic_accuracy.core.labels import Legend


def create_cursor(completed):
    return SampleCursor(np.arange(len(completed))[::-1] * 10, np.array(completed))


@given(st.lists(st.booleans(), min_size=1, max_size=30))
def test_the_cursor_visits_each_pending_unit_once(completed):
    cursor, visited = create_cursor(completed), []
    while not cursor.is_finished:
        visited.append(cursor.index)
        cursor.set_completed(cursor.feature_id, True)
        cursor.move_to_next_pending()
    assert sorted(visited) == [row for row, labelled in enumerate(completed) if not labelled]


def test_the_cursor_resumes_after_the_last_label_and_wraps_around():
    cursor = create_cursor([True, False, True, False])
    assert cursor.index == 3
    cursor.move_to_next_pending()
    assert cursor.index == 1
    assert create_cursor([False, False]).index == 0


def test_moving_back_pops_the_history_and_then_decrements_the_index():
    cursor, indices = create_cursor([True, True, False, False, False]), []
    cursor.move_to_feature(0)
    cursor.move_to_next()
    for _ in range(5):
        cursor.move_to_previous()
        indices.append(cursor.index)
    assert indices == [4, 2, 1, 0, 0]


def test_the_shuffle_mixes_strata_and_survives_a_deletion():
    ids = np.arange(1, 3001)
    order = ids[compute_shuffled_order(ids)]
    assert sorted(order) == list(ids)
    # Three strata listed one after another: about 100 of each among the first 300 (SD 8).
    assert np.abs(np.bincount((order[:300] - 1) // 1000) - 100).max() < 30
    assert list(ids[1:][compute_shuffled_order(ids[1:])]) == [
        other for other in order if other != 1
    ]


def test_the_first_36_classes_have_distinct_shortcuts():
    shortcuts = [option.shortcut for option in ClassPalette([0, 3, *range(10, 50)], Legend())]
    assert shortcuts[:5] == ["0", "3", "1", "2", "4"]
    assert len(set(shortcuts[:36])) == 36
    assert shortcuts[36:] == [None] * 6


@pytest.mark.parametrize(
    ("field_names", "expected"),
    [
        (["class", "GroundTruth"], "GroundTruth"),
        (["id", "Référence", "label"], "Référence"),
        (["class_map", "pred_class"], ""),
        (["pl_map_class", "id"], ""),
        (["id", "crop"], "crop"),
        (["crop", "soil"], ""),
    ],
)
def test_the_suggested_reference_field_is_never_the_map_class(field_names, expected):
    assert field_roles.suggest_reference_field(field_names) == expected


@pytest.mark.parametrize("name", ["map_class", "MAP_CLASS", "pl_map_class", "table_pl_map_class"])
def test_a_map_class_field_is_recognized_behind_any_prefix(name):
    assert field_roles.has_map_class(["id", name])
    assert not field_roles.has_map_class(["id", "reference"])
