import numpy as np
import pytest
from report_cases import OLOFSSON, OLOFSSON_HECTARES, assess_counts, assess_olofsson
from report_reader import ParsedReport

from thematic_accuracy.core.report.assessment import build_assessment_document


def test_the_forecast_starts_from_the_reported_interval():
    result = assess_olofsson()
    half_widths = np.diff(result.weighted.area.ci).ravel() / 2
    assert result.outlook.margin_now * result.outlook.hectares == pytest.approx(half_widths)
    assert (result.outlook.margin_after < result.outlook.margin_now).all()


def test_the_forecast_predicts_an_assessment_with_those_labels():
    # The large strata hide the deforestation, so they take the labels, at their present rates.
    enlarged_matrix = OLOFSSON + np.array([[0] * 4, [0] * 4, [0, 0, 19, 1], [1, 0, 2, 77]])
    half_width = (
        np.diff(assess_counts(enlarged_matrix, OLOFSSON_HECTARES).weighted.area_proportion.ci[0])
        / 2
    )
    forecast = assess_olofsson().outlook
    assert forecast.margin_after[0] == pytest.approx(half_width.item(), rel=0.05)
    assert forecast.best_stratum[0].startswith("Stable")


def test_the_report_says_what_next_only_when_areas_are_estimated():
    text = ParsedReport(build_assessment_document(assess_olofsson()).render_html()).text
    assert "the least certain area is that of Forest gain. Another 100 labels" in text
    assert (
        "What next"
        not in ParsedReport(build_assessment_document(assess_counts(OLOFSSON)).render_html()).text
    )
