"""Rasters and polygons as maps of classes, and the ground to draw points from."""
