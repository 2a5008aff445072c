"""`kbscore reconstruct` on short clips."""

import sys
from pathlib import Path

import av
import numpy as np
import pytest

import kbscore as api
from benchmarks.gestures import tables_after_each_turn
from benchmarks.player import play, position_of, set_up
from kbscore._files import limits
from tests.support import EXAMPLES, hex_set, kbscore, read
from tests.watch.clips import SEAT, frame, played, timed
from tests.watch.films import GAME, TABLES
from training.camera import Conditions
from training.clip import write_video
from training.scene import render_game

CARDS = ("--cards", ",".join(GAME.cards))


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    """The first five turns. The table after turn n is first seen at 3 n + 0.5 seconds."""
    path = tmp_path_factory.mktemp("videos") / "game.mp4"
    write_video(path, timed(played(TABLES[:6])))
    return path


def logged(video, *words):
    answer = kbscore("reconstruct", video, *CARDS, "--output", "log.yaml", "--format", "json", *words).json
    return answer, tables_after_each_turn(read(Path("log.yaml").read_text()))


def test_a_video_becomes_a_log_with_nothing_but_its_cards(clip, write):
    answer, tables = logged(clip)
    assert (answer["legal"], answer["problems"], answer["snapshots"], tables) == (True, [], [str(clip)], TABLES[:6])
    turns = [(turn["player"], turn["time"], turn["snapshot"]) for turn in answer["turns"]]
    assert turns == [("orange", 3.5, 1), ("blue", 6.5, 1), ("black", 9.5, 1), ("white", 12.5, 1), ("orange", 15.5, 1)]


def test_the_text_and_the_api_give_times_and_names(clip):
    assert "   0:06  B desert " in kbscore("reconstruct", clip, "--players", "A,B,D (white),C").out
    found = api.reconstruct(clip, cards=GAME.cards)
    assert (found.legal, found.turns[1].time, len(found.score.players)) == (True, 6.5, 4)


def test_a_misplaced_house_is_blamed_with_its_time(write):
    wrong = TABLES[5] | dict.fromkeys(map(hex_set, ("G11", "F12", "T20")), "blue")
    write_video(Path("game.mkv"), timed(played([*TABLES[:6], wrong])))
    run = kbscore("reconstruct", "game.mkv", "--format", "json")
    first = run.json["problems"][0]
    assert (run.status, first["rule"], first["player"], first["time"]) == (1, "no-legal-turn", "blue", 18.5)


def test_a_bump_a_lamp_and_a_covered_lens_lose_no_turn(write):
    bumped = SEAT._replace(aim=(0.7, -0.4))
    by_lamplight = [(pixels * (1, 0.85, 0.6)).astype(np.uint8) for pixels in played(TABLES[4:6], bumped)]
    dark = [np.full_like(frame({}), 12)] * 4
    frames = [*played(TABLES[:2]), *played(TABLES[1:3], bumped), *dark, *by_lamplight, *dark]
    write_video(Path("game.mp4"), timed(frames))
    answer, tables = logged("game.mp4")
    assert (answer["legal"], tables) == (True, TABLES[:6])
    assert [problem["message"][:31] for problem in answer["problems"]] == ["The board was last seen at 0:16"]


def test_what_a_phone_writes(write):
    """HEVC, held upright, at a rate that varies."""
    frames = [(pixels, time + extra) for pixels, time in timed(played(TABLES[:3])) for extra in (0, 0.03, 0.2)]
    write_video(Path("GAME.MOV"), frames, "libx265", rotation=90)
    assert logged("GAME.MOV")[1] == TABLES[:3]


def test_hlg_is_converted_to_the_colours_that_the_reader_knows(write):
    from kbscore._photo.video import open_video

    pixels = frame({})[::4, ::4]
    write_video(Path("hlg.mov"), [(pixels, 0)], "libx265", hlg=True)
    with av.open("hlg.mov") as file:
        as_stored = next(file.decode(video=0))
    with open_video("hlg.mov") as video:
        [(converted, _time)] = video.frames()
    errors = [
        np.abs(picture - pixels.astype(float)).mean() for picture in (converted, as_stored.to_ndarray(format="rgb24"))
    ]
    assert as_stored.format.name == "yuv420p10le" and errors[0] < errors[1] / 1.5


def test_a_file_that_is_cut_off_gives_the_turns_before_the_cut(clip, write):
    with av.open(str(clip)) as file:
        cut = next(packet.pos for packet in file.demux(video=0) if packet.pts * packet.time_base >= 11.5)
    answer, tables = logged(write(clip.read_bytes()[: cut + 10], "cut.mp4"))
    assert (tables, [problem["rule"] for problem in answer["problems"]]) == (TABLES[:4], ["cut-off"])


def test_with_an_expansion_only_the_gold_is_followed(write):
    game = play(set_up(3, 2, boxes=["crossroads"]), 3, care=1).until(6)
    pixels = render_game(position_of(game), Conditions(), seed=1).picture
    write_video(Path("game.mp4"), timed([pixels] * 4))
    answer = kbscore("reconstruct", "game.mp4", *CARDS, "--format", "json").json
    assert answer["legal"] is None and "The turns are not judged" in answer["problems"][0]["message"]
    assert [player["name"] for player in answer["score"]["players"]] == ["orange", "blue"]


@pytest.mark.parametrize(
    ("frames", "message"),
    [
        (lambda: [np.full((240, 320, 3), 90, np.uint8)] * 4, "No board is in view"),
        (lambda: [np.roll(frame({}), 40 * step, 1) for step in range(4)], "The picture never keeps still"),
        (lambda: [frame({})] * 4, "not the houses of two players"),
    ],
)
def test_a_video_of_no_game_says_why(write, frames, message):
    write_video(Path("game.mp4"), timed(frames()))
    run = kbscore("reconstruct", "game.mp4")
    assert run.status == 2 and message in run.err


@pytest.mark.parametrize("data", [b"", b"not a video", b"#EXTM3U\n#EXTINF:1,\nother.ts\n", b"\0\0\0\x18ftypmp42"])
def test_a_file_that_is_no_video_is_refused(write, data):
    assert "This is not a video, or it is damaged" in kbscore("reconstruct", write(data, "game.mp4")).err


@pytest.mark.parametrize(("limit", "message"), [("VIDEO_SECONDS", "over 4 hours"), ("VIDEO_PIXELS", "larger than 4K")])
def test_a_video_past_the_limits_is_refused_before_it_is_decoded(clip, monkeypatch, limit, message):
    monkeypatch.setattr(limits, limit, 10)
    monkeypatch.delattr("kbscore._photo.video.Video.frames")
    assert message in kbscore("reconstruct", clip).err


def test_a_video_is_the_only_snapshot(clip):
    assert "A video must be the only snapshot" in kbscore("reconstruct", EXAMPLES / "rounds/1.yaml", clip).err


def test_without_pyav_the_error_gives_the_command(clip, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    assert 'pip install ".[video]"' in kbscore("reconstruct", clip).err
