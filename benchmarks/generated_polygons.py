"""Generated polygon layers that lie on the generated rasters."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from generated import SpeckledMap, get_cached_path
from osgeo import gdal, ogr, osr

_WEST, _NORTH, _SIDE = 400_000, 5_100_000, 163_840


def get_outline_path(vertex_count: int = 200_000) -> str:
    """One irregular polygon over about half of the standard map."""

    def write_file(path: Path) -> None:
        angles = np.linspace(0, 2 * np.pi, vertex_count, endpoint=False)
        waves = sum(np.sin(angles * 3**power + power) / 2.2**power for power in range(1, 10))
        ring = _SIDE * (0.4 + 0.1 * waves) * np.exp(1j * angles)
        _write_polygons(path, [(1, ring + complex(_WEST + _SIDE / 2, _NORTH - _SIDE / 2))])

    return get_cached_path(f"outline-{vertex_count}.gpkg", write_file)


def get_parcels_path(parcels_per_side: int = 317, scale: float = 1.0) -> str:
    """Eight-sided parcels with a class in `cover`. They tile the map if `scale` is 1."""

    def write_file(path: Path) -> None:
        rng, nodes = np.random.default_rng(1), np.arange(2 * parcels_per_side + 1)
        jitter = rng.uniform(-0.3, 0.3, (len(nodes), len(nodes), 2)) @ [1, 1j]
        mesh = (nodes - 1j * nodes[:, None] + jitter) * _SIDE / nodes[-1] + complex(_WEST, _NORTH)
        down, right = np.array([[0, 0, 0, 1, 2, 2, 2, 1], [0, 1, 2, 2, 2, 1, 0, 0]])
        rings = [
            mesh[2 * row + down, 2 * col + right]
            for row, col in np.ndindex(parcels_per_side, parcels_per_side)
        ]
        if scale != 1:
            rings = [ring.mean() + scale * (ring - ring.mean()) for ring in rings]
        _write_polygons(path, zip(rng.integers(1, 10, len(rings)).tolist(), rings))

    return get_cached_path(f"parcels-{parcels_per_side}-{scale}.gpkg", write_file)


def get_polygonized_map_path() -> str:
    """About 100,000 polygons traced from a speckled raster, with the class in `cover`."""

    def write_file(path: Path) -> None:
        raster = gdal.Open(SpeckledMap(size=1600).get_path())
        dataset, layer = _create_layer(path)
        gdal.Polygonize(raster.GetRasterBand(1), None, layer, 0)
        dataset.CommitTransaction()

    return get_cached_path("traced.gpkg", write_file)


def get_roads_path(count: int) -> str:
    """Random-walk lines of 30 vertices, each about 6 km long."""

    def write_file(path: Path) -> None:
        rng = np.random.default_rng(1)
        starts = rng.random((count, 1, 2)) @ [_SIDE, -1j * _SIDE] + complex(_WEST, _NORTH)
        headings = np.cumsum(rng.normal(0, 0.3, (count, 30)), axis=1) + 7 * rng.random((count, 1))
        dataset, layer = _create_layer(path, ogr.wkbLineString)
        for line in (starts + np.cumsum(200 * np.exp(1j * headings), axis=1)).tolist():
            feature = ogr.Feature(layer.GetLayerDefn())
            vertices = ", ".join(f"{z.real} {z.imag}" for z in line)
            feature.SetGeometry(ogr.CreateGeometryFromWkt(f"LINESTRING ({vertices})"))
            layer.CreateFeature(feature)
        dataset.CommitTransaction()

    return get_cached_path(f"roads-{count}.gpkg", write_file)


def _create_layer(path: Path, kind: int = ogr.wkbPolygon) -> tuple[ogr.DataSource, ogr.Layer]:
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(SpeckledMap.epsg)
    dataset = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
    layer = dataset.CreateLayer("polygons", crs, kind)
    layer.CreateField(ogr.FieldDefn("cover", ogr.OFTInteger))
    dataset.StartTransaction()
    return dataset, layer


def _write_polygons(path: Path, rings: Iterable[tuple[int, np.ndarray]]) -> None:
    """Each ring's vertices are complex numbers."""
    dataset, layer = _create_layer(path)
    for label, ring in rings:
        vertices = ", ".join(f"{z.real} {z.imag}" for z in [*ring.tolist(), complex(ring[0])])
        feature = ogr.Feature(layer.GetLayerDefn())
        feature.SetField("cover", label)
        feature.SetGeometry(ogr.CreateGeometryFromWkt(f"POLYGON (({vertices}))"))
        layer.CreateFeature(feature)
    dataset.CommitTransaction()
