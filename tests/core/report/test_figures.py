import re
import struct
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import matplotlib
import numpy as np
import pytest
from checkout import ROOT
from hypothesis import given, settings
from hypothesis import strategies as st
from report_cases import OLOFSSON, assess_generated, assess_olofsson
from report_reader import SPECIAL_NAMES, ParsedReport, read_svg_texts

from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.report import formats, hooks
from thematic_accuracy.core.report.assessment import build_assessment_document
from thematic_accuracy.core.report.charts import (
    Axis,
    BarChart,
    FigureFormat,
    FigureOptions,
    IntervalChart,
    Line,
    LineChart,
    Marker,
    MatrixChart,
    Series,
)
from thematic_accuracy.core.report.document import Figure
from thematic_accuracy.core.report.plotting import draw_chart
from thematic_accuracy.core.report.text import ClassName

NAN = float("nan")
NAMES = [ClassName("a"), ClassName("b")]


@pytest.fixture(scope="module")
def figures():
    return build_assessment_document(assess_olofsson()).get_figures()


def get_axes(chart):
    return draw_chart(chart, FigureOptions()).figure.axes


def test_bars_end_at_their_values():
    series = [Series("", [10, 40]), Series("", [5, 1])]
    for stacked, expected in ((False, [[10, 40], [5, 1]]), (True, [[10, 40], [15, 41]])):
        (axes,) = get_axes(BarChart(NAMES, series, Axis(), formats.format_number, stacked))
        polygons = [collection.get_paths()[0].to_polygons() for collection in axes.collections]
        assert [[bar[:, 0].max() for bar in bars] for bars in polygons] == expected
        assert axes.get_xlim()[0] == 0


def test_intervals_run_between_their_limits():
    series = Series("", [0.5, 0.8], [0.4, 0.7], [0.65, 0.85])
    (axes,) = get_axes(IntervalChart(NAMES, [series], Axis(), formats.format_number))
    _, intervals, points = axes.lines
    assert points.get_xydata().tolist() == [[0.5, 0], [0.8, 1]]
    assert intervals.get_xdata().reshape(2, 3)[:, :2].tolist() == [[0.4, 0.65], [0.7, 0.85]]


def test_the_matrix_figure_has_the_map_in_rows(figures):
    figure = draw_chart(figures["error-matrix"].chart, FigureOptions()).figure
    positions = {text.get_text(): text.get_position() for text in figure.texts}
    assert (OLOFSSON[0, 2], OLOFSSON[2, 2], OLOFSSON[0, 0]) == (5, 153, 66)
    assert positions["5"] == (positions["153"][0], positions["66"][1])


@pytest.mark.parametrize(("width_mm", "height_mm"), [(90, 60), (180, 250), (30, 30)])
def test_every_format_has_the_chosen_size(figures, width_mm, height_mm):
    inches = np.array([width_mm, height_mm]) / 25.4
    for name in ("error-matrix", "class-accuracy", "class-area"):
        svg, png, pdf = (
            figures[name].render(FigureOptions(file_format, width_mm, height_mm, dpi=150))
            for file_format in FigureFormat
        )
        view_box = ElementTree.fromstring(svg).get("viewBox").split()[2:]
        media_box = re.search(rb"/MediaBox \[ 0 0 (\S+) (\S+) \]", pdf).groups()
        assert list(map(float, view_box)) == pytest.approx(inches * 72)
        assert list(map(float, media_box)) == pytest.approx(inches * 72)
        assert list(struct.unpack(">II", png[16:24])) == np.round(inches * 150).tolist()


def test_a_png_that_would_exhaust_memory_is_refused(figures):
    with pytest.raises(AccuracyError) as raised:
        figures["class-area"].render(FigureOptions(FigureFormat.PNG, 600, 600, 1200))
    assert (raised.value.code, raised.value.argument) == ("figure_too_large", "figure_dpi")


@pytest.mark.filterwarnings("ignore:Glyph .* missing")
def test_names_are_never_parsed_as_mathematics():
    names = [ClassName(name) for name in (*SPECIAL_NAMES, r"$\nonsense{$", "_hidden")]
    chart = MatrixChart(names, np.eye(len(names)), ("$x$", "$y$"), formats.format_count)
    figure = Figure("matrix", chart, "")
    assert {"$x$", *(name.name for name in names)} <= set(read_svg_texts(figure.svg))
    assert figure.render(FigureOptions(FigureFormat.PNG, dpi=72)).startswith(b"\x89PNG")


def test_threads_give_identical_files_and_change_no_settings(figures):
    settings_before = matplotlib.rcParams.copy()
    with ThreadPoolExecutor(3) as pool:
        files = set(pool.map(figures["class-accuracy"].render, [FigureOptions()] * 6))
    assert len(files) == 1
    assert dict.__eq__(matplotlib.rcParams, settings_before)


def test_the_users_matplotlib_settings_do_not_change_the_size(figures):
    options = FigureOptions(FigureFormat.PNG, 127, 50.8, 100)
    user_settings = {"savefig.bbox": "tight", "text.usetex": True, "figure.autolayout": True}
    with matplotlib.rc_context(user_settings):
        png = figures["class-area"].render(options)
    assert struct.unpack(">II", png[16:24]) == (500, 200)


def test_matplotlib_is_imported_for_the_first_figure_and_pyplot_never():
    script = """
import sys, checkout
checkout.register_package()
from thematic_accuracy.core import assess
from thematic_accuracy.core.report.assessment import build_assessment_document
document = build_assessment_document(assess([1, 1, 2], [1, 2, 2]))
print(bool(document.get_figures()), "matplotlib" in sys.modules)
document.render_html()
print("matplotlib" in sys.modules, "matplotlib.pyplot" in sys.modules)
"""
    directory = next(ROOT.glob("*/**/checkout.py")).parent
    output = subprocess.check_output([sys.executable, "-c", script], cwd=directory, text=True)
    assert output.split() == ["True", "False", "True", "False"]


def test_without_matplotlib_the_report_keeps_its_tables(monkeypatch):
    expected = ParsedReport(build_assessment_document(assess_olofsson()).render_html()).tables
    for name in [name for name in sys.modules if name.startswith("matplotlib")]:
        monkeypatch.setitem(sys.modules, name, None)
    monkeypatch.delitem(sys.modules, draw_chart.__module__)
    document = build_assessment_document(assess_olofsson())
    with pytest.raises(AccuracyError) as raised:
        document.get_figures()["class-area"].render(FigureOptions())
    assert raised.value.code == "matplotlib_missing"
    html = document.render_html()
    tables = ParsedReport(html).tables
    tables.remove([[str(raised.value)]])
    assert (tables, hooks.read_figures(html)) == (expected, {})


def test_a_matrix_that_is_too_large_for_the_page_can_be_saved():
    figure = build_assessment_document(assess_generated(201)).get_figures()["error-matrix"]
    assert len(figure.svg) < 100_000


def test_a_long_curve_is_simplified():
    x = np.linspace(0, 1, 1_000_000)
    chart = LineChart([Line("ROC", x, x**0.3)], Axis(), Axis(), Marker(0, 0))
    assert len(Figure("curve", chart, "").svg) < 50_000


@settings(max_examples=25)
@given(st.lists(st.floats(-(2.0**40), 2.0**40, width=32) | st.just(NAN), min_size=1, max_size=4))
def test_charts_draw_any_values(values):
    names, series = [ClassName("x")] * len(values), [Series("s", values, values, values)]
    for chart in (
        IntervalChart(names, series, Axis(), formats.format_number, 0.0),
        BarChart(names, series, Axis(), formats.format_number),
        BarChart(names, series, Axis(), formats.format_number, stacked=True),
        LineChart([Line("s", values, values)], Axis(), Axis(), Marker(values[0], values[0])),
    ):
        svg = Figure("chart", chart, "").svg
        assert b"nan" not in svg
        assert "s" in read_svg_texts(svg)
