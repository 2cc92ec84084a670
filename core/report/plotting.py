"""Draws the charts of `charts` with matplotlib. Import it only when a figure is needed.

Layouts are computed from estimated text widths, since matplotlib's layout engines would draw
each figure twice. Nothing is clipped, as QtSvg ignores clip paths.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.colors import to_rgba_array
from matplotlib.path import Path
from matplotlib.ticker import MaxNLocator

from . import formats
from .canvas import FONT_SIZE, PIXELS_PER_INCH, Canvas, estimate_text_width, fit_text
from .charts import (
    Axis,
    BarChart,
    Chart,
    FigureOptions,
    IntervalChart,
    Line,
    LineChart,
    MatrixChart,
    PanelChart,
    Series,
)
from .style import GREY, INK, MATRIX_SHADES, MUTED, RULE, SERIES, STRIPE, get_shade_indices
from .text import ClassName, get_short_labels, is_colour

_PAGE_WIDTH = 720  # pixels, as are all lengths here
_MAX_ROWS_HEIGHT = 820
_MAX_NAME_WIDTH = 210
_LEGEND_HEIGHT = 28
_PANEL_HEIGHT = 160
_MAX_PANEL_COLUMNS = 3
_MIN_WIDTH_RATIO = 0.65  # a chart narrower than this part of its own width gets smaller type
_PIXELS_PER_MM = PIXELS_PER_INCH / 25.4


def get_chart_size(chart: Chart) -> tuple[int, int]:
    """Return the width and height in pixels that `chart` has in a report."""
    if isinstance(chart, MatrixChart):
        layout = _MatrixLayout.from_chart(chart)
        return math.ceil(layout.left + layout.side + 20), math.ceil(layout.top + layout.side + 8)
    if isinstance(chart, LineChart):
        return (440, 430) if chart.square else (_PAGE_WIDTH, 360)
    if isinstance(chart, PanelChart):
        return _PAGE_WIDTH, 22 + _PANEL_HEIGHT * math.ceil(len(chart.series) / _MAX_PANEL_COLUMNS)
    is_grouped = isinstance(chart, BarChart) and not chart.stacked
    row_count, row_height = len(chart.names), 14 * len(chart.series) + 10 if is_grouped else 24
    top, bottom = _get_row_margins(chart)
    return _PAGE_WIDTH, top + min(row_height * row_count, _MAX_ROWS_HEIGHT) + bottom


def draw_chart(chart: Chart, options: FigureOptions) -> Canvas:
    """Draw `chart` at the size that `options` gives. `Canvas.figure` is the matplotlib figure."""
    own_width, own_height = get_chart_size(chart)
    width = options.width_mm * _PIXELS_PER_MM if options.width_mm else own_width
    scale = width / own_width
    if scale < 1 and own_width == _PAGE_WIDTH and not isinstance(chart, MatrixChart):
        scale = min(scale / _MIN_WIDTH_RATIO, 1)
    height = options.height_mm * _PIXELS_PER_MM if options.height_mm else own_height * scale
    scale = min(scale, height / own_height)
    canvas = Canvas(width / scale, height / scale, scale)
    match chart:
        case IntervalChart():
            _draw_intervals(canvas, chart)
        case BarChart():
            _draw_bars(canvas, chart)
        case PanelChart():
            _draw_panels(canvas, chart)
        case LineChart():
            _draw_lines(canvas, chart)
        case MatrixChart():
            _draw_matrix(canvas, chart)
    return canvas


def _draw_intervals(canvas: Canvas, chart: IntervalChart) -> None:
    left = _draw_row_names(canvas, chart)
    panel_width = (canvas.width - left) / len(chart.series)
    tables = [_get_values_and_limits(series) for series in chart.series]
    reference = np.nan if chart.reference is None else chart.reference
    extent, rows = np.append(tables, reference), np.arange(len(chart.names))
    for index, (series, colour) in enumerate(zip(chart.series, _get_colours(chart.series))):
        start = left + index * panel_width
        end = start + panel_width - 72
        axes = _add_row_axes(canvas, chart, chart.axis, extent, start + 8, end)
        title = fit_text(series.name, panel_width - 20)
        canvas.add_text((start + end) / 2, 11, title, "center", fontweight="bold")
        values, low, high = np.clip(tables[index], *axes.get_xlim())
        _plot(canvas, axes, [reference] * 2, axes.get_ylim(), MUTED, 1, linestyle="--")
        _plot_segments(canvas, axes, (low, rows), (high, rows), colour, 2)
        _plot_points(canvas, axes, values, rows, colour)
        for y, value in zip(_get_row_centres(canvas, chart), tables[index][0]):
            canvas.add_text(end + 54, y, chart.format_value(value), "right", color=MUTED)


def _draw_bars(canvas: Canvas, chart: BarChart) -> None:
    colours, rows = _get_colours(chart.series), np.arange(len(chart.names))
    _draw_legend(canvas, chart.series)
    left = _draw_row_names(canvas, chart)
    tables = np.array([_get_values_and_limits(series) for series in chart.series])
    values, lows, highs = tables.transpose(1, 0, 2)
    lengths = np.nan_to_num(values)
    ends = lengths.cumsum(axis=0) if chart.stacked else lengths
    label_values, label_x = (ends[-1:],) * 2 if chart.stacked else (values, np.fmax(ends, highs))
    labels = [[chart.format_value(value) for value in row] for row in label_values]
    margin = max(estimate_text_width(label) for row in labels for label in row) + 14
    axis, right = replace(chart.axis, low=0), canvas.width - max(margin, 40)
    axes = _add_row_axes(canvas, chart, axis, label_x, left + 8, right)
    thickness = 0.7 / len(labels)  # in rows
    centres = rows + (np.arange(len(labels))[:, None] - (len(labels) - 1) / 2) * thickness
    for index, colour in enumerate(colours):
        y, starts = centres[0 if chart.stacked else index], ends[index] - lengths[index]
        _fill_boxes(axes, starts, y - thickness / 2, lengths[index], thickness * 0.94, colour)
        limits = np.clip([lows[index], highs[index]], *axes.get_xlim())
        _plot_segments(canvas, axes, (limits[0], y), (limits[1], y), INK, 1.2)
        x, cap_y = limits.ravel(), np.tile(y, 2)
        caps = (x, cap_y - thickness / 4), (x, cap_y + thickness / 4)
        _plot_segments(canvas, axes, *caps, INK, 1.2)
    if len(labels) == 1 or thickness * _get_row_height(canvas, chart) >= FONT_SIZE - 1:
        gap = 5 * axes.get_xlim()[1] / (right - left)
        for x, y, label in zip(label_x.ravel(), centres.ravel(), np.ravel(labels)):
            canvas.add_text(x + gap, float(y), label, color=MUTED, transform=axes.transData)


def _draw_panels(canvas: Canvas, chart: PanelChart) -> None:
    canvas.add_text(4, 9, chart.axis.title, color=MUTED)
    column_count = min(len(chart.series), _MAX_PANEL_COLUMNS)
    width = canvas.width / column_count
    height = (canvas.height - 22) / math.ceil(len(chart.series) / column_count)
    tables = [_get_values_and_limits(series) for series in chart.series]
    margin = estimate_text_width(formats.format_count(np.nanmax(tables, initial=1000))) + 16
    x, plot_width = np.arange(len(chart.periods)), width - margin - 12
    labels = [fit_text(period, plot_width / min(len(x), 2) - 6) for period in chart.periods]
    label_step = math.ceil((max(map(estimate_text_width, labels)) + 6) * len(x) / plot_width)
    for index, (series, table) in enumerate(zip(chart.series, tables)):
        row, column = divmod(index, column_count)
        left, top = column * width + margin, 22 + row * height + 26
        bottom = top + height - 58
        axes = canvas.add_axes(left, top, left + plot_width, bottom)
        axes.set_xlim(-0.5, len(x) - 0.5)
        axes.xaxis.set_visible(False)
        _set_axis(canvas, axes, "y", chart.axis, table, bottom - top + 30)
        title = fit_text(series.name, plot_width)
        canvas.add_text(left + plot_width / 2, top - 14, title, "center", fontweight="bold")
        _plot(canvas, axes, x, table[0], GREY, 1)
        _plot_segments(canvas, axes, (x, table[1]), (x, table[2]), SERIES[0], 2)
        _plot_points(canvas, axes, x, table[0], SERIES[0])
        for period in x[::label_step]:
            centre = left + (period + 0.5) * plot_width / len(x)
            canvas.add_text(centre, bottom + 13, labels[period], "center", color=MUTED)


def _draw_lines(canvas: Canvas, chart: LineChart) -> None:
    top = _draw_legend(canvas, chart.lines) + 30
    canvas.add_text(4, top - 19, chart.y_axis.title, color=MUTED)
    right, bottom, marker = canvas.width - 30, canvas.height - 44, chart.marker
    axes = canvas.add_axes(60, top, right, bottom)
    x_values = np.concatenate([[marker.x], *(line.x for line in chart.lines)])
    y_values = np.concatenate([[marker.y], *(line.y for line in chart.lines)])
    _set_axis(canvas, axes, "x", chart.x_axis, x_values, right - 60)
    _set_axis(canvas, axes, "y", chart.y_axis, y_values, bottom - top)
    canvas.add_text((60 + right) / 2, bottom + 33, chart.x_axis.title, "center", color=MUTED)
    for line, colour in zip(chart.lines, _get_colours(chart.lines)):
        width, style = (1.2, "--") if line.dashed else (2, "-")
        if line.is_scatter:
            _plot_points(canvas, axes, line.x, line.y, colour, size=4.5, alpha=0.5)
        else:
            _plot(canvas, axes, line.x, line.y, colour, width, linestyle=style)
    if np.isfinite([marker.x, marker.y]).all():
        _plot_points(canvas, axes, [marker.x], [marker.y], INK)
        x, y = (axes.transData - canvas.pixel_transform).transform((marker.x, marker.y))
        y += 13 if chart.square else -12  # below a ROC curve, above a falling line
        if x + 8 + estimate_text_width(marker.label) < canvas.width:
            canvas.add_text(x + 8, y, marker.label)
        else:
            canvas.add_text(x - 8, y, marker.label, "right")


@dataclass(frozen=True)
class _MatrixLayout:
    row_labels: list[str]
    column_labels: list[str]
    is_rotated: bool  # whether the column labels read upwards
    left: float
    top: float
    side: float

    @classmethod
    def from_chart(cls, chart: MatrixChart) -> _MatrixLayout:
        count = len(chart.classes)
        if count > 40:  # only some rows and columns are labelled
            rows = columns = get_short_labels(chart.classes)
        else:
            rows = columns = [fit_text(name.name, 170) for name in chart.classes]
        label_width = max(map(estimate_text_width, rows))
        left = label_width + 32
        widest_value = estimate_text_width(chart.format_value(chart.values.max()))
        side = min(count * max(widest_value + 10, 46, 180 / count), _PAGE_WIDTH - 20 - left)
        is_rotated = label_width > side / count - 4
        return cls(rows, columns, is_rotated, left, left if is_rotated else 44, side)


def _draw_matrix(canvas: Canvas, chart: MatrixChart) -> None:
    layout, count = _MatrixLayout.from_chart(chart), len(chart.classes)
    left = layout.left + (canvas.width - get_chart_size(chart)[0]) / 2
    top, side, cell = layout.top, layout.side, layout.side / count
    axes = canvas.add_axes(left, top, left + side, top + side)
    axes.set_axis_off()
    shades = get_shade_indices(chart.values)
    if count > 60:  # a shape for each cell would make the file too large
        palette = (to_rgba_array(MATRIX_SHADES) * 255).round().astype(np.uint8)
        extent = (0, count, count, 0)
        image_style = {"interpolation": "none", "aspect": "auto", "origin": "upper"}
        axes.imshow(palette[shades], extent=extent, clip_on=False, **image_style)
    else:
        for shade in np.unique(shades[shades > 0]):
            rows, columns = np.nonzero(shades == shade)
            _fill_boxes(axes, columns, rows, 1, 1, MATRIX_SHADES[shade])
    axes.set(xlim=(0, count), ylim=(count, 0))
    edges = np.arange(count + 1) if count <= 60 else np.array([0, count])
    _plot_segments(canvas, axes, (edges, 0), (edges, count), RULE, 0.6)
    _plot_segments(canvas, axes, (0, edges), (count, edges), RULE, 0.6)
    upwards: dict[str, Any] = {"rotation": 90, "rotation_mode": "anchor"}
    title_style: dict[str, Any] = {"ha": "center", "fontweight": "bold"}
    row_title, column_title = (fit_text(title, side) for title in chart.axis_titles)
    canvas.add_text(left - layout.left + 11, top + side / 2, row_title, **title_style, **upwards)
    canvas.add_text(left + side / 2, 11, column_title, **title_style)
    for index in range(0, count, math.ceil((FONT_SIZE if count <= 40 else 20) / cell)):
        centre = (index + 0.5) * cell
        canvas.add_text(left - 6, top + centre, layout.row_labels[index], "right")
        if layout.is_rotated:
            canvas.add_text(left + centre, top - 6, layout.column_labels[index], **upwards)
        else:
            canvas.add_text(left + centre, top - 12, layout.column_labels[index], "center")
    if estimate_text_width(chart.format_value(chart.values.max())) + 6 <= cell:
        for row, column in np.argwhere(shades > 0):
            x, y = left + (column + 0.5) * cell, top + (row + 0.5) * cell
            label = chart.format_value(chart.values[row, column])
            canvas.add_text(x, y, label, "center", fontweight="bold" if row == column else "normal")


def _get_row_margins(chart: IntervalChart | BarChart) -> tuple[int, int]:
    has_heading = any(series.name for series in chart.series)
    return _LEGEND_HEIGHT if has_heading else 6, 44 if chart.axis.title else 26


def _get_row_height(canvas: Canvas, chart: IntervalChart | BarChart) -> float:
    return (canvas.height - sum(_get_row_margins(chart))) / len(chart.names)


def _get_row_centres(canvas: Canvas, chart: IntervalChart | BarChart) -> np.ndarray:
    offsets = (np.arange(len(chart.names)) + 0.5) * _get_row_height(canvas, chart)
    return _get_row_margins(chart)[0] + offsets


def _draw_row_names(canvas: Canvas, chart: IntervalChart | BarChart) -> float:
    """Draw each row's name and colour swatch, and return the x at which they end."""
    names: Sequence[ClassName] = chart.names
    labels = [fit_text(name.name, min(_MAX_NAME_WIDTH, 0.3 * canvas.width)) for name in names]
    right, centres = max(map(estimate_text_width, labels)) + 6, _get_row_centres(canvas, chart)
    for y, label in zip(centres, labels):
        canvas.add_text(right, y, label, "right")
    swatches = {y: name.colour or "" for y, name in zip(centres, names) if is_colour(name.colour)}
    _draw_swatches(canvas, [(right + 6, y) for y in swatches], list(swatches.values()))
    return right + (20 if swatches else 4)


def _draw_legend(canvas: Canvas, items: Sequence[Series | Line]) -> float:
    """Draw a legend of the named `items` along the top, and return its height."""
    entries = {item.name: colour for item, colour in zip(items, _get_colours(items)) if item.name}
    x, y, positions = 4.0, 11.0, []
    for name in entries:
        if x + 16 + estimate_text_width(name) > canvas.width:
            x, y = 4.0, y + 16
        positions.append((x, y))
        canvas.add_text(x + 16, y, name)
        x += estimate_text_width(name) + 30
    _draw_swatches(canvas, positions, list(entries.values()))
    return y + 14 if entries else 0


def _draw_swatches(
    canvas: Canvas, positions: Sequence[tuple[float, float]], colours: Sequence[str]
) -> None:
    square = Path.unit_rectangle()
    paths = [Path(square.vertices * 10 + (x, y - 5), square.codes) for x, y in positions]
    style = {"edgecolors": GREY, "linewidths": 0.6 * canvas.points_per_pixel}
    swatches = PathCollection(paths, facecolors=colours, transform=canvas.pixel_transform, **style)
    canvas.figure.add_artist(swatches)


def _add_row_axes(
    canvas: Canvas,
    chart: IntervalChart | BarChart,
    axis: Axis,
    values: np.ndarray,
    left: float,
    right: float,
) -> Axes:
    """Add axes whose y is the row index, from the top, and whose x covers `values`."""
    top, bottom_margin = _get_row_margins(chart)
    bottom, row_count = canvas.height - bottom_margin, len(chart.names)
    axes = canvas.add_axes(left, top, right, bottom)
    axes.set_ylim(row_count - 0.5, -0.5)
    axes.yaxis.set_visible(False)
    _set_axis(canvas, axes, "x", axis, values, right - left)
    canvas.add_text((left + right) / 2, bottom + 33, axis.title, "center", color=MUTED)
    low, high = axes.get_xlim()
    if row_count > 8:
        _fill_boxes(axes, low, np.arange(1, row_count, 2) - 0.5, high - low, 1, STRIPE, zorder=0)
    _plot(canvas, axes, [low, high], [row_count - 0.5] * 2, GREY, 1)
    return axes


def _set_axis(
    canvas: Canvas, axes: Axes, name: str, axis: Axis, values: np.ndarray, length: float
) -> None:
    """Give the axis `name` ("x" or "y"), `length` pixels long, round limits, ticks and a grid."""
    factor, suffix = (100, "%") if axis.percent else (1, "")
    finite = values[np.isfinite(values)]
    if axis.is_logarithmic:
        axes.set(**{f"{name}scale": "log"})
        axes.minorticks_off()
        ticks = _choose_logarithmic_ticks(finite[finite > 0])
        low, high = ticks[[0, -1]]
        labels = [formats.format_significant(tick * factor, 1) + suffix for tick in ticks]
    else:
        ticks, low, high, step = _choose_linear_ticks(axis, finite, length)
        decimals = max(-math.floor(math.log10(step * factor) + 1e-6), 0)
        labels = [formats.format_number(tick * factor, decimals) + suffix for tick in ticks]
    unit = canvas.points_per_pixel
    no_marks = dict.fromkeys(("left", "right", "top", "bottom"), False)
    grid = {"gridOn": True, "grid_color": RULE, "grid_linewidth": unit, "grid_linestyle": "-"}
    target = axes.xaxis if name == "x" else axes.yaxis
    target.set_tick_params(length=0, pad=6 * unit, **no_marks, **grid)
    target.set_ticks(ticks, labels, **canvas.get_text_style(MUTED))
    axes.set(axisbelow=True, **{f"{name}lim": (low, high)})


def _choose_logarithmic_ticks(positive: np.ndarray) -> np.ndarray:
    """Return the powers of ten that enclose the values `positive`."""
    first, last = math.floor(np.log10(positive.min())), math.ceil(np.log10(positive.max()))
    return 10.0 ** np.arange(max(first, last - 7), last + 1)


def _choose_linear_ticks(
    axis: Axis, finite: np.ndarray, length: float
) -> tuple[np.ndarray, float, float, float]:
    """Return round ticks for the values `finite`, the two limits of the axis, and the step."""
    low = (finite.min() if finite.size else 0.0) if axis.low is None else axis.low
    high = (finite.max() if finite.size else 1.0) if axis.high is None else axis.high
    if high - low <= 1e-9 * max(abs(low), 1e-9):
        high = low + max(abs(low), 1.0)
    label_width = estimate_text_width(formats.format_count(max(abs(low), abs(high)))) + 24
    bin_count = int(min(max(length // max(label_width, 42), 2), 8))
    ticks = np.asarray(MaxNLocator(bin_count, steps=[1, 2, 5, 10]).tick_values(low, high))
    step = ticks[1] - ticks[0]
    low, high = ticks[0] if axis.low is None else low, ticks[-1] if axis.high is None else high
    return ticks[(ticks >= low - step / 1000) & (ticks <= high + step / 1000)], low, high, step


def _plot(
    canvas: Canvas, axes: Axes, x: Any, y: Any, colour: str, width: float, **style: Any
) -> None:
    if (np.isfinite(x) & np.isfinite(y)).any():
        width *= canvas.points_per_pixel
        style = {"clip_on": False, "solid_capstyle": "butt", **style}
        axes.plot(x, y, color=colour, linewidth=width, scalex=False, scaley=False, **style)


def _plot_points(
    canvas: Canvas,
    axes: Axes,
    x: Any,
    y: Any,
    colour: str,
    size: float = 8,
    alpha: float | None = None,
) -> None:
    style = {"marker": "o", "markersize": size * canvas.points_per_pixel, "markeredgewidth": 0}
    _plot(canvas, axes, x, y, colour, 0, linestyle="none", alpha=alpha, **style)


def _plot_segments(
    canvas: Canvas,
    axes: Axes,
    start: tuple[Any, Any],
    end: tuple[Any, Any],
    colour: str,
    width: float,
) -> None:
    """Draw a segment from each (x, y) of `start` to that of `end`, as one line broken by NaN."""
    x0, y0, x1, y1, gap = np.broadcast_arrays(*start, *end, np.nan)
    x, y = np.column_stack([x0, x1, gap]).ravel(), np.column_stack([y0, y1, gap]).ravel()
    _plot(canvas, axes, x, y, colour, width)


def _fill_boxes(
    axes: Axes, x: Any, y: Any, width: Any, height: Any, colour: str, zorder: float = 1
) -> None:
    """Fill rectangles as one path, which is much faster than one patch for each."""
    x0, y0, x1, y1 = np.broadcast_arrays(x, y, x + width, y + height)
    corners = np.column_stack([x0, y0, x1, y0, x1, y1, x0, y1]).reshape(-1, 4, 2)
    path = Path.make_compound_path_from_polys(corners)
    boxes = PathCollection([path], facecolors=colour, linewidths=0, zorder=zorder, clip_on=False)
    axes.add_collection(boxes, autolim=False)


def _get_colours(items: Sequence[Series | Line]) -> list[str]:
    return [item.colour or SERIES[index % len(SERIES)] for index, item in enumerate(items)]


def _get_values_and_limits(series: Series) -> np.ndarray:
    """Return three rows: the values, the lower limits and the upper limits."""
    undefined = np.full(len(series.values), np.nan)
    limits = [undefined if limit is None else limit for limit in (series.low, series.high)]
    table = np.array([series.values, *limits], dtype=float)
    return np.where(np.isfinite(table), table, np.nan)
