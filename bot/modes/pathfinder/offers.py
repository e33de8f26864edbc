"""Builds the panel's menus for a creature: attacks and extras, powers, stances and manoeuvres."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.core.refusal import Refusal
from bot.core.wording import Term, Wording
from bot.features.characters.parts import own_weapons
from bot.features.fights.attacks import PlannedAttack
from bot.features.fights.parts import AttackRequest
from bot.features.maps import state as maps
from bot.features.panel import actors
from bot.features.panel.actors import Actor
from bot.features.panel.form import Form, Option, code_of
from bot.features.panel.offers import (
    Offer,
    PanelAction,
    any_time,
    planned,
    without_menus,
    would_work,
)
from bot.features.panel.parts import weapon_note
from bot.modes.pathfinder import attacking, choosing, endings, stances, uses
from bot.modes.pathfinder.combat import extras, manoeuvres
from bot.modes.pathfinder.combat.extras import GrappleChoice
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.effects import affected
from bot.modes.pathfinder.on_map import aiming
from bot.modes.pathfinder.powers import finding, preparing, summoning, teaching
from bot.modes.pathfinder.powers.power_use import plain_use
from bot.modes.pathfinder.powers.preparing import CastRequest
from bot.modes.pathfinder.rules.creature import Attack, Creature
from bot.modes.pathfinder.rules.powers import Aim, OutcomeKind, Rule, Trigger
from bot.modes.pathfinder.rules.situation import Situation
from bot.modes.pathfinder.sheets import power_names
from bot.modes.pathfinder.sheets.notation.writing import PowerWriter
from bot.modes.pathfinder.sheets.repertoire import OwnPower
from bot.modes.pathfinder.taught import repertoire_of
from bot.modes.pathfinder.using import PlannedPower
from bot.rules.options import Manoeuvre
from bot.table import deputies
from bot.table.dry_run import trial_table
from bot.table.state import Character
from bot.table.table import Table

Swing = tuple[str | None, bool]  # the weapon, and whether it is a full attack

_FULL = Term("panel-option-full-yes")
_MOST_BUTTONS = 8  # of powers by name; any others join the spells


def offers(table: Table, actor: Actor) -> Iterator[Offer]:
    """Yield the panel actions that this mode adds: powers, cast, stance and manoeuvre."""
    own = [e for e in finding.usable(table, actor.sheet) if e.power.trigger is not Trigger.STANCE]
    by_name = [each for each in own if each.is_known and not each.is_listed_spell][:_MOST_BUTTONS]
    for each in by_name:
        left = " ".join(_uses_left(actor, each))
        title = (each.listed_under, each.label, left) if each.listed_under else (each.label, left)
        compose = partial(_use, table, actor, each)
        yield Offer("power", compose, 15, id=code_of(each.key), title=title)
    others = [
        _option(actor, e) for e in own if e not in by_name and (e.is_known or e.is_listed_spell)
    ]
    yield Offer("cast", partial(_pick_and_use, table, actor, "spell", others), place=20)
    yield Offer("stance", partial(_stance, table, actor), place=30, for_deputies=True)
    for kept in (e for e in endings.kept_up_by(table, actor.id) if not e.is_stance):
        stop = without_menus(any_time(endings.stop, kept))
        yield Offer("stop", stop, 31, kept.label, code_of(kept.key))
    yield from _grapple_offers(table, actor)
    compose = partial(_manoeuvre, table, actor)
    yield Offer("manoeuvre", compose, place=45, for_deputies=True, sifts=False)
    if table.fight:
        actions = [
            _option(actor, each)
            for each in finding.common_actions(table)
            if each.power.trigger is Trigger.USE
        ]
        yield Offer(
            "other", partial(_pick_and_use, table, actor, "action", actions), 46, for_deputies=True
        )


def unknown_powers(table: Table, actor: Actor) -> Sequence[Wording]:
    """Return what the GM must play by hand for an enemy."""
    return teaching.unknown_of(table, actor.sheet) if actor.character.is_npc else ()


def attack(table: Table, actor: Actor, form: Form, last: AttackRequest) -> AttackRequest:
    """Build an attack request from the panel's menus, which default to the last attack made."""
    sheet = actor.sheet.of(Creature)
    sheet = sheet if actor.by_deputy else replace(sheet, weapons=attacking.all_weapons(sheet))
    if not sheet.weapons:  # the attack's refusal says how to add one
        return AttackRequest(None)
    choices = list(_attack_options(table, actor, sheet.weapons))
    weapon, full = form.one(
        "weapon", choices, _default_choice(sheet, last, [each.thing for each in choices])
    )
    known = (
        each
        for each in extras.offered(table, sheet)
        if (each.key != extras.SNEAK or sheet.value("sneak-attack"))
        and (Rule.ANYONE in each.power.rules or not (actor.by_deputy or uses.is_spent(sheet, each)))
    )
    options = (Option(_typed(table, e), e.key, e.label, _uses_left(actor, e)) for e in known)
    added = form.some("with", options, _extras_of(table, actor, last))
    return AttackRequest(weapon, full=full, with_=", ".join(added) or None)


def _typed(table: Table, own: OwnPower) -> str:
    return power_names.in_language(own.label, table.settings.language)


def _default_choice(sheet: Creature, last: AttackRequest, choices: Sequence[Swing]) -> Swing:
    named = [each.thing for each in own_weapons(sheet).matching(last.weapon or "")]
    weapon = next((each for each in sheet.weapons if each.name in named), sheet.weapons[0])
    full = (None if weapon.routine == sheet.weapons[0].routine else weapon.name, True)
    return full if last.full and full in choices else (weapon.name, False)


def _attack_options(
    table: Table, actor: Actor, weapons: Sequence[Attack]
) -> Iterator[Option[Swing]]:
    """Yield each weapon's single attack, and a full attack wherever that gives more attacks."""
    creature = affected(table, actor.character).facing(None, Situation(frozenset(["full-attack"])))
    routine = [each for each in weapons if each.routine == weapons[0].routine]
    names = tuple(each.name for each in routine)
    for name in dict.fromkeys(each.name for each in weapons):
        weapon = next(each for each in weapons if each.name == name)
        has_more = creature.granted("extra-attack", weapon) or creature.granted(
            "second-arrow", weapon
        )
        yield Option((name, False), (name, False), name, weapon_note(actor, weapon))
        if weapon is weapons[0] and (has_more or sum(len(each.bonuses) for each in routine) > 1):
            yield Option((None, True), (None, True), _FULL, names if len(names) > 1 else ())
        elif weapon not in routine and (has_more or len(weapon.bonuses) > 1):
            yield Option((name, True), (name, True), (name, _FULL))


def _extras_of(table: Table, actor: Actor, last: AttackRequest) -> Sequence[str]:
    try:
        with trial_table(table) as trial:
            return extras.read(trial, affected(table, actor.character), last).keys
    except Refusal:  # the sheet has changed since
        return ()


def _manoeuvre(table: Table, actor: Actor, form: Form) -> PanelAction:
    target = form.one("target", actors.foes(table, actor), actors.usual_foe(table, actor))
    kinds = (Option(each, each, Term(f"choice-{each}")) for each in Manoeuvre)
    kind = form.one("manoeuvre", kinds, Manoeuvre.TRIP, remember=True)
    return planned(actor, PlannedAttack(AttackRequest(None, manoeuvre=kind)), [target])


def _grapple_offers(table: Table, actor: Actor) -> Iterator[Offer]:
    grapple = manoeuvres.grapple_of(table, actor.character)
    if manoeuvres.escapable(table, actor.character):
        action = planned(actor, PlannedPower(CastRequest("escape")), [actor.character])
        yield Offer("escape", without_menus(action), place=9, for_deputies=True)
    elif grapple:
        held = next(table.character(each) for each in grapple.targets if each != actor.id)
        yield Offer("grapple", partial(_grapple, actor, held), place=9, for_deputies=True)


def _grapple(actor: Actor, held: Character, form: Form) -> PanelAction:
    choices = (each for each in GrappleChoice if each is not GrappleChoice.ESCAPE)
    choice = form.one(
        "purpose", (Option(e, e, Term(f"grapple-{e}")) for e in choices), GrappleChoice.DAMAGE
    )
    request = AttackRequest(None, manoeuvre=Manoeuvre.GRAPPLE, with_=choice.value)
    return planned(actor, PlannedAttack(request), [held])


def _uses_left(actor: Actor, own: OwnPower) -> tuple[str, ...]:
    return tuple(f"{each.left}/{each.max}" for each in uses.payers(actor.sheet, own)[:1])


def _option(actor: Actor, own: OwnPower) -> Option[OwnPower]:
    return Option(own, own.spellings[0], own.label, _uses_left(actor, own))


def _pick_and_use(
    table: Table, actor: Actor, menu: str, options: list[Option[OwnPower]], form: Form
) -> PanelAction:
    return _use(table, actor, form.one(menu, options, remember=True), form)


def _use(table: Table, actor: Actor, own: OwnPower, form: Form) -> PanelAction:
    power, deals_damage, with_ = own.power, False, []
    if Rule.HEALS_OR_HARMS in power.rules and actors.foes(table, actor):  # never both
        purposes = (Option(e == "harm", e, Term(f"panel-option-{e}")) for e in ("mend", "harm"))
        deals_damage = form.one("purpose", purposes, "harm" if power.is_hostile else "mend")
    if power.choices:
        options = (Option(each, each, preparing.choice_label(each)) for each in power.choices)
        with_.append(
            PowerWriter(table.settings.language).choice(form.one("choice", options, remember=True))
        )
    if Rule.SUMMONS in power.rules:
        creatures = [
            Option(e.thing.name, e.thing.id, e.label)
            for e in summoning.summonable(table, actor.character).entries
        ]
        if not creatures:  # the reply asks for a stat block
            bare = CastRequest(_typed(table, own))
            return PanelAction(lambda now, done: choosing.start(now, bare, actor.name, done), True)
        with_.append(form.one("choice", creatures, remember=True))
    request = CastRequest(_typed(table, own), to_harm=deals_damage, with_=", ".join(with_) or None)
    request, targets = _aim(table, actor, own, request, form)
    feats = preparing.with_spell(table, actor.sheet, own)
    if any(Rule.ANYONE not in each.power.rules for each in feats):
        with_ += form.some("with", (Option(_typed(table, e), e.key, e.label) for e in feats))
    return planned(actor, PlannedPower(replace(request, with_=", ".join(with_) or None)), targets)


def _aim(
    table: Table, actor: Actor, own: OwnPower, request: CastRequest, form: Form
) -> tuple[CastRequest, list[Character]]:
    """Ask for the targets or, for an area on a map, for the one creature that it must hold."""
    use = replace(plain_use(table, actor.character, own), to_harm=request.to_harm)
    if not aiming.can_be_aimed(use):
        return request, _choose_targets(table, actor, own, request, form)
    if aiming.is_around_its_user(use):
        return request, [actor.character]
    options = []
    for each in actors.foes(table, actor):
        with suppress(Refusal):
            aimed = aiming.aim(use, each.thing.name)
            caught = tuple(ally.name for ally in aimed.allies) if aimed else ()
            options.append(replace(each, note=(Term("area-catches"), *caught)) if caught else each)
    target = form.one("target", options, actors.usual_foe(table, actor))
    return replace(request, at=target.name, catches_allies=True), [target]


def _choose_targets(
    table: Table, actor: Actor, own: OwnPower, request: CastRequest, form: Form
) -> list[Character]:
    power, aim, foes = own.power, own.power.target, actors.foes(table, actor)
    allies = actors.as_targets(actors.allies(table, actor))
    if not own.is_known:  # the GM applies it, so it may have any targets or none
        return form.some("anyone", (*foes, *allies))
    if aim is Aim.SELF or own.is_extract or Rule.SUMMONS in power.rules:
        return [actor.character]
    if Rule.HEALS_OR_HARMS in power.rules:
        aim = ((Aim.ALLY, Aim.ALLIES), (Aim.FOE, Aim.FOES))[request.to_harm][bool(power.area)]
    if (aim is Aim.ALLY and power.has(OutcomeKind.HEAL, OutcomeKind.END)) or power.check:
        actions = ((e, planned(actor, PlannedPower(request), [e.thing])) for e in allies)
        allies = [each for each, action in actions if would_work(table, actor, action)]
    if aim is Aim.ALLY:
        return [form.one("ally", allies)]
    if aim is Aim.FOE:
        target = form.one("target", foes, actors.usual_foe(table, actor))
        near = [e for e in (*foes, *allies) if e.thing != target and not maps.here(table)]
        return [
            target,
            *(form.some("splashed", near) if Rule.SPLASH in power.rules and near else ()),
        ]
    own_side, others = (allies, foes) if aim is Aim.ALLIES else (foes, allies)
    most = power.most_targets and max(
        1, power.most_targets.at(plain_use(table, actor.character, own).figures).lowest
    )
    catches_anyone = power.area or Rule.HINDERS_FOES in power.rules
    options = (*own_side, *(others if catches_anyone else ()))
    usual = [each.key for each in own_side][: most or None]
    return form.some(
        "allies" if aim is Aim.ALLIES else "targets", options, usual, at_least_one=True
    )


def _stance(table: Table, actor: Actor, form: Form) -> PanelAction:
    held, sheet = stances.held_by(table, actor.character), sheet_of(actor.character)
    listed = {each.key for each in repertoire_of(table, sheet).powers}
    options = (
        Option(own.key, own.key, own.label)
        for own in (each.thing for each in stances.names(table, sheet).entries)
        if own.key in held
        or (
            (own.key in listed or Rule.ANYONE in own.power.rules or own.power.spends in sheet.stats)
            and would_work(table, actor, any_time(_set_stances, actor.id, [*held, own.key]))
        )
    )
    return any_time(_set_stances, actor.id, form.some("stances", options, held))


def _set_stances(table: Table, character_id: int, wanted: Sequence[str]) -> None:
    character = table.character(character_id)
    held = stances.held_by(table, character)
    known = (each.thing for each in stances.names(table, character.sheet).entries)
    changed = [own for own in known if (own.key in held) != (own.key in wanted)]
    for own in changed:
        change = stances.turn_off if own.key in held else stances.turn_on
        change(table, table.character(character_id), own)
    if changed and not table.is_gm:
        deputies.announce_acting(table, [table.character(character_id)])
