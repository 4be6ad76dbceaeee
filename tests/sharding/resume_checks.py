"""Work that is interrupted in a job, and run again."""

import shutil
import tempfile
from contextlib import ExitStack, nullcontext, suppress
from unittest.mock import patch

from mesh_checks import CHECKS, compare, observed, one_device

from imitgen.runtime.fingerprints import DIGITS
from imitgen.runtime.jobs import job
from imitgen.runtime.stages import Stage

# The keep after which each is stopped: in the middle of a loop, and for self-play in its second round.
STOPS = {
    "corrections": 4,
    "annotated_units": 1,
    "students": 5,
    "pixel_judges": 2,
    "self_play": 11,
    "games": 5,
    "amplifying": 2,
}


def _in_job(work, folder, run, stop=None):
    """What it gives, or None if it was stopped, and how much it found done."""
    kept, restored, found, real = [], [], None, (Stage.keep, Stage.restored)

    def keep(*given):
        kept.append(real[0](*given))
        if stop and len(kept) >= stop:
            raise KeyboardInterrupt

    def restore(*given):
        restored.append((tree := real[1](*given)) is not None)
        return tree

    with ExitStack() as stack:
        stack.enter_context(patch.multiple(Stage, keep=keep, restored=restore))
        # Whatever the clock says, each stretch is then twice as long as the last, and is kept.
        stack.enter_context(patch("imitgen.runtime.threads.STRETCH", 1e9))
        stack.enter_context(patch("imitgen.runtime.loops.WORK_FOR_A_KEEP", 0))
        # Else a source file that is saved while the test runs would disown the checkpoint.
        stack.enter_context(patch("imitgen.runtime.shelves.of_package", lambda: "0" * DIGITS))
        with suppress(KeyboardInterrupt), job("test", run, {}):
            found = observed(work, folder)
    return found, sum(restored)


def check_resuming(work, folder, alone, on_mesh):
    """`alone` and `on_mesh` are what the work gave outside any job."""
    from_mesh = [(nullcontext, on_mesh, 0), (one_device, alone, CHECKS[work])]
    for before, endings in [(one_device, [(one_device, alone, 0)]), (nullcontext, from_mesh)]:
        stopped = tempfile.mkdtemp(dir=folder)
        with before():
            assert _in_job(work, folder, stopped, STOPS[work.__name__]) == (None, 0)
        for at, (after, wanted, tolerance) in enumerate(endings):
            with after():
                found, restored = _in_job(work, folder, shutil.copytree(stopped, f"{stopped}-{at}"))
            assert restored
            compare(found, wanted, tolerance)
