"""The `kbscore` command, and `python -m kbscore`."""

import sys


def main() -> int:
    """Ctrl-C ends it quietly at any moment, also while the libraries load and nothing can be said in words yet."""
    try:
        from ._cli.main import main

        return main()
    except KeyboardInterrupt:
        return 130
    except RuntimeError as error:  # Python 3.11 wraps what interrupts the making of a class.
        if isinstance(error.__cause__, KeyboardInterrupt):
            return 130
        raise


if __name__ == "__main__":
    sys.exit(main())
