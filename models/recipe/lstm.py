"""A bidirectional LSTM encoder, and a stacked LSTM decoder with Luong's attention."""

import json
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from .batches import EOS, PAD, Batch
from .network import Network
from .settings import Shape, Training


class Encoder(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.forwards = nn.LSTM(width, width, batch_first=True)
        self.backwards = nn.LSTM(width, width, batch_first=True)

    def forward(self, embedded: Tensor, lengths: Tensor) -> Tensor:
        # Each sentence is reversed within its own length, so padding stays at the end.
        places = torch.arange(embedded.shape[1], device=embedded.device)
        mirror = ((lengths[:, None] - 1 - places) % len(places))[..., None].expand_as(embedded)
        onwards: Tensor = self.forwards(embedded)[0]
        back: Tensor = self.backwards(embedded.gather(1, mirror))[0]
        return onwards + back.gather(1, mirror)


class DecoderLayer(nn.Module):
    """An LSTM, then Luong's general attention and attentional state.

    Luong feeds that state into the next step, which forbids running a whole sentence at once.
    Attending after every layer also tells the upper one what has been translated, and does not.
    """

    def __init__(self, width: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(width, width, batch_first=True)
        self.keys = nn.Linear(width, width, bias=False)
        self.combine = nn.Linear(2 * width, width)

    def forward(self, rows: Tensor, memory: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        states = self.lstm(rows)[0]
        scores = states @ self.keys(memory).mT * memory.shape[-1] ** -0.5 + mask
        context = torch.softmax(scores, -1) @ memory
        return torch.tanh(self.combine(torch.cat([states, context], -1))), scores


class Lstm(Network):
    def __init__(self, config: dict[str, Any]) -> None:
        super().__init__()
        self.config = config
        width = config["d_model"]
        self.shared = nn.Embedding(config["vocab_size"], width)
        self.encoder = Encoder(width)
        self.decoder = nn.ModuleList(DecoderLayer(width) for _ in range(config["decoder_layers"]))
        self.layer_norm = nn.LayerNorm(width)
        self.dropout = nn.Dropout(config["dropout"])
        nn.init.normal_(self.shared.weight, std=width**-0.5)

    @classmethod
    def new(cls, shape: Shape, vocabulary: int) -> "Lstm":
        sizes = {"d_model": shape.width, "decoder_layers": shape.decoder_layers}
        tokens = {"vocab_size": vocabulary, "decoder_start_token_id": EOS, "eos_token_id": EOS}
        return cls({"model_type": "lstm", **sizes, **tokens, "pad_token_id": PAD, "dropout": 0.0})

    @classmethod
    def load(cls, name: str | Path, training: Training, device: torch.device) -> "Lstm":
        changes = {} if training.dropout is None else {"dropout": training.dropout}
        network = cls(json.loads(Path(name, "config.json").read_text()) | changes)
        network.load_state_dict(load_file(Path(name, "model.safetensors")))
        return network.to(device)

    @property
    def embedding(self) -> Tensor:
        return self.shared.weight

    def forward(self, batch: Batch) -> Tensor:
        memory = self.dropout(self.encoder(self._embed(batch.source), (batch.source != PAD).sum(1)))
        rows, mask = self._embed(batch.decoder_input), batch.source_mask(memory.dtype)
        for layer in self.decoder:
            rows, self._scores = layer(rows, memory, mask)
            rows = self.dropout(rows)
        states: Tensor = self.layer_norm(rows)
        return states

    def alignment_loss(self, links: Tensor) -> Tensor:
        return -(torch.log_softmax(self._scores.float(), -1) * links).sum()

    def export(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "config.json").write_text(json.dumps(self.config, indent=2) + "\n")
        save_file(self.state_dict(), folder / "model.safetensors")

    def fastest_dtype(self) -> torch.dtype:
        """PyTorch does not give a bfloat16 LSTM to cuDNN."""
        return torch.float32 if self.embedding.is_cuda else super().fastest_dtype()

    def _embed(self, tokens: Tensor) -> Tensor:
        embedded: Tensor = self.dropout(self.shared(tokens) * self.shared.embedding_dim**0.5)
        return embedded
