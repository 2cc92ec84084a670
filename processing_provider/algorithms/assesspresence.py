"""How well a habitat or other presence model does."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from qgis.core import QgsProcessingParameterRasterDestination

from ...core.design import stored_fields
from ...core.design.accounting import Exclusions
from ...core.design.inputs import PopulationMap
from ...core.errors import AccuracyError
from ...core.estimation.models import ModelAssessment, assess_models
from ...core.estimation.presence import (
    PRESENT,
    Presence,
    assess_presence,
    find_map_presence,
    label_scores,
)
from ...core.estimation.scores import ScoreEvaluation
from ...core.i18n import tr
from ...core.notices import Notice, build_notice
from ...core.progress import Progress
from ...core.report.assessment import ReportMetadata
from ...core.report.comparison.models import build_background_document
from ...core.report.comparison.presence import build_presence_document, format_presence_json
from ...core.report.comparison.score_results import (
    build_curve_columns,
    build_fold_columns,
    build_presence_columns,
    format_background_json,
)
from ...core.report.sample_columns import build_sample_columns
from ..outputs.outputs import Outputs
from ..outputs.raster_writer import write_threshold_map
from ..outputs.styles import style_agreement, style_class_raster
from ..parameters import assessment_definitions, definitions, presence
from ..parameters.assessment_outputs import (
    add_sample_cells,
    define_assessment_outputs,
    write_tables_and_numbers,
)
from ..parameters.assessment_reader import AssessmentReader
from ..parameters.reports import write_report
from ..parameters.tables import build_field_required_error, resolve_field
from ..parameters.values import Inputs
from ..sources.maps.raster_map import RasterMap, build_threshold_map
from ..sources.samples import MapLabels, SampleRows, convert_to_numbers
from .base import Algorithm, AlgorithmGroup

_PROBE_POINT_COUNT = 16


class AssessPresence(Algorithm):
    NAME = "assesspresence"
    GROUP = AlgorithmGroup.ACCURACY

    def displayName(self) -> str:
        return tr("Assess a presence model (ROC, AUC, TSS)")

    def shortHelpString(self) -> str:
        return tr(
            "Tests a habitat or other presence model. Against absences it gives sensitivity, "
            "specificity, TSS, kappa and predictive powers, and for scores AUC, precision and "
            "calibration. Against background points, which it can draw from the map, it gives "
            "presence-background AUC, the Boyce index, and omission with its test.\n\n"
            "Needed: the sample, its reference field or a background, and the model. That is a "
            "binary map, a suitability raster on any scale, or a field of scores. A higher score "
            "must mean presence, which is predicted at or above the threshold. If you give no "
            "threshold, one is chosen on the sample, and the statistics at it are optimistic; a "
            "fold field gives cross-validated ones.\n\n"
            "With a map, the report also estimates the true area of presence, but only for a "
            "probability sample: one that stores its design, or whose design you declare. "
            "Presence records, background points and case-control samples give no area.\n\n"
            "For several models, use “Compare presence models”."
        )

    def define_parameters(self) -> Iterator[definitions.Parameter]:
        yield from presence.define_presence_parameters()
        yield from definitions.define_map_parameters()
        yield definitions.define_field(
            "SCORE_FIELD", tr("Score field, in place of a map"), "SAMPLES"
        )
        yield from presence.define_background_parameters()
        threshold = definitions.define_number(
            "THRESHOLD", tr("Threshold (chosen if empty)"), minimum=-1e18
        )
        threshold.setMetadata({"widget_wrapper": {"decimals": 12}})  # to take a printed one back
        yield threshold
        yield from presence.define_score_parameters()
        yield definitions.define_text(
            "MAP_PRESENT", tr("Map classes that mean presence, if not the same")
        )
        yield from definitions.define_population_parameters()
        yield from assessment_definitions.define_design_parameters()
        yield from assessment_definitions.define_group_parameters()
        yield from assessment_definitions.define_training_parameters()
        yield from assessment_definitions.define_setting_parameters()
        yield from define_assessment_outputs()
        yield definitions.define_sink("THRESHOLD_TABLE", tr("Statistics at every threshold"))
        yield definitions.define_sink("FOLD_TABLE", tr("Statistics of each fold"))
        yield definitions.define_sink("OUTPUT", tr("Assessed sample"), definitions.ANY_GEOMETRY)
        yield QgsProcessingParameterRasterDestination(
            "BINARY_MAP", tr("Presence at the threshold"), optional=True, createByDefault=False
        )
        for key, title in {
            "AUC": "AUC",
            "BOYCE": tr("Boyce index"),
            "TSS": "TSS",
            "SENSITIVITY": tr("Sensitivity"),
            "SPECIFICITY": tr("Specificity"),
            "THRESHOLD_USED": tr("Threshold used"),
            "PRESENCE_AREA": tr("Estimated area of presence (ha)"),
        }.items():
            yield definitions.define_number_output(key, title)

    def open_layers(self, inputs: Inputs) -> None:
        self._reader = reader = AssessmentReader(inputs)
        self._background_reader = None
        if any(map(inputs.has_value, presence.BACKGROUND_KEYS)):
            maps = [reader.map] if reader.map else []
            self._background_reader = presence.ModelReader(inputs, maps)

    def compute_result(
        self, inputs: Inputs, progress: Progress
    ) -> tuple[SampleRows, Presence | ModelAssessment]:
        """Read the inputs and assess the model, writing nothing."""
        model, samples = self._reader.map, (self._background_reader or self._reader).samples
        samples.load_file(progress.slice_range(0, 0.1))
        field, progress = (
            resolve_field(inputs, samples, "SCORE_FIELD"),
            progress.slice_range(0.1, 1),
        )
        if bool(field) == bool(model):
            question = tr("Give the model either as a map or as a field of scores.")
            raise build_field_required_error(samples, question, "MAP")
        if self._background_reader is None:
            return self._assess_against_absences(inputs, field, progress)
        labels, fields = ([model.name], []) if model else ([field], [field])
        rows, data = self._background_reader.read_input(
            inputs, labels, fields, progress.slice_range(0, 0.8)
        )
        data = replace(data, notices=(*data.notices, *self._build_band_notices(inputs)))
        options = presence.read_presence_options(inputs)
        return rows, assess_models(data, options, progress.slice_range(0.8, 1))

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        for key in ("CLASS_TABLE", "MATRIX_TABLE"):
            if self._background_reader and outputs.is_requested(key):
                template = tr("Background points give no error matrix. Leave {output} empty.")
                raise AccuracyError(template, key, code="table_needs_absences", output=key)
        rows, result = self.compute_result(inputs, progress.slice_range(0, 0.65))
        model, field = self._reader.map, inputs.get_text("SCORE_FIELD")
        name = model.name if model else field
        if self._background_reader:
            facts = [(tr("Map"), model.description)] if model else []
            facts += self._background_reader.describe_inputs(inputs)
        else:
            facts = self._reader.describe_inputs(inputs)
        facts += [(tr("Score field"), field)] if field else []
        metadata = presence.build_presence_metadata(inputs, name, facts)
        scores: ScoreEvaluation | None
        if isinstance(result, Presence):
            threshold, scores, folds = result.threshold, result.scores, result.cross_validation
            _write_assessment(inputs, outputs, rows, result, metadata)
        else:
            scores, folds = result.models[0].scores, result.models[0].cross_validation
            threshold = None if inputs.has_value("MAP_PRESENT") else scores.performance.threshold
            _write_background_assessment(inputs, outputs, rows, result, metadata)
        if outputs.is_requested("BINARY_MAP"):
            self._write_binary_map(inputs, outputs, threshold, progress.slice_range(0.65, 0.95))
        outputs.write_table("THRESHOLD_TABLE", lambda: build_curve_columns(scores))
        outputs.write_table("FOLD_TABLE", lambda: build_fold_columns({name: folds}))
        outputs.set_number("AUC", scores.roc.auc if scores else None)
        outputs.set_number("BOYCE", scores.boyce.index if scores else None)
        outputs.set_number("THRESHOLD_USED", threshold)

    def _assess_against_absences(
        self, inputs: Inputs, field: str, progress: Progress
    ) -> tuple[SampleRows, Presence]:
        reader, model = self._reader, self._reader.map
        if not resolve_field(inputs, reader.samples, "REFERENCE_FIELD", stored_fields.REFERENCE):
            presence.require_presence_only(inputs, reader.samples)
        fold_field = resolve_field(inputs, reader.samples, "FOLD_FIELD")
        rows = reader.read_rows(inputs, progress.slice_range(0, 0.1), [field, fold_field])
        self._prefetch_classes(inputs, rows, progress.slice_range(0.1, 0.1))
        values, mapped = self._read_predictions(rows, field, progress.slice_range(0.1, 0.15))
        legend, ignore = model.legend if model else None, inputs.get_labels("IGNORE")
        data = reader.build_input(
            inputs, rows, mapped, None, progress.slice_range(0.15, 0.2), legend
        )
        data = replace(data, notices=(*data.notices, *self._build_band_notices(inputs)))
        options, sample, point_values = presence.read_presence_options(inputs), data.sample, None
        if radius := inputs.get_number("RADIUS"):
            step = progress.slice_range(0.2, 0.4)
            if model and find_map_presence(sample.mapped, sample.reference, data.rules, options):
                majority = rows.read_map_labels(model, step, radius, ignore)
                sample = replace(sample, mapped=majority.labels, mapped_at_point=majority.at_point)
                data = replace(data, sample=sample)
            else:
                point_values = values
                values = presence.read_mean_scores(model, rows.table.points, values, inputs, step)

        def open_map(threshold: float | None) -> PopulationMap | None:
            class_map = model if threshold is None else None
            if threshold is not None and isinstance(model, RasterMap):
                class_map = build_threshold_map(model, threshold, ignore)
            step = progress.slice_range(0.4, 0.9)
            return reader.open_scoped_map(
                inputs, rows, class_map, step, ignore if threshold is None else ()
            )

        step, folds = progress.slice_range(0.9, 1), rows.read_labels(fold_field)
        return rows, assess_presence(data, values, options, open_map, step, folds, point_values)

    def _prefetch_classes(self, inputs: Inputs, rows: SampleRows, progress: Progress) -> None:
        """If the model seems to be a raster of classes, read its points and areas in one pass."""
        model, points = self._reader.map, rows.table.points
        if not isinstance(model, RasterMap) or points is None or inputs.has_value("THRESHOLD"):
            return
        if not (inputs.has_value("MAP_PRESENT") or model.legend.names):
            probes = points.take(np.arange(min(len(points), _PROBE_POINT_COUNT)))
            values = np.nan_to_num(model.read_numbers(probes, progress)[0])
            if not np.isin(values, (0, PRESENT)).all():
                return
        try:
            self._reader.prefetch_map(inputs, rows, model, progress)
        except AccuracyError as error:
            if error.code != "continuous_raster":  # which means that it holds scores after all
                raise

    def _read_predictions(
        self, rows: SampleRows, field: str, progress: Progress
    ) -> tuple[np.ndarray, MapLabels]:
        """Return the model at each row as a number, or NaN, and as a label."""
        model = self._reader.map
        if isinstance(model, RasterMap):
            values, exclusions = rows.read_surface(model, progress)
            return values, MapLabels(label_scores(values), exclusions)
        if model is None and rows.table.is_numeric(field):
            values = rows.table.get_numbers(field)
            return values, MapLabels(label_scores(values), Exclusions.create_empty(len(rows)))
        mapped = rows.read_map_labels(model, progress) if model else rows.read_field_labels(field)
        return convert_to_numbers(mapped.labels), mapped

    def _build_band_notices(self, inputs: Inputs) -> Iterator[Notice]:
        model = self._reader.map
        if not isinstance(model, RasterMap) or inputs.has_value("BAND"):
            return
        if (count := model.file.open().RasterCount) > 1:
            template = tr(
                "“{layer}” has {count} bands, and the first was assessed. Set {arg.band} for "
                "another, or compare them all with “Compare presence models” (comparemodels)."
            )
            yield build_notice("first_band", template, True, layer=model.name, count=count)

    def _write_binary_map(
        self, inputs: Inputs, outputs: Outputs, threshold: float | None, progress: Progress
    ) -> None:
        model = self._reader.map
        if threshold is None or not isinstance(model, RasterMap):
            template = tr("A binary map is made only from a raster of scores. Leave it empty.")
            raise AccuracyError(template, "BINARY_MAP", code="binary_map_needs_scores")
        binary_map = build_threshold_map(model, threshold, inputs.get_labels("IGNORE"))
        style = partial(style_class_raster, legend=binary_map.legend)
        path = outputs.stage_path("BINARY_MAP", style)
        with outputs.convert_os_errors("BINARY_MAP"):
            write_threshold_map(path, binary_map, self._reader.study_area, progress)


def _write_assessment(
    inputs: Inputs, outputs: Outputs, rows: SampleRows, result: Presence, metadata: ReportMetadata
) -> None:
    assessment, weighted = result.assessment, result.assessment.weighted
    if outputs.is_requested("REPORT"):
        metadata = add_sample_cells(metadata, rows.table, assessment)
    write_report(inputs, outputs, lambda: build_presence_document(result, metadata))
    outputs.write_text("RESULTS", lambda: format_presence_json(result))
    write_tables_and_numbers(outputs, assessment, metadata)
    outputs.set_number("TSS", result.tss.estimate)
    outputs.set_number("SENSITIVITY", result.sensitivity.estimate)
    outputs.set_number("SPECIFICITY", result.specificity.estimate)
    area = weighted.area.estimate[PRESENT] if weighted and weighted.area else None
    outputs.set_number("PRESENCE_AREA", area)
    if outputs.is_requested("OUTPUT"):
        columns = build_sample_columns(assessment)[1]
        outputs.write_annotated("OUTPUT", rows.source, rows.table, columns, style_agreement)


def _write_background_assessment(
    inputs: Inputs,
    outputs: Outputs,
    rows: SampleRows,
    result: ModelAssessment,
    metadata: ReportMetadata,
) -> None:
    outputs.log_notices(result.notices)
    write_report(inputs, outputs, lambda: build_background_document(result, metadata))
    outputs.write_text("RESULTS", lambda: format_background_json(result))
    performance = result.models[0].scores.performance
    outputs.set_number("TSS", performance.tss)
    outputs.set_number("SENSITIVITY", performance.sensitivity)
    for key in ("SPECIFICITY", "PRESENCE_AREA", "OVERALL_ACCURACY", "KAPPA", "KAPPA_VARIANCE"):
        outputs.set_number(key, None)
    if outputs.is_requested("OUTPUT"):
        columns = build_presence_columns(result)
        outputs.write_annotated("OUTPUT", rows.source, rows.table, columns, style_agreement)


ALGORITHM = AssessPresence
