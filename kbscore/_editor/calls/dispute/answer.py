"""What the Dispute screen shows: its controls, the legal hexes, a prompt and the verdict."""

from kbscore._core.board import hexes
from kbscore._core.dispute.any_order import MOST_ACTIONS
from kbscore._core.dispute.question import Question
from kbscore._core.dispute.ruling import Ruling, rule_on
from kbscore._core.game.record import Record
from kbscore._core.game.state import tiles_held
from kbscore._core.game.unanswerable import Unanswerable
from kbscore._core.sets import NOMAD_TILES, TILES
from kbscore._core.setup.contents import terrain_cards
from kbscore._editor.calls.draft import as_shown
from kbscore._editor.calls.log_point import LogPoint
from kbscore._editor.calls.request import Fields
from kbscore._language.names import action_name
from kbscore._language.sentences.context import describe_terrain
from kbscore._language.sentences.file_findings import describe_unanswerable
from kbscore._language.translate import _
from kbscore._reports.documents import Json
from kbscore._reports.ruling import what_is_owed

from .state import Dispute, apply_change, tile_key
from .verdicts import verdict, verdict_on_logged_piece, verdict_on_ruling


def answer_dispute(game: Record, point: LogPoint, question: Fields, change: Fields, *, with_gains: bool) -> Json:
    """Apply one change to the question, and answer it."""
    # A wrong count of pieces in hand or a wrong total is reported on other screens. It must not prevent a ruling.
    game = as_shown(game).until(point.turn)._replace(supply={}, result={})
    dispute = Dispute.read(question, game) if question.values else Dispute.start(point)
    dispute = apply_change(dispute, change, game, point.replay.position)
    in_question = hexes.union(action.source | action.target for action in dispute.actions)
    answer = {
        "question": dispute.fields,
        "choices": _action_buttons(game, point, dispute),
        "tiles": _location_tile_buttons(game, point, dispute),
        "nomadTiles": _nomad_tile_buttons(game, point, dispute),
        "placed": [action_name(action) for action in dispute.placed],
        "marked": hexes.names(in_question | dispute.selected.source | dispute.logged),
        "lit": [],
        "gains": {},
        "verdict": None,
        "prompt": _("Tap the piece in question, or choose a player and a card to see the legal hexes."),
    }
    try:
        if dispute.logged:
            return answer | {"verdict": verdict_on_logged_piece(game, dispute.logged)}
        return answer | _judge(game, dispute, with_gains)
    except Unanswerable as error:
        return answer | {"verdict": verdict(None, describe_unanswerable(error, game.players))}


def _action_buttons(game: Record, point: LogPoint, dispute: Dispute) -> list[Json]:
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


def _location_tile_buttons(game: Record, point: LogPoint, dispute: Dispute) -> list[Json]:
    """A switch for each location that the player touches, or touched before a move that is in question."""
    position = point.replay.position
    held = dispute.tiles_held(position)
    sources = hexes.union(action.source for action in dispute.placed)
    locations = (position.touched[dispute.player] | hexes.around(sources)) & game.board.tile_hexes
    return [
        {"key": tile_key(location), "tile": game.board.tile_at(location), "held": location in held}
        for location in hexes.each(locations)
    ]


def _nomad_tile_buttons(game: Record, point: LogPoint, dispute: Dispute) -> list[Json]:
    """A log shows who holds which nomad tile, so only a position has these switches."""
    if game.turns:
        return []
    held = dispute.tiles_held(point.replay.position)
    return [
        {"key": tile, "tile": tile, "held": tile in held}
        for tile in NOMAD_TILES
        if TILES[tile].effects and (game.board.terrain["nomad-space"] or tile in held)
    ]


def _judge(game: Record, dispute: Dispute, with_gains: bool) -> Json:
    continues_log = bool(game.turns) and game.turns[-1].player == dispute.player
    terrain = dispute.terrain
    any_card = None
    if not terrain and not continues_log:
        if not dispute.actions:
            return {}
        any_card = _ruling_for_any_card(game, dispute)
        terrain = _likely_card(game, dispute)
        if not terrain and not any_card:
            return {"prompt": _ask_for_the_card(game, dispute)}
        terrain = terrain or terrain_cards(game.board)[0]

    question = _question(dispute, terrain)
    so_far = rule_on(game, question, list_moves=True)
    ruling = so_far
    if dispute.tried and so_far.legal:
        ruling = rule_on(game, question._replace(actions=dispute.opening + dispute.actions))

    lit, prompt = _next_step(dispute, so_far, ruling)
    gains = {}
    if with_gains and so_far.played:
        gains = dispute.selected.gains(*so_far.played, so_far.moves)
    has_verdict = dispute.actions or not ruling.legal
    return {
        "verdict": verdict_on_ruling(game, dispute, any_card or ruling) if has_verdict else None,
        "lit": hexes.names(lit),
        "gains": {name: gold for name, gold in gains.items() if hexes.BY_NAME[name] & lit},
        "prompt": prompt,
    }


def _question(dispute: Dispute, terrain: str | None) -> Question:
    """The question about everything that has been played already."""
    actions = dispute.opening + dispute.placed
    placed = len(actions) if dispute.placed else 0
    return Question(
        actions=actions,
        player=dispute.player,
        terrain=terrain,
        tiles=dispute.tiles,
        placed=placed,
        in_time=bool(dispute.placed),
        any_order=1 < placed <= MOST_ACTIONS,
    )


def _ruling_for_any_card(game: Record, dispute: Dispute) -> Ruling | None:
    """The ruling on the actions in question, if the referee finds that the card makes no difference to it."""
    try:
        return rule_on(game, _question(dispute, None)._replace(actions=dispute.opening + dispute.actions))
    except Unanswerable as error:
        if error.why == "no-card":
            return None
        raise


def _likely_card(game: Record, dispute: Dispute) -> str | None:
    """The terrain of the first build in question or, failing that, of the first tile action."""
    builds_first = sorted(dispute.actions, key=lambda action: action.tile is not None)
    terrains = (game.board.terrain_at(action.target or action.source) for action in builds_first)
    cards = terrain_cards(game.board)
    return next((terrain for terrain in terrains if terrain in cards), None)


def _ask_for_the_card(game: Record, dispute: Dispute) -> str:
    target = dispute.actions[-1].target
    sentences = [describe_terrain(target, game.board.terrain_at(target))] if target else []
    return " ".join([*sentences, _("Choose the card.")])


def _next_step(dispute: Dispute, so_far: Ruling, ruling: Ruling) -> tuple[hexes.Hexes, str]:
    """The hexes to light, and the prompt. `so_far` covers what was played, and `ruling` also what is tried."""
    lit = dispute.selected.legal_taps(so_far.moves)
    about_one_piece = bool(dispute.placed) and not dispute.several
    piece_is_legal = about_one_piece and ruling.legal and not dispute.tried
    piece_is_illegal = about_one_piece and so_far.legal is False
    if piece_is_legal or piece_is_illegal:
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
