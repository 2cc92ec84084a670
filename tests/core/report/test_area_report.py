"""The report of `estimate_area`. Expected values are worked from the stratified formulas."""

import datetime
import re

import numpy as np
import pytest
from report_reader import SPECIAL_NAMES, ParsedReport, read_svg_texts

from thematic_accuracy.core import estimate_area
from thematic_accuracy.core.areas import AreaUnit
from thematic_accuracy.core.report import hooks
from thematic_accuracy.core.report.area_tables import convert_to_columns, list_area_rows
from thematic_accuracy.core.report.areas import build_area_document
from thematic_accuracy.core.report.assessment import ReportMetadata
from thematic_accuracy.core.report.table_columns import get_export_columns, list_tables

STRATA = {"strata": ["a"] * 10 + ["b"] * 10, "stratum_areas": {"a": 1_000, "b": 9_000}}
BEFORE = ["wood"] * 8 + ["crop"] * 2 + ["wood"] * 5 + ["crop"] * 5
AFTER = ["wood"] * 4 + ["crop"] * 6 + ["wood"] * 5 + ["crop"] * 5
TWO_FIELDS = {"before": BEFORE, "after": AFTER}


def read_section(result, anchor, **metadata):
    html = build_area_document(result, ReportMetadata(**metadata)).render_html()
    start = re.search(f'<h[12] id="{anchor}">', html).start()
    return ParsedReport("<body>" + html[start:].split("\n<h2 ")[0])


def test_the_report_opens_with_area_se_interval_and_margin():
    summary = read_section(estimate_area(BEFORE, **STRATA), "summary")
    _, area, se, interval, margin = summary.find_row("wood")
    # SE = sqrt(1000² x 0.16 / 9 + 9000² x 0.25 / 9)
    assert (area, se, margin) == ("5,300", "1,506", "±55.7%")
    assert " to " in interval and len(summary.tables[-1]) == 3


def test_areas_follow_the_chosen_unit():
    result = estimate_area(BEFORE, **STRATA)
    summary = read_section(result, "summary", unit=AreaUnit.SQUARE_KILOMETRES)
    assert summary.find_row("wood")[1:3] == ["53.0", "15.1"]


def test_change_rates_and_transitions_are_paired():
    result = estimate_area(TWO_FIELDS, periods=["2010", "2020"], **STRATA)
    change = read_section(result, "change").find_row("wood")
    assert (change[1], change[2]) == ("−400", "163")  # 1000 x sqrt(0.24 / 9)
    assert read_section(result, "rates").find_row("wood")[1] == "−40.0"
    transitions = read_section(result, "transitions")
    assert transitions.find_row("wood")[1:] == ["400", "4,900", "5,300"]
    assert transitions.tables[-1][1][:4] == ["wood", "crop", "400", "163"]


def test_a_total_shows_both_sources_of_its_uncertainty():
    factors = {"factors": {"wood": 100, "crop": 0}, "factor_errors": {"wood": 10, "crop": 0}}
    row = read_section(estimate_area(BEFORE, **STRATA, **factors), "totals").tables[0][1]
    assert (row[1], row[-2], row[-1]) == ("530,000", "150,591", "53,000")


def test_the_methods_state_the_design_and_the_date():
    text = read_section(estimate_area([None, *BEFORE[1:]], **STRATA), "methods").text
    assert "(a: n = 9; b: n = 10)" in text and datetime.date.today().isoformat() in text


@pytest.mark.parametrize(
    "options",
    [
        {
            "reference": [0.1 * (index % 7) for index in range(20)],
            "value_type": "fraction",
            **STRATA,
        },
        {"reference": TWO_FIELDS, "design": "simple", "regions": ["x", "y"] * 10},
        {"reference": TWO_FIELDS, "periods": ["2010-2015", "2015-2017"], **STRATA},
        {"reference": dict.fromkeys("ab", ["wood"] * 20), "periods": ["2010", "2020"], **STRATA},
        {"reference": (SPECIAL_NAMES * 4)[:20], "regions": SPECIAL_NAMES[:2] * 10, **STRATA},
    ],
)
def test_any_result_makes_a_clean_report(options):
    report = ParsedReport(build_area_document(estimate_area(**options)).render_html())
    assert not re.search(r"\bnan\b|\binf\b|None", report.text)
    assert "script" not in report.tags and "img" in report.tags


def test_a_rare_class_gets_a_logarithmic_scale():
    result = estimate_area(["rare"] + ["common"] * 19, **STRATA)
    figure = hooks.read_figures(build_area_document(result).render_html())["class-area"]
    assert {"100", "1,000", "10,000"} <= set(read_svg_texts(figure))


def test_many_regions_and_periods_are_abridged_on_the_page_and_complete_in_an_export():
    generator = np.random.default_rng(1)
    fields = {str(year): generator.integers(1, 8, 3_000) for year in range(2011, 2021)}
    result = estimate_area(
        fields, design="simple", total_area=1e6, periods=list(fields), regions=np.arange(3_000) % 30
    )
    document = build_area_document(result)
    report = ParsedReport(document.render_html())
    assert max(map(len, report.tables)) == 1 + 31 * 7  # the change from first to last
    columns = dict(get_export_columns(list_tables(document)[0][1].build_table()))
    assert len(columns["Area (ha)"]) == 31 * 7 * 10
    row = list(zip(columns["Region"], columns["Class"], columns["Period"])).index(
        ("4", "3", "2013")
    )
    hits = np.count_nonzero((fields["2013"] == 3) & (np.arange(3_000) % 30 == 4))
    assert columns["Area (ha)"][row] == pytest.approx(1e6 * hits / 3_000)


def test_the_area_table_adds_columns_in_the_chosen_unit():
    rows = list_area_rows(estimate_area(BEFORE, **STRATA))
    columns = convert_to_columns(rows, AreaUnit.SQUARE_KILOMETRES)
    assert (columns["area"][1], columns["area_km2"][1]) == pytest.approx((5_300, 53))
