"""The shipped translations: complete, safe to fill in, and without effect on what is stored."""

import json
import re
from collections import Counter
from string import Formatter

import pytest
from checkout import PACKAGE, ROOT, run_qgis_process
from translations import LANGUAGES, extract_source_strings, get_ts_path, read_translations

from thematic_accuracy.core import i18n
from thematic_accuracy.core.api import assess
from thematic_accuracy.core.report import formats

parametrize_language = pytest.mark.parametrize("language", LANGUAGES)
PROFILE = f"""\
[PythonPlugins]
{PACKAGE}=true

[locale]
overrideFlag=true
userLocale={{language}}
"""
# These keys of a results file are translated. The others are machine-readable.
PROSE_KEYS = ("notices", "summary")


@pytest.fixture(scope="module")
def sources():
    return extract_source_strings()


@pytest.fixture
def use_language(qgis_app):
    from thematic_accuracy.plugin import set_language

    yield set_language
    i18n.set_backend(lambda text, count: "")


def load_translations(language):
    return read_translations(get_ts_path(language))


def list_text_pairs(language, sources):
    """Return each English form beside its translation."""
    return [
        pair
        for text, forms in load_translations(language).items()
        for pair in zip(sources[text].forms, forms)
    ]


def count_placeholders(text):
    return Counter(tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None)


def remove_prose(value):
    if isinstance(value, dict):
        return {
            key: None if key in PROSE_KEYS else remove_prose(item) for key, item in value.items()
        }
    return [remove_prose(item) for item in value] if isinstance(value, list) else value


@parametrize_language
def test_every_text_in_the_code_is_translated(language, sources):
    form_counts = {text: len(forms) for text, forms in load_translations(language).items()}
    expected = {text: len(source.forms) for text, source in sources.items()}
    assert form_counts == expected, "run `make translations`, and fill the gaps"


@parametrize_language
def test_translations_keep_their_placeholders(language, sources):
    texts = list_text_pairs(language, sources)
    assert [
        text for source, text in texts if count_placeholders(text) != count_placeholders(source)
    ] == []


@parametrize_language
def test_translations_keep_the_words_that_users_must_type(language, sources):
    keyword_pattern = re.compile(r"(?<=“)[a-z_]+(?=”)|\b[A-Z]+_[A-Z_]+\b|\bROWS\b")
    texts = list_text_pairs(language, sources)
    assert [
        t for source, t in texts if not all(w in t for w in keyword_pattern.findall(source))
    ] == []


@parametrize_language
def test_the_compiled_file_is_current(language, use_language):
    use_language(language)
    for text, forms in load_translations(language).items():
        if len(forms) == 1:
            assert (i18n.tr(text),) == forms
        else:
            assert tuple(i18n.tr_plural("", text, count) for count in (1, 2)) == forms


@pytest.mark.parametrize(("language", "expected_form"), [("en", 1), ("es", 1), ("fr", 0)])
def test_a_count_of_zero_takes_the_form_of_the_language(
    language, expected_form, sources, use_language
):
    use_language(language)
    text, source = next(item for item in sources.items() if len(item[1].forms) == 2)
    forms = load_translations(language).get(text, source.forms)
    assert i18n.tr_plural(*source.forms, 0) == forms[expected_form] != forms[1 - expected_form]


@parametrize_language
def test_thousands_cannot_be_read_as_decimals(language, use_language):
    use_language(language)
    assert formats.format_number(1234567.5, 1).split() == ["1", "234", "567.5"]


def test_the_one_stratum_of_a_simple_sample_keeps_its_name(use_language):
    use_language("es")
    result = assess([1, 1, 2, 2], [1, 1, 2, 1], design="simple")
    assert [stratum.name for stratum in result.design.strata] == ["all"]


def assess_in_language(language, example, directory):
    """Run `assess` through `run_qgis_process`, with a profile in `directory` set to `language`."""
    profile = directory / "profiles" / "default"
    (profile / "python" / "plugins").mkdir(parents=True)
    (profile / "python" / "plugins" / PACKAGE).symlink_to(ROOT)
    (profile / "QGIS").mkdir()
    (profile / "QGIS" / "QGIS3.ini").write_text(PROFILE.format(language=language))
    output = run_qgis_process(
        directory,
        *("run", "thematicaccuracy:assess", "--json", "--"),
        *(f"SAMPLES={example['SAMPLES']}", f"MAP={example['MAP_A']}"),
        *("REPORT=report.html", "RESULTS=results.json"),
        *("OUTPUT=samples.csv", "CLASS_TABLE=classes.csv", "MATRIX_TABLE=matrix.csv"),
    )
    return json.loads(output)["results"]


def test_assess_in_spanish_stores_what_it_does_in_english(run, tmp_path):
    example = run("exampledata", FOLDER=str(tmp_path / "example"), LOAD=False)
    outputs = {
        language: assess_in_language(language, example, tmp_path / language)
        for language in ("en", "es")
    }

    def read_both_outputs(name):
        return [(tmp_path / language / name).read_text(encoding="utf-8") for language in outputs]

    english, spanish = read_both_outputs("report.html")
    assert "Overall accuracy" in english and "Overall accuracy" not in spanish
    assert '<html lang="en-GB">' in english and '<html lang="es">' in spanish
    for term in ("Exactitud global", "Exactitud del productor", "Matriz de error"):
        assert term in spanish
    assert outputs["es"].keys() == outputs["en"].keys()
    english, spanish = map(json.loads, read_both_outputs("results.json"))
    assert spanish["samples"]["used"] == 500
    assert remove_prose(spanish) == remove_prose(english)
    for name in ("samples.csv", "classes.csv", "matrix.csv"):
        english, spanish = read_both_outputs(name)
        assert spanish == english and len(spanish.splitlines()) > 6
