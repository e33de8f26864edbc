"""This module recognises labels, such as `Clue:` or `Handout 2`, in either language.

A label says what a heading or a line of a prep file is.
"""

import re
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from bot.core.text import fold, one_line
from bot.locales.vocabulary import named

_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")
_EMPHASIS = re.compile(r"(?<!\\)[*`]|(?<![\w\\])_+|(?<![\\_])_+(?!\w)")
_ESCAPE = re.compile(r"\\([^\w\s]|_)")
_BULLET = re.compile(r"^\s*(?:[-*+]|[0-9]+[.)])\s+(?:\[[ xX]\]\s+)?")
_NUMBERING = re.compile(
    r"^[^\w¿¡\"'“«(\[]*(?:(?:[A-Z]?[0-9]+(?:\.[0-9]+)*|[IVX]+)[.):]\s+|[0-9]{1,2} ?[-–—] )?"
)
_BOLD_LEAD = re.compile(r"(\*\*|__)(.{1,200}?)\1([ ]*\([^()]*\))?(?:[-=]>|[ .:–—→⇒-])*")
_TWO_IN_BOLD = re.compile(r"\A(\*\*[^*:\n]{1,200})\*\*( ?[,/] ?| [a-z]{1,3} )\*\*")
_SEPARATOR = re.compile(r"(?::+(?!//)|\s[-–]+\s|[—→⇒]|[-=]>)(?![^()]{0,80}\))")
_NUMBER = re.compile(r" (?:n[o°º]? )?(?:[0-9]+[a-z]?|[a-z]|[ivx]+)$")
_ASIDE = re.compile(r"([^()]*)\(([^()]*)\)")


class LabelKind(StrEnum):
    CHAPTER = "chapter"
    PLACE = "place"
    READ_OUT = "read-out"
    CLUE = "clue"
    HANDOUT = "handout"
    NOTE = "note"
    NPC = "npc"


class Label(NamedTuple):
    role: LabelKind | None
    name: str  # empty if the heading is only a label, such as `Clues`


def plain(markdown: str) -> str:
    """Return Markdown as one line of plain text, without links, emphasis or escapes."""
    return one_line(_ESCAPE.sub(r"\1", _EMPHASIS.sub("", _LINK.sub(r"\1", markdown))))


def unbulleted(markdown: str) -> str:
    return _BULLET.sub("", markdown)


def split_lead(markdown: str) -> tuple[str, str]:
    """Split a text into its lead and the rest. The lead is "" if there is none.

    Both `**Occult:** A sigil` and `Occult — A sigil` have the lead `Occult`. Words in bold that are
    listed, as in `**Occult** or **History**`, are one lead.
    """
    text = unbulleted(markdown).strip()
    while _TWO_IN_BOLD.match(text):
        text = _TWO_IN_BOLD.sub(r"\1\2", text)
    if bold := _BOLD_LEAD.match(text):
        return plain(bold[2] + (bold[3] or "")).rstrip(" .:"), text[bold.end() :].strip()
    if parted := _SEPARATOR.search(text.partition("\n")[0], endpos=200):
        rest = re.sub(r"^[*_]+(?=\s|$)", "", text[parted.end() :])
        return plain(text[: parted.start()]), rest.strip()
    return "", text


def kind_of(words: str) -> LabelKind | None:
    """Return the kind that a label such as `Handout` or `Handout 3` names, or None."""
    folded = fold(words)
    role = _roles().get(folded) or _roles().get(_NUMBER.sub("", folded))
    return role or (LabelKind.NOTE if _addresses_the_gm(folded) else None)


def kind_of_line(markdown: str) -> LabelKind | None:
    """Return the kind of a labelled line, such as `Note: …` or `Clue (Occult): …`, or None."""
    return kind_of(split_lead(markdown)[0].partition("(")[0])


def title_of(heading: str) -> str:
    """Return a heading as plain text, without its numbering or a final colon or full stop."""
    return _NUMBERING.sub("", plain(heading), count=1).rstrip(" :.")


def parse_heading(heading: str) -> Label:
    """Return the kind and the name that a heading gives.

    It reads `Clues`, `Handout 2`, `NPC: Marsh`, `Scene 3. The docks`, `Marsh (NPC)`, or a name.
    """
    title = title_of(heading)
    if role := kind_of(title):
        return Label(role, "" if fold(title) in _roles() else title)
    lead, rest = split_lead(re.sub(r"(?<=[0-9])\. ", ": ", title, count=1))
    if rest and (role := kind_of(lead)):
        return Label(role, rest.strip('"“”«»'))
    if aside := _ASIDE.fullmatch(title):
        if role := kind_of(aside[1]):
            return Label(
                role, "" if role in (LabelKind.CLUE, LabelKind.READ_OUT) else aside[2].strip()
            )
        if role := kind_of(aside[2]):
            return Label(role, aside[1].strip())
    return Label(None, title)


def is_keyword(words: str, key: str) -> bool:
    """Return whether the words are exactly a phrase in the catalogues' `prep-word-KEY` list."""
    return fold(words) in named("prep-word", key).spellings


def has_keyword(folded: str, *keys: str) -> bool:
    """Return whether a folded text contains any phrase from those `prep-word-KEY` lists."""
    return any(_phrases(key).search(folded) for key in keys)


def _addresses_the_gm(folded: str) -> bool:
    """Return whether a label addresses the GM, as `Keeper's eyes only` or `DM tip` does."""
    if not has_keyword(folded, "gm"):
        return False
    return not _phrases("aside").sub("", _phrases("gm").sub("", folded)).strip()


@cache
def _phrases(key: str) -> re.Pattern[str]:
    longest_first = sorted(named("prep-word", key).spellings, key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})\b")


@cache
def _roles() -> dict[str, LabelKind]:
    return {spelling: role for role in LabelKind for spelling in named("prep-word", role).spellings}
