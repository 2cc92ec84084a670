"""Build the zip that QGIS installs, in the directory given as the argument, and print its path."""

from __future__ import annotations

import configparser
import sys
import zipfile
from pathlib import Path

from checkout import PACKAGE, ROOT

SHIPPED_PATTERNS = (
    "*.py",
    "LICENSE",
    "icon.svg",
    "metadata.txt",
    "py.typed",
    "core/**/*",
    "processing_provider/**/*",
    "ui/**/*",
    "i18n/*.qm",
    "help/*",
    "docs/images/*",
)


def list_shipped_files() -> list[Path]:
    paths = (path for pattern in SHIPPED_PATTERNS for path in ROOT.glob(pattern) if path.is_file())
    return sorted(path for path in paths if path.suffix != ".pyc" and path.name[0] != ".")


def list_shipped_modules() -> list[Path]:
    return [path for path in list_shipped_files() if path.suffix == ".py"]


def read_metadata() -> configparser.SectionProxy:
    parser = configparser.ConfigParser()
    parser.read(ROOT / "metadata.txt", encoding="utf-8")
    return parser["general"]


def build_zip(output_directory: Path) -> Path:
    """Write the plugin's zip to `output_directory` and return its path."""
    output_directory.mkdir(parents=True, exist_ok=True)
    zip_path = output_directory / f"{PACKAGE}-{read_metadata()['version']}.zip"
    with zipfile.ZipFile(zip_path, "w") as archive:
        for path in list_shipped_files():
            # A fixed timestamp and file mode make the build reproducible.
            entry = zipfile.ZipInfo(f"{PACKAGE}/{path.relative_to(ROOT).as_posix()}")
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return zip_path


if __name__ == "__main__":
    print(build_zip(Path(sys.argv[1])))
