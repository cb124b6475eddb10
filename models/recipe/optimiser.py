"""Muon for the layers' matrices and AdamW for the rest, on float32 copies of the weights."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, cast

import torch
from torch import Tensor, nn

from .network import Network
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
    """Casts the network to its fastest type. Updates too small for that add up in `weights`."""

    def __init__(self, network: Network, training: Training) -> None:
        self._training = training
        self.weights = {n: p.detach().float().clone() for n, p in network.named_parameters()}
        self._parameters = dict(network.to(network.fastest_dtype()).named_parameters())
        by_shape: dict[torch.Size, list[str]] = defaultdict(list)
        self._others: list[str] = []
        for name, parameter in self._parameters.items():
            if training.muon_rate and parameter.ndim == 2 and parameter is not network.embedding:
                by_shape[parameter.shape].append(name)
            else:
                self._others.append(name)
                self.weights[name].grad = torch.empty_like(self.weights[name])
        # Matrices of one shape are views of one stack, which a few operations then update.
        self._groups = list(by_shape.values())
        self._stacks = [torch.stack([self.weights[n] for n in names]) for names in self._groups]
        for names, stack in zip(self._groups, self._stacks, strict=True):
            self.weights.update(zip(names, stack, strict=True))
        self._momenta = [torch.zeros_like(stack) for stack in self._stacks]
        self._adam = torch.optim.AdamW(
            [self.weights[name] for name in self._others],
            betas=(0.9, training.adam_beta2),
            weight_decay=training.adam_decay,
            fused=True,
        )

    @torch.no_grad()
    def step(self, rate_factor: float) -> None:
        training = self._training
        nn.utils.clip_grad_norm_(self._parameters.values(), training.clipping)
        rate = training.muon_rate * rate_factor
        for names, stack, momentum in zip(self._groups, self._stacks, self._momenta, strict=True):
            gradient = torch.stack(_gradients(self._parameters, names))
            momentum.mul_(_MOMENTUM).add_(gradient)
            update = _orthogonalise(gradient.add_(momentum, alpha=_MOMENTUM))
            stack.mul_(1 - rate * training.muon_decay)
            stack.add_(update, alpha=-rate * 0.2 * max(stack.shape[1:]) ** 0.5)
        torch._foreach_copy_(
            _gradients(self.weights, self._others), _gradients(self._parameters, self._others)
        )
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

    def _publish(self) -> None:
        torch._foreach_copy_(list(self._parameters.values()), list(self.weights.values()))
        for parameter in self._parameters.values():
            parameter.grad = None


def _gradients(tensors: Mapping[str, Tensor], names: list[str]) -> list[Tensor]:
    return [cast(Tensor, tensors[name].grad) for name in names]
