"""The `imitgen` command."""

import logging
import sys
from collections.abc import Sequence
from functools import partial

from imitgen.cli.parser import parse
from imitgen.errors import InputError, Preempted


def main(arguments: Sequence[str] | None = None) -> int:
    """Results go to standard output and progress to standard error. Bad input gives status 2."""
    options = parse(sys.argv[1:] if arguments is None else arguments)
    log, handler = logging.getLogger("imitgen"), logging.StreamHandler(sys.stderr)
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False
    try:
        command = options.pop("command")
        if "on" in options:
            from imitgen.cli.clustered import run_on

            return run_on(
                options.pop("on"), partial(command, **options), sys.argv[1:] if arguments is None else arguments
            )
        return command(**options) or 0
    except InputError as error:
        print(f"imitgen: {error}", file=sys.stderr)
        return 2
    except Preempted:
        print("imitgen: Told to stop. The work so far is kept, and the same command resumes it.", file=sys.stderr)
        return 143
    except KeyboardInterrupt:
        print("imitgen: Stopped. Readings and verdicts are kept, and the same command reuses them.", file=sys.stderr)
        return 130
    finally:
        log.removeHandler(handler)
        log.propagate = True
