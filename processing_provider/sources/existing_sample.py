"""The rows of a sample that new points are added to, read so that they can be written again."""

from __future__ import annotations

from collections.abc import Collection, Mapping

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem, QgsCoordinateTransformContext

from ...core.design import stored_fields
from ...core.design.stored_design import read_stored_design
from ...core.design.top_up import build_top_up_ratios, read_pilot_records
from ...core.labels import Label, Labels
from ...core.progress import NO_PROGRESS, Progress
from ...core.selection.sample import ROW_FIELDS, DrawnSample, ExistingSample
from ...core.tables.cells import convert_numeric_text
from .crs import transform_points
from .records import FieldColumn
from .samples import SampleRows, ScopedMap
from .tables.source import TableSource

# The file's own key and geometry, and the design, which is written anew.
_DROPPED_FIELDS = ("fid", "wkt", *stored_fields.DESIGN_FIELDS)
_COMMON_NAMES = (stored_fields.REGION, stored_fields.SEED)


class ExistingRows:
    """The rows of `source`, with their points in `crs` and their classes on `scoped_map`."""

    def __init__(
        self,
        source: TableSource,
        crs: QgsCoordinateReferenceSystem,
        context: QgsCoordinateTransformContext,
        scoped_map: ScopedMap | None,
        progress: Progress,
    ) -> None:
        rows = SampleRows(source, [], progress.slice_range(0, 0.3))
        self.points = transform_points(rows.get_points(source.name), crs, context)
        design = read_stored_design(rows.read_stored_columns())
        columns = source.read_records(
            rows.table.feature_ids, progress.slice_range(0.3, 0.6)
        ).input_columns
        # A stored field that a join has prefixed is written under its own name again.
        names = {actual: stored for stored, actual in rows.stored_fields.items()} if design else {}
        prefix = rows.stored_fields.get(stored_fields.STRATUM, "")[: -len(stored_fields.STRATUM)]
        for actual, stored in list(names.items()):  # `sub_region` is the user's own field
            if stored in _COMMON_NAMES and actual.casefold() != prefix.casefold() + stored:
                del names[actual]
        self._columns = {names.get(one.name, one.name.casefold()): one for one in columns}
        row_values = {  # a CSV file's numbers are text
            name: convert_numeric_text([None if value == "" else value for value in column.values])
            for name, column in self._columns.items()
            if name in ROW_FIELDS
        }
        if scoped_map is not None:
            classes = scoped_map.class_map.read_classes(
                self.points, progress.slice_range(0.6, 1)
            ).labels
            row_values[stored_fields.MAP_CLASS] = classes.tolist()
        self.sample = ExistingSample(self.points.x, self.points.y, design, row_values, scoped_map)

    def build_top_up_columns(
        self, drawn: DrawnSample, counts: TableSource | None
    ) -> dict[str, np.ndarray]:
        """Return the field that weights a top-up, if `counts` is its plan or the rows have it."""
        records: dict[Label, str] = {}
        if counts is not None:
            table = counts.read_table(counts.field_names, NO_PROGRESS)
            records = read_pilot_records({one: table.get_labels(one) for one in counts.field_names})
        ratios = build_top_up_ratios(
            records,
            Labels(drawn.stratification.names, drawn.row_strata),
            Labels.from_values(self.sample.get_column(stored_fields.SAMPLE_ID)),
            self.sample.design.top_up_ratios if self.sample.design else None,
        )
        return {} if ratios is None else {stored_fields.TOP_UP_RATIO: np.ma.masked_invalid(ratios)}

    def build_other_columns(
        self, stored_names: Collection[str], new_count: int, class_names: Mapping[Label, str]
    ) -> list[FieldColumn]:
        """Return the fields that are not in `stored_names`, with `new_count` blank rows appended.

        `class_names` fill the drop-down of the reference field.
        """
        dropped_names = {*stored_names, *_DROPPED_FIELDS}
        if self.sample.design is None:  # so the field holds the user's own data
            dropped_names.remove(stored_fields.STRATUM)
        return [
            FieldColumn(
                column.field,
                [*column.values, *[None] * new_count],
                class_names if name == stored_fields.REFERENCE else None,
            )
            for name, column in self._columns.items()
            if name not in dropped_names
        ]
