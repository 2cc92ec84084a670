"""How users find each algorithm: its search tags, common inputs and page of the manual."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from ..core.i18n import tr

MANUAL_DIRECTORY = Path(__file__).resolve().parents[1] / "help"


class _Entry(NamedTuple):
    manual_page: str
    common_keys: str  # the inputs on the first screen of the dialog; the others are advanced


_ENTRIES = {
    "assess": _Entry(
        "assessing", "SAMPLES REFERENCE_FIELD MAP MAP_FIELD PREDICTED_FIELD STUDY_AREA DESIGN"
    ),
    "assesscontinuous": _Entry(
        "continuous", "SAMPLES REFERENCE_FIELD MAP PREDICTED_FIELD VALUE_UNIT CLASS_BREAKS DESIGN"
    ),
    "assessmatrix": _Entry("tables", "MATRIX TYPED_MATRIX ROWS SIZES SIZES_UNIT DESIGN"),
    "assesspresence": _Entry(
        "habitat",
        "SAMPLES REFERENCE_FIELD PRESENT MAP SCORE_FIELD BACKGROUND_COUNT BACKGROUND THRESHOLD",
    ),
    "classareas": _Entry("maps", "MAP MAP_FIELD STUDY_AREA IGNORE AREA_UNIT"),
    "compareanalyses": _Entry("comparing", "ANALYSES KAPPAS LABELS"),
    "compareinterpreters": _Entry("team", "SAMPLES LABEL_FIELDS INTERPRETER_FIELD MAP"),
    "comparemaps": _Entry(
        "comparing", "SAMPLES REFERENCE_FIELD MAPS PREDICTED_FIELDS STUDY_AREA DESIGN"
    ),
    "comparemodels": _Entry(
        "habitat", "SAMPLES REFERENCE_FIELD PRESENT MAPS SCORE_FIELDS BACKGROUND_COUNT BACKGROUND"
    ),
    "crosstabulate": _Entry(
        "reference-data", "MAP MAP_FIELD REFERENCE REFERENCE_MAP_FIELD STUDY_AREA IGNORE"
    ),
    "drawsample": _Entry(
        "drawing", "MAP MAP_FIELD DESIGN TOTAL SUBSTRATA TARGET_CLASS COUNTS STUDY_AREA IGNORE"
    ),
    "estimatearea": _Entry(
        "areas", "SAMPLES REFERENCE_FIELDS VALUE_TYPE PERIODS REGIONS REGION_FIELD MAP DESIGN"
    ),
    "exampledata": _Entry("index", "LOAD"),
    "exportsample": _Entry("team", "SAMPLES FORMAT INTERPRETERS OVERLAP PLOT_GRID MAP"),
    "importlabels": _Entry("team", "SAMPLES FILES LABEL_FIELDS MAP"),
    "samplesize": _Entry(
        "planning",
        "MAP MAP_FIELD EXPECTED_ACCURACY MARGIN SUBSTRATA TARGET_CLASS TARGET_MARGIN "
        "STUDY_AREA IGNORE",
    ),
    "selectrecords": _Entry("planning", "INPUT METHOD TOTAL PERCENT STEP STRATUM_FIELD SELECT"),
}


def list_common_keys(algorithm_name: str) -> list[str]:
    """Return the keys of the inputs of `algorithm_name` that are not advanced."""
    return _ENTRIES[algorithm_name].common_keys.split()


def get_manual_page(algorithm_name: str) -> str:
    """Return the name of the manual's page on `algorithm_name`."""
    return _ENTRIES[algorithm_name].manual_page


def get_manual_path(page: str) -> Path:
    return MANUAL_DIRECTORY / f"{page}.html"


def list_tags(algorithm_name: str) -> list[str]:
    """Return the search terms of `algorithm_name`, in the language of the user."""
    matrix = tr(
        "confusion matrix, error matrix, kappa, accuracy assessment, validation, classification, "
        "overall accuracy, user's accuracy, producer's accuracy, commission, omission, F1"
    )
    area = tr("area estimation, error-adjusted area, stratified, Olofsson, confidence interval")
    habitat = tr(
        "ROC, AUC, TSS, Boyce, Maxent, biomod, SDM, species distribution, habitat suitability, "
        "presence, background, threshold, validation"
    )
    sampling = tr("sampling design, stratified, random, validation, accuracy assessment")
    team = tr("labelling, interpreters, team, Collect Earth Online, Google Earth, KML, QField")
    tags = {
        "assess": [matrix, area, tr("ground truth, reference points, validation polygons")],
        "assesscontinuous": [
            tr("RMSE, MAE, bias, R2, regression, biomass, canopy cover, height, validation")
        ],
        "assessmatrix": [matrix, area, tr("contingency table")],
        "assesspresence": [habitat, tr("sensitivity, specificity, calibration, Brier, kappa")],
        "classareas": [tr("pixel count, unique values, histogram, hectares, land cover")],
        "compareanalyses": [tr("kappa, Z test, significance, difference, independent samples")],
        "compareinterpreters": [team, tr("Fleiss, Cohen, kappa, inter-rater agreement, consensus")],
        "comparemaps": [matrix, tr("McNemar, Cochran's Q, significance, best map")],
        "comparemodels": [habitat, tr("DeLong, significance, best model")],
        "crosstabulate": [matrix, tr("cross-tabulation, wall-to-wall, change, disagreement")],
        "drawsample": [sampling, tr("points, systematic, grid, spatially balanced, transect")],
        "estimatearea": [area, tr("deforestation, change, activity data, REDD+, emissions, plots")],
        "exampledata": [tr("tutorial, demo, walkthrough")],
        "exportsample": [team],
        "importlabels": [team],
        "samplesize": [sampling, tr("allocation, Neyman, Cochran, Olofsson, margin of error")],
        "selectrecords": [sampling, tr("subset, systematic, selection")],
    }[algorithm_name]
    return list(dict.fromkeys(tag.strip() for tag in ",".join(tags).split(",")))
