"""Rolls for what a confused or insane character does as their turn starts."""

from enum import StrEnum

from bot.core.character_name import CharacterName
from bot.core.wording import Term
from bot.features.characters import reporting
from bot.features.characters.parts import Health
from bot.features.fights import effect_clock, effects, ongoing
from bot.modes.pathfinder.effects import affected
from bot.modes.pathfinder.rules import attacks
from bot.modes.pathfinder.rules.creature import Attack
from bot.modes.pathfinder.rules.figures import ability_modifier
from bot.rules.events import Event, Kind
from bot.rules.turns.effects import Effect
from bot.table.state import Character
from bot.table.table import Table


class ConfusedAction(StrEnum):
    """What a confused character does. Each takes a quarter of the d100, in this order."""

    ACTS = "acts"
    BABBLES = "babbles"
    HURTS_SELF = "hurts-self"
    ATTACKS_NEAREST = "attacks-nearest"


class ConfusionRolled(Event, tag="confusion-rolled"):
    who: CharacterName
    d100: int
    deed: ConfusedAction

    logged_as = Kind.ROLLS


def turn_came(table: Table, character: Character) -> None:
    """Roll and apply a confused or insane character's behaviour for this turn."""
    character = table.character(character.id)
    under, sheet = ongoing.effects_on(table, character.id), character.sheet
    is_confused = any(each.key == "confused" for each in under) or "insane" in sheet.conditions()
    if not (is_confused and sheet.can_fight) or ongoing.halting(table, under):
        return
    d100 = table.dice.roll(100)
    action = list(ConfusedAction)[(d100 - 1) // 25]
    table.emit(ConfusionRolled(character.name, d100, action))
    if action is ConfusedAction.HURTS_SELF:
        _damage_self(table, character)
    if action in (ConfusedAction.BABBLES, ConfusedAction.HURTS_SELF):
        _lose_turn(table, character)


def _lose_turn(table: Table, character: Character) -> None:
    lost = Effect(
        "lost-turn",
        character.id,
        (character.id,),
        key="lost-turn",
        term=Term("effect-name-lost-turn"),
        halts=True,
        is_binding=True,
        is_quiet=True,
    )
    effects.put_on(table, lost, effect_clock.rounds(table, 1).seconds)


def _damage_self(table: Table, character: Character) -> None:
    """Roll 1d8 plus Strength, and deal that damage to the character.

    If the sheet lacks the figures to take damage it is only rolled, so that the fight can go on.
    """
    creature = affected(table, character)
    dice = f"1d8{ability_modifier(creature.score('str')):+}".removesuffix("+0")
    damage = attacks.roll_damage(Attack(name="", bonuses=(0,), damage=dice), False, (), table.dice)
    reporting.emit_damage(table, character, damage)
    sheet = creature.sheet
    if "hp" in sheet.stats and "con" in (*sheet.stats, *sheet.lacks):
        table.mode.part(Health).damage(table, character, damage.total, damage.nonlethal)
