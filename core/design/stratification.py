"""Strata with their sizes, and the stratum of each row of a sample."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..areas import AreaMethod, ClassAreas
from ..classes.scheme import ClassScheme
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import MISSING, Label, Labels
from ..limits import MAX_STRATA
from ..messages import format_list
from ..notices import Notice, build_notice
from .stored_fields import ONE_STRATUM


@dataclass(frozen=True)
class StratumTable:
    """A row for each stratum, and `row_strata`: the stratum index of each sample row."""

    names: tuple[Label, ...]
    sizes: np.ndarray  # hectares, unless `area_method` is UNKNOWN
    area_method: AreaMethod
    row_strata: np.ndarray  # MISSING for a row in no stratum
    population_sizes: np.ndarray | None = None  # cells or records
    classes: Labels | None = None  # each stratum's class, if the strata come from the map

    @classmethod
    def from_areas(cls, labels: Labels, areas: ClassAreas) -> StratumTable:
        """Return the strata of `areas`, for rows whose strata are `labels`."""
        if len(areas.classes) > MAX_STRATA:
            raise AccuracyError(
                tr("There are {count} strata, and the limit is {limit}. Merge some."),
                "strata",
                code="too_many_strata",
                count=len(areas.classes),
                limit=MAX_STRATA,
            )
        row_strata = labels.find_indices(areas.classes)
        return cls(areas.classes, areas.sizes, areas.method, row_strata, areas.cells)

    def __len__(self) -> int:
        return len(self.names)

    @property
    def areas(self) -> ClassAreas:
        return ClassAreas(self.names, self.sizes, self.area_method, self.population_sizes)

    @property
    def has_hectares(self) -> bool:
        return self.area_method is not AreaMethod.UNKNOWN

    def merge_all(self) -> StratumTable:
        """Return the same population as one stratum."""
        merged = self.merge_strata(np.zeros(len(self), int))
        return replace(merged, names=(ONE_STRATUM,), classes=None)

    def merge_strata(self, targets: np.ndarray) -> StratumTable:
        """Merge each stratum into the one at its index in `targets`; MISSING removes it."""
        remaining = np.unique(targets[targets != MISSING])
        indices = np.where(targets == MISSING, MISSING, remaining.searchsorted(targets))
        members: list[list[str]] = [[] for _ in range(len(remaining) + 1)]
        for name, index in zip(self.names, indices):
            members[index].append(str(name))

        def sum_merged(values: np.ndarray) -> np.ndarray:
            return np.bincount(indices + 1, values, len(remaining) + 1)[1:]

        counts = self.population_sizes
        return StratumTable(
            names=tuple(" + ".join(names) for names in members[:-1]),
            sizes=sum_merged(self.sizes),
            area_method=self.area_method,
            row_strata=np.append(indices, MISSING)[self.row_strata],
            population_sizes=None if counts is None else sum_merged(counts),
            classes=None if self.classes is None else self.classes.take(remaining),
        )

    def select_strata(self, mask: np.ndarray) -> StratumTable:
        return self.merge_strata(np.where(mask, np.arange(len(mask)), MISSING))

    def append_stratum(self, name: str, size: float) -> StratumTable:
        """Return the table with one more stratum, in which no row lies."""
        counts = None if self.population_sizes is None else np.append(self.population_sizes, 0)
        sizes = np.append(self.sizes, size)
        return StratumTable((*self.names, name), sizes, self.area_method, self.row_strata, counts)

    def sum_rows(self, values: np.ndarray) -> np.ndarray:
        """Return the sum of the rows' `values` in each stratum."""
        return np.bincount(self.row_strata + 1, values, len(self) + 1)[1:]

    def require_sizes(self, labels: Labels, used: np.ndarray, argument: str) -> None:
        """Raise an error that blames `argument` if a `used` row is in a stratum of no size."""
        unsized = used & ~np.append(self.sizes > 0, False)[self.row_strata]
        if unsized.any():
            raise AccuracyError(
                tr(
                    "No size is known for these classes or strata, which have sample units: "
                    "{missing}. Sizes are known for: {known}. Add the missing ones to the table "
                    "of sizes, or match the names."
                ),
                argument,
                code="stratum_without_size",
                missing=format_list(labels.take(unsized).values),
                known=format_list(name for name, size in zip(self.names, self.sizes) if size > 0),
            )


def stratify_by_map(
    labels: Labels, used: np.ndarray, areas: ClassAreas, scheme: ClassScheme
) -> StratumTable:
    """Return the map's labels as strata, unmerged, since a sample is drawn from those.

    `labels` is the map's label at each row, and `areas` the sizes of the map's labels or classes.
    """
    classes = Labels.from_values(scheme.get_map_class(label) for label in areas.classes)
    row_codes, row_classes = (
        labels.relabel(scheme.get_map_code),
        labels.relabel(scheme.get_map_class),
    )
    codes = [scheme.get_map_code(label) for label in areas.classes]
    if (row_codes.find_indices(codes)[used] != MISSING).all():
        table = _build_table(row_codes, areas, codes, classes, scheme)
    elif (row_classes.find_indices(areas.classes)[used] != MISSING).all():
        table = _build_table(
            row_classes, areas, areas.classes, Labels.from_values(areas.classes), scheme
        )
    else:  # the sizes and the rows spell the classes differently, and recodes match them
        table = _build_table(row_classes, areas, classes.tolist(), classes, scheme)
    table.require_sizes(labels, used, "areas")
    return table.select_strata(table.sizes > 0)


def collapse_sparse_strata(
    table: StratumTable, sample_sizes: np.ndarray
) -> tuple[StratumTable, list[Notice]]:
    """Within a merged class, merge each stratum of under two units into the best-sampled one."""
    if table.classes is None:
        return table, []
    classes, indices = table.classes.codes, np.arange(len(table))
    best_sampled = np.zeros(len(table.classes.values), int)
    ascending = np.argsort(sample_sizes, kind="stable")
    best_sampled[classes[ascending]] = ascending
    targets = np.where(sample_sizes < 2, best_sampled[classes], indices)
    if (targets == indices).all():
        return table, []
    notice = build_notice(
        "strata_pooled",
        tr(
            "These parts of merged classes have fewer than two sample units, so each was weighted "
            "together with the best-sampled part of its class: {strata}."
        ),
        strata=format_list(table.names[index] for index in indices[targets != indices]),
    )
    return table.merge_strata(targets), [notice]


def _build_table(
    labels: Labels,
    areas: ClassAreas,
    keys: Sequence[Label | None],
    classes: Labels,
    scheme: ClassScheme,
) -> StratumTable:
    """Return one stratum for each distinct key, without those that are no class."""
    key_labels = Labels.from_values(keys)
    _, first, inverse = np.unique(key_labels.codes, return_index=True, return_inverse=True)
    key_strata = np.full(len(key_labels.values) + 1, MISSING)
    key_strata[key_labels.codes[first]] = first
    key_strata[MISSING] = MISSING
    table = StratumTable(
        names=tuple(map(scheme.get_map_name, areas.classes)),
        sizes=areas.sizes,
        area_method=areas.method,
        row_strata=key_strata[labels.find_indices(key_labels.values)],
        population_sizes=areas.cells,
        classes=classes,
    )
    return table.merge_strata(np.where(classes.is_missing, MISSING, first[inverse]))
