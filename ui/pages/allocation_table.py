"""The editable table of a plan's counts per stratum, and the text that describes those counts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QHBoxLayout, QRadioButton, QSpinBox, QVBoxLayout, QWidget

from ...core.design.substrata import SubstratumKey
from ...core.i18n import tr, tr_plural
from ...core.labels import Label, Legend
from ...core.limits import MAX_SAMPLES
from ...core.planning.plan_result import SamplePlan
from ...core.planning.supplement import TopUpPlan
from ...core.report import formats
from ...core.report.planning.alternatives import get_allocation_name
from ...core.report.text import get_class_names
from ...processing_provider.parameters.keys import get_parameter_key
from ..forms.editors import ParameterEditor
from ..widgets import (
    create_cell,
    create_table,
    create_text_label,
    create_tool_button,
    ignore_unfocused_wheel,
)

NAME_COLUMN, SHARE_COLUMN, COUNT_COLUMN, FIRST_DETAIL_COLUMN = range(4)


@dataclass(frozen=True)
class AllocationRow:
    stratum: str  # the stored name
    title: str
    share: float
    count: int


@dataclass(frozen=True)
class DesignOption:
    title: str
    values: Mapping[str, str]  # of the parameters that select the design
    is_selected: bool


class PlanPresenter:
    """Formats the plan of a new sample. In its methods, `counts` may differ from those planned."""

    def __init__(self, plan: SamplePlan, legend: Legend) -> None:
        self._plan, self._forecast = plan, plan.selected_option.forecast
        self.has_target = plan.target_index is not None
        # The pane shows few notices, and "looks_unclassified" includes "nodata_as_class".
        notices = (notice for notice in plan.notices if notice.code != "nodata_as_class")
        self.notices = tuple(
            sorted(notices, key=lambda notice: notice.code != "looks_unclassified")
        )
        self.designs = _list_design_options(plan)
        self.uses_overall_margin = any(one.target_index is None for one in plan.regions.values())
        self.class_names = [entry.name for entry in get_class_names(plan.areas.classes, legend)]
        keys, names = plan.selected_option.keys, dict(zip(plan.areas.classes, self.class_names))
        titles = [key.format_title(names.__getitem__) for key in keys]
        self.rows = _build_rows(
            keys, titles, self._forecast.stratum_shares, plan.selected_option.counts
        )

    @staticmethod
    def get_detail_titles() -> list[str]:
        return [tr("Margin of user's accuracy"), tr("Margin of area")]

    def format_headline(self, counts: np.ndarray) -> str:
        return tr_plural(
            "{count} sample unit to label", "{count} sample units to label", counts.sum()
        ).format(count=formats.format_count(counts.sum()))

    def format_forecast(self, counts: np.ndarray) -> str:
        if not counts.all():
            return tr(
                "A stratum with no sample units cannot be assessed. Give each one at least 2."
            )
        margins = self._forecast.compute_margins(counts)
        overall_text = _format_overall_margin(margins.overall)
        widest = _format_widest_margin(self._plan.forecast_region_margins(counts), self.has_target)
        if (target := self._plan.target_index) is None:
            return overall_text + widest
        margin = self._forecast.compute_relative_area_margins(margins)[target]
        return f"{_format_area_margin(self.class_names[target], margin)}{widest} {overall_text}"

    def format_details(self, counts: np.ndarray) -> list[list[str]]:
        """Return the margins of each stratum's class, within its region if it has one."""
        plan, rows = self._plan, []
        plans = (
            zip(plan.regions.values(), plan.split_counts(counts))
            if plan.regions
            else [(plan, counts)]
        )
        for region, region_counts in plans:
            model = region.selected_option.forecast
            margins = model.compute_margins(region_counts)
            area_margins = model.compute_relative_area_margins(margins)
            rows += [
                [
                    formats.format_plus_minus(formats.format_points(margins.users[index])),
                    formats.format_plus_minus(formats.format_percent(area_margins[index])),
                ]
                for index in model.class_indices
            ]
        return rows


class TopUpPresenter:
    """Formats the plan of a supplement. In its methods, `counts` are of new units."""

    def __init__(self, top_up: TopUpPlan) -> None:
        self._top_up, self.pilot_records = top_up, top_up.pilot_records
        self.has_target, self.notices = top_up.target is not None, top_up.notices
        self.uses_overall_margin = not self.has_target
        self.designs: list[DesignOption] = []  # a sample keeps its strata
        keys = top_up.keys
        self.class_names = list(top_up.class_names)
        self.rows = _build_rows(keys, top_up.names, top_up.strata.shares, top_up.counts)

    @staticmethod
    def get_detail_titles() -> list[str]:
        return [tr("Labelled"), tr("Not yet labelled")]

    def format_headline(self, counts: np.ndarray) -> str:
        if not counts.any():
            return tr("No new sample units are needed for that margin.")
        return tr_plural(
            "{count} new sample unit to label", "{count} new sample units to label", counts.sum()
        ).format(count=formats.format_count(counts.sum()))

    def format_forecast(self, counts: np.ndarray) -> str:
        top_up = self._top_up
        before, after = top_up.pilot.forecast_margins(counts, top_up.confidence, self.has_target)
        if top_up.target is None:
            text, current = _format_overall_margin(after), formats.format_points(before)
        else:
            text = _format_area_margin(top_up.target, after)
            current = formats.format_percent(before)
        now = tr("It is {margin} now.").format(margin=formats.format_plus_minus(current))
        regions = top_up.forecast_region_margins(counts)
        return f"{text} {now}{_format_widest_margin(regions, self.has_target)}"

    def format_details(self, counts: np.ndarray) -> list[list[str]]:
        rows = np.broadcast(self._top_up.pilot.labelled, self._top_up.pilot.unlabelled)
        return [[formats.format_count(count) for count in row] for row in rows]


def _list_design_options(plan: SamplePlan) -> list[DesignOption]:
    """Return the design with class strata and the one with substrata, if the plan has both."""
    if (alternative := plan.alternative_allocation) is None:
        return []
    classes, split = (alternative, plan.allocation)[:: 1 if plan.has_substrata else -1]
    titles = {
        classes: tr("Map classes ({allocation})").format(allocation=get_allocation_name(classes)),
        split: get_allocation_name(split),
    }
    template, choices = tr("{design}: {count} sample units"), []
    for key, title in titles.items():
        count = formats.format_count(plan.required_totals[key])
        arguments = plan.get_design_arguments(key)
        values = {get_parameter_key(name): value for name, value in arguments.items()}
        choices.append(
            DesignOption(template.format(design=title, count=count), values, key == plan.allocation)
        )
    return choices


def _build_rows(
    keys: Sequence[SubstratumKey], titles: Sequence[str], shares: np.ndarray, counts: np.ndarray
) -> list[AllocationRow]:
    names = [str(key.name) for key in keys]
    return list(map(AllocationRow, names, titles, shares.tolist(), counts.tolist()))


def _format_widest_margin(margins: Mapping[Label, float], is_area: bool) -> str:
    """Return a further sentence on the widest of the regions' `margins`, or "" if none is known."""
    defined = {region: margin for region, margin in margins.items() if formats.is_defined(margin)}
    if not defined:
        return ""
    region = max(defined, key=defined.__getitem__)
    margin = (formats.format_percent if is_area else formats.format_points)(defined[region])
    text = tr("By region, the widest expected margin is {margin}, in {region}.")
    return " " + text.format(margin=formats.format_plus_minus(margin), region=region)


def _format_overall_margin(margin: float) -> str:
    text = tr("Expect a margin of {margin} points on overall accuracy.")
    return text.format(margin=formats.format_plus_minus(formats.format_points(margin)))


def _format_area_margin(name: str, margin: float) -> str:
    text = tr("Expect a margin of {margin} on the area of {name}.")
    return text.format(name=name, margin=formats.format_plus_minus(formats.format_percent(margin)))


class AllocationTable(QWidget):
    """`detail_titles` head the columns that a presenter's `format_details` fills."""

    edited = pyqtSignal()
    design_selected = pyqtSignal(object)  # the values of its parameters

    def __init__(self, detail_titles: list[str]) -> None:
        super().__init__()
        self.presenter: PlanPresenter | TopUpPresenter | None = None
        self.rows: list[AllocationRow] = []
        self.edits: dict[str, int] = {}  # by stored stratum name
        headers = [tr("Stratum"), tr("Map share"), tr("To draw"), *detail_titles]
        self.table = create_table(headers, stretch_columns=[NAME_COLUMN])
        self.table.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # a title ends with its region
        self.undo = create_tool_button("/mActionUndo.svg", tr("Go back to the planned numbers"))
        self.undo.clicked.connect(self._clear_edits)
        footer = QHBoxLayout()
        footer.addWidget(
            create_text_label(tr("Change a count to see its effect on the margins.")), 1
        )
        footer.addWidget(self.undo)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        self._design_caption = create_text_label(tr("Designs with the same precision:"))
        self.design_buttons = [QRadioButton(), QRadioButton()]
        for widget in (self._design_caption, *self.design_buttons):
            layout.addWidget(widget)
        for index, button in enumerate(self.design_buttons):
            button.clicked.connect(partial(self._select_design, index))
        layout.addWidget(self.table)
        layout.addLayout(footer)

    def create_editor(self) -> ParameterEditor:
        """Return the form editor whose value is `edits`."""
        return ParameterEditor(self, self.edited, lambda: self.edits, self._set_edits)

    def get_counts(self) -> np.ndarray:
        """Return the planned count of each row, or the edited one."""
        return np.array([self.edits.get(row.stratum, row.count) for row in self.rows])

    def show_plan(self, presenter: PlanPresenter | TopUpPresenter | None) -> None:
        """Show `presenter`, or hide the table. Unchanged rows keep their widgets and the focus."""
        self.setVisible(presenter is not None)
        self.presenter, rows = presenter, presenter.rows if presenter else []
        designs = presenter.designs if presenter else []
        for widget in (self._design_caption, *self.design_buttons):
            widget.setVisible(bool(designs))
        for button, design in zip(self.design_buttons, designs):
            button.setText(design.title)
            button.setChecked(design.is_selected)
        if rows == self.rows:
            self._update_details()
        else:
            self.rows = rows
            self._populate_rows()

    def _select_design(self, index: int) -> None:
        if self.presenter is not None:
            self.design_selected.emit(self.presenter.designs[index].values)

    def _set_edits(self, edits: Mapping[str, int] | bool | None) -> None:
        self.edits = dict(edits) if isinstance(edits, Mapping) else {}
        self._populate_rows()

    def _clear_edits(self) -> None:
        self._set_edits({})
        self.edited.emit()

    def _edit_count(self, stratum: str, count: int) -> None:
        self.edits = {**self.edits, stratum: count}
        self._update_details()
        self.edited.emit()

    def _populate_rows(self) -> None:
        self.table.setRowCount(0)
        self.table.setRowCount(len(self.rows))
        for index, (row, count) in enumerate(zip(self.rows, self.get_counts().tolist())):
            self.table.setItem(index, NAME_COLUMN, create_cell(row.title))
            self.table.setItem(
                index, SHARE_COLUMN, create_cell(formats.format_percent(row.share), is_number=True)
            )
            spin_box = QSpinBox(maximum=MAX_SAMPLES, alignment=Qt.AlignmentFlag.AlignRight)
            spin_box.setValue(count)
            spin_box.setAccessibleName(row.title)
            spin_box.valueChanged.connect(partial(self._edit_count, row.stratum))
            ignore_unfocused_wheel(spin_box)
            self.table.setCellWidget(index, COUNT_COLUMN, spin_box)
        self._update_details()

    def _update_details(self) -> None:
        details = self.presenter.format_details(self.get_counts()) if self.presenter else []
        for index, texts in enumerate(details):
            for column, text in enumerate(texts, start=FIRST_DETAIL_COLUMN):
                self.table.setItem(index, column, create_cell(text, is_number=True))
        self.undo.setEnabled(bool(self.edits))
