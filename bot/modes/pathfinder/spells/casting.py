"""The use cases of `/cast`, which settle the caster, the spell, its targets and its cost.

Potions, scrolls and wands are also cast from here. `resolving` applies what the spell does.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.names import Names, WholeNames
from bot.core.refusal import Refusal
from bot.core.text import clean_name
from bot.core.wording import Term, Wording
from bot.features.belongings import counters
from bot.features.belongings.parts import Power
from bot.features.characters import reporting
from bot.features.fights import concealment, queueing, turn_actions, turns
from bot.features.fights.effect_requests import require_may_harm
from bot.features.fights.queueing import Plan
from bot.locales.vocabulary import is_word
from bot.modes.pathfinder import stances
from bot.modes.pathfinder.combat import attacks
from bot.modes.pathfinder.common import FAMILY, sheet_of
from bot.modes.pathfinder.effects import HIGHEST_LEVEL, affected, known
from bot.modes.pathfinder.rules import buffs
from bot.modes.pathfinder.rules.conditions import CONDITIONS
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.figures import (
    LEVEL,
    MENTAL_SCORES,
    NEGATIVE_LEVELS,
    ability_modifier,
)
from bot.modes.pathfinder.rules.spells import Aim, Saving, SpellRule
from bot.modes.pathfinder.rules.stances import RAGE
from bot.modes.pathfinder.spells import resolving, restoratives, spellbook
from bot.modes.pathfinder.spells.spellbook import Castable, SpellCast
from bot.rules.belongings import Counter
from bot.rules.events import Event
from bot.rules.sheet import Sheet
from bot.rules.turns.order import Side
from bot.table import deputies, initiative, roster
from bot.table.audiences import Audience
from bot.table.enforcement import applies_to_caller
from bot.table.requests import require_family
from bot.table.state import Character
from bot.table.table import Table


class Save(StrEnum):
    FORTITUDE = "fort"
    REFLEX = "ref"
    WILL = "will"


@dataclass(frozen=True)
class CastRequest:
    """The options of `/cast`.

    Those from `level` to `duration` override what the sheet and the table of spells give.
    """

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
    to_harm: bool = False  # use its energy to damage and not to heal, whoever the first target is


def offered(sheet: Sheet, using: str | None) -> Names[Castable]:
    """Return the spells that the sheet may cast.

    Every known spell is included if `using` is given, as for a wand, or if the sheet lists none.
    """
    own = spellbook.castable(sheet)
    if using is None and sheet.of(Creature).spell_lists:
        return WholeNames("spell", own.entries)
    others = (e for e in spellbook.known().entries if not own.exactly(e.spellings[0]))
    return WholeNames("spell", (*own.entries, *others))


def spell_of(caster: Character, request: CastRequest) -> Castable:
    """Find the spell that the request names, or make a bare one if the name is unknown."""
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


def prepare_cast(table: Table, caster: Character, request: CastRequest) -> SpellCast:
    """Return the cast with its spell, rule, caster level and DC worked out from the request."""
    spell = spell_of(caster, request)
    if held := _in_wand(caster, spell, request.using):
        spell = held
        dc = held.dc if request.dc is None and held.rule.save else request.dc
        level = held.caster_level if request.level is None else request.level
        request = replace(request, level=level, dc=dc)
    rule = _as_asked(spell, request)
    level = _caster_level(caster, spell, request)
    dc = _dc(table, caster, spell, request) if rule.save else None
    cast = SpellCast(table, caster, spell, rule, level, dc, request.modifier)
    return replace(cast, damage=request.damage, duration=request.duration, to_harm=request.to_harm)


def _in_wand(caster: Character, spell: Castable, using: str | None) -> Castable | None:
    """Return the spell as held by the item that `using` names, or None if it does not hold it.

    A wand casts with its own caster level and DC, and not with its holder's.
    """
    if using is None or is_word(using, "none"):
        return None
    wand = counters.names(caster.sheet).pick(using)
    held = spellbook.spell_in(wand.name, wand.does)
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
    """Return the level given, or else the caster's less any negative levels, or 0 if unknown."""
    if request.level is not None:
        return limits.within("level", request.level, lowest=1, highest=HIGHEST_LEVEL)
    level = min(HIGHEST_LEVEL, spell.caster_level or caster.sheet.value(LEVEL))
    return level and max(1, level - caster.sheet.value(NEGATIVE_LEVELS))


def _dc(table: Table, caster: Character, spell: Castable, request: CastRequest) -> int | None:
    """Return the spell's save DC, or None if it cannot be worked out.

    A sheet does not say which score it casts with, so its best mental score is assumed.
    """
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


@dataclass(frozen=True)
class Cast(Event, tag="cast"):
    """A character cast a spell."""

    who: CharacterName
    what: Wording
    targets: tuple[CharacterName, ...]
    types: tuple[str, ...]
    kind: str  # of save
    dc: int | None
    level: int | None


@dataclass(frozen=True)
class PlannedSpell(Plan, tag="planned-spell"):
    """A spell chosen ahead of casting, for a queued turn or from the panel."""

    request: CastRequest

    @property
    def label(self) -> Wording:
        found = spellbook.known().exactly(self.request.spell)
        return found.label if found else self.request.spell

    def helps(self, table: Table, actor: Character, targets: Sequence[Character]) -> bool:
        cast = prepare_cast(table, actor, self.request)
        is_hostile = any(map(cast.is_hostile_to, targets)) or _is_hostile_effect(
            self.request.effect
        )
        return cast.does_something and not is_hostile

    def play(self, table: Table, actor: Character, targets: Sequence[Character]) -> None:
        cast_at(table, actor, targets, self.request)


def cast(table: Table, request: CastRequest, name: str | None, reaction: bool = False) -> None:
    require_family(table, FAMILY, "cast")
    if not (name or reaction):
        turn_actions.resume_delayed_turn(table)
    is_whoever_is_up = name is None and table.fight and initiative.up_for_caller(table)
    caster = turns.one_whose_turn(table, None) if is_whoever_is_up else deputies.acting(table, name)
    cast_at(table, caster, _targets(table, caster, request), request, reaction)


def queue(table: Table, request: CastRequest, name: str | None, reaction: bool) -> None:
    require_family(table, FAMILY, "cast")
    if reaction:
        raise Refusal("reaction-not-queued")
    aims = [(each, _targets(table, each, request)) for each in queueing.actors(table, name)]
    queueing.queue(table, PlannedSpell(request), aims)


def cast_at(
    table: Table,
    caster: Character,
    targets: Sequence[Character],
    request: CastRequest,
    reaction: bool = False,
) -> None:
    """Cast a spell at the targets: check it, announce it, pay for it and apply it.

    It does not check that the caller may act for the caster, which must be settled beforehand.
    """
    cast = prepare_cast(table, caster, request)
    spell, rule = cast.spell, cast.rule
    resolving.require_valid_cast(cast, targets)
    _require_not_raging(table, caster)
    early = _begin(cast, targets, request.effect, reaction)
    types = () if request.damage else rule.types
    names = tuple(each.name for each in targets)
    shown_save = rule.save if any(map(cast.is_hostile_to, targets)) else ""
    whole = Cast(caster.name, spell.label, names, types, shown_save, cast.dc, cast.level or None)
    veiled = replace(whole, dc=None, level=None) if caster.is_npc else whole
    if resolving.is_recognised(cast):
        reporting.emit_veiled(table, whole, veiled)
    else:
        reporting.emit_veiled(table, whole, replace(veiled, what=resolving.A_SPELL))
        if isinstance(spell.label, Term):
            table.emit(resolving.SpellNote(spell.label), Audience.GM)
        unnamed = replace(spell, label=resolving.A_SPELL)
        cast = replace(cast, spell=unnamed, is_recognised=False)
    if counter := _counter_to_spend(caster, spell, request.using):
        counters.spend(table, caster, counter)
    resolving.resolve(replace(cast, is_early=early), targets)


def power_of(name: str, note: str) -> Power | None:
    """Return the power that `/use` runs for a potion, scroll or wand, if it holds a known spell."""
    if (spell := spellbook.spell_in(name, note)) is None:
        return None
    takes_one = spell.rule.aim in (Aim.ALLY, Aim.FOE)
    return Power(partial(_cast_from_item, spell), spell.rule.is_hostile, takes_one)


def _cast_from_item(spell: Castable, table: Table, user: Character, aimed: str | None) -> None:
    cast = SpellCast(table, user, spell, spell.rule, spell.caster_level or 1, spell.dc)
    targets = _aimed_at(table, user, spell, aimed)
    resolving.require_valid_cast(cast, targets)
    resolving.resolve(replace(cast, is_early=_begin(cast, targets)), targets)


def _begin(
    cast: SpellCast,
    targets: Sequence[Character],
    effect: str | None = None,
    reaction: bool = False,
) -> bool:
    """Check that the caster may cast now, and take their action.

    Return whether they are acting early, ahead of their place in the turn order.
    """
    table, caster = cast.table, cast.caster
    opposed = [each for each in targets if cast.is_hostile_to(each)]
    require_may_harm(table, targets if _is_hostile_effect(effect) else opposed)
    roster.require_reach(table, targets)
    _require_able(table, caster)
    if opposed:
        concealment.show(table, [caster])
    # Whether energy damages an NPC is secret, so the refusal must not depend on it.
    may_be_hostile = opposed or any(each.is_npc for each in targets if cast.rule.cures or effect)
    if may_be_hostile and applies_to_caller(table):
        turn_actions.require_may_deal_damage(table, caster, reaction)
    return _take_action(table, caster, reaction)


def _is_hostile_effect(effect: str | None) -> bool:
    found = known().exactly(effect or "")
    rule = found and (CONDITIONS.get(found.thing) or buffs.BUFFS[found.thing])
    return bool(rule and rule.is_harmful)


def _targets(table: Table, caster: Character, request: CastRequest) -> list[Character]:
    return _aimed_at(table, caster, spell_of(caster, request), request.targets)


def _aimed_at(
    table: Table, caster: Character, spell: Castable, typed: str | None
) -> list[Character]:
    aim = spell.rule.aim
    if typed is not None:
        return (roster.resolve_list if spell.rule.shots else roster.targets)(table, typed)
    seat = table.fight.order.find(caster.id) if table.fight else None
    if aim is Aim.ALLIES and (seat or not caster.is_npc):
        return roster.targets(table, seat.side if seat else Side.PARTY)
    return [] if spell.rule.is_hostile else [caster]


def _counter_to_spend(caster: Character, spell: Castable, using: str | None) -> Counter | None:
    if using is not None:
        return None if is_word(using, "none") else counters.names(caster.sheet).pick(using)
    if spell.is_spent(caster.sheet):
        raise Refusal("spell-is-spent", who=caster.name, spell=spell.label)
    return next(iter(spell.paying_counters(caster.sheet)), None)


def _require_able(table: Table, caster: Character) -> None:
    if not caster.sheet.can_fight:
        raise Refusal("cannot-fight", who=caster.name)
    turn_actions.require_unhalted(table, caster)
    if why := attacks.preventing_condition(table, affected(table, caster, in_own_turn=True)):
        raise Refusal("cannot-cast", who=caster.name, why=why)


def _require_not_raging(table: Table, caster: Character) -> None:
    if applies_to_caller(table) and RAGE in stances.held_by(table, caster):
        raise Refusal("cannot-cast", who=caster.name, why=buffs.term(RAGE))


def _take_action(table: Table, caster: Character, reaction: bool) -> bool:
    """Take the caster's action or reaction, and return whether they are acting early.

    A helpful spell cast out of turn is recorded, but takes no action.
    """
    fight = table.fight
    is_theirs = fight and fight.order.find(caster.id) and initiative.may_act(table, fight, caster)
    return bool(is_theirs or reaction) and turn_actions.record_action(table, caster, reaction)
