"""The grouping of a frame's parts into strata."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..design.stored_fields import ONE_STRATUM
from ..design.substrata import (
    LevelSizes,
    Substrata,
    SubstratumKey,
    find_class_index,
    find_split_key,
    index_regions,
)
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import MISSING, Label, Labels, Legend, get_label_key
from ..limits import MAX_STRATA
from ..messages import format_list
from .frame import FrameParts, sum_by_stratum


@dataclass(frozen=True)
class Stratification:
    """The strata of a frame. Their `names` are a stored format."""

    parts: FrameParts
    names: tuple[Label, ...]
    part_strata: np.ndarray  # each part's stratum index; MISSING if a table of counts omits it

    @classmethod
    def from_whole_frame(cls, parts: FrameParts) -> Stratification:
        """Return a single stratum that holds all `parts`."""
        return cls(parts, (ONE_STRATUM,), np.zeros(len(parts), np.intp))

    @classmethod
    def from_classes(cls, parts: FrameParts, per_feature: bool = False) -> Stratification:
        """Return a stratum for each class in each zone, or with `per_feature` for each zone."""
        classes = [None] * len(parts) if per_feature else parts.classes.tolist()
        zones = [
            parts.zone_names[zone] if parts.zone_names else None for zone in parts.name_indices
        ]
        strata = Labels.from_values(map(_format_name, classes, zones))
        validate_stratum_count(len(strata.values), "per_feature" if per_feature else "regions")
        return cls(parts, strata.values, strata.codes)

    @classmethod
    def from_substrata(cls, parts: FrameParts, groups: Sequence[Substrata]) -> Stratification:
        """Return the strata of `groups`: one for the whole of `parts`, or one for each region."""
        names: list[Label] = []
        part_strata = np.full(len(parts), MISSING)
        for strata in groups:
            indices = strata.level_strata[parts.classes.codes, parts.levels]
            mask = indices != MISSING
            if (region := strata.levels.region) is not None:
                mask &= parts.name_indices == parts.zone_names.index(region)
            part_strata[mask] = len(names) + indices[mask]
            names += strata.names
        validate_stratum_count(len(names), "regions")
        return cls(parts, tuple(names), part_strata)

    @classmethod
    def from_names(
        cls,
        parts: FrameParts,
        names: Sequence[Label],
        legend: Legend,
        per_feature: bool,
        argument: str,
    ) -> Stratification:
        """Return the stratification that the stored `names`, from `argument`, belong to."""
        key = find_split_key(names)
        if key is None:
            return cls.from_classes(parts, per_feature)
        regions = parts.split_regions() if parts.has_regions else {}
        frames: dict[Label | None, FrameParts] = dict(regions.items()) if regions else {None: parts}
        region_index, names_by_region = index_regions(regions), defaultdict(list)
        for name in Labels.from_values(names).values:
            region = SubstratumKey.from_name(name, region_index).region
            if region not in frames:
                message = tr(
                    "The stratum “{name}” does not fit {arg.regions}. Give the same "
                    "{arg.regions} and {arg.region_field} as when the strata were made."
                )
                raise AccuracyError(message, "regions", code="regions_mismatch", name=name)
            names_by_region[region].append(name)
        groups = []
        for region, region_parts in frames.items():
            levels = tabulate_level_sizes(region_parts, key.target_class, legend, region)
            groups.append(Substrata.from_names(levels, names_by_region[region], argument))
        return cls.from_substrata(parts, groups)

    def __len__(self) -> int:
        return len(self.names)

    @property
    def sizes(self) -> np.ndarray:
        return self.sum_parts(self.parts.sizes)

    @property
    def cells(self) -> np.ndarray | None:
        return None if self.parts.cells is None else self.sum_parts(self.parts.cells)

    def sum_parts(self, values: np.ndarray) -> np.ndarray:
        """Sum `values`, one for each part, within each stratum."""
        return sum_by_stratum(self.part_strata, len(self), values)

    def get_strata(self, part_indices: np.ndarray) -> np.ndarray:
        """Return the stratum index of each of `part_indices`. MISSING maps to itself."""
        return np.append(self.part_strata, MISSING)[part_indices]

    def find_strata(self, names: Sequence[Label], legend: Legend, argument: str) -> np.ndarray:
        """Return the index of each of `names`. A whole class may have its name in `legend`."""
        aliases = Labels.from_values([legend.names.get(name) for name in self.names]).tolist()
        index_by_key = {
            get_label_key(name): index
            for spellings in (aliases, self.names)
            for index, name in enumerate(spellings)
            if name is not None
        }
        if unknown := [name for name in names if get_label_key(name) not in index_by_key]:
            raise AccuracyError(
                tr(
                    "These strata are not among those to draw from: {unknown}. The strata here "
                    "are: {strata}. Use the map, study area, regions and settings that they were "
                    "made for."
                ),
                argument,
                code="unknown_strata",
                unknown=format_list(unknown),
                strata=format_list(self.names),
            )
        return np.array([index_by_key[get_label_key(name)] for name in names], np.intp)


def tabulate_level_sizes(
    parts: FrameParts, target: Label | None, legend: Legend, region: Label | None = None
) -> LevelSizes:
    """Tabulate `parts` by class and level, for `target`: a value, a name in `legend`, or None.

    `region` names the region that `parts` lie in, if they are not the whole frame.
    """
    classes, variable = parts.classes.values, parts.auxiliary_variable
    target_index = None
    if target is not None:
        target_index = find_class_index(target, classes, legend, "target_class")

    def tabulate_parts(values: np.ndarray) -> np.ndarray:
        sums = np.zeros((len(classes), len(variable.bounds)), values.dtype)
        np.add.at(sums, (parts.classes.codes, parts.levels), values)
        return sums

    cells = None if parts.cells is None else tabulate_parts(parts.cells)
    return LevelSizes(classes, target_index, variable, tabulate_parts(parts.sizes), cells, region)


def validate_stratum_count(count: int, argument: str) -> None:
    """Raise an error for `argument` if it gives a `count` of strata above MAX_STRATA."""
    if count > MAX_STRATA:
        message = tr("There are {count:,} strata, and the limit is {limit:,}. Use fewer.")
        raise AccuracyError(
            message, argument, code="too_many_strata", count=count, limit=MAX_STRATA
        )


def _format_name(map_class: Label | None, zone: Label | None) -> Label:
    if map_class is None:
        return ONE_STRATUM if zone is None else zone
    return SubstratumKey(map_class, region=zone).name
