"""`importlabels`: the answers in returned files, joined to their sample."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from qgis.core import Qgis, QgsProcessingParameterMultipleLayers, QgsVectorLayer

from ...core.comparison.returned_files import ReturnedFile
from ...core.comparison.team import TeamAnswers
from ...core.design import response_fields as fields
from ...core.design.stored_fields import REFERENCE
from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.labels import Label, Legend, split_list
from ...core.progress import Progress
from ...core.tables.cells import convert_numeric_text
from ..outputs.outputs import Outputs
from ..outputs.packages import save_keywords
from ..outputs.styles import build_class_choices, build_reference_column, style_sample
from ..parameters import definitions
from ..parameters.maps import open_map
from ..parameters.tables import open_vector_layer
from ..parameters.values import Inputs
from ..sources.records import FieldColumn
from ..sources.tables.source import wrap_input_errors
from ..sources.team_files import ReturnedFileReader, TeamSample
from .base import Algorithm, AlgorithmGroup

_TEXT_SUFFIXES = (
    fields.INTERPRETER_SUFFIX,
    fields.REASON_SUFFIX,
    fields.NOTE_SUFFIX,
    fields.REPLACED_SUFFIX,
)


class ImportLabels(Algorithm):
    NAME = "importlabels"
    GROUP = AlgorithmGroup.SAMPLING

    def displayName(self) -> str:
        return tr("Import labels")

    def shortHelpString(self) -> str:
        return tr(
            "Joins the files that interpreters return to the sample, by id, and checks their "
            "locations. It reads GeoPackages, KML and KMZ files, tables, and both downloads of "
            "Collect Earth Online. Files of another sample are refused.\n\n"
            "Needed: the sample and the returned files. The result keeps the design and every "
            "interpreter's answer. “reference” is set where more than half of the labels agree. "
            "The other units are marked “disputed”: adjudicate them in the labelling panel before "
            "you assess the map. A flagged unit is nonresponse.\n\n"
            "To import more files later, choose the last result as the sample. Its labels and "
            "adjudications are kept."
        )

    def define_parameters(self) -> Iterator[Any]:
        yield definitions.define_source("SAMPLES", tr("Sample"), optional=False)
        yield QgsProcessingParameterMultipleLayers(
            "FILES", tr("Returned files"), Qgis.ProcessingSourceType.File
        )
        yield definitions.add_help(
            definitions.define_text("LABEL_FIELDS", tr("Column or question with the class")),
            tr("Default: “reference”, or the only question. If the files differ, list each name."),
        )
        yield definitions.define_class_layer("MAP", tr("Map whose legend names the classes"))
        yield from definitions.define_map_parameters()[1:]
        yield definitions.define_number("TOLERANCE", tr("Distance a point may have moved (m)"), 1)
        yield definitions.define_sink("OUTPUT", tr("Labelled sample"), definitions.POINTS, True)
        yield definitions.define_number_output("LABELLED", tr("Labelled units"))
        yield definitions.define_number_output("DISPUTED", tr("Units to adjudicate"))
        yield definitions.define_number_output(
            "NONRESPONSE", tr("Units that cannot be interpreted")
        )
        yield definitions.define_number_output("UNANSWERED", tr("Units with no answer"))

    def open_layers(self, inputs: Inputs) -> None:
        layer, feature_filter = open_vector_layer(inputs, "SAMPLES")
        self._sample = TeamSample(layer, feature_filter, inputs.context.transformContext())
        self._map = open_map(inputs)
        paths = inputs.get_paths("FILES")
        self._readers = [ReturnedFileReader(str(path), inputs.context) for path in paths]
        if not paths:
            raise AccuracyError(tr("Choose the returned files."), "FILES", code="missing_files")

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        sample, steps = (
            self._sample,
            progress.slice_range(0.05, 0.5).split_steps(len(self._readers)),
        )
        sample.read_rows(progress.slice_range(0, 0.05))
        files = [reader.read_file(step) for reader, step in zip(self._readers, steps)]
        self._apply_plots(files)
        columns = sample.read_columns(progress.slice_range(0.5, 0.6))
        class_names = sample.find_class_names(self._map.legend if self._map else None)
        choices = build_class_choices((), Legend(class_names))
        team = TeamAnswers(sample.layout, {item.name: item.values for item in columns}, choices)
        text = inputs.get_text("LABEL_FIELDS").strip()  # one question may contain a comma
        label_fields = [name.strip() for name in (text, *split_list(text)) if name.strip()]
        tolerance, sample_fields = inputs.get_number("TOLERANCE"), team.descriptive_fields
        for file in sorted(files, key=lambda file: file.is_plot_summary):
            progress(0.6)
            with wrap_input_errors(f"“{file.name}”", "FILES"):
                answers, notices = file.read_answers(
                    sample.layout, label_fields, sample_fields, tolerance
                )
            team.add_answers(answers)
            outputs.log_notices(notices)
        outputs.log_notices(team.resolve_labels())
        progress(0.7)
        counts = team.count_units()
        summary = tr(
            "Units labelled: {labelled:,}. To adjudicate: {disputed:,}. Cannot be interpreted: "
            "{nonresponse:,}. With no answer: {unanswered:,}."
        )
        outputs.log_info(summary.format(**counts))
        for state, count in counts.items():
            outputs.set_number(state.upper(), count)
        by_name = {column.name.lower(): column for column in columns}
        for name, values in team.columns.items():
            by_name[name.lower()] = _build_column(name, values.tolist(), choices)
        style = partial(_style_labels, names=choices, keywords=sample.keywords)
        outputs.write_points("OUTPUT", sample.points, {}, style, by_name.values())

    def _apply_plots(self, files: Sequence[ReturnedFile]) -> None:
        """Expand the sample to the plots of `files`, which must all have the same."""
        sample, expected = self._sample, None
        if sample.layout.grid_size > 1:
            expected = sample.layout.grid_size, sample.layout.plot_metres
        for file in files:
            with wrap_input_errors(f"“{file.name}”", "FILES"):
                shapes = file.find_plot_shapes()
            for size, metres in sorted(shapes):
                expected = expected or (size, metres)
                is_valid = size == expected[0] and 1 <= size <= fields.MAX_PLOT_GRID
                if not is_valid or not math.isclose(metres, expected[1] or metres, abs_tol=0.01):
                    template = tr(
                        "“{file}” has plots of {size} x {size} sub-points in {metres:g} m, unlike "
                        "the sample or the other files. Import the files of one export together."
                    )
                    values = {"file": file.name, "size": size, "metres": metres}
                    raise AccuracyError(template, "FILES", code="other_plots", **values)
        if expected and expected[0] > sample.layout.grid_size:
            sample.expand_to_plots(expected[0], expected[1] or 0.0)


def _build_column(name: str, values: list[Any], choices: Mapping[Label, str]) -> FieldColumn:
    is_label = name == REFERENCE or name.removeprefix("ref").isdigit()
    if not is_label:
        is_text = name.rpartition("_")[2] in _TEXT_SUFFIXES
        return FieldColumn.from_values(name, values if is_text else convert_numeric_text(values))
    labels = set(values) - {None}
    if not labels <= choices.keys():
        return FieldColumn.from_values(name, values)
    empty = build_reference_column(choices, 0).replace_name(name)
    if not empty.field.isNumeric():
        values = [None if value is None else str(value) for value in values]
    return replace(empty, values=values, choices=choices if name == REFERENCE else None)


def _style_labels(
    layer: QgsVectorLayer, names: Mapping[Label, str], keywords: Mapping[str, list[str]]
) -> None:
    answer_fields = fields.find_answer_fields(layer.fields().names()).values()
    style_sample(layer, names, [REFERENCE, *answer_fields])
    save_keywords(layer, keywords)


ALGORITHM = ImportLabels
