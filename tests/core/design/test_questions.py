"""Parsing of further questions, percentages, viewer URLs and the dates of a time series."""

from datetime import date

import pytest

from thematic_accuracy.core.design.questions import (
    build_viewer_url,
    parse_dates,
    parse_percentage,
    parse_questions,
)
from thematic_accuracy.core.errors import AccuracyError


def test_a_question_has_choices_a_range_or_free_text():
    questions = parse_questions(
        ["Year of change: 2019-2021", " ", "Driver?: Fire; a: b", "Remarks"]
    )
    assert [(question.slug, question.choices, question.is_integer) for question in questions] == [
        ("year_of_change", (2019, 2020, 2021), True),
        ("driver", ("Fire", "a: b"), False),
        ("remarks", (), False),
    ]


@pytest.mark.parametrize(("text", "expected"), [("0", 0), ("12,5 %", 0.125), ("100%", 1)])
def test_a_percentage_becomes_a_fraction(text, expected):
    assert parse_percentage(text) == expected


@pytest.mark.parametrize(
    ("function", "arguments", "code"),
    [
        (parse_questions, [["Driver", "driver?: Fire"]], "question_text_invalid"),
        (parse_questions, [[": Fire"]], "question_text_invalid"),
        *((parse_percentage, [text], "cover_out_of_range") for text in ("", "-1", "101", "nan")),
        (build_viewer_url, ["file:///{lat}/{lon}", 0, 0], "viewer_url_invalid"),
        (build_viewer_url, ["http://127.0.0.1/{lat}", 0, 0], "viewer_url_invalid"),
    ],
)
def test_invalid_text_is_refused(function, arguments, code):
    with pytest.raises(AccuracyError) as raised:
        function(*arguments)
    assert raised.value.code == code


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (
            ["NDVI 2019", "2020-05", "S2_20210607T1012"],
            [date(2019, 1, 1), date(2020, 5, 1), date(2021, 6, 7)],
        ),
        (["2019", "wet season"], None),
        (["2019-13", "2019-14"], None),
        (["2019 red", "2019 nir"], None),
    ],
)
def test_dates_are_used_only_if_every_name_has_its_own(names, expected):
    assert parse_dates(names) == expected
