"""The fields in which a sample stores plots and a team's answers. This is a released format.

Every name fits a Shapefile's ten characters. A plot is one row for each sub-point, with the unit's
id and design fields repeated. An interpreter has one number throughout a sample: the answers of
interpreter 2 are in `ref2`, with the auxiliary fields `ref2_by`, `ref2_secs` and so on.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

import numpy as np

from ..geodesy import CrsGeodesy

POINT_ID = "point_id"  # 1 to k squared, row by row from the north-west
PLOT_METRES = "plot_m"  # the side of the plot on the ground
PLOT_GRID = "plot_k"  # in a package: the number of sub-points along a side of the plot
ASSIGNED = "assigned"  # the interpreters of the unit, joined by NAME_SEPARATOR
SAMPLE_KEY = "sample_key"  # in a package: a hash of the unit's id and location
DISPUTED = "disputed"  # 1 if the row's answers have no majority, even after adjudication; else 0
ADJUDICATOR = "adjud_by"  # not empty if `reference` was decided by adjudication

# The suffixes of the auxiliary fields of a label field: `reference_by`, `ref_by`, `ref2_by`.
INTERPRETER_SUFFIX = "by"
SECONDS_SUFFIX = "secs"  # time spent on the unit, repeated on each sub-point
REASON_SUFFIX = "why"  # why the unit cannot be interpreted; its label is then empty
CONFIDENCE_SUFFIX = "conf"
NOTE_SUFFIX = "note"
REPLACED_SUFFIX = "old"  # the labels that a later answer replaced, joined by NAME_SEPARATOR
PERCENT_SUFFIX = "pct"  # 1 if the label comes from a plot's percentages, which locate nothing

NAME_SEPARATOR = "; "
MAX_INTERPRETERS = 99
MAX_PLOT_GRID = 20

_ANSWER_FIELD = re.compile(r"ref([1-9]\d?)", re.IGNORECASE)


def get_answer_field(number: int, suffix: str = "") -> str:
    """Return the label field of interpreter `number` (from 1), or its auxiliary field `suffix`."""
    return f"ref{number}_{suffix}" if suffix else f"ref{number}"


def get_question_field(question_field: str, number: int) -> str:
    """Return the field for the answers of interpreter `number` to a further question."""
    return f"{question_field}_{number}"


def find_answer_fields(field_names: Iterable[str]) -> dict[int, str]:
    """Return the label field of each interpreter in `field_names`, by ascending number.

    A field such as `ref2` counts only beside `ref2_by`, since it may also be a year or a level.
    """
    names = list(field_names)
    lower_names = {name.lower() for name in names}
    numbered = {int(match[1]): name for name in names if (match := _ANSWER_FIELD.fullmatch(name))}
    return {
        number: numbered[number]
        for number in sorted(numbered)
        if get_answer_field(number, INTERPRETER_SUFFIX) in lower_names
    }


def split_names(text: str | None) -> list[str]:
    """Return the interpreters' names in a value of the field `ASSIGNED`."""
    return [name for part in (text or "").split(";") if (name := part.strip())]


def expand_plots(
    x: np.ndarray, y: np.ndarray, geodesy: CrsGeodesy, grid_size: int, plot_metres: float
) -> tuple[np.ndarray, np.ndarray]:
    """Return the sub-points of a square plot around each point.

    Parameters
    ----------
    x, y
        The centres of the plots.
    geodesy
        The geodesy of their CRS. The rows of a plot follow its x axis.
    grid_size
        The number of sub-points along a side. Each is the centre of an equal part of the plot.
    plot_metres
        The side of a plot on the ground.

    Returns
    -------
    x, y
        Arrays of shape (plots, grid_size ** 2). Column j is `point_id` j + 1, and the mean of a row
        is the plot's centre.
    """
    steps = ((np.arange(grid_size) + 0.5) / grid_size - 0.5) * plot_metres
    east, north = np.tile(steps, grid_size), np.repeat(-steps, grid_size)
    return _offset_points(x, y, geodesy, east, north)


def compute_plot_outlines(
    x: np.ndarray, y: np.ndarray, geodesy: CrsGeodesy, plot_metres: float
) -> tuple[np.ndarray, np.ndarray]:
    """Return the closed anticlockwise ring of each plot of `expand_plots`, as (plots, 5) arrays."""
    east, north = np.array([[-1, -1, 1, 1, -1], [1, -1, -1, 1, 1]]) * plot_metres / 2
    return _offset_points(x, y, geodesy, east, north)


def _offset_points(
    x: np.ndarray, y: np.ndarray, geodesy: CrsGeodesy, east: np.ndarray, north: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return each point moved by each offset, in ground metres along and across the x axis."""
    metric = geodesy.compute_metric_tensor(x, y)
    xx, xy, yy = metric[:, 0, :1], metric[:, 0, 1:], metric[:, 1, 1:]
    y_offset = north / np.sqrt(yy - xy**2 / xx)  # the inverse of the tensor's Cholesky factor
    return x[:, None] + east / np.sqrt(xx) - y_offset * xy / xx, y[:, None] + y_offset
