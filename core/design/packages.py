"""What a blind package knows of a sample: its units' ids and locations, and who labels each."""

from __future__ import annotations

import math
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

import numpy as np

from ..errors import AccuracyError
from ..geodesy import CrsGeodesy
from ..i18n import tr, tr_plural
from ..labels import Label, Labels, split_list
from ..messages import format_list
from ..notices import Notice, build_notice
from .response_fields import MAX_INTERPRETERS

WGS84 = CrsGeodesy(6_378_137.0, 6_356_752.314245, math.pi / 180)

_KEY_STEPS_PER_DEGREE = 10_000
_KEY_OFFSET = 0.381966  # so that no round coordinate is on the boundary between two steps
_MAX_ORDER_Z_SCORE = 5


class PackageFormat(StrEnum):
    GEOPACKAGE = "gpkg"
    KML = "kml"
    COLLECT_EARTH_ONLINE = "ceo"


@dataclass(frozen=True)
class PlotLayout:
    """The units of a sample in ascending order of id. Locations are degrees of WGS 84.

    Attributes
    ----------
    rows
        The sample's row for each unit and sub-point, as (units, grid_size ** 2).
    longitudes, latitudes
        Of each sub-point, with the shape of `rows`.
    centres
        The longitude and the latitude of each unit.
    plot_metres, cell_metres
        The sides of a plot and of the sampled map's cells, if known.
    """

    ids: tuple[Label, ...]
    rows: np.ndarray
    longitudes: np.ndarray
    latitudes: np.ndarray
    centres: tuple[np.ndarray, np.ndarray]
    plot_metres: float | None
    cell_metres: float | None

    @property
    def grid_size(self) -> int:
        return math.isqrt(self.rows.shape[1])

    @cached_property
    def keys(self) -> np.ndarray:
        """A hash of each unit's id and location, which depends on nothing in the design."""
        x, y = (
            np.floor(axis * _KEY_STEPS_PER_DEGREE + _KEY_OFFSET).astype(int).tolist()
            for axis in self.centres
        )
        texts = (f"{unit_id} {column} {row}" for unit_id, column, row in zip(self.ids, x, y))
        return np.array([f"k{zlib.crc32(text.encode()):08x}" for text in texts], dtype=object)


def index_plot_rows(ids: Labels, point_ids: np.ndarray | None, field: str) -> np.ndarray:
    """Return `PlotLayout.rows` for the `ids` in `field`. `point_ids` is None for single points."""
    points = np.ones(len(ids)) if point_ids is None else np.nan_to_num(point_ids)
    point_count = max(math.isqrt(int(points.max(initial=1))), 1) ** 2
    order = np.lexsort((points, ids.codes))
    if ids.is_missing.any():
        count = int(ids.is_missing.sum())
        template = tr_plural(
            "{count:,} row of {arg.samples} has no “{field}”. Give each unit an id.",
            "{count:,} rows of {arg.samples} have no “{field}”. Give each unit an id.",
            count,
        )
        raise AccuracyError(template, "samples", code="missing_ids", count=count, field=field)
    is_invalid = np.bincount(ids.codes) != point_count
    if not is_invalid.any():
        is_invalid = (points[order].reshape(-1, point_count) != np.arange(point_count) + 1).any(1)
    if is_invalid.any():
        raise AccuracyError(
            tr(
                "Each “{field}” of {arg.samples} must have one row, or one for each “point_id” of "
                "its plot. These do not: {ids}."
            ),
            "samples",
            code="repeated_ids",
            field=field,
            ids=format_list(ids.values[index] for index in np.flatnonzero(is_invalid)),
        )
    return order.reshape(-1, point_count)


def parse_interpreters(text: str) -> list[str]:
    """Return the names in the list `text`, which must differ by more than letter case."""
    names = [name for part in split_list(text) if (name := " ".join(part.split()))]
    if len({name.casefold() for name in names}) < len(names) or len(names) > MAX_INTERPRETERS:
        template = tr("{arg.interpreters} must list at most {limit} names, each of them once.")
        raise AccuracyError(
            template, "interpreters", code="invalid_interpreters", limit=MAX_INTERPRETERS
        )
    return names


def assign_interpreters(
    unit_count: int, interpreter_count: int, overlap: float, generator: np.random.Generator
) -> np.ndarray:
    """Return the indices of each unit's first and second interpreter, as (units, 2).

    The share `overlap` of the units has a second interpreter; the others have -1. Workloads are
    even, and the shared units are spread evenly over the pairs of interpreters.
    """
    if interpreter_count > unit_count:
        template = tr("{arg.interpreters} lists {count} names, but the sample has {units} units.")
        values = {"count": interpreter_count, "units": unit_count}
        raise AccuracyError(template, "interpreters", code="too_many_interpreters", **values)
    ranks = generator.permutation(unit_count)
    rounds, first = np.divmod(ranks, interpreter_count)
    second = (first + 1 + rounds % max(interpreter_count - 1, 1)) % interpreter_count
    is_shared = (ranks < round(overlap * unit_count)) & (second != first)
    return np.stack([first, np.where(is_shared, second, -1)], axis=1)


def build_order_notices(classes: Labels, field: str) -> Iterator[Notice]:
    """Warn if `classes`, the values of `field` in order of id, come in runs (a runs test)."""
    chance = float(((np.bincount(classes.codes + 1) / len(classes)) ** 2).sum())
    pair_count, repeat_count = len(classes) - 1, int((np.diff(classes.codes) == 0).sum())
    deviation = math.sqrt(pair_count * chance * (1 - chance))
    if repeat_count - pair_count * chance > _MAX_ORDER_Z_SCORE * deviation:
        template = tr(
            "Consecutive ids tend to have the same “{field}”, so an interpreter could infer it "
            "from the id. For blind labels, renumber the sample at random and export it again."
        )
        yield build_notice("ids_reveal_class", template, True, field=field)
