"""Score and referee Kingdom Builder. The names in `__all__` are the whole public API; see docs/python.md."""

TYPE_CHECKING = False  # Importing `typing` would put off the moment from which Ctrl-C is handled.

__version__ = "1.0.0"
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

if TYPE_CHECKING:
    from ._api import (
        Award,
        BoardView,
        Dealer,
        Doubt,
        Error,
        FoundTurn,
        Game,
        InputError,
        PlayedTurn,
        PlayerScore,
        Problem,
        Reconstruction,
        RuleError,
        Scan,
        Score,
        SnapshotProblem,
        load,
        loads,
        new,
        reconstruct,
        scan,
    )
else:

    def __getattr__(name: str) -> object:
        # The command line imports this package too, and should not pay for the API.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import _api

        return getattr(_api, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


del TYPE_CHECKING
