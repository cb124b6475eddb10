"""Scores references with transformers, for bench/reference-scores.ts. Reads and writes JSON."""

import json
import sys

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer


def main() -> None:
    question = json.loads(sys.stdin.buffer.read())
    tokenizer = AutoTokenizer.from_pretrained(
        question["checkpoint"], src_lang="eng_Latn", tgt_lang="vie_Latn"
    )
    model = AutoModelForSeq2SeqLM.from_pretrained(question["checkpoint"], dtype=torch.float32)
    results = []
    for source, reference in zip(question["sources"], question["references"], strict=True):
        pair = tokenizer(source, text_target=reference, return_tensors="pt")
        with torch.inference_mode():
            logits = model(**pair).logits[0]
        chosen = logits.log_softmax(-1).gather(-1, pair["labels"].T)[:, 0]
        # The first label is the language tag, which a search is given and does not score.
        results.append(chosen[1:].tolist())
    json.dump(results, sys.stdout)


if __name__ == "__main__":
    main()
