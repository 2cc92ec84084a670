"""Which labels of a map and of a reference are the same class."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..labels import Label, Labels
from .scheme import ClassRules, ClassScheme

AGREE, DISAGREE, NOT_COMPARED = 0, 1, 255


def tabulate_agreement(
    rules: ClassRules,
    map_labels: Sequence[Label | None],
    reference_labels: Sequence[Label | None],
    compared: tuple[Labels, Labels] | None = None,
) -> np.ndarray:
    """Return `AGREE`, `DISAGREE` or `NOT_COMPARED` for each map label (row) and reference label.

    How labels match depends on which ones occur: those in `compared`, by default those given.
    """
    mapped, reference = Labels.from_values(map_labels), Labels.from_values(reference_labels)
    scheme = ClassScheme(rules, *(labels.values for labels in compared or (mapped, reference)))
    mapped = mapped.relabel(scheme.get_map_class)
    reference = reference.relabel(scheme.get_reference_class)
    agrees = mapped.codes[:, None] == reference.find_indices(mapped.values)
    is_missing = mapped.is_missing[:, None] | reference.is_missing
    return np.select([is_missing, agrees], [NOT_COMPARED, AGREE], DISAGREE).astype(np.uint8)
