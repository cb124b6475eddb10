"""A statistical word aligner: IBM model 1 with a diagonal prior, learnt in both directions.

The links on which both directions agree teach attention heads where to look, and pairs with
few such links are mostly misaligned lines.
"""

import itertools
from collections.abc import Sequence

import torch
from torch import Tensor
from transformers import PreTrainedTokenizerFast

from .batches import EOS, PAD, Batch, Packed, encode
from .corpus import Pair

_TENSION = 3.0
_UNALIGNED = 2e-4
_SHORTEST_JUDGED = 10


def _is_piece(ids: Tensor) -> Tensor:
    mask = (ids != PAD) & (ids != EOS)
    mask[:, 0] = False
    return mask


class Lexicon:
    def __init__(self, tables: Tensor) -> None:
        """`tables[t, s]` holds p(t | s) and p(s | t)."""
        self.tables = tables

    @classmethod
    def learn(cls, batches: Sequence[Batch], size: int, rounds: int = 5) -> "Lexicon":
        lexicon = cls(torch.ones(size, size, 2, device=batches[0].source.device))
        for _ in range(rounds):
            counts = torch.full_like(lexicon.tables[..., 0], 1e-6)
            for batch in batches:
                links = lexicon.links(batch)
                counts.view(-1).index_add_(0, lexicon._cells(batch).flatten(), links.flatten())
            given_source = counts / counts.sum(0, keepdim=True)
            given_target = counts / counts.sum(1, keepdim=True)
            lexicon = cls(torch.stack([given_source, given_target], dim=-1))
        return lexicon

    def links(self, batch: Batch) -> Tensor:
        """[sentence, target, source]: how sure both directions are of each link, from 0 to 1."""
        source, target = _is_piece(batch.source), _is_piece(batch.target)
        source_place = source.cumsum(1) / source.sum(1, keepdim=True).clamp(min=1)
        target_place = target.cumsum(1) / target.sum(1, keepdim=True).clamp(min=1)
        prior = torch.exp(-_TENSION * (target_place[:, :, None] - source_place[:, None]).abs())
        prior *= target[:, :, None] & source[:, None]
        both = self.tables.view(-1, 2)[self._cells(batch)]
        forward, backward = both[..., 0] * prior, both[..., 1] * prior
        forward /= forward.sum(2, keepdim=True) + _UNALIGNED
        backward /= backward.sum(1, keepdim=True) + _UNALIGNED
        return (forward * backward).sqrt()

    def coverage(self, batch: Batch) -> Tensor:
        """For each pair, its well-attested links as a share of the longer side."""
        attested = self.tables.view(-1, 2)[self._cells(batch)].prod(-1) > 1e-4
        linked = (self.links(batch) * attested).sum((1, 2))
        return linked / torch.maximum(
            _is_piece(batch.source).sum(1), _is_piece(batch.target).sum(1)
        )

    def aligned(
        self, pairs: list[Pair], tokenizer: PreTrainedTokenizerFast, min_coverage: float
    ) -> list[Pair]:
        """Short pairs stay: a rare word and its gloss have no other evidence to be judged by."""
        examples = encode(pairs, tokenizer)
        judged = [i for i, example in enumerate(examples) if len(example[0]) >= _SHORTEST_JUDGED]
        judged.sort(key=lambda i: len(examples[i][0]))
        dropped: set[int] = set()
        for start in range(0, len(judged), 512):
            group = judged[start : start + 512]
            [batch] = Packed.of([[examples[i] for i in group]]).batches(self.tables.device)
            dropped.update(
                itertools.compress(group, (self.coverage(batch) < min_coverage).tolist())
            )
        return [pair for i, pair in enumerate(pairs) if i not in dropped]

    def _cells(self, batch: Batch) -> Tensor:
        return batch.target[:, :, None] * len(self.tables) + batch.source[:, None]
