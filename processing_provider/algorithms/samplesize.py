"""`samplesize`: the size and allocation of a new sample, or of a supplement to one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ...core.areas import AreaUnit, ClassAreas
from ...core.classes.unclassified import build_unclassified_notices
from ...core.design.substrata import AuxiliaryVariable, LevelSizes, find_class_index
from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.labels import Legend, clean_label
from ...core.notices import Notice
from ...core.planning.levels import estimate_edge_levels
from ...core.planning.plan import exclude_classes, plan_sample
from ...core.planning.plan_result import SamplePlan
from ...core.planning.regions import plan_regions
from ...core.planning.sample_size import build_typed_areas
from ...core.planning.supplement import TopUpPlan, plan_top_up
from ...core.progress import Progress
from ...core.report.planning import (
    build_plan_columns,
    build_plan_document,
    build_top_up_columns,
    build_top_up_document,
    format_plan_json,
    format_top_up_json,
)
from ...core.selection.strata import tabulate_level_sizes
from ..outputs.outputs import Outputs
from ..parameters import definitions, drawing, planning
from ..parameters.assessment_reader import AssessmentReader
from ..parameters.maps import open_map, open_study_area
from ..parameters.reports import define_report_outputs, write_report
from ..parameters.sizes import define_size_parameters, open_sizes
from ..parameters.substrata import SubstrataReader, define_evidence_parameters
from ..parameters.tables import open_table
from ..parameters.values import Inputs
from ..sources.maps.class_map import ClassMap, FrameScope
from ..sources.maps.raster_map import RasterMap
from .base import Algorithm, AlgorithmGroup


class SampleSize(Algorithm):
    NAME = "samplesize"
    GROUP = AlgorithmGroup.SAMPLING

    def displayName(self) -> str:
        return tr("Plan the sample size (and its allocation)")

    def shortHelpString(self) -> str:
        return tr(
            "Works out how many sample units to label, and how many in each class. By default it "
            "finds the smallest sample that gives overall accuracy to within 5 points and has 50 "
            "units in every class.\n\n"
            "Needed: a map, a table of class sizes, or typed shares.\n\n"
            "On a raster, substrata put more units at class edges, where errors gather, and so "
            "save labels. Choose “edges” for all classes, or give a target class to plan for that "
            "class's area.\n\n"
            "Give regions to reach the margin in each of them.\n\n"
            "Give a labelled sample to learn how many more labels it needs, and where.\n\n"
            "The report compares the methods and the allocations. Pass the table of counts to "
            "“Draw a sample”. Accuracies and margins are in per cent."
        )

    def define_parameters(self) -> Iterator[definitions.Parameter]:
        yield from definitions.define_map_parameters()
        yield from planning.define_typed_classes()
        yield from planning.define_precision_parameters()
        yield definitions.add_help(
            definitions.define_source("SAMPLES", tr("Labelled sample to add to")),
            tr(
                "The counts, and the total if you give one, are then of new sample units. The "
                "margin is that of the target class, if the sample was drawn for one or you name "
                "one."
            ),
        )
        yield definitions.define_field(
            "REFERENCE_FIELD", tr("Reference field of that sample"), "SAMPLES"
        )
        yield from definitions.define_population_parameters()
        yield from drawing.define_region_parameters(
            tr(
                "Every region then reaches the margin, and a total is divided among them. Area in "
                "no region is left out. A sample to add to keeps the regions it was drawn with."
            )
        )
        yield definitions.define_field(
            "PREDICTED_FIELD", tr("Map class field of that sample"), "SAMPLES"
        )
        yield from define_evidence_parameters()
        yield from define_size_parameters()
        yield definitions.define_area_unit()
        yield definitions.define_sink(
            "COUNTS", tr("Sample size per stratum"), create_by_default=True
        )
        yield from define_report_outputs()
        yield definitions.define_number_output("SAMPLE_SIZE", tr("Sample units to draw"))

    def open_layers(self, inputs: Inputs) -> None:
        self.pilot_reader = None
        if inputs.has_value("SAMPLES"):
            self.pilot_reader = AssessmentReader(_remove_regions(inputs))
        if self.pilot_reader:
            return
        class_map, sizes = open_map(inputs), open_sizes(inputs)
        is_typed = inputs.has_value("CLASS_COUNT") or inputs.has_value("CLASS_SHARES")
        if (class_map is not None) + (sizes is not None) + is_typed != 1:
            message = tr(
                "Give the classes in one way: as {arg.map}, as {arg.areas}, or typed in "
                "{arg.class_count} or {arg.class_shares}."
            )
            raise AccuracyError(message, "MAP", code="map_or_sizes_required")
        self._source, self._study_area = class_map or sizes, open_study_area(inputs)
        self._substrata = SubstrataReader(inputs, class_map)
        if self._study_area and not class_map:
            message = tr("A study area cannot clip a table of sizes. Give the map instead.")
            raise AccuracyError(message, "STUDY_AREA", code="study_area_needs_map")
        self._regions = drawing.open_regions(inputs)
        table = open_table(inputs, "REGIONS")
        self._regions_description = table.description if table else None
        if self._regions and not class_map:
            message = tr("Regions cannot split a table of sizes. Give the map instead.")
            raise AccuracyError(message, "REGIONS", code="regions_need_map")

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        unit = inputs.get_enum("AREA_UNIT", AreaUnit)
        if reader := self.pilot_reader:
            top_up, name = compute_top_up(reader, inputs, progress), reader.samples.name
            _write_summary(outputs, int(top_up.counts.sum()), top_up.notices)
            outputs.write_table("COUNTS", lambda: build_top_up_columns(top_up))
            outputs.write_text("RESULTS", lambda: format_top_up_json(top_up))
            write_report(
                inputs,
                outputs,
                lambda: build_top_up_document(top_up, unit, name, reader.describe_inputs(inputs)),
            )
            return
        has_curves = outputs.is_requested("REPORT") or outputs.is_requested("FIGURES")
        plan, legend = self.compute_plan(inputs, progress, has_curves)
        name, facts = self._source.name if self._source else "", self._describe_inputs(inputs)
        _write_summary(outputs, plan.total, plan.notices)
        outputs.write_table("COUNTS", lambda: build_plan_columns(plan, legend))
        outputs.write_text("RESULTS", lambda: format_plan_json(plan, legend))
        write_report(inputs, outputs, lambda: build_plan_document(plan, legend, unit, name, facts))

    def compute_plan(
        self, inputs: Inputs, progress: Progress, has_curves: bool = False
    ) -> tuple[SamplePlan, Legend]:
        """Return the plan of a new sample, and the legend of its classes."""
        source, ignore = self._source, inputs.get_labels("IGNORE")
        target = clean_label(inputs.get_text("TARGET_CLASS"))
        variable = self._substrata.inputs.resolve_variable(target is not None)
        areas, legend = self._read_areas(inputs, progress.slice_range(0, 0.3))
        reading, solving = progress.slice_range(0.3, 0.8), progress.slice_range(0.8, 1)
        levels = None
        if target is not None:
            target_index = find_class_index(target, areas.classes, legend, "target_class")
            target, levels = areas.classes[target_index], LevelSizes.from_areas(areas, target_index)
        elif isinstance(source, RasterMap) and variable is AuxiliaryVariable.NONE:
            step, reading = reading.slice_range(0, 0.2), reading.slice_range(0.2, 1)
            region, raster = source.build_region(self._study_area, step), source.get_raster(ignore)
            levels = estimate_edge_levels(raster, region, source.cell_areas, step)
            levels = levels.scale_to_areas(areas)
        if isinstance(source, ClassMap) and (self._regions or variable.is_nearby):
            scope = FrameScope(self._study_area, ignore, regions=self._regions)
            parts = self._substrata.build_frame(source, scope, target, variable, reading).parts
            if self._regions:
                targets = planning.read_class_targets(inputs, parts.classes.values, legend)
                return plan_regions(parts, areas, targets, target, solving, levels), legend
            levels = tabulate_level_sizes(parts, target, legend)
        targets = planning.read_class_targets(inputs, areas.classes, legend)
        return plan_sample(areas, targets, levels, solving, has_curves=has_curves), legend

    def _read_areas(self, inputs: Inputs, progress: Progress) -> tuple[ClassAreas, Legend]:
        ignore = inputs.get_labels("IGNORE")
        if isinstance(self._source, ClassMap):
            self._source_description = tr("Map"), self._source.description
            areas = self._source.measure_class_areas(progress, self._study_area, ignore)
            notices = build_unclassified_notices(areas.classes, self._source.legend)
            return replace(areas, notices=(*notices, *areas.notices)), self._source.legend
        if self._source is None:
            shares, count = (
                inputs.get_text("CLASS_SHARES"),
                planning.read_integer(inputs, "CLASS_COUNT"),
            )
            self._source_description = tr("Shares of the classes"), shares
            areas = build_typed_areas(count, shares, inputs.get_optional_number("TOTAL_AREA"))
            return exclude_classes(areas, ignore, Legend()), Legend()
        table = self._source.read_size_table(progress)
        legend = Legend(table.names)
        self._source_description = tr("Sizes"), table.description
        return exclude_classes(table.areas, ignore, legend), legend

    def _describe_inputs(self, inputs: Inputs) -> list[tuple[str, str]]:
        facts = [
            self._source_description,
            *self._substrata.describe_inputs(),
            (tr("Study area"), self._study_area and self._study_area.description),
            (tr("Regions"), self._regions_description),
            (tr("Ignored values"), inputs.get_text("IGNORE")),
        ]
        return [(title, value) for title, value in facts if value]


def compute_top_up(reader: AssessmentReader, inputs: Inputs, progress: Progress) -> TopUpPlan:
    """Return the plan of a supplement to the labelled sample of `reader`."""
    _, sample = reader.read(_remove_regions(inputs), progress)
    target_class = clean_label(inputs.get_text("TARGET_CLASS"))
    targets = planning.read_precision_targets(inputs)
    return plan_top_up(sample, targets, target_class, inputs.has_value("REGIONS"))


def _remove_regions(inputs: Inputs) -> Inputs:
    """Return `inputs` without regions, since a sample to add to stores its own."""
    return replace(inputs, parameters={**inputs.parameters, "REGIONS": None, "REGION_FIELD": None})


def _write_summary(outputs: Outputs, total: int, notices: Iterable[Notice]) -> None:
    outputs.log_info(tr("Sample units to draw: {total}.").format(total=total))
    outputs.log_notices(notices)
    outputs.set_number("SAMPLE_SIZE", total)


ALGORITHM = SampleSize
