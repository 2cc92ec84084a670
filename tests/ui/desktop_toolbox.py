"""Desktop checks of the toolbox: its search, its drop-downs and its help."""

import gc
from pathlib import Path

import qgis.utils
from checkout import PACKAGE
from in_desktop import process_events, save_screenshot
from qgis.core import (
    QgsApplication,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
)
from qgis.gui import QgsProcessingToolboxProxyModel
from qgis.PyQt.QtCore import QModelIndex, QObject, QUrl, pyqtSlot
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import QComboBox

ALGORITHM_ID = "thematicaccuracy:samplesize"
LABEL = "Multinomial, worst case"


def create_algorithm():
    return QgsApplication.processingRegistry().createAlgorithmById(ALGORITHM_ID)


def find_combo(parent, text):
    gc.collect()
    process_events()
    return next(box for box in parent.findChildren(QComboBox) if box.findText(text) >= 0)


def search_toolbox(text):
    proxy = QgsProcessingToolboxProxyModel()
    proxy.setFilterString(text)

    def list_names(parent):
        for row in range(proxy.rowCount(parent)):
            index = proxy.index(row, 0, parent)
            algorithm = proxy.toolboxModel().algorithmForIndex(proxy.mapToSource(index))
            yield from [algorithm.id()] if algorithm else list_names(index)

    return {name.removeprefix("thematicaccuracy:") for name in list_names(QModelIndex())}


def check_the_search_finds_algorithms_by_the_terms_of_the_field(iface, directory):
    for text, expected in {
        "confusion matrix": {"assess", "assessmatrix", "crosstabulate"},
        "kappa": {"assess", "compareanalyses", "compareinterpreters"},
        "validation": {"assess", "drawsample", "assesspresence"},
        "ROC": {"assesspresence"},
        "stratified": {"samplesize", "drawsample", "estimatearea"},
    }.items():
        assert expected <= search_toolbox(text), text
    assert "classareas" not in search_toolbox("kappa")


def check_a_dialog_shows_labels_and_passes_words(iface, directory):
    import processing

    dialog = processing.createAlgorithmDialog(create_algorithm(), {"METHOD": "worstcase"})
    dialog.show()
    combo = find_combo(dialog, LABEL)
    assert combo.currentText() == LABEL
    combo.setCurrentIndex(combo.findText("Binomial"))
    assert dialog.mainWidget().wrappers["METHOD"].parameterValue() == "binomial"
    save_screenshot(dialog, directory / "dialog.png")
    dialog.close()


def check_a_batch_shows_labels_and_passes_words(iface, directory):
    from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog

    dialog = BatchAlgorithmDialog(create_algorithm(), iface.mainWindow())
    dialog.show()
    panel = dialog.mainWidget()
    find_combo(dialog, LABEL).setCurrentText(LABEL)
    assert panel.wrappers[0][panel.parameter_to_column["METHOD"]].parameterValue() == "worstcase"
    dialog.close()


def check_a_model_step_shows_labels_and_keeps_its_word(iface, directory):
    from processing.modeler.ModelerParametersDialog import ModelerParametersDialog

    step = QgsProcessingModelChildAlgorithm(ALGORITHM_ID)
    source = QgsProcessingModelChildParameterSource.fromStaticValue("worstcase")
    step.addParameterSources("METHOD", [source])
    model = QgsProcessingModelAlgorithm()
    dialog = ModelerParametersDialog(create_algorithm(), model, model.addChildAlgorithm(step))
    dialog.show()

    def get_word():
        return dialog.createAlgorithm().parameterSources()["METHOD"][0].staticValue()

    assert (find_combo(dialog, LABEL).currentText(), get_word()) == (LABEL, "worstcase")
    find_combo(dialog, LABEL).setCurrentText("Binomial")
    assert get_word() == "binomial"
    dialog.close()


def check_without_the_label_widget_a_dialog_shows_words(iface, directory):
    import processing

    factory = qgis.utils.plugins[PACKAGE].menu.option_widgets
    factory.unregister()
    try:
        dialog = processing.createAlgorithmDialog(create_algorithm(), {"METHOD": "worstcase"})
        assert find_combo(dialog, "worstcase").currentText() == "worstcase"
        dialog.close()
    finally:
        assert qgis.utils.unloadPlugin(PACKAGE)
        assert qgis.utils.loadPlugin(PACKAGE) and qgis.utils.startPlugin(PACKAGE)
    dialog = processing.createAlgorithmDialog(create_algorithm(), {"METHOD": "worstcase"})
    assert find_combo(dialog, LABEL).currentText() == LABEL
    dialog.close()


def check_a_dialog_that_is_open_survives_unloading(iface, directory):
    import processing

    dialog = processing.createAlgorithmDialog(create_algorithm())
    dialog.show()
    assert qgis.utils.unloadPlugin(PACKAGE)
    process_events()
    find_combo(dialog, LABEL).setCurrentText(LABEL)
    assert dialog.mainWidget().wrappers["METHOD"].parameterValue() == "worstcase"
    dialog.close()
    assert qgis.utils.loadPlugin(PACKAGE) and qgis.utils.startPlugin(PACKAGE)


class UrlRecorder(QObject):
    def __init__(self):
        super().__init__()
        self.paths = []

    @pyqtSlot(QUrl)
    def record(self, url):
        self.paths.append(Path(url.toLocalFile()))


def check_help_opens_the_shipped_manual(iface, directory):
    import processing
    from qgis.PyQt.QtWidgets import QDialogButtonBox

    recorder = UrlRecorder()
    QDesktopServices.setUrlHandler("file", recorder.record)
    try:
        qgis.utils.plugins[PACKAGE].menu.help_action.trigger()
        dialog = processing.createAlgorithmDialog(create_algorithm())
        dialog.buttonBox().button(QDialogButtonBox.StandardButton.Help).click()
        dialog.close()
    finally:
        QDesktopServices.unsetUrlHandler("file")
    assert [path.name for path in recorder.paths] == ["index.html", "planning.html"]
    assert all(path.is_file() for path in recorder.paths)
