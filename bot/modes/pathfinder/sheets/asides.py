"""Parses an aside, the text in brackets after a figure: `(+4 armor, +1 Dex)`, `(+13 grapple)`."""

from dataclasses import replace

from bot.core.text import slug
from bot.modes.pathfinder.rules import figures
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.creature_types import with_immunities
from bot.modes.pathfinder.sheets.defences import with_proviso
from bot.modes.pathfinder.sheets.figures import Figure
from bot.modes.pathfinder.sheets.words import LETTER, Omissions, compiled, items, key_of, keys_in
from bot.rules.options import Manoeuvre

_ARMOUR_PARTS = (
    *("armour", "shield", "natural", "deflection", "dodge", "dex", "size"),
    *("insight", "luck", "sacred", "profane", "rage"),
)
_HELD = ("trip", "grapple", "bull-rush")
_MANOEUVRES = tuple(each.value for each in Manoeuvre)


def with_aside(sheet: Creature, figure: Figure, omitted: Omissions) -> Creature:
    """Return the sheet with a figure's aside applied, adding what was not used to `omitted`."""
    key, left = figure.entry.key, [figure.aside]
    if key in ("hp", *figures.SCORES):  # Hit Dice are read with the level; a modifier is known
        return sheet
    if key in ("ac", "touch", "flat-footed"):
        sheet, left = _with_armour(sheet, figure.aside)
    elif key in ("cmb", "cmd"):
        sheet, left = _with_manoeuvres(sheet, key, figure.aside)
    elif key == "sr":
        sheet = with_proviso(sheet, key, figure.aside)
    weighty = key in (*figures.DEFENCES, *figures.SAVES, "cmb", "sr")
    said = (f"{figure.entry.label} ({each})" for each in left)
    (omitted.weighty if weighty else omitted.minor).extend(said)
    return sheet


def _with_armour(sheet: Creature, text: str) -> tuple[Creature, list[str]]:
    bonuses, left = dict(sheet.armour_bonuses), []
    for item in items(text):
        found = compiled(rf"([+-]) ?([0-9]{{1,2}}) ((?:{LETTER}| ){{1,30}})").fullmatch(item)
        if not found or keys_in(item, "block", ["against"]):
            left.append(item)
            continue
        part = key_of(found[3], "armour-part", _ARMOUR_PARTS) or slug(found[3])
        bonuses[part] = bonuses.get(part, 0) + int(found[1] + found[2])
    return replace(sheet, armour_bonuses=bonuses), left


def _with_manoeuvres(sheet: Creature, key: str, text: str) -> tuple[Creature, list[str]]:
    totals = dict(sheet.cmb_by_manoeuvre if key == "cmb" else sheet.cmd_by_manoeuvre)
    left = []
    for item in items(text, r"[,;](?= ?(?:[+-]?[0-9]|<block:cannot>))"):
        named = (*keys_in(item, "hazard", _HELD), *keys_in(item, "choice", _MANOEUVRES))
        total = compiled("[+-]?[0-9]{1,3}").match(item)
        if named and keys_in(item, "block", ["cannot"]):
            sheet = with_immunities(sheet, named)
        elif named and total and int(total[0]) >= sheet.value(key):
            totals |= dict.fromkeys(named, int(total[0]))
        else:
            left.append(item)
    if key == "cmb":
        return replace(sheet, cmb_by_manoeuvre=totals), left
    return replace(sheet, cmd_by_manoeuvre=totals), left
