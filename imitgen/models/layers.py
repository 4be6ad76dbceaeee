"""The transformer layers that all the networks share."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
from einops import rearrange
from flax import nnx
from jax.typing import DTypeLike
from jaxtyping import Array, Float

from imitgen.models.pretrained import Weights
from imitgen.runtime import mesh
from imitgen.runtime.parallel import replicated

ACTIVATIONS: dict[str, Callable[[Array], Array]] = {
    "gelu": lambda x: 0.5 * x * (1 + jax.lax.erf(x * math.sqrt(0.5))),
    "gelu_pytorch_tanh": partial(jax.nn.gelu, approximate=True),
}
MASKED = -1e9


def parameter(values: np.ndarray | Array, dtype: DTypeLike = jnp.float32) -> nnx.Param:
    """Whole on each of this host's devices, unless it has been split among them already."""
    return nnx.Param(replicated(values.astype(dtype), mesh.local()))


def product(pattern: str, left: Array, right: Array, dtype: DTypeLike) -> Array:
    """Narrow inputs and a float32 sum: the fastest form on CPUs, and the native one on accelerators."""
    # Unasked, an accelerator would round float32 inputs too.
    precision = "highest" if jnp.dtype(dtype) == jnp.float32 else None
    left, right = left.astype(dtype), right.astype(dtype)
    return jnp.einsum(pattern, left, right, precision=precision, preferred_element_type=jnp.float32)


class Dense(nnx.Module):
    def __init__(
        self, kernel: Float[np.ndarray | Array, "outputs inputs"], bias: np.ndarray | Array | None, dtype: DTypeLike
    ) -> None:
        self.kernel = parameter(kernel, dtype)
        self.bias = None if bias is None else parameter(bias)

    @classmethod
    def load(cls, weights: Weights, *, bias: bool = True) -> "Dense":
        return cls(weights["weight"], weights["bias"] if bias else None, weights.dtype)

    def __call__(self, x: Float[Array, "... inputs"]) -> Float[Array, "... outputs"]:
        kernel = self.kernel[...]
        flat = product("ti,oi->to", x.reshape(-1, x.shape[-1]), kernel, kernel.dtype)
        if self.bias is not None:
            flat += self.bias[None]
        return flat.reshape(*x.shape[:-1], -1)


class Norm(nnx.Module):
    def __init__(self, weights: Weights, epsilon: float) -> None:
        self.scale = parameter(weights["weight"])
        self.bias = parameter(weights["bias"])
        self.epsilon = epsilon

    def __call__(self, x: Float[Array, "... width"]) -> Float[Array, "... width"]:
        x = x - x.mean(-1, keepdims=True)
        x = x * jax.lax.rsqrt(jnp.square(x).mean(-1, keepdims=True) + self.epsilon)
        return x * jnp.broadcast_to(self.scale[...], x.shape) + jnp.broadcast_to(self.bias[...], x.shape)


class FeedForward(nnx.Module):
    def __init__(self, up: Weights, down: Weights, activation: str) -> None:
        self.up = Dense.load(up)
        self.down = Dense.load(down)
        self.activation = activation

    def __call__(self, x: Float[Array, "... width"]) -> Float[Array, "... width"]:
        return self.down(ACTIVATIONS[self.activation](self.up(x)))


def attend(
    query: Float[Array, "batch query head depth"],
    key: Float[Array, "batch key head depth"],
    value: Float[Array, "batch key head depth"],
    bias: Float[Array, "#batch #head #query key"] | None,
    dtype: DTypeLike,
) -> Float[Array, "batch query width"]:
    query, key, value = (rearrange(x, "batch token head depth -> batch head token depth") for x in (query, key, value))
    logits = product("bhqd,bhkd->bhqk", query / math.sqrt(query.shape[-1]), key, dtype)
    if bias is not None:
        logits += bias
    shares = jnp.exp(logits - logits.max(-1, keepdims=True))
    mixed = product("bhqk,bhkd->bhqd", shares, value, dtype) / shares.sum(-1, keepdims=True)
    return rearrange(mixed, "batch head token depth -> batch token (head depth)")


class Attention(nnx.Module):
    def __init__(self, projections: Sequence[Dense], heads: int) -> None:
        self.query, self.key, self.value, self.output = projections
        self.heads = heads

    def __call__(
        self, asking: Float[Array, "batch query width"], x: Float[Array, "batch key width"], bias: Array | None = None
    ) -> Float[Array, "batch query width"]:
        query, key, value = (
            rearrange(projected, "batch token (head depth) -> batch token head depth", head=self.heads)
            for projected in (self.query(asking), self.key(x), self.value(x))
        )
        return self.output(attend(query, key, value, bias, self.query.kernel.dtype))


class Block(nnx.Module):
    """One layer. It is compiled alone, so a stack of any depth costs one compilation for each shape."""

    def __init__(self, attention: Attention, forward: FeedForward, norms: Sequence[Norm], *, norm_first: bool) -> None:
        self.attention = attention
        self.forward = forward
        self.attention_norm, self.forward_norm = norms
        self.norm_first = norm_first

    @partial(jax.jit, static_argnames="only")
    def __call__(
        self, x: Float[Array, "batch token width"], bias: Array | None = None, only: int | None = None
    ) -> Float[Array, "batch token width"]:
        """With `only`, work out just that token's output: all that a pooled last layer needs."""

        def kept(tokens: Array) -> Array:
            return tokens if only is None else tokens[:, only, None]

        if self.norm_first:
            normed = self.attention_norm(x)
            x = kept(x) + self.attention(kept(normed), normed, bias)
            return x + self.forward(self.forward_norm(x))
        x = self.attention_norm(kept(x) + self.attention(kept(x), x, bias))
        return self.forward_norm(x + self.forward(x))


def through(blocks: Sequence[Block], x: Array, bias: Array | None = None, only: int | None = None) -> Array:
    for block in blocks[:-1]:
        x = block(x, bias)
    return blocks[-1](x, bias, only=only)


def unit(x: Float[Array, "... width"]) -> Float[Array, "... width"]:
    return x / jnp.linalg.norm(x, axis=-1, keepdims=True)
