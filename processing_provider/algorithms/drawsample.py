"""`drawsample`: a probability sample of points, with its design in its fields."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ...core.design import stored_fields
from ...core.design.sample_design import StoredMethod
from ...core.design.substrata import SubstrataType
from ...core.i18n import tr
from ...core.labels import Label, clean_label
from ...core.planning.allocation import Allocation
from ...core.planning.drawing import DrawRequest, draw_sample
from ...core.progress import Progress
from ...core.selection.sample import DrawnSample, ExistingSample
from ...core.selection.spacing import DistanceConstraint
from ...core.selection.stratified import Selection
from ..outputs.outputs import Outputs
from ..outputs.styles import build_class_choices, build_reference_column, style_sample
from ..parameters import definitions, drawing, planning, substrata
from ..parameters.sizes import read_count_field, read_count_table
from ..parameters.tables import open_table
from ..parameters.values import Inputs
from ..sources.crs import transform_points
from ..sources.existing_sample import ExistingRows
from ..sources.geometries import Points
from ..sources.samples import SampleRows, ScopedMap
from ..sources.tables.source import GeometryKind
from .base import Algorithm, AlgorithmGroup


class DrawSample(Algorithm):
    NAME = "drawsample"
    GROUP = AlgorithmGroup.SAMPLING

    def displayName(self) -> str:
        return tr("Draw a sample (stratified, random, systematic)")

    def shortHelpString(self) -> str:
        return tr(
            "Draws random points on a raster or polygon map, in a study area or extent, or along "
            "lines. By default the map's classes are the strata, and each gets enough points to "
            "be assessed.\n\n"
            "Needed: the map or area, and a total or the table from “Plan the sample size”.\n\n"
            "Give a target class to get the best estimate of that class's area. On a raster this "
            "puts more points at the class's edges, where errors gather. Substrata by edge "
            "density do the same for all classes. Give regions to draw in each class of each "
            "region.\n\n"
            "The points store their design in their fields. Fill in “reference”, in the order of "
            "“sample_id”, and “Assess a map” needs nothing more. They are spread evenly at every "
            "stage of that order, so you may stop early. The same seed draws the same sample."
        )

    def define_parameters(self) -> Iterator[definitions.Parameter]:
        yield from definitions.define_map_parameters()
        yield drawing.define_design()
        yield planning.define_total(tr("Total number of points"))
        yield planning.define_allocation()
        yield substrata.define_substrata()
        yield planning.define_target_class()
        yield drawing.define_counts()
        yield drawing.define_spacing()
        yield from definitions.define_population_parameters()
        yield drawing.define_existing_sample()
        yield definitions.define_seed()
        yield drawing.define_selection()
        yield planning.define_minimum()
        yield planning.define_expected_accuracy()
        yield from drawing.define_count_parameters()
        yield from drawing.define_strata_parameters()
        yield from drawing.define_location_parameters()
        yield from substrata.define_evidence_parameters()
        yield definitions.define_sink(
            "OUTPUT", tr("Sample"), definitions.POINTS, create_by_default=True
        )
        yield definitions.define_sink(
            "STRATA_TABLE", tr("Points requested and drawn in each stratum")
        )
        yield definitions.define_number_output("SAMPLE_SIZE", tr("Points drawn"))
        yield definitions.define_number_output("SHORTFALL", tr("Points that could not be drawn"))
        yield definitions.define_number_output("SEED_USED", tr("Seed used"))

    def open_layers(self, inputs: Inputs) -> None:
        self._reader = drawing.FrameReader(inputs)
        self._counts = open_table(inputs, "COUNTS", keep_totals=True)
        self._samples = drawing.open_features(inputs, "SAMPLES", GeometryKind.POINT)
        self._excluded = drawing.open_features(inputs, "EXISTING", GeometryKind.POINT)

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        seed, reader, existing = inputs.resolve_seed(), self._reader, None
        if self._samples is not None:
            context = inputs.context.transformContext()
            step, ignore = progress.slice_range(0, 0.05), inputs.get_labels("IGNORE")
            scoped_map = None
            if reader.map is not None:
                scoped_map = ScopedMap(
                    reader.map,
                    reader.study_area,
                    ignore,
                    reader.crs,
                    progress.slice_range(0.55, 0.55),
                    False,
                )
            existing = ExistingRows(self._samples, reader.crs, context, scoped_map, step)
        request = self._read_request(
            inputs, existing.sample if existing else None, progress.slice_range(0.05, 0.05)
        )
        frame = reader.read_frame(inputs, request, progress.slice_range(0.05, 0.55))
        sample = draw_sample(frame, request, seed, progress.slice_range(0.55, 0.95))
        text = tr("Points drawn: {count:,}. The seed was {seed}.")
        outputs.log_info(text.format(count=len(sample.points), seed=seed))
        outputs.log_notices(sample.notices)
        outputs.set_number("SAMPLE_SIZE", len(sample.points))
        outputs.set_number("SHORTFALL", sample.shortfalls.sum())
        outputs.set_number("SEED_USED", seed)
        outputs.write_table("STRATA_TABLE", sample.build_strata_table)
        if outputs.is_requested("OUTPUT"):
            self._write_points(outputs, sample, existing, seed, progress.slice_range(0.95, 1))

    def _read_request(
        self, inputs: Inputs, existing: ExistingSample | None, progress: Progress
    ) -> DrawRequest:
        reader, is_along_lines = self._reader, inputs.get_boolean("SPACING_ALONG_LINES")
        constraint = DistanceConstraint(inputs.get_number("SPACING"), is_along_lines=is_along_lines)
        shares = reader.read_shares(inputs, progress) if inputs.has_value("SHARE_FIELD") else None
        if self._excluded is not None:
            points = SampleRows(self._excluded, [], progress).get_points(reader.name)
            points = transform_points(points, reader.crs, inputs.context.transformContext())
            constraint = replace(constraint, x=points.x, y=points.y)
        counts = None
        if self._counts is not None:
            strata = existing.stratum_names if existing else ()
            counts = read_count_table(inputs, self._counts, progress, strata)
        feature_counts: dict[Label, int] | None = None
        if inputs.has_value("COUNT_FIELD"):  # a raster has no features, which the request reports
            features = reader.features
            feature_counts = read_count_field(inputs, features, progress) if features else {}
        return DrawRequest(
            design=inputs.get_enum("DESIGN", StoredMethod),
            counts=counts,
            feature_counts=feature_counts,
            feature_shares=shares,
            total=planning.read_integer(inputs, "TOTAL"),
            density=inputs.get_optional_number("DENSITY"),
            allocation=inputs.get_enum("ALLOCATION", Allocation),
            minimum=planning.read_integer(inputs, "MINIMUM"),
            accuracy=inputs.get_number("EXPECTED_ACCURACY") / 100,
            target_class=clean_label(inputs.get_text("TARGET_CLASS")),
            substrata=inputs.get_enum("SUBSTRATA", SubstrataType),
            per_feature=inputs.get_boolean("PER_FEATURE"),
            per_patch=inputs.get_boolean("PER_PATCH"),
            unaligned=inputs.get_boolean("UNALIGNED"),
            constraint=constraint,
            legend=reader.legend,
            existing=existing,
            selection=inputs.get_enum("SELECTION", Selection),
        )

    def _write_points(
        self,
        outputs: Outputs,
        sample: DrawnSample,
        existing: ExistingRows | None,
        seed: int,
        progress: Progress,
    ) -> None:
        reader, count = self._reader, len(sample.points)
        points, classes = Points(sample.points.x, sample.points.y, reader.crs), sample.map_classes
        if reader.map and reader.lines:
            classes = reader.map.read_classes(points, progress).labels
        columns = sample.build_columns(seed, classes)
        names = build_class_choices(sample.stratification.parts.classes.values, reader.legend)
        if existing is None:
            other_columns = [build_reference_column(names, count)]
        else:
            points = existing.points.concatenate(points)
            columns |= existing.build_top_up_columns(sample, self._counts)
            other_columns = existing.build_other_columns(columns, count, names)
        style = partial(style_sample, names=names, fields=[stored_fields.REFERENCE])
        outputs.write_points("OUTPUT", points, columns, style, other_columns)


ALGORITHM = DrawSample
