"""Parses a creature's size, type, race, sex and level, and its feats and class features."""

import re
from dataclasses import replace

from bot.core import limits
from bot.core.text import shorten, slug
from bot.modes.pathfinder.rules.casting import Channel
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.creature_types import (
    RACES,
    SUBTYPES,
    TYPES,
    joined,
    with_type_defences,
)
from bot.modes.pathfinder.rules.damage import ALIGNMENTS
from bot.modes.pathfinder.rules.figures import LEVEL, SIZES
from bot.modes.pathfinder.sheets import power_names
from bot.modes.pathfinder.sheets.notation.printed import split_printed
from bot.modes.pathfinder.sheets.notation.words import CLASS_KEYS
from bot.modes.pathfinder.sheets.spells import FOOTNOTE
from bot.modes.pathfinder.sheets.words import (
    ASIDE,
    DC,
    LETTER,
    any_of,
    compiled,
    items,
    key_of,
    keys_in,
    without,
)
from bot.sheets.scanning import SheetText

_FEATS = ("power-attack", "deadly-aim", "weapon-finesse", "combat-expertise", "diehard")
_SIZE, _TYPE = any_of("size", SIZES), any_of("creature", TYPES)
SIZE_AND_TYPE = f"{_SIZE} {_TYPE}|{_TYPE} {_SIZE}"
_ALIGNMENT = r"(?:(?=(?-i:[A-Z]{1,2})\b)<block:alignment>)"
_KIND = (
    rf"(?:{_ALIGNMENT} )?(?P<kind>{SIZE_AND_TYPE}"
    rf"|(?:^|(?<=[;|\0] )|(?<=(?-i:[GNE]) )){_TYPE}(?= ?(?:$|[;|(])))"
    rf"(?: {_ALIGNMENT})?(?: ?\((?P<subtypes>[^()]{{1,200}})\))?(?: {_ALIGNMENT})?"
)
# In Spanish the race follows the class. It may be any word, if the level then ends the item.
_RACE_AFTER = (
    rf" {LETTER}{{3,20}}(?=(?: <block:of> {LETTER}+)?(?: <block:of>)?(?: <stat:level>\.?)?"
    r" [0-9]{1,2} ?(?:$|[;|,.()/\0-]))"
)
_LEVELS = (
    rf"(?: ?\([^()]{{0,40}}\))?(?:{_RACE_AFTER})?(?: <block:of> {LETTER}+)?"
    r"(?:(?: <block:of>)? <stat:level>\.?)?"
    r" ?([0-9]{1,2})(?![\w/]\w*[0-9]|\w)"
)
_WORD = rf"{LETTER}+(?:-{LETTER}+)?"
_CLASSES = (
    rf"(?!\0)(?:^|(?<=[;|,:.(/\0]))(?:{LETTER}|[ '’\"“”~–—-]){{0,50}}?<block:class>{_LEVELS}"
    rf"(?: ?[/,] ?(?:<block:class>|(?<=/)(?:{LETTER}| ){{3,30}}?){_LEVELS})*"
    rf"|[0-9]{{1,2}}(?:st|nd|rd|th)[ -]<stat:level>(?: {_WORD}){{0,3}}"
    rf"|<stat:level> [0-9]{{1,2}}(?: {_WORD}){{0,2}}? <block:class>"
)
# The letters of an alignment, in English and in Spanish.
_ALIGNMENT_LETTERS = {
    "L": "lawful",
    "C": "chaotic",
    "G": "good",
    "B": "good",
    "E": "evil",
    "M": "evil",
}
_BROKEN_ITEM = r"(?:\A|(?<=[,;]))([^,;\n]{1,80})\n([^,;\n]{1,80})"
_A_DAY = r"([0-9]{1,3}) ?/ ?<period:day>"


def with_kind(sheet: Creature, page: SheetText) -> Creature:
    """Return the sheet with the size, type and subtypes on the page, and their defences.

    Examples are `NE Medium undead (incorporeal)` and `Humanoide Mediano (humano) NB`.
    """
    found = compiled(_KIND).search(page.bare)
    if not found:
        return sheet
    letters = compiled(_ALIGNMENT).search(page.bare, *found.span())
    page.strike(*found.span())
    listed = items(page.typed(found, "subtypes") if found["subtypes"] else "")
    sheet = replace(
        (letters and with_alignment(sheet, letters[0])) or sheet,
        size="".join(keys_in(found["kind"], "size", SIZES)),
        creature_type=keys_in(found["kind"], "creature", TYPES)[0],
        subtypes=tuple(map(_subtype, listed)),
    )
    for kind in (sheet.creature_type, *sheet.subtypes):
        sheet = with_type_defences(sheet, kind)
    return sheet


def with_alignment(sheet: Creature, text: str) -> Creature | None:
    """Return the sheet with an alignment such as `CE`, or None if the text is not one."""
    if key_of(text, "block", ["alignment"]):
        said = (_ALIGNMENT_LETTERS.get(each) for each in text.upper())
        return replace(sheet, alignment=tuple(filter(None, said)) or ("neutral",))
    words = any_of("creature", (*ALIGNMENTS, "neutral"))
    if compiled(rf"{words}(?:[ -]{words})?").fullmatch(text.strip()):
        return replace(sheet, alignment=keys_in(text, "creature", ALIGNMENTS) or ("neutral",))
    return None


def with_role(sheet: Creature, page: SheetText) -> Creature:
    """Return the sheet marked as a companion or as summoned, if its name or its heading says so.

    The heading is what comes before the first figure. `Familiar: owl` is its master's line.
    """
    role = r"<role:companion,summoned>(?! ?:)"
    first = compiled(r"<stat:init,ac,hp>:? ?[+-]? ?[0-9]").search(page.text)
    found = compiled(role).search(page.bare, 0, first.start() if first else len(page.bare))
    said = found[0] if found else "".join(compiled(rf"\(({role})\)").findall(sheet.name))
    if not said or compiled(_CLASSES).search(page.bare):
        return sheet
    if found:  # with spaces, so that a type line around it still reads as one
        page.bare = page.bare[: found.start()] + " " * len(found[0]) + page.bare[found.end() :]
        page.text = page.text[: found.start()] + " " * len(found[0]) + page.text[found.end() :]
    return replace(sheet, role=keys_in(said, "role", ("companion", "summoned"))[0])


def sex_in(page: SheetText) -> str:
    """Return the word for sex in `Female human rogue 3`, `Elfo varón mago 2` or `Male ogre`."""
    classes = compiled(_CLASSES).search(page.bare)
    found = classes and compiled("(<block:sex>)").search(page.bare, *classes.span())
    found = found or compiled(r"(?:^|(?<=[;|\0]))[ ,]*(<block:sex>)").search(page.bare)
    return page.typed(found, 1).capitalize() if found else ""


def _subtype(typed: str) -> str:
    return key_of(typed, "creature", SUBTYPES) or key_of(typed, "race", RACES) or slug(typed)


def with_description(sheet: Creature, item: str) -> Creature | None:
    """Return the sheet with an alignment, size, race or class, or None if the item says more."""
    item = without(r"^\W*<block:kind-label>\b|[()]", item)
    if whole := _with_one_word(sheet, item) or with_alignment(sheet, item):
        return whole
    changed: Creature | None = sheet if item else None
    for word in item.split():
        changed = changed and (_with_one_word(changed, word) or with_alignment(changed, word))
    return changed


def with_partial_description(sheet: Creature, item: str) -> tuple[Creature, list[str]]:
    """Return the sheet with what part of an item describes, and the parts that are left.

    Examples are `CN (she/her)`, and what remains of `Kit (dwarf fighter, level 5)` or of
    `Class: monk 5` once the level is read. Closed brackets may be about someone else.
    """
    if compiled(r"<block:kind-label>(?: ?/ ?<stat:level>)?").fullmatch(item):
        return sheet, []
    if changed := with_alignment(sheet, without(ASIDE, item)):
        return changed, compiled(ASIDE).findall(item)
    name, _, inside = item.partition(" (")
    described = None if ")" in inside else with_description(sheet, inside)
    return (described, [name]) if described else (sheet, [item])


def _with_one_word(sheet: Creature, item: str) -> Creature | None:
    if not sheet.size and (size := key_of(item, "size", SIZES)):
        return replace(sheet, size=size)
    if key_of(item, "block", ["class"]) and not sheet.classes and LEVEL in sheet.stats:
        own = keys_in(item, "class", CLASS_KEYS)  # its level has a label of its own
        return replace(sheet, classes=dict.fromkeys(own, sheet.value(LEVEL)))
    race = key_of(item, "race", RACES)
    return replace(sheet, subtypes=joined(sheet.subtypes, (race,))) if race else None


def with_level(sheet: Creature, page: SheetText, hit_dice: str) -> Creature:
    """Return the sheet with the race in its class line, and a level if no label gave one.

    The level comes from the Hit Dice, which include a monster's racial ones, or else from the class
    line.
    """
    classes = compiled(_CLASSES).search(page.bare)
    if classes:
        page.strike(*classes.span())
        sheet = replace(sheet, subtypes=joined(sheet.subtypes, keys_in(classes[0], "race", RACES)))
        levels_in = compiled(rf"({any_of('class', CLASS_KEYS)})[^0-9/,]*([0-9]+)").findall(
            classes[0]
        )
        by_class = {key_of(name, "class", CLASS_KEYS) or "": int(n) for name, n in levels_in}
        if not by_class and (first := compiled("[0-9]+").search(classes[0])):  # `level 5 monk`
            by_class = dict.fromkeys(keys_in(classes[0], "class", CLASS_KEYS)[:1], int(first[0]))
        sheet = replace(sheet, classes=by_class)
        if not sheet.alignment and (letters := compiled(_ALIGNMENT).search(classes[0])):
            sheet = with_alignment(sheet, letters[0]) or sheet
    stated = compiled(r"([0-9]{1,2}) <block:hit-dice>").findall(hit_dice)
    levels = (
        stated[:1]
        or compiled(r"(?<!\w)([0-9]{1,2})d[0-9]").findall(hit_dice)
        or compiled("[0-9]+").findall(classes[0] if classes else "")
    )
    if LEVEL in sheet.stats or not levels:
        return sheet
    return sheet.with_value(LEVEL, sum(map(int, levels)))


def with_feats(sheet: Creature, text: str) -> Creature:
    separator = "[,;]" if "," in text else r"[;\n]"
    text = compiled(_BROKEN_ITEM).sub(_apart_if_both_known, text)
    names = (compiled(FOOTNOTE).sub("", each).strip() for each in items(text, separator))
    feats = (
        key_of(name.split("(")[0], "feat", _FEATS) or shorten(name, limits.NAME_LENGTH)
        for name in names
    )
    return replace(sheet, feats=tuple(dict.fromkeys((*sheet.feats, *feats))))


def _apart_if_both_known(found: re.Match[str]) -> str:
    """Put a comma at a line break that falls between two built-in powers, and not inside one."""
    names = (split_printed(each.strip())[0] for each in found.groups())
    is_between = all(power_names.find(each, are_spells=False) for each in names)
    return f"{found[1]},\n{found[2]}" if is_between and "," in found.string else found[0]


def with_feature(sheet: Creature, item: str) -> Creature | None:
    """Return the sheet with sneak attack, rage or channelling, or None if the item is another."""
    sneak = r"<stat:sneak-attack>:? ?\(?\+?([0-9]{1,2})(?:d6)?\)?"
    sneak += r"|\+?([0-9]{1,2})d6 (?:<block:of> )?<stat:sneak-attack>"
    if found := compiled(sneak).fullmatch(item):
        return sheet.with_value("sneak-attack", int(found[1] or found[2]))
    rage = r"<block:rage>:? ?\(?(?:[0-9]+ ?/ ?)?([0-9]{1,3})(?: <period:round>)?(?:\W.*)?"
    if found := compiled(rage).fullmatch(item):
        return sheet.with_value("rage-rounds", int(found[1]))
    if found := compiled(r"([0-9]{1,3}) <period:round>s?(?: <block:of>)? <block:rage>").fullmatch(
        item
    ):
        return sheet.with_value("rage-rounds", int(found[1]))
    if found := compiled(r"([0-9]{1,2}d[0-9]{1,2}) (?:<block:of> )?(<block:channel>.*)").fullmatch(
        item
    ):
        name, bracket, rest = found[2].partition(" (")
        item = f"{name} {found[1]}{bracket}{rest}"
    dice = compiled("[0-9]{1,2}d[0-9]{1,2}(?:\\+[0-9]{1,2})?").search(item)
    if dice and compiled(rf"<block:channel>(?: {LETTER}+){{0,2}}:? ?[(0-9]").match(item):
        energy = keys_in(item, "damage-type", ("positive-energy", "negative-energy"))
        dc = compiled(DC).search(item)
        uses = compiled(_A_DAY).search(item) or compiled(r"\b[0-9]+/([0-9]{1,2})\b").search(item)
        channel = Channel(
            energy=energy[0] if energy else "",
            dice=dice[0].lower(),
            dc=int(dc["dc"]) if dc else None,
            uses=int(uses[1]) if uses else None,
        )
        if energy or compiled(r"<block:channel>(?: <block:energy>)?:? ?[(0-9]").match(item):
            others = [each for each in sheet.channels if each.energy == channel.energy]
            return sheet if others else replace(sheet, channels=(*sheet.channels, channel))
    return None
