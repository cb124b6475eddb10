"""Varies pairs so that a model learns to copy what it cannot know, and to read headings."""

import itertools
import re
import string
from collections import Counter
from collections.abc import Sequence
from random import Random

from .corpus import Corpus, Pair
from .rare_words import RareWords

_NAME = re.compile(r"\b[A-Z][A-Za-z]{2,}\b")
_NUMBER = re.compile(r"(?<![\w.,])\d{2,}(?![.,]?\w)")
_DOLLARS = re.compile(r"(?<=\w )(?:USD|đô[ -]?la(?: Mỹ)?)")
_VIETNAMESE_NAME = re.compile(r"(?<=[a-z] )[A-ZĐ][^\W\d_A-Z]+(?: [A-ZĐ][^\W\d_A-Z]+){1,2}")


def _shared(pattern: re.Pattern[str], pair: Pair) -> list[str]:
    found = pattern.findall(pair[0])
    return sorted(set(found).intersection(pattern.findall(pair[1]))) if found else []


class Augmenter:
    def __init__(self, corpus: Corpus) -> None:
        pairs = list(itertools.chain(*corpus.values()))
        copied = {name for pair in pairs for name in _shared(_NAME, pair)}
        # A word that is also written in lower case has a translation, and must not be copied.
        common = Counter(" ".join(source for source, _ in pairs).split())
        self._names = sorted(name for name in copied if common[name.lower()] < 2) or ["Anna"]
        local = {name for _, target in pairs for name in _VIETNAMESE_NAME.findall(target)}
        self._local_names = sorted(name for name in local if not name.isascii()) or ["Huế"]
        self._rare_words = RareWords(corpus)

    def vary(self, pairs: Sequence[Pair], rng: Random) -> list[Pair]:
        return [self._vary(pair, rng) for pair in pairs]

    def drills(self, rng: Random) -> list[Pair]:
        """Rare words alone teach a model to translate any lone word, unless names are as many."""
        words = self._rare_words.headings_and_lists(rng)
        names = (" ".join(rng.choices(self._names, k=rng.choice([1, 1, 2]))) for _ in words)
        return words + [(name, name) for name in names]

    def _vary(self, pair: Pair, rng: Random) -> Pair:
        if rng.random() < 0.15:
            pair = self._rare_words.swap(pair, rng)
        swaps = {n: self._name(rng) for n in _shared(_NAME, pair) if rng.random() < 0.25}
        swaps |= {n: _number(n, rng) for n in _shared(_NUMBER, pair) if rng.random() < 0.4}
        source, target = (_swap(side, swaps) for side in pair) if swaps else pair
        if "$" in source and rng.random() < 0.4:
            source, target = _in_other_money((source, target), rng)
        words, has_stop = source.count(" ") + 1, source[-1] == target[-1] == "."
        if has_stop and words <= 16 and rng.random() < 0.1:
            source, target = source[:-1], target[:-1]
            if rng.random() < 0.4:
                source = re.sub(r"(?<= )[a-z](?=[a-z]{3})", lambda m: m[0].upper(), source)
        elif has_stop and words <= 20 and rng.random() < 0.012:
            english, vietnamese = _when(rng)
            source, target = f"{source[:-1]} {english}.", f"{target[:-1]} {vietnamese}."
        elif words <= 3 and source.islower() and rng.random() < 0.35:
            source, target = string.capwords(source), target[0].upper() + target[1:]
        return source, target

    def _name(self, rng: Random) -> str:
        first, second = rng.choice(self._names), rng.choice(self._names)
        blend = first[: rng.randint(2, 5)] + second[-rng.randint(2, 5) :].lower()
        code = "".join(rng.choices(string.ascii_uppercase, k=rng.randint(1, 3)))
        code += str(rng.randint(1, 99))
        kinds = [first, blend, code, rng.choice(self._local_names)]
        return rng.choices(kinds, weights=[3, 3, 3, 1])[0]


def _when(rng: Random) -> Pair:
    """Clock times and numeric dates are common in offices, and rare in the corpus."""
    draw = rng.randint
    time = f"{draw(1, 12)}:{5 * draw(0, 11):02}"
    date = f"{draw(1, 28):02}/{draw(1, 12):02}/{draw(1990, 2035)}"
    return rng.choice(
        [
            (f"at {time}", f"lúc {time}"),
            (f"at {time}", f"vào lúc {time}"),
            (f"before {time}", f"trước {time}"),
            (f"on {date}", f"vào ngày {date}"),
            (f"from {date}", f"từ ngày {date}"),
        ]
    )


def _in_other_money(pair: Pair, rng: Random) -> Pair:
    """Nearly every price in the corpus is in dollars, which a model would then write for any."""
    sign, name = rng.choice([("€", "euro"), ("£", "bảng Anh")])
    source, signs = re.subn(r"(?<!\w)\$(?=\d)", sign, pair[0])
    target, names = _DOLLARS.subn(name, pair[1])
    return (source, target) if signs == names else pair


def _number(like: str, rng: Random) -> str:
    digits = len(like) + rng.choice([0, 0, 0, 1])
    return str(rng.randrange(10 ** (digits - 1), 10**digits))


def _swap(text: str, swaps: dict[str, str]) -> str:
    return re.sub(r"\w+", lambda word: swaps.get(word[0], word[0]), text)
