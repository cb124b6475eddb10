"""CTranslate2's side of `speed.ts`. Its clocks start after Python has started and imported."""

import json
import resource
import sys
import time
from dataclasses import dataclass
from pathlib import Path

# CTranslate2 imports torch if it can, for its converters, which would count against its memory.
if json.loads(QUESTION := sys.stdin.read())["task"] != "convert":
    sys.modules["torch"] = sys.modules["transformers"] = None  # type: ignore[assignment]

import ctranslate2
from tokenizers import Tokenizer


@dataclass(frozen=True)
class Question:
    task: str
    checkpoint: str
    converted: str
    lines: list[str]
    warm: bool = True
    beam: int = 5
    length_power: float = 1.0
    translators: int = 1
    threads: int = 1
    batch_tokens: int = 0
    length: int = 0
    """Exactly this many steps after the language tag, if not 0."""


class Model:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.tokenizer = Tokenizer.from_file(str(Path(question.checkpoint) / "tokenizer.json"))
        self.translator = ctranslate2.Translator(
            question.converted,
            compute_type="int8",
            inter_threads=question.translators,
            intra_threads=question.threads,
        )

    def translate(self, lines: list[str]) -> list[str]:
        encodings = self.tokenizer.encode_batch(lines, add_special_tokens=False)
        longest = 2 * max(len(encoding.ids) for encoding in encodings) + 16
        exact = self.question.length and self.question.length + 1
        results = self.translator.translate_batch(
            [["eng_Latn", *encoding.tokens, "</s>"] for encoding in encodings],
            target_prefix=[["vie_Latn"]] * len(lines),
            beam_size=self.question.beam,
            length_penalty=self.question.length_power,
            max_batch_size=self.question.batch_tokens,
            batch_type="tokens",
            min_decoding_length=exact or 1,
            max_decoding_length=exact or longest,
        )
        return [self.tokenizer.decoder.decode(result.hypotheses[0][1:]) for result in results]


def answer(question: Question) -> dict[str, object]:
    if question.task == "convert":
        converter = ctranslate2.converters.TransformersConverter(question.checkpoint)
        converter.convert(question.converted, quantization="int8", force=True)
        return {}
    started = time.perf_counter()
    model = Model(question)
    if question.warm:
        model.translate(question.lines[:1])
        started = time.perf_counter()
    if question.task == "document":
        outputs = model.translate(question.lines)
    else:
        outputs = [model.translate([line])[0] for line in question.lines]
    seconds = time.perf_counter() - started
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return {"seconds": seconds, "outputs": outputs, "megabytes": megabytes}


json.dump(answer(Question(**json.loads(QUESTION))), sys.stdout)
