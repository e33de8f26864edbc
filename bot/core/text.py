"""Text as people type it, made regular."""

import codecs
import re
import unicodedata

from bot.core import limits
from bot.core.refusal import Refusal

_SIGNS = str.maketrans({**dict.fromkeys("‐‑‒–—―−", "-"), "⁄": "/"})
# Control characters and the invisible ones that flip or hide text. Joiners stay: emoji need them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff"
    "\ud800-\udfff]"
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_PUNCTUATION = re.compile(r"[\W_]+")


def normalise(text: str) -> str:
    """Ligatures, wide digits and a phone's dashes become their plain forms."""
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).translate(_SIGNS)


def decode(data: bytes) -> str:
    """A text file as Windows may have saved it: with a byte-order mark, or in its own encoding."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def one_line(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", text).split())


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def fold(text: str) -> str:
    """The form in which names are compared: no case, accents or punctuation."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", one_line(text))).casefold()
    return _PUNCTUATION.sub(" ", bare).strip() or bare


def slug(text: str) -> str:
    return fold(text).replace(" ", "-")


def clean_text(text: str, limit: int = limits.TEXT_LENGTH) -> str:
    """A user's words, fit to be stored."""
    cleaned = one_line(text)
    if not cleaned:
        raise Refusal("empty-text")
    if len(cleaned) > limit:
        raise Refusal("text-too-long", text=shorten(cleaned, 30), length=len(cleaned), limit=limit)
    return cleaned


def clean_name(name: str) -> str:
    return clean_text(name, limits.NAME_LENGTH)


def split_list(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def whole_number(text: str) -> int:
    typed = normalise(text).replace(" ", "")
    if not re.fullmatch(r"[+-]?[0-9]+", typed):
        raise Refusal("not-a-number", text=shorten(text, limits.NAME_LENGTH))
    if len(typed.lstrip("+-")) > len(str(limits.NUMBER)) or abs(int(typed)) > limits.NUMBER:
        raise Refusal("number-too-large", limit=limits.NUMBER)
    return int(typed)
