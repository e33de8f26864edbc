"""These functions decode, clean, compare and split the text that people type."""

import re
import unicodedata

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
_MAX_NOISE = 100.0  # a sheet is mostly signs and numbers, which the library takes for noise
_ACCENTS = re.compile("[\u0300-\u036f]")
_PUNCTUATION = re.compile(r"[\W_]+")


def normalise(text: str) -> str:
    """Replace ligatures, wide digits and dashes with plain forms, and drop invisible characters."""
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).translate(_SIGNS)


def decode(data: bytes) -> str:
    """Decode a text file saved as UTF-8, UTF-16 or Windows-1252, and refuse any other."""
    from charset_normalizer import from_bytes  # large, and needed only for a file

    readings = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=_MAX_NOISE, preemptive_behaviour=False
    )
    if not readings:
        raise Refusal("not-text")
    # Not `best()`: in a short text it may like "Ã³" better than "ó".
    return str(min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding)))


def visible(text: str) -> str:
    """Remove control characters, terminal colours and invisible characters."""
    return _INVISIBLE.sub("", text)


def one_line(text: str) -> str:
    """Remove invisible characters, and collapse all whitespace to single spaces."""
    return " ".join(_INVISIBLE.sub("", text).split())


def capitalised(text: str) -> str:
    """Return the text with its first letter in upper case, and the rest unchanged."""
    return text[:1].upper() + text[1:]


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def fold(text: str) -> str:
    """Return the form in which names are compared, without case, accents or punctuation."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", one_line(text))).casefold()
    return _PUNCTUATION.sub(" ", bare).strip() or bare


def slug(text: str) -> str:
    return fold(text).replace(" ", "-")


def clean_text(text: str, limit: int = limits.TEXT_LENGTH) -> str:
    """Return a user's text as one line for storing, or refuse it if it is empty or too long."""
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
    """Split a list at commas and semicolons, except inside brackets or a number such as 1,000."""
    items = re.findall(r"(?:\([^()]*\)|(?<=[0-9]),(?=[0-9]{3}\b)|[^,;])+", text)
    return [item.strip() for item in items if item.strip()]


def whole_number(text: str) -> int:
    """Parse a typed integer, refusing anything else and any that is too large."""
    typed = normalise(text).replace(" ", "")
    if not re.fullmatch(r"[+-]?[0-9]+", typed):
        raise Refusal("not-a-number", text=shorten(text, limits.NAME_LENGTH))
    if len(typed.lstrip("+-")) > len(str(limits.NUMBER)) or abs(int(typed)) > limits.NUMBER:
        raise Refusal("number-too-large", limit=limits.NUMBER)
    return int(typed)
