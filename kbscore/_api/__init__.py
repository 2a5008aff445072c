"""The public Python API. It speaks in names and plain values, and hides how the engine holds them."""

from kbscore._files.errors import Error, InputError
from kbscore._language.problems import Problem
from kbscore._snapshots.problems import SnapshotProblem

from .board import BoardView
from .dealer import Dealer
from .errors import RuleError
from .game import Game, PlayedTurn
from .loading import load, loads, new
from .photos import Doubt, Scan, scan
from .reconstruction import FoundTurn, Reconstruction, reconstruct
from .scores import Award, PlayerScore, Score

__all__ = [
    "Award",
    "BoardView",
    "Dealer",
    "Doubt",
    "Error",
    "FoundTurn",
    "Game",
    "InputError",
    "PlayedTurn",
    "PlayerScore",
    "Problem",
    "Reconstruction",
    "RuleError",
    "Scan",
    "Score",
    "SnapshotProblem",
    "load",
    "loads",
    "new",
    "reconstruct",
    "scan",
]
