"""python -m recipe SETTINGS.toml --data FOLDER --run FOLDER --out FOLDER"""

import argparse
import itertools
import logging
from dataclasses import replace
from functools import partial
from pathlib import Path

import torch
from transformers import AutoTokenizer, M2M100ForConditionalGeneration

from .corpus import Corpus, read_folder, read_moses
from .lexicon import Lexicon
from .passes import draw_pass, drop_misaligned, learn_lexicon
from .run_folder import RunFolder
from .settings import Settings, read_settings
from .training import train
from .transformer import new_transformer
from .vocabulary import ENGLISH, VIETNAMESE, learn_vocabulary


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m recipe", description="Trains a model.")
    add = parser.add_argument
    add("settings", type=Path, help="builtin.toml, fine-tune.toml or your own")
    add("--data", type=Path, action="append", default=[], help="a folder of TSV pairs")
    add("--moses", type=Path, nargs=2, metavar=("EN", "VI"), help="Moses-tokenised line files")
    add("--from", dest="start", metavar="MODEL", help="start from this checkpoint")
    add("--reverse", action="store_true", help="train Vietnamese to English, to back-translate")
    add("--run", type=Path, required=True, help="where progress is kept; resumed if it has any")
    add("--out", type=Path, required=True, help="where the finished model goes")
    add("--set", action="append", default=[], metavar="TOML", help="such as training.passes=2")
    add("--device", default="cuda" if torch.cuda.is_available() else "cpu")
    add("--save-seconds", type=float, default=60)
    arguments = parser.parse_args()
    if not arguments.data and not arguments.moses:
        parser.error("give --data or --moses")
    return arguments


def read_corpus(arguments: argparse.Namespace) -> Corpus:
    corpus = {"moses": read_moses(*arguments.moses)} if arguments.moses else {}
    for folder in arguments.data:
        for name, pairs in read_folder(folder).items():
            corpus.setdefault(name, []).extend(pairs)
    if arguments.reverse:
        return {name: [(vi, en) for en, vi in pairs] for name, pairs in corpus.items()}
    return corpus


def make_start(corpus: Corpus, settings: Settings, folder: Path) -> Path:
    """An untrained checkpoint, made once a run."""
    if not folder.exists():
        texts = (text for pair in itertools.chain(*corpus.values()) for text in pair)
        tokenizer = learn_vocabulary(texts, settings.shape.vocabulary)
        torch.manual_seed(settings.training.seed)
        unfinished = folder.with_suffix(".partial")
        tokenizer.save_pretrained(unfinished)
        new_transformer(settings.shape, len(tokenizer)).save_pretrained(unfinished)
        unfinished.replace(folder)
    return folder


def main(arguments: argparse.Namespace) -> None:
    settings = read_settings(arguments.settings, arguments.set)
    if arguments.reverse:
        # Its added phrases and Title Case are English on the source side.
        settings = replace(settings, training=replace(settings.training, augment=False))
    training, device = settings.training, torch.device(arguments.device)
    run = RunFolder(arguments.run, device)
    corpus = run.once("corpus", lambda: read_corpus(arguments))
    start = arguments.start or make_start(corpus, settings, run.path / "start")
    source, target = (VIETNAMESE, ENGLISH) if arguments.reverse else (ENGLISH, VIETNAMESE)
    tokenizer = AutoTokenizer.from_pretrained(start, src_lang=source, tgt_lang=target)
    changes = {} if training.dropout is None else {"dropout": training.dropout}
    model = M2M100ForConditionalGeneration.from_pretrained(start, dtype=torch.float32, **changes)
    if device.type == "cpu":
        # The fused kernel's backward pass is slow on sentences this short.
        model.set_attn_implementation("eager")
    if training.gradient_checkpointing:
        model.gradient_checkpointing_enable()

    lexicon = None
    if training.alignment_weight or training.min_coverage:
        tables = run.once("lexicon", lambda: learn_lexicon(corpus, tokenizer, device).tables)
        lexicon = Lexicon(tables)
        keep = partial(
            drop_misaligned,
            tokenizer=tokenizer,
            lexicon=lexicon,
            min_coverage=training.min_coverage,
        )
        corpus = run.once("aligned", lambda: {name: keep(pairs) for name, pairs in corpus.items()})

    passes = partial(draw_pass, corpus, tokenizer, settings)
    weights = train(model.to(device), passes, lexicon, training, run, arguments.save_seconds)
    model.half().load_state_dict(weights, strict=False)
    model.save_pretrained(arguments.out)
    tokenizer.save_pretrained(arguments.out)


if __name__ == "__main__":
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X", level=logging.INFO)
    try:
        main(parse_arguments())
    except (ValueError, OSError) as error:
        raise SystemExit(f"recipe: {error}") from error
