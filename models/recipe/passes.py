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
from .corpus import Corpus, draw
from .settings import Settings

_MOST_WORKERS = 8


class Passes(Dataset[Packed]):
    def __init__(
        self,
        corpus: Corpus,
        tokenizer: PreTrainedTokenizerFast,
        settings: Settings,
        device: torch.device,
    ) -> None:
        self._corpus = corpus
        self._tokenizer = tokenizer
        self._settings = settings
        self._device = device
        self._augmenter = Augmenter(corpus) if settings.training.augment else None

    def starting_at(self, first: int) -> Iterator[list[Batch]]:
        """A GPU uses a pass up faster than one core can draw it, so there several draw ahead."""
        workers = 0 if self._device.type == "cpu" else min(_MOST_WORKERS, os.cpu_count() or 1)
        numbers = range(first, math.ceil(self._settings.training.passes))
        for packed in DataLoader(self, batch_size=None, sampler=numbers, num_workers=workers):
            yield packed.batches(self._device)

    def __getitem__(self, index: int) -> Packed:
        training = self._settings.training
        rng = random.Random(f"{training.seed}:{index}")
        pairs = draw(self._corpus, self._settings.mix, rng)
        if self._augmenter:
            pairs = self._augmenter.vary(pairs, rng)
        # Most sources keep the pieces that the application will send.
        rng.shuffle(pairs)
        third = len(pairs) // 3
        encoded = encode(pairs[:third], self._tokenizer, training.piece_dropout)
        encoded += encode(pairs[third:], self._tokenizer)
        examples = [example for example in encoded if fits(example, training.max_tokens)]
        if not examples:
            raise ValueError(f"no pair fits in {training.max_tokens} tokens of this vocabulary")
        if training.batch_tokens:
            return Packed.of(by_length(examples, training.batch_tokens, rng))
        rng.shuffle(examples)
        size = training.batch_pairs
        return Packed.of([examples[at : at + size] for at in range(0, len(examples), size)])
