"""Scores a corpus with sacreBLEU, for bench/metrics.ts. Reads and writes JSON."""

import json
import sys
import time

from sacrebleu.metrics.base import Metric
from sacrebleu.metrics.bleu import BLEU
from sacrebleu.metrics.chrf import CHRF
from sacrebleu.metrics.ter import TER


def measure(metric: Metric, outputs: list[str], references: list[str]) -> dict[str, object]:
    started = time.process_time()
    score = metric.corpus_score(outputs, [references]).score
    seconds = time.process_time() - started
    return {
        "signature": str(metric.get_signature()),
        "score": score,
        "seconds": seconds,
        "lines": [
            metric.corpus_score([output], [[reference]]).score
            for output, reference in zip(outputs, references, strict=True)
        ],
    }


def main() -> None:
    corpus = json.loads(sys.stdin.buffer.read())
    metrics = {"bleu": BLEU(force=True), "chrf": CHRF(word_order=2), "ter": TER()}
    results = {
        name: measure(metric, corpus["outputs"], corpus["references"])
        for name, metric in metrics.items()
    }
    json.dump(results, sys.stdout)


if __name__ == "__main__":
    main()
