"""Which requests the server accepts, and what happens to the file. Everything listens and connects on loopback."""

import http.client
import json
import os
import socket
import tempfile
from threading import Thread
from urllib.parse import urlsplit

import pytest

from kbscore._editor.http import server
from kbscore._editor.http.app import create_app
from kbscore._editor.page_data import page_data
from kbscore._editor.storage.backends import Folder, Series
from tests.support import POSITION, Editor, kbscore, read

HOST = "127.0.0.1:8000"


class Page:
    def __init__(self, path, backend=Series):
        self.path = path
        self.client = create_app(backend(path), "token", {HOST}, "en").test_client()

    def ask(self, call, **body):
        return self.client.post(
            f"/token/api/{call}",
            json={"name": self.path.name} | body,
            headers={"Host": HOST, "Origin": f"http://{HOST}"},
        )

    def painted(self, name):
        file = self.ask("load").json
        file["draft"]["settlements"]["orange"].append(name)
        return file


def blank():
    return page_data()["blank"] | {"board": {"sections": ["barn", "farm", "oasis", "tower"]}}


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
def test_a_request_needs_the_right_token_host_and_origin(page, method, address, headers, status):
    response = page.client.open(address, method=method, json={"name": "game.yaml"}, headers={"Host": HOST} | headers)
    assert response.status_code == status
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]


def test_oversized_and_malformed_requests_change_nothing(page):
    before = page.path.read_bytes()
    assert page.ask("save", draft="x" * 1_000_001).status_code == 413
    assert page.ask("save", draft=3).status_code == 400
    assert page.ask("save", **page.painted("Z99")).status_code == 422
    assert page.path.read_bytes() == before


def test_a_save_keeps_comments_other_keys_and_line_endings(page):
    assert page.ask("save", **page.painted("A1")).status_code == 200
    data = page.path.read_bytes()
    assert (
        data.startswith(b"# ours\r\n") and b"orange: A1 B6 C6 D7\r\n" in data and data.endswith(b"meta: {round: 3}\r\n")
    )


def test_a_file_in_a_guessed_encoding_opens_with_a_note_and_keeps_its_encoding(page):
    page.path.write_bytes(POSITION.replace("blue", "Núñez").encode("cp1252"))
    file = page.painted("A1")
    assert "had to be guessed" in file["note"]
    assert page.ask("save", **file).status_code == 200
    saved = page.path.read_bytes()
    assert b"A1 B6" in saved and "Núñez".encode("cp1252") in saved


def test_a_name_that_the_encoding_cannot_hold_is_refused_and_changes_nothing(page):
    before = POSITION.replace("blue", "Núñez").encode("cp1252")
    page.path.write_bytes(before)
    file = json.loads(json.dumps(page.ask("load").json, ensure_ascii=False).replace("Núñez", "名前"))
    response = page.ask("save", **file)
    assert (response.status_code, page.path.read_bytes()) == (422, before)
    assert "Save the file as UTF-8" in response.json["messages"][0]


def test_a_save_from_another_tab_is_not_overwritten(page):
    first, second = page.painted("A1"), page.painted("B1")
    assert [page.ask("save", **file).status_code for file in (first, second, first)] == [200, 409, 200]
    assert b"A1 B6" in page.path.read_bytes()


@pytest.mark.parametrize("text", [POSITION.replace("B6 ", ""), "board: [", ""])
def test_a_file_changed_on_disk_is_not_overwritten(page, text):
    file = page.painted("A1")
    page.path.write_text(text)
    assert page.ask("save", **file).status_code == 409
    assert page.path.read_text() == text


def test_an_unreadable_file_is_never_replaced_even_by_its_own_revision(page):
    file = page.painted("A1")
    page.path.write_text("board: [")
    assert page.ask("save", **file | {"revision": page.ask("revision").json}).status_code == 409
    assert (kbscore("edit", page.path, "--no-browser").status, page.path.read_text()) == (2, "board: [")


@pytest.mark.parametrize("name", ["new.yaml", "new.json"])
def test_the_first_save_creates_the_file(tmp_path, name):
    page = Page(tmp_path / name)
    assert (page.ask("load").json, page.path.exists()) == ({"draft": None, "revision": "", "note": None}, False)
    page.ask("save", draft=blank(), revision="")
    assert read(page.path.read_text()).players == ("orange", "blue", "black", "white")
    assert page.path.read_text().startswith("{") == name.endswith(".json")


def test_a_save_that_fails_says_why(tmp_path):
    page = Page(tmp_path / "gone" / "new.yaml")
    response = page.ask("save", draft=blank(), revision="")
    assert (response.status_code, response.json["messages"]) == (
        507,
        ["new.yaml cannot be written: its folder does not exist."],
    )


def test_the_command_serves_one_loopback_address_until_ctrl_c(tmp_path):
    editor = Editor(tmp_path / "new.yaml")
    try:
        url = urlsplit(editor.url)
        connection = http.client.HTTPConnection(url.netloc, timeout=30)
        connection.request("GET", url.path + "data/es.json")
        assert json.load(connection.getresponse())["words"]["Paint"] == "Pintar"
        connection.close()
        assert (url.hostname, len(url.path) > 20) == ("127.0.0.1", True)
        assert "is taken" in kbscore("edit", tmp_path / "new.yaml", "--port", url.port, "--no-browser").err
    finally:
        errors = editor.stop()
    assert (editor.process.returncode, "Traceback" in errors) == (0, False)


@pytest.mark.parametrize(("options", "addresses"), [((), ["127.0.0.1"]), (("--lan",), ["127.0.0.1", "127.0.0.2"])])
def test_only_lan_listens_on_the_network_and_prints_a_qr_code(tmp_path, monkeypatch, options, addresses):
    bound, create = [], socket.create_server
    monkeypatch.setattr("kbscore._editor.http.server.lan_address", lambda: "127.0.0.2")
    monkeypatch.setattr(socket, "create_server", lambda address: bound.append(address[0]) or create(address))
    monkeypatch.setattr(server.Server, "run", lambda server: server._server.close())
    run = kbscore("edit", tmp_path / "new.yaml", "--no-browser", *options)
    assert bound == [urlsplit(url).hostname for url in run.out.split()] == addresses
    assert (len(run.err.splitlines()) > 15) == bool(options)


@pytest.fixture
def folder(tmp_path):
    """A folder of games, with a game beside it, one below it, a hidden one, and links to those."""
    games = tmp_path / "games"
    (games / "below").mkdir(parents=True)
    for name in (
        "outside.yaml",
        "games/one.yaml",
        "games/one-2.yaml",
        "games/two.yml",
        "games/.hidden.yaml",
        "games/below/three.yaml",
        "games/notes.txt",
    ):
        (tmp_path / name).write_text(POSITION)
    for name, target in (
        ("out.yaml", "../outside.yaml"),
        ("in.yaml", "notes.txt"),
        ("dead.yaml", "../new.yaml"),
        ("one-3.yaml", "../outside.yaml"),
    ):
        (games / name).symlink_to(target)
    os.mkfifo(games / "pipe.yaml")
    return games


def listed(page):
    return sorted(game["name"] for evening in page.ask("list_games").json["evenings"] for game in evening["games"])


def test_a_folder_serves_its_games_and_a_file_only_those_that_follow_it(folder):
    assert listed(Page(folder, Folder)) == ["one-2.yaml", "one.yaml", "two.yml"]
    series = Page(folder / "one.yaml")
    assert listed(series) == ["one-2.yaml", "one.yaml"]
    assert series.ask("load", name="two.yml").status_code == 400
    assert series.ask("new_name", wanted="two").json == "one-4.yaml"


@pytest.mark.parametrize(
    "name",
    [
        "../outside.yaml",
        "below/three.yaml",
        ".hidden.yaml",
        "notes.txt",
        "out.yaml",
        "in.yaml",
        "dead.yaml",
        "pipe.yaml",
        "a\0.yaml",
        "..\\x.yaml",
        "",
        None,
    ],
)
def test_nothing_outside_a_folder_is_read_or_written(folder, name):
    page = Page(folder, Folder)
    for call in ("load", "revision", "export", "save"):
        assert page.ask(call, name=name, draft=blank(), revision="").status_code == 400
    assert sorted(path.name for path in folder.parent.iterdir()) == ["games", "outside.yaml"]


def test_a_new_name_is_safe_and_unused(folder):
    page = Page(folder, Folder)
    wishes = ("one", "../../x", ".", "X")
    assert [page.ask("new_name", wanted=wish, taken=["x.yaml"]).json for wish in wishes] == [
        "one-4.yaml",
        "x-2.yaml",
        "game.yaml",
        "X-2.yaml",
    ]


def test_a_restart_has_the_same_port_and_another_token(tmp_path):
    urls = []
    for _ in range(2):
        editor = Editor(tmp_path)
        urls.append(urlsplit(editor.url))
        editor.stop()
    assert (urls[0].port == urls[1].port, urls[0].path == urls[1].path) == (True, False)


def test_a_photo_is_never_written_to_disk(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "TemporaryFile", lambda *_: pytest.fail("a temporary file"))
    running = server.Server(Folder(tmp_path), ["127.0.0.1"], 0, "en", chosen=False)
    Thread(target=running.run, daemon=True).start()
    url, side = urlsplit(running.urls[0]), 1600
    body = json.dumps({"draft": blank(), "picture": {"width": side, "height": side, "marks": []}}).encode()
    connection = http.client.HTTPConnection(url.netloc, timeout=60)
    connection.request(
        "POST", url.path + "api/scan", body + b"\n" + bytes(3 * side**2), {"Origin": f"http://{url.netloc}"}
    )
    assert json.load(connection.getresponse())["messages"][0].startswith("No board was found.")
    assert list(tmp_path.iterdir()) == []
