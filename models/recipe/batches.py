"""Turns pairs into padded tensors of similar length."""

import random
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor
from transformers import PreTrainedTokenizerFast

from .corpus import Pair

PAD, EOS, UNKNOWN = 1, 2, 3

Example = tuple[list[int], list[int]]
"""Both sides as NLLB frames them: the language, the pieces, the end."""


@dataclass(frozen=True)
class Batch:
    source: Tensor
    target: Tensor
    is_rehearsed: bool = False

    @property
    def decoder_input(self) -> Tensor:
        return torch.nn.functional.pad(self.target[:, :-1], (1, 0), value=EOS)

    @property
    def scored(self) -> Tensor:
        """The language tag is forced when translating, so it is not worth predicting."""
        return torch.nn.functional.pad(self.target[:, 1:] != PAD, (1, 0))

    def source_mask(self, dtype: torch.dtype) -> Tensor:
        """[sentence, 1, source]: added to attention scores, it hides the padding."""
        return (self.source == PAD)[:, None].to(dtype) * -1e4

    def reversed(self) -> "Batch":
        return Batch(self.target, self.source)

    def repeated(self, copies: int) -> "Batch":
        return Batch(self.source.repeat(copies, 1), self.target.repeat(copies, 1))


@dataclass(frozen=True)
class Packed:
    """Many batches in one array, which goes to another process or to a GPU in one move."""

    tokens: NDArray[np.int32]
    shapes: list[tuple[int, int]]

    @classmethod
    def of(cls, groups: Iterable[Sequence[Example]]) -> "Packed":
        tokens, shapes = array("i"), []
        for group in groups:
            for rows in zip(*group, strict=True):
                width = max(map(len, rows))
                shapes.append((len(rows), width))
                for row in rows:
                    tokens.fromlist(row + [PAD] * (width - len(row)))
        return cls(np.asarray(tokens), shapes)

    def batches(self, device: torch.device, *, are_rehearsed: bool = False) -> list[Batch]:
        tokens = torch.from_numpy(self.tokens).to(device).long()
        parts = tokens.split([rows * width for rows, width in self.shapes])
        sides = [part.view(shape) for part, shape in zip(parts, self.shapes, strict=True)]
        return [Batch(*pair, are_rehearsed) for pair in zip(sides[::2], sides[1::2], strict=True)]


def encode(
    pairs: Sequence[Pair], tokenizer: PreTrainedTokenizerFast, piece_dropout: float = 0.0
) -> list[Example]:
    """`piece_dropout` skips merges on the source side only: the output should have one spelling."""

    def side(texts: list[str], language: str, dropout: float) -> list[list[int]]:
        pieces = Tokenizer.from_str(tokenizer.backend_tokenizer.to_str())
        pieces.no_truncation()
        pieces.no_padding()
        pieces.model.dropout = dropout or None
        tag = tokenizer.convert_tokens_to_ids(language)
        encodings = pieces.encode_batch_fast(texts, add_special_tokens=False)
        return [[tag, *encoding.ids, EOS] for encoding in encodings]

    sources = side([pair[0] for pair in pairs], tokenizer.src_lang, piece_dropout)
    targets = side([pair[1] for pair in pairs], tokenizer.tgt_lang, 0.0)
    return list(zip(sources, targets, strict=True))


def fits(example: Example, max_tokens: int) -> bool:
    return max(map(len, example)) <= max_tokens and UNKNOWN not in example[1]


def by_length(examples: Sequence[Example], tokens: int, rng: random.Random) -> list[list[Example]]:
    """Shuffled groups, each of at most `tokens` padded tokens on its longer side."""

    def place(example: Example) -> tuple[int, int, float]:
        band = len(example[1]) // 4
        # Sources grow in one band and shrink in the next, so a group may span both.
        return band, len(example[0]) * (-1) ** band, rng.random()

    ordered = sorted(examples, key=place)
    groups: list[list[Example]] = [[]]
    width = 0
    for example in ordered:
        width = max(width, *map(len, example))
        if groups[-1] and width * (len(groups[-1]) + 1) > tokens:
            groups.append([])
            width = max(map(len, example))
        groups[-1].append(example)
    rng.shuffle(groups)
    return groups


def plain_batches(
    pairs: Sequence[Pair], tokenizer: PreTrainedTokenizerFast, max_tokens: int, device: torch.device
) -> list[Batch]:
    """Each pair that fits, once and unchanged."""
    examples = [example for example in encode(pairs, tokenizer) if fits(example, max_tokens)]
    return Packed.of(by_length(examples, 8000, random.Random(0))).batches(device)
