"""The training loop."""

import logging
import math
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, field

import torch
from torch import Tensor
from transformers import M2M100ForConditionalGeneration

from .batches import PAD, Batch, Example
from .lexicon import Lexicon
from .loss import cross_entropy
from .optimiser import Optimiser
from .run_folder import RunFolder
from .settings import Training
from .transformer import GuidedHeads, decoder_states

log = logging.getLogger(__name__)


@dataclass
class Progress:
    steps: int = 0
    tokens: int = 0
    passes: int = 0
    batches: int = 0
    """Finished in the current pass."""
    averaged: int = 0
    average: dict[str, Tensor] = field(default_factory=dict)

    def add_to_average(self, weights: dict[str, Tensor]) -> None:
        self.averaged += 1
        for name, weight in weights.items():
            self.average.setdefault(name, torch.zeros_like(weight)).lerp_(weight, 1 / self.averaged)


def fastest_dtype(device: torch.device) -> torch.dtype:
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if native else torch.float32


def rate_factor(training: Training, steps: int, share_done: float) -> float:
    warm_up = (steps + 1) / (training.warm_up_steps + 1)
    return min(1.0, warm_up, (1 - share_done) / training.decay_share)


def train(
    model: M2M100ForConditionalGeneration,
    draw_pass: Callable[[int], list[list[Example]]],
    lexicon: Lexicon | None,
    training: Training,
    run: RunFolder,
    save_seconds: float,
) -> dict[str, Tensor]:
    """Trains from the run's checkpoint, if it has one, and returns the final float32 weights."""
    optimiser = Optimiser(model.train(), training, fastest_dtype(model.device))
    heads = GuidedHeads(model)
    progress = Progress()
    if checkpoint := run.load("checkpoint"):
        optimiser.restore(checkpoint["optimiser"])
        progress = Progress(**checkpoint["progress"])
        log.info("resuming after step %d", progress.steps)

    def save() -> None:
        run.save("checkpoint", {"optimiser": optimiser.state(), "progress": asdict(progress)})

    saved_at, window_loss, window_tokens = time.monotonic(), 0.0, 0
    while progress.passes < training.passes:
        groups = draw_pass(progress.passes)
        last = min(len(groups), math.ceil((training.passes - progress.passes) * len(groups)))
        for group in groups[progress.batches : last]:
            torch.manual_seed(training.seed + progress.steps)
            batch = Batch.of(group, model.device)
            # The language tag is forced when translating, so it is not worth predicting.
            scored = batch.target != PAD
            scored[:, 0] = False
            states, labels = decoder_states(model, batch)[scored], batch.target[scored]
            loss = total = cross_entropy(states, model.lm_head.weight, labels, training.smoothing)
            if lexicon and training.alignment_weight:
                total = loss + training.alignment_weight * heads.loss(batch, lexicon.links(batch))
            (total / len(labels)).backward()

            share_done = (progress.passes + progress.batches / len(groups)) / training.passes
            optimiser.step(rate_factor(training, progress.steps, share_done))
            if share_done > 1 - training.average_share:
                progress.add_to_average(optimiser.weights)
            progress.steps += 1
            progress.batches += 1
            progress.tokens += len(labels)
            window_loss += loss.item()
            window_tokens += len(labels)

            if (elapsed := time.monotonic() - saved_at) >= save_seconds:
                save()
                log.info(
                    "%.1f%%, step %d, %.2fM tokens, loss %.3f, %.0f tokens/s",
                    *(100 * share_done, progress.steps, progress.tokens / 1e6),
                    *(window_loss / window_tokens, window_tokens / elapsed),
                )
                saved_at, window_loss, window_tokens = time.monotonic(), 0.0, 0
        if last < len(groups):
            break
        progress.passes, progress.batches = progress.passes + 1, 0
    save()
    return progress.average or optimiser.weights
