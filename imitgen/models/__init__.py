"""Pretrained networks as Flax NNX modules, on weights from the Hugging Face hub or a folder."""
