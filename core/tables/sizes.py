"""Tables with one amount for each class or stratum: its size, or its number of sample units.

A field or unit is inferred only if exactly one reading fits the header, the known labels and the
known total area. Otherwise the error names the argument to set.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

import numpy as np

from ..areas import AreaMethod, AreaUnit, ClassAreas
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import Label, Labels, clean_label, get_label_key
from ..limits import MAX_SAMPLES, MAX_STRATA
from ..messages import format_list, get_argument_name
from ..notices import Notice, build_notice
from .cells import (
    Row,
    drop_blanks,
    is_no_value,
    is_number,
    is_numeric_column,
    is_total,
    normalize_words,
    parse_numbers,
    split_words,
)
from .totals import find_amount_totals, is_close_sum


class SizeUnit(StrEnum):
    HECTARES = "ha"
    SQUARE_KILOMETRES = "km2"
    SQUARE_METRES = "m2"
    ACRES = "acres"
    CELLS = "cells"
    SHARE = "share"
    AUTO = "auto"  # last, because saved settings may hold the index of another


_HECTARES_PER_UNIT = {SizeUnit(unit.value): unit.hectares for unit in AreaUnit}
_SQUARE = r"(sq|square) ?({0})|({0}) ?(2|sq)"
_UNIT_PATTERNS = {
    SizeUnit.HECTARES: "ha|hectares?|hectareas",
    SizeUnit.SQUARE_KILOMETRES: _SQUARE.format("km|kilomet(er|re)s?"),
    SizeUnit.SQUARE_METRES: _SQUARE.format("m|met(er|re)s?"),
    SizeUnit.ACRES: "acres?",
    SizeUnit.CELLS: "cells|pixel(s|es)?|px|count|npix",
    SizeUnit.SHARE: "share|proportion|percent(age)?|pct|weight|fraction",
}
_MULTIPLIER = re.compile(r"\b(10+|000s?|1e\d|thousands?|mil\w*|k|m(?= ha))\b")
_SIZE_WORDS = {"area", "areas", "size", "superficie", "surface", "extent"}
_PLAIN_AREA_NAME = re.compile("((map|mapped|class|stratum|total) )?(areas?|superficie|surface)")
_NAME_WORDS = {"name", "label", "nombre", "nom"}
_KEY_WORDS = (  # in order of precedence
    {"stratum", "strata", "estrato", "strate"},
    {"class", "classe", "clase", "category", "categoria", "categorie"},
    {"code", "codigo", "value", "valor", "valeur", "gridcode", "dn", "cat", "key"},
)
_ROW_ID_FIELDS = {"fid", "oid", "objectid", "ogc fid"}
_EARTH_HECTARES = 5.11e10
_MAX_SIZE = 1e17


@dataclass(frozen=True)
class SizeTable:
    areas: ClassAreas
    names: Mapping[Label, str]
    description: str = ""  # the fields and the unit that were used, for the report


@dataclass(frozen=True)
class KeyedTable:
    """The columns of a table of amounts, and what is known that can confirm their roles."""

    columns: Mapping[str, list[Any]]
    labels: Collection[Label] = ()  # the classes or strata that are known to exist
    header: Row | None = None  # a file's first row, which is data if it has no column names
    units: Mapping[str, str] = field(default_factory=dict)  # by field, from a row of units
    semicolons: bool = False
    has_polygons: bool = False  # each row is a separate area, so that repeated keys add up

    @cached_property
    def label_keys(self) -> set[Label]:
        return _get_keys(list(self.labels))

    @cached_property
    def fields(self) -> dict[str, list[Any]]:
        """The columns that hold values, including the header if it is a row of data."""
        if self.header and self._is_data(self.header):
            return {n: [cell, *c] for cell, (n, c) in zip(self.header, self.columns.items())}
        return {n: c for n, c in self.columns.items() if not all(map(is_no_value, c))}

    def _is_data(self, header: Row) -> bool:
        """Return True for "Forest, 1200", and False for "class, 2020"."""
        types = [is_number(cell) for cell in header]
        if not any(types) or types != list(map(is_numeric_column, self.columns.values())):
            return False
        if any(split_words(cell) & _NAME_WORDS.union(*_KEY_WORDS) for cell in header):
            return False
        has_year = any(re.fullmatch(r"(19|20)\d\d", str(cell)) for cell in header)
        if has_year and not (types[0] or _get_keys(header) & self.label_keys):
            message = tr(
                "The first row, “{row}”, could be column names or data. Put names such as "
                "“class” and “area_ha” in the first row."
            )
            row = " | ".join(map(str, drop_blanks(header)))
            raise AccuracyError(message, code="ambiguous_header", row=row)
        return True

    def filter_fields(self, excluded: str | None, *tests: Callable[[str], object]) -> list[str]:
        """Return the fields, but `excluded` and row ids, that pass each test that any passes."""
        if len(self.fields) < 2:
            message = tr("It needs a column of classes and a column of their sizes.")
            raise AccuracyError(message, code="too_few_columns")
        names = [
            n for n in self.fields if n != excluded and normalize_words(n) not in _ROW_ID_FIELDS
        ]
        for test in tests:
            names = list(filter(test, names)) or names
        return names

    def require_one(self, names: Sequence[str], argument: str) -> str:
        """Return the only one of `names`, or raise an error that asks for `argument`."""
        if len(names) == 1:
            return names[0]
        message = tr(
            "The data do not show which field to use. Set {parameter} to one of: {fields}."
        )
        values = {
            "parameter": get_argument_name(argument),
            "fields": format_list(names or self.fields, 40),
        }
        raise AccuracyError(message, argument, code="ambiguous_field", **values)

    def find_key_fields(
        self, value_field: str | None, is_amount: Callable[[str], object]
    ) -> list[str]:
        """Narrow the fields by the known labels, then by their names, then by their values."""
        matching = [n for n, cells in self.fields.items() if _get_keys(cells) & self.label_keys]
        has_names = any(split_words(name) & _NAME_WORDS for name in matching)
        names = self.filter_fields(
            value_field,
            # R and pandas write row numbers in an unnamed first column, and these can match labels.
            lambda name: not is_amount(name),
            lambda name: name != "field_1" or self.fields[name][0] != self.columns[name][0],
            # Codes match the labels through the names beside them.
            lambda name: (
                name in matching or (has_names and self.is_numeric(name) and _rank_key(name))
            ),
            *(lambda name, rank=rank: _rank_key(name) == rank for rank in (4, 3, 2, 1)),
            lambda name: not self.is_numeric(name),
            lambda name: not any(isinstance(key, float) for key in _get_keys(self.fields[name])),
        )
        return names[:1] if all(self.fields[n] == self.fields[names[0]] for n in names) else names

    def is_numeric(self, name: str) -> bool:
        return is_numeric_column(self.fields[name])

    def read_amounts(
        self, key_field: str, value_field: str, whole: bool
    ) -> tuple[Labels, np.ndarray]:
        """Return the keys and values of the rows that are not totals. Qa and QA stay distinct."""
        keys, cells = (self.fields.get(n) or self.columns[n] for n in (key_field, value_field))
        amounts, labels = parse_numbers(cells, self.semicolons, whole), Labels.from_values(keys)
        totals = find_amount_totals(labels.tolist(), amounts, self.label_keys)
        rows = np.delete(np.arange(len(amounts)), totals)
        return labels.take(rows).distinguish_spellings(), amounts[rows]

    def get_unit(self, name: str) -> SizeUnit | None:
        """Return the unit that field `name` states in its cells, its unit row or its name."""
        if any("%" in str(cell) for cell in self.columns[name][:1]):
            return SizeUnit.SHARE
        return parse_unit(self.units.get(name, "")) or parse_unit(name)


def _get_keys(cells: Row) -> set[Label]:
    labels = map(clean_label, map(str, drop_blanks(cells)))
    return {get_label_key(label) for label in labels if label is not None}


def _rank_key(name: str) -> int:
    """Return 4 for `stratum`, 3 for `class`, 2 for `code`, 1 for `class_name`, or else 0."""
    words = split_words(name)
    ranks = (4 - index for index, group in enumerate(_KEY_WORDS) if group & words)
    return 1 if words & _NAME_WORDS else next(ranks, 0)


def _has_size_word(name: str) -> bool:
    return bool(split_words(name) & _SIZE_WORDS) and "sample" not in name.casefold()


def parse_unit(name: str) -> SizeUnit | None:
    """Return the unit in a column `name`, or None if it has none or a multiple ("1000 ha")."""
    text = normalize_words(re.sub("(?<=[a-z]{2})(?=[A-Z])", " ", name).replace("%", " percent "))
    units = (unit for unit, form in _UNIT_PATTERNS.items() if re.search(rf"\b({form})\b", text))
    unit = next(units, None)
    return None if unit in _HECTARES_PER_UNIT and _MULTIPLIER.search(text) else unit


def read_counts(
    table: KeyedTable, key_field: str | None = None, value_field: str | None = None
) -> dict[Label, int]:
    """Return the number of sample units for each stratum. A field that is None is inferred."""

    def is_count(name: str) -> bool:
        return normalize_words(name) in ("count", "samples", "points", "n")

    names = [key_field] if key_field else table.find_key_fields(value_field, is_count)
    is_pair = len(table.fields) == 2 and not table.labels  # the draw refuses unknown strata
    key_field = table.require_one(names[:1] if is_pair else names, "counts_key_field")
    names = table.filter_fields(
        key_field, is_count, lambda n: n.lower() == "count", table.is_numeric
    )
    value_field = value_field or table.require_one(names, "counts_value_field")
    strata, counts = table.read_amounts(key_field, value_field, whole=True)
    if repeated := _find_repeated(strata):
        message = tr("Each count needs a stratum of its own. These strata repeat: {strata}.")
        raise AccuracyError(message, code="repeated_keys", strata=format_list(repeated))
    counts = validate_counts(counts, value_field)
    return {strata.values[code]: count for code, count in zip(strata.codes, counts.tolist())}


def validate_counts(numbers: np.ndarray, field_name: str) -> np.ndarray:
    """Return the `numbers` of field `field_name` as counts of sample units. A blank is 0."""
    counts = np.nan_to_num(numbers)
    if ((counts < 0) | (counts != np.rint(counts))).any() or counts.sum() > MAX_SAMPLES:
        message = tr(
            "The field “{field}” must hold whole numbers of points, {limit:,} at most in all."
        )
        raise AccuracyError(message, code="invalid_count", field=field_name, limit=MAX_SAMPLES)
    return counts.astype(np.int64)


def _find_repeated(labels: Labels) -> list[Label]:
    return [label for label, count in zip(labels.values, np.bincount(labels.codes)) if count > 1]


def read_sizes(
    table: KeyedTable,
    key_field: str | None = None,
    value_field: str | None = None,
    unit: SizeUnit = SizeUnit.AUTO,
    total_hectares: float | None = None,
    mapped_hectares: float | None = None,
) -> SizeTable:
    """Return the size of each class or stratum in `table`.

    Parameters
    ----------
    key_field, value_field
        The fields of the classes and of their sizes. None infers the field.
    unit
        `AUTO` takes the unit that the table states, or that under which its sum is a known total.
        With no such total, a field named just "area" is in hectares, with an important notice.
        Otherwise a table with no `labels` (for planning) gives shares, and another is refused.
    total_hectares
        The total that the user declared. It scales shares and cells, and other units must match it.
    mapped_hectares
        The total of the map, which only confirms a reading.
    """
    is_declared, known_total = key_field and value_field, total_hectares or mapped_hectares
    key_field = key_field or table.require_one(
        table.find_key_fields(value_field, lambda n: _has_size_word(n) or parse_unit(n)),
        "sizes_key_field",
    )
    value_field = value_field or _infer_size_field(table, key_field, unit, known_total)
    stated_unit = table.get_unit(value_field)
    # Saved models pass "ha" where the user chose nothing, so it yields to a stated unit.
    unit = stated_unit or unit if unit in (SizeUnit.AUTO, SizeUnit.HECTARES) else unit
    labels, sizes = table.read_amounts(key_field, value_field, unit is SizeUnit.CELLS)
    _validate_sizes(labels, sizes)
    confirmed_unit = _confirm_unit(sizes, unit, known_total)
    if unit is SizeUnit.SHARE or not confirmed_unit:
        _validate_repeats(labels, sizes, table.has_polygons or bool(confirmed_unit))
    unit, notices = _resolve_unit(
        table, value_field, confirmed_unit or unit, sizes.sum(), known_total
    )
    areas = build_class_areas(labels, sizes, unit, total_hectares)
    description = tr("classes from “{key}”, sizes from “{value}”, unit: {unit}").format(
        key=key_field, value=value_field, unit=tr("unknown") if unit is SizeUnit.AUTO else unit
    )
    name_fields = (f for f in table.fields if f != key_field and split_words(f) & _NAME_WORDS)
    texts = () if is_declared else table.fields.get(next(name_fields, ""), ())
    pairs = zip(map(clean_label, table.fields[key_field]), texts)
    names = {key: str(text) for key, text in pairs if key is not None and text}
    return SizeTable(replace(areas, notices=notices), names, description)


def _infer_size_field(
    table: KeyedTable, key_field: str, unit: SizeUnit, known_total: float | None
) -> str:
    """Return the only size field, or the best of several that give one size in different units."""
    units = {name: table.get_unit(name) for name in table.fields}
    rows = [
        i for i, key in enumerate(table.fields[key_field]) if not (key is None or is_total(key))
    ]

    def read_field(name: str) -> np.ndarray:
        return np.nan_to_num(parse_numbers([table.fields[name][i] for i in rows], table.semicolons))

    tests: list[Callable[[str], object]] = [
        lambda name: units[name] is unit and unit is not SizeUnit.HECTARES,
        lambda name: (
            units[name] in _HECTARES_PER_UNIT or (_has_size_word(name) and not units[name])
        ),
        lambda name: units[name] or _has_size_word(name),
        table.is_numeric,
    ]
    names = table.filter_fields(key_field, *tests)
    if len(names) > 1:
        names = [
            n
            for n in names
            if units[n] is not SizeUnit.SHARE
            and _confirm_unit(read_field(n), units[n] or unit, known_total)
        ] or names
    if len(names) > 1:
        sizes = list(map(read_field, names))
        # The samples' own table is refused first, since no choice of field corrects it.
        _validate_repeats(
            Labels.from_values(table.fields[key_field]).take(np.array(rows, int)), sizes[0], True
        )
        shares = np.array([values / (values.sum() or 1) for values in sizes])
        if len(set(map(units.get, names))) == len(names) and np.ptp(shares, axis=0).max() < 0.006:
            order = [*_HECTARES_PER_UNIT, None, SizeUnit.CELLS, SizeUnit.SHARE]
            return min(names, key=lambda name: order.index(units[name]))
    return table.require_one(names, "sizes_value_field")


def _confirm_unit(sizes: np.ndarray, unit: SizeUnit, known_total: float | None) -> SizeUnit | None:
    """Return `unit`, or any area unit for `AUTO`, if `sizes` in it are the whole population."""
    options = _HECTARES_PER_UNIT if unit is SizeUnit.AUTO else [unit]
    return next((one for one in options if is_whole_population(sizes, one, known_total)), None)


def is_whole_population(
    sizes: np.ndarray, unit: SizeUnit, known_total: float | None = None
) -> bool:
    """Return whether `sizes` in `unit` add up to the whole: `known_total` hectares, 1 or 100%."""
    if unit is SizeUnit.SHARE:
        return is_close_sum(sizes.sum(), 1) or is_close_sum(sizes.sum(), 100)
    hectares = sizes.sum() * _HECTARES_PER_UNIT.get(unit, np.nan)
    return is_close_sum(hectares, known_total or np.nan)


def _validate_sizes(labels: Labels, sizes: np.ndarray) -> None:
    if len(labels.values) > MAX_STRATA:
        message = tr("It has {count:,} classes or strata, and the limit is {limit:,}.")
        count = len(labels.values)
        raise AccuracyError(message, code="too_many_strata", count=count, limit=MAX_STRATA)
    for code in labels.codes[~((sizes >= 0) & (sizes < _MAX_SIZE))]:
        message = tr(
            "The size of “{label}” is blank, negative or impossibly large. Give a size, or 0."
        )
        raise AccuracyError(message, code="invalid_size", label=labels.values[code])
    if not sizes.any():
        raise AccuracyError(tr("It holds no size above zero."), code="no_sizes")


def _validate_repeats(labels: Labels, sizes: np.ndarray, are_additive: bool) -> None:
    """Refuse repeated keys, unless the rows `are_additive` and are not copies of one size."""
    if labels.is_missing.any() or not (repeated := _find_repeated(labels)):
        return
    size_by_key = np.zeros(len(labels.values))
    size_by_key[labels.codes] = sizes
    values = {"keys": format_list(repeated), "row_sum": sizes.sum(), "key_sum": size_by_key.sum()}
    if (size_by_key[labels.codes] == sizes).all():
        message = tr(
            "The rows of each class repeat one size, as in a table of sample units. They add up "
            "to {row_sum:,.10g} over all rows, but to {key_sum:,.10g} with each class counted "
            "once. Give a table with one row for each class. A drawn sample needs no {arg.sizes}."
        )
        raise AccuracyError(message, code="sizes_repeated", **values)
    if not are_additive:
        message = tr(
            "These classes repeat: {keys}. If the rows are alternatives, such as years, filter the "
            "table to one. If they are parts of one area, confirm their sum ({row_sum:,.10g}) by "
            "setting {arg.total_area} to it in hectares."
        )
        raise AccuracyError(message, code="repeated_keys", **values)


def _resolve_unit(
    table: KeyedTable, name: str, unit: SizeUnit, total: float, known_total: float | None
) -> tuple[SizeUnit, tuple[Notice, ...]]:
    """Return the unit of field `name` with its notices, or refuse an unknown or impossible one."""
    stated, code = table.get_unit(name), ""
    if (
        unit is SizeUnit.AUTO
        and _PLAIN_AREA_NAME.fullmatch(normalize_words(name))
        and not known_total
    ):
        unit, code = SizeUnit.HECTARES, "sizes_unit_assumed"
        message = tr(
            "“{field}” states no unit, so its sizes were read as hectares, {total:,.10g} in all. "
            "If they are not, every area is wrong. Set {arg.sizes_unit} to confirm the unit."
        )
    elif unit is SizeUnit.AUTO:
        code = "unknown_sizes_unit"
        message = tr(
            "Nothing shows the unit of the sizes in “{field}”, which add up to {total:,.10g}. "
            "To get areas, set {arg.sizes_unit} to ha, km2, m2 or acres; or else to cells or share."
        )
    elif stated not in (None, unit):
        code = "sizes_unit_overruled"
        message = tr("The sizes were read as “{unit}”, although “{field}” states another unit.")
    elif stated not in (None, SizeUnit.HECTARES):
        code = "sizes_unit"
        message = tr(
            "The sizes were read as “{unit}”, as the name of their field, “{field}”, says."
        )
    if total * _HECTARES_PER_UNIT.get(unit, 0) > _EARTH_HECTARES:
        code = "sizes_exceed_earth"
        message = tr(
            "The sizes in “{field}” add up to {total:,.10g} {unit}, which exceeds the surface of "
            "the Earth. Set {arg.sizes_unit} to their unit."
        )
    values = {"field": name, "total": total, "unit": unit.value}
    if code == "sizes_exceed_earth" or (unit is SizeUnit.AUTO and table.labels):
        raise AccuracyError(message, "sizes_unit", code=code, **values)
    return unit, (build_notice(code, message, code != "sizes_unit", **values),) if code else ()


def build_class_areas(
    labels: Labels, sizes: np.ndarray, unit: SizeUnit, total_hectares: float | None = None
) -> ClassAreas:
    """Sum `sizes` by `labels`, in hectares if `unit` or `total_hectares` allows. Omit zeros."""
    sums = np.bincount(labels.codes, sizes, len(labels.values))
    classes, sums = tuple(label for label, size in zip(labels.values, sums) if size), sums[sums > 0]
    if unit is SizeUnit.SHARE and not is_whole_population(sums, unit, None):
        message = tr("The shares add up to {total:g}, not to 1 or 100. Include every class.")
        raise AccuracyError(message, code="incomplete_shares", total=sums.sum())
    if unit in _HECTARES_PER_UNIT:
        hectares = sums * _HECTARES_PER_UNIT[unit]
        if not total_hectares or is_whole_population(sums, unit, total_hectares):
            return ClassAreas(classes, hectares, AreaMethod.TABLE)
        message = tr(
            "The sizes add up to {total:g} ha, but the total area is given as {given:g} ha. "
            "Set {arg.sizes_unit} to “share” or “cells”, or leave {arg.total_area} empty."
        )
        values = {"total": hectares.sum(), "given": total_hectares}
        raise AccuracyError(message, "sizes_unit", code="total_area_mismatch", **values)
    cells = np.rint(sums).astype(np.int64) if unit is SizeUnit.CELLS else None
    if total_hectares:
        return ClassAreas(classes, sums / sums.sum() * total_hectares, AreaMethod.TABLE, cells)
    return ClassAreas(classes, sums, AreaMethod.UNKNOWN, cells)
