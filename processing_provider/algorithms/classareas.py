"""The algorithm that measures the mapped area of each class."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...core.areas import AreaUnit
from ...core.classes.scheme import build_unmatched_notices
from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.progress import Progress
from ...core.report.class_areas import (
    build_area_columns,
    build_areas_document,
    describe_area_method,
    format_areas_json,
)
from ..outputs.outputs import Outputs
from ..parameters import definitions
from ..parameters.maps import open_map, open_study_area
from ..parameters.reports import define_report_outputs, write_report
from ..parameters.values import Inputs
from .base import Algorithm, AlgorithmGroup


class ClassAreasAlgorithm(Algorithm):
    NAME = "classareas"
    GROUP = AlgorithmGroup.SAMPLING

    def displayName(self) -> str:
        return tr("Class areas")

    def shortHelpString(self) -> str:
        return tr(
            "Measures how much of each class a raster or polygon map shows, as ground area in any "
            "CRS. Cells with no data and ignored values are left out, and overlapping polygons "
            "count once.\n\n"
            "Needed: the map. A study area keeps the cells whose centres lie in it, and clips "
            "polygons. Values to ignore can be codes or names from the map's legend.\n\n"
            "The table can serve as the class sizes of the other algorithms. These are the areas "
            "as mapped, errors included: to estimate the true areas, assess the map with a sample."
        )

    def define_parameters(self) -> Iterator[definitions.Parameter]:
        yield from definitions.define_map_parameters(optional=False)
        yield from definitions.define_population_parameters()
        yield definitions.define_area_unit()
        yield definitions.define_sink("OUTPUT", tr("Class areas"), create_by_default=True)
        yield from define_report_outputs()

    def open_layers(self, inputs: Inputs) -> None:
        class_map = open_map(inputs)
        if class_map is None:
            raise AccuracyError(tr("Choose a map to measure."), "MAP", code="no_map")
        self._map, self._study_area = class_map, open_study_area(inputs)

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        unit, name = inputs.get_enum("AREA_UNIT", AreaUnit), self._map.name
        ignore = inputs.get_labels("IGNORE")
        areas = self._map.measure_class_areas(progress, self._study_area, ignore)
        unmatched = [one for one in ignore if not self._map.is_ignored(areas.ignored, [one]).any()]
        areas = replace(areas, notices=(*areas.notices, *build_unmatched_notices(unmatched)))
        legend = self._map.legend
        outputs.log_info(describe_area_method(areas.method))
        outputs.log_notices(areas.notices)
        outputs.write_table("OUTPUT", lambda: build_area_columns(areas, legend, unit))
        outputs.write_text("RESULTS", lambda: format_areas_json(areas, legend))
        write_report(
            inputs,
            outputs,
            lambda: build_areas_document(areas, legend, unit, name, self._describe_inputs(inputs)),
        )

    def _describe_inputs(self, inputs: Inputs) -> list[tuple[str, str]]:
        descriptions = [(tr("Map"), self._map.description)]
        if self._study_area is not None:
            descriptions.append((tr("Study area"), self._study_area.description))
        if inputs.get_labels("IGNORE"):
            descriptions.append((tr("Ignored values"), inputs.get_text("IGNORE")))
        return descriptions


ALGORITHM = ClassAreasAlgorithm
