"""The parameters that the algorithms for presence models share, and their `ModelInput`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from ...core.classes.scheme import ClassRules
from ...core.classes.validation import find_ignored_numbers
from ...core.design import field_roles, stored_fields
from ...core.design.accounting import Exclusions, Reason
from ...core.design.inputs import Settings
from ...core.errors import AccuracyError
from ...core.estimation.models import ModelInput, ScoredRows, require_one_background
from ...core.estimation.presence import is_among
from ...core.estimation.scores import PresenceOptions, ThresholdRule, validate_scores
from ...core.i18n import tr
from ...core.labels import Labels, Legend
from ...core.limits import MAX_SAMPLES
from ...core.notices import Notice, build_notice
from ...core.progress import Progress
from ...core.report.assessment import ReportMetadata
from ...core.selection.background import draw_background_cells, draw_background_points
from ..sources.geometries import Points
from ..sources.maps.class_map import ClassMap, FrameScope
from ..sources.maps.raster_map import RasterMap
from ..sources.samples import SampleRows, convert_to_numbers
from ..sources.tables.source import Table, TableSource
from . import definitions
from .assessment_outputs import build_report_metadata
from .assessment_reader import open_training_data
from .definitions import Parameter, add_help
from .maps import open_study_area
from .tables import build_field_required_error, open_samples, open_table, resolve_field
from .values import Inputs

BACKGROUND_KEYS = ("BACKGROUND_COUNT", "BACKGROUND", "BACKGROUND_VALUE")


def define_presence_parameters() -> list[Parameter]:
    return [
        definitions.define_source("SAMPLES", tr("Sample (points or a table)"), optional=False),
        add_help(
            definitions.define_field("REFERENCE_FIELD", tr("Reference field"), "SAMPLES"),
            tr(
                "What was observed at each point. If empty, the field “reference” is used; or, "
                "with a background and no such field, every point is a presence."
            ),
        ),
        add_help(
            definitions.define_text("PRESENT", tr("Reference values that mean presence")),
            tr("If empty, presence is 1, or any count above 0."),
        ),
    ]


def define_background_parameters() -> list[Parameter]:
    count_title = tr("Background points to draw from the map, if there are no absences")
    return [
        add_help(
            definitions.define_number("BACKGROUND_COUNT", count_title, None, 1, MAX_SAMPLES, True),
            tr("10000 is usual. They are drawn within the study area, if there is one."),
        ),
        add_help(
            definitions.define_source("BACKGROUND", tr("Or a layer of background points")),
            tr("Pseudo-absences too. With score fields, it needs fields of the same names."),
        ),
        add_help(
            definitions.define_text(
                "BACKGROUND_VALUE", tr("Or the reference value that marks background points")
            ),
            tr("For one table of presences and background points or pseudo-absences: often 0."),
        ),
    ]


def define_score_parameters() -> list[Parameter]:
    return [
        add_help(
            definitions.define_enum(
                "THRESHOLD_RULE", tr("How to choose the threshold"), ThresholdRule.MAX_TSS
            ),
            tr(
                "“tss” maximises TSS, and “equal” makes sensitivity and specificity equal. “p10” "
                "is the 10th percentile of the presences' scores, and “minimum” the lowest."
            ),
        ),
        add_help(
            definitions.define_field("FOLD_FIELD", tr("Fold field"), "SAMPLES"),
            tr("Each cross-validation fold is tested at the threshold that the others choose."),
        ),
        add_help(
            definitions.define_number("RADIUS", tr("Use the mean score within (metres)"), 0),
            tr("Allows for imprecise locations. A map of classes gives its majority class."),
        ),
        add_help(
            definitions.define_number("SCORE_MAXIMUM", tr("Score that means certainty")),
            tr("For calibration. If empty, it is 1, 100 or 1000, whichever the scores fit."),
        ),
    ]


def read_presence_options(inputs: Inputs) -> PresenceOptions:
    return PresenceOptions(
        inputs.get_labels("PRESENT"),
        inputs.get_labels("MAP_PRESENT"),
        inputs.get_optional_number("THRESHOLD"),
        inputs.get_enum("THRESHOLD_RULE", ThresholdRule),
        inputs.get_optional_number("SCORE_MAXIMUM"),
    )


def build_presence_metadata(
    inputs: Inputs, subtitle: str, facts: Sequence[tuple[str, str]]
) -> ReportMetadata:
    radius, distance = map(inputs.get_number, ("RADIUS", "TRAINING_DISTANCE"))
    settings = {
        tr("Fold field"): inputs.get_text("FOLD_FIELD"),
        tr("Background value"): inputs.get_text("BACKGROUND_VALUE"),
        tr("Ignored values"): inputs.get_text("IGNORE"),
        tr("Radius of the mean score or majority class"): f"{radius:g} m" if radius else "",
        tr("Distance from the training data"): f"{distance:g} m" if distance else "",
    }
    given = [(title, value) for title, value in settings.items() if value]
    return replace(build_report_metadata(inputs, subtitle, facts), settings=given)


def read_mean_scores(
    model: ClassMap | None,
    points: Points | None,
    values: np.ndarray,
    inputs: Inputs,
    progress: Progress,
) -> np.ndarray:
    """Return `values`, the scores of `model` at `points`, as their means within RADIUS."""
    radius, ignore = inputs.get_number("RADIUS"), inputs.get_labels("IGNORE")
    if not radius:
        return values
    if not isinstance(model, RasterMap) or points is None:
        template = tr("{arg.radius} needs the scores to come from a raster. Set it to 0.")
        raise AccuracyError(template, "RADIUS", code="radius_for_field")
    is_ignored = find_ignored_numbers(values, model.expand_legend_names(ignore))
    means, is_scored = values.copy(), ~np.isnan(values) & ~is_ignored
    validate_scores(values[is_scored])  # a mean would hide a nodata code
    means[is_scored] = model.read_means(points.take(is_scored), progress, radius, ignore)
    return means


class ModelReader:
    """Reads the scores of `maps` and of fields at a sample and its background.

    Create it on the main thread.
    """

    def __init__(self, inputs: Inputs, maps: Sequence[ClassMap]) -> None:
        self.samples, self.maps = open_samples(inputs), maps
        self._background = open_table(inputs, "BACKGROUND")
        self._study_area, self._training = open_study_area(inputs), open_training_data(inputs)

    def read_input(
        self, inputs: Inputs, labels: Sequence[str], score_fields: Sequence[str], progress: Progress
    ) -> tuple[SampleRows, ModelInput]:
        """Return the sample's rows, and the input for the models `labels`: maps, then fields."""
        require_one_background(**{key: inputs.has_value(key) for key in BACKGROUND_KEYS})
        self.samples.load_file(progress.slice_range(0, 0.1))
        fields = self._choose_fields(inputs)
        step = progress.slice_range(0.1, 0.3)
        rows = SampleRows(self.samples, [*fields.values(), *score_fields], step)
        for layer in filter(None, [*self.maps, self._study_area]):
            rows.get_points(layer.name)  # raises an error if there are none
        step = progress.slice_range(0.3, 0.5)
        sample = self._read_table(inputs, rows.table, fields, score_fields, step)
        if self.maps and sample.exclusions and not sample.exclusions.used.any():
            for model in self.maps:  # these raise an error if the sample misses the map
                read = rows.read_surface if isinstance(model, RasterMap) else rows.look_up_classes
                read(model, step)  # type: ignore[arg-type]
        if self._training:
            step, first_map = progress.slice_range(0.5, 0.5), next(iter(self.maps), None)
            in_training = self._training.find_overlaps(rows.table, first_map, step)
            sample = replace(sample, in_training=in_training)
        if not any(map(inputs.has_value, BACKGROUND_KEYS)):
            sample = replace(sample, ids=rows.read_labels(rows.id_field))
        seed = inputs.resolve_seed() if inputs.has_value("BACKGROUND_COUNT") else None
        step = progress.slice_range(0.5, 1)
        if seed is None:
            background = self._read_background(inputs, fields, score_fields, step)
        else:
            background = self._draw_background(inputs, score_fields, seed, step)
        is_predicted = any((part.scores == 1).any() for part in (sample, background) if part)
        if inputs.has_value("MAP_PRESENT") and not is_predicted:
            template = tr("No point lies on the classes of {arg.map_present}: “{value}”.")
            value = inputs.get_text("MAP_PRESENT")
            raise AccuracyError(template, "MAP_PRESENT", code="map_presence_unknown", value=value)
        strata = rows.read_labels(rows.stored_fields.get(stored_fields.STRATUM, ""))
        legend = self.maps[0].legend if len(self.maps) == 1 else Legend()
        return rows, ModelInput(
            labels,
            replace(sample, locations=rows.locations, id_field=rows.id_field),
            background,
            inputs.get_labels("BACKGROUND_VALUE"),
            rules=ClassRules(legend=legend, ignore=inputs.get_labels("IGNORE")),
            settings=Settings(confidence=inputs.get_confidence()),
            background_seed=seed,
            is_stratified=strata is not None and len(strata.values) > 1,
            notices=tuple(self._build_class_notices(sample)),
        )

    def _build_class_notices(self, sample: ScoredRows) -> Iterator[Notice]:
        for model, scores in zip(self.maps, sample.scores):
            is_named = np.isin(scores, [one for one in model.legend.names if isinstance(one, int)])
            if (is_named | np.isnan(scores)).all() and len(np.unique(scores[is_named])) > 2:
                template = tr(
                    "“{layer}” has named classes, whose codes were read as scores. That is right "
                    "only if a higher code means more suitable."
                )
                yield build_notice("classes_as_scores", template, True, layer=model.name)

    def describe_inputs(self, inputs: Inputs) -> list[tuple[str, str]]:
        """Return the layers and fields that were read, other than the models, for the report."""
        fields = self._choose_fields(inputs)
        descriptions = {
            tr("Sample"): self.samples.description,
            tr("Reference field"): fields["reference"],
            tr("Plot field"): fields["plots"],
            tr("Group field"): fields["groups"],
            tr("Background"): self._background and self._background.description,
            tr("Training data"): self._training and self._training.source.description,
            tr("Study area"): self._study_area and self._study_area.description,
        }
        return [(title, text) for title, text in descriptions.items() if text]

    def _choose_fields(self, inputs: Inputs) -> dict[str, str]:
        """Return the field, or "", for each column of labels in `ScoredRows`."""
        reference = resolve_field(inputs, self.samples, "REFERENCE_FIELD", stored_fields.REFERENCE)
        if not reference:
            require_presence_only(inputs, self.samples)
        keys = {"folds": "FOLD_FIELD", "groups": "GROUP_FIELD", "plots": "PLOT_FIELD"}
        fields = {name: resolve_field(inputs, self.samples, key) for name, key in keys.items()}
        fields["plots"] = fields["plots"] or field_roles.find_plot_field(self.samples.field_names)
        return {"reference": reference, **fields}

    def _read_background(
        self,
        inputs: Inputs,
        sample_fields: dict[str, str],
        score_fields: Sequence[str],
        progress: Progress,
    ) -> ScoredRows | None:
        if (source := self._background) is None:
            return None
        source.load_file(progress.slice_range(0, 0.3))
        fields = {
            name: field
            for name in ("folds", "groups")
            if (field := sample_fields[name]) and source.has_field(field)
        }
        # Maxent's samplePredictions has "Cloglog prediction", and backgroundPredictions "Cloglog".
        score_fields = [
            field if source.has_field(field) else field.removesuffix(" prediction")
            for field in score_fields
        ]
        needs_points, step = bool(self.maps or self._study_area), progress.slice_range(0.3, 0.6)
        table = source.read_table([*fields.values(), *score_fields], step, needs_points)
        if needs_points and table.points is None:
            template = tr("“{layer}” must hold points to be a background on a map or study area.")
            raise AccuracyError(template, "BACKGROUND", code="no_points", layer=source.name)
        return self._read_table(inputs, table, fields, score_fields, progress.slice_range(0.6, 1))

    def _draw_background(
        self, inputs: Inputs, score_fields: Sequence[str], seed: int, progress: Progress
    ) -> ScoredRows:
        if score_fields:
            template = tr(
                "Drawn points have no score fields. Give every model as a map, or give "
                "{arg.background} or {arg.background_value}."
            )
            raise AccuracyError(template, "BACKGROUND_COUNT", code="background_needs_map")
        model, count = self.maps[0], int(inputs.get_number("BACKGROUND_COUNT"))
        ignore, step = inputs.get_labels("IGNORE"), progress.slice_range(0, 0.4)
        if isinstance(model, RasterMap):
            region = model.build_region(self._study_area, progress.slice_range(0, 0))
            raster = model.get_raster(ignore)
            x, y = draw_background_cells(raster, model.cell_areas, region, count, seed, step)
        else:
            frame = model.build_frame(step, FrameScope(self._study_area, ignore))
            x, y = draw_background_points(frame, count, seed, step)
        scores, exclusions = self._read_maps(
            inputs, Points(x, y, model.crs), progress.slice_range(0.4, 1)
        )
        return ScoredRows(np.array(scores), exclusions=exclusions)

    def _read_table(
        self,
        inputs: Inputs,
        table: Table,
        fields: dict[str, str],
        score_fields: Sequence[str],
        progress: Progress,
    ) -> ScoredRows:
        scores: list[np.ndarray] = []
        exclusions = Exclusions.create_empty(len(table))
        if table.points is not None and (self.maps or self._study_area):
            scores, exclusions = self._read_maps(inputs, table.points, progress)
            if self._study_area:
                is_inside = self._study_area.contains(table.points, progress.slice_range(1, 1))
                exclusions = exclusions.exclude(Reason.OUTSIDE_STUDY_AREA, ~is_inside)
        for field in score_fields:
            if inputs.has_value("MAP_PRESENT") or not table.is_numeric(field):
                values = _convert_classes(inputs, table.get_labels(field), Legend(), field)
            else:
                values = table.get_numbers(field)
            scores.append(read_mean_scores(None, None, values, inputs, progress))
        columns = {name: table.get_labels(field) for name, field in fields.items() if field}
        skipped_rows = {
            Reason.NOT_SELECTED: table.unselected_row_count,
            Reason.TOTALS_ROW: table.totals_row_count,
        }
        return ScoredRows(
            np.array(scores),
            reference=columns.get("reference"),
            folds=columns.get("folds"),
            groups=columns.get("groups"),
            plots=columns.get("plots"),
            exclusions=exclusions,
            skipped_rows=skipped_rows,
        )

    def _read_maps(
        self, inputs: Inputs, points: Points, progress: Progress
    ) -> tuple[list[np.ndarray], Exclusions]:
        exclusions = Exclusions.create_empty(len(points))
        exclusions, scores = exclusions.exclude(Reason.NO_GEOMETRY, ~points.is_located), []
        for model, step in zip(self.maps, progress.split_steps(len(self.maps))):
            if isinstance(model, RasterMap) and not inputs.has_value("MAP_PRESENT"):
                values, is_outside = model.read_numbers(points, step.slice_range(0, 0.5))
                values = read_mean_scores(model, points, values, inputs, step.slice_range(0.5, 1))
                is_nodata = np.isnan(values)
            else:
                radius, ignore = inputs.get_number("RADIUS"), inputs.get_labels("IGNORE")
                classes = model.read_classes(points, step, radius, ignore)
                values = _convert_classes(inputs, classes.labels, model.legend, model.name)
                is_outside, is_nodata = classes.outside, classes.labels.is_missing
            scores.append(values)
            exclusions = exclusions.exclude(Reason.OUTSIDE_MAP, is_outside)
            exclusions = exclusions.exclude(Reason.MAP_NODATA, is_nodata)
        return scores, exclusions


def require_presence_only(inputs: Inputs, samples: TableSource) -> None:
    """Raise an error for `samples` with no reference field, unless a background is added."""
    if not (inputs.has_value("BACKGROUND") or inputs.has_value("BACKGROUND_COUNT")):
        question = tr(
            "Choose the field that holds presence and absence. If every point is a presence, give "
            "BACKGROUND points or set BACKGROUND_COUNT instead."
        )
        raise build_field_required_error(samples, question, "REFERENCE_FIELD")


def _convert_classes(inputs: Inputs, labels: Labels, legend: Legend, name: str) -> np.ndarray:
    """Return the `labels` of the model `name` as scores: 1 for MAP_PRESENT, or their numbers."""
    present, ignore = inputs.get_labels("MAP_PRESENT"), inputs.get_labels("IGNORE")
    classes = labels.relabel(lambda label: None if is_among(label, ignore, legend) else label)
    if present:
        return convert_to_numbers(classes.relabel(lambda one: int(is_among(one, present, legend))))
    if words := [label for label in classes.values if isinstance(label, str)]:
        template = tr(
            "“{model}” holds classes, such as “{label}”, not scores. In “Assess a presence model” "
            "(assesspresence), set {arg.map_present} to those that mean presence. To compare maps "
            "of classes, use “Compare maps” (comparemaps)."
        )
        raise AccuracyError(
            template, "map_present", code="map_presence_unknown", model=name, label=words[0]
        )
    return convert_to_numbers(classes)
