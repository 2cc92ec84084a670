"""A map against a complete reference: a census, with no sampling error."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from qgis.core import QgsCoordinateReferenceSystem, QgsProcessingParameterRasterDestination

from ...core.classes.agreement import AGREE, DISAGREE
from ...core.classes.scheme import ClassRules
from ...core.errors import AccuracyError
from ...core.estimation.census import Census
from ...core.i18n import tr
from ...core.labels import Label, Legend
from ...core.progress import Progress
from ...core.raster.grid import RasterGrid
from ..outputs.outputs import Outputs
from ..outputs.raster_writer import create_class_raster
from ..outputs.styles import VERMILION, style_class_raster
from ..parameters import assessment_definitions, definitions
from ..parameters.assessment_definitions import RulesReader
from ..parameters.assessment_outputs import (
    build_report_metadata,
    define_assessment_outputs,
    write_assessment,
)
from ..parameters.maps import open_map, open_study_area
from ..parameters.values import Inputs
from ..sources.maps.overlay import DisagreementOutput, MapOverlay, WindowWriter
from .base import Algorithm, AlgorithmGroup


class CrossTabulate(Algorithm):
    NAME = "crosstabulate"
    GROUP = AlgorithmGroup.ACCURACY

    def displayName(self) -> str:
        return tr("Compare a map with a complete reference (cross-tabulation)")

    def shortHelpString(self) -> str:
        return tr(
            "Compares a map with a reference map wherever both have a class, and reports the "
            "error matrix, the accuracies and the kinds of disagreement. Either may be a raster "
            "or polygons. Nothing is sampled, so there are no confidence intervals.\n\n"
            "Needed: the map and the reference. Where grids or CRSs differ, the coarser raster is "
            "aligned on the finer one by nearest neighbour. A cell belongs to the polygon that "
            "holds its centre. Two polygon layers are intersected exactly.\n\n"
            "If your reference polygons are a sample of the map, use “Assess a map”, which "
            "estimates the whole map from them."
        )

    def define_parameters(self) -> Iterator[definitions.Parameter]:
        yield from definitions.define_map_parameters(optional=False)
        yield definitions.define_class_layer(
            "REFERENCE", tr("Reference (raster or polygons)"), False
        )
        field, band = assessment_definitions.define_reference_class_parameters()
        yield field
        yield band
        yield from definitions.define_population_parameters()
        yield from assessment_definitions.define_class_parameters()
        yield definitions.define_area_unit()
        yield from define_assessment_outputs()
        yield QgsProcessingParameterRasterDestination(
            "DISAGREEMENT", tr("Disagreement raster"), optional=True, createByDefault=False
        )

    def open_layers(self, inputs: Inputs) -> None:
        mapped = open_map(inputs)
        reference = open_map(inputs, "REFERENCE", "REFERENCE_BAND", "REFERENCE_MAP_FIELD")
        if mapped is None or reference is None:
            template = tr("Choose both the map and the reference.")
            raise AccuracyError(template, "REFERENCE" if mapped else "MAP", code="map_missing")
        self._pair = MapOverlay(mapped, reference, open_study_area(inputs), may_clip=True)
        self._rules = RulesReader(inputs)

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        pair, is_raster_requested = self._pair, outputs.is_requested("DISAGREEMENT")
        rules = self._rules.read(
            inputs, progress.slice_range(0, 0), pair.map.legend, pair.reference.legend
        )
        output = _stage_disagreement(outputs, rules) if is_raster_requested else None
        table, method = pair.cross_tabulate(progress.slice_range(0, 0.9), output)
        census, step = Census(table, rules), progress.slice_range(0.9, 1)
        map_size = pair.measure_map(census.mapped_size, census.get_class_mask, method, step)
        result = census.build_assessment(method, map_size, list(pair.build_notices(table, step)))
        subject = tr("{map} against {reference}").format(
            map=pair.map.name, reference=pair.reference.name
        )
        write_assessment(
            inputs, outputs, result, build_report_metadata(inputs, subject, self._describe_inputs())
        )

    def _describe_inputs(self) -> list[tuple[str, str]]:
        pair = self._pair
        tables = {tr("Study area"): pair.study_area, tr("Recode table"): self._rules.table}
        return [
            (tr("Map"), pair.map.description),
            (tr("Reference map"), pair.reference.description),
            *((role, table.description) for role, table in tables.items() if table),
        ]


def _stage_disagreement(outputs: Outputs, rules: ClassRules) -> DisagreementOutput:
    names: dict[Label, str] = {AGREE: tr("Agree"), DISAGREE: tr("Disagree")}
    legend = Legend(names, {AGREE: "#e6e6e6", DISAGREE: VERMILION})
    path = outputs.stage_path("DISAGREEMENT", partial(style_class_raster, legend=legend))

    @contextmanager
    def open_writer(grid: RasterGrid, crs: QgsCoordinateReferenceSystem) -> Iterator[WindowWriter]:
        with (
            outputs.convert_os_errors("DISAGREEMENT"),
            create_class_raster(path, grid, crs, legend) as write,
        ):
            yield write

    return DisagreementOutput(rules, open_writer)


ALGORITHM = CrossTabulate
