"""The area of each class by region and period, from a labelled sample."""

from __future__ import annotations

from collections.abc import Collection, Iterator

import numpy as np
from qgis.core import QgsProcessingParameterRasterLayer

from ...core.api import estimate_sample_areas
from ...core.areas import AreaUnit
from ...core.design import stored_fields
from ...core.design.inputs import Sample, ValueType
from ...core.errors import AccuracyError
from ...core.estimation.area import AreaInput, Auxiliary
from ...core.estimation.area_result import AreaEstimates
from ...core.i18n import tr
from ...core.labels import Label, Labels, Legend, split_list
from ...core.progress import NO_PROGRESS, Progress
from ...core.report import area_tables
from ...core.report.areas import build_area_document
from ...core.tables.keyed_values import find_factor_fields, find_key_field, index_values
from ..outputs.outputs import Outputs
from ..parameters import assessment_definitions, definitions
from ..parameters.assessment_outputs import build_report_metadata
from ..parameters.assessment_reader import AssessmentReader
from ..parameters.definitions import add_help, define_field, define_sink
from ..parameters.maps import open_map
from ..parameters.reports import define_report_outputs, write_report
from ..parameters.supplement import define_supplement, write_supplement
from ..parameters.tables import (
    build_field_required_error,
    open_table,
    open_vector_layer,
    resolve_field,
)
from ..parameters.values import Inputs
from ..sources.maps.raster_map import RasterMap
from ..sources.maps.zonal_statistics import measure_class_means
from ..sources.samples import SampleRows
from ..sources.tables.source import Table, TableSource
from ..sources.tables.value_maps import read_value_map
from .base import Algorithm, AlgorithmGroup

_MIN_AUXILIARY_COVERAGE = 0.98  # of a stratum, for the raster's mean to be the stratum's


class EstimateArea(Algorithm):
    NAME = "estimatearea"
    GROUP = AlgorithmGroup.ACCURACY

    def displayName(self) -> str:
        return tr("Estimate areas (stratified estimator, change)")

    def shortHelpString(self) -> str:
        return tr(
            "Estimates the area of each class from a labelled sample, by region and period, with "
            "standard errors, confidence intervals and margins of error in per cent.\n\n"
            "Needed: the sample, and a reference field for each period or variable. No map is "
            "needed: a sample made by “Draw a sample” stores its design. For another sample, give "
            "its stratum field and a table of sizes, the map that it was drawn from, or a field "
            "of weights.\n\n"
            "A value may be a class, or the fraction or per cent of the unit that is covered. If "
            "each plot has several points, choose the plot field.\n\n"
            "With several fields, the change between them is estimated on the same units. With a "
            "table of factors, such as tonnes of CO₂ per hectare, their total is estimated too."
        )

    def define_parameters(self) -> Iterator[definitions.Parameter]:
        yield definitions.define_source("SAMPLES", tr("Sample"), optional=False)
        yield add_help(
            define_field("REFERENCE_FIELDS", tr("Reference fields"), "SAMPLES", multiple=True),
            tr("One for each period or variable, in order. If empty, the field “reference”."),
        )
        yield assessment_definitions.define_value_type()
        yield add_help(
            definitions.define_text("PERIODS", tr("Periods (comma-separated)")),
            tr(
                "One for each field: a date such as 2020, or a span such as 2015-2020, which lasts "
                "5 years. They give the areas and changes per year."
            ),
        )
        yield from assessment_definitions.define_region_parameters()
        yield from definitions.define_map_parameters()
        yield from definitions.define_population_parameters()
        yield from assessment_definitions.define_design_parameters()
        yield from assessment_definitions.define_class_parameters()
        yield add_help(
            definitions.define_source("FACTORS", tr("Table of factors per hectare")),
            tr("A row for each class, with its value per hectare and optionally that value's SE."),
        )
        yield define_field("FACTORS_KEY_FIELD", tr("Class field of the factors"), "FACTORS")
        yield define_field("FACTORS_VALUE_FIELD", tr("Value field of the factors"), "FACTORS")
        yield define_field("FACTORS_SE_FIELD", tr("Standard error field of the factors"), "FACTORS")
        yield add_help(
            QgsProcessingParameterRasterLayer("AUXILIARY", tr("Auxiliary raster"), optional=True),
            tr("Turns on the regression estimator, which is more precise but slightly biased."),
        )
        yield define_field("AUXILIARY_FIELD", tr("Auxiliary field of the sample"), "SAMPLES")
        yield define_field("SIZES_MEAN_FIELD", tr("Auxiliary mean field of the sizes"), "SIZES")
        yield assessment_definitions.define_finite_correction()
        yield definitions.define_confidence()
        yield definitions.define_area_unit()
        yield from define_report_outputs()
        yield define_sink("AREA_TABLE", tr("Area by class, region and period"))
        yield define_sink("CHANGE_TABLE", tr("Change between periods"))
        yield define_sink("TRANSITION_TABLE", tr("Transitions between classes"))
        yield define_sink("TOTAL_TABLE", tr("Totals of the factors"))
        yield define_supplement()

    def open_layers(self, inputs: Inputs) -> None:
        self._reader = AssessmentReader(inputs, has_regions=True)
        self._factors = open_table(inputs, "FACTORS")
        self._surface = open_map(inputs, "AUXILIARY", "", "")
        self._legend = _read_value_map(inputs)

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        result = self.estimate_areas(inputs, progress.slice_range(0, 0.9))
        facts = self._reader.describe_inputs(inputs) + self._facts
        metadata = build_report_metadata(inputs, self._reader.samples.name, facts)
        outputs.log_info(result.design.summary)
        outputs.log_notices(result.notices)
        write_report(inputs, outputs, lambda: build_area_document(result, metadata))
        outputs.write_text("RESULTS", lambda: area_tables.format_area_json(result))
        write_supplement(outputs, result)
        unit = metadata.unit if result.has_hectares else AreaUnit.HECTARES
        for key, list_rows in {
            "AREA_TABLE": area_tables.list_area_rows,
            "CHANGE_TABLE": area_tables.list_change_rows,
            "TRANSITION_TABLE": area_tables.list_transition_rows,
            "TOTAL_TABLE": area_tables.list_total_rows,
        }.items():
            if outputs.is_requested(key):
                outputs.write_table(
                    key, area_tables.convert_to_columns(list_rows(result), unit).copy
                )

    def estimate_areas(self, inputs: Inputs, progress: Progress) -> AreaEstimates:
        """Read the inputs and return the result. The window's preview calls this too."""
        reader, self._facts = self._reader, list[tuple[str, str]]()
        reader.samples.load_file(progress.slice_range(0, 0.1))
        fields = _choose_reference_fields(inputs, reader.samples)
        auxiliary_field = resolve_field(inputs, reader.samples, "AUXILIARY_FIELD")
        rows, base = reader.read_without_map_classes(
            inputs, fields, [auxiliary_field], self._legend, progress.slice_range(0.1, 0.6)
        )
        is_class = base.settings.value_type is ValueType.CLASS
        read_column = rows.table.get_labels if is_class else rows.table.get_numbers
        references = {field: read_column(field) for field in fields}
        labels = [*fields, *base.rules.legend.names.values()]
        keys: list[Label | None] = [*labels, *(rule.target for rule in base.rules.recodes)]
        keys += [
            label for one in references.values() if isinstance(one, Labels) for label in one.values
        ]
        area_input = AreaInput(
            base,
            references,
            split_list(inputs.get_text("PERIODS")) if inputs.has_value("PERIODS") else (),
            self._read_factors(inputs, [key for key in keys if key is not None]),
            self._read_auxiliary(
                inputs, rows, base.sample, auxiliary_field, progress.slice_range(0.6, 0.7)
            ),
        )
        return estimate_sample_areas(area_input, progress.slice_range(0.7, 1))

    def _read_factors(
        self, inputs: Inputs, labels: Collection[Label]
    ) -> dict[Label, tuple[float, float]] | None:
        if (source := self._factors) is None:
            return None
        table, key = _read_keyed_table(inputs, source, "FACTORS_KEY_FIELD", labels)
        value, se = (
            resolve_field(inputs, source, f"FACTORS_{one}_FIELD") for one in ("VALUE", "SE")
        )
        numeric = [
            name
            for name in source.field_names
            if name not in (key, "fid") and table.is_numeric(name)
        ]
        value, se = find_factor_fields(numeric, value, se)
        self._facts.append(
            (tr("Factors"), f"{source.description}: {', '.join(filter(None, (key, value, se)))}")
        )
        errors = table.get_numbers(se) if se else np.zeros(len(table))
        rows = index_values(
            table.get_labels(key), np.c_[table.get_numbers(value), errors], "FACTORS"
        )
        return {label: (row[0], row[1]) for label, row in rows.items()}

    def _read_auxiliary(
        self, inputs: Inputs, rows: SampleRows, sample: Sample, field: str, progress: Progress
    ) -> Auxiliary | None:
        reader, surface = self._reader, self._surface
        if isinstance(surface, RasterMap):
            self._facts.append((tr("Auxiliary raster"), surface.description))
            values = (
                rows.table.get_numbers(field)
                if field
                else rows.read_surface(surface, progress.slice_range(0, 0.2))[0]
            )
        elif field:
            self._facts.append((tr("Auxiliary field of the sample"), field))
            values = rows.table.get_numbers(field)
        elif inputs.has_value("SIZES_MEAN_FIELD"):
            question = tr("Choose the field that holds the auxiliary value of each unit.")
            raise build_field_required_error(reader.samples, question, "AUXILIARY_FIELD")
        else:
            return None
        strata_map = reader.strata or reader.map
        if reader.sizes and inputs.has_value("SIZES_MEAN_FIELD"):
            strata = (
                sample.strata or sample.stored_columns.get(stored_fields.STRATUM) or sample.mapped
            )
            source = reader.sizes.table
            table, key = _read_keyed_table(inputs, source, "SIZES_KEY_FIELD", strata.values)
            means = table.get_numbers(resolve_field(inputs, source, "SIZES_MEAN_FIELD"))
            by_key = index_values(table.get_labels(key), means, "SIZES")
            return Auxiliary(values, strata, {label: float(mean) for label, mean in by_key.items()})
        if not isinstance(surface, RasterMap) or strata_map is None:
            return Auxiliary(values, sample.mapped, {})
        step, ignore = progress.slice_range(0.2, 1), inputs.get_labels("IGNORE")
        class_means = measure_class_means(strata_map, surface, reader.study_area, step, ignore)
        if class_means.coverage.min() < _MIN_AUXILIARY_COVERAGE:
            template = tr("“{layer}” has data in only {share:.0%} of a stratum. Fill its gaps.")
            raise AccuracyError(
                template,
                "AUXILIARY",
                code="auxiliary_incomplete",
                layer=surface.name,
                share=class_means.coverage.min(),
            )
        strata = rows.look_up_classes(strata_map, progress.slice_range(1, 1)).labels
        return Auxiliary(values, strata, dict(zip(class_means.classes, class_means.means.tolist())))


def _choose_reference_fields(inputs: Inputs, source: TableSource) -> list[str]:
    names = inputs.get_fields("REFERENCE_FIELDS") or [
        *filter(source.has_field, [stored_fields.REFERENCE])
    ]
    if not names:
        question = tr("Choose the fields that hold the true class or fraction.")
        raise build_field_required_error(source, question, "REFERENCE_FIELDS")
    indices = (source.get_field_index(name, "REFERENCE_FIELDS") for name in names)
    return [source.field_names[index] for index in dict.fromkeys(indices)]


def _read_keyed_table(
    inputs: Inputs, source: TableSource, key: str, labels: Collection[Label]
) -> tuple[Table, str]:
    source.load_file(NO_PROGRESS)
    table = source.read_table(source.field_names, NO_PROGRESS)
    columns = {name: table.get_labels(name) for name in source.field_names if name != "fid"}
    return table, resolve_field(inputs, source, key) or find_key_field(columns, labels, key)


def _read_value_map(inputs: Inputs) -> Legend:
    """Return the class names in the drop-down of the first reference field."""
    layer = open_vector_layer(inputs, "SAMPLES")[0]
    if inputs.context.temporaryLayerStore().mapLayer(layer.id()):
        layer.loadDefaultStyle()  # Processing opens a path without it
    field = next(iter(inputs.get_fields("REFERENCE_FIELDS")), stored_fields.REFERENCE)
    return Legend(read_value_map(layer, field))


ALGORITHM = EstimateArea
