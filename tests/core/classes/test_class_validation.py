import numpy as np
import pytest

from thematic_accuracy.core.classes.scheme import ClassRules, Recode
from thematic_accuracy.core.classes.validation import validate_class_columns
from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.labels import Labels, Legend

RNG = np.random.default_rng(0)
COVER = RNG.integers(0, 101, 150)
NOISY_COVER = np.clip(COVER + RNG.integers(-8, 9, 150), 0, 100)
BARE = np.zeros(400, int)
CORINE = [111, 112, 121, 122, 123, 124, 131, 132, 133, 141, 142, 211, 212, 213, 221, 222, 223, 231]
CORINE += [241, 242, 243, 244, 311, 312, 313, 321, 322, 323, 324, 331, 411, 412, 511, 512, 523]


def get_error(mapped, reference, known_labels=(), **rules):
    """Return the code and argument of the error, or None if the columns are accepted."""
    columns = {"mapped": mapped, "reference": reference}
    labels = {
        name: Labels.from_values(column) for name, column in columns.items() if column is not None
    }
    try:
        validate_class_columns(labels, ClassRules(**rules), known_labels)
    except AccuracyError as error:
        return error.code, error.argument
    return None


def simulate_labels(codes, accuracy, count=300):
    """Return map and reference labels in which every error is an adjacent code."""
    rng = np.random.default_rng(1)
    mapped = rng.integers(0, len(codes), count)
    errors = rng.choice([-1, 1], count) * (rng.random(count) > accuracy)
    return np.take(codes, mapped), np.take(codes, mapped + errors, mode="clip")


@pytest.mark.parametrize(
    ("mapped", "reference", "expected"),
    [
        ([0, 0, 1, 1], [0, 0.3, 0.9, 1], ("fractions_as_classes", "reference")),
        ([0.12, 0.7, 0.81], [0, 1, 1], ("fractions_as_classes", "mapped")),
        (COVER, NOISY_COVER, ("measurements_as_classes", "mapped")),
        ([*BARE, *COVER], [*BARE, *NOISY_COVER], ("measurements_as_classes", "mapped")),
        (COVER[:15] / 10, NOISY_COVER[:15] / 10, ("measurements_as_classes", "mapped")),
        (COVER > 50, NOISY_COVER, ("measurements_as_classes", "reference")),
        ([12.34567, 8.90123, 3], None, ("measurements_as_classes", "mapped")),
        (np.arange(200) / 10, None, ("measurements_as_classes", "mapped")),
        (np.arange(1001) % 2, np.arange(1001), ("too_many_classes", "reference")),
        ([1, 2, 2], [1, 2, -1], ("missing_value_code", "reference")),
        ([1, 2, 2], [1, 2, 255], ("missing_value_code", "reference")),
        (["a", "b", "b"], ["a", "b", "-9999"], ("missing_value_code", "reference")),
    ],
)
def test_values_that_are_not_classes_are_refused(mapped, reference, expected):
    assert get_error(mapped, reference) == expected


@pytest.mark.parametrize(
    ("codes", "accuracy"),
    [
        ([major + minor / 10 for major in range(1, 9) for minor in range(1, 9)], 0.5),
        (np.float32([1.1, 1.2, 2.1, 2.2]), 0.8),
        (range(1, 201), 0.4),
        (range(100, 300), 0.4),
        (range(1985, 2025), 0.15),
        (CORINE, 0.4),
        ([-1, 0, 1], 0.7),
        (range(0, 101, 10), 0.2),
    ],
)
def test_class_codes_are_accepted(codes, accuracy):
    mapped, reference = simulate_labels(codes, accuracy)
    assert get_error(mapped, reference) is None
    assert get_error(mapped, None) is None


@pytest.mark.parametrize("value", [-1, 0.5])
def test_rules_and_known_labels_confirm_a_value(value):
    columns = [0, 1, 1], [0, 1, value]
    assert get_error(*columns) is not None
    assert get_error(*columns, known_labels=[value]) is None
    assert get_error(*columns, order=[value]) is None
    assert get_error(*columns, ignore=[value]) is None
    assert get_error(*columns, recodes=[Recode(value, 1)]) is None
    assert get_error(*columns, reference_legend=Legend({value: "Mixed"})) is None


def test_the_values_of_a_per_cent_raster_do_not_confirm_themselves():
    assert get_error(COVER, NOISY_COVER, range(101)) == ("measurements_as_classes", "mapped")
    assert get_error(COVER, NOISY_COVER, order=range(101)) is None
