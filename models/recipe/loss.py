"""The output layer and its label-smoothed cross-entropy, as one operation."""

from typing import Any, cast

import torch
from torch import Tensor

_ROWS = 256


class _ProjectedCrossEntropy(torch.autograd.Function):
    """Takes the gradient while a few rows of logits are still in the processor's cache.

    Autograd would write the whole [tokens, vocabulary] matrix to memory five times.
    """

    @staticmethod
    def forward(
        ctx: Any, states: Tensor, weight: Tensor, labels: Tensor, smoothing: float
    ) -> Tensor:
        errors = states.new_empty(len(states), len(weight))
        likelihoods = states.new_empty(len(states))
        for start in range(0, len(states), _ROWS):
            rows = slice(start, start + _ROWS)
            error = torch.softmax(states[rows] @ weight.T, -1, out=errors[rows])
            right = labels[rows, None]
            likelihoods[rows] = error.gather(1, right)[:, 0]
            error -= smoothing / len(weight)
            error.scatter_(1, right, error.gather(1, right) - (1 - smoothing))
        ctx.save_for_backward(errors @ weight, errors.T @ states)
        return -likelihoods.float().clamp(min=1e-30).log().sum()

    @staticmethod
    def backward(ctx: Any, *outer: Tensor) -> tuple[Tensor, Tensor, None, None]:
        states, weight = ctx.saved_tensors
        return states * outer[0], weight * outer[0], None, None


def cross_entropy(states: Tensor, weight: Tensor, labels: Tensor, smoothing: float) -> Tensor:
    """The labels' summed negative log-likelihood, with the gradient of its smoothed form."""
    return cast(Tensor, _ProjectedCrossEntropy.apply(states, weight, labels, smoothing))
