"""Writes the tests' tiny random checkpoints, each with what `transformers` makes of it.

python bench/tiny_checkpoints.py test/fixtures/checkpoints
"""

import io
import json
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import sentencepiece
import torch
import transformers as hf
from safetensors.torch import save_file
from tokenizers import ByteLevelBPETokenizer, processors
from transformers.models.nllb.tokenization_nllb import FAIRSEQ_LANGUAGE_CODES as NLLB_CODES

PAIRS = [
    ("The cat is not here.", "Con mèo không ở đây."),
    ("No.", "Không."),
    (
        "We walked to the old market, and then the children went home along the river.",
        "Chúng tôi đi bộ đến chợ cũ, rồi bọn trẻ không chờ mà về nhà dọc theo sông.",
    ),
]
ENGLISH = [english for english, _ in PAIRS]
VIETNAMESE = [vietnamese for _, vietnamese in PAIRS]
PROMPTS = ["translate English to Vietnamese:", "en: vi:"]
TEXT = ENGLISH + VIETNAMESE + PROMPTS
BART_SHAPE = {"d_model": 8, "max_position_embeddings": 128} | {
    f"{side}_{name}": size
    for side in ("encoder", "decoder")
    for name, size in (("layers", 2), ("attention_heads", 2), ("ffn_dim", 12))
}
T5_SHAPE = {"d_model": 8, "d_ff": 12, "num_layers": 2, "decoder_start_token_id": 0}

Tensors = dict[str, torch.Tensor]


def train_pieces(path: Path, lines: list[str], size: int, **options: Any) -> list[str]:
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(lines * 4),
        model_writer=model,
        vocab_size=size,
        hard_vocab_limit=False,
        character_coverage=1,
        normalization_rule_name="identity",
        minloglevel=2,
        **options,
    )
    path.write_bytes(model.getvalue())
    trained = sentencepiece.SentencePieceProcessor(model_proto=model.getvalue())
    return [trained.id_to_piece(i) for i in range(len(trained))]


def write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, ensure_ascii=False, separators=(",", ":")) + "\n")


def write_vocabulary(folder: Path, pieces: list[str]) -> None:
    write_json(folder / "vocab.json", {piece: i for i, piece in enumerate(dict.fromkeys(pieces))})


def load_tokenizer(folder: Path, name: str, **languages: Any) -> Any:
    write_json(folder / "tokenizer_config.json", {"tokenizer_class": name})
    return getattr(hf, name).from_pretrained(folder, **languages)


def untied(tensors: Tensors) -> Tensors:
    """Safetensors keeps one name for each storage."""
    first = {tensor.data_ptr(): name for name, tensor in reversed(tensors.items())}
    return {name: tensors[name] for name in first.values()}


def save_shards(folder: Path, tensors: Tensors, name: str, save: Callable[..., None]) -> None:
    stem, suffix = name.split(".")
    places = {key: f"{stem}-0000{1 + i % 2}-of-00002.{suffix}" for i, key in enumerate(tensors)}
    for shard in set(places.values()):
        save({key: tensors[key] for key in tensors if places[key] == shard}, folder / shard)
    write_json(folder / f"{name}.index.json", {"metadata": {}, "weight_map": places})


@torch.no_grad()
def make_model(
    folder: Path,
    config: Any,
    tokenizer: Any,
    opening: list[int],
    prompt: str = "",
    dtype: torch.dtype = torch.float16,
) -> Tensors:
    """Weights are rounded to `dtype`, so that storing them as fp16 loses nothing."""
    model = hf.AutoModelForSeq2SeqLM.from_config(config).eval()
    if getattr(config, "is_gated_act", False):
        model.lm_head.weight = torch.nn.Parameter(model.lm_head.weight.clone())
    for name, tensor in model.state_dict().items():
        if not (config.model_type == "marian" and "embed_positions" in name):
            mean = 1.0 if "norm" in name and name.endswith("weight") else 0.0
            tensor.copy_(tensor.normal_(mean, 0.4).to(dtype))
    cases = []
    for english, vietnamese in PAIRS:
        source = tokenizer(prompt + english).input_ids
        target = tokenizer(text_target=vietnamese, add_special_tokens=False).input_ids
        inputs = torch.tensor([source]), torch.tensor([opening + target])
        logits = model(input_ids=inputs[0], decoder_input_ids=inputs[1]).logits[0]
        scores = logits[len(opening) - 1 :].log_softmax(-1).double().round(decimals=5)
        forced = [float(scores[i, t]) for i, t in enumerate([*target, tokenizer.eos_token_id])]
        cases.append(
            {"english": english, "vietnamese": vietnamese, "source": source, "target": target}
            | {"logProbabilities": forced}
        )
    write_json(folder / "expected.json", {"cases": cases, "lastStep": scores[-1].tolist()})
    config.save_pretrained(folder)
    tensors: Tensors = model.state_dict()
    return tensors


def nllb(folder: Path) -> None:
    """A zip from `torch.save` with tied tensors, and BPE from a SentencePiece file alone."""
    train_pieces(folder / "sentencepiece.bpe.model", TEXT, 110, model_type="bpe")
    languages = {"src_lang": "eng_Latn", "tgt_lang": "vie_Latn", "extra_special_tokens": NLLB_CODES}
    # `transformers` would number `<mask>` before the languages, where NLLB has it after them.
    tokenizer = load_tokenizer(folder, "NllbTokenizer", mask_token=None, **languages)
    config = hf.M2M100Config(vocab_size=len(tokenizer) + 2, **BART_SHAPE)
    opening = [2, tokenizer.convert_tokens_to_ids("vie_Latn")]
    torch.save(make_model(folder, config, tokenizer, opening), folder / "pytorch_model.bin")


def m2m100(folder: Path) -> None:
    """Shards from `torch.save` in pickle protocol 4, and ids from `vocab.json`."""
    pieces = train_pieces(folder / "sentencepiece.bpe.model", TEXT, 110, model_type="bpe")
    write_vocabulary(folder, ["<s>", "<pad>", "</s>", "<unk>", *sorted(pieces)])
    tokenizer = load_tokenizer(folder, "M2M100Tokenizer", src_lang="en", tgt_lang="vi")
    config = hf.M2M100Config(vocab_size=len(pieces) + 109, **BART_SHAPE)
    tensors = make_model(folder, config, tokenizer, [2, tokenizer.get_lang_id("vi")])
    save_shards(
        folder,
        untied(tensors),
        "pytorch_model.bin",
        lambda shard, path: torch.save(shard, path, pickle_protocol=4),
    )


def marian(folder: Path) -> None:
    """PyTorch's legacy format, and a SentencePiece model for each language."""
    pieces = train_pieces(folder / "source.spm", ENGLISH, 50)
    pieces += train_pieces(folder / "target.spm", VIETNAMESE, 60)
    own = sorted(piece for piece in pieces if not piece.startswith("<"))
    write_vocabulary(folder, ["</s>", "<unk>", *own, ">>vie<<", "<pad>"])
    tokenizer = load_tokenizer(folder, "MarianTokenizer")
    pad = tokenizer.pad_token_id
    config = hf.MarianConfig(
        vocab_size=pad + 1,
        pad_token_id=pad,
        decoder_start_token_id=pad,
        activation_function="swish",
        scale_embedding=True,
        **BART_SHAPE,
    )
    tensors = make_model(folder, config, tokenizer, [pad], ">>vie<< ")
    torch.save(tensors, folder / "pytorch_model.bin", _use_new_zipfile_serialization=False)


def mbart50(folder: Path) -> None:
    """Sharded safetensors, and Unigram from a SentencePiece file alone."""
    train_pieces(folder / "sentencepiece.bpe.model", TEXT, 90)
    tokenizer = load_tokenizer(folder, "MBart50Tokenizer", src_lang="en_XX", tgt_lang="vi_VN")
    config = hf.MBartConfig(vocab_size=len(tokenizer), scale_embedding=True, **BART_SHAPE)
    tensors = make_model(folder, config, tokenizer, [2, tokenizer.convert_tokens_to_ids("vi_VN")])
    save_shards(folder, untied(tensors), "model.safetensors", save_file)


def mbart(folder: Path) -> None:
    """bfloat16, and a `tokenizer.json` saved while it was truncating and padding."""
    train_pieces(folder / "sentencepiece.bpe.model", TEXT, 90)
    tokenizer = load_tokenizer(folder, "MBartTokenizer", src_lang="en_XX", tgt_lang="vi_VN")
    config = hf.MBartConfig(vocab_size=len(tokenizer), **BART_SHAPE)
    opening = [tokenizer.convert_tokens_to_ids("vi_VN")]
    tensors = untied(make_model(folder, config, tokenizer, opening, dtype=torch.bfloat16))
    save_file({name: t.bfloat16() for name, t in tensors.items()}, folder / "model.safetensors")
    (folder / "sentencepiece.bpe.model").unlink()
    tokenizer(ENGLISH, truncation=True, padding="max_length", max_length=8)
    tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"), pretty=False)


def bart(folder: Path) -> None:
    """float16, names with no `model.` in front, and byte-level BPE."""
    pieces = ByteLevelBPETokenizer()
    pieces.train_from_iterator(TEXT, 320, 1, False, ["<s>", "<pad>", "</s>", "<unk>", "<mask>"])
    pieces.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0), True, False)
    pieces.save(str(folder / "tokenizer.json"), pretty=False)
    tokenizer = load_tokenizer(folder, "BartTokenizer")
    config = hf.BartConfig(vocab_size=len(tokenizer), **BART_SHAPE)
    tensors = untied(make_model(folder, config, tokenizer, [2, 0]))
    halves = {name.removeprefix("model."): tensor.half() for name, tensor in tensors.items()}
    save_file(halves, folder / "model.safetensors")


def t5_tokenizer(folder: Path, lines: list[str], **options: Any) -> Any:
    special = {"pad_id": 0, "eos_id": 1, "unk_id": 2, "bos_id": -1}
    train_pieces(folder / "spiece.model", lines, 90, **special, **options)
    return load_tokenizer(folder, "T5Tokenizer")


def t5(folder: Path) -> None:
    """The first T5, with matrices stored column by column."""
    tokenizer = t5_tokenizer(folder, TEXT, max_sentencepiece_length=3)
    config = hf.T5Config(vocab_size=len(tokenizer), d_kv=4, num_heads=2, **T5_SHAPE)
    tensors = untied(make_model(folder, config, tokenizer, [0], PROMPTS[0] + " "))
    turned = {name: tensor.t().contiguous().t() for name, tensor in tensors.items()}
    torch.save(turned, folder / "pytorch_model.bin")


def envit5(folder: Path) -> None:
    """T5 1.1: gated, with its own output layer, and heads that do not add up to its width."""
    tokenizer = t5_tokenizer(folder, TEXT, user_defined_symbols=["▁không"])
    config = hf.T5Config(
        vocab_size=len(tokenizer),
        d_kv=4,
        num_heads=3,
        num_decoder_layers=1,
        feed_forward_proj="gated-gelu",
        tie_word_embeddings=False,
        relative_attention_num_buckets=8,
        relative_attention_max_distance=20,
        **T5_SHAPE,
    )
    opening = [0, *tokenizer("vi:", add_special_tokens=False).input_ids]
    tensors = make_model(folder, config, tokenizer, opening, "en: ")
    save_file(untied(tensors), folder / "model.safetensors")


if __name__ == "__main__":
    for make in (nllb, m2m100, marian, mbart50, mbart, bart, t5, envit5):
        destination = Path(sys.argv[1]) / make.__name__
        shutil.rmtree(destination, ignore_errors=True)
        destination.mkdir(parents=True)
        torch.manual_seed(0)
        make(destination)
