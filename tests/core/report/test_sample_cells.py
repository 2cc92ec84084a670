"""The features in each cell of the error matrix."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from thematic_accuracy.core.api import assess_sample
from thematic_accuracy.core.design.accounting import Exclusions
from thematic_accuracy.core.design.inputs import AssessmentInput, GroupMode, Sample, Settings
from thematic_accuracy.core.labels import Labels
from thematic_accuracy.core.report.hooks import Cell
from thematic_accuracy.core.report.sample_columns import build_cell_index, find_feature_ids

ROWS = st.lists(
    st.tuples(
        st.integers(1, 3), st.sampled_from([1, 2, 3, None]), st.sampled_from(["a", "b", None])
    ),
    max_size=25,
)


@given(ROWS, st.sampled_from([GroupMode.DOMAINS, GroupMode.SEPARATE]), st.randoms())
def test_each_cell_gives_as_many_features_as_it_counts_and_the_right_ones(rows, mode, random):
    rows = [(1, 1, "b"), *rows]
    ids = np.array(random.sample(range(-5, 2**40), len(rows)))
    mapped, reference, groups = map(Labels.from_values, zip(*rows))
    samples = Sample(mapped, reference, Exclusions.create_empty(len(rows)), groups=groups)
    result = assess_sample(AssessmentInput(samples, settings=Settings(group_mode=mode)))
    data = {"classes": result.classes, **build_cell_index(result, ids, {})}
    row_of = dict(zip(ids.tolist(), rows))
    for number, (name, analysis) in enumerate([(None, result), *result.groups.items()]):
        for (row, column), count in np.ndenumerate(analysis.unweighted.matrix):
            selected_rows = [
                row_of[key] for key in find_feature_ids(Cell(number, row, column), data)
            ]
            assert len(selected_rows) == count
            assert {selected[:2] for selected in selected_rows} <= {
                (result.classes[row], result.classes[column])
            }
            assert name is None or {selected[2] or "—" for selected in selected_rows} <= {name}
