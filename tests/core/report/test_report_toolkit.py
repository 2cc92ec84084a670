import json
from dataclasses import dataclass

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from report_reader import SPECIAL_NAMES, ParsedReport, read_svg_texts

from thematic_accuracy.core.areas import AreaUnit
from thematic_accuracy.core.report import document as doc
from thematic_accuracy.core.report import formats, hooks
from thematic_accuracy.core.report.charts import Axis, BarChart, Series
from thematic_accuracy.core.report.heatmap import Heatmap
from thematic_accuracy.core.report.results_file import format_results_json
from thematic_accuracy.core.report.table_columns import (
    TableColumn,
    build_column_table,
    get_export_columns,
)
from thematic_accuracy.core.report.text import ClassName, Strong, fill_template

NAN = float("nan")


def render_page(*blocks):
    return doc.Document("Title", "", [], [doc.Section("one", "One", blocks)]).render_html()


def build_document_of_every_block(text):
    name = ClassName(text, text, text)
    bars = BarChart([name], [Series(text, [1.0])], Axis(text), formats.format_number)
    blocks = [
        doc.Lead(fill_template("{a} and {b}", a=Strong(text), b=name)),
        doc.Callout(text),
        doc.Bullets([text]),
        doc.Tiles([doc.Tile(text, text, text)]),
        doc.TableBlock([text], [[name]], text, text, spans=[(text, 1)]),
        doc.KeyValueTable([(text, text)]),
        doc.Figure(text, bars, text, text),
        Heatmap("matrix", [name], np.array([[1]]), text, group=0, axis_titles=(text, text)),
    ]
    return doc.Document(text, text, blocks, [doc.Section(text, text, blocks)], {"text": text})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (formats.format_number(1234.5678, 2), "1,234.57"),
        (formats.format_number(-0.0001), "0.000"),
        (formats.format_number(-0.25), "−0.250"),
        (formats.format_number(NAN), "n/a"),
        (formats.format_significant(0.00077002), "0.000770"),
        (formats.format_percent(0.9996), ">99.9%"),
        (formats.format_percent(0.0004), "<0.1%"),
        (formats.format_percent(1.0), "100.0%"),
        (formats.format_percent(0.0), "0.0%"),
        (formats.format_confidence(0.975), "97.5%"),
        (formats.format_signed_points(0.031), "+3.1"),
        (formats.format_p_value(0.0004), "<0.001"),
        (formats.format_p_phrase(0.0321), "P\xa0=\xa00.032"),
        (formats.format_interval((0.4, 0.6), formats.format_percent), "40.0% to 60.0%"),
        (formats.format_interval((0.4, NAN)), "n/a"),
    ],
)
def test_formats(text, expected):
    assert text == expected


def test_areas_keep_small_classes_visible():
    assert formats.AreaFormat.from_areas([21157.8, 581386.2])(21157.8) == "21,158"
    square_kilometres = formats.AreaFormat.from_areas([4.5, 900], AreaUnit.SQUARE_KILOMETRES)
    assert square_kilometres.format_with_unit(4.5) == "0.0450\xa0km²"
    assert formats.AreaFormat.from_areas([0.09, 5e7])(0.09) == "<1"


def test_json_is_strict_and_plain():
    @dataclass
    class Result:
        unit: AreaUnit
        values: np.ndarray
        parts: dict

    values = np.array([[0.1, NAN], [np.inf, 2]])
    parts = {np.int64(3): (np.float32("nan"), np.int64(2**40), np.bool_(True), "é")}
    content = json.loads(format_results_json(Result(AreaUnit.HECTARES, values, parts)))
    assert content["format"] == 1
    assert content["unit"] == "ha"
    assert content["values"] == [[0.1, None], [None, 2.0]]
    assert content["parts"] == {"3": [None, 2**40, True, "é"]}


PLAIN_TAGS = ParsedReport(build_document_of_every_block("plain").render_html()).tags


@given(st.one_of(st.sampled_from(SPECIAL_NAMES), st.text(min_size=1)))
def test_text_never_becomes_markup(text):
    html = build_document_of_every_block(text).render_html()
    assert ParsedReport(html).tags <= PLAIN_TAGS
    assert hooks.read_data(html) == {"text": text}
    (figure,) = hooks.read_figures(html).values()
    assert (
        len(read_svg_texts(figure)) <= 12
    )  # it parses: a name, a legend, a value, a title and ticks


@pytest.mark.parametrize("text", SPECIAL_NAMES)
def test_text_reads_as_typed(text):
    document = build_document_of_every_block(text)
    assert f"{text} and {text}" in ParsedReport(document.render_html()).text
    assert text in read_svg_texts(hooks.read_figures(document.render_html())[text])
    assert hooks.read_sections(document.render_html()) == {"summary": text, text: text}


@pytest.mark.parametrize(("size", "scale"), [(2, 1), (40, 1), (40, 10**7)])
def test_every_filled_cell_of_a_matrix_is_shown_once_and_links_to_its_index(size, scale):
    counts = np.random.default_rng(1).poisson(2, (size, size)) * scale
    names = [ClassName(f"Land cover class {index}") for index in range(size)]
    linked_counts = np.zeros_like(counts)
    for link, text in ParsedReport(render_page(Heatmap("matrix", names, counts, group=3))).links:
        cell = hooks.Cell.from_link(link)
        assert cell.group == 3
        linked_counts[cell.row, cell.column] += int(text.replace(",", ""))
    assert linked_counts.tolist() == counts.tolist()


def test_a_huge_matrix_lists_its_largest_errors():
    counts = np.ones((200, 200), dtype=int) + 500 * np.eye(200, dtype=int)
    counts[7, 150] = 99
    html = render_page(Heatmap("matrix", [ClassName(f"c{index}") for index in range(200)], counts))
    assert ParsedReport(html).tables[0][:2] == [
        ["Map", "Reference", "Amount"],
        ["c7", "c150", "99"],
    ]
    assert len(html) < 20_000


def test_table_cells_keep_their_unrounded_values():
    area_format = formats.AreaFormat(AreaUnit.SQUARE_KILOMETRES)
    columns = [
        TableColumn("Class", [ClassName("007"), ClassName("=1+1"), "Total"]),
        TableColumn.from_values(
            "Accuracy", [2 / 3, 0.99999, NAN], formats.format_percent, "User's", bold=True
        ),
        TableColumn.from_intervals(
            "CI", np.array([[1 / 3, 0.5], [NAN, NAN], [0, 1]]), formats.format_points
        ),
        TableColumn(
            "Area", [area_format(1234.5), formats.format_plus_minus(area_format(1)), "unknown"]
        ),
        TableColumn.from_values("P", [1e-9, 0.5, 1], formats.format_p_value),
    ]
    np.testing.assert_equal(
        dict(get_export_columns(build_column_table(columns, "Caption"))),
        {
            "Class": ["007", "=1+1", "Total"],
            "User's: Accuracy": [2 / 3, 0.99999, NAN],
            "CI, lower": [100 * (1 / 3), NAN, 0],
            "CI, upper": [50, NAN, 100],
            "Area": [12.345, 0.01, NAN],
            "Area, remark": ["", "", "unknown"],
            "P": [1e-9, 0.5, 1],
        },
    )


def test_a_huge_matrix_is_exported_whole():
    counts = np.arange(70 * 70).reshape(70, 70)
    heatmap = Heatmap("matrix", [ClassName(f"c{index}") for index in range(70)], counts)
    _, *columns, _ = get_export_columns(heatmap.build_table())
    assert [cells[:-1] for _, cells in columns] == counts.T.tolist()
