"""Pages with a preview, which is computed in the background as the form changes."""

from __future__ import annotations

import secrets
from collections.abc import Sequence

from qgis.core import QgsProcessingAlgorithm
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtGui import QHideEvent, QShowEvent
from qgis.PyQt.QtWidgets import QProgressBar, QVBoxLayout, QWidget

from ...core.i18n import tr
from ...core.limits import MAX_SEED
from ...core.report.document import Callout, Document, DocumentBlock, Figure, Paragraph, Tile, Tiles
from ...core.report.formats import format_count
from ..forms.form import SELECTED_ONLY_KEY
from ..runner import TEMPORARY_OUTPUT, AlgorithmRunner, ParameterValues, RunError
from ..viewer.browser import ReportBrowser
from ..widgets import ConnectionGroup, create_text_label
from .form_page import FormPage, PageSpec, find_missing_parameter, select_inputs

_SIDE_EFFECT_KEYS = ("SELECT",)  # inputs that make a run change the project
_DEBOUNCE_MS = 250
_MAX_WARNINGS = 2  # the report lists all of them


class PreviewPane(QWidget):
    """A headline, a detail text and warnings, above `table`."""

    def __init__(self, table: QWidget) -> None:
        super().__init__()
        self.headline, self.detail, self.warnings = (
            create_text_label(),
            create_text_label(),
            create_text_label(),
        )
        self.help_text = ""  # shown while there is no preview
        self.headline.setStyleSheet("QLabel { font-weight: bold }")
        self.warnings.setStyleSheet("QLabel { background: #fdf3e4; color: black; padding: 4px }")
        self.progress_bar = QProgressBar(textVisible=False, maximumHeight=4, visible=False)
        policy = self.progress_bar.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.progress_bar.setSizePolicy(policy)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self.headline, self.detail, self.warnings, self.progress_bar):
            layout.addWidget(widget)
        layout.addWidget(table, 1)
        layout.addStretch()
        self.show_summary("", "")
        table.hide()

    def show_summary(self, headline: str, detail: str, warnings: Sequence[str] = ()) -> None:
        self.headline.setText(headline)
        self.detail.setText(detail)
        self.warnings.setText("\n".join(warnings[:_MAX_WARNINGS]))
        self.warnings.setVisible(bool(warnings))

    def show_placeholder(self, has_inputs: bool, reason: str = "") -> None:
        """Show the help in place of a preview, after the `reason` that there is none."""
        headline = tr("Choose your inputs on the left, or press “Try the example”.")
        detail = f"{reason}\n\n{self.help_text}".strip()
        self.show_summary(tr("Not ready yet") if has_inputs else headline, detail)


class PreviewPage(FormPage):
    """A page with `table` in its preview pane. Previews run only while the page is visible."""

    def __init__(self, spec: PageSpec, table: QWidget) -> None:
        self.preview_pane = PreviewPane(table)
        super().__init__(spec, self.preview_pane)
        self.preview_pane.help_text = f"{self.algorithm.shortHelpString()}\n\n{spec.hint}".strip()
        self._preview_runner = AlgorithmRunner(self, is_preview=True)
        self.is_preview_current = False
        self._has_preview_error = False
        self._previewed_values: ParameterValues = {}
        self._layer_connections = ConnectionGroup()
        self._debounce_timer = QTimer(self, singleShot=True, interval=_DEBOUNCE_MS)
        self._debounce_timer.timeout.connect(self._start_preview)
        self.form.changed.connect(self._handle_form_change)
        self.runner.busy_changed.connect(self._handle_busy_change)
        self._preview_runner.busy_changed.connect(self.preview_pane.progress_bar.setVisible)
        self._preview_runner.progress_changed.connect(self._show_preview_progress)
        self._preview_runner.succeeded.connect(self._finish_preview)
        self._preview_runner.failed.connect(self._handle_preview_failure)

    def get_preview_inputs(self) -> ParameterValues:
        """Return the form values that affect the preview; empty if too few are set."""
        raise NotImplementedError

    def prepare_preview_run(
        self, values: ParameterValues
    ) -> tuple[QgsProcessingAlgorithm, ParameterValues]:
        """Return the algorithm and the parameters that compute the preview of `values`."""
        raise NotImplementedError

    def show_preview(self, results: ParameterValues | None) -> None:
        """Show the `results` of the preview run; None if it failed or did not run."""
        raise NotImplementedError

    def show_preview_error(self, error: RunError) -> None:
        self._has_preview_error = True
        self.show_error(error)

    def invalidate_preview(self) -> None:
        self.is_preview_current = False
        self._preview_runner.cancel_run()
        self._debounce_timer.start()

    def handle_project_change(self) -> None:
        super().handle_project_change()
        self.show_preview(None)

    def shut_down(self) -> None:
        self._layer_connections.disconnect_all()
        super().shut_down()
        self._debounce_timer.stop()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self.is_preview_current:
            self._debounce_timer.stop()
            self._start_preview()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._preview_runner.cancel_run()

    def _start_preview(self) -> None:
        if not self.isVisible() or self.runner.is_busy:
            return
        self._layer_connections.disconnect_all()
        selected_only_keys = self.form.get_values().get(SELECTED_ONLY_KEY, ())
        for key in self.form.editors:
            if (layer := self.form.get_layer(key)) is not None:
                signals = [layer.dataChanged, layer.repaintRequested]  # data, edits and styles
                if key in selected_only_keys:
                    signals.append(layer.selectionChanged)
                for signal in signals:
                    self._layer_connections.connect_signal(signal, self.invalidate_preview)
        self._previewed_values = self.get_preview_inputs()
        if self._previewed_values:
            self._preview_runner.start_run(*self.prepare_preview_run(self._previewed_values))
        else:
            self._finish_preview(None)

    def _handle_form_change(self) -> None:
        if self.get_preview_inputs() != self._previewed_values:
            self.invalidate_preview()

    def _handle_busy_change(self) -> None:
        """Cancel the preview when a run starts, and restart it when the run ends."""
        if not self.is_preview_current:
            self.invalidate_preview()

    def _show_preview_progress(self, per_cent: float) -> None:
        self.preview_pane.progress_bar.setValue(round(per_cent))

    def _finish_preview(self, results: ParameterValues | None) -> None:
        self.is_preview_current = True
        if self._has_preview_error:  # the error of a real run stays visible
            self._has_preview_error = False
            self.clear_errors()
        self.show_preview(results)

    def _handle_preview_failure(self, error: RunError) -> None:
        self._finish_preview(None)
        self.show_preview_error(error)


class AlgorithmPage(PreviewPage):
    """The page of any algorithm. Its preview is a run that writes no output.

    The preview shows the summary of the report, or else the numeric outputs and the log.
    """

    def __init__(self, spec: PageSpec) -> None:
        self.preview_browser = ReportBrowser()
        self._seed = secrets.randbelow(MAX_SEED)  # if SEED is empty; the run repeats the preview
        super().__init__(spec, self.preview_browser)
        self.runner.succeeded.connect(self._renew_seed)

    def run_algorithm(self) -> None:
        self.start_run(self.algorithm, {"SEED": self._seed, **self.form.get_values()})

    def get_preview_inputs(self) -> ParameterValues:
        values = select_inputs(self.algorithm, {"SEED": self._seed, **self.form.get_values()})
        if self._describe_missing_input() or not self.form.has_data:
            return {}
        return {key: value for key, value in values.items() if key not in _SIDE_EFFECT_KEYS}

    def prepare_preview_run(
        self, values: ParameterValues
    ) -> tuple[QgsProcessingAlgorithm, ParameterValues]:
        return self.algorithm, {**values, "REPORT": TEMPORARY_OUTPUT}

    def show_preview(self, results: ParameterValues | None) -> None:
        self.preview_browser.setVisible(results is not None)
        if results is None:
            self.preview_pane.show_placeholder(self.form.has_data, self._describe_missing_input())
            return
        text = tr("Nothing is created until you press “{button}”.")
        if "DOCUMENT" in results:
            text = tr("Press “{button}” for the full report.")
            summary = results["DOCUMENT"].summary
            blocks = [block for block in summary if not isinstance(block, Figure)]
        else:
            blocks = self.build_preview_blocks(results)
        detail = f"{text.format(button=self.spec.run_title)} {self.spec.hint}"
        self.preview_pane.show_summary(tr("Preview"), detail)
        self.preview_browser.show_report(Document("", "", blocks, ()))

    def build_preview_blocks(self, results: ParameterValues) -> list[DocumentBlock]:
        """Return the preview of an algorithm that has no report."""
        tiles = [
            Tile(output.description(), format_count(results[output.name()]))
            for output in self.algorithm.outputDefinitions()
            if output.type() == "outputNumber" and output.name() != "SEED_USED"
        ]
        return [
            *([Tiles(tiles)] if tiles else []),
            *(Callout(text, important=True) for text in self._preview_runner.warnings),
            *map(Paragraph, self._preview_runner.messages),
        ]

    def _handle_preview_failure(self, error: RunError) -> None:
        """The form may only be unfinished, so its rows show no error until it is run."""
        self._finish_preview(None)
        self.preview_pane.show_placeholder(True, error.text)

    def _describe_missing_input(self) -> str:
        inputs = [item for item in self.list_parameters() if not item.isDestination()]
        missing = find_missing_parameter(inputs, self.form.get_values())
        return tr("Choose “{input}”.").format(input=missing.description()) if missing else ""

    def _renew_seed(self) -> None:
        self._seed = secrets.randbelow(MAX_SEED)
        self._handle_form_change()
