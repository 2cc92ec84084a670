"""Maps and study areas that cross 180° or contain a pole, against closed-form ellipsoid areas."""

import json
import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest
from map_files import build_polygon_layer, format_rectangle, write_raster
from osgeo import osr
from qgis.core import QgsCoordinateReferenceSystem, QgsFeature, QgsGeometry, QgsVectorLayer

pytestmark = pytest.mark.usefixtures("qgis_app")

SEMI_MAJOR, ECCENTRICITY = 6_378_137, 0.0818191908426


def compute_hectares(west, south, east, north):
    """The area of a WGS 84 graticule cell (Snyder 1987, equation 3-12)."""
    e, sine = ECCENTRICITY, np.sin(np.radians([south, north]))
    q = (1 - e**2) * (
        sine / (1 - (e * sine) ** 2) - np.log((1 - e * sine) / (1 + e * sine)) / e / 2
    )
    return SEMI_MAJOR**2 * math.radians(east - west) * (q[1] - q[0]) / 2 / 10_000


def project_points(coordinates, crs):
    source, target = osr.SpatialReference(), osr.SpatialReference()
    for reference, code in ((source, "EPSG:4326"), (target, crs)):
        reference.SetFromUserInput(code)
        reference.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    points = osr.CoordinateTransformation(source, target).TransformPoints(coordinates)
    return [point[:2] for point in points]


def build_study_area(bounds, crs):
    """The graticule cell, polar cap or polar ring `bounds` as a polygon in `crs`."""
    west, south, east, north = bounds
    if crs == "EPSG:4326":
        return build_polygon_layer([("area", format_rectangle(*bounds))], crs)
    longitudes, latitudes = np.linspace(west, east, 1441), np.linspace(south, north, 50)
    if east - west == 360:
        parallels = sorted((y for y in (south, north) if abs(y) < 90), key=abs)
        rings = [[(x, y) for x in longitudes[:-1]] for y in parallels]
    else:
        ring = [(x, south) for x in longitudes] + [(east, y) for y in latitudes]
        ring += [(x, north) for x in longitudes[::-1]] + [(west, y) for y in latitudes[::-1]]
        rings = [ring]
    texts = [", ".join(f"{x} {y}" for x, y in project_points([*r, r[0]], crs)) for r in rings]
    return build_polygon_layer([("area", "POLYGON((" + "), (".join(texts) + "))")], crs)


def build_map(kind, bounds, path):
    """A map of `bounds` in EPSG:4326, with class 1 in its western half and 2 in its eastern."""
    west, south, east, north = bounds
    if kind == "polygons":
        middle = (west + east) / 2
        halves = (
            format_rectangle(west, south, middle, north),
            format_rectangle(middle, south, east, north),
        )
        return build_polygon_layer(zip("12", halves), "EPSG:4326")
    width, height = int(2 * (east - west)), int(2 * (north - south))
    values = np.broadcast_to(1 + (np.arange(width) >= width / 2), (height, width)).astype(np.uint8)
    return write_raster(path, values, "EPSG:4326", (west, 0.5, 0, north, 0, -0.5))


def get_map_parameters(class_map):
    return {"MAP": class_map} | ({} if isinstance(class_map, str) else {"MAP_FIELD": "cover"})


def read_results(outputs):
    return json.loads(Path(outputs["RESULTS"]).read_text(encoding="utf-8"))


@dataclass(frozen=True)
class GeographyCase:
    """The study area is symmetric about the boundary between the map's two classes."""

    map_bounds: tuple
    area_bounds: tuple
    area_crs: str


FIJI, WORLD, PACIFIC_WORLD = (177, -20, 183, -15), (-180, -90, 180, 90), (0, -90, 360, 90)
CASES = {
    "177-183, Fiji grid": GeographyCase(FIJI, (178, -19, 182, -16), "EPSG:3460"),
    "177-183, negative longitudes": GeographyCase(FIJI, (-182, -19, -178, -16), "EPSG:4326"),
    "0-360, across Greenwich": GeographyCase(PACIFIC_WORLD, (-10, 40, 10, 50), "EPSG:4326"),
    "0-360, European grid": GeographyCase(PACIFIC_WORLD, (-10, 40, 10, 50), "EPSG:3035"),
    "0-360, Fiji grid": GeographyCase(PACIFIC_WORLD, (178, -19, 182, -16), "EPSG:3460"),
    "world, Fiji grid": GeographyCase(WORLD, (178, -19, 182, -16), "EPSG:3460"),
    "world, beyond 180": GeographyCase(WORLD, (170, 50, 190, 60), "EPSG:4326"),
    "world, Pacific Mercator": GeographyCase(WORLD, (170, 50, 190, 60), "EPSG:3832"),
    "world, north pole": GeographyCase(WORLD, (-180, 80, 180, 90), "EPSG:3413"),
    "world, polar sector": GeographyCase(WORLD, (150, 80, 210, 90), "EPSG:3413"),
    "world, ring around the south pole": GeographyCase(WORLD, (-180, -80, 180, -70), "EPSG:3031"),
    "0-360, south pole": GeographyCase(PACIFIC_WORLD, (-180, -90, 180, -75), "EPSG:3031"),
}


@pytest.fixture(params=CASES.values(), ids=CASES)
def case(request):
    return request.param


@pytest.fixture(params=["raster", "polygons"])
def parameters(request, case, tmp_path):
    class_map = build_map(request.param, case.map_bounds, tmp_path / "map.tif")
    study_area = build_study_area(case.area_bounds, case.area_crs)
    return {**get_map_parameters(class_map), "STUDY_AREA": study_area}


def measure_classes(run, **parameters):
    table = run("classareas", OUTPUT="memory:", **parameters)["OUTPUT"]
    return [feature["area_ha"] for feature in table.getFeatures()]


def test_class_areas_are_true(run, case, parameters):
    expected = [compute_hectares(*case.area_bounds) / 2] * 2
    assert measure_classes(run, **parameters) == pytest.approx(expected, rel=1e-4)


def test_a_drawn_sample_is_assessed_in_the_crs_of_the_study_area(run, case, parameters, tmp_path):
    drawn = run("drawsample", TOTAL=40, SEED=1, OUTPUT="memory:", **parameters)["OUTPUT"]
    features = list(drawn.getFeatures())
    coordinates = [tuple(feature.geometry().asPoint()) for feature in features]
    west, south, east, north = case.area_bounds
    assert all((x - west) % 360 <= east - west and south <= y <= north for x, y in coordinates)
    expected = compute_hectares(*case.area_bounds)
    assert [f["stratum_ha"] for f in features] == pytest.approx([expected / 2] * 40, rel=1e-4)

    samples = QgsVectorLayer("Point?field=truth:integer", "samples", "memory")
    samples.setCrs(QgsCoordinateReferenceSystem(case.area_crs))
    coordinates = [((x + 180) % 360 - 180, y) for x, y in coordinates]
    for source, (x, y) in zip(features, project_points(coordinates, case.area_crs)):
        feature = QgsFeature(samples.fields())
        feature.setAttributes([int(source["map_class"])])
        feature.setGeometry(QgsGeometry.fromWkt(f"POINT({x} {y})"))
        samples.dataProvider().addFeatures([feature])
    outputs = run(
        "assess",
        SAMPLES=samples,
        REFERENCE_FIELD="truth",
        RESULTS=str(tmp_path / "results.json"),
        **parameters,
    )
    results = read_results(outputs)
    assert np.trace(results["unweighted"]["matrix"]) == 40
    assert sum(results["mapped_area"]) == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize("reference_kind", ["raster", "polygons"])
def test_cross_tabulation_with_a_world_map(run, case, parameters, reference_kind, tmp_path):
    """The reference uses the other convention for longitudes."""
    bounds = PACIFIC_WORLD if case.map_bounds == WORLD else WORLD
    reference = build_map(reference_kind, bounds, tmp_path / "reference.tif")
    field = {} if reference_kind == "raster" else {"REFERENCE_MAP_FIELD": "cover"}
    outputs = run(
        "crosstabulate",
        REFERENCE=reference,
        RESULTS=str(tmp_path / "results.json"),
        **field,
        **parameters,
    )
    expected = [compute_hectares(*case.area_bounds) / 2] * 2
    assert read_results(outputs)["mapped_area"] == pytest.approx(expected, rel=1e-4)
    assert read_results(outputs)["weighted"]["overall"]["estimate"] == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("kind", ["raster", "polygons"])
def test_a_sample_polygon_across_180_degrees_keeps_its_area(run, kind, tmp_path):
    bounds, path = (178, -19, 181, -16), str(tmp_path / "results.json")
    samples = build_study_area(bounds, "EPSG:3460")
    samples.dataProvider().changeAttributeValues({1: {0: "1"}})
    class_map = get_map_parameters(build_map(kind, WORLD, tmp_path / "map.tif"))
    options = {"REFERENCE_FIELD": "cover", "DESIGN": "unweighted", "RESULTS": path}
    results = read_results(run("assess", SAMPLES=samples, **class_map, **options))
    sizes = np.sum(results["unweighted"]["matrix"], axis=1)
    hectares = compute_hectares(*bounds) / 3
    assert sizes == pytest.approx([12, 24] if kind == "raster" else [hectares, 2 * hectares], 1e-4)


@pytest.mark.parametrize(
    ("crs", "extent", "area_bounds", "area_crs"),
    [
        ("ESRI:54009", (-18.05e6, -9.03e6, 18.05e6, 9.03e6), (150, -30, 210, 10), "EPSG:3832"),
        ("ESRI:54009", (-18.05e6, -9.03e6, 18.05e6, 9.03e6), (150, -30, 210, 10), "EPSG:4326"),
        ("EPSG:6933", (-17367530, -7342230, 17367530, 7342230), (-180, 50, 180, 90), "EPSG:3413"),
        ("EPSG:3857", (19.6e6, -2.4e6, 20.5e6, -1.6e6), (178, -19, 182, -16), "EPSG:3460"),
        ("EPSG:3460", (1.6e6, 3.6e6, 2.5e6, 4.3e6), (178, -19, 182, -16), "EPSG:4326"),
        ("EPSG:3460", (1.6e6, 3.6e6, 2.5e6, 4.3e6), (-182, -19, -178, -16), "EPSG:4326"),
        ("EPSG:3413", (-2e6, -2e6, 2e6, 2e6), (-180, 80, 180, 90), "EPSG:4326"),
        ("EPSG:3413", (-2e6, -2e6, 2e6, 2e6), (0, 80, 360, 90), "EPSG:4326"),
    ],
)
def test_projected_maps(run, tmp_path, crs, extent, area_bounds, area_crs):
    west, south, east, north = extent
    transform = (west, (east - west) / 2000, 0, north, 0, (south - north) / 2000)
    path = write_raster(tmp_path / "map.tif", np.ones((2000, 2000), np.uint8), crs, transform)
    areas = measure_classes(run, MAP=path, STUDY_AREA=build_study_area(area_bounds, area_crs))
    assert areas == pytest.approx([compute_hectares(*area_bounds)], rel=0.008)
