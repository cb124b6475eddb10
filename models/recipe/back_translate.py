"""python -m recipe.back_translate MODEL VIETNAMESE.txt PAIRS.tsv: pairs from Vietnamese text."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import torch
from transformers import AutoTokenizer, M2M100ForConditionalGeneration

from .corpus import Pair, read_lines
from .text import normalise
from .vocabulary import ENGLISH, VIETNAMESE

METHODS = {
    "greedy": {"num_beams": 1},
    "beam": {"num_beams": 5},
    "sampling": {"do_sample": True, "top_k": 10},
}
_BATCH = 64
_MOST_TOKENS = 128


def back_translate(folder: Path, lines: list[str], method: str, device: str) -> Iterator[Pair]:
    """`folder` holds a model trained with --reverse, or any NLLB."""
    tokenizer = AutoTokenizer.from_pretrained(folder, src_lang=VIETNAMESE)
    model = M2M100ForConditionalGeneration.from_pretrained(folder, dtype=torch.float32).to(device)
    distinct = sorted({normalise(line) for line in lines} - {""}, key=lambda t: (len(t), t))
    texts = [text for text in distinct if len(tokenizer(text).input_ids) <= _MOST_TOKENS]
    for start in range(0, len(texts), _BATCH):
        batch = texts[start : start + _BATCH]
        inputs = tokenizer(batch, padding=True, return_tensors="pt").to(device)
        generated = model.generate(
            **inputs,
            **METHODS[method],
            forced_bos_token_id=tokenizer.convert_tokens_to_ids(ENGLISH),
            max_new_tokens=2 * inputs.input_ids.shape[1] + 10,
        )
        english = tokenizer.batch_decode(generated, skip_special_tokens=True)
        yield from zip(map(normalise, english), batch, strict=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m recipe.back_translate")
    parser.add_argument("model", type=Path)
    parser.add_argument("text", type=Path, help="Vietnamese, a sentence on each line")
    parser.add_argument("pairs", type=Path, help="the TSV file to write")
    parser.add_argument("--method", choices=METHODS, default="sampling")
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu")
    arguments = parser.parse_args()
    torch.manual_seed(42)
    lines = read_lines(arguments.text)
    pairs = back_translate(arguments.model, lines, arguments.method, arguments.device)
    rows = "".join(f"{english}\t{vietnamese}\n" for english, vietnamese in pairs if english)
    arguments.pairs.write_text(rows, encoding="utf-8")


if __name__ == "__main__":
    main()
