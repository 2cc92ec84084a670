"""The settings of labelling: their storage for each layer, and the fields that they name."""

from __future__ import annotations

import hashlib
import json
import os
import re
import zlib
from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum
from functools import partial
from typing import Any

from qgis.core import (
    QgsField,
    QgsProviderRegistry,
    QgsSettings,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QMetaType

from ...core.design import response_fields, stored_fields
from ...core.design.field_roles import find_field, is_design_field
from ...core.design.questions import VIEWER_URLS, Question, parse_questions
from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.labels import Label
from ..layers import list_label_fields

_MAX_SHAPEFILE_NAME_BYTES = 10
_FORMAT_KEY = "format"
_FORM_VOCABULARY = "thematic_accuracy:form"  # of the keyword in the layer's metadata
_STORED_KEYS = {"comparison_field": "rival_field", "hidden_layer_ids": "also_hidden"}


class LabellingMode(StrEnum):
    BLIND = "blind"
    UNBLINDED = "open"
    DISAGREEMENTS = "disagreements"
    SELECTION = "selection"
    ASSIGNED = "assigned"
    TIE_BREAK = "tie_break"

    @property
    def is_blind(self) -> bool:
        return self is LabellingMode.BLIND or self.is_team

    @property
    def is_team(self) -> bool:
        return self in (LabellingMode.ASSIGNED, LabellingMode.TIE_BREAK)

    @property
    def is_review(self) -> bool:
        return self in (LabellingMode.DISAGREEMENTS, LabellingMode.SELECTION)


@dataclass(frozen=True)
class LabellingSettings:
    """An empty field name means that the field is not used. Layers are given by their ids."""

    label_field: str = stored_fields.REFERENCE
    id_field: str = ""
    confidence_field: str = ""
    note_field: str = ""
    interpreter_field: str = ""
    seconds_field: str = ""
    first_label_field: str = ""  # receives the label that a review replaces
    comparison_field: str = ""  # a review compares the labels with this field, or with the map
    interpreter: str = ""
    map_id: str = ""
    band: int = 0  # 0 is not set
    map_field: str = ""
    radius: float = 0.0  # metres
    shuffled: bool = False
    scale: float = 0.0  # 0 derives it from the map's cell size
    hidden_layer_ids: list[str] = field(default_factory=list)
    added_classes: list[Label] = field(default_factory=list)
    views: list[str] = field(default_factory=list)
    chart_source: str = ""
    viewer: str = next(iter(VIEWER_URLS))  # or a URL template
    prefetch: bool = True
    # These two are the form, which is saved with the layer.
    is_fraction: bool = False
    questions: list[str] = field(default_factory=list)  # lines for `parse_questions`


def load_settings(layer: QgsVectorLayer) -> LabellingSettings:
    """Return the settings last saved for `layer`, or defaults derived from its fields."""
    return replace(_load_profile_settings(layer), **_read_form(layer))


def _load_profile_settings(layer: QgsVectorLayer) -> LabellingSettings:
    if stored := QgsSettings().value(_build_settings_key(layer)):
        if _FORMAT_KEY not in stored and stored.get("band") == 1:  # stored without being chosen
            del stored["band"]
        keys = {name: _STORED_KEYS.get(name, name) for name in asdict(LabellingSettings())}
        return LabellingSettings(
            **{name: stored[key] for name, key in keys.items() if key in stored}
        )
    names = layer.fields().names()
    label_field = find_field(list_label_fields(layer), stored_fields.REFERENCE)
    settings = LabellingSettings(
        label_field=label_field or stored_fields.REFERENCE,
        id_field=find_field(names, stored_fields.SAMPLE_ID) or find_field(names, "id"),
        # Other tools sort a sample by stratum, which reveals the map class and biases a partly
        # labelled sample. `drawsample` writes its units in random order.
        shuffled=not find_field(names, stored_fields.DESIGN),
    )
    if not find_field(names, response_fields.SAMPLE_KEY):
        return settings
    # A package of `exportsample` is in random order, and has fields for confidence and notes.
    derive_name = partial(derive_field_name, layer, settings.label_field)
    return replace(
        settings,
        shuffled=False,
        confidence_field=derive_name(response_fields.CONFIDENCE_SUFFIX),
        note_field=derive_name(response_fields.NOTE_SUFFIX),
        seconds_field=derive_name(response_fields.SECONDS_SUFFIX),
    )


def _read_form(layer: QgsVectorLayer) -> dict[str, Any]:
    """Return the settings that `save_form` stored in `layer`; none if they are malformed."""
    if not layer.metadata().keywords() and os.path.isfile(layer.metadataUri()):
        layer.loadDefaultMetadata()  # only QGIS's own dialogs load the sidecar
    # The layer's metadata may come from a project that is older than the form in the file.
    metadata, saved_metadata = layer.metadata(), layer.dataProvider().layerMetadata()
    keywords = metadata.keywords(_FORM_VOCABULARY) or saved_metadata.keywords(_FORM_VOCABULARY)
    try:
        form = json.loads(",".join(keywords))
        return {
            "is_fraction": bool(form["is_fraction"]),
            "questions": [*map(str, form["questions"])],
        }
    except (ValueError, KeyError, TypeError):
        return {}


def save_form(layer: QgsVectorLayer, settings: LabellingSettings) -> None:
    """Write a changed form to the metadata in the file of `layer`, or in its .qmd sidecar."""
    form = {"is_fraction": settings.is_fraction, "questions": settings.questions}
    if form == (_read_form(layer) or {"is_fraction": False, "questions": []}):
        return
    metadata = layer.metadata().clone()
    metadata.addKeywords(_FORM_VOCABULARY, [json.dumps(form)])
    registry, uri = QgsProviderRegistry.instance(), layer.source()
    if layer.storageType() == "GPKG" and "|layername=" not in uri:  # saving requires the name
        uri = registry.querySublayers(uri)[0].uri()
    copy = QgsVectorLayer(uri, layer.name(), layer.providerType())
    copy.setMetadata(metadata)
    details, is_saved = copy.saveDefaultMetadata()
    if not is_saved:
        template = tr("The questions could not be saved with “{layer}”: {details}")
        raise AccuracyError(template, code="form_not_saved", layer=layer.name(), details=details)
    layer.setMetadata(metadata)


def save_settings(layer: QgsVectorLayer, settings: LabellingSettings) -> None:
    """Write to the user profile: a project may stay unsaved, or go to another interpreter."""
    stored = {_STORED_KEYS.get(name, name): value for name, value in asdict(settings).items()}
    profile = QgsSettings()
    profile.setValue(_build_settings_key(layer), {**stored, _FORMAT_KEY: 2})
    profile.sync()


def _build_settings_key(layer: QgsVectorLayer) -> str:
    source = layer.source().partition("|subset=")[0]
    return f"thematic_accuracy/labelling/{hashlib.sha256(source.encode()).hexdigest()[:20]}"


def derive_field_name(layer: QgsVectorLayer, label_field: str, suffix: str) -> str:
    """Return a name for an auxiliary field that is unique to `label_field` and fits `layer`."""
    stem = label_field
    if _is_shapefile(layer) and len(stem.encode()) > 5:
        numbered = re.fullmatch(rf"{stored_fields.REFERENCE}(\d?\d?)", stem)
        digest = zlib.crc32(stem.encode()) % 16**4
        stem = f"ref{numbered[1]}" if numbered else f"f{digest:04x}"
    return f"{stem}_{suffix}"


def find_auxiliary_field(layer: QgsVectorLayer, label_field: str, suffix: str) -> str:
    """Return the existing auxiliary field of `label_field` that has `suffix`, or ""."""
    name = derive_field_name(layer, label_field, suffix)
    return find_field(layer.fields().names(), name.lower())


def map_question_fields(layer: QgsVectorLayer, settings: LabellingSettings) -> dict[str, Question]:
    """Return the questions of `settings`, keyed by the name of the answer's field."""
    questions = {}
    for question in parse_questions(settings.questions):
        digest = f"q{zlib.crc32(question.slug.encode()) % 16**3:03x}"
        suffix = digest if _is_shapefile(layer) else question.slug
        name = derive_field_name(layer, settings.label_field, suffix)
        questions[find_auxiliary_field(layer, settings.label_field, suffix) or name] = question
    return questions


def prepare_fields(
    layer: QgsVectorLayer, settings: LabellingSettings, mode: LabellingMode
) -> LabellingSettings:
    """Validate the output fields of `settings`, and add to `layer` those that are missing.

    Return `settings` with each name in the letter case that `layer` uses.
    """
    text, integer = QMetaType.Type.QString, QMetaType.Type.LongLong
    types = {
        "label_field": QMetaType.Type.Double if settings.is_fraction else text,
        "confidence_field": integer,
        "seconds_field": integer,
        "note_field": text,
        "interpreter_field": text,
        **({"first_label_field": text} if mode.is_review else {}),
    }
    existing = {name.lower(): name for name in layer.fields().names()}
    requested = {role: name for role in types if (name := getattr(settings, role))}
    names = {role: existing.get(name.lower(), name) for role, name in requested.items()}
    if "label_field" not in names:
        template = tr("Choose the field for the labels, or type a new name.")
        raise AccuracyError(template, code="label_field_missing")
    if settings.interpreter_field and not settings.interpreter and not mode.is_review:
        template = tr("Type your name, or untick “Interpreter”.")
        raise AccuracyError(template, code="interpreter_missing")
    fields = [QgsField(name, types[role]) for role, name in names.items()]
    for name, question in map_question_fields(layer, settings).items():
        fields.append(QgsField(name, integer if question.is_integer else text))
    if mode is LabellingMode.TIE_BREAK:
        fields.append(QgsField(response_fields.ADJUDICATOR, text))
    reason_field = derive_field_name(layer, settings.label_field, response_fields.REASON_SUFFIX)
    other_names = filter(None, [settings.id_field, settings.comparison_field, reason_field])
    _check_distinct([*(output_field.name() for output_field in fields), *other_names])
    for output_field in fields:
        _check_writable_field(layer, output_field.name())
    if missing := [new_field for new_field in fields if new_field.name().lower() not in existing]:
        _add_fields(layer, missing)
    return replace(settings, **names)


def prepare_reason_field(layer: QgsVectorLayer, label_field: str) -> str:
    """Return the field for the reason of "cannot interpret", which is added on first use."""
    name = find_auxiliary_field(layer, label_field, response_fields.REASON_SUFFIX)
    if not name:
        name = derive_field_name(layer, label_field, response_fields.REASON_SUFFIX)
        _add_fields(layer, [QgsField(name, QMetaType.Type.QString)])
    return name


def _is_shapefile(layer: QgsVectorLayer) -> bool:
    return bool(layer.storageType() == "ESRI Shapefile")


def _check_distinct(names: list[str]) -> None:
    lower_names = [name.lower() for name in names]
    for name in names:
        if lower_names.count(name.lower()) > 1:
            template = tr("The field “{field}” is chosen twice. Give each purpose its own field.")
            raise AccuracyError(template, code="field_chosen_twice", field=name)


def _check_writable_field(layer: QgsVectorLayer, name: str) -> None:
    names = layer.fields().names()
    if is_design_field(name, names) or (name in names and name not in list_label_fields(layer)):
        template = tr(
            "The field “{field}” cannot be written to. Choose a saved text or number field that "
            "is not part of the sample's design, or type a new name."
        )
        raise AccuracyError(template, code="field_not_writable", field=name)
    is_too_long = _is_shapefile(layer) and len(name.encode()) > _MAX_SHAPEFILE_NAME_BYTES
    if name not in names and is_too_long:
        template = tr("“{field}” is too long for a Shapefile. Use a name of ten letters at most.")
        raise AccuracyError(template, code="field_name_too_long", field=name)


def _add_fields(layer: QgsVectorLayer, new_fields: list[QgsField]) -> None:
    names = [new_field.name() for new_field in new_fields]
    values = {"layer": layer.name(), "fields": ", ".join(names)}
    if layer.isModified():
        template = tr(
            "“{layer}” has unsaved edits. Save or discard them first, so that these fields can "
            "be added: {fields}."
        )
        raise AccuracyError(template, code="layer_has_pending_edits", **values)
    if _is_shapefile(layer):
        for new_field in new_fields:
            new_field.setLength(9 if new_field.isNumeric() else 254)
            new_field.setPrecision(6 if new_field.type() == QMetaType.Type.Double else 0)
    layer.dataProvider().addAttributes(new_fields)
    layer.updateFields()
    if not set(names) <= set(layer.fields().names()):
        template = tr(
            "These fields could not be added to “{layer}”: {fields}. Another program may have "
            "locked it, or its format may not allow these names."
        )
        raise AccuracyError(template, code="fields_not_added", **values)
