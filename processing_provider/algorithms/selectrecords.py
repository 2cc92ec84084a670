"""`selectrecords`: a probability sample of the rows of a layer or table."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from qgis.core import QgsProcessingContext, QgsProcessingFeedback

from ...core.design import stored_fields
from ...core.i18n import tr
from ...core.labels import Labels
from ...core.planning.allocation import Allocation
from ...core.planning.record_selection import RecordRequest, select_records
from ...core.progress import Progress
from ...core.selection.records import ParentSample, RecordMethod, SelectionMode, find_parent_fields
from ..outputs.outputs import Outputs
from ..parameters import definitions, planning
from ..parameters.keys import get_parameter_key
from ..parameters.maps import open_study_area
from ..parameters.tables import open_selectable_table, resolve_field
from ..parameters.values import Inputs
from ..sources.record_selection import read_rows_in_boundary
from .base import Algorithm, AlgorithmGroup


class SelectRecords(Algorithm):
    NAME = "selectrecords"
    GROUP = AlgorithmGroup.SAMPLING

    def displayName(self) -> str:
        return tr("Select records at random")

    def shortHelpString(self) -> str:
        return tr(
            "Selects rows of a layer or table, such as parcels to inspect. Needed: the layer. "
            "Give a number, a per cent, a margin or a step. With none, it selects enough to "
            "estimate a proportion to within 5 points. It can also add to the layer's selection, "
            "or remove from it.\n\n"
            "“random” gives the rows of a stratum equal inclusion probabilities. “systematic” "
            "does too, in even steps from a random start. “size” gives probabilities in "
            "proportion to a field.\n\n"
            "The selected rows come in random order and store their design, so that “Assess a "
            "map” can weight them. Its estimates then describe the rows, not the area. It refuses "
            "a selection by size. Part of a drawn sample keeps that sample's strata and design."
        )

    def define_parameters(self) -> Iterator[definitions.Parameter]:
        yield definitions.define_source("INPUT", tr("Layer or table"), optional=False)
        yield definitions.define_enum("METHOD", tr("Method"), RecordMethod.RANDOM)
        yield planning.define_total(tr("Number of rows"))
        yield definitions.define_number("PERCENT", tr("Or per cent of the rows"), None, 1e-6, 100)
        yield planning.define_margin(
            tr("Or target margin of error for a proportion (percentage points)"), None
        )
        yield definitions.add_help(
            definitions.define_number("STEP", tr("Or every nth row"), None, 1, is_integer=True),
            tr("For the systematic method: 10 takes every tenth row, from a random start."),
        )
        yield definitions.add_help(
            definitions.define_field("STRATUM_FIELD", tr("Stratum field"), "INPUT"),
            tr("Rows with no value form a stratum of their own."),
        )
        yield planning.define_allocation(
            [Allocation.MINIMUM, Allocation.PROPORTIONAL, Allocation.EQUAL]
        )
        yield definitions.define_field(
            "SIZE_FIELD", tr("Size field, for the method “size”"), "INPUT"
        )
        yield definitions.add_help(
            definitions.define_source("STUDY_AREA", tr("Boundary"), definitions.POLYGONS),
            tr("A line or polygon is within the boundary if a point in its middle is."),
        )
        yield definitions.define_seed()
        yield definitions.define_boolean("SELECT", tr("Also select the rows in the layer itself"))
        yield definitions.add_help(
            definitions.define_enum(
                "SELECTION_MODE", tr("The layer's selection"), SelectionMode.NEW
            ),
            tr(
                "To add, rows are drawn from the unselected ones; otherwise from the selected "
                "ones. A number or per cent refers to those rows, as does the output's design. "
                "The selection changes only if the rows are also to be selected in the layer."
            ),
        )
        yield definitions.add_help(
            planning.define_minimum(),
            tr("If empty: up to 50 with a number of rows, and 2 with a per cent or a margin."),
        )
        yield definitions.define_confidence()
        yield definitions.define_field(
            "ORDER_FIELD", tr("Field that orders a systematic selection"), "INPUT"
        )
        yield definitions.define_sink("OUTPUT", tr("Selected rows"), definitions.ANY_GEOMETRY, True)
        yield definitions.define_sink("REST", tr("All other rows"), definitions.ANY_GEOMETRY)
        yield definitions.define_number_output("SAMPLE_SIZE", tr("Rows selected"))
        yield definitions.define_number_output("SEED_USED", tr("Seed used"))

    def open_layers(self, inputs: Inputs) -> None:
        self._mode = inputs.get_enum("SELECTION_MODE", SelectionMode)
        self._selects = inputs.get_boolean("SELECT")
        needs_layer = self._selects or self._mode is not SelectionMode.NEW
        self._input = open_selectable_table(inputs, "INPUT", needs_layer)
        self._initial_ids = self._input.get_selected_ids()
        self._study_area = open_study_area(inputs)

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        source, seed, request = self._input.source, inputs.resolve_seed(), _read_request(inputs)
        source.load_file(progress.slice_range(0, 0.1))
        parent_fields = find_parent_fields(source.field_names)
        stored_stratum_field = parent_fields.get(stored_fields.STRATUM, "")
        stratum_field = resolve_field(inputs, source, "STRATUM_FIELD", stored_stratum_field)
        argument = request.choose_value_argument(
            *map(inputs.has_value, ("SIZE_FIELD", "ORDER_FIELD"))
        )
        value_field = resolve_field(inputs, source, get_parameter_key(argument))
        fields = [name for name in (stratum_field, value_field, *parent_fields.values()) if name]
        table, frame_rows = read_rows_in_boundary(
            source, fields, self._study_area, progress.slice_range(0.1, 0.6)
        )
        frame_rows = self._mode.restrict_rows(
            frame_rows, np.isin(table.feature_ids, self._initial_ids)
        )
        strata = Labels((stored_fields.ONE_STRATUM,), np.zeros(len(table), np.intp))
        strata, values = table.get_labels(stratum_field) if stratum_field else strata, None
        if request.method is RecordMethod.BY_SIZE:
            values = table.get_numbers(value_field)[frame_rows]
        elif value_field:
            values = table.get_labels(value_field).codes[frame_rows]

        rng, selecting = np.random.default_rng(seed), progress.slice_range(0.6, 0.7)
        sample = select_records(strata.take(frame_rows), request, rng, values, selecting)
        rows, row_count = frame_rows[sample.rows], sample.frame.population_sizes.sum()
        self._selected_ids = table.feature_ids[rows]
        message = tr("Selected {count} of {rows} rows, with the seed {seed}.")
        outputs.log_info(message.format(count=len(rows), rows=row_count, seed=seed))
        outputs.log_notices(sample.notices)
        outputs.set_number("SAMPLE_SIZE", len(rows))
        outputs.set_number("SEED_USED", seed)

        other_rows = np.delete(np.arange(len(table)), rows)
        if not parent_fields:
            columns = sample.build_columns(seed)
            if not source.has_field(stored_fields.REFERENCE):
                columns[stored_fields.REFERENCE] = [None] * len(rows)
            outputs.write_annotated("OUTPUT", source, table, columns, rows=rows)
            outputs.write_annotated("REST", source, table, {}, rows=other_rows)
            return
        count_field = parent_fields.get(stored_fields.DRAWN_COUNT)
        drawn_counts = table.get_numbers(count_field) if count_field else None
        parent = ParentSample(parent_fields, table.get_labels(stored_stratum_field), drawn_counts)
        is_restricted = self._study_area is not None or len(frame_rows) < len(table)
        is_valid = parent.is_design_preserved(strata, request.method, is_restricted)
        for key, subset in (("OUTPUT", rows), ("REST", other_rows)):
            columns = parent.build_columns(subset, is_valid)
            outputs.write_annotated(
                key, source, table, columns, rows=subset, replaced_fields=columns
            )

    def postProcessAlgorithm(
        self, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, object]:
        if self._selects:
            self._input.select_features(self._selected_ids, self._mode)
        return {}


def _read_request(inputs: Inputs) -> RecordRequest:
    return RecordRequest(
        total=planning.read_integer(inputs, "TOTAL"),
        share=planning.read_proportion(inputs, "PERCENT"),
        margin=planning.read_proportion(inputs, "MARGIN"),
        confidence=inputs.get_confidence(),
        allocation=inputs.get_enum("ALLOCATION", Allocation),
        minimum=planning.read_integer(inputs, "MINIMUM"),
        method=inputs.get_enum("METHOD", RecordMethod),
        step=planning.read_integer(inputs, "STEP"),
    )


ALGORITHM = SelectRecords
