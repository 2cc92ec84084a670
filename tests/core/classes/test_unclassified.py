"""The values that are pointed out before a sample is drawn."""

import pytest

from thematic_accuracy.core.classes.unclassified import (
    build_unclassified_notices,
    find_unclassified_values,
)
from thematic_accuracy.core.labels import Legend


@pytest.mark.parametrize(
    ("classes", "names", "expected"),
    [
        ([1, 2, 3], {}, []),
        ([0, 1, 2], {}, [0]),
        ([0, 1, 2], {0: "Water"}, []),
        ([0, 1, 2], {0: "0 - Unclassified"}, [0]),
        ([0, 1], {}, []),
        ([0, 255], {}, []),
        ([1, -9999], {}, [-9999]),
        ([1, 2, 255], {}, [255]),
        ([253, 254, 255], {}, []),
        (["Forest", "No data"], {}, ["No data"]),
    ],
)
def test_values_that_look_unclassified(classes, names, expected):
    assert find_unclassified_values(classes, Legend(names)) == expected


def test_only_a_suspect_value_gives_a_notice():
    assert build_unclassified_notices([1, 2, 3], Legend()) == []
    (notice,) = build_unclassified_notices([1, 2, 255], Legend())
    assert (notice.code, notice.important) == ("looks_unclassified", True)
