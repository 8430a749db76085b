"""The catalogues in web/locales: complete, current and safe to fill in."""

import ast
import gettext
import io
import re
from string import Formatter

import pytest

from builder import catalogues
from builder.catalogues import forms
from builder.project import WEB

CATALOGUES = catalogues.read()
every_language = pytest.mark.parametrize("tag", CATALOGUES)


@pytest.fixture(scope="module")
def in_the_sources():
    return {message.id for message in catalogues.messages() if message.id}


def translations(tag):
    return [(forms(message.id), forms(message.string)) for message in CATALOGUES[tag] if message.id]


def placeholders(text):
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


def test_the_eleven_promised_languages_are_there():
    assert CATALOGUES.keys() >= {
        "zh-Hans",
        "zh-Hant",
        "ja",
        "ko",
        "vi",
        "id",
        "de",
        "fr",
        "es",
        "pt-BR",
        "ru",
    }


@every_language
def test_no_message_is_missing_or_stale(tag, in_the_sources):
    catalogue = CATALOGUES[tag]
    done = {each.id for each in catalogue if each.id and all(forms(each.string)) and not each.fuzzy}

    assert in_the_sources - done == set(), "run `python3 build.py messages`, and translate these"
    assert {each.id for each in catalogue if each.id} - in_the_sources == set()
    assert not catalogue.obsolete
    assert "Model-translated, and not checked by native speakers" in catalogue.header_comment


@every_language
def test_every_form_keeps_its_placeholders_and_holds_no_markup(tag):
    for english, translated in translations(tag):
        assert len(translated) == (CATALOGUES[tag].num_plurals if len(english) > 1 else 1), english
        for text in translated:
            assert placeholders(text) == placeholders(english[-1]), text
            assert not re.search(r"[<>]|&\w+;", text), text


@pytest.mark.parametrize(
    ("tag", "alike"),
    [
        ("ru", [{1, 21, 101}, {2, 4, 22}, {0, 5, 11, 12, 112}]),
        ("fr", [{0, 1}, {2, 21}]),
        ("de", [{1}, {0, 2, 21}]),
        ("ja", [{0, 1, 2}]),
    ],
)
def test_plurals_follow_the_language(tag, alike):
    compiled = gettext.GNUTranslations(io.BytesIO(catalogues.compiled(CATALOGUES[tag])))
    found = [{compiled.ngettext("{count} point.", "", count) for count in counts} for counts in alike]

    assert [len(texts) for texts in found] == [1] * len(alike)
    assert len(set.union(*found)) == len(alike)


def test_no_message_hides_in_an_f_string_where_babel_may_not_see_it():
    nodes = (node for path in WEB.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes())))
    strings = [ast.unparse(node) for node in nodes if isinstance(node, ast.JoinedStr)]

    assert strings
    assert [text for text in strings if re.search(r"\b(_|ngettext|later)\(['\"]", text)] == []
