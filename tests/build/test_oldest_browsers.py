"""The built page uses nothing that the oldest browsers lack, but for what they can do without."""

import re
import subprocess
from pathlib import Path

import pytest

from builder.project import ROOT, WEB
from tests.build.compatibility import Compatibility

# Each with what happens in a browser that lacks it.
ENHANCEMENTS = {
    "api.Navigator.wakeLock": "the screen may dim during a long think",
    "api.UserActivation.hasBeenActive": "asked for before use",
    "javascript.builtins.Intl.Locale.getWeekInfo": "asked for before use",
    "css.at-rules.property": "the board's sizes are worked out for each tile",
    "css.properties.content-visibility": "what is out of sight is drawn too",
    "css.properties.text-wrap": "lines are less even",
    "css.properties.forced-color-adjust": "Safari forces no colours",
    "css.properties.-webkit-tap-highlight-color": "only phones highlight taps",
    "css.properties.cursor.default": "an iPhone has no cursor",
    "css.properties.cursor.pointer": "an iPhone has no cursor",
    "html.global_attributes.autocapitalize": "a desktop has no such keyboard",
    "css.properties.resize": "an iPhone resizes no text box",
}


@pytest.fixture(scope="module")
def browsers():
    return Compatibility()


@pytest.fixture(scope="module")
def styles(site):
    return next(site.glob("styles.*.css")).read_text()


def test_the_page_needs_nothing_that_the_oldest_browsers_lack(browsers, site, styles):
    html = (site / "index.html").read_text()
    scripts = [
        *re.findall(r"<script data-name[^>]*>(.*?)</script>", html, re.DOTALL),
        *map(Path.read_text, site.glob("*.js")),
    ]
    views = map(Path.read_text, (WEB / "view").rglob("*.py"))
    lacking = (
        browsers.lacking_in_styles(styles)
        | browsers.lacking_in_page(html)
        | browsers.lacking_in_code("\n".join([*scripts, *views]))
    )
    assert sorted(lacking - ENHANCEMENTS.keys()) == []


@pytest.mark.parametrize(
    ("kind", "text", "feature"),
    [
        ("styles", "a{width:round(1px,2px)}", "css.types.round"),
        ("styles", "a{--ink:light-dark(red,tan)}", "css.types.color.light-dark"),
        ("styles", "@supports (a:b){a{top:0}}a:has(b){top:0}", "css.selectors.has"),
        ("styles", "a{top:0;height:2lh}", "css.types.length.lh"),
        ("styles", "a{field-sizing:content}", "css.properties.field-sizing"),
        ("styles", "@starting-style{a{top:0}}", "css.at-rules.starting-style"),
        ("code", "cell.ariaSelected=null", "api.Element.ariaSelected"),
        ("code", "Promise.withResolvers()", "javascript.builtins.Promise.withResolvers"),
        ("code", "new Intl.Segmenter", "javascript.builtins.Intl.Segmenter"),
        ("code", 'menu.matches(":popover-open")', "css.selectors.popover-open"),
        ("page", "<div popover>", "html.global_attributes.popover"),
    ],
)
def test_what_is_too_new_is_found(browsers, kind, text, feature):
    assert feature in getattr(browsers, f"lacking_in_{kind}")(text)


def test_the_guard_is_written_for_much_older_browsers(site):
    (guard,) = re.findall(r'"guard.js">(.*?)</script>', (site / "index.html").read_text(), re.DOTALL)
    parse = 'require("espree").parse(require("fs").readFileSync(0, "utf8"), { ecmaVersion: 2015 })'
    subprocess.run(["node", "-e", parse], input=guard.encode(), cwd=ROOT, check=True)


def test_no_animation_is_endless(styles):
    """One would keep an idle phone busy."""
    assert "animation:" in styles
    assert "infinite" not in styles
