"""Descriptions of charts and of the files they are saved to. `plotting` draws them.

This module does not import matplotlib, so a document can be built without it.
Undefined values (NaN) are not drawn.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from ..stats.estimates import Estimate
from .formats import Format
from .text import ClassName

Values = Sequence[float] | np.ndarray

MAX_CHART_ROWS = 50  # more do not fit a printed page
MAX_PANELS = 15


class FigureFormat(StrEnum):
    SVG = "svg"
    PNG = "png"
    PDF = "pdf"


@dataclass(frozen=True)
class FigureOptions:
    """How a figure is saved. A dimension that is None follows from the figure's own size."""

    file_format: FigureFormat = FigureFormat.SVG
    width_mm: float | None = None
    height_mm: float | None = None
    dpi: int = 300  # of a PNG file


FIGURE_SIZE_RANGE_MM = (30, 600)
FIGURE_DPI_RANGE = (72, 1200)


@dataclass(frozen=True)
class Axis:
    """A value axis. A limit that is None is taken from the data."""

    title: str = ""
    low: float | None = None
    high: float | None = None
    percent: bool = False  # the values are proportions, labelled as percentages
    is_logarithmic: bool = False  # in an `IntervalChart`; a limit of 0 is drawn at the left edge


@dataclass(frozen=True)
class Series:
    """A value for each row of a chart, with optional interval limits."""

    name: str
    values: Values
    low: Values | None = None
    high: Values | None = None
    colour: str | None = None

    @classmethod
    def from_estimate(cls, name: str, estimate: Estimate, colour: str | None = None) -> Series:
        return cls(name, estimate.estimate, estimate.ci[:, 0], estimate.ci[:, 1], colour)


@dataclass(frozen=True)
class Line:
    name: str  # a line without a name has no legend entry
    x: Values
    y: Values
    colour: str | None = None
    dashed: bool = False
    is_scatter: bool = False  # drawn as unconnected dots


@dataclass(frozen=True)
class Marker:
    """A labelled point on a line chart."""

    x: float
    y: float
    label: str = ""


@dataclass(frozen=True)
class IntervalChart:
    """A point estimate and its interval for each name, with one panel for each series."""

    names: Sequence[ClassName]
    series: Sequence[Series]
    axis: Axis
    format_value: Format  # for the label of each row
    reference: float | None = None  # drawn as a dashed line


@dataclass(frozen=True)
class BarChart:
    """Horizontal bars from 0 for each name: grouped with error bars, or stacked."""

    names: Sequence[ClassName]
    series: Sequence[Series]
    axis: Axis
    format_value: Format  # for the label of each bar, or of each stack's total
    stacked: bool = False


@dataclass(frozen=True)
class PanelChart:
    """Estimates and intervals by period, in a panel with its own scale for each series."""

    periods: Sequence[str]
    series: Sequence[Series]
    axis: Axis


@dataclass(frozen=True)
class LineChart:
    lines: Sequence[Line]
    x_axis: Axis
    y_axis: Axis
    marker: Marker
    square: bool = False  # as for a ROC curve


@dataclass(frozen=True)
class MatrixChart:
    """A square matrix as a heatmap."""

    classes: Sequence[ClassName]
    values: np.ndarray
    axis_titles: tuple[str, str]  # of the rows and the columns
    format_value: Format


Chart = IntervalChart | BarChart | PanelChart | LineChart | MatrixChart
