"""Runs each directory of tests/cases against its expected.json."""

import json
import shutil

import pytest
from checkout import ROOT

CASE_DIRECTORIES = sorted(path.parent for path in ROOT.glob("tests/cases/*/expected.json"))


def assert_contains(actual, expected, path="RESULTS"):
    """Assert that `actual` has every value of `expected`; a dict may have further keys."""
    if isinstance(expected, dict):
        assert isinstance(actual, dict), f"{path} is {actual!r}"
        for key, value in expected.items():
            assert_contains(actual.get(key), value, f"{path}.{key}")
    elif isinstance(expected, list):
        assert len(actual) == len(expected), f"{path} is {actual!r}"
        for index, value in enumerate(expected):
            assert_contains(actual[index], value, f"{path}[{index}]")
    else:
        assert actual == pytest.approx(expected, rel=1e-6), path


@pytest.mark.parametrize("case_directory", CASE_DIRECTORIES, ids=lambda path: path.name)
def test_case_gives_expected_results_or_is_refused(case_directory, run, tmp_path):
    from qgis.core import QgsProcessingException

    # A copy, because QGIS writes sidecar files beside the rasters that it opens.
    input_directory = shutil.copytree(case_directory, tmp_path / "inputs")
    case = json.loads((input_directory / "expected.json").read_text(encoding="utf-8"))
    paths = {path.name: str(path) for path in input_directory.iterdir()}
    parameters = {
        key: paths.get(value, value) if isinstance(value, str) else value
        for key, value in case["parameters"].items()
    }
    refusal_terms = case.get("refusal_naming") or case.get("or_refusal_naming", [])
    results_path = tmp_path / "results.json"
    try:
        run(case["algorithm"], RESULTS=str(results_path), **parameters)
    except QgsProcessingException as error:
        message = str(error).replace(str(input_directory), "")
        assert any(term in message for term in refusal_terms), message
    else:
        assert "expected" in case, f"expected a refusal that names one of {refusal_terms}"
        assert_contains(json.loads(results_path.read_text(encoding="utf-8")), case["expected"])
