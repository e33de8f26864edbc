"""Attacks, manoeuvres and dying."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Term, Wording
from bot.features.characters import reporting
from bot.features.characters.parts import Sheets
from bot.features.fights import effect_clock, effects
from bot.features.fights.attack_sequence import AttackSequence
from bot.features.fights.parts import AttackRequest, Entrant, require_plain_entrants
from bot.modes.pathfinder import blows, extras, manoeuvres, wounds
from bot.modes.pathfinder.clash import Approach, Clash
from bot.modes.pathfinder.common import INITIATIVE_FUMBLE, is_flat_footed, sheet_of
from bot.modes.pathfinder.effects import affected
from bot.rules.events import Event, Tested
from bot.rules.options import Manoeuvre
from bot.rules.pathfinder import hit_points, rolls
from bot.rules.pathfinder.affected import Affected
from bot.rules.pathfinder.creature import FLAT_FOOTED, Attack, Creature
from bot.rules.pathfinder.damage import NONLETHAL, Harm
from bot.rules.pathfinder.defences import Blow
from bot.rules.pathfinder.stances import EXTRAS
from bot.rules.turns.initiative import Placing
from bot.sheets.stat_blocks.damage import with_damage
from bot.table import roster
from bot.table.enforcement import ENFORCE_RULES, binds_caller
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class MendedItself(Event, tag="mended-itself"):
    who: CharacterName


def attack(table: Table, sequence: AttackSequence, request: AttackRequest) -> None:
    attacker = affected(table, sequence.attacker, in_own_turn=True)
    _require_able(table, attacker, request)
    added = extras.read(request.with_, attacker.sheet, request.manoeuvre is Manoeuvre.DIRTY_TRICK)
    tired = next((key for key in ("exhausted", "fatigued") if attacker.has(key)), None)
    if tired and "charge" in added.keys and table.is_on(ENFORCE_RULES):
        why = attacker.sheet.condition_name(tired)
        raise Refusal("cannot-charge", who=sequence.attacker.name, why=why)
    approach = Approach(added, request.modifier, request.defence, sequence.is_early)
    if request.manoeuvre is None:
        for weapon in _swings(table, attacker, request):
            if target := sequence.next_target():
                blows.swing(Clash(table, sequence.attacker, target, approach), weapon)
    elif added.dice or added.sneak:
        raise Refusal("manoeuvre-deals-no-dice")
    elif target := sequence.next_target():
        manoeuvres.attempt(Clash(table, sequence.attacker, target, approach), request.manoeuvre)
    _leave_open(table, sequence, added.keys)


def passed_over(table: Table, character: Character) -> None:
    if "dying" in character.sheet.conditions():
        modifiers = affected(table, character).check("con")
        sheet, check = hit_points.try_to_stabilise(sheet_of(character), table.dice, modifiers)
        tested = Tested(character.name, Term("stabilising"), check)
        table.tell(tested, reporting.audience_for(character))
        reporting.update_sheet(table, character, sheet)


def turn_came(table: Table, character: Character) -> None:
    mend_itself(table, character, 1)


def mend_itself(table: Table, character: Character, rounds: int) -> None:
    character = table.character(character.id)
    sheet = sheet_of(character)
    if sheet.value("regeneration") or sheet.value("fast-healing"):
        healed = hit_points.after_rounds(sheet, rounds)
        if healed.stats != sheet.stats:
            table.tell(MendedItself(character.name))
        reporting.update_sheet(table, character, healed)


def bleed(table: Table, character: Character, seconds: int) -> None:
    """Outside a fight the dying roll for each round that passes, until stable or dead."""
    for _ in range(seconds // hit_points.SECONDS_IN_A_ROUND):
        character = table.character(character.id)
        if "dying" not in character.sheet.conditions() or roster.fights_of(table, character.id):
            return
        passed_over(table, character)


def hindrance(table: Table, creature: Affected, struggles: bool = False) -> Wording | None:
    """What keeps it from attacking or casting. A person must choose for the confused."""
    if table.caller.is_absent and "insane" in creature.sheet.conditions():
        return creature.sheet.condition_name("insane")
    if table.caller.is_absent and creature.has("confused"):
        return creature.sheet.condition_name("confused")
    for condition, name in creature.conditions if binds_caller(table) else ():
        if condition.bars_attacks and not (struggles and condition.target_may_end):
            return name
    return None


def _require_able(table: Table, attacker: Affected, request: AttackRequest) -> None:
    if why := hindrance(table, attacker, request.manoeuvre is Manoeuvre.GRAPPLE):
        raise Refusal("cannot-attack", who=attacker.sheet.shown_name, why=why)


def _swings(table: Table, attacker: Affected, request: AttackRequest) -> list[Attack]:
    """Each with its one bonus. Haste adds another of the first to a full attack."""
    weapons = _weapons(table, attacker.sheet, request)
    swings = [replace(each, bonuses=(bonus,)) for each in weapons for bonus in each.bonuses]
    if not request.full:
        return swings[:1]
    return [swings[0], *swings] if attacker.has("haste") and not swings[0].automatic else swings


def _weapons(table: Table, sheet: Creature, request: AttackRequest) -> Sequence[Attack]:
    """The weapon named, or else the first routine. `damage` replaces its dice."""
    if not sheet.weapons:
        raise Refusal("no-weapon", who=sheet.shown_name, example=table.mode.term("example-attack"))
    if request.weapon is None:
        chosen = [each for each in sheet.weapons if each.routine == sheet.weapons[0].routine]
    else:
        name = table.mode.part(Sheets).weapon_names(sheet).pick(request.weapon)
        chosen = [next(each for each in sheet.weapons if each.name == name)]
    if request.damage is None:
        return chosen
    return [with_damage(each, request.damage, sheet) for each in chosen]


def _leave_open(table: Table, sequence: AttackSequence, keys: Sequence[str]) -> None:
    """What an extra costs its user until their next turn."""
    own = sequence.attacker.id
    for key in keys if roster.fights_of(table, own) else ():
        if cost := EXTRAS[key].until_next_turn:
            effect = replace(
                extras.as_effect(key, cost), cause=own, targets=(own,), is_binding=True
            )
            effects.begin(table, effect, effect_clock.rounds(table, 1), early=sequence.is_early)


def initiative(table: Table, entrants: Sequence[Entrant]) -> list[Placing]:
    require_plain_entrants(table, entrants)
    sheets = [sheet_of(entrant.character) for entrant in entrants]
    changes = [affected(table, entrant.character).check("init") for entrant in entrants]
    return rolls.initiative(sheets, table.dice, table.is_on(INITIATIVE_FUMBLE), changes)


def hurt(table: Table, character: Character, damage: int, nonlethal: bool) -> None:
    wounds.land(table, character, Blow((Harm(damage, (NONLETHAL,) * nonlethal),)))


def heal(table: Table, character: Character, amount: int, temporary: bool) -> None:
    restore = hit_points.with_temporary if temporary else hit_points.heal
    reporting.update_sheet(table, character, restore(sheet_of(character), amount))


def fight_conditions(table: Table, character: Character) -> tuple[str, ...]:
    return (FLAT_FOOTED,) if is_flat_footed(table, character) else ()
