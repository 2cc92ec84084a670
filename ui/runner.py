"""Runs Processing algorithms as background tasks, through the public API of QGIS only."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import Any

from qgis.core import (
    QgsApplication,
    QgsProcessingAlgorithm,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingUtils,
    QgsProject,
    QgsTask,
)
from qgis.gui import QgsGui
from qgis.PyQt.QtCore import QEventLoop, QObject, pyqtSignal

from ..core.i18n import tr
from ..processing_provider.provider import PROVIDER_ID

ParameterValues = dict[str, Any]  # by parameter key; a layer is given by its id in the project

TEMPORARY_OUTPUT = "TEMPORARY_OUTPUT"


def create_algorithm(name: str) -> QgsProcessingAlgorithm:
    """Return a new instance of the algorithm `name`, which outlives a refresh of the toolbox."""
    return QgsApplication.processingRegistry().createAlgorithmById(f"{PROVIDER_ID}:{name}")


@dataclass(frozen=True)
class RunError:
    """An error message, with the key of the parameter at fault and the error's code."""

    text: str
    parameter: str | None = None
    code: str = ""


class _CollectingFeedback(QgsProcessingFeedback):
    def __init__(self) -> None:
        super().__init__(False)
        self.setProperty("returns_document", True)  # a report is returned as the result DOCUMENT
        self.warnings: list[str] = []
        self.messages: list[str] = []

    def pushInfo(self, text: str) -> None:
        self.messages.append(text)

    def pushWarning(self, text: str) -> None:
        self.warnings.append(text)


@dataclass(frozen=True)
class _Execution:
    """References to the objects that `task` uses but does not own."""

    algorithm: QgsProcessingAlgorithm
    context: QgsProcessingContext
    feedback: QgsProcessingFeedback
    task: QgsTask


class AlgorithmRunner(QObject):
    """Runs one algorithm at a time. A cancelled run emits neither `succeeded` nor `failed`.

    If `is_preview`, runs are left out of the Processing history and the task list.
    """

    succeeded = pyqtSignal(object)  # the algorithm's results
    failed = pyqtSignal(object)  # the error
    progress_changed = pyqtSignal(float)  # per cent
    busy_changed = pyqtSignal(bool)
    _task_finished = pyqtSignal()

    def __init__(self, parent: QObject | None = None, is_preview: bool = False) -> None:
        super().__init__(parent)
        self._is_preview = is_preview
        self._current: _Execution | None = None
        self._unfinished: dict[int, _Execution] = {}  # includes cancelled runs
        self._run_count = 0
        self.warnings: list[str] = []  # of the last run
        self.messages: list[str] = []  # the other lines of its log
        self.layer_ids: dict[str, str] = {}  # of the layers that it loaded, by output key

    @property
    def is_busy(self) -> bool:
        return self._current is not None

    def start_run(self, algorithm: QgsProcessingAlgorithm, values: ParameterValues) -> None:
        """Cancel the current run, and run `algorithm` with the parameters `values`."""
        self.cancel_run()
        feedback = _CollectingFeedback()
        self.warnings, self.messages = feedback.warnings, feedback.messages
        context = QgsProcessingContext()
        context.setProject(QgsProject.instance())
        context.setFeedback(feedback)
        flags = QgsTask.Flag.CanCancel
        if self._is_preview:
            flags |= QgsTask.Flag.CancelWithoutPrompt | QgsTask.Flag.Hidden | QgsTask.Flag.Silent
        else:
            _add_history_entry(algorithm, values, context)
        task = QgsProcessingAlgRunnerTask(algorithm, values, context, feedback, flags)
        if task.isCanceled():  # preparation failed, and the task would never finish
            self.failed.emit(_read_error(feedback))
            return
        self._run_count += 1
        self._current = _Execution(algorithm, context, feedback, task)
        self._unfinished[self._run_count] = self._current
        task.progressChanged.connect(self.progress_changed)
        task.executed.connect(partial(self._finish_run, self._run_count))
        self.busy_changed.emit(True)
        QgsApplication.taskManager().addTask(task)

    def cancel_run(self) -> None:
        execution, self._current = self._current, None
        if execution is not None:
            execution.task.progressChanged.disconnect(self.progress_changed)
            execution.task.cancel()
            self.busy_changed.emit(False)

    def shut_down(self) -> None:
        """Cancel the current run, and wait until every worker has finished."""
        self.cancel_run()
        loop = QEventLoop()
        self._task_finished.connect(loop.quit)
        while self._unfinished:
            loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def _finish_run(self, run_id: int, is_successful: bool, results: ParameterValues) -> None:
        execution = self._unfinished.pop(run_id)
        self._task_finished.emit()
        if execution is not self._current:
            return
        self._current = None
        self.busy_changed.emit(False)
        if is_successful:
            self.layer_ids = _load_result_layers(execution.context, execution.feedback)
            self.succeeded.emit(results)
        elif not execution.feedback.isCanceled():
            self.failed.emit(_read_error(execution.feedback))


def _load_result_layers(
    context: QgsProcessingContext, feedback: QgsProcessingFeedback
) -> dict[str, str]:
    """Load and style the output layers, the highest `layerSortKey` on top. Return their ids."""
    layer_ids = {}
    outputs = context.layersToLoadOnCompletion().items()
    for source, details in sorted(outputs, key=lambda output: output[1].layerSortKey):
        layer = QgsProcessingUtils.mapLayerFromString(source, context, True, details.layerTypeHint)
        if layer is None:
            feedback.pushWarning(tr("“{layer}” could not be loaded.").format(layer=details.name))
            continue
        details.setOutputLayerName(layer)
        if context.temporaryLayerStore().takeMapLayer(layer) is not None:
            QgsProject.instance().addMapLayer(layer)
        if details.postProcessor() is not None:
            details.postProcessor().postProcessLayer(layer, context, feedback)
        layer_ids[details.outputName] = layer.id()
    return layer_ids


def _read_error(feedback: QgsProcessingFeedback) -> RunError:
    text, parameter, code = map(feedback.property, ("failure", "failed_parameter", "error_code"))
    return RunError(text or feedback.textLog().strip(), parameter or None, code or "")


def _add_history_entry(
    algorithm: QgsProcessingAlgorithm, values: ParameterValues, context: QgsProcessingContext
) -> None:
    entry = {
        "algorithm_id": algorithm.id(),
        "python_command": algorithm.asPythonCommand(values, context),
        "parameters": algorithm.asMap(values, context),
    }
    QgsGui.historyProviderRegistry().addEntry("processing", entry)
