"""python -m recipe.english_words RUN WORDS.json: the words that have a translation.

The application takes any other capitalised word for a name. RUN is a run's folder, for its corpus.
"""

import itertools
import json
import re
import sys
from collections import Counter
from pathlib import Path

import torch

from .corpus import Corpus
from .run_folder import RunFolder

_WORD = re.compile(r"\b[A-Za-z][a-z]{2,}\b")


def english_words(corpus: Corpus) -> list[str]:
    """In lower case: `invoice` and `china`, but not `john`, which translators mostly copy."""
    translated, copied = Counter[str](), Counter[str]()
    for source, target in set(itertools.chain(*corpus.values())):
        kept = set(_WORD.findall(target))
        for word in set(_WORD.findall(source)):
            (copied if word in kept and word.istitle() else translated)[word.lower()] += 1
    headwords = {word for word, _ in corpus.get("dictionary", [])}
    return sorted(
        word
        for word, count in translated.items()
        if count > copied[word] / 2 and (count > 1 or (word in headwords and not copied[word]))
    )


if __name__ == "__main__":
    run, result = map(Path, sys.argv[1:])
    words = english_words(RunFolder(run, torch.device("cpu")).load("corpus"))
    result.write_text(json.dumps(" ".join(words)) + "\n")
