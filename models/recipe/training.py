"""The training loop."""

import copy
import logging
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict

import torch
from torch import Tensor

from .batches import Batch
from .lexicon import Lexicon
from .loss import cross_entropy
from .network import Network
from .optimiser import Optimiser
from .progress import Progress
from .rehearsal import rehearsal_loss
from .run_folder import RunFolder
from .settings import Training

log = logging.getLogger(__name__)


class Trainer:
    """Goes on from the run's checkpoint, if it has one."""

    def __init__(
        self, network: Network, lexicon: Lexicon | None, training: Training, run: RunFolder
    ) -> None:
        self._network = network
        self._lexicon = lexicon if training.alignment_weight else None
        self._training = training
        self._run = run
        self._optimiser = Optimiser(network, training)
        self._original = copy.deepcopy(network).eval() if training.new_files else None
        self._progress = Progress()
        if checkpoint := run.load("checkpoint"):
            self._optimiser.restore(checkpoint["optimiser"])
            self._progress = Progress(**checkpoint["progress"])
            log.info("resuming after step %d", self._progress.steps)
        torch.manual_seed(training.seed + self._progress.steps)
        # Summed on the device: reading a loss at each step would stall it.
        self._loss_and_tokens = torch.zeros(2, device=network.embedding.device)

    def train(
        self,
        passes_from: Callable[[int], Iterable[Sequence[Batch]]],
        held_out: dict[str, list[Batch]],
        save_seconds: float,
    ) -> dict[str, Tensor]:
        """Returns the final float32 weights."""
        progress, training = self._progress, self._training
        saved_at = progress.seconds
        started = time.monotonic() - progress.seconds
        for batches in passes_from(progress.passes):
            for batch in batches[progress.batches :]:
                share_done = progress.share_done(training, len(batches))
                if share_done >= 1:
                    break
                self._step(batch, share_done)
                progress.steps += 1
                progress.batches += 1
                progress.seconds = time.monotonic() - started
                if progress.seconds - saved_at >= save_seconds:
                    self._save()
                    self._report(share_done, progress.seconds - saved_at, held_out)
                    saved_at = progress.seconds
            if progress.batches < len(batches):
                break
            progress.passes, progress.batches = progress.passes + 1, 0
        self._save()
        return progress.average or self._optimiser.weights

    def _step(self, batch: Batch, share_done: float) -> None:
        training, progress = self._training, self._progress
        is_early = share_done < training.both_ways_share
        copies = 2 if training.consistency and not is_early and not batch.is_rehearsed else 1
        links = self._lexicon.links(batch).repeat(copies, 1, 1) if self._lexicon else None
        if is_early and progress.steps % 2:
            batch, links = batch.reversed(), None if links is None else links.mT
        self._network.train(not batch.is_rehearsed)
        loss = total = self._loss(batch, copies)
        if links is not None:
            total = loss + training.alignment_weight * self._network.alignment_loss(links)
        tokens = batch.scored.sum()
        (total / (copies * tokens)).backward()
        self._optimiser.step(progress.rate_factor(training, share_done))
        if share_done > 1 - training.average_share:
            progress.add_to_average(self._optimiser.weights)
        self._loss_and_tokens += torch.stack([loss.detach() / copies, tokens])

    def _loss(self, batch: Batch, copies: int = 1) -> Tensor:
        if self._original and batch.is_rehearsed:
            return rehearsal_loss(self._network, self._original, batch)
        states = self._network(batch.repeated(copies))
        return cross_entropy(
            states.reshape(copies, -1, states.shape[-1]),
            self._network.embedding,
            batch.target.flatten(),
            batch.scored.flatten(),
            self._training.smoothing,
            self._training.consistency,
        )

    def _save(self) -> None:
        state = {"optimiser": self._optimiser.state(), "progress": asdict(self._progress)}
        self._run.save("checkpoint", state)

    @torch.no_grad()
    def _report(self, share_done: float, seconds: float, held_out: dict[str, list[Batch]]) -> None:
        loss, tokens = self._loss_and_tokens.tolist()
        self._loss_and_tokens.zero_()
        progress = self._progress
        parts = [f"{share_done:.1%}", f"pass {progress.passes + 1}", f"step {progress.steps}"]
        parts += [f"{tokens / seconds:.0f} tokens/s", f"loss {loss / tokens:.3f}"]
        self._network.eval()
        for name, batches in held_out.items():
            mean = sum(map(self._loss, batches)) / sum(batch.scored.sum() for batch in batches)
            parts.append(f"{name} {mean:.3f}")
        log.info(", ".join(parts))
