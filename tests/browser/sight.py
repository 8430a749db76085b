"""The page and its storage at one moment, and all that must hold between them and the engine."""

import json
from functools import lru_cache

from app.saves.document import PREFIX
from mahjong_connect import Board

LOOK = """async () => {
    const one = (selector) => document.querySelector(selector);
    const all = (selector) => [...document.querySelectorAll(selector)];
    const place = ({ dataset }) => [+dataset.row, +dataset.col];
    for (const patience = performance.now() + 60_000; one("[aria-busy=true]"); ) {
        if (performance.now() > patience) throw new Error("The page stays busy");
        await new Promise(requestAnimationFrame);
    }
    return JSON.stringify({
        flags: { ...document.documentElement.dataset },
        tiles: all("[role=gridcell][data-face]").map((cell) => [...place(cell), cell.dataset.face]),
        picked: all("[aria-selected=true]").map(place),
        ringed: all("[data-hint]").map(place),
        texts: Object.fromEntries(all("[data-text], [data-stat]").map((node) =>
            [node.dataset.text ?? node.dataset.stat, node.textContent])),
        kind: all("#record-choice select").map(({ value }) => value),
        covered: Boolean(one("dialog[open], :popover-open")),
        complaints: one("#fault-details").value + one("#warnings").textContent,
        stored: { ...localStorage },
    });
}"""


@lru_cache(maxsize=256)
def replay(start, moves):
    """The position after a save's moves, by the engine alone. An illegal move raises."""
    if not moves:
        return Board.from_code(start)
    return replay(start, moves[:-1]).play(moves[-1][:2], moves[-1][2:])


def total(record, count):
    return sum(games[count] for games in record.get("games", {}).values())


class Save:
    def __init__(self, fields):
        self.fields, self.id = fields, fields["id"]
        self.board = replay(fields["start"], tuple(map(tuple, fields["moves"])))
        self.pairs = self.board.pairs()
        self.shuffles_left = fields["allowance"]["shuffles"] - fields["shuffles"]
        begun = any(fields[name] for name in ("moves", "hints", "undos", "shuffles"))
        self.counts = begun and not fields["practice"]

    @property
    def phase(self):
        if not self.board.tiles:
            return "won"
        if self.fields["timed_out"] or not (self.pairs or self.shuffles_left):
            return "lost"
        return "playing" if self.pairs else "stuck"


class Sight:
    def __init__(self, page):
        self.shown = json.loads(page.evaluate(LOOK))
        stored = {key.removeprefix(PREFIX): text for key, text in self.shown.pop("stored").items()}
        self.mode, self.state = (self.shown["flags"][name] for name in ("mode", "state"))
        self.classic = Save(json.loads(stored["game"]))
        self.save = self.classic if self.mode == "classic" else Save(json.loads(stored[self.mode]))
        picture = json.loads(stored.get("picture", "{}"))
        self.picture = picture if picture.get("save") == stored["game"] else None
        records = json.loads(stored.get("records", "{}"))
        self.kinds, self.recorded = records.get("kinds", {}), set(records.get("recorded", ()))
        self.played = sum(total(record, "played") for record in self.kinds.values())

    @property
    def situations(self):
        return {self.shown["flags"]["door"], self.state, self.save.phase, self.save.board.slide and "sliding"}

    def check(self):
        shown, save, fields, texts = self.shown, self.save, self.save.fields, self.shown["texts"]
        assert shown["complaints"] == ""
        assert shown["flags"]["phase"] == save.phase
        assert (self.state == "paused") == fields["paused"]
        if self.state != "reviewing":
            assert {(row, col): face for row, col, face in shown["tiles"]} == save.board.tiles
            assert int(texts["tiles"]) == len(save.board.tiles)
            hinted = fields["hinted"]
            assert sorted(shown["ringed"]) == (sorted([hinted[:2], hinted[2:]]) if hinted else [])
        assert len(shown["picked"]) <= 1
        assert all(tuple(at) in save.board.tiles for at in shown["picked"])
        hints = fields["allowance"]["hints"] - fields["hints"] if self.mode == "arcade" else fields["hints"]
        counts = [hints, fields["undos"], save.shuffles_left]
        assert [int(texts[name]) for name in ("hints", "undos", "shuffles")] == counts

        size, style, slide = shown["kind"]
        if slide == "still":
            record = self.kinds.get(f"{size}/{style}", {})
            figures = [total(record, "played"), total(record, "won"), record.get("streak", 0)]
            assert [int(texts[name]) for name in ("played", "won", "streak")] == figures
        if self.picture:
            assert self.picture["code"] == self.classic.board.code()

    def check_follows(self, before):
        """A gesture spends one shuffle at most. A game counts once, as it ends or is replaced."""
        if self.save.id == before.save.id:
            assert before.save.shuffles_left - self.save.shuffles_left in (0, 1)
        old, new = before.classic, self.classic
        ended = new.counts and new.phase in ("won", "lost")
        replaced = old.counts and old.id != new.id
        due = {save.id for save, is_due in ((new, ended), (old, replaced)) if is_due}
        assert due <= self.recorded
        if self.kinds:  # or the monkey has reset them
            assert self.played == before.played + len(due - before.recorded)
