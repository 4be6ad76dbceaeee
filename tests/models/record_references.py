"""Records what transformers on PyTorch gives for a few inputs. Needs the `peers` extra; the tests do not."""

import json
from pathlib import Path

import numpy as np
import torch
import transformers
from PIL import Image

from imitgen.experiments.drawings import draw
from imitgen.prior.features import Features
from imitgen.readers.readers import DEFAULTS

FOLDER = Path(__file__).parent / "references"
INPUTS = {
    "captions": ["the dog has blue eyes", "There is SNOW on the ground!", "a café's well-worn sign"],
    "pairs": [
        ["The battery died within an hour.", "The battery was poor."],
        ["Nobody came.", "The hall was full of people who had queued since the early morning."],
        ["It costs 5 €, I think.", "It is free."],
    ],
    "sentences": ["Hello.", "The lift was out of order for the whole of our three-week stay."],
    "judged": [
        ["Is the bridge safe?", "the girders are rusty"],
        ["Is the bridge safe?", "the sky is blue"],
        ["Why?", "x"],
    ],
}


@torch.inference_mode()
def main():
    FOLDER.mkdir(exist_ok=True)
    draw(True, True, np.random.default_rng(0)).resize((120, 90)).save(FOLDER / "picture.png")
    found = {}

    name = DEFAULTS["picture"]
    pixels = transformers.SiglipImageProcessorPil.from_pretrained(name)(
        Image.open(FOLDER / "picture.png"), return_tensors="pt"
    )
    tokens = transformers.AutoTokenizer.from_pretrained(name)(
        INPUTS["captions"], padding="max_length", return_tensors="pt"
    )
    output = transformers.SiglipModel.from_pretrained(name)(input_ids=tokens.input_ids, **pixels)
    found["picture"], found["captions"] = output.image_embeds, output.text_embeds

    name = DEFAULTS["text"]
    tokens = transformers.AutoTokenizer.from_pretrained(name)(INPUTS["pairs"], padding=True, return_tensors="pt")
    model = transformers.AutoModelForSequenceClassification.from_pretrained(name)
    found["pairs"] = model(**tokens).logits.double().softmax(1)[:, model.config.label2id["entailment"]].logit()

    name = DEFAULTS["similarity"]
    tokens = transformers.AutoTokenizer.from_pretrained(name)(INPUTS["sentences"], padding=True, return_tensors="pt")
    states = transformers.AutoModel.from_pretrained(name)(**tokens).last_hidden_state
    found["sentences"] = torch.nn.functional.normalize((states * tokens.attention_mask[..., None]).sum(1))

    features = Features()
    tokenizer = transformers.AutoTokenizer.from_pretrained(features.model)
    model = transformers.AutoModel.from_pretrained(features.model, dtype=torch.float32)
    prompts = [
        tokenizer(features.prompt.format(question=q, cue=cue), return_tensors="pt") for q, cue in INPUTS["judged"]
    ]
    states = [model(**prompt, output_hidden_states=True).hidden_states for prompt in prompts]
    found["judged"] = torch.stack([torch.cat([each[layer][0, -1] for layer in features.layers]) for each in states])

    np.savez_compressed(FOLDER / "outputs.npz", **{name: value.float().numpy() for name, value in found.items()})
    (FOLDER / "inputs.json").write_text(json.dumps(INPUTS, indent=1) + "\n")


if __name__ == "__main__":
    main()
