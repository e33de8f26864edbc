"""Cuts the lists and prose out of a stat block, so that their numbers are not read as figures."""

import re

from bot.core.text import one_line
from bot.core.value import Value
from bot.modes.pathfinder.rules.figures import ENERGY, PROTECTIONS
from bot.modes.pathfinder.sheets.features import SIZE_AND_TYPE
from bot.modes.pathfinder.sheets.figures import FIGURE, SKILL, is_figure
from bot.modes.pathfinder.sheets.spells import ROW, SPELL_HEADING
from bot.modes.pathfinder.sheets.words import (
    ASIDE,
    LETTER,
    LOWER,
    UPPER,
    any_of,
    compiled,
    key_of,
    masked,
)
from bot.sheets.scanning import SheetText

ATTACK_LINES = ("melee", "ranged", "attacks")
ABILITY = rf"(?P<ability>{UPPER}[^.,;:()\n]{{0,40}})?\(<block:ability-mark>\)"
_PROSE = ("tactics", "special-abilities", "biography")
_SECTIONS = ("section", "statistics", *_PROSE)
_AN_ATTACK = r"\s?:|[^;]{1,80}?(?:[+-] ?[0-9]|\()"
# The lists, each with what must follow its heading for it to be one.
_LISTS = {
    "special-attacks": "",
    "defensive-abilities": "",
    **dict.fromkeys(ATTACK_LINES, _AN_ATTACK),
    "dr": r":?\s?[0-9]",
    "resist": rf":?\s?(?:<block:filler>\s)*(?:[0-9]+\s)?{any_of('damage-type', ENERGY)}",
    **dict.fromkeys(("immune", "weaknesses", "qualities", "feats", "skills", "gear", "unused"), ""),
}
_MARK = "|".join(
    (
        r"(?P<stop>[\n|;])",
        rf"\b(?=\w)(?:(?P<spells>{SPELL_HEADING})",
        rf"(?P<row>{ROW})",
        rf"(?P<figure>{FIGURE})",
        rf"(?P<skill>{SKILL})",
        rf"(?P<heading>{any_of('block', (*_SECTIONS, *_LISTS))}))",
    )
)
_SCORES_ROW = r"<stat:str>:? ?[0-9-]+,? <stat:dex>:? ?[0-9-]+,? <stat:con>:? ?[0-9-]+,? <stat:int>"
# A line break inside one of these is only where a PDF's column ended.
_BROKEN = rf"\n?{ASIDE}|{any_of('stat', PROTECTIONS)}\s(?!{ROW})[+0-9]|<block:against>\.?\s"
_WRAPPED = r"(?:[,/-]|<word:and,or,plus>)\Z"


class BlockField(Value):
    """One list or stretch of prose in a stat block, with its heading as typed in `label`."""

    key: str
    label: str
    text: str


def take_fields(page: SheetText) -> list[BlockField]:
    """Return every list and stretch of prose, and strike them from the page.

    What stays on the page is figures, or text that is not recognised.
    """
    for found in compiled(_BROKEN).finditer(page.text):
        if "\n" in found[0]:
            page.text, page.bare = (
                _unwrapped(each, *found.span()) for each in (page.text, page.bare)
            )
    return _Cutter(page).cut()


def _unwrapped(text: str, start: int, end: int) -> str:
    return text[:start] + text[start:end].replace("\n", " ") + text[end:]


class _Cutter:
    """Scans a stat block from start to end, opening and closing a field at each boundary."""

    def __init__(self, page: SheetText) -> None:
        self._page = page
        self._text = masked(page.text)
        self._fields: list[BlockField] = []
        self._key = ""  # of the field that is open
        self._label = (0, 0)
        self._has_spells = False
        headings = compiled("<block:statistics>").finditer(self._text)
        self._has_sections = any(map(self._stands_alone, headings))

    def cut(self) -> list[BlockField]:
        at = 0
        while found := compiled(_MARK).search(self._text, at):
            at = found.end()
            if found["stop"]:
                self._stop(found)
            elif (end := self._end_of_row_in(found)) is not None:
                at = end
            elif (key := self._opened_by(found)) is not None:
                self._close(found.start())
                self._key, self._label = key, found.span()
                self._has_spells |= key == "spells"
                if key in _SECTIONS and key not in _PROSE:
                    self._close(at)
        self._close(len(self._text))
        return self._fields

    def _end_of_row_in(self, found: re.Match[str]) -> int | None:
        """Return where a row ends within what only seems a figure, as `touch` above `0 - light`."""
        end = self._text.find("\n", *found.span())
        is_split = self._key == "row" and end >= 0 and compiled(ROW).match(self._text, end + 1)
        return end if is_split else None

    def _stop(self, found: re.Match[str]) -> None:
        at = found.end()
        if self._key in _PROSE:
            return
        if found[0] == "\n" and self._begins_an_ability(at):
            self._close(at)
            self._key, self._label = "special-abilities", (at, at)
        elif found[0] == "|" or (self._ends_at_line(at) if found[0] == "\n" else self._is_brief):
            self._close(found.start())

    @property
    def _is_brief(self) -> bool:
        return self._key in ("unused", "dr", "resist")

    def _begins_an_ability(self, at: int) -> bool:
        listed = compiled(any_of("block", _LISTS)).match(self._text, at)
        return bool(compiled(ABILITY).match(self._page.text, at)) and not listed

    def _ends_at_line(self, at: int) -> bool:
        """Return whether the open list ends at this line break, and was not just wrapped there."""
        so_far = self._text[max(self._label[1], at - 12) : at].strip(" :\n")
        if not so_far or compiled(_WRAPPED).search(so_far):
            return False
        if self._key in ("feats", "skills", *ATTACK_LINES):
            return bool(compiled(rf"(?:{LETTER}| ){{1,30}}: ?{LETTER}").match(self._text, at))
        return bool(compiled(rf"(?!(?-i:[IVX]+)\b){UPPER}").match(self._text, at))  # but not `II`

    def _opened_by(self, found: re.Match[str]) -> str | None:
        """Return the key of the field that begins here, "" for figures, or None for a word."""
        section = key_of(found["heading"] or "", "block", _SECTIONS)
        if section and self._is_section(found, section):
            return section
        if self._key in _PROSE and not self._ends_prose(found):
            return None
        before = self._text[max(0, found.start() - 8) : found.start()]
        if self._key and compiled(r"<block:of> \Z").search(before):
            return None
        if found["figure"] or found["skill"]:
            is_listed = found["skill"] and self._key in ("skills", *ATTACK_LINES)
            begins = not is_listed or (self._key != "skills" and not self._is_attack(found))
            return "" if begins and is_figure(found) else None
        if found["row"]:
            return "row" if self._has_spells or "/" in found[0] else None
        key = "spells" if found["spells"] else key_of(found["heading"], "block", _LISTS)
        return key if key and self._is_heading(found, key, before.rstrip(" ")[-1:]) else None

    def _is_attack(self, found: re.Match[str]) -> bool:
        return bool(compiled(r" ?\([0-9]*d[0-9]").match(self._page.text, found.end()))

    def _is_section(self, found: re.Match[str], key: str) -> bool:
        if self._stands_alone(found):
            return True
        begins = self._begins_item(found) and self._key not in (*_PROSE, "skills")
        labelled = self._text.startswith(":", found.end()) or key == "tactics"
        return key in _PROSE and begins and labelled and found[0][0].isupper()

    def _stands_alone(self, found: re.Match[str]) -> bool:
        line = compiled(r"^[ =~-]*[^\n:]{1,30}?[ :=~-]*$").match(self._text, self._line(found))
        return found[0].isupper() or bool(
            line and line[0].strip(" :=~-") == found[0] and found[0][0].isupper()
        )

    def _ends_prose(self, found: re.Match[str]) -> bool:
        """Return whether this match ends the open stretch of prose.

        In a block with published section headings, only another heading does.
        """
        if self._has_sections and self._key != "biography":
            is_title = self._text.startswith(":", found.end()) or self._stands_alone(found)
            is_list = bool(found["heading"] or found["spells"]) and self._begins_item(found)
            return self._key != "tactics" and is_list and is_title
        if self._key == "tactics":
            return bool(compiled(_SCORES_ROW).match(self._text, found.start()))
        return self._begins_item(found) and not compiled(LOWER + "{3}").match(found[0])

    def _is_heading(self, found: re.Match[str], key: str, before: str) -> bool:
        if not compiled(_LISTS.get(key, "")).match(self._text, found.end()):
            return False
        if key_of(found[0], "block", ["alignment"]):
            return self._follows_scores(found)
        if compiled("<stat:sneak-attack>").match(self._text, found.start()):
            return False  # in Spanish it begins as the heading of attacks does
        if self._text.startswith(":", found.end()):
            return True
        if key == "qualities" and compiled(" <block:of> ").match(self._text, found.end()):
            return False  # `aura of courage` is an item
        if not found[0][0].isupper():
            loose = "\n" if key == "attacks" else "\n,"  # `ataque sangrante` is an item
            return before in ("", ";", "|") or (before in loose and not self._key)
        # In `Power Attack` and `Reach Spell` these words are no headings.
        is_common = key in ("unused", "qualities") and not found[0].isupper()
        if key == "attacks" or (is_common and self._key in ("feats", "gear")):
            return before in ("", ";", "|", "\n") and (self._key != "feats" or key != "attacks")
        return key not in ATTACK_LINES or self._key != "feats" or before != ","

    def _follows_scores(self, found: re.Match[str]) -> bool:
        """Return whether `CE` is the Spanish heading of special qualities, and no alignment."""
        is_late = compiled(_SCORES_ROW).search(self._text, 0, found.start())
        begins_a_list = compiled(rf":? (?!{SIZE_AND_TYPE}){LETTER}").match(self._text, found.end())
        return bool(is_late and begins_a_list and self._begins_item(found))

    def _begins_item(self, found: re.Match[str]) -> bool:
        return self._text[max(0, found.start() - 2) : found.start()].rstrip(" ")[-1:] in "\n;|"

    def _line(self, found: re.Match[str]) -> int:
        return self._text.rfind("\n", 0, found.start()) + 1

    def _close(self, end: int) -> None:
        if self._key:
            start, after = self._label
            text = self._page.text[after:end].strip(" :;,\n")
            self._fields.append(BlockField(self._key, one_line(self._page.text[start:after]), text))
            self._page.strike(start, end)
        self._key = ""
