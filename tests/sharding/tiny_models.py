"""Models of the real architectures, with a few random weights, as folders that `Pretrained` opens."""

import json

import jax.numpy as jnp
import numpy as np
from safetensors.numpy import save_file
from tokenizers import Tokenizer, models, pre_tokenizers

WORDS = ["[PAD]", "[UNK]", "a", "photo", "of", "the", "dog", "has", "ears", "snow", "is", "good", "bad", "food"]
WIDTH, COLUMNS, VOCABULARY, POSITIONS = 18, 22, 50, 64  # Four devices divide none of the first three.


def _dense(name, outputs=WIDTH, inputs=WIDTH):
    return {f"{name}.weight": (outputs, inputs), f"{name}.bias": (outputs,)}


def _norms(*names):
    return {f"{name}.{part}": (WIDTH,) for name in names for part in ("weight", "bias")}


def _under(prefix, shapes):
    return {f"{prefix}.{name}": shape for name, shape in shapes.items()}


def _encoder(kind, **config):
    layer = _dense("intermediate.dense", COLUMNS) | _dense("output.dense", WIDTH, COLUMNS)
    for name in ("self.query", "self.key", "self.value", "output.dense"):
        layer |= _dense(f"attention.{name}")
    shapes = _under("encoder.layer.0", layer | _norms("attention.output.LayerNorm", "output.LayerNorm"))
    for name, rows in {"word": VOCABULARY, "position": POSITIONS, "token_type": 2}.items():
        shapes[f"embeddings.{name}_embeddings.weight"] = rows, WIDTH
    config |= {"model_type": kind, "hidden_size": WIDTH, "num_hidden_layers": 1, "num_attention_heads": 2}
    return config | {"hidden_act": "gelu", "layer_norm_eps": 1e-5}, shapes | _norms("embeddings.LayerNorm")


def _roberta():
    config, shapes = _encoder("roberta", pad_token_id=0, id2label={0: "contradiction", 1: "entailment", 2: "neutral"})
    return config, _under("roberta", shapes) | _dense("classifier.dense") | _dense("classifier.out_proj", 3)


def _siglip():
    forward = _dense("mlp.fc1", COLUMNS) | _dense("mlp.fc2", WIDTH, COLUMNS)
    layer = forward | _norms("layer_norm1", "layer_norm2")
    for name in ("q", "k", "v", "out"):
        layer |= _dense(f"self_attn.{name}_proj")
    head = {"probe": (1, 1, WIDTH), "attention.in_proj_weight": (3 * WIDTH, WIDTH)}
    head |= {"attention.in_proj_bias": (3 * WIDTH,)} | _dense("attention.out_proj") | _norms("layernorm") | forward
    vision = {"patch_embedding.weight": (WIDTH, 3, 2, 2), "patch_embedding.bias": (WIDTH,)}
    vision = _under("embeddings", vision | {"position_embedding.weight": (256, WIDTH)}) | _under("head", head)
    text = {"token_embedding.weight": (VOCABULARY, WIDTH), "position_embedding.weight": (POSITIONS, WIDTH)}
    text = _under("embeddings", text) | _dense("head") | _norms("final_layer_norm")
    layers = _under("encoder.layers.0", layer)
    shapes = _under("vision_model", vision | layers | _norms("post_layernorm")) | _under("text_model", text | layers)
    sizes = {"hidden_size": WIDTH, "intermediate_size": COLUMNS, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = {"vision_config": sizes | {"image_size": 32, "patch_size": 2}, "text_config": sizes}
    return config | {"model_type": "siglip"}, shapes | {"logit_scale": (1,)}


def _llama(heads, key_heads, kind, *, bias=False, tied=False, depth=4):
    layer = {"input_layernorm.weight": (WIDTH,), "post_attention_layernorm.weight": (WIDTH,)}
    layer |= _dense("self_attn.q_proj", heads * depth) | _dense("self_attn.o_proj", WIDTH, heads * depth)
    layer |= _dense("self_attn.k_proj", key_heads * depth) | _dense("self_attn.v_proj", key_heads * depth)
    layer |= _dense("mlp.gate_proj", COLUMNS) | _dense("mlp.up_proj", COLUMNS) | _dense("mlp.down_proj", WIDTH, COLUMNS)
    layer = {name: shape for name, shape in layer.items() if bias or not name.endswith("bias")}
    if kind == "qwen3":
        layer |= {f"self_attn.{name}_norm.weight": (depth,) for name in "qk"}
    shapes = _under("model.layers.0", layer) | _under("model.layers.1", layer) | {"model.norm.weight": (WIDTH,)}
    shapes |= {f"{name}.weight": (VOCABULARY, WIDTH) for name in ["model.embed_tokens", "lm_head"][: 2 - tied]}
    config = {"model_type": kind, "hidden_size": WIDTH, "intermediate_size": COLUMNS, "vocab_size": VOCABULARY}
    config |= {"num_attention_heads": heads, "num_key_value_heads": key_heads, "head_dim": depth}
    return config | {"num_hidden_layers": 2, "rms_norm_eps": 1e-5, "tie_word_embeddings": tied}, shapes


MODELS = {
    "bert": _encoder("bert"),
    "roberta": _roberta(),
    "siglip": _siglip(),
    "llama": _llama(9, 3, "llama", tied=True),  # On four devices, a blank key head is added.
    "qwen": _llama(6, 2, "qwen3", bias=True),  # Each key head is copied, and has a blank query head.
}


def write_models(folder):
    random = np.random.default_rng(0)
    for name, (config, shapes) in MODELS.items():
        (home := folder / name).mkdir(parents=True)
        tensors = {key: random.normal("norm" in key.lower(), 0.3, shape) for key, shape in shapes.items()}
        save_file({key: each.astype(jnp.bfloat16) for key, each in tensors.items()}, home / "model.safetensors")
        tokenizer = Tokenizer(models.WordLevel({word: at for at, word in enumerate(WORDS)}, "[UNK]"))
        tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
        tokenizer.save(str(home / "tokenizer.json"))
        (home / "config.json").write_text(json.dumps(config))
        stated = {"tokenizer_class": "PreTrainedTokenizerFast", "pad_token": "[PAD]"}
        (home / "tokenizer_config.json").write_text(json.dumps(stated))
