"""Accuracy of continuous values: measurements, and the scores of presence models."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import Unpack

from ..classes.scheme import ClassRules
from ..errors import AccuracyError
from ..estimation.continuous import ContinuousInput, assess_continuous_sample
from ..estimation.continuous_result import ContinuousAssessment
from ..i18n import tr
from .arguments import DesignArguments, build_input, read_label_list, read_numbers


def assess_continuous(
    mapped: Iterable[float | None],
    reference: Iterable[float | None],
    *,
    class_breaks: Iterable[float] = (),
    map_mean: float | None = None,
    unit: str = "",
    ignore: Iterable[float] | float = (),
    **design: Unpack[DesignArguments],
) -> ContinuousAssessment:
    """Assess a map of measurements, such as biomass: its bias, MAE, RMSE and R².

    Parameters
    ----------
    mapped, reference
        The map's value and the measured value of each row. None, NaN and masked values are
        blanks. **The map comes first**, which is the reverse of scikit-learn's `(y_true, y_pred)`.
    class_breaks
        Increasing limits of classes, for the error matrix and weighted kappa.
    map_mean
        The mean of the whole map, for the mean and total that are adjusted for its bias.
    unit
        The unit of the values, such as "t/ha". It only labels the report.
    ignore
        Values that mean no data, on either side.
    **design
        `design`, `strata`, `stratum_areas`, `plots`, `weights`, `total_area`, `confidence` and
        the other keys of `DesignArguments`. With none, the statistics are unweighted.

    Returns
    -------
    ContinuousAssessment
        `headline` has `bias`, `mae`, `rmse`, `r2` and `mean`, each with `estimate`, `se` and `ci`.
    """
    if map_mean is not None and not math.isfinite(map_mean):
        template = tr("{arg.map_mean} must be a finite number; got {value}.")
        raise AccuracyError(template, "map_mean", code="invalid_numbers", value=map_mean)
    values = {
        "mapped": read_numbers(mapped, "mapped"),
        "reference": read_numbers(reference, "reference"),
    }
    base = build_input(values, [mapped, reference], design)
    base = replace(base, rules=ClassRules(ignore=read_label_list(ignore)))
    breaks = read_label_list(class_breaks)
    return assess_continuous_sample(
        ContinuousInput(base, values["mapped"], values["reference"], breaks, unit, map_mean)
    )
