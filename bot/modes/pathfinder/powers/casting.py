"""The rules that hold for spells alone: concentration, higher slots, and being recognised."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.core.refusal import Refusal
from bot.core.wording import Term, Wording
from bot.dice.source import Dice
from bot.features.characters import reporting
from bot.features.fights import ongoing
from bot.features.maps.board import Board
from bot.grid.squares import gap
from bot.modes.pathfinder import checks, left_to_table
from bot.modes.pathfinder.combat import manoeuvres
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.effects import affected
from bot.modes.pathfinder.powers.power_use import PowerUse
from bot.modes.pathfinder.rules import rolls
from bot.modes.pathfinder.rules.affected import Affected
from bot.modes.pathfinder.rules.amounts import CASTING
from bot.modes.pathfinder.rules.lasting import follows, source_of
from bot.modes.pathfinder.rules.powers import Rule
from bot.modes.pathfinder.rules.situation import Situation
from bot.modes.pathfinder.sheets.repertoire import OwnPower
from bot.modes.pathfinder.sheets.spell_lists import slot_names
from bot.rules.belongings import find_by_name
from bot.rules.checks import Check, Modifier, Modifiers, check_against, total_of
from bot.rules.events import Event, Tested
from bot.rules.sheet import Stat
from bot.rules.switches import Toggle
from bot.rules.turns.effects import Effect
from bot.rules.turns.order import Side
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.enforcement import applies_to_caller

NAME_ENEMY_SPELLS = Toggle("name-enemy-spells", False)
DEFENSIVELY = "defensively"
_SPELLCRAFT = "spellcraft"
_BASE_DC, _GRAPPLED_DC, _SWARM_DC = 15, 10, 20


class SpellLost(Event, tag="spell-lost"):
    """A caster failed to concentrate, so the spell is spent and does nothing."""


def require_able(use: PowerUse) -> None:
    """Refuse a spell while an effect such as rage forbids it. An extract is only drunk."""
    if use.own.is_spell and not use.own.is_extract and applies_to_caller(use.table):
        for each in ongoing.effects_on(use.table, use.user.id):
            if follows(each, Rule.NO_SPELLS):
                raise Refusal("cannot-cast", who=use.user.name, why=each.label)


def spell_level(use: PowerUse) -> int:
    return (use.power.spell_level or 0) if use.own.level is None else use.own.level


def with_higher_slot(use: PowerUse) -> OwnPower:
    """Return the spell as paid for by the slot that its metamagic calls for."""
    own = use.own
    added = (each.power for each in use.added if each.key not in own.metamagic)
    more = sum(
        use.flat(o.amount) for p in added for o in p.outcomes if o.amount and "slot" in o.what
    )
    if not more or own.slots is None:
        return own
    names = slot_names(own.slots, spell_level(use) + more)
    if not any(find_by_name(use.user.sheet.belongings.counters, each) for each in names):
        raise Refusal("no-such-slot", who=use.user.name, level=spell_level(use) + more)
    return replace(own, paid_by=names)


def concentrates(use: PowerUse) -> bool:
    """Roll each concentration check that the casting calls for, and return whether all succeed."""
    table, own = use.table, use.own
    if not own.is_spell or own.is_extract or use.is_repeat:
        return True
    situation = Situation(frozenset(each.key for each in use.added))
    creature = affected(table, table.character(use.user.id), in_own_turn=True).facing(
        None, situation
    )
    bonus = use.level + use.figures[CASTING] if own.concentration is None else own.concentration
    usual = (Modifier(bonus), *creature.total("concentration"))
    checks_due = [(*each, usual) for each in _distractions(use, creature)]
    if _is_in_a_swarm(use):  # which calls for a check of caster level alone
        checks_due.append(
            (Term("in-a-swarm"), _SWARM_DC + spell_level(use), False, (Modifier(use.level),))
        )
    for why, dc, is_hidden, modifiers in checks_due:
        check = rolls.with_edge(creature.edge, partial(_roll, modifiers, dc), table.dice)
        reporting.emit_test(table, use.user, Term("concentrating"), check.because([why]), is_hidden)
        if not check.success:
            table.emit(SpellLost())
            return False
    if creature.has("deafened") and all(each.key != "silent-spell" for each in use.added):
        left_to_table.note_condition(table, use.user, "deafened")
    return True


def _is_in_a_swarm(use: PowerUse) -> bool:
    board = Board.here(use.table)
    if not (board and (own := board.find(use.user.id))):
        return False
    over = (each.character for each in board.others(own) if gap(each.space, own.space) == (0, 0))
    return any(c.sheet.can_fight and "swarm" in sheet_of(c).traits for c in over)


def _roll(modifiers: Modifiers, dc: int, dice: Dice) -> Check:
    return check_against(20, dice.roll(20), modifiers, dc)


def _distractions(use: PowerUse, creature: Affected) -> Iterator[tuple[Wording, int, bool]]:
    """Yield what calls for concentration, its DC, and whether that DC would tell an NPC's CMB."""
    level, sheet = spell_level(use), creature.sheet
    if grapple := manoeuvres.grapple_of(use.table, use.user):
        other = use.table.character(next(each for each in grapple.targets if each != use.user.id))
        theirs = affected(use.table, other)
        cmb = theirs.sheet.cmb_by_manoeuvre.get(
            "grapple", theirs.sheet.figures().get("cmb", Stat(0)).value
        )
        dc = _GRAPPLED_DC + cmb + total_of(theirs.manoeuvre(grapples=True)) + level
        yield sheet.condition_name("grappled"), dc, other.is_npc
    elif grip := next(filter(_is_a_powers_grapple, creature.effects), None):
        # The DC to escape it is 10 + its CMB.
        yield grip.label, source_of(grip).dc + level, ongoing.is_the_gms(use.table, grip)
    elif held := next(filter(creature.has, ("grappled", "entangled")), None):
        yield sheet.condition_name(held), _BASE_DC + level, False
    if use.damage_taken:
        yield Term("hurt-while-casting"), _GRAPPLED_DC + use.damage_taken + level, False
    for hurting in (each for each in sheet.afflictions if each.last_damage):
        yield Term("continuous-damage"), _GRAPPLED_DC + hurting.last_damage // 2 + level, False
    for each in (added for added in use.added if added.key == DEFENSIVELY):
        yield each.label, _BASE_DC + 2 * level, False


def _is_a_powers_grapple(effect: Effect) -> bool:
    """Return whether a power holds by a grapple check of its own, and not by a failed save."""
    source = source_of(effect)
    return effect.key == "grappled" and bool(source.dc) and not source.save


def is_recognised(use: PowerUse) -> bool:
    """Return whether the players know which power this is.

    For an enemy's spell, each witness trained in Spellcraft rolls in secret. Any other power is
    plain to see.
    """
    table, user = use.table, use.user
    seat = table.fight.order.find(user.id) if table.fight else None
    is_friend = not user.is_npc or (seat and seat.side is Side.PARTY)
    if is_friend or not use.is_cast or table.is_on(NAME_ENEMY_SPELLS):
        return True
    if use.is_repeat:
        return all(
            e.secret_term is None
            for e in ongoing.effects_on(table, user.id)
            if e.key == use.own.key
        )
    present = roster.combatants(table, table.fight, Side.PARTY) or roster.present(table)
    results = []
    for witness in present:
        if not witness.is_npc and witness.sheet.can_fight and _SPELLCRAFT in witness.sheet.stats:
            check = checks.secret_check(table, witness, _SPELLCRAFT, _BASE_DC + spell_level(use))
            table.emit(Tested(witness.name, witness.sheet.label(_SPELLCRAFT), check), Audience.GM)
            results.append(check.success)
    return any(results)
