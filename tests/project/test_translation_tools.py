import pytest
from translations import extract_source_strings, get_ts_path, read_translations, write_translations

from thematic_accuracy.core import i18n

SOURCE = "Overall accuracy"
TRANSLATION = "«Exactitud» <global> & más"


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("i18n")
    write_translations(
        get_ts_path("es", directory), "es", {SOURCE: (TRANSLATION,), "Removed": ("Ya no",)}
    )
    return directory


@pytest.fixture
def use_language(qgis_app):
    from thematic_accuracy.plugin import set_language

    yield set_language
    i18n.set_backend(lambda text, count: "")


def test_updating_keeps_translations_adds_new_strings_and_drops_old_ones(directory):
    expected = dict.fromkeys(extract_source_strings(), ()) | {SOURCE: (TRANSLATION,)}
    assert read_translations(get_ts_path("es", directory)) == expected


@pytest.mark.parametrize(
    ("locale", "expected"), [("es", TRANSLATION), ("es_CO", TRANSLATION), ("de", SOURCE)]
)
def test_the_plugin_uses_the_users_language_or_else_english(
    use_language, directory, locale, expected
):
    use_language(locale, directory)
    assert i18n.tr(SOURCE) == expected
    assert i18n.tr("Sampling") == "Sampling"
