"""The product's name and version, as reports state them."""

from __future__ import annotations

from configparser import ConfigParser
from functools import cache
from pathlib import Path

PRODUCT = "Thematic Accuracy"


@cache
def read_version() -> str:
    """Return the version in the plugin's metadata.txt."""
    metadata = ConfigParser(interpolation=None)
    metadata.read_string((Path(__file__).parents[2] / "metadata.txt").read_text(encoding="utf-8"))
    return metadata["general"]["version"]
