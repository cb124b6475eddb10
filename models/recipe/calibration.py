"""Measures how large each linear layer's input gets, so that int8 can have a fixed scale."""

from collections import defaultdict
from collections.abc import Iterable

import torch
from torch import Tensor, nn

from .batches import Batch

_CLIPPED_ROWS = 0.001
_FEWEST_STEPS = 3
"""A layer whose typical input would span fewer of int8's steps is left out, and scaled by row."""


@torch.no_grad()
def input_peaks(network: nn.Module, batches: Iterable[Batch]) -> dict[str, float]:
    """By layer, as the checkpoint names them, and for the output layer as `lm_head`."""
    seen: dict[str, list[Tensor]] = defaultdict(list)

    def record(name: str, inputs: Tensor) -> None:
        rows = inputs.flatten(0, -2).float()
        seen[name].append(torch.stack([rows.abs().amax(1), rows.square().mean(1)]))

    hooks = [
        layer.register_forward_pre_hook(lambda _, inputs, name=name: record(name, inputs[0]))
        for name, layer in network.eval().named_modules()
        if isinstance(layer, nn.Linear)
    ]
    for batch in batches:
        record("lm_head", network(batch))
    for hook in hooks:
        hook.remove()

    peaks = {}
    for name, parts in seen.items():
        largest, squares = torch.cat(parts, 1)
        peak = largest.quantile(1 - _CLIPPED_ROWS)
        steps = 255 if name.endswith("fc2") else 127  # ReLU leaves no sign to keep.
        if steps * squares.mean().sqrt() / peak >= _FEWEST_STEPS:
            peaks[name.replace("model.", "")] = round(float(peak), 2)
    return peaks
