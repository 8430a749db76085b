"""Real Firefox and WebKitGTK, driven by Selenium: Playwright drives only its own builds of them."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver

from tests.browser.pages_server import PagesServer
from tests.other_browsers.tab import Tab

# Selenium would otherwise download drivers and report its use.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}

FIREFOX_PREFERENCES = {
    # The game is served by address, so nothing that a test needs has a name to look up.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}


def program(*names, source):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    pytest.fail(f"There is no {names[0]} on the PATH. It comes with {source}.", pytrace=False)


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox", source="Debian's firefox-esr")
    options.add_argument("-headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(program("geckodriver", source="conda-forge's geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@pytest.fixture
def display():
    """A screen for WebKitGTK, which has no headless mode."""
    xvfb = program("Xvfb", source="Debian's xvfb")
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def webkit(display, tmp_path):
    """WebKit's MiniBrowser, which makes no requests of its own."""
    homes = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CACHE", "CONFIG", "DATA")}
    service = webdriver.WebKitGTKService(
        program("WebKitWebDriver", source="Debian's webkit2gtk-driver"),
        env={**os.environ, **homes, "DISPLAY": display, "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"},
    )
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
        yield driver


@pytest.fixture
def server(site):
    with PagesServer(site) as server:
        yield server


@pytest.fixture(params=["firefox", "webkit"])
def tab(request, server):
    """A blank tab in a fresh profile of each browser."""
    return Tab(request.getfixturevalue(request.param), request.param, server.url)
