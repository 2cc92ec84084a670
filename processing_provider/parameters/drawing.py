"""The parameters that say where to draw points, and the reader of the frame that they name."""

from __future__ import annotations

from dataclasses import replace

from qgis.core import QgsFeature, QgsGeometry, QgsProcessingParameterExtent, QgsVectorLayer

from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.labels import Label, Legend
from ...core.planning.drawing import POINT_DESIGNS, DrawRequest, FrameDescription
from ...core.planning.sample_size import validate_exclusive
from ...core.progress import Progress
from ...core.selection.frame import SamplingFrame
from ..sources.crs import build_geodesy
from ..sources.maps.class_map import ClassMap, FrameScope
from ..sources.maps.line_frame import build_line_frame
from ..sources.maps.patch_frame import build_patch_frame
from ..sources.maps.polygon_map import PolygonMap, StudyAreaMap
from ..sources.maps.raster_map import RasterMap
from ..sources.maps.study_area import Regions
from ..sources.tables.files import create_table_source
from ..sources.tables.source import GeometryKind, TableSource, wrap_input_errors
from .definitions import (
    LINES,
    POINTS,
    POLYGONS,
    Parameter,
    add_help,
    define_boolean,
    define_enum,
    define_field,
    define_number,
    define_source,
    define_text,
)
from .maps import open_map, open_study_area
from .substrata import SubstrataReader
from .tables import open_table, open_vector_layer, resolve_field
from .values import Inputs

_MAX_DISTANCE = 20_000_000  # metres


def define_design() -> Parameter:
    return add_help(
        define_enum("DESIGN", tr("Design"), DrawRequest.design, POINT_DESIGNS),
        tr(
            "“stratified” draws at random within each class, so that rare classes get enough "
            "points. “simple” draws at random over everything. “systematic” lays a grid with a "
            "random start, so its number of points varies a little."
        ),
    )


def define_selection() -> Parameter:
    return add_help(
        define_enum("SELECTION", tr("Selection within strata"), DrawRequest.selection),
        tr(
            "“balanced” spreads the points of each stratum evenly over it, which narrows the "
            "confidence intervals. “random” draws them independently. Inclusion probabilities are "
            "equal within a stratum either way."
        ),
    )


def define_counts() -> Parameter:
    return add_help(
        define_source("COUNTS", tr("Table of points per stratum, in place of a total")),
        tr("From “Plan the sample size”, or your own with the fields “stratum” and “count”."),
    )


def define_spacing() -> Parameter:
    return add_help(
        define_number(
            "SPACING", tr("Minimum distance between points (m)"), 0, maximum=_MAX_DISTANCE
        ),
        tr(
            "Across all strata. Points are selected from a lattice of this step with a random "
            "offset, which keeps the estimates unbiased. For a systematic design it is the minimum "
            "step of the grid."
        ),
    )


def define_count_parameters() -> list[Parameter]:
    return [
        define_field("COUNTS_KEY_FIELD", tr("Stratum field of the table of points"), "COUNTS"),
        define_field("COUNTS_VALUE_FIELD", tr("Count field of the table of points"), "COUNTS"),
        add_help(
            define_number("DENSITY", tr("Points per km², in place of a total"), minimum=1e-9),
            tr("Along lines, points per km. Strata get points in proportion to their size."),
        ),
        add_help(
            # It belongs to whichever of three layers is drawn from, so it is a text parameter.
            define_text("COUNT_FIELD", tr("Field with each feature's points, in place of a total")),
            tr("A field of the lines, else of the polygon map, else of the study area."),
        ),
        add_help(
            define_text("SHARE_FIELD", tr("Field with each feature's share of the total")),
            tr(
                "A numeric field of the lines, else of the polygon map, else of the study area. "
                "Each feature is a stratum, and gets at least 2 points unless its value is 0."
            ),
        ),
    ]


def define_region_parameters(regions_help: str) -> list[Parameter]:
    return [
        add_help(
            define_source("REGIONS", tr("Regions that split each class"), POLYGONS), regions_help
        ),
        add_help(
            define_field("REGION_FIELD", tr("Name field of the regions"), "REGIONS"),
            tr("If empty, each feature is a region."),
        ),
    ]


def define_strata_parameters() -> list[Parameter]:
    return [
        define_boolean("PER_FEATURE", tr("Make each polygon or line a stratum")),
        add_help(
            define_boolean("PER_PATCH", tr("Make each contiguous patch a stratum")),
            tr("Cells or polygons of one class form a patch if they share an edge."),
        ),
        *define_region_parameters(
            tr(
                "The strata are then each class in each region, and the points get the field "
                "“region”. Area in no region is left out."
            )
        ),
        add_help(
            define_source("LINES", tr("Lines to draw along"), LINES),
            tr("With a map too, only the lines on it are used, and its classes are the strata."),
        ),
        define_field("LINE_FIELD", tr("Stratum field of the lines"), "LINES"),
        add_help(
            define_boolean("SPACING_ALONG_LINES", tr("Measure the distance along the lines")),
            tr("Points on different lines, or on both sides of a bend, may then lie closer."),
        ),
    ]


def define_location_parameters() -> list[Parameter]:
    return [
        add_help(
            QgsProcessingParameterExtent(
                "EXTENT", tr("Extent, in place of a study area"), optional=True
            ),
            tr("Alone, this rectangle is the area to draw from. It narrows a map or lines."),
        ),
        add_help(
            define_number(
                "SETBACK", tr("Setback from class boundaries (m)"), 0, maximum=_MAX_DISTANCE
            ),
            tr(
                "The assessment then excludes the area near boundaries, where errors are most "
                "frequent, so it overstates accuracy."
            ),
        ),
        add_help(
            define_source("EXISTING", tr("Existing points to keep away from"), POINTS),
            tr("No new point shares a cell with one, or lies within the minimum distance of one."),
        ),
        add_help(
            define_boolean("UNALIGNED", tr("Shift each grid row and column at random")),
            tr("This guards against patterns in the landscape that repeat as the grid does."),
        ),
    ]


def define_existing_sample() -> Parameter:
    return add_help(
        define_source("SAMPLES", tr("Sample to add to"), POINTS),
        tr(
            "The output holds its rows and the new points, as one sample with the same strata. "
            "The total or the table then counts new points."
        ),
    )


class FrameReader:
    """Reads the frame: LINES, else MAP, else STUDY_AREA or EXTENT. Create it on the main thread."""

    def __init__(self, inputs: Inputs) -> None:
        self.map, self.lines = open_map(inputs), open_features(inputs, "LINES", GeometryKind.LINE)
        validate_exclusive({key.lower(): inputs.has_value(key) for key in ("STUDY_AREA", "EXTENT")})
        area_key = "EXTENT" if inputs.has_value("EXTENT") else "STUDY_AREA"
        if area_key == "EXTENT":
            inputs = replace(
                inputs, parameters={**inputs.parameters, "EXTENT": _create_extent_layer(inputs)}
            )
        self.study_area = open_study_area(inputs, area_key)
        self._substrata = SubstrataReader(inputs, self.map)
        self._regions = open_regions(inputs)
        self._source: TableSource | ClassMap
        self.features = self.lines  # the table of COUNT_FIELD and SHARE_FIELD
        if self.lines:
            self._source = self.lines
        elif self.map:
            self._source = self.map
            has_field = inputs.has_value("COUNT_FIELD") or inputs.has_value("SHARE_FIELD")
            if isinstance(self.map, PolygonMap) and has_field:
                self.features = open_table(inputs, "MAP")
        elif self.study_area:
            layer, choice = open_vector_layer(inputs, area_key)
            self.features, self.study_area = create_table_source(layer, area_key, choice), None
            self._source = StudyAreaMap(layer, self.features, inputs.context.transformContext())
        else:
            message = tr("Give a map, a study area, an extent or lines to draw from.")
            raise AccuracyError(message, "MAP", code="frame_required")
        self.name, self.crs = self._source.name, self._source.crs

    @property
    def legend(self) -> Legend:
        return self.map.legend if self.map else Legend()

    def read_shares(self, inputs: Inputs, progress: Progress) -> dict[Label, float]:
        """Return the SHARE_FIELD of each feature, by feature id. A raster has no features."""
        if self.features is None:
            return {}
        field = resolve_field(inputs, self.features, "SHARE_FIELD")
        table = self.features.read_table([field], progress)
        with wrap_input_errors(f"“{self.features.name}”", "SHARE_FIELD"):
            return dict(zip(table.feature_ids.tolist(), table.get_numbers(field).tolist()))

    def read_frame(self, inputs: Inputs, request: DrawRequest, progress: Progress) -> SamplingFrame:
        """Return the frame, partitioned as the strata of `request` require."""
        regions, setback = self._regions, inputs.get_number("SETBACK")
        description = FrameDescription(
            self.name,
            has_crs=build_geodesy(self.crs) is not None,
            has_map=self.map is not None,
            is_raster=isinstance(self.map, RasterMap),
            has_lines=self.lines is not None,
            has_regions=self._regions is not None,
            has_setback=setback > 0,
        )
        target, variable = request.resolve_split(description)
        ignore, per_feature = inputs.get_labels("IGNORE"), request.has_feature_strata
        scope = FrameScope(self.study_area, ignore, setback, regions, per_feature)
        if request.per_patch and self.map:
            return build_patch_frame(self.map, scope, progress)
        if isinstance(self._source, ClassMap):
            return self._substrata.build_frame(self._source, scope, target, variable, progress)
        stratum_field = resolve_field(inputs, self._source, "LINE_FIELD")
        return build_line_frame(self._source, stratum_field, self.map, scope, progress)


def _create_extent_layer(inputs: Inputs) -> QgsVectorLayer:
    """Return a layer whose one polygon is the rectangle EXTENT."""
    arguments = inputs.parameters, "EXTENT", inputs.context
    rectangle = inputs.algorithm.parameterAsExtent(*arguments)
    if rectangle.isEmpty() or not rectangle.isFinite():
        message = tr(
            "{arg.extent} must be “xmin,xmax,ymin,ymax [CRS]” with an area; got “{value}”."
        )
        raise AccuracyError(message, "extent", code="empty_extent", value=inputs.get_text("EXTENT"))
    layer, feature = QgsVectorLayer("Polygon", tr("Extent"), "memory"), QgsFeature()
    layer.setCrs(inputs.algorithm.parameterAsExtentCrs(*arguments))
    feature.setGeometry(QgsGeometry.fromRect(rectangle))
    layer.dataProvider().addFeatures([feature])
    return layer


def open_regions(inputs: Inputs) -> Regions | None:
    """Return the polygons of REGIONS, named by REGION_FIELD. Call it on the main thread."""
    table = open_features(inputs, "REGIONS", GeometryKind.POLYGON)
    if table is None:
        return None
    name_field = resolve_field(inputs, table, "REGION_FIELD")
    return Regions(table, name_field, inputs.context.transformContext())


def open_features(inputs: Inputs, key: str, kind: GeometryKind) -> TableSource | None:
    """Open the optional layer `key`, whose geometry type must be `kind`."""
    table = open_table(inputs, key)
    if table is not None and table.geometry_kind is not kind:
        message = {
            GeometryKind.POINT: tr("{parameter} must be a layer of points."),
            GeometryKind.LINE: tr("{parameter} must be a layer of lines."),
            GeometryKind.POLYGON: tr("{parameter} must be a layer of polygons."),
        }[kind]
        raise AccuracyError(
            message, key, code="wrong_geometry_type", parameter=inputs.format_title(key)
        )
    return table
