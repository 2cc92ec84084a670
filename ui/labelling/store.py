"""The sample layer as the only store of labels.

Values are written to the data provider, bypassing QGIS's edit buffer. Each is therefore on disk
at once, and the user's pending edits are neither committed nor discarded.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsDataProvider,
    QgsExpression,
    QgsFeature,
    QgsFeatureRequest,
    QgsGeometry,
    QgsProcessingUtils,
    QgsProviderRegistry,
    QgsVectorFileWriter,
    QgsVectorLayer,
)

from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.labels import Label, Labels, clean_label
from ...processing_provider.sources.crs import get_layer_crs, get_wkt
from ...processing_provider.sources.records import to_python_value


@dataclass(frozen=True)
class UnitSnapshot:
    """The feature of a sample unit or of a sub-point, as it was when read."""

    feature_id: int
    display_id: str  # the value of the id field or, without one, the feature id
    geometry: QgsGeometry
    attributes: Mapping[str, Any]

    def get_label(self, field: str) -> Label | None:
        return clean_label(self.attributes.get(field))

    def is_same_unit(self, other: UnitSnapshot) -> bool:
        """Compare the ids and the geometry, but not the attributes."""
        has_same_ids = (self.feature_id, self.display_id) == (other.feature_id, other.display_id)
        return has_same_ids and self.geometry.asWkb() == other.geometry.asWkb()


RowChange = tuple[UnitSnapshot, Mapping[str, Any]]  # a row, and its new values by field name


class LabelStore:
    """Reads and writes the units of `layer`, which the user identifies by `id_field`."""

    def __init__(self, layer: QgsVectorLayer, id_field: str = "") -> None:
        self._layer, self._id_field = layer, id_field

    def read_unit(self, feature_id: int) -> UnitSnapshot:
        """Return the feature `feature_id`, including pending edits."""
        feature = self._layer.getFeature(feature_id)
        if not feature.isValid():
            template = tr(
                "A sample unit cannot be read from “{layer}”. It was deleted, or is locked."
            )
            raise self._build_error(template, "unit_unreadable")
        attributes = dict(zip(feature.fields().names(), map(to_python_value, feature.attributes())))
        unit_id = clean_label(attributes.get(self._id_field, feature_id))
        display_id = "" if unit_id is None else str(unit_id)
        return UnitSnapshot(feature_id, display_id, feature.geometry(), attributes)

    def read_column(self, field: str) -> tuple[np.ndarray, Labels]:
        """Return all feature ids in ascending order, and their labels in `field`."""
        index = self._layer.fields().lookupField(field)
        if index < 0:
            template = tr("“{layer}” has no field “{field}”. Choose another.")
            raise self._build_error(template, "field_missing", field=field)
        values = {
            feature.id(): to_python_value(feature[index])
            for feature in self._query_features([field])
        }
        feature_ids = np.fromiter(values, np.int64, len(values))
        order = np.argsort(feature_ids)
        return feature_ids[order], Labels.from_values(values.values()).take(order)

    def read_geometries(self, feature_ids: np.ndarray) -> Iterator[QgsGeometry]:
        features = self._layer.getFeatures(QgsFeatureRequest().setNoAttributes())
        geometries = {feature.id(): feature.geometry() for feature in features}
        return map(geometries.__getitem__, feature_ids.tolist())

    def find_features(self, display_id: str) -> list[int]:
        """Return the ids of the features that have `display_id`."""
        value = clean_label(display_id)
        if not self._id_field:
            return [value] if isinstance(value, int) and abs(value) < 2**63 else []
        fields = self._layer.fields()
        if value is None or (isinstance(value, str) and fields.field(self._id_field).isNumeric()):
            return []
        column = QgsExpression.quotedColumnRef(self._id_field)
        literals = ", ".join(map(QgsExpression.quotedValue, (display_id.strip(), value)))
        return [feature.id() for feature in self._query_features([], f"{column} IN ({literals})")]

    def write_rows(self, changes: Sequence[RowChange]) -> None:
        """Save all `changes` in one call to the provider, or raise and leave every row as is."""
        previous, converted = {}, {}
        for row, values in changes:
            self._check_same_unit(row)
            self._check_no_pending_edit(row, list(values))
            previous[row.feature_id] = self._read_saved_values(row.feature_id, list(values))
            converted[row.feature_id] = {
                field: self._convert_value(field, value) for field, value in values.items()
            }
        self._write_to_provider(converted)
        # Some drivers truncate text or replace characters, and still report success.
        for row, values in changes:
            saved = converted[row.feature_id] = self._read_saved_values(row.feature_id, [*values])
            for field, value in values.items():
                if clean_label(saved[field]) != clean_label(value):
                    self._write_to_provider(previous)
                    raise self._build_value_error(field, value)
        fields = self._layer.fields()
        for feature_id, saved in converted.items():  # updates an open attribute table
            for field, value in saved.items():
                self._layer.attributeValueChanged.emit(feature_id, fields.indexOf(field), value)

    def check_writable(self) -> None:
        provider = self._layer.dataProvider()
        can_change = provider.capabilities() & Qgis.VectorProviderCapability.ChangeAttributeValues
        if self._layer.readOnly() or not can_change:
            template = tr(
                "“{layer}” is read-only, so labels cannot be saved in it. Make it writable, or "
                "export it to a GeoPackage and label that."
            )
            raise self._build_error(template, "layer_read_only")
        if provider.transaction() is not None:
            template = tr(
                "“{layer}” is being edited in a transaction, where labels could be rolled back. "
                "Switch editing off first."
            )
            raise self._build_error(template, "layer_in_transaction")

    def check_unlocked(self, field: str) -> None:
        """Rewrite one value of `field`, because only a write detects a lock."""
        request = QgsFeatureRequest().setLimit(1)
        for feature in list(self._layer.dataProvider().getFeatures(request)):
            self._write_to_provider({feature.id(): {field: to_python_value(feature[field])}})

    def check_field_type(self, field: str, labels: Sequence[Label]) -> None:
        """Raise unless the type of `field` can represent all `labels`."""
        for label in labels:
            self._convert_value(field, label)

    def _query_features(self, fields: list[str], expression: str = "") -> Iterator[QgsFeature]:
        request = QgsFeatureRequest().setFlags(Qgis.FeatureRequestFlag.NoGeometry)
        request.setSubsetOfAttributes(fields, self._layer.fields())
        if expression:
            request.setFilterExpression(expression)
        return iter(self._layer.getFeatures(request))

    def _get_provider_index(self, field: str) -> int:
        """The provider's field indices differ from the layer's while edits are pending."""
        index = int(self._layer.dataProvider().fields().indexOf(field))
        if index < 0 or self._layer.fields().indexOf(field) < 0:
            template = tr("The field “{field}” is no longer in “{layer}”. Stop and start again.")
            raise self._build_error(template, "field_removed", field=field)
        return index

    def _convert_value(self, field: str, value: Any) -> Any:
        if value is None:
            return None
        if not self._layer.dataProvider().fields().at(self._get_provider_index(field)).isNumeric():
            return str(value)
        number = clean_label(value)
        if isinstance(number, str):
            raise self._build_value_error(field, value)
        return number

    def _read_saved_values(self, feature_id: int, fields: list[str]) -> dict[str, Any]:
        features = list(self._layer.dataProvider().getFeatures(QgsFeatureRequest(feature_id)))
        if not features:
            raise self._build_write_error()
        return {
            field: to_python_value(features[0][self._get_provider_index(field)]) for field in fields
        }

    def _write_to_provider(self, rows: Mapping[int, Mapping[str, Any]]) -> None:
        self.check_writable()
        provider = self._layer.dataProvider()
        provider.clearErrors()
        changes = {
            feature_id: {self._get_provider_index(field): value for field, value in values.items()}
            for feature_id, values in rows.items()
        }
        if not provider.changeAttributeValues(changes) or provider.hasErrors():
            raise self._build_write_error()

    def _check_same_unit(self, unit: UnitSnapshot) -> None:
        """A deletion renumbers a Shapefile, so a feature id may now identify another unit."""
        if not unit.is_same_unit(self.read_unit(unit.feature_id)):
            raise self._build_error(
                tr("Not saved: this unit was moved or renumbered meanwhile. Look at it again."),
                "unit_changed",
            )

    def _check_no_pending_edit(self, unit: UnitSnapshot, fields: list[str]) -> None:
        edit_buffer = self._layer.editBuffer()
        if edit_buffer is None:
            return
        changes = edit_buffer.changedAttributeValues().get(unit.feature_id, {})
        has_conflict = any(self._layer.fields().indexOf(field) in changes for field in fields)
        if has_conflict or edit_buffer.isFeatureAdded(unit.feature_id):
            template = tr(
                "Not saved: this unit has unsaved edits of yours. Save or discard the edits to "
                "“{layer}” first."
            )
            raise self._build_error(template, "unit_has_pending_edits")

    def _build_write_error(self) -> AccuracyError:
        template = tr(
            "Cannot save to “{layer}”. Another program may have locked it, or the disk may be "
            "full or read-only. Correct that and try again."
        )
        details = "".join(f"\n{text}" for text in self._layer.dataProvider().errors()[-1:])
        return self._build_error(template + "{details}", "label_not_saved", details=details)

    def _build_value_error(self, field: str, value: object) -> AccuracyError:
        template = tr(
            "The field “{field}” cannot hold “{value}”. Use a text field that is long enough, "
            "best in a GeoPackage."
        )
        text = str(value)
        excerpt = text if len(text) <= 40 else f"{text[:40]}…"
        return self._build_error(template, "value_does_not_fit", field=field, value=excerpt)

    def _build_error(self, template: str, code: str, **values: object) -> AccuracyError:
        return AccuracyError(template, code=code, layer=self._layer.name(), **values)


def is_temporary(layer: QgsVectorLayer) -> bool:
    """Return whether `layer` is in memory, or in the directory that Processing deletes on exit."""
    uri_parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    return (
        layer.providerType() == "memory"
        or layer.source().startswith("/vsimem/")
        or Path(QgsProcessingUtils.tempFolder()) in Path(uri_parts.get("path") or "").parents
    )


def check_exportable(layer: QgsVectorLayer) -> None:
    """Raise if `save_as_geopackage` would lose pending edits or filtered features of `layer`."""
    if layer.isEditable():
        template = tr("“{layer}” is temporary and must be saved first. Switch its editing off.")
        raise AccuracyError(template, code="temporary_layer_editable", layer=layer.name())
    if layer.subsetString():
        template = tr("“{layer}” is temporary and must be saved first. Clear its filter.")
        raise AccuracyError(template, code="temporary_layer_filtered", layer=layer.name())


def save_as_geopackage(layer: QgsVectorLayer, path: Path) -> None:
    """Make a new file at `path` the data source of `layer`, keeping its style and selection."""
    if path.exists():  # it may contain labels
        template = tr("{path} exists already. Choose a new name.")
        raise AccuracyError(template, code="file_exists", path=path)
    crs = get_layer_crs(layer)
    if get_wkt(crs) != get_wkt(layer.crs()):  # it has expired, and would be written as no CRS
        layer.setCrs(QgsCoordinateReferenceSystem())  # `setCrs` ignores an equal CRS
        layer.setCrs(crs)
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName = "GPKG"
    options.layerName = "samples"
    if layer.fields().lookupField("fid") >= 0:  # it would be the primary key, but may repeat
        options.layerOptions = ["FID=feature_key"]
    error, details, *_ = QgsVectorFileWriter.writeAsVectorFormatV3(
        layer, str(path), layer.transformContext(), options
    )
    if error != QgsVectorFileWriter.WriterError.NoError:
        if path.is_file():
            path.unlink()
        template = tr("The sample could not be saved to {path}. Choose another file.")
        raise AccuracyError(
            template + "\n{details}", code="layer_not_saved", path=path, details=details
        )
    selected_ids = set(layer.selectedFeatureIds())
    features = enumerate(layer.getFeatures(), start=1)
    new_selected_ids = [new_id for new_id, feature in features if feature.id() in selected_ids]
    source = f"{path}|layername={options.layerName}"
    layer.setDataSource(source, layer.name(), "ogr", QgsDataProvider.ProviderOptions())
    layer.selectByIds(new_selected_ids)
