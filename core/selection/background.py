"""Background points for presence models: independent draws, with probability by ground area."""

from __future__ import annotations

import numpy as np

from ..progress import Progress
from ..raster.cells import Raster, Reader
from ..raster.grid import CellAreas, RasterWindow
from ..raster.region import GridRegion
from ..raster.scan import run_scan
from .frame import SamplePoints, SamplingFrame


def draw_background_cells(
    raster: Raster, areas: CellAreas, region: GridRegion, count: int, seed: int, progress: Progress
) -> tuple[np.ndarray, np.ndarray]:
    """Return the x and y of `count` cells in `region` that have data, or of none if none has.

    Cells are drawn with replacement, which keeps the probabilities proportional to `areas` even
    if `count` is near the number of cells.
    """
    windows = region.list_windows()

    def read_weights(read: Reader, window: RasterWindow) -> np.ndarray:
        is_valid = read(window).apply_mask(region.read_mask(window)).get_valid_mask(raster.coding)
        if areas.constant is not None:
            return is_valid
        rows = np.arange(window.row, window.end_row)[:, None]
        weights = areas.get_areas(np.arange(window.column, window.end_column), rows)
        return np.where(is_valid, weights, 0)

    def measure_window(read: Reader, window: RasterWindow) -> float:
        return float(read_weights(read, window).sum())

    def draw_in_window(read: Reader, index: int) -> tuple[np.ndarray, np.ndarray]:
        window = windows[index]
        limits = np.cumsum(read_weights(read, window), dtype=float)
        uniforms = np.sort(np.random.default_rng([seed, index + 1]).random(counts[index]))
        cells = np.searchsorted(limits, uniforms * limits[-1], "right")
        rows, columns = np.divmod(cells, window.width)
        return raster.grid.get_centres(columns + window.column, rows + window.row)

    first_pass, second_pass = progress.split_steps(2)
    sizes = np.fromiter(run_scan(raster.open_reader, measure_window, windows, first_pass), float)
    if not sizes.any():
        return np.empty(0), np.empty(0)
    counts = np.random.default_rng(seed).multinomial(count, sizes / sizes.sum())
    occupied = np.flatnonzero(counts * sizes).tolist()
    x, y = np.hstack(list(run_scan(raster.open_reader, draw_in_window, occupied, second_pass)))
    return x, y


def draw_background_points(
    frame: SamplingFrame, count: int, seed: int, progress: Progress
) -> tuple[np.ndarray, np.ndarray]:
    """Return the x and y of `count` points in the polygons of `frame`."""
    stream = frame.create_stream(np.zeros(len(frame.parts), int), 1, np.random.default_rng(seed))
    points = SamplePoints.from_batches()
    while len(points) < count:
        batch = stream.draw_candidates(np.array([count - len(points)]), progress.slice_range(0, 0))
        points = SamplePoints.from_batches(points, batch)
    return points.x[:count], points.y[:count]
