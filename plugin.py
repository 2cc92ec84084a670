"""The plugin object: it installs the translation, the Processing provider and the menu."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import QgsApplication, QgsSettings
from qgis.PyQt.QtCore import QTranslator

from .core import i18n
from .processing_provider.provider import Provider

if TYPE_CHECKING:
    from .ui.menu import PluginMenu

TRANSLATIONS_DIRECTORY = Path(__file__).resolve().parent / "i18n"


class Plugin:
    def __init__(self, iface: Any) -> None:
        self._iface = iface
        self._provider: Provider | None = None
        self.menu: PluginMenu | None = None
        set_language(QgsSettings().value("locale/userLocale") or QgsApplication.locale())

    def initProcessing(self) -> None:
        """Register the provider. `qgis_process` calls only this, with no `iface`."""
        if self._provider is None:
            self._provider = Provider()
            QgsApplication.processingRegistry().addProvider(self._provider)

    def initGui(self) -> None:
        from .ui.menu import PluginMenu

        self.initProcessing()
        self.menu = PluginMenu(self._iface)

    def unload(self) -> None:
        if self.menu is not None:
            self.menu.unload()
            self.menu = None
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None


def set_language(locale: str, directory: Path = TRANSLATIONS_DIRECTORY) -> None:
    """Translate into `locale`, such as `es` or `fr_CA`, if `directory` has a catalogue for it."""
    # Not installed in the application, where other plugins' translations could override it.
    translator = QTranslator()
    translator.load(f"thematic_accuracy_{locale}", str(directory))
    i18n.set_backend(
        lambda text, count: translator.translate("@default", text.encode(), None, count)
    )
