"""Results as strict JSON, with null for whatever is undefined."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Any

import numpy as np

from ..notices import Notice
from .version import PRODUCT, read_version

_FORMAT_VERSION = 1


def convert_to_json_types(value: Any) -> Any:
    """Convert dataclasses, enums and numpy values in `value` to dicts, lists and scalars."""
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else None
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, (np.ndarray, np.generic)):
        if value.dtype.kind == "f":
            return np.where(np.isfinite(np.asarray(value)), value, np.array(None)).tolist()
        return convert_to_json_types(value.tolist()) if value.dtype == object else value.tolist()
    if isinstance(value, list) and _are_finite_numbers(value):  # fast path for a large matrix
        return list(value)
    if is_dataclass(value):
        return {
            field.name: convert_to_json_types(getattr(value, field.name)) for field in fields(value)
        }
    if isinstance(value, Mapping):
        return {
            str(convert_to_json_types(key)): convert_to_json_types(item)
            for key, item in value.items()
        }
    return [convert_to_json_types(item) for item in value]


def _are_finite_numbers(items: list[Any]) -> bool:
    return set(map(type, items)) <= {int, float} and math.isfinite(sum(items))


def build_notice_content(notices: Sequence[Notice]) -> dict[str, list[str]]:
    """Return the texts of `notices` and their codes, under their keys in a RESULTS file."""
    return {
        "notices": [notice.text for notice in notices],
        "notice_keys": [notice.code for notice in notices],
    }


def format_compact_json(value: object) -> str:
    return json.dumps(convert_to_json_types(value), allow_nan=False)


def format_results_json(result: object) -> str:
    """Return the RESULTS file of a dataclass or mapping, with one line for each top-level key."""
    content = {
        "format": _FORMAT_VERSION,
        "software": f"{PRODUCT} {read_version()}",
        **convert_to_json_types(result),
    }
    lines = (
        f"  {json.dumps(key)}: {json.dumps(value, allow_nan=False)}"
        for key, value in content.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"
