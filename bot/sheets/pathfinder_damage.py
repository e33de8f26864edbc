"""Damage as people type it: `1d8+str slashing plus 2d6 fire`."""

import re
from dataclasses import replace
from functools import cache, partial

from bot.core.names import Names, as_typed
from bot.core.refusal import Refusal
from bot.core.text import fold, normalise, one_line, shorten
from bot.dice.parser import parse_amount
from bot.locales.vocabulary import named, written_forms
from bot.rules.pathfinder.creature import Attack, Creature
from bot.rules.pathfinder.damage import NONLETHAL, TYPES, Part
from bot.rules.pathfinder.figures import BONUSES, LEVEL, SCORES

_NAMED_TERM = re.compile(r"(?P<sign>^|[-+*(]) ?(?P<name>[^\W\d_]{2,}(?:[ -][^\W\d_]+){0,2})")
_WORDS = re.compile(r"\[[^\]]*\]|(?:(?<= )|^)\(?[^\W\d_]{2,}\b[,)]?")


def with_damage(attack: Attack, typed: str, sheet: Creature) -> Attack:
    """With other dice, which may name the sheet's figures: `2d6+str plus 1d6 fire`.

    The weapon keeps its own extra dice, except those of a type that is given again.
    """
    own, *added = read_parts(typed, sheet)
    given = {part.types for part in added if part.types}
    extras = (*(part for part in attack.extra_parts if part.types not in given), *added)
    only_spares = own.types == (NONLETHAL,)
    return replace(
        attack,
        damage=own.dice,
        types=(*attack.types, NONLETHAL) if only_spares else own.types or attack.types,
        extra_damage="+".join(part.dice for part in extras),
        extras=extras,
    )


def read_parts(typed: str, sheet: Creature | None = None) -> tuple[Part, ...]:
    """A new part begins at `plus`, and at dice that are added after a word."""
    text = one_line(normalise(typed))
    if sheet is not None:
        text = _NAMED_TERM.sub(partial(_as_number, sheet), text)
    parts = []
    for piece in _separator().split(text):
        words = " ".join(_WORDS.findall(piece))
        dice = one_line(_WORDS.sub("", piece))
        if not dice:
            raise Refusal("not-an-amount", text=shorten(typed, 40))
        parse_amount(piece)
        parts.append(Part(dice, types_in(words)))
    return tuple(parts)


def types_in(words: str) -> tuple[str, ...]:
    """The damage types that the words name. A score's name means damage to it."""
    said = f" {fold(words)} "

    def says(group: str, key: str) -> bool:
        return any(f" {each} " in said for each in named(group, key).spellings)

    # `con` is also Spanish for "with", and then something follows it.
    said = re.sub(r" con (?!damage|drain)(?=\w)", " ", said)
    loss = "drain" if says("word", "drain") else "damage"
    scores = tuple(f"{score}-{loss}" for score in SCORES if says("stat", score))
    return scores or tuple(each for each in TYPES if says("damage-type", each))


@cache
def _separator() -> re.Pattern[str]:
    plus = "|".join({*written_forms("word-plus"), *named("word", "plus").spellings})
    after_a_word = r"(?:(?<=[^\W\d]{3})|(?<=\])) ?[+,] ?(?=[0-9]*d[0-9]|[0-9]+ ?[^\W\d]{3})"
    return re.compile(rf",? (?:{plus}) |{after_a_word}", re.IGNORECASE)


def _as_number(sheet: Creature, found: re.Match[str]) -> str:
    own = (as_typed(key, stat.name) for key, stat in sheet.stats.items() if stat.name)
    names = Names("stat", (*own, *(named("stat", key) for key in (LEVEL, *SCORES, *BONUSES))))
    words = found["name"].split(" ")
    for count in range(len(words), 0, -1):
        if figure := names.exactly(" ".join(words[:count])):
            bonus = sheet.bonus(figure.thing)
            term = f"{bonus:+}" if found["sign"] == "+" else f"{found['sign']}{bonus}"
            return " ".join((term, *words[count:]))
    return found[0]
