"""The definitions of the window's pages, and their values for the example data."""

from __future__ import annotations

from collections.abc import Mapping

from ...core.design import stored_fields
from ...core.i18n import tr
from ...core.selection.example import (
    BIOMASS_FIELD,
    FOLD_FIELD,
    INTERPRETERS,
    PERIOD_FIELDS,
    REGION_FIELD,
)
from ...processing_provider.parameters.presence import BACKGROUND_KEYS
from ..runner import ParameterValues
from .areas import AreaPage
from .assess import AssessPage
from .continuous import ContinuousPage
from .draw import DrawPage
from .page import AlgorithmPage, PageSpec
from .plan import PlanPage, TopUpPage
from .presence import PresencePage

_SAMPLE_KEYS = ("SAMPLES", "REFERENCE_FIELD")
_MAP_KEYS = ("MAP", "MAP_FIELD", "BAND")
_REGION_KEYS = ("REGIONS", "REGION_FIELD")


def list_planning_pages() -> list[PageSpec]:
    target_keys = ("TARGET_CLASS", "MARGIN", "TARGET_MARGIN", "MARGIN_TYPE", "TOTAL", "OUTPUT")
    return [
        PageSpec(
            "plan",
            tr("Plan and draw a new sample"),
            tr("Draw the sample"),
            (*_MAP_KEYS, "STUDY_AREA", *_REGION_KEYS, "EXPECTED_ACCURACY", *target_keys),
            PlanPage,
            algorithm_name="samplesize",
        ),
        PageSpec(
            "topup",
            tr("Add to a labelled sample, to narrow its margin"),
            tr("Draw the new sample units"),
            (*_SAMPLE_KEYS, *_MAP_KEYS, *_REGION_KEYS, *target_keys),
            TopUpPage,
            algorithm_name="samplesize",
        ),
        PageSpec(
            "drawsample",
            tr("Draw a simple random, grid or other sample"),
            tr("Draw the sample"),
            (*_MAP_KEYS, "STUDY_AREA", "DESIGN", "TOTAL", "SPACING", "OUTPUT"),
            DrawPage,
        ),
        PageSpec(
            "selectrecords",
            tr("Select rows of a layer or table at random"),
            tr("Select"),
            ("INPUT", "TOTAL", "STRATUM_FIELD", "OUTPUT"),
            AlgorithmPage,
        ),
        PageSpec(
            "exportsample",
            tr("Export a sample for a team to label"),
            tr("Export"),
            (
                "SAMPLES",
                "FORMAT",
                "INTERPRETERS",
                "OVERLAP",
                "PLOT_GRID",
                "PLOT_SIZE",
                "MAP",
                "FOLDER",
            ),
            AlgorithmPage,
            shows_log=True,
        ),
        PageSpec(
            "importlabels",
            tr("Import the labels of a team"),
            tr("Import"),
            ("SAMPLES", "FILES", "LABEL_FIELDS", "MAP", "OUTPUT"),
            AlgorithmPage,
            shows_log=True,
        ),
        PageSpec(
            "classareas",
            tr("Measure the area of each class"),
            tr("Measure"),
            _MAP_KEYS,
            AlgorithmPage,
        ),
    ]


def list_assessment_pages() -> list[PageSpec]:
    run_title = tr("Assess")
    return [
        PageSpec(
            "assess",
            tr("Assess a map against a labelled sample"),
            run_title,
            (
                *_SAMPLE_KEYS,
                *_MAP_KEYS,
                "PREDICTED_FIELD",
                "VALUE_TYPE",
                "PLOT_FIELD",
                "STUDY_AREA",
                *_REGION_KEYS,
            ),
            AssessPage,
        ),
        PageSpec(
            "estimatearea",
            tr("Estimate areas by region and period"),
            tr("Estimate"),
            (
                "SAMPLES",
                "REFERENCE_FIELDS",
                "VALUE_TYPE",
                "PERIODS",
                "PLOT_FIELD",
                *_REGION_KEYS,
                "FACTORS",
            ),
            AreaPage,
        ),
        PageSpec(
            "assesspresence",
            tr("Assess a presence model or a map of scores"),
            run_title,
            (
                *_SAMPLE_KEYS,
                "PRESENT",
                "MAP",
                "BAND",
                "SCORE_FIELD",
                *BACKGROUND_KEYS,
                "THRESHOLD",
                "THRESHOLD_RULE",
                "FOLD_FIELD",
                "DESIGN",
                "PLOT_FIELD",
            ),
            PresencePage,
        ),
        PageSpec(
            "assesscontinuous",
            tr("Assess a continuous map, such as biomass or height"),
            run_title,
            (
                *_SAMPLE_KEYS,
                "MAP",
                "BAND",
                "PREDICTED_FIELD",
                "VALUE_UNIT",
                "CLASS_BREAKS",
                "DESIGN",
            ),
            ContinuousPage,
        ),
        PageSpec(
            "assessmatrix",
            tr("Assess an error (confusion) matrix that I already have"),
            run_title,
            ("MATRIX", "TYPED_MATRIX", "ROWS", "SIZES", "SIZES_UNIT"),
            AlgorithmPage,
        ),
        PageSpec(
            "crosstabulate",
            tr("Assess a map against a complete reference map"),
            run_title,
            (*_MAP_KEYS, "REFERENCE", "REFERENCE_MAP_FIELD", "REFERENCE_BAND", "STUDY_AREA"),
            AlgorithmPage,
        ),
    ]


def list_comparison_pages() -> list[PageSpec]:
    run_title = tr("Compare")
    return [
        PageSpec(
            "comparemaps",
            tr("Compare maps on the same sample"),
            run_title,
            (*_SAMPLE_KEYS, "MAPS", "PLOT_FIELD"),
            AlgorithmPage,
            hint=tr("Drag the maps in the list to change their order."),
        ),
        PageSpec(
            "comparemodels",
            tr("Compare presence models or maps of scores"),
            run_title,
            (
                *_SAMPLE_KEYS,
                "PRESENT",
                "MAPS",
                "SCORE_FIELDS",
                *BACKGROUND_KEYS,
                "FOLD_FIELD",
                "PLOT_FIELD",
            ),
            PresencePage,
        ),
        PageSpec(
            "compareinterpreters",
            tr("Compare the labels of several interpreters"),
            run_title,
            ("SAMPLES", "LABEL_FIELDS", "MAP"),
            AlgorithmPage,
        ),
        PageSpec(
            "compareanalyses",
            tr("Compare assessments made on independent samples"),
            run_title,
            ("ANALYSES", "KAPPAS"),
            AlgorithmPage,
            hint=tr("To get a results file, press “Save” above the report of an assessment."),
        ),
    ]


def build_example_values(layer_ids: Mapping[str, str]) -> dict[str, ParameterValues]:
    """Return the values of each page, given the layer id of each output of `exampledata`."""
    samples = {"SAMPLES": layer_ids["SAMPLES"], "REFERENCE_FIELD": stored_fields.REFERENCE}
    map_a = {"MAP": layer_ids["MAP_A"]}
    presence = {"REFERENCE_FIELD": "present", "PRESENT": "1", "MAP": layer_ids["SUITABILITY"]}
    return {
        "plan": map_a,
        "topup": {**samples, **map_a, "MARGIN": 2},
        "drawsample": {**map_a, "DESIGN": "simple", "TOTAL": 300},
        "exportsample": {**samples, **map_a, "INTERPRETERS": "Ana, Ben, Chi"},
        "classareas": map_a,
        "assess": {**samples, **map_a},
        "estimatearea": {
            "SAMPLES": layer_ids["SAMPLES"],
            "REFERENCE_FIELDS": list(PERIOD_FIELDS),
            "PERIODS": ", ".join(PERIOD_FIELDS.values()),
            "REGIONS": layer_ids["REGIONS"],
            "REGION_FIELD": REGION_FIELD,
        },
        "assesspresence": {**samples, **presence},
        "assesscontinuous": {
            "SAMPLES": layer_ids["FIELD_PLOTS"],
            "REFERENCE_FIELD": BIOMASS_FIELD,
            "MAP": layer_ids["BIOMASS"],
            "VALUE_UNIT": "t/ha",
            "CLASS_BREAKS": "50, 100, 150, 200",
        },
        "crosstabulate": {**map_a, "REFERENCE": layer_ids["TRUTH"]},
        "comparemaps": {**samples, "MAPS": [layer_ids["MAP_A"], layer_ids["MAP_B"]]},
        "comparemodels": {
            "SAMPLES": layer_ids["OCCURRENCES"],
            "MAPS": [layer_ids["SUITABILITY"], layer_ids["SUITABILITY_B"]],
            "BACKGROUND_COUNT": 10_000,
            "FOLD_FIELD": FOLD_FIELD,
        },
        "compareinterpreters": {**samples, **map_a, "LABEL_FIELDS": list(INTERPRETERS)},
    }
