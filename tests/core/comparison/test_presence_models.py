"""Presence models on arrays, against pROC, ecospat and brute force."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from reference_cases import assert_matches, load_case, parametrize_cases

from thematic_accuracy.core.comparison.models import compare_models
from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.estimation.models import ModelInput, ScoredRows, assess_models
from thematic_accuracy.core.estimation.scores import PresenceOptions, ThresholdRule
from thematic_accuracy.core.labels import Labels
from thematic_accuracy.core.report.assessment import ReportMetadata
from thematic_accuracy.core.report.comparison.models import build_models_document
from thematic_accuracy.core.report.comparison.score_results import format_models_json

OPTIONS = PresenceOptions()
OBSERVED, SCORES = [1, 1, 0, 1, 0, 0], [0.9, 0.7, 0.6, 0.4, 0.3, 0.1]


def build_input(observed, scores, has_background=False, **columns):
    labels = {name: Labels.from_values(column) for name, column in columns.items()}
    rows = ScoredRows(np.array(scores, float), Labels.from_values(observed), **labels)
    names = [f"model {index}" for index in range(len(scores))]
    return ModelInput(names, rows, background_values=[0] if has_background else [])


def build_case_input(case, scale=1):
    inputs = case["inputs"]
    scores = scale * np.array(list(inputs["scores"].values()))
    return build_input(inputs["observed"], scores, inputs["has_background"], folds=inputs["fold"])


def list_codes(assessment):
    return [notice.code for notice in assessment.notices]


def compute_pair_outcomes(observed, scores):
    """Return 1, 0.5 or 0 for each presence (row) and absence (column)."""
    is_present, scores = np.array(observed, bool), np.array(scores)
    return (np.sign(scores[is_present, None] - scores[~is_present]) + 1) / 2


@parametrize_cases("models")
def test_models_match_proc_and_ecospat(case):
    result = json.loads(format_models_json(compare_models(build_case_input(case), OPTIONS)))
    assert_matches(result, case["expected"], case["tolerance"])
    assert [model["boyce"] for model in result["models"]] == pytest.approx(case["boyce"], abs=5e-4)


def test_the_scale_of_the_scores_changes_only_the_thresholds():
    case = load_case("models_absences")
    unit, thousand = (
        assess_models(build_case_input(case, scale), OPTIONS).models[0].scores
        for scale in (1, 1000)
    )
    assert thousand.calibration.score_maximum == 1000
    assert thousand.calibration.brier == pytest.approx(unit.calibration.brier)
    assert thousand.boyce.index == pytest.approx(unit.boyce.index)
    assert thousand.performance.threshold == pytest.approx(1000 * unit.performance.threshold)


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=4, max_size=20))
def test_paired_variance_matches_brute_force_with_ties(rows):
    observed, scores = np.arange(len(rows)) % 2, np.array(rows).T
    pair = compare_models(build_input(observed, scores), OPTIONS).pairs[0]
    first, second = (compute_pair_outcomes(observed, model) for model in scores)
    placements = [(first - second).mean(axis=axis) for axis in (0, 1)]
    assert pair.difference == pytest.approx((first - second).mean(), abs=1e-12)
    assert pair.se**2 == pytest.approx(sum(v.var(ddof=1) / len(v) for v in placements), abs=1e-12)


def test_copies_of_a_point_in_its_plot_add_no_precision():
    inputs = load_case("models_absences")["inputs"]
    observed, scores = inputs["observed"], np.array(list(inputs["scores"].values()))
    single = compare_models(build_input(observed, scores), OPTIONS)
    plots = list(range(len(observed))) * 3
    tripled = compare_models(build_input(observed * 3, np.tile(scores, 3), plots=plots), OPTIONS)
    assert tripled.pairs[0].se == pytest.approx(single.pairs[0].se)
    se = [result.assessment.models[0].scores.roc.se for result in (single, tripled)]
    assert se[1] == pytest.approx(se[0])


def test_the_variance_for_mixed_plots_matches_repeated_sampling():
    rng, plots, differences, variances = np.random.default_rng(1), np.arange(240) // 6, [], []
    for _ in range(150):
        habitat = rng.normal(size=40)[plots] + rng.normal(size=240) / 2
        scores = habitat + rng.normal(size=(2, 40))[:, plots]
        inputs = build_input((habitat > 0).astype(int), scores, plots=plots)
        pair = compare_models(inputs, OPTIONS).pairs[0]
        differences.append(pair.difference)
        variances.append(pair.se**2)
    assert np.mean(variances) == pytest.approx(np.var(differences), rel=0.3)


def test_equal_rankings_do_not_differ():
    result = compare_models(build_input(OBSERVED, [SCORES, np.square(SCORES)]), OPTIONS)
    assert (result.pairs[0].p, result.pairs[0].winner) == (1, None)


@pytest.mark.parametrize("has_background", [False, True])
def test_constant_scores_are_explained(has_background):
    result = compare_models(build_input(OBSERVED, [SCORES, [0.5] * 6], has_background), OPTIONS)
    assert result.auc == pytest.approx([8 / 9, 0.5])
    assert "constant_scores" in list_codes(result.assessment)
    assert np.isnan(result.assessment.models[1].scores.boyce.index)
    assert "model 1" in build_models_document(result, ReportMetadata()).render_html()


@pytest.mark.parametrize(("observed", "argument"), [(1, "background_count"), (0, "present")])
def test_one_class_names_its_remedy(observed, argument):
    with pytest.raises(AccuracyError) as raised:
        compare_models(build_input([observed] * 6, [SCORES, SCORES]), OPTIONS)
    assert (raised.value.code, raised.value.argument) == ("one_class", argument)


def test_folds_without_both_classes_are_named_and_left_out_of_the_mean():
    folds = ["a"] * 3 + ["b"] * 2 + ["absences", "unscored", None]
    inputs = build_input([*OBSERVED, 1, 1], [[*SCORES, np.nan, 0.2]], folds=folds)
    result = assess_models(inputs, OPTIONS)
    notices = {notice.code: notice.values for notice in result.notices}
    assert notices["fold_empty"]["folds"] == "absences, unscored"
    assert notices["fold_missing"]["count"] == 1
    validation = result.models[0].cross_validation
    assert [validation.folds[name].threshold for name in "ab"] == [0.4, 0.7]
    assert (validation.mean.auc, validation.mean.tss) == (1, 0)


def test_a_single_fold_is_refused():
    with pytest.raises(AccuracyError) as raised:
        assess_models(build_input(OBSERVED, [SCORES], folds=[1] * 6), OPTIONS)
    assert raised.value.code == "invalid_fold_count"


@pytest.mark.parametrize("background_fold", [None, 0])
def test_a_background_without_folds_serves_every_fold(background_fold):
    folds = [1, 2, background_fold, 3, background_fold, background_fold]
    options = PresenceOptions(threshold_rule=ThresholdRule.MINIMUM_PRESENCE)
    result = assess_models(build_input(OBSERVED, [SCORES], True, folds=folds), options)
    rows = result.models[0].cross_validation.folds.values()
    assert [(row.absences, row.threshold, row.omission) for row in rows] == [
        (3, 0.4, 0),
        (3, 0.4, 0),
        (3, 0.7, 1),
    ]
    assert not {"fold_empty", "fold_missing"} & set(list_codes(result))


def test_a_background_gives_no_statistic_that_needs_absences():
    scores = assess_models(build_input(OBSERVED, [SCORES], True), OPTIONS).models[0].scores
    assert np.isnan([scores.performance.kappa, scores.performance.specificity]).all()
    assert (scores.calibration, scores.average_precision) == (None, None)


def test_ranks_are_not_probabilities_until_their_maximum_is_given():
    inputs = build_input(OBSERVED, [[5, 4, 3, 3, 2, 1]])
    assert "score_scale_unknown" in list_codes(assess_models(inputs, OPTIONS))
    scores = assess_models(inputs, PresenceOptions(score_maximum=5)).models[0].scores
    assert scores.calibration.brier == pytest.approx((0 + 1 + 9 + 4 + 4 + 1) / 25 / 6)
    with pytest.raises(AccuracyError) as raised:
        assess_models(inputs, PresenceOptions(score_maximum=1))
    assert raised.value.code == "scores_exceed_maximum"
