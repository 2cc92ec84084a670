"""The base class of the algorithms: their two phases, and the reporting of errors to QGIS."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import AbstractContextManager
from enum import StrEnum
from typing import Any, ClassVar

from qgis.core import (
    Qgis,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputDefinition,
    QgsProcessingParameterDefinition,
)
from qgis.PyQt.QtGui import QIcon

from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.messages import use_argument_names
from ...core.privacy import redact_credentials
from ...core.progress import Progress
from ..catalog import get_manual_page, get_manual_path, list_common_keys, list_tags
from ..outputs.destinations import resolve_destinations
from ..outputs.outputs import Outputs
from ..parameters.keys import get_parameter_key
from ..parameters.maps import open_raster_paths
from ..parameters.reports import divert_batch_report
from ..parameters.tables import accept_text_tables
from ..parameters.values import Inputs
from ..sources.crs import protect_crs_definitions


class AlgorithmGroup(StrEnum):
    SAMPLING = "sampling"
    ACCURACY = "accuracy"
    COMPARISON = "comparison"
    HELP = "help"


class Algorithm(QgsProcessingAlgorithm):
    """Subclasses also override `displayName` and `shortHelpString`."""

    NAME: ClassVar[str]
    GROUP: ClassVar[AlgorithmGroup]

    def define_parameters(
        self,
    ) -> Iterable[QgsProcessingParameterDefinition | QgsProcessingOutputDefinition]:
        """Return the parameters, and the outputs that are not files or layers."""
        raise NotImplementedError

    def open_layers(self, inputs: Inputs) -> None:
        """Take a snapshot of each input layer, reading no data. Runs on the main thread."""

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        """Compute and write the outputs. Runs on a worker thread: use no project layer."""
        raise NotImplementedError

    def name(self) -> str:
        return self.NAME

    def groupId(self) -> str:
        return self.GROUP.value

    def group(self) -> str:
        return {
            AlgorithmGroup.SAMPLING: tr("Sampling"),
            AlgorithmGroup.ACCURACY: tr("Accuracy"),
            AlgorithmGroup.COMPARISON: tr("Comparison"),
            AlgorithmGroup.HELP: tr("Help"),
        }[self.GROUP]

    def tags(self) -> list[str]:
        return list_tags(self.NAME)

    def helpUrl(self) -> str:
        return get_manual_path(get_manual_page(self.NAME)).as_uri()

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def svgIconPath(self) -> str:
        return self.provider().svgIconPath() if self.provider() else ""

    def createInstance(self) -> Algorithm:
        return type(self)()

    def initAlgorithm(self, configuration: object = None) -> None:
        common_keys = list_common_keys(self.NAME)
        for item in self.define_parameters():
            if isinstance(item, QgsProcessingOutputDefinition):
                self.addOutput(item)
                continue
            if not (item.isDestination() or item.name() in common_keys):
                item.setFlags(item.flags() | Qgis.ProcessingParameterFlag.Advanced)
            self.addParameter(item)

    def checkParameterValues(
        self, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> tuple[bool, str]:
        """Improve on the message of QGIS, which quotes credentials and omits the valid range."""
        opened_parameters = open_raster_paths(self, parameters, context, as_placeholders=True)
        is_valid, message = super().checkParameterValues(
            accept_text_tables(self, opened_parameters), context
        )
        if is_valid:
            return True, message
        try:
            Inputs(self, parameters, context).validate_ranges()
        except AccuracyError as error:
            message = str(error)
        return False, redact_credentials(message)

    def prepareAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> bool:
        # QGIS hides an exception raised here behind a general message, so it is deferred.
        self._deferred_error: AccuracyError | None = None
        try:
            with protect_crs_definitions(), self._name_arguments(feedback):
                inputs = Inputs(self, open_raster_paths(self, parameters, context), context)
                self._destinations = resolve_destinations(self, inputs.parameters, context)
                self.open_layers(inputs)
        except AccuracyError as error:
            self._deferred_error = error
        return True

    def processAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> dict[str, Any]:
        try:
            with protect_crs_definitions(), self._name_arguments(feedback):
                return self._run_transaction(parameters, context, feedback)
        except AccuracyError as error:
            # The window and scripts read these, since QGIS passes on only the message.
            feedback.setProperty("failed_parameter", get_parameter_key(error.argument or ""))
            feedback.setProperty("error_code", error.code)
            message = str(error)
        except ModuleNotFoundError as error:
            if (error.name or "").partition(".")[0] != "scipy":
                raise
            feedback.setProperty("error_code", "scipy_missing")
            message = get_missing_scipy_message()
        feedback.setProperty("failure", message)
        # QGIS never frees the exception, so whatever this frame holds would keep its files open.
        self._deferred_error = None
        del self, parameters, context, feedback
        raise QgsProcessingException(message)

    def _name_arguments(self, feedback: QgsProcessingFeedback) -> AbstractContextManager[None]:
        """Make messages name parameters by their titles in the window, and elsewhere by key."""

        def get_title(argument: str) -> str:
            key = get_parameter_key(argument)
            definition = self.parameterDefinition(key)
            return f"“{re.split(r' [(]|, ', definition.description())[0]}”" if definition else key

        is_in_window = feedback.property("returns_document")
        return use_argument_names(get_title if is_in_window else get_parameter_key)

    def _run_transaction(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> dict[str, Any]:
        if self._deferred_error:
            raise self._deferred_error
        progress = Progress(lambda share: feedback.setProgress(100 * share), feedback.isCanceled)
        with Outputs(self, parameters, context, feedback, self._destinations) as outputs:
            self.execute(Inputs(self, parameters, context), outputs, progress)
            progress(1.0)
        divert_batch_report(outputs.results, feedback)
        return outputs.results


def get_missing_scipy_message() -> str:
    return tr(
        "Thematic Accuracy needs the Python package scipy, which this QGIS lacks. "
        "Windows: run OSGeo4W Setup and add python3-scipy. "
        "Debian or Ubuntu: sudo apt install python3-scipy. Conda: conda install scipy. "
        "Elsewhere: run 'python3 -m pip install scipy' with the Python of QGIS. Then restart QGIS."
    )
