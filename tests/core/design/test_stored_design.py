"""A design that is written to fields reads back the same."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from thematic_accuracy.core.areas import AreaMethod
from thematic_accuracy.core.design.sample_design import StoredMethod
from thematic_accuracy.core.design.stored_design import (
    build_stored_columns,
    build_stored_design,
    read_stored_design,
)
from thematic_accuracy.core.design.stored_fields import (
    NUMBER_FIELDS,
    find_id_field,
    find_stored_fields,
)
from thematic_accuracy.core.design.stratification import StratumTable
from thematic_accuracy.core.labels import Labels


@given(
    st.lists(st.tuples(st.integers(10, 10**9), st.integers(1, 9)), min_size=1, max_size=6),
    st.integers(0, 100),
)
def test_round_trip(strata, omitted_cells):
    cells, counts = map(np.array, zip(*strata))
    row_strata = np.repeat(np.arange(len(cells)), counts)
    table = StratumTable(
        tuple(range(len(cells))), cells * 0.09, AreaMethod.NOMINAL, row_strata, cells
    )
    total = int(cells.sum()) + omitted_cells
    written = build_stored_design(StoredMethod.STRATIFIED, table, total * 0.09, total)
    columns = {
        name: np.asarray(column, float) if name in NUMBER_FIELDS else Labels.from_values(column)
        for name, column in build_stored_columns(written).items()
    }
    design = read_stored_design(columns)
    assert design.table.sizes == pytest.approx(table.sizes)
    assert design.table.row_strata.tolist() == row_strata.tolist()
    assert design.drawn_counts.tolist() == counts.tolist()
    assert design.lost_size == pytest.approx(omitted_cells * 0.09, abs=1e-5)


@pytest.mark.parametrize("prefix", ["", "pl_", "smpl_", "My sample_", "sample."])
def test_fields_are_found_behind_a_prefix(prefix):
    names = ["stratum", "stratum_ha", "total_ha", "design", "map_class", "sample_id"]
    fields = ["plotid", "substratum", *(prefix + name.upper() for name in names)]
    assert find_stored_fields(fields) == {name: prefix + name.upper() for name in names}


def test_a_users_own_stratum_field_is_not_mixed_with_a_prefixed_design():
    fields = find_stored_fields(["stratum", "pl_stratum", "pl_stratum_ha"])
    assert fields == {"stratum": "pl_stratum", "stratum_ha": "pl_stratum_ha"}


def test_a_field_with_another_role_is_not_an_id():
    assert find_id_field(["ID", "class"]) == "ID"
    assert find_id_field(["ID", "class"], ["id"]) == ""
    assert find_id_field(["id", "pl_sample_id", "plotid"]) == "plotid"
