"""The patches of a raster: the sets of cells of one value that are connected by their edges."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..errors import AccuracyError
from ..i18n import tr
from ..limits import MAX_STRATA
from ..progress import Progress
from .blocks import RasterBlock, RasterBlocks
from .cells import Cells, Reader, ValueCoding
from .counting import validate_categorical
from .grid import RasterWindow
from .zones import Zoning


@dataclass(frozen=True)
class _BlockPatches:
    """The components within one block. They are labelled from 1, and 0 is no data."""

    values: np.ndarray  # by label
    top: np.ndarray  # the labels along each side
    bottom: np.ndarray
    left: np.ndarray
    right: np.ndarray


def build_patch_zoning(blocks: RasterBlocks, progress: Progress) -> Zoning:
    """Return the zoning of `blocks` by patch. Raise if there are more than MAX_STRATA.

    Only the labels along the sides of each block are kept, and the rule labels a block again.
    """
    from scipy.sparse import coo_matrix
    from scipy.sparse.csgraph import connected_components

    coding, side = blocks.raster.coding, blocks.side

    def describe_block(block: RasterBlock) -> tuple[tuple[int, int], _BlockPatches, int]:
        validate_categorical(block.cells, coding)
        labels, count = _label_components(block.cells, coding)
        values = np.zeros(count + 1, block.cells.values.dtype)
        values[labels] = block.cells.values
        sides = [labels[0], labels[-1], labels[:, 0], labels[:, -1]]
        inner_count = count - np.count_nonzero(np.unique(np.concatenate(sides)))
        patches = _BlockPatches(values, *(one.astype(np.min_scalar_type(count)) for one in sides))
        return (block.window.row // side, block.window.column // side), patches, int(inner_count)

    by_block, min_patch_count = {}, 0
    for batch in blocks.scan_blocks(blocks.list_indices(progress), describe_block, progress):
        by_block.update({position: patches for position, patches, _ in batch})
        min_patch_count += sum(inner_count for *_, inner_count in batch)
        validate_patch_count(min_patch_count)
    offsets, node_count, edges = {}, 0, [np.empty((2, 0), np.intp)]
    for (row, column), patches in sorted(by_block.items()):
        offsets[row, column] = offset = node_count - 1  # of label 0, which is not a node
        node_count += len(patches.values) - 1
        for position, labels in [
            ((row - 1, column), patches.top),
            ((row, column - 1), patches.left),
        ]:
            if (other := by_block.get(position)) is not None:
                other_labels = other.bottom if position[0] < row else other.right
                is_joined = patches.values[labels] == other.values[other_labels]
                pairs = np.stack([labels, other_labels])[
                    :, is_joined & (labels > 0) & (other_labels > 0)
                ]
                edges.append(np.unique(pairs, axis=1) + np.array([[offset], [offsets[position]]]))
    first, second = np.concatenate(edges, axis=1)
    graph = coo_matrix((np.ones(len(first), bool), (first, second)), (node_count + 1,) * 2)
    # The extra node stands for label 0 of the first block, at index -1.
    count, node_patches = connected_components(graph, directed=False)
    validate_patch_count(count - 1)
    node_patches = node_patches.astype(np.min_scalar_type(count))

    def assign_zones(cells: Cells, window: RasterWindow, _: Reader) -> np.ndarray:
        top, left = (np.subtract(cells.values.shape, (window.height, window.width)) // 2).tolist()
        cells = cells[top : top + window.height, left : left + window.width]  # without a halo
        labels, _count = _label_components(
            cells.apply_mask(blocks.region.read_mask(window)), coding
        )
        return node_patches[labels + offsets[window.row // side, window.column // side]]

    return Zoning(count, assign_zones)


def validate_patch_count(count: int) -> None:
    """Raise if `count` patches are too many to be strata."""
    if count > MAX_STRATA:
        message = tr(
            "{arg.per_patch} finds more than {limit:,} patches. Remove the small ones with "
            "“Sieve” first, or give a smaller {arg.study_area}."
        )
        raise AccuracyError(message, "per_patch", code="too_many_patches", limit=MAX_STRATA)


def _label_components(cells: Cells, coding: ValueCoding) -> tuple[np.ndarray, int]:
    """Return the component of each cell, and their count."""
    from scipy.ndimage import label

    values, is_valid = cells.values, cells.get_valid_mask(coding)
    # Between every two cells lies a link, which is set if they are equal.
    links = np.zeros(2 * np.array(values.shape) - 1, bool)
    links[::2, ::2] = is_valid
    links[::2, 1::2] = (values[:, 1:] == values[:, :-1]) & is_valid[:, 1:]
    links[1::2, ::2] = (values[1:] == values[:-1]) & is_valid[1:]
    labels, count = label(links)
    return labels[::2, ::2], count
