"""Puts words that only the dictionary has into sentences, where a model can learn to use them."""

import random
import re
from collections import Counter, defaultdict

from .corpus import Corpus, Pair

_WORD = re.compile(r"\b[a-z]{4,}\b")
_AFTER_ARTICLE = re.compile(r"\b(?:the|a|an|this|his|her|their|our) $", re.IGNORECASE)
_KINDS = {
    "action": re.compile(r"(tion|sion|ment|ness|ity|ism|nce)$"),
    "person": re.compile(r"(er|or|ist|ian)$"),
    "adjective": re.compile(r"(ous|ful|ive|al|ic|ble|less)$"),
    "adverb": re.compile(r"ly$"),
    "verb": re.compile(r"(ize|ise|ate|ify)$"),
    "inflected": re.compile(r"(ed|ing|s)$"),
}
_RARE = 30
_COMMON = 800
"""Words seen this often have too many uses to be replaced by their ending alone."""
_WORTH_KNOWING = 30_000
"""The dictionary lists the commonest words first."""


def _kind(word: str) -> str:
    return next((kind for kind, ending in _KINDS.items() if ending.search(word)), "other")


def _commoner(words: list[str], rng: random.Random) -> str:
    return words[min(rng.randrange(len(words)), rng.randrange(len(words)))]


class RareWords:
    def __init__(self, corpus: Corpus) -> None:
        entries = corpus.get("dictionary", [])[:_WORTH_KNOWING]
        seen = Counter(_WORD.findall(" ".join(en for part in corpus.values() for en, _ in part)))
        self._glosses = {
            word: gloss for word, gloss in entries if _WORD.fullmatch(word) and seen[word] < _COMMON
        }
        self._seen = seen
        self._rare = [
            w for w, gloss in self._glosses.items() if seen[w] < _RARE and gloss.islower()
        ]
        self._by_kind: dict[str, list[str]] = defaultdict(list)
        for word in self._rare:
            self._by_kind[_kind(word)].append(word)

    def swap(self, pair: Pair, rng: random.Random) -> Pair:
        """Replaces a word whose gloss stands in the target by a rare one with a like ending."""
        source, target = pair
        found = list(_WORD.finditer(source))
        for word in rng.sample(found, len(found)):
            gloss, kind = f" {self._glosses.get(word[0])} ", _kind(word[0])
            before, after = source[: word.start()], source[word.end() :]
            # With no telling ending, most rare words are nouns.
            is_sure = kind != "inflected" and (kind != "other" or _AFTER_ARTICLE.search(before))
            # One syllable may be half of some other word.
            is_found = gloss.count(" ") > 2 and target.count(gloss) == 1 == source.count(word[0])
            if is_sure and is_found and self._by_kind[kind]:
                rare = _commoner(self._by_kind[kind], rng)
                return before + rare + after, target.replace(gloss, f" {self._glosses[rare]} ")
        return pair

    def headings_and_lists(self, rng: random.Random) -> list[Pair]:
        """A capital or a plural changes a word's pieces, and it is then mistaken for another."""
        pairs: list[Pair] = []
        for _ in range(len(self._rare)):
            word, gloss = self._entry(rng)
            pairs.append((word.capitalize(), gloss.capitalize()))
        for _ in range(len(self._rare) // 3):
            words, glosses = zip(*(self._entry(rng) for _ in range(rng.randint(2, 5))), strict=True)
            source = f"{', '.join(words[:-1])} and {words[-1]}"
            target = f"{', '.join(glosses[:-1])} và {glosses[-1]}"
            cased = rng.choice([source, source.capitalize(), source.title()])
            cased = cased.replace(" And ", " and ")
            pairs.append((cased, target if cased == source else target.capitalize()))
        return pairs

    def _entry(self, rng: random.Random) -> Pair:
        word = _commoner(self._rare, rng)
        plural = re.sub(r"(?<![aeiou])y$", "ie", re.sub(r"(x|ch|sh)$", r"\1e", word)) + "s"
        may_be_counted = _kind(word) in ("person", "other") or self._seen[plural] > 0
        return plural if may_be_counted and rng.random() < 0.3 else word, self._glosses[word]
