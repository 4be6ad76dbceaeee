"""Runs every check that needs several devices, in one process, and writes what it found as JSON."""

import gc
import json
import os
import sys
import traceback
from pathlib import Path

import jax
import numpy as np
from jax.sharding import Mesh
from lowering import Recorder


def main(folder):
    from imitgen.runtime.mesh import split_cpu

    split_cpu(4)
    jax.config.update("jax_disable_most_optimizations", True)  # Nearly all the time would go on them.
    jax.config.update("jax_traceback_in_locations_limit", 0)  # They are much of the work of lowering.
    if jax.__version_info__[:2] == (0, 10):  # These halve what is left. XLA dies of a flag that it no longer knows.
        os.environ["XLA_FLAGS"] = "--xla_cpu_use_fusion_emitters=false --xla_cpu_parallel_codegen_split_count=1"
    gc.disable()  # It would take a tenth of the time.
    (recorder := Recorder()).install()
    from mesh_checks import CHECKS, compare, observed, one_device
    from resume_checks import STOPS, check_resuming
    from tiny_models import write_models
    from unsharded import call_the_rest

    from imitgen.runtime import mesh

    outcomes = {}

    def attempt(name, check, *given):
        try:
            check(*given)
            outcomes[name] = "passed"
        except Exception:
            outcomes[name] = traceback.format_exc()

    def beside_one_device(work):
        with one_device():
            alone = observed(work, folder)
        compare(on_mesh := observed(work, folder), alone, CHECKS[work])
        if work.__name__ in STOPS:
            attempt(f"resuming {work.__name__}", check_resuming, work, folder, alone, on_mesh)

    write_models(folder)
    with mesh.using(Mesh(np.reshape(jax.devices(), (2, 2)), mesh.AXES)):
        for work in CHECKS:
            attempt(work.__name__, beside_one_device, work)
    attempt("the rest", call_the_rest, recorder, folder)
    found = {name: getattr(recorder, name) for name in ("faults", "flops", "exchanged")}
    found |= {"outcomes": outcomes, "lowered": recorder.covered()}
    (folder / "found.json").write_text(json.dumps(found))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
    os._exit(0)  # Freeing hundreds of programs one by one would take over a second.
