from itertools import islice
from statistics import mean, median

import pytest

from mahjong_connect import Board
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.journey import COUNT, level
from mahjong_connect.journey.worlds import WORLDS
from makers.chance import RandomPlay
from makers.journey.__main__ import LEVELS, main, source
from makers.journey.maker import make
from makers.journey.players import StillPlay
from makers.journey.special_traps import special_trap_rate
from makers.journey.syllabus import briefs

NUMBERS = range(1, COUNT + 1)
BOARDS = {number: level(number).board for number in NUMBERS}
STILL = {number: board for number, board in BOARDS.items() if not board.slide}
SLIDING = {number: board for number, board in BOARDS.items() if board.slide}


@pytest.fixture(scope="module")
def syllabus():
    return dict(enumerate(briefs(seed=1), 1))


def test_the_watchful_player_clears_the_still_levels():
    rng = Rng("test")
    assert mean(StillPlay(board, watchful=True).sample(4, rng) for board in STILL.values()) >= 0.98
    for number in (50, 163, 277):
        assert StillPlay(BOARDS[number], watchful=True).sample(200, rng) >= 0.95


def test_random_play_clears_the_first_and_the_sliding_levels_but_not_the_last():
    rng = Rng("test")
    assert min(StillPlay(BOARDS[number]).sample(100, rng) for number in range(1, 21)) >= 0.9
    assert mean(RandomPlay(board).sample(5, rng) for board in SLIDING.values()) >= 0.6
    assert median(StillPlay(STILL[n]).sample(15, rng) for n in range(201, 301) if n in STILL) <= 0.5


@pytest.mark.parametrize("world", WORLDS[1:], ids=lambda world: world.name)
def test_a_later_world_is_fair_and_ends_hard_because_of_its_special(world):
    rng, boards = Rng("test"), [BOARDS[number] for number in world.levels]
    assert min(StillPlay(board, watchful=True).sample(50, rng) for board in boards) >= 0.98
    assert all(StillPlay(board).sample(100, rng) == 1 for board in boards[:2])
    assert median(StillPlay(board).sample(50, rng) for board in boards[-20:]) <= 0.5
    assert all(special_trap_rate(board, world.specials, 30, rng) for board in boards[-20:])


def test_a_trap_that_holds_without_the_special_is_not_its_trap():
    cross = Board.parse("1m 2p 1m 1m 3s* 3s*\n2p 1m -- -- 3s 3s")
    assert StillPlay(cross, watchful=True).traps_met(50, Rng("test"))
    assert special_trap_rate(cross, ["ice"], 50, Rng("test")) == 0
    assert special_trap_rate(Board.parse("1m* 1m -- 1m 1m"), ["ice"], 50, Rng("test")) > 0


def test_the_syllabus_gives_the_kept_shapes(syllabus):
    for number, board in BOARDS.items():
        shape = board.rows, board.cols, set(board.tiles), board.stones, board.specials
        assert syllabus[number][:3] == (shape, level(number).picture, board.slide)


@pytest.mark.parametrize("number", [1, 11, 35, 52, 170, 274, 303, 342, 402, 460])
def test_the_seeded_maker_gives_the_kept_level(syllabus, number):
    assert make(number, syllabus[number]) == BOARDS[number]


def test_another_seed_gives_another_level(syllabus):
    assert make(1, syllabus[1], seed=2) != BOARDS[1]


def test_the_command_writes_the_kept_file(tmp_path, monkeypatch):
    assert source(map(level, NUMBERS)) == LEVELS.read_text()
    monkeypatch.setattr("makers.journey.__main__.briefs", lambda seed: islice(briefs(seed), 1))
    main(["--out", str(tmp_path / "levels.py")])
    assert (tmp_path / "levels.py").read_text() == source([level(1)])


def test_the_command_prints_one_level_or_the_figures(capsys, monkeypatch):
    main(["--level", "2"])
    assert capsys.readouterr().out == f"{BOARDS[2]}\n{level(2).code}\n"
    monkeypatch.setattr("makers.journey.measure._STRETCHES", [range(1, 3)])
    monkeypatch.setattr("makers.journey.measure._LATER_WORLDS", [WORLDS[1]._replace(last=303)])
    main(["--measure"])
    out = capsys.readouterr().out
    assert "| 1–2 | 28–34 | 100.0%, 100.0% |" in out
    assert "| Winter 1–3 | 12–22 | 100.0%, 100.0% |" in out


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["--out", str(LEVELS)], "not a new file"), (["--level", "0"], "no level 0")]
)
def test_the_command_refuses_by_cause(arguments, cause, capsys):
    with pytest.raises(SystemExit):
        main(arguments)
    assert cause in capsys.readouterr().err
