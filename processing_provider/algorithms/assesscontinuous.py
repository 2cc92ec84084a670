"""The errors of a map of measurements, such as biomass, height or canopy cover."""

from __future__ import annotations

from collections.abc import Iterator

from qgis.core import QgsProcessingParameterRasterLayer

from ...core.estimation.continuous import assess_continuous_sample
from ...core.i18n import tr
from ...core.progress import Progress
from ...core.report import continuous as views
from ..outputs.outputs import Outputs
from ..parameters import assessment_definitions, definitions
from ..parameters.assessment_outputs import build_report_metadata
from ..parameters.continuous import ContinuousReader
from ..parameters.definitions import add_help, define_field, define_sink, define_text
from ..parameters.reports import define_report_outputs, write_report
from ..parameters.values import Inputs
from .base import Algorithm, AlgorithmGroup


class AssessContinuous(Algorithm):
    NAME = "assesscontinuous"
    GROUP = AlgorithmGroup.ACCURACY

    def displayName(self) -> str:
        return tr("Assess a continuous map (RMSE, bias, R²)")

    def shortHelpString(self) -> str:
        return tr(
            "Compares a map of biomass, height, canopy cover or another measurement with field "
            "plots. Gives bias, MAE, RMSE and R² with confidence intervals, the map's mean and "
            "total beside the sample's estimate, and the error in each range of values.\n\n"
            "Needed: the sample, its field of measured values, and either the raster or a field "
            "of predicted values in the same unit. A plot that is a polygon gets the mean of the "
            "cells within it.\n\n"
            "A sample made by “Draw a sample” stores its design. For another stratified sample, "
            "give its strata or weights. With neither, the sample is tested against the map, and "
            "weighted only if it passes as a simple random one.\n\n"
            "With class breaks, the report adds the error matrix of those classes, and weighted "
            "kappa."
        )

    def define_parameters(self) -> Iterator[definitions.Parameter]:
        yield definitions.define_source(
            "SAMPLES", tr("Sample (points, polygons or a table)"), optional=False
        )
        yield add_help(
            define_field("REFERENCE_FIELD", tr("Reference field"), "SAMPLES"),
            tr("The measured value of each sample unit. If empty, the field “reference” is used."),
        )
        yield QgsProcessingParameterRasterLayer("MAP", tr("Map (continuous raster)"), optional=True)
        yield define_field("PREDICTED_FIELD", tr("Predicted field, in place of a map"), "SAMPLES")
        yield add_help(
            define_text("VALUE_UNIT", tr("Unit of the values, such as t/ha")),
            tr("It only labels the report. Nothing is converted."),
        )
        yield add_help(
            define_text("CLASS_BREAKS", tr("Class breaks (comma-separated)")),
            tr("Such as 50, 100, 200. A value at a break belongs to the class above it."),
        )
        yield definitions.define_source("STUDY_AREA", tr("Study area"), definitions.POLYGONS)
        design, *others = assessment_definitions.define_design_parameters()
        yield add_help(
            design,
            tr(
                "“auto” uses the design that the sample stores, or the strata or weights given. "
                "Failing that it assumes a simple random sample, if that passes a check against "
                "the map. “simple” (random or systematic) and “stratified” declare the design."
            ),
        )
        yield from others
        yield definitions.define_band("BAND", tr("Band of a raster map"), "MAP")
        yield add_help(
            define_text("IGNORE", tr("Values that mean no data (comma-separated)")),
            tr("They are left out of both the map and the reference, as -9999 should be."),
        )
        yield assessment_definitions.define_finite_correction()
        yield definitions.define_confidence()
        yield from define_report_outputs()
        yield define_sink("STATISTICS_TABLE", tr("Errors, means and totals"))
        yield define_sink("RANGE_TABLE", tr("Error by range of values"))
        yield define_sink("OUTPUT", tr("Sample with its errors"), definitions.ANY_GEOMETRY)
        for key, title in {"BIAS": tr("Bias"), "MAE": "MAE", "RMSE": "RMSE", "R2": "R²"}.items():
            yield definitions.define_number_output(key, title)

    def open_layers(self, inputs: Inputs) -> None:
        self._reader = ContinuousReader(inputs)

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        reader = self._reader
        rows, data = reader.read_measurements(inputs, progress.slice_range(0, 0.7))
        result = assess_continuous_sample(data, progress.slice_range(0.7, 0.9))
        field = inputs.get_text("PREDICTED_FIELD")
        facts = reader.describe_inputs(inputs) + ([(tr("Predicted field"), field)] if field else [])
        metadata = build_report_metadata(
            inputs, field or (reader.map or reader.samples).name, facts
        )
        outputs.log_info(result.design.summary)
        outputs.log_notices(result.notices)
        write_report(inputs, outputs, lambda: views.build_continuous_document(result, metadata))
        outputs.write_text("RESULTS", lambda: views.format_continuous_json(result))
        outputs.write_table("STATISTICS_TABLE", lambda: views.build_statistic_columns(result))
        outputs.write_table("RANGE_TABLE", lambda: views.build_range_columns(result))
        if outputs.is_requested("OUTPUT"):
            columns = views.build_error_columns(result)
            outputs.write_annotated("OUTPUT", reader.samples, rows.table, columns)
        for name in ("bias", "mae", "rmse", "r2"):
            outputs.set_number(name.upper(), getattr(result, name))


ALGORITHM = AssessContinuous
