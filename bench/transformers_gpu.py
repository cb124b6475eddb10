"""The side of `transformers` in `speed-on-gpu.ts`. It gets the fastest of several batch sizes."""

import json
import os
import sys
import time

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

BATCH_SIZES = (32, 128)
DEVICE = os.environ.get("TORCH_DEVICE", "cuda")


def timings(
    checkpoint: str, cases: list[list[str]], length: int, rounds: int, beam: int
) -> list[list[float]]:
    tokenizer = AutoTokenizer.from_pretrained(checkpoint)
    model = AutoModelForSeq2SeqLM.from_pretrained(checkpoint, dtype=torch.float16).to(DEVICE)

    def once(lines: list[str], size: int) -> float:
        started = time.perf_counter()
        ordered = sorted(lines, key=len)
        for start in range(0, len(ordered), size):
            inputs = tokenizer(ordered[start : start + size], padding=True, return_tensors="pt")
            generated = model.generate(
                **inputs.to(DEVICE),
                num_beams=beam,
                forced_bos_token_id=tokenizer.convert_tokens_to_ids("vie_Latn"),
                # One more for the language tag, which is a step on our side too.
                min_new_tokens=length + 1,
                max_new_tokens=length + 1,
            )
            tokenizer.batch_decode(generated.tolist())
        return time.perf_counter() - started

    def fastest(lines: list[str]) -> list[float]:
        once(lines[:1], 1)
        tried = {size: once(lines, size) for size in {min(n, len(lines)) for n in BATCH_SIZES}}
        print(f"  transformers, first seconds by batch size: {tried}", file=sys.stderr)
        return [once(lines, min(tried, key=tried.__getitem__)) for _ in range(rounds)]

    return [fastest(lines) for lines in cases]


if __name__ == "__main__":
    json.dump(timings(**json.load(sys.stdin)), sys.stdout)
