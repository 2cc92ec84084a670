"""Lengths and areas on the ground, from the coordinates of any CRS."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

HECTARE = 10_000  # square metres
NOMINAL_TOLERANCE = 0.005
_PROBE_METRES = 20.0  # finite-difference step: well above the rounding of a projection
_PROBES_PER_SIDE = 17

Bounds = tuple[float, float, float, float]  # west, south, east, north


@dataclass(frozen=True)
class CrsGeodesy:
    """The relation between the coordinates of a CRS and its ellipsoid."""

    semi_major: float
    semi_minor: float
    unit_size: float  # metres in one unit of a projected CRS, or radians in one of a geographic CRS
    # From x and y to longitude and latitude in radians, NaN off the globe. None if geographic.
    unproject: Callable[[np.ndarray, np.ndarray], tuple[np.ndarray, np.ndarray]] | None = None

    @property
    def is_geographic(self) -> bool:
        return self.unproject is None

    @property
    def nominal_unit_metres(self) -> float:
        """The nominal length of one unit."""
        return self.unit_size * self.semi_major if self.is_geographic else self.unit_size

    def compute_angles(self, x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the longitude and latitude of `x` and `y`, in radians."""
        return self.unproject(x, y) if self.unproject else (x * self.unit_size, y * self.unit_size)

    def compute_geocentric(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        """Return geocentric metres, as (n, 3). Short chords approximate ground distances."""
        longitude, latitude = self.compute_angles(x, y)
        sine = np.sin(latitude)
        normal = self.semi_major / np.sqrt(1 - self._eccentricity**2 * sine**2)
        radius = normal * np.cos(latitude)
        height = normal * (1 - self._eccentricity**2) * sine
        return np.stack([radius * np.cos(longitude), radius * np.sin(longitude), height], -1)

    def compute_area_scale(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        """Return the square metres per square unit at each point; NaN off the globe."""
        return np.linalg.norm(np.cross(*self._compute_tangents(x, y)), axis=-1)

    def compute_metric_tensor(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        """Return the metric tensor M at each point: a short offset d is sqrt(d M d) metres long.

        Within the tolerance the CRS's nominal lengths are kept, so that 30 m is one 30 m cell.
        """
        tangents = np.stack(self._compute_tangents(x, y), axis=1)
        metric = tangents @ tangents.transpose(0, 2, 1)
        if not self.is_geographic:
            nominal = np.eye(2) * self.unit_size**2
            error = np.abs(metric - nominal).max(axis=(1, 2)) / self.unit_size**2
            metric[~(error > 2 * NOMINAL_TOLERANCE)] = nominal
        return metric

    def is_on_globe(self, bounds: Bounds) -> bool:
        """Return False if `bounds` are not degrees. A coarse world grid may pass the poles."""
        degrees = np.degrees(np.abs(bounds) * self.unit_size)
        return not self.is_geographic or bool((degrees <= [720, 100, 720, 100]).all())

    def is_nominal(self, bounds: Bounds) -> bool:
        """Return whether nominal areas are within `NOMINAL_TOLERANCE` throughout `bounds`."""
        if self.is_geographic:
            return False
        error = np.abs(self.unit_size**2 / self.compute_area_scale(*build_lattice(bounds)) - 1)
        return not np.any(error > NOMINAL_TOLERANCE)

    def has_true_lengths(self, bounds: Bounds) -> bool:
        """Return whether the metric tensor is nominal throughout `bounds`."""
        nominal = np.eye(2) * self.unit_size**2
        return not self.is_geographic and bool(
            np.all(self.compute_metric_tensor(*build_lattice(bounds)) == nominal)
        )

    def compute_zone_area(self, latitude: np.ndarray) -> np.ndarray:
        """Return the square metres from the equator to `latitude`, per radian of longitude."""
        sine = np.sin(np.clip(latitude, -math.pi / 2, math.pi / 2))
        e = self._eccentricity
        integral = sine / (1 - (e * sine) ** 2) + np.arctanh(e * sine) / e if e else 2 * sine
        return self.semi_minor**2 * integral / 2

    @property
    def _eccentricity(self) -> float:
        return math.sqrt(1 - (self.semi_minor / self.semi_major) ** 2)

    def _compute_tangents(self, x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the geocentric offsets for one unit of x and for one unit of y."""
        step = _PROBE_METRES / self.nominal_unit_metres
        probes = self.compute_geocentric(
            np.concatenate([x + step, x - step, x, x]), np.concatenate([y, y, y + step, y - step])
        )
        east, west, north, south = np.split(probes, 4)
        # Past the edge of a world map, a projection may return points that are not adjacent.
        curvature = np.linalg.norm(east + west - north - south, axis=-1, keepdims=True)
        span = np.where(curvature < _PROBE_METRES / 100, 2 * step, np.nan)
        return (east - west) / span, (north - south) / span


def build_lattice(
    bounds: Bounds, columns: int = _PROBES_PER_SIDE, rows: int = _PROBES_PER_SIDE
) -> tuple[np.ndarray, np.ndarray]:
    """Return x and y of a regular lattice over `bounds`, row by row from the south."""
    west, south, east, north = bounds
    x, y = np.meshgrid(np.linspace(west, east, columns), np.linspace(south, north, rows))
    return x.ravel(), y.ravel()
