"""From the layers and fields of `assesscontinuous` to the `ContinuousInput` of `core`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ...core.design import stored_fields
from ...core.design.accounting import Exclusions, Reason
from ...core.design.units import SamplingUnits
from ...core.errors import AccuracyError
from ...core.estimation.continuous import ContinuousInput
from ...core.i18n import tr
from ...core.labels import Label, Labels
from ...core.progress import Progress
from ..sources.maps.class_map import ClassMap
from ..sources.maps.raster_map import RasterMap
from ..sources.maps.surface import PlotPolygons, ScopedSurface
from ..sources.samples import MapLabels, SampleRows
from ..sources.tables.source import GeometryKind
from .assessment_reader import AssessmentReader
from .tables import build_field_required_error, resolve_field
from .values import Inputs


class ContinuousReader(AssessmentReader):
    """Create it on the main thread. A polygon is one sample unit, located at an interior point."""

    def read_measurements(
        self, inputs: Inputs, progress: Progress
    ) -> tuple[SampleRows, ContinuousInput]:
        """Read the sample, with the map's value from the raster or from a field."""
        source, surface = self.samples, self.map
        source.load_file(progress.slice_range(0, 0.05))
        field = resolve_field(inputs, source, "PREDICTED_FIELD")
        if not resolve_field(inputs, source, "REFERENCE_FIELD", stored_fields.REFERENCE):
            question = tr("Choose the field that holds the measured value.")
            raise build_field_required_error(source, question, "REFERENCE_FIELD")
        if bool(field) == bool(surface):
            question = tr("Give the map either as a raster or as a field of predicted values.")
            raise build_field_required_error(source, question, "MAP")
        layers = list(filter(None, [surface, self.strata]))
        has_polygons = source.geometry_kind is GeometryKind.POLYGON and bool(layers)
        fields = [*self._choose_fields(inputs).values(), field]
        rows = SampleRows(source, fields, progress.slice_range(0.05, 0.15), has_polygons)
        plots, step = None, progress.slice_range(0.15, 0.2)
        if has_polygons:
            plots = PlotPolygons(rows.table, layers, step)
            rows.table = replace(rows.table, points=plots.points, geometries=None)
        if isinstance(surface, RasterMap):
            ignore, scan = inputs.get_labels("IGNORE"), progress.slice_range(0.2, 0.6)
            self._scope = ScopedSurface(surface, self.study_area, ignore, source.crs, scan)
            self._scope.prefetch(rows.get_points(surface.name))
            cell_values, exclusions = rows.read_surface(surface, scan.slice_range(1, 1))
        elif surface:
            template = tr("{arg.map} must be a raster. For polygons, give {arg.mapped} instead.")
            raise AccuracyError(template, "map", code="not_a_raster")
        else:
            cell_values = rows.table.get_numbers(field)
            exclusions = Exclusions.create_empty(len(rows))
        values = cell_values
        if plots and isinstance(surface, RasterMap):
            step = progress.slice_range(0.6, 0.8)
            means = plots.measure_means(surface, inputs.get_labels("IGNORE"), step)
            values = np.where(np.isnan(means), cell_values, means)
            off_map = exclusions.get_mask(Reason.OUTSIDE_MAP) & np.isnan(values)
            exclusions = plots.exclusions.exclude(Reason.OUTSIDE_MAP, off_map)
            exclusions = exclusions.exclude(Reason.MAP_NODATA, np.isnan(values))
        labels = Labels((stored_fields.ONE_STRATUM,), np.zeros(len(rows), np.intp))
        mapped = MapLabels(labels, exclusions, field=field, numbers=values)
        base = self.build_input(inputs, rows, mapped, surface, progress.slice_range(0.8, 1))
        if plots:
            units = SamplingUnits(has_equal_sizes=plots.has_equal_areas)
            notices = (*base.notices, *plots.notices)
            base = replace(base, sample=replace(base.sample, units=units), notices=notices)
        result = ContinuousInput(
            base,
            values,
            np.asarray(base.sample.reference_fractions),
            inputs.get_labels("CLASS_BREAKS"),
            inputs.get_text("VALUE_UNIT").strip(),
            cell_values=cell_values,
            has_polygons=bool(plots and surface),
        )
        if isinstance(scope := base.population.class_map, ScopedSurface):
            summary = scope.summary
            result = replace(
                result,
                map_mean=summary.total / summary.size,
                map_values=summary.subsample[2],
                map_extremes=summary.extremes.tolist(),
            )
        return rows, result

    def open_scoped_map(
        self,
        inputs: Inputs,
        rows: SampleRows,
        class_map: ClassMap | None,
        progress: Progress,
        ignore: Sequence[Label] | None = None,
    ) -> Any:
        if class_map is not None and class_map is self.map:
            return self._scope
        return super().open_scoped_map(inputs, rows, class_map, progress, ignore)
