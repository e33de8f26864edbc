"""This module tidies a post's text, and converts it to and from a tuple of words and rolls."""

import re
from collections.abc import Sequence
from itertools import accumulate

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import shorten, visible
from bot.dice.labels import InlineRoll, inline_rolls
from bot.dice.results import Series
from bot.features.characters import macros
from bot.features.rolls import rolling
from bot.markdown import bbcode
from bot.markdown.parser import parse
from bot.markdown.tree import Style, styles_at
from bot.table.state import Character
from bot.table.table import Table

Roll = tuple[Series, ...]  # empty if the results are secret
Parts = tuple[str | Roll, ...]

_ROLL_PLACEHOLDER = "[[🎲]]"


def tidy(text: str) -> str:
    """Strip invisible characters and surplus whitespace from a text, and refuse one too long.

    Its formatting is kept, including the spaces that indent a list.
    """
    lines = (visible(line).rstrip() for line in text.splitlines())
    tidied = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
    return _within_limit(tidied)


def from_bbcode(text: str) -> str:
    """Return a tidied text with its BBCode as Markdown, and refuse it if that makes it too long."""
    return _within_limit(bbcode.to_markdown(text))


def _within_limit(text: str) -> str:
    if len(text) > limits.POST_LENGTH:
        raise Refusal(
            "text-too-long", text=shorten(text, 30), length=len(text), limit=limits.POST_LENGTH
        )
    return text


def dice_in(table: Table, character: Character | None, text: str) -> list[InlineRoll]:
    """Return a text's inline rolls: dice or a macro's whole name, in brackets and outside code."""
    if not (written := list(inline_rolls(text))):
        return []
    tree, saved = parse(text), macros.names(table, character) if character else None
    return [
        each
        for each in written
        if Style.CODE not in styles_at(tree, each.start)
        and (each.has_dice or (saved and saved.exactly(each.notation)))
    ]


def roll_inline(
    table: Table, character: Character | None, text: str, in_public: bool = True
) -> Parts:
    """Roll a text's inline dice, and return its words with the results between them."""
    dice = dice_in(table, character, text)
    rolls = [rolling.roll_for(table, character, each.notation, in_public) for each in dice]
    return _replace_dice(text, dice, rolls)


def with_rolls(
    table: Table, character: Character | None, text: str, rolls: Sequence[Roll]
) -> Parts:
    """Return a text's parts with earlier rolls in place of its dice, without rolling again."""
    return _replace_dice(text, dice_in(table, character, text)[: len(rolls)], rolls)


def rolls_in(parts: Parts) -> list[Roll]:
    return [part for part in parts if not isinstance(part, str)]


def rolls_in_spoilers(parts: Parts) -> set[int]:
    """Return the indexes, among the rolls, of those that are inside a spoiler."""
    pieces = [part if isinstance(part, str) else "🎲" for part in parts]
    if not rolls_in(parts):
        return set()
    tree, ends = parse("".join(pieces)), accumulate(map(len, pieces))
    offsets = (end - 1 for part, end in zip(parts, ends, strict=True) if not isinstance(part, str))
    return {index for index, at in enumerate(offsets) if Style.SPOILER in styles_at(tree, at)}


def editable_text(parts: Parts) -> str:
    """Return a post's text for editing, with a placeholder for each roll."""
    return "".join(part if isinstance(part, str) else _ROLL_PLACEHOLDER for part in parts)


def parse_edit(table: Table, text: str, rolls: Sequence[Roll]) -> Parts:
    """Return an edited text's parts, with the same rolls in order. Refuse any new dice."""
    pieces = text.split(_ROLL_PLACEHOLDER)
    if len(pieces) > len(rolls) + 1 or dice_in(table, None, text):
        raise Refusal("no-new-rolls")
    return _interleaved(pieces, rolls)


def _replace_dice(text: str, dice: Sequence[InlineRoll], rolls: Sequence[Roll]) -> Parts:
    starts, ends = [0, *(each.end for each in dice)], [*(each.start for each in dice), len(text)]
    return _interleaved([text[a:b] for a, b in zip(starts, ends, strict=True)], rolls)


def _interleaved(pieces: list[str], rolls: Sequence[Roll]) -> Parts:
    """Alternate pieces of text with rolls. Rolls that have lost their placeholder go last."""
    pieces = pieces + [""] * (len(rolls) + 1 - len(pieces))
    return (pieces[0], *(part for pair in zip(rolls, pieces[1:], strict=True) for part in pair))
