"""The page of `assesscontinuous`."""

from __future__ import annotations

from qgis.core import QgsMapLayer

from .. import layers
from .page import AlgorithmPage


class ContinuousPage(AlgorithmPage):
    def suggest_layers(self) -> dict[str, QgsMapLayer | None]:
        return {**super().suggest_layers(), "MAP": layers.suggest_score_map()}
