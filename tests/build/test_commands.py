"""build.py as a user meets it: serving, and one clear line when something is wrong."""

import os
import socket
import sys
from urllib.error import HTTPError

import pytest

from builder import check, chromium
from builder.project import BuildError
from tests.build.serving import get, serving
from tests.checkout import Checkout


def program(folder, name, script):
    path = folder / name
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


def assert_one_line(result, words):
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert line.startswith("error: ")
    assert words in line


def test_serve_builds_serves_and_opens_the_game(checkout, tmp_path):
    opened = tmp_path / "opened"
    os.mkfifo(opened)
    browser = program(tmp_path, "browser", f'echo "$1" > {opened}')
    environment = os.environ | {"BROWSER": str(browser)}
    with serving(sys.executable, checkout.root / "build.py", "serve", env=environment) as url:
        assert opened.read_text().strip() == url
        dist = checkout.root / "dist"
        assert get(url).read() == (dist / "index.html").read_bytes()
        [wasm] = dist.glob("*/*.wasm")
        assert get(f"{url}{wasm.relative_to(dist)}").headers["Content-Type"] == "application/wasm"
        for outside in ("icons/", "../build.py"):
            with pytest.raises(HTTPError, match="404"):
                get(url + outside)


def test_a_busy_port(checkout):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert_one_line(checkout.run("serve", "--port", str(port)), f"Port {port} is in use")


@pytest.mark.parametrize("port", ["65536", "-1", "eighty"])
def test_an_impossible_port(checkout, port):
    assert "not a number from 0 to 65535" in checkout.run("serve", f"--port={port}").stderr


def test_a_missing_node(checkout, tmp_path):
    assert_one_line(checkout.run(env=os.environ | {"PATH": str(tmp_path)}), "no node on the PATH")


def test_an_old_node(checkout, tmp_path):
    program(tmp_path, "node", "echo v18.19.0")
    assert_one_line(checkout.run(env=os.environ | {"PATH": str(tmp_path)}), "is v18.19.0")


def test_a_failed_download(tmp_path):
    no_packages = os.environ | {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path)}
    result = Checkout(tmp_path / "fresh").run(env=no_packages)
    assert_one_line(result, "Could not download the Python packages")
    assert "No matching distribution" in (tmp_path / "fresh/.cache/setup.log").read_text()


def test_a_folder_of_other_files_is_not_built_over(checkout, tmp_path):
    letter = tmp_path / "documents/letter.txt"
    letter.parent.mkdir()
    letter.write_text("Dear reader")
    assert_one_line(checkout.run("--out", letter.parent), "something other than a build")
    assert list(letter.parent.iterdir()) == [letter]


def test_the_quick_check_runs_the_linters_and_neither_installs_nor_tests_a_browser(tmp_path, monkeypatch):
    commands = []
    monkeypatch.setattr(check, "run", lambda command, **_: commands.append(command) or True)
    monkeypatch.setattr(chromium, "install", pytest.fail)
    check.check(tmp_path, [], quick=True, other_browsers=False)
    assert all(linter in commands for linter in check.LINTERS.values())
    assert "--ignore=tests/browser" in commands[-1]


def test_messages_brings_a_new_sentence_to_every_catalogue_and_adds_a_language(checkout):
    checkout.append("web/app/play.py", 'NEW = _("A sentence that is new.")')
    result = checkout.run("messages", "it")
    assert result.returncode == 0, result.stderr
    for tag in ("de", "it"):
        catalogue = (checkout.root / f"web/locales/{tag}.po").read_text(encoding="utf-8")
        assert 'msgid "A sentence that is new."\nmsgstr ""' in catalogue
    assert_one_line(checkout.run("messages", "elvish"), "not a language tag")


def test_a_site_address_without_a_scheme(checkout):
    assert_one_line(checkout.run("--site-url", "example.org"), "must begin with https://")


def test_a_syntax_error_in_the_page(checkout):
    assert_one_line(checkout.append("web/main.py", "def (").run(), "web/main.py:")


def test_a_syntax_error_in_a_script(checkout):
    assert_one_line(checkout.append("web/boot/status.js", "let (").run(), "web/boot/status.js:")


def test_the_chromium_setting_comes_before_the_path(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(chromium.SETTING, raising=False)
    assert chromium.find() is None
    on_path = program(tmp_path, "chromium", "")
    assert chromium.find() == str(on_path)
    monkeypatch.setenv(chromium.SETTING, str(program(tmp_path, "mine", "")))
    assert chromium.find() == str(tmp_path / "mine")
    monkeypatch.setenv(chromium.SETTING, "nowhere")
    with pytest.raises(BuildError, match="not a program"):
        chromium.find()
