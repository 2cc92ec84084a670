"""Factories of parameter definitions, including those that several algorithms share.

`key` is the name of a parameter in scripts, and `title` its translated label.
"""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum

from qgis.core import (
    Qgis,
    QgsProcessingOutputNumber,
    QgsProcessingParameterBand,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterMapLayer,
    QgsProcessingParameterNumber,
    QgsProcessingParameterString,
)
from qgis.core import QgsProcessingParameterDefinition as Parameter

from ...core.areas import AreaUnit
from ...core.i18n import tr
from ...core.limits import MAX_SEED
from .options import OptionParameter

POINTS = Qgis.ProcessingSourceType.VectorPoint
LINES = Qgis.ProcessingSourceType.VectorLine
POLYGONS = Qgis.ProcessingSourceType.VectorPolygon
ANY_GEOMETRY = Qgis.ProcessingSourceType.VectorAnyGeometry
TABLE = Qgis.ProcessingSourceType.Vector
RASTER = Qgis.ProcessingSourceType.Raster
PARENT_LAYER_KEY = "field_of"  # in a parameter's metadata: the key of the layer that has the field


def add_help(parameter: Parameter, help_text: str) -> Parameter:
    parameter.setHelp(help_text)
    return parameter


def define_source(
    key: str, title: str, source_type: Qgis.ProcessingSourceType = TABLE, optional: bool = True
) -> Parameter:
    return QgsProcessingParameterFeatureSource(key, title, [source_type], optional=optional)


def define_field(
    key: str, title: str, layer: str, optional: bool = True, multiple: bool = False
) -> Parameter:
    return QgsProcessingParameterField(
        key, title, parentLayerParameterName=layer, optional=optional, allowMultiple=multiple
    )


def define_text(key: str, title: str, default: str | None = None) -> Parameter:
    return QgsProcessingParameterString(key, title, default, optional=True)


def define_boolean(key: str, title: str, default: bool = False) -> Parameter:
    return QgsProcessingParameterBoolean(key, title, default)


def define_enum(
    key: str, title: str, default: Enum, options: Iterable[Enum] | None = None
) -> Parameter:
    """Return an enum parameter, by default with every member of the type of `default`."""
    return OptionParameter(key, title, default, options or type(default))


def define_number(
    key: str,
    title: str,
    default: float | None = None,
    minimum: float = 0,
    maximum: float = 1e18,
    is_integer: bool = False,
) -> Parameter:
    """Return a number parameter, which is optional if `default` is None."""
    types = Qgis.ProcessingNumberParameterType
    number_type = types.Integer if is_integer else types.Double
    maximum = min(maximum, MAX_SEED) if is_integer else maximum  # Qt's spin boxes hold 32 bits
    return QgsProcessingParameterNumber(
        key, title, number_type, default, default is None, minimum, maximum
    )


def define_sink(
    key: str,
    title: str,
    source_type: Qgis.ProcessingSourceType = TABLE,
    create_by_default: bool = False,
) -> Parameter:
    return QgsProcessingParameterFeatureSink(
        key, title, source_type, optional=True, createByDefault=create_by_default
    )


def define_number_output(key: str, title: str) -> QgsProcessingOutputNumber:
    return QgsProcessingOutputNumber(key, title)


def define_class_layer(key: str, title: str, optional: bool = True) -> Parameter:
    return QgsProcessingParameterMapLayer(key, title, optional=optional, types=[RASTER, POLYGONS])


def define_class_field(key: str, title: str, layer: str) -> Parameter:
    """Return a string parameter, since a field parameter crashes QGIS if `layer` is a raster."""
    parameter = define_text(key, title)
    parameter.setMetadata({PARENT_LAYER_KEY: layer})
    return add_help(parameter, tr("The field's name. If empty, the one the layer is coloured by."))


def define_band(key: str, title: str, layer: str) -> Parameter:
    """Return a band parameter with no default, so that a chosen band 1 can be told from none."""
    return QgsProcessingParameterBand(key, title, None, layer, optional=True)


def define_map_parameters(optional: bool = True) -> list[Parameter]:
    return [
        define_class_layer("MAP", tr("Map (raster or polygons)"), optional),
        define_class_field(
            "MAP_FIELD",
            tr("Class field (polygon map, or column of a raster attribute table)"),
            "MAP",
        ),
        define_band("BAND", tr("Band of a raster map"), "MAP"),
    ]


def define_population_parameters() -> list[Parameter]:
    return [
        define_source("STUDY_AREA", tr("Study area"), POLYGONS),
        define_ignored_values(),
    ]


def define_ignored_values() -> Parameter:
    return define_text("IGNORE", tr("Values that are not classes (comma-separated)"))


def define_confidence() -> Parameter:
    return define_number("CONFIDENCE", tr("Confidence level (%)"), 95, minimum=50, maximum=99.99)


def define_seed() -> Parameter:
    return define_number("SEED", tr("Random seed (chosen and reported if empty)"), is_integer=True)


def define_area_unit() -> Parameter:
    return define_enum("AREA_UNIT", tr("Unit of areas in the report and tables"), AreaUnit.HECTARES)
