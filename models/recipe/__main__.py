"""python -m recipe SETTINGS.toml --data FOLDER --run FOLDER --out FOLDER"""

import argparse
import itertools
import logging
import random
from dataclasses import replace
from functools import partial
from pathlib import Path

import torch
from transformers import NllbTokenizer, PreTrainedTokenizerFast

from .batches import plain_batches
from .corpus import Corpus, read_folder, read_moses
from .lexicon import Lexicon
from .lstm import Lstm
from .passes import Passes
from .run_folder import RunFolder
from .settings import Settings, read_settings
from .training import Trainer
from .transformer import Transformer
from .vocabulary import ENGLISH, VIETNAMESE, learn_vocabulary

KINDS: dict[str, type[Transformer | Lstm]] = {"transformer": Transformer, "lstm": Lstm}
CALIBRATION_PAIRS = 1000


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m recipe", description="Trains a model.")
    add = parser.add_argument
    add("settings", type=Path, help="builtin.toml, lstm.toml, fine-tune.toml or your own")
    add("--data", type=Path, action="append", default=[], help="a folder of TSV pairs")
    add("--moses", type=Path, nargs=2, metavar=("EN", "VI"), help="Moses-tokenised line files")
    add("--held-out", type=Path, help="a folder of TSV pairs whose loss is logged")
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


def turned(corpus: Corpus) -> Corpus:
    return {name: [(vi, en) for en, vi in pairs] for name, pairs in corpus.items()}


def read_corpus(arguments: argparse.Namespace) -> Corpus:
    corpus = {"moses": read_moses(*arguments.moses)} if arguments.moses else {}
    for folder in arguments.data:
        for name, pairs in read_folder(folder).items():
            corpus.setdefault(name, []).extend(pairs)
    return turned(corpus) if arguments.reverse else corpus


def make_start(corpus: Corpus, settings: Settings, folder: Path) -> Path:
    """An untrained checkpoint, made once a run."""
    if not folder.exists():
        texts = (text for pair in itertools.chain(*corpus.values()) for text in pair)
        tokenizer = learn_vocabulary(texts, settings.shape.vocabulary)
        torch.manual_seed(settings.training.seed)
        unfinished = folder.with_suffix(".partial")
        tokenizer.save_pretrained(unfinished)
        KINDS[settings.shape.kind].new(settings.shape, len(tokenizer)).export(unfinished)
        unfinished.replace(folder)
    return folder


def learn_lexicon(
    corpus: Corpus, tokenizer: PreTrainedTokenizerFast, device: torch.device
) -> Lexicon:
    pairs = list(itertools.chain(*corpus.values()))
    return Lexicon.learn(plain_batches(pairs, tokenizer, 64, device), len(tokenizer))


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
    tokenizer = NllbTokenizer.from_pretrained(start, src_lang=source, tgt_lang=target)
    network = KINDS[settings.shape.kind].load(start, training, device)
    torch.set_float32_matmul_precision("high" if device.type == "cuda" else "highest")

    lexicon = None
    if training.alignment_weight or training.min_coverage:
        tables = run.once("lexicon", lambda: learn_lexicon(corpus, tokenizer, device).tables)
        lexicon = Lexicon(tables)
    if lexicon and training.min_coverage:
        keep = partial(lexicon.aligned, tokenizer=tokenizer, min_coverage=training.min_coverage)
        corpus = run.once("aligned", lambda: {name: keep(pairs) for name, pairs in corpus.items()})
    checks = read_folder(arguments.held_out) if arguments.held_out else {}
    held_out = {
        name: plain_batches(pairs, tokenizer, training.max_tokens, device)
        for name, pairs in (turned(checks) if arguments.reverse else checks).items()
    }

    passes = Passes(corpus, tokenizer, settings, device)
    before = {name: weight.detach().clone() for name, weight in network.named_parameters()}
    trainer = Trainer(network, lexicon, training, run)
    weights = trainer.train(passes.starting_at, held_out, arguments.save_seconds)
    weights = {name: before[name].lerp(weights[name], training.change_share) for name in before}
    network.float().load_state_dict(weights, strict=False)
    pairs = list(itertools.chain(*corpus.values()))
    sample = random.Random(0).sample(pairs, min(len(pairs), CALIBRATION_PAIRS))
    network.calibrate(plain_batches(sample, tokenizer, training.max_tokens, device))
    network.cpu().half().export(arguments.out)
    tokenizer.save_pretrained(arguments.out)


if __name__ == "__main__":
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X", level=logging.INFO)
    try:
        main(parse_arguments())
    except (ValueError, OSError) as error:
        raise SystemExit(f"recipe: {error}") from error
