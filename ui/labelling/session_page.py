"""The page of a labelling session: the current unit, the class buttons and the navigation."""

from __future__ import annotations

import html
from enum import Enum, auto
from itertools import pairwise

from qgis.core import QgsCoordinateReferenceSystem
from qgis.gui import QgsScaleComboBox
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor, QIcon, QKeyEvent, QPixmap
from qgis.PyQt.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMenu,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from ...core.design import response_fields
from ...core.design.questions import VIEWER_URLS, build_viewer_url
from ...core.design.response import ClassOption
from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...processing_provider.sources.crs import get_layer_crs
from ...processing_provider.sources.maps.probe import reproject_geometry
from ..widgets import (
    create_help_button,
    create_narrow_combo,
    create_scroll_area,
    create_text_label,
    create_tool_button,
    format_tooltip,
)
from .chart import SeriesChart
from .details import DetailsForm
from .plots import compute_centre
from .session import LabellingSession
from .settings import LabellingMode
from .store import UnitSnapshot

_MAX_SINGLE_COLUMN_CLASSES = 8
_MAX_TWO_COLUMN_NAME_LENGTH = 12
_CLASS_BUTTON_STYLE = """
    QPushButton { text-align: left; padding: 4px }
    QPushButton:checked { font-weight: bold }
"""


class Command(Enum):
    PREVIOUS = auto()
    NEXT = auto()
    NEXT_PENDING = auto()
    UNDO = auto()
    CENTRE = auto()
    CANNOT_INTERPRET = auto()
    OPEN_VIEWER = auto()
    NEXT_POINT = auto()
    PREVIOUS_POINT = auto()
    CLEAR_SELECTION = auto()


class SessionPage(QWidget):
    """A read-only view of `session`. Its controller handles every input."""

    triggered = pyqtSignal(object)  # a ClassOption or a Command

    def __init__(self, session: LabellingSession) -> None:
        super().__init__()
        self._session = session
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.heading = create_text_label()
        self.heading.setWordWrap(False)  # or a long name would move the buttons under the pointer
        self.heading.setStyleSheet("font-weight: bold")
        self.heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.count_label = QLabel()  # not on the bar, where dark themes make text unreadable
        self.details = DetailsForm(session)
        self.chart = SeriesChart()
        self.chart.setHidden(True)
        self.viewer_url = ""  # of the current unit; empty if it has no location
        self.progress_bar = QProgressBar()
        self.progress_bar.setTextVisible(False)
        self.progress_bar.setFixedHeight(8)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        progress_row = QHBoxLayout()
        progress_row.addWidget(self.progress_bar, 1)
        progress_row.addWidget(self.count_label)
        layout.addWidget(self.heading)
        layout.addLayout(progress_row)
        layout.addLayout(self._create_navigation_row())
        layout.addLayout(self._create_location_row())
        layout.addWidget(self._create_class_area(), 3)
        layout.addWidget(self._create_attribute_list(), 1 if session.mode.is_blind else 2)
        layout.addWidget(self.chart)
        layout.addLayout(self._create_scale_row())
        layout.addWidget(create_text_label(self._describe_mode()))
        layout.addLayout(self._create_button_row())
        self.update_class_buttons()
        for first, second in pairwise([*self.details.inputs, self.id_input, self.class_input]):
            self.setTabOrder(first, second)

    def update_class_buttons(self) -> None:
        options = list(self._session.palette)
        has_short_names = all(len(option.name) <= _MAX_TWO_COLUMN_NAME_LENGTH for option in options)
        column_count = 2 if has_short_names and len(options) > _MAX_SINGLE_COLUMN_CLASSES else 1
        column_count = 3 if self._session.settings.is_fraction else column_count
        for index, option in enumerate(options):
            if option not in self.class_buttons:
                self.class_buttons[option] = self._create_class_button(option)
            self._grid.addWidget(self.class_buttons[option], *divmod(index, column_count))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter and Escape in an input return the focus to the page, for the class keys."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            self.setFocus()
        else:
            super().keyPressEvent(event)

    def show_unit(self) -> None:
        session = self._session
        label_field = session.settings.label_field
        summary = self._summarize_response(session.rows, label_field, session.reason_field)
        template = tr("Unit {id}: {label}") if summary else tr("Unit {id}")
        self.heading.setText(template.format(id=session.unit.display_id, label=summary))
        self.heading.setToolTip(format_tooltip(self.heading.text()))
        labels = [row.get_label(label_field) for row in session.target_rows]
        assigned_options = set(map(session.palette.find_option, labels))
        for option, button in self.class_buttons.items():
            button.setChecked(assigned_options == {option})
        self.command_buttons[Command.UNDO].setEnabled(session.can_undo)
        self.details.show_unit()
        self._show_progress()
        self._show_location()
        self.plot_hint.setText(self._describe_plot() if session.plot_field else "")
        if session.mode is LabellingMode.TIE_BREAK:
            self._show_answers()
        elif not session.mode.is_blind:
            self._show_attributes()

    def _summarize_response(
        self, rows: list[UnitSnapshot], label_field: str, reason_field: str
    ) -> str:
        labels = (row.get_label(label_field) for row in rows)
        reasons = dict.fromkeys(row.get_label(reason_field) for row in rows)
        template = tr("cannot interpret ({reason})")
        parts = [template.format(reason=reason) for reason in reasons if reason is not None]
        return ", ".join(filter(None, [self._session.palette.summarize_labels(labels), *parts]))

    def _describe_plot(self) -> str:
        session = self._session
        if session.selected_indices:
            return tr("Selected: {count}. Press a class key, or Esc to clear.").format(
                count=len(session.selected_indices)
            )
        if session.list_pending_rows():
            return tr("A class key labels all {count}. Click or drag to select fewer.").format(
                count=len(session.target_rows)
            )
        return tr("Click or drag to select exceptions. Enter goes to the next plot.")

    def _show_location(self) -> None:
        session = self._session
        crs, wgs84 = get_layer_crs(session.layer), QgsCoordinateReferenceSystem("EPSG:4326")
        location = reproject_geometry(compute_centre(session.rows), crs, wgs84)
        self.viewer_url = ""
        self.coordinates.clear()
        if crs.isValid() and not location.isEmpty():
            longitude, latitude = location.boundingBox().center()
            self.viewer_url = build_viewer_url(session.settings.viewer, longitude, latitude)
            self.coordinates.setText(f"{latitude:.5f}, {longitude:.5f}")
        self.viewer_link.setVisible(bool(self.viewer_url))

    def _show_answers(self) -> None:
        """List each interpreter's answers for the rows in question, and no other field."""
        session, rows = self._session, self._session.target_rows
        self.attribute_list.clear()
        for number, field in response_fields.find_answer_fields(rows[0].attributes).items():
            name_field, reason_field, note_field = (
                response_fields.get_answer_field(number, suffix)
                for suffix in (
                    response_fields.INTERPRETER_SUFFIX,
                    response_fields.REASON_SUFFIX,
                    response_fields.NOTE_SUFFIX,
                )
            )
            if summary := self._summarize_response(rows, field, reason_field):
                fields = [response_fields.get_question_field(f, number) for f in session.questions]
                details = map(rows[0].get_label, [*fields, note_field])
                text = "; ".join(str(part) for part in (summary, *details) if part is not None)
                item = QTreeWidgetItem([str(rows[0].get_label(name_field) or field), text])
                item.setToolTip(1, format_tooltip(text))
                self.attribute_list.addTopLevelItem(item)

    def _show_attributes(self) -> None:
        """List the map class, the fields that contain classes, and then the other fields."""
        session, settings = self._session, self._session.settings
        units = session.target_rows
        class_fields = [
            settings.label_field,
            settings.first_label_field,
            settings.comparison_field,
            session.map_class_field,
        ]
        map_class = self._describe_map_class()
        rows = [[tr("Map"), map_class]] if map_class else []
        for field in dict.fromkeys(class_fields):
            if summary := session.palette.summarize_labels(row.get_label(field) for row in units):
                rows.append([field, summary])
        for field, value in units[0].attributes.items():
            if field not in class_fields and value is not None:
                rows.append([field, str(value)])
        self.attribute_list.clear()
        self.attribute_list.addTopLevelItems([QTreeWidgetItem(row) for row in rows])

    def _describe_map_class(self) -> str:
        session = self._session
        if session.probe is None:
            return ""
        try:
            labels = session.probe.read_classes(
                [row.geometry for row in session.target_rows], get_layer_crs(session.layer)
            )
        except AccuracyError as error:
            return str(error)
        return session.palette.summarize_labels(labels.tolist()) or tr("No data")

    def _describe_mode(self) -> str:
        session = self._session
        if session.mode.is_review:
            template = tr("Review: the first label is kept in “{field}”.")
            return template.format(field=session.settings.first_label_field)
        if session.mode is LabellingMode.UNBLINDED:
            return tr("Not blind: seeing the map makes it look better than it is.")
        is_package = response_fields.SAMPLE_KEY in session.unit.attributes
        if session.probe is None and not is_package:
            return tr("No map was chosen, so none is hidden. Switch it off yourself.")
        return tr("Blind: the map and the sample are not drawn.")

    def _show_progress(self) -> None:
        cursor, is_review = self._session.cursor, self._session.mode.is_review
        is_review |= self._session.mode is LabellingMode.TIE_BREAK
        text = (
            tr("{done:,} of {total:,} reviewed")
            if is_review
            else tr("{done:,} of {total:,} labelled")
        )
        self.count_label.setText(text.format(done=cursor.completed_count, total=len(cursor)))
        self.progress_bar.setMaximum(len(cursor))
        self.progress_bar.setValue(cursor.completed_count)

    def _create_navigation_row(self) -> QHBoxLayout:
        row = QHBoxLayout()
        row.setSpacing(2)
        self.command_buttons = {
            Command.PREVIOUS: create_tool_button("mActionAtlasPrev.svg", tr("Back (Left arrow)")),
            Command.NEXT: create_tool_button("mActionAtlasNext.svg", tr("Skip (Right arrow)")),
            Command.NEXT_PENDING: create_tool_button(
                "mActionAtlasLast.svg", tr("Next unlabelled (End)")
            ),
            Command.UNDO: create_tool_button(
                "mActionUndo.svg", tr("Undo the last label (Backspace)")
            ),
            Command.CENTRE: create_tool_button(
                "mActionPanToSelected.svg", tr("Centre again (Home)")
            ),
        }
        for command, button in self.command_buttons.items():
            button.clicked.connect(lambda _, command=command: self.triggered.emit(command))
            row.addWidget(button)
        self.id_input = _create_line_edit(tr("Go to id"))
        row.addWidget(self.id_input)
        return row

    def _create_location_row(self) -> QHBoxLayout:
        self.coordinates = QLabel()
        self.coordinates.setToolTip(tr("Latitude and longitude (WGS 84)"))
        self.coordinates.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.coordinates.setFocusProxy(self)
        viewer = self._session.settings.viewer
        title = viewer if viewer in VIEWER_URLS else tr("Viewer")
        self.viewer_link = QLabel(f'<a href="viewer">{html.escape(title)}</a> [F4]')
        self.viewer_link.setToolTip(tr("Open this location in your web browser"))
        self.viewer_link.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewer_link.linkActivated.connect(lambda: self.triggered.emit(Command.OPEN_VIEWER))
        row = QHBoxLayout()
        row.addWidget(self.coordinates, 1)
        row.addWidget(self.viewer_link)
        return row

    def _create_class_area(self) -> QWidget:
        self.class_buttons: dict[ClassOption, QPushButton] = {}
        self._grid = QGridLayout()
        self._grid.setSpacing(2)
        is_fraction = self._session.settings.is_fraction
        self.class_input = _create_line_edit(tr("Other %") if is_fraction else tr("Add a class"))
        self.reason_button = _create_push_button("[Del]  " + tr("Cannot interpret"))
        self.reason_button.clicked.connect(lambda: self.triggered.emit(Command.CANNOT_INTERPRET))
        self.reason_menu = QMenu(self)
        reasons = (
            tr("Cloud or shadow"),
            tr("No imagery"),
            tr("Imagery too coarse"),
            tr("Ambiguous"),
        )
        for number, reason in enumerate([*reasons, ""], start=1):
            self.reason_menu.addAction(f"&{number}  {reason or tr('Other…')}").setData(reason)
        self.plot_hint = create_text_label()
        self.plot_hint.setHidden(not self._session.plot_field)
        row = QHBoxLayout()
        row.addWidget(self.reason_button)
        row.addWidget(self.class_input)
        content = QWidget()
        column = QVBoxLayout(content)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addLayout(self._grid)
        column.addLayout(row)
        column.addWidget(self.details)
        column.addWidget(self.plot_hint)
        column.addStretch()
        return create_scroll_area(content)

    def _create_class_button(self, option: ClassOption) -> QPushButton:
        name = option.name.replace("&", "&&")
        button = _create_push_button(f"[{option.shortcut}]  {name}" if option.shortcut else name)
        button.setCheckable(True)
        button.setToolTip(format_tooltip(option.name))
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        button.setStyleSheet(_CLASS_BUTTON_STYLE)
        if option.colour is not None or self._session.plot_field:
            swatch = QPixmap(12, 12)
            swatch.fill(QColor(self._session.palette.get_colour(option.label)))
            button.setIcon(QIcon(swatch))
        button.clicked.connect(lambda: self.triggered.emit(option))
        return button

    def _create_attribute_list(self) -> QWidget:
        self.attribute_list = QTreeWidget(self)
        self.attribute_list.setColumnCount(2)
        self.attribute_list.setHeaderHidden(True)
        self.attribute_list.setRootIsDecorated(False)
        self.attribute_list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.attribute_list.header().setSectionResizeMode(
            0, QHeaderView.ResizeMode.ResizeToContents
        )
        self.attribute_list.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.attribute_list.setMinimumHeight(4 * self.fontMetrics().height())
        mode = self._session.mode
        self.attribute_list.setHidden(mode.is_blind and mode is not LabellingMode.TIE_BREAK)
        return self.attribute_list

    def _create_scale_row(self) -> QHBoxLayout:
        self.scale = QgsScaleComboBox()
        self.add_view_button = _create_push_button(tr("Add a view"))
        row = QHBoxLayout()
        row.addWidget(QLabel(tr("Scale")))
        row.addWidget(create_narrow_combo(self.scale), 1)
        row.addWidget(self.add_view_button)
        return row

    def _create_button_row(self) -> QHBoxLayout:
        self.assess_button = _create_push_button(tr("Assess what has been labelled"))
        self.stop_button = _create_push_button(tr("Stop"))
        row = QHBoxLayout()
        row.addWidget(create_help_button("labelling", has_text=False))
        row.addWidget(self.assess_button, 1)
        row.addWidget(self.stop_button)
        return row


def _create_push_button(text: str) -> QPushButton:
    button = QPushButton(text)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button


def _create_line_edit(placeholder: str) -> QLineEdit:
    line_edit = QLineEdit()
    line_edit.setPlaceholderText(placeholder)
    line_edit.setAccessibleName(placeholder)
    return line_edit
