"""Reading error matrices as people and programs write them."""

import contextlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from thematic_accuracy.core.errors import AccuracyError, CancelledError
from thematic_accuracy.core.progress import Progress
from thematic_accuracy.core.tables.matrices.formats import split_matrix_text
from thematic_accuracy.core.tables.matrices.reading import read_matrix
from thematic_accuracy.core.tables.matrices.saved import RowAxis
from thematic_accuracy.core.tables.sheets import CellGrid

COUNTS = [[50, 3, 0], [10, 30, 1], [2, 0, 4]]  # rows are the map
NAMES = ["Forest", "Open water", "Urban"]


def read_text(text, rows="auto"):
    return read_matrix([split_matrix_text(text)], RowAxis(rows))


def get_pairs(matrix):
    return {
        (mapped, reference): int(matrix.counts[row, column])
        for row, mapped in enumerate(matrix.map_labels)
        for column, reference in enumerate(matrix.reference_labels)
        if matrix.counts[row, column]
    }


def build_pairs(labels, counts=COUNTS):
    return {
        (mapped, reference): count
        for mapped, row in zip(labels, counts)
        for reference, count in zip(labels, row)
        if count
    }


def get_notice_codes(matrix):
    return {notice.code for notice in matrix.notices}


HEADER = "Forest,Open water,Urban"
BODY = "Forest,50,3,0\nOpen water,10,30,1\nUrban,2,0,4\n"
TRANSPOSED = "Forest,50,10,2\nOpen water,3,30,0\nUrban,0,1,4\n"

NAMED_FORMS = {
    "corner": f"Map \\ Reference,{HEADER}\n{BODY}",
    "corner transposed": f"Truth/Predicted,{HEADER}\n{TRANSPOSED}",
    "ours": f"map (rows) / reference (columns),{HEADER}\n{BODY}",
    "arrows": f"Reference → Map ↓,{HEADER}\n{BODY}",
    "spanish": f"Matriz de confusión\n\n,Datos de referencia\n,{HEADER}\n{BODY}",
    "statement": f'"Table 3. Rows are the reference, columns the map."\n,{HEADER}\n{TRANSPOSED}',
    "footnote": f",{HEADER}\n{BODY}\nRows: map\n",
    "pandas": f"Predicted,{HEADER}\nActual,,,\n{TRANSPOSED}",
    "side title": f",,{HEADER}\n,Forest,50,3,0\nClassified,Open water,10,30,1\n,Urban,2,0,4",
    "reordered": "map,URBAN,forest,Open water\nOpen water,1,10,30\nForest,0,50,3\nUrban,4,2,0",
    "blanks": f"map,{HEADER}\n\nForest,50,3,\n,,,\nOpen water,10,30,1\nUrban,2,-,4\n",
    "a note below": f"map,{HEADER}\n{BODY}Year,2020,,\n",
    "unknown row totals": f"map,{HEADER},Samples\n"
    "Forest,50,3,0,53\nOpen water,10,30,1,41\nUrban,2,0,4,6",
    "units": f"map,{HEADER}\n-,px,px,px\n{BODY}",
    "names as fields": f"map,Forest,Open.water,Urban\n{BODY}",
    "totals first": "map,Forest,Total,Open water,Urban\n"
    "Forest,50,53,3,0\nOpen water,10,41,30,1\nUrban,2,6,0,4",
    "side by side": f"map,{HEADER},,map,{HEADER}\n"
    "Forest,50,3,0,,Forest,.5,.03,0\nOpen water,10,30,1,,Open water,.1,.3,.01\nUrban,2,0,4",
    "semicolons": "map;Forest;Open water;Urban\n"
    "Forest;50,0;3,0;0,0\nOpen water;10;30;1\nUrban;2;0;4",
    "accuracies alone": f",{HEADER},Total,UA\nForest,50,3,0,53,94.3%\n"
    "Open water,10,30,1,41,73.2%\nUrban,2,0,4,6,66.7%\nTotal,62,33,5,100\nOverall,0.84",
    "producer's as a column": f",{HEADER},Producer's accuracy\n"
    "Forest,50,3,0,0.81\nOpen water,10,30,1,0.91\nUrban,2,0,4,0.8",
    "unknown totals": f"map,{HEADER},Yhteensä\nForest,50,3,0,53\nOpen water,10,30,1,41\n"
    "Urban,2,0,4,6\nYhteensä,62,33,5,100",
    "prefixes": ",pred_Forest,pred_Open water,pred_Urban\n"
    "true_Forest,50,10,2\ntrue_Open water,3,30,0\ntrue_Urban,0,1,4",
    "markdown": "| Map | Forest | Open water | Urban |\n|---|--:|--:|--:|\n"
    "| Forest | 50 | 3 | 0 |\n| Open water | 10 | 30 | 1 |\n| Urban | 2 | 0 | 4 |",
    "caret": "Confusion Matrix and Statistics\n\n            Reference\n"
    "Prediction   Forest Open water Urban\n  Forest 50 3 0\n  Open water 10 30 1\n  Urban 2 0 4\n"
    "\nOverall Statistics\n\n   Accuracy : 0.84\n   95% CI : (0.7532, 0.9057)",
    "long": "Reference,Map,Count\nForest,Forest,50\nOpen water,Forest,3\n"
    "Forest,Open water,10\nOpen water,Open water,30\nUrban,Open water,1\nForest,Urban,2\n"
    "Urban,Urban,4\nTotal,,100",
    "samples": "id,map_class,reference\n"
    + "".join(f"7,{a},{b}\n" * count for (a, b), count in build_pairs(NAMES).items()),
    "shares first": f"map,{HEADER}\nForest,.5,.03,0\nOpen water,.1,.3,.01\nUrban,.02,0,.04\n\n"
    f"map,{HEADER}\n{BODY}",
}


@pytest.mark.parametrize("form", NAMED_FORMS)
def test_each_form_gives_the_same_counts(form):
    matrix = read_text(NAMED_FORMS[form])
    assert get_pairs(matrix) == build_pairs(NAMES)
    assert not any(notice.important for notice in matrix.notices)
    assert matrix.areas is None


ARCGIS = """OID,ClassValue,C_1,C_2,C_3,Total,U_Accuracy,Kappa
0,C_1,50,3,0,53,0.943396,0
1,C_2,10,30,1,41,0.731707,0
2,C_3,2,0,4,6,0.666667,0
3,Total,62,33,5,100,0,0
4,P_Accuracy,0.806452,0.909091,0.8,0,0.84,0
5,Kappa,0,0,0,0,0,0.69976
"""
PANELS = """Error Matrix (MAP1: reference, MAP2: classification)
Panel #1 of 2
\t\t\t  MAP1
     cat#\t1\t2\t
 M     1\t50\t3\t
 A     2\t10\t30\t
 P     3\t2\t0\t
Col Sum\t\t62\t33\t

Panel #2 of 2
\t\t\t  MAP1
     cat#\t3\tRow Sum
 M     1\t0\t53
 A     2\t1\t41
 P     3\t4\t6
Col Sum\t\t5\t100
"""
ORFEO = "#Reference labels (rows):1,2,3\n#Produced labels (columns):3,1,2\n2,50,10\n0,3,30\n4,0,1"


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (ARCGIS, "auto"),
        (PANELS, "auto"),
        (ORFEO, "auto"),
        ("map,name,1,2,3\n1,A,50,3,0\n2,B,10,30,1\n3,C,2,0,4", "auto"),
        ("50 3 0\n10 30 1\n2 0 4", "map"),
        ("50,10,2;3,30,0;0,1,4", "reference"),
        ("[[50  3  0]\n [10 30  1]\n [ 2  0  4]]", "map"),
        ("[[50, 3, 0], [10, 30, 1], [2, 0, 4]]", "map"),
        ("50\t3\t0\t53\n10\t30\t1\t41\n2\t0\t4\t6\n62\t33\t5\t100", "map"),
        ("array([[50, 3, 0, 53], [10, 30, 1, 41],\n [2, 0, 4, 6], [62, 33, 5, 100]])", "map"),
        ("1,2,3\n50,3,0\n10,30,1\n2,0,4", "map"),
        ("1,2,3\n1,50,3,0\n2,10,30,1\n3,2,0,4", "map"),
        ("0,1,2,3\n1,50,3,0\n2,10,30,1\n3,2,0,4", "map"),
        (",X1,X2,X3\n1,50,3,0\n2,10,30,1\n3,2,0,4", "map"),
    ],
)
def test_matrices_of_codes(text, rows):
    assert get_pairs(read_text(text, rows)) == build_pairs([1, 2, 3])


@pytest.mark.parametrize(
    "text",
    [
        BODY,
        f"{HEADER}\n50,3,0\n10,30,1\n2,0,4",
        f"{HEADER}\n{BODY}",
        f"Map accuracy\n,{HEADER}\n{BODY}",
        f"Reference data\n,{HEADER}\n{BODY}",
    ],
)
def test_matrix_without_axis_titles_requires_rows(text):
    with pytest.raises(AccuracyError) as raised:
        read_text(text)
    assert (raised.value.code, raised.value.argument) == ("unknown_orientation", "rows")
    assert get_pairs(read_text(text, "map")) == build_pairs(NAMES)


def test_titles_that_contradict_the_accuracies_are_refused():
    with pytest.raises(AccuracyError) as raised:
        read_text("Reference" + NAMED_FORMS["accuracies alone"])
    assert raised.value.code == "conflicting_orientation"


def test_rows_overrides_the_titles_with_a_notice():
    matrix = read_text(f"Map,{HEADER}\n{TRANSPOSED}", "reference")
    assert get_pairs(matrix) == build_pairs(NAMES)
    assert "rows_overruled" in get_notice_codes(matrix)


def test_a_class_on_one_side_only_is_kept():
    matrix = read_text(
        "map,A,B,Cloud,Total\nUnclassified,1,0,0,1\nA,5,1,2,8\nB,0,7,0,7\nGap,0,3,0,3"
    )
    assert matrix.map_labels == ("Unclassified", "A", "B", "Gap")
    assert matrix.reference_labels == ("A", "B", "Cloud")
    assert matrix.counts.sum() == 19


@pytest.mark.parametrize(
    "names",
    [
        ["Urban area", "Area", "Error"],
        ["Classified forest", "Forest", "Real estate"],
        ["Field", "Bare ground", "Ground"],
        ["P", "U", "N"],
        [0, 1, -1],
    ],
)
def test_classes_named_like_margins_or_titles_are_kept(names):
    lines = [["map", *names], *([name, *row] for name, row in zip(names, COUNTS))]
    text = "\n".join(",".join(map(str, line)) for line in lines)
    assert get_pairs(read_text(text)) == build_pairs(names)


def test_columns_may_be_headed_by_the_numbers_of_the_rows():
    matrix = read_text("map,2,1\n1. Forest,1,5\n2. Water,8,2")
    assert get_pairs(matrix) == build_pairs(["1. Forest", "2. Water"], [[5, 1], [2, 8]])


def test_a_last_class_with_blank_counts_is_kept():
    matrix = read_text("map,A,B,C\nA,5,1,0\nB,2,8,1\nC,1,1,9\nOther,1,,2")
    assert matrix.counts[-1].tolist() == [1, 0, 2]


def test_counts_of_one_confirm_that_repeated_pairs_are_units():
    matrix = read_text("map,reference,count\nA,A,1\nA,B,1\nA,A,1\nA,A,0")
    assert matrix.counts.tolist() == [[2, 1]]


@pytest.mark.parametrize(
    "text",
    [
        "map,5.1,5.10\n5.1,7,4\n5.10,0,3",
        "map,5.10,5.1\n5.1,4,7\n5.10,3,0",
    ],
)
def test_hierarchical_codes_in_a_square_stay_distinct(text):
    assert get_pairs(read_text(text)) == {(5.1, 5.1): 7, (5.1, "5.10"): 4, ("5.10", "5.10"): 3}


def test_padded_codes_match_the_plain_codes_of_the_other_axis():
    assert get_pairs(read_text("map,01,02\n1,7,4\n2,0,3")) == {(1, 1): 7, (1, 2): 4, (2, 2): 3}


def append_column(name, cells):
    rows = [f"{row},{cell}" for row, cell in zip(BODY.splitlines(), cells)]
    return "\n".join([f"map,{HEADER},{name}", *rows])


@pytest.mark.parametrize(
    "text",
    [append_column("Mean", [17.67, 13.67, 2]), f"map,{HEADER}\n{BODY}Mean,20.7,11,1.7"],
)
def test_unknown_margin_of_fractions_is_not_a_class(text):
    assert get_pairs(read_text(text)) == build_pairs(NAMES)


@pytest.mark.parametrize(
    "text",
    [
        append_column("Mean", [18, 14, 2]),
        append_column("Genauigkeit", [94, 73, 67]),
        append_column("Mean", [18, 14, 2]) + "\nMean,21,11,2,11",
        f"map,{HEADER}\n{BODY}Richtig,50,30,4",
        f"map,{HEADER}\nFlaeche,900,400,80\n{BODY}",
        "map,1,2,Mean\n1,50,4,27\n2,10,30,20",
    ],
)
def test_unknown_margin_of_whole_numbers_is_refused(text):
    with pytest.raises(AccuracyError) as raised:
        read_text(text)
    assert raised.value.code == "ambiguous_margin"


def test_small_unmatched_column_is_a_class_with_a_notice():
    matrix = read_text(append_column("Cloud", [2, 0, 1]))
    assert matrix.reference_labels == (*NAMES, "Cloud")
    assert "unmatched_line" in get_notice_codes(matrix)


@pytest.mark.parametrize(
    "text",
    [f"map,Woodland,Open water,Urban\n{BODY}", "map,F,W,Mean\nForest,50,3,26\nWater,10,30,20"],
)
def test_unconfirmed_column_of_axes_with_different_names_gives_a_notice(text):
    matrix = read_text(text)
    assert len(matrix.reference_labels) == 3
    assert "unmatched_line" in get_notice_codes(matrix)


def test_totals_confirm_a_large_unmatched_column():
    matrix = read_text(append_column("Cloud,Total", ["40,93", "30,71", "20,26"]))
    assert matrix.counts[:, -1].tolist() == [40, 30, 20]
    assert not matrix.notices


def test_hierarchical_codes_in_a_list_stay_distinct():
    matrix = read_text("map,reference,count\n5.1,5.10,4\n5.10,5.10,3\n5.2,5.2,9")
    assert get_pairs(matrix) == {(5.1, "5.10"): 4, ("5.10", "5.10"): 3, (5.2, 5.2): 9}


def test_thousands_separators_in_counts():
    for text in ['map,A,B\nA,"12,345",6\nB,7,"1,000"', "map;A;B\nA;12.345;6\nB;7;1.000"]:
        assert read_text(text).counts.tolist() == [[12345, 6], [7, 1000]]


def test_sizes_beside_the_matrix_are_used_but_totals_are_not_sizes():
    matrix = read_text("map,A,B,Total,Area (km2),W\nA,8,2,10,3,0.75\nB,1,9,10,1,0.25")
    assert matrix.areas.hectares.tolist() == [300, 100]
    assert read_text("map,A,B,Total pixels\nA,8,2,10\nB,1,9,10").areas is None


def test_wrong_totals_and_further_matrices_give_notices():
    matrix = read_text("map,A,B,Total\nA,8,2,10\nB,1,9,11\n\nmap,A,B\nA,1,2\nB,3,4")
    assert matrix.counts.tolist() == [[8, 2], [1, 9]]
    assert get_notice_codes(matrix) == {"totals_differ", "several_matrices"}


def test_a_hundred_samples_in_each_class_are_counts_with_a_notice():
    assert "could_be_percentages" in get_notice_codes(read_text("map,A,B\nA,90,10\nB,20,80"))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("map,A,B\nA,90.5,9.5\nB,20,80", "matrix_of_proportions"),
        ("map,A,B\nA,90%,10%\nB,20%,80%", "matrix_of_proportions"),
        ("Error matrix (%)\nmap,A,B\nA,90,10\nB,20,80", "matrix_of_proportions"),
        ("map;A;B\nA;0,5;0,1\nB;0,15;0,25", "matrix_of_proportions"),
        ("map,A,B\nA,905.5,9\nB,20,80", "fractional_count"),
        ("map,A,B\nA,5,-1\nB,2,8", "invalid_count"),
        ("map,A,B\nA,NaN,1\nB,2,8", "missing_count"),
        ("map,reference,count\nA,A,5\nA,B,n/a", "missing_count"),
        ("map,reference,count\nA,A,5\nA,B,-2", "invalid_count"),
        ("year,map,reference,count\n2020,A,A,40\n2020,A,B,3\n2021,A,A,10", "repeated_pairs"),
        ("site,map,reference,count\nN,1,1,2\nS,1,2,1\nTotal,1,1,2\nTotal,1,2,1", "repeated_pairs"),
        ("1 1 50\n1 2 3\n2 1 10\n2 2 30\n2 3 1\n3 1 2\n3 3 4\n* 1 99", "no_matrix"),
        ("Var1,Var2,Freq\n1,1,50\n1,2,3\n2,1,10\n2,2,30\n2,3,1", "duplicate_class"),
        ("map,reference,Anzahl,zone\nA,A,40,N\nA,A,3,S\nA,B,5,N", "ambiguous_count_column"),
        ("[[1, 2], [3]]", "incomplete_matrix"),
        (
            "map,Stable for,Stable f_2,C\nStable forest a,5,1,0\nStable forest b,2,8,0\nC,0,0,1",
            "truncated_header",
        ),
        ("map (rows),A,B,C_\nA,5,1,0\nB,2,8,0\nC:D,0,0,1", "truncated_header"),
        ("A,map,B,C\n5,A,1,0\n2,B,8,0\n0,C,0,1", "labels_among_counts"),
        ("map,A,B\nA,0,0\nB,0,0", "empty_matrix"),
        ("map,A,B\nA,5,1O\nB,2,8", "not_a_number"),
        ("map,A,B\nA,5,1\nB,2", "row_too_short"),
        ("map,A,B\nA,5,1,7\nB,2,8", "ambiguous_margin"),
        ("map,A,B\nA,5,1\na,1,1\nB,2,8", "duplicate_class"),
        ("map,A,B,C\nA,5,1,0\nB,2,8,0\n,7,8,0\nC,0,0,1", "ambiguous_margin"),
        ("map,A,B,C\nA,5,1,0\nB,2,8,0\nSubtotal,7,9,0\nC,0,0,1", "matrix_interrupted"),
        ("map,reference,count\nA,A,5\nA,,2", "missing_class"),
        ("map,reference,amount\nA,A,5\nA,B,2", "ambiguous_count_column"),
        (ORFEO.rpartition("\n")[0], "incomplete_matrix"),
        (PANELS.partition("Panel #2")[0], "incomplete_matrix"),
        ("1 2 3\n4 5", "no_matrix"),
        ("", "no_matrix"),
    ],
)
def test_invalid_matrix_is_refused(text, code):
    with pytest.raises(AccuracyError) as raised:
        read_text(text, "map")
    assert raised.value.code == code


@pytest.mark.parametrize(
    "text",
    [
        "[[0, 0, 0, 0], [0, 9, 0, 4], [0, 0, 0, 0], [0, 1, 0, 6]]",
        'system:index,matrix,.geo\n0,"[[0,0,0,0],[0,9,0,4],[0,0,0,0],[0,1,0,6]]",',
    ],
)
def test_nested_list_with_an_empty_class_0_is_indexed_by_class_value(text):
    assert get_pairs(read_text(text, "map")) == {(1, 1): 9, (1, 3): 4, (3, 1): 1, (3, 3): 6}


def test_prefix_is_removed_only_if_the_axes_then_match():
    assert get_pairs(read_text(",Peta_A,Peta_B\nAsli_A,5,1\nAsli_B,2,8", "map")) == build_pairs(
        "AB", [[5, 1], [2, 8]]
    )
    names = ["Forest open", "Forest dense", "Water"]
    matrix = read_text(f"map,{','.join(names)}\nForest open,5,1,0\nForest dense,2,8,0")
    assert matrix.reference_labels == tuple(names)


@pytest.mark.parametrize(("unit", "expected"), [("metre^2", [9, 1]), ("degree^2", None)])
def test_scp_report_gives_mapped_areas_in_its_unit(unit, expected):
    matrix = read_text(
        "RasterValue,Reference,Classification,PixelSum,Area\n1,1,1,8,800\n2,2,1,2,200\n\n"
        "ERROR MATRIX [pixel count]\n,> Reference\nV_Classified,1,2,Total\n1,8,2,10\n2,1,9,10\n"
        "Total,9,11,20\n\nAREA BASED ERROR MATRIX\n,> Reference\nV_Classified,1,2,Area,Wi\n"
        f"1,0.72,0.18,90000,0.9\n2,0.01,0.09,10000,0.1\n\nArea unit = {unit}\n"
    )
    assert matrix.counts.tolist() == [[8, 2], [1, 9]]
    assert matrix.areas.shares == pytest.approx([0.9, 0.1])
    assert matrix.areas.hectares == (expected and pytest.approx(expected))


def test_reading_can_be_cancelled():
    with pytest.raises(CancelledError):
        read_matrix([split_matrix_text(ARCGIS)], progress=Progress(is_cancelled=lambda: True))


@settings(max_examples=200)
@given(st.data(), st.integers(2, 6), st.sampled_from(",;\t"), *[st.booleans()] * 4)
def test_any_layout_of_any_matrix_reads_back(
    data, size, delimiter, coded, transposed, totals, title
):
    counts = data.draw(arrays(int, (size, size), elements=st.integers(0, 6))) + np.eye(
        size, dtype=int
    )
    labels = list(range(size)) if coded else [f"Class {letter}" for letter in "abcdef"[:size]]
    down, across = (data.draw(st.permutations(range(size))) for _ in range(2))
    stored = (counts.T if transposed else counts)[np.ix_(down, across)]
    lines = [
        [
            "Reference" if transposed else "Map",
            *(labels[index] for index in across),
            *["Sum"] * totals,
        ]
    ]
    lines += [
        [labels[index], *row, *[sum(row)] * totals] for index, row in zip(down, stored.tolist())
    ]
    lines += [["Sum", *stored.sum(axis=0), stored.sum()]] * totals
    lines = [["Accuracy of the 2020 map"], []] * title + lines
    text = "\n".join(delimiter.join(map(str, line)) for line in lines)
    assert get_pairs(read_text(text)) == build_pairs(labels, counts.tolist())


CELLS = st.sampled_from(
    [
        *["", "", "0", "1", "2", "3", "1,5", "1.234", "-1", "1e999", "50%", "NA", "*", "²", "'=1"],
        *["A", "B", "a", "Total", "Map", "Reference", "count", "User's", "Pixels", "C_1", "cat#"],
        *["RowSum", "Panel #1 of 1", "Col Sum", "#Reference labels (rows):1", "ref_1", "Area"],
    ]
)


def assert_read_or_refused(make_grid):
    with contextlib.suppress(AccuracyError):
        matrix = read_matrix([make_grid()], RowAxis.MAP)
        assert matrix.counts.shape == (len(matrix.map_labels), len(matrix.reference_labels))
        assert matrix.counts.min() >= 0
        assert matrix.counts.sum() > 0


@settings(max_examples=300)
@given(st.lists(st.lists(CELLS, max_size=5).map(tuple), max_size=6))
def test_any_cells_are_read_or_refused(rows):
    assert_read_or_refused(lambda: CellGrid(rows))


@settings(max_examples=300)
@given(
    st.sampled_from([*NAMED_FORMS.values(), ARCGIS, PANELS, ORFEO]),
    st.lists(st.tuples(st.integers(0, 300), st.integers(0, 9), CELLS | st.text(max_size=3))),
)
def test_any_damaged_text_is_read_or_refused(text, edits):
    for start, length, inserted in edits:
        text = text[:start] + inserted + text[start + length :]
    assert_read_or_refused(lambda: split_matrix_text(text))
