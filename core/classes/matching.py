"""Matching the labels of a map with those of another source, through their legends."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from ..i18n import tr
from ..labels import Label, Legend, clean_label, get_label_key
from ..messages import format_list
from ..notices import Notice, build_notice


class LegendMatcher:
    """The map's labels, and the map's equivalents of the labels of another source."""

    def __init__(
        self,
        map_labels: Iterable[Label],
        legend: Legend,
        other_labels: Iterable[Label],
        other_legend: Legend,
    ) -> None:
        self.map_labels = {get_label_key(label): label for label in map_labels}
        self.other_labels = tuple(other_labels)
        self.names, self.other_names = index_by_key(legend.names), index_by_key(other_legend.names)
        # Where codes share a name, it stands for the first of them that the map uses.
        used_first = sorted(
            legend.names, key=lambda code: get_label_key(code) not in self.map_labels
        )
        self._codes = {get_value_key(legend.names[code]): code for code in reversed(used_first)}
        self.legends_conflict = any(
            self._is_other_class(name, code) for code, name in other_legend.names.items()
        )
        self._meanings = {get_value_key(self._get_meaning(label)) for label in self.other_labels}

    def get_map_code(self, label: Label) -> Label:
        """Return the map's own value for `label`, which may be a name from its legend."""
        key = get_label_key(label)
        if key in self.map_labels and key not in self._codes:
            return self.map_labels[key]
        return label if key in self.names else self._codes.get(key, label)

    def get_map_name(self, label: Label) -> str:
        return self.names.get(get_label_key(label), str(label))

    def translate_label(self, other_label: Label) -> Label:
        """Return the map's value for `other_label`."""
        return self.get_map_code(self._get_meaning(other_label))

    def get_canonical_code(self, code: Label) -> Label:
        """Return the first code named like `code`, if the reference uses that name."""
        name = get_value_key(self.names.get(get_label_key(code)))
        is_referenced = name in self._meanings and name not in self.names
        return self._codes.get(name, code) if is_referenced else code

    def is_renumbered(self, other_label: Label) -> bool:
        """Return whether the map uses the value `other_label` for a different class."""
        key = get_label_key(other_label)
        name = self.other_names.get(key)
        is_taken = key in self.map_labels or key in self.names
        return bool(name and is_taken and self._is_other_class(name, other_label))

    def build_notices(self) -> Iterator[Notice]:
        conflicts = [
            f"{label} ({self.names[key]} / {self.other_names[key]})"
            for label in self.other_labels
            if (key := get_label_key(label)) in self.names.keys() & self.other_names.keys()
            and get_value_key(self.names[key]) != get_value_key(self.other_names[key])
        ]
        if conflicts and not self.legends_conflict:
            text = tr(
                "Two legends give different names to the same code, and each such code was taken "
                "to be one class: {codes}. If it is not, match the classes with a recode table."
            )
            yield build_notice(
                "legends_differ", text, important=True, codes=format_list(conflicts, 40)
            )

    def _get_meaning(self, other_label: Label) -> Label:
        """Return the name of `other_label` if the legends conflict, and else itself."""
        name = clean_label(self.other_names.get(get_label_key(other_label)))
        return name if name is not None and self.legends_conflict else other_label

    def _is_other_class(self, name: str, code: Label) -> bool:
        """Return whether the map has `name`, but for a code other than `code`."""
        key = get_value_key(name)
        is_known = key in self._codes or key in self.map_labels
        return is_known and key not in (get_label_key(code), get_value_key(self.get_map_name(code)))


def index_by_key(texts: Mapping[Label, str]) -> dict[Label, str]:
    return {get_label_key(label): text for label, text in texts.items()}


def get_value_key(value: object) -> Label:
    """Return the key of a raw `value`, or "" for a blank."""
    label = clean_label(value)
    return "" if label is None else get_label_key(label)
