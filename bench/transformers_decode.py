"""Answers `parity.ts` with the tokens that `transformers` decodes."""

import json
import sys

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

BATCH = 16


def decode(checkpoint: str, lines: list[str], beam: int, length_power: float) -> list[list[int]]:
    tokenizer = AutoTokenizer.from_pretrained(checkpoint)
    model = AutoModelForSeq2SeqLM.from_pretrained(checkpoint, dtype=torch.float32)
    order = sorted(range(len(lines)), key=lambda i: len(lines[i]))
    special = set(tokenizer.all_special_ids)
    outputs: dict[int, list[int]] = {}
    for start in range(0, len(order), BATCH):
        batch = order[start : start + BATCH]
        inputs = tokenizer([lines[i] for i in batch], padding=True, return_tensors="pt")
        generated = model.generate(
            **inputs,
            **({"num_beams": beam, "length_penalty": length_power} if beam > 1 else {}),
            forced_bos_token_id=tokenizer.convert_tokens_to_ids("vie_Latn"),
            max_new_tokens=2 * inputs.input_ids.shape[1] + 12,
        )
        for i, ids in zip(batch, generated.tolist(), strict=True):
            outputs[i] = [token for token in ids if token not in special]
    return [outputs[i] for i in range(len(lines))]


if __name__ == "__main__":
    json.dump(decode(**json.load(sys.stdin)), sys.stdout)
