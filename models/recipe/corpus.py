"""Reads sentence pairs, and draws one pass over them in the proportions of a mix."""

import lzma
import random
from collections.abc import Iterable, Mapping
from pathlib import Path

from .text import detokenise, match_ends, normalise

Pair = tuple[str, str]
Corpus = dict[str, list[Pair]]


def read_lines(path: Path) -> list[str]:
    data = path.read_bytes()
    text = (lzma.decompress(data) if path.suffix == ".xz" else data).decode("utf-8-sig")
    return text.replace("\r\n", "\n").removesuffix("\n").split("\n")


def clean(pairs: Iterable[Pair]) -> list[Pair]:
    normalised = ((normalise(source), normalise(target)) for source, target in pairs)
    return [(s, match_ends(s, t)) for s, t in normalised if s and t]


def read_tsv(path: Path) -> list[Pair]:
    pairs: list[Pair] = []
    for number, line in enumerate(read_lines(path), start=1):
        match line.rstrip("\t").split("\t"):
            case [source, target]:
                pairs.append((source, target))
            case _ if line.strip():
                raise ValueError(f"{path}, line {number}: expected English, a tab, then Vietnamese")
    return clean(pairs)


def write_tsv(path: Path, pairs: Iterable[Pair]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    rows = "".join(f"{english}\t{vietnamese}\n" for english, vietnamese in pairs)
    path.write_text(rows, encoding="utf-8")


def read_folder(folder: Path) -> Corpus:
    """Every `NAME.tsv` and `NAME.tsv.xz`, by name."""
    paths = sorted([*folder.glob("*.tsv"), *folder.glob("*.tsv.xz")])
    if not paths:
        raise ValueError(f"{folder} holds no .tsv or .tsv.xz file")
    return {path.name.partition(".tsv")[0]: read_tsv(path) for path in paths}


def read_moses(source: Path, target: Path) -> list[Pair]:
    sources, targets = read_lines(source), read_lines(target)
    if len(sources) != len(targets):
        raise ValueError(f"{source} has {len(sources)} lines but {target} has {len(targets)}")
    return clean(zip(map(detokenise, sources), map(detokenise, targets), strict=True))


def draw(corpus: Corpus, mix: Mapping[str, float], rng: random.Random) -> list[Pair]:
    """A weight of 1.5 gives each pair of that part once, and a random half of them again."""
    drawn: list[Pair] = []
    for name, pairs in corpus.items():
        whole, fraction = divmod(mix.get(name, 1.0), 1)
        drawn += pairs * int(whole) + rng.sample(pairs, round(fraction * len(pairs)))
    return drawn
