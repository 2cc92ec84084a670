"""The share of locations that two samples have in common, from their sketches."""

import numpy as np
import pytest

from thematic_accuracy.core.design.accounting import Exclusions
from thematic_accuracy.core.design.inputs import Sample
from thematic_accuracy.core.design.location_sketch import build_location_sketch
from thematic_accuracy.core.labels import Labels


def sketch_cells(start, stop):
    rows, columns = np.divmod(np.arange(start, stop), 500)
    labels = Labels((1,), np.zeros(len(rows), int))
    locations = 500_015 + 30 * columns + 1j * (4_000_015 + 30 * rows)
    return build_location_sketch(
        Sample(labels, labels, Exclusions.create_empty(len(rows)), locations=locations)
    )


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ((0, 20), (0, 80), 0.5),
        ((0, 500), (400, 900), 0.2),
        ((0, 500), (500, 1000), 0),
        ((0, 300), (0, 4_800), 0.25),
        ((0, 100_000), (50_000, 150_000), 0.5),
        ((0, 50), (100, 100_000), 0),
    ],
)
def test_the_overlap_is_estimated(first, second, expected):
    a, b = sketch_cells(*first), sketch_cells(*second)
    assert a.estimate_overlap(b) == pytest.approx(expected, rel=0.25)
    assert b.estimate_overlap(a) == pytest.approx(expected, rel=0.25)
