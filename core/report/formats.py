"""Numbers as text. An undefined value (None or NaN) reads "n/a", never 0.

A formatted number or interval keeps its unrounded values, so that tables can be exported.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeGuard

from ..areas import AreaUnit
from ..i18n import tr

Format = Callable[[float], str]

MINUS = "\N{MINUS SIGN}"
NO_BREAK = "\N{NO-BREAK SPACE}"


class NumberText(str):
    """The text of one number or of an interval, with the unrounded `values`.

    They are in the unit of the text, except that a number with a % sign is a proportion.
    """

    values: tuple[float, ...]


def attach_values(text: str, *values: float | None) -> NumberText:
    """Return `text` with the `values` that it shows. None becomes NaN."""
    result = NumberText(text)
    result.values = tuple([math.nan if value is None else value for value in values])
    return result


def _get_values(text: str) -> tuple[float, ...]:
    return text.values if isinstance(text, NumberText) else ()


def is_defined(value: float | None) -> TypeGuard[float]:
    return value is not None and math.isfinite(value)


def _format_digits(value: float | None, decimals: int) -> str:
    if value is None or not math.isfinite(value):
        return tr("n/a")
    text = f"{abs(value):,.{decimals}f}"
    if "," in text:  # many languages would read that comma as a decimal mark
        text = text.replace(",", tr("1,000").strip("10"))
    return MINUS + text if value < 0 and text.strip("0.") else text


def format_number(value: float | None, decimals: int = 3) -> str:
    """Format `value` with `decimals` decimal places and thousands separators."""
    return attach_values(_format_digits(value, decimals), value)


def format_count(value: float | None) -> str:
    return format_number(value, 0)


def format_significant(value: float | None, digits: int = 3) -> str:
    """Format a `value` of any magnitude, such as a variance, to `digits` significant digits."""
    if not is_defined(value) or value == 0:
        return format_count(value)
    return format_number(value, min(max(digits - 1 - math.floor(math.log10(abs(value))), 0), 14))


def format_percent(share: float | None, decimals: int = 1) -> str:
    """Format the proportion `share` as a percentage, never rounded to exactly 0% or 100%."""
    if not is_defined(share):
        return format_number(None)
    step, value = 10.0**-decimals, 100 * share
    if 1e-9 < value <= step / 2:
        text = "<" + _format_digits(step, decimals)
    elif 1e-9 < 100 - value <= step / 2:
        text = ">" + _format_digits(100 - step, decimals)
    else:
        text = _format_digits(value, decimals)
    return attach_values(text + "%", share)


def format_share(share: float) -> str:
    """Format a `share` of an area as a percentage with two decimals."""
    return format_percent(share, 2)


def format_exact(value: float) -> str:
    """Format `value` with every digit, so that it can be entered again unchanged."""
    if not is_defined(value):
        return format_number(None)
    return attach_values(repr(float(value)).removesuffix(".0"), value)


def format_points(share: float | None, decimals: int = 1) -> str:
    """Format a standard error or a difference of proportions in percentage points."""
    return format_number(None if share is None else 100 * share, decimals)


def format_confidence(confidence: float) -> str:
    """Format a `confidence` of 0.95 as "95%"."""
    return f"{100 * confidence:.6g}%"


def format_interval_title(level: str) -> str:
    """Return the column title for intervals at `level`, as `format_confidence` gives it."""
    return tr("{level} interval").format(level=level)


def format_signed_points(difference: float) -> str:
    """Format a `difference` of proportions as "+3.1"."""
    text = format_points(difference)
    is_positive = difference > 0 and text != format_points(0.0)
    return attach_values("+" + text, 100 * difference) if is_positive else text


def format_plus_minus(text: str) -> str:
    """Prefix a formatted margin of error with ±, unless it is undefined."""
    return text if text == tr("n/a") else attach_values("±" + text, *_get_values(text))


def format_interval(pair: Iterable[float], format_value: Format = format_number) -> str:
    """Format the interval `pair`, which is (lower, upper), as "0.650 to 0.774"."""
    low, high = pair
    if not (is_defined(low) and is_defined(high)):
        return attach_values(tr("n/a"), None, None)
    low_text, high_text = format_value(low), format_value(high)
    text = tr("{low} to {high}").format(low=low_text, high=high_text)
    return attach_values(text, *_get_values(low_text), *_get_values(high_text))


def format_p_value(p: float | None) -> str:
    """Format `p` for a table cell: "0.032" or "<0.001"."""
    return attach_values("<0.001", p) if p is not None and p < 0.001 else format_number(p)


def format_p_phrase(p: float | None) -> str:
    """Format `p` for a sentence: "P = 0.032" or "P < 0.001"."""
    text = format_p_value(p)
    return NO_BREAK.join(("P", "<", text[1:]) if text.startswith("<") else ("P", "=", text))


def shorten_text(text: str, length: int) -> str:
    """Cut `text` to `length` characters in the middle, as long names often differ at the end."""
    if len(text) <= length:
        return text
    tail = length // 3
    return text[: length - tail - 1].rstrip() + "…" + text[len(text) - tail :].lstrip()


@dataclass(frozen=True)
class AreaFormat:
    """A `Format` that takes hectares and gives the number in `unit`, without its symbol."""

    unit: AreaUnit = AreaUnit.HECTARES
    decimals: int = 0

    @classmethod
    def from_areas(
        cls, hectares: Iterable[float], unit: AreaUnit = AreaUnit.HECTARES
    ) -> AreaFormat:
        """Give the smallest of `hectares` three digits, while the largest has at most seven."""
        areas = [area / unit.hectares for area in hectares if is_defined(area) and area > 0]
        if not areas:
            return cls(unit)
        decimals = 2 - math.floor(math.log10(min(areas)))
        max_decimals = 6 - math.floor(math.log10(max(areas)))
        return cls(unit, max(min(decimals, max_decimals), 0))

    @property
    def symbol(self) -> str:
        return {"ha": "ha", "km2": "km²", "m2": "m²", "acres": tr("acres")}[self.unit.value]

    @property
    def title(self) -> str:
        return tr("Area ({unit})").format(unit=self.symbol)

    def __call__(self, hectares: float) -> str:
        value, step = hectares / self.unit.hectares, 10.0**-self.decimals
        if step * 1e-6 < value <= step / 2:
            return attach_values("<" + format_number(step, self.decimals), value)
        return format_number(value, self.decimals)

    def format_with_unit(self, hectares: float) -> str:
        return f"{self(hectares)}{NO_BREAK}{self.symbol}" if is_defined(hectares) else tr("n/a")
