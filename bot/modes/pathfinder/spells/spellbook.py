"""Lists the spells that a sheet or an item can cast, and the counters that casting spends.

It also defines `SpellCast`, which holds one casting while it is resolved.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from bot.core import limits
from bot.core.names import Named, Names, named_literally
from bot.core.text import fold, shorten
from bot.core.wording import Wording
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.locales.vocabulary import named
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.rules.buffs import BUFFS
from bot.modes.pathfinder.rules.casting import Spell, SpellList, SpellSource
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.recovery import RecoverySpell as Restorative
from bot.modes.pathfinder.rules.spells import CHANNELS, NEGATIVE, POSITIVE, SPELLS, Aim, SpellRule
from bot.modes.pathfinder.sheets.words import AMOUNT, compiled, without
from bot.rules.belongings import Counter, Refill, find_by_name
from bot.rules.sheet import Sheet
from bot.table.state import Character
from bot.table.table import Table

MOST_COUNTED = 150  # spell counters on a sheet, leaving room for counters of other kinds
_SLOW_TO_RETURN = ("week", "month", "year")


@dataclass(frozen=True)
class Castable:
    """A spell or a channel of energy, as one sheet or item can cast it."""

    label: Wording
    key: str = ""  # in the table of spells, if it is there
    level: int | None = None
    caster_level: int | None = None
    dc: int | None = None
    dice: str = ""  # of a channel, or as an item's note gives them
    # The names of the counters that can pay for it, in any language. Empty if it is free.
    paid_by: tuple[str, ...] = ()

    @property
    def rule(self) -> SpellRule:
        return SPELLS.get(self.key) or SpellRule(self.level or 0, Aim.FOES)

    def paying_counters(self, sheet: Sheet) -> list[Counter]:
        """Return the sheet's counters that can pay for this spell, with the empty ones last."""
        found = (find_by_name(sheet.belongings.counters, name) for name in self.paid_by)
        return sorted(filter(None, found), key=lambda each: not each.left)

    def is_spent(self, sheet: Sheet) -> bool:
        payers = self.paying_counters(sheet)
        return bool(payers) and not payers[0].left


@cache
def known() -> Names[Castable]:
    """Return the names of all the spells in the table, as anyone might cast them from a scroll."""
    entries = (named(_group(key), key) for key in SPELLS if key not in CHANNELS.values())
    return Names("spell", (each.of(Castable(each.label, each.thing)) for each in entries))


def castable(sheet: Sheet) -> Names[Castable]:
    """Return the sheet's spells and channels, whether spent or not.

    A spell that is on several lists appears once.
    """
    found: dict[str, Named[Castable]] = {}
    for entry in _entries(sheet.of(Creature)):
        first = found.setdefault(entry.spellings[0], entry)
        costs = first.thing.paid_by and entry.thing.paid_by
        paid_by = tuple(dict.fromkeys((*first.thing.paid_by, *costs))) if costs else ()
        found[entry.spellings[0]] = first.of(replace(first.thing, paid_by=paid_by))
    return Names("spell", found.values())


def counters(table: Table, sheet: Sheet) -> list[Counter]:
    """Return full counters for the sheet's spell slots, limited spells and channels."""
    found: dict[str, Counter] = {}
    for name, uses, refill in _uses(sheet.of(Creature), table.settings.language):
        had = found.get(fold(name))
        uses = max(0, min(limits.NUMBER, uses + (had.max if had else 0)))
        found[fold(name)] = Counter(name, uses, uses, refill)
    return list(found.values())[:MOST_COUNTED]


def _uses(sheet: Creature, language: Language) -> Iterator[tuple[str, int, Refill]]:
    for channel in (each for each in sheet.channels if each.uses):
        yield _channel_name(channel.energy, language), channel.uses or 0, Refill.DAILY
    for spells in sheet.spell_lists:
        for slots in spells.slots if spells.source is SpellSource.KNOWN else ():
            yield _slots_name(spells, slots.level, language), slots.per_day, Refill.DAILY
        for spell in (each for each in spells.spells if each.uses):
            refill = Refill.NEVER if spell.per in _SLOW_TO_RETURN else Refill.DAILY
            yield spell.name, spell.uses or 0, refill


def _entries(sheet: Creature) -> Iterator[Named[Castable]]:
    for channel in sheet.channels:
        kind = named("spell-name", CHANNELS.get(channel.energy, CHANNELS[POSITIVE]))
        names = tuple(_channel_name(channel.energy, each) for each in Language)
        yield kind.of(
            Castable(kind.label, kind.thing, dc=channel.dc, dice=channel.dice, paid_by=names)
        )
    for spells in sheet.spell_lists:
        for spell in spells.spells:
            entry = known().exactly(spell.name) or named_literally(Castable(spell.name), spell.name)
            yield entry.of(
                replace(
                    entry.thing,
                    level=spell.level,
                    caster_level=spells.caster_level,
                    dc=spell.dc or _inferred_dc(spells, spell),
                    paid_by=_paid_by(spells, spell),
                )
            )


def _paid_by(spells: SpellList, spell: Spell) -> tuple[str, ...]:
    if spell.uses:
        return (spell.name,)
    if spells.source is SpellSource.KNOWN and spell.level:
        return tuple(_slots_name(spells, spell.level, each) for each in Language)
    return ()


def _inferred_dc(spells: SpellList, spell: Spell) -> int | None:
    """Infer a spell's DC from the other spells on its list.

    The lowest base is used, since a feat may have raised some of them.
    """
    bases = [each.dc - each.level for each in spells.spells if each.dc and each.level is not None]
    return min(bases) + spell.level if bases and spell.level is not None else None


def _slots_name(spells: SpellList, level: int, language: Language) -> str:
    slots = catalogue.line(language, "counter-slots", {"level": level})
    return shorten(f"{slots} ({spells.name})" if spells.name else slots, limits.NAME_LENGTH)


def _channel_name(energy: str, language: Language) -> str:
    return catalogue.line(language, f"spell-name-{CHANNELS.get(energy, CHANNELS[POSITIVE])}")


def _group(key: str) -> str:
    return "effect-name" if key in BUFFS else "choice" if key in {*Restorative} else "spell-name"


_CASTER_LEVEL = r"<block:caster-level>:? ?([1-9][0-9]?)(?:st|nd|rd|th|\.?[º°])?(?!\w)"
_SPELL_ITEM = r"^<word:vessel>:?(?: <block:of>)? (.+)|^(.+) <word:vessel>$"


def spell_in(name: str, note: str) -> Castable | None:
    """Return the spell in an item such as `wand of magic missile`.

    Return None if the spell is unknown, or the note holds more than a caster level and dice.
    """
    found = compiled(_SPELL_ITEM).match(without(rf"{_CASTER_LEVEL}|[()]", name))
    spell = known().exactly(found[1] or found[2]) if found else None
    dice = without(_CASTER_LEVEL, note)
    if spell is None or (dice and not _could_be_its_dice(dice, spell.thing.rule)):
        return None
    grade, stated = spell.thing.rule.level, compiled(_CASTER_LEVEL).search(f"{name} {note}")
    # Its maker is taken to have had the lowest level, and the lowest score, that could cast it.
    level = int(stated[1]) if stated else max(1, 2 * grade - 1)
    return replace(spell.thing, caster_level=level, dc=10 + grade + grade // 2, dice=dice)


def _could_be_its_dice(text: str, rule: SpellRule) -> bool:
    is_dice = "d" in text and compiled(AMOUNT).fullmatch(text)
    return bool(is_dice and rule.dice and not rule.shots)


@dataclass(frozen=True)
class SpellCast:
    """One casting of a spell, with all that is needed to resolve it."""

    table: Table
    caster: Character
    spell: Castable
    rule: SpellRule  # the spell's, as the command's options leave it
    level: int  # the caster's; 0 if nothing gives it
    dc: int | None
    modifier: int = 0
    damage: str | None = None  # as typed, in place of the spell's dice
    duration: str | None = None
    is_early: bool = False
    to_harm: bool = False
    is_recognised: bool = True  # if not, the spell's label is only "a spell"

    @property
    def dice(self) -> str:
        return self.spell.dice or (self.rule.dice(self.level) if self.rule.dice else "")

    @property
    def shots(self) -> int:
        return self.rule.shots(self.level) if self.rule.shots else 1

    @property
    def does_something(self) -> bool:
        """Return whether the bot knows of anything to roll or apply for this spell."""
        return bool(self.spell.key or self.damage or self.rule.effect or self.rule.save)

    def is_hostile_to(self, target: Character) -> bool:
        """Return whether the spell works against this target, as a cure does against undead."""
        if self.rule.cures:
            return _is_undead(sheet_of(target)) != (NEGATIVE in self.rule.types)
        return self.rule.is_hostile if self.spell.key else bool(self.damage or self.rule.save)


def _is_undead(sheet: Creature) -> bool:
    return sheet.creature_type == "undead" or NEGATIVE in sheet.immune
