"""Text as people type it, made regular."""

import re
import unicodedata

from charset_normalizer import from_bytes

from bot.core import limits
from bot.core.refusal import Refusal

_SIGNS = str.maketrans({**dict.fromkeys("‐‑‒–—―−", "-"), "⁄": "/"})
# A terminal's colours, control characters and the invisible ones that flip or hide text.
# Joiners stay: emoji need them.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]{0,40}[mK]|"
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff"
    "\ud800-\udfff]"
)
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_ANY_MESS = 100.0  # a sheet is mostly signs and numbers, which the library takes for noise
_ACCENTS = re.compile("[\u0300-\u036f]")
_PUNCTUATION = re.compile(r"[\W_]+")


def normalise(text: str) -> str:
    """Ligatures, wide digits and a phone's dashes become their plain forms."""
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).translate(_SIGNS)


def decode(data: bytes) -> str:
    """A text file as any program may have saved it."""
    readings = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=_ANY_MESS, preemptive_behaviour=False
    )
    if not readings:
        raise Refusal("not-text")
    # Not `best()`: in a short text it may like "Ã³" better than "ó".
    return str(min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding)))


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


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


def split_items(text: str) -> list[str]:
    """The items of a list parted by commas or semicolons, other than in brackets or in 1,000."""
    items = re.findall(r"(?:\([^()]*\)|(?<=[0-9]),(?=[0-9]{3}\b)|[^,;])+", text)
    return [item.strip() for item in items if item.strip()]


def whole_number(text: str) -> int:
    typed = normalise(text).replace(" ", "")
    if not re.fullmatch(r"[+-]?[0-9]+", typed):
        raise Refusal("not-a-number", text=shorten(text, limits.NAME_LENGTH))
    if len(typed.lstrip("+-")) > len(str(limits.NUMBER)) or abs(int(typed)) > limits.NUMBER:
        raise Refusal("number-too-large", limit=limits.NUMBER)
    return int(typed)
