"""What an assessment assumes, and how far this one could check it."""

from __future__ import annotations

from ...design.accounting import Reason
from ...i18n import tr, tr_plural
from ...messages import format_list
from ..document import Paragraph, Section, TableBlock
from ..formats import format_count
from ..text import Strong
from .view import AssessmentView


def build_assumptions_section(view: AssessmentView) -> Section:
    """Return the three independence assumptions of Cohen (1960), and the rule of 50 a class."""
    title = tr("Assumptions")
    if view.is_census:
        return Section("assumptions", title, [])
    rows = [
        (
            tr("The reference is independent of the map"),
            tr(
                "Accuracy and kappa are too high if the interpreters saw the map's class, or if "
                "the map was trained on these sample units."
            ),
            _describe_training(view),
        ),
        (
            tr("The sample units are independent of each other"),
            tr(
                "Intervals are too narrow and P values too small if neighbouring cells, picked "
                "together, count as separate units."
            ),
            tr("Each plot counts as one unit.")
            if view.has_plots
            else tr("Each polygon counts as one unit.")
            if view.has_polygons
            else tr("Each row counts as one unit. Selection at random ensures independence."),
        ),
        (
            tr("Each location belongs to exactly one class"),
            tr(
                "Accuracy and kappa are too low if mixed cells or vague class definitions allow "
                "two correct answers."
            ),
            tr("The data cannot show this. Compare several interpreters to measure it."),
        ),
    ]
    table = TableBlock(
        [tr("Assumption"), tr("If it fails"), tr("In this assessment")],
        [[Strong(name), effect, status] for name, effect, status in rows],
        tr("The three independence assumptions."),
        text_columns=(0, 1, 2),
    )
    return Section("assumptions", title, [table, Paragraph(_describe_class_counts(view))])


def _describe_training(view: AssessmentView) -> str:
    if not view.result.is_training_checked:
        return tr("Not checked. Give the training data to find any overlap with the sample.")
    if count := view.result.samples.left_out.get(Reason.TRAINING, 0):
        return tr_plural(
            "{count} row overlaps the training data, and was left out.",
            "{count} rows overlap the training data, and were left out.",
            count,
        ).format(count=format_count(count))
    return tr("No sample unit overlaps the training data.")


def _describe_class_counts(view: AssessmentView) -> str:
    minimum, counts = view.result.recommended_class_count, view.result.find_undersampled_classes()
    rule = tr(
        "The rule of thumb is 50 sample units for each map class, or 75 to 100 with over 12 "
        "classes (Congalton and Green 1999)."
    )
    if not counts:
        return f"{rule} " + tr("Every map class has at least {minimum}.").format(minimum=minimum)
    text = tr(
        "These have fewer than {minimum}: {classes}. Their intervals show whether that is enough."
    )
    classes = format_list(f"{name} ({format_count(count)})" for name, count in counts)
    return f"{rule} {text.format(minimum=minimum, classes=classes)}"
