"""The layers of a Llama-family language model: Llama, Mistral, Qwen2 and Qwen3."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from einops import rearrange
from flax import nnx
from jax.sharding import NamedSharding
from jaxtyping import Array, Bool, Float, Int

from imitgen.errors import InputError
from imitgen.models.layers import MASKED, Dense, parameter, product
from imitgen.models.pretrained import Pretrained, Weights
from imitgen.models.splitting import Layout, Places, along, check_fits, evenly, is_split, laid_out, sharded
from imitgen.runtime import mesh
from imitgen.runtime.parallel import mesh_of, replicated

CACHED_LOGITS = 2**20
LEAST_ROWS = 2  # On a CPU, a product with one row takes a path that is five to ten times as slow.
OUTPUTS, INPUTS = 0, 1  # A kernel's axes.
HEAD = 1  # A memory's.
FAMILY = ("llama", "mistral", "qwen2", "qwen3")


class Memory(NamedTuple):
    """One layer's keys and values for tokens that were read. With a batch of one, every row shares them."""

    keys: Float[Array, "#batch head slot depth"]
    values: Float[Array, "#batch head slot depth"]


class RootMeanSquareNorm(nnx.Module):
    def __init__(self, weights: Weights, epsilon: float) -> None:
        self.scale = parameter(weights["weight"])
        self.epsilon = epsilon

    def __call__(self, x: Float[Array, "... width"]) -> Float[Array, "... width"]:
        x = x * jax.lax.rsqrt(jnp.square(x).mean(-1, keepdims=True) + self.epsilon)
        return x * jnp.broadcast_to(self.scale[...], x.shape)


def rotary_speeds(config: dict[str, Any], depth: int) -> tuple[float, ...]:
    """The angle by which each pair of a head's numbers turns from one position to the next."""
    rope = {"rope_theta": config.get("rope_theta", 10_000)} | (
        config.get("rope_scaling") or config.get("rope_parameters") or {}
    )
    speeds = float(rope["rope_theta"]) ** -np.linspace(0, 1, depth // 2, endpoint=False)
    kind = rope.get("rope_type", rope.get("type", "default"))
    if kind == "llama3":  # Slow pairs are slowed further, fast ones are left, and those between are blended.
        turns = speeds * rope["original_max_position_embeddings"] / (2 * math.pi)
        kept = np.interp(turns, (rope["low_freq_factor"], rope["high_freq_factor"]), (0, 1))
        speeds *= kept + (1 - kept) / rope["factor"]
    elif kind == "linear":
        speeds /= rope["factor"]
    elif kind != "default":
        raise InputError(
            f"This model scales its positions by {kind!r}, which is not built in. Use it through a server."
        )
    return tuple(speeds.tolist())


def attend(
    query: Float[Array, "batch head query depth"], seen: Sequence[tuple[Memory, Bool[Array, "batch query slot"]]]
) -> Float[Array, "batch head query depth"]:
    """One softmax over several memories. A shared memory meets all the rows in one product, and is never copied."""

    def times(pattern: str, rows: Array, held: Array) -> Array:
        if rows.shape[2] < LEAST_ROWS:
            return times(pattern, jnp.repeat(rows, LEAST_ROWS, axis=2), held)[:, :, :1]
        if len(held) == len(rows):
            return product(pattern, rows, held, held.dtype)
        folded = product(pattern, rearrange(rows, "b h q x -> 1 h (b q) x"), held, held.dtype)
        return rearrange(folded, "1 h (b q) x -> b h q x", b=len(rows))

    query /= math.sqrt(query.shape[-1])
    logits = [jnp.where(sees[:, None], times("bhqd,bhsd->bhqs", query, held.keys), MASKED) for held, sees in seen]
    top = jnp.stack([each.max(-1, keepdims=True) for each in logits]).max(0)
    shares = [jnp.exp(each - top) for each in logits]
    mixed = sum(times("bhqs,bhsd->bhqd", each, held.values) for each, (held, _) in zip(shares, seen, strict=True))
    return jnp.divide(mixed, sum(each.sum(-1, keepdims=True) for each in shares))


def by_head(query: Float[Array, "batch head query depth"], seen: Sequence[tuple[Memory, Array]]) -> Array:
    """On a CPU, a chunk's logits are several times as fast a head at a time, as they then stay in its cache."""
    logits = query.shape[1] * sum(sees.size for _, sees in seen)
    if jax.default_backend() != "cpu" or len(query) > 1 or logits < CACHED_LOGITS:
        return attend(query, seen)

    def one(head: Array) -> Array:
        part, *held = jax.tree.map(lambda x: x[:, head, None], (query, *(held for held, _ in seen)))
        return attend(part, [(each, sees) for each, (_, sees) in zip(held, seen, strict=True)])

    return rearrange(jax.lax.map(one, jnp.arange(query.shape[1])), "head b 1 q d -> b head q d")


def _dense(weights: Weights, places: Places, axis: int = OUTPUTS) -> Dense:
    """On several devices, each has its part of one axis. Parts of the inputs give sums that are then added up."""
    if (devices := mesh.local()) is None:
        return Dense.load(weights, bias="bias" in weights)
    bias: np.ndarray | Array | None = None
    if "bias" in weights:
        bias = sharded(weights, "bias", places, 0, devices, jnp.float32) if axis == OUTPUTS else weights["bias"]
    return Dense(sharded(weights, "weight", places, axis, devices, weights.dtype), bias, weights.dtype)


class LlamaBlock(nnx.Module):
    """One layer. It is compiled alone, so a model of any depth costs one compilation for each shape."""

    def __init__(self, weights: Weights, config: dict[str, Any]) -> None:
        def norm(name: str) -> RootMeanSquareNorm | None:
            return RootMeanSquareNorm(weights / name, config["rms_norm_eps"]) if f"{name}.weight" in weights else None

        attention, forward = weights / "self_attn", weights / "mlp"
        self.depth, queries, keys, columns = Layout.of(weights, config["num_attention_heads"])
        self.query, self.output = _dense(attention / "q_proj", queries), _dense(attention / "o_proj", queries, INPUTS)
        self.key, self.value = (_dense(attention / name, keys) for name in ("k_proj", "v_proj"))
        self.gate, self.up = (_dense(forward / name, columns) for name in ("gate_proj", "up_proj"))
        self.down = _dense(forward / "down_proj", columns, INPUTS)
        self.attention_norm = RootMeanSquareNorm(weights / "input_layernorm", config["rms_norm_eps"])
        self.forward_norm = RootMeanSquareNorm(weights / "post_attention_layernorm", config["rms_norm_eps"])
        self.query_norm, self.key_norm = norm("self_attn.q_norm"), norm("self_attn.k_norm")
        self.speeds = nnx.static(rotary_speeds(config, self.depth))

    @property
    def heads(self) -> int:
        """Of the keys and values, with the copies and blanks that splitting has added."""
        return len(self.key.kernel) // self.depth

    def blank(self, slots: int, rows: int = 1) -> Memory:
        kernel = self._weight
        home = NamedSharding(devices, along(HEAD)) if (devices := mesh_of(kernel)) else None
        shape = rows, self.heads, slots, self.depth
        return Memory(*(jnp.zeros(shape, kernel.dtype, device=home) for _ in Memory._fields))

    @jax.jit
    def read(
        self,
        x: Float[Array, "1 token width"],
        positions: Int[Array, "1 token"],
        sees: Bool[Array, "1 token token"],
        trail: Memory,
        behind: Int[Array, "1 token"],
    ) -> tuple[Float[Array, "1 token width"], Memory]:
        """Many tokens at once, each of which sees some of the others and the first `behind` of the trail."""
        query, fresh = self._project(x, positions)
        reaches = jnp.arange(trail.keys.shape[2])[None, None] < behind[..., None]
        return self._finish(x, query, [(trail, reaches), (fresh, sees)]), fresh

    @partial(jax.jit, donate_argnames="written")
    def step(
        self,
        x: Float[Array, "batch 1 width"],
        positions: Int[Array, "batch 1"],
        prompts: list[tuple[Memory, Bool[Array, "batch 1 slot"]]],
        written: Memory,
        slot: Int[Array, ""],
    ) -> tuple[Float[Array, "batch 1 width"], Memory]:
        """One more token in each row, which goes into `written` at `slot`.

        The prompts are kept apart from it, because a CPU rewrites the whole of a bfloat16 array to change one slot.
        """
        query, fresh = self._project(x, positions)
        written = jax.tree.map(lambda old, new: jax.lax.dynamic_update_slice_in_dim(old, new, slot, 2), written, fresh)
        so_far = jnp.arange(written.keys.shape[2])[None, None] <= slot
        return self._finish(x, query, [*prompts, (written, so_far)]), written

    @property
    def _weight(self) -> Array:
        return self.key.kernel.get_value()

    def _project(self, x: Array, positions: Array) -> tuple[Float[Array, "batch head token depth"], Memory]:
        normed = self.attention_norm(x)
        query, key, value = (
            rearrange(dense(normed), "b t (head d) -> b head t d", d=self.depth)
            for dense in (self.query, self.key, self.value)
        )
        if self.query_norm is not None and self.key_norm is not None:
            query, key = self.query_norm(query), self.key_norm(key)
        angles = positions[:, None, :, None].astype(jnp.float32) * np.array(self.speeds, np.float32)[None, None, None]
        cos, sin = jnp.cos(angles), jnp.sin(angles)

        def rotate(heads: Array) -> Array:
            first, second = jnp.split(heads, 2, axis=-1)
            return jnp.concatenate([first * cos - second * sin, second * cos + first * sin], axis=-1)

        dtype = self.key.kernel.dtype
        return laid_out((rotate(query), Memory(rotate(key).astype(dtype), value.astype(dtype))), self._weight, HEAD)

    def _finish(self, x: Array, query: Array, seen: list[tuple[Memory, Array]]) -> Array:
        # Query heads that share a key head are laid end to end, as if they were more tokens.
        copies = query.shape[1] // self.heads
        query = rearrange(query, "b (head copy) t d -> b head (copy t) d", copy=copies)
        attention = attend if is_split(self._weight) else by_head
        mixed = attention(query, [(held, jnp.tile(sees, (1, copies, 1))) for held, sees in seen])
        mixed = rearrange(mixed, "b head (copy t) d -> b t (head copy d)", copy=copies)
        x += laid_out(self.output(mixed), self._weight)
        normed = self.forward_norm(x)
        return x + laid_out(self.down(jax.nn.silu(self.gate(normed)) * self.up(normed)), self._weight)


class Words(nnx.Module):
    """From tokens to the first layer's input."""

    def __init__(self, weights: Weights) -> None:
        table = weights / "model.embed_tokens"
        self.table = _dense(table, evenly(table))
        self.count: int = table.shape("weight")[OUTPUTS]

    @jax.jit
    def __call__(self, tokens: Int[Array, "batch token"]) -> Float[Array, "batch token width"]:
        return laid_out(self.table.kernel[tokens].astype(jnp.float32), self.table.kernel.get_value())


class Head(nnx.Module):
    """From the last layer's output to the next token's logits."""

    def __init__(self, model: Pretrained, words: Words) -> None:
        weights = model.weights()
        self.norm = RootMeanSquareNorm(weights / "model.norm", model.config["rms_norm_eps"])
        tied = model.config.get("tie_word_embeddings")
        self.output = words.table if tied else _dense(weights / "lm_head", evenly(weights / "lm_head"))
        self.count: int = words.count if tied else weights.shape("lm_head.weight")[OUTPUTS]

    @jax.jit
    def __call__(self, x: Float[Array, "... width"]) -> Float[Array, "... word"]:
        kernel = self.output.kernel.get_value()
        # Unless it is told that each device works out its own words, XLA gathers the whole kernel.
        logits = laid_out(self.output(self.norm(x)), kernel, x.ndim - 1)
        return laid_out(logits, kernel)[..., : self.count]


class LlamaTrunk(nnx.Module):
    """The first `depth` layers, or all of them. The rest are never loaded."""

    def __init__(self, model: Pretrained, depth: int | None = None) -> None:
        config, weights = model.config, model.weights()
        if config.get("model_type") not in FAMILY or config.get("quantization_config"):
            raise InputError(f"{model.name!r} is not an unquantized model of a type among: {', '.join(FAMILY)}.")
        # Whoever wants every layer also wants the head.
        tables = 1 if depth or config.get("tie_word_embeddings") else 2
        depth = depth or config["num_hidden_layers"]
        if config["num_hidden_layers"] < depth:
            raise InputError(f"{model.name!r} has fewer than {depth} layers.")
        check_fits(model, depth, tables)
        self.words = Words(weights)
        self.blocks = nnx.List(LlamaBlock(weights / f"model.layers.{n}", config) for n in range(depth))

    def placed(self, arrays: Any) -> Any:
        """Beside the weights, so that they are not copied there again for every layer."""
        return replicated(arrays, mesh_of(self.words.table.kernel.get_value()))


def context_of(config: dict[str, Any]) -> int:
    """The most tokens that a model can take. Within a sliding window, attention is the same as full attention."""
    window = config.get("sliding_window") if config.get("use_sliding_window", True) else None
    return min(filter(None, (config["max_position_embeddings"], window)))
