"""The `kbscore` command, and `python -m kbscore`."""

import gc
import os
import sys


def main() -> int:
    """Run the command. The imports are inside the `try`, so that Ctrl-C during them gives no traceback."""
    try:
        gc.set_threshold(50_000)  # kbscore makes few cycles, and collecting them takes a tenth of a short run.
        # The photo reader's matrices are small. More threads only wait for each other, which is slow on a busy machine.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        from ._cli.main import main

        status = main()
        gc.freeze()  # This skips the collection on exit.
        return status
    except KeyboardInterrupt:
        return 130
    except RuntimeError as error:  # Python 3.11 wraps a Ctrl-C during a class definition.
        if isinstance(error.__cause__, KeyboardInterrupt):
            return 130
        raise


if __name__ == "__main__":
    sys.exit(main())
