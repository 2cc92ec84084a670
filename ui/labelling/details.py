"""The form for what is recorded about a unit besides its label: answers, confidence and a note."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from ...core.i18n import tr
from ...core.labels import Label
from ..widgets import create_narrow_combo, create_text_label, ignore_unfocused_wheel
from .session import LabellingSession


class DetailsForm(QWidget):
    """`combos` and `line_edits` are keyed by the field that each one edits."""

    choice_made = pyqtSignal(str, object)  # a field and its new value
    text_edited = pyqtSignal()
    editing_finished = pyqtSignal()

    def __init__(self, session: LabellingSession) -> None:
        super().__init__()
        self._session = session
        self.combos: dict[str, QComboBox] = {}
        self.line_edits: dict[str, QLineEdit] = {}
        self.inputs: list[QWidget] = []  # from the top
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setVerticalSpacing(2)
        for field, question in session.questions.items():
            self._add_row(
                field, question.text, {str(choice): choice for choice in question.choices}
            )
        if field := session.settings.confidence_field:
            self._add_row(field, tr("Confidence"), {tr("High"): 3, tr("Medium"): 2, tr("Low"): 1})
        if field := session.settings.note_field:
            self._add_row(field, tr("Note"), {})

    def get_modified_texts(self) -> dict[str, str]:
        """Return the text of each line edit that is not yet saved, by field."""
        return {field: edit.text() for field, edit in self.line_edits.items() if edit.isModified()}

    def show_unit(self) -> None:
        unit = self._session.unit
        for field, line_edit in self.line_edits.items():
            text = "" if unit.attributes.get(field) is None else str(unit.attributes[field])
            if not line_edit.isModified() and line_edit.text().strip() != text:
                line_edit.setText(text)
        for field, combo in self.combos.items():
            value = unit.get_label(field)
            if value is not None and combo.findData(value) < 0:  # entered elsewhere
                combo.addItem(str(value), value)
            combo.setCurrentIndex(max(combo.findData(value), 0))

    def _add_row(self, field: str, title: str, choices: Mapping[str, Label]) -> None:
        if choices:
            widget = self.combos[field] = create_narrow_combo()
            ignore_unfocused_wheel(widget)
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the class keys working
            for text, value in {"": None, **choices}.items():
                widget.addItem(text, value)
            widget.activated.connect(partial(self._emit_choice, field))
        else:
            widget = self.line_edits[field] = QLineEdit()
            widget.textEdited.connect(self.text_edited)
            widget.editingFinished.connect(self.editing_finished)
        widget.setAccessibleName(title)
        label = create_text_label(title)
        label.setMinimumWidth(min(label.fontMetrics().horizontalAdvance(title) + 2, 140))
        self._form.addRow(label, widget)
        self.inputs.append(widget)

    def _emit_choice(self, field: str, index: int) -> None:
        self.choice_made.emit(field, self.combos[field].itemData(index))
