"""Compare presence models on one sample, by paired tests of their AUCs."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..errors import AccuracyError
from ..estimation.models import ModelAssessment, ModelInput, assess_models
from ..estimation.scores import PresenceOptions, ScoredPoints
from ..i18n import tr
from ..limits import MAX_MAPS
from ..progress import NO_PROGRESS, Progress
from ..raster.scan import map_in_threads
from ..results import Result
from ..stats.arithmetic import clamp_variance, compute_two_sided_p, divide_or_nan
from ..stats.binary import compute_auc_covariance, compute_auc_influence
from ..stats.comparison import adjust_holm, list_pairs
from ..stats.intervals import compute_normal_interval

_EQUAL_AUC_TOLERANCE = 1e-12


@dataclass(frozen=True)
class ModelPair:
    a: int
    b: int
    difference: float  # the AUC of model `a` less that of `b`
    se: float
    ci: np.ndarray
    z: float
    p: float  # two-sided
    p_holm: float
    winner: int | None  # `a` or `b`, if `p_holm` is significant


@dataclass(frozen=True)
class ModelComparison(Result, shown=["labels", "auc"]):
    assessment: ModelAssessment
    auc: np.ndarray  # of each model
    pairs: tuple[ModelPair, ...]

    @property
    def labels(self) -> list[str]:
        return self.assessment.labels

    @property
    def best(self) -> int:
        """The index of the model with the highest AUC."""
        return int(self.auc.argmax())


def require_model_count(count: int) -> None:
    if count < 2:
        template = tr(
            "Give two or more models, as rasters or as fields of scores; got {count}. For one, use "
            "“Assess a presence model” (assesspresence)."
        )
    elif count > MAX_MAPS:
        template = tr("There are {count} models or bands, and the limit is {limit}. Give fewer.")
    else:
        return
    raise AccuracyError(template, "maps", code="invalid_model_count", count=count, limit=MAX_MAPS)


def compare_models(
    inputs: ModelInput, options: PresenceOptions, progress: Progress = NO_PROGRESS
) -> ModelComparison:
    """Evaluate the models of `inputs`, and test each pair as DeLong et al. (1988) do."""
    require_model_count(len(inputs.labels))
    assessment = assess_models(inputs, options, progress.slice_range(0, 0.7))

    def compute_influence(points: ScoredPoints) -> np.ndarray:
        return compute_auc_influence(points.is_present, points.scores)

    points = [model.points for model in assessment.models]
    influence = np.array([*map_in_threads(compute_influence, points, progress.slice_range(0.7, 1))])
    covariance = compute_auc_covariance(points[0].is_present, influence, points[0].plots)
    auc = np.array([model.scores.roc.auc for model in assessment.models])
    a, b = np.array(list_pairs(len(auc))).T
    differences = auc[a] - auc[b]
    se = np.sqrt(clamp_variance(covariance[a, a] + covariance[b, b] - 2 * covariance[a, b]))
    is_identical = (se == 0) & (np.abs(differences) < _EQUAL_AUC_TOLERANCE)
    z = np.where(is_identical, 0, divide_or_nan(differences, se))
    p = compute_two_sided_p(z)
    p_holm, confidence = adjust_holm(p), assessment.confidence
    limits = compute_normal_interval(differences, np.where(se > 0, se, np.nan), confidence, -1, 1)
    winners = np.where(p_holm < 1 - confidence, np.where(differences > 0, a, b), np.array(None))
    first_columns = (column.tolist() for column in (a, b, differences, se))
    last_columns = (column.tolist() for column in (z, p, p_holm, winners))
    pairs = tuple(map(ModelPair, *first_columns, limits, *last_columns))
    return ModelComparison(assessment, auc, pairs)
