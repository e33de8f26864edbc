"""`/cast`: who casts what at whom, and what it costs. `spellwork` does the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Term, Wording
from bot.features.belongings import counters
from bot.features.belongings.parts import Power
from bot.features.characters import reporting
from bot.features.fights import queueing, turn_actions, turns, unseen
from bot.features.fights.casting import require_own
from bot.features.fights.queueing import Plan
from bot.locales.vocabulary import is_word
from bot.modes.pathfinder import (
    cast_requests,
    combat,
    magic_items,
    spellbook,
    spellcraft,
    spellwork,
    stances,
)
from bot.modes.pathfinder.cast_requests import CastRequest
from bot.modes.pathfinder.common import FAMILY
from bot.modes.pathfinder.effects import affected, known
from bot.modes.pathfinder.spellbook import Castable
from bot.modes.pathfinder.working import Working
from bot.rules.belongings import Counter
from bot.rules.events import Event
from bot.rules.pathfinder import buffs
from bot.rules.pathfinder.conditions import CONDITIONS
from bot.rules.pathfinder.spells import Aim
from bot.rules.pathfinder.stances import RAGE
from bot.rules.turns.order import Side
from bot.table import deputies, initiative, roster
from bot.table.audiences import Audience
from bot.table.enforcement import binds_caller
from bot.table.requests import require_family
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class Cast(Event, tag="cast"):
    who: CharacterName
    what: Wording
    targets: tuple[CharacterName, ...]
    types: tuple[str, ...]
    kind: str  # of save
    dc: int | None
    level: int | None


@dataclass(frozen=True)
class PlannedSpell(Plan, tag="planned-spell"):
    request: CastRequest

    @property
    def label(self) -> Wording:
        found = spellbook.known().exactly(self.request.spell)
        return found.label if found else self.request.spell

    def helps(self, table: Table, actor: Character, targets: Sequence[Character]) -> bool:
        working = cast_requests.worked_out(table, actor, self.request)
        is_hostile = any(map(working.harms, targets)) or _is_a_bane(self.request.effect)
        return working.does_something and not is_hostile

    def play(self, table: Table, actor: Character, targets: Sequence[Character]) -> None:
        cast_at(table, actor, targets, self.request)


def cast(table: Table, request: CastRequest, name: str | None, reaction: bool = False) -> None:
    require_family(table, FAMILY, "cast")
    if not (name or reaction):
        turn_actions.take_held_turn(table)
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
    """Every spell comes through here. Whether the caller may act for the caster is settled."""
    working = cast_requests.worked_out(table, caster, request)
    spell, rule = working.spell, working.rule
    spellwork.require_sense(working, targets)
    _require_calm(table, caster)
    early = _begin(working, targets, request.effect, reaction)
    types = () if request.damage else rule.types
    names = tuple(each.name for each in targets)
    shown_save = rule.save if any(map(working.harms, targets)) else ""
    whole = Cast(
        caster.name, spell.label, names, types, shown_save, working.dc, working.level or None
    )
    veiled = replace(whole, dc=None, level=None) if caster.is_npc else whole
    if spellcraft.is_recognised(working):
        reporting.tell_veiled(table, whole, veiled)
    else:
        reporting.tell_veiled(table, whole, replace(veiled, what=spellcraft.A_SPELL))
        if isinstance(spell.label, Term):
            table.tell(spellwork.MoreToIt(spell.label), Audience.GM)
        unnamed = replace(spell, label=spellcraft.A_SPELL)
        working = replace(working, spell=unnamed, is_recognised=False)
    if purse := _purse(caster, spell, request.using):
        counters.spend(table, caster, purse)
    spellwork.work(replace(working, is_early=early), targets)


def power_of(name: str, note: str) -> Power | None:
    """That of a potion, a scroll or a wand, for `/use`."""
    if (spell := magic_items.spell_in(name, note)) is None:
        return None
    takes_one = spell.rule.aim in (Aim.ALLY, Aim.FOE)
    return Power(partial(_release, spell), spell.rule.is_hostile, takes_one)


def _release(spell: Castable, table: Table, user: Character, aimed: str | None) -> None:
    working = Working(table, user, spell, spell.rule, spell.caster_level or 1, spell.dc)
    targets = _aimed_at(table, user, spell, aimed)
    spellwork.require_sense(working, targets)
    spellwork.work(replace(working, is_early=_begin(working, targets)), targets)


def _begin(
    working: Working,
    targets: Sequence[Character],
    effect: str | None = None,
    reaction: bool = False,
) -> bool:
    """Refused if it is not theirs to do now. True if it is ahead of their place."""
    table, caster = working.table, working.caster
    harmed = [each for each in targets if working.harms(each)]
    require_own(table, targets if _is_a_bane(effect) else harmed)
    roster.require_reach(table, targets)
    _require_able(table, caster)
    if harmed:
        unseen.show(table, [caster])
    # Whether energy harms an enemy is its secret, so the refusal must not hang on that.
    is_a_deed = harmed or any(each.is_npc for each in targets if working.rule.cures or effect)
    if is_a_deed and binds_caller(table):
        turn_actions.require_opening(table, caster, reaction)
    return _take_action(table, caster, reaction)


def _is_a_bane(effect: str | None) -> bool:
    found = known().exactly(effect or "")
    rule = found and (CONDITIONS.get(found.thing) or buffs.BUFFS[found.thing])
    return bool(rule and rule.is_harmful)


def _targets(table: Table, caster: Character, request: CastRequest) -> list[Character]:
    return _aimed_at(table, caster, cast_requests.spell_of(caster, request), request.targets)


def _aimed_at(
    table: Table, caster: Character, spell: Castable, typed: str | None
) -> list[Character]:
    aim = spell.rule.aim
    if typed is not None:
        return (roster.listed if spell.rule.shots else roster.targets)(table, typed)
    seat = table.fight.order.find(caster.id) if table.fight else None
    if aim is Aim.ALLIES and (seat or not caster.is_npc):
        return roster.targets(table, seat.side if seat else Side.PARTY)
    return [] if spell.rule.is_hostile else [caster]


def _purse(caster: Character, spell: Castable, using: str | None) -> Counter | None:
    if using is not None:
        return None if is_word(using, "none") else counters.names(caster.sheet).pick(using)
    if spell.is_spent(caster.sheet):
        raise Refusal("spell-is-spent", who=caster.name, spell=spell.label)
    return next(iter(spell.purses(caster.sheet)), None)


def _require_able(table: Table, caster: Character) -> None:
    if not caster.sheet.can_fight:
        raise Refusal("cannot-fight", who=caster.name)
    turn_actions.require_unhalted(table, caster)
    if why := combat.hindrance(table, affected(table, caster, in_own_turn=True)):
        raise Refusal("cannot-cast", who=caster.name, why=why)


def _require_calm(table: Table, caster: Character) -> None:
    if binds_caller(table) and RAGE in stances.held_by(table, caster):
        raise Refusal("cannot-cast", who=caster.name, why=buffs.term(RAGE))


def _take_action(table: Table, caster: Character, reaction: bool) -> bool:
    """True if it is ahead of their place. Help out of turn is noted, and is no action."""
    fight = table.fight
    is_theirs = fight and fight.order.find(caster.id) and initiative.may_act(table, fight, caster)
    return bool(is_theirs or reaction) and turn_actions.take_action(table, caster, reaction)
