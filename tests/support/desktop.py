"""Run functions inside the real QGIS desktop, under Xvfb, with the plugin loaded.

A script is a plain module of functions that take `(iface, directory)` and may assert. They run
in sequence in one desktop, each with an empty project and its own directory. `in_desktop`
has the helpers for them.
"""

import ast
import json
import os
import shutil
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from checkout import PACKAGE, ROOT

SUPPORT_DIRECTORY = Path(__file__).parent

# These disable network access, prompts, and the bundled plugins that slow the start.
SETTINGS = """\
[core]
NewsFeed\\httpsfeedqgisorg\\disabled=true
httpsfeedqgisorg\\disabled=true

[app]
plugin_installer\\checkOnStart=false

[plugin-manager]
automatically-check-for-updates=false

[fonts]
downloadMissingFonts=false

[qgis]
checkVersion=false

[PythonPlugins]
MetaSearch=false
db_manager=false
grassprovider=false

[UI]
UITheme={theme}
"""


@dataclass(frozen=True)
class Outcomes:
    """`outcomes[name]` is the return value of that function; the lookup fails if it raised."""

    by_name: dict
    log: str

    def __getitem__(self, name):
        assert name in self.by_name, f"QGIS ended before {name} did:\n{self.log}"
        assert not self.by_name[name]["errors"], "\n".join(self.by_name[name]["errors"])
        return self.by_name[name]["value"]


def list_functions(script, prefix="check_"):
    """Return the function names in `script`, which cannot be imported outside the desktop."""
    body = ast.parse(Path(script).read_text(encoding="utf-8")).body
    names = [node.name for node in body if isinstance(node, ast.FunctionDef)]
    return [name for name in names if name.startswith(prefix)]


def run_in_desktop(script, names, directory, dark=False, timeout=900):
    """Start QGIS at 1366 x 768, with its profile in `directory`, and call the functions `names`.

    `script` is the path of the module that defines them, or a list of such paths.
    """
    scripts = script if isinstance(script, list) else [script]
    directory = Path(directory)
    _prepare_profile(directory, "Night Mapping" if dark else "default")
    outcomes, log = directory / "outcomes.json", directory / "desktop.log"
    outcomes.write_text("{}")
    job = {"scripts": list(map(str, scripts)), "names": list(names), "directory": str(directory)}
    environment = {
        **{key: value for key, value in os.environ.items() if key != "QGIS_CUSTOM_CONFIG_PATH"},
        "QT_QPA_PLATFORM": "xcb",
        "QGIS_PLUGINPATH": str(directory / "plugins"),
        "DESKTOP_JOB": json.dumps(
            {**job, "paths": [str(SUPPORT_DIRECTORY), str(ROOT / "scripts")]}
        ),
    }
    with log.open("w") as stream:
        _run_process(_build_command(directory), environment, stream, timeout)
    return Outcomes(json.loads(outcomes.read_text()), log.read_text(errors="replace")[-4000:])


def _prepare_profile(directory, theme):
    settings = directory / "profiles" / "default" / "QGIS" / "QGIS3.ini"
    if settings.exists():
        return
    settings.parent.mkdir(parents=True)
    settings.write_text(SETTINGS.format(theme=theme))
    (directory / "plugins").mkdir()
    (directory / "plugins" / PACKAGE).symlink_to(ROOT)


def _build_command(directory):
    executable = shutil.which("qgis", path=str(Path(sys.executable).parent)) or "qgis"
    return [
        *("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1366x768x24 -dpi 96"),
        *(executable, "--nologo", "--noversioncheck", "--profiles-path", str(directory)),
        *("--code", str(SUPPORT_DIRECTORY / "desktop_start.py")),
    ]


def _run_process(command, environment, log, timeout):
    process = subprocess.Popen(
        command, env=environment, stdout=log, stderr=subprocess.STDOUT, start_new_session=True
    )
    try:
        process.wait(timeout)
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGTERM)  # QGIS and its Xvfb as well as the wrapper
            process.wait()
