"""What a run keeps on disk, so that it can be killed at any moment and go on."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import torch

T = TypeVar("T")


class RunFolder:
    def __init__(self, path: Path, device: torch.device) -> None:
        path.mkdir(parents=True, exist_ok=True)
        self.path = path
        self._device = device

    def load(self, name: str) -> Any:
        file = self.path / f"{name}.pt"
        return torch.load(file, map_location=self._device) if file.exists() else None

    def save(self, name: str, value: object) -> None:
        partial = self.path / f"{name}.partial"
        torch.save(value, partial)
        partial.replace(self.path / f"{name}.pt")

    def once(self, name: str, make: Callable[[], T]) -> T:
        value = self.load(name)
        if value is None:
            self.save(name, value := make())
        return cast(T, value)
