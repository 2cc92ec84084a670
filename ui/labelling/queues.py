"""The rows that each labelling mode visits."""

from __future__ import annotations

import numpy as np
from qgis.core import QgsVectorLayer

from ...core.design import response_fields, stored_fields
from ...core.design.field_roles import find_field
from ...core.design.response import ClassPalette, find_assigned_rows
from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.progress import Progress
from ...processing_provider.sources.crs import get_layer_crs
from ...processing_provider.sources.maps.probe import MapProbe
from .settings import LabellingMode, LabellingSettings
from .store import LabelStore


def select_queue_rows(
    layer: QgsVectorLayer,
    settings: LabellingSettings,
    mode: LabellingMode,
    palette: ClassPalette,
    probe: MapProbe | None,
    progress: Progress,
) -> set[int] | None:
    """Return the ids of the features of `layer` that `mode` asks about; None for all of them."""
    if mode.is_review and not settings.first_label_field:
        template = tr("Name the field in which the first label is to be kept.")
        raise AccuracyError(template, code="first_label_field_missing")
    if mode.is_team and not settings.interpreter:
        raise AccuracyError(tr("Type your name under “Your name”."), code="interpreter_missing")
    if mode is LabellingMode.SELECTION:
        feature_ids = np.array(layer.selectedFeatureIds(), dtype=np.int64)
        template = tr("No sample unit is selected in “{layer}”. Select some first.")
    elif mode is LabellingMode.DISAGREEMENTS:
        feature_ids = _find_disagreeing_ids(layer, settings, palette, probe, progress)
        template = tr("No labelled unit of “{layer}” is in disagreement.")
    elif mode is LabellingMode.TIE_BREAK:
        feature_ids = _find_disputed_ids(layer, settings.label_field)
        template = tr("No unit of “{layer}” is disputed.")
    elif mode is LabellingMode.ASSIGNED:
        return set(_find_assigned_ids(layer, settings).tolist())
    else:
        return None
    if not len(feature_ids):
        raise AccuracyError(template, code="nothing_to_review", layer=layer.name())
    return set(feature_ids.tolist())


def _find_disagreeing_ids(
    layer: QgsVectorLayer,
    settings: LabellingSettings,
    palette: ClassPalette,
    probe: MapProbe | None,
    progress: Progress,
) -> np.ndarray:
    store = LabelStore(layer)
    feature_ids, labels = store.read_column(settings.label_field)
    map_class_field = find_field(layer.fields().names(), stored_fields.MAP_CLASS)
    if probe is not None and not settings.comparison_field:
        geometries = store.read_geometries(feature_ids)
        other_labels = probe.read_classes(geometries, get_layer_crs(layer), progress)
    elif field := settings.comparison_field or map_class_field:
        other_labels = store.read_column(field)[1]
    else:
        template = tr("Choose a map, or a field to compare the labels with.")
        raise AccuracyError(template, code="comparison_missing")
    return feature_ids[palette.find_disagreements(labels, other_labels)]


def _find_disputed_ids(layer: QgsVectorLayer, label_field: str) -> np.ndarray:
    feature_ids, flags = LabelStore(layer).read_column(
        _get_team_field(layer, response_fields.DISPUTED)
    )
    if label_field.lower() != stored_fields.REFERENCE:
        template = tr("A tie-break is saved in “{expected}”. Choose that field, not “{field}”.")
        raise AccuracyError(
            template, code="tie_break_field", expected=stored_fields.REFERENCE, field=label_field
        )
    return feature_ids[flags.find_indices([1]) == 0]


def _find_assigned_ids(layer: QgsVectorLayer, settings: LabellingSettings) -> np.ndarray:
    field = _get_team_field(layer, response_fields.ASSIGNED)
    feature_ids, assigned = LabelStore(layer).read_column(field)
    is_assigned = find_assigned_rows(assigned, settings.interpreter)
    if not is_assigned.any():
        names = {
            name for text in assigned.values for name in response_fields.split_names(str(text))
        }
        template = tr("No unit is assigned to “{name}”. The interpreters are: {names}.")
        raise AccuracyError(
            template,
            code="interpreter_not_assigned",
            name=settings.interpreter,
            names=", ".join(sorted(names)),
        )
    has_answers = response_fields.find_answer_fields(layer.fields().names())
    if has_answers and settings.label_field.lower() == stored_fields.REFERENCE:
        template = tr("“{field}” holds the team's agreed labels. Choose a label field of your own.")
        raise AccuracyError(template, code="label_field_shared", field=settings.label_field)
    return feature_ids[is_assigned]


def _get_team_field(layer: QgsVectorLayer, stored_name: str) -> str:
    if field := find_field(layer.fields().names(), stored_name):
        return field
    template = tr(
        "“{layer}” has no field “{field}”. Choose the output of “Import labels”, or another task."
    )
    raise AccuracyError(template, code="team_field_missing", layer=layer.name(), field=stored_name)
