"""Muon for the layers' matrices and AdamW for the rest, on float32 copies of the weights."""

from collections import defaultdict
from typing import Any

import torch
from torch import Tensor, nn

from .settings import Training

_MOMENTUM = 0.92


def _orthogonalise(matrices: Tensor) -> Tensor:
    """Newton-Schulz steps that bring every singular value of each matrix near 1."""
    tall = matrices.shape[1] > matrices.shape[2]
    x = matrices.mT if tall else matrices
    x = (x / (x.norm(dim=(1, 2), keepdim=True) + 1e-7)).contiguous()
    for _ in range(4):
        gram = x @ x.mT
        x = torch.baddbmm(
            x, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445
        )
    return x.mT if tall else x


class Optimiser:
    """Casts the network to `dtype`. Updates too small for that type add up in `weights`."""

    def __init__(self, network: nn.Module, training: Training, dtype: torch.dtype) -> None:
        self._training = training
        self.weights = {n: p.detach().float().clone() for n, p in network.named_parameters()}
        self._parameters = dict(network.to(dtype).named_parameters())
        self._by_shape: dict[torch.Size, list[str]] = defaultdict(list)
        others = []
        for name, weight in self.weights.items():
            if training.muon_rate and weight.ndim == 2 and ".layers." in name:
                self._by_shape[weight.shape].append(name)
            else:
                others.append(name)
        self._others = others
        self._momenta = [self._stacked(names).zero_() for names in self._by_shape.values()]
        self._adam = torch.optim.AdamW(
            [self.weights[name] for name in others],
            betas=(0.9, training.adam_beta2),
            weight_decay=training.adam_decay,
            fused=True,
        )

    @torch.no_grad()
    def step(self, rate_factor: float) -> None:
        training = self._training
        nn.utils.clip_grad_norm_(self._parameters.values(), training.clipping)
        gradients = {n: p.grad for n, p in self._parameters.items() if p.grad is not None}
        rate = training.muon_rate * rate_factor
        for (shape, names), momentum in zip(self._by_shape.items(), self._momenta, strict=True):
            gradient = torch.stack([gradients[name] for name in names])
            momentum.mul_(_MOMENTUM).add_(gradient)
            updates = _orthogonalise(gradient.add_(momentum, alpha=_MOMENTUM))
            for name, update in zip(names, updates, strict=True):
                weight = self.weights[name].mul_(1 - rate * training.muon_decay)
                weight.add_(update, alpha=-rate * 0.2 * max(shape) ** 0.5)
        for name in self._others:
            self.weights[name].grad = gradients[name].float()
        self._adam.param_groups[0]["lr"] = training.adam_rate * rate_factor
        self._adam.step()
        self._publish()

    def state(self) -> dict[str, Any]:
        return {"weights": self.weights, "momenta": self._momenta, "adam": self._adam.state_dict()}

    @torch.no_grad()
    def restore(self, state: dict[str, Any]) -> None:
        for name, weight in state["weights"].items():
            self.weights[name].copy_(weight)
        self._momenta = state["momenta"]
        self._adam.load_state_dict(state["adam"])
        self._publish()

    def _stacked(self, names: list[str]) -> Tensor:
        return torch.stack([self.weights[name] for name in names])

    def _publish(self) -> None:
        for name, parameter in self._parameters.items():
            parameter.copy_(self.weights[name])
            parameter.grad = None
