"""The output layer and its label-smoothed cross-entropy, as one operation."""

from typing import Any, cast

import torch
from torch import Tensor

_ROWS_IN_CACHE = 256


class _ProjectedCrossEntropy(torch.autograd.Function):
    """Takes the gradient while a few rows of logits are still in the processor's cache.

    Autograd would write the whole [tokens, vocabulary] matrix to memory five times.
    """

    @staticmethod
    def forward(
        ctx: Any,
        states: Tensor,
        weight: Tensor,
        labels: Tensor,
        scored: Tensor,
        smoothing: float,
        consistency: float,
    ) -> Tensor:
        copies, tokens, _ = states.shape
        by_states, by_weight = torch.empty_like(states), torch.zeros_like(weight, dtype=torch.float)
        likelihoods = states.new_empty(copies, tokens)
        size = tokens if states.is_cuda else _ROWS_IN_CACHE
        for start in range(0, tokens, size):
            rows = slice(start, start + size)
            error = torch.softmax(states[:, rows] @ weight.T, -1)
            right = labels[None, rows, None].expand(copies, -1, 1)
            likelihoods[:, rows] = error.gather(2, right)[..., 0]
            if copies == 2:
                gap = error[0] - error[1]
                error[0].add_(gap, alpha=consistency)
                error[1].sub_(gap, alpha=consistency)
            error -= smoothing / len(weight)
            error.scatter_(2, right, error.gather(2, right) - (1 - smoothing))
            counted = scored[rows, None]
            by_states[:, rows] = (error @ weight) * counted
            by_weight += error.flatten(0, 1).T @ (states[:, rows] * counted).flatten(0, 1)
        ctx.save_for_backward(by_states, by_weight)
        return -(likelihoods.float().clamp(min=1e-30).log() * scored).sum()

    @staticmethod
    def backward(ctx: Any, *outer: Tensor) -> tuple[Tensor | None, ...]:
        states, weight = ctx.saved_tensors
        return states * outer[0], weight * outer[0], None, None, None, None


def cross_entropy(
    states: Tensor,
    weight: Tensor,
    labels: Tensor,
    scored: Tensor,
    smoothing: float = 0.0,
    consistency: float = 0.0,
) -> Tensor:
    """The scored labels' summed negative log-likelihood, with the gradient of its smoothed form.

    `states` is [copy, token, width]. Two copies of a batch, run with different dropout, are also
    each drawn towards the other's prediction, with the weight `consistency`.
    """
    arguments = states, weight, labels, scored, smoothing, consistency
    return cast(Tensor, _ProjectedCrossEntropy.apply(*arguments))
