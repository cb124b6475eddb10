"""The training data, one pass at a time."""

import math
import os
import random
from collections.abc import Iterator

import torch
from torch.utils.data import DataLoader, Dataset
from transformers import PreTrainedTokenizerFast

from .augmentation import Augmenter
from .batches import Batch, Packed, by_length, encode, fits
from .corpus import Corpus, Pair, draw
from .settings import Settings

_MOST_WORKERS = 8


class Passes(Dataset[tuple[Packed, Packed]]):
    def __init__(
        self,
        corpus: Corpus,
        tokenizer: PreTrainedTokenizerFast,
        settings: Settings,
        device: torch.device,
    ) -> None:
        if missing := set(settings.training.new_files) - corpus.keys():
            raise ValueError(f"the data has no file named {', '.join(sorted(missing))}")
        self._corpus = corpus
        self._tokenizer = tokenizer
        self._settings = settings
        self._device = device
        self._augmenter = Augmenter(corpus) if settings.training.augment else None

    def starting_at(self, first: int) -> Iterator[list[Batch]]:
        """A GPU uses a pass up faster than one core can draw it, so there several draw ahead."""
        workers = 0 if self._device.type == "cpu" else min(_MOST_WORKERS, os.cpu_count() or 1)
        numbers = range(first, math.ceil(self._settings.training.passes))
        loader = DataLoader(self, batch_size=None, sampler=numbers, num_workers=workers)
        for number, (learnt, rehearsed) in zip(numbers, loader, strict=True):
            batches = learnt.batches(self._device)
            if not batches:
                most = self._settings.training.max_tokens
                raise ValueError(f"no pair to learn fits in {most} tokens of this vocabulary")
            batches += rehearsed.batches(self._device, are_rehearsed=True)
            random.Random(number).shuffle(batches)
            yield batches

    def __getitem__(self, index: int) -> tuple[Packed, Packed]:
        """The pairs to learn, and those to rehearse."""
        training = self._settings.training
        rng = random.Random(f"{training.seed}:{index}")
        new = training.new_files or self._corpus.keys()
        learnt = self._draw({k: pairs for k, pairs in self._corpus.items() if k in new}, rng)
        rehearsed = self._draw({k: pairs for k, pairs in self._corpus.items() if k not in new}, rng)
        if self._augmenter:
            learnt += self._augmenter.drills(rng)
        return self._pack(learnt, rng), self._pack(rehearsed, rng)

    def _draw(self, files: Corpus, rng: random.Random) -> list[Pair]:
        pairs = draw(files, self._settings.mix, rng)
        return self._augmenter.vary(pairs, rng) if self._augmenter else pairs

    def _pack(self, pairs: list[Pair], rng: random.Random) -> Packed:
        training = self._settings.training
        # Most sources keep the pieces that the application will send.
        rng.shuffle(pairs)
        third = len(pairs) // 3
        encoded = encode(pairs[:third], self._tokenizer, training.piece_dropout)
        encoded += encode(pairs[third:], self._tokenizer)
        examples = [example for example in encoded if fits(example, training.max_tokens)]
        if training.batch_tokens:
            return Packed.of(by_length(examples, training.batch_tokens, rng))
        rng.shuffle(examples)
        size = training.batch_pairs
        return Packed.of([examples[at : at + size] for at in range(0, len(examples), size)])
