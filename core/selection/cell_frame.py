"""The frame of a raster: cells are selected by their rank within their stratum."""

from __future__ import annotations

from copy import copy
from dataclasses import replace

import numpy as np

from ..design.substrata import AuxiliaryVariable
from ..geodesy import NOMINAL_TOLERANCE, CrsGeodesy
from ..labels import MISSING, Label
from ..progress import Progress
from ..ranges import group_indices
from ..raster.blocks import BlockHistogram, RasterBlock, build_block_histogram
from ..raster.grid import CellAreas
from ..raster.hilbert import (
    compute_curve_ranks,
    compute_hilbert_indices,
    compute_orientations,
    select_along_curve,
)
from .frame import (
    AreaFrame,
    CandidateStream,
    FrameParts,
    LatticeRequest,
    SamplePoints,
    StratumCurves,
    pad_counts,
    sum_by_stratum,
)
from .lattice import Lattice

_PROBES_PER_SIDE = 129
_MAX_BATCH_SIZE = 2**19
_MAX_SORTED_PER_RUN = 3000  # sorting this many cells costs as much as one search of a whole block


class CellFrame(AreaFrame):
    """The cells that `histogram` counts.

    Its zones are the levels of `variable` in each of `region_names`, after those in no region.
    With `has_setback`, a second set of zones holds the cells that the setback excludes.
    """

    def __init__(
        self,
        histogram: BlockHistogram,
        areas: CellAreas,
        geodesy: CrsGeodesy | None,
        variable: AuxiliaryVariable = AuxiliaryVariable.NONE,
        region_names: tuple[Label, ...] = (),
        has_setback: bool = False,
    ) -> None:
        self.histogram, self.areas, self.geodesy = histogram, areas, geodesy
        self.grid = histogram.blocks.raster.grid
        self.bounds = self.grid.get_bounds(histogram.blocks.region.bounds)
        zone_count = histogram.blocks.zoning.count // (2 if has_setback else 1)
        is_in_setback, zones = np.divmod(histogram.zones, zone_count)
        zones -= bool(region_names) * len(variable.bounds)
        is_in_region = zones >= 0
        is_in_frame = is_in_region & (is_in_setback == 0)
        # The part index of each bin of the histogram; the last entry maps MISSING to itself.
        self.bin_parts = np.append(
            np.where(is_in_frame, np.cumsum(is_in_frame) - 1, MISSING), MISSING
        )
        self.parts = FrameParts(
            histogram.blocks.raster.coding.decode_column(histogram.values, is_in_frame).take(
                is_in_frame
            ),
            zones[is_in_frame],
            histogram.areas[is_in_frame],
            areas.method,
            histogram.cells[is_in_frame],
            region_names,
            float(histogram.areas[is_in_region & ~is_in_frame].sum()),
            variable,
        )

    @property
    def total_area(self) -> float:
        return super().total_area * (self.grid.cell_area if self.geodesy is None else 1)

    def create_stream(
        self, strata: np.ndarray, count: int, rng: np.random.Generator
    ) -> CandidateStream:
        stream_type = _EqualAreaStream if self.areas.constant is not None else _UnequalAreaStream
        return stream_type(self, strata, count, rng)

    def build_curves(
        self, strata: np.ndarray, counts: np.ndarray, rng: np.random.Generator, progress: Progress
    ) -> StratumCurves:
        return _CellCurves(self, strata, len(counts))

    def restrict_to_lattice(self, request: LatticeRequest, progress: Progress) -> CellFrame:
        if (geodesy := self.geodesy) is None:
            return self
        blocks = self.histogram.blocks
        get_areas = self.areas.get_areas if self.areas.constant is None else None
        lattice = Lattice.from_spacing(
            request.spacing, self.grid, blocks.region.bounds, geodesy, get_areas, request.offset_rng
        )
        if lattice is None:
            return self
        frame, blocks = copy(self), replace(blocks, build_mask=lattice.build_mask)
        frame.areas = CellAreas(self.areas.method, 1.0)
        frame.histogram = nodes = build_block_histogram(blocks, frame.areas, progress)
        keys = self.histogram.find_keys(nodes.values, nodes.zones)
        frame.bin_parts = self.bin_parts[np.append(keys, MISSING)]
        return frame

    @property
    def unit_counts(self) -> np.ndarray:
        return sum_by_stratum(self.bin_parts[:-1], len(self.parts), self.histogram.cells)

    def get_entry_strata(self, strata: np.ndarray, count: int) -> np.ndarray:
        """Return the stratum of each entry of the histogram, from the `strata` of the parts."""
        bin_strata = np.append(strata, MISSING)[self.bin_parts[:-1]]
        return bin_strata.astype(np.min_scalar_type(-count - 1))[self.histogram.entry_keys]

    def locate_points(self, x: np.ndarray, y: np.ndarray, progress: Progress) -> SamplePoints:
        columns, rows, is_inside = self.grid.locate_cells(x, y)
        bins = self.histogram.read_keys(np.where(is_inside, columns, -1), rows, progress)
        return SamplePoints(*self.grid.get_centres(columns, rows), self.bin_parts[bins])

    def get_grid_step(self, spacing: float) -> float:
        """Round `spacing` up to whole cells, since points snap to cell centres."""
        if self.geodesy is None or self.areas.constant is None:
            return spacing
        sides = np.linalg.norm(self.grid.steps, axis=0) * self.geodesy.unit_size
        return float(np.max(np.ceil(spacing / sides - 1e-9) * sides))

    def get_unit_ids(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        columns, rows, is_inside = self.grid.locate_cells(x, y)
        return np.where(is_inside, rows * self.grid.width + columns, MISSING)


class _CellCurves(StratumCurves):
    """One Hilbert curve through all cells. A block is one run of it, so its counts suffice."""

    def __init__(self, frame: CellFrame, strata: np.ndarray, count: int) -> None:
        self._frame, histogram = frame, frame.histogram
        self._key_strata = np.append(strata, MISSING)[frame.bin_parts[:-1]].astype(np.int64)
        self._side = -(-max(frame.grid.width, frame.grid.height) // histogram.blocks.side)
        blocks, entry_counts = np.unique(histogram.entry_blocks, return_counts=True)
        block_order = compute_hilbert_indices(*histogram.blocks.get_positions(blocks), self._side)
        # A run is the entries of one stratum in one block.
        runs = frame.get_entry_strata(strata, count).astype(np.int64) * len(blocks)
        runs += np.repeat(np.argsort(np.argsort(block_order)), entry_counts)
        self._entries = np.argsort(runs, kind="stable")
        self._runs = runs[self._entries]
        self._stratum_limits = np.searchsorted(self._runs, np.arange(count + 1) * len(blocks))
        sizes = histogram.entry_cells if histogram.entry_areas is None else histogram.entry_areas
        self._offsets = np.append(0, np.cumsum(sizes[self._entries], dtype=float))

    def locate_positions(
        self, strata: np.ndarray, positions: np.ndarray, progress: Progress
    ) -> SamplePoints:
        frame, histogram, offsets = self._frame, self._frame.histogram, self._offsets
        first, end = self._stratum_limits[strata], self._stratum_limits[strata + 1]
        targets = positions * (offsets[end] - offsets[first])
        if histogram.entry_areas is None:
            targets = np.floor(targets) + 0.5  # so that rounding cannot change the cell
        targets += offsets[first]
        runs = self._runs[np.minimum(np.searchsorted(offsets, targets, "right"), end) - 1]
        first, end = np.searchsorted(self._runs, runs), np.searchsorted(self._runs, runs, "right")
        targets -= offsets[first]
        shares = targets / (offsets[end] - offsets[first])
        blocks, side = histogram.entry_blocks[self._entries[first]], histogram.blocks.side
        block_columns, block_rows = histogram.blocks.get_positions(blocks.astype(np.int64))
        orientations = compute_orientations(block_columns, block_rows, self._side)
        is_unequal = self._has_unequal_areas(block_columns * side, block_rows * side)
        requests: dict[int, list[np.ndarray]] = {}
        for members in group_indices(first):
            requests.setdefault(int(blocks[members[0]]), []).append(members)
        cells, keys = np.zeros((2, len(strata)), np.int64)

        def search_block(block: RasterBlock) -> None:
            window, areas, groups = block.window, None, requests[block.index]
            top, left = window.row % side, window.column % side
            if (
                histogram.entry_areas is None
                and (mask := block.cells.mask) is not None
                and np.count_nonzero(mask) <= _MAX_SORTED_PER_RUN * len(groups)
            ):
                members = np.concatenate(groups)
                cells[members], keys[members] = self._select_by_sorting(
                    block, mask, orientations[members[0]], strata[members], targets[members]
                )
                return
            if is_unequal[groups[0][0]]:
                columns = np.arange(window.column, window.end_column)
                rows = np.arange(window.row, window.end_row)[:, None]
                areas = frame.areas.get_areas(columns, rows).astype(np.float32)
            for members in groups:
                point = members[0]
                run_keys = histogram.entry_keys[self._entries[first[point] : end[point]]]
                matches = histogram.match_keys(block, run_keys)
                weights = matches.view(np.uint8) if areas is None else matches * areas
                if window.size < side**2:
                    bottom, right = side - top - window.height, side - left - window.width
                    weights = np.pad(weights, [(top, bottom), (left, right)])
                cells[members] = select_along_curve(weights, orientations[point], shares[members])
                keys[members] = run_keys[0]
                if len(run_keys) > 1:
                    indices = cells[members] // side - top, cells[members] % side - left
                    zones = 0 if block.zones is None else block.zones[indices]
                    keys[members] = histogram.find_keys(block.cells.values[indices], zones)

        list(histogram.blocks.scan_blocks(np.array(list(requests)), search_block, progress))
        columns, rows = block_columns * side + cells % side, block_rows * side + cells // side
        return SamplePoints(*frame.grid.get_centres(columns, rows), frame.bin_parts[keys])

    def _select_by_sorting(
        self,
        block: RasterBlock,
        mask: np.ndarray,
        orientation: int,
        strata: np.ndarray,
        ranks: np.ndarray,
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the flat indices and keys of the cells of `mask` with `ranks` in `strata`."""
        histogram, window = self._frame.histogram, block.window
        side, indices = histogram.blocks.side, np.flatnonzero(mask)
        rows, columns = np.divmod(indices, window.width)
        values = block.cells.values[rows, columns]
        is_class = histogram.blocks.raster.coding.is_class(values)
        rows, columns, values = rows[is_class], columns[is_class], values[is_class]
        keys = histogram.find_keys(values, 0 if block.zones is None else block.zones[rows, columns])
        indices = (rows + window.row % side) * side + columns + window.column % side
        sort_keys = self._key_strata[keys] * side**2
        sort_keys += compute_curve_ranks(side, orientation).take(indices)
        order = sort_keys.argsort()
        selected = order[sort_keys[order].searchsorted(strata * side**2) + ranks.astype(np.intp)]
        return indices[selected], keys[selected]

    def _has_unequal_areas(self, columns: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """Return whether areas vary past NOMINAL_TOLERANCE in the blocks at `columns`, `rows`."""
        grid, side = self._frame.grid, self._frame.histogram.blocks.side
        if self._frame.histogram.entry_areas is None:
            return np.zeros(len(rows), bool)
        offsets = np.array([0, side // 2, side - 1])[:, None]
        areas = self._frame.areas.get_areas(
            np.minimum(columns + offsets, grid.width - 1),
            np.minimum(rows + offsets[:, None], grid.height - 1),
        )
        return areas.max(axis=(0, 1)) > (1 + NOMINAL_TOLERANCE) * areas.min(axis=(0, 1))


class _EqualAreaStream(CandidateStream):
    """Random ranks without replacement, in the order of stratum, block, bin, row and column."""

    def __init__(
        self, frame: CellFrame, strata: np.ndarray, count: int, rng: np.random.Generator
    ) -> None:
        self._frame, self._part_strata, self._rng = frame, strata, rng
        histogram = frame.histogram
        bin_strata = np.append(strata, MISSING)[frame.bin_parts[:-1]]
        entry_strata = frame.get_entry_strata(strata, count)
        self._entries = np.argsort(entry_strata, kind="stable").astype(np.int32)
        self._entry_offsets = np.zeros(len(entry_strata) + 1, np.int64)
        np.cumsum(histogram.entry_cells[self._entries], dtype=np.int64, out=self._entry_offsets[1:])
        cell_counts = np.bincount(bin_strata + 1, histogram.cells, count + 1).astype(np.int64)
        self._stratum_offsets, self._remaining = np.cumsum(cell_counts)[:-1], cell_counts[1:]
        self._drawn_ranks = [np.empty(0, np.int64)] * count

    def has_candidates(self) -> np.ndarray:
        return self._remaining > 0

    def draw_candidates(self, counts: np.ndarray, progress: Progress) -> SamplePoints:
        counts, histogram = np.minimum(counts, self._remaining), self._frame.histogram
        batches = [self._draw_ranks(h, counts[h]) for h in np.flatnonzero(counts).tolist()]
        ranks = np.concatenate([np.empty(0, np.int64), *batches])
        indices = np.searchsorted(self._entry_offsets, ranks, side="right") - 1
        entries = self._entries[indices]
        cells = histogram.locate_cells(entries, ranks - self._entry_offsets[indices], progress)
        parts = self._frame.bin_parts[histogram.entry_keys[entries]]
        return SamplePoints(*self._frame.grid.get_centres(*cells), parts)

    def _draw_ranks(self, stratum: int, count: int) -> np.ndarray:
        drawn = self._drawn_ranks[stratum]
        ranks = self._rng.choice(self._remaining[stratum], count, replace=False)
        ranks += np.searchsorted(drawn - np.arange(len(drawn)), ranks, side="right")
        self._drawn_ranks[stratum] = np.sort(np.concatenate([drawn, ranks]))
        self._remaining[stratum] -= count
        return ranks + self._stratum_offsets[stratum]


class _UnequalAreaStream(_EqualAreaStream):
    """Sequential Poisson sampling: cells are ordered by a uniform number divided by their area.

    Cells are generated in the order of the uniform number alone, and buffered until no later
    cell can have a smaller key.
    """

    def __init__(
        self, frame: CellFrame, strata: np.ndarray, count: int, rng: np.random.Generator
    ) -> None:
        super().__init__(frame, strata, count, rng)
        bounds = frame.histogram.blocks.region.bounds
        columns = np.linspace(bounds.column, bounds.end_column - 1, _PROBES_PER_SIDE).astype(int)
        rows = np.linspace(bounds.row, bounds.end_row - 1, _PROBES_PER_SIDE).astype(int)
        self._max_area = frame.areas.get_areas(columns, rows[:, None]).max()
        sizes = np.maximum(sum_by_stratum(strata, count, frame.parts.sizes), 1e-300)
        self._attempts_per_cell = (self._remaining * self._max_area / sizes).round(3)
        self._last_exponentials = np.zeros(count)  # -log(1 - u), for the last uniform number u
        self._buffer, self._buffer_keys = SamplePoints.from_batches(), np.empty(0)

    def draw_candidates(self, counts: np.ndarray, progress: Progress) -> SamplePoints:
        attempts = np.minimum(
            pad_counts(counts) * self._attempts_per_cell, np.maximum(counts, _MAX_BATCH_SIZE)
        )
        attempts = np.minimum(attempts.astype(np.int64), self._remaining)
        uniforms = [self._draw_uniforms(h, attempts[h]) for h in np.flatnonzero(attempts).tolist()]
        new_points = super().draw_candidates(attempts, progress)
        areas = self._frame.areas.get_areas(
            *self._frame.grid.locate_cells(new_points.x, new_points.y)[:2]
        )
        new_keys = np.concatenate([np.empty(0), *uniforms]) / np.maximum(areas, 1e-300)
        points = SamplePoints.from_batches(self._buffer, new_points)
        keys = np.concatenate([self._buffer_keys, new_keys])
        min_future_keys = np.where(
            self._remaining > 0, -np.expm1(-self._last_exponentials) / self._max_area, np.inf
        )
        is_final = keys <= min_future_keys[self._part_strata[points.parts]]
        self._buffer, self._buffer_keys = points.take(~is_final), keys[~is_final]
        return points.take(is_final).take(np.argsort(keys[is_final], kind="stable"))

    def _draw_uniforms(self, stratum: int, count: int) -> np.ndarray:
        """Return the next `count` order statistics of the uniform numbers of a stratum's cells."""
        rates = self._remaining[stratum] - np.arange(count)
        gaps = self._rng.standard_exponential(count) / rates
        exponentials = self._last_exponentials[stratum] + np.cumsum(gaps)
        self._last_exponentials[stratum] = exponentials[-1]
        return -np.expm1(-exponentials)
