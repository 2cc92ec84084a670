"""The record of an assessment: the rows used, the strata, and the methods paragraph."""

from __future__ import annotations

from collections.abc import Iterator

from ...design.inputs import GroupMode
from ...design.sample_design import DesignKind
from ...i18n import tr, tr_plural
from ...messages import format_list
from ...stats.estimator import Divisor
from .. import citations as works
from ..citations import MethodsParagraph
from ..design import (
    build_strata_table,
    describe_area_method,
    describe_design,
    describe_domains,
    describe_intervals,
    describe_weighting,
)
from ..document import DocumentBlock, Paragraph, Section, TableBlock
from ..formats import format_count
from ..text import Strong, Text
from .view import AssessmentView

_MAX_LISTED = 100


def build_samples_section(view: AssessmentView) -> Section:
    samples, design = view.result.samples, view.result.design
    rows: list[list[Text]] = [[tr("Used"), format_count(samples.used)]]
    rows += [
        [tr("Left out: {reason}").format(reason=reason.describe()), format_count(number)]
        for reason, number in samples.left_out.items()
    ]
    rows.append([Strong(tr("All")), Strong(format_count(samples.input))])
    title, caption = _get_unit_titles(view)
    blocks: list[DocumentBlock] = [
        Paragraph(design.summary),
        TableBlock([tr("Outcome"), title], rows, caption),
    ]
    if len(design.strata) > 1:
        blocks.append(build_strata_table(design, samples, view.area_format))
    return Section("samples", title, blocks)


def _get_unit_titles(view: AssessmentView) -> tuple[str, str]:
    if view.is_census and view.is_area_matrix:
        return tr("Pieces"), tr("Pieces that the two layers share, used and left out.")
    if view.is_census:
        return tr("Cells"), tr("Cells used and left out.")
    if view.has_plots:
        return tr("Points"), tr("Points of the plots, used and left out.")
    if view.has_polygons:
        return tr("Polygons"), tr("Polygons used and left out.")
    return tr("Sample units"), tr("Sample units used and left out.")


def list_settings(view: AssessmentView) -> Iterator[tuple[Text, Text]]:
    """Yield the name and value of each setting that the result itself records."""
    design, bootstrap = view.result.design, view.result.bootstrap
    if class_values := [
        f"{name.code} = {name.name}" for name in view.classes if name.code != name.name
    ]:
        yield tr("Class values"), format_list(class_values, _MAX_LISTED)
    if view.has_intervals:
        yield tr("Confidence level"), view.level
    if view.result.weighted and view.has_intervals:
        yield (
            tr("Variance divisor"),
            {
                Divisor.OLOFSSON: tr("units in the stratum − 1"),
                Divisor.CARD_STRATIFIED: tr("units in the stratum (Card)"),
                Divisor.CARD_SIMPLE: tr("units expected in the stratum (Card)"),
            }[design.divisor],
        )
        correction = tr("on") if design.finite_correction else tr("off")
        yield tr("Finite-population correction"), correction
    if bootstrap:
        yield (
            tr("Bootstrap"),
            tr("{replicates} replicates, seed {seed}").format(
                replicates=format_count(bootstrap.replicates), seed=bootstrap.seed
            ),
        )


def build_methods_section(view: AssessmentView) -> Section:
    methods = MethodsParagraph()
    describe_assessment(methods, view)
    return methods.build_section()


def describe_assessment(methods: MethodsParagraph, view: AssessmentView) -> None:
    """Add the sentences on the sample, estimators and intervals of `view` to `methods`."""
    _describe_sample(methods, view)
    _describe_estimator(methods, view)
    describe_area_method(methods, view.result.design)
    _describe_intervals(methods, view)
    _describe_bootstrap(methods, view)
    _describe_statistics(methods, view)


def _describe_sample(methods: MethodsParagraph, view: AssessmentView) -> None:
    result, design = view.result, view.result.design
    if view.is_census and view.is_area_matrix:
        sentence = tr(
            "The map's polygons were intersected with those of a complete reference, in {classes} "
            "classes, so the values have no sampling error."
        )
    elif view.is_census:
        sentence = tr(
            "The map was compared with a complete reference, in {classes} classes over {used} "
            "cells, so the values have no sampling error."
        )
    elif view.has_fractions:
        sentence = tr(
            "The map's fraction of class 1 was compared with {used} reference fractions. The two "
            "agree on the smaller fraction of each class."
        )
    elif view.has_plots:
        sentence = tr("The map was compared with {used} reference points in {classes} classes.")
    elif view.has_polygons:
        sentence = tr("The map was compared with {used} reference polygons in {classes} classes.")
    else:
        sentence = tr("The map was compared with {used} sample units in {classes} classes.")
    methods.add_sentence(
        sentence, used=format_count(result.samples.used), classes=len(result.classes)
    )
    if view.has_polygons and not view.is_area_matrix:
        methods.add_sentence(tr("Cells were counted in the polygon that holds their centre."))
    if not view.is_census:
        describe_design(methods, design, result.samples)
    elif result.samples.left_out:
        methods.add_sentence(
            tr_plural(
                "Another {count} was left out ({reasons}).",
                "Another {count} were left out ({reasons}).",
                result.samples.input - result.samples.used,
            ),
            count=format_count(result.samples.input - result.samples.used),
            reasons=result.samples.describe_left_out(),
        )


def _describe_estimator(methods: MethodsParagraph, view: AssessmentView) -> None:
    result, design = view.result, view.result.design
    if view.is_census or result.weighted is None:
        methods.add_sentence(
            tr("Overall, user's and producer's accuracy were read from the error matrix ({cite})."),
            [works.STORY_1986],
        )
        if not view.is_census:
            methods.add_sentence(
                tr("The units were not weighted, so the estimates describe the sample.")
            )
        return
    if design.row_scales is not None:
        sentence = tr(
            "Class areas were estimated as weighted totals and accuracies as their ratios, with "
            "linearised variances between sample units ({cite})."
        )
        methods.add_sentence(sentence, [works.COCHRAN_1977])
    elif design.clustered:
        sentence = tr(
            "Accuracies and class areas were estimated as ratios, with linearised variances "
            "between sample units ({cite})."
        )
        methods.add_sentence(sentence, [works.COCHRAN_1977])
        if len(design.strata) > 1:
            methods.add_sentence(tr("The sample was weighted to the known sizes of the strata."))
    else:
        sentence, work = _get_point_estimator_sentence(design.kind)
        methods.add_sentence(sentence, [work], strata=format_count(len(design.strata)))
    describe_weighting(methods, design)
    if result.group_mode is GroupMode.DOMAINS:
        describe_domains(methods, view.has_known_group_areas)


def _get_point_estimator_sentence(kind: DesignKind) -> tuple[str, works.Citation]:
    if kind is DesignKind.MAP_CLASSES:
        return tr(
            "Accuracies and error-adjusted areas were estimated with the stratified estimator, "
            "the map's classes being the strata ({cite})."
        ), works.OLOFSSON_2014
    if kind is DesignKind.POST_STRATIFIED:
        return tr(
            "The sample was treated as simple random, and accuracies and error-adjusted areas "
            "were estimated after post-stratification into {strata} strata of known size ({cite})."
        ), works.OLOFSSON_2014
    if kind is DesignKind.STRATA:
        return tr(
            "Accuracies and error-adjusted areas were estimated over {strata} strata, with the "
            "estimator for strata that may differ from the map's classes ({cite})."
        ), works.STEHMAN_2014
    return tr(
        "Accuracies and class areas were estimated as for a simple random sample ({cite})."
    ), works.COCHRAN_1977


def _describe_intervals(methods: MethodsParagraph, view: AssessmentView) -> None:
    result, design = view.result, view.result.design
    if not view.has_intervals:
        return
    if result.weighted is None:
        sentence = tr("Accuracies have exact binomial {level} confidence intervals ({cite}).")
        methods.add_sentence(sentence, [works.CLOPPER_1934], level=view.level)
    else:
        describe_intervals(methods, design, view.level)


def _describe_bootstrap(methods: MethodsParagraph, view: AssessmentView) -> None:
    result = view.result
    if result.bootstrap:
        sentence = tr(
            "Percentile intervals came from {replicates} bootstrap replicates that followed the "
            "sampling design ({cite})."
        )
        methods.add_sentence(
            sentence, [works.EFRON_1979], replicates=format_count(result.bootstrap.replicates)
        )


def _describe_statistics(methods: MethodsParagraph, view: AssessmentView) -> None:
    sentence = tr("Disagreement was split into quantity, exchange and shift ({cite}).")
    methods.add_sentence(sentence, [works.PONTIUS_2011, works.PONTIUS_2014])
    if view.result.weighted or not view.has_independent_units:
        methods.add_sentence(
            tr("Kappa ({cite}) was computed from the same matrix."), [works.COHEN_1960]
        )
    else:
        sentence = tr("Kappa was computed with its large-sample variance ({cite}).")
        methods.add_sentence(sentence, [works.COHEN_1960, works.FLEISS_1969])
    if view.result.ordered and len(view.classes) > 2:
        sentence = tr("Weighted kappa ({cite}) had linear weights, in the class order given.")
        methods.add_sentence(sentence, [works.COHEN_1968])
    if view.has_independent_units and view.result.design.equal_probability is not False:
        sentence = tr("The errors were tested for symmetry ({cite}).")
        methods.add_sentence(sentence, [works.MCNEMAR_1947, works.BOWKER_1948])
