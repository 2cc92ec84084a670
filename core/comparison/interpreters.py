"""Agreement among interpreters who labelled the same sample units."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from ..classes.scheme import ClassRules, ClassScheme
from ..classes.validation import validate_class_columns
from ..design.sample_design import SampleDesign
from ..design.stored_design import StoredColumns, read_stored_design
from ..design.top_up import compute_top_up_frequencies
from ..errors import AccuracyError
from ..i18n import tr, tr_plural
from ..labels import MISSING, Label, Labels
from ..limits import MAX_GROUPS
from ..messages import format_list
from ..notices import Notice, build_notice
from ..progress import NO_PROGRESS, Progress
from ..results import Result
from ..stats.agreement import (
    ClusteredCells,
    Coefficient,
    FleissKappa,
    Kappa,
    Votes,
    compute_ac1,
    compute_fleiss_kappa,
    compute_kappa,
)
from ..stats.matrix import build_error_matrix
from .ratings import Ratings

_MIN_PLOT_COUNT = 30  # below it, a variance between plots is unreliable
_AREA_TOLERANCE = 0.005  # of the total, for the rounding of the stored hectares


@dataclass(frozen=True)
class InterpreterPair:
    a: int
    b: int
    n: int  # units that both labelled
    agreement: float
    kappa: Kappa
    ac1: Coefficient


@dataclass(frozen=True)
class InterpreterSummary:
    units: int  # the plots or points labelled
    comparisons: int  # pairs of one of this interpreter's labels and another's for the same point
    agreement: float  # the share of those pairs that agree
    median_seconds: float  # for a unit; NaN if unknown


@dataclass(frozen=True)
class AreaRanges:
    """Hectares of each class, if every disagreement were settled against it, and for it."""

    low: np.ndarray
    high: np.ndarray


@dataclass(frozen=True)
class Consensus:
    """Each field has a value for each unit."""

    majority: Labels  # missing for a tie
    label_counts: np.ndarray  # the number of labels
    majority_counts: np.ndarray  # the number of labels of the most frequent class

    @property
    def disputed(self) -> np.ndarray:
        return self.majority_counts < self.label_counts


@dataclass(frozen=True)
class InterpreterAgreement(Result, shown=["interpreters", "overall.agreement", "overall.kappa"]):
    interpreters: tuple[str, ...]  # without e-mail addresses
    classes: tuple[Label, ...]
    names: tuple[str, ...]
    colours: tuple[str | None, ...]
    confidence: float
    overall: FleissKappa
    pairs: tuple[InterpreterPair, ...]  # those that share a unit
    confusions: np.ndarray  # pairs of labels of one unit; rows are the earlier interpreter's
    consensus: Consensus
    notices: tuple[Notice, ...]
    summaries: tuple[InterpreterSummary, ...]  # of each interpreter
    area_ranges: AreaRanges | None  # None without a stored design


def compare_interpreters(
    ratings: Ratings,
    rules: ClassRules,
    confidence: float = 0.95,
    progress: Progress = NO_PROGRESS,
    stored_columns: StoredColumns | None = None,
) -> InterpreterAgreement:
    """Measure the agreement among interpreters: overall, by pair and by class.

    Parameters
    ----------
    ratings
        The labels. Every unit has the same weight.
    rules
        The recodes, ignored values, order and legend of the classes.
    confidence
        The confidence level, as a proportion.
    progress
        Receives the progress, and may cancel.
    stored_columns
        The design fields of the input's rows, from which the area ranges are estimated.
    """
    _validate_ratings(ratings, rules)
    names = tuple(map(ratings.redact_addresses, ratings.interpreters))
    scheme = ClassScheme(rules, (), ratings.labels.values)
    labels = ratings.labels.relabel(scheme.get_reference_class)
    classes = scheme.sort_classes(labels.values)
    has_label = ~labels.is_missing
    units, interpreters = ratings.unit_indices[has_label], ratings.interpreter_indices[has_label]
    class_indices = labels.find_indices(classes)[has_label]
    votes = Votes.from_labels(units, class_indices, len(ratings.unit_rows))
    if not (votes.unit_totals > 1).any():
        template = tr(
            "No sample unit has labels from two interpreters, so there is nothing to compare."
        )
        raise AccuracyError(template, "label_fields", code="no_shared_units")
    masks = (interpreters == index for index in range(len(names)))
    labels_by_interpreter = [(units[mask], class_indices[mask]) for mask in masks]
    _require_shared_classes(names, [indices for _, indices in labels_by_interpreter], classes)

    pairs, confusions = [], np.zeros((len(classes), len(classes)), np.int64)
    for a, b, shared_units, classes_a, classes_b in _iterate_pairs(
        labels_by_interpreter, len(ratings.unit_rows), progress
    ):
        matrix, clusters = build_error_matrix(classes_a, classes_b, len(classes)), None
        if ratings.plot_indices is not None:
            clusters = ClusteredCells(classes_a, classes_b, ratings.plot_indices[shared_units])
        confusions += matrix
        n = len(shared_units)
        coefficients = compute_kappa(matrix, confidence, clusters), compute_ac1(matrix, clusters)
        pairs.append(InterpreterPair(a, b, n, np.trace(matrix) / n, *coefficients))
    area_ranges, area_notices = None, []
    try:
        if design := read_stored_design(stored_columns or {}):
            area_ranges = _estimate_area_ranges(design, ratings, votes, len(classes))
    except AccuracyError as error:  # the agreement does not depend on the design
        template = tr("The effect of the disagreements on the areas is not given. {problem}")
        area_notices.append(build_notice("no_area_ranges", template, problem=str(error)))
    return InterpreterAgreement(
        interpreters=names,
        classes=classes,
        names=tuple(map(scheme.get_name, classes)),
        colours=tuple(map(scheme.get_colour, classes)),
        confidence=confidence,
        overall=compute_fleiss_kappa(votes, len(classes), confidence, ratings.plot_indices),
        pairs=tuple(pairs),
        confusions=confusions,
        consensus=_compute_consensus(votes, classes),
        notices=(
            *ratings.notices,
            *_build_notices(ratings, names, interpreters, votes),
            *scheme.build_notices(),
            *area_notices,
        ),
        summaries=tuple(_summarize_interpreters(ratings, has_label, pairs)),
        area_ranges=area_ranges,
    )


def _summarize_interpreters(
    ratings: Ratings, has_label: np.ndarray, pairs: Sequence[InterpreterPair]
) -> Iterator[InterpreterSummary]:
    plots = ratings.unit_indices
    plots = plots if ratings.plot_indices is None else ratings.plot_indices[plots]
    for index in range(len(ratings.interpreters)):
        mask = has_label & (ratings.interpreter_indices == index)
        first_labels = np.unique(plots[mask], return_index=True)[1]
        seconds = np.empty(0) if ratings.seconds is None else ratings.seconds[mask][first_labels]
        seconds = seconds[np.isfinite(seconds)]
        own_pairs = [pair for pair in pairs if index in (pair.a, pair.b)]
        count = sum(pair.n for pair in own_pairs)
        yield InterpreterSummary(
            len(first_labels),
            count,
            sum(pair.n * pair.agreement for pair in own_pairs) / count if count else np.nan,
            float(np.median(seconds)) if len(seconds) else np.nan,
        )


def _estimate_area_ranges(
    design: SampleDesign, ratings: Ratings, votes: Votes, class_count: int
) -> AreaRanges | None:
    """Return the stratified estimates for the unanimous labels, and for any label."""
    table, is_labelled = design.stratum_table, votes.unit_totals > 0
    if not table.has_hectares:
        return None
    strata = table.row_strata[ratings.unit_rows]
    plots = np.arange(len(strata)) if ratings.plot_indices is None else ratings.plot_indices
    first_points = np.unique(plots, return_index=True)[1]
    plot_strata = strata[first_points]
    point_counts = np.bincount(plots, is_labelled)
    row_counts, labelled_counts = (
        np.bincount(plot_strata + 1, weights, len(table) + 1)[1:]
        for weights in (None, point_counts > 0)
    )
    is_whole = design.drawn_counts is None or np.array_equal(design.drawn_counts, row_counts)
    is_nested = (strata >= 0).all() and np.array_equal(plot_strata[plots], strata)
    is_covered = labelled_counts.all() and design.lost_size <= _AREA_TOLERANCE * design.frame_total
    if not (is_whole and is_nested and is_covered):
        template = tr("That needs every drawn unit of the sample, and a label in each stratum.")
        raise AccuracyError(template, "samples", code="incomplete_sample")
    weights = 1.0 * (point_counts > 0)
    if design.top_up_ratios is not None:
        ratios = design.top_up_ratios[ratings.unit_rows[first_points]]
        labelled_strata = np.where(point_counts > 0, plot_strata, MISSING)
        weights = compute_top_up_frequencies(ratios, labelled_strata, len(table))
    weights *= (table.sizes / np.bincount(plot_strata, weights))[plot_strata]
    units = votes.unit_indices
    hectares = weights[plots[units]] / point_counts[plots[units]]
    is_unanimous = votes.counts == votes.unit_totals[units]
    return AreaRanges(
        np.bincount(votes.class_indices, hectares * is_unanimous, class_count),
        np.bincount(votes.class_indices, hectares, class_count),
    )


def _validate_ratings(ratings: Ratings, rules: ClassRules) -> None:
    if not 2 <= len(ratings.interpreters) <= MAX_GROUPS:
        raise AccuracyError(
            tr("There must be from 2 to {limit} interpreters, but there are {count}."),
            "label_fields",
            code="interpreter_count_out_of_range",
            limit=MAX_GROUPS,
            count=len(ratings.interpreters),
        )
    validate_class_columns({"label_fields": ratings.labels}, rules)
    # Measurements show in pairs of labels of one unit, which are close but seldom equal.
    order = np.argsort(ratings.unit_indices, kind="stable")
    is_paired = np.diff(ratings.unit_indices[order]) == 0
    first, second = (ratings.labels.take(rows[is_paired]) for rows in (order[:-1], order[1:]))
    validate_class_columns({"label_fields": first, "samples": second}, rules, ratings.labels.values)


def _require_shared_classes(
    names: Sequence[str], class_indices: Sequence[np.ndarray], classes: Sequence[Label]
) -> None:
    """Codes against names are a mismatch, not a disagreement. A single class may be either."""
    usage = np.array([np.bincount(item, minlength=len(classes)) > 0 for item in class_indices])
    for name, is_used in zip(names, usage):
        is_used_by_others = usage.sum(axis=0) > is_used
        if is_used.sum() > 1 and not (is_used & is_used_by_others).any():
            template = tr(
                "“{name}” uses no class that another interpreter uses. It has: {own}. The others "
                "have: {theirs}. Check the label fields, or match the classes with a recode table."
            )
            raise AccuracyError(
                template,
                "label_fields",
                code="interpreter_shares_no_class",
                name=name,
                own=format_list(compress(classes, is_used), 40),
                theirs=format_list(compress(classes, is_used_by_others), 40),
            )


def _iterate_pairs(
    labels: Sequence[tuple[np.ndarray, np.ndarray]], unit_count: int, progress: Progress
) -> Iterator[tuple[int, int, np.ndarray, np.ndarray, np.ndarray]]:
    """Yield two interpreters, the units that both labelled, and the class that each gave them.

    `labels` has the unit indices and the class indices of each interpreter.
    """
    for a, (units_a, classes_a) in enumerate(labels):
        class_by_unit = np.full(unit_count, MISSING)
        class_by_unit[units_a] = classes_a
        for b, (units_b, classes_b) in enumerate(labels[a + 1 :], start=a + 1):
            progress(a / len(labels))
            is_shared = class_by_unit[units_b] != MISSING
            if is_shared.any():
                units = units_b[is_shared]
                yield a, b, units, class_by_unit[units], classes_b[is_shared]


def _compute_consensus(votes: Votes, classes: Sequence[Label]) -> Consensus:
    units = votes.unit_indices
    starts = np.flatnonzero(np.diff(units, prepend=-1))
    support = np.zeros(len(votes.unit_totals), int)
    support[units[starts]] = np.maximum.reduceat(votes.counts, starts)
    is_mode = votes.counts == support[units]
    majority = np.full(len(support), MISSING)
    majority[units[is_mode]] = votes.class_indices[is_mode]
    majority[np.bincount(units[is_mode], minlength=len(support)) > 1] = MISSING
    return Consensus(Labels.from_codes(classes, majority), votes.unit_totals, support)


def _build_notices(
    ratings: Ratings, names: tuple[str, ...], interpreter_indices: np.ndarray, votes: Votes
) -> Iterator[Notice]:
    has_no_labels = np.bincount(interpreter_indices, minlength=len(names)) == 0
    if has_no_labels.any():
        template = tr("These interpreters gave no usable label: {names}.")
        yield build_notice(
            "no_labels", template, True, names=format_list(compress(names, has_no_labels))
        )
    if ratings.plot_indices is not None:
        plot_count = len(np.unique(ratings.plot_indices[votes.unit_totals > 1]))
        if plot_count < _MIN_PLOT_COUNT:
            template = tr_plural(
                "Only {count} plot has labels from two interpreters. With fewer than {minimum}, "
                "the intervals may be too narrow.",
                "Only {count} plots have labels from two interpreters. With fewer than {minimum}, "
                "the intervals may be too narrow.",
                plot_count,
            )
            yield build_notice(
                "few_plots", template, True, count=plot_count, minimum=_MIN_PLOT_COUNT
            )
    if names != ratings.interpreters:
        template = tr(
            "E-mail addresses are not shown. Interpreters are numbered in the alphabetical order "
            "of their addresses, or in the order of their label fields."
        )
        yield build_notice("addresses_hidden", template)
