"""Substrata: map classes split by region, and by a variable that predicts errors.

The name of a `SubstratumKey` is a stored format and is never translated. "3 (10-20% class 2
nearby)" holds the cells of class 3 whose neighbourhood has that share of the target class 2, and
"3 (edge density 10-20%)" those with that index of differing cells nearby. A class that is not
split keeps its own label. A region follows in parentheses: "3 (North)". Names of version 0.1, such
as "3 (near 2: 1-8)", are still read. `SubstratumKey.from_name` is the only parser of these names.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

import numpy as np

from ..areas import ClassAreas
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import MISSING, Label, Labels, Legend, clean_label, get_label_key
from ..messages import format_list, get_argument_name

# Per cent. The bins are narrowest where most of a map lies. `assign_score_levels` implements them.
NEARBY_EDGES = (0, 0.1, 1, 3, 6, 10, 20, 30, 40, 50, 60, 100)
SCORE_EDGES = (0, 2, 5, 10, 20, 35, 50, 65, 80, 90, 95, 98, 100)

_RANGE = r"(?P<lower>[0-9]{1,3}(?:\.[0-9])?)-(?P<upper>[0-9]{1,3}(?:\.[0-9])?)"
_SOURCE = "(?P<source> with (?:probability|confidence|second map))?"
_NAME_PATTERNS = [
    re.compile(rf"(?P<map_class>.+) \({levels}\)(?: \((?P<region>.+)\))?")
    for levels in (
        f"{_RANGE}% class (?P<target>.+) nearby{_SOURCE}",
        f"edge density {_RANGE}%{_SOURCE}",
        f"(?P<variable>near|probability|confidence) (?P<target>.+): {_RANGE}",
    )
]


class SubstrataType(StrEnum):
    """How classes are split when there is no target class."""

    NONE = "none"
    EDGES = "edges"


class AuxiliaryVariable(StrEnum):
    """The variable whose levels (bins) split a map class.

    The NEARBY variables measure how much a cell's neighbourhood contradicts it: about the target
    class, or with none by the density of class edges.
    """

    NONE = "none"  # one level
    NEARBY = "nearby"
    NEARBY_PROBABILITY = "nearby with probability"
    NEARBY_CONFIDENCE = "nearby with confidence"
    NEARBY_MAP = "nearby with second map"
    # Only for strata that version 0.1 named.
    NEIGHBOURS = "near"  # cells of the target class among the 3 x 3, the centre included
    PROBABILITY = "probability"  # the probability of the target class
    CONFIDENCE = "confidence"  # the confidence in the cell's own mapped class

    @property
    def bounds(self) -> list[tuple[float, float]]:
        """The lower and upper value of each level."""
        if self is AuxiliaryVariable.NONE:
            return [(0, 0)]
        if self is AuxiliaryVariable.NEIGHBOURS:
            return [(count, count) for count in range(10)]
        return list(itertools.pairwise(NEARBY_EDGES if self.is_nearby else SCORE_EDGES))

    @property
    def is_nearby(self) -> bool:
        return self.startswith(AuxiliaryVariable.NEARBY)

    @property
    def is_score(self) -> bool:
        """Whether the values depend on a raster of probabilities or confidences."""
        return self.endswith((AuxiliaryVariable.PROBABILITY, AuxiliaryVariable.CONFIDENCE))


def get_score_levels(percentages: np.ndarray) -> np.ndarray:
    """Return the level of each probability or confidence in `percentages`."""
    return np.searchsorted(SCORE_EDGES[1:-1], percentages, side="right")


@dataclass(frozen=True)
class SubstratumKey:
    """The part of `map_class` where `variable` lies in `value_range`, or the whole class."""

    map_class: Label
    variable: AuxiliaryVariable = AuxiliaryVariable.NONE
    target_class: Label | None = None  # None for a whole class, and for edge density
    value_range: tuple[float, float] = (0, 0)
    region: Label | None = None  # None for the whole map

    @classmethod
    def from_name(cls, name: Label, regions: Mapping[str, Label] | None = None) -> SubstratumKey:
        """Parse a stored stratum name. A name of any other form is that of a whole class.

        A class's own name may end in parentheses, so the region of a whole class is recognized
        only if it is in `regions`, a result of `index_regions`.
        """
        text, regions = str(name), regions or {}
        for match in filter(None, (pattern.fullmatch(text) for pattern in _NAME_PATTERNS)):
            fields = match.groupdict("")
            map_class, target = clean_label(fields["map_class"]), clean_label(fields.get("target"))
            if map_class is not None and (target is not None or "target" not in fields):
                variable = AuxiliaryVariable(fields.get("variable") or f"nearby{fields['source']}")
                value_range = float(fields["lower"]), float(fields["upper"])
                region = regions.get(fields["region"], clean_label(fields["region"]))
                key = cls(map_class, variable, target, value_range, region)
                return replace(key, value_range=key._named_range)
        for match in re.finditer(r" \((?=(.+)\)$)", text):
            if (
                match[1] in regions
                and (map_class := clean_label(text[: match.start()])) is not None
            ):
                return cls(map_class, region=regions[match[1]])
        return cls(name)

    @property
    def is_split(self) -> bool:
        return self.variable is not AuxiliaryVariable.NONE

    @property
    def name(self) -> Label:
        """The stored name."""
        is_whole_class = not self.is_split and self.region is None
        return self.map_class if is_whole_class else self.format_name(str(self.map_class))

    def format_name(self, class_name: str) -> str:
        """Return the stored name with `class_name` for the map class."""
        bounds = "{:g}-{:g}".format(*self._named_range)
        source = self.variable.removeprefix(AuxiliaryVariable.NEARBY)
        if not self.variable.is_nearby:
            levels = f"{self.variable.value} {self.target_class}: {bounds}"
        elif self.target_class is None:
            levels = f"edge density {bounds}%{source}"
        else:
            levels = f"{bounds}% class {self.target_class} nearby{source}"
        return self._append_region(f"{class_name} ({levels})" if self.is_split else class_name)

    def format_title(self, get_name: Callable[[Label], str]) -> str:
        """Return a translated name for display, with `get_name(label)` for each class."""
        if not self.variable.is_nearby:
            return self.format_name(get_name(self.map_class))
        lower, upper = self._named_range
        template, target = tr("{name} (edge density {lower:g}-{upper:g}%)"), ""
        if self.target_class is not None:
            template = tr("{name} ({lower:g}-{upper:g}% {target} nearby)")
            target = get_name(self.target_class)
        name = get_name(self.map_class)
        return self._append_region(
            template.format(name=name, lower=lower, upper=upper, target=target)
        )

    @property
    def _named_range(self) -> tuple[float, float]:
        """Names give the share of the target class, which in that class is 100 minus the value."""
        lower, upper = self.value_range
        if self.variable.is_nearby and self.map_class == self.target_class:
            return round(100 - upper, 1), round(100 - lower, 1)
        return lower, upper

    def _append_region(self, text: str) -> str:
        return text if self.region is None else f"{text} ({self.region})"


def index_regions(regions: Iterable[Label]) -> dict[str, Label]:
    """Return each of `regions` by its spelling in a stratum's name."""
    return {str(region): region for region in regions}


def parse_stratum_keys(names: Sequence[Label], regions: Labels | None) -> tuple[SubstratumKey, ...]:
    """Return the keys of a sample's stratum `names`, given its stored field of `regions`.

    The regions of whole classes are ignored unless every stratum lies in one.
    """
    index = index_regions(regions.values if regions else ())
    keys = tuple(SubstratumKey.from_name(name, index) for name in names)
    is_nested = all(key.region is not None for key in keys)
    return keys if is_nested else tuple(map(SubstratumKey.from_name, names))


def find_split_key(names: Iterable[Label]) -> SubstratumKey | None:
    """Return the key of the first of the stratum `names` that is part of a class, if any."""
    return next((key for key in map(SubstratumKey.from_name, names) if key.is_split), None)


def find_class_index(label: Label, classes: Sequence[Label], legend: Legend, argument: str) -> int:
    """Return the index in `classes` of `label`: a value, or a name in `legend`.

    An unknown or ambiguous label raises an error that names `argument`.
    """
    names = [clean_label(legend.names.get(value)) for value in classes]
    for spellings in (classes, names):
        keys = [None if spelling is None else get_label_key(spelling) for spelling in spellings]
        if keys.count(get_label_key(label)) == 1:
            return keys.index(get_label_key(label))
    choices = (
        value if name is None else f"{value} ({name})" for value, name in zip(classes, names)
    )
    raise AccuracyError(
        tr("“{label}” ({parameter}) is not one class of the map. Choose from: {classes}."),
        argument,
        code="unknown_class",
        label=label,
        parameter=get_argument_name(argument),
        classes=format_list(choices, max_count=40),
    )


@dataclass(frozen=True)
class LevelSizes:
    """The size of each map class (rows) at each level of `variable` (columns)."""

    classes: tuple[Label, ...]
    target_index: int | None  # in `classes`; None if the levels serve all classes
    variable: AuxiliaryVariable
    sizes: np.ndarray
    cells: np.ndarray | None = None
    region: Label | None = None  # None for the whole map

    @classmethod
    def from_areas(cls, areas: ClassAreas, target_index: int) -> LevelSizes:
        """Return the classes of `areas` with one level each."""
        cells = None if areas.cells is None else areas.cells[:, None]
        return cls(areas.classes, target_index, AuxiliaryVariable.NONE, areas.sizes[:, None], cells)

    @property
    def target_class(self) -> Label | None:
        return None if self.target_index is None else self.classes[self.target_index]

    def scale_to_areas(self, areas: ClassAreas, region: Label | None = None) -> LevelSizes:
        """Return the classes of `areas` in `region`, each divided among the levels as here.

        A class with no size here is put in the first level. There must be no target class.
        """
        rows = Labels.from_values(areas.classes).find_indices(self.classes)
        sizes = np.pad(self.sizes, [(0, 1), (0, 0)])[rows]
        sizes[:, 0] += sizes.sum(axis=1) == 0
        shares = sizes / sizes.sum(axis=1, keepdims=True)
        cells = None
        if areas.cells is not None:
            cumulative = np.rint(shares.cumsum(axis=1) * areas.cells[:, None]).astype(np.int64)
            cells = np.diff(cumulative, prepend=0)
        sizes = shares * areas.sizes[:, None] * (True if cells is None else cells > 0)
        return LevelSizes(areas.classes, None, self.variable, sizes, cells, region)


@dataclass(frozen=True)
class Substrata:
    """Disjoint ranges of levels, each within one map class."""

    levels: LevelSizes
    keys: tuple[SubstratumKey, ...]
    level_strata: np.ndarray  # the stratum index of each class and level, or MISSING
    class_indices: np.ndarray  # of each stratum, in `levels.classes`

    @classmethod
    def from_ranges(cls, levels: LevelSizes, ranges: Sequence[tuple[int, int, int]]) -> Substrata:
        """Build from the class index, first level and last level of each stratum."""
        level_strata = np.full(levels.sizes.shape, MISSING)
        bounds, target_class = levels.variable.bounds, levels.target_class
        keys = []
        for stratum, (class_index, first, last) in enumerate(ranges):
            level_strata[class_index, first : last + 1] = stratum
            label, value_range = levels.classes[class_index], (bounds[first][0], bounds[last][1])
            keys.append(
                SubstratumKey(label, region=levels.region)
                if (first, last) == (0, len(bounds) - 1)
                else SubstratumKey(label, levels.variable, target_class, value_range, levels.region)
            )
        class_indices = np.array([class_index for class_index, _, _ in ranges], dtype=np.intp)
        return cls(levels, tuple(keys), level_strata, class_indices)

    @classmethod
    def from_names(cls, levels: LevelSizes, names: Iterable[Label], argument: str) -> Substrata:
        """Build the strata with these stored `names`, ordered by class and level.

        A name that does not fit `levels`, or overlaps another, raises an error for `argument`.
        """
        is_covered = np.zeros(levels.sizes.shape, dtype=bool)
        ranges, regions = [], index_regions([] if levels.region is None else [levels.region])
        for name in names:
            match _find_range(levels, SubstratumKey.from_name(name, regions)):
                case (row, first, last) if not is_covered[row, first : last + 1].any():
                    is_covered[row, first : last + 1] = True
                    ranges.append((row, first, last))
                case _:
                    message = tr(
                        "The stratum “{name}” does not fit this map, or overlaps another stratum. "
                        "Use the map and the target class that the strata were made for."
                    )
                    raise AccuracyError(message, argument, code="invalid_substratum", name=name)
        return cls.from_ranges(levels, sorted(ranges))

    @property
    def names(self) -> tuple[Label, ...]:
        return tuple(key.name for key in self.keys)

    @property
    def sizes(self) -> np.ndarray:
        return self.sum_levels(self.levels.sizes)

    @property
    def cells(self) -> np.ndarray | None:
        cells = self.levels.cells
        return None if cells is None else self.sum_levels(cells).astype(np.int64)

    def sum_levels(self, values: np.ndarray) -> np.ndarray:
        """Sum `values`, given by class and level, within each stratum."""
        return np.bincount(self.level_strata.ravel() + 1, values.ravel(), len(self.keys) + 1)[1:]

    def average_rates(self, rates: np.ndarray) -> np.ndarray:
        """Return each stratum's size-weighted mean of `rates`, given by class and level."""
        return np.clip(self.sum_levels(rates * self.levels.sizes) / self.sizes, 0, 1)


def _find_range(levels: LevelSizes, key: SubstratumKey) -> tuple[int, int, int] | None:
    """Return the class index, first level and last level of `key`; None if it has none."""
    class_keys = [get_label_key(label) for label in levels.classes]
    if get_label_key(key.map_class) not in class_keys or key.region != levels.region:
        return None
    class_index = class_keys.index(get_label_key(key.map_class))
    lowers, uppers = zip(*levels.variable.bounds)
    if not key.is_split:
        return class_index, 0, len(lowers) - 1
    lower, upper = key.value_range
    target_key = None if key.target_class is None else get_label_key(key.target_class)
    is_valid = (
        key.variable is levels.variable
        and target_key == (None if levels.target_index is None else class_keys[levels.target_index])
        and lower in lowers
        and upper in uppers[lowers.index(lower) :]
    )
    return (class_index, lowers.index(lower), uppers.index(upper)) if is_valid else None
