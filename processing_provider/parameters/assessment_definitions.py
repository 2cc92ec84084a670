"""The parameters that describe an assessment, for every algorithm that makes one."""

from __future__ import annotations

from qgis.core import QgsProcessingParameterMatrix

from ...core.classes.scheme import ClassRules, Recode
from ...core.design.inputs import DesignChoice, GroupMode, Settings, ValueType, Variance
from ...core.i18n import tr
from ...core.labels import Legend
from ...core.limits import MAX_REPLICATES
from ...core.progress import Progress
from ...core.tables.recodes import parse_recodes, read_recode_table
from . import definitions
from .definitions import Parameter, add_help
from .sizes import define_size_parameters
from .tables import open_table
from .values import Inputs


def define_sample_parameters() -> list[Parameter]:
    return [
        definitions.define_source("SAMPLES", tr("Sample"), optional=False),
        add_help(
            definitions.define_field("REFERENCE_FIELD", tr("Reference field"), "SAMPLES"),
            tr("The true class of each sample unit. If empty, the field “reference” is used."),
        ),
    ]


def define_reference_layer_parameters() -> list[Parameter]:
    return [
        definitions.define_class_layer(
            "REFERENCE", tr("Reference map, in place of a reference field")
        ),
        *define_reference_class_parameters(),
    ]


def define_reference_class_parameters() -> tuple[Parameter, Parameter]:
    return (
        definitions.define_class_field(
            "REFERENCE_MAP_FIELD", tr("Class field of a polygon reference"), "REFERENCE"
        ),
        definitions.define_band("REFERENCE_BAND", tr("Band of a raster reference"), "REFERENCE"),
    )


def define_design_choice() -> Parameter:
    return add_help(
        definitions.define_enum("DESIGN", tr("Sampling design"), DesignChoice.AUTO),
        tr(
            "“auto” uses the design that the sample stores, or the strata given. Failing that it "
            "weights by the map's classes, if the sample passes a check against the map. “simple” "
            "(random or systematic) and “stratified” declare the design."
        ),
    )


def define_design_parameters() -> list[Parameter]:
    return [
        define_design_choice(),
        add_help(
            definitions.define_field("PLOT_FIELD", tr("Plot field"), "SAMPLES"),
            tr("Rows with the same value, such as the points of a plot, are one sample unit."),
        ),
        add_help(
            definitions.define_field("WEIGHT_FIELD", tr("Weight field"), "SAMPLES"),
            tr("The hectares that each unit represents (its area ÷ its probability)."),
        ),
        add_help(
            definitions.define_field("UNIT_AREA_FIELD", tr("Unit area field"), "SAMPLES"),
            tr(
                "Each unit's own hectares, if units of unequal area had equal inclusion "
                "probabilities. The sizes of the strata are then numbers of units."
            ),
        ),
        definitions.define_field("STRATUM_FIELD", tr("Stratum field"), "SAMPLES"),
        add_help(
            definitions.define_class_layer("STRATA", tr("Strata (raster or polygons)")),
            tr("The layer that the sample was stratified by, if that is not the map."),
        ),
        definitions.define_class_field(
            "STRATA_FIELD", tr("Stratum field of polygon strata"), "STRATA"
        ),
        definitions.define_band("STRATA_BAND", tr("Band of raster strata"), "STRATA"),
        *define_size_parameters(),
    ]


def define_class_parameters() -> list[Parameter]:
    headers = [tr("Old label"), tr("New class (blank to drop)"), tr("Side (map, reference, both)")]
    return [
        add_help(
            definitions.define_source("RECODE", tr("Recode table")),
            tr(
                "A row for each label to match, merge or drop, with its new class, or a blank to "
                "drop it. An optional field “side” limits a row to the map or the reference."
            ),
        ),
        definitions.define_field(
            "RECODE_FROM_FIELD", tr("Old label field of the recodes"), "RECODE"
        ),
        add_help(
            definitions.define_field(
                "RECODE_TO_FIELD", tr("New class field of the recodes"), "RECODE"
            ),
            tr("In a table with a field for each level of a hierarchy, the level to collapse to."),
        ),
        QgsProcessingParameterMatrix(
            "RECODE_RULES", tr("Recodes, typed"), 1, False, headers, optional=True
        ),
        add_help(
            definitions.define_text("CLASS_ORDER", tr("Class order (comma-separated)")),
            tr("Give it for ordered classes, such as low, medium, high: weighted kappa uses it."),
        ),
    ]


def define_value_type() -> Parameter:
    return add_help(
        definitions.define_enum("VALUE_TYPE", tr("What the values are"), ValueType.CLASS),
        tr("A class; or how much of the unit is covered, from 0 to 1 or from 0 to 100."),
    )


def define_region_parameters() -> list[Parameter]:
    return [
        add_help(
            definitions.define_class_layer("REGIONS", tr("Reporting regions")),
            tr("Each region gets its own estimates, which use its known area."),
        ),
        add_help(
            definitions.define_class_field("REGION_FIELD", tr("Region field"), "REGIONS"),
            tr("A field of the regions; or, if there is no such layer, a field of the sample."),
        ),
    ]


def define_radius() -> Parameter:
    return add_help(
        definitions.define_number("RADIUS", tr("Use the map's majority class within (metres)"), 0),
        tr("Allows for imprecise locations. A tie goes to the class at the point."),
    )


def define_training_parameters() -> list[Parameter]:
    return [
        add_help(
            definitions.define_source("TRAINING", tr("Training data"), definitions.ANY_GEOMETRY),
            tr(
                "The points or polygons that the map was trained on. A sample unit that overlaps "
                "them, or a point in the same map cell as one, is left out."
            ),
        ),
        definitions.define_number(
            "TRAINING_DISTANCE", tr("Also leave out units this near the training data (metres)"), 0
        ),
    ]


def define_group_parameters() -> list[Parameter]:
    return [
        add_help(
            definitions.define_field("GROUP_FIELD", tr("Group field"), "SAMPLES"),
            tr("Each group, such as a region or an observer, gets an analysis of its own."),
        ),
        add_help(
            definitions.define_enum("GROUP_MODE", tr("How groups relate"), GroupMode.AUTO),
            tr(
                "“domains” divide one population, so their areas add up. “separate” groups are "
                "each a sample of the whole map, such as years or observers. “auto” stops and asks "
                "unless the locations or ids show which."
            ),
        ),
    ]


def define_finite_correction() -> Parameter:
    return definitions.define_boolean("FINITE_CORRECTION", tr("Finite-population correction"))


def define_setting_parameters() -> list[Parameter]:
    return [
        definitions.define_confidence(),
        definitions.define_area_unit(),
        add_help(
            definitions.define_enum("VARIANCE", tr("Variance formula"), Variance.OLOFSSON),
            tr("“olofsson” divides by n − 1 in each stratum, and “card” by n."),
        ),
        define_finite_correction(),
        definitions.define_number(
            "BOOTSTRAP",
            tr("Bootstrap replicates (0 for none, else 2,000 or more)"),
            0,
            maximum=MAX_REPLICATES,
            is_integer=True,
        ),
        definitions.define_seed(),
    ]


def read_settings(inputs: Inputs) -> Settings:
    """A setting that the algorithm does not offer keeps its default."""
    return Settings(
        design=inputs.get_enum_or_default("DESIGN", DesignChoice.AUTO),
        confidence=inputs.get_confidence(),
        variance=inputs.get_enum_or_default("VARIANCE", Variance.OLOFSSON),
        finite_correction=inputs.get_boolean("FINITE_CORRECTION"),
        replicates=int(inputs.get_number("BOOTSTRAP")),
        seed=inputs.resolve_seed(),
        value_type=inputs.get_enum_or_default("VALUE_TYPE", ValueType.CLASS),
        group_mode=inputs.get_enum_or_default("GROUP_MODE", GroupMode.AUTO),
    )


class RulesReader:
    """Create it on the main thread."""

    def __init__(self, inputs: Inputs) -> None:
        self.table = open_table(inputs, "RECODE", keep_totals=True)

    def read(
        self,
        inputs: Inputs,
        progress: Progress,
        legend: Legend | None = None,
        reference_legend: Legend | None = None,
    ) -> ClassRules:
        return ClassRules(
            legend=legend or Legend(),
            reference_legend=reference_legend or Legend(),
            recodes=[
                *self._read_table(inputs, progress),
                *parse_recodes(inputs.get_rows("RECODE_RULES", width=3)),
            ],
            ignore=inputs.get_labels("IGNORE"),
            order=inputs.get_labels("CLASS_ORDER"),
        )

    def _read_table(self, inputs: Inputs, progress: Progress) -> list[Recode]:
        if self.table is None:
            return []
        rows = self.table.read_all_rows(progress)
        old, new = (
            self.table.get_field_index(inputs.get_text(key), key) if inputs.has_value(key) else None
            for key in ("RECODE_FROM_FIELD", "RECODE_TO_FIELD")
        )
        return read_recode_table(self.table.field_names, rows, old, new)
