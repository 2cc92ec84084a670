"""Assessments of every kind that the report has to show, from generated labels."""

import numpy as np

from thematic_accuracy.core.api import assess_sample
from thematic_accuracy.core.areas import AreaMethod, ClassAreas
from thematic_accuracy.core.classes.scheme import ClassRules
from thematic_accuracy.core.design.accounting import Exclusions
from thematic_accuracy.core.design.inputs import (
    AssessmentInput,
    DesignChoice,
    GroupMode,
    Population,
    Sample,
    Settings,
)
from thematic_accuracy.core.estimation.census import Census
from thematic_accuracy.core.labels import Labels, Legend
from thematic_accuracy.core.raster.cross_tabulation import CrossTabulation

# Olofsson et al. (2014), tables 8 and 9.
OLOFSSON = np.array([[66, 0, 5, 4], [0, 55, 8, 12], [1, 0, 153, 11], [2, 1, 9, 313]])
OLOFSSON_HECTARES = [18_000, 13_500, 288_000, 580_500]
OLOFSSON_NAMES = ["Deforestation", "Forest gain", "Stable forest", "Stable non-forest"]
COLOURS = ["#d7301f", "#78c679", "#1a7837", "#f1e2b0", "#3690c0", "#8c6bb1", "#999999"]


def assess_counts(
    matrix, sizes=None, names=(), groups=(), method=AreaMethod.NOMINAL, plot_count=0, **settings
):
    """The classes are 1, 2, 3 and so on. Rows are assigned to groups and plots cyclically."""
    matrix = np.asarray(matrix)
    rows, columns = np.divmod(np.repeat(np.arange(matrix.size), matrix.ravel()), len(matrix))
    samples = Sample(
        Labels.from_values(rows + 1),
        Labels.from_values(columns + 1),
        Exclusions.create_empty(len(rows)),
        groups=Labels.from_values([groups[i % len(groups)] for i in range(len(rows))])
        if groups
        else None,
        plots=Labels.from_values(np.arange(len(rows)) % plot_count) if plot_count else None,
    )
    areas = sizes and ClassAreas(tuple(range(1, len(sizes) + 1)), np.array(sizes, float), method)
    legend = Legend(dict(enumerate(names, 1)), dict(enumerate(COLOURS * 30, 1)))
    options = Settings(group_mode=GroupMode.DOMAINS, **settings)
    return assess_sample(AssessmentInput(samples, Population(areas), ClassRules(legend), options))


def assess_olofsson(**options):
    return assess_counts(OLOFSSON, OLOFSSON_HECTARES, OLOFSSON_NAMES, **options)


def assess_generated(class_count, **options):
    generator = np.random.default_rng(class_count)
    errors = generator.poisson(8 / class_count, (class_count, class_count))
    matrix = errors + np.diag(generator.integers(20, 60, class_count))
    sizes = generator.lognormal(8, 1.5, class_count).tolist()
    names = [f"Generated land cover {number}" for number in range(1, class_count + 1)]
    return assess_counts(matrix, sizes, names, **options)


def assess_census(matrix, sizes=None):
    """The counts are cells of one hectare, or of unknown area without `sizes`."""
    rows, columns = np.nonzero(matrix)
    cells = np.asarray(matrix)[rows, columns]
    table = CrossTabulation(
        Labels.from_values(rows + 1), Labels.from_values(columns + 1), cells.astype(float), cells
    )
    method = AreaMethod.NOMINAL if sizes else AreaMethod.UNKNOWN
    return Census(table, ClassRules()).build_assessment(method, float(cells.sum()))


def assess_plots(matrix, sizes=None):
    """A simple random sample of up to 40 plots, among which the points are distributed."""
    return assess_counts(matrix, sizes, plot_count=40, design=DesignChoice.SIMPLE)
