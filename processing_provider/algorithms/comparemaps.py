"""Which of several maps is the most accurate, on one sample."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from qgis.core import Qgis, QgsProcessingParameterMultipleLayers

from ...core.comparison.maps import CandidateMap, MapsComparison, compare_maps, require_map_count
from ...core.estimation.result_notices import build_whole_polygons_notice
from ...core.i18n import tr
from ...core.labels import Legend
from ...core.progress import Progress
from ...core.report.comparison.maps import (
    build_map_pair_columns,
    build_maps_document,
    format_maps_json,
)
from ...core.report.comparison_blocks import build_criteria_columns
from ...core.report.sample_columns import build_comparison_columns
from ..outputs.outputs import Outputs
from ..outputs.styles import style_map_comparison
from ..parameters import assessment_definitions, definitions
from ..parameters.assessment_outputs import build_report_metadata
from ..parameters.assessment_reader import AssessmentReader
from ..parameters.maps import open_maps
from ..parameters.reports import define_report_outputs, write_report
from ..parameters.values import Inputs
from ..sources.sample_clusters import ClusterRows
from ..sources.samples import SampleRows
from ..sources.tables.source import GeometryKind
from .base import Algorithm, AlgorithmGroup


class CompareMaps(Algorithm):
    NAME = "comparemaps"
    GROUP = AlgorithmGroup.COMPARISON

    def displayName(self) -> str:
        return tr("Compare maps (same sample, McNemar test)")

    def shortHelpString(self) -> str:
        return tr(
            "Tests which of two or more maps is the most accurate, on one labelled sample.\n\n"
            "Needed: the sample, its reference field, and the maps or the fields that hold their "
            "classes. Only the sample units that every map can use count. All maps share one "
            "design: the one that the sample stores, or the strata given, or else the classes of "
            "the first map. So if the sample was stratified by one of the maps, put that map "
            "first.\n\n"
            "The sample may be validation polygons. Their cells are counted, but each polygon is "
            "one sample unit in the test.\n\n"
            "The output layer shows where each map is right. For maps of scores, use “Compare "
            "presence models” (comparemodels)."
        )

    def define_parameters(self) -> Iterator[definitions.Parameter]:
        yield from assessment_definitions.define_sample_parameters()
        yield QgsProcessingParameterMultipleLayers(
            "MAPS",
            tr("Maps (rasters or polygons)"),
            Qgis.ProcessingSourceType.MapLayer,
            optional=True,
        )
        yield definitions.define_field(
            "PREDICTED_FIELDS", tr("Map class fields, in place of maps"), "SAMPLES", multiple=True
        )
        yield definitions.add_help(
            definitions.define_text(
                "MAP_FIELDS", tr("Class fields of polygon maps (comma-separated)")
            ),
            tr("One for all the polygon maps, or one for each."),
        )
        yield definitions.define_number(
            "BAND", tr("Band of raster maps"), minimum=1, is_integer=True
        )
        yield definitions.define_text("LABELS", tr("Names for the maps (comma-separated)"))
        yield from assessment_definitions.define_reference_layer_parameters()
        yield from definitions.define_population_parameters()
        yield from assessment_definitions.define_design_parameters()
        yield from assessment_definitions.define_class_parameters()
        yield assessment_definitions.define_radius()
        yield assessment_definitions.define_finite_correction()
        yield from assessment_definitions.define_training_parameters()
        yield definitions.define_confidence()
        yield definitions.define_area_unit()
        yield from define_report_outputs()
        yield definitions.define_sink("PAIRS_TABLE", tr("Test of each pair"))
        yield definitions.define_sink("CRITERIA_TABLE", tr("Statistics side by side"))
        yield definitions.define_sink(
            "OUTPUT", tr("Correct maps at each sample unit"), definitions.ANY_GEOMETRY
        )
        yield definitions.define_number_output(
            "DIFFERENCE", tr("First map's accuracy minus the second's")
        )
        yield definitions.define_number_output("P_VALUE", tr("Adjusted P value of that difference"))
        yield definitions.define_number_output("BEST_MAP", tr("Most accurate map, counting from 1"))

    def open_layers(self, inputs: Inputs) -> None:
        self._reader, self._maps = AssessmentReader(inputs), open_maps(inputs)

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        reader, maps, fields = self._reader, self._maps, inputs.get_fields("PREDICTED_FIELDS")
        require_map_count(len(maps) + len(fields))
        names = inputs.get_names("LABELS", [*(one.name for one in maps), *fields])
        reader.samples.load_file(progress.slice_range(0, 0.05))
        has_polygons = reader.samples.geometry_kind is GeometryKind.POLYGON
        step = progress.slice_range(0.05, 0.2)
        rows: SampleRows = (
            reader.read_polygon_rows(inputs, maps, fields, step)
            if has_polygons and (maps or reader.reference)
            else reader.read_rows(inputs, step, fields)
        )
        radius, ignore = inputs.get_number("RADIUS"), inputs.get_labels("IGNORE")
        first = maps[0] if maps else None
        if not isinstance(rows, ClusterRows):
            reader.prefetch_map(inputs, rows, first, progress.slice_range(0.2, 0.5), radius)
        steps = progress.slice_range(0.5, 0.7).split_steps(len(maps))
        columns = [
            rows.read_map_labels(one, step, radius, ignore) for one, step in zip(maps, steps)
        ]
        columns += map(rows.read_field_labels, fields)
        legends = [*(one.legend for one in maps), *[Legend()] * len(fields)]
        candidates = [
            CandidateMap(name, one.labels, one.exclusions, legend)
            for name, one, legend in zip(names, columns, legends)
        ]
        assessment_input = reader.build_input(
            inputs, rows, columns[0], first, progress.slice_range(0.7, 0.8)
        )
        if isinstance(rows, ClusterRows):
            assessment_input = rows.add_polygons(assessment_input)
        elif has_polygons:
            assessment_input = replace(assessment_input, notices=(build_whole_polygons_notice(),))
        result = compare_maps(assessment_input, candidates, progress.slice_range(0.8, 0.95))
        self._write_results(inputs, outputs, result, [*(one.description for one in maps), *fields])
        if outputs.is_requested("OUTPUT"):
            style = partial(style_map_comparison, names=result.labels)
            indices, output_columns = build_comparison_columns(result)
            outputs.write_annotated(
                "OUTPUT", reader.samples, rows.table, output_columns, style, indices
            )

    def _write_results(
        self, inputs: Inputs, outputs: Outputs, result: MapsComparison, sources: list[str]
    ) -> None:
        facts = [
            *((tr("Map {number}").format(number=n), text) for n, text in enumerate(sources, 1)),
            *self._reader.describe_inputs(inputs),
        ]
        outputs.log_notices(result.notices)
        write_report(
            inputs,
            outputs,
            lambda: build_maps_document(result, build_report_metadata(inputs, "", facts)),
        )
        outputs.write_text("RESULTS", lambda: format_maps_json(result))
        outputs.write_table("PAIRS_TABLE", lambda: build_map_pair_columns(result))
        outputs.write_table(
            "CRITERIA_TABLE", lambda: build_criteria_columns(result.labels, result.criteria)
        )
        outputs.set_number("DIFFERENCE", float(result.pairs[0].overall.difference))
        outputs.set_number("P_VALUE", result.pairs[0].p_holm)
        outputs.set_number("BEST_MAP", result.best + 1)


ALGORITHM = CompareMaps
