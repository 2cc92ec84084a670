"""The page of `assesspresence` and `comparemodels`."""

from __future__ import annotations

from collections.abc import Sequence

from qgis.core import QgsMapLayer

from ...core.design import field_roles
from .. import layers
from .page import AlgorithmPage

_USUAL_BACKGROUND_COUNT = 10_000
_FOLD_FIELD_NAME = "fold"


class PresencePage(AlgorithmPage):
    _is_count_suggested = False

    def suggest_layers(self) -> dict[str, QgsMapLayer | None]:
        return {**super().suggest_layers(), "MAP": layers.suggest_score_map()}

    def suggest_reference_field(self, field_names: Sequence[str]) -> str:
        candidates = [name for name in field_names if name.lower() != _FOLD_FIELD_NAME]
        return field_roles.suggest_reference_field(candidates, is_presence=True)

    def update_dependent_values(self, key: str) -> None:
        """Also suggest a drawn background, for as long as nothing else gives absences."""
        super().update_dependent_values(key)
        values, count_key = self.form.get_values(), "BACKGROUND_COUNT"
        has_absences = bool({"REFERENCE_FIELD", "BACKGROUND", "BACKGROUND_VALUE"} & values.keys())
        if key == count_key:
            self._is_count_suggested = False
        elif has_absences and self._is_count_suggested:
            self._is_count_suggested = False
            self.form.set_values({count_key: None})
        elif key == "SAMPLES" and key in values and not has_absences and count_key not in values:
            self._is_count_suggested = True
            self.form.set_values({count_key: _USUAL_BACKGROUND_COUNT})
