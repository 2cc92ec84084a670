"""From an algorithm's layers and fields to the `AssessmentInput` of `core`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...core.areas import ClassAreas
from ...core.design import stored_fields
from ...core.design.accounting import Exclusions, Reason
from ...core.design.inputs import AssessmentInput, DesignChoice, Population, Sample, ValueType
from ...core.design.repeats import reject_frequency_table
from ...core.design.response_fields import POINT_ID
from ...core.errors import AccuracyError
from ...core.estimation.result_notices import build_whole_polygons_notice
from ...core.i18n import tr
from ...core.labels import Label, Labels, Legend
from ...core.progress import NO_PROGRESS, Progress
from ...core.raster.zonal import WindowVisitor
from ...core.tables.sizes import SizeTable
from ..sources.maps.class_map import ClassMap
from ..sources.maps.raster_map import RasterMap
from ..sources.maps.zonal_statistics import measure_region_areas
from ..sources.sample_clusters import ClusterRows
from ..sources.samples import MapLabels, SampleRows, ScopedMap, convert_to_numbers
from ..sources.tables.source import GeometryKind
from ..sources.training import TrainingData
from .assessment_definitions import RulesReader, read_settings
from .maps import open_map, open_study_area
from .sizes import open_sizes
from .tables import build_field_required_error, open_samples, open_table, resolve_field
from .values import Inputs


class AssessmentReader:
    """Create it on the main thread. A parameter that the algorithm lacks counts as empty.

    `has_regions` says that REGIONS and REGION_FIELD are reporting regions.
    """

    def __init__(self, inputs: Inputs, has_regions: bool = False) -> None:
        self.samples = open_samples(inputs)
        self.map = open_map(inputs)
        self.reference = open_map(inputs, "REFERENCE", "REFERENCE_BAND", "REFERENCE_MAP_FIELD")
        self.strata = open_map(inputs, "STRATA", "STRATA_BAND", "STRATA_FIELD")
        self.study_area = open_study_area(inputs)
        self.sizes = open_sizes(inputs)
        self.rules = RulesReader(inputs)
        self._training = open_training_data(inputs)
        self._size_table: SizeTable | None = None
        self._mapped_field = ""
        self._has_regions = has_regions
        self._regions = open_map(inputs, "REGIONS", "", "REGION_FIELD") if has_regions else None
        self._reference_fields: Sequence[str] = ()

    def read(self, inputs: Inputs, progress: Progress) -> tuple[SampleRows, AssessmentInput]:
        """Read the sample, with the map's class from the map or from a field."""
        self.samples.load_file(progress.slice_range(0, 0.1))
        field = self._mapped_field = self._choose_mapped_field(inputs)
        are_polygons = self.samples.geometry_kind is GeometryKind.POLYGON
        if read_settings(inputs).value_type is not ValueType.CLASS:
            return self._read_fractions(inputs, field, progress.slice_range(0.1, 1))
        if are_polygons and (self.reference or not field):
            rows: SampleRows = self.read_polygon_rows(
                inputs,
                [self.map] if self.map and not field else [],
                [field],
                progress.slice_range(0.1, 0.6),
            )
        else:
            rows = self.read_rows(inputs, progress.slice_range(0.1, 0.2), [field])
            radius = 0 if field else inputs.get_number("RADIUS")
            self.prefetch_map(inputs, rows, self.map, progress.slice_range(0.2, 0.6), radius)
        progress = progress.slice_range(0.6, 1)
        if self.map and not field:
            radius, ignore = inputs.get_number("RADIUS"), inputs.get_labels("IGNORE")
            mapped = rows.read_map_labels(self.map, progress.slice_range(0, 0.25), radius, ignore)
        else:
            mapped = rows.read_field_labels(field)
        result = self.build_input(inputs, rows, mapped, self.map, progress.slice_range(0.25, 1))
        is_assumed = bool(field) and not inputs.has_value("PREDICTED_FIELD")
        result = replace(result, sample=replace(result.sample, is_mapped_field_assumed=is_assumed))
        if isinstance(rows, ClusterRows):
            return rows, rows.add_polygons(result)
        if self.samples.geometry_kind is GeometryKind.NONE:
            reject_frequency_table(result.sample, lambda: self._read_number_fields(result.sample))
        if are_polygons:
            result = replace(result, notices=(build_whole_polygons_notice(),))
        return rows, result

    def read_without_map_classes(
        self,
        inputs: Inputs,
        reference_fields: Sequence[str],
        other_fields: Sequence[str],
        legend: Legend,
        progress: Progress,
    ) -> tuple[SampleRows, AssessmentInput]:
        """Read a sample whose map, if any, serves only as strata."""
        self._reference_fields = reference_fields
        rows = self.read_rows(
            inputs, progress.slice_range(0, 0.4), [*reference_fields, *other_fields]
        )
        stored = rows.stored_fields
        field = stored.get(stored_fields.MAP_CLASS, "")
        if self.sizes and not self.map and stored_fields.STRATUM_HECTARES not in stored:
            field = stored.get(stored_fields.STRATUM, field)
        is_sized = self.map or (self.sizes and not inputs.has_value("STRATUM_FIELD"))
        if self.map and (rows.table.points is not None or not field):
            self.prefetch_map(inputs, rows, self.map, progress.slice_range(0.4, 0.7))
            mapped = rows.read_map_labels(self.map, progress.slice_range(0.7, 0.7))
        elif is_sized and field:
            mapped, self._mapped_field = rows.read_field_labels(field), field
        else:
            labels = Labels((stored_fields.ONE_STRATUM,), np.zeros(len(rows), int))
            mapped = MapLabels(labels, Exclusions.create_empty(len(rows)))
        names = legend if legend.names else None
        return rows, self.build_input(
            inputs, rows, mapped, self.map, progress.slice_range(0.7, 1), names
        )

    def read_rows(self, inputs: Inputs, progress: Progress, fields: Sequence[str]) -> SampleRows:
        """Read `fields`, and those that `build_input` needs."""
        self.samples.load_file(progress)
        return SampleRows(self.samples, [*self._choose_fields(inputs).values(), *fields], progress)

    def build_input(
        self,
        inputs: Inputs,
        rows: SampleRows,
        mapped: MapLabels,
        class_map: ClassMap | None,
        progress: Progress,
        legend: Legend | None = None,
    ) -> AssessmentInput:
        """Return the input for `mapped`. `class_map` gives its classes' areas, and their legend."""
        sample, settings = self._build_sample(inputs, rows, mapped, progress), read_settings(inputs)
        if self._training:
            step = progress.slice_range(0.3, 0.3)
            sample = replace(
                sample,
                in_training=self._training.find_overlaps(rows.table, class_map or self.map, step),
            )
        scoped_map = self.open_scoped_map(inputs, rows, class_map, progress.slice_range(0.5, 1))
        strata_map = self.open_scoped_map(
            inputs, rows, self.strata, progress.slice_range(0.3, 0.5), ()
        )
        legend = (
            class_map.legend if class_map and (class_map.legend.names or not legend) else legend
        )
        if self.sizes:
            labels = [*(sample.strata or sample.map_labels).values, *sample.reference.values]
            if stored_strata := sample.stored_columns.get(stored_fields.STRATUM):
                labels += stored_strata.values
            names = legend.names.values() if legend else ()
            is_measured = settings.design is not DesignChoice.UNWEIGHTED
            areas = scoped_map.measure_areas().hectares if scoped_map and is_measured else None
            total = None if areas is None else float(areas.sum())
            self._size_table = self.sizes.read_size_table(NO_PROGRESS, [*labels, *names], total)
        table = self._size_table
        sizes, has_strata = table.areas if table else None, sample.strata is not None
        population = Population(
            class_sizes=None if has_strata else sizes,
            stratum_sizes=sizes if has_strata else None,
            class_map=scoped_map,
            strata_map=strata_map,
            total_hectares=inputs.get_optional_number("TOTAL_AREA"),
            region_areas=self._measure_regions(inputs, class_map, progress.slice_range(0.3, 0.3)),
        )
        legend = legend or Legend(table.names if table else {})
        field = sample.field_names.get("reference")
        if field and not legend.names and settings.value_type is ValueType.CLASS:
            legend = replace(legend, names=self.samples.get_legend([field]).names)
        reference_legend = self.reference.legend if self.reference else None
        rules = self.rules.read(inputs, progress.slice_range(0.3, 0.3), legend, reference_legend)
        return AssessmentInput(sample, population, rules, settings)

    def open_scoped_map(
        self,
        inputs: Inputs,
        rows: SampleRows,
        class_map: ClassMap | None,
        progress: Progress,
        ignore: Sequence[Label] | None = None,
    ) -> ScopedMap | None:
        """Return `class_map` within the study area, without `ignore` (by default, IGNORE)."""
        if class_map is None:
            return None
        ignore = inputs.get_labels("IGNORE") if ignore is None else ignore
        has_points, is_stored = (
            rows.table.points is not None,
            stored_fields.DESIGN in rows.stored_fields,
        )
        is_stratifying = class_map is self.strata or not self.strata
        expects_check = has_points and is_stratifying and not is_stored
        return ScopedMap(
            class_map, self.study_area, ignore, rows.source.crs, progress, expects_check
        )

    def prefetch_map(
        self,
        inputs: Inputs,
        rows: SampleRows,
        class_map: ClassMap | None,
        progress: Progress,
        radius: float = 0.0,
        visitor: WindowVisitor | None = None,
    ) -> None:
        """Decode `class_map` once, for its classes at `rows` and for the areas that weight them."""
        scoped_map = self.open_scoped_map(inputs, rows, class_map, progress)
        is_weighted = read_settings(inputs).design is not DesignChoice.UNWEIGHTED
        if scoped_map and is_weighted and rows.table.points is not None:
            scoped_map.prefetch(rows.table.points, radius, visitor)

    def describe_inputs(self, inputs: Inputs) -> list[tuple[str, str]]:
        """Return the layers, fields and units that were read, for the report."""
        fields, table = self._choose_fields(inputs), self._size_table
        stored = stored_fields.find_stored_fields(self.samples.field_names)
        design_fields = [stored[name] for name in stored_fields.DESIGN_FIELDS if name in stored]
        descriptions = {
            tr("Sample"): self.samples.description,
            tr("Map"): self.map and self.map.description,
            tr("Reference map"): self.reference and self.reference.description,
            tr("Strata"): self.strata and self.strata.description,
            tr("Map class field"): self._mapped_field,
            tr("Reference field"): ", ".join(self._reference_fields) or fields["reference"],
            tr("Stratum field"): fields["strata"],
            tr("Plot field"): fields["plots"],
            tr("Weight field"): fields["weights"],
            tr("Unit area field"): fields["unit_areas"],
            tr("Reporting regions"): self._regions and self._regions.description,
            tr("Region field"): fields["regions"],
            tr("Group field"): fields["groups"],
            tr("Design fields"): ", ".join(design_fields),
            tr("Study area"): self.study_area and self.study_area.description,
            tr("Training data"): self._training and self._training.source.description,
            tr("Sizes"): self.sizes and self.sizes.table.description,
            tr("Fields of the sizes"): table and table.description,
            tr("Recode table"): self.rules.table and self.rules.table.description,
        }
        return [(title, text) for title, text in descriptions.items() if text]

    def _build_sample(
        self, inputs: Inputs, rows: SampleRows, mapped: MapLabels, progress: Progress
    ) -> Sample:
        fields, table = self._choose_fields(inputs), rows.table
        exclusions = mapped.exclusions.merge(
            rows.exclude_outside(self.study_area, progress.slice_range(0, 0.1))
        )

        def read_column(field: str, layer: ClassMap | None, step: Progress) -> Labels | None:
            nonlocal exclusions
            if field or layer is None:
                return rows.read_labels(field)
            exclusions = exclusions.merge(rows.exclude_unlocated(layer.name))
            return rows.look_up_classes(layer, step).labels

        reference, fractions = mapped.labels, None  # replaced by core, unless they are classes
        if mapped.numbers is not None and isinstance(self.reference, RasterMap):
            fractions = rows.read_surface(self.reference, progress.slice_range(0.1, 0.2))[0]
        elif mapped.numbers is not None and fields["reference"]:
            fractions = rows.read_numbers(fields["reference"])
        elif read_settings(inputs).value_type is ValueType.CLASS or self.reference:
            step = progress.slice_range(0.1, 0.2)
            reference = read_column(fields["reference"], self.reference, step) or reference
            fractions = None if mapped.numbers is None else convert_to_numbers(reference)
        regions = rows.read_labels(fields["regions"])
        if self._regions:
            regions = rows.locate_regions(self._regions, progress.slice_range(0.2, 0.2))
        is_weighted = read_settings(inputs).design is not DesignChoice.UNWEIGHTED
        strata_layer = self.strata if is_weighted else None
        if not self.sizes:
            self.prefetch_map(inputs, rows, strata_layer, progress.slice_range(0.2, 0.3))
        strata = read_column(fields["strata"], strata_layer, progress.slice_range(0.3, 0.3))
        names = {**rows.stored_fields, **fields, "mapped": mapped.field, "ids": rows.id_field}
        return Sample(
            mapped=mapped.labels,
            reference=reference,
            exclusions=exclusions,
            mapped_at_point=mapped.at_point,
            strata=strata,
            groups=rows.read_labels(fields["groups"]),
            plots=rows.read_labels(fields["plots"]),
            regions=regions,
            weights=rows.read_numbers(fields["weights"]),
            unit_areas=rows.read_numbers(fields["unit_areas"]),
            mapped_fractions=mapped.numbers,
            reference_fractions=fractions,
            disputed=rows.read_numbers(rows.disputed_field),
            ids=rows.read_labels(rows.id_field),
            locations=rows.locations,
            stored_columns=rows.read_stored_columns() if is_weighted else {},
            field_names={name: field for name, field in names.items() if field},
            filter_fields=self.samples.filter_fields,
            skipped_rows={
                Reason.NOT_SELECTED: table.unselected_row_count,
                Reason.TOTALS_ROW: table.totals_row_count,
            },
        )

    def _read_fractions(
        self, inputs: Inputs, field: str, progress: Progress
    ) -> tuple[SampleRows, AssessmentInput]:
        rows = self.read_rows(inputs, progress.slice_range(0, 0.2), [field])
        exclusions, step = Exclusions.create_empty(len(rows)), progress.slice_range(0.2, 0.3)
        if field or self.map is None:
            numbers = rows.table.get_numbers(field)
        elif isinstance(self.map, RasterMap):
            numbers, exclusions = rows.read_surface(self.map, step)
        else:
            mapped = rows.read_map_labels(self.map, step)
            numbers, exclusions = convert_to_numbers(mapped.labels), mapped.exclusions
        mapped = MapLabels(
            Labels.from_values(numbers.round()), exclusions, field=field, numbers=numbers
        )
        class_map = self.map if np.isin(numbers[~np.isnan(numbers)], (0, 1)).all() else None
        return rows, self.build_input(inputs, rows, mapped, class_map, progress.slice_range(0.3, 1))

    def _measure_regions(
        self, inputs: Inputs, class_map: ClassMap | None, progress: Progress
    ) -> ClassAreas | None:
        """Return the area of each region that the sampled map, if there is one, covers."""
        if self._regions is None:
            return None
        ignore = inputs.get_labels("IGNORE") if class_map else ()
        frame = class_map or self.strata
        areas = measure_region_areas(self._regions, frame, self.study_area, progress, ignore)
        return ClassAreas(areas.regions, areas.sizes.sum(axis=1), areas.method)

    def read_polygon_rows(
        self,
        inputs: Inputs,
        maps: Sequence[ClassMap],
        map_fields: Sequence[str],
        progress: Progress,
    ) -> ClusterRows:
        """Read the sample's polygons with `map_fields`, split by the classes of `maps`."""
        if inputs.get_number("RADIUS"):
            template = tr(
                "A majority radius is for points. Polygons use all the cells within them."
            )
            raise AccuracyError(template, "RADIUS", code="radius_for_polygons")
        if self.strata and not inputs.has_value("STRATUM_FIELD"):
            template = tr("A polygon may span several strata. Choose the field with its stratum.")
            raise AccuracyError(template, "STRATUM_FIELD", code="stratum_field_required")
        measured_map, maps = maps[0] if maps else None, [*maps, *filter(None, [self.reference])]
        fields, mode = self._choose_fields(inputs), read_settings(inputs).group_mode
        rows = ClusterRows(
            self.samples, [*fields.values(), *map_fields], maps, progress.slice_range(0, 0.2)
        )
        rows.split_by_class(
            fields["reference"],
            fields["groups"],
            mode,
            self.study_area,
            progress.slice_range(0.2, 1),
            lambda visitor, step: self.prefetch_map(inputs, rows, measured_map, step, 0, visitor),
        )
        return rows

    def _read_number_fields(self, sample: Sample) -> dict[str, Labels]:
        used = {field.casefold() for field in sample.field_names.values()}
        fields = [field for field in self.samples.field_names if field.casefold() not in used]
        table = self.samples.read_table(fields, NO_PROGRESS)
        return {field: table.get_labels(field) for field in fields if table.is_numeric(field)}

    def _choose_fields(self, inputs: Inputs) -> dict[str, str]:
        """Return the field, or "", for each column of a `Sample` but `mapped`."""
        if self.reference and inputs.has_value("REFERENCE_FIELD"):
            template = tr("Give a reference field or a reference map, not both.")
            raise AccuracyError(template, "REFERENCE", code="two_references")
        default = (
            "" if self.reference else next(iter(self._reference_fields), stored_fields.REFERENCE)
        )
        reference = resolve_field(inputs, self.samples, "REFERENCE_FIELD", default)
        if not reference and not self.reference:
            question = tr("Choose the field that holds the true class, or a reference map.")
            raise build_field_required_error(self.samples, question, "REFERENCE_FIELD")
        keys = {
            "strata": "STRATUM_FIELD",
            "plots": "PLOT_FIELD",
            "groups": "GROUP_FIELD",
            "weights": "WEIGHT_FIELD",
            "unit_areas": "UNIT_AREA_FIELD",
        }
        fields = {name: resolve_field(inputs, self.samples, key) for name, key in keys.items()}
        names, regions = self.samples.field_names, ""
        stored = stored_fields.find_stored_fields(names)
        if self._has_regions and not self._regions:
            is_stored = stored_fields.DRAWN_COUNT in stored and not fields["groups"]
            default = stored.get(stored_fields.REGION, "") if is_stored else ""
            regions = resolve_field(inputs, self.samples, "REGION_FIELD", default)
        if self.samples.has_field(POINT_ID) and not fields["plots"]:
            fields["plots"] = stored.get(stored_fields.SAMPLE_ID, "")
        return {"reference": reference, "regions": regions, **fields}

    def _choose_mapped_field(self, inputs: Inputs) -> str:
        is_readable = self.map and self.samples.geometry_kind is not GeometryKind.NONE
        stored = stored_fields.find_stored_fields(self.samples.field_names)
        default = "" if is_readable else stored.get(stored_fields.MAP_CLASS, "")
        field = resolve_field(inputs, self.samples, "PREDICTED_FIELD", default)
        if not field and not self.map:
            question = tr("Choose the map, or the field that holds the map's class.")
            raise build_field_required_error(self.samples, question, "MAP")
        if field and inputs.get_number("RADIUS"):
            template = tr("A majority radius needs the map's class to come from the map itself.")
            raise AccuracyError(template, "RADIUS", code="radius_for_field")
        return field


def open_training_data(inputs: Inputs) -> TrainingData | None:
    """Return TRAINING, if it is given. Call it on the main thread."""
    source, distance = open_table(inputs, "TRAINING"), inputs.get_number("TRAINING_DISTANCE")
    if source is None and distance:
        template = tr("{arg.training_distance} is {distance:g}, but {arg.training} is empty.")
        raise AccuracyError(template, "TRAINING", code="training_required", distance=distance)
    return TrainingData(source, inputs.context.transformContext(), distance) if source else None
