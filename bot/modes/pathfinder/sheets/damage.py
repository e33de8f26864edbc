"""Parses damage as people type it: `1d8+str slashing plus 2d6 fire`."""

import re
from dataclasses import replace
from functools import partial

from bot.core.names import Names, named_literally
from bot.core.text import fold
from bot.dice.amounts import split_amount
from bot.locales.vocabulary import named
from bot.modes.pathfinder.rules.creature import Attack, Creature
from bot.modes.pathfinder.rules.damage import NONLETHAL, QUALITIES, TYPES, DamageDice
from bot.modes.pathfinder.rules.figures import BONUSES, LEVEL, SCORES
from bot.modes.pathfinder.sheets.words import keys_in


def with_damage(attack: Attack, typed: str, sheet: Creature) -> Attack:
    """Return the attack with its damage replaced by typed dice: `2d6+str plus 1d6 fire`.

    The dice may name the sheet's figures. The weapon keeps its own extra dice, except those of a
    type that is given again.
    """
    own, *added = read_parts(typed, sheet)
    given = {part.types for part in added if part.types}
    extras = (*(part for part in attack.extras if part.types not in given), *added)
    is_only_nonlethal = own.types == (NONLETHAL,)
    terms = split_amount(typed, partial(_bonus, sheet))
    words = " ".join(dict.fromkeys(each.words.strip() for each in terms if each.words.strip()))
    made_of = keys_in(words, "quality", QUALITIES) if words else ()
    keeps_its_own = len(extras) > len(added) or bool(attack.riders)
    return replace(
        attack,
        qualities=tuple(dict.fromkeys((*attack.qualities, *made_of))),
        note=", ".join(filter(None, (words, attack.note if keeps_its_own or not words else ""))),
        damage=own.dice,
        types=(*attack.types, NONLETHAL) if is_only_nonlethal else own.types or attack.types,
        extras=extras,
    )


def read_parts(typed: str, sheet: Creature | None = None) -> tuple[DamageDice, ...]:
    """Parse damage into its parts, each with its dice and types.

    A plain number with no type, such as a bonus, joins the first part unless it follows `plus`.
    """
    parts: list[DamageDice] = []
    for each in split_amount(typed, partial(_bonus, sheet) if sheet else None):
        part = DamageDice(each.notation, types_in(each.words))
        if parts and not (each.is_extra or part.types or "d" in part.dice.lower()):
            sign = "" if part.dice.startswith("-") else "+"
            parts[0] = replace(parts[0], dice=f"{parts[0].dice}{sign}{part.dice}")
        else:
            parts.append(part)
    return tuple(replace(part, dice=part.dice.replace("+-", "-")) for part in parts)


def types_in(words: str) -> tuple[str, ...]:
    """Return the damage types that the words name. A score's name means damage or drain to it."""
    said = f" {fold(words)} "
    for metal in named("quality", "cold-iron").spellings:  # which deals no cold damage
        said = said.replace(f" {metal} ", " ")

    def says(group: str, key: str) -> bool:
        return any(f" {each} " in said for each in named(group, key).spellings)

    # `con` is also Spanish for "with", and then something follows it.
    said = re.sub(r" con (?!damage|drain)(?=\w)", " ", said)
    loss = "drain" if says("word", "drain") else "damage"
    scores = tuple(f"{score}-{loss}" for score in SCORES if says("stat", score))
    return scores or tuple(each for each in TYPES if says("damage-type", each))


def _bonus(sheet: Creature, name: str, _whole: bool) -> int | None:
    own = (named_literally(key, stat.name) for key, stat in sheet.stats.items() if stat.name)
    names = Names("stat", (*own, *(named("stat", key) for key in (LEVEL, *SCORES, *BONUSES))))
    figure = names.exactly(name)
    return sheet.bonus(figure.thing) if figure else None
