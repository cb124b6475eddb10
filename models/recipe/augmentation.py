"""Varies pairs so that a model learns to copy what it cannot know, and to read headings."""

import random
import re
import string
from collections.abc import Sequence

from .corpus import Pair

_NAME = re.compile(r"\b[A-Z][A-Za-z]{2,}\b")
_NUMBER = re.compile(r"(?<![\w.,])\d{2,}(?![.,]?\w)")
_VIETNAMESE_NAME = re.compile(r"(?<=[a-z] )[A-ZĐ][^\W\d_A-Z]+(?: [A-ZĐ][^\W\d_A-Z]+){1,2}")


def _shared(pattern: re.Pattern[str], pair: Pair) -> list[str]:
    return sorted(set(pattern.findall(pair[0])) & set(pattern.findall(pair[1])))


class Augmenter:
    def __init__(self, pairs: Sequence[Pair], rng: random.Random) -> None:
        self._rng = rng
        self._names = sorted({name for pair in pairs for name in _shared(_NAME, pair)}) or ["Anna"]
        local = {name for _, target in pairs for name in _VIETNAMESE_NAME.findall(target)}
        self._local_names = sorted(name for name in local if not name.isascii()) or ["Huế"]

    def vary(self, pair: Pair) -> Pair:
        rng = self._rng
        swaps = {n: self._name() for n in _shared(_NAME, pair) if rng.random() < 0.3}
        swaps |= {n: self._number(n) for n in _shared(_NUMBER, pair) if rng.random() < 0.4}
        source, target = (_swap(side, swaps) for side in pair) if swaps else pair
        if source.count(" ") < 12 and source[-1] == target[-1] == "." and rng.random() < 0.08:
            source, target = source[:-1], target[:-1]
            if rng.random() < 0.4:
                source = re.sub(r"(?<= )[a-z](?=[a-z]{3})", lambda m: m[0].upper(), source)
        elif source.count(" ") < 20 and source[-1] == target[-1] == "." and rng.random() < 0.012:
            english, vietnamese = self._when()
            source, target = f"{source[:-1]} {english}.", f"{target[:-1]} {vietnamese}."
        return source, target

    def _when(self) -> Pair:
        """Clock times and numeric dates are common in offices, and rare in the corpus."""
        draw = self._rng.randint
        time = f"{draw(1, 12)}:{5 * draw(0, 11):02}"
        date = f"{draw(1, 28):02}/{draw(1, 12):02}/{draw(1990, 2035)}"
        return self._rng.choice(
            [
                (f"at {time}", f"lúc {time}"),
                (f"at {time}", f"vào lúc {time}"),
                (f"before {time}", f"trước {time}"),
                (f"on {date}", f"vào ngày {date}"),
                (f"from {date}", f"từ ngày {date}"),
            ]
        )

    def _name(self) -> str:
        rng = self._rng
        first, second = rng.choice(self._names), rng.choice(self._names)
        blend = first[: rng.randint(2, 5)] + second[-rng.randint(2, 5) :].lower()
        code = "".join(rng.choices(string.ascii_uppercase, k=rng.randint(1, 3)))
        code += str(rng.randint(1, 99))
        kinds = [first, blend, code, rng.choice(self._local_names)]
        return rng.choices(kinds, weights=[3, 3, 3, 1])[0]

    def _number(self, like: str) -> str:
        digits = len(like) + self._rng.choice([0, 0, 0, 1])
        return str(self._rng.randrange(10 ** (digits - 1), 10**digits))


def _swap(text: str, swaps: dict[str, str]) -> str:
    return re.sub(r"\w+", lambda word: swaps.get(word[0], word[0]), text)
