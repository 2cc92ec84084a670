"""Thematic Accuracy: accuracy assessment and area estimation for classified maps.

Nothing is imported here, so that `thematic_accuracy.core` works without QGIS.
"""

from __future__ import annotations

__version__: str


def __getattr__(name: str) -> str:
    """Read `__version__` from metadata.txt on first use."""
    if name != "__version__":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .core.report.version import read_version

    return read_version()


def classFactory(iface: object) -> object:
    """Return the plugin object. QGIS calls this with its interface, `iface`."""
    from .plugin import Plugin

    return Plugin(iface)
