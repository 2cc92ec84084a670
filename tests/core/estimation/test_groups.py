"""Groups that divide one sample, and groups that each sample the whole map."""

import numpy as np
import pytest

from thematic_accuracy.core import AccuracyError, assess

AREAS = {1: 700, 2: 300}
MAPPED = np.random.default_rng(3).choice([1, 2], 200, p=[0.8, 0.2])
GROUPS = ["a"] * 100 + ["b"] * 100
RESTARTING_IDS = [*range(100)] * 2


def test_a_second_observer_who_checks_some_units_adds_none():
    rows = [*range(200), *range(40)]
    result = assess(MAPPED[rows], MAPPED[rows], AREAS, groups=["a"] * 200 + ["b"] * 40, ids=rows)
    assert (result.group_mode, result.samples.used) == ("separate", 200)
    assert result.groups["b"].weighted.area.estimate == pytest.approx([700, 300])


@pytest.mark.parametrize(
    ("mapped", "ids"),
    [
        pytest.param(MAPPED, None, id="years or regions with no ids"),
        pytest.param(MAPPED, RESTARTING_IDS, id="ids restart"),
        pytest.param(np.tile(np.repeat([1, 2], 50), 2), RESTARTING_IDS, id="listed class by class"),
        pytest.param(
            [*MAPPED[:100], *3 - MAPPED[:10], *MAPPED[10:100]], RESTARTING_IDS, id="new map"
        ),
    ],
)
def test_groups_that_the_data_do_not_settle_need_the_mode(mapped, ids):
    with pytest.raises(AccuracyError) as raised:
        assess(mapped, mapped, AREAS, groups=GROUPS, ids=ids)
    assert (raised.value.code, raised.value.argument) == ("ambiguous_groups", "group_mode")
    for mode, expected_total in (("domains", 1000), ("separate", 2000)):
        result = assess(mapped, mapped, AREAS, groups=GROUPS, ids=ids, group_mode=mode)
        totals = [group.weighted.total_area for group in result.groups.values()]
        assert sum(totals) == pytest.approx(expected_total)


def test_groups_made_of_whole_strata_are_domains():
    sizes = {"a": 100, "b": 900}
    result = assess(MAPPED, MAPPED, strata=GROUPS, stratum_areas=sizes, groups=GROUPS)
    totals = {name: group.weighted.total_area for name, group in result.groups.items()}
    assert totals == pytest.approx(sizes)


def test_unweighted_groups_need_no_mode():
    result = assess(MAPPED, MAPPED, groups=GROUPS)
    assert [group.samples.used for group in result.groups.values()] == [100, 100]


def test_observers_of_plots_count_each_plot_once():
    mapped, plots = np.tile(np.repeat(MAPPED[:25], 4), 2), [*np.arange(100) // 4] * 2
    result = assess(mapped, mapped, AREAS, groups=GROUPS, plots=plots, group_mode="separate")
    assert result.samples.used == 100
    assert sum(stratum.samples for stratum in result.design.strata) == 25
