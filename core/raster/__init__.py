"""One threaded scan over any raster that can be read by window, and what is built on it."""
