"""`--lan` for real, between two network namespaces that the test makes: a laptop and a phone."""

import os
import shutil
import subprocess
import sys

import cv2
import numpy as np
import pytest

from tests.support import POSITION, Editor, hex_set, read

LAPTOP, PHONE = "10.77.0.1", "10.77.0.2"
PAINT = """
import json, sys, urllib.request
url = sys.argv[1]
open_url = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
def ask(call, **body):
    request = urllib.request.Request(f"{url}api/{call}", json.dumps(body).encode(), {"Origin": url.rsplit("/", 2)[0]})
    return json.load(open_url(request, timeout=30))
assert b"kbscore" in open_url(url, timeout=30).read()
file = ask("load", name="game.yaml")
file["draft"]["settlements"]["orange"].append("A1")
ask("save", name="game.yaml", **file)
"""


def ip(*words):
    return subprocess.run(["ip", *words], capture_output=True, check=True)


@pytest.fixture
def network():
    """For each of the two, the words that run a command on it. They can reach nothing but each other."""
    laptop, phone = (f"kbscore-{os.getpid()}-{name}" for name in ("laptop", "phone"))
    if not shutil.which("ip") or subprocess.run(["ip", "netns", "add", laptop], capture_output=True).returncode:
        pytest.skip("making a network namespace needs Linux, iproute2 and root")
    try:
        ip("netns", "add", phone)
        ip("link", "add", "wifi", "netns", laptop, "type", "veth", "peer", "name", "wifi", "netns", phone)
        for name, address in ((laptop, LAPTOP), (phone, PHONE)):
            ip("-n", name, "address", "add", f"{address}/24", "dev", "wifi")
            for link in ("lo", "wifi"):
                ip("-n", name, "link", "set", link, "up")
        ip("-n", laptop, "route", "add", "default", "via", PHONE)  # As on the phone's hotspot.
        yield [("ip", "netns", "exec", name) for name in (laptop, phone)]
    finally:
        for name in (laptop, phone):
            subprocess.run(["ip", "netns", "delete", name], capture_output=True)


def scanned(text):
    """The QR code in a terminal's text, which draws light on dark with two modules to a character."""
    rows = [line for line in text.splitlines() if line and set(line) <= set("█▀▄ ")]
    modules = np.array([[sign in light for sign in row] for row in rows for light in ("█▀", "█▄")])
    picture = np.pad(modules[:-1], 4, constant_values=True).repeat(8, 0).repeat(8, 1)
    return cv2.QRCodeDetectorAruco().detectAndDecode(np.uint8(255) * picture)[0]


def test_a_phone_on_the_network_scans_the_code_and_paints(network, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    (tmp_path / "game.yaml").write_text(POSITION)
    editor = Editor(tmp_path / "game.yaml", "--lan", within=network[0])
    try:
        url = editor.process.stdout.readline().strip()
        assert url.startswith(f"http://{LAPTOP}:")
        subprocess.run([*network[1], sys.executable, "-c", PAINT, url], check=True, timeout=60)
    finally:
        printed = editor.stop()
    assert scanned(printed) == url
    assert read((tmp_path / "game.yaml").read_text()).settlements[0] == hex_set("A1 B6 C6 D7")
