"""Answers `parity.ts` with the tokens that the recipe's LSTM decodes greedily, in PyTorch."""

import json
import sys
from pathlib import Path

import torch
from transformers import NllbTokenizer

sys.path.append(str(Path(__file__).parents[1] / "models"))
from recipe.batches import EOS, Batch, encode
from recipe.lstm import Lstm
from recipe.settings import Training


@torch.no_grad()
def decode(checkpoint: str, lines: list[str], **_: object) -> list[list[int]]:
    tokenizer = NllbTokenizer.from_pretrained(checkpoint, src_lang="eng_Latn", tgt_lang="vie_Latn")
    network = Lstm.load(checkpoint, Training(passes=0, adam_rate=0), torch.device("cpu")).eval()
    outputs = []
    for source, target in encode([(line, "") for line in lines], tokenizer):
        # The target's last token is never an input, so the end token holds the place to predict.
        while len(target) < 2 * len(source) + 13:
            state = network(Batch(torch.tensor([source]), torch.tensor([target])))[0, -1]
            token = int((network.embedding @ state).argmax())
            if token == EOS:
                break
            target.insert(-1, token)
        outputs.append(target[1:-1])
    return outputs


if __name__ == "__main__":
    json.dump(decode(**json.load(sys.stdin)), sys.stdout)
