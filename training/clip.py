"""Rendering a table again and again from one place, as the frames of a video."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from av.filter import Graph
from numpy.random import default_rng

from kbscore._core.board import hexes
from kbscore._core.board.board import Board
from kbscore._core.board.hexes import Hexes
from kbscore._core.game.record import ALL_COLOURS
from kbscore._core.setup.contents import sets_on
from kbscore._photo.vision.geometry import CENTRES, Array, Lattice
from kbscore._photo.vision.sections import READABLE_EXPANSIONS

from . import pieces, textures
from .camera import Conditions, develop
from .scene import Stage


class Studio:
    """The camera, the light and the way that a house stands on each hex are the same in every frame."""

    def __init__(
        self, board: Board, conditions: Conditions, seed: int, printing: textures.Printing | None = None
    ) -> None:
        self._conditions, self._seed, rng = conditions, seed, default_rng(seed)
        printing = printing or textures.own_printing(*(box for box in READABLE_EXPANSIONS if box in sets_on(board)))
        self._stage = Stage(printing, conditions, rng)
        self._stage.scatter_clutter()
        self._centres = self._stage.lay_board(board)
        self._empty_table = self._stage.picture
        self._pitch = float(np.median(Lattice(self._stage.camera.homography, self._centres).pitches))
        self._paints = pieces.paint_box(rng)
        places = self._centres + rng.normal(0, 0.07, CENTRES.shape)
        self._houses = pieces.build(places, np.ones((len(places), 3)), rng)

    def frame(self, houses: Mapping[Hexes, str], hand: Hexes = 0, sleeve: str = "grey") -> Array:
        """`houses` has the colour on each hex. A `hand` reaches for that hex."""
        stage = self._stage
        stage.picture, stage.rng = self._empty_table.copy(), default_rng(self._seed)
        rows = [hexes.index(single) for single in houses]
        paints = self._paints[[ALL_COLOURS.index(colour) for colour in houses.values()]]
        drawn = stage.draw_pieces(
            pieces.Solids(self._houses.faces[rows], paints * self._houses.paints[rows]), self._pitch
        )
        if hand:
            stage.rng = default_rng([self._seed, hexes.index(hand)])
            cloth = self._paints[ALL_COLOURS.index(sleeve)] * pieces.HEADROOM
            stage.draw_arm(self._centres[hexes.index(hand)], self._pitch, cloth)
        return develop(stage.picture, drawn, self._conditions, self._pitch, default_rng(self._seed))


def show_to_a_browser(path: Path, picture: Array) -> None:
    """Write a video of one frame, in place. Chromium can take it as a camera, and sees each new picture at once."""
    height, width, _channels = picture.shape
    planes = av.VideoFrame.from_ndarray(picture, "rgb24").to_ndarray(format="yuv420p")
    path.touch()
    with path.open("r+b") as file:
        file.write(f"YUV4MPEG2 W{width} H{height} F4:1 Ip A1:1 C420\nFRAME\n".encode() + planes.tobytes())


def camera_options(path: Path) -> list[str]:
    """These make Chromium take that file as its camera."""
    fake = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    return [*fake, f"--use-file-for-fake-video-capture={path}"]


def write_video(
    path: Path, frames: Iterable[tuple[Array, float]], codec: str = "libx264", *, rotation: int = 0, hlg: bool = False
) -> None:
    """Each frame comes with its time. They are stored turned, so that a `rotation` puts them upright again."""
    tick = Fraction(1, 1000)
    with av.open(str(path), "w", options={} if path.suffix == ".mkv" else {"movflags": "faststart"}) as file:
        stream = file.add_stream(codec, options={"preset": "ultrafast", "crf": "20"}, time_base=tick)
        assert isinstance(stream, av.VideoStream)
        stream.set_display_rotation(rotation)
        for pixels, time in frames:
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(np.rot90(pixels, -rotation // 90)), "rgb24")
            frame.pts, frame.time_base = round(time / tick), tick
            frame = _in_hlg(frame) if hlg else frame.reformat(format="yuv420p")
            if not stream.cctx.is_open:
                stream.cctx.width = frame.width
                stream.cctx.height = frame.height
                stream.cctx.pix_fmt = frame.format.name
                for tag in ("color_trc", "color_primaries", "colorspace"):
                    setattr(stream.cctx, tag, getattr(frame, tag))
            file.mux(stream.encode(frame))
        file.mux(stream.encode())


def _in_hlg(frame: av.VideoFrame) -> av.VideoFrame:
    """Ten bits of high dynamic range, as an iPhone films."""
    from_srgb = "in_transfer=iec61966-2-1:in_primaries=bt709"
    to_hlg = "out_transfer=arib-std-b67:out_primaries=bt2020:out_color_matrix=bt2020"
    graph = Graph()
    graph.link_nodes(
        graph.add_buffer(width=frame.width, height=frame.height, format=frame.format, time_base=frame.time_base),
        graph.add("scale", f"{from_srgb}:{to_hlg}"),
        graph.add("format", "yuv420p10le"),
        graph.add("buffersink"),
    ).configure()
    graph.vpush(frame)
    return graph.vpull()
