"""The `thematicaccuracy` Processing provider."""

from __future__ import annotations

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from . import ICON_PATH, PROVIDER_ID
from .algorithms import (
    assess,
    assesscontinuous,
    assessmatrix,
    assesspresence,
    classareas,
    compareanalyses,
    compareinterpreters,
    comparemaps,
    comparemodels,
    crosstabulate,
    drawsample,
    estimatearea,
    exampledata,
    exportsample,
    importlabels,
    samplesize,
    selectrecords,
)

_ALGORITHM_MODULES = (
    assess,
    assesscontinuous,
    assessmatrix,
    assesspresence,
    classareas,
    compareanalyses,
    compareinterpreters,
    comparemaps,
    comparemodels,
    crosstabulate,
    drawsample,
    estimatearea,
    exampledata,
    exportsample,
    importlabels,
    samplesize,
    selectrecords,
)


class Provider(QgsProcessingProvider):
    def id(self) -> str:
        return PROVIDER_ID

    def name(self) -> str:
        return "Thematic Accuracy"

    def icon(self) -> QIcon:
        return QIcon(ICON_PATH)

    def svgIconPath(self) -> str:
        return ICON_PATH

    def loadAlgorithms(self) -> None:
        for module in _ALGORITHM_MODULES:
            self.addAlgorithm(module.ALGORITHM())
