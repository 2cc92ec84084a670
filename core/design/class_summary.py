"""The classes of a sample on both sides, with their counts, and the merging of them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ..classes.scheme import Recode, Side
from ..labels import Label, Labels, get_label_key, get_label_sort_key
from .harmonization import harmonize_labels
from .inputs import AssessmentInput


@dataclass(frozen=True)
class ClassSummary:
    """The labels that form one class on each side, and their counts of points or polygons."""

    label: Label
    name: str
    colour: str | None
    map_labels: tuple[Label, ...]
    map_count: int
    reference_labels: tuple[Label, ...]
    reference_count: int


def summarize_classes(
    inputs: AssessmentInput, skipped_recodes: Sequence[Recode]
) -> list[ClassSummary]:
    """Return the classes of `inputs` as they are without `skipped_recodes` and the class order."""
    recodes = [rule for rule in inputs.rules.recodes if rule not in skipped_recodes]
    rules = replace(inputs.rules, recodes=recodes, order=())
    data = harmonize_labels(replace(inputs, rules=rules), validate=False, keep_classes=True)
    scheme, sample, areas = data.scheme, data.sample, data.inputs.population.class_areas
    map_values = Labels.from_values(
        [*sample.mapped.values, *(areas.classes if areas else ())]
    ).values
    classes = Labels.from_values(
        [*map(scheme.get_map_class, map_values), *data.reference.values]
    ).values

    def count_units(side: Labels) -> list[int]:
        indices = side.find_indices(classes)
        return list(map(int, sample.units.count_by_category(indices >= 0, indices, len(classes))))

    map_labels = _group_by_class(map_values, scheme.get_map_class)
    reference_labels = _group_by_class(sample.reference.values, scheme.get_reference_class)
    return [
        ClassSummary(
            label,
            scheme.get_name(label),
            scheme.get_colour(label),
            map_labels[get_label_key(label)],
            map_count,
            reference_labels[get_label_key(label)],
            reference_count,
        )
        for label, map_count, reference_count in zip(
            classes, count_units(data.mapped), count_units(data.reference)
        )
    ]


def _group_by_class(
    labels: Sequence[Label], get_class: Callable[[Label], Label | None]
) -> dict[Label, tuple[Label, ...]]:
    members: dict[Label, tuple[Label, ...]] = defaultdict(tuple)
    for label in labels:
        if (class_label := get_class(label)) is not None:
            members[get_label_key(class_label)] += (label,)
    return members


ClassTargets = dict[Label, Label | None]  # the new class of each recoded class; None excludes it


def find_targets(classes: Sequence[ClassSummary], recodes: Sequence[Recode]) -> ClassTargets:
    """Return what `recodes` do to `classes`, without the rules whose target is not among them."""
    valid_targets = {None, *(summary.label for summary in classes)}
    rules = {(rule.source, rule.side): rule.target for rule in recodes}
    return {
        summary.label: rules[key]
        for summary in classes
        for key in _list_sided_labels(summary)
        if key in rules and rules[key] in valid_targets
    }


def build_recodes(classes: Sequence[ClassSummary], targets: ClassTargets) -> list[Recode]:
    """Return a rule for each label, on each side, of those `classes` that are in `targets`."""
    return [
        Recode(label, targets[summary.label], side)
        for summary in classes
        if summary.label in targets
        for label, side in _list_sided_labels(summary)
    ]


def merge_class(targets: ClassTargets, label: Label, target: Label | None) -> ClassTargets:
    """Return `targets` with `label` merged into `target`: excluded if None, restored if itself."""
    others = {old: new for old, new in targets.items() if old != label}
    target = None if target is None else others.get(target, target)
    if target == label:
        return others
    # Recodes are not transitive, so also redirect the classes merged into `label`.
    return {**{old: target if new == label else new for old, new in others.items()}, label: target}


def sort_summaries(classes: Sequence[ClassSummary], order: Sequence[Label]) -> list[ClassSummary]:
    """Return `classes` with those in `order` first, and the others in their natural order."""
    ranks = {label: rank for rank, label in enumerate(order)}
    return sorted(
        classes,
        key=lambda item: (ranks.get(item.label, len(ranks)), get_label_sort_key(item.label)),
    )


def _list_sided_labels(summary: ClassSummary) -> list[tuple[Label, Side]]:
    return [
        *((label, Side.MAP) for label in summary.map_labels),
        *((label, Side.REFERENCE) for label in summary.reference_labels),
    ]
