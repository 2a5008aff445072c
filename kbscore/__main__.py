"""The `kbscore` command, and `python -m kbscore`."""

import gc
import sys


def main() -> int:
    """Ctrl-C ends it quietly at any moment, also while the libraries load and nothing can be said in words yet."""
    try:
        gc.set_threshold(50_000)  # Little here is cyclic, and collecting is a tenth of a short run.
        from ._cli.main import main

        status = main()
        gc.freeze()  # Nor is anything gained by collecting on the way out.
        return status
    except KeyboardInterrupt:
        return 130
    except RuntimeError as error:  # Python 3.11 wraps what interrupts the making of a class.
        if isinstance(error.__cause__, KeyboardInterrupt):
            return 130
        raise


if __name__ == "__main__":
    sys.exit(main())
