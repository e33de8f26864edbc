"""Telling an NPC's figures from what the GM has written about them."""

import re
from dataclasses import replace

from bot.core import limits
from bot.rules.sheet import Sheet
from bot.sheets.reader import Reader, Reading

_SENTENCE = re.compile(r"""(?:\S+\s+){3}.*[^\W\d][.!?…]+["'”’»*_)]*""")


def read_apart(reader: Reader, name: str, text: str) -> tuple[Reading, str]:
    """The sheet in a text, and the prose around it. Either may be empty."""
    whole, lines = reader.read(name, text), text[: limits.SHEET_TEXT_LENGTH].splitlines()
    blank = reader.sheet_type(name)
    prose = [_is_sentence(line) and _known(reader.read(name, line)) == blank for line in lines]
    rest = reader.read(name, _joined(lines, [not each for each in prose])) if any(prose) else whole
    if len(text) > limits.SHEET_TEXT_LENGTH:  # only the whole reading says what was cut off
        return whole, _joined(lines, prose)
    if _known(whole) == blank and (rest.sheet == blank or rest.unread):
        return Reading(blank, ()), text.strip()
    # A sentence may explain a figure, as a stat block's special abilities do.
    return (rest if _known(rest) == _known(whole) else whole), _joined(lines, prose)


def _is_sentence(line: str) -> bool:
    return bool(_SENTENCE.fullmatch(line.strip()))


def _known(reading: Reading) -> Sheet:
    """Without figures of the sheet's own, which a reader may find in any "he is 60"."""
    sheet = reading.sheet
    return replace(sheet, stats={key: stat for key, stat in sheet.stats.items() if not stat.name})


def _joined(lines: list[str], wanted: list[bool]) -> str:
    kept = (line for line, is_wanted in zip(lines, wanted, strict=True) if is_wanted or not line)
    return re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).strip()
