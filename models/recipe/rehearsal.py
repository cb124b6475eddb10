"""Keeps a model from forgetting, while it learns something new."""

import torch
from torch import Tensor

from .batches import Batch
from .network import Network


def _logits(network: Network, batch: Batch) -> Tensor:
    states: Tensor = network(batch)[batch.scored]
    return (states @ network.embedding.T).float()


def rehearsal_loss(network: Network, original: Network, batch: Batch) -> Tensor:
    """The cross-entropy with the original's predictions, whose gradient is zero until they differ.

    The pairs' own words would pull a long-trained model away from what regularisation gave it.
    """
    with torch.no_grad():
        expected = _logits(original, batch).softmax(-1)
    return torch.nn.functional.cross_entropy(_logits(network, batch), expected, reduction="sum")
