"""The cases in tests/reference, whose values come from independent programs."""

import json
import math
from pathlib import Path

import pytest

REFERENCE_DIRECTORY = Path(__file__).resolve().parents[1] / "reference"


def load_case(name):
    return json.loads((REFERENCE_DIRECTORY / f"{name}.json").read_text(encoding="utf-8"))


def parametrize_cases(kind):
    """Parametrize a test's `case` over every case of one kind."""
    all_cases = [load_case(path.stem) for path in sorted(REFERENCE_DIRECTORY.glob("*.json"))]
    selected_cases = [case for case in all_cases if case["kind"] == kind]
    assert selected_cases
    return pytest.mark.parametrize("case", selected_cases, ids=lambda case: case["id"])


def assert_matches(actual, expected, tolerance, path="result"):
    """Assert that `actual` (JSON, or dataclasses and arrays) has every value in `expected`."""
    if isinstance(expected, dict):
        for key, expected_item in expected.items():
            actual_item = actual[key] if isinstance(actual, dict) else getattr(actual, key)
            assert_matches(actual_item, expected_item, tolerance, f"{path}.{key}")
    elif isinstance(expected, list):
        assert len(actual) == len(expected), path
        for index, (actual_item, expected_item) in enumerate(zip(actual, expected)):
            assert_matches(actual_item, expected_item, tolerance, f"{path}.{index}")
    elif expected is None:
        assert actual is None or math.isnan(actual), f"{path}: {actual} should be undefined"
    elif isinstance(expected, str):
        assert actual == expected, path
    else:
        max_difference = tolerance["abs"] + tolerance["rel"] * abs(expected)
        assert actual is not None, path
        assert abs(actual - expected) <= max_difference, f"{path}: {actual} != {expected}"
