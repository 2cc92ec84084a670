"""The base class of the public results, by which each gives its tables, JSON and figures."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import singledispatch
from string import Formatter
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

import numpy as np

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MAX_REPR_ITEMS = 6


class ResultViews(Protocol):
    """What `core.report` makes of one result."""

    @property
    def matrix(self) -> np.ndarray | None: ...

    @property
    def format_json(self) -> Callable[[], str]: ...

    def list_tables(self) -> dict[str, dict[str, list[Any]]]: ...

    def draw_figures(self) -> dict[str, Figure]: ...

    def render_summary(self) -> str: ...


@singledispatch
def get_views(result: object) -> ResultViews:
    """Return the views of `result`. They lie above the results, so `core.report` registers them."""
    raise TypeError(f"result must be the result of an analysis; got a {type(result).__name__}")


class Result:
    """A subclass names the attributes that its repr shows: `class A(Result, shown=["x.y"])`."""

    _shown: ClassVar[Sequence[str]]

    def __init_subclass__(cls, shown: Sequence[str]) -> None:
        cls._shown = shown
        cls.__repr__ = Result.__repr__  # type: ignore[method-assign]  # or `dataclass` writes one

    def __repr__(self) -> str:
        values = []
        for name in self._shown:
            with suppress(AttributeError):  # of a part that is None
                value = Formatter().get_field(f"0.{name}", [self], {})[0]
                values.append(f"{name}={_format_value(value)}")
        return f"{type(self).__name__}({', '.join(values)})"

    def _repr_html_(self) -> str:
        return get_views(self).render_summary()

    @property
    def matrix(self) -> np.ndarray | None:
        """The error matrix of counts, if the result has one. Rows are the map."""
        return get_views(self).matrix

    def to_tables(self) -> dict[str, dict[str, list[Any]]]:
        """Return the algorithm's output tables by name. `pandas.DataFrame` accepts each."""
        return get_views(self).list_tables()

    def to_json(self) -> str:
        """Return the text of the algorithm's results file."""
        return get_views(self).format_json()

    def to_dict(self) -> dict[str, Any]:
        """Return the content of the results file, with None for whatever is undefined."""
        return json.loads(self.to_json())

    def to_figures(self) -> dict[str, Figure]:
        """Return the report's figures by name, as new matplotlib figures."""
        return get_views(self).draw_figures()


def _format_value(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.4g}"
    if isinstance(value, str):
        return repr(str(value))
    if isinstance(value, tuple | list | np.ndarray):
        items = [
            *map(_format_value, value[:_MAX_REPR_ITEMS]),
            *["..."][: len(value[_MAX_REPR_ITEMS:])],
        ]
        return f"[{', '.join(items)}]"
    return repr(value.item() if isinstance(value, np.generic) else value)
