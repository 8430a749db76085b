"""Build the site. build.py runs this in the virtual environment: python -m builder.site FOLDER SITE_URL."""

import sys
from pathlib import Path

from . import folders
from .notices import notices
from .page import assets
from .project import FONT, BuildError, Files
from .python import compile_for_the_page
from .release import assemble
from .tools import say


def build(out: Path, site_url: str = "") -> None:
    _require_ours(out)
    if site_url and not site_url.startswith(("https://", "http://")):
        raise BuildError(f"The site's address must begin with https:// or http://, unlike {site_url}.")
    python = compile_for_the_page()
    say("Drawing the page ...")
    page, built = assets(FONT, site_url and site_url.rstrip("/") + "/")
    _replace(out, assemble(page | {"notices.txt": notices()}, built, python))
    say(f"Built {out}")


def _require_ours(out: Path) -> None:
    """A build deletes what it did not write, so it must never be aimed at other files."""
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return
    # The runtime's folder is the first thing written, so even an interrupted build has one.
    if not any(out.glob("pyodide." + "[0-9a-f]" * 12)):
        raise BuildError(f"{out} holds something other than a build. Remove it, or choose another --out.")


def _replace(out: Path, site: Files) -> None:
    folders.write(out, dict(sorted(site.items(), key=lambda file: not file[0].startswith("pyodide."))))
    # Deepest first, so that a folder is looked at after its files. Hidden ones, like .git, are the user's.
    for path in sorted(out.rglob("*"), reverse=True):
        name = path.relative_to(out).as_posix()
        if name in site or name.startswith("."):
            continue
        if not path.is_dir():
            path.unlink()
        elif not any(path.iterdir()):
            path.rmdir()


if __name__ == "__main__":
    try:
        build(Path(sys.argv[1]), sys.argv[2])
    except (BuildError, OSError) as error:
        sys.exit(f"error: {error}")
