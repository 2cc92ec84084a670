"""One session of labelling or review: the effect of each action on the layer and the cursor."""

from __future__ import annotations

import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from qgis.core import QgsGeometry, QgsProject, QgsVectorLayer

from ...core.design import response_fields, stored_fields
from ...core.design.field_roles import find_field, find_plot_field
from ...core.design.questions import build_viewer_url
from ...core.design.response import (
    ClassPalette,
    FractionPalette,
    SampleCursor,
    UnitGrouping,
    compute_shuffled_order,
    parse_class_names,
)
from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.labels import Label, Legend, clean_label
from ...core.progress import NO_PROGRESS, Progress
from ...processing_provider.sources.tables.value_maps import read_value_map
from ..layers import open_probe
from .plots import compute_centre
from .queues import select_queue_rows
from .settings import (
    LabellingMode,
    LabellingSettings,
    find_auxiliary_field,
    map_question_fields,
    prepare_fields,
    prepare_reason_field,
    save_form,
    save_settings,
)
from .store import LabelStore, RowChange, UnitSnapshot


class LabellingSession:
    """An action that fails raises `AccuracyError` and does not move the cursor."""

    rows: list[UnitSnapshot]  # of the unit at the cursor: one, or a plot's sub-points in order
    cursor: SampleCursor  # over the first feature id of each unit

    def __init__(
        self,
        layer: QgsVectorLayer,
        settings: LabellingSettings,
        mode: LabellingMode,
        progress: Progress = NO_PROGRESS,
    ) -> None:
        self.layer, self.settings, self.mode = layer, settings, mode
        build_viewer_url(settings.viewer, 0, 0)  # validates the template
        names = layer.fields().names()
        self.plot_field = find_plot_field(names)
        self.map_class_field = find_field(names, stored_fields.MAP_CLASS)
        self._store = LabelStore(layer, self.plot_field or settings.id_field)
        self._store.check_writable()
        map_layer = QgsProject.instance().mapLayer(settings.map_id)
        self.probe = None
        if map_layer is not None:
            self.probe = open_probe(map_layer, settings.band, settings.map_field, settings.radius)
        self.palette = self._build_palette(progress)
        self._queue_ids = select_queue_rows(
            layer, settings, mode, self.palette, self.probe, progress
        )
        self.settings = prepare_fields(layer, settings, mode)
        self.questions = map_question_fields(layer, self.settings)
        self._store.check_unlocked(self.settings.label_field)
        self._undo_stack: list[Sequence[RowChange]] = []  # each row as it was before its change
        self.rows = []
        self.selected_indices: set[int] = set()  # into `rows`
        self._start_time = time.monotonic()  # of the time on this unit that is not yet saved
        self._read_layer()
        labels = [option.label for option in self.palette]
        self._store.check_field_type(self.settings.label_field, labels)
        self._read_current_unit()
        save_form(layer, self.settings)
        save_settings(layer, self.settings)

    @property
    def unit(self) -> UnitSnapshot:
        """The first row, which has the values that all rows of the unit share."""
        return self.rows[0]

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_stack)

    @property
    def target_rows(self) -> list[UnitSnapshot]:
        """The rows that the next label applies to: those selected, or else those in the queue."""
        selected = [self.rows[index] for index in sorted(self.selected_indices)]
        return selected or self._filter_queued(self.rows)

    def list_pending_rows(self) -> list[UnitSnapshot]:
        return [row for row in self._filter_queued(self.rows) if not self._is_completed(row)]

    def read_upcoming_centres(self, count: int) -> list[QgsGeometry]:
        """Return the locations of the next `count` pending units that can be read."""
        try:
            return [compute_centre(self._read_rows(i)) for i in self.cursor.list_upcoming(count)]
        except AccuracyError:  # reported when the cursor reaches that unit
            return []

    def select_points(self, indices: Iterable[int], is_toggle: bool = False) -> None:
        """Add the sub-points at `indices` to the selection or, if `is_toggle`, invert them."""
        self.selected_indices = (set.symmetric_difference if is_toggle else set.union)(
            self.selected_indices, indices
        )

    def step_selection(self, step: int) -> None:
        """Select only the sub-point `step` after the last selected one, wrapping around."""
        start = max(self.selected_indices, default=-1 if step > 0 else 0)
        self.selected_indices = {(start + step) % len(self.rows)}

    def assign_label(self, label: Label) -> None:
        """Save `label` for `target_rows`. Unless the unit is a plot, move to the next one."""
        self._write_response(label, None)
        if not self.plot_field:
            self.move_to_next_pending()

    def mark_uninterpretable(self, reason: str) -> None:
        """Clear the label of `target_rows` and save `reason`. Move on unless some are selected."""
        self.reason_field = prepare_reason_field(self.layer, self.settings.label_field)
        is_whole_unit = not self.selected_indices
        self._write_response(None, reason)
        if is_whole_unit:
            self.move_to_next_pending()

    def write_attribute(self, field: str, value: object) -> None:
        """Save `value`, such as a note, in `field` of every row of the unit. The cursor stays."""
        self._store.write_rows([(row, {field: value}) for row in self.rows])
        self.rows = [replace(row, attributes={**row.attributes, field: value}) for row in self.rows]

    def undo_label(self) -> None:
        """Revert the last label or reason, unless its values have since been overwritten."""
        if not self._undo_stack:
            return
        changes = self._undo_stack[-1]
        for row, written in changes:
            current = self._store.read_unit(row.feature_id)
            if any(current.get_label(name) != clean_label(new) for name, new in written.items()):
                self._undo_stack.pop()
                template = tr(
                    "Not undone: the label of unit {id} has since been changed elsewhere."
                )
                raise AccuracyError(template, code="undo_conflict", id=row.display_id)
        self._store.write_rows(
            [(row, {name: row.attributes[name] for name in written}) for row, written in changes]
        )
        self._undo_stack.pop()
        self.cursor.rewind_to_feature(min(row.feature_id for row, _ in changes))
        self._read_current_unit()

    def move_to_previous(self) -> None:
        self.cursor.move_to_previous()
        self._read_current_unit()

    def move_to_next(self) -> None:
        self.cursor.move_to_next()
        self._read_current_unit()

    def move_to_next_pending(self) -> None:
        """Also skip the units that another program has labelled since the layer was read."""
        while True:
            self.cursor.move_to_next_pending()
            self._read_current_unit()
            if self.cursor.is_finished or self.list_pending_rows():
                return

    def move_to_id(self, display_id: str) -> None:
        """Move to the unit that has `display_id`. Repeated calls cycle through duplicates."""
        matches = [match for match in self._store.find_features(display_id) if match in self.cursor]
        if not matches:
            template = tr("None of these units has the id “{id}”.")
            raise AccuracyError(template, code="unit_id_not_found", id=display_id)
        later_matches = [match for match in matches if match > self.cursor.feature_id]
        self.cursor.move_to_feature(min(later_matches or matches))
        self._read_current_unit()

    def add_classes(self, names: str) -> None:
        """Add the classes in `names`, which are separated by semicolons, to the palette."""
        labels = parse_class_names(names)
        self._store.check_field_type(self.settings.label_field, labels)
        for label in labels:
            if self.palette.find_option(label) is not None:
                template = tr("“{name}” is a class already.")
                raise AccuracyError(template, code="class_exists", name=label)
        for label in labels:
            self.palette.add_class(label)
        # This includes the classes read from the label field, so that shortcuts are stable.
        self.update_settings(added_classes=self.palette.added_labels)

    def update_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        save_settings(self.layer, self.settings)

    def reload_layer(self) -> None:
        """Read external changes, and stay on the current unit if it still exists."""
        unit_id = self.cursor.feature_id
        self._read_layer()
        matches = self._store.find_features(self.unit.display_id)
        self.cursor.rewind_to_feature(
            min(matches) if matches and unit_id not in matches else unit_id
        )
        self._read_current_unit()

    def build_assess_parameters(self) -> dict[str, Any]:
        """Return the parameters of `assess` for this session. Layers are given by their ids."""
        settings = self.settings
        if self._queue_ids is None and not self.cursor.completed_count:
            raise AccuracyError(tr("Nothing has been labelled yet."), code="nothing_labelled")
        parameters = {"SAMPLES": self.layer.id(), "REFERENCE_FIELD": settings.label_field}
        if self.plot_field:
            parameters["PLOT_FIELD"] = self.plot_field
        if settings.is_fraction:
            parameters["VALUE_TYPE"] = "fraction"
        if self.probe is not None:
            options = {
                "MAP": settings.map_id,
                "BAND": settings.band,
                "MAP_FIELD": settings.map_field,
                "RADIUS": settings.radius,
            }
            return parameters | {key: value for key, value in options.items() if value}
        if self.map_class_field:
            return {**parameters, "PREDICTED_FIELD": self.map_class_field}
        template = tr("There is no map to assess. Stop, and choose the map under test.")
        raise AccuracyError(template, code="map_missing")

    def _list_completion_fields(self) -> list[str]:
        """A row is completed when any of these fields is filled."""
        if self.mode.is_review:
            return [self.settings.first_label_field]
        if self.mode is LabellingMode.TIE_BREAK:
            return [self._adjudicator_field]
        return list(filter(None, [self.settings.label_field, self.reason_field]))

    def _is_completed(self, row: UnitSnapshot) -> bool:
        return any(row.get_label(field) is not None for field in self._list_completion_fields())

    def _filter_queued(self, rows: list[UnitSnapshot]) -> list[UnitSnapshot]:
        return [row for row in rows if self._queue_ids is None or row.feature_id in self._queue_ids]

    def _read_rows(self, unit_id: int) -> list[UnitSnapshot]:
        if not self.plot_field:
            return [self._store.read_unit(unit_id)]
        return list(map(self._store.read_unit, self._grouping.list_rows(unit_id)))

    def _read_current_unit(self) -> None:
        previous, self.rows = self.rows, self._read_rows(self.cursor.feature_id)
        if [row.feature_id for row in previous] != [row.feature_id for row in self.rows]:
            self.selected_indices, self._start_time = set(), time.monotonic()
        self.cursor.set_completed(self.cursor.feature_id, not self.list_pending_rows())

    def _write_response(self, label: Label | None, reason: str | None) -> None:
        """Write `label` and `reason` to `target_rows`, and the unit-level values to every row."""
        target_ids = {row.feature_id for row in self.target_rows}
        rows = [
            replace(row, attributes=self._store.read_unit(row.feature_id).attributes)
            for row in self.rows
        ]
        shared = self._build_unit_values(rows[0])
        changes = [
            (row, shared | self._build_row_values(row, label, reason))
            if row.feature_id in target_ids
            else (row, shared)
            for row in rows
        ]
        self._store.write_rows(changes)
        self._undo_stack.append(changes)
        self.selected_indices, self._start_time = set(), time.monotonic()
        self._read_current_unit()

    def _build_unit_values(self, row: UnitSnapshot) -> dict[str, Any]:
        """A review or tie-break leaves the first interpreter's name and time as they were."""
        settings = self.settings
        if self.mode.is_review or self.mode is LabellingMode.TIE_BREAK:
            return {}
        saved_seconds = row.get_label(settings.seconds_field)
        seconds = time.monotonic() - self._start_time
        seconds += saved_seconds if isinstance(saved_seconds, (int, float)) else 0
        values = {
            settings.interpreter_field: settings.interpreter or None,
            settings.seconds_field: round(seconds),
        }
        return {field: value for field, value in values.items() if field}

    def _build_row_values(
        self, row: UnitSnapshot, label: Label | None, reason: str | None
    ) -> dict[str, Any]:
        values: dict[str, Any] = {self.settings.label_field: label}
        if self.reason_field:
            values[self.reason_field] = reason
        if self.mode is LabellingMode.TIE_BREAK:
            values[self._adjudicator_field] = self.settings.interpreter
        elif self.mode.is_review and not self._is_completed(row):
            saved = map(row.get_label, (self.settings.label_field, self.reason_field))
            first = next(value for value in (*saved, label, reason) if value is not None)
            values[self.settings.first_label_field] = first
        return values

    def _build_palette(self, progress: Progress) -> ClassPalette:
        if self.settings.is_fraction:
            return FractionPalette()
        if self.probe is not None:  # only the classes that occur: a legend often lists more
            class_map = self.probe.class_map
            return ClassPalette(class_map.measure_class_areas(progress).classes, class_map.legend)
        names = read_value_map(self.layer, self.settings.label_field)
        stored = (
            self._store.read_column(self.map_class_field)[1].values if self.map_class_field else ()
        )
        return ClassPalette([*names, *stored], Legend(names))

    def _read_layer(self) -> None:
        settings, names = self.settings, self.layer.fields().names()
        self.reason_field = find_auxiliary_field(
            self.layer, settings.label_field, response_fields.REASON_SUFFIX
        )
        self._adjudicator_field = find_field(names, response_fields.ADJUDICATOR)
        label_fields = [settings.label_field]
        if self.mode is LabellingMode.TIE_BREAK:
            label_fields += response_fields.find_answer_fields(names).values()
        completion_fields = self._list_completion_fields()
        columns = {}
        for field in filter(
            None, dict.fromkeys([*label_fields, *completion_fields, self.plot_field])
        ):
            feature_ids, columns[field] = self._store.read_column(field)
        used_labels = [label for field in label_fields for label in columns[field].values]
        for label in (*([] if settings.is_fraction else settings.added_classes), *used_labels):
            self.palette.add_class(label)
        is_queued = np.ones(len(feature_ids), bool)
        if self._queue_ids is not None:
            is_queued = np.isin(feature_ids, list(self._queue_ids))
        is_pending = np.all(
            [is_queued, *(columns[f].is_missing for f in completion_fields)], axis=0
        )
        self._grouping = UnitGrouping(feature_ids, columns.get(self.plot_field))
        unit_ids = self._grouping.unit_ids
        order = compute_shuffled_order(unit_ids) if settings.shuffled else np.arange(len(unit_ids))
        order = order[self._grouping.find_units(is_queued)[order]]
        if not len(order):
            template = tr("“{layer}” has no sample units to show. Check that it is not filtered.")
            raise AccuracyError(template, code="layer_empty", layer=self.layer.name())
        self.cursor = SampleCursor(unit_ids[order], ~self._grouping.find_units(is_pending)[order])
