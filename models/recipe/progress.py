"""How far a run has come, and the learning rate that follows from it."""

from dataclasses import dataclass, field

import torch
from torch import Tensor

from .settings import Training


@dataclass
class Progress:
    steps: int = 0
    seconds: float = 0.0
    passes: int = 0
    batches: int = 0
    """Finished in the current pass."""
    averaged: int = 0
    average: dict[str, Tensor] = field(default_factory=dict)

    def share_done(self, training: Training, batches_in_pass: int) -> float:
        by_passes = (self.passes + self.batches / batches_in_pass) / training.passes
        return max(by_passes, self.seconds / 60 / training.minutes)

    def rate_factor(self, training: Training, share_done: float) -> float:
        warm_up = (self.steps + 1) / (training.warm_up_steps + 1)
        decay = (1 - share_done) / training.decay_share if training.decay_share else 1.0
        halvings = max(0.0, self.passes + 1 - training.halve_after)
        return float(min(1.0, warm_up, decay) * 0.5**halvings)

    def add_to_average(self, weights: dict[str, Tensor]) -> None:
        self.averaged += 1
        self.average = self.average or {name: weight.clone() for name, weight in weights.items()}
        torch._foreach_lerp_(list(self.average.values()), list(weights.values()), 1 / self.averaged)
