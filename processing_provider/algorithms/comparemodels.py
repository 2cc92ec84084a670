"""Which of several presence models ranks the presences of one sample best."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from qgis.core import Qgis, QgsProcessingParameterMultipleLayers, QgsRasterLayer

from ...core.comparison.models import ModelComparison, compare_models, require_model_count
from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.labels import clean_label, split_list
from ...core.progress import Progress
from ...core.report.comparison.models import build_models_document
from ...core.report.comparison.score_results import (
    build_fold_columns,
    build_model_columns,
    build_model_pair_columns,
    format_models_json,
)
from ..outputs.outputs import Outputs
from ..parameters import assessment_definitions, definitions, presence
from ..parameters.maps import build_class_map
from ..parameters.reports import define_report_outputs, write_report
from ..parameters.values import Inputs
from ..sources.maps.class_map import ClassMap
from .base import Algorithm, AlgorithmGroup


class CompareModels(Algorithm):
    NAME = "comparemodels"
    GROUP = AlgorithmGroup.COMPARISON

    def displayName(self) -> str:
        return tr("Compare presence models (ROC, DeLong test)")

    def shortHelpString(self) -> str:
        return tr(
            "Tests which of two or more habitat or other presence models ranks the presences of "
            "one sample best: DeLong's paired test of their AUCs, their ROC curves overlaid, and "
            "TSS, the Boyce index and the rest side by side.\n\n"
            "Needed: the sample, its reference field or a background, and the models. Each is a "
            "suitability raster, a band of one, or a field of scores. Their scales may differ, as "
            "Maxent's 0 to 1 and biomod2's 0 to 1000 do. Only the points that every model scores "
            "count.\n\n"
            "The sample needs absences or background points. For maps of classes, use “Compare "
            "maps”."
        )

    def define_parameters(self) -> Iterator[definitions.Parameter]:
        yield from presence.define_presence_parameters()
        yield definitions.add_help(
            QgsProcessingParameterMultipleLayers(
                "MAPS", tr("Suitability rasters"), definitions.RASTER, optional=True
            ),
            tr("Each band is a model."),
        )
        yield definitions.define_field(
            "SCORE_FIELDS", tr("Score fields, in place of rasters"), "SAMPLES", multiple=True
        )
        yield from presence.define_background_parameters()
        yield from presence.define_score_parameters()
        yield definitions.add_help(
            definitions.define_text("THRESHOLDS", tr("Thresholds (chosen if empty)")),
            tr("One for all the models, or one for each on its own scale, comma-separated."),
        )
        yield definitions.define_text("BANDS", tr("Bands (comma-separated; all if empty)"))
        yield definitions.define_text("LABELS", tr("Names for the models (comma-separated)"))
        yield definitions.add_help(
            definitions.define_field("PLOT_FIELD", tr("Plot field"), "SAMPLES"),
            tr("Rows with the same value, such as the points of a plot, are one sample unit."),
        )
        yield from definitions.define_population_parameters()
        yield definitions.define_confidence()
        yield definitions.define_seed()
        yield from assessment_definitions.define_training_parameters()
        yield from define_report_outputs()
        yield definitions.define_sink("PAIRS_TABLE", tr("Test of each pair"))
        yield definitions.define_sink("MODEL_TABLE", tr("Statistics side by side"))
        yield definitions.define_sink("FOLD_TABLE", tr("Statistics of each fold"))
        for key, title in {
            "DIFFERENCE": tr("First model's AUC minus the second's"),
            "P_VALUE": tr("Adjusted P value of that difference"),
            "BEST_MODEL": tr("Model with the highest AUC, counting from 1"),
        }.items():
            yield definitions.define_number_output(key, title)

    def open_layers(self, inputs: Inputs) -> None:
        bands = list(_open_bands(inputs))
        self._map_names = [name for name, _ in bands]
        self._reader = presence.ModelReader(inputs, [band for _, band in bands])

    def compute_result(self, inputs: Inputs, progress: Progress) -> ModelComparison:
        """Read the inputs and compare the models, writing nothing."""
        fields = inputs.get_fields("SCORE_FIELDS")
        require_model_count(len(self._map_names) + len(fields))
        labels = _number_duplicates(inputs.get_names("LABELS", [*self._map_names, *fields]))
        thresholds = _parse_numbers(inputs, "THRESHOLDS")
        _, data = self._reader.read_input(inputs, labels, fields, progress.slice_range(0, 0.7))
        data = replace(data, thresholds=thresholds * (len(labels) if len(thresholds) == 1 else 1))
        options = presence.read_presence_options(inputs)
        return compare_models(data, options, progress.slice_range(0.7, 1))

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        result = self.compute_result(inputs, progress.slice_range(0, 0.9))
        assessment, reader = result.assessment, self._reader
        sources = [*(one.description for one in reader.maps), *inputs.get_fields("SCORE_FIELDS")]
        facts = [
            *((tr("Model {number}").format(number=n), text) for n, text in enumerate(sources, 1)),
            *reader.describe_inputs(inputs),
        ]
        metadata = presence.build_presence_metadata(inputs, "", facts)
        outputs.log_notices(assessment.notices)
        write_report(inputs, outputs, lambda: build_models_document(result, metadata))
        outputs.write_text("RESULTS", lambda: format_models_json(result))
        outputs.write_table("PAIRS_TABLE", lambda: build_model_pair_columns(result))
        outputs.write_table("MODEL_TABLE", lambda: build_model_columns(assessment))
        validations = {model.label: model.cross_validation for model in assessment.models}
        outputs.write_table("FOLD_TABLE", lambda: build_fold_columns(validations))
        outputs.set_number("DIFFERENCE", result.pairs[0].difference)
        outputs.set_number("P_VALUE", result.pairs[0].p_holm)
        outputs.set_number("BEST_MODEL", result.best + 1)


def _open_bands(inputs: Inputs) -> Iterator[tuple[str, ClassMap]]:
    """Yield the name and map of each band of MAPS. BANDS applies to multiband rasters."""
    if not inputs.has_value("MAPS"):
        return
    layers = inputs.algorithm.parameterAsLayerList(inputs.parameters, "MAPS", inputs.context)
    given, keys = inputs.parameters["MAPS"], ("MAPS", "BANDS", "")
    rasters = [layer for layer in layers if isinstance(layer, QgsRasterLayer) and layer.isValid()]
    if len(rasters) < (len(given) if isinstance(given, list) else len(layers)):
        template = tr("One of {arg.maps} cannot be opened as a raster. Check its file.")
        raise AccuracyError(template, "MAPS", code="map_unreadable")
    chosen = [int(number) for number in _parse_numbers(inputs, "BANDS")]
    for layer in rasters:
        provider, alpha = layer.dataProvider(), Qgis.RasterColorInterpretation.AlphaBand
        bands = [
            n for n in range(1, layer.bandCount() + 1) if provider.colorInterpretation(n) != alpha
        ]
        if len(bands) == 1 or not chosen:
            first = build_class_map(layer, None, "", inputs.context, keys)  # refuses an RGB image
        if len(bands) == 1:
            yield first.name, first
            continue
        for band in chosen or bands:
            model = build_class_map(layer, band, "", inputs.context, keys)
            yield provider.bandDescription(band) or f"{model.name} {band}", model


def _parse_numbers(inputs: Inputs, key: str) -> list[float]:
    items = split_list(inputs.get_text(key)) if inputs.has_value(key) else []
    numbers = [label for label in map(clean_label, items) if isinstance(label, (int, float))]
    if len(numbers) < len(items):
        raise AccuracyError(
            tr("{parameter} must be numbers, separated by commas; got “{value}”."),
            key,
            code="not_numbers",
            parameter=inputs.format_title(key),
            value=inputs.get_text(key),
        )
    return list(map(float, numbers))


def _number_duplicates(names: Sequence[str]) -> list[str]:
    """Add the model's number to each name that repeats, as those of Maxent's runs do."""
    counts = Counter(names)
    return [f"{name} ({n})" if counts[name] > 1 else name for n, name in enumerate(names, 1)]


ALGORITHM = CompareModels
