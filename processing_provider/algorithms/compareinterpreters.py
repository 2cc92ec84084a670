"""The algorithm that measures the agreement among the interpreters of a sample."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...core.comparison.interpreters import compare_interpreters
from ...core.comparison.ratings import Ratings
from ...core.design import response_fields
from ...core.design.stored_design import StoredColumns
from ...core.design.stored_fields import DESIGN_FIELDS, NUMBER_FIELDS, find_stored_fields
from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.progress import Progress
from ...core.report.comparison.interpreters import (
    build_class_agreement_columns,
    build_interpreter_columns,
    build_interpreter_pair_columns,
    build_interpreters_document,
    format_interpreters_json,
)
from ...core.report.sample_columns import build_consensus_columns
from ..outputs.outputs import Outputs
from ..outputs.styles import style_disputes
from ..parameters import assessment_definitions, definitions
from ..parameters.assessment_definitions import RulesReader
from ..parameters.maps import open_map
from ..parameters.reports import define_report_outputs, write_report
from ..parameters.tables import build_field_required_error, open_samples, resolve_field
from ..parameters.values import Inputs
from ..sources.tables.source import Table
from .base import Algorithm, AlgorithmGroup

# The names that Collect Earth Online and field apps use.
_INTERPRETER_FIELDS = ("interpreter", "email", "observer", "analyst", "user", "user_id")
_PLOT_FIELDS = ("plotid", "plot_id")
_POINT_FIELDS = ("sampleid", "sample_id")
_TIME_FIELD = "collection_time"
_DURATION_FIELDS = ("analysis_duration", "reference_secs", "ref_secs")


class CompareInterpreters(Algorithm):
    NAME = "compareinterpreters"
    GROUP = AlgorithmGroup.COMPARISON

    def displayName(self) -> str:
        return tr("Compare interpreters (agreement, kappa)")

    def shortHelpString(self) -> str:
        return tr(
            "Measures how far interpreters agree on the same sample units, overall, in pairs and "
            "on each class.\n\n"
            "Needed: the sample, and a label field for each interpreter; blanks are allowed. For "
            "a table with a row for each unit and interpreter, as Collect Earth Online exports "
            "it, choose the one label field, and say which fields identify the unit and the "
            "interpreter if they are not found. Of an interpreter's repeated labels for a unit, "
            "the latest counts.\n\n"
            "The output has each unit once, with its majority label, which is blank for a tie, "
            "and marks the disputed units.\n\n"
            "The result of “Import labels” needs no label fields. The report gives each "
            "interpreter's agreement and time per unit, and, for a sample that stores its design, "
            "how far the disputed units could move the area of each class."
        )

    def define_parameters(self) -> Iterator[definitions.Parameter]:
        yield definitions.define_source("SAMPLES", tr("Sample"), optional=False)
        yield definitions.define_field("LABEL_FIELDS", tr("Label fields"), "SAMPLES", multiple=True)
        yield definitions.define_field(
            "INTERPRETER_FIELD", tr("Interpreter field, if each label has its own row"), "SAMPLES"
        )
        yield definitions.define_field(
            "ID_FIELDS",
            tr("Fields that identify a sample unit in such rows"),
            "SAMPLES",
            multiple=True,
        )
        yield definitions.add_help(
            definitions.define_field("PLOT_FIELD", tr("Plot field"), "SAMPLES"),
            tr("Points with the same value are one plot in the standard errors. Default: plotid."),
        )
        yield definitions.define_class_layer("MAP", tr("Map whose legend names the classes"))
        yield from definitions.define_map_parameters()[1:]
        yield definitions.define_ignored_values()
        yield from assessment_definitions.define_class_parameters()
        yield definitions.define_confidence()
        yield from define_report_outputs()
        yield definitions.define_sink("INTERPRETER_TABLE", tr("Agreement of each interpreter"))
        yield definitions.define_sink("PAIRS_TABLE", tr("Agreement of each pair"))
        yield definitions.define_sink("CLASS_TABLE", tr("Agreement on each class"))
        yield definitions.define_sink("OUTPUT", tr("Majority labels"), definitions.ANY_GEOMETRY)
        yield definitions.define_number_output("KAPPA", tr("Fleiss' kappa"))
        yield definitions.define_number_output("KAPPA_VARIANCE", tr("Variance of kappa"))
        yield definitions.define_number_output(
            "AGREEMENT", tr("Agreement between two labels (0 to 1)")
        )
        yield definitions.define_number_output("DISPUTED", tr("Disputed sample units"))

    def open_layers(self, inputs: Inputs) -> None:
        self._samples, self._rules = open_samples(inputs), RulesReader(inputs)
        self._map = open_map(inputs)

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        samples, fields = self._samples, inputs.get_fields("LABEL_FIELDS")
        samples.load_file(progress.slice_range(0, 0.3))
        imported_fields = response_fields.find_answer_fields(samples.field_names)
        fields = fields or list(imported_fields.values())
        self._stored_fields = find_stored_fields(samples.field_names)
        read_ratings = self._read_long_table if len(fields) == 1 else self._read_wide_table
        table, ratings = read_ratings(inputs, fields, progress.slice_range(0.3, 0.7))
        legend = self._map.legend if self._map else samples.get_legend(fields)
        rules = self._rules.read(inputs, progress.slice_range(0.7, 0.7), legend)
        result = compare_interpreters(
            ratings,
            rules,
            inputs.get_confidence(),
            progress.slice_range(0.7, 0.9),
            self._read_design_columns(table),
        )
        redact = ratings.redact_addresses
        input_rows = [
            (tr("Sample"), redact(samples.description)),
            (tr("Label fields"), redact(", ".join(fields))),
            *self._field_rows,
        ]
        outputs.log_notices(result.notices)
        write_report(inputs, outputs, lambda: build_interpreters_document(result, input_rows))
        outputs.write_text("RESULTS", lambda: format_interpreters_json(result))
        outputs.write_table("INTERPRETER_TABLE", lambda: build_interpreter_columns(result))
        outputs.write_table("PAIRS_TABLE", lambda: build_interpreter_pair_columns(result))
        outputs.write_table("CLASS_TABLE", lambda: build_class_agreement_columns(result))
        columns, rows = build_consensus_columns(result.consensus), ratings.unit_rows
        outputs.write_annotated(
            "OUTPUT", samples, table, columns, style_disputes, rows, redact=redact
        )
        outputs.set_number("KAPPA", result.overall.kappa)
        outputs.set_number("KAPPA_VARIANCE", result.overall.se**2)
        outputs.set_number("AGREEMENT", result.overall.agreement)
        outputs.set_number("DISPUTED", result.consensus.disputed.sum())

    def _read_wide_table(
        self, inputs: Inputs, fields: list[str], progress: Progress
    ) -> tuple[Table, Ratings]:
        """Read a table with a row for each unit, and one of `fields` for each interpreter."""
        indices = {self._samples.get_field_index(field, "LABEL_FIELDS") for field in fields}
        if inputs.has_value("INTERPRETER_FIELD") or len(indices) < max(len(fields), 2):
            template = tr(
                "Choose a different label field for each interpreter, or one label field with an "
                "interpreter field."
            )
            raise AccuracyError(template, "LABEL_FIELDS", code="invalid_label_fields")
        # Rows that repeat an id are no more independent than the points of a plot.
        plot_field = self._find_field(inputs, "PLOT_FIELD", (*_PLOT_FIELDS, *_POINT_FIELDS, "id"))
        name_fields, time_fields = (
            [self._find_field(inputs, "", [f"{field}_{suffix}"]) for field in fields]
            for suffix in (response_fields.INTERPRETER_SUFFIX, response_fields.SECONDS_SUFFIX)
        )
        table = self._read_table([*fields, plot_field, *name_fields, *time_fields], progress)
        names = [_read_name(table, *pair) for pair in zip(fields, name_fields)]
        names = names if len(set(names)) == len(names) else fields
        ratings = Ratings.from_columns(names, list(map(table.get_labels, fields)))
        if any(time_fields):
            ratings = ratings.assign_seconds(
                [table.get_column(f) if f else None for f in time_fields]
            )
        self._field_rows: list[tuple[str, str]] = []
        return table, _assign_plots(ratings, table, plot_field)

    def _read_long_table(
        self, inputs: Inputs, fields: list[str], progress: Progress
    ) -> tuple[Table, Ratings]:
        """Read a table with a row for each label, which is in `fields[0]`."""
        samples = self._samples
        interpreter_field = self._find_field(inputs, "INTERPRETER_FIELD", _INTERPRETER_FIELDS)
        if not interpreter_field:
            question = tr("Choose more label fields, or the field that names the interpreter.")
            raise build_field_required_error(samples, question, "INTERPRETER_FIELD")
        id_fields = (
            inputs.get_fields("ID_FIELDS")
            or list(filter(samples.has_field, (*_PLOT_FIELDS, *_POINT_FIELDS)))
            or list(filter(samples.has_field, ["id"]))
        )
        if not id_fields:
            question = tr("Choose the fields that identify a sample unit.")
            raise build_field_required_error(samples, question, "ID_FIELDS")
        plot_field = self._find_field(inputs, "PLOT_FIELD", _PLOT_FIELDS)
        if inputs.has_value("PLOT_FIELD") and plot_field not in id_fields:
            id_fields.insert(0, plot_field)  # the ids of sub-points may restart in each plot
        time_field = _TIME_FIELD if samples.has_field(_TIME_FIELD) else ""
        duration_field = self._find_field(inputs, "", _DURATION_FIELDS)
        other_fields = [interpreter_field, plot_field, time_field, duration_field]
        table = self._read_table([*fields, *id_fields, *other_fields], progress)
        ratings = Ratings.from_rows(
            list(map(table.get_labels, id_fields)),
            table.get_labels(interpreter_field),
            table.get_labels(fields[0]),
            table.get_labels(time_field) if time_field else None,
        )
        if duration_field:
            durations = table.get_column(duration_field)
            ratings = ratings.assign_seconds([durations] * len(ratings.interpreters))
        self._field_rows = [
            (tr("Interpreter field"), interpreter_field),
            (tr("Id fields"), ", ".join(id_fields)),
        ]
        return table, _assign_plots(ratings, table, plot_field)

    def _read_table(self, fields: list[str], progress: Progress) -> Table:
        """Read those of `fields` that are not "", and the stored design."""
        design_fields = [self._stored_fields.get(name, "") for name in DESIGN_FIELDS]
        return self._samples.read_table(list(filter(None, [*fields, *design_fields])), progress)

    def _read_design_columns(self, table: Table) -> StoredColumns:
        return {
            name: table.get_numbers(field)
            if name in NUMBER_FIELDS
            else table.get_labels(field).distinguish_spellings()
            for name, field in self._stored_fields.items()
            if name in DESIGN_FIELDS
        }

    def _find_field(self, inputs: Inputs, key: str, defaults: Sequence[str]) -> str:
        """Return the field that `key` names, else the first of `defaults` that exists, else ""."""
        default = next(filter(self._samples.has_field, defaults), "")
        return resolve_field(inputs, self._samples, key, default)


def _read_name(table: Table, label_field: str, name_field: str) -> str:
    """Return the name in `name_field` if that holds exactly one, and else `label_field`."""
    names = table.get_labels(name_field).values if name_field else ()
    return str(names[0]) if len(names) == 1 else label_field


def _assign_plots(ratings: Ratings, table: Table, plot_field: str) -> Ratings:
    return ratings.assign_plots(table.get_labels(plot_field), plot_field) if plot_field else ratings


ALGORITHM = CompareInterpreters
