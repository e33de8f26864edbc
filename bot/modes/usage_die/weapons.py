"""What an attack is made with, and whether it is made hand to hand."""

from dataclasses import replace

from bot.core.refusal import Refusal
from bot.core.text import clean_name, fold
from bot.features.characters.parts import own_weapons
from bot.features.fights.parts import AttackRequest
from bot.locales.vocabulary import named
from bot.modes.usage_die.common import sheet_of
from bot.rules.usage_die.attributes import MELEE
from bot.rules.usage_die.survivor import Gear
from bot.table.state import Character
from bot.table.table import Table


def chosen(table: Table, attacker: Character, request: AttackRequest) -> Gear:
    """A weapon from the sheet or, given its damage, one made up on the spot."""
    sheet = sheet_of(attacker)
    known = own_weapons(sheet)
    if request.damage and not known.matching(request.weapon or ""):
        name = clean_name(request.weapon) if request.weapon else ""
        gear = Gear(name=name, damage="", ability=MELEE)
    elif sheet.weapons:
        name = known.pick(request.weapon) if request.weapon else sheet.weapons[0].name
        gear = next(each for each in sheet.weapons if each.name == name)
    else:
        raise Refusal("no-weapon", who=sheet.shown_name, example=table.mode.term("example-attack"))
    return replace(gear, damage=request.damage or gear.damage)


def is_melee(gear: Gear) -> bool | None:
    """By its name or, failing that, its use of Strength. None if neither tells."""
    words = fold(gear.name).split()
    forms = {form for word in words for form in (word, word.removesuffix("s"))}
    if not forms.isdisjoint(named("word", "melee-weapon").spellings):
        return True
    if not forms.isdisjoint(named("word", "ranged-weapon").spellings):
        return False
    return True if gear.ability == MELEE else None
