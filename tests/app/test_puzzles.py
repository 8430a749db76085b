import pytest

from app.modes.kinds import KINDS
from app.modes.numbered import UNMARKED
from app.modes.puzzles import rules
from app.modes.puzzles.rules import MARKS, PERFECT, SOLVED, TRIED
from mahjong_connect import Board
from mahjong_connect.puzzles import COUNT, TUTORIAL, puzzle
from mahjong_connect.tiles import FACES
from tests.app.fakes import FATAL, SPARE, TRAP, FakePlatform, Tab

# The same trap, told apart by the face of its spare pair.
TRAPS = [Board.parse(str(TRAP).replace("3m", face)) for face in FACES[2:24]]


def number(tab):
    return tab.game.number


def marks(tab):
    return tab.records.of(MARKS.part)


def mark(tab, number):
    return MARKS.of(tab.records)[number - 1]


def mistakes(tab):
    """The unsolved ones on offer, the oldest first."""
    return [found.board for found in reversed(rules.mistakes(tab.now)) if not found.solved]


def fall_into(tab, board):
    tab.open(board)
    tab.do("abandon")
    tab.remove(FATAL)
    tab.idle()


def end_the_game(tab):
    tab.do("undo")
    tab.win()


def test_the_tutorial_is_played_in_order_with_a_sentence_each(tab):
    tab.do("puzzles")
    lessons = set()
    for expected in range(1, TUTORIAL + 1):
        assert (number(tab), tab.game.board) == (expected, puzzle(expected))
        lessons.add(tab.scene.status)
        tab.win()
        tab.do("new-game")
    assert (len(lessons), marks(tab), tab.records.of(KINDS)) == (TUTORIAL, PERFECT * TUTORIAL, KINDS.empty)


def test_there_is_no_clock_and_no_shuffle(tab):
    tab.do("puzzle", 30)
    tab.do("shuffle")
    assert (tab.game.board, tab.scene.shown & {"clock", "shuffle"}) == (puzzle(30), set())


@pytest.mark.parametrize(
    "detour", [["undo"], ["undo", "hint"], ["retry"], ["new-game", "abandon"]], ids="+".join
)
def test_help_or_a_second_try_makes_it_solved_but_not_perfect(tab, detour):
    tab.do("puzzle", 10)
    tab.remove(tab.game.board.pairs()[0])
    assert mark(tab, 10) == TRIED
    tab.press(*detour, "abandon")
    tab.do("puzzle", 10)
    tab.win()
    assert (mark(tab, 10), tab.scene.texts["ending"]) == (SOLVED, "Solved!")


def test_a_look_or_a_reload_is_not_a_try_and_a_perfect_mark_stays(tab):
    for looked_at in (10, 11, 10):
        tab.do("puzzle", looked_at)
    tab.idle()
    tab.remove(tab.game.solution[0])
    tab = tab.reloaded()
    tab.win()
    assert tab.reloaded().scene.texts["ending"] == "Perfect!"
    tab.do("puzzle", 10)
    tab.do("hint")
    tab.win()
    assert (mark(tab, 10), mark(tab, 11)) == (PERFECT, UNMARKED)


def test_the_next_puzzle_is_the_next_unsolved_one_and_wraps_round(tab):
    for solved in (1, COUNT):
        tab.do("puzzle", solved)
        tab.win()
    tab.do("new-game")
    assert number(tab) == 2


@pytest.mark.parametrize(
    "away", [("puzzle", 51), ("new-game", ""), ("link", "#puzzle=51"), ("mistake", TRAP.code())]
)
def test_a_begun_puzzle_is_not_replaced_unasked(tab, away):
    tab.do("puzzle", 50)
    tab.remove(tab.game.board.pairs()[0])
    before = tab.game
    tab.do(*away)
    assert tab.state == "asking"
    tab.do("puzzle", 50)
    assert (tab.game, tab.state) == (before, "playing")


def test_a_link_opens_one_and_abandons_nothing(tab):
    tab.do("hint")
    classic = tab.game
    tab.do("link", "#puzzle=77")
    assert (tab.game.board, tab.shared()[1]) == (puzzle(77), "#puzzle=77")
    tab.do("link", "#puzzle=121")
    assert (number(tab), "from 1 to 120" in tab.screen.link_fault) == (77, True)
    tab.do("classic")
    assert tab.game == classic


def test_a_wrong_line_gets_the_same_review_and_can_be_put_right(tab):
    tab.do("puzzle", 5)
    tab.get_stuck()
    tab.do("review")
    tab.idle()
    assert [step.topic for step in tab.steps][:3] == ["seen", "deadlock", "other way"]
    tab.do("play-on")
    tab.win()
    assert (mark(tab, 5), mistakes(tab)) == (SOLVED, [])


def test_progress_is_exported_and_the_better_mark_stands(tab):
    other = Tab(FakePlatform(seed=1))
    for player, hinted, perfect in ((tab, 1, 2), (other, 2, 4)):
        player.do("puzzle", perfect)
        player.win()
        player.do("puzzle", hinted)
        player.do("hint")
        player.win()
    other.restore(tab.export())
    assert marks(other) == SOLVED + PERFECT + UNMARKED + PERFECT


def test_a_reset_is_not_undone_by_the_solved_puzzle_on_screen(tab):
    tab.do("puzzles")
    tab.win()
    tab.press("reset", "confirm-reset")
    tab.do("new-game")
    assert marks(tab) == ""


def test_the_last_twenty_mistakes_are_kept_each_once(tab):
    for board in (*TRAPS, TRAPS[-2]):
        fall_into(tab, board)
    end_the_game(tab)
    assert mistakes(tab.reloaded()) == TRAPS[-20:]


def test_a_mistake_is_kept_until_it_is_solved(tab):
    fall_into(tab, TRAP)
    end_the_game(tab)
    tab.do("mistake", TRAP.code())
    tab.remove(FATAL, SPARE)
    tab = tab.reloaded()
    assert (tab.scene.texts["title"], mistakes(tab)) == ("Your own mistake", [TRAP])
    tab.do("retry")
    tab.win()
    assert (mistakes(tab), marks(tab)) == ([], "")


def test_a_solved_mistake_does_not_come_back_with_the_game_that_it_lost(tab):
    fall_into(tab, TRAP)
    end_the_game(tab)
    tab.do("mistake", TRAP.code())
    tab.win()
    tab.do("practice")
    tab.idle()
    assert mistakes(tab) == []


@pytest.mark.parametrize("way_on", ["shuffle", "undo"])
def test_a_mistake_cannot_be_rehearsed_until_its_game_is_over(tab, way_on):
    fall_into(tab, TRAP)
    tab.remove(SPARE)
    assert (tab.game.phase, mistakes(tab)) == ("stuck", [])
    tab.press(way_on, way_on)
    tab = tab.reloaded()
    assert mistakes(tab) == []
    tab.win()
    assert mistakes(tab) == [TRAP]


def test_a_mistake_is_listed_with_its_picture_and_date_and_stays_solved(tab, platform):
    fall_into(tab, TRAP)
    end_the_game(tab)
    tab.do("list", "puzzles")
    assert (tab.buttons("sheet")[0], str(platform.date) in tab.text("sheet")) == ("mistake", True)
    assert 'class="outline"' in tab.scene.html["sheet"]
    tab.do("mistake", TRAP.code())
    assert "lost" not in tab.text("status")
    tab.win()
    fall_into(tab, TRAP)
    end_the_game(tab)
    assert [found.solved for found in rules.mistakes(tab.reloaded().now)] == [True]


def test_a_begun_mistake_is_not_replaced_unasked(tab):
    tab.do("mistake", TRAP.code())
    tab.remove(SPARE)
    tab.do("new-game")
    assert tab.state == "asking"
    tab.do("mistake", TRAP.code())
    assert tab.game.played == 1


def test_a_mistake_in_the_game_still_being_played_is_not_given_away(tab):
    for board in TRAPS[:2]:
        fall_into(tab, board)
    assert mistakes(tab) == TRAPS[:1]
    tab.do("mistake", TRAPS[0].code())
    tab.do("new-game")
    assert tab.game.board != TRAPS[1]


def test_one_mistake_leads_to_the_next_and_the_last_to_a_puzzle(tab):
    for board in TRAPS[:2]:
        fall_into(tab, board)
    end_the_game(tab)
    tab.do("mistake", TRAPS[1].code())
    for expected in (TRAPS[0], puzzle(1)):
        tab.win()
        tab.do("new-game")
        assert tab.game.board == expected


def test_hints_solve_every_puzzle_with_no_guess(tab):
    for each in range(1, COUNT + 1):
        tab.do("puzzle", each)
        while not tab.game.over:
            tab.do("hint")
            assert tab.game.hint_is_safe
            tab.remove(tab.game.hinted)
    assert marks(tab) == SOLVED * COUNT
