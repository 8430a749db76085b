"""The command line of build.py. It runs before anything is installed."""

import argparse
import os
import sys
from pathlib import Path

from mahjong_connect_server import cli as serving
from mahjong_connect_server.server import ServeError, SiteServer

from . import chromium, tools
from .check import check
from .project import DIST, BuildError


def main() -> None:
    options, for_pytest = _parse(sys.argv[1:])
    try:
        if options.command == "serve":
            # Take the port first, so that a busy one is reported before the long steps.
            with SiteServer(options.out, options.port) as server:
                tools.set_up()
                _build(options)
                serving.serve(server, open_browser=options.open_browser)
        elif options.command == "check":
            tools.set_up("check", "other-browsers")
            _build(options)
            check(options.out, for_pytest, quick=options.quick, other_browsers=options.other_browsers)
        elif options.command == "pictures":
            tools.set_up("check")
            _build(options)
            chromium.install()
            _step("builder.pictures", options.out)
        elif options.command == "messages":
            tools.set_up()
            _step("builder.catalogues", *options.tags)
        else:
            tools.set_up()
            _build(options)
    except (BuildError, ServeError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _build(options: argparse.Namespace) -> None:
    _step("builder.site", options.out, options.site_url)


def _step(module: str, *arguments: str | Path) -> None:
    if not tools.run([tools.PYTHON, "-m", module, *arguments]):
        sys.exit(1)  # It has said why.


def _parse(arguments: list[str]) -> tuple[argparse.Namespace, list[str]]:
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument(
        "--out",
        type=lambda folder: Path(folder).resolve(),
        default=DIST,
        metavar="FOLDER",
        help="where to build the site (default: dist)",
    )
    common.add_argument(
        "--site-url",
        default=os.environ.get("MAHJONG_SITE_URL", ""),
        metavar="URL",
        help="the address that the site will be published at, for link previews and search engines",
    )
    parser = argparse.ArgumentParser(prog="build.py", description="Build, serve or check Mahjong Connect.")
    commands = parser.add_subparsers(dest="command")
    commands.add_parser("build", parents=[common], help="build the site (the default)")
    serving.add_options(commands.add_parser("serve", parents=[common], help="build, serve and open the game"))
    commands.add_parser("pictures", parents=[common], help="build, then retake the README's screenshot")
    messages = commands.add_parser("messages", help="update the catalogues, and list what they lack")
    messages.add_argument("tags", nargs="*", metavar="TAG", help="a language to add, such as it or pt-PT")
    checking = commands.add_parser(
        "check",
        parents=[common],
        allow_abbrev=False,
        help="build, then run the linters, mypy and the tests",
        epilog="Other arguments go to pytest, and then only pytest runs.",
    )
    suites = checking.add_mutually_exclusive_group()
    suites.add_argument("--quick", action="store_true", help="leave out the browser and build tests")
    suites.add_argument(
        "--other-browsers", action="store_true", help="run the Firefox and WebKit suite instead"
    )

    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["build", *arguments]
    if arguments[0] == "check":
        return parser.parse_known_args(arguments)
    return parser.parse_args(arguments), []
