"""The outputs that every algorithm with a report has: the page, its figures and the results."""

from __future__ import annotations

import hashlib
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingFeedback,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterFolderDestination,
)
from qgis.core import QgsProcessingParameterDefinition as Parameter

from ...core.i18n import tr
from ...core.report.charts import (
    FIGURE_DPI_RANGE,
    FIGURE_SIZE_RANGE_MM,
    FigureFormat,
    FigureOptions,
)
from ...core.report.document import Document, require_html_suffix
from ..outputs.outputs import Outputs
from . import definitions
from .values import Inputs

MAX_RECENT_REPORTS = 20

# The documents of the latest runs, for the viewer, each with the digest of its page. A digest
# cannot match a file that a failed run never published, or that was overwritten since.
_recent_documents: deque[tuple[bytes, Document]] = deque(maxlen=MAX_RECENT_REPORTS)

# Each is called, on the worker thread, with the path of every report that a batch writes.
batch_listeners: list[Callable[[str], None]] = []


def define_report_outputs() -> list[Parameter]:
    """Return the definitions of REPORT, RESULTS, FIGURES and the options of FIGURES."""
    on_request = {"optional": True, "createByDefault": False}
    width = tr("Width of saved figures (mm; as in the report if empty)")
    height = tr("Height of saved figures (mm; follows the width if empty)")
    dpi = tr("Resolution of PNG figures (dpi)")
    return [
        QgsProcessingParameterFileDestination(
            "REPORT", tr("Report"), tr("HTML files") + " (*.html)", optional=True
        ),
        QgsProcessingParameterFileDestination(
            "RESULTS",
            tr("Results for scripts and comparisons"),
            tr("JSON files") + " (*.json)",
            **on_request,
        ),
        definitions.define_enum("FIGURE_FORMAT", tr("Format of saved figures"), FigureFormat.SVG),
        definitions.define_number("FIGURE_WIDTH", width, None, *FIGURE_SIZE_RANGE_MM),
        definitions.define_number("FIGURE_HEIGHT", height, None, *FIGURE_SIZE_RANGE_MM),
        definitions.define_number(
            "FIGURE_DPI", dpi, FigureOptions.dpi, *FIGURE_DPI_RANGE, is_integer=True
        ),
        QgsProcessingParameterFolderDestination("FIGURES", tr("Figures"), **on_request),
    ]


def write_report(inputs: Inputs, outputs: Outputs, build_document: Callable[[], Document]) -> None:
    """Write REPORT and FIGURES. `build_document` is called only if either is requested."""
    if not (outputs.is_requested("REPORT") or outputs.is_requested("FIGURES")):
        return
    document = build_document()
    if outputs.is_requested("FIGURES"):
        _write_figures(inputs, outputs, document)
    if outputs.returns_document:
        outputs.results["DOCUMENT"] = document
        if inputs.parameters.get("REPORT") == "TEMPORARY_OUTPUT":
            return  # the viewer renders it, one screen at a time
    if outputs.is_requested("REPORT"):
        content, path = document.render_html().encode(), outputs.stage_path("REPORT")
        if path.suffix:  # some versions of QGIS add none to a name without one
            require_html_suffix(path, "report")
        with outputs.convert_os_errors("REPORT"):
            path.write_bytes(content)
        _recent_documents.appendleft((hashlib.sha256(content).digest(), document))


def find_document(path: Path) -> Document | None:
    """Return the document of the report file `path`, if a recent run in this process wrote it."""
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").digest()
    return next((document for key, document in list(_recent_documents) if key == digest), None)


def divert_batch_report(results: dict[str, Any], feedback: QgsProcessingFeedback) -> None:
    """In a batch, move REPORT from the `results` of a successful run to `batch_listeners`.

    The batch dialog raises a TypeError for any HTML file among the results (QGIS issue 47884).
    """
    is_batch = feedback.inherits("QgsProcessingBatchFeedback")  # sip wraps it as its base class
    if is_batch and (path := results.pop("REPORT", None)):
        for listener in batch_listeners:
            listener(path)


def _write_figures(inputs: Inputs, outputs: Outputs, document: Document) -> None:
    options = FigureOptions(
        inputs.get_enum("FIGURE_FORMAT", FigureFormat),
        inputs.get_optional_number("FIGURE_WIDTH"),
        inputs.get_optional_number("FIGURE_HEIGHT"),
        int(inputs.get_number("FIGURE_DPI")),
    )
    figures = document.get_figures()
    if not figures:
        outputs.log_info(tr("This report has no figures to save."))
    for name, figure in figures.items():
        content = figure.render(options)
        with outputs.convert_os_errors("FIGURES"):
            (outputs.stage_path("FIGURES") / f"{name}.{options.file_format}").write_bytes(content)
