"""The value, patch or majority at scattered cells, decoding only the blocks that hold one."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..errors import AccuracyError
from ..i18n import tr
from ..progress import Progress
from ..ranges import group_indices
from .cells import Cells, Raster, Reader, ValueCoding, read_padded
from .grid import WINDOW_CELLS, RasterGrid, RasterWindow
from .kernels import count_values, find_sorted_indices
from .scan import run_scan

MAX_RADIUS_CELLS = 1000  # on each side of a point
_MAX_BATCH = 2048
_MAX_BATCHED_PATCH_SIZE = 8192  # cells; past this, a histogram for each point is faster
_RADIUS_TOLERANCE = 1 + 1e-6  # a centre at exactly the radius is inside, whatever the rounding

# Returns the patches of a radius at columns and rows, if a scan has recorded them.
PatchFinder = Callable[[np.ndarray, np.ndarray, int], Cells | None]


def read_patches(
    raster: Raster, columns: np.ndarray, rows: np.ndarray, radius: int, progress: Progress
) -> Cells:
    """Return the square of `radius` cells around each cell, as (cell, row, column) arrays."""
    side = 2 * radius + 1

    def read_clusters(read: Reader, clusters: list[np.ndarray]) -> list[tuple[np.ndarray, Cells]]:
        results = []
        for cluster in clusters:
            window = RasterWindow.from_cells(columns[cluster], rows[cluster])
            cells = read_padded(read, raster.grid, window.pad(radius, radius))
            offsets = rows[cluster] - window.row, columns[cluster] - window.column
            results.append((cluster, get_patches(cells, (side, side))[offsets]))
        return results

    batches = plan_reads(raster.grid, columns, rows, radius)
    parts = [
        part
        for batch in run_scan(raster.open_reader, read_clusters, batches, progress)
        for part in batch
    ]
    values = np.zeros((len(columns), side, side), parts[0][1].values.dtype if parts else float)
    mask = np.ones(values.shape, bool)
    for cluster, cells in parts:
        values[cluster] = cells.values
        if cells.mask is not None:
            mask[cluster] = cells.mask
    return Cells(values, mask)


def get_patches(cells: Cells, shape: tuple[int, int]) -> Cells:
    """Return a view of every rectangle of `shape`, indexed by its first row and column."""
    mask = None if cells.mask is None else sliding_window_view(cells.mask, shape)
    return Cells(sliding_window_view(cells.values, shape), mask)


def plan_reads(
    grid: RasterGrid, columns: np.ndarray, rows: np.ndarray, radius: int = 0
) -> list[list[np.ndarray]]:
    """Return, for each window, the groups of point indices that one read serves.

    A window is read at once if it has several points to each block, else block by block.
    """
    (width, height), (block_width, block_height) = grid.window_shape, grid.block_shape
    cells_per_point = (block_width + 2 * radius) * (block_height + 2 * radius)

    def group_by_tile(
        points: np.ndarray | slice, tile_width: int, tile_height: int
    ) -> list[np.ndarray]:
        return group_indices(
            rows[points] // tile_height * (grid.width // tile_width + 1)
            + columns[points] // tile_width
        )

    return [
        [members]
        if len(members) * cells_per_point >= 4 * width * height
        else [members[cluster] for cluster in group_by_tile(members, block_width, block_height)]
        for members in group_by_tile(slice(None), width, height)
    ]


def read_majorities(
    raster: Raster,
    x: np.ndarray,
    y: np.ndarray,
    centre_values: np.ndarray,
    circles: np.ndarray,
    progress: Progress,
    find_patches: PatchFinder | None = None,
) -> np.ndarray:
    """Return the majority value around `x` and `y`, whose cells hold `centre_values`.

    A displacement d, in the units of the CRS, is in the circle of a point if d M d <= 1, with M
    its 2 x 2 matrix in `circles`. The cell at the point always counts, and decides a tie.
    """
    return _reduce_circles(
        raster, x, y, centre_values, circles, _find_majorities, progress, find_patches
    )


def read_means(
    raster: Raster,
    x: np.ndarray,
    y: np.ndarray,
    circles: np.ndarray,
    progress: Progress,
    find_patches: PatchFinder | None = None,
) -> np.ndarray:
    """Return the mean number in the circles of `read_majorities`, whose centres must be data."""
    centre_values = np.zeros(len(x))
    return _reduce_circles(
        raster, x, y, centre_values, circles, _compute_means, progress, find_patches
    )


def _compute_means(patches: Cells, _: np.ndarray, coding: ValueCoding) -> np.ndarray:
    numbers, is_valid = coding.get_numbers(patches.values), patches.get_valid_mask(coding)
    means = numbers.mean(axis=(1, 2), dtype=float, where=is_valid)
    # At the precision of the cells, so that the mean of equal values is that value.
    return ValueCoding().decode_numbers(means.astype(np.result_type(numbers.dtype, np.float32)))


def _reduce_circles(
    raster: Raster,
    x: np.ndarray,
    y: np.ndarray,
    centre_values: np.ndarray,
    circles: np.ndarray,
    reduce: Callable[[Cells, np.ndarray, ValueCoding], np.ndarray],
    progress: Progress,
    find_patches: PatchFinder | None,
) -> np.ndarray:
    grid = raster.grid
    columns, rows, _ = grid.locate_cells(x, y)
    off_centre = (
        np.stack(grid.get_positions(x, y), axis=1) - np.stack([columns, rows], axis=1) - 0.5
    )
    shapes, radii = _scale_circles(grid, circles), compute_circle_radii(grid, circles)
    results, radius = centre_values.copy(), int(radii.max(initial=0))
    if radius > MAX_RADIUS_CELLS:
        raise _build_radius_error(radius)

    def reduce_patches(points: np.ndarray, patches: Cells, *indices: np.ndarray) -> None:
        """Set the results of `points` from the `patches` at `indices`."""
        height, width = patches.values.shape[-2:]
        step = max(min(WINDOW_CELLS // (height * width), _MAX_BATCH), 1)
        for start in range(0, len(points), step):
            progress.check_cancelled()
            batch = points[start : start + step]
            inside = _mask_circles(shapes[batch], off_centre[batch], width // 2, height // 2)
            cells = patches[tuple(index[start : start + step] for index in indices)]
            results[batch] = reduce(cells.apply_mask(inside), centre_values[batch], raster.coding)

    def process_clusters(read: Reader, clusters: list[np.ndarray]) -> None:
        for cluster in clusters:
            column_radius, row_radius = radii[cluster].max(axis=0).tolist()
            window = RasterWindow.from_cells(columns[cluster], rows[cluster])
            cells = read_padded(read, grid, window.pad(column_radius, row_radius))
            patches = get_patches(cells, (2 * row_radius + 1, 2 * column_radius + 1))
            offsets = rows[cluster] - window.row, columns[cluster] - window.column
            reduce_patches(cluster, patches, *offsets)

    if find_patches and (recorded := find_patches(columns, rows, radius)):
        reduce_patches(np.arange(len(x)), recorded, np.arange(len(x)))
    else:
        plan = plan_reads(grid, columns, rows, radius)
        list(run_scan(raster.open_reader, process_clusters, plan, progress))
    return results


def _scale_circles(grid: RasterGrid, circles: np.ndarray) -> np.ndarray:
    """Return the matrices of `circles` for displacements in columns and rows."""
    return grid.steps.T @ circles @ grid.steps / _RADIUS_TOLERANCE


def compute_circle_radii(grid: RasterGrid, circles: np.ndarray) -> np.ndarray:
    """Return how many columns and rows each of `circles` can extend from its point's cell."""
    shapes = _scale_circles(grid, circles)
    determinant = shapes[:, 0, 0] * shapes[:, 1, 1] - shapes[:, 0, 1] ** 2
    with np.errstate(divide="ignore", invalid="ignore"):  # at a pole, a circle spans every column
        half = np.sqrt(shapes[:, [1, 0], [1, 0]] / determinant[:, None])
    return np.fmin(np.floor(half + 0.5), (grid.width, grid.height)).astype(np.int64)


def _build_radius_error(radius: int) -> AccuracyError:
    message = tr(
        "The radius spans {cells} cells of the map, and the limit is {limit}. "
        "Give a smaller radius, in metres."
    )
    return AccuracyError(
        message, "radius", code="radius_too_large", cells=radius, limit=MAX_RADIUS_CELLS
    )


def _mask_circles(
    shapes: np.ndarray, off_centre: np.ndarray, column_radius: int, row_radius: int
) -> np.ndarray:
    """Return (point, row, column) masks. Each row's interval is the roots of a quadratic."""
    a, b, c = shapes[:, 0, :1], shapes[:, 0, 1:], shapes[:, 1, 1:]
    row_offsets = np.arange(-row_radius, row_radius + 1) - off_centre[:, 1:]
    discriminant = (b * row_offsets) ** 2 - a * (c * row_offsets**2 - 1)
    half = np.where(discriminant >= 0, np.sqrt(np.abs(discriminant)) / a, -1)
    middle = off_centre[:, :1] - b * row_offsets / a
    first, last = (
        np.clip(limit, -column_radius - 1, column_radius + 1).astype(np.int16)[..., None]
        for limit in (np.ceil(middle - half), np.floor(middle + half))
    )
    offsets = np.arange(-column_radius, column_radius + 1, dtype=np.int16)
    inside = (offsets >= first) & (offsets <= last)
    inside[:, row_radius, column_radius] = True
    return inside


def _find_majorities(patches: Cells, centre_values: np.ndarray, coding: ValueCoding) -> np.ndarray:
    if patches.values[0].size > _MAX_BATCHED_PATCH_SIZE and patches.mask is not None:
        circles = (values[inside] for values, inside in zip(patches.values, patches.mask))
        return np.array([_find_majority(*pair, coding) for pair in zip(circles, centre_values)])
    is_valid = patches.get_valid_mask(coding)
    circle_values = patches.values[is_valid]
    candidates, _ = count_values(circle_values)
    coding.validate_classes(candidates)
    cell_counts = np.count_nonzero(is_valid, axis=(1, 2))
    bins = find_sorted_indices(candidates, circle_values)
    bins += np.repeat(np.arange(len(centre_values)) * len(candidates), cell_counts)
    counts = np.bincount(bins, minlength=len(centre_values) * len(candidates)).reshape(
        len(centre_values), -1
    )
    is_unique = np.count_nonzero(counts == counts.max(axis=1, keepdims=True), axis=1) == 1
    return np.where(is_unique, candidates[counts.argmax(axis=1)], centre_values)


def _find_majority(
    circle: np.ndarray, centre_values: np.generic, coding: ValueCoding
) -> np.generic:
    candidates, counts = count_values(circle)
    is_class = coding.is_class(candidates)
    candidates, counts = candidates[is_class], counts[is_class]
    coding.validate_classes(candidates)
    modes = candidates[counts == counts.max()]
    return modes[0] if len(modes) == 1 else centre_values
