"""Detects the reports of runs from the Processing toolbox, a batch or a model."""

from __future__ import annotations

from pathlib import Path

from qgis.PyQt.QtCore import QObject, QTimer, pyqtSignal

from ...processing_provider.parameters.reports import batch_listeners, find_document

_DEBOUNCE_MS = 100  # reports that arrive within this time are emitted together


class ToolboxReports(QObject):
    arrived = pyqtSignal(object)  # the paths of one or more reports
    _file_written = pyqtSignal(str)  # may be emitted on a worker thread

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._paths: list[str] = []
        self._timer = QTimer(self, singleShot=True, interval=_DEBOUNCE_MS)
        self._timer.timeout.connect(self._emit_reports)
        self._file_written.connect(self._queue_path)
        batch_listeners.append(self._notify)
        try:  # a private module of Processing, which a later QGIS may not have
            from processing.core.ProcessingResults import resultsList

            resultsList.resultAdded.connect(self._queue_last_result)
            self._results_list = resultsList
        except (ImportError, AttributeError):
            self._results_list = None

    def unload(self) -> None:
        batch_listeners.remove(self._notify)
        if self._results_list is not None:
            self._results_list.resultAdded.disconnect(self._queue_last_result)

    def _notify(self, path: str) -> None:
        self._file_written.emit(path)

    def _queue_last_result(self) -> None:
        self._queue_path(self._results_list.getResults()[-1].filename or "")

    def _queue_path(self, path: str) -> None:
        self._paths.append(path)
        self._timer.start()

    def _emit_reports(self) -> None:
        paths, self._paths = self._paths, []
        if reports := [
            path for path in paths if Path(path).is_file() and find_document(Path(path))
        ]:
            self.arrived.emit(reports)
