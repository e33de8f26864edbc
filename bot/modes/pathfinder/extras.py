"""What `with` adds to one attack."""

from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.text import clean_text
from bot.core.wording import Term
from bot.locales.vocabulary import is_word, list_items, named
from bot.modes.pathfinder.effects import known
from bot.rules.pathfinder.conditions import DIRTY_TRICKS
from bot.rules.pathfinder.creature import Attack, Creature
from bot.rules.pathfinder.damage import PRECISION, Part
from bot.rules.pathfinder.stances import EXTRAS, SNEAK
from bot.rules.turns.effects import Bonus, Effect
from bot.sheets.stat_blocks.damage import read_parts

_MOST_EXTRAS = 10


@dataclass(frozen=True)
class Extras:
    keys: tuple[str, ...] = ()
    dice: tuple[Part, ...] = ()
    sneak: Part | None = None
    trick: str | None = None  # the condition that a dirty trick is to bring

    @property
    def on_attacker(self) -> list[Effect]:
        return [as_effect(key, EXTRAS[key].attacker) for key in self.keys]

    @property
    def on_target(self) -> list[Effect]:
        return [as_effect(key, EXTRAS[key].target) for key in self.keys]

    def arm(self, weapon: Attack, sneaks: bool) -> Attack:
        """The weapon with the dice that they add, which a critical does not multiply."""
        added = (*self.dice, *((self.sneak,) if self.sneak and sneaks else ()))
        if not added:
            return weapon
        parts = (*weapon.extras, *added)
        return replace(weapon, extras=parts)


def names() -> Names[str]:
    return Names("extra", (named("extra", key) for key in EXTRAS))


def as_effect(key: str, bonuses: tuple[Bonus, ...]) -> Effect:
    return Effect(key, 0, (), bonuses=bonuses, key=f"extra-{key}", term=Term(f"extra-{key}"))


def read(typed: str | None, sheet: Creature, is_dirty_trick: bool) -> Extras:
    items = list_items(clean_text(typed)) if typed is not None else []
    limits.within("with", len(items), highest=_MOST_EXTRAS)
    keys: list[str] = []
    dice: list[Part] = []
    trick = None
    for item in items:
        if any(each.isdigit() for each in item):
            dice += read_parts(item.removeprefix("+"), sheet)
        elif is_dirty_trick and (found := known().exactly(item)) and found.thing in DIRTY_TRICKS:
            trick = found.thing
        else:
            keys += _keys(item)
    sneak = _sneak(sheet) if SNEAK in keys else None
    return Extras(tuple(dict.fromkeys(keys)), tuple(dice), sneak, trick)


def _keys(item: str) -> list[str]:
    """Commas are a bother on a phone, so `flank sneak` will do."""
    offered = names()
    words = [offered.exactly(word) for word in item.split() if not is_word(word, "and")]
    if words and all(words) and not offered.exactly(item):
        return [each.thing for each in words if each]
    return [offered.pick(item)]


def _sneak(sheet: Creature) -> Part:
    if sheet.value("sneak-attack") < 1:
        raise Refusal("no-sneak-attack", who=sheet.shown_name)
    return Part(f"{sheet.value('sneak-attack')}d6", (PRECISION,))
