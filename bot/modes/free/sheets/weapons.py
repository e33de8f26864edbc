"""Reads weapons as games write them: `sword +5 (1d6+3)`, `Brawl 50% (25/10), damage 1d3+DB`."""

import re
from collections.abc import Iterator

from bot.core.refusal import Refusal
from bot.core.text import clean_name, clean_text, whole_number
from bot.modes.free.sheets.sheet import FreeWeapon
from bot.sheets.scanning import any_label, without_accents

_DAMAGE_WORD = any_label(["weapon-damage"], "word")
_TRAIT = any_label(["weapon-trait"], "word")
_DICE = r"(?<![\w.])(?:[0-9]*d[0-9]+|[0-9]d)\b"
_SIDES_LEFT_OUT = re.compile(r"(?<=\b[0-9][dD])\b")  # `3D` means 3d6 wherever it is written so
_TERM = rf"(?:{_DICE}|[0-9]+\b|{any_label(['damage-bonus'], 'word')}|[^\W\d_]+)"
_SUM = rf"(?: ?[+-] ?{_TERM})*"
_STRENGTH = any_label(["str"], "word")
_LEADING_FIGURE = rf"(?:{_STRENGTH}|(?:(?<=\) )|(?<=\())[^\W\d_]+)"  # and not a name's last word
_DAMAGE = re.compile(
    rf"{_DAMAGE_WORD}\.?:? ?(?P<named>{_TERM}{_SUM})"
    rf"|(?P<dice>(?P<figure>{_LEADING_FIGURE}\+)?{_DICE}{_SUM})"
    rf"|\b(?P<plus>[^\W\d_]+\+[0-9]+|(?<=\) ){_STRENGTH})(?=\)?$)",
    re.IGNORECASE,
)
_BONUS = re.compile(
    r"(?<![\w/])(?:(?P<signed>[+-][0-9]+)\b|(?P<percent>[0-9]+) ?%"
    rf"|{any_label(['weapon-skill'], 'word')}:? (?P<level>[0-9]+)\b)",
    re.IGNORECASE,
)
_FIGURES = re.compile(r"[(:] ?([^\W\d_](?:[^\W\d_]|[ +/.'’-])*)(?=[),]|$)")
# A comma parts two weapons, unless what follows it is a number, or more about the first.
_ITEM = re.compile(
    rf"(?:\([^()\n]*\)|,(?= ?(?:[0-9+-]|d[0-9]|{_DAMAGE_WORD}|{_TRAIT}))|[^,;|\n])+", re.IGNORECASE
)
_FULL_STOP = re.compile(r"\. (?=[A-Z])")  # and not that of `cal. 32`
_LONGEST = 200


def weapon_items(text: str) -> Iterator[re.Match[str]]:
    """Yield a match for each item of a list of weapons."""
    return _ITEM.finditer(without_accents(text))


def weapon_in(item: str) -> FreeWeapon | None:
    """Return the weapon that an item describes, or None if it lacks a name or anything to roll."""
    item = item.strip().rstrip(".")
    if not item or len(item) > _LONGEST:
        return None
    rolls = list(_DAMAGE.finditer(without_accents(item)))
    # In `fists d10 (Str+d4)`, the damage is the roll that begins with a figure.
    damage = next((each for each in rolls if each["figure"]), rolls[0] if rolls else None)
    before = item[: damage.start()].rstrip() if damage else item
    bonuses = list(_BONUS.finditer(before))
    bonus = bonuses[-1] if bonuses else None  # the first may be a name's: `sword +1 +7`
    figures = None if bonus else _FIGURES.search(before) or (damage and _FIGURES.search(item))
    starts = [each.start() for each in (damage, bonus, figures) if each]
    name = _FULL_STOP.split(item[: min(starts, default=0)])[0].rstrip(" .:,(-")
    if not re.search(r"[^\W\d_]", name):
        return None
    dice = item[slice(*damage.span(damage.lastgroup or 0))] if damage else ""
    try:
        return FreeWeapon(
            name=clean_name(name),
            written=clean_text(item[len(name) :].lstrip(" :,.")),
            bonus=whole_number(bonus[bonus.lastgroup or 0]) if bonus else None,
            figures=figures[1].strip() if figures else "",
            damage=_SIDES_LEFT_OUT.sub("6", dice),
        )
    except Refusal:
        return None
