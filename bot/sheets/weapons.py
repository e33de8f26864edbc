"""This module parses the weapons on a sheet, as in `claws +1 (Scuffling); pistol 1d8`."""

import re
from collections.abc import Iterator

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import clean_name, fold, one_line, shorten, split_items
from bot.locales.vocabulary import is_word, named
from bot.sheets.scanning import mentions

_DAMAGE = r"(?P<damage>[+-] ?[0-9]+|[0-9]+|[0-9]*d[0-9][0-9d+ -]*?)"
_ASIDE = r"(?: ?\((?P<aside>[^()]+)\))?"
_FORMS = tuple(
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_DAMAGE} ?\((?P<name>[^()]+)\){_ASIDE}",
        rf"(?P<name>[^()]+?) ?\({_DAMAGE}(?:, ?(?P<aside>[^()]+))?\)",
        rf"(?P<name>.+?):? \(?{_DAMAGE}\)?{_ASIDE}",
        rf"(?=[+-]|[0-9]*d[0-9]){_DAMAGE} (?P<name>[^\W\d][^()]+?){_ASIDE}",
    )
)
_CALIBRE = re.compile(r"[0-9]{2,}")
_WORDS = re.compile(r"(?:\b(?:de|of) )?[^\W\d]+:?")
_LONGEST = 200


def weapons_in(text: str) -> Iterator[tuple[str, str | None, str | None]]:
    """Yield the name of each weapon, with its damage and its ability if they are given."""
    for item in map(_without_damage_word, split_items(text)):
        forms = (form.fullmatch(item) for form in _FORMS if len(item) <= _LONGEST)
        found = next(filter(None, forms), None)
        # In `Colt 45`, the number is no damage.
        if found is None or (_CALIBRE.fullmatch(found["damage"]) and _is_firearm(item)):
            yield clean_name(shorten(item, limits.NAME_LENGTH)), None, None
        else:
            yield clean_name(found["name"]), found["damage"], found["aside"]


def _without_damage_word(item: str) -> str:
    """Strip the word from `claws (damage +1)` or `claws 1d6 damage`, unless it is the only name."""
    bare = one_line(_WORDS.sub(lambda found: "" if is_word(found[0], "damage") else found[0], item))
    return bare.replace("( ", "(").replace(" )", ")") if re.search(r"[^\W\d]{2}", bare) else item


def _is_firearm(name: str) -> bool:
    return mentions(name, ["firearms"], "word") or mentions(
        name, ["light-firearm", "heavy-firearm"], "weapon"
    )


def unreadable_weapon(text: str, example: str) -> Refusal:
    """Return the refusal for a weapon that cannot be parsed."""
    return Refusal("weapon-unreadable", text=shorten(text, 40), example=example)


def listed_weapons(text: str, example: str) -> Iterator[tuple[str, str, str | None]]:
    """Yield each weapon's name, damage and ability, as in `claws +1 (Scuffling); pistol 1d8`.

    A weapon with no damage is refused.
    """
    for name, damage, ability in weapons_in(text):
        if damage is None:
            raise unreadable_weapon(name, example)
        yield name, damage, ability


def is_melee_name(name: str) -> bool | None:
    """Return whether a name is a common melee weapon's or a ranged one's, or None if neither."""
    forms = {form for word in fold(name).split() for form in (word, word.removesuffix("s"))}
    if not forms.isdisjoint(named("word", "melee-weapon").spellings):
        return True
    return None if forms.isdisjoint(named("word", "ranged-weapon").spellings) else False
