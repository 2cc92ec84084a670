"""Repeated samples of random populations whose true values are known.

Each case takes a generator and a number of repeats. It returns, by statistic, the coverage of the
95% interval and its mean width over 2 z standard deviations.
"""

from functools import cache, partial

import numpy as np

from thematic_accuracy.core.areas import AreaMethod, ClassAreas
from thematic_accuracy.core.design.top_up import compute_top_up_frequencies
from thematic_accuracy.core.planning.forecast import PilotSample
from thematic_accuracy.core.planning.sample_size import PrecisionTargets
from thematic_accuracy.core.planning.supplement import TopUpRule
from thematic_accuracy.core.selection.balanced import draw_curve_positions
from thematic_accuracy.core.stats.estimates import LabelledRecords, ShareEstimator
from thematic_accuracy.core.stats.estimator import Estimator
from thematic_accuracy.core.stats.neighbours import CurveNeighbours

Z_VALUE = 1.959963984540054


def summarize(estimates, limits, true_value):
    """Samples in which the statistic is undefined report nothing, and are left out."""
    is_defined = np.isfinite(estimates)
    lower, upper = np.asarray(limits)[is_defined].T
    coverage = np.mean((lower <= true_value + 1e-12) & (true_value - 1e-12 <= upper))
    return coverage, np.mean(upper - lower) / (2 * Z_VALUE * max(np.nanstd(estimates), 1e-9))


def build_share_estimator(estimator):
    labels = np.zeros(1, int)
    return ShareEstimator(LabelledRecords(estimator, 2, labels, labels), 0.95)


def generate_design(rng):
    """Return each stratum's weight, sample size and share that is mapped as the class."""
    count, class_share = rng.integers(2, 7), np.exp(rng.uniform(np.log(0.005), np.log(0.3)))
    weights = np.append(class_share, (1 - class_share) * rng.dirichlet(np.ones(count - 1)))
    sizes = np.maximum(rng.choice([200, 500, 1000]) * weights, rng.choice([25, 50, 100]))
    return weights, sizes.astype(int), 1.0 * (np.arange(count) == 0)


def generate_error_rates(rng, weights):
    """Return the probability of the class where it is mapped and where it is not, by stratum."""
    omitted = weights[0] * rng.uniform(0.02, 0.6) * rng.dirichlet(np.ones(len(weights)))
    return rng.uniform(0.55, 0.98, len(weights)), np.minimum(omitted / weights, 0.4)


def simulate_points(rng, repeat_count, strata_kind):
    """Points, in the map's classes, in other strata, in one stratum, or with a domain."""
    weights, sizes, mapped_shares = generate_design(rng)
    hit_rates, omission_rates = generate_error_rates(rng, weights)
    if strata_kind in ("other", "simple"):
        mapped_shares = np.abs(
            mapped_shares - rng.uniform(0, 0.3) * weights[0] ** (1 - mapped_shares)
        )
    domain_shares = np.ones(len(weights))
    if strata_kind == "domain":
        domain_shares = rng.uniform(0.1, 0.7, len(weights))
    # The cells are: outside the domain, then each combination of two maps and the reference.
    mapped, second, reference = np.c_[[0, 0, 0], np.indices((2, 2, 2)).reshape(3, -1)] == 1
    inside = np.arange(9) > 0
    rates = np.where(mapped, hit_rates[:, None], omission_rates[:, None])
    flips = np.where(mapped == reference, rng.uniform(0, 0.15), rng.uniform(0, 0.6))
    flips = flips * np.where(mapped | reference, 1, weights[0])
    cells = np.where(mapped, mapped_shares[:, None], 1 - mapped_shares[:, None])
    cells *= np.where(reference, rates, 1 - rates) * np.where(second != mapped, flips, 1 - flips)
    cells = np.where(inside, cells * domain_shares[:, None], 1 - domain_shares[:, None])
    if strata_kind == "simple":
        weights, sizes, cells = np.ones(1), sizes.sum(keepdims=True), (weights @ cells)[None]
    counts = np.hstack([rng.multinomial(n, p, repeat_count) for n, p in zip(sizes, cells)])
    estimator = Estimator(weights, np.repeat(np.arange(len(weights)), 9), counts.astype(float))
    shares, population = build_share_estimator(estimator), weights @ cells
    class_strata = np.arange(len(weights)) == 0 if strata_kind in ("classes", "domain") else True

    def define_ratios(side):
        return {
            "overall accuracy": (inside & (side == reference), inside),
            "user's accuracy": (side & reference, side),
            "producer's accuracy": (side & reference, reference),
        }

    def compute_true_value(part, whole):
        return (population @ part) / (population @ whole)

    def tile(ratio):
        return tuple(np.tile(mask, len(weights)) for mask in ratio)

    results = {}
    others = {"area": (reference, inside), "IoU": (mapped & reference, mapped | reference)}
    for name, ratio in {**define_ratios(mapped), **others}.items():
        value = shares.estimate_share(
            *tile(ratio),
            strata=class_strata if name == "user's accuracy" else True,
            part_strata=class_strata if name in ("producer's accuracy", "IoU") else True,
        )
        results[name] = summarize(value.estimate, value.ci, compute_true_value(*ratio))
    for (name, a), b in zip(define_ratios(mapped).items(), define_ratios(second).values()):
        value = shares.estimate_difference(tile(a), tile(b))
        true_value = compute_true_value(*a) - compute_true_value(*b)
        results[f"difference in {name}"] = summarize(value.estimate, value.ci, true_value)
    return results


def summarize_class(shares, mapped, reference, true_cells):
    """`true_cells` are the shares of the population that are both, mapped, and the reference."""
    both, mapped_share, reference_share = true_cells
    everything = np.ones(mapped.shape[-1], bool)
    ratios = {
        "area": (reference, everything, reference_share),
        "user's accuracy": (reference, mapped, both / mapped_share),
        "producer's accuracy": (mapped, reference, both / reference_share),
        "overall accuracy": (mapped == reference, everything, 1 + 2 * both - sum(true_cells[1:])),
    }
    values = {name: shares.estimate_share(*ratio[:2]) for name, ratio in ratios.items()}
    return {name: (one.estimate, one.ci, ratios[name][2]) for name, one in values.items()}


def simulate_plots(rng, repeat_count, is_stratified):
    """Plots of 5 points, whose map classes and errors are correlated within a plot."""
    weights, sizes, mapped_shares = generate_design(rng)
    hit_rates, omission_rates = generate_error_rates(rng, weights)
    strata = rng.choice(len(weights), 100_000, p=weights)

    def draw_points(rates, correlation):
        values = rng.random((len(strata), 6))
        return (
            np.where(rng.random((len(strata), 5)) < correlation, values[:, :1], values[:, 1:])
            < rates
        )

    mapped = draw_points(
        np.abs(mapped_shares - 0.2 * weights[0] ** (1 - mapped_shares))[strata, None], 0.5
    )
    rates = np.where(mapped, hit_rates[strata, None], omission_rates[strata, None])
    reference = draw_points(rates, rng.uniform(0, 1))
    sizes = np.maximum(sizes // 2, 20)
    if not is_stratified:
        strata, sizes = 0 * strata, sizes.sum(keepdims=True)
    members = [np.flatnonzero(strata == index) for index in range(len(sizes))]
    plots = np.hstack([rng.choice(one, (repeat_count, n)) for one, n in zip(members, sizes)])
    estimator = Estimator(
        np.bincount(strata).astype(float),
        np.repeat(np.arange(len(sizes)), sizes),
        np.ones(sizes.sum()),
        record_units=np.repeat(np.arange(sizes.sum()), 5),
        record_sizes=np.full(5 * sizes.sum(), 0.2),
    )
    sides = (side[plots].reshape(repeat_count, -1) for side in (mapped, reference))
    true_cells = [one.mean() for one in (mapped & reference, mapped, reference)]
    values = summarize_class(build_share_estimator(estimator), *sides, true_cells)
    return {name: summarize(*one) for name, one in values.items()}


def simulate_polygons(rng, repeat_count, polygon_count, is_calibrated):
    """Polygons of very unequal size, most of which hold only a few cells of a class of 8%."""
    count = 20_000
    reference = rng.choice(3, count, p=[0.6, 0.32, 0.08])
    main = np.where(rng.random(count) < 0.1, rng.integers(3, size=count), reference)
    sizes = np.ceil(rng.lognormal(3.5, 1.2, count)).astype(int)
    cells = rng.multinomial(sizes, 0.01 + 0.97 * np.eye(3)[main])
    true_cells = [cells[reference == 2, 2].sum(), cells[:, 2].sum(), sizes[reference == 2].sum()]
    is_changed = rng.random(count) < 0.05  # a second map has the next class in these polygons
    is_correct = np.arange(3) == reference[:, None]
    gain = (cells * is_changed[:, None] * (1 * is_correct - np.roll(is_correct, -1, 1))).sum()
    rows = []
    for drawn in rng.integers(count, size=(repeat_count, polygon_count)):
        units, mapped = np.nonzero(cells[drawn])
        estimator = Estimator(
            *(np.ones(1), np.zeros(polygon_count, int), np.ones(polygon_count)),
            record_units=units,
            record_sizes=cells[drawn][units, mapped],
            post_strata=mapped if is_calibrated else None,
            post_stratum_sizes=cells.sum(axis=0) if is_calibrated else None,
        )
        shares, labels = build_share_estimator(estimator), reference[drawn][units]
        rows.append(summarize_class(shares, mapped == 2, labels == 2, true_cells / sizes.sum()))
        second = (mapped + is_changed[drawn][units]) % 3
        value = shares.estimate_difference(*((one == labels, one >= 0) for one in (mapped, second)))
        rows[-1]["difference in overall accuracy"] = value.estimate, value.ci, gain / sizes.sum()
    return {
        name: summarize(*(np.array([row[name][i] for row in rows]) for i in (0, 1)), true_value)
        for name, (_, _, true_value) in rows[0].items()
    }


def simulate_balanced(rng, repeat_count, response_rate):
    """Balanced samples of errors that come in patches. Labels are missing at random."""
    weights, sizes, mapped_shares = generate_design(rng)
    hit_rates, omission_rates = generate_error_rates(rng, weights)
    error_rates = np.where(mapped_shares, 1 - hit_rates, omission_rates)
    patches = rng.gamma(0.3, size=(len(weights), rng.choice([8, 32, 256])))
    errors = (error_rates[:, None] * patches / patches.mean(axis=1, keepdims=True)).clip(0, 1)
    rates = np.abs(mapped_shares[:, None] - errors)
    sizes, shares = (sizes * response_rate).astype(int), weights * rates.mean(axis=1)
    strata, rows = np.repeat(np.arange(len(sizes)), sizes), []
    for _ in range(repeat_count // 20):  # each set of positions serves 20 circular shifts
        positions = [draw_curve_positions(int(n / response_rate), rng) for n in sizes]
        positions = np.hstack([rng.permutation(one)[:n] for one, n in zip(positions, sizes)])
        neighbours = CurveNeighbours.from_positions(
            positions, strata, np.arange(len(strata)), sizes
        )
        shifted = (positions + rng.random((20, len(sizes)))[:, strata]) % 1
        reference = (
            rng.random(shifted.shape) < rates[strata, (shifted * rates.shape[1]).astype(int)]
        )
        estimator = Estimator(weights, strata, np.ones(len(strata)), neighbours=neighbours)
        true_cells = shares[0], weights[0], shares.sum()
        rows.append(
            summarize_class(build_share_estimator(estimator), strata == 0, reference, true_cells)
        )
    return {
        name: summarize(
            *(np.concatenate([row[name][i] for row in rows]) for i in (0, 1)), true_value
        )
        for name, (_, _, true_value) in rows[0].items()
    }


def simulate_top_up(rng, repeat_count, targets, is_balanced):
    """A pilot of 30 and 80 units, topped up for a class of 4% that the map omits in patches.

    Returns the relative bias of the weighted and of the pooled estimate, the simulation error of
    the former, and its coverage.
    """
    weights, sizes = np.array([0.03, 0.97]), np.array([30, 80])
    patches = rng.gamma(1, size=(2, 32))
    rates = np.abs([[1], [0]] - (patches.T / patches.mean(axis=1) * [0.2, 0.015]).T.clip(0, 1))
    rule = TopUpRule(ClassAreas((1, 0), weights * 1e5, AreaMethod.TABLE), targets, is_area=True)

    @cache
    def plan_top_up(*hits):
        pilot = PilotSample(rule.strata.sizes, sizes, np.array(hits), None, np.zeros(2, int))
        return rule.allocate_with_replay(pilot, np.array([True, False]))

    def draw_labels(counts):
        draw = partial(draw_curve_positions, rng=rng) if is_balanced else rng.random
        strata, positions = np.repeat([0, 1], counts), np.hstack([draw(int(n)) for n in counts])
        return (
            strata,
            positions,
            rng.random(len(strata)) < rates[strata, (32 * positions).astype(int)],
        )

    rows = []
    for _ in range(repeat_count):
        pilot_strata, _, pilot_labels = pilot = draw_labels(sizes)
        counts, error_ratios = plan_top_up(*np.bincount(pilot_strata, pilot_labels).astype(int))
        strata, positions, labels = map(np.append, pilot, draw_labels(counts))
        ratios = np.where(pilot_labels == pilot_strata, error_ratios[pilot_strata], 1)
        ratios = np.append(ratios, np.full(counts.sum(), np.nan))
        frequencies = compute_top_up_frequencies(ratios, strata, 2)
        terms = positions, strata, np.arange(len(strata)), np.bincount(strata, frequencies)
        neighbours = CurveNeighbours.from_positions(*terms) if is_balanced else None
        estimator = Estimator(weights, strata, frequencies, neighbours=neighbours)
        estimate, _, limits = estimator.estimate_bounded_mean(labels, 0.95)
        rows.append([estimate, weights @ (np.bincount(strata, labels) / (sizes + counts)), *limits])
    weighted, pooled, lower, upper = np.transpose(rows) / (weights @ rates.mean(axis=1))
    coverage = np.mean((lower <= 1) & (upper >= 1))
    return weighted.mean() - 1, pooled.mean() - 1, weighted.std() / np.sqrt(repeat_count), coverage


TOP_UP_TARGETS = {
    "to 1,200 ha": PrecisionTargets(target_hectares=1200),
    "to 25%": PrecisionTargets(target_margin=0.25),
}
CASES = {
    **{
        kind: partial(simulate_points, strata_kind=kind)
        for kind in ("classes", "other", "simple", "domain")
    },
    "stratified-plots": partial(simulate_plots, is_stratified=True),
    "simple-plots": partial(simulate_plots, is_stratified=False),
    "40-polygons": partial(simulate_polygons, polygon_count=40, is_calibrated=True),
    "40-polygons-uncalibrated": partial(simulate_polygons, polygon_count=40, is_calibrated=False),
    "150-polygons": partial(simulate_polygons, polygon_count=150, is_calibrated=True),
    "balanced": partial(simulate_balanced, response_rate=1),
    "balanced-nonresponse": partial(simulate_balanced, response_rate=0.6),
}
