from dataclasses import replace

import numpy as np
import pytest
from labelled_records import build_map_stratified_records, build_point_records
from reference_cases import assert_matches, parametrize_cases

from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.stats.bootstrap import run_bootstrap
from thematic_accuracy.core.stats.estimates import LabelledRecords, estimate_accuracy
from thematic_accuracy.core.stats.estimator import Divisor, Estimator
from thematic_accuracy.core.stats.matrix import compute_matrix_statistics

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


@parametrize_cases("matrix")
def test_matrix_case(case):
    actual = compute_matrix_statistics(
        np.array(case["inputs"]["matrix"]), case["inputs"]["confidence"]
    )
    del case["expected"]["symmetry"]["p_caret"]
    assert_matches(actual, case["expected"], case["tolerance"])


def build_records(inputs):
    units = dict(zip(inputs["units"]["columns"], zip(*inputs["units"]["rows"])))
    classes, strata = inputs["classes"], list(inputs["strata"])
    mapped = np.array([classes.index(label) for label in units["map"]])
    reference = np.array([classes.index(label) for label in units["reference"]])
    stratum = np.array([strata.index(label) for label in units["stratum"]])
    sizes, counts = np.array(list(inputs["strata"].values()), float), np.array(units["count"])
    population_sizes = sizes if inputs["fpc"] else None
    if inputs["design"] != "cluster":
        return build_point_records(
            len(classes),
            mapped,
            reference,
            stratum,
            sizes,
            counts,
            population_sizes=population_sizes,
        )
    _, first, unit = np.unique(units["cluster"], return_index=True, return_inverse=True)
    estimator = Estimator(
        sizes,
        stratum[first],
        np.ones(len(first)),
        population_sizes,
        record_units=unit,
        record_sizes=counts,
    )
    if areas := inputs.get("map_areas"):
        areas = np.array([areas[label] for label in classes], float)
        estimator = replace(estimator, post_strata=mapped, post_stratum_sizes=areas)
    return LabelledRecords(estimator, len(classes), mapped, reference)


@parametrize_cases("design")
def test_design_case(case):
    inputs, expected, tolerance = case["inputs"], dict(case["expected"]), case["tolerance"]
    if "error" in expected:
        with pytest.raises(AccuracyError) as refusal:
            build_records(inputs)
        assert [list(inputs["strata"])[h] for h in refusal.value.values["indices"]] == expected[
            "strata"
        ]
        return
    records = build_records(inputs)
    actual = estimate_accuracy(records, inputs["total_area"], inputs["confidence"])
    for key, divisor in [
        ("card_stratified_se", Divisor.CARD_STRATIFIED),
        ("card_simple_random_se", Divisor.CARD_SIMPLE),
    ]:
        card = estimate_accuracy(
            replace(records, estimator=replace(records.estimator, divisor=divisor))
        )
        for name, se in expected.pop(key, {}).items():
            assert_matches(getattr(card, name).se, se, tolerance, f"{key}.{name}")
    expected["matrix"] = expected.pop("population_matrix")
    assert_matches(actual, expected, tolerance)


@parametrize_cases("bootstrap")
def test_bootstrap_case(case):
    inputs = case["inputs"]
    counts = np.array(inputs["matrix"])
    if inputs["stratum_areas"]:
        records = build_map_stratified_records(counts, np.array(inputs["stratum_areas"]))
    else:
        mapped, reference = np.nonzero(counts)
        frequencies = counts[mapped, reference]
        records = build_point_records(len(counts), mapped, reference, 0 * mapped, [1], frequencies)
    actual = run_bootstrap(records, inputs["replicates"], seed=1, confidence=inputs["confidence"])
    assert_matches(actual, case["expected"], case["tolerance"])
