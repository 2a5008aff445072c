"""Who gets in, and what happens to the file. Everything listens and connects on loopback."""

import http.client
import json
import socket
from urllib.parse import urlsplit

import pytest

from kbscore._editor import serving
from kbscore._editor.server import create_app
from kbscore._editor.store import Store
from tests.support import POSITION, Editor, kbscore, read

HOST = "127.0.0.1:8000"


class Page:
    def __init__(self, path):
        self.path = path
        self.client = create_app(Store(path), "token", {HOST}, "en").test_client()

    def ask(self, call, **body):
        return self.client.post(f"/token/api/{call}", json=body, headers={"Host": HOST, "Origin": f"http://{HOST}"})

    def painted(self, name):
        file = self.ask("load").json
        file["draft"]["players"][0]["settlements"].append(name)
        return file


@pytest.fixture
def page(tmp_path):
    (tmp_path / "game.yaml").write_bytes(f"# ours\n{POSITION}meta: {{round: 3}}\n".replace("\n", "\r\n").encode())
    return Page(tmp_path / "game.yaml")


@pytest.mark.parametrize(
    ("method", "address", "headers", "status"),
    [
        ("GET", "/token/", {}, 200),
        ("GET", "/", {}, 403),
        ("GET", "/tokem/", {}, 403),
        ("GET", "/tökén/main.js", {}, 403),
        ("GET", "/token/", {"Host": "example.test:8000"}, 403),
        ("GET", "/token/game.yaml", {}, 404),
        ("GET", "/token/..%2fserver.py", {}, 404),
        ("POST", "/token/api/load", {"Origin": f"http://{HOST}"}, 200),
        ("POST", "/token/api/load", {"Origin": "http://example.test"}, 403),
        ("POST", "/token/api/load", {}, 403),
    ],
)
def test_token_host_and_origin(page, method, address, headers, status):
    response = page.client.open(address, method=method, json={}, headers={"Host": HOST} | headers)
    assert response.status_code == status
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]


def test_oversized_and_malformed_requests_change_nothing(page):
    before = page.path.read_bytes()
    assert page.ask("save", draft="x" * 1_000_001).status_code == 413
    assert page.ask("save", draft={"players": 3}).status_code == 400
    assert page.ask("save", **page.painted("Z99")).status_code == 422
    assert page.path.read_bytes() == before


def test_a_save_keeps_comments_other_keys_and_line_endings(page):
    assert page.ask("save", **page.painted("A1")).status_code == 200
    data = page.path.read_bytes()
    assert (
        data.startswith(b"# ours\r\n") and b"orange: A1 B6 C6 D7\r\n" in data and data.endswith(b"meta: {round: 3}\r\n")
    )


def test_a_save_from_another_tab_is_not_overwritten(page):
    first, second = page.painted("A1"), page.painted("B1")
    assert [page.ask("save", **file).status_code for file in (first, second, first)] == [200, 409, 200]
    assert b"A1 B6" in page.path.read_bytes()


@pytest.mark.parametrize("text", [POSITION, "board: [", ""])
def test_a_file_changed_on_disk_is_not_overwritten(page, text):
    file = page.painted("A1")
    page.path.write_text(text)
    assert page.ask("save", **file).status_code == 409
    assert page.path.read_text() == text


def test_an_unreadable_file_is_never_replaced_even_by_its_own_revision(page):
    file = page.painted("A1")
    page.path.write_text("board: [")
    assert page.ask("save", **file | page.ask("revision").json).status_code == 409
    assert (kbscore("edit", page.path, "--no-browser").status, page.path.read_text()) == (2, "board: [")


@pytest.mark.parametrize("name", ["new.yaml", "new.json"])
def test_the_first_save_creates_the_file(tmp_path, name):
    page = Page(tmp_path / name)
    assert (page.ask("load").json, page.path.exists()) == ({"draft": None, "revision": ""}, False)
    page.ask("save", draft=page.ask("kit").json["blank"], revision="")
    assert read(page.path.read_text()).players == ("orange", "blue", "black", "white")
    assert page.path.read_text().startswith("{") == name.endswith(".json")


def test_a_save_that_fails_says_why(tmp_path):
    page = Page(tmp_path / "gone" / "new.yaml")
    response = page.ask("save", draft=page.ask("kit").json["blank"], revision="")
    assert (response.status_code, response.json["messages"]) == (
        507,
        ["new.yaml cannot be written: its folder does not exist."],
    )


def test_the_command_serves_one_loopback_address_until_ctrl_c(tmp_path):
    editor = Editor(tmp_path / "new.yaml")
    try:
        url = urlsplit(editor.url)
        connection = http.client.HTTPConnection(url.netloc, timeout=30)
        connection.request(
            "POST",
            url.path + "api/kit?lang=es",
            "{}",
            {"Origin": f"http://{url.netloc}", "Content-Type": "application/json"},
        )
        assert json.load(connection.getresponse())["words"]["Paint"] == "Pintar"
        connection.close()
        assert (url.hostname, len(url.path) > 20) == ("127.0.0.1", True)
        assert "is taken" in kbscore("edit", tmp_path / "new.yaml", "--port", url.port, "--no-browser").err
    finally:
        errors = editor.stop()
    assert (editor.process.returncode, "Traceback" in errors) == (0, False)


@pytest.mark.parametrize(("options", "addresses"), [((), ["127.0.0.1"]), (("--lan",), ["127.0.0.1", "127.0.0.2"])])
def test_only_lan_listens_further_and_prints_a_qr_code(tmp_path, monkeypatch, options, addresses):
    bound, create = [], socket.create_server
    monkeypatch.setattr(serving, "lan_address", lambda: "127.0.0.2")
    monkeypatch.setattr(socket, "create_server", lambda address: bound.append(address[0]) or create(address))
    monkeypatch.setattr(serving.Server, "run", lambda server: server._server.close())
    run = kbscore("edit", tmp_path / "new.yaml", "--no-browser", *options)
    assert bound == [urlsplit(url).hostname for url in run.out.split()] == addresses
    assert (len(run.err.splitlines()) > 15) == bool(options)
