"""A matplotlib `Figure` with a fixed layout in CSS pixels, and its SVG, PNG and PDF files.

Neither pyplot nor `rcParams` is touched, so figures can be rendered on a worker thread and other
plugins are not affected. Import this module only when a figure is needed.
"""

from __future__ import annotations

import io
import itertools
import math
import unicodedata
from functools import cache
from typing import Any

from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.transforms import Affine2D

from ..errors import AccuracyError
from ..i18n import tr
from .charts import FigureFormat, FigureOptions
from .formats import shorten_text
from .style import INK
from .text import remove_unprintable

FONT_SIZE = 12  # pixels
PIXELS_PER_INCH = 96
_POINTS_PER_INCH = 72
_MAX_PNG_PIXELS = 100_000_000

# For PNG and PDF. matplotlib takes each glyph from the first of these fonts that has it.
_FONT_FAMILIES = (
    *("Arial", "Liberation Sans", "DejaVu Sans"),
    *("Noto Sans CJK SC", "Microsoft YaHei", "Malgun Gothic", "Nirmala UI", "Arial Unicode MS"),
)


class Canvas:
    """A figure whose layout is `width` x `height` pixels, with the origin at the top left.

    `scale` multiplies every length in the saved file, font sizes and line widths included.
    """

    def __init__(self, width: float, height: float, scale: float = 1.0) -> None:
        self.width, self.height = width, height
        self.points_per_pixel = scale * _POINTS_PER_INCH / PIXELS_PER_INCH
        inches = (width * scale / PIXELS_PER_INCH, height * scale / PIXELS_PER_INCH)
        self.figure = Figure(inches, _POINTS_PER_INCH, facecolor="white", layout="none")
        to_fractions = Affine2D().scale(1 / width, -1 / height).translate(0, 1)
        self.pixel_transform = to_fractions + self.figure.transFigure

    def add_axes(self, left: float, top: float, right: float, bottom: float) -> Axes:
        """Add axes without a frame, between the given pixel coordinates."""
        box = (
            left / self.width,
            1 - bottom / self.height,
            (right - left) / self.width,
            (bottom - top) / self.height,
        )
        return self.figure.add_axes(box, frameon=False)

    def add_text(self, x: float, y: float, text: str, ha: str = "left", **style: Any) -> None:
        """Add one line of literal text, centred vertically on `y`.

        `style` holds keywords of `matplotlib.text.Text`; coordinates are pixels unless it has a
        `transform`.
        """
        defaults = {"transform": self.pixel_transform, "va": "center_baseline"}
        line = " ".join(remove_unprintable(text).split())
        self.figure.text(x, y, line, ha=ha, **{**defaults, **self.get_text_style(), **style})

    def get_text_style(self, colour: str = INK) -> dict[str, Any]:
        """Return the `Text` keywords under which a string is never parsed as mathematics."""
        return {
            "color": colour,
            "fontfamily": _get_font_families(),
            "fontsize": FONT_SIZE * self.points_per_pixel,
            "parse_math": False,
            "usetex": False,
        }

    def render(self, options: FigureOptions) -> bytes:
        """Return the content of a file in `options.file_format`."""
        if options.file_format is FigureFormat.SVG:
            return self._render_svg()
        content = io.BytesIO()
        # The backends are called directly, as `savefig` obeys the user's `savefig.*` settings.
        if options.file_format is FigureFormat.PDF:
            from matplotlib.backends.backend_pdf import FigureCanvasPdf

            FigureCanvasPdf(self.figure).print_pdf(content, metadata={"CreationDate": None})
        else:
            from matplotlib.backends.backend_agg import FigureCanvasAgg

            self._set_resolution(options.dpi)
            FigureCanvasAgg(self.figure).print_png(content)
        return content.getvalue()

    def _set_resolution(self, dpi: int) -> None:
        width, height = (round(inches * dpi) for inches in self.figure.get_size_inches())
        if width * height > _MAX_PNG_PIXELS:
            raise AccuracyError(
                tr(
                    "A figure of {width:,} × {height:,} pixels is too large. Reduce its size or "
                    "its resolution ({dpi} dpi), or save it as SVG or PDF."
                ),
                "figure_dpi",
                code="figure_too_large",
                width=width,
                height=height,
                dpi=dpi,
            )
        self.figure.set_dpi(dpi)
        self.figure.set_size_inches((width + 1e-6) / dpi, (height + 1e-6) / dpi)  # Agg truncates

    def _render_svg(self) -> bytes:
        content = io.StringIO()
        width, height = self.figure.get_size_inches() * _POINTS_PER_INCH
        renderer = _TextRenderer(width, height, content)
        self.figure.draw(renderer)
        renderer.finalize()
        return content.getvalue().encode()


class _TextRenderer(RendererSVG):
    """Writes text as `<text>` elements, which the reader's own fonts show in any script.

    matplotlib does that only under the global setting `svg.fonttype`, and with a `font` shorthand
    that QtSvg cannot parse. The output is also reproducible: it has no date and no random ids.
    """

    def __init__(self, width: float, height: float, content: io.StringIO) -> None:
        no_metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        super().__init__(width, height, content, metadata=no_metadata)
        self._id_numbers = itertools.count()
        # QtSvg takes a list of fonts for one name, so the list is in a rule that it cannot match.
        self.writer.element("style", ":root text{font-family:Arial,sans-serif}")

    def get_text_width_height_descent(
        self, s: str, prop: FontProperties, ismath: object
    ) -> tuple[float, float, float]:
        size = prop.get_size_in_points()
        return estimate_text_width(s) * size / FONT_SIZE, 0.93 * size, 0.21 * size

    def draw_text(
        self,
        gc: Any,
        x: float,
        y: float,
        s: str,
        prop: FontProperties,
        angle: float,
        ismath: object = False,
        mtext: Any = None,
    ) -> None:
        # The text is anchored where it is aligned, since its true width depends on the reader.
        anchors = {"left": ("start", 0), "center": ("middle", 0.5), "right": ("end", 1)}
        anchor, fraction = anchors[mtext.get_horizontalalignment()]
        offset = fraction * self.get_text_width_height_descent(s, prop, ismath)[0]
        x += offset * math.cos(math.radians(angle))
        y -= offset * math.sin(math.radians(angle))
        attributes = {
            "transform": f"translate({x:.2f} {y:.2f}) rotate({-angle:g})",
            "text-anchor": anchor,
            "font-family": "Arial",
            "font-size": f"{prop.get_size_in_points():.2f}",
            "font-weight": str(prop.get_weight()),
            "fill": to_hex(gc.get_rgb()),
        }
        self.writer.element("text", s, attributes)

    def _make_id(self, type: str, content: object) -> str:
        return f"{type}{next(self._id_numbers)}"


@cache
def _get_font_families() -> list[str]:
    installed = font_manager.get_font_names()
    return [family for family in _FONT_FAMILIES if family in installed]


def estimate_text_width(text: str) -> float:
    """Return an upper estimate in pixels at `FONT_SIZE`, as the reader's font is not known."""
    return FONT_SIZE * sum(map(_estimate_character_width, text))


@cache
def _estimate_character_width(character: str) -> float:
    if character in " .,:;'()-/|fijlrt":
        return 0.34
    if character in "mwMW%…@" or unicodedata.east_asian_width(character) in "WF":
        return 1.0
    return 0.74 if character.isupper() else 0.6


def fit_text(text: str, max_width: float) -> str:
    """Return `text`, shortened in the middle until it is at most `max_width` pixels wide."""
    length = min(len(text), int(max_width / 4))
    while length > 3 and estimate_text_width(shorten_text(text, length)) > max_width:
        length -= 1
    return shorten_text(text, length)
