"""A run's settings, read from a TOML file such as `builtin.toml`."""

import math
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Shape:
    kind: str = "transformer"
    """Or `lstm`, whose encoder has one layer, and which has no heads or feed-forward."""
    vocabulary: int = 8000
    width: int = 256
    heads: int = 4
    feed_forward: int = 1024
    encoder_layers: int = 4
    decoder_layers: int = 2


@dataclass(frozen=True)
class Training:
    passes: float
    adam_rate: float
    minutes: float = math.inf
    """A run that would take longer is fitted into this time, with all of its schedule."""
    batch_tokens: int = 0
    """Padded tokens in a batch of similar lengths."""
    batch_pairs: int = 0
    """Pairs in a batch drawn at random, when `batch_tokens` is 0."""
    max_tokens: int = 128
    warm_up_steps: int = 0
    decay_share: float = 1.0
    """The last part of the run, over which the rate falls to zero."""
    halve_after: float = math.inf
    """Each pass after this one halves the rate."""
    average_share: float = 0.0
    """The last part of the run, over which the exported weights are averaged."""
    change_share: float = 1.0
    """How far the exported weights lie from the starting ones, towards the trained ones."""
    adam_beta2: float = 0.999
    adam_decay: float = 0.01
    muon_rate: float = 0.0
    """0 leaves the matrices to AdamW."""
    muon_decay: float = 0.1
    clipping: float = 1.0
    smoothing: float = 0.0
    dropout: float | None = None
    """None keeps the checkpoint's own."""
    piece_dropout: float = 0.0
    both_ways_share: float = 0.0
    """The first part of the run, in which every other batch goes from Vietnamese to English."""
    consistency: float = 0.0
    """After that part each batch runs twice, and the two predictions are drawn together."""
    new_files: Sequence[str] = ()
    """If any are named, the others are only rehearsed: see `rehearsal.py`."""
    augment: bool = False
    alignment_weight: float = 0.0
    min_coverage: float = 0.0
    """Sentence pairs with a smaller share of aligned words are left out."""
    gradient_checkpointing: bool = False
    seed: int = 42


@dataclass(frozen=True)
class Settings:
    training: Training
    shape: Shape = Shape()
    mix: dict[str, float] = field(default_factory=dict)
    """Read from the file that the settings name."""


def read_settings(path: Path, overrides: Sequence[str] = ()) -> Settings:
    """Each override is a line of TOML, such as `training.passes = 2`."""
    tables = tomllib.loads(path.read_text(encoding="utf-8"))
    if "mix" in tables:
        tables["mix"] = tomllib.loads((path.parent / tables["mix"]).read_text(encoding="utf-8"))
    for override in overrides:
        for name, values in tomllib.loads(override).items():
            tables[name] = tables.get(name, {}) | values
    try:
        training, shape = Training(**tables.pop("training")), Shape(**tables.pop("shape", {}))
        return Settings(training, shape, **tables)
    except TypeError as error:
        raise ValueError(f"{path}: {error}") from error
