"""The catalogues in web/locales: safe to fill in, and free to lack a message."""

import ast
import gettext
import io
import re
from string import Formatter

import pytest
from babel.messages import Catalog

from builder import catalogues
from builder.catalogues import forms
from builder.project import WEB

CATALOGUES = catalogues.read()
every_language = pytest.mark.parametrize("tag", CATALOGUES)


def translations(tag):
    done = (each for each in CATALOGUES[tag] if each.id and all(forms(each.string)))
    return [(forms(message.id), forms(message.string)) for message in done]


def placeholders(text):
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


def test_the_promised_languages_are_there():
    promised = "ar de es fr hi id it ja ko nl pl pt-BR ru th tr uk vi zh-Hans zh-Hant"

    assert CATALOGUES.keys() >= set(promised.split())


@every_language
def test_a_catalogue_says_who_made_it(tag):
    assert "Model-translated, and not checked by native speakers" in CATALOGUES[tag].header_comment


def test_a_missing_message_is_listed_and_shows_in_english():
    catalogue = Catalog(locale="ru", fuzzy=False)
    catalogue.add("Hint", "Подсказка")
    catalogue.add("Undo", "")
    catalogue.add(("{count} star", "{count} stars"), ("{count} звезда", "", ""))
    compiled = gettext.GNUTranslations(io.BytesIO(catalogues.compiled(catalogue)))

    assert catalogues.missing(catalogue) == ["Undo", "{count} star"]
    assert [compiled.gettext(text) for text in ("Hint", "Undo")] == ["Подсказка", "Undo"]
    assert compiled.ngettext("{count} star", "{count} stars", 21) == "{count} stars"


@every_language
def test_every_form_keeps_its_placeholders_and_holds_no_markup(tag):
    for english, translated in translations(tag):
        assert len(translated) == (CATALOGUES[tag].num_plurals if len(english) > 1 else 1), english
        for text in translated:
            # A plural form may leave out its number, as Arabic's for one and two must.
            spared = {("count", "", None)} if len(english) > 1 else set()
            assert placeholders(text) | spared == placeholders(english[-1]) | spared, text
            assert not re.search(r"[<>]|&\w+;", text), text


@pytest.mark.parametrize(
    ("tag", "alike"),
    [
        ("ru", [{1, 21, 101}, {2, 4, 22}, {0, 5, 11, 12, 112}]),
        ("pl", [{1}, {2, 4, 22}, {0, 5, 12, 21}]),
        ("ar", [{1}, {2}, {3, 10}, {11, 99}]),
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


def test_no_message_hides_where_babel_does_not_see_it():
    """Such as in an f-string, or inside another call of `_`."""
    nodes = (node for path in WEB.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes())))
    calls = (node for node in nodes if isinstance(node, ast.Call) and node.args)
    marked = (call.args[0] for call in calls if ast.unparse(call.func) in ("_", "ngettext", "later"))
    texts = {text.value for text in marked if isinstance(text, ast.Constant)}

    assert "Not played" in texts
    assert texts - {forms(message.id)[0] for message in catalogues.messages()} == set()
