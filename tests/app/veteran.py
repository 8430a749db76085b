"""A player with something in every stored field."""

from functools import cache

from tests.app.fakes import FATAL, TRAP, VERSION_1, FakePlatform, Tab


@cache
def _played():
    tab = Tab(FakePlatform())
    tab.restore((VERSION_1 / "export.json").read_bytes())
    tab.open(TRAP)
    tab.take(FATAL)
    tab.idle()
    tab.press("today", "abandon")
    tab.win(pace=1_000)
    tab.idle()
    tab.do("arcade")
    tab.abandon()
    tab.win()
    tab.press("next-level", "hint")
    tab.take(tab.game.hinted, pace=700)
    tab.do("pause")
    tab.do("puzzle", 5)
    tab.get_stuck()
    tab.press("review", "play-on")
    tab.choose(size="small", style="relaxed")
    tab.take(tab.game.solution[0])
    tab.do("shuffle")
    tab.take(*tab.game.solution[:5], pace=250)
    tab.press("undo", "hint")
    return tab


def stored():
    return dict(_played().platform.stored)


def export():
    return _played().export()


def documents(tab=None):
    """What a tab holds under each key; by default the veteran's own."""
    tab = tab or _played()
    modes, store = tab.modes, tab.store
    found = {
        "game": modes.classic.document,
        "arcade": modes.arcade.document,
        "puzzles": modes.puzzles.document,
    }
    found |= {"records": store.records, "settings": store.settings, "mistakes": store.mistakes}
    for document in found.values():
        document.refresh()
    return {f"mahjong-connect:{name}": document.value for name, document in found.items()}
