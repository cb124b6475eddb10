"""python -m recipe.back_translate MODEL VIETNAMESE.txt PAIRS.tsv: pairs from Vietnamese text."""

import argparse
from pathlib import Path

import torch
from transformers import AutoTokenizer, M2M100ForConditionalGeneration

from .corpus import Pair, read_lines, write_tsv
from .text import normalise
from .vocabulary import ENGLISH, VIETNAMESE

METHODS = {
    "greedy": {"num_beams": 1},
    "beam": {"num_beams": 5},
    "sampling": {"do_sample": True, "top_k": 10},
}
_MOST_TOKENS = 128


def translate(
    folder: Path, texts: list[str], languages: tuple[str, str], method: str, device: str
) -> dict[str, str]:
    """Each distinct text's translation. Texts that are too long for the model are left out."""
    tokenizer = AutoTokenizer.from_pretrained(folder, src_lang=languages[0])
    model = M2M100ForConditionalGeneration.from_pretrained(folder, dtype=torch.float32).to(device)
    lengths = dict(zip(texts, map(len, tokenizer(texts).input_ids), strict=True))
    ordered = sorted(
        (text for text in lengths if lengths[text] <= _MOST_TOKENS), key=lengths.__getitem__
    )
    size = 64 if device == "cpu" else 1024
    translations: list[str] = []
    for start in range(0, len(ordered), size):
        inputs = tokenizer(ordered[start : start + size], padding=True, return_tensors="pt")
        generated = model.generate(
            **inputs.to(device),
            **METHODS[method],
            forced_bos_token_id=tokenizer.convert_tokens_to_ids(languages[1]),
            max_new_tokens=int(1.5 * inputs.input_ids.shape[1]) + 10,
        )
        translations += tokenizer.batch_decode(generated, skip_special_tokens=True)
    return dict(zip(ordered, map(normalise, translations), strict=True))


def back_translate(folder: Path, lines: list[str], method: str, device: str) -> list[Pair]:
    """`folder` holds a model trained with --reverse, or any NLLB."""
    texts = [text for text in map(normalise, lines) if text]
    english = translate(folder, texts, (VIETNAMESE, ENGLISH), method, device)
    return [(source, target) for target, source in english.items() if source]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m recipe.back_translate")
    parser.add_argument("model", type=Path)
    parser.add_argument("text", type=Path, help="Vietnamese, a sentence on each line")
    parser.add_argument("pairs", type=Path, help="the TSV file to write")
    parser.add_argument("--method", choices=METHODS, default="greedy")
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu")
    arguments = parser.parse_args()
    torch.manual_seed(42)
    lines = read_lines(arguments.text)
    pairs = back_translate(arguments.model, lines, arguments.method, arguments.device)
    write_tsv(arguments.pairs, pairs)


if __name__ == "__main__":
    main()
