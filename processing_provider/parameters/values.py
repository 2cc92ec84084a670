"""The parameter values of one run, as Python types."""

from __future__ import annotations

import secrets
from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Any, TypeVar

from qgis.core import QgsProcessingAlgorithm, QgsProcessingContext, QgsProperty

from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.labels import Label, parse_labels, split_list
from ...core.limits import MAX_SEED
from ..outputs.destinations import format_parameter_title
from ..sources.records import to_python_value
from .options import resolve_option_index

EnumT = TypeVar("EnumT", bound=Enum)


@dataclass(frozen=True)
class Inputs:
    """Reads the parameter `key`. An omitted one is None, or an empty string or list."""

    algorithm: QgsProcessingAlgorithm
    parameters: dict[str, Any]
    context: QgsProcessingContext

    def has_value(self, key: str) -> bool:
        value = self.parameters.get(key)
        if isinstance(value, QgsProperty):
            return bool(self.get_text(key))
        return value not in (None, "", [])  # equality, since Qt5's NULL equals None

    def format_title(self, key: str) -> str:
        """Return the parameter's label and key, for a message."""
        return format_parameter_title(self.algorithm.parameterDefinition(key))

    def validate_ranges(self) -> None:
        """Raise for the first number or option that its parameter does not accept."""
        for definition in self.algorithm.parameterDefinitions():
            key = definition.name()
            if definition.type() not in ("number", "enum") or not self.has_value(key):
                continue
            if definition.checkValueIsAcceptable(self.parameters[key], self.context):
                continue
            if definition.type() == "enum":
                raise self._build_option_error(key)
            raise AccuracyError(
                tr("{parameter} must be a number from {low:,.10g} to {high:,.10g}; got {value}."),
                key,
                code="number_out_of_range",
                parameter=self.format_title(key),
                low=definition.minimum(),
                high=definition.maximum(),
                value=self.get_text(key),
            )

    def _build_option_error(self, key: str) -> AccuracyError:
        return AccuracyError(
            tr("{parameter} cannot be “{word}”. Choose one of: {options}."),
            key,
            code="unknown_option",
            parameter=self.format_title(key),
            word=self.get_text(key),
            options=", ".join(self.algorithm.parameterDefinition(key).options()),
        )

    def get_text(self, key: str) -> str:
        value = self.parameters.get(key)
        if isinstance(value, (list, tuple, set, dict)):  # QGIS would read it as empty
            return _format_collection(value)
        return str(self.algorithm.parameterAsString(self.parameters, key, self.context))

    def get_fields(self, key: str) -> list[str]:
        if not self.has_value(key):
            return []
        return list(self.algorithm.parameterAsStrings(self.parameters, key, self.context))

    def get_labels(self, key: str) -> tuple[Label, ...]:
        return parse_labels(self.get_text(key))

    def get_names(self, key: str, defaults: list[str]) -> list[str]:
        """Return a list with one name for each of `defaults`; a blank name is its default."""
        names = split_list(self.get_text(key)) if self.has_value(key) else defaults
        if len(names) != len(defaults):
            raise AccuracyError(
                tr("{parameter} must list {expected_count} values; got {count}."),
                key,
                code="wrong_value_count",
                parameter=self.format_title(key),
                expected_count=len(defaults),
                count=len(names),
            )
        return [name.strip() or default for name, default in zip(names, defaults)]

    def get_paths(self, key: str) -> list[Path]:
        paths = self.algorithm.parameterAsFileList(self.parameters, key, self.context)
        return [Path(path) for path in paths if path] if self.has_value(key) else []

    def get_boolean(self, key: str) -> bool:
        return bool(self.algorithm.parameterAsBoolean(self.parameters, key, self.context))

    def get_number(self, key: str) -> float:
        """Return the value of a number parameter that has a default."""
        return float(self.algorithm.parameterAsDouble(self.parameters, key, self.context))

    def get_optional_number(self, key: str) -> float | None:
        return self.get_number(key) if self.has_value(key) else None

    def get_enum(self, key: str, options: type[EnumT]) -> EnumT:
        definition = self.algorithm.parameterDefinition(key)
        value = self.get_text(key) or definition.defaultValue()
        try:
            return options(resolve_option_index(definition, value))
        except ValueError:
            raise self._build_option_error(key) from None

    def get_enum_or_default(self, key: str, default: EnumT) -> EnumT:
        """Return the option, or `default` if it is omitted or the algorithm lacks `key`."""
        return self.get_enum(key, type(default)) if self.has_value(key) else default

    def get_rows(self, key: str, width: int) -> list[list[Any]]:
        """Return the rows of a matrix parameter, which QGIS gives as one flat list."""
        if not self.has_value(key):
            return []
        value = self.parameters[key]
        cells = self.algorithm.parameterAsMatrix(self.parameters, key, self.context)
        cells = [
            to_python_value(cell)
            for cell in (value.split(",") if isinstance(value, str) else cells)
        ]
        if len(cells) % width and any(cell not in (None, "") for cell in cells):
            raise AccuracyError(
                tr("{parameter} needs {width} values in each row, blank or not; got {count}."),
                key,
                code="incomplete_row",
                parameter=self.format_title(key),
                width=width,
                count=len(cells),
            )
        return [cells[end - width : end] for end in range(width, len(cells) + 1, width)]

    def get_confidence(self) -> float:
        """Return CONFIDENCE as a proportion."""
        return self.get_number("CONFIDENCE") / 100

    def resolve_seed(self) -> int:
        """Return SEED, or else a new seed at each call, which the result must report."""
        return (
            int(self.get_number("SEED")) if self.has_value("SEED") else secrets.randbelow(MAX_SEED)
        )


def _format_collection(items: Collection[Any]) -> str:
    """Return a script's list, list of rows or dictionary in the syntax of the dialog."""
    if isinstance(items, dict):
        return ";".join(f"{key}={value}" for key, value in items.items())
    rows = (item if isinstance(item, (list, tuple)) else [item] for item in items)
    return ";".join(",".join(map(str, row)) for row in rows)
