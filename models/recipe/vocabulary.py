"""Learns one BPE vocabulary for both languages, in NLLB's tokenizer layout."""

import json
import string
from collections.abc import Iterable

from tokenizers import Regex, Tokenizer, models, pre_tokenizers, trainers
from transformers import NllbTokenizer

ENGLISH = "eng_Latn"
VIETNAMESE = "vie_Latn"

_VOWELS = "àáảãạăằắẳẵặâầấẩẫậèéẻẽẹêềếểễệìíỉĩịòóỏõọôồốổỗộơờớởỡợùúủũụưừứửữựỳýỷỹỵ"
_LETTERS = _VOWELS + "đäçëïñöü"
_ALPHABET = [
    *(string.ascii_letters + string.digits + string.punctuation),
    *(_LETTERS + _LETTERS.upper() + "▁€£°"),
]


def learn_vocabulary(texts: Iterable[str], size: int) -> NllbTokenizer:
    learner = Tokenizer(models.BPE(unk_token="<unk>"))
    # Each digit is a piece of its own, so that copying a number is one skill, whatever its value.
    pieces = pre_tokenizers.Split(Regex(r"▁?(\p{L}+|[^▁])"), "isolated")
    learner.pre_tokenizer = pre_tokenizers.Sequence([pre_tokenizers.Metaspace(), pieces])
    trainer = trainers.BpeTrainer(
        vocab_size=size - len(["<mask>", ENGLISH, VIETNAMESE]),
        special_tokens=["<s>", "<pad>", "</s>", "<unk>"],
        initial_alphabet=_ALPHABET,
        limit_alphabet=len(_ALPHABET),
        show_progress=False,
    )
    learner.train_from_iterator(texts, trainer)
    bpe = json.loads(learner.to_str())["model"]
    return NllbTokenizer(
        vocab=bpe["vocab"],
        merges=[tuple(merge) for merge in bpe["merges"]],
        extra_special_tokens=[ENGLISH, VIETNAMESE],
        src_lang=ENGLISH,
        tgt_lang=VIETNAMESE,
    )
