"""Lowers each of imitgen's compiled functions for TPU as it is first called, on every mesh in tpu_configs/.

`Recorder.install` must come before the modules that compile are imported.
"""

import ast
import re
import sys
import threading
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from functools import wraps
from pathlib import Path

import jax
import numpy as np
from jax.sharding import AbstractMesh, NamedSharding

import imitgen
from imitgen.runtime.clusters import Cluster
from imitgen.runtime.mesh import AXES
from imitgen.runtime.parallel import mesh_of

PACKAGE = Path(imitgen.__file__).parent
NO_MESH = AbstractMesh((), ())
COMPILERS = {"jit", "pjit", "pmap", "parallel", "Parallel"}
# The search has a test of its own. The other two compile only what they are handed.
ELSEWHERE = ("search/", "runtime/parallel.py", "runtime/loops.py")
COLLECTIVE = re.compile(
    r"= \(?\w+\[([\d,]*)\].* (all-gather|all-reduce|all-to-all|collective-permute|reduce-scatter)\("
)


def sites(package=PACKAGE):
    """Every line that names a compiler, as FILE:LINE, and whether it makes a parallel step."""
    found = {}
    for path in package.rglob("*.py"):
        name, text = path.relative_to(package).as_posix(), path.read_text(encoding="utf-8")
        if not name.startswith(ELSEWHERE) and any(each in text for each in COMPILERS):
            for node in ast.walk(ast.parse(text)):
                renamed = isinstance(node, ast.alias) and node.asname and node.name
                if (word := renamed or getattr(node, "attr", None) or getattr(node, "id", None)) in COMPILERS:
                    found[f"{name}:{node.lineno}"] = word.lower() == "parallel"
    return found


def shipped():
    """The shapes of the jobs' meshes, and of their hosts' own, that have several devices."""
    clusters = [Cluster.load(path) for path in (PACKAGE.parent / "tpu_configs").glob("*.yaml")]
    whole, local = {(each.mesh.data, each.mesh.chains) for each in clusters}, {(each.devices, 1) for each in clusters}
    return sorted(whole - {(1, 1)}), sorted(local - {(1, 1)})


def _moved(leaf, target):
    """Each device keeps a part of the same shape, as it would of a longer batch or a model with more heads."""
    if not (source := mesh_of(leaf)):
        return leaf
    parts = zip(leaf.shape, leaf.sharding.shard_shape(leaf.shape), strict=True)
    shape = [whole if whole == part else whole // source.size * target.size for whole, part in parts]
    sharding = NamedSharding(target, leaf.sharding.spec)
    return jax.ShapeDtypeStruct(shape, leaf.dtype, sharding=sharding, weak_type=jax.typeof(leaf).weak_type)


class Recorder:
    """`lowered` has the meshes of each site, with (1, 1) for none. `flops` are one device's, off and on a mesh.

    `exchanged` has the shape and the kind of each collective in a site's program on a mesh.
    """

    def __init__(self):
        self.sites, (self.whole, self.local) = sites(), shipped()
        self.lowered, self.flops, self.exchanged, self.faults = defaultdict(set), defaultdict(dict), {}, {}
        self._inside, self._thread, self._dry, self._turn = defaultdict(set), threading.local(), False, threading.Lock()

    def install(self):
        real = jax.jit

        def jit(function, **options):
            compiled, frame = real(function, **options), sys._getframe(1)
            while frame and not self._name(frame.f_code.co_filename):
                frame = frame.f_back
            site = frame and f"{self._name(frame.f_code.co_filename)}:{frame.f_lineno}"
            if site not in self.sites:
                return compiled
            return wraps(function)(lambda *given, **named: self._call(site, compiled, given, named))

        jax.jit = jit

    @staticmethod
    def _name(file):
        name = file.removeprefix(f"{PACKAGE}/")
        return name not in (file, "runtime/parallel.py") and name

    @contextmanager
    def dry(self):
        """Every call is lowered, and gives zeros. Nothing is compiled."""
        self._dry = True
        try:
            yield
        finally:
            self._dry = False

    def covered(self):
        """With the functions that were traced as a part of others."""
        found = {site: set(self.lowered[site]) for site in self.sites}
        for inner, outers in self._inside.items():
            found[inner].update(*(self.lowered[each] for each in outers))
        return {site: sorted(shapes) for site, shapes in found.items()}

    def _call(self, site, compiled, given, named):
        callers, leaves = vars(self._thread).setdefault("callers", []), jax.tree.leaves((given, named))
        self._inside[site].update(callers)
        if callers or any(isinstance(leaf, jax.core.Tracer) for leaf in leaves):
            return compiled(*given, **named)
        callers.append(site)
        try:
            spread = any(map(mesh_of, leaves))
            if self._dry:
                self._lower(site, compiled, given, named, (1, 1))
                return jax.tree.map(lambda e: np.zeros(e.shape, e.dtype), compiled.eval_shape(*given, **named))
            with self._turn:
                if spread not in self.flops[site]:
                    program = compiled.lower(*given, **named).compile()
                    self.flops[site][spread] = program.cost_analysis().get("flops", 0)
                    if spread and not self.sites[site]:
                        self.exchanged[site] = COLLECTIVE.findall(program.as_text())
                    for shape in (self.whole if self.sites[site] else self.local) if spread else [(1, 1)]:
                        self._lower(site, compiled, given, named, shape)
            return compiled(*given, **named)
        finally:
            callers.pop()

    def _lower(self, site, compiled, given, named, shape):
        # In the very mesh and context of the real call, JAX need not trace the function again.
        real = {each.axis_sizes: each.abstract_mesh for each in map(mesh_of, jax.tree.leaves((given, named))) if each}
        target = real.get(shape) or AbstractMesh(shape, AXES)
        given, named = jax.tree.map(lambda leaf: _moved(leaf, target), (given, named))
        try:
            with ExitStack() as stack:
                for each in (
                    (NO_MESH, target) if real and self.sites[site] else ()
                ):  # JAX allows no other change of size.
                    stack.enter_context(jax.sharding.use_abstract_mesh(each))
                module = compiled.trace(*given, **named).lower(lowering_platforms=("tpu",)).compiler_ir()
            assert module.operation.attributes["mhlo.num_partitions"].value == target.size
            self.lowered[site].add(shape)
        except Exception as error:
            self.faults[f"{site} on {shape}"] = repr(error)
