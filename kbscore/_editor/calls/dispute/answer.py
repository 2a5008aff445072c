"""What the Dispute screen shows: its controls, the legal hexes, a prompt and the verdict."""

from collections.abc import Sequence
from typing import TypedDict

from kbscore._core.board import hexes
from kbscore._core.dispute.question import Question
from kbscore._core.dispute.ruling import Ruling, rule_on
from kbscore._core.game.actions import Placement
from kbscore._core.game.record import Record
from kbscore._core.game.state import Position, tiles_held
from kbscore._core.game.unanswerable import Unanswerable
from kbscore._core.sets import NOMAD_TILES, TILES
from kbscore._core.setup.contents import terrain_cards
from kbscore._editor.calls.log_point import LogPoint, replay_to
from kbscore._editor.calls.record.recording import Cursor
from kbscore._editor.calls.scene import Scene, Verdict, action_in_words, arrows, hexes_of, verdict
from kbscore._editor.calls.selected_action import ActionChoice
from kbscore._editor.draft import Draft, as_shown, read_draft
from kbscore._language.names import action_name, listing
from kbscore._language.sentences.context import describe_terrain
from kbscore._language.sentences.file_findings import describe_unanswerable
from kbscore._language.translate import _
from kbscore._reports.ruling import what_is_owed

from .logged_piece import last_arrival
from .state import Dispute, tile_key
from .taps import Gesture, Table, after_gesture
from .unknowns import with_card_and_tiles, with_routes
from .verdicts import verdict_on_logged_action, verdict_on_ruling


class TileSwitch(TypedDict):
    key: str
    tile: str
    held: bool


class Judgement(TypedDict):
    verdict: Verdict | None
    prompt: str
    scene: Scene


class DisputeAnswer(Judgement):
    player: int
    terrain: str | None
    several: bool
    is_recorded: bool
    """Whether the question is about a recorded action, whose player, card and tile the log decides."""
    moved: bool | None
    """Whether the move has been made. None if the user need not say."""
    choices: list[ActionChoice]
    tiles: list[TileSwitch]
    nomad_tiles: list[TileSwitch]
    placed: list[str]


def dispute(draft: Draft, cursor: Cursor, gestures: Sequence[Gesture], with_gains: bool = False) -> DisputeAnswer:
    """Answer the question that these gestures add up to."""
    # A wrong count of pieces in hand or a wrong total is reported on other screens. It must not prevent a ruling.
    log = as_shown(read_draft(draft))._replace(supply={}, result={})
    point = replay_to(log, cursor.get("step"), cursor.get("action"))
    game, position = point.log_so_far(log), point.replay.position
    illegal = _illegal_action(log, point)
    asked = Dispute.start(game, point)
    for gesture in gestures:
        asked = after_gesture(asked, gesture, Table(game, position, illegal.target if illegal else 0))

    if asked.logged:
        judgement = _judge_logged_piece(game.with_action(illegal) if illegal else game, asked.logged)
    else:
        try:
            judgement = _judge_in_the_best_light(game, asked, position, with_gains)
        except Unanswerable as error:
            judgement = _unjudged(asked, position, verdict(None, describe_unanswerable(error, game.players)))
    return {
        **judgement,
        "player": asked.player,
        "terrain": asked.terrain,
        "several": asked.several,
        "is_recorded": bool(asked.logged),
        "moved": asked.moved if asked.selected.is_move and not game.turns else None,
        "choices": _action_buttons(game, point, asked),
        "tiles": _location_tile_buttons(game, point, asked),
        "nomad_tiles": _nomad_tile_buttons(game, point, asked),
        "placed": [action_name(action) for action in asked.placed],
    }


def _scene(dispute: Dispute) -> Scene:
    return {"marked": hexes.names(hexes_of(dispute.actions) | dispute.half_move), "arrows": arrows(dispute.actions)}


def _unjudged(dispute: Dispute, position: Position, why: Verdict | None = None) -> Judgement:
    prompt = _("Tap the piece in question, or choose a player and a card to see the legal hexes.")
    if dispute.selected.is_move:
        prompt = _prompt_for_a_move(dispute, position)
    elif dispute.several:
        prompt = _("Tap the pieces placed this turn, in any order.")
    return {"verdict": why, "prompt": prompt, "scene": _scene(dispute)}


def _illegal_action(log: Record, point: LogPoint) -> Placement | None:
    """The action at which the log stops, if that is where the board is shown."""
    if point.action is None or not point.is_at_illegal_action:
        return None
    action = log.turns[point.turn - 1].actions[point.action]
    return action if isinstance(action, Placement) else None


def _judge_logged_piece(game: Record, single: hexes.Hexes) -> Judgement:
    prompt = _("Tap another piece, or a free hex.")
    logged = last_arrival(game, single)
    if logged is None:
        headline = _("{hex} stood there before the first recorded turn.", hex=hexes.name(single))
        return {"verdict": verdict(None, headline), "prompt": prompt, "scene": {"marked": hexes.names(single)}}
    legal_hexes = logged.fault.legal if logged.fault else None
    scene: Scene = {
        "marked": hexes.names(hexes_of([logged.step.action])),
        "arrows": arrows([logged.step.action]),
        "lit": hexes.names(legal_hexes or 0),
    }
    return {"verdict": verdict_on_logged_action(game, logged), "prompt": prompt, "scene": scene}


def _action_buttons(game: Record, point: LogPoint, dispute: Dispute) -> list[ActionChoice]:
    """Every tile of the board is offered, held or not, so that the referee can say why it cannot be used."""
    position = point.replay.position
    names = {*game.board.locations, *game.board.markers}
    names.update(tile for tile in dispute.tiles_held(position) if isinstance(tile, str))
    if game.turns:
        names.update(tiles_held(position, point.replay.turn, dispute.player))
    buttons = dispute.selected.choices(sorted(names & TILES.keys()), game.board)
    switched_on = {action.tile for action in dispute.opening}
    for button in buttons:
        if button["selected"]["tile"] in switched_on:
            button["pressed"] = True
    return buttons


def _location_tile_buttons(game: Record, point: LogPoint, dispute: Dispute) -> list[TileSwitch]:
    """A switch for each location that the player touches, or touched before a move that is in question."""
    position = point.replay.position
    held = dispute.tiles_held(position)
    sources = hexes.union(action.source for action in dispute.placed)
    locations = (position.touched[dispute.player] | hexes.around(sources)) & game.board.tile_hexes
    return [
        {"key": tile_key(location), "tile": game.board.tile_at(location) or "", "held": location in held}
        for location in hexes.each(locations)
    ]


def _nomad_tile_buttons(game: Record, point: LogPoint, dispute: Dispute) -> list[TileSwitch]:
    """A log shows who holds which nomad tile, so only a position has these switches."""
    if game.turns:
        return []
    held = dispute.tiles_held(point.replay.position)
    return [
        {"key": tile, "tile": tile, "held": tile in held}
        for tile in NOMAD_TILES
        if TILES[tile].effects and (game.board.terrain["nomad-space"] or tile in held)
    ]


def _judge_in_the_best_light(game: Record, dispute: Dispute, position: Position, with_gains: bool) -> Judgement:
    as_tapped = with_routes(dispute, game)
    judgement = _judge(game, as_tapped, position, with_gains)
    said = judgement["verdict"]
    if said and said["legal"]:
        return judgement
    with_tiles = with_card_and_tiles(as_tapped, game, position)
    if with_tiles == as_tapped:
        return judgement
    tiles = [action_in_words(action) for action in with_tiles.placed if action not in as_tapped.placed]
    condition = _("Legal if a tile was used: {actions}.", actions=listing(tiles))
    if dispute.several:  # The whole turn is known, so the tiles cannot have been used for anything else.
        legal = _judge(game, with_tiles, position, with_gains)
        return {**legal, "verdict": legal["verdict"] and {**legal["verdict"], "headline": condition}}
    otherwise = [_("Without a tile: {verdict}", verdict=said["headline"])] if said else []
    return {**judgement, "verdict": verdict(None, condition, *otherwise, subject=said["subject"] if said else None)}


def _judge(game: Record, dispute: Dispute, position: Position, with_gains: bool) -> Judgement:
    terrain = dispute.terrain
    any_card = None
    if not terrain and not dispute.continues(game):
        if not dispute.actions:
            return _unjudged(dispute, position)
        any_card = _ruling_for_any_card(game, dispute)
        terrain = dispute.likely_card(game)
        if not terrain and not any_card:
            return {"verdict": None, "prompt": _ask_for_the_card(game, dispute), "scene": _scene(dispute)}
        terrain = terrain or terrain_cards(game.board)[0]

    so_far = _ruling_with_moves(game, dispute.question(terrain))
    ruling = so_far
    if dispute.tried and so_far.legal:
        ruling = rule_on(game, dispute.question(terrain, with_tried=True))

    lit, prompt = _next_step(dispute, position, so_far, ruling)
    gains = {}
    if with_gains and so_far.played:
        gains = dispute.next_action.gains(*so_far.played, so_far.moves)
    has_verdict = dispute.actions or not ruling.legal
    scene = _scene(dispute)
    scene["lit"] = hexes.names(lit)
    scene["gains"] = {name: gold for name, gold in gains.items() if hexes.BY_NAME[name] & lit}
    said = verdict_on_ruling(game, dispute, any_card or ruling) if has_verdict else None
    return {"verdict": said, "prompt": prompt, "scene": scene}


def _ruling_with_moves(game: Record, question: Question) -> Ruling:
    """If the turn's card is unknown, the moves are those of every card that fits."""
    try:
        return rule_on(game, question, list_moves=True)
    except Unanswerable as error:
        if error.why != "several-cards":
            raise
    cards = terrain_cards(game.board)
    rulings = [rule_on(game, question._replace(terrain=card), list_moves=True) for card in cards]
    moves = tuple(move for ruling in rulings for move in ruling.moves)
    return rule_on(game, question)._replace(moves=moves, redraw=False, played=None)


def _ruling_for_any_card(game: Record, dispute: Dispute) -> Ruling | None:
    """The ruling on the actions in question, if the referee finds that the card makes no difference to it."""
    try:
        return rule_on(game, dispute.question(None, with_tried=True))
    except Unanswerable as error:
        if error.why == "no-card":
            return None
        raise


def _ask_for_the_card(game: Record, dispute: Dispute) -> str:
    target = dispute.actions[-1].target
    sentences = [describe_terrain(target, game.board.terrain_at(target))] if target else []
    if dispute.placed and not target & game.board.buildable:
        return " ".join([*sentences, _("If a tile placed or moved it, choose that tile under Action.")])
    return " ".join([*sentences, _("Choose the card.")])


def _next_step(dispute: Dispute, position: Position, so_far: Ruling, ruling: Ruling) -> tuple[hexes.Hexes, str]:
    """The hexes to light, and the prompt. `so_far` covers what was played, and `ruling` also what is tried."""
    lit = 0 if dispute.moved else dispute.next_action.legal_taps(so_far.moves)
    about_one_piece = bool(dispute.placed) and not dispute.several
    piece_is_legal = about_one_piece and ruling.legal and not dispute.tried
    piece_is_illegal = about_one_piece and so_far.legal is False
    if dispute.selected.is_move and not so_far.redraw:
        prompt = _prompt_for_a_move(dispute, position)
    elif piece_is_legal or piece_is_illegal:
        prompt = _("Tap another piece, or a free hex.")
    elif so_far.redraw:
        prompt = what_is_owed(so_far.terrain, so_far.builds_owed, redraw=True)
    elif dispute.several:
        prompt = _("Tap the pieces placed this turn, in any order.")
    else:
        prompt = dispute.selected.prompt(lit)
    if piece_is_legal:
        lit = 0
    elif ruling.legal is False:
        lit = ruling.findings[0].legal or 0
    return lit, prompt


def _prompt_for_a_move(dispute: Dispute, position: Position) -> str:
    if not dispute.half_move:
        return _("Tap the piece that was moved.") if dispute.moved else _("Tap the settlement to move.")
    first = hexes.name(dispute.half_move)
    if not dispute.moved:
        return _("Tap where the piece on {hex} goes.", hex=first)
    if dispute.half_move & position.empty:
        return _("Tap the piece that came from {hex}.", hex=first)
    return _("Tap the hex that the piece on {hex} came from.", hex=first)
