"""Every way to play keeps its own game, and owns its own code."""

import ast
from itertools import permutations

from app.modes import MODES
from builder.project import WEB
from tests.app.fakes import A_DAY, LINKS, Tab


def begin_everything(tab):
    games = {}
    for name in LINKS:
        tab.go_to(name)
        tab.do("hint")
        tab.remove(tab.game.hinted, pace=2_000)
        games[name] = tab.game
    return games


def standing(game):
    return game.id, game.board, game.hints, game.millis, game.practice, game.searches


def test_these_tests_know_every_mode():
    assert LINKS.keys() == MODES.keys()


def test_a_game_in_every_mode_survives_a_restart_and_any_way_between_them(tab, platform):
    games, records = begin_everything(tab), tab.records
    tab = Tab(platform)
    for name in (name for way in permutations(LINKS, 2) for name in way):
        tab.do(name)
        assert (tab.game.mode, standing(tab.game), tab.dialog) == (name, standing(games[name]), None)
    assert (tab.records, tab.warnings) == (records, [])


def test_the_bare_address_opens_the_game_last_played(any_mode, platform):
    any_mode.do("hint")
    again = Tab(platform)
    assert (again.game.mode, again.game.id) == (any_mode.game.mode, any_mode.game.id)


def test_the_game_last_played_is_that_of_the_last_move_in_any_tab(tab, platform):
    Tab(platform).do("puzzles")
    tab.do("hint")
    assert Tab(platform).game.mode == "classic"


def test_classic_is_classic_from_arcade_with_today_begun_and_from_a_past_day(tab, platform):
    classic = tab.game
    tab.press("today", "hint", "arcade", "classic")
    assert tab.game == classic
    tab.do("day", platform.date - A_DAY)
    tab.press("hint", "classic")
    assert (tab.game, tab.dialog) == (classic, None)


def test_a_friends_board_costs_neither_the_day_nor_the_classic_game(tab):
    tab.press("hint", "today", "hint")
    records = tab.records
    tab.go_to("practice")
    assert (tab.game.mode, tab.dialog, tab.records) == ("practice", None, records)


def test_a_size_chosen_after_todays_game_is_dealt_and_remembered(tab):
    tab.choose(size="large")
    tab.do("today")
    tab.win()
    for deal in (lambda: tab.choose(size="medium"), lambda: tab.do("new-game")):
        deal()
        assert (tab.game.mode, len(tab.game.board.tiles), tab.game.over) == ("classic", 112, False)


def test_a_setting_holds_in_every_game_and_tab(tab, platform):
    other = Tab(platform)
    tab.press("hint", "arcade")
    tab.set("verdict", True)
    tab.change_settings(language="de")
    tab.do("classic")
    other.act()
    assert ("verdict" in tab.scene.shown, tab.game.watched) == (True, True)
    assert ("verdict" in other.scene.shown, other.settings.language) == (True, "de")


def test_a_challenge_in_mid_game_leads_to_the_board_and_tells_no_result(any_mode, friend):
    any_mode.do("hint")
    any_mode.remove(any_mode.game.hinted)
    text, link = any_mode.shared("challenge")
    friend.do("link", link)
    assert (friend.game.board, "time=" in link) == (any_mode.game.first, False)
    assert text.endswith("Can you clear this board?")


def test_a_win_has_a_card_with_one_main_button_and_the_players_own_tiles(any_mode):
    any_mode.set("tiles", "bold")
    any_mode.win()
    scene = any_mode.scene
    assert (bool(scene.texts["ending"]), len(any_mode.buttons("main-button"))) == (True, 1)
    assert f'href="#bold-{next(iter(any_mode.game.first.tiles.values()))}"' in scene.html["celebration"]


def test_nothing_outside_the_modes_names_one():
    # These know where earlier releases kept a game, which days are built in, and the page's names.
    excused = {"app/saves/migrations.py", "app/saves/store.py", "app/runtime/early.py", "app/model/scene.py"}
    # These are also a difficulty and a field of a saved game.
    words = MODES.keys() - {"classic", "practice"}

    def names_one(node):
        match node:
            case ast.ImportFrom(module=str(module)):
                return module.partition("modes.")[2] not in ("", "mode")
            case ast.Compare():
                return any(
                    ast.unparse(side).endswith("game.mode") for side in ast.iter_child_nodes(node)
                ) and any(isinstance(part, ast.Constant) for part in ast.walk(node))
            case ast.Constant(value=str(text)):
                return text in words
        return False

    files = {path.relative_to(WEB).as_posix(): path for path in WEB.rglob("*.py")}
    outside = [name for name in files.keys() - excused if not name.startswith("app/modes/")]
    nodes = ((name, node) for name in outside for node in ast.walk(ast.parse(files[name].read_bytes())))
    assert "app/runtime/session.py" in outside
    assert [f"{name}:{node.lineno}" for name, node in nodes if names_one(node)] == []
