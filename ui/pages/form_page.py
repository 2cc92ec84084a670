"""The base of every page: a form, its suggested inputs and its run."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterDefinition,
    QgsProject,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import (
    QHBoxLayout,
    QMessageBox,
    QProgressBar,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from ...core.design import field_roles, stored_fields
from ...core.i18n import tr, tr_plural
from ...core.report.formats import format_count
from ...processing_provider.catalog import get_manual_page
from ...processing_provider.sources.maps.legends import get_styled_field
from .. import layers
from ..forms.editors import LAYER_OUTPUT_TYPES, ParameterEditor
from ..forms.form import SELECTED_ONLY_KEY, ParameterForm
from ..runner import TEMPORARY_OUTPUT, AlgorithmRunner, ParameterValues, RunError, create_algorithm
from ..viewer.page import Report
from ..widgets import (
    MessageLabel,
    create_button,
    create_help_button,
    create_scroll_area,
)

_VIEWER_FILE_KEYS = ("REPORT", "RESULTS")  # always requested
_SIDE_MARGIN_PIXELS = 10


@dataclass(frozen=True)
class PageSpec:
    """The definition of a page."""

    name: str  # the key of its values in the project
    title: str
    run_title: str  # the text of the run button
    main_keys: Sequence[str]  # the keys of the parameters that are always visible, in order
    page_class: Callable[[PageSpec], FormPage]
    algorithm_name: str = ""  # if it differs from `name`
    hint: str = ""  # appended to the algorithm's help
    shows_log: bool = False  # the log states the outcome, as there is no report or new sample


class FormPage(QWidget):
    """A form, with `side_pane` beside it."""

    report_ready = pyqtSignal(object)  # the report of a run
    run_failed = pyqtSignal(str)  # the error message
    labelling_requested = pyqtSignal(object)  # parameters that name a sample and its map

    def __init__(self, spec: PageSpec, side_pane: QWidget) -> None:
        super().__init__()
        self.spec = spec
        self.algorithm = create_algorithm(spec.algorithm_name or spec.name)
        self.runner = AlgorithmRunner(self)
        self.message = MessageLabel()
        self.progress_bar = QProgressBar()
        self.cancel_button = create_button(tr("Cancel"))
        self.run_button = create_button(spec.run_title, "/mActionStart.svg")
        self.label_button = create_button(tr("Label the sample…"), "/mActionToggleEditing.svg")
        self.label_button.hide()
        self._drawn_sample: ParameterValues = {}  # names the output of the last run
        self._run_inputs: ParameterValues = {}  # of the last run
        self.button_layout = QHBoxLayout()
        self.form = ParameterForm(
            spec.name, self.list_parameters(), spec.main_keys, self.create_custom_editors()
        )
        self._create_layout(side_pane)
        self.run_button.clicked.connect(self.run_algorithm)
        self.label_button.clicked.connect(self._request_labelling)
        self.cancel_button.clicked.connect(self.runner.cancel_run)
        self.runner.busy_changed.connect(self._show_busy_state)
        self.runner.progress_changed.connect(self._show_progress)
        self.runner.succeeded.connect(self._handle_results)
        self.runner.failed.connect(self._handle_failure)
        self.form.edited.connect(self.update_dependent_values)
        self.form.changed.connect(self.clear_errors)
        self._show_busy_state(False)
        self.form.restore_values()

    def list_parameters(self) -> list[QgsProcessingParameterDefinition]:
        """Return the parameters of the form."""
        return list(self.algorithm.parameterDefinitions())

    def create_custom_editors(self) -> Mapping[str, ParameterEditor]:
        """Return the editors, by parameter key, that replace the generated ones."""
        return {}

    def fill_missing_layers(self) -> None:
        """Suggest the layers that are not set, unless the user has edited the form."""
        if self.form.has_saved_values and any(map(self.form.get_layer, self.form.editors)):
            return
        for key, layer in self.suggest_layers().items():
            if (
                layer is not None
                and key in self.spec.main_keys
                and self.form.get_layer(key) is None
            ):
                self.form.set_values({key: layer.id()})
                self.update_dependent_values(key)

    def suggest_layers(self) -> dict[str, QgsMapLayer | None]:
        """Return the likeliest layer for each parameter key."""
        maps = layers.suggest_class_maps()
        references = (layer for layer in maps[1:] if field_roles.is_reference_name(layer.name()))
        return {
            "MAP": next(iter(maps), None),
            "SAMPLES": layers.suggest_sample_layer(),
            "REFERENCE": next(references, None),
        }

    def update_dependent_values(self, key: str) -> None:
        """Suggest values for the parameters that depend on `key`, which has just changed."""
        values, layer = self.form.get_values(), self.form.get_layer(key)
        if key == "SAMPLES" and not {"REFERENCE_FIELD", "REFERENCE"} & values.keys():
            field = self.suggest_reference_field(layers.list_label_fields(layer))
            self.form.set_values({"REFERENCE_FIELD": field})
        field_key = {"MAP": "MAP_FIELD", "REGIONS": "REGION_FIELD"}.get(key)
        if field_key and field_key not in values and isinstance(layer, QgsVectorLayer):
            name_field = layers.find_text_field(layer) if key == "REGIONS" else ""
            self.form.set_values({field_key: get_styled_field(layer) or name_field})
        if key == "REFERENCE" and layer is not None:
            self.form.set_values({"REFERENCE_FIELD": ""})

    def suggest_reference_field(self, field_names: Sequence[str]) -> str:
        return field_roles.suggest_reference_field(field_names)

    def run_algorithm(self) -> None:
        """Handle the run button."""
        self.start_run(self.algorithm, self.form.get_values())

    def start_run(self, algorithm: QgsProcessingAlgorithm, values: ParameterValues) -> None:
        """Run `algorithm` on those of `values` that it accepts. Ask before replacing a file."""
        self.clear_errors()
        self.form.save_values()
        if missing := find_missing_parameter(algorithm.parameterDefinitions(), values):
            self.show_error(RunError(tr("Choose this first."), missing.name(), "not_set"))
        elif self._confirm_replacement(algorithm, values):
            self._run_inputs = select_inputs(algorithm, values)
            self.runner.start_run(algorithm, self._run_inputs | _build_outputs(algorithm, values))

    def show_error(self, error: RunError) -> None:
        """Show `error` below the editor of its parameter, or else below the form."""
        row = self.form.show_error(error)
        self.message.show_message("" if row else error.text, code=error.code)
        if row:
            self._scroll_area.widget().layout().activate()
            self._scroll_area.ensureWidgetVisible(row.message)

    def clear_errors(self) -> None:
        self.form.clear_errors()
        self.message.show_message("")

    def handle_project_change(self) -> None:
        self.runner.cancel_run()
        self._drawn_sample = {}
        self.form.restore_values()

    def shut_down(self) -> None:
        for runner in self.findChildren(AlgorithmRunner):
            runner.shut_down()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.form.apply_shared_values()
        self.fill_missing_layers()

    def _create_layout(self, side_pane: QWidget) -> None:
        self._scroll_area = create_scroll_area(self.form)
        splitter = QSplitter()
        splitter.setChildrenCollapsible(False)
        splitter.addWidget(self._scroll_area)
        splitter.addWidget(side_pane)
        splitter.setSizes([3_600, 6_400])
        side_pane.setContentsMargins(_SIDE_MARGIN_PIXELS, 0, 0, 0)
        self.button_layout.addWidget(create_help_button(get_manual_page(self.algorithm.name())))
        self.button_layout.addWidget(self.label_button)
        self.button_layout.addWidget(self.progress_bar, 10)
        self.button_layout.addStretch()
        self.button_layout.addWidget(self.cancel_button)
        self.button_layout.addWidget(self.run_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(splitter, 1)
        layout.addWidget(self.message)
        layout.addLayout(self.button_layout)

    def _confirm_replacement(
        self, algorithm: QgsProcessingAlgorithm, values: ParameterValues
    ) -> bool:
        """A form keeps its paths, so a second run could replace a sample that has been labelled."""
        outputs = (values.get(item.name()) for item in algorithm.destinationParameterDefinitions())
        paths = [path for path in outputs if isinstance(path, str) and os.path.isfile(path)]
        if not paths:
            return True
        buttons = QMessageBox.StandardButton
        text = "\n".join([tr("Replace these existing files?"), *paths])
        box = QMessageBox(QMessageBox.Icon.Warning, self.spec.title, text, parent=self)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setStandardButtons(buttons.Yes | buttons.No)
        box.setDefaultButton(buttons.No)
        return bool(box.exec() == buttons.Yes)

    def _show_busy_state(self, is_busy: bool) -> None:
        self.progress_bar.setValue(0)
        self.progress_bar.setVisible(is_busy)
        self.cancel_button.setVisible(is_busy)
        self.run_button.setEnabled(not is_busy)

    def _show_progress(self, per_cent: float) -> None:
        self.progress_bar.setValue(round(per_cent))

    def _request_labelling(self) -> None:
        self.labelling_requested.emit(self.form.get_values() | self._drawn_sample)

    def _handle_results(self, results: ParameterValues) -> None:
        if "DOCUMENT" in results:
            content = Path(results["RESULTS"]).read_bytes() if results.get("RESULTS") else b""
            overlay_values = self._run_inputs if self.algorithm.name() == "crosstabulate" else None
            self.report_ready.emit(Report(results["DOCUMENT"], content, overlay_values))
            return
        summary, warnings = self.runner.messages, self.runner.warnings
        if (layer := layers.get_project_layer(self.runner.layer_ids.get("OUTPUT"))) is not None:
            self._drawn_sample = {"SAMPLES": layer.id(), "REFERENCE_FIELD": stored_fields.REFERENCE}
            self.label_button.setVisible(layer.isSpatial())
            if not self.spec.shows_log:
                row_count = layer.featureCount()
                template = (
                    tr_plural(
                        "{count} sample unit is in the temporary layer “{layer}” (seed {seed}).",
                        "{count} sample units are in the temporary layer “{layer}” (seed {seed}).",
                        row_count,
                    )
                    if layer.isTemporary()
                    else tr_plural(
                        "{count} sample unit is in the layer “{layer}” (seed {seed}).",
                        "{count} sample units are in the layer “{layer}” (seed {seed}).",
                        row_count,
                    )
                )
                count, seed = format_count(row_count), results["SEED_USED"]
                summary = [template.format(count=count, layer=layer.name(), seed=seed)]
        self.message.show_message(" ".join([*summary, *warnings]), bool(warnings))

    def _handle_failure(self, error: RunError) -> None:
        self.show_error(error)
        self.run_failed.emit(error.text)


def select_inputs(algorithm: QgsProcessingAlgorithm, values: ParameterValues) -> ParameterValues:
    """Return the items of the form's `values` that are inputs of `algorithm`, for Processing."""
    parameters = algorithm.parameterDefinitions()
    keys = [parameter.name() for parameter in parameters if not parameter.isDestination()]
    return {
        key: QgsProcessingFeatureSourceDefinition(values[key], selectedFeaturesOnly=True)
        if key in values.get(SELECTED_ONLY_KEY, ())
        else values[key]
        for key in keys
        if key in values
    }


def find_missing_parameter(
    parameters: Iterable[QgsProcessingParameterDefinition], values: ParameterValues
) -> QgsProcessingParameterDefinition | None:
    """Return the first of `parameters` that is required and not in `values`."""
    required = filter(_is_required, parameters)
    return next((parameter for parameter in required if parameter.name() not in values), None)


def _build_outputs(algorithm: QgsProcessingAlgorithm, values: ParameterValues) -> ParameterValues:
    """Return the outputs in `values`, each a path or True for a temporary layer, and the report."""
    outputs: ParameterValues = {}
    for parameter in algorithm.destinationParameterDefinitions():
        key = parameter.name()
        if value := values.get(key) or key in _VIEWER_FILE_KEYS:
            outputs[key] = TEMPORARY_OUTPUT if value is True else value
            if parameter.type() in LAYER_OUTPUT_TYPES:
                outputs[key] = QgsProcessingOutputLayerDefinition(
                    outputs[key], QgsProject.instance()
                )
    return outputs


def _is_required(parameter: QgsProcessingParameterDefinition) -> bool:
    is_optional = parameter.flags() & Qgis.ProcessingParameterFlag.Optional
    is_temporary = parameter.isDestination() and parameter.type() != "folderDestination"
    return not is_optional and not is_temporary and parameter.defaultValue() is None
