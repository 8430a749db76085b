import pytest

from mahjong_connect import Board
from mahjong_connect.puzzles import COUNT, puzzle
from mahjong_connect.puzzles.codes import GRADED
from makers.puzzles.__main__ import CODES, main, source
from makers.puzzles.maker import Puzzle, make, pattern

BOARDS = [puzzle(number) for number in range(1, COUNT + 1)]
GRADES = [chance for _, chance in GRADED]


def test_no_two_are_the_same_but_for_mirroring_or_renamed_faces():
    assert len(set(map(pattern, BOARDS))) == COUNT


def test_a_pattern_ignores_only_mirrors_turns_and_the_names_of_faces():
    alike = ("1m 1m 2m\n2m -- --", "2m 1m 1m\n-- -- 2m", "2m -- --\n1m 1m 2m", "-- 5p\n-- 7z\n5p 7z")
    (shared,) = {pattern(Board.parse(text)) for text in alike}
    assert shared != pattern(Board.parse("1m 2m 1m\n2m -- --"))


@pytest.mark.parametrize("number", [5, 7, 27, 49, 61, 84])
def test_the_seeded_maker_gives_the_kept_puzzle(number):
    board, grade, _ = make(BOARDS[: number - 1])
    assert (board.code(), round(grade, 4)) == GRADED[number - 1]


def test_another_seed_gives_another_puzzle():
    assert make(BOARDS[:6], seed=2).board != puzzle(7)


def test_the_command_writes_the_kept_file(tmp_path, monkeypatch):
    sampled = [
        line.endswith("sampled") for line in CODES.read_text().splitlines() if line.startswith("    (")
    ]
    kept = [Puzzle(*each) for each in zip(BOARDS, GRADES, (not flag for flag in sampled), strict=True)]
    assert source(kept) == CODES.read_text()
    monkeypatch.setattr("makers.puzzles.__main__.COUNT", 8)
    main(["--out", str(tmp_path / "codes.py")])
    assert (tmp_path / "codes.py").read_text() == source(kept[:8])


def test_the_command_overwrites_nothing_unasked(tmp_path, capsys):
    out = tmp_path / "codes.py"
    out.write_text("kept")
    with pytest.raises(SystemExit):
        main(["--out", str(out)])
    assert "--overwrite" in capsys.readouterr().err
    assert out.read_text() == "kept"
