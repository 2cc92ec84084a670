import json

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from reference_cases import assert_matches, load_case, parametrize_cases

from thematic_accuracy.core.api import assess
from thematic_accuracy.core.comparison.analyses import compare_analyses, read_results
from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.report.assessment import format_assessment_json
from thematic_accuracy.core.report.comparison.analyses import (
    build_analyses_document,
    format_analyses_json,
)
from thematic_accuracy.core.stats.agreement import Votes, compute_fleiss_kappa, compute_kappa
from thematic_accuracy.core.stats.binary import RocCurve, summarize_roc
from thematic_accuracy.core.stats.comparison import adjust_holm, compare_kappas

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


@parametrize_cases("kappa_comparison")
def test_kappa_comparison_case(case):
    kappas = [compute_kappa(np.array(matrix), 0.95) for matrix in case["inputs"]["matrices"]]
    result = compare_kappas(*np.array([(item.estimate, item.variance) for item in kappas]).T, 0.95)
    assert_matches(result, case["expected"], case["tolerance"])


@parametrize_cases("roc")
def test_roc_case(case):
    inputs = case["inputs"]
    curve = RocCurve.from_scores(
        np.array(inputs["observed"], bool), np.array(inputs["score"], float)
    )
    assert_matches(summarize_roc(curve, inputs["confidence"]), case["expected"], case["tolerance"])


def test_kappa_of_each_class_is_as_fleiss_printed_it():
    ratings = np.array(load_case("interpreters_fleiss_1971")["inputs"]["ratings"]) - 1
    votes = Votes.from_labels(np.indices(ratings.shape)[0].ravel(), ratings.ravel(), len(ratings))
    expected = [0.245, 0.245, 0.520, 0.471, 0.566]
    assert compute_fleiss_kappa(votes, 5, 0.95).class_kappa == pytest.approx(expected, abs=5e-4)


def test_holm_skips_undefined_tests():
    assert adjust_holm(np.array([0.04, np.nan, 0.01])) == pytest.approx(
        [0.04, np.nan, 0.02], nan_ok=True
    )


scores = st.lists(st.integers(0, 6), min_size=1, max_size=20)


@given(scores, scores)
def test_auc_is_the_mean_over_all_pairs(presences, absences):
    present = np.repeat([True, False], [len(presences), len(absences)])
    result = summarize_roc(RocCurve.from_scores(present, np.array(presences + absences)))
    assert result.auc == pytest.approx(
        (np.sign(np.subtract.outer(presences, absences)).mean() + 1) / 2
    )


VALID_RESULTS = json.loads(
    format_assessment_json(assess([1, 1, 2, 2, 2], [1, 2, 2, 2, 1], {1: 5, 2: 9}))
)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)
PATHS = [
    *([key] for key in VALID_RESULTS),
    *(["weighted", key] for key in VALID_RESULTS["weighted"]),
    *(["weighted", "kappa", key] for key in ("estimate", "se")),
    ["weighted", "per_class", "ppv"],
    ["unweighted", "matrix"],
]


@pytest.mark.parametrize("path", PATHS, ids=".".join)
@given(json_values)
@example([[0.5], 0.5])
@example(1e300)
def test_a_damaged_results_file_is_refused_or_compared(path, value):
    content = part = json.loads(json.dumps(VALID_RESULTS))
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    try:
        entry = read_results(json.dumps(content).encode(), "a.json", "a")
    except AccuracyError as error:
        assert error.values["file"] == "a.json"
        return
    result = compare_analyses(
        [entry, read_results(json.dumps(VALID_RESULTS).encode(), "b.json", "b")]
    )
    assert json.loads(format_analyses_json(result))["labels"] == ["a", "b"]
    assert "Comparison of analyses" in build_analyses_document(result, []).render_html()


@given(st.binary(max_size=40))
def test_other_bytes_are_refused(data):
    with pytest.raises(AccuracyError) as raised:
        read_results(data, "a.json", "a")
    assert raised.value.code == "invalid_results_file"
