"""Applies what an action does to its targets, or holds it if the turn was played early.

A held consequence is applied when the order reaches its actor's seat.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.stored import Json
from bot.features.characters import reporting
from bot.features.characters.parts import Health
from bot.features.fights import ongoing
from bot.rules.events import Event
from bot.rules.sheet import health_word
from bot.table import directory
from bot.table.state import Character, Fight, Held
from bot.table.table import Table


class ConsequenceHeld(Event, tag="blow-held"):
    """Records that the result of an early action will wait for its actor's seat."""

    who: CharacterName
    is_damage: bool = True


class HeldConsequenceDue(Event, tag="held-blow-fell"):
    """Records that a held consequence came due, and whether it was applied or lapsed."""

    who: CharacterName
    targets: tuple[CharacterName, ...]
    lands: bool
    is_damage: bool = True

    version = 2

    @classmethod
    def upgrade(cls, version: int, fields: Json) -> Json:
        """Read version 1, which joined its targets' names into one text."""
        if version != 1:
            return super().upgrade(version, fields)
        target = fields.pop("target")
        return {**fields, "targets": [target]}


class Consequence(Held):
    """Represents what an action does to its targets, in a form that can be stored until due."""

    is_damage: ClassVar[bool] = False

    def reaches(self, target: Character) -> bool:
        """Return whether this can still be applied to the target after being held."""
        return target.sheet.can_fight

    def land(self, table: Table, targets: Sequence[Character]) -> None:
        """Apply this to the targets."""
        raise NotImplementedError


class PlainDamage(Consequence, tag="held-damage"):
    damage: int
    nonlethal: bool = False

    is_damage = True

    def land(self, table: Table, targets: Sequence[Character]) -> None:
        for target in targets:
            table.mode.part(Health).damage(table, target, self.damage, self.nonlethal)


class Remedy(Consequence):
    """Represents a helpful consequence, which also reaches targets who are down."""

    def reaches(self, target: Character) -> bool:
        return target.sheet.in_play  # those who are down need it most


class Healing(Remedy, tag="held-healing"):
    points: int
    temporary: bool = False

    def land(self, table: Table, targets: Sequence[Character]) -> None:
        for target in targets:
            table.mode.part(Health).heal(table, target, self.points, self.temporary)


def deliver(table: Table, consequence: Consequence, early: bool) -> None:
    """Apply a consequence now or, if its turn is being played early, hold it."""
    if not hold_if_early(table, consequence, early):
        consequence.land(table, directory.characters(table, consequence.targets))


def hold_if_early(table: Table, consequence: Consequence, early: bool) -> bool:
    """Keep an early turn's consequence for its actor's place, and return whether it was kept."""
    fight = table.fight
    if not (early and fight and all(map(fight.order.find, consequence.targets))):
        return False
    _dry_run(table, consequence, directory.characters(table, consequence.targets))
    table.documents.put(replace(fight, held=(*fight.held, consequence)))
    held = ConsequenceHeld(table.character(consequence.actor).name, consequence.is_damage)
    if not table.events or table.events[-1].event != held:
        table.emit(held)
    return True


def apply_held(table: Table, fight: Fight, consequence: Consequence) -> None:
    """Apply a held consequence whose actor's seat has been reached.

    It lapses if its actor cannot act or if it is refused, and for each target that it no longer
    reaches.
    """
    actor, is_damage = table.character(consequence.actor), consequence.is_damage
    targets = [table.documents.get(Character, each) for each in consequence.targets]
    seated = (each for each in targets if each and fight.order.find(each.id))
    can_act = actor.sheet.can_fight and not ongoing.halting(
        table, ongoing.effects_on(table, actor.id)
    )
    reached = [each for each in seated if can_act and consequence.reaches(each)]
    missed = [each.name if each else CharacterName("—") for each in targets if each not in reached]
    roll_back = table.savepoint()
    try:
        if reached:
            table.emit(
                HeldConsequenceDue(actor.name, tuple(c.name for c in reached), True, is_damage)
            )
            consequence.land(table, reached)
    except Refusal:  # it must not refuse the command of whoever moved the order on
        roll_back()
        reached, missed = [], [*(each.name for each in reached), *missed]
    if missed:
        table.emit(HeldConsequenceDue(actor.name, tuple(missed), False, is_damage))
    for enemy in (each for each in reached if each.is_npc and is_damage):
        # No damage is shown here, so report the enemy's state or the hit would seem to do nothing.
        word = health_word(table.character(enemy.id).sheet)
        if word and word == health_word(enemy.sheet):
            table.emit(reporting.EnemyHealthChanged(enemy.name, word, enemy.sheet.gender))


class _DiceOfOnes:
    def roll(self, sides: int) -> int:
        return 1


def _dry_run(table: Table, consequence: Consequence, targets: Sequence[Character]) -> None:
    """Try the consequence without saving it, so that a refusal comes before it is held."""
    roll_back = table.savepoint()
    consequence.land(replace(table, dice=_DiceOfOnes()), targets)
    roll_back()
