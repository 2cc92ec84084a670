"""Cross-tabulation and zonal counts of rasters, against counts made cell by cell."""

from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from thematic_accuracy.core.areas import AreaMethod
from thematic_accuracy.core.progress import NO_PROGRESS
from thematic_accuracy.core.raster.cells import Cells, ContinuousRasterError, Raster, ValueCoding
from thematic_accuracy.core.raster.cross_tabulation import LabelEncoder, PairRecoder, cross_tabulate
from thematic_accuracy.core.raster.grid import CellAreas, RasterGrid
from thematic_accuracy.core.raster.region import GridRegion
from thematic_accuracy.core.raster.zonal import count_zones

GRID = RasterGrid(150, 90, (0, 1, 0, 0, 0, 1))
UNIT = CellAreas(AreaMethod.NOMINAL, 1.0)
BY_ROW = CellAreas(AreaMethod.ELLIPSOIDAL, None, lambda columns, rows: rows + 0.0 * columns)
# The first value of each is its nodata.
PALETTES = [
    np.uint8([0, 1, 2, 3]),
    np.uint8([255, 0, 7]),
    np.uint8(range(256)),
    np.int8([-128, -5, 0, 127]),
    np.int16([-9999, 111, 312, 523]),
    np.uint16([65535, *range(0, 4000, 100)]),
    np.int64([-1, 3_000_000_000, 2**60, 2**60 + 1]),
    np.float32([np.nan, 1, 2, 3]),
    np.float32([-1e9, 0.5, 1.5, 2]),
    np.float64([0, 1, 2.5, 200]),
    np.float32([5, 5, 6]),
]
rasters = st.tuples(st.sampled_from(PALETTES), st.integers(0, 99), st.booleans())


def build_raster(palette, seed, masked):
    """A raster, and the label of each of its cells."""
    rng = np.random.default_rng(seed)
    values = rng.choice(palette, (GRID.height, GRID.width))
    cells = Cells(values, rng.random(values.shape) < 0.9 if masked else None)
    coding = ValueCoding(nodata=palette[0].item())
    raster = Raster(GRID, lambda: lambda window: cells[window.get_slices(GRID.full_window)], coding)
    return LabelEncoder(raster), np.where(cells.get_valid_mask(coding), values.astype(object), None)


def sum_by_key(keys, weights):
    totals = Counter()
    for key, weight in zip(keys, weights):
        totals[key] += weight
    return dict(totals)


def get_row_weights():
    return np.broadcast_to(np.arange(GRID.height)[:, None] + 0.5, (GRID.height, GRID.width))


@given(rasters, rasters, st.sampled_from([(150, 90), (70, 64)]), st.sampled_from([UNIT, BY_ROW]))
def test_every_pair_of_labels_is_counted_and_recoded(first, second, window, areas):
    (mapped, map_labels), (reference, reference_labels) = (
        build_raster(*first),
        build_raster(*second),
    )
    recoded = np.full(map_labels.shape, 9)

    def write(part, codes):
        recoded[part.get_slices(GRID.full_window)] = codes

    def compare_labels(rows, columns):
        return np.array([[a == b for b in columns] for a in rows], np.uint8)

    recoder = PairRecoder(compare_labels, 9, write)
    result = cross_tabulate(
        mapped, reference, GridRegion(GRID), window, areas, NO_PROGRESS, recoder
    )
    keys, expected = (
        list(zip(result.mapped.tolist(), result.reference.tolist())),
        list(zip(map_labels.flat, reference_labels.flat)),
    )
    assert dict(zip(keys, result.cells)) == Counter(expected)
    if areas is BY_ROW:
        assert dict(zip(keys, result.sizes)) == sum_by_key(expected, get_row_weights().flat)
    assert (recoded == (map_labels == reference_labels)).all()
    assert recoder.is_consistent


def test_too_many_classes_are_refused_even_if_no_window_shows_them_all():
    values = np.arange(GRID.width * GRID.height).reshape(GRID.height, -1) // 10
    sides = (LabelEncoder(Raster.from_array(values, GRID)) for _ in range(2))
    with pytest.raises(ContinuousRasterError):
        cross_tabulate(*sides, GridRegion(GRID), (150, 5), UNIT, NO_PROGRESS)


def build_zone_reader(index, x, y, width, height):
    zones = np.zeros((GRID.height, GRID.width), np.uint8)
    zones[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)] = index
    return lambda window: zones[window.get_slices(GRID.full_window)]


@given(
    st.lists(st.tuples(*[st.integers(-20, 140)] * 2, *[st.integers(1, 80)] * 2), max_size=5),
    rasters,
    rasters,
)
def test_each_polygon_counts_its_own_cells_though_they_overlap(boxes, first, second):
    (mapped, map_labels), (reference, reference_labels) = (
        build_raster(*first),
        build_raster(*second),
    )
    readers = [build_zone_reader(index + 1, *box) for index, box in enumerate(boxes)]
    result = count_zones(readers, [GRID.full_window], [mapped, reference], BY_ROW, NO_PROGRESS)
    expected, weights = [], []
    for index, (x, y, w, h) in enumerate(boxes):
        part = slice(max(y, 0), max(y + h, 0)), slice(max(x, 0), max(x + w, 0))
        expected += [
            (index, *pair) for pair in zip(map_labels[part].flat, reference_labels[part].flat)
        ]
        weights += list(get_row_weights()[part].flat)
    keys = list(zip(result.polygons.tolist(), *(labels.tolist() for labels in result.labels)))
    assert dict(zip(keys, result.cells)) == Counter(expected)
    assert dict(zip(keys, result.sizes)) == sum_by_key(expected, weights)
