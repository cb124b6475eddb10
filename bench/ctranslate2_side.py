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
    framing: dict[str, list[int]]
    lines: list[str]
    warm: bool = True
    beam: int = 5
    length_power: float = 1.0
    translators: int = 1
    threads: int = 1
    batch_tokens: int = 0
    length: int = 0
    """Exactly this many steps after the language tag, if not 0."""
    shortlist: list[int] | None = None


class Model:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.tokenizer = Tokenizer.from_file(str(Path(question.checkpoint) / "tokenizer.json"))
        self.tokenizer.no_padding()
        vocabulary_map = Path(question.converted, "vmap.txt")
        vocabulary_map.unlink(missing_ok=True)
        if question.shortlist:
            own = {piece for line in self.split(question.lines) for piece in line}
            listed = self.pieces(question.shortlist + question.framing["beforeTarget"])
            # One list for all calls, as it raised an index error when the list shrank between two.
            vocabulary_map.write_text("\t" + " ".join({*listed, *own}) + "\n", encoding="utf-8")
        self.translator = ctranslate2.Translator(
            question.converted,
            compute_type="int8",
            inter_threads=question.translators,
            intra_threads=question.threads,
        )

    def pieces(self, ids: list[int]) -> list[str]:
        return [str(self.tokenizer.id_to_token(token)) for token in ids]

    def split(self, lines: list[str]) -> list[list[str]]:
        encodings = self.tokenizer.encode_batch(lines, add_special_tokens=False)
        return [encoding.tokens for encoding in encodings]

    def translate(self, lines: list[str]) -> list[str]:
        sources, framing = self.split(lines), self.question.framing
        before, after = self.pieces(framing["beforeSource"]), self.pieces(framing["afterSource"])
        tags = self.pieces(framing["beforeTarget"][1:])
        longest = 2 * max(map(len, sources)) + 16
        exact = self.question.length and self.question.length + len(tags)
        results = self.translator.translate_batch(
            [before + source + after for source in sources],
            target_prefix=[tags] * len(lines) if tags else None,
            use_vmap=bool(self.question.shortlist),
            beam_size=self.question.beam,
            length_penalty=self.question.length_power,
            max_batch_size=self.question.batch_tokens,
            batch_type="tokens",
            min_decoding_length=exact or 1,
            max_decoding_length=exact or longest,
        )
        return [
            self.tokenizer.decoder.decode(result.hypotheses[0][len(tags) :]) for result in results
        ]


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
