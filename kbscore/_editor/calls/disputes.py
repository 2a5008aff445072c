"""Settling a dispute by taps. The page keeps the question, and each call moves it on and answers it."""

from collections.abc import Iterable
from typing import NamedTuple

from kbscore._core.board import hexes
from kbscore._core.board.pieces import HOUSE
from kbscore._core.dispute.any_order import MOST_ACTIONS
from kbscore._core.dispute.question import Question
from kbscore._core.dispute.ruling import Ruling, rule_on
from kbscore._core.effects.arrival import Arrival
from kbscore._core.effects.place import Place
from kbscore._core.game.actions import Form, Placement
from kbscore._core.game.causes import DuplicateMatters, TileAssumed
from kbscore._core.game.record import ListedTile, Record
from kbscore._core.game.state import Position, tiles_held
from kbscore._core.game.unanswerable import Unanswerable
from kbscore._core.play.tiles import effect_of
from kbscore._core.sets import ALL_TERRAIN_CARDS, NOMAD_TILES, TILES
from kbscore._files.errors import ErrorList
from kbscore._files.read.actions import read_actions
from kbscore._language.names import action_name, notation_of
from kbscore._language.sentences.context import lie_of_the_land
from kbscore._language.sentences.file_findings import word_unanswerable
from kbscore._language.sentences.plain import plainly
from kbscore._language.sentences.turn_findings import why_legal
from kbscore._language.translate import _
from kbscore._reports.documents import Json
from kbscore._reports.ruling import what_is_owed, whose_turn

from .draft import as_shown
from .log_point import LogPoint
from .request import BadRequest, Fields
from .selected_action import SelectedAction


class _Asked(NamedTuple):
    player: int
    terrain: str | None = None
    tiles: tuple[ListedTile, ...] | None = None
    """The locations whose tiles the player holds, and the nomad tiles, once the user has said so."""
    selected: SelectedAction = SelectedAction()
    several: bool = False
    """Taps on standing pieces add up to a turn."""
    placed: tuple[Placement, ...] = ()
    tried: tuple[Placement, ...] = ()
    """At most one action that has not been played."""
    logged: hexes.Hexes = 0
    """A piece that the log itself accounts for."""
    waiver: tuple[Placement, ...] = ()
    """An action that needs no hex, and comes first."""

    @property
    def fields(self) -> Json:
        return self._asdict() | {
            "tiles": None if self.tiles is None else list(map(_word, self.tiles)),
            "selected": self.selected.fields,
            "placed": " ".join(map(notation_of, self.placed)),
            "tried": " ".join(map(notation_of, self.tried)),
            "waiver": " ".join(map(notation_of, self.waiver)),
            "logged": hexes.name(self.logged) if self.logged else None,
        }


def dispute(game: Record, at: LogPoint, question: Fields, change: Fields, *, gold: bool) -> Json:
    """The question after the change, and its answer."""
    # The page shows a checksum that is off. It is no reason to hold up the table.
    game, position = as_shown(game).until(at.turn)._replace(supply={}, result={}), at.replay.position
    asked = _changed(_read(question, game) if question.values else _first(at), change, game, position)
    sources = hexes.union(action.source for action in asked.placed)
    places = (position.touched[asked.player] | hexes.around(sources)) & game.board.tile_hexes
    held, board = _held(asked, position), game.board
    gifts = [tile for tile in NOMAD_TILES if TILES[tile].effects and (board.terrain["nomad-space"] or tile in held)]
    at_hand = {*board.locations, *board.markers, *(tile for tile in held if isinstance(tile, str))}
    at_hand.update(tiles_held(position, at.replay.turn, asked.player) if game.turns else ())
    choices = asked.selected.choices(sorted(at_hand & TILES.keys()))
    for choice in choices:
        choice["pressed"] |= any(choice["selected"]["tile"] == action.tile for action in asked.waiver)
    answer = {
        "question": asked.fields,
        "choices": choices,
        "tiles": [
            {"key": _word(home), "tile": board.tile_at(home), "held": home in held} for home in hexes.each(places)
        ],
        "gifts": [] if game.turns else [{"key": tile, "tile": tile, "held": tile in held} for tile in gifts],
        "placed": [action_name(action) for action in asked.placed],
        "marked": hexes.names(
            hexes.union(a.source | a.target for a in asked.placed + asked.tried) | asked.selected.source | asked.logged
        ),
        "lit": [],
        "gains": {},
        "verdict": None,
        "prompt": _("Tap the piece in question, or choose a player and a card to see the legal hexes."),
    }
    try:
        return answer | (_as_logged(game, asked.logged) if asked.logged else _judged(game, asked, gold))
    except Unanswerable as error:
        return answer | {"verdict": _verdict(None, word_unanswerable(error, game.players))}


def _word(tile: ListedTile) -> str:
    return tile if isinstance(tile, str) else hexes.name(tile)


def _listed(words: Iterable[str]) -> tuple[ListedTile, ...]:
    return tuple(hexes.BY_NAME.get(word, word) for word in words if word in hexes.BY_NAME or word in NOMAD_TILES)


def _held(asked: _Asked, position: Position) -> tuple[ListedTile, ...]:
    if asked.tiles is not None:
        return asked.tiles
    return (*hexes.each(position.held[asked.player]), *position.nomad_tiles[asked.player])


def _first(at: LogPoint) -> _Asked:
    turn = at.replay.turn
    return _Asked(turn.player, turn.terrain) if turn and at.replay.shortfalls else _Asked(at.replay.next_player or 0)


def _read(question: Fields, game: Record) -> _Asked:
    def actions(key: str) -> tuple[Placement, ...]:
        read = read_actions(question.get(key, str) or "", None, ErrorList())
        return tuple(action for action, _line in read if isinstance(action, Placement))

    tiles = _listed(question.each("tiles", str))
    return _Asked(
        question.choice("player", range(len(game.players))) or 0,
        question.choice("terrain", ALL_TERRAIN_CARDS),
        None if question.get("tiles", list) is None else tiles,
        SelectedAction.read(question.part("selected")),
        bool(question.get("several", bool)),
        actions("placed"),
        actions("tried"),
        question.hex("logged"),
        actions("waiver"),
    )


def _changed(asked: _Asked, change: Fields, game: Record, position: Position) -> _Asked:
    """Whatever a change outdates is dropped, so that no verdict outlives its question."""
    fresh = asked._replace(tried=(), logged=0, placed=asked.placed if asked.several else ())
    match change.get("kind", str):
        case None:
            return asked
        case "player":
            player = change.choice("player", range(len(game.players))) or 0
            return _Asked(player, None if game.turns else asked.terrain, several=asked.several)
        case "card":
            terrain = change.choice("terrain", ALL_TERRAIN_CARDS)
            return asked._replace(terrain=None if terrain == asked.terrain else terrain, tried=(), logged=0)
        case "action":
            selected = SelectedAction.read(change.part("selected"))
            if selected.effect.form is Form.BARE:
                return asked._replace(waiver=() if asked.waiver else (Placement(0, selected.tile),))
            return fresh._replace(selected=selected)
        case "tile":
            held, toggled = _held(asked, position), _listed([change.need("key", str)])
            return asked._replace(
                tiles=tuple(tile for tile in (*held, *toggled) if (tile in held) != (tile in toggled))
            )
        case "several":
            return asked._replace(several=not asked.several, tried=(), placed=() if asked.several else asked.placed)
        case "tap" if target := change.hex("hex"):
            return _tapped(fresh, target, game, position)
    raise BadRequest


def _tapped(asked: _Asked, target: hexes.Hexes, game: Record, position: Position) -> _Asked:
    selected, owner = asked.selected, position.owner(target)
    if selected.needs_source:
        return asked._replace(selected=selected._replace(source=target))
    asked, standing = asked._replace(selected=selected._replace(source=0)), not target & position.empty
    if not standing or selected.source & ~position.empty or not isinstance(selected.effect, Arrival):
        return asked._replace(tried=(selected.action(target, game.board),))
    piece = position.piece_at(target)
    if piece.wide:
        target = hexes.surrounded_by(position.hexes_of(piece, owner or 0))
    if game.turns:
        return asked._replace(logged=target)
    if piece is not HOUSE and not selected.tile:
        selected = next(
            SelectedAction(tile.id, effect)
            for tile in TILES.values()
            for effect in tile.effects.values()
            if isinstance(effect, Place) and effect.piece == piece
        )
    action = selected.action(target, game.board)
    if owner is not None and owner != asked.player:
        asked = _Asked(owner, asked.terrain, None, asked.selected, asked.several)
    others = tuple(other for other in asked.placed if other.target != target)
    return asked._replace(placed=others if others != asked.placed else (*others, action))


def _as_logged(game: Record, piece: hexes.Hexes) -> Json:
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


def _judged(game: Record, asked: _Asked, gold: bool) -> Json:
    actions = asked.placed + asked.tried
    going_on = bool(game.turns) and game.turns[-1].player == asked.player
    terrain = asked.terrain or (None if going_on else _card_for(game, actions))
    if not (terrain or going_on):
        lands = [lie_of_the_land(a.target, game.board.terrain_at(a.target)) for a in actions[-1:] if a.target]
        return {"prompt": " ".join([*lands, _("Choose the card.")])} if actions else {}
    first = asked.waiver + asked.placed
    question = Question(first, asked.player, terrain, asked.tiles, len(first) * bool(asked.placed), bool(asked.placed))
    question = question._replace(any_order=1 < question.placed <= MOST_ACTIONS)
    standing = rule_on(game, question, list_moves=True)
    ruled = (
        rule_on(game, question._replace(actions=asked.waiver + actions)) if asked.tried and standing.legal else standing
    )
    lit = asked.selected.lit(standing.moves)
    if standing.redraw:
        prompt = what_is_owed(standing.terrain, standing.builds_owed, redraw=True)
    elif asked.several:
        prompt = _("Tap the pieces placed this turn, in any order.")
    else:
        prompt = asked.selected.prompt(lit)
    if ruled.legal and asked.placed and not (asked.several or asked.tried):
        lit, prompt = 0, _("Tap another piece, or a free hex.")
    if ruled.legal is False:
        lit = ruled.findings[0].legal or 0
    if standing.legal is False and asked.placed and not asked.several:
        prompt = _("Tap another piece, or a free hex.")
    verdict = _ruling(game, asked, ruled) if actions or not ruled.legal else None
    gains = asked.selected.gains(*standing.played, standing.moves) if gold and standing.played else {}
    offered = {name: gain for name, gain in gains.items() if hexes.BY_NAME[name] & lit}
    return {"verdict": verdict, "lit": hexes.names(lit), "gains": offered, "prompt": prompt}


def _card_for(game: Record, actions: tuple[Placement, ...]) -> str | None:
    """With no card chosen, it is that of the first build. A tile stands in if there is none."""
    grounds = [
        game.board.terrain_at(action.target or action.source)
        for action in sorted(actions, key=lambda a: a.tile is not None)
    ]
    return next(
        (ground for ground in grounds if ground in ALL_TERRAIN_CARDS),
        ALL_TERRAIN_CARDS[0] if _needs_no_card(actions) else None,
    )


def _needs_no_card(actions: tuple[Placement, ...]) -> bool:
    return bool(actions) and all(not effect_of(action).uses_card for action in actions)


def _ruling(game: Record, asked: _Asked, ruled: Ruling) -> Json:
    players = game.players
    if ruled.legal is None:
        return _verdict(
            None, _("No ruling: something is wrong before this turn begins."), plainly(ruled.findings[0], players)
        )
    turn = len(game.turns) + (not game.turns or game.turns[-1].player != asked.player)
    tiles = {action.tile for action in asked.placed + asked.tried}
    notes = [
        plainly(finding, players)
        for finding in ruled.findings
        if isinstance(cause := finding.cause, TileAssumed | DuplicateMatters)
        and finding.turn == turn
        and cause.tile in tiles
    ]
    any_card = not (asked.terrain or game.turns) and _needs_no_card(asked.placed + asked.tried)
    heading = whose_turn(players[asked.player], None if any_card else ruled.terrain)
    if asked.placed and not asked.several:
        heading += " " + _("The piece is judged as the last one placed.")
    if len(asked.placed) > 1 and ruled.legal:
        heading += " " + _("They are legal in the order above.")
    elif 1 < len(asked.placed) <= MOST_ACTIONS:
        heading += " " + _("No other order of the pieces makes it legal.")
    if ruled.legal:
        return _verdict(True, _("Legal."), *(why_legal(step, players) for step in ruled.steps), heading, *notes)
    if asked.placed and not any(tiles) and ruled.position.held[asked.player]:
        notes.append(_("If a tile placed it, choose that tile under Action and tap it again."))
    return _verdict(False, _("Illegal: {reason}", reason=plainly(ruled.findings[0], players)), heading, *notes)


def _verdict(legal: bool | None, headline: str, *details: str) -> Json:
    return {"legal": legal, "headline": headline, "details": details}
