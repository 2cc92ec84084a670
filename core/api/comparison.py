"""Comparisons of maps on one sample, of separate analyses, and of interpreters."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Unpack

from ..comparison import analyses as analysis_tests
from ..comparison import interpreters as interpreter_tests
from ..comparison import maps as map_tests
from ..comparison.ratings import Ratings
from ..design.accounting import Exclusions
from ..design.inputs import Settings
from ..errors import AccuracyError
from ..estimation.assessment import validate_settings
from ..i18n import tr
from ..labels import Legend
from ..limits import MAX_TEXT_BYTES
from ..messages import use_argument_names
from ..results import Result
from .arguments import (
    DesignArguments,
    NamedColumns,
    build_class_rules,
    build_input,
    get_category_order,
    read_label_list,
    read_labels,
    read_named_columns,
    require_aligned,
    require_equal_lengths,
)

Analysis = Result | str | os.PathLike[str] | tuple[float, float]


def compare_maps(
    maps: NamedColumns,
    reference: Iterable[Any],
    areas: Mapping[Any, float] | None = None,
    *,
    names: Mapping[Any, str] | None = None,
    recode: Mapping[Any, Any] | None = None,
    ignore: Iterable[Any] | float = (),
    order: Iterable[Any] = (),
    **design: Unpack[DesignArguments],
) -> map_tests.MapsComparison:
    """Test whether maps differ in accuracy, on one sample.

    Parameters
    ----------
    maps
        A dict or data frame with a column of labels for each map. The maps come first.
    reference
        The true label of each row.
    areas
        Hectares of each class of the first map, if the sample is weighted by those.
    names, recode, ignore, order
        As in `assess`.
    **design
        `design`, `strata`, `stratum_areas`, `plots`, `weights`, `confidence` and the other keys of
        `DesignArguments`.

    Returns
    -------
    MapsComparison
        `assessments` follow `labels`. Each of `pairs` has `overall.difference` and `p_holm`.
    """
    sources = read_named_columns(maps, "maps")
    map_tests.require_map_count(len(sources))
    columns = {name: read_labels(column, "maps") for name, column in sources.items()}
    truth = read_labels(reference, "reference")
    responses = {"reference": truth, **{f"maps[{name!r}]": one for name, one in columns.items()}}
    base = build_input(responses, [*sources.values(), reference], design, areas)
    order = read_label_list(order) or get_category_order(*sources.values(), reference)
    base = replace(
        base,
        sample=replace(base.sample, mapped=next(iter(columns.values())), reference=truth),
        rules=build_class_rules(names, recode, ignore, order),
    )
    exclusions = Exclusions.create_empty(len(truth))
    candidates = [map_tests.CandidateMap(*item, exclusions, Legend()) for item in columns.items()]
    return map_tests.compare_maps(base, candidates)


def compare_analyses(
    analyses: Mapping[str, Analysis], *, confidence: float = 0.95
) -> analysis_tests.AnalysesComparison:
    """Test whether the kappas and areas of analyses on separate samples differ.

    Parameters
    ----------
    analyses
        By name: a result of `assess`, `assess_matrix` or `estimate_area`; the path of a results
        file; or a kappa and its variance.
    confidence
        The confidence level, as a proportion.

    Returns
    -------
    AnalysesComparison
        With `kappas`, `area_differences` and `criteria`, as far as the analyses have them.
    """
    validate_settings(Settings(confidence=confidence))
    items = read_named_columns(analyses, "analyses").items()
    return analysis_tests.compare_analyses([_read_analysis(*item) for item in items], confidence)


def _read_analysis(name: str, analysis: Analysis) -> analysis_tests.AnalysisSummary:
    if isinstance(analysis, Result):
        return analysis_tests.read_results(analysis.to_json().encode(), name, name)
    if isinstance(analysis, str | os.PathLike):
        with Path(analysis).open("rb") as file:  # a longer file is cut, and so refused
            return analysis_tests.read_results(file.read(MAX_TEXT_BYTES), Path(analysis).name, name)
    if not isinstance(analysis, tuple | list) or len(analysis) != 2:
        template = tr("analyses[{name!r}] must be a result, a path, or a kappa and its variance.")
        raise AccuracyError(template, "analyses", code="invalid_analysis", name=name)
    return analysis_tests.parse_kappa_rows([(name, *analysis)])[0]


def compare_interpreters(
    labels: NamedColumns,
    *,
    plots: Iterable[Any] | None = None,
    names: Mapping[Any, str] | None = None,
    recode: Mapping[Any, Any] | None = None,
    ignore: Iterable[Any] | float = (),
    order: Iterable[Any] = (),
    confidence: float = 0.95,
) -> interpreter_tests.InterpreterAgreement:
    """Measure the agreement among interpreters: overall, by pair and by class.

    Parameters
    ----------
    labels
        A dict or data frame with a column for each interpreter, blank where one gave no label.
    plots
        Each row's plot. The rows of one plot are not independent.
    names, recode, ignore, order, confidence
        As in `assess`.

    Returns
    -------
    InterpreterAgreement
        `overall` is Fleiss's kappa, `pairs` have Cohen's, and `consensus` has the majority labels.
    """
    validate_settings(Settings(confidence=confidence))
    sources = read_named_columns(labels, "labels")
    columns = {name: read_labels(column, "labels") for name, column in sources.items()}
    if len(columns) < 2:
        template = tr("labels needs a column for each of 2 or more interpreters; got {count}.")
        code = "interpreter_count_out_of_range"
        raise AccuracyError(template, "labels", code=code, count=len(columns))
    require_equal_lengths(columns)
    require_aligned([*sources.values(), plots])
    ratings = Ratings.from_columns(list(columns), list(columns.values()))
    if plots is not None:
        plot_labels = read_labels(plots, "plots")
        require_equal_lengths({"labels": ratings.unit_rows, "plots": plot_labels})
        ratings = ratings.assign_plots(plot_labels, "plots")
    rules = build_class_rules(names, recode, ignore, order)
    with use_argument_names(lambda name: "labels" if name == "label_fields" else name):
        return interpreter_tests.compare_interpreters(ratings, rules, confidence)
