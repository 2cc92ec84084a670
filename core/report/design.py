"""A sample's design as reports state it: the table of strata, and sentences for the methods."""

from __future__ import annotations

from ..areas import AreaMethod
from ..design.accounting import NONRESPONSE_REASONS, Accounting
from ..design.repeats import get_natural_key
from ..design.sample_design import DesignSource, SampleDesign, StoredMethod
from ..design.units import UnitType
from ..i18n import tr, tr_plural
from ..messages import format_list
from ..stats.estimates import Estimate
from ..stats.estimator import Divisor
from . import citations as works
from .citations import MethodsParagraph
from .document import TableBlock
from .formats import (
    AreaFormat,
    Format,
    format_count,
    format_interval,
    format_interval_title,
    format_percent,
)
from .table_columns import TableColumn, build_column_table
from .text import ClassName, Muted

_MAX_TABLED_STRATA = 100
_MAX_NAMED_STRATA = 12  # in a sentence


def get_unit_title(design: SampleDesign) -> str:
    """Return the header of a column that counts the sampling units of `design`."""
    titles = {UnitType.PLOT: tr("Plots"), UnitType.POLYGON: tr("Polygons")}
    return titles.get(design.units.type, tr("Sample units"))


def build_strata_table(
    design: SampleDesign, samples: Accounting, area_format: AreaFormat
) -> TableBlock:
    """Return the size and the used units of each stratum of `design`."""
    strata = design.strata
    if design.stratum_titles:  # whose names hold numbers, but were sorted as text
        strata = tuple(sorted(strata, key=lambda stratum: get_natural_key(stratum.name)))
    listed = strata[:_MAX_TABLED_STRATA]
    columns = [TableColumn(tr("Stratum"), [ClassName(design.get_title(one)) for one in listed])]
    if areas := [stratum.hectares for stratum in listed if stratum.hectares is not None]:
        columns.append(TableColumn.from_values(area_format.title, areas, area_format))
    columns += [
        TableColumn(tr("Share"), [format_percent(stratum.share, 2) for stratum in listed]),
        TableColumn(get_unit_title(design), [format_count(stratum.samples) for stratum in listed]),
    ]
    note = tr("The first {shown} of {count} strata. The results file lists them all.")
    caption = tr("The strata that weight the sample.")
    if sum(stratum.samples for stratum in strata) > samples.used:
        caption += " " + tr("A polygon is listed under each class that it covers.")
    return build_column_table(
        columns,
        caption,
        note.format(shown=len(listed), count=format_count(len(strata))) if listed != strata else "",
    )


def build_domain_area_columns(
    title: str, area: Estimate, format_value: Format, level: str
) -> list[TableColumn]:
    """Return the columns of regions' sizes, with intervals at `level`, if any is estimated."""
    if not (area.se != 0).any():
        return [TableColumn.from_values(title, area.estimate, format_value)]
    intervals = [
        Muted(format_interval(limits, format_value) if se else tr("known"))
        for se, limits in zip(area.se, area.ci)
    ]
    return [
        TableColumn.from_values(tr("Estimate"), area.estimate, format_value, title),
        TableColumn(format_interval_title(level), intervals, title),
    ]


def describe_design(
    methods: MethodsParagraph, design: SampleDesign, samples: Accounting, unit_sentence: str = ""
) -> None:
    """Add the unit, selection, seed, strata, allocation and nonresponse of a sample.

    `unit_sentence` replaces the sentence that says what a sampling unit was.
    """
    methods.add_sentence(unit_sentence or _describe_unit(design))
    if design.row_scales is not None:
        methods.add_sentence(tr("Each unit had its own weight, from a field of the sample."))
    if design.table is not None:
        _describe_selection(methods, design)
        _describe_allocation(methods, design)
    if left_out_count := samples.input - samples.used:
        methods.add_sentence(
            tr_plural(
                "Of {total} rows, {count} was left out ({reasons}).",
                "Of {total} rows, {count} were left out ({reasons}).",
                left_out_count,
            ),
            total=format_count(samples.input),
            count=format_count(left_out_count),
            reasons=samples.describe_left_out(),
        )
    if not any(reason in samples.left_out for reason in NONRESPONSE_REASONS):
        methods.add_sentence(tr("There was no nonresponse."))
    elif design.table is not None:
        methods.add_sentence(tr("Nonresponse was treated as random within each stratum."))


def describe_weighting(methods: MethodsParagraph, design: SampleDesign) -> None:
    """Add the variance options of a weighted `design`, and the share that it covers."""
    if design.divisor is not Divisor.OLOFSSON:
        methods.add_sentence(
            tr("Variances were those of Card's estimator ({cite})."), [works.CARD_1982]
        )
    if design.is_balanced:
        sentence = tr(
            "Standard errors and intervals used the differences between successive units along "
            "that curve ({cite}), so they are usually smaller than those for random selection."
        )
        methods.add_sentence(sentence, [works.WOLTER_2007])
    if design.top_up_ratios is not None:
        methods.add_sentence(
            tr(
                "The sample was topped up according to its first labels. To avoid bias, each of "
                "those was weighted by the sample size that would have resulted had it agreed "
                "with the map."
            )
        )
    if design.finite_correction:
        methods.add_sentence(
            tr("The finite-population correction was applied to the standard errors.")
        )
    if design.unsampled:
        sentence = tr(
            "Strata with no sample units were not assessed; the estimates cover {share} of the "
            "area."
        )
        methods.add_sentence(sentence, share=format_percent(design.covered_share, 2))


def describe_intervals(methods: MethodsParagraph, design: SampleDesign, level: str) -> None:
    """Add how the intervals of weighted estimates were found, at the confidence `level`."""
    sentence = tr("The {level} confidence intervals are stratified score intervals ({cite}).")
    methods.add_sentence(sentence, [works.GART_1990], level=level)
    if design.clustered or design.row_scales is not None:
        sentence = tr("They use the effective number of sample units ({cite}).")
        methods.add_sentence(sentence, [works.KORN_1998])
    sentence = tr(
        "For a ratio or a difference, those of its two totals were combined by the method of "
        "variance estimates recovery ({cite})."
    )
    methods.add_sentence(sentence, [works.ZOU_2008, works.DONNER_2012])


def describe_domains(methods: MethodsParagraph, is_calibrated: bool) -> None:
    """Add how regions were estimated: scaled to their known areas if `is_calibrated`."""
    methods.add_sentence(
        tr(
            "In each region, the estimated shares were multiplied by its known area (a ratio "
            "estimator), and the whole area's estimates are the sums over the regions."
        )
        if is_calibrated
        else tr("Regions or groups were estimated as domains of the same design.")
    )


def describe_area_method(methods: MethodsParagraph, design: SampleDesign) -> None:
    """Add how the areas of the strata of `design` were measured, if that is known."""
    sentence = {
        AreaMethod.NOMINAL: tr(
            "Areas were measured in the map's own projection, which is within 0.5% of ground area."
        ),
        AreaMethod.ELLIPSOIDAL: tr("Areas were measured on the ellipsoid."),
        AreaMethod.TABLE: tr("Areas were taken as supplied."),
    }.get(design.area_method)
    if sentence:
        methods.add_sentence(sentence)


def _describe_unit(design: SampleDesign) -> str:
    if design.units.type is UnitType.PLOT:
        return tr("The sample unit was a plot, whose value was the mean of its points.")
    if design.units.type is UnitType.POLYGON:
        return tr("The sample unit was a polygon, whose area formed one cluster.")
    if design.units.is_fractional:
        return tr("The sample unit was an area, for which a cover fraction was recorded.")
    if design.method is StoredMethod.RECORDS:
        return tr("The sample unit was a record of a table.")
    return tr("The sample unit was a point or cell.")


def _describe_selection(methods: MethodsParagraph, design: SampleDesign) -> None:
    if design.source is DesignSource.ASSUMED:
        sentence = tr("The selection was not recorded, and a probability sample was assumed.")
    elif design.source is DesignSource.DECLARED:
        sentence = (
            tr("The sample was declared to be simple random.")
            if design.is_simple
            else tr("The sample was declared to be a probability sample with this design.")
        )
    elif design.method is StoredMethod.SYSTEMATIC:
        sentence = tr("Units were selected on a systematic grid with a random start.")
    elif design.curve_positions is not None:
        sentence = tr(
            "Units were selected with equal probability within each stratum, and spatially "
            "balanced along a space-filling curve."
        )
    elif design.method is StoredMethod.LINES:
        sentence = tr("Units were selected at random along lines.")
    elif design.is_simple:
        sentence = tr("Units were selected by simple random sampling.")
    else:
        sentence = tr("Units were selected by stratified random sampling.")
    methods.add_sentence(sentence)
    if design.seeds:
        methods.add_sentence(tr("The random seed was {seed}."), seed=format_list(design.seeds))
    else:
        methods.add_sentence(tr("No random seed was recorded."))


def _describe_allocation(methods: MethodsParagraph, design: SampleDesign) -> None:
    counts = [stratum.samples for stratum in design.strata]
    strata = format_count(len(counts))
    if len(counts) == 1:
        methods.add_sentence(
            tr("The {units} units used formed one stratum."), units=format_count(counts[0])
        )
    elif len(counts) <= _MAX_NAMED_STRATA:
        pairs = (
            f"{design.get_title(item)}: n = {format_count(item.samples)}" for item in design.strata
        )
        sentence = tr("The units used lay in {strata} strata ({allocation}).")
        methods.add_sentence(sentence, allocation="; ".join(pairs), strata=strata)
    else:
        sentence = tr("The units used lay in {strata} strata, with {low} to {high} in each.")
        low, high = format_count(min(counts)), format_count(max(counts))
        methods.add_sentence(sentence, low=low, high=high, strata=strata)
