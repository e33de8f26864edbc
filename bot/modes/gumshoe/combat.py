"""Attacks, including two pistols and stray shots, and initiative."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.names import Named, Names, named_literally
from bot.core.refusal import Refusal
from bot.core.text import clean_name, fold
from bot.features.characters import reporting
from bot.features.fights import attacks, effects, targeting
from bot.features.fights.parts import AttackRequest, AttackSequence, Entrant
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.locales.vocabulary import named, vocabulary
from bot.modes.gumshoe import health, megalomania
from bot.modes.gumshoe.attempts import forget_failure
from bot.modes.gumshoe.common import TWO_PISTOLS, require_switch, sheet_of
from bot.modes.gumshoe.rules import abilities, fighting, illnesses, spends
from bot.modes.gumshoe.rules.abilities import FIREARMS
from bot.modes.gumshoe.rules.investigator import GumshoeWeapon, Investigator
from bot.modes.gumshoe.sheets.reader import kind_of
from bot.rules.checks import Modifier, Modifiers
from bot.rules.events import Attacked, DamageRolled, Event
from bot.rules.options import Cover
from bot.rules.sheet import Sheet
from bot.rules.turns.effects import Affects
from bot.rules.turns.order import InitiativeResult
from bot.sheets.scanning import key_for
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table

_MOST_VICTIMS = 10
_CALIBRE = re.compile(r"(?:\bdel? )?\.?[0-9]+")


class Misfired(Event, tag="misfired"):
    gms: tuple[int, ...]
    shot: int = 0
    targets: tuple[CharacterName, ...] = ()  # among whom the GM chooses


class StrayShot(Document, tag="stray-shot"):
    """The damage of a misfired shot, kept until the GM says whom it hits."""

    id: int
    damage: int

    on_demand = True

    @property
    def key(self) -> int:
        return self.id


class StrayShotHit(Event, tag="stray-shot-hit"):
    who: CharacterName


class SecondShotBought(Event, tag="second-shot-bought"):
    who: CharacterName


def known_weapons(
    sheet: Investigator, others: Mapping[str, GumshoeWeapon] = fighting.COMMON_WEAPONS
) -> Names[GumshoeWeapon]:
    """Return the sheet's own weapons by name, and then the common ones that anyone may use.

    A common weapon that is in the sheet's gear is shown by the name that it has there.
    """
    own = (named_literally(arm, arm.name) for arm in sheet.weapons)
    carried = {
        key_for(_CALIBRE.sub("", each.name), others, "weapon"): each.name
        for each in reversed(sheet.belongings.items)
    }
    common = (named("weapon", key).of(arm) for key, arm in others.items())
    labelled = (replace(each, label=carried.get(each.thing.name, each.label)) for each in common)
    return Names("weapon", (*own, *labelled))


def _weapon_meant(sheet: Investigator, typed: str) -> Named[GumshoeWeapon]:
    """Return the weapon that a name means, under the player's own word for it.

    `revolver` means a `revolver .45` of the sheet's, but `puño` is no `puño americano`.
    """
    found = known_weapons(sheet, fighting.NAMED_WEAPONS).find(typed)
    if found.thing in sheet.weapons:
        return found
    kind, own = found.thing.name, known_weapons(sheet, {})
    if alike := [each for each in own.matching(typed) if kind_of(each.thing.name) == kind]:
        return Names("weapon", alike).find(typed)
    is_as_carried = isinstance(found.label, str) and fold(typed) in fold(found.label)
    usual_names = (kind, *(catalogue.line(each, f"weapon-{kind}") for each in Language))
    is_synonym = fold(typed) in set(found.spellings) - set(map(fold, usual_names))
    return replace(found, label=clean_name(typed)) if is_synonym and not is_as_carried else found


def attack(table: Table, sequence: AttackSequence, request: AttackRequest) -> None:
    attacker, target = sequence.attacker, sequence.next_target()
    if target is None:
        return
    health.require_conscious(table, attacker)
    sheet = sheet_of(attacker)
    weapon = _weapon_meant(sheet, request.weapon or fighting.default_weapon(sheet).name)
    if request.second_target is None:
        if request.second_spend:
            raise Refusal("second-spend-alone")
        _roll_attack(table, sequence, target, weapon, request)
        return
    require_switch(table, TWO_PISTOLS)
    if weapon.thing.ability != FIREARMS or sheet.rating(FIREARMS) < fighting.TWO_PISTOLS_RATING:
        raise Refusal("two-pistols-need", rating=fighting.TWO_PISTOLS_RATING)
    other = targeting.standing_first(table, request.second_target)
    attacks.aim_at(table, sequence.attacker, [other])
    _roll_attack(table, sequence, target, weapon, request)
    table.emit(SecondShotBought(attacker.name))
    reporting.update_sheet(
        table, attacker, spends.pay(_current_sheet(table, attacker), FIREARMS, 1)
    )
    harder = (fighting.ANOTHER_TARGET,) if other.id != target.id else ()
    second = replace(request, spend=request.second_spend)
    _roll_attack(table, sequence, table.character(other.id), weapon, second, harder)


def _roll_attack(
    table: Table,
    sequence: AttackSequence,
    target: Character,
    weapon: Named[GumshoeWeapon],
    request: AttackRequest,
    harder: Modifiers = (),
) -> None:
    """Roll one attack, and deal its damage or, on a misfire, ask the GM whom it hits."""
    attacker, arm = sequence.attacker, weapon.thing
    cover = (request.cover or Cover.PARTIAL).modifier
    sheet, check = spends.make_test(
        _current_sheet(table, attacker),
        arm.ability,
        fighting.hit_threshold(sheet_of(target)),
        request.spend,
        table.dice,
        (Modifier(request.modifier), *effects.modifiers_for(table, attacker, Affects.ATTACK)),
        (cover, *harder, *effects.modifiers_for(table, target, Affects.AC)),
    )
    ruined = illnesses.fails_in_secret(sheet, arm.ability)
    shown = illnesses.as_a_success(check) if ruined else check
    misfired = fighting.misfires(sheet, arm, shown)
    shown = replace(shown, success=False, natural=True) if misfired else shown
    attacked = Attacked(attacker.name, target.name, weapon.label, shown)
    reporting.emit_attack(table, attacker, target, attacked)
    reporting.update_sheet(table, attacker, sheet)
    forget_failure(table, attacker)
    if ruined:
        megalomania.note_failure(table, attacker, arm.ability, check)
    if not (shown.success or misfired):
        return
    extra = effects.modifiers_for(table, attacker, Affects.DAMAGE)
    if request.point_blank and arm.ability == FIREARMS:
        extra += (fighting.POINT_BLANK,)
    damage = fighting.roll_damage(sheet, arm, extra, table.dice)
    if misfired:
        reporting.emit_damage(table, attacker, damage)
        shot = table.documents.put(StrayShot(table.new_id(), damage.total))
        table.emit(Misfired(table.settings.gms, shot.id, _stray_shot_targets(table, attacker)))
    else:
        _deal_damage(table, sequence, target, damage, imagined=ruined)


def land_stray_shot(table: Table, shot_id: int, character_id: int) -> None:
    """Deal a stray shot's damage to the character whom the GM chose."""
    table.require_gm()
    shot, victim = table.documents.get(StrayShot, shot_id), roster.by_id(table, character_id)
    if shot is None:
        raise Refusal("stale-button")
    table.documents.remove(shot)
    table.emit(StrayShotHit(victim.name))
    dealt = fighting.less_armour(DamageRolled(shot.damage), sheet_of(victim))
    health.take_damage(table, victim, dealt.total, False)


def _stray_shot_targets(table: Table, shooter: Character) -> tuple[CharacterName, ...]:
    """Return those whom a stray shot may hit: the shooter, and then the shooter's companions."""
    seat = table.fight.order.find(shooter.id) if table.fight else None
    others = [] if shooter.is_npc else roster.present(table)
    side = roster.in_sight(table, table.fight, seat.side) if seat else others
    living = {each.id: each.name for each in (shooter, *side) if each.sheet.in_play}
    return tuple(living.values())[:_MOST_VICTIMS]


def _current_sheet(table: Table, character: Character) -> Investigator:
    return sheet_of(table.character(character.id))


def _deal_damage(
    table: Table, sequence: AttackSequence, target: Character, rolled: DamageRolled, imagined: bool
) -> None:
    dealt = fighting.less_armour(rolled, sheet_of(target))
    # An enemy's armour is on its sheet, so players see their damage as it was before that.
    reporting.emit_damage(table, sequence.attacker, rolled if target.is_npc else dealt)
    if target.is_npc and dealt != rolled:
        table.emit(dealt, Audience.GM)
    sequence.land(target, dealt.total, nonlethal=imagined)


def weapon_names(sheet: Sheet) -> Names[str]:
    own = {fold(each.name) for each in sheet.weapons}
    others = {key: arm for key, arm in fighting.NAMED_WEAPONS.items() if key not in own}
    entries = known_weapons(sheet.of(Investigator), others).entries
    return Names("weapon", (entry.of(entry.thing.name) for entry in entries))


def initiative(table: Table, entrants: Sequence[Entrant]) -> list[InitiativeResult]:
    choices = vocabulary("stat", abilities.FIGHTING)
    return [
        fighting.placing(
            sheet_of(each.character),
            choices.pick(each.using) if each.using else None,
            each.aggressor,
            player=not each.character.is_npc,
            created=each.character.original_id,
        )
        for each in entrants
    ]
