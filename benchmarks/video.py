"""Timing `reconstruct` on videos, against only decoding them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import av

from kbscore._core.board import hexes
from kbscore._core.game.record import Record
from kbscore._photo.vision.geometry import Array
from training.camera import Conditions
from training.clip import Studio, write_video

from .gestures import tables_after_each_turn

SHARED = Path(__file__).parents[2] / "shared/videos"


def shared_videos() -> list[Path]:
    """There are none unless that folder lies beside the checkout."""
    return sorted(path for path in SHARED.glob("*") if path.suffix in (".mp4", ".mov"))


def decode(videos: Sequence[Path]) -> None:
    """With as many threads as kbscore uses."""
    for path in videos:
        with av.open(str(path)) as file:
            file.streams.video[0].cctx.thread_type = "AUTO"
            for _frame in file.decode(video=0):
                pass


def render_video(path: Path, game: Record, seconds_a_turn: int) -> Path:
    """A hand comes and goes for as long as each turn takes."""
    studio = Studio(game.board, Conditions(size=(960, 640), tilt=45), seed=1)

    def frames() -> Iterator[Array]:
        for before, after in pairwise(tables_after_each_turn(game)):
            hand = hexes.first(hexes.union(after.keys() - before.keys()))
            yield from ([studio.frame(before)] * 6 + [studio.frame(before, hand)] * 2) * (seconds_a_turn // 4)
        yield from [studio.frame(after)] * 4

    write_video(path, ((frame, number / 2) for number, frame in enumerate(frames())))
    return path
