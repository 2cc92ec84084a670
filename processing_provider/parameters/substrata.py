"""The parameters that split a raster's classes into substrata, and the reader of such a frame."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

import numpy as np
from qgis.core import QgsProcessingParameterRasterLayer

from ...core.design.substrata import AuxiliaryVariable, SubstrataType
from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.labels import Label
from ...core.planning.allocation import Allocation
from ...core.planning.levels import LevelSource, ScoreOutOfRange, SplitInputs
from ...core.progress import Progress
from ...core.raster.cells import Raster
from ...core.selection.frame import SamplingFrame
from ..sources.maps.alignment import find_shared_window, warp_raster
from ..sources.maps.class_map import ClassMap, FrameScope
from ..sources.maps.raster_map import RasterMap
from .definitions import Parameter, add_help, define_band, define_enum
from .maps import open_map
from .values import Inputs


def define_substrata() -> Parameter:
    return add_help(
        define_enum("SUBSTRATA", tr("Substrata"), SubstrataType.NONE),
        tr(
            "“edges” splits each class of a raster by edge density, and puts more units where "
            "errors gather. It serves all classes at once. A target class makes its own substrata."
        ),
    )


def define_evidence_parameters() -> list[Parameter]:
    """Return the parameters of the rasters that can inform the substrata."""
    kinds = AuxiliaryVariable.PROBABILITY, AuxiliaryVariable.CONFIDENCE
    second_title, score_title = (
        tr("Second map, for substrata"),
        tr("Probability raster, for substrata"),
    )
    return [
        add_help(
            QgsProcessingParameterRasterLayer("SECOND_MAP", second_title, optional=True),
            tr(
                "An independent map with the same class values, on any grid. Errors gather where "
                "the two maps differ."
            ),
        ),
        add_help(
            QgsProcessingParameterRasterLayer("PROBABILITY", score_title, optional=True),
            tr("From 0 to 1 or in per cent, on any grid. It is averaged with the neighbourhood."),
        ),
        define_band("PROBABILITY_BAND", tr("Band of the probability raster"), "PROBABILITY"),
        add_help(
            define_enum("PROBABILITY_KIND", tr("What that raster holds"), kinds[0], kinds),
            tr("The “probability” of the target class, or the “confidence” in each mapped class."),
        ),
    ]


class SubstrataReader:
    """Builds the frames of `class_map`, split into levels. Construct it on the main thread."""

    def __init__(self, inputs: Inputs, class_map: ClassMap | None) -> None:
        self._scores = open_map(inputs, "PROBABILITY", "PROBABILITY_BAND", "")
        self._second_map = open_map(inputs, "SECOND_MAP", "", "")
        self.inputs = SplitInputs(
            isinstance(class_map, RasterMap),
            inputs.get_enum("SUBSTRATA", SubstrataType),
            inputs.get_enum("ALLOCATION", Allocation),
            inputs.get_enum("PROBABILITY_KIND", AuxiliaryVariable) if self._scores else None,
            self._second_map is not None,
        )

    def describe_inputs(self) -> list[tuple[str, str]]:
        """Return the title and description of each auxiliary raster."""
        layers = (tr("Probability raster"), self._scores), (tr("Second map"), self._second_map)
        return [(title, layer.description) for title, layer in layers if layer]

    def build_frame(
        self,
        class_map: ClassMap,
        scope: FrameScope,
        target: Label | None,
        stored: AuxiliaryVariable | None,
        progress: Progress,
    ) -> SamplingFrame:
        """Return the frame within `scope`, with levels for `target`, a value or a legend name.

        `stored` is the variable of existing strata, or None to choose one from the parameters.
        """
        variable = self.inputs.resolve_variable(target is not None, stored)
        if variable is AuxiliaryVariable.NONE or not isinstance(class_map, RasterMap):
            return _build_map_frame(class_map, scope, progress)
        raster, number = class_map.get_raster(scope.ignore), None
        if target is not None:
            # An unknown target becomes NaN, and is refused once the classes can be listed.
            numbers = raster.coding.encode_labels(class_map.expand_legend_names([target]))
            number = [*numbers, np.nan][0]
        auxiliary = self._align_auxiliary(class_map, variable, progress.slice_range(0, 0))
        for maximum in (1, 100):  # scores are in per cent if any exceeds 1
            zoning = LevelSource(variable, raster, number, auxiliary, maximum).build_zoning()
            with suppress(ScoreOutOfRange):
                scope = replace(scope, zoning=zoning, variable=variable)
                return _build_map_frame(class_map, scope, progress)
        message = tr(
            "{arg.probability} has values below 0 or above 100. Give probabilities from 0 to 1, or "
            "in per cent, and check its nodata."
        )
        raise AccuracyError(message, "probability", code="score_out_of_range")

    def _align_auxiliary(
        self, class_map: RasterMap, variable: AuxiliaryVariable, progress: Progress
    ) -> Raster | None:
        is_map = variable is AuxiliaryVariable.NEARBY_MAP
        source = self._second_map if is_map else self._scores if variable.is_score else None
        if not isinstance(source, RasterMap):
            return None
        names = {"layer": source.name, "map": class_map.name}
        if not find_shared_window(class_map, source).size:
            message = tr("“{layer}” does not overlap “{map}”. Check the CRS of each.")
            raise AccuracyError(message, source.key, code="auxiliary_misses_map", **names)
        if is_map:
            first, second = (
                one.measure_class_areas(progress).classes for one in (class_map, source)
            )
            if set(first).isdisjoint(second):
                message = tr("“{layer}” has none of the class values of “{map}”. Reclassify it.")
                raise AccuracyError(message, source.key, code="no_shared_class", **names)
        return warp_raster(source, class_map.grid, class_map.crs, progress)


def _build_map_frame(class_map: ClassMap, scope: FrameScope, progress: Progress) -> SamplingFrame:
    frame = class_map.build_frame(progress, scope)
    frame.parts = replace(frame.parts, has_regions=scope.regions is not None)
    return frame
