"""The outcome of each row of a sample, as columns to add to its layer."""

from __future__ import annotations

import base64
import zlib
from collections.abc import Mapping
from typing import Any

import numpy as np

from ..comparison.interpreters import Consensus
from ..comparison.maps import MapsComparison
from ..design.accounting import REASONS
from ..design.units import UnitType
from ..estimation.result import Assessment, RowOutcomes
from ..labels import Labels
from .hooks import Cell

MAP_CLASS, REFERENCE_CLASS, AGREES, LEFT_OUT = "map_class", "ref_class", "agrees", "left_out"
AGREEMENT, CELLS = "agreement", "cells"
OUTCOME, DISPUTED = "outcome", "disputed"


def build_sample_columns(result: Assessment) -> tuple[np.ndarray | None, dict[str, Any]]:
    """Return the rows to write, or None for all, and their columns. A polygon is one row."""
    outcomes, units = result.row_outcomes, result.design.units
    if units.type is not UnitType.POLYGON:
        return None, _build_outcome_columns(outcomes)
    first_rows, polygon_outcomes, agreement = outcomes.reduce_to_polygons(units)
    columns = {**_build_outcome_columns(polygon_outcomes), AGREEMENT: agreement}
    if units.row_counts is not None:
        cells = np.bincount(units.row_features, units.row_counts * outcomes.exclusions.used)
        columns[CELLS] = cells[units.row_features[first_rows]].astype(np.int64)
    return first_rows, columns


def build_comparison_columns(result: MapsComparison) -> tuple[np.ndarray | None, dict[str, Any]]:
    """Return the rows to write, or None for all, and each map's class and whether it is correct.

    Columns are numbered as the maps are. A polygon has the class that covers most of it.
    """
    rows, maps = zip(*map(build_sample_columns, result.assessments))
    is_correct = np.ma.array([columns[AGREES] for columns in maps])
    counts = is_correct.sum(axis=0).filled(-1)
    outcomes = ["none", "some", "all", *(f"only_{n}" for n in range(1, len(maps) + 1))]
    outcome_indices = np.select(
        [counts < 0, counts == 0, counts == len(maps), counts == 1],
        [-1, 0, 2, 3 + is_correct.argmax(axis=0)],
        1,
    )
    return rows[0], {
        REFERENCE_CLASS: maps[0][REFERENCE_CLASS],
        **{f"class_{n}": columns[MAP_CLASS] for n, columns in enumerate(maps, start=1)},
        **{f"right_{n}": columns[AGREES] for n, columns in enumerate(maps, start=1)},
        **{f"share_{n}": one[AGREEMENT] for n, one in enumerate(maps, start=1) if AGREEMENT in one},
        OUTCOME: Labels.from_codes(outcomes, outcome_indices),
        LEFT_OUT: maps[0][LEFT_OUT],
    }


def build_consensus_columns(consensus: Consensus) -> dict[str, Any]:
    """Return the columns of `consensus`. A unit with one label is neither agreed nor disputed."""
    return {
        "majority": consensus.majority,
        "n_labels": consensus.label_counts,
        "n_agree": consensus.majority_counts,
        DISPUTED: np.ma.array(consensus.disputed.astype(int), mask=consensus.label_counts < 2),
    }


def _build_outcome_columns(outcomes: RowOutcomes) -> dict[str, Any]:
    exclusions, reasons = outcomes.exclusions, [*(reason.value for reason in REASONS), None]
    return {
        MAP_CLASS: outcomes.mapped,
        REFERENCE_CLASS: outcomes.reference,
        AGREES: np.ma.array(outcomes.agreement.astype(int), mask=~exclusions.used),
        LEFT_OUT: Labels.from_codes(reasons, exclusions.codes.astype(int)).tolist(),
    }


def build_cell_index(
    result: Assessment, feature_ids: np.ndarray, layer: Mapping[str, Any]
) -> dict[str, Any]:
    """Return report data for `find_feature_ids`. Ids are stored as compressible differences."""
    outcomes = result.row_outcomes
    used, size = outcomes.exclusions.used, len(result.classes)
    rows = outcomes.mapped.find_indices(result.classes)
    columns = outcomes.reference.find_indices(result.classes)
    in_whole, group = result.design.exclusions.used, outcomes.group_numbers
    return {
        "samples": {
            "layer": layer,
            "id_steps": _pack_array(np.diff(feature_ids[used], prepend=0), "<i8"),
            "cells": _pack_array((rows * size + columns)[used], "<i4"),
            "in_whole": _pack_array(in_whole[used], "u1"),
            "groups": _pack_array(group[used], "u1"),
        }
    }


def find_feature_ids(cell: Cell, data: Mapping[str, Any]) -> list[int]:
    """Return the feature ids in `cell`, from the data of a report that has "samples"."""
    stored = data["samples"]
    in_cell = _unpack_array(stored["cells"], "<i4") == cell.row * len(data["classes"]) + cell.column
    if cell.group:
        in_cell &= _unpack_array(stored["groups"], "u1") == cell.group
    else:
        in_cell &= _unpack_array(stored["in_whole"], "u1") > 0
    return list(np.cumsum(_unpack_array(stored["id_steps"], "<i8"))[in_cell].tolist())


def _pack_array(values: np.ndarray, dtype: str) -> str:
    return base64.b64encode(zlib.compress(values.astype(dtype).tobytes(), 1)).decode()


def _unpack_array(text: str, dtype: str) -> np.ndarray:
    return np.frombuffer(zlib.decompress(base64.b64decode(text)), dtype)
