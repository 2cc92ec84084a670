"""The page of `drawsample`, whose preview counts the points in each class of the map."""

from __future__ import annotations

import numpy as np
from qgis.core import QgsProcessingAlgorithm

from ...core.i18n import tr
from ...core.report.document import DocumentBlock, TableBlock
from ...core.report.formats import format_count
from ...core.report.text import get_class_names
from ...core.selection.sample import DrawnSample
from ...processing_provider.algorithms.drawsample import DrawSample
from ...processing_provider.outputs.outputs import Outputs
from ..runner import TEMPORARY_OUTPUT, ParameterValues
from .page import AlgorithmPage


class _DrawPreview(DrawSample):
    """In place of OUTPUT, its result BLOCKS has the table of its points, if it has a map."""

    def _write_points(self, outputs: Outputs, sample: DrawnSample, *_: object) -> None:
        classes = sample.map_classes
        counts = np.bincount(classes.codes[~classes.is_missing], minlength=len(classes.values))
        names = get_class_names(classes.values, self._reader.legend)
        rows = list(zip(names, map(format_count, counts.tolist())))
        if rows:
            outputs.results["BLOCKS"] = [TableBlock([tr("Map class"), tr("Points")], rows)]


class DrawPage(AlgorithmPage):
    def prepare_preview_run(
        self, values: ParameterValues
    ) -> tuple[QgsProcessingAlgorithm, ParameterValues]:
        return _DrawPreview().create(), {**values, "OUTPUT": TEMPORARY_OUTPUT}

    def build_preview_blocks(self, results: ParameterValues) -> list[DocumentBlock]:
        return [*super().build_preview_blocks(results), *results.get("BLOCKS", ())]
