"""Settling a dispute by taps. The page keeps the question, and each call moves it on and answers it."""

from typing import NamedTuple

from .._core import hexes
from .._core.board import BUILDABLE
from .._core.dispute import Question, Ruling, Unanswerable, rule_on
from .._core.game import Game, Placement
from .._core.state import Position
from .._files import notation
from .._files.faults import Faults
from .._language.findings import word_unanswerable
from .._language.names import action_name
from .._language.plain import plainly
from .._language.translate import _
from .._language.verdicts import why_legal
from .._reports.documents import Json
from .._reports.ruling import what_is_owed, whose_turn
from .aim import Aim
from .draft import as_shown
from .moment import Moment
from .request import Fields, Malformed


class _Asked(NamedTuple):
    player: int
    terrain: str | None = None
    tiles: hexes.Hexes | None = None
    """The locations whose tiles the player holds, once the user has said so."""
    aim: Aim = Aim()
    several: bool = False
    """Taps on standing pieces add up to a turn."""
    placed: tuple[Placement, ...] = ()
    tried: tuple[Placement, ...] = ()
    """At most one action that has not been played."""
    logged: hexes.Hexes = 0
    """A piece that the log itself accounts for."""

    @property
    def fields(self) -> Json:
        return self._asdict() | {
            "tiles": None if self.tiles is None else hexes.names(self.tiles),
            "aim": self.aim.fields,
            "placed": " ".join(map(notation.write_action, self.placed)),
            "tried": " ".join(map(notation.write_action, self.tried)),
            "logged": hexes.name(self.logged) if self.logged else None,
        }


def dispute(game: Game, at: Moment, question: Fields, change: Fields) -> Json:
    """The question after the change, and its answer."""
    # The page shows a checksum that is off. It is no reason to hold up the table.
    game, position = as_shown(game).until(at.turn)._replace(supply={}, result={}), at.replay.position
    asked = _changed(_read(question, game) if question.values else _first(at), change, game, position)
    sources = hexes.union(action.source for action in asked.placed)
    places = (position.touched[asked.player] | hexes.around(sources)) & game.board.tile_hexes
    held = position.held[asked.player] if asked.tiles is None else asked.tiles
    answer = {
        "question": asked.fields,
        "actions": sorted(game.board.locations),
        "tiles": [
            {"hex": hexes.name(home), "tile": game.board.tile_at(home), "held": bool(home & held)}
            for home in hexes.each(places)
        ],
        "placed": [action_name(action) for action in asked.placed],
        "marked": hexes.names(
            hexes.union(a.source | a.target for a in asked.placed + asked.tried) | asked.aim.source | asked.logged
        ),
        "lit": [],
        "verdict": None,
        "prompt": _("Tap the piece in question, or choose a player and a card to see the legal hexes."),
    }
    try:
        return answer | (_as_logged(game, asked.logged) if asked.logged else _judged(game, asked))
    except Unanswerable as error:
        return answer | {"verdict": _verdict(None, word_unanswerable(error, game.players).message)}


def _first(at: Moment) -> _Asked:
    turn = at.replay.turn
    return _Asked(turn.player, turn.terrain) if turn and at.replay.builds_owed else _Asked(at.replay.next_player or 0)


def _read(question: Fields, game: Game) -> _Asked:
    def actions(key: str) -> tuple[Placement, ...]:
        read = notation.read_actions(question.get(key, str) or "", None, Faults())
        return tuple(action for action, _line in read if isinstance(action, Placement))

    tiles = hexes.union(hexes.BY_NAME.get(name, 0) for name in question.each("tiles", str))
    return _Asked(
        question.choice("player", range(len(game.players))) or 0,
        question.choice("terrain", BUILDABLE),
        None if question.get("tiles", list) is None else tiles,
        Aim.read(question.part("aim")),
        bool(question.get("several", bool)),
        actions("placed"),
        actions("tried"),
        question.hex("logged"),
    )


def _changed(asked: _Asked, change: Fields, game: Game, position: Position) -> _Asked:
    """Whatever a change outdates is dropped, so that no verdict outlives its question."""
    fresh = asked._replace(tried=(), logged=0, placed=asked.placed if asked.several else ())
    match change.get("kind", str):
        case None:
            return asked
        case "player":
            player = change.choice("player", range(len(game.players))) or 0
            return _Asked(player, None if game.turns else asked.terrain, several=asked.several)
        case "card":
            terrain = change.choice("terrain", BUILDABLE)
            return asked._replace(terrain=None if terrain == asked.terrain else terrain, tried=(), logged=0)
        case "action":
            return fresh._replace(aim=Aim.read(change))
        case "tile":
            held = position.held[asked.player] if asked.tiles is None else asked.tiles
            return asked._replace(tiles=held ^ change.hex("hex"))
        case "several":
            return asked._replace(several=not asked.several, tried=(), placed=() if asked.several else asked.placed)
        case "tap" if target := change.hex("hex"):
            return _tapped(fresh, target, game, position)
    raise Malformed


def _tapped(asked: _Asked, target: hexes.Hexes, game: Game, position: Position) -> _Asked:
    aim, owner = asked.aim, position.owner(target)
    if aim.needs_source:
        return asked._replace(aim=aim._replace(source=target))
    action, asked = Placement(target, aim.tile, aim.source), asked._replace(aim=Aim(aim.tile))
    if owner is None or aim.source & ~position.free:
        return asked._replace(tried=(action,))
    if game.turns:
        return asked._replace(logged=target)
    if owner != asked.player:
        asked = _Asked(owner, asked.terrain, None, asked.aim, asked.several)
    others = tuple(other for other in asked.placed if other.target != target)
    return asked._replace(placed=others if others != asked.placed else (*others, action))


def _as_logged(game: Game, piece: hexes.Hexes) -> Json:
    """The ruling on the action that put a piece where it stands, as the table was then."""
    for number, turn in reversed(list(enumerate(game.turns))):
        ends = [
            n for n, action in enumerate(turn.actions, 1) if isinstance(action, Placement) and action.target == piece
        ]
        if not ends:
            continue
        ruled = rule_on(game.until(number), Question(turn.actions[: ends[-1]], turn.player, turn.terrain))
        if not ruled.legal:
            continue
        step, when = ruled.steps[-1], whose_turn(game.players[turn.player], ruled.terrain)
        played = _("Played in turn {turn}: {action}.", turn=number + 1, action=action_name(step.action))
        return {"verdict": _verdict(True, _("Legal."), f"{played} {when}", why_legal(step, game.players))}
    return {"verdict": _verdict(None, _("{hex} stood there before the first recorded turn.", hex=hexes.name(piece)))}


def _judged(game: Game, asked: _Asked) -> Json:
    actions = asked.placed + asked.tried
    going_on = bool(game.turns) and game.turns[-1].player == asked.player
    terrain = asked.terrain or (None if going_on else _card_for(game, actions))
    if not (terrain or going_on):
        return {"prompt": _("Choose the card.")} if actions else {}
    tiles = None if asked.tiles is None else tuple(hexes.each(asked.tiles))
    question = Question(asked.placed, asked.player, terrain, tiles, len(asked.placed), in_time=bool(asked.placed))
    standing = rule_on(game, question, list_moves=True)
    ruled = rule_on(game, question._replace(actions=actions)) if asked.tried and standing.legal else standing
    lit = asked.aim.lit(standing.moves)
    if standing.redraw:
        prompt = what_is_owed(standing.terrain, standing.builds_owed, redraw=True)
    elif asked.several:
        prompt = _("Tap the pieces placed this turn, in order.")
    else:
        prompt = asked.aim.prompt(lit)
    if ruled.legal and asked.placed and not (asked.several or asked.tried):
        lit, prompt = 0, _("Tap another piece, or a free hex.")
    if ruled.legal is False:
        lit = ruled.problems[0].legal or 0
    verdict = _ruling(game, asked, ruled) if actions or not ruled.legal else None
    return {"verdict": verdict, "lit": hexes.names(lit), "prompt": prompt}


def _card_for(game: Game, actions: tuple[Placement, ...]) -> str | None:
    """With no card chosen, it is that of the first build. A tile stands in if there is none."""
    grounds = [game.board.terrain_at(action.target) for action in sorted(actions, key=lambda a: a.tile is not None)]
    return next((ground for ground in grounds if ground in BUILDABLE), None)


def _ruling(game: Game, asked: _Asked, ruled: Ruling) -> Json:
    players = game.players
    if ruled.legal is None:
        return _verdict(
            None, _("No ruling: something is wrong before this turn begins."), plainly(ruled.problems[0], players)
        )
    turn = len(game.turns) + (not game.turns or game.turns[-1].player != asked.player)
    tiles = {action.tile for action in asked.placed + asked.tried}
    notes = [
        plainly(problem, players)
        for problem in ruled.problems
        if problem.severity == "note" and problem.turn == turn and problem.facts["tile"] in tiles
    ]
    heading = whose_turn(players[asked.player], ruled.terrain)
    if asked.placed and not asked.several:
        heading += " " + _("The piece is judged as the last one placed.")
    if ruled.legal:
        return _verdict(True, _("Legal."), *(why_legal(step, players) for step in ruled.steps), heading, *notes)
    if asked.placed and not any(tiles) and ruled.position.held[asked.player]:
        notes.append(_("If a tile placed it, choose that tile under Action and tap it again."))
    return _verdict(False, _("Illegal: {reason}", reason=plainly(ruled.problems[0], players)), heading, *notes)


def _verdict(legal: bool | None, headline: str, *details: str) -> Json:
    return {"legal": legal, "headline": headline, "details": details}
