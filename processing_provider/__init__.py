"""The Processing provider: QGIS and GDAL adapters, with no statistical or design rule."""

from pathlib import Path

PROVIDER_ID = "thematicaccuracy"
ICON_PATH = str(Path(__file__).resolve().parents[1] / "icon.svg")
