"""What a `/cast` asks for: the spell, and its figures from the sheet or the options."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.core import limits
from bot.core.names import Names, WholeNames
from bot.core.refusal import Refusal
from bot.core.text import clean_name
from bot.core.wording import Term
from bot.features.belongings import counters
from bot.locales.vocabulary import is_word
from bot.modes.pathfinder import magic_items, restoratives, spellbook
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.effects import HIGHEST_LEVEL, affected
from bot.modes.pathfinder.spellbook import Castable
from bot.modes.pathfinder.working import Working
from bot.rules.pathfinder.creature import Creature
from bot.rules.pathfinder.figures import LEVEL, MENTAL_SCORES, NEGATIVE_LEVELS, ability_modifier
from bot.rules.pathfinder.spells import Saving, SpellRule
from bot.rules.sheet import Sheet
from bot.table.state import Character
from bot.table.table import Table


class Save(StrEnum):
    FORTITUDE = "fort"
    REFLEX = "ref"
    WILL = "will"


@dataclass(frozen=True)
class CastRequest:
    """All but the first three replace what the sheet and the table of spells give."""

    spell: str
    targets: str | None = None
    using: str | None = None  # the counter that pays instead
    level: int | None = None
    dc: int | None = None
    save: Save | None = None
    half: bool = False
    damage: str | None = None
    effect: str | None = None
    duration: str | None = None
    modifier: int = 0
    to_harm: bool = False  # its energy is to heal nobody, whatever its first target is


def offered(sheet: Sheet, using: str | None) -> Names[Castable]:
    """Any spell can come from a wand, or from a sheet that lists none."""
    own = spellbook.castable(sheet)
    if using is None and sheet.of(Creature).spell_lists:
        return WholeNames("spell", own.entries)
    others = (e for e in spellbook.known().entries if not own.exactly(e.spellings[0]))
    return WholeNames("spell", (*own.entries, *others))


def spell_of(caster: Character, request: CastRequest) -> Castable:
    names = offered(caster.sheet, request.using)
    is_listed = request.using is None and sheet_of(caster).spell_lists
    found = spellbook.known().exactly(request.spell)
    if is_listed and found and not names.exactly(request.spell):
        raise Refusal("spell-not-on-sheet", who=caster.name, spell=found.label)
    if names.matching(request.spell):
        return names.pick(request.spell)
    says_what_it_does = request.damage or request.effect or request.save
    if is_listed or (names.nearest(request.spell) and not says_what_it_does):
        return names.pick(request.spell)
    return Castable(clean_name(request.spell))


def worked_out(table: Table, caster: Character, request: CastRequest) -> Working:
    spell = spell_of(caster, request)
    if held := _in_wand(caster, spell, request.using):
        spell = held
        dc = held.dc if request.dc is None and held.rule.save else request.dc
        level = held.caster_level if request.level is None else request.level
        request = replace(request, level=level, dc=dc)
    rule = _as_asked(spell, request)
    level = _caster_level(caster, spell, request)
    dc = _dc(table, caster, spell, request) if rule.save else None
    working = Working(table, caster, spell, rule, level, dc, request.modifier)
    return replace(
        working, damage=request.damage, duration=request.duration, to_harm=request.to_harm
    )


def _in_wand(caster: Character, spell: Castable, using: str | None) -> Castable | None:
    """A wand casts with figures of its own, and not with its holder's."""
    if using is None or is_word(using, "none"):
        return None
    wand = counters.names(caster.sheet).pick(using)
    held = magic_items.spell_in(wand.name, wand.does)
    return held if held and held.key == spell.key else None


def _as_asked(spell: Castable, request: CastRequest) -> SpellRule:
    rule = spell.rule
    limits.within("modifier", request.modifier)
    only_helps = spell.key and not (rule.is_hostile or rule.cures)
    unused = {
        "damage": request.damage and only_helps and not rule.dice,
        "save": request.save and only_helps,
        "effect": request.effect and spell.key in restoratives.SPELLS,
        "modifier": request.modifier and not rule.touch,
    }
    if option := next(filter(unused.get, unused), None):
        raise Refusal("spell-has-no-use-for", spell=spell.label, option=Term(f"option-{option}"))
    if request.half and not (request.damage or rule.dice):
        raise Refusal("half-needs-damage")
    if (request.half or request.dc is not None) and not (request.save or rule.save):
        raise Refusal("spell-needs-save")
    if request.duration and not (request.effect or rule.effect):
        raise Refusal("duration-needs-effect")
    return replace(
        rule,
        save=request.save.value if request.save else rule.save,
        saving=Saving.HALVES if request.half else rule.saving,
        area=rule.area or (request.half and request.save is Save.REFLEX),
        effect=clean_name(request.effect) if request.effect else rule.effect,
    )


def _caster_level(caster: Character, spell: Castable, request: CastRequest) -> int:
    """0 if nothing gives it."""
    if request.level is not None:
        return limits.within("level", request.level, lowest=1, highest=HIGHEST_LEVEL)
    level = min(HIGHEST_LEVEL, spell.caster_level or caster.sheet.value(LEVEL))
    return level and max(1, level - caster.sheet.value(NEGATIVE_LEVELS))


def _dc(table: Table, caster: Character, spell: Castable, request: CastRequest) -> int | None:
    """A sheet does not say which score it casts with, so it is taken to be the best."""
    if request.dc is not None:
        return limits.within("dc", request.dc, lowest=1)
    sheet, creature = sheet_of(caster), affected(table, caster, in_own_turn=True)
    scores = [key for key in (("cha",) if spell.dice else MENTAL_SCORES) if key in sheet.stats]
    score = max(scores, key=sheet.value, default=None)
    if spell.dc:
        return spell.dc + (creature.modifier_change(score) if score else 0)
    if score is None or not (spell.key or spell.level is not None):
        return None
    grade = spell.rule.level if spell.level is None else spell.level
    base = 10 + (sheet.value(LEVEL) // 2 if spell.dice else grade)
    return base + ability_modifier(sheet.value(score)) + creature.modifier_change(score)
