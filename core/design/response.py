"""Rules of the response design: the classes offered, the units and their visiting order."""

from __future__ import annotations

import string
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from ..errors import AccuracyError
from ..i18n import tr
from ..labels import Label, Labels, Legend, clean_label, get_label_key
from ..limits import MAX_CLASSES
from .response_fields import split_names

_SHORTCUTS = "1234567890" + string.ascii_uppercase
_DEFAULT_COLOURS = (  # Okabe and Ito's palette, for colour-blind readers
    *("#009e73", "#56b4e9", "#e69f00", "#cc79a7", "#f0e442", "#0072b2", "#d55e00", "#999999"),
)


@dataclass(frozen=True)
class ClassOption:
    label: Label  # the value that is written to the label field
    name: str
    colour: str | None
    shortcut: str | None  # None once every key is assigned


def parse_class_names(text: str) -> list[Label]:
    """Split `text` at semicolons only, because a class name may contain a comma."""
    return [label for label in map(clean_label, text.split(";")) if label is not None]


class ClassPalette:
    """The classes that an interpreter can assign: the map's `labels`, then any added ones."""

    def __init__(self, labels: Iterable[Label], legend: Legend) -> None:
        self._legend = legend
        self._options: list[ClassOption] = []
        self._by_label_key: dict[Label, ClassOption] = {}
        self._by_shortcut: dict[str, ClassOption] = {}
        for label in labels:
            self.add_class(label)
        self._initial_count = len(self._options)

    def __iter__(self) -> Iterator[ClassOption]:
        return iter(self._options)

    @property
    def added_labels(self) -> list[Label]:
        return [option.label for option in self._options[self._initial_count :]]

    def add_class(self, label: Label) -> None:
        """Append `label` unless it matches a class's code or name. No other shortcut changes."""
        if self.find_option(label) is not None:
            return
        if len(self._options) == MAX_CLASSES:
            template = tr("There are more than {limit} classes. Check the map and the label field.")
            raise AccuracyError(template, code="too_many_classes", limit=MAX_CLASSES)
        name = self._legend.names.get(label) or str(label)
        shortcut = self._choose_shortcut(label)
        option = ClassOption(label, name, self._legend.colours.get(label), shortcut)
        self._options.append(option)
        self._by_label_key[get_label_key(label)] = option
        if isinstance(alias := clean_label(name), str):
            self._by_label_key.setdefault(get_label_key(alias), option)
        if shortcut is not None:
            self._by_shortcut[shortcut] = option

    def find_option(self, label: Label | None) -> ClassOption | None:
        """Return the class whose code or name matches `label`."""
        return None if label is None else self._by_label_key.get(get_label_key(label))

    def find_by_shortcut(self, shortcut: str) -> ClassOption | None:
        return self._by_shortcut.get(shortcut)

    def get_name(self, label: Label) -> str:
        option = self.find_option(label)
        return str(label) if option is None else option.name

    def get_colour(self, label: Label | None) -> str | None:
        """Return the legend's colour for `label` or else a default; None if it is no class."""
        if (option := self.find_option(label)) is None:
            return None
        index = self._options.index(option) % len(_DEFAULT_COLOURS)
        return option.colour or _DEFAULT_COLOURS[index]

    def summarize_labels(self, labels: Iterable[Label | None]) -> str:
        """Return the name of the only label, or each name with its count. Blanks are skipped."""
        counts = Counter(self.get_name(label) for label in labels if label is not None)
        if counts.total() == 1:
            return next(iter(counts))
        return ", ".join(f"{name} ({count})" for name, count in counts.most_common())

    def find_disagreements(self, labels: Labels, other_labels: Labels) -> np.ndarray:
        """Return a mask of the rows in which both columns have a label and the classes differ."""
        first, second = (column.relabel(self._get_code) for column in (labels, other_labels))
        return (
            ~first.is_missing
            & ~second.is_missing
            & (second.find_indices(first.values) != first.codes)
        )

    def _get_code(self, label: Label) -> Label:
        option = self.find_option(label)
        return label if option is None else option.label

    def _choose_shortcut(self, label: Label) -> str | None:
        """Return the first unassigned key, preferring the digit of a one-digit code."""
        preferred = [str(label)] if label in range(10) else []
        return next(
            (key for key in [*preferred, *_SHORTCUTS] if key not in self._by_shortcut), None
        )


class FractionPalette(ClassPalette):
    """Cover in steps of 10%, on the keys 0 to 9 and F (full). Any fraction has a name."""

    def __init__(self) -> None:
        self._shortcuts = {
            clean_label(step / 10): key for step, key in enumerate(string.digits + "F")
        }
        fractions = [fraction for fraction in self._shortcuts if fraction is not None]
        super().__init__(fractions, Legend({value: self.get_name(value) for value in fractions}))

    def add_class(self, label: Label) -> None:
        """Validate `label`, which becomes an option only if it is one of the steps."""
        if isinstance(label, str) or not 0 <= label <= 1:
            template = tr(
                "“{value}” is not a cover fraction from 0 to 1. Choose another label field, or "
                "another response."
            )
            raise AccuracyError(template, code="label_not_fraction", value=label)
        if label in self._shortcuts:
            super().add_class(label)

    def get_name(self, label: Label) -> str:
        return label if isinstance(label, str) else f"{100 * label:g}%"

    def _choose_shortcut(self, label: Label) -> str | None:
        return self._shortcuts[label]


class UnitGrouping:
    """Groups the ascending `feature_ids` into units, each identified by its first feature id.

    Rows that share a value of `plot_ids` are one unit. Any other row is a unit by itself.
    """

    def __init__(self, feature_ids: np.ndarray, plot_ids: Labels | None = None) -> None:
        self.feature_ids = self._unit_id_by_row = self.unit_ids = feature_ids
        if plot_ids is not None:
            _, first, inverse = np.unique(plot_ids.codes, return_index=True, return_inverse=True)
            first_ids = feature_ids[first[inverse]]
            self._unit_id_by_row = np.where(plot_ids.is_missing, feature_ids, first_ids)
            self.unit_ids = np.unique(self._unit_id_by_row)

    def list_rows(self, unit_id: int) -> list[int]:
        """Return the feature ids of the unit `unit_id`."""
        return list(self.feature_ids[self._unit_id_by_row == unit_id].tolist())

    def find_units(self, row_mask: np.ndarray) -> np.ndarray:
        """Return a mask of the `unit_ids` that have any row in `row_mask`."""
        return np.isin(self.unit_ids, self._unit_id_by_row[row_mask])


def find_assigned_rows(assigned: Labels, interpreter: str) -> np.ndarray:
    """Return a mask of the rows whose list of names in `assigned` includes `interpreter`."""
    name = str(clean_label(interpreter)).casefold()
    matches = [name in split_names(str(names).casefold()) for names in assigned.values]
    return np.array([*matches, False])[assigned.codes]


class SampleCursor:
    """An index into `feature_ids`, with a completion flag for each unit and a history of moves.

    It starts at the first pending unit after the last one for which `completed` is true.
    """

    def __init__(self, feature_ids: np.ndarray, completed: np.ndarray) -> None:
        self._feature_ids = feature_ids
        self._sorter = np.argsort(feature_ids)
        self._completed = bytearray(completed.astype(bool).tobytes())
        self._history: list[int] = []
        self.completed_count = self._completed.count(1)
        self.index = self._completed.rfind(1) % len(self)
        self.move_to_next_pending()
        self._history.clear()

    def __len__(self) -> int:
        return len(self._feature_ids)

    def __contains__(self, feature_id: int) -> bool:
        return self._find_index(feature_id) is not None

    @property
    def feature_id(self) -> int:
        return int(self._feature_ids[self.index])

    @property
    def is_finished(self) -> bool:
        return self.completed_count == len(self)

    def set_completed(self, feature_id: int, is_completed: bool) -> None:
        if (index := self._find_index(feature_id)) is not None:
            self.completed_count += is_completed - self._completed[index]
            self._completed[index] = is_completed

    def list_upcoming(self, count: int) -> list[int]:
        """Return the feature ids of up to `count` pending units after the current one."""
        pending = np.flatnonzero(np.frombuffer(self._completed, np.uint8) == 0)
        indices = np.concatenate([pending[pending > self.index], pending[pending < self.index]])
        return list(self._feature_ids[indices[:count]].tolist())

    def move_to_next(self) -> None:
        self._move_to_index((self.index + 1) % len(self))

    def move_to_next_pending(self) -> None:
        """Wrap around at the end of the list. Do nothing if every unit is completed."""
        if not self.is_finished:
            index = self._completed.find(0, self.index + 1)
            self._move_to_index(index if index >= 0 else self._completed.find(0))

    def move_to_feature(self, feature_id: int) -> None:
        if (index := self._find_index(feature_id)) is not None:
            self._move_to_index(index)

    def move_to_previous(self) -> None:
        """Pop the history or, if it is empty, decrement the index."""
        self.index = self._history.pop() if self._history else max(self.index - 1, 0)

    def rewind_to_feature(self, feature_id: int) -> None:
        """Move to `feature_id`, and discard the history since its last visit."""
        if (index := self._find_index(feature_id)) is None:
            return
        while self._history and self.index != index:
            self.move_to_previous()
        self.index = index

    def _move_to_index(self, index: int) -> None:
        if index != self.index:
            self._history.append(self.index)
            self.index = index

    def _find_index(self, feature_id: int) -> int | None:
        rank = int(np.searchsorted(self._feature_ids, feature_id, sorter=self._sorter))
        index = int(self._sorter[min(rank, len(self) - 1)])
        return index if self._feature_ids[index] == feature_id else None


def compute_shuffled_order(feature_ids: np.ndarray) -> np.ndarray:
    """Return the indices that sort `feature_ids` by a hash.

    The order is the same in every session, and is stable when features are added or deleted.
    """
    # The output function of SplitMix64 (Steele, Lea and Flood 2014).
    hashes = feature_ids.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        hashes = (hashes ^ (hashes >> np.uint64(shift))) * np.uint64(factor)
    return np.argsort(hashes ^ (hashes >> np.uint64(31)))
