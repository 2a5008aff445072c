"""Turning a video file into upright frames, a few each second. No frame is kept, and no metadata leaves this module."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from kbscore._files import limits
from kbscore._files.errors import InputError, input_error, unreadable
from kbscore._files.text.load import cannot_read
from kbscore._language.translate import Phrase

from .vision.geometry import Array

if TYPE_CHECKING:
    from av import VideoFrame, VideoStream
    from av.container import InputContainer
    from av.filter import Graph

_SECONDS_BETWEEN_FRAMES = 0.4
_LONGEST_SIDE = 1920
_HDR_CURVES = (16, 18)
"""The numbers of the transfer curves PQ and HLG."""
_FORMATS = "mov,matroska"
"""FFmpeg's names for all the containers that phones write. Others, such as playlists, can name further files."""
_SLACK_SECONDS = 2
"""The last frame of a whole video may come this long before the end that the file states."""


class Frame(NamedTuple):
    pixels: Array
    time: float


class Video:
    def __init__(self, container: "InputContainer") -> None:
        """Raises `InputError` if the video is past the limits."""
        self._container, self._stream = container, container.streams.video[0]
        self._stream.cctx.thread_type = "AUTO"
        self.seconds = _seconds(container, self._stream)
        """How long the file says that it is, if it does."""
        self.cut_off_at: float | None = None
        """Once the frames have been read: where they ended, if that was too early."""
        _check_limits(self.seconds or 0, self._stream.cctx.width, self._stream.cctx.height)

    def frames(self) -> Iterator[Frame]:
        """Raises `InputError` if the video is past the limits, or has no frame at all."""
        from av import FFmpegError

        start, time, due = None, 0.0, 0.0
        graphs: dict[tuple[int, int, str], Graph] = {}
        try:
            for frame in self._container.decode(self._stream):
                if frame.time is None:
                    continue
                start = frame.time if start is None else start
                time = frame.time - start
                if time >= due:
                    due = time + _SECONDS_BETWEEN_FRAMES
                    _check_limits(time, frame.width, frame.height)
                    kind = (frame.width, frame.height, frame.format.name)
                    if kind not in graphs:
                        graphs = {kind: _to_rgb(frame)}
                    graphs[kind].vpush(frame)
                    upright = np.rot90(graphs[kind].vpull().to_ndarray(), round(frame.rotation / 90))
                    yield Frame(np.ascontiguousarray(upright), time)
        except FFmpegError:
            self.cut_off_at = time
        if start is None:
            raise _damaged()
        if time < (self.seconds or 0) - _SLACK_SECONDS:
            self.cut_off_at = time


@contextmanager
def open_video(path: str) -> Iterator[Video]:
    """Raises `InputError`."""
    try:
        import av
    except ImportError:
        advice = Phrase(
            "A video needs the extra kbscore[video]. In kbscore's folder, run {with_pipx}, or {with_pip}.",
            with_pipx='`pipx install --force ".[video]"`',
            with_pip='`pip install ".[video]"`',
        )
        raise unreadable(None, advice) from None
    try:
        file = open(path, "rb")  # noqa: PTH123, SIM115
    except OSError as error:
        raise cannot_read(error, Phrase("There is no such video. Check the name.")) from None
    with file:
        try:
            container = av.open(file, "r", options={"format_whitelist": _FORMATS})
        except (av.FFmpegError, OSError):
            raise _damaged() from None
        with container:
            if not container.streams.video or container.streams.video[0].cctx is None:
                raise _damaged()
            yield Video(container)


def _seconds(container: "InputContainer", stream: "VideoStream") -> float | None:
    if stream.duration and stream.time_base:
        return float(stream.duration * stream.time_base)
    return container.duration / 1e6 if container.duration else None


def _check_limits(seconds: float, width: int, height: int) -> None:
    if seconds > limits.VIDEO_SECONDS:
        raise input_error(None, Phrase("The video is over 4 hours long. Trim it to one game."), rule="limit")
    if width * height > limits.VIDEO_PIXELS:
        raise input_error(None, Phrase("The video is larger than 4K. Film in 1080p, which is plenty."), rule="limit")


def _to_rgb(frame: "VideoFrame") -> "Graph":
    """FFmpeg's filters for frames like this one. Converting from HDR is slow, so it is asked for only if needed."""
    from av.filter import Graph

    share = min(1, _LONGEST_SIDE / max(frame.width, frame.height))
    scale = f"{round(frame.width * share)}:{round(frame.height * share)}:flags=area"
    if frame.color_trc in _HDR_CURVES:
        scale += ":out_transfer=iec61966-2-1:out_primaries=bt709"
    graph = Graph()
    source = graph.add_buffer(width=frame.width, height=frame.height, format=frame.format, time_base=frame.time_base)
    graph.link_nodes(source, graph.add("scale", scale), graph.add("format", "rgb24"), graph.add("buffersink"))
    graph.configure()
    return graph


def _damaged() -> InputError:
    return unreadable(None, Phrase("This is not a video, or it is damaged. Copy it from the phone again."))
