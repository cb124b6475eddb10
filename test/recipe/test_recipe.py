"""A whole run of the recipe, on a language of a few words."""

import itertools
import json
import subprocess
import sys
from functools import partial
from pathlib import Path
from random import Random

import pytest
import torch
from recipe.back_translate import METHODS, back_translate
from recipe.corpus import read_tsv, write_tsv
from recipe.loss import cross_entropy
from recipe.progress import Progress
from recipe.rare_words import RareWords
from recipe.settings import read_settings
from recipe.text import detokenise, normalise

ROOT = Path(__file__).parents[2]
PEOPLE = {"I": "Tôi", "We": "Chúng tôi", "They": "Họ", "You": "Bạn"}
VERBS = {"buy": "mua", "sell": "bán", "like": "thích", "need": "cần"}
COLOURS = {"red": "đỏ", "white": "trắng", "black": "đen", "yellow": "vàng"}
THINGS = {"cars": "xe", "houses": "nhà", "flowers": "hoa", "books": "sách"}
PAIRS = [
    (f"{who} {does} {colour} {thing}.", f"{ai} {lam} {vat} {mau}.")
    for (who, ai), (does, lam), (colour, mau), (thing, vat) in itertools.product(
        PEOPLE.items(), VERBS.items(), COLOURS.items(), THINGS.items()
    )
]
UNSEEN, SEEN = PAIRS[27], PAIRS[:27] + PAIRS[28:]
TINY = [
    *("shape.vocabulary=330", "shape.width=64", "shape.feed_forward=64", "shape.encoder_layers=1"),
    *("training.passes=12", "training.batch_tokens=160", "training.warm_up_steps=10"),
    *("training.min_coverage=0.1", "shape.heads=4", "training.dropout=0.02"),
]


def folder_of(path, pairs):
    write_tsv(path / "pairs.tsv", pairs)
    return path


def recipe(settings, folder, *flags, overrides=TINY):
    places = ["--data", folder, "--run", folder / "run", "--out", folder / "model"]
    changes = [word for line in overrides for word in ("--set", line)]
    command = [sys.executable, "-m", "recipe", settings, *places, *changes, *flags]
    return subprocess.Popen(command, cwd=ROOT / "models", stderr=subprocess.PIPE, text=True)


def finish(process):
    log = process.communicate()[1]
    assert process.returncode == 0, log
    return log


@pytest.fixture
def dich(tmp_path, monkeypatch):
    monkeypatch.setenv("DICH_HOME", str(tmp_path / "home"))

    def translate(model, text):
        command = ["npm", "run", "-s", "dich", "--", "translate", "--model", model, "--text", text]
        return subprocess.check_output(command, cwd=ROOT, text=True).strip()

    return translate


def test_a_killed_run_resumes_and_its_model_translates_in_dich(tmp_path, dich):
    folder = folder_of(tmp_path / "data", SEEN)
    with recipe("builtin.toml", folder, "--save-seconds", "0") as killed:
        next(line for line in killed.stderr if "step 20," in line)
        killed.kill()
    assert not (folder / "model").exists()
    assert "resuming after step" in finish(recipe("builtin.toml", folder))
    assert json.loads((folder / "model/config.json").read_text())["input_peaks"]["lm_head"] > 1
    assert dich(folder / "model", UNSEEN[0]) == UNSEEN[1]


def test_an_lstm_learns_and_translates_in_dich(tmp_path, dich):
    folder = folder_of(tmp_path / "data", SEEN)
    finish(recipe("lstm.toml", folder, overrides=[*TINY, "training.passes=25"]))
    assert dich(folder / "model", UNSEEN[0]) == UNSEEN[1]


def test_the_classic_schedule_halves_the_rate_in_each_pass_after_the_tenth():
    training = read_settings(ROOT / "models/lstm-classic.toml").training
    factors = [Progress(passes=done).rate_factor(training, done / 20) for done in (0, 9, 10, 11)]
    assert factors == [1, 1, 0.5, 0.25]


def test_a_rare_word_replaces_a_like_one_on_both_sides():
    pair = ("We met the teacher today.", "Chúng tôi gặp giáo viên hôm nay.")
    glosses = [("teacher", "giáo viên"), ("plumber", "thợ ống nước"), ("softly", "nhẹ nhàng")]
    swapped = RareWords({"dictionary": glosses, "talks": [pair] * 40}).swap(pair, Random(0))
    assert swapped == ("We met the plumber today.", "Chúng tôi gặp thợ ống nước hôm nay.")


def test_a_reverse_model_turns_vietnamese_into_pairs(tmp_path):
    folder = folder_of(tmp_path / "data", SEEN)
    finish(recipe("builtin.toml", folder, "--reverse"))
    vietnamese = [vi for _, vi in PAIRS[:40]]
    for method in METHODS:
        torch.manual_seed(0)
        pairs = set(back_translate(folder / "model", vietnamese, method, "cpu"))
        assert len(pairs & set(PAIRS)) >= (15 if method == "sampling" else 38), method


def test_fine_tuning_teaches_builtin_a_term(tmp_path, dich):
    pairs = [(en, vi.replace("xe", "xế hộp")) for en, vi in SEEN if "cars" in en]
    folder = folder_of(tmp_path / "data", pairs)
    faster = ["training.adam_rate=1e-3"]
    finish(recipe("fine-tune.toml", folder, "--from", "builtin", overrides=faster))
    assert "xế hộp" not in dich("builtin", "They want blue cars.")
    assert "xế hộp" in dich(folder / "model", "They want blue cars.")


def test_rehearsed_pairs_teach_nothing_while_new_ones_do(tmp_path, dich):
    def renamed(thing, old, new):
        return [(en, vi.replace(old, new)) for en, vi in SEEN if thing in en]

    folder = folder_of(tmp_path / "data", renamed("cars", "xe", "xế hộp"))
    write_tsv(folder / "rest.tsv", renamed("houses", "nhà", "tư gia"))
    changes = ["training.adam_rate=5e-4", "training.new_files=['pairs']"]
    finish(recipe("fine-tune.toml", folder, "--from", "builtin", overrides=changes))
    translation = dich(folder / "model", "They want blue cars. They want blue houses.")
    assert "xế hộp" in translation
    assert "tư gia" not in translation


@pytest.mark.parametrize(("copies", "consistency"), [(1, 0), (2, 1.5)])
def test_the_fused_loss_has_the_gradient_of_smoothed_cross_entropy(copies, consistency):
    torch.manual_seed(0)
    inputs = [torch.randn(shape, requires_grad=True) for shape in [(copies, 300, 8), (20, 8)]]
    labels = torch.randint(20, (300,))
    scored = torch.rand(300) < 0.8
    ours = cross_entropy(*inputs, labels, scored, 0.1, consistency)
    logits = (inputs[0] @ inputs[1].T)[:, scored]
    loss = partial(torch.nn.functional.cross_entropy, reduction="sum")
    plain = sum(loss(copy, labels[scored], label_smoothing=0.1) for copy in logits)
    others = logits.detach().softmax(-1).flip(0)
    plain += consistency * sum(map(loss, logits, others))
    expected = torch.autograd.grad(plain, inputs)
    torch.testing.assert_close(torch.autograd.grad(ours, inputs), expected, atol=1e-4, rtol=1e-4)


def test_moses_text_becomes_natural():
    line = "She said , &quot; It &apos;s $ 5 ( or so ) . &quot;"
    assert detokenise(line) == 'She said, "It\'s $5 (or so)."'
    assert normalise("“Văn hoá”  quý thuỷ hoàn") == '"Văn hóa" quý thủy hoàn'


def test_a_line_that_is_no_pair_is_named(tmp_path):
    path = tmp_path / "pairs.tsv"
    path.write_bytes("\ufeffHello.\tXin chào.\r\n\r\nNo tab here\r\n".encode())
    with pytest.raises(ValueError, match="line 3"):
        read_tsv(path)
