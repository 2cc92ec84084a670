"""Detection of totals. In each table, an asterisk marks the expected totals."""

import numpy as np
import pytest

from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.tables.matrices.reading import read_matrix
from thematic_accuracy.core.tables.matrices.saved import RowAxis
from thematic_accuracy.core.tables.sheets import CellGrid
from thematic_accuracy.core.tables.totals import find_amount_totals, find_record_totals


def split_rows(text):
    return [tuple(row.lstrip("*").split(",")) for row in text.split()]


def get_marked_indices(text):
    return {index for index, row in enumerate(text.split()) if row.startswith("*")}


WORDS = "A,A A,A A,B B,B "
SITES = "N,1,1,1 N,1,1,1 S,1,2,0 S,2,2,1 "
DAMAGE = "Light,Light Light,Total Total,Total Total,Total Total,Light "


@pytest.mark.parametrize(
    "text",
    [
        WORDS + "*Total,4",
        WORDS + "*Total,3",  # those that agree
        WORDS + "*Total,",
        WORDS + "*,Total",
        "1,1 1,2 2,2 *Total,Total",
        "P1,1,1 P2,1,2 P3,2,2 *Total,4,5",
        "P1,1,1 P2,1,2 P3,2,2 *Total,3,3",
        "Aisne,1,1 Oise,2,2 Somme,1,2 Nord,2,2",
        SITES + "*Total,,,3",
        SITES + "*Total,,,0.75",
        SITES + "*Total,,,75%",
        SITES + "*Total,,,",
        DAMAGE,
        DAMAGE + "*Total,5",
        DAMAGE + "*Sum,5",
        DAMAGE + "Total, Light,Light",  # not labelled yet
        "Light,Light Partial,Light Total,Total",
        "Light,Light,10 Light,Light,11 Total,Total,12",
        "Somme,1,1 Somme,1,2 Oise,2,2 Oise,2,2",
        "Total,1 Light,1 Total,1 Light,1",
        "L,1,5000 Total,1,5001 L,1,5002 L,2,5003 Total,3,5004 L,3,5005 Total,2,5006",
        "Light,5 Total,2 Light,7 Total,1 *Total,15",
    ],
)
def test_totals_among_records(text):
    assert find_record_totals(split_rows(text)) == get_marked_indices(text)


def test_record_that_is_neither_a_sum_nor_like_the_others_is_refused():
    with pytest.raises(AccuracyError) as raised:
        find_record_totals(split_rows("N,11,11 N,11,90 Total,2,2 S,90,90 S,90,11 Total,2,2"))
    assert raised.value.code == "ambiguous_total"


def find_totals(text, labels):
    names, amounts = zip(*split_rows(text))
    return find_amount_totals([name or None for name in names], np.array(amounts, float), labels)


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("A,60 B,39 *Total,100", ()),
        ("A,600 B,300 *,900", ()),
        ("A,600 *Subtotal,600 B,300 *Subtotal,300 *Total,900", ()),
        ("*Subtotal,600 A,600 *Subtotal,300 B,300", ()),
        ("A,0.6 B,0.4 *Total,100", ()),
        ("A,20 B,10 *Total,0", ()),
        ("Light,50 Total,50 Partial,50", {"total"}),
        ("Light,600 Partial,300 Total,100", ()),
        ("Light,100 Partial,200 Total,700", {"total"}),
        ("Light,25 Partial,25 Total,50 *Total,100", {"total"}),
    ],
)
def test_totals_among_amounts(text, labels):
    assert set(find_totals(text, labels)) == get_marked_indices(text)


@pytest.mark.parametrize(
    ("text", "labels", "code"),
    [
        ("A,600 B,300 Total,1200", (), "total_mismatch"),
        ("NoData,5000 A,612 B,305 Total,917", {"a", "b"}, "total_mismatch"),
        ("Light,25 Partial,25 Total,50", {"total"}, "ambiguous_total"),
    ],
)
def test_unconfirmed_total_among_amounts_is_refused(text, labels, code):
    with pytest.raises(AccuracyError) as raised:
        find_totals(text, labels)
    assert raised.value.code == code


def read_rows(text):
    return read_matrix([CellGrid(split_rows(text))], RowAxis.MAP)


PAIRS = "map,reference,count A,A,2 A,B,1 B,B,1 "


@pytest.mark.parametrize(
    "text",
    [
        f"map,reference {WORDS} Total,4",
        "map,reference 1,1 1,1 1,2 2,2 Total,4",
        "map,reference 1,1 1,1 1,2 2,2 Total,Total",
        "id,map,reference 1,1,1 2,1,1 3,1,2 4,2,2 Total,4,4",
        "fid,map,reference 1,A,A 2,A,A 3,A,B 4,B,B 5,Total,4",
        PAIRS + "Total,Total,4",
        PAIRS + "A,All,3 B,All,1 All,A,2 All,B,2 All,All,4",
        PAIRS + "A,Total,3 B,Total,1 Total,A,2 Total,B,2",
        "map,A,B,Total A,2,1,0 B,0,1,0 Total,0,0,0",
        "map,A,B,Total A,2,1,0.75 B,0,1,0.25 Total,0.5,0.5,1",
        "map,A,B,Total A,2,1,75% B,0,1,25% Total,50%,50%,100%",
        "map,1,2,Total 1,2,1,4 2,0,1,2 Total,3,3,8",
        "map,a,b,Total A1,2,1,3 B1,0,1,1 Total,2,2,4",
    ],
)
def test_totals_are_excluded_from_a_matrix(text):
    assert read_rows(text).counts.tolist() == [[2, 1], [0, 1]]


def test_percentages_below_the_counts_are_not_a_class():
    matrix = read_rows("map,A,B,Total A,80,20,50% B,10,90,50% Total,45%,55%,100%")
    assert matrix.counts.tolist() == [[80, 20], [10, 90]]


def test_a_class_with_no_errors_is_kept():
    assert read_rows(PAIRS + "Total,Total,2").counts.tolist() == [[2, 1, 0], [0, 1, 0], [0, 0, 2]]


@pytest.mark.parametrize(
    "text",
    [
        PAIRS + "Total,Total,5",
        PAIRS + "A,Total,7 B,Total,6 Total,A,5 Total,B,4 Total,Total,30",
        "map,A,B,Total A,2,1, B,0,1, Total,,,5",
    ],
)
def test_ambiguous_total_in_a_matrix_is_refused(text):
    with pytest.raises(AccuracyError) as raised:
        read_rows(text)
    assert raised.value.code == "ambiguous_total"
