"""Tables of estimates by region, class and period, which show only part of a long table."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product

import numpy as np

from ..i18n import tr
from ..stats.estimates import Estimate
from . import formats
from .document import HtmlContext, TableBlock, TabularBlock
from .formats import Format
from .table_columns import TableColumn, build_column_table
from .text import ClassName, Muted, Strong, Text

_MAX_PERIODS_ACROSS = 5
_MAX_REGION_ROWS = 1_500  # of all the tables of regions together


@dataclass(frozen=True)
class PeriodValues:
    """The estimates of one period or change. Arrays are indexed by class and then by domain."""

    name: str
    value: Estimate
    p: np.ndarray | None = None


@dataclass(frozen=True)
class EstimateTable(TabularBlock):
    """A row for each domain, class and period. A key with one value has no column.

    If there are more than `max_rows`, the page shows the first domain, which is the whole
    population. A copy or an export always has every row.
    """

    domains: Sequence[str]
    classes: Sequence[ClassName]  # empty for a total over classes
    periods: Sequence[PeriodValues]
    period_title: str
    value_title: str
    format_value: Format
    level: str
    caption: Text = ""
    extra_values: Mapping[str, Sequence[np.ndarray]] = field(default_factory=dict)  # by header
    max_rows: int = 150

    @property
    def is_abridged(self) -> bool:
        row_count = len(self.domains) * max(len(self.classes), 1) * len(self.periods)
        return row_count > self.max_rows and len(self.domains) > 1

    def build_table(self) -> TableBlock:
        return self._build_rows(len(self.domains), repeats_keys=True)

    def build_shown_table(self) -> TableBlock:
        """Return the rows that the page shows, in which a repeated name is blank."""
        return self._build_rows(1 if self.is_abridged else len(self.domains), repeats_keys=False)

    def render_html(self, context: HtmlContext) -> str:
        table = self.build_shown_table()
        if self.is_abridged:
            note = tr("Only the whole area is shown. The saved tables have every region.")
            table = replace(table, note=note)
        return table.render_html(context)

    def build_region_tables(self) -> Iterator[TableBlock]:
        """Yield for each class compact tables of regions by periods, up to a limit of rows."""
        starts = range(0, len(self.periods), _MAX_PERIODS_ACROSS)
        if len(self.classes) * len(starts) * len(self.domains) > _MAX_REGION_ROWS:
            return
        for (index, name), start in product(enumerate(self.classes), starts):
            columns = [TableColumn(tr("Region"), list(map(ClassName, self.domains)))]
            for period in self.periods[start : start + _MAX_PERIODS_ACROSS]:
                value = period.value.select(index)
                margins = [Muted(_format_margin(share)) for share in value.relative_margin]
                columns += [
                    TableColumn.from_values(
                        self.value_title, value.estimate, self.format_value, period.name
                    ),
                    TableColumn(tr("Margin"), margins, period.name),
                ]
            yield build_column_table(columns, name)

    def _build_rows(self, domain_count: int, repeats_keys: bool) -> TableBlock:
        def flatten(arrays: Sequence[np.ndarray]) -> np.ndarray:
            """Order values that are by period, class and domain as the rows are."""
            values = np.array(arrays, float)[:, :, :domain_count].swapaxes(0, 2)
            return values.reshape(-1, *values.shape[3:])

        value = Estimate(*map(flatten, zip(*(vars(item.value).values() for item in self.periods))))
        columns = [
            *self._build_key_columns(domain_count, repeats_keys),
            *build_uncertainty_columns(self.value_title, value, self.format_value, self.level),
            *(
                TableColumn.from_values(header, flatten(arrays), self.format_value)
                for header, arrays in self.extra_values.items()
            ),
        ]
        if p_values := [period.p for period in self.periods if period.p is not None]:
            columns.append(TableColumn.from_values("P", flatten(p_values), formats.format_p_value))
        return build_column_table(columns, self.caption)

    def _build_key_columns(self, domain_count: int, repeats_keys: bool) -> Iterator[TableColumn]:
        keys: dict[str, Sequence[Text]] = {
            tr("Region"): [Strong(ClassName(name)) for name in self.domains[:domain_count]],
            tr("Class"): self.classes or [""],
            self.period_title: [ClassName(period.name) for period in self.periods],
        }
        run_length = row_count = math.prod(map(len, keys.values()))
        for title, names in keys.items():
            run_length //= len(names)
            if len(names) > 1 or (row_count == 1 and title == self.period_title):
                cells = [
                    names[row // run_length % len(names)]
                    if repeats_keys or row % run_length == 0
                    else ""
                    for row in range(row_count)
                ]
                yield TableColumn(title, cells, is_text=True)


def build_uncertainty_columns(
    title: str, value: Estimate, format_value: Format, level: str
) -> list[TableColumn]:
    """Return the columns of `value`: estimate, SE, interval at `level`, and relative margin."""
    return [
        TableColumn.from_values(title, value.estimate.tolist(), format_value, bold=True),
        TableColumn.from_values(tr("SE"), value.se.tolist(), format_value),
        TableColumn.from_intervals(formats.format_interval_title(level), value.ci, format_value),
        TableColumn.from_values(
            tr("Conventional margin"), value.relative_margin.tolist(), _format_margin
        ),
    ]


def _format_margin(share: float) -> str:
    """Format a relative margin, which can exceed 100%. A margin of 0 would claim certainty."""
    if not share > 0:
        return formats.format_number(None)
    text = formats.format_number(100 * share, 1 if share < 0.9995 else 0)
    return formats.attach_values(f"±{text}%", share)
