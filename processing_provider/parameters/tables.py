"""Open the tables that parameters name. Call these functions on the main thread."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingFeatureSourceDefinition,
    QgsVectorLayer,
)

from ...core.errors import AccuracyError
from ...core.i18n import tr
from ..sources.record_selection import SelectableTable
from ..sources.tables.features import FeatureFilter
from ..sources.tables.files import create_table_source
from ..sources.tables.source import TableSource
from .values import Inputs


def accept_text_tables(
    algorithm: QgsProcessingAlgorithm, parameters: dict[str, Any]
) -> dict[str, Any]:
    """Return `parameters` with each .txt table opened, since QGIS's own check cannot open one."""
    keys = [item.name() for item in algorithm.parameterDefinitions() if item.type() == "source"]
    layers = {key: _open_text_table(parameters.get(key)) for key in keys}
    return {**parameters, **{key: layer for key, layer in layers.items() if layer is not None}}


def _open_text_table(value: object) -> QgsVectorLayer | None:
    if isinstance(value, QgsProcessingFeatureSourceDefinition):
        value = value.source.staticValue()
    if not (isinstance(value, str) and value.lower().endswith(".txt") and Path(value).is_file()):
        return None
    path = Path(value).absolute()
    uri = f"{path.as_uri()}?type=csv&delimiter=%5Ct,;&geomType=none&detectTypes=no&watchFile=no"
    return QgsVectorLayer(uri, path.stem, "delimitedtext")


def open_table(inputs: Inputs, key: str, keep_totals: bool = False) -> TableSource | None:
    """Return the table of parameter `key`, if given. Totals are skipped unless `keep_totals`."""
    if not inputs.has_value(key):
        return None
    layer, feature_filter = open_vector_layer(inputs, key)
    source = create_table_source(layer, key, feature_filter)
    source.keeps_totals = keep_totals
    return source


def open_vector_layer(inputs: Inputs, key: str) -> tuple[QgsVectorLayer, FeatureFilter]:
    """Return the vector layer of parameter `key`, and the filter that the parameter applies."""
    value = inputs.parameters[key]
    source = value.source if isinstance(value, QgsProcessingFeatureSourceDefinition) else value
    layer = inputs.algorithm.parameterAsVectorLayer({key: source}, key, inputs.context)
    if layer is None:
        layer = _open_text_table(
            inputs.algorithm.parameterAsString({key: source}, key, inputs.context)
        )
    if layer is None or not layer.isValid():
        message = tr("{parameter} cannot be opened as a vector layer or a table.")
        raise AccuracyError(message, key, code="invalid_layer", parameter=inputs.format_title(key))
    return layer, FeatureFilter.from_parameter(value, layer, inputs.context.expressionContext())


def open_selectable_table(inputs: Inputs, key: str, select_features: bool) -> SelectableTable:
    """Return the table of parameter `key`, and with `select_features` its layer too."""
    layer, feature_filter = open_vector_layer(inputs, key)
    source = create_table_source(layer, key, feature_filter, keep_feature_ids=select_features)
    return SelectableTable(source, layer if select_features else None)


def open_samples(inputs: Inputs) -> TableSource:
    samples = open_table(inputs, "SAMPLES")
    if samples is None:
        message = tr("Choose the layer or table of the sample.")
        raise AccuracyError(message, "SAMPLES", code="missing_samples")
    return samples


def resolve_field(inputs: Inputs, source: TableSource, key: str, default: str = "") -> str:
    """Return the field that parameter `key` names, else `default` if `source` has it, else ""."""
    if inputs.has_value(key):
        source.get_field_index(inputs.get_text(key), key)
        return inputs.get_text(key)
    return default if default and source.has_field(default) else ""


def build_field_required_error(source: TableSource, question: str, key: str) -> AccuracyError:
    """Return the error that asks `question` about parameter `key`, listing `source`'s fields."""
    values = {"question": question, "field_list": source.format_fields()}
    return AccuracyError("{question} {field_list}", key, code="field_required", **values)
