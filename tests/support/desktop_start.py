"""The start-up script of the QGIS desktop in `desktop.run_in_desktop`."""

import faulthandler
import json
import os
import runpy
import sys
import time
import traceback
from pathlib import Path

import qgis.utils
from qgis.core import QgsProject
from qgis.PyQt.QtCore import QCoreApplication, Qt, QTimer

TIMEOUT_SECONDS = 180  # for each function


def run_desktop_job():
    job = json.loads(os.environ["DESKTOP_JOB"])
    sys.path[:0] = job["paths"]
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    faulthandler.enable()
    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    errors = []
    # An error in a slot fails the function that caused it, instead of opening a dialog.
    sys.excepthook = lambda *error: errors.append("".join(traceback.format_exception(*error)))
    try:
        start_desktop_plugin()
        call_desktop_functions(job, errors)
    except BaseException:
        traceback.print_exc()
    finally:
        sys.stdout.flush()
        os._exit(0)


def start_desktop_plugin():
    from checkout import PACKAGE

    window = qgis.utils.iface.mainWindow()
    window.setGeometry(0, 0, 1366, 768)
    window.activateWindow()
    if not (qgis.utils.loadPlugin(PACKAGE) and qgis.utils.startPlugin(PACKAGE)):
        raise RuntimeError("The plugin did not start.")


def call_desktop_functions(job, errors):
    from in_desktop import process_events

    functions = {
        name: value for path in job["scripts"] for name, value in runpy.run_path(path).items()
    }
    outcomes = {}
    for name in job["names"]:
        faulthandler.dump_traceback_later(TIMEOUT_SECONDS, exit=True)  # locates a blocking prompt
        directory = Path(job["directory"], name)
        directory.mkdir(exist_ok=True)
        start_time = time.monotonic()
        QgsProject.instance().clear()
        qgis.utils.iface.newProject(False)
        qgis.utils.iface.messageBar().clearWidgets()
        process_events()
        value = None
        try:
            value = functions[name](qgis.utils.iface, directory)
        except Exception:
            errors.append(traceback.format_exc())
        process_events()
        outcomes[name] = {
            "value": value,
            "errors": errors.copy(),
            "seconds": time.monotonic() - start_time,
        }
        errors.clear()
        Path(job["directory"], "outcomes.json").write_text(json.dumps(outcomes))


QTimer.singleShot(0, run_desktop_job)
