"""Counts the shots of one attack action, so that its post spends them in a single line."""

from collections import Counter as Tally
from dataclasses import replace

from bot.modes.pathfinder import uses
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.rules.creature import Attack
from bot.modes.pathfinder.sheets import equipment
from bot.rules.belongings import Counter, Item, with_counter
from bot.table.state import Character
from bot.table.table import Table


class Quiver:
    """The ammunition of one attacker, with the shots that are yet to be taken off the sheet."""

    def __init__(self, table: Table, owner: Character) -> None:
        self._table, self._owner = table, owner.id
        self._shot = Tally[Counter]()

    def draw(self, weapon: Attack, is_first: bool = False) -> bool:
        """Count a shot, and return whether there was one. A first shot with none is refused."""
        if (supply := self._supply(weapon)) is None:
            return True
        if is_first and not supply.left:
            uses.spend(self._table, self._table.character(self._owner), supply)
        is_left = self._shot[supply] < supply.left
        self._shot[supply] += is_left
        return is_left

    def spend(self) -> None:
        """Take the counted shots off the sheet."""
        for supply, shots in (+self._shot).items():
            uses.spend(self._table, self._table.character(self._owner), supply, shots)

    def _supply(self, weapon: Attack) -> Counter | None:
        owner = self._table.character(self._owner)
        supply = equipment.ammunition(sheet_of(owner), weapon) if weapon.ranged else None
        if not isinstance(supply, Item):
            return supply
        # A counter stays at 0, where an item would go and so be unlimited.
        had, counter = owner.sheet.belongings, Counter(supply.name, supply.count, supply.count)
        left = tuple(each for each in had.items if each != supply)
        had = replace(had, items=left, counters=with_counter(had.counters, counter))
        self._table.documents.put(replace(owner, sheet=replace(owner.sheet, belongings=had)))
        return counter
