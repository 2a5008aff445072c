"""Sentences about a whole file, and the one place where a problem is put into words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .._core import hexes
from .._core.dispute import Unanswerable
from .._core.game import SUPPLY
from .._core.problems import Place, Problem, Severity
from .names import listing, name_of
from .translate import N_, Phrase, _, ngettext
from .verdicts import VERDICTS, Case, Wording, lie_of_the_land


class Finding(NamedTuple):
    """A problem in words: the `problem` of the JSON output. A field is None where it does not apply."""

    rule: str
    severity: Severity
    message: str
    line: int | None = None
    player: str | None = None
    turn: int | None = None
    action: int | None = None
    legal_hexes: tuple[str, ...] | None = None


def word(problem: Problem, players: Sequence[str], lines: Mapping[Place, int]) -> Finding:
    case = Case(problem, players)
    return Finding(
        problem.rule,
        problem.severity,
        " ".join(WORDINGS[problem.rule](case)),
        lines.get(problem.place),
        None if problem.player is None else case.player,
        problem.turn,
        problem.action,
        None if problem.legal is None else tuple(hexes.names(problem.legal)),
    )


def board_mend(change: Sequence[str]) -> Phrase:
    """The one section to turn, or the two to swap, that would make a position fit its board."""
    names = [Phrase(section) for section in change]
    if len(names) == 1:
        return Phrase(
            "If the hexes are right, check `rotated`: everything fits with the {one} section turned.", one=names[0]
        )
    return Phrase(
        "If the hexes are right, check `sections`: everything fits with the {one} and {other} sections swapped.",
        one=names[0],
        other=names[1],
    )


def _too_many_settlements(case: Case) -> list[str]:
    return [
        _("{player} has {count} settlements, but there are only 40.", player=case.player, count=case.facts["built"])
    ]


def _impossible_position(case: Case) -> list[str]:
    player, target = case.player, case.hexes("target")
    if "owner" in case.facts:
        other = case.someone("owner")
        return [_("{other} and {player} cannot both stand on {hex}.", other=other, player=player, hex=target)]
    sentences = [_("{player} cannot have a settlement on {hex}.", player=player, hex=target), lie_of_the_land(case)]
    if case.facts["found"] == "water":
        sentences.append(_("This board has no harbor."))
    if case.facts["mend"]:
        sentences.append(str(board_mend(case.facts["mend"])))
    return sentences


_IMPOSSIBLE_TILES = {
    "third-holder": N_("{player} cannot hold a tile from {hex}: two other players hold its two tiles."),
    "untouched": N_("{player} cannot hold a tile from {hex} without a settlement next to it."),
    "no-location": N_("{player} cannot hold a tile from {hex}: it is not a location with tiles."),
    "not-on-board": N_("{player} cannot hold the {tile} tile: this board has no such location."),
    "none-touched": N_("{player} cannot hold the {tile} tile without a settlement next to its location: {hex}."),
    "too-few-touched": N_(
        "{player} cannot hold so many {tile} tiles: each comes from another location that they touch ({hex})."
    ),
}


def _impossible_tile(case: Case) -> list[str]:
    sentence = _IMPOSSIBLE_TILES[case.facts["cause"]]
    if "tile" in case.facts:
        return [_(sentence, player=case.player, tile=case.name("tile"), hex=case.hexes("homes"))]
    return [_(sentence, player=case.player, hex=case.hexes("target"))]


def _supply_mismatch(case: Case) -> list[str]:
    built, in_hand = case.facts["built"], case.facts["in_hand"]
    missing = SUPPLY - built - in_hand
    if missing > 0:
        guess = ngettext("Was {n} settlement missed?", "Were {n} settlements missed?", missing)
    else:
        guess = ngettext("Is there {n} too many on the board?", "Are there {n} too many on the board?", -missing)
    sums = _(
        "{player} has {built} on the board and {in_hand} in hand, which makes {sum}, not 40.",
        player=case.player,
        built=built,
        in_hand=in_hand,
        sum=built + in_hand,
    )
    return [sums, guess]


def _result_mismatch(case: Case) -> list[str]:
    return [_("{player} has {total} gold, but `result` claims {claimed}.", player=case.player, **case.facts)]


def _deck_count(case: Case) -> list[str]:
    return [
        _("{player} cannot have drawn {terrain} here.", player=case.player, terrain=case.name("terrain")),
        _("The deck has five of each terrain, and none of these was left in it."),
    ]


def _card_count(case: Case) -> list[str]:
    return [
        ngettext(
            "The game is played with three cards, but `cards` holds {n}. It is scored all the same.",
            "The game is played with three cards, but `cards` holds {n}. They are scored all the same.",
            case.facts["count"],
        )
    ]


def _game_unfinished(case: Case) -> list[str]:
    if case.facts["last_round"]:
        return [_("The last round has not been played out. Any score is as if the game ended now.")]
    return [_("Nobody has built all 40 settlements. Any score is as if the game ended now.")]


def _option_matters(case: Case) -> list[str]:
    option, options = case.facts["option"], case.facts["options"]
    setting, other = getattr(options, option), getattr(options.flipped(option), option)
    rests = _("This rests on the option `{option}: {setting}`.", option=option, setting=setting)
    if "totals" in case.facts:
        totals = listing([f"{name} {total}" for name, total in zip(case.players, case.facts["totals"], strict=True)])
        return [rests, _("With `{other}`, the totals would be {totals}.", other=other, totals=totals)]
    if other == "each":
        return [rests, _("With `each`, the second {tile} tile could be used as well.", tile=case.name("tile"))]
    return [rests, _("With `once`, the second {tile} tile could not be used.", tile=case.name("tile"))]


def _tiles_assumed(case: Case) -> list[str]:
    player, tile = case.player, case.name("tile")
    if "held" in case.facts:
        assumed = _(
            "{player} touches {hexes}, and so is assumed to hold the {tile} tile.",
            player=player,
            hexes=case.hexes("held"),
            tile=tile,
        )
    elif "left" in case.facts:
        return [
            _(
                "{player} touched {hexes} before this turn's moves. If they held its {tile} tile then, list it.",
                player=player,
                hexes=case.hexes("left"),
                tile=tile,
            )
        ]
    else:
        assumed = _(
            "{player} got no {tile} tile from {hexes}, because others who touch it are assumed to hold both.",
            player=player,
            hexes=case.hexes("missed"),
            tile=tile,
        )
    return [assumed, _("If that is wrong, list the tiles held.")]


WORDINGS: dict[str, Wording] = {
    **VERDICTS,
    "too-many-settlements": _too_many_settlements,
    "impossible-position": _impossible_position,
    "impossible-tile": _impossible_tile,
    "supply-mismatch": _supply_mismatch,
    "result-mismatch": _result_mismatch,
    "deck-count": _deck_count,
    "card-count": _card_count,
    "game-unfinished": _game_unfinished,
    "option-matters": _option_matters,
    "tiles-assumed": _tiles_assumed,
}

_UNANSWERABLE = {
    "placed-in-log": N_("--placed is for a file without turns. To judge the turns of a log, use `kbscore validate`."),
    "other-card": N_("The last turn is that of {player}, whose card is {terrain}. It cannot go on with another card."),
    "no-player": N_("A position does not say whose turn it is. Add --player."),
    "no-player-or-card": N_(
        "A position does not say whose turn it is, or with which card. Add --player and --terrain."
    ),
    "no-card": N_("A new turn of {player} needs a card. Add --terrain, as in --terrain grass."),
    "not-placed": N_("{target} cannot be taken back: no settlement of {player} stands there."),
    "source-taken": N_("The move from {source} cannot be taken back: a settlement stands there."),
}


def word_unanswerable(error: Unanswerable, players: Sequence[str]) -> Finding:
    wordings = {"player": players.__getitem__, "terrain": name_of, "target": hexes.name, "source": hexes.name}
    facts = {key: wordings[key](value) for key, value in error.facts.items()}  # type: ignore[operator]
    return Finding("schema", "error", _(_UNANSWERABLE[error.cause], **facts))


def write_failure(path: object, error: OSError) -> str:
    if isinstance(error, FileExistsError):
        return _("{path} exists already, and is left as it is. Choose another name.", path=path)
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return _("{path} cannot be written: its folder does not exist.", path=path)
    if isinstance(error, PermissionError):
        return _("{path} cannot be written: you have no permission.", path=path)
    return _("{path} cannot be written: {reason}.", path=path, reason=error.strerror)
