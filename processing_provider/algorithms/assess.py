"""How good a map is, and how much of each class there is, from labelled samples."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.api import assess_sample
from ...core.i18n import tr
from ...core.progress import Progress
from ...core.report.sample_columns import build_sample_columns
from ..outputs.outputs import Outputs
from ..outputs.styles import style_agreement
from ..parameters import assessment_definitions, definitions
from ..parameters.assessment_outputs import (
    add_sample_cells,
    build_report_metadata,
    define_assessment_outputs,
    write_assessment,
)
from ..parameters.assessment_reader import AssessmentReader
from ..parameters.supplement import define_supplement, write_supplement
from ..parameters.values import Inputs
from .base import Algorithm, AlgorithmGroup


class Assess(Algorithm):
    NAME = "assess"
    GROUP = AlgorithmGroup.ACCURACY

    def displayName(self) -> str:
        return tr("Assess a map (confusion matrix, kappa, areas)")

    def shortHelpString(self) -> str:
        return tr(
            "Compares a map with a labelled sample. Reports the error (confusion) matrix, "
            "accuracies, kappa and the error-adjusted area of each class, with confidence "
            "intervals.\n\n"
            "Needed: the sample, its reference field, and the map. For a plain table, choose the "
            "map class field in place of the map, and add a table of class sizes to get areas.\n\n"
            "A sample made by “Draw a sample” stores its design. Another sample is weighted by "
            "the areas of the map's classes, if its locations are those of a random, systematic "
            "or stratified sample of this map. If yours was stratified by something else, give "
            "those strata under the advanced parameters. If each plot has several points, choose "
            "the plot field there.\n\n"
            "The sample may be validation polygons. Their cells are counted by their centres, but "
            "each polygon is one sample unit, since its cells are not independent.\n\n"
            "The sample must be independent of the map. Give the training data under the advanced "
            "parameters, and any sample unit that overlaps them is left out.\n\n"
            "Codes and names are matched through the map's legend. A recode table matches the "
            "rest, and can merge or drop classes."
        )

    def define_parameters(self) -> Iterator[definitions.Parameter]:
        yield from assessment_definitions.define_sample_parameters()
        yield from definitions.define_map_parameters()
        yield definitions.define_field(
            "PREDICTED_FIELD", tr("Map class field, in place of reading the map"), "SAMPLES"
        )
        yield from assessment_definitions.define_reference_layer_parameters()
        yield from definitions.define_population_parameters()
        yield from assessment_definitions.define_design_parameters()
        yield from assessment_definitions.define_class_parameters()
        yield assessment_definitions.define_radius()
        yield from assessment_definitions.define_training_parameters()
        yield from assessment_definitions.define_group_parameters()
        yield from assessment_definitions.define_region_parameters()
        yield assessment_definitions.define_value_type()
        yield from assessment_definitions.define_setting_parameters()
        yield from define_assessment_outputs()
        yield definitions.define_sink("OUTPUT", tr("Assessed sample"), definitions.ANY_GEOMETRY)
        yield define_supplement()

    def open_layers(self, inputs: Inputs) -> None:
        self._reader = AssessmentReader(inputs, has_regions=True)

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        reader = self._reader
        rows, assessment_input = reader.read(inputs, progress.slice_range(0, 0.8))
        result = assess_sample(assessment_input, progress.slice_range(0.8, 0.95))
        metadata = build_report_metadata(
            inputs, (reader.map or reader.samples).name, reader.describe_inputs(inputs)
        )
        if outputs.is_requested("REPORT"):
            metadata = add_sample_cells(metadata, rows.table, result)
        write_assessment(inputs, outputs, result, metadata, inputs.get_text("PREDICTED_FIELD"))
        write_supplement(outputs, result)
        if outputs.is_requested("OUTPUT"):
            indices, columns = build_sample_columns(result)
            outputs.write_annotated(
                "OUTPUT", reader.samples, rows.table, columns, style_agreement, indices
            )


ALGORITHM = Assess
