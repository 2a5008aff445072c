"""Everything that the page shows, worked out by the same engine as the commands."""

from collections.abc import Sequence

from .._core import hexes
from .._core.actions import TILES
from .._core.board import BUILDABLE, FIRST_GAME_SECTIONS, LETTERS, from_sections
from .._core.dispute import Question, Ruling, Unanswerable, is_already_placed, rule_on
from .._core.game import COLOURS, FEWEST_PLAYERS, OPTIONS, SUPPLY, Game, Placement, TurnRecord
from .._core.replay import Replay
from .._core.review import Review, review
from .._core.scoring import CARDS, Award, earning_hexes, gold_of
from .._core.sections import SECTIONS
from .._language.awards import explain, nothing_earned
from .._language.findings import word, word_unanswerable
from .._language.names import action_name, name_of, sector_name
from .._language.rulebook import ENTRIES
from .._language.sheet import announcement, sheet_rows
from .._language.translate import _, catalogue_entries, current_language, languages
from .._language.verdicts import why_legal
from .._pictures import artwork, board_svg, svg
from .._pictures.scene import Scene, colours_of
from .._reports import ruling as report
from .._reports.documents import Json, move_list
from .draft import draft_of


def kit() -> Json:
    """What does not depend on the game: words, artwork, geometry and the lists to choose from."""
    colours = tuple(map(name_of, COLOURS))
    return {
        "language": current_language(),
        "languages": languages(),
        "words": catalogue_entries(),
        "names": {id: name_of(id) for id in (*LETTERS, *TILES, *CARDS)},
        "about": {id: _(ENTRIES[id]) for id in (*CARDS, *TILES, *OPTIONS)},
        "sectors": [sector_name(number) for number in range(len(hexes.SECTORS))],
        "terrains": BUILDABLE,
        "cards": list(CARDS),
        "movingTiles": [tile for tile, kind in TILES.items() if kind.moves],
        "options": OPTIONS,
        "colours": colours,
        "fewestPlayers": FEWEST_PLAYERS,
        "supply": SUPPLY,
        "blank": draft_of(Game(from_sections(FIRST_GAME_SECTIONS), colours[:4], (0,) * 4)),
        "definitions": artwork.terrain_definitions(),
        "outline": artwork.OUTLINE,
        "frame": board_svg.frame(),
        "thumbnails": {section: board_svg.thumbnails(section) for section in SECTIONS},
        "size": [board_svg.WIDTH, board_svg.HEIGHT],
        "centres": {name: board_svg.centre(single) for name, single in hexes.BY_NAME.items()},
    }


def view(game: Game) -> Json:
    reviewed = review(game)
    board, position = game.board, reviewed.replay.position
    colours = colours_of(game.players)
    return {
        "ground": board_svg.ground(board),
        "pieces": artwork.piece_definitions(colours),
        "terrain": {name: board.tile_at(at) or board.terrain_at(at) for name, at in hexes.BY_NAME.items()},
        "habitable": hexes.names(board.habitable),
        "players": [
            {
                "settlements": hexes.names(own),
                "locations": [
                    {"hex": hexes.name(home), "tile": board.tile_at(home), "held": bool(home & held)}
                    for home in hexes.each(touched & board.tile_hexes)
                ],
            }
            for own, touched, held in zip(position.settlements, position.touched, position.held, strict=True)
        ],
        "sheet": _sheet(reviewed) if reviewed.scores else None,
        "problems": [word(problem, game.players, {})._asdict() for problem in reviewed.problems],
        "misplaced": [hexes.name(p.facts["target"]) for p in reviewed.problems if p.rule == "impossible-position"],
        "play": None if reviewed.replay.stopped else _play(game, reviewed.replay),
    }


def ruling(game: Game, question: Question) -> Json:
    """A ruling on the question's actions, and the moves that may follow them."""
    try:
        ruled = _rule_on(game, question)
    except Unanswerable as error:
        verdict = word_unanswerable(error, game.players).message
        return {"legal": None, "verdict": verdict, "details": [], "legalHexes": [], "actions": []}
    findings = [word(problem, game.players, {}) for problem in ruled.problems]
    reasons = [why_legal(step, game.players) for step in ruled.steps] if ruled.legal else []
    if not (game.turns or question.placed) and is_already_placed(game, ruled):
        reasons.append(_("If this is the piece in question, choose Mark pieces and tap it."))
    others = report.remarks(ruled, findings)
    return {
        "legal": ruled.legal,
        "verdict": report.verdict(ruled, findings),
        "details": reasons + [finding.message for finding in others if finding.rule != "card-count"],
        "legalHexes": (findings[0].legal_hexes or ()) if ruled.legal is False else (),
        "owed": report.what_is_owed(ruled) if ruled.legal else "",
        **move_list(ruled),
    }


def picture(game: Game) -> str:
    reviewed = review(game)
    return svg.picture(Scene(reviewed.replay.position, game.players), reviewed)


def _rule_on(game: Game, question: Question) -> Ruling:
    # The page shows a checksum that is off. It is no reason to hold up the table.
    return rule_on(game._replace(supply={}, result={}), question, list_moves=True)


def _sheet(reviewed: Review) -> Json:
    players, rows = reviewed.game.players, sheet_rows(reviewed)
    totals = [
        {
            "gold": score.total,
            "rank": score.rank,
            "hexes": hexes.names(hexes.union(map(earning_hexes, score.awards.values()))),
            "reasons": [{"gold": score.gold(card), "text": name_of(card)} for card in score.awards],
        }
        for score in reviewed.scores
    ]
    return {
        "rows": [
            *({"label": row.label, "figures": [_figure(awards, players) for awards in row.awards]} for row in rows),
            {"label": _("Total"), "figures": totals},
        ],
        "announcement": announcement(reviewed),
    }


def _figure(awards: Sequence[Award], players: Sequence[str]) -> Json:
    reasons = [{"gold": award.gold, "text": explain(award, players)} for award in awards]
    return {
        "gold": gold_of(awards),
        "hexes": hexes.names(earning_hexes(awards)),
        "reasons": reasons or [{"gold": 0, "text": nothing_earned()}],
    }


def _play(game: Game, replay: Replay) -> Json:
    """Where the log stands: its last turn, what may still be done in it, and who is next."""
    play: Json = {"over": replay.final, "next": replay.next_player, "builds_owed": 0, "actions": [], "turn": None}
    if not game.turns:
        return play
    ruled = _rule_on(game, Question())
    return play | move_list(ruled) | {"turn": _turn(game.turns[-1], ruled, game.players)}


def _turn(record: TurnRecord, ruled: Ruling, players: Sequence[str]) -> Json:
    return {
        "player": record.player,
        "terrain": ruled.terrain,
        "heading": report.whose_turn(ruled, players),
        "owed": report.what_is_owed(ruled),
        "played": [action_name(action) for action in record.actions],
        "hexes": [hexes.name(action.target) for action in record.actions if isinstance(action, Placement)],
    }
