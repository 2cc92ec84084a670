import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from reference_cases import assert_matches, load_case

from thematic_accuracy.core.api import assess
from thematic_accuracy.core.errors import AccuracyError

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def expand_matrix(matrix, classes=None):
    matrix = np.array(matrix)
    classes = np.array(classes or range(1, len(matrix) + 1))
    rows, columns = np.indices(matrix.shape).reshape(2, -1)
    return classes[rows.repeat(matrix.ravel())], classes[columns.repeat(matrix.ravel())]


def get_notice_codes(result):
    return {notice.code for notice in result.notices}


def test_a_stratified_sample_is_headlined_by_weighted_figures():
    case = load_case("design_olofsson_2014")
    classes = case["inputs"]["classes"]
    hectares = {name: cells * 0.09 for name, cells in case["inputs"]["strata"].items()}
    result = assess(*expand_matrix(case["inputs"]["matrix"], classes), hectares, order=classes)
    assert_matches(result.weighted.area, case["expected"]["area"], case["tolerance"])
    assert result.overall_accuracy == pytest.approx(case["expected"]["overall"]["estimate"])
    assert result.design.equal_probability is False
    assert result.mapped_area == pytest.approx(list(hectares.values()))


def test_strata_other_than_the_map_classes():
    case = load_case("design_stehman_2014")
    rows = [row[:3] for row in case["inputs"]["units"]["rows"] for _ in range(row[3])]
    strata, mapped, reference = zip(*rows)
    result = assess(mapped, reference, strata=strata, stratum_areas=case["inputs"]["strata"])
    assert result.weighted.area.estimate == pytest.approx(case["expected"]["area"]["estimate"])
    assert result.mapped_area is None


def test_without_areas_the_figures_describe_the_sample():
    result = assess([1, 1, 2, 2], [1, 2, 2, 2])
    assert result.weighted is None
    assert result.overall_accuracy == 0.75
    assert "sample_only" in get_notice_codes(result)


def test_no_area_vanishes():
    result = assess(*expand_matrix([[8, 2], [1, 9]]), {1: 500, 2: 400, 3: 100})
    assert [(s.name, s.hectares) for s in result.design.unsampled] == [("3", 100)]
    assert result.design.covered_share == pytest.approx(0.9)
    assert result.weighted.area.estimate == pytest.approx([440, 460])


def test_a_simple_random_sample_drops_post_stratification_instead():
    result = assess(*expand_matrix([[8, 2], [1, 9]]), {1: 500, 2: 400, 3: 100}, design="simple")
    assert result.weighted.area.estimate == pytest.approx([450, 550, 0])
    assert result.weighted.area.ci[2, 1] > 0
    assert not result.design.unsampled


def test_merged_classes_keep_the_weights_they_were_sampled_with():
    mapped, reference = expand_matrix([[10, 0, 0], [0, 5, 5], [0, 0, 10]])
    result = assess(mapped, reference, {1: 900, 2: 100, 3: 1000}, recode={1: "Wood", 2: "wood"})
    assert result.classes == (3, "Wood")
    assert result.weighted.area.estimate == pytest.approx([1050, 950])


def test_merging_rescues_an_unsampled_class():
    result = assess(*expand_matrix([[8, 2], [1, 9]]), {1: 500, 2: 400, 3: 100}, recode={3: 2})
    assert not result.design.unsampled
    assert result.weighted.area.estimate == pytest.approx([450, 550])


def test_sizes_may_be_those_of_the_recoded_classes():
    mapped, reference = expand_matrix([[5, 0, 0], [0, 3, 2], [0, 0, 10]])
    result = assess(mapped, reference, {1: 100, 2: 300}, recode={2: 1, 3: 2})
    assert result.weighted.area.estimate == pytest.approx([80, 320])


def test_recodes_do_not_chain():
    result = assess([1, 2, 2], [1, 2, 2], recode={1: 2, 2: 3})
    assert result.classes == (2, 3)
    assert result.unweighted.matrix.tolist() == [[1, 0], [0, 2]]


def test_names_match_codes_through_the_legend():
    names = {1: "Forest", 2: "Water", 9: "Snow"}
    result = assess([1, 1, 2], [" forest", "WATER", "2.0"], {"Forest": 9, 2: 1}, names=names)
    assert (result.classes, result.names) == ((1, 2), ("Forest", "Water"))
    assert result.weighted.area.estimate == pytest.approx([4.5, 5.5])
    assert "reference_labels_matched" in get_notice_codes(result)


def test_a_name_shared_by_two_codes_agrees_with_both():
    result = assess([1, 2, 3], ["Forest", "Forest", 3], names={1: "Forest", 2: "Forest"})
    assert result.overall_accuracy == 1


def test_a_name_follows_its_code_into_a_merged_class():
    names = {1: "Oak", 2: "Pine", 3: "Water"}
    result = assess([1, 2, 3], ["Pine", "Oak", "Water"], names=names, recode={2: 1})
    assert result.names == ("Oak + Pine", "Water")
    assert result.overall_accuracy == 1


def test_no_shared_class_shows_both_lists():
    with pytest.raises(AccuracyError, match=r"1, 2.*Forest, Water"):
        assess([1, 2], ["Forest", "Water"])


def test_every_sample_is_accounted_for():
    result = assess([1, 1, None, 9, 1, 0], [1, "", 1, 1, "cloud", 0], ignore=[9, "Cloud"])
    assert (result.samples.input, result.samples.used) == (6, 2)
    assert result.samples.left_out == {
        "no_reference": 1,
        "no_map_class": 1,
        "map_class_ignored": 1,
        "reference_ignored": 1,
    }
    assert result.classes == (0, 1)


def test_two_positives_in_200():
    result = assess(*expand_matrix([[198, 0], [0, 2]]), {1: 9900, 2: 100})
    lower, upper = result.weighted.area.ci[1]
    assert 0 < lower < 100 < upper
    assert {"thin_classes", "no_errors_seen"} <= get_notice_codes(result)


@pytest.mark.parametrize(
    ("options", "code", "argument"),
    [
        ({"reference": [None, None]}, "no_usable_samples", "samples"),
        ({"reference": [1]}, "length_mismatch", "reference"),
        ({"areas": {1: 5}}, "stratum_without_size", "areas"),
        ({"areas": {1: 5, 2: 0}}, "stratum_without_size", "areas"),
        ({"areas": {1: 5, 2: -1}}, "invalid_areas", "areas"),
        ({"areas": [5, 5]}, "invalid_areas", "areas"),
        ({"design": "stratified"}, "sizes_required", "areas"),
        ({"design": "random"}, "unknown_option", "design"),
        ({"strata": [2, 1], "areas": {1: 5, 2: 5}}, "stratum_sizes_unknown", "stratum_areas"),
        ({"confidence": 95}, "invalid_confidence", "confidence"),
        ({"bootstrap": 10**9}, "invalid_replicates", "bootstrap"),
    ],
)
def test_invalid_arguments_are_named(options, code, argument):
    with pytest.raises(AccuracyError) as raised:
        assess(**{"mapped": [1, 2], "reference": [1, 2], **options})
    assert (raised.value.code, raised.value.argument) == (code, argument)


def test_a_message_names_the_argument_and_its_value():
    with pytest.raises(AccuracyError, match=r"^areas\[2\].* -1\.$"):
        assess([1, 2], [1, 2], {1: 5, 2: -1})


def test_an_ordered_categorical_gives_the_class_order():
    pandas = pytest.importorskip("pandas")
    order = ["low", "medium", "high"]
    matrix = [[8, 2, 0], [1, 8, 1], [0, 2, 8]]
    columns = [
        pandas.Categorical(side, order, ordered=True) for side in expand_matrix(matrix, order)
    ]
    result = assess(pandas.Series(columns[0]), columns[1])
    assert (result.classes, result.ordered) == (tuple(order), True)
    # Six of 30 units are one step apart, and by chance the mean squared step would be 38 / 30.
    assert result.unweighted.weighted_kappa_quadratic.estimate == pytest.approx(1 - 6 / 38)


def test_a_simple_design_is_not_stretched_over_a_class_that_chance_cannot_have_missed():
    result = assess(*expand_matrix([[80, 20], [10, 90]]), {1: 300, 2: 300, 3: 400}, design="simple")
    assert result.design.covered_share == pytest.approx(0.6)
    assert result.weighted.area.estimate == pytest.approx([270, 330])


def test_observers_are_assessed_apart_and_never_pooled():
    mapped, reference = expand_matrix([[8, 2], [1, 9]])
    alone = assess(mapped, reference, {1: 700, 2: 300})
    result = assess(
        [*mapped, *mapped],
        [*reference, *mapped],
        {1: 700, 2: 300},
        groups=["a"] * 20 + ["b"] * 20,
        ids=[*range(20)] * 2,
        group_mode="separate",
    )
    assert result.group_mode == "separate"
    assert result.groups["b"].weighted.area.estimate == pytest.approx([700, 300])
    for same in (result, result.groups["a"]):
        assert same.weighted.area.se == pytest.approx(alone.weighted.area.se)


def test_a_domain_total_has_the_variance_of_its_indicator():
    mapped, reference = expand_matrix([[8, 2], [4, 16]])
    north = np.arange(30) % 3 == 0
    result = assess(
        mapped, reference, {1: 700, 2: 300}, groups=np.where(north, "N", "S"), group_mode="domains"
    )
    y = north & (reference == 1)
    parts = [(y[mapped == code], size) for code, size in ((1, 700), (2, 300))]
    area = result.groups["N"].weighted.area
    assert area.estimate[0] == pytest.approx(sum(size * y.mean() for y, size in parts))
    variance = sum(size**2 * y.var(ddof=1) / len(y) for y, size in parts)
    assert area.se[0] == pytest.approx(variance**0.5)


@st.composite
def generate_studies(draw):
    k = draw(st.integers(1, 5))
    cells = draw(st.lists(st.integers(0, 12), min_size=k * k, max_size=k * k))
    sizes = draw(st.lists(st.floats(0.01, 1e7), min_size=k, max_size=k))
    return np.reshape(cells, (k, k)) + np.eye(k, dtype=int), dict(enumerate(sizes, 1))


@given(generate_studies(), st.sampled_from(["auto", "simple"]))
def test_areas_add_up_and_intervals_hold_their_estimates(study, design):
    matrix, areas = study
    mapped, reference = expand_matrix(matrix)
    groups = np.arange(len(mapped)) % 3
    result = assess(
        mapped,
        reference,
        areas,
        groups=groups,
        group_mode="domains",
        design=design,
        bootstrap=5,
        seed=1,
    )
    assert result.weighted.area.estimate.sum() == pytest.approx(sum(areas.values()))
    of_groups = sum(group.weighted.area.estimate for group in result.groups.values())
    assert of_groups == pytest.approx(result.weighted.area.estimate)
    for analysis in (result, *result.groups.values()):
        for name in ("overall", "users", "producers", "area_proportion", "f1", "iou"):
            statistic = getattr(analysis.weighted, name)
            is_defined = np.isfinite(statistic.estimate)
            estimate, (lower, upper) = (
                np.array(statistic.estimate)[is_defined],
                statistic.ci[is_defined].T,
            )
            assert ((lower >= 0) & (lower <= estimate + 1e-9)).all(), name
            assert ((estimate <= upper + 1e-9) & (upper <= 1)).all(), name


@given(generate_studies(), st.randoms())
def test_relabelling_and_reordering_classes_changes_nothing(study, random):
    matrix, areas = study
    names = [f"class {code}" for code in areas]
    random.shuffle(names)
    original = assess(*expand_matrix(matrix), areas)
    renamed = assess(*expand_matrix(matrix, names), dict(zip(names, areas.values())))
    order = [renamed.classes.index(name) for name in names]
    assert renamed.weighted.area.ci[order] == pytest.approx(original.weighted.area.ci)
    assert renamed.kappa == pytest.approx(original.kappa, nan_ok=True, abs=1e-6)


@given(generate_studies())
def test_transposing_swaps_users_and_producers(study):
    mapped, reference = expand_matrix(study[0])
    one, other = assess(mapped, reference).unweighted, assess(reference, mapped).unweighted
    assert one.users.ci_exact == pytest.approx(other.producers.ci_exact)
    assert one.kappa.variance == pytest.approx(other.kappa.variance, nan_ok=True)
    assert one.disagreement.shift == pytest.approx(other.disagreement.shift)
