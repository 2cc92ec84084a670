"""Blind packages for interpreters: GeoPackage, KML, and Collect Earth Online's CSV files.

The writers are given a `Package`, which holds no field of the sample but its id.
"""

from __future__ import annotations

import html
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from qgis.core import (
    Qgis,
    QgsAttributeEditorField,
    QgsEditorWidgetSetup,
    QgsMarkerSymbol,
    QgsProviderRegistry,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)
from qgis.PyQt import sip
from qgis.PyQt.QtXml import QDomDocument

from ...core.design import response_fields as fields
from ...core.design.packages import PlotLayout
from ...core.design.stored_fields import REFERENCE, SAMPLE_ID
from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.labels import Label
from ...core.progress import Progress
from ..sources.geometries import Points
from ..sources.records import (
    Columns,
    FieldColumn,
    FieldType,
    Records,
    build_typed_columns,
    create_field,
    iterate_point_geometries,
)
from .styles import YELLOW, build_reference_column, style_sample
from .vector_writer import write_ogr_layer

_MAX_CEO_PLOTS, _MAX_CEO_POINTS, _MAX_CEO_ID = 50_000, 350_000, 2**31 - 1
_REASON, _CONFIDENCE, _NOTE, _SECONDS = (
    f"{REFERENCE}_{suffix}"
    for suffix in (
        fields.REASON_SUFFIX,
        fields.CONFIDENCE_SUFFIX,
        fields.NOTE_SUFFIX,
        fields.SECONDS_SUFFIX,
    )
)
_RING_SYMBOL = {
    "color": "transparent",
    "outline_color": YELLOW,
    "outline_width": "0.5",
    "size": "3",
}
_XML_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_KML_STYLE = (
    '<Style id="unit"><IconStyle><color>ff00ffff</color><scale>0.6</scale></IconStyle>'
    "<LineStyle><color>ff00ffff</color><width>2</width></LineStyle>"
    "<PolyStyle><fill>0</fill></PolyStyle></Style>"
)
_KML_FORM = f"<description>{REFERENCE}: \n{_REASON}: \n{_NOTE}: </description>"


@dataclass(frozen=True)
class Package:
    """The `units` of `layout`, in labelling order, for the interpreter `name` (which may be "")."""

    name: str
    layout: PlotLayout
    units: np.ndarray
    class_names: Mapping[Label, str]

    @property
    def ids(self) -> list[Label]:
        return [self.layout.ids[unit] for unit in self.units.tolist()]

    @property
    def constants(self) -> dict[str, object]:
        """The fields that have one value throughout."""
        size, metres = self.layout.grid_size, self.layout.plot_metres
        return {fields.PLOT_GRID: size, **({fields.PLOT_METRES: metres} if size > 1 else {})}


def write_geopackage(
    path: Path,
    package: Package,
    points: Points,
    keywords: Mapping[str, list[str]],
    progress: Progress,
) -> None:
    """Write `package` with its form. `points` are the sample's rows, `keywords` its metadata."""
    layout, point_count = package.layout, package.layout.rows.shape[1]
    rows = layout.rows[package.units].ravel()
    point_ids = np.tile(np.arange(point_count) + 1, len(package.units))
    identifiers: Columns = {
        SAMPLE_ID: np.repeat(np.array(package.ids, dtype=object), point_count),
        **({fields.POINT_ID: point_ids} if point_count > 1 else {}),
        **{name: [value] * len(rows) for name, value in package.constants.items()},
        fields.SAMPLE_KEY: np.repeat(layout.keys[package.units], point_count),
        fields.ASSIGNED: [package.name or None] * len(rows),
    }
    types = {
        _REASON: FieldType.TEXT,
        _CONFIDENCE: FieldType.INTEGER,
        _NOTE: FieldType.TEXT,
        _SECONDS: FieldType.REAL,
    }
    columns = [
        *build_typed_columns(identifiers),
        build_reference_column(package.class_names, len(rows)),
        *(FieldColumn(create_field(*item), [None] * len(rows)) for item in types.items()),
    ]
    geometries = iterate_point_geometries(points.take(rows))
    records = Records(columns, [], geometries, Qgis.WkbType.Point, points.crs)
    write_ogr_layer(path, path.stem, records, columns, progress)
    layer = QgsVectorLayer(f"{path}|layername={path.stem}", path.stem, "ogr")
    try:
        _configure_form(layer, package, list(identifiers))
        style, provider = QDomDocument(), QgsProviderRegistry.instance().providerMetadata("ogr")
        layer.exportNamedStyle(style)
        if not provider.saveStyle(str(path), style.toString(), "", path.stem, "", "", True, ""):
            raise OSError(tr("the file is incomplete"))
        if not save_keywords(layer, keywords):
            raise OSError(tr("the file is incomplete"))
    finally:
        sip.delete(layer)  # closes the file, which is about to be moved


def save_keywords(layer: QgsVectorLayer, keywords: Mapping[str, list[str]]) -> bool:
    """Store `keywords` in the metadata of `layer`. Return False if its file was not updated."""
    if not keywords:
        return True
    metadata = layer.metadata()
    metadata.setKeywords(dict(keywords))
    layer.setMetadata(metadata)
    return bool(layer.providerType() == "ogr" and layer.saveDefaultMetadata()[1])


def _configure_form(layer: QgsVectorLayer, package: Package, read_only_fields: list[str]) -> None:
    style_sample(layer, package.class_names, [REFERENCE])
    layer.setRenderer(QgsSingleSymbolRenderer(QgsMarkerSymbol.createSimple(_RING_SYMBOL)))
    titles = {
        SAMPLE_ID: tr("Sample id"),
        fields.POINT_ID: tr("Sub-point"),
        REFERENCE: tr("Class"),
        _REASON: tr("Cannot interpret, because"),
        _CONFIDENCE: tr("Confidence"),
        _NOTE: tr("Note"),
    }
    form = layer.editFormConfig()
    form.setLayout(Qgis.AttributeFormLayout.DragAndDrop)
    form.clearTabs()
    root = form.invisibleRootContainer()
    for index, name in enumerate(layer.fields().names()):
        form.setReadOnly(index, name in ("fid", *read_only_fields))
        if name in titles:
            layer.setFieldAlias(index, titles[name])
            root.addChildElement(QgsAttributeEditorField(name, index, root))
        if name != REFERENCE or not package.class_names:
            layer.setEditorWidgetSetup(index, QgsEditorWidgetSetup("TextEdit", {}))
    layer.setEditFormConfig(form)
    levels = [{tr("High"): "3"}, {tr("Medium"): "2"}, {tr("Low"): "1"}]
    confidence_index = layer.fields().indexOf(_CONFIDENCE)
    layer.setEditorWidgetSetup(confidence_index, QgsEditorWidgetSetup("ValueMap", {"map": levels}))
    has_plots = fields.POINT_ID in read_only_fields
    layer.setDisplayExpression(
        f"{SAMPLE_ID} || '-' || {fields.POINT_ID}" if has_plots else SAMPLE_ID
    )
    layer.setCustomProperty("QFieldSync/is_geometry_locked", True)


def write_kml(
    path: Path, package: Package, outlines: tuple[np.ndarray, np.ndarray] | None, progress: Progress
) -> None:
    """Write `package`. `outlines` are the longitudes and latitudes of each unit's ring."""
    instructions = tr(
        "Open the properties of each placemark, and type its class after “reference:” in the "
        "description, or the reason why you cannot interpret it after “reference_why:”. A class "
        "typed on a plot's outline holds for each sub-point that has none. The classes are:"
    )
    classes = (f"{code}: {name}" for code, name in package.class_names.items())
    description = "<br>".join(map(_escape_text, [instructions, *classes]))  # a description is HTML
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.write(
            '<?xml version="1.0" encoding="UTF-8"?>\n<kml xmlns="http://www.opengis.net/kml/2.2">\n'
            f"<Document><name>{_escape_text(package.name or path.stem)}</name>\n"
            f"<description>{_escape_text(description)}</description>\n{_KML_STYLE}\n"
        )
        file.writelines(_format_placemarks(package, outlines, progress))
        file.write("</Document></kml>\n")


def _escape_text(value: object) -> str:
    return html.escape(_XML_CONTROL_CHARACTERS.sub("", str(value)), quote=False)


def _format_data(name: str, value: object) -> str:
    return f'<Data name="{name}"><value>{value}</value></Data>'


def _format_placemark(name: str, form: str, data: str, geometry: str) -> str:
    return (
        f"<Placemark><name>{name}</name>{form}<styleUrl>#unit</styleUrl>"
        f"<ExtendedData>{data}</ExtendedData>{geometry}</Placemark>\n"
    )


def _format_placemarks(
    package: Package, outlines: tuple[np.ndarray, np.ndarray] | None, progress: Progress
) -> Iterator[str]:
    """Yield a folder for each plot; or else the points, and then a folder of their outlines."""
    layout, has_plots = package.layout, package.layout.grid_size > 1
    assignee = _format_data(fields.ASSIGNED, _escape_text(package.name)) if package.name else ""
    constants = {**package.constants, REFERENCE: ""}
    constant_data = "".join(_format_data(*item) for item in constants.items())
    plain_outlines = []
    for index, (unit, name) in enumerate(zip(package.units, map(_escape_text, package.ids))):
        if index % 256 == 0:
            progress(index / len(package.units))
        identity = _format_data(SAMPLE_ID, name) + assignee  # all that a sub-point repeats
        data = identity + _format_data(fields.SAMPLE_KEY, layout.keys[unit]) + constant_data
        if has_plots:
            yield f"<Folder><name>{name}</name>\n"
        if outlines is not None:
            ring = " ".join(_format_coordinates(outlines[0][unit], outlines[1][unit]))
            polygon = (
                f"<Polygon><outerBoundaryIs><LinearRing><coordinates>{ring}</coordinates>"
                "</LinearRing></outerBoundaryIs></Polygon>"
            )
            if has_plots:
                yield _format_placemark(name, _KML_FORM, data, polygon)
            else:
                plain_outlines.append(_format_placemark(name, _KML_FORM, data, polygon))
        locations = _format_coordinates(layout.longitudes[unit], layout.latitudes[unit])
        for number, location in enumerate(locations, start=1):
            yield _format_placemark(
                f"{name}-{number}" if has_plots else name,
                _KML_FORM,
                identity + _format_data(fields.POINT_ID, number) if has_plots else data,
                f"<Point><coordinates>{location}</coordinates></Point>",
            )
        if has_plots:
            yield "</Folder>\n"
    if plain_outlines:
        yield from (f"<Folder><name>{_escape_text(tr('Outlines'))}</name>\n", *plain_outlines)
        yield "</Folder>\n"


def _format_coordinates(longitudes: np.ndarray, latitudes: np.ndarray) -> list[str]:
    return [
        f"{x:.8f},{y:.8f}" for x, y in zip(longitudes.ravel().tolist(), latitudes.ravel().tolist())
    ]


def write_ceo_files(
    plot_path: Path, point_path: Path, package: Package, users: Mapping[str, Sequence[str]]
) -> None:
    """Write the plot file and the sample file. `users` are columns of e-mail addresses.

    Collect Earth Online splits a row at each comma, so no value is quoted or is free text.
    """
    layout, units, ids = package.layout, package.units, package.ids
    point_count = layout.rows.shape[1]
    if len(units) > _MAX_CEO_PLOTS or len(units) * point_count > _MAX_CEO_POINTS:
        template = tr(
            "A project of Collect Earth Online holds at most {plots:,} plots and {points:,} "
            "sub-points. Export a selection of the sample, or lower {arg.plot_grid}."
        )
        values = {"plots": _MAX_CEO_PLOTS, "points": _MAX_CEO_POINTS}
        raise AccuracyError(template, "format", code="too_large_for_ceo", **values)
    for unit_id in ids:
        if not (isinstance(unit_id, int) and 0 <= unit_id <= _MAX_CEO_ID):
            template = tr("Collect Earth Online needs whole numbers as ids, and one is “{id}”.")
            raise AccuracyError(template, "samples", code="ids_not_integers", id=unit_id)
    columns = {
        "LON,LAT": _format_coordinates(layout.centres[0][units], layout.centres[1][units]),
        "PLOTID": list(map(str, ids)),
        fields.SAMPLE_KEY: layout.keys[units],
        **{name: [str(value)] * len(ids) for name, value in package.constants.items()},
        **users,
    }
    with plot_path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(",".join(row) + "\n" for row in (columns, *zip(*columns.values())))
    locations = _format_coordinates(layout.longitudes[units], layout.latitudes[units])
    suffixes = (f",{unit_id},{point + 1}\n" for unit_id in ids for point in range(point_count))
    with point_path.open("w", encoding="utf-8", newline="\n") as file:
        file.write("LON,LAT,PLOTID,SAMPLEID\n")
        file.writelines(map(str.__add__, locations, suffixes))
