"""The page and its storage at one moment, and all that must hold between them and the engine."""

import json
import re
from functools import lru_cache

from app.model.viewpoint import Viewpoint
from app.modes.kinds import BY_NAME
from app.saves.document import PREFIX
from app.text import names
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
        stones: all("[data-stone]").map(place),
        picked: all("[aria-selected=true]").map(place),
        hinted: all("[data-hint]").map(place),
        texts: Object.fromEntries(all("[data-text], [data-stat]").map((node) =>
            [node.dataset.text ?? node.dataset.stat, node.textContent])),
        covered: Boolean(one("dialog[open]")),
        map: Boolean(one("dialog[open] [data-command=level]")),
        readable: all("[data-face] .tile use").some((art) => getComputedStyle(art).visibility === "visible"),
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
    def __init__(self, mode, text):
        fields = json.loads(text)
        self.fields, self.id = fields, fields["id"]
        self.board = replay(fields["start"], tuple(map(tuple, fields["moves"])))
        self.pairs = self.board.pairs()
        shuffles = (
            fields["run"]["shuffles"] if mode == "arcade" else 0 if mode in ("journey", "puzzles") else 3
        )
        self.shuffles_left = shuffles - fields["shuffles"]
        self.blundered = mode == "journey" and fields["dead_since"] is not None
        self.timed_out = (
            mode == "arcade"
            and not fields["practice"]
            and (fields["millis"] or 0) >= fields["run"]["deadline"]
        )
        begun = any(fields[name] for name in ("moves", "hints", "undos", "shuffles"))
        self.counts = begun and not fields["practice"]

    @property
    def over(self):
        return self.phase in ("won", "lost")

    @property
    def phase(self):
        if not self.board.tiles:
            return "won"
        if self.timed_out or self.blundered or not (self.pairs or self.shuffles_left):
            return "lost"
        return "playing" if self.pairs else "stuck"


class Sight:
    def __init__(self, page):
        self.shown = json.loads(page.evaluate(LOOK))
        stored = {key.removeprefix(PREFIX): text for key, text in self.shown.pop("stored").items()}
        self.mode, self.state = (self.shown["flags"][name] for name in ("mode", "state"))
        keys = {self.mode: self.mode, "classic": "game", "today": "today"}
        self.saves = {mode: Save(mode, stored[key]) for mode, key in keys.items() if key in stored}
        self.save, self.last = self.saves[self.mode], json.loads(stored["last"])["mode"]
        snapshot = json.loads(stored.get("picture", "{}"))
        self.snapshot = snapshot if snapshot.get("save") == stored[keys[self.mode]] else None
        records = json.loads(stored.get("records", "{}"))
        self.kinds, self.recorded = records.get("kinds", {}), set().union(*records.get("ids", {}).values())
        self.played = sum(total(record, "played") for record in self.kinds.values())

    @property
    def situations(self):
        seen = {"sliding": self.save.board.slide, "stones": self.save.board.stones, "map": self.shown["map"]}
        return {self.mode, self.state, self.save.phase, *(name for name in seen if seen[name])}

    def check(self):
        shown, save, fields, texts = self.shown, self.save, self.save.fields, self.shown["texts"]
        assert shown["complaints"] == ""
        assert self.last == self.mode
        if fields["paused"] or (shown["covered"] and fields["millis"] is not None and not save.over):
            assert not shown["readable"]
        assert shown["flags"]["phase"] == save.phase
        assert (self.state == "paused") == fields["paused"]
        if self.state != "reviewing":
            assert {(row, col): face for row, col, face in shown["tiles"]} == save.board.tiles
            assert int(texts["tiles"]) == len(save.board.tiles)
            hinted = fields["hinted"]
            assert sorted(shown["hinted"]) == (sorted([hinted[:2], hinted[2:]]) if hinted else [])
        assert set(map(tuple, shown["stones"])) == save.board.stones
        assert len(shown["picked"]) <= 1
        assert all(tuple(at) in save.board.tiles for at in shown["picked"])
        counts = {"hints": fields["hints"], "undos": fields["undos"], "shuffles": save.shuffles_left}
        if self.mode == "arcade":
            counts |= {"hints": 0, "hints-left": fields["run"]["hints"] - fields["hints"]}
        if self.mode == "journey":
            del counts["undos"]
        assert {name: int(re.match(r"\d*", texts[name])[0] or 0) for name in counts} == counts

        view = Viewpoint()
        for name, record in self.kinds.items():
            if names.kind(view, BY_NAME[name]) == texts["kind"] and not BY_NAME[name].slide:
                figures = [total(record, "played"), total(record, "won"), record.get("streak", 0)]
                assert [int(texts[name]) for name in ("played", "won", "streak")] == figures
        if self.snapshot:
            assert self.snapshot["code"] == save.board.code()

    def check_follows(self, before):
        """A gesture spends one shuffle at most. A game counts once, as it ends or is replaced."""
        if self.save.id == before.save.id:
            assert before.save.shuffles_left - self.save.shuffles_left in (0, 1)
        due = set()
        for mode in self.saves.keys() & {"classic", "today"}:
            old, new = before.saves.get(mode), self.saves[mode]
            if new.counts and new.over and not (old and old.over and old.id == new.id):
                due.add(new.id)
            if old and old.counts and not old.over and (old.id != new.id or new.fields["practice"]):
                due.add(old.id)
        assert due <= self.recorded
        # Trying today's board again gives it up, and leaves its save as it is.
        if (today := self.saves.get("today")) and today.counts and today.id in self.recorded:
            due.add(today.id)
        if self.kinds:  # or the monkey has reset them
            assert self.played == before.played + len(due - before.recorded)
