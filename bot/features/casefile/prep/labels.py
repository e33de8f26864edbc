"""The words, in either language, by which a heading or a line says what it is."""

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
_BOLD_LEAD = re.compile(r"(\*\*|__)(.{1,200}?)\1([ ]*\([^()]*\))?[ .:–—-]*")
_SEPARATOR = re.compile(r"(?::(?!//)|\s[-–]+\s|—|→|->)(?![^()]{0,80}\))")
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
    name: str  # empty if the role is all that it says


def plain(markdown: str) -> str:
    return one_line(_ESCAPE.sub(r"\1", _EMPHASIS.sub("", _LINK.sub(r"\1", markdown))))


def unbulleted(markdown: str) -> str:
    return _BULLET.sub("", markdown)


def lead_of(markdown: str) -> tuple[str, str]:
    """`**Occult:** A sigil` and `Occult — A sigil` have the lead `Occult`; and then the rest."""
    text = unbulleted(markdown).strip()
    if bold := _BOLD_LEAD.match(text):
        return plain(bold[2] + (bold[3] or "")).rstrip(" .:"), text[bold.end() :].strip()
    if parted := _SEPARATOR.search(text.partition("\n")[0], endpos=200):
        rest = re.sub(r"^[*_]+(?=\s|$)", "", text[parted.end() :])
        return plain(text[: parted.start()]), rest.strip()
    return "", text


def role_of(words: str) -> LabelKind | None:
    """With or without a number: `Handout`, `Handout 3`."""
    folded = fold(words)
    role = _roles().get(folded) or _roles().get(_NUMBER.sub("", folded))
    return role or (LabelKind.NOTE if _addresses_the_gm(folded) else None)


def role_of_line(markdown: str) -> LabelKind | None:
    """Of `Note: …` or `Clue (Occult): …`."""
    return role_of(lead_of(markdown)[0].partition("(")[0])


def title_of(heading: str) -> str:
    return _NUMBERING.sub("", plain(heading), count=1).rstrip(" :.")


def of_heading(heading: str) -> Label:
    """`Clues`, `Handout 2`, `NPC: Marsh`, `Scene 3. The docks`, `Marsh (NPC)`, or just a name."""
    title = title_of(heading)
    if role := role_of(title):
        return Label(role, "" if fold(title) in _roles() else title)
    lead, rest = lead_of(re.sub(r"(?<=[0-9])\. ", ": ", title, count=1))
    if rest and (role := role_of(lead)):
        return Label(role, rest.strip('"“”«»'))
    if aside := _ASIDE.fullmatch(title):
        if role := role_of(aside[1]):
            return Label(
                role, "" if role in (LabelKind.CLUE, LabelKind.READ_OUT) else aside[2].strip()
            )
        if role := role_of(aside[2]):
            return Label(role, aside[1].strip())
    return Label(None, title)


def means(words: str, key: str) -> bool:
    return fold(words) in named("prep-word", key).spellings


def holds(folded: str, *keys: str) -> bool:
    """Whether any phrase of those word lists stands in the text."""
    return any(_phrases(key).search(folded) for key in keys)


def _addresses_the_gm(folded: str) -> bool:
    """`Nota para el Director`, `Keeper's eyes only`, `DM tip`."""
    if not holds(folded, "gm"):
        return False
    return not _phrases("aside").sub("", _phrases("gm").sub("", folded)).strip()


@cache
def _phrases(key: str) -> re.Pattern[str]:
    longest_first = sorted(named("prep-word", key).spellings, key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})\b")


@cache
def _roles() -> dict[str, LabelKind]:
    return {spelling: role for role in LabelKind for spelling in named("prep-word", role).spellings}
