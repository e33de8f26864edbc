"""One attacker's blows in one command: whom each is aimed at, and when it lands."""

from collections.abc import Sequence

from bot.features.fights import consequences
from bot.features.fights.consequences import Damage
from bot.table.state import Character
from bot.table.table import Table


class AttackSequence:
    def __init__(
        self,
        table: Table,
        attacker: Character,
        targets: Sequence[Character],
        spares: Sequence[Character],
        early: bool,
    ) -> None:
        self.attacker = attacker
        self._table = table
        self._targets = targets
        self._spares = spares
        self.is_early = early
        self._swings = 0

    def next_target(self) -> Character | None:
        """Targets take a blow each and the last takes the rest. A spare replaces the felled."""
        place = min(self._swings, len(self._targets) - 1)
        self._swings += 1
        for target in (*self._targets[place:], *self._spares):
            now = self._table.character(target.id)
            if now.sheet.can_fight or not target.sheet.can_fight:
                return now
        return None

    def land(self, target: Character, damage: int, nonlethal: bool = False) -> None:
        target.sheet.need(target.sheet.vitality)
        if damage > 0:
            blow = Damage(self.attacker.id, (target.id,), damage, nonlethal)
            consequences.deliver(self._table, blow, self.is_early)
