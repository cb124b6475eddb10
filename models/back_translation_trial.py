"""Measures back-translation on a small model, by holding back the English of most pairs.

python back_translation_trial.py PAIRS.tsv TEST_FOLDER WORK_FOLDER [--real N] [--held-back N]
"""

import argparse
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from recipe.back_translate import METHODS, translate
from recipe.corpus import read_folder, read_tsv, write_tsv
from recipe.vocabulary import ENGLISH, VIETNAMESE
from sacrebleu import corpus_bleu

SMALL = [
    *("shape.width=256", "shape.heads=4", "shape.feed_forward=1024", "shape.encoder_layers=3"),
    *("shape.vocabulary=4000", "training.batch_tokens=8000", "training.dropout=0.2"),
    *("training.both_ways_share=0", "training.consistency=0", "training.min_coverage=0"),
    *("training.alignment_weight=0", "training.augment=false"),
]

parser = argparse.ArgumentParser()
for name in ("pairs", "tests", "work"):
    parser.add_argument(name, type=Path)
parser.add_argument("--real", type=int, default=20_000)
parser.add_argument("--held-back", type=int, default=40_000)
parser.add_argument("--passes", type=int, default=24, help="over the real pairs alone")
arguments = parser.parse_args()
work: Path = arguments.work


def python(module: str, *words: object) -> None:
    subprocess.run([sys.executable, "-m", module, *map(str, words)], check=True)


def train(name: str, *flags: object, pairs: int = arguments.real) -> None:
    """Every model sees as many pairs in all."""
    passes = f"training.passes={arguments.passes * arguments.real / pairs}"
    changes = [word for line in [*SMALL, passes] for word in ("--set", line)]
    places = ["--data", work / "real", "--run", work / name / "run", "--out", work / name / "model"]
    python("recipe", "builtin.toml", *places, *changes, *flags)


def train_with_more(method: str) -> None:
    if method in METHODS:
        files = work / "reverse/model", work / "held-back.vi", work / method / "pairs.tsv"
        python("recipe.back_translate", *files, "--method", method)
    train(method, "--data", work / method, pairs=arguments.real + arguments.held_back)


drawn = random.Random(0).sample(read_tsv(arguments.pairs), arguments.real + arguments.held_back)
held_back = drawn[arguments.real :]
write_tsv(work / "real/real.tsv", drawn[: arguments.real])
write_tsv(work / "true-english/pairs.tsv", held_back)
(work / "held-back.vi").write_text("\n".join(vi for _, vi in held_back), encoding="utf-8")
with ThreadPoolExecutor(4) as pool:
    plain = [pool.submit(train, "real"), pool.submit(train_with_more, "true-english")]
    train("reverse", "--reverse")
    for job in plain + [pool.submit(train_with_more, method) for method in METHODS]:
        job.result()

device = "cuda" if torch.cuda.is_available() else "cpu"
for test, pairs in read_folder(arguments.tests).items():
    sources, references = map(list, zip(*pairs, strict=True))
    for name in ["real", *METHODS, "true-english"]:
        output = translate(work / name / "model", sources, (ENGLISH, VIETNAMESE), "beam", device)
        bleu = corpus_bleu([output.get(source, "") for source in sources], [references]).score
        print(f"{test:12} {name:14} {bleu:.1f}", flush=True)
