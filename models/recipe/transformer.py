"""NLLB's architecture, from `transformers`, as the training loop sees it."""

import torch
from torch import Tensor, nn
from transformers import M2M100Config, M2M100ForConditionalGeneration
from transformers.models.m2m_100.modeling_m2m_100 import M2M100Attention

from .batches import EOS, PAD, Batch
from .settings import Shape


def new_transformer(shape: Shape, vocabulary: int) -> M2M100ForConditionalGeneration:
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
    return model


def decoder_states(model: M2M100ForConditionalGeneration, batch: Batch) -> Tensor:
    output = model.model(
        input_ids=batch.source,
        attention_mask=batch.source != PAD,
        decoder_input_ids=batch.decoder_input,
        use_cache=False,
    )
    states: Tensor = output.last_hidden_state
    return states


class GuidedHeads:
    """Teaches two cross-attention heads to follow word links.

    The first layer's looks at the source of the word just written, which is what the application
    reads as alignment. The last layer's looks at the source of the word to come.
    """

    def __init__(self, model: M2M100ForConditionalGeneration) -> None:
        layers = model.model.decoder.layers
        self._attentions = [layers[0].encoder_attn, layers[-1].encoder_attn]
        self._seen: dict[nn.Module, Tensor] = {}
        for attention in self._attentions:
            for projection in (attention.q_proj, attention.k_proj):
                projection.register_forward_hook(self._remember)

    def loss(self, batch: Batch, links: Tensor) -> Tensor:
        """For the batch that the model has just run."""
        written, coming = (self._log_weights(attention, batch) for attention in self._attentions)
        return -(written[:, 1:] * links[:, :-1]).sum() - (coming * links).sum()

    def _remember(self, module: nn.Module, _: object, output: Tensor) -> None:
        self._seen[module] = output

    def _log_weights(self, attention: M2M100Attention, batch: Batch) -> Tensor:
        size = attention.head_dim
        queries, keys = (self._seen[p][..., :size] for p in (attention.q_proj, attention.k_proj))
        scores = (queries @ keys.mT).float() * attention.scaling
        return torch.log_softmax(scores.masked_fill(batch.source[:, None] == PAD, -1e4), -1)
