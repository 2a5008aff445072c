"""`kbscore scan` and `kbscore.scan`, on the example render."""

import struct
import zlib

import numpy as np
import pytest
from jsonschema import Draft202012Validator
from PIL import Image, ImageDraw

import kbscore as api
from kbscore._core.board import hexes
from kbscore._language.colours import colours_of
from tests.support import EXAMPLES, ROOT, example, hex_set, kbscore, process, read
from training.camera import Conditions
from training.scene import render_game

PHOTO = EXAMPLES / "table.jpg"
CARDS = ("--cards", "knights,miners,merchants")
GAME = read(example("finished.yaml"))
SETTLEMENTS = dict(zip((*GAME.players, "red"), map(hexes.names, (*GAME.settlements, 0)), strict=True))
SCHEMA = Draft202012Validator(kbscore("schema", "output").json | {"anyOf": [{"$ref": "#/$defs/scan"}]})


def scan(*words):
    run = kbscore("scan", *words, "--format", "json")
    SCHEMA.validate(run.json)
    assert run.status == {"read": 0, "unusable": 2}[run.json["status"]]
    return run.json


def test_the_photo_scores_as_its_file_does():
    document, (scored,) = (
        scan(PHOTO, *CARDS),
        kbscore("score", EXAMPLES / "finished.yaml", "--format", "json").json["files"],
    )
    assert document["board"] == {"sections": ["harbor", "farm", "barn", "oracle"], "rotated": ["farm", "barn"]}
    assert (document["settlements"], document["winners"]) == (SETTLEMENTS, ["white"])
    assert document["players"] == [player | {"colour": player["name"]} for player in scored["players"]]
    assert kbscore("scan", PHOTO, *CARDS).out.endswith(kbscore("score", EXAMPLES / "finished.yaml").out)


def test_without_cards_there_are_all_ten_and_no_totals():
    text, document = kbscore("scan", PHOTO).out, scan(PHOTO)
    assert "Farmers" in text and "Castle C5" in text and "\nTotal" not in text and "Winner" not in text
    assert (document["winners"], document["players"][0]["total"], len(document["players"][0]["all_cards"])) == (
        [],
        None,
        10,
    )


def test_names_are_tied_to_colours_and_json_keeps_to_colours(write):
    run = kbscore("scan", PHOTO, "game.yaml", "--players", "first (blanco),second,blue,fourth")
    assert "It is assumed that second has orange and fourth has black." in run.out
    game = api.load("game.yaml")
    assert list(game.settlements["first (blanco)"]) == SETTLEMENTS["white"]
    assert colours_of(game._record) == ["white", "orange", "blue", "black"]
    assert scan(PHOTO, "--players", "5", "--lang", "es")["settlements"] == SETTLEMENTS


def test_a_colour_that_a_name_only_mentions_is_assumed_if_it_is_on_the_table():
    game = api.scan(PHOTO, players=["first white", "second:orange", "third red", "fourth (blue)"]).game
    houses = [list(own) for own in game.settlements.values()]
    assert houses == [SETTLEMENTS[colour] for colour in ("white", "orange", "black", "blue")]


def test_a_player_whose_colour_has_no_houses_is_warned_of():
    run = kbscore("scan", PHOTO, "--players", "orange,blue,black,white,fifth (red)")
    assert run.out.count("Warning: the photo shows no houses in ") == 1 and "red, so fifth (red) has none." in run.out


@pytest.mark.parametrize("name", ["b.jpg", "IMG_2.HEIC"])
@pytest.mark.parametrize("exists", [False, True])
def test_a_second_picture_is_never_taken_for_the_game_file(write, tmp_path, name, exists):
    if exists:
        write(b"pixels", name)
    run = kbscore("scan", PHOTO, name)
    assert (run.status, "one photo at a time" in run.err, (tmp_path / name).exists()) == (2, True, exists)


def with_hexes_covered(rendered, names):
    """The picture, with a scrap of paper on each of these hexes."""
    picture = Image.fromarray(rendered.picture)
    for single in hexes.each(hex_set(names)):
        index = hexes.index(single)
        middle, pitch = rendered.lattice.pixels[index].tolist(), rendered.lattice.pitches[index]
        ImageDraw.Draw(picture).circle(middle, 0.7 * pitch, fill=(205, 160, 130))
    return picture


@pytest.fixture
def doubtful(tmp_path):
    with_hexes_covered(render_game(GAME, Conditions(), 1), "B1 J20").save(tmp_path / "photo.png", compress_level=1)
    return tmp_path / "photo.png"


def test_a_written_file_lists_its_doubts_and_is_never_written_over(write, doubtful):
    run = kbscore("scan", doubtful, "game.yaml", *CARDS, "--overlay", "seen.png")
    assert "B1: Cannot be seen, and is taken as empty." in run.out and "(G)" in run.out
    text = (doubtful.parent / "game.yaml").read_text()
    assert "\n  B1: [empty, hidden]\n" in text and read(text)._replace(doubts={}) == GAME
    assert (np.array(Image.open("seen.png")) == (255, 0, 200)).all(-1).sum() > 2000
    again = kbscore("scan", PHOTO, "game.yaml")
    assert (again.status, "exists already" in again.err, (doubtful.parent / "game.yaml").read_text()) == (2, True, text)
    assert kbscore("scan", doubtful, "--overlay", "./photo.png").status == 2
    kbscore("scan", doubtful, "game.json")
    assert read((doubtful.parent / "game.json").read_text()).doubts == read(text).doubts


def test_the_api(doubtful, tmp_path):
    seen = api.scan(doubtful, cards=["knights", "miners", "merchants"])
    assert (seen.sections, seen.rotated, seen.game.score().winners) == (
        GAME.board.sections,
        ("farm", "barn"),
        ("white",),
    )
    assert {doubt.hex for doubt in seen.doubts} >= {"B1", "J20"} and list(seen.settlements["blue"]) == SETTLEMENTS[
        "blue"
    ]
    seen.game.save(tmp_path / "saved.yaml")
    assert "B1: [empty, hidden]" in (tmp_path / "saved.yaml").read_text()
    for arguments in (
        {"cards": ["kings"]},
        {"corners": [(1, 2)]},
        {"corners": [(1, float("nan"))] * 4},
        {"players": ["one"]},
    ):
        with pytest.raises(api.InputError):
            api.scan(doubtful, **arguments)


def test_given_sections_set_the_way_up_and_are_checked():
    board = scan(PHOTO, "--sections", "oracle,barn,farm,harbor")["board"]
    assert board == {"sections": ["oracle", "barn", "farm", "harbor"], "rotated": ["oracle", "harbor"]}
    (problem,) = scan(PHOTO, "--sections", "harbor,farm,barn,oracle", "--rotated", "farm")["problems"]
    assert "harbor, farm (turned), barn (turned), oracle" in problem["message"]


@pytest.mark.parametrize(
    ("name", "orientation", "turn"),
    [
        ("a.jpg", 6, Image.Transpose.ROTATE_90),
        ("a.png", 2, Image.Transpose.FLIP_LEFT_RIGHT),
        ("a.webp", 8, Image.Transpose.ROTATE_270),
    ],
)
def test_formats_orientation_size_and_metadata(write, tmp_path, name, orientation, turn):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = orientation, "SECRET MAKER"
    Image.open(PHOTO).resize((2400, 1800)).transpose(turn).save(name, exif=exif, quality=90, compress_level=1)
    document = scan(name, "game.yaml", "--overlay", "seen.png")
    assert document["settlements"] == SETTLEMENTS
    assert np.abs(np.array(document["corners"]) - 1.5 * np.array(scan(PHOTO)["corners"])).max() < 6
    assert all(b"SECRET" not in (tmp_path / output).read_bytes() for output in ("game.yaml", "seen.png"))
    assert Image.open("seen.png").info == {"Software": "kbscore"}
    assert scan(name, "--corners", *(f"{x:.0f},{y:.0f}" for x, y in document["corners"]))["settlements"] == SETTLEMENTS


def test_heic_stored_on_its_side_and_from_standard_input():
    done = process("scan", "-", *CARDS, stdin=(ROOT / "tests/fixtures/table.heic").read_bytes())
    assert b"Sections: harbor, farm (turned), barn (turned), oracle." in done.stdout
    assert b"Winner: white, with 64 gold." in done.stdout


def png_header(width, height):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0)) + chunk(b"IDAT", b"")
    )


@pytest.mark.parametrize(
    ("data", "rule", "words"),
    [
        (lambda: PHOTO.read_bytes()[:90_000], "unreadable", "damaged or incomplete"),
        (lambda: PHOTO.read_bytes()[:20], "unreadable", "damaged or incomplete"),
        (lambda: (ROOT / "tests/fixtures/table.heic").read_bytes()[:9000], "unreadable", "damaged or incomplete"),
        (lambda: png_header(10_000, 10_000), "unreadable", "damaged or incomplete"),
        (lambda: b"", "unreadable", "not a picture"),
        (lambda: b"GIF89a" + bytes(99), "unreadable", "not a picture"),
        (lambda: example("game.yaml"), "unreadable", "not a picture"),
        (lambda: png_header(11_000, 10_001), "limit", "110 million pixels"),
        (lambda: png_header(60_000, 60_000), "limit", "110 million pixels"),
        (lambda: PHOTO.read_bytes().ljust(50_000_001), "limit", "over 50 MB"),
    ],
)
def test_a_file_that_is_no_usable_picture(write, tmp_path, data, rule, words):
    (problem,) = scan(write(data(), "photo.jpg"), "game.yaml")["problems"]
    assert (problem["rule"], words in problem["message"], (tmp_path / "game.yaml").exists()) == (rule, True, False)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (("--cards", "knigts"), "Did you mean knights?"),
        (("--tasks", "raod"), "Did you mean road?"),
        (("--players", "a (bleu),b"), 'no colour named "bleu"'),
        (("--players", "a (red),b (rojo)"), "Two players have red."),
        (("--players", "3"), "4 colours (orange, blue, black and white), but fewer players were given"),
        (("--players", "red,blue,black,white"), "houses in orange, which none of the players has"),
        (("--rotated", "farm"), "name all four sections too"),
        (("--corners", "1,2", "3,4", "5", "6,7"), "--corners takes four points"),
        (("--corners", "1,2"), "requires 4 arguments"),
        (("--overlay", "seen.jpg"), "must end in .png"),
    ],
)
def test_bad_options(options, words):
    run = kbscore("scan", PHOTO, *options)
    assert (run.status, run.out, words in " ".join(run.err.split())) == (2, "", True), run.err
