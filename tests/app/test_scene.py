"""The scene and the templates meet by name, so their names must agree."""

import ast
import json
import re
from itertools import permutations
from pathlib import Path
from typing import get_args
from unittest.mock import patch

import pytest

from app.model import Scene, Status, Viewpoint
from app.model.commands import COMMANDS
from app.model.scene import Bar, DialogName, Flag, Piece, Region, Stat, Text
from app.runtime.commands.saved_data import warn_of_sweeping
from builder import page
from builder.project import WEB
from mahjong_connect.slides import SLIDES
from tests.app.fakes import LINKS, VERSION_1, FakePlatform, Tab

BY_THE_VIEW = {"status", "share-sheet"}


@pytest.fixture(scope="module")
def html():
    with patch("builder.art.sprite", return_value=""):
        templates = page._templates(Path(), "", {"en": str})
    templates.globals["tag"] = "en"
    links = dict.fromkeys(("folder", "direction", "manifest", "catalogue", "integrity"), "")
    return templates.get_template("index.html").render(sentences={}, **links)


@pytest.fixture(scope="module")
def scenes():
    """A tour of everything that can be on screen."""
    tab, seen = Tab(FakePlatform()), []

    def see(*commands):
        for command in commands:
            tab.do(*command.split())
            seen.append(tab.scene)

    see("close", "pause", "pause", "menu", "choices", "settings", "size small", "set verdict=true")
    tab.remove(tab.game.solution[0])
    see("close", "new-game", "abandon")
    for mode in (*LINKS, "classic"):
        tab.go_to(mode)
        see("retry", "close", "list")
        tab.do("close")
        tab.win(pace=1_000)
        tab.idle()
        see("close", "review", "put-back")
    see("retry", "link #daily&time=9&left=0&hints=0&shuffles=0", "friend 0", "close", "close", "classic")
    for slide in SLIDES:
        see("choices", f"slide {slide}", "start")
    see("choices", "slide still", "style tricky", "start")
    tab.get_stuck()
    tab.do("review")
    tab.idle()
    see("close", "arcade")
    for _ in SLIDES:
        see("next-level")
        tab.win()
        see("close")
    tab.act(warn_of_sweeping)
    see("paste", "level 421", "link #board=")
    seen.append(tab.details)
    tab = Tab(FakePlatform(json.loads((VERSION_1 / "storage-after-reset.json").read_text())))
    tab.offer((VERSION_1 / "export-before-reset.json").read_bytes())
    return [*seen, tab.scene]


def named(attribute, markup):
    return {name for names in re.findall(f'data-{attribute}="([^"]*)"', markup) for name in names.split()}


def constants(paths, function, index):
    """The texts that stand at one place in the calls of a function."""
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_bytes())))
    calls = (node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == function)
    return {call.args[index].value for call in calls if isinstance(call.args[index], ast.Constant)}


@pytest.mark.parametrize(
    ("attribute", "part", "declared"),
    [
        ("text", "texts", Text),
        ("html", "html", Region),
        ("bar", "bars", Bar),
        ("stat", "stats", Stat),
        ("when", "shown", Piece),
    ],
)
def test_the_page_has_just_the_declared_names_and_each_is_set(html, scenes, attribute, part, declared):
    used = {name for scene in scenes for name in getattr(scene, part)}
    slides = {name for name in used if name.partition("-")[2] in SLIDES}
    assert used == named(attribute, html) - BY_THE_VIEW == {*get_args(declared), *slides} - BY_THE_VIEW


def test_every_declared_flag_is_set_and_read(scenes):
    sources = (path for pattern in ("styles/*.css", "view/*.py") for path in WEB.glob(pattern))
    readers = "".join(path.read_text(encoding="utf-8") for path in sources)
    assert {name for scene in scenes for name in scene.flags} | {"full", "awaiting"} == set(get_args(Flag))
    assert [name for name in get_args(Flag) if not re.search(f'data-{name}\\b|"{name}"', readers)] == []


def test_the_status_line_shows_the_most_pressing_message_whatever_the_order():
    messages = {Status.TIP: "tip", Status.WAITING: "waiting", Status.SITUATION: "situation"}
    for order in permutations(messages.items()):
        assert Scene(Viewpoint(), messages=dict(order)).status == "waiting"


def test_every_dialog_and_control_that_a_scene_names_is_in_the_page(html, scenes):
    assert set(get_args(DialogName)) == set(re.findall('<dialog[^>]* id="([^"]*)"', html))
    controls = set(re.findall('<(?:input|select)[^>]* name="([^"]*)"', html))
    assert controls - {name for scene in scenes for name in scene.values} == {"file", "kind"}


def test_every_command_on_offer_is_declared(html, scenes):
    markup = html + "".join(region for scene in scenes for region in scene.html.values())
    offered = named("command", markup) | constants(WEB.glob("app/**/*.py"), "button", 1)
    declared = COMMANDS.keys() | constants(WEB.glob("view/*.py"), "command", 0)
    assert offered > {"hint", "level", "share-day"}
    assert offered - declared == set()
