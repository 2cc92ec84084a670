"""The types of a saved error matrix, and the terms in its titles and margins."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import chain

import numpy as np

from ...areas import ClassAreas
from ...errors import AccuracyError
from ...i18n import tr
from ...labels import Label
from ...limits import MAX_CLASSES
from ...notices import Notice
from ..cells import Row, is_no_value, is_total, normalize_words, parse_numbers, split_words


class RowAxis(StrEnum):
    """What the rows of a matrix are."""

    AUTO = "auto"
    MAP = "map"
    REFERENCE = "reference"

    @property
    def opposite(self) -> RowAxis:
        return RowAxis.REFERENCE if self is RowAxis.MAP else RowAxis.MAP


@dataclass(frozen=True)
class RawMatrix:
    """Values in the file's orientation, not yet validated as counts."""

    row_labels: Sequence[Label]
    column_labels: Sequence[Label]
    values: np.ndarray
    orientations: frozenset[RowAxis] = frozenset()  # stated by titles or format; two is a conflict
    line: int = 0  # the row of the grid at which it starts, from 0
    names: Mapping[Label, str] = field(default_factory=dict)
    right_margins: Sequence[tuple[str, np.ndarray]] = ()  # the name and values of each
    bottom_margins: Sequence[tuple[str, np.ndarray]] = ()
    is_percent: bool = False  # stated by a title or a % sign
    may_start_at_zero: bool = False  # a nested list, whose classes were numbered from 1
    notices: tuple[Notice, ...] = ()

    def transpose(self) -> RawMatrix:
        return replace(
            self,
            row_labels=self.column_labels,
            column_labels=self.row_labels,
            values=self.values.T,
            right_margins=self.bottom_margins,
            bottom_margins=self.right_margins,
        )


@dataclass(frozen=True)
class SavedMatrix:
    map_labels: tuple[Label, ...]
    reference_labels: tuple[Label, ...]
    counts: np.ndarray  # int64; rows are the map
    rows_in_file: RowAxis  # MAP or REFERENCE
    names: Mapping[Label, str]
    areas: ClassAreas | None  # of the map's classes, if a margin gives them
    notices: tuple[Notice, ...]


def parse_counts(rows: Sequence[Row], semicolons: bool = False) -> tuple[np.ndarray, bool]:
    """Return `rows` as a 2-D array, with 0 for a blank or a dash, and whether any has a % sign."""
    cells = list(dict.fromkeys(chain.from_iterable(rows)))  # a large matrix has few distinct counts
    for cell in filter(normalize_words, filter(is_no_value, cells)):
        message = tr("The matrix holds “{value}”. Write 0 if that means no sample units.")
        raise AccuracyError(message, code="missing_count", value=cell)
    numbers = parse_numbers(cells, semicolons, whole=True)
    number_by_cell = dict(zip(cells, np.where(np.isnan(numbers), 0.0, numbers).tolist()))
    values = np.fromiter(map(number_by_cell.__getitem__, chain.from_iterable(rows)), float)
    return values.reshape(len(rows), -1), any("%" in str(cell) for cell in cells)


def validate_class_count(count: int) -> None:
    if count > MAX_CLASSES:
        message = tr("It has {count:,} classes, and the limit is {limit:,}. Merge some.")
        raise AccuracyError(message, code="too_many_classes", count=count, limit=MAX_CLASSES)


# English, Spanish, French and Portuguese.
_AXIS_WORDS = {
    RowAxis.MAP: split_words(
        "map mapped classified classification predicted prediction predictions pred produced "
        "mapa mapeado clasificado clasificada clasificacion prediccion predicho classificado "
        "classificacao carte cartographie classifie classifiee predit predite"
    ),
    RowAxis.REFERENCE: split_words(
        "reference ref truth true actual observed obs ground groundtruth grndtruth validation "
        "referencia verdad real observado observada validacion verdade verite terrain observe reel"
    ),
}
_STOP_WORDS = split_words(
    "data class classes classe clase clases label labels value values category categories code "
    "name image point points sample samples site sites pixels as the de del la du datos donnees "
    "dados terreno campo field y i j are is in en son sont"
)
_ROW_WORDS = split_words("row rows fila filas ligne lignes linha linhas")
_COLUMN_WORDS = split_words(
    "column columns col cols columna columnas colonne colonnes coluna colunas"
)
USERS_WORDS = split_words(
    "user users ua u usuario utilisateur precision commission comission comision comissao"
)
PRODUCERS_WORDS = split_words(
    "producer producers pa p prod productor produtor producteur recall sensitivity "
    "omission omision omissao"
)
_STATISTIC_WORDS = ((USERS_WORDS | PRODUCERS_WORDS) - {"u", "p", "ua", "pa"}) | split_words(
    "accuracy accuracies acc kappa overall f1 fscore score iou exactitud exatidao specificity"
)
_QUANTITY_WORDS = split_words(
    "area areas pixel pixels cells ha hectares km2 m2 acres w wi weight weights n count support "
    "proportion share percent size superficie surface ua pa oa error errors se ci all correct"
)
_QUALIFIER_WORDS = split_words(
    "total sum of s f u p per cent global index coefficient stratum number no l"
).union(_STOP_WORDS, _ROW_WORDS, _COLUMN_WORDS, *_AXIS_WORDS.values())


def parse_axis_title(cell: object) -> RowAxis | None:
    """Return the axis that `cell` names, if it is only a title such as "Reference data"."""
    parts = split_words(cell) - _STOP_WORDS
    return next((axis for axis, names in _AXIS_WORDS.items() if parts and parts <= names), None)


def parse_orientations(cell: object) -> set[RowAxis]:
    """Return what the rows are, from a statement such as "rows = map" or "Reference (columns)"."""
    text = normalize_words(str(cell).replace("↓", " rows ").replace("→", " columns "))
    parts = [part for part in text.split() if part not in _STOP_WORDS]
    orientations = set()
    while len(parts) > 1:
        pair = {parts.pop(0), parts[0]}
        axis = next(filter(None, map(parse_axis_title, pair)), None)
        if axis and (_ROW_WORDS | _COLUMN_WORDS) & pair:
            orientations.add(axis if _ROW_WORDS & pair else axis.opposite)
            parts.pop(0)
    return orientations


def parse_axis_pair(row_title: object, column_title: object) -> set[RowAxis]:
    """Return what the rows are, according to the title of each axis."""
    rows, columns = parse_axis_title(row_title), parse_axis_title(column_title)
    return {axis for axis in (rows, columns and columns.opposite) if axis}


def parse_corner(cell: object) -> set[RowAxis]:
    """Return what the rows are, from a corner cell, which names them first: "Map / Reference"."""
    first, *others = re.split(r"[\\/|]| vs\.? | x | by ", str(cell), maxsplit=1)
    return parse_orientations(cell) or parse_axis_pair(first, "".join(others))


def is_statistic(cell: object) -> bool:
    """Return whether `cell` names a total or an accuracy, and so is never a class."""
    parts = split_words(cell)
    is_named = "total" in parts or not parts.isdisjoint(_STATISTIC_WORDS)
    is_known = is_named and parts <= _STATISTIC_WORDS | _QUANTITY_WORDS | _QUALIFIER_WORDS
    return is_known or is_total(cell) or parts == {"all"}


def is_quantity(cell: object) -> bool:
    """Return whether `cell` names an area, a weight or a count, unless it is on both axes."""
    parts = split_words(cell)
    is_named = parts & _QUANTITY_WORDS or "%" in str(cell)
    return bool(is_named) and parts <= _QUANTITY_WORDS | _QUALIFIER_WORDS
