"""How long the solver takes on the labelled positions: `PYTHONPATH=engine python -m bench.solver`."""

import time
from pathlib import Path

from mahjong_connect import Board, solve
from tests.engine.timing import measure


def main() -> None:
    for kind in ("positions", "slides"):
        cases = Path(__file__).parent.parent / "tests" / "engine" / "cases" / f"{kind}.jsonl"
        # Processor time, so that other programs on the machine count for less.
        for name, figure in measure(cases.read_text(encoding="utf-8"), time.process_time).items():
            print(f"{kind:11}{name:16}{round(figure, 2):>10}")
    # A board of the largest size allowed, on which the search runs to its limit.
    board = Board.from_code(cases.with_name("slow-slide.txt").read_text(encoding="utf-8").strip())
    start = time.process_time()
    status = solve(board).status
    print(f"{'32x32':11}{status + '_s':16}{time.process_time() - start:>10.2f}  (target: at most 15)")


if __name__ == "__main__":
    main()
