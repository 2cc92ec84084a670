"""The geographic coordinates from which a projected map's ground areas are computed."""

import numpy as np
import pytest
from osgeo import osr
from qgis.core import QgsCoordinateReferenceSystem

from thematic_accuracy.processing_provider.sources.crs import build_geodesy, get_wkt

UNNAMED_DATUM = "PROJ:+proj=tmerc +lon_0=9 +ellps=bessel +towgs84=598,73,418,0,0,0,6.7"


@pytest.mark.parametrize("name", ["EPSG:3034", "EPSG:2264", "ESRI:54009", UNNAMED_DATUM])
def test_the_inverse_projection_agrees_with_gdal(qgis_app, name):
    crs = QgsCoordinateReferenceSystem(name)
    projected = osr.SpatialReference(get_wkt(crs))
    geographic = projected.CloneGeogCS()
    for reference in (projected, geographic):
        reference.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    expected = osr.CoordinateTransformation(projected, geographic).TransformPoint(1e6, 3e6)[:2]
    angles = build_geodesy(crs).compute_angles(np.array([1e6]), np.array([3e6]))
    assert np.degrees(angles).ravel() == pytest.approx(expected, abs=1e-9)
