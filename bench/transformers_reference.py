"""Answers `families.ts` and `shortlist.ts` with what `transformers` makes of some lines."""

import json
import sys
from typing import Any

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer, GenerationConfig

BATCH = 20


@torch.no_grad()
def decode(
    checkpoint: str,
    sources: list[list[int]],
    opening: list[int],
    banned: list[int],
    most: int,
    within: list[list[int]] | None = None,
) -> list[dict[str, Any]]:
    """Greedy tokens and their log-probabilities, among each source's `within` if that is given."""
    model = AutoModelForSeq2SeqLM.from_pretrained(checkpoint, dtype=torch.float32)
    pad, end = model.config.pad_token_id, model.config.eos_token_id
    # A checkpoint's own settings ask for beams, long summaries and no repeats.
    model.generation_config = GenerationConfig(
        pad_token_id=pad,
        eos_token_id=end,
        decoder_start_token_id=opening[0],
        suppress_tokens=[token for token in banned if token != end],
        min_new_tokens=1,
        max_new_tokens=most,
        output_logits=True,
        return_dict_in_generate=True,
    )
    answers = []
    for start in range(0, len(sources), BATCH):
        rows = [torch.tensor(ids) for ids in sources[start : start + BATCH]]
        inputs = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=pad)
        allowed = within[start : start + BATCH] if within else None
        result = model.generate(
            inputs,
            attention_mask=inputs != pad,
            decoder_input_ids=torch.tensor([opening] * len(rows)),
            prefix_allowed_tokens_fn=allowed and (lambda row, _, ids=allowed: ids[row]),
        )
        for row, tokens in enumerate(result.sequences[:, len(opening) :].tolist()):
            tokens = tokens[: tokens.index(end)] if end in tokens else tokens
            logits = torch.stack([step[row] for step in result.logits[: len(tokens)]])
            totals = (logits[:, allowed[row]] if allowed else logits).logsumexp(-1)
            scores = logits[range(len(tokens)), tokens] - totals
            answers.append({"tokens": tokens, "logProbabilities": scores.tolist()})
    return answers


def tokenise(checkpoint: str, lines: list[str], special: bool) -> list[list[int]]:
    tokenizer = AutoTokenizer.from_pretrained(checkpoint)
    ids: list[list[int]] = tokenizer(lines, add_special_tokens=special).input_ids
    return ids


if __name__ == "__main__":
    question = json.load(sys.stdin)
    json.dump(tokenise(**question) if "lines" in question else decode(**question), sys.stdout)
