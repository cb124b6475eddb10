"""What the training loop needs of a model."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from pathlib import Path

import torch
from torch import Tensor, nn

from .batches import Batch


class Network(nn.Module, ABC):
    @property
    @abstractmethod
    def embedding(self) -> Tensor:
        """The one table that embeds both sides and scores the output."""

    @abstractmethod
    def forward(self, batch: Batch) -> Tensor:
        """[sentence, target, width]: the states from which each target token is predicted."""

    @abstractmethod
    def alignment_loss(self, links: Tensor) -> Tensor:
        """How far attention was from `Lexicon.links`, in the batch that has just run."""

    def calibrate(self, batches: Iterable[Batch]) -> None:
        """Notes, for `export`, what the application can use to run the network faster."""

    @abstractmethod
    def export(self, folder: Path) -> None: ...

    def fastest_dtype(self) -> torch.dtype:
        if self.embedding.is_cuda:
            native = torch.cuda.is_bf16_supported(including_emulation=False)
        else:
            native = torch.cpu._is_avx512_bf16_supported()
        return torch.bfloat16 if native else torch.float32
