"""Checks that replacing an existing file loses no other layer, and no sample's labels."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from osgeo import ogr

from ...core.design.response_fields import ADJUDICATOR, POINT_ID, find_answer_fields
from ...core.design.stored_fields import REFERENCE, SAMPLE_ID
from ...core.i18n import tr
from ...core.messages import format_list
from ...core.report.sample_columns import AGREES, DISPUTED, OUTCOME
from ..sources.gdal_files import capture_gdal_errors, list_layers, open_vector
from ..sources.locations import Location
from .destinations import Destination, get_driver_name, get_written_path

_MULTILAYER_DRIVERS = ("GML", "GPKG", "KML", "LIBKML", "ODS", "SQLite", "XLSX")
_RESULT_FIELDS = {AGREES, DISPUTED, OUTCOME}  # these mark a copy of a sample that we annotated


def require_no_other_layers(destination: Destination, location: Location) -> None:
    """Raise if the file at `location` holds layers or sheets besides the one to be replaced."""
    if get_driver_name(location.suffix) not in _MULTILAYER_DRIVERS:
        return
    if not location.path.is_file() or destination.is_geopackage_update:
        return
    names = []
    with (
        suppress(OSError),
        capture_gdal_errors(),
    ):  # a file that is not in its format holds no layers
        dataset = open_vector(location.path, LIST_ALL_TABLES="YES")
        names = [layer.GetName() for layer in list_layers(dataset)]
    other_names = [name for name in names if name.casefold() != (location.layer or "").casefold()]
    # A path without a layer name means the file's only layer, whatever that is called.
    is_only_layer = len(names) == 1 and location.layer and not destination.has_named_layer
    if other_names and not is_only_layer:
        reason = tr(
            "Replacing the file would delete these sheets or layers: {layers}. Choose a new "
            "file, or a GeoPackage, which keeps its other layers."
        )
        layers = format_list(other_names)
        raise destination.build_error("output_has_other_layers", reason, layers=layers)


def require_no_lost_labels(destination: Destination, location: Location, new_path: Path) -> None:
    """Raise if `location` holds a labelled sample whose labels the file `new_path` lacks."""
    old_path = get_written_path(location.path)
    if not old_path.is_file() or not get_driver_name(location.suffix):
        return
    lost_fields = []
    with suppress(OSError), capture_gdal_errors():  # a file that is not vector data holds no labels
        old_dataset, new_layers = open_vector(old_path, HEADERS="FORCE"), []
        old_layers = list_layers(old_dataset)
        if len(old_layers) > 1 or destination.is_geopackage_update:
            name = (location.layer or "").casefold()
            old_layers = [item for item in old_layers if name in ("", item.GetName().casefold())]
        for old_layer in filter(_is_sample, old_layers):
            with suppress(OSError, RuntimeError):
                new_dataset = open_vector(get_written_path(new_path), HEADERS="FORCE")
                new_layers = list_layers(new_dataset)
            lost_fields += _find_lost_fields(old_layer, next(iter(new_layers), None))
    if lost_fields:
        reason = tr(
            "It holds a sample whose values in {fields} would be lost. Choose another name, "
            "or delete that sample first."
        )
        raise destination.build_error("output_has_labels", reason, fields=format_list(lost_fields))


def _list_fields(layer: ogr.Layer | None) -> list[str]:
    return [] if layer is None else [str(field.GetName()).casefold() for field in layer.schema]


def _is_sample(layer: ogr.Layer) -> bool:
    fields = _list_fields(layer)
    return SAMPLE_ID in fields or (REFERENCE in fields and layer.GetGeomType() != ogr.wkbNone)


def _find_lost_fields(old_layer: ogr.Layer, new_layer: ogr.Layer | None) -> list[str]:
    """Labels are in the reference field, or in fields that a user appended to the layer."""
    old_fields, new_fields = _list_fields(old_layer), _list_fields(new_layer)
    shared_indices = [index for index, name in enumerate(old_fields) if name in new_fields]
    label_fields = old_fields[max(shared_indices, default=-1) + 1 :]
    # An annotated copy is replaced when the labels of its original have been corrected.
    is_rerun = bool(_RESULT_FIELDS.intersection(old_fields, new_fields))
    is_import = ADJUDICATOR in old_fields and not {AGREES, OUTCOME} & set(old_fields)
    if is_import:  # it is marked as disputed too, but may hold the only copy of adjudications
        label_fields = [ADJUDICATOR, *find_answer_fields(old_fields).values(), *label_fields]
    if is_import or not is_rerun:
        label_fields.insert(0, REFERENCE)
    return [
        name
        for name in dict.fromkeys(label_fields)
        if (labels := _read_labels(old_layer, name)) and labels - _read_labels(new_layer, name)
    ]


def _read_labels(layer: ogr.Layer | None, field: str) -> set[tuple[str, str]]:
    """Return the id and the value of each feature in which `field` is not empty."""
    fields = _list_fields(layer)
    if layer is None or field not in fields:
        return set()
    index = fields.index(field)
    id_fields = (SAMPLE_ID, POINT_ID) if SAMPLE_ID in fields else ()
    id_indices = [fields.index(name) for name in id_fields if name in fields]
    return {
        (" ".join(map(feature.GetFieldAsString, id_indices)) or str(row), label)
        for row, feature in enumerate(layer)
        if (label := feature.GetFieldAsString(index))
    }
