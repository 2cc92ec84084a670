"""Labelled records for the tests of the estimator."""

import numpy as np

from thematic_accuracy.core.stats.estimates import LabelledRecords
from thematic_accuracy.core.stats.estimator import Estimator


def build_point_records(class_count, mapped, reference, strata, sizes, counts=None, **options):
    counts = np.ones(len(strata)) if counts is None else np.asarray(counts, float)
    rows = counts > 0
    estimator = Estimator(np.asarray(sizes, float), strata[rows], counts[rows], **options)
    return LabelledRecords(
        estimator, class_count, mapped[rows].astype(int), reference[rows].astype(int)
    )


def build_map_stratified_records(counts, class_sizes):
    mapped, reference = np.nonzero(counts)
    frequencies = counts[mapped, reference]
    return build_point_records(len(counts), mapped, reference, mapped, class_sizes, frequencies)
