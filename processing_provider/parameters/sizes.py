"""Tables of class or stratum sizes, in place of a map."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from ...core.areas import ClassAreas
from ...core.i18n import tr
from ...core.labels import Label
from ...core.progress import Progress
from ...core.tables.sizes import (
    KeyedTable,
    SizeTable,
    SizeUnit,
    read_counts,
    read_sizes,
    validate_counts,
)
from ..sources.tables.source import GeometryKind, TableSource, wrap_input_errors
from . import definitions
from .tables import open_table, resolve_field
from .values import Inputs


def define_size_parameters() -> list[definitions.Parameter]:
    return [
        definitions.add_help(
            definitions.define_source("SIZES", tr("Table of class or stratum sizes")),
            tr("A row for each class or stratum, with its size."),
        ),
        definitions.define_field(
            "SIZES_KEY_FIELD", tr("Class or stratum field of the sizes"), "SIZES"
        ),
        definitions.define_field("SIZES_VALUE_FIELD", tr("Size field of the sizes"), "SIZES"),
        definitions.add_help(
            definitions.define_enum("SIZES_UNIT", tr("Unit of the sizes"), SizeUnit.AUTO),
            tr(
                "“auto” takes the unit that the table states, or that matches the map's area. "
                "Shares may be proportions or percentages."
            ),
        ),
        definitions.add_help(
            definitions.define_number(
                "TOTAL_AREA", tr("Total area in hectares, for shares or cells")
            ),
            tr("Without it, sizes in shares or cells give shares of the area but no hectares."),
        ),
    ]


@dataclass(frozen=True)
class SizesSource:
    table: TableSource
    key_field: str  # empty to infer it, as is `value_field`
    value_field: str
    unit: SizeUnit
    total_hectares: float | None

    @property
    def name(self) -> str:
        return self.table.name

    def read_areas(self, progress: Progress) -> ClassAreas:
        return self.read_size_table(progress).areas

    def read_size_table(
        self,
        progress: Progress,
        labels: Collection[Label] = (),
        mapped_hectares: float | None = None,
    ) -> SizeTable:
        """Read the sizes. The sample's `labels` and the map's total confirm the fields and unit."""
        fields = {"SIZES_KEY_FIELD": self.key_field, "SIZES_VALUE_FIELD": self.value_field}
        table, (key, value) = read_keyed_table(self.table, fields, labels, progress)
        with wrap_input_errors(f"“{self.name}”", self.table.key):
            return read_sizes(table, key, value, self.unit, self.total_hectares, mapped_hectares)


def open_sizes(inputs: Inputs) -> SizesSource | None:
    """Return the source of `SIZES`, if it is given. Call it on the main thread."""
    table = open_table(inputs, "SIZES", keep_totals=True)
    if table is None:
        return None
    return SizesSource(
        table,
        inputs.get_text("SIZES_KEY_FIELD"),
        inputs.get_text("SIZES_VALUE_FIELD"),
        inputs.get_enum("SIZES_UNIT", SizeUnit),
        inputs.get_optional_number("TOTAL_AREA"),
    )


def read_keyed_table(
    source: TableSource, fields: dict[str, str], labels: Collection[Label], progress: Progress
) -> tuple[KeyedTable, list[str | None]]:
    """Read `source`, and spell `fields` (by parameter key) as it does. An empty one is None."""
    source.load_file(progress)
    names = source.field_names
    chosen = [
        names[source.get_field_index(name, key)] if name else None for key, name in fields.items()
    ]
    has_polygons = source.geometry_kind is GeometryKind.POLYGON
    required = [name for name in chosen if name] if has_polygons and all(chosen) else names
    table = source.read_table(required, progress)
    keyed_table = KeyedTable(
        {name: table.get_column(name) for name in required},
        labels,
        source.header,
        {name: str(unit) for name, unit in zip(names, source.sheet.units)},
        source.sheet.semicolons,
        has_polygons,
    )
    return keyed_table, chosen


def read_count_table(
    inputs: Inputs, source: TableSource, progress: Progress, strata: Collection[Label] = ()
) -> dict[Label, int]:
    """Return the count for each stratum in `source`. Known `strata` confirm its key field."""
    fields = {key: inputs.get_text(key) for key in ("COUNTS_KEY_FIELD", "COUNTS_VALUE_FIELD")}
    table, (key_field, value_field) = read_keyed_table(source, fields, strata, progress)
    with wrap_input_errors(f"“{source.name}”", source.key):
        return read_counts(table, key_field, value_field)


def read_count_field(inputs: Inputs, source: TableSource, progress: Progress) -> dict[Label, int]:
    """Return the `COUNT_FIELD` of each feature of `source`, by feature id."""
    field = resolve_field(inputs, source, "COUNT_FIELD")
    table = source.read_table([field], progress)
    with wrap_input_errors(f"“{source.name}”", "COUNT_FIELD"):
        counts = validate_counts(table.get_numbers(field, whole=True), field)
    return dict(zip(table.feature_ids.tolist(), counts.tolist()))
