"""NLLB's architecture, from `transformers`."""

from collections.abc import Iterable
from pathlib import Path

import torch
from torch import Tensor, nn
from transformers import M2M100Config, M2M100ForConditionalGeneration
from transformers.models.m2m_100.modeling_m2m_100 import M2M100Attention

from .batches import EOS, Batch
from .calibration import input_peaks
from .network import Network
from .settings import Shape, Training


class Transformer(Network):
    def __init__(self, model: M2M100ForConditionalGeneration) -> None:
        super().__init__()
        self.model = model
        layers = model.model.decoder.layers
        self._guided = [layers[0].encoder_attn, layers[-1].encoder_attn]
        self._projected: dict[nn.Module, Tensor] = {}
        for attention in self._guided:
            for projection in (attention.q_proj, attention.k_proj):
                projection.register_forward_hook(self._remember)

    @classmethod
    def new(cls, shape: Shape, vocabulary: int) -> "Transformer":
        config = M2M100Config(
            vocab_size=vocabulary,
            d_model=shape.width,
            encoder_layers=shape.encoder_layers,
            decoder_layers=shape.decoder_layers,
            encoder_attention_heads=shape.heads,
            decoder_attention_heads=shape.heads,
            encoder_ffn_dim=shape.feed_forward,
            decoder_ffn_dim=shape.feed_forward,
            encoder_layerdrop=0.0,
            decoder_layerdrop=0.0,
            dropout=0.0,
            attention_dropout=0.0,
            decoder_start_token_id=EOS,
            init_std=shape.width**-0.5 * 0.7,
        )
        model = M2M100ForConditionalGeneration(config)
        for name, weight in model.named_parameters():
            # Every block starts as the identity, so almost no warm-up is needed.
            if name.endswith(("out_proj.weight", "fc2.weight")):
                nn.init.zeros_(weight)
        return cls(model)

    @classmethod
    def load(cls, name: str | Path, training: Training, device: torch.device) -> "Transformer":
        changes = {} if training.dropout is None else {"dropout": training.dropout}
        model = M2M100ForConditionalGeneration.from_pretrained(name, dtype=torch.float32, **changes)
        if device.type == "cpu":
            # The fused kernel's backward pass is slow on sentences this short.
            model.set_attn_implementation("eager")
        # cuDNN's attention would make a plan for each new shape, and every batch has one.
        torch.backends.cuda.enable_cudnn_sdp(False)
        if training.gradient_checkpointing:
            model.gradient_checkpointing_enable()
        return cls(model).to(device)

    @property
    def embedding(self) -> Tensor:
        table: Tensor = self.model.lm_head.weight
        return table

    def forward(self, batch: Batch) -> Tensor:
        self._mask = batch.source_mask(self.embedding.dtype)
        # Given a finished mask, `transformers` need not wait for the GPU to look for padding.
        states: Tensor = self.model.model(
            input_ids=batch.source,
            attention_mask=self._mask[:, None],
            decoder_input_ids=batch.decoder_input,
            use_cache=False,
        ).last_hidden_state
        return states

    def alignment_loss(self, links: Tensor) -> Tensor:
        """Guides two heads.

        The first layer's looks at the source of the word just written, which is what the
        application reads as alignment. The last layer's looks at the source of the word to come.
        """
        written, coming = map(self._log_weights, self._guided)
        return -(written[:, 1:] * links[:, :-1]).sum() - (coming * links).sum()

    def calibrate(self, batches: Iterable[Batch]) -> None:
        self.model.config.input_peaks = input_peaks(self, batches)

    def export(self, folder: Path) -> None:
        self.model.save_pretrained(folder)

    def _remember(self, module: nn.Module, _: object, output: Tensor) -> None:
        self._projected[module] = output

    def _log_weights(self, attention: M2M100Attention) -> Tensor:
        projections = attention.q_proj, attention.k_proj
        queries, keys = (self._projected[p][..., : attention.head_dim] for p in projections)
        return torch.log_softmax((queries @ keys.mT).float() * attention.scaling + self._mask, -1)
