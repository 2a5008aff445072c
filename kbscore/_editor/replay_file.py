"""A review as one HTML file that needs nothing else. The build puts its script and styles into a template."""

import json
from html import escape
from pathlib import Path
from string import Template
from typing import TypedDict

from kbscore._core.review.review import Review
from kbscore._language.translate import catalogue_entries, current_language

from .artwork import Geometry, drawings, geometry
from .review_view import ReviewView, review_view

TEMPLATE = Path(__file__).parent / "page/replay.template"


class ReplayData(TypedDict):
    words: dict[str, str]
    definitions: str
    geometry: Geometry
    review: ReviewView


def replay_file(review: Review) -> str:
    """Where scripts do not run, as in a mail program's preview, it shows the summary."""
    view = review_view(review)
    data: ReplayData = {"words": catalogue_entries(), "definitions": drawings(), "geometry": geometry(), "review": view}
    missed = (f"{player['name']}: {gold}" for player, gold in zip(view["players"], view["missed"], strict=True))
    summary = [view["outcome"], *view["warnings"], *view["caveats"], *missed, view["lead"] or "", *view["last_turns"]]
    return Template(TEMPLATE.read_text("utf-8")).substitute(
        language=current_language().replace("_", "-"),
        title=escape(view["title"]),
        summary="".join(f"<p>{escape(sentence)}</p>" for sentence in summary),
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )
