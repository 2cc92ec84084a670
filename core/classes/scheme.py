"""The classes that result from the user's recodes, ignored values and class order."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from ..errors import AccuracyError
from ..i18n import tr
from ..labels import (
    ExactLabel,
    Label,
    Legend,
    find_exact_labels,
    get_label_key,
    get_label_sort_key,
    resolve_label,
)
from ..limits import MAX_CLASSES
from ..messages import format_list
from ..notices import Notice, build_notice
from .matching import LegendMatcher, get_value_key, index_by_key

_MAX_JOINED_NAMES = 3


class Side(StrEnum):
    BOTH = "both"
    MAP = "map"
    REFERENCE = "reference"


@dataclass(frozen=True)
class Recode:
    """One rule, applied once: rules do not chain, so classes can be swapped or renumbered."""

    source: Label
    target: Label | None  # None drops the class
    side: Side = Side.BOTH


@dataclass(frozen=True)
class ClassRules:
    """The legends, and the user's recodes, ignored values and class order."""

    legend: Legend = field(default_factory=Legend)
    reference_legend: Legend = field(default_factory=Legend)
    recodes: Sequence[Recode] = ()
    ignore: Sequence[Label] = ()
    order: Sequence[Label] = ()


class ClassScheme:
    """The rules, applied to the labels that occur. A label that is no class gives None."""

    def __init__(
        self, rules: ClassRules, map_labels: Iterable[Label], reference_labels: Iterable[Label]
    ) -> None:
        map_labels, reference_labels = list(map_labels), list(reference_labels)
        self._exact_labels = find_exact_labels(rules.order).union(
            *(find_exact_labels(legend.names) for legend in (rules.legend, rules.reference_legend)),
            (label for label in (*map_labels, *reference_labels) if isinstance(label, ExactLabel)),
            (label for label in rules.legend.colours if isinstance(label, ExactLabel)),
        )
        resolve = self._resolve
        self.rules = rules = ClassRules(
            self._resolve_legend(rules.legend),
            self._resolve_legend(rules.reference_legend),
            [replace(rule, source=resolve(rule.source)) for rule in rules.recodes],
            tuple(map(resolve, rules.ignore)),
            tuple(map(resolve, rules.order)),
        )
        self.matching = matching = LegendMatcher(
            map(resolve, map_labels),
            rules.legend,
            map(resolve, reference_labels),
            rules.reference_legend,
        )
        self._colours = index_by_key(rules.legend.colours)
        self._ignored = {get_label_key(label) for label in rules.ignore}
        self._kept_labels: dict[Label, Label] = {}  # the class of each, by reference label
        self._map_targets = _index_targets(r for r in rules.recodes if r.side is not Side.REFERENCE)
        # A rule for both sides uses the map's codes where the reference numbers them otherwise.
        self._reference_targets = _index_targets(
            rule
            for rule in rules.recodes
            if rule.side is Side.REFERENCE
            or (rule.side is Side.BOTH and not matching.is_renumbered(rule.source))
        )

    def get_map_code(self, label: Label) -> Label:
        """Return the map's own value for `label`, which may be a name from its legend."""
        return self.matching.get_map_code(self._resolve(label))

    def get_map_name(self, label: Label) -> str:
        """Return the legend's name for `label`, or its text."""
        return self.matching.get_map_name(self._resolve(label))

    def get_map_class(self, label: Label) -> Label | None:
        """Return the class of a map label, or None if it is ignored."""
        label = self._resolve(label)
        code = self.get_map_code(label)
        keys = [get_label_key(label), *self._get_aliases(code)]
        if self._ignored.intersection(keys):
            return None
        targets = [self._map_targets[key] for key in keys if key in self._map_targets]
        return (
            self._resolve_target(targets[0]) if targets else self.matching.get_canonical_code(code)
        )

    def get_reference_class(self, label: Label) -> Label | None:
        """Return the class of a reference label, or None if it is ignored."""
        label = self._resolve(label)
        matching, source_key = self.matching, get_label_key(label)
        code = matching.translate_label(label)
        if label in self._kept_labels:
            return self._kept_labels[label]
        code_key, name = self._get_aliases(code)
        names = [get_value_key(matching.other_names.get(source_key)), name]
        ignorable = (
            {code_key, *names} if matching.is_renumbered(label) else {source_key, code_key, *names}
        )
        if self._ignored & ignorable:
            return None
        if source_key in self._reference_targets:
            return self._resolve_target(self._reference_targets[source_key])
        if code_key != source_key and code_key in self._map_targets:  # recoded as the map's class
            return self._resolve_target(self._map_targets[code_key])
        for key in names if matching.legends_conflict else [code_key, *names]:
            if key in self._reference_targets:
                return self._resolve_target(self._reference_targets[key])
        return code

    def keep_dropped_classes(self, reference_labels: Iterable[Label]) -> None:
        """Keep as classes those `reference_labels` that are dropped with a class of the map.

        Their units are errors of the map, not nonresponse. An ignored label that a recode of the
        reference alone also drops is nonresponse.
        """
        blanks = {
            get_label_key(rule.source)
            for rule in self.rules.recodes
            if rule.side is Side.REFERENCE and rule.target is None
        }
        for label in map(self._resolve, reference_labels):
            code = self.matching.translate_label(label)
            is_blank = get_label_key(label) in blanks and self._ignored & {*self._get_aliases(code)}
            is_dropped = (
                self.get_reference_class(label) is None and self.get_map_class(code) is None
            )
            if is_dropped and not is_blank and get_label_key(code) in self.matching.map_labels:
                self._kept_labels[label] = code

    @property
    def kept_classes(self) -> tuple[Label, ...]:
        """The classes that are dropped from the map, but remain in the reference."""
        return tuple(dict.fromkeys(self._kept_labels.values()))

    def find_unmatched_ignored(self) -> list[Label]:
        """Return the ignored values that are no label of either side, and in no legend."""
        matching = self.matching
        keys = {*matching.map_labels, *map(get_label_key, matching.other_labels)}
        for names in (matching.names, matching.other_names):
            keys |= {*names, *map(get_value_key, names.values())}
        return [label for label in self.rules.ignore if get_label_key(label) not in keys]

    def translate_label(self, label: Label) -> Label:
        """Return the first map's equivalent of `label`, a label of a second map."""
        label = self._resolve(label)
        has_rule = (
            get_label_key(label) in self._ignored or get_label_key(label) in self._map_targets
        )
        is_unchanged = has_rule and not self.matching.is_renumbered(label)
        return label if is_unchanged else self.matching.translate_label(label)

    def sort_classes(self, classes: Iterable[Label]) -> tuple[Label, ...]:
        """Return the classes of the class order, present or not, then the other `classes`."""
        if len(self.rules.order) > MAX_CLASSES:
            message = tr("The class order lists more classes than the limit of {limit:,}.")
            raise AccuracyError(message, "order", code="too_many_classes", limit=MAX_CLASSES)
        remaining = {
            get_label_key(label): label for label in sorted(classes, key=get_label_sort_key)[::-1]
        }
        by_name = {get_value_key(self.get_name(label)): label for label in remaining.values()}
        listed: dict[Label, Label] = {}
        for listed_label in self.rules.order:
            label = remaining.get(
                get_label_key(listed_label), by_name.get(get_label_key(listed_label))
            )
            label = self.get_map_class(listed_label) if label is None else label
            if label is not None:
                listed.setdefault(get_label_key(label), label)
        others = (label for key, label in remaining.items() if key not in listed)
        return (*listed.values(), *sorted(others, key=get_label_sort_key))

    def get_name(self, label: Label) -> str:
        """Return the display name of the class `label`."""
        if isinstance(label, str):
            return self.get_map_name(label)
        legend, members = self.matching.names, self._get_members(label)
        if label in members and get_value_key(legend.get(label)) in self._names_given:
            return legend[label]
        names = [legend[key] for key in members if key in legend] or [
            str(self.matching.map_labels[key]) for key in members if isinstance(key, str)
        ]
        if names and len(set(names)) <= _MAX_JOINED_NAMES:
            return " + ".join(dict.fromkeys(names))
        if self._map_targets.get(label) is not None or names:
            return str(label)
        return legend.get(label) or self.matching.other_names.get(label) or str(label)

    def get_colour(self, label: Label) -> str | None:
        """Return the colour of the class `label`, if a legend has one."""
        keys = sorted(self._get_members(label), key=lambda key: key != get_label_key(label))
        colours = (self._colours.get(key) for key in keys or [get_label_key(label)])
        return next(filter(None, colours), None)

    def require_shared_class(self, parameter: str = "reference") -> None:
        """Raise an error that blames `parameter` if the two sides share no class."""
        on_map, in_reference = self.matching.map_labels.values(), self.matching.other_labels
        mapped = {get_value_key(self.get_map_class(label)) for label in on_map} - {""}
        reference_keys = {
            get_value_key(self.get_reference_class(label)) for label in in_reference
        } - {""}
        self._validate_not_recoded(mapped - reference_keys)
        if mapped and reference_keys and not mapped & reference_keys:
            message = tr(
                "The map and the reference share no class. The map has: {map}. The reference has: "
                "{reference}. Check the reference field, or match the classes with a recode table."
            )
            raise AccuracyError(
                message,
                parameter,
                code="no_shared_class",
                map=format_list(map(self._describe_label, on_map), max_count=40),
                reference=format_list(in_reference, max_count=40),
            )

    def build_notices(self) -> list[Notice]:
        """Return notices that list each match between unequal labels."""
        notices = []
        for key, message, labels, get_class in (
            (
                "map_labels_matched",
                tr("Map labels were counted as these classes: {matches}."),
                self.matching.map_labels.values(),
                self.get_map_class,
            ),
            (
                "reference_labels_matched",
                tr("Reference labels were counted as these classes: {matches}."),
                self.matching.other_labels,
                self.get_reference_class,
            ),
        ):
            matches = [
                f"{label} → {tr('left out') if match is None else match}"
                for label in labels
                if (match := get_class(label)) != label
            ]
            if matches:
                notices.append(
                    build_notice(key, message, matches=format_list(matches, max_count=60))
                )
        if self.kept_classes:
            text = tr(
                "These classes are left out of the map, but the reference finds them under other "
                "map classes: {classes}. Those sample units count as errors, and such a class's "
                "area is only its part within the area assessed. If the label means “not "
                "labelled”, put it in {arg.ignore} and also drop it with a recode of the reference."
            )
            classes = format_list(map(self._describe_label, self.kept_classes))
            notices.append(build_notice("ignored_class_kept", text, True, classes=classes))
        if self.rules.recodes and not notices:
            text = tr("The recode table changed no label. Check which column holds the old ones.")
            notices.append(build_notice("recode_unused", text, important=True))
        return [*notices, *self.matching.build_notices()]

    def _validate_not_recoded(self, only_mapped: set[Label]) -> None:
        """A reference that is in the new classes already must not be renumbered with the map."""
        both = [rule for rule in self.rules.recodes if rule.side is Side.BOTH]
        targets, reference_keys = (
            {get_value_key(rule.target) for rule in both},
            set(self.matching.other_labels),
        )
        emptied = [rule.source for rule in both if get_label_key(rule.source) in only_mapped]
        emptied = [label for label in emptied if label in reference_keys]
        is_renumbering = not self.matching.map_labels.keys() <= targets
        if (
            emptied
            and is_renumbering
            and set(map(get_label_key, reference_keys)) - self._ignored <= targets
        ):
            message = tr(
                "The reference seems to use the new classes already, but the recodes would change "
                "its {labels} too. Give each recode its side: map, or reference."
            )
            raise AccuracyError(
                message, "recode", code="recoded_twice", labels=format_list(emptied)
            )

    def _resolve(self, label: Label) -> Label:
        return resolve_label(label, self._exact_labels)

    def _resolve_legend(self, legend: Legend) -> Legend:
        return Legend(
            {self._resolve(label): name for label, name in legend.names.items()},
            {self._resolve(label): colour for label, colour in legend.colours.items()},
        )

    def _get_aliases(self, code: Label) -> tuple[Label, Label]:
        """Return the keys by which a rule may refer to the map value `code`."""
        return get_label_key(code), get_value_key(self.get_map_name(code))

    def _resolve_target(self, target: Label | None) -> Label | None:
        """Return the code that `target` names, unless a rule recodes that code."""
        if target is None:
            return None
        code = self.get_map_code(target)
        aliases = self._get_aliases(code)
        is_unchanged = all(
            get_value_key(self._map_targets.get(key, key)) in aliases for key in aliases
        )
        return code if is_unchanged else target

    def _get_members(self, label: Label) -> list[Label]:
        """Return the keys of the map's labels that make up the class `label`."""
        return self._members_by_class.get(get_label_key(label), [])

    @cached_property
    def _names_given(self) -> set[Label]:
        return {
            get_label_key(targets)
            for targets in self._map_targets.values()
            if isinstance(targets, str)
        }

    @cached_property
    def _members_by_class(self) -> dict[Label, list[Label]]:
        members: dict[Label, list[Label]] = {}
        for key, label in self.matching.map_labels.items():
            if (target := self.get_map_class(label)) is not None:
                members.setdefault(get_label_key(target), []).append(key)
        return members

    def _describe_label(self, label: Label) -> str:
        name = self.get_map_name(label)
        return name if name == str(label) else f"{label} ({name})"


def build_unmatched_notices(ignored: Sequence[Label]) -> list[Notice]:
    """Return the notice for `ignored` values that match nothing. A name is probably mistyped."""
    if not ignored:
        return []
    text = tr(
        "These values of {arg.ignore} match no value or class name that was found, so they left "
        "nothing out: {values}. Check their spelling."
    )
    has_name = any(isinstance(label, str) for label in ignored)
    return [build_notice("ignore_unmatched", text, has_name, values=format_list(ignored))]


def _index_targets(recodes: Iterable[Recode]) -> dict[Label, Label | None]:
    targets: dict[Label, Label | None] = {}
    for rule in recodes:
        previous = targets.setdefault(get_label_key(rule.source), rule.target)
        if get_value_key(previous) != get_value_key(rule.target):
            message = tr("The recode table gives “{label}” two new classes. Keep one.")
            raise AccuracyError(message, "recode", code="conflicting_recodes", label=rule.source)
    return targets
