"""Opens the manual, which ships as HTML files, in the system's browser."""

from __future__ import annotations

from qgis.PyQt.QtCore import QUrl
from qgis.PyQt.QtGui import QDesktopServices

from ..processing_provider.catalog import get_manual_path


def open_manual(page: str = "index") -> None:
    """Open the page that is generated from docs/`page`.md."""
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(get_manual_path(page))))
