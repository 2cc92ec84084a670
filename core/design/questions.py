"""What an interpreter is asked and shown besides the class: questions, links and dates."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from ..errors import AccuracyError
from ..i18n import tr
from ..labels import Label, clean_label
from .response import parse_class_names

VIEWER_URLS = {
    "Google Earth": "https://earth.google.com/web/@{lat},{lon},0a,1000d",
    "Google Maps": "https://www.google.com/maps?q={lat},{lon}&t=k",
    "Esri Wayback": "https://livingatlas.arcgis.com/wayback/#mapCenter={lon}%2C{lat}%2C17",
    "Copernicus Browser": "https://browser.dataspace.copernicus.eu/?zoom=16&lat={lat}&lng={lon}",
}

_INTEGER_RANGE = re.compile(r"(\d{1,4}) ?(?:-|\.\.) ?(\d{1,4})")
_MAX_RANGE_LENGTH = 200
_DATE = re.compile(r"(?<!\d)((?:19|20)\d\d)(?:[-_./]?(\d\d)(?:[-_./]?(\d\d))?)?(?!\d)")


@dataclass(frozen=True)
class Question:
    text: str
    choices: tuple[Label, ...]  # empty for a free-text answer

    @property
    def slug(self) -> str:
        """The suffix of the answer's field name."""
        return "_".join(re.findall(r"[^\W_]+", self.text.casefold()))[:40]

    @property
    def is_integer(self) -> bool:
        return bool(self.choices) and all(isinstance(choice, int) for choice in self.choices)


def parse_questions(lines: Iterable[str]) -> list[Question]:
    """Parse `lines` of the forms "Driver: Fire; Logging", "Year: 2015-2024" and "Remarks"."""
    questions: dict[str, Question] = {}
    for line in filter(str.strip, lines):
        text, _, choices = line.partition(":")
        question = Question(text.strip(), _parse_choices(choices))
        if not question.slug or question.slug in questions:
            template = tr("The question “{line}” needs a text of its own before the colon.")
            raise AccuracyError(template, code="question_text_invalid", line=line)
        questions[question.slug] = question
    return list(questions.values())


def _parse_choices(text: str) -> tuple[Label, ...]:
    if bounds := _INTEGER_RANGE.fullmatch(text.strip()):
        values = range(int(bounds[1]), int(bounds[2]) + 1)
        if 0 < len(values) <= _MAX_RANGE_LENGTH:
            return tuple(values)
    return tuple(dict.fromkeys(parse_class_names(text)))


def parse_percentage(text: str) -> float:
    """Return the fraction for `text`, a percentage from 0 to 100 with an optional % sign."""
    number = clean_label(text.strip().removesuffix("%").replace(",", "."))
    if not isinstance(number, (int, float)) or not 0 <= number <= 100:
        template = tr("The cover must be a percentage from 0 to 100; got “{text}”.")
        raise AccuracyError(template, code="cover_out_of_range", text=text)
    return round(number / 100, 6)


def build_viewer_url(viewer: str, longitude: float, latitude: float) -> str:
    """Return the URL of a location. `viewer` is a key of `VIEWER_URLS` or a URL template."""
    url = VIEWER_URLS.get(viewer, viewer)
    if not re.match("https?://", url) or "{lat}" not in url or "{lon}" not in url:
        template = tr("The viewer must be an http or https URL with {placeholders}; got “{url}”.")
        raise AccuracyError(
            template, code="viewer_url_invalid", placeholders="{lat}, {lon}", url=url
        )
    return url.replace("{lat}", f"{latitude:.6f}").replace("{lon}", f"{longitude:.6f}")


def parse_dates(names: Sequence[str]) -> list[date] | None:
    """Return the date in each of `names`, such as "NDVI 2019-05"; None if any lacks one."""
    dates = []
    for match in map(_DATE.search, names):
        if match is None:
            return None
        try:
            dates.append(date(int(match[1]), int(match[2] or 1), int(match[3] or 1)))
        except ValueError:
            return None
    return dates if len(set(dates)) == len(dates) else None
