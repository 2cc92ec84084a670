"""Finds the polygons in each matrix cell of a `crosstabulate` report, at the first click."""

from __future__ import annotations

from ...core.progress import Progress
from ...processing_provider.algorithms.crosstabulate import CrossTabulate
from ...processing_provider.outputs.outputs import Outputs
from ...processing_provider.parameters.assessment_definitions import RulesReader
from ...processing_provider.parameters.maps import open_map, open_study_area
from ...processing_provider.parameters.tables import open_table
from ...processing_provider.parameters.values import Inputs
from ...processing_provider.sources.maps.overlay_polygons import OverlayPolygons
from ...processing_provider.sources.maps.polygon_map import PolygonMap


class CellPolygons(CrossTabulate):
    """Its result POLYGONS lists the id and the `OverlayPolygons` of each polygon layer."""

    def open_layers(self, inputs: Inputs) -> None:
        self._maps = {
            "MAP": open_map(inputs),
            "REFERENCE": open_map(inputs, "REFERENCE", "REFERENCE_BAND", "REFERENCE_MAP_FIELD"),
        }
        self._sources = {
            key: (source, class_map.field or "")
            for key, class_map in self._maps.items()
            if isinstance(class_map, PolygonMap) and (source := open_table(inputs, key, True))
        }
        self._study_area, self._rules = open_study_area(inputs), RulesReader(inputs)

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        mapped, reference = filter(None, self._maps.values())
        rules = self._rules.read(
            inputs, progress.slice_range(0, 0), mapped.legend, reference.legend
        )
        outputs.results["POLYGONS"] = [
            (
                inputs.parameters[key],
                OverlayPolygons.from_overlay(
                    *self._sources[key],
                    reference if key == "MAP" else mapped,
                    key == "REFERENCE",
                    rules,
                    self._study_area,
                    step,
                ),
            )
            for key, step in zip(self._sources, progress.split_steps(len(self._sources)))
        ]
