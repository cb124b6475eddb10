"""Brings corpus text to the form in which the application sends and expects it."""

import html
import re
import unicodedata

_ASCII_PUNCTUATION = str.maketrans({"“": '"', "”": '"', "‘": "'", "’": "'", "–": "-", "…": "..."})
_LATE_TONE = re.compile(
    r"(?<![qQ])(o(?=[ae])|u(?=y))([aey])([\u0300\u0301\u0303\u0309\u0323])(?![\w\u0300-\u036f])",
    re.IGNORECASE,
)


def detokenise(line: str) -> str:
    """Undoes Moses tokenisation."""
    line = html.unescape(line)
    line = re.sub(r" ([.,!?;:%)\]]|'(?:s|t|re|ve|ll|d|m)\b)", r"\1", line)
    line = re.sub(r"([(\[$]) ", r"\1", line)
    return re.sub(r'" *([^"]*?) *"', r'"\1"', line).strip()


def place_tones(text: str) -> str:
    """Writes `hoá` as `hóa` and `thuỷ` as `thủy`."""
    decomposed = unicodedata.normalize("NFD", text)
    return unicodedata.normalize("NFC", _LATE_TONE.sub(r"\1\3\2", decomposed))


def normalise(text: str) -> str:
    text = text.translate(_ASCII_PUNCTUATION).replace("—", " - ").replace(" -- ", " - ")
    return " ".join(place_tones(text).split())


def match_ends(source: str, target: str) -> str:
    """Gives the target the source's first capital and last stop, which subtitles often lack."""
    if source[0].isupper():
        target = target[0].upper() + target[1:]
    if source[-1] in ".?!" and (target[-1].isalnum() or target[-1] == ","):
        target = target.rstrip(",") + source[-1]
    return target
