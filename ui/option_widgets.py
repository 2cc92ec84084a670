"""Shows the labels of options in Processing's dialogs, batches and model designer.

The widget is QGIS's own drop-down, with only its item texts replaced. A Python subclass of the
widget wrapper is unsafe: sip discards it when the registry passes it back to Python.
"""

from __future__ import annotations

from functools import partial
from typing import Any

from qgis.core import QgsProcessingParameterEnum
from qgis.gui import (
    QgsAbstractProcessingParameterWidgetWrapper,
    QgsGui,
    QgsProcessingParameterWidgetFactoryInterface,
)
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QObject, Qt, QTimer
from qgis.PyQt.QtWidgets import QComboBox

from ..processing_provider.parameters.options import OptionParameter, get_option_labels

_WIDGET_TYPE = "thematicaccuracy_option"


class OptionWidgetFactory(QgsProcessingParameterWidgetFactoryInterface):
    """Unless this is registered, drop-downs show the words of their options."""

    def register(self) -> None:
        if QgsGui.processingGuiRegistry().addParameterWidgetFactory(self):
            OptionParameter.widget_type = _WIDGET_TYPE

    def unregister(self) -> None:
        if OptionParameter.widget_type:
            OptionParameter.widget_type = None
            QgsGui.processingGuiRegistry().removeParameterWidgetFactory(self)

    def parameterType(self) -> str:
        return _WIDGET_TYPE

    def createWidgetWrapper(
        self, parameter: QgsProcessingParameterEnum, dialog_type: Any
    ) -> QgsAbstractProcessingParameterWidgetWrapper:
        metadata, labels = parameter.metadata(), get_option_labels(parameter)
        parameter.setMetadata({})  # so that the registry uses its own factory
        wrapper = QgsGui.processingGuiRegistry().createParameterWidgetWrapper(
            parameter, dialog_type
        )
        parameter.setMetadata(metadata)
        # The caller creates the drop-down afterwards, and sip invalidates this `wrapper` object.
        QTimer.singleShot(0, partial(_set_item_labels, QObject(wrapper), labels))
        return wrapper


def _set_item_labels(wrapper_child: QObject, labels: dict[str, str]) -> None:
    if sip.isdeleted(wrapper_child):
        return
    wrapper = sip.cast(wrapper_child.parent(), QgsAbstractProcessingParameterWidgetWrapper)
    if isinstance(combo := wrapper.wrappedWidget(), QComboBox):
        for index in range(combo.count()):
            word = combo.itemData(index)
            combo.setItemText(index, labels.get(word, combo.itemText(index)))
            combo.setItemData(index, word, Qt.ItemDataRole.ToolTipRole)  # as messages name it
