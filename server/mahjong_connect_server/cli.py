"""The mahjong-connect command. `build.py serve` shares its options and its serving."""

import argparse
import sys
import threading
import webbrowser
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from .server import ServeError, SiteServer

SITE = Path(__file__).with_name("site")
# Fixed, because the browser keeps saved games and records by address.
DEFAULT_PORT = 8136


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="mahjong-connect", description="Serve Mahjong Connect on this computer and open it in a browser."
    )
    add_options(parser)
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('mahjong-connect')}")
    options = parser.parse_args()
    if not SITE.is_dir():
        sys.exit("error: This copy holds no built game. In a checkout, run: python3 build.py serve")
    try:
        with SiteServer(SITE, options.port) as server:
            serve(server, open_browser=options.open_browser)
    except ServeError as error:
        sys.exit(f"error: {error}")


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        help="the port to serve on (default: %(default)s); each port has its own saved games",
    )
    parser.add_argument("--no-open", dest="open_browser", action="store_false", help="do not open a browser")


def serve(server: SiteServer, *, open_browser: bool) -> None:
    """Serve until Ctrl+C."""
    with suppress(KeyboardInterrupt):
        print(f"Mahjong Connect is at {server.url} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # Opening some browsers blocks until they quit.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)
