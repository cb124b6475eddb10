"""Writes a random checkpoint of NLLB-600M's size and file format, for timing and memory.

python bench/nllb_size_checkpoint.py FOLDER

Its tokenizer is BPE, like NLLB's, over XLM-R's 250,000 pieces, with NLLB's language ids.
The rarest make way for initials, which bring the output shortlist to about 24,000 pieces.
"""

import itertools
import json
import string
import sys
from pathlib import Path

import torch
import transformers as hf
from huggingface_hub import hf_hub_download

PIECES = 256_001
VOCABULARY = 256_206
INITIALS = 11_600


def write_tokenizer(folder: Path) -> None:
    path = Path(hf_hub_download("FacebookAI/xlm-roberta-base", "tokenizer.json"))
    pieces = [piece for piece, _ in json.loads(path.read_text())["model"]["vocab"][:-1]]
    known = set(pieces)
    initials = map("".join, itertools.product(string.ascii_uppercase, repeat=3))
    pieces[PIECES - INITIALS :] = [piece for piece in initials if piece not in known][:INITIALS]
    ids = {piece: i for i, piece in enumerate(pieces)}
    splits = ((piece[:i], piece[i:]) for piece in pieces[4:] for i in range(1, len(piece)))
    merges = [(left, right) for left, right in splits if left in ids and right in ids]
    languages = {"src_lang": "eng_Latn", "tgt_lang": "vie_Latn"}
    # `transformers` would number `<mask>` before the languages, where NLLB has it after them.
    tokenizer = hf.NllbTokenizer(vocab=ids, merges=merges, mask_token=None, **languages)
    tokenizer.save_pretrained(folder)


@torch.no_grad()
def write_weights(folder: Path) -> None:
    torch.manual_seed(0)
    config = hf.M2M100Config(
        vocab_size=VOCABULARY, architectures=["M2M100ForConditionalGeneration"]
    )
    model = hf.M2M100ForConditionalGeneration(config)
    # Biases start as zeros and norms as ones, which would hide a mix-up between them.
    for parameter in model.parameters():
        if parameter.dim() == 1:
            parameter += 0.02 * torch.randn_like(parameter)
    config.save_pretrained(folder)
    torch.save(model.state_dict(), folder / "pytorch_model.bin")


if __name__ == "__main__":
    write_tokenizer(Path(sys.argv[1]))
    write_weights(Path(sys.argv[1]))
