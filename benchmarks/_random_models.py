"""Models with random weights of the real shapes, in folders that both imitgen and transformers load."""

from pathlib import Path
from typing import Any

from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers

from imitgen.models.pretrained import transformers_library
from imitgen.prior.judgement_files import read_judgements

START, PAD, END = "<s>", "<pad>", "</s>"
# What the real ones change from transformers' defaults: siglip-base-patch16-224, nli-MiniLM2-L6-H768 and SmolLM2-360M.
SHAPES: dict[str, tuple[str, dict[str, Any]]] = {
    "picture": ("SiglipModel", {}),
    "text": (
        "RobertaForSequenceClassification",
        {
            "num_hidden_layers": 6,
            "max_position_embeddings": 514,
            "type_vocab_size": 1,
            "id2label": {0: "contradiction", 1: "entailment", 2: "neutral"},
        },
    ),
    "chat": (
        "LlamaForCausalLM",
        {
            "hidden_size": 960,
            "intermediate_size": 2560,
            "num_hidden_layers": 32,
            "num_attention_heads": 15,
            "num_key_value_heads": 5,
            "vocab_size": 49152,
            "max_position_embeddings": 8192,
            "tie_word_embeddings": True,
        },
    ),
}


def write_models(folder: Path) -> dict[str, str]:
    """Each model's folder, by its role."""
    import torch

    transformers = transformers_library()
    transformers.logging.disable_progress_bar()
    torch.manual_seed(0)
    tokenizer = _tokenizer()
    for role, (name, shape) in SHAPES.items():
        kind = getattr(transformers, name)
        kind(kind.config_class(**shape)).to(torch.bfloat16 if role == "chat" else torch.float32).save_pretrained(
            folder / role
        )
        tokenizer.save_pretrained(folder / role)
    transformers.SiglipImageProcessorPil().save_pretrained(folder / "picture")
    return {role: str(folder / role) for role in SHAPES}


def _tokenizer() -> Any:
    """Trained on the phrases that the inputs are made of, so that most words are one token, as with the real ones."""
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.ByteLevel(), decoders.ByteLevel()
    alphabet, judged = pre_tokenizers.ByteLevel.alphabet(), read_judgements()
    trainer = trainers.BpeTrainer(
        vocab_size=16_000, special_tokens=[START, PAD, END], initial_alphabet=alphabet, show_progress=False
    )
    tokenizer.train_from_iterator([*judged["cue"], *judged["question"].unique()], trainer)
    tokenizer.post_processor = processors.RobertaProcessing((END, 2), (START, 0))
    return transformers_library().PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, pad_token=PAD, eos_token=END, chat_template="{{ messages[0].content }}" + END
    )
