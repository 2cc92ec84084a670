"""Adapters from QGIS and GDAL data to arrays and the protocols of `core`."""
