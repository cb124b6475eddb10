"""Turns pairs into padded tensors of similar length."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import torch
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

    @classmethod
    def of(cls, examples: Sequence[Example], device: torch.device) -> "Batch":
        def padded(rows: list[list[int]]) -> Tensor:
            width = max(map(len, rows))
            return torch.tensor([row + [PAD] * (width - len(row)) for row in rows], device=device)

        return cls(padded([e[0] for e in examples]), padded([e[1] for e in examples]))

    @property
    def decoder_input(self) -> Tensor:
        return torch.nn.functional.pad(self.target[:, :-1], (1, 0), value=EOS)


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
    ordered = sorted(examples, key=lambda e: (len(e[1]) // 3, len(e[0]), rng.random()))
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
