"""A player with something in every stored field, who was last in Classic."""

from functools import cache

from app.saves.document import PREFIX
from tests.app.fakes import A_DAY, FATAL, SPARE, TRAP, VERSION_1, FakePlatform, Tab

FRIEND = "&name=Kim&pace=" + "r" * 28 + "&time=200&left=0&hints=2&undos=3&verdict=1&shuffles=1"


@cache
def _played():
    tab = Tab(FakePlatform())
    tab.restore((VERSION_1 / "export.json").read_bytes())
    tab.set("name", "Zoë")
    for play in (_practice, _today, _arcade, _puzzles, _journey, _classic):
        play(tab)
    return tab


def _practice(tab):
    tab.open(TRAP)
    tab.remove(SPARE, FATAL)
    tab.idle()
    tab.shared()
    tab.do("link", f"#daily={tab.today - 2 * A_DAY}{FRIEND}")
    tab.do("abandon")
    tab.remove(tab.game.solution[0])


def _today(tab):
    tab.do("day", tab.today - A_DAY)
    tab.remove(tab.game.solution[0])
    tab.do("link", f"#daily={tab.today}{FRIEND}")
    tab.win(pace=1_000)
    tab.idle()
    tab.do("list")
    tab.do("friend", 1)
    tab.do("name", "Mum")
    tab.do("close")


def _arcade(tab):
    tab.do("arcade")
    tab.remove(tab.game.solution[0])
    tab.abandon()
    tab.win()
    tab.do("next-level")
    tab.do("hint")
    tab.remove(tab.game.hinted, pace=700)
    tab.do("pause")


def _puzzles(tab):
    tab.do("puzzle", 1)
    tab.win()
    tab.do("puzzle", 5)
    tab.get_stuck()
    tab.do("review")
    tab.idle()
    tab.do("play-on")


def _journey(tab):
    tab.do("journey")
    tab.win()
    tab.do("next-level")
    tab.do("hint")
    tab.remove(tab.game.hinted, pace=300)


def _classic(tab):
    tab.choose(size="small", style="relaxed")
    tab.remove(tab.game.solution[0])
    tab.do("shuffle")
    tab.remove(*tab.game.solution[:2], pace=250)
    tab.do("hint")
    tab.remove(*tab.game.solution[2:5], pace=250)
    tab.do("undo")
    tab.do("hint")


def stored():
    return dict(_played().platform.stored)


def export():
    return _played().export()


def documents_of(tab):
    """Each of a tab's documents, by its key."""
    return {document.key: document for document in tab.store.documents}


def documents(tab=None):
    """What a tab holds under each key; by default the veteran's own."""
    return {key: document.read() for key, document in documents_of(tab or _played()).items()}


GAMES = [PREFIX + name for name in ("game", "today", "yesterday", "practice", "journey", "puzzles", "arcade")]
KEYS = [*GAMES, *(PREFIX + name for name in ("records", "settings", "history", "mistakes", "last"))]
