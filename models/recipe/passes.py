"""The training data, one reproducible pass at a time."""

import itertools
import random

import torch
from transformers import PreTrainedTokenizerFast

from .augmentation import Augmenter
from .batches import Batch, Example, by_length, encode, fits
from .corpus import Corpus, Pair, draw
from .lexicon import Lexicon
from .settings import Settings

_SHORTEST_JUDGED = 10


def draw_pass(
    corpus: Corpus, tokenizer: PreTrainedTokenizerFast, settings: Settings, number: int
) -> list[list[Example]]:
    training = settings.training
    rng = random.Random(f"{training.seed}:{number}")
    pairs = draw(corpus, settings.mix, rng)
    if training.augment:
        pairs = list(map(Augmenter(pairs, rng).vary, pairs))
    encoded = encode(pairs, tokenizer, training.piece_dropout)
    examples = [example for example in encoded if fits(example, training.max_tokens)]
    if not examples:
        raise ValueError(f"no pair fits in {training.max_tokens} tokens of this vocabulary")
    if training.batch_tokens:
        return by_length(examples, training.batch_tokens, rng)
    rng.shuffle(examples)
    size = training.batch_pairs
    return [examples[start : start + size] for start in range(0, len(examples), size)]


def learn_lexicon(
    corpus: Corpus, tokenizer: PreTrainedTokenizerFast, device: torch.device
) -> Lexicon:
    examples = encode(list(itertools.chain(*corpus.values())), tokenizer)
    groups = by_length([e for e in examples if fits(e, 64)], 4000, random.Random(0))
    return Lexicon.learn([Batch.of(group, device) for group in groups], len(tokenizer))


def drop_misaligned(
    pairs: list[Pair], tokenizer: PreTrainedTokenizerFast, lexicon: Lexicon, min_coverage: float
) -> list[Pair]:
    """Short pairs stay: a rare word and its gloss have no other evidence to be judged by."""
    examples = encode(pairs, tokenizer)
    judged = [i for i, example in enumerate(examples) if len(example[0]) >= _SHORTEST_JUDGED]
    judged.sort(key=lambda i: len(examples[i][0]))
    dropped: set[int] = set()
    for start in range(0, len(judged), 64):
        group = judged[start : start + 64]
        coverage = lexicon.coverage(Batch.of([examples[i] for i in group], lexicon.tables.device))
        dropped.update(itertools.compress(group, (coverage < min_coverage).tolist()))
    return [pair for i, pair in enumerate(pairs) if i not in dropped]
