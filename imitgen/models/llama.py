"""The layers of a Llama-family language model."""

from collections.abc import Iterator
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from einops import rearrange, repeat
from flax import nnx
from jaxtyping import Array, Bool, Float, Int

from imitgen.errors import InputError
from imitgen.models.layers import MASKED, Dense, attend, parameter
from imitgen.models.pretrained import Pretrained, Weights


class RootMeanSquareNorm(nnx.Module):
    def __init__(self, weights: Weights, epsilon: float) -> None:
        self.scale = parameter(weights["weight"])
        self.epsilon = epsilon

    def __call__(self, x: Float[Array, "batch token width"]) -> Float[Array, "batch token width"]:
        return x * jax.lax.rsqrt(jnp.square(x).mean(-1, keepdims=True) + self.epsilon) * self.scale[None, None]


def rotate(x: Float[Array, "batch token head depth"], positions: Int[Array, "batch token"], base: float) -> Array:
    """Rotary positions: the two halves of each head are turned against each other."""
    first, second = jnp.split(x, 2, axis=-1)
    speeds = base ** -np.linspace(0, 1, first.shape[-1], endpoint=False, dtype=np.float32)
    angles = positions[..., None, None].astype(jnp.float32) * speeds[None, None, None]
    cos, sin = jnp.cos(angles), jnp.sin(angles)
    return jnp.concatenate([first * cos - second * sin, second * cos + first * sin], axis=-1)


class LlamaBlock(nnx.Module):
    def __init__(self, weights: Weights, config: dict[str, Any]) -> None:
        self.query, self.key, self.value, self.output = (
            Dense.load(weights / f"self_attn.{name}_proj", bias=False) for name in "qkvo"
        )
        self.gate, self.up, self.down = (
            Dense.load(weights / f"mlp.{name}_proj", bias=False) for name in ("gate", "up", "down")
        )
        self.attention_norm = RootMeanSquareNorm(weights / "input_layernorm", config["rms_norm_eps"])
        self.forward_norm = RootMeanSquareNorm(weights / "post_attention_layernorm", config["rms_norm_eps"])
        self.heads: int = config["num_attention_heads"]
        self.shared_heads: int = config["num_key_value_heads"]
        self.base = float(config.get("rope_parameters", config)["rope_theta"])

    @jax.jit
    def __call__(
        self,
        x: Float[Array, "batch token width"],
        positions: Int[Array, "batch token"],
        sees: Bool[Array, "batch token token"],
    ) -> Float[Array, "batch token width"]:
        normed = self.attention_norm(x)
        query = rearrange(self.query(normed), "b t (head d) -> b t head d", head=self.heads)
        groups = {"head": self.shared_heads, "copy": self.heads // self.shared_heads}
        key, value = (repeat(f(normed), "b t (head d) -> b t (head copy) d", **groups) for f in (self.key, self.value))
        query, key = rotate(query, positions, self.base), rotate(key, positions, self.base)
        x += self.output(attend(query, key, value, jnp.where(sees, 0.0, MASKED)[:, None], self.query.kernel.dtype))
        normed = self.forward_norm(x)
        return x + self.down(jax.nn.silu(self.gate(normed)) * self.up(normed))


class LlamaTrunk(nnx.Module):
    """The first `depth` layers. The rest are never loaded."""

    def __init__(self, model: Pretrained, depth: int) -> None:
        config, weights = model.config, model.weights() / "model"
        scaled = (
            config.get("rope_scaling") or config.get("rope_parameters", {}).get("rope_type", "default") != "default"
        )
        if config.get("model_type") != "llama" or scaled or config["num_hidden_layers"] < depth:
            raise InputError(f"{model.name!r} is not a Llama model with plain rotary positions and {depth} layers.")
        self.words = parameter(weights["embed_tokens.weight"], weights.dtype)
        self.blocks = nnx.List(LlamaBlock(weights / f"layers.{n}", config) for n in range(depth))

    def states(self, tokens: Array, positions: Array, sees: Array) -> Iterator[Float[Array, "batch token width"]]:
        """The state after each layer."""
        x = self.words[tokens].astype(jnp.float32)
        for block in self.blocks:
            x = block(x, positions, sees)
            yield x
