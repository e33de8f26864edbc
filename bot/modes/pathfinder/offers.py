"""Builds the panel's menus for a creature: attacks and extras, spells, stances and manoeuvres."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from bot.core.names import Named
from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.features.characters.parts import own_weapons
from bot.features.fights.attacks import PlannedAttack
from bot.features.fights.parts import AttackRequest
from bot.features.panel import actors
from bot.features.panel.actors import Actor
from bot.features.panel.form import Form, Option
from bot.features.panel.offers import Offer, PanelAction, any_time, planned, would_work
from bot.features.panel.parts import weapon_note
from bot.modes.pathfinder import stances
from bot.modes.pathfinder.combat import context
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.effects import affected
from bot.modes.pathfinder.rules import buffs
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.spells import NEGATIVE, Aim
from bot.modes.pathfinder.rules.stances import RAGE, RAGE_ROUNDS, SNEAK, STANCES
from bot.modes.pathfinder.spells import restoratives, spellbook
from bot.modes.pathfinder.spells.casting import CastRequest, PlannedSpell
from bot.modes.pathfinder.spells.spellbook import Castable
from bot.rules.options import Manoeuvre
from bot.table import deputies
from bot.table.state import Character
from bot.table.table import Table

Swing = tuple[str | None, bool]  # the weapon, and whether it is a full attack
_FULL = Term("panel-option-full-yes")
_NEEDS_NO_FEAT = "fighting-defensively"


def offers(table: Table, actor: Actor) -> Iterator[Offer]:
    """Yield the panel actions that this mode adds: cast, stance and manoeuvre."""
    spells = [_spell(actor, each) for each in spellbook.castable(actor.sheet).entries]
    yield Offer("cast", partial(_cast, table, actor, spells), place=20)
    yield Offer("stance", partial(_stance, table, actor), place=30, for_deputies=True)
    compose = partial(_manoeuvre, table, actor)
    yield Offer("manoeuvre", compose, place=45, for_deputies=True, sifts=False)


def attack(table: Table, actor: Actor, form: Form, last: AttackRequest) -> AttackRequest:
    """Build an attack request from the panel's menus, which default to the last attack made."""
    sheet = actor.sheet.of(Creature)
    if not sheet.weapons:  # the attack's refusal says how to add one
        return AttackRequest(None)
    choices = list(_attack_options(table, actor))
    weapon, full = form.one(
        "weapon", choices, _default_choice(sheet, last, [each.thing for each in choices])
    )
    known = (
        e for e in context.extra_names().entries if e.thing != SNEAK or sheet.value("sneak-attack")
    )
    options = (Option(each.thing, each.thing, each.label) for each in known)
    added = form.some("with", options, _extras_of(last, sheet))
    return AttackRequest(weapon, full=full, with_=", ".join(added) or None)


def _default_choice(sheet: Creature, last: AttackRequest, choices: Sequence[Swing]) -> Swing:
    named = [each.thing for each in own_weapons(sheet).matching(last.weapon or "")]
    weapon = next((each for each in sheet.weapons if each.name in named), sheet.weapons[0])
    full = (None if weapon.routine == sheet.weapons[0].routine else weapon.name, True)
    return full if last.full and full in choices else (weapon.name, False)


def _attack_options(table: Table, actor: Actor) -> Iterator[Option[Swing]]:
    """Yield each weapon's single attack, and a full attack wherever that gives more attacks."""
    weapons = actor.sheet.of(Creature).weapons
    is_hasted = affected(table, actor.character).has("haste")
    routine = [each for each in weapons if each.routine == weapons[0].routine]
    names = tuple(each.name for each in routine)
    for name in dict.fromkeys(each.name for each in weapons):
        weapon = next(each for each in weapons if each.name == name)
        note = weapon_note(actor, weapon)
        yield Option((name, False), (name, False), name, note)
        if weapon is weapons[0] and (is_hasted or sum(len(each.bonuses) for each in routine) > 1):
            yield Option((None, True), (None, True), _FULL, names if len(names) > 1 else ())
        elif weapon not in routine and (is_hasted or len(weapon.bonuses) > 1):
            yield Option((name, True), (name, True), (name, _FULL))


def _extras_of(last: AttackRequest, sheet: Creature) -> Sequence[str]:
    try:
        return context.read_extras(last.with_, sheet, last.manoeuvre is Manoeuvre.DIRTY_TRICK).keys
    except Refusal:  # the sheet has changed since
        return ()


def _manoeuvre(table: Table, actor: Actor, form: Form) -> PanelAction:
    target = form.one("target", actors.foes(table, actor), actors.usual_foe(table, actor))
    kinds = (Option(each, each, Term(f"choice-{each}")) for each in Manoeuvre)
    kind = form.one("manoeuvre", kinds, Manoeuvre.TRIP, remember=True)
    return planned(actor, PlannedAttack(AttackRequest(None, manoeuvre=kind)), [target])


def _spell(actor: Actor, spell: Named[Castable]) -> Option[Named[Castable]]:
    left = tuple(f"{each.left}/{each.max}" for each in spell.thing.paying_counters(actor.sheet)[:1])
    return Option(spell, spell.spellings[0], spell.label, left)


def _cast(
    table: Table, actor: Actor, spells: list[Option[Named[Castable]]], form: Form
) -> PanelAction:
    spell = form.one("spell", spells, remember=True)
    typed = spell.label if isinstance(spell.label, str) else spell.spellings[0]
    rule, deals_damage = spell.thing.rule, False
    if rule.cures and actors.foes(table, actor):  # it heals or damages, never both
        purposes = (Option(e == "harm", e, Term(f"panel-option-{e}")) for e in ("mend", "harm"))
        deals_damage = form.one("purpose", purposes, "harm" if NEGATIVE in rule.types else "mend")
    targets = _choose_targets(table, actor, spell.thing, deals_damage, form)
    return planned(actor, PlannedSpell(CastRequest(typed, to_harm=deals_damage)), targets)


def _choose_targets(
    table: Table, actor: Actor, spell: Castable, deals_damage: bool, form: Form
) -> list[Character]:
    rule, foes = spell.rule, actors.foes(table, actor)
    allies = actors.as_targets(actors.allies(table, actor))
    if not spell.key:  # the GM applies it, so it may have any targets or none
        return form.some("anyone", (*foes, *allies))
    if rule.aim is Aim.SELF:
        return [actor.character]
    if rule.cures and deals_damage:
        rule = replace(rule, aim=Aim.FOES if rule.area else Aim.FOE)
    elif rule.cures:
        rule = replace(rule, aim=Aim.ALLIES if rule.area else Aim.ALLY)
    if spell.key in restoratives.SPELLS:  # offer only the allies whom it would help
        plan = PlannedSpell(CastRequest(spell.key))
        actions = ((each, planned(actor, plan, [each.thing])) for each in allies)
        allies = [each for each, action in actions if would_work(table, actor, action)]
    if rule.aim is Aim.ALLY:
        return [form.one("ally", allies)]
    if rule.aim is Aim.FOE:
        return [form.one("target", foes, actors.usual_foe(table, actor))]
    if rule.aim is Aim.ALLIES:
        return form.some("allies", allies, (each.key for each in allies), at_least_one=True)
    return form.some("targets", foes, (each.key for each in foes), at_least_one=True)


def _stance(table: Table, actor: Actor, form: Form) -> PanelAction:
    held, sheet = stances.held_by(table, actor.character), sheet_of(actor.character)
    known = {_NEEDS_NO_FEAT, *sheet.feats, *[RAGE] * (RAGE_ROUNDS in sheet.stats)}
    options = (
        Option(key, key, buffs.term(key))
        for key in STANCES
        if key in held
        or (
            key in known
            and would_work(table, actor, any_time(_set_stances, actor.id, [*held, key]))
        )
    )
    return any_time(_set_stances, actor.id, form.some("stances", options, held))


def _set_stances(table: Table, character_id: int, wanted: Sequence[str]) -> None:
    held = stances.held_by(table, table.character(character_id))
    changed = [key for key in (*held, *wanted) if (key in held) != (key in wanted)]
    for key in changed:
        change = stances.turn_off if key in held else stances.turn_on
        change(table, table.character(character_id), key)
    if changed and not table.is_gm:
        deputies.announce_acting(table, [table.character(character_id)])
