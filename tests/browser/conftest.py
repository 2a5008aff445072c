"""Real Chromium against both hosts: `kbscore edit` as a phone and a desktop, and the site online and offline."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from kbscore._editor.site.__main__ import build
from tests.browser.hosts import BORROW_THE_WORKER, Command, Server, Site, StaticHost, hold_the_worker, visit_once
from tests.browser.table import DRAW_MS, SETTINGS, Table, launch
from tests.support import ROOT


def skip_or_fail(reason):
    if os.environ.get("KBSCORE_REQUIRE_BROWSER"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        skip_or_fail("Chromium is not on PATH")
    return launch(playwright, path)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """A folder with the site in it."""
    packages = ROOT / ".node/node_modules"
    if not packages.is_dir():
        skip_or_fail("Pyodide is not installed: run the tests with run.py")
    folder = tmp_path_factory.mktemp("host")
    build(folder / "site", packages)
    return folder


@pytest.fixture(scope="session")
def online(browser, built):
    host = StaticHost(built)
    context = browser.new_context(**SETTINGS["site"], service_workers="block")
    yield hold_the_worker(context, host.url), host.url
    context.close()
    host.stop()


@pytest.fixture(scope="session")
def offline(browser, built):
    """After one visit, the host is gone and the network is off."""
    host = StaticHost(built)
    context = browser.new_context(**SETTINGS["offline"])
    visit_once(context, host.url)
    host.stop()
    context.set_offline(True)
    yield hold_the_worker(context, host.url), host.url
    context.close()


@pytest.fixture(params=["phone", "offline"])
def setting(request):
    """By default a test runs once on each host. The site runs with the network off, which is the harder case."""
    return request.param


@pytest.fixture
def open_table(setting, request, browser, tmp_path):
    """Opens the page on a game with the given text, or on none.

    `others` holds more games by name. With a list of options in `command`, a real `kbscore edit` serves the page.
    """
    on_site = setting in ("site", "offline")
    if on_site:
        holder, url = request.getfixturevalue("online" if setting == "site" else "offline")
        context = holder.context
    else:
        context = browser.new_context(**SETTINGS[setting])
    context.set_default_timeout(DRAW_MS)
    hosts, pages, errors = [], [], []

    def open_table(text=None, *, command=None, others=(), folder=False, script=None):
        page = context.new_page()
        pages.append(page)
        page.on("pageerror", errors.append)
        if on_site:
            page.add_init_script(BORROW_THE_WORKER)
        if on_site:
            host = Site(url)
        elif command is not None:
            host = Command(tmp_path, *command)
        else:
            host = Server(tmp_path, folder=folder)
        hosts.append(host)
        for name, other in {**dict(others), **({"game.yaml": text} if text else {})}.items():
            host.write(page, other, name)
        if script:
            page.add_init_script(script)
        return Table(page, host, url if on_site and folder else host.start(page), touch=setting != "desktop")

    yield open_table
    for page in pages:
        page.close()
    if on_site:
        holder.evaluate("localStorage.clear()")
    else:
        context.close()
    for host in hosts:
        host.stop()
    assert errors == []
