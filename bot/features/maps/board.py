"""Defines `Board`, a map together with the creatures on it as they are now."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from bot.core.character_name import CharacterName
from bot.features.fights import concealment, ongoing
from bot.features.maps import memory, state
from bot.features.maps.parts import MapRules
from bot.features.maps.state import BattleMap, Token
from bot.grid.squares import Space
from bot.rules.turns.order import Seat, Side
from bot.table.documents import Documents
from bot.table.state import Character, Fight
from bot.table.table import Table

if TYPE_CHECKING:
    from bot.grid.floor import Floor


@dataclass(frozen=True)
class Creature:
    """A token with its character."""

    token: Token
    character: Character
    name: CharacterName  # as the players know it
    space: Space
    seat: Seat | None
    is_concealed: bool  # the players would not see it even in plain sight
    is_seen: bool
    size: int  # the side of its space when it is not squeezed

    @property
    def side(self) -> Side:
        return (
            self.seat.side if self.seat else Side.ENEMIES if self.character.is_npc else Side.PARTY
        )

    @property
    def is_party(self) -> bool:
        return self.side is Side.PARTY

    def knows_of(self, other: "Creature") -> bool:
        """Return whether this creature may plan for the other. The GM's know of everyone."""
        return other.is_seen or not self.is_party


# One command asks for the same board many times.
_last_creatures: WeakKeyDictionary[Documents, tuple[object, list[Creature]]] = WeakKeyDictionary()


class Board:
    """A view of a map for one moment. Make a new one after changing the map."""

    def __init__(self, table: Table, battle_map: BattleMap) -> None:
        self.table, self.map = table, battle_map

    @classmethod
    def here(cls, table: Table) -> "Board | None":
        battle_map = state.here(table)
        return cls(table, battle_map) if battle_map else None

    @cached_property
    def floor(self) -> "Floor":
        from bot.grid.floor import floor_of  # large, and needed only where there is a map

        return floor_of(state.terrain_of(self.table, self.map), frozenset(self.map.open_doors))

    @cached_property
    def known_floor(self) -> "Floor":
        """Return the floor as the players last saw each part of it."""
        from bot.grid.floor import floor_of

        terrain = memory.as_remembered(self.floor.terrain, self.map)
        return floor_of(terrain, frozenset(self.map.doors_seen_open))

    def floor_for(self, planner: Creature) -> "Floor":
        """Return the floor on which a creature plans. The GM's know the real one."""
        return self.known_floor if planner.is_party else self.floor

    @cached_property
    def fight(self) -> Fight | None:
        return self.table.documents.get(Fight, self.map.channel_id or 0)

    @cached_property
    def creatures(self) -> list[Creature]:
        """Return the creatures, working them out only if something that they depend on changed."""
        documents, ids = self.table.documents, [each.character for each in self.map.tokens]
        documents.fetch(Character, ids)
        characters = {each: found for each in ids if (found := documents.get(Character, each))}
        homes = ongoing.holders(self.table)
        sources = (self.map.tokens, self.map.in_sight, *homes, *characters.values())
        last = _last_creatures.get(documents)
        if last is None or last[0] != sources:
            last = _last_creatures[documents] = (sources, self._creatures(characters))
        return last[1]

    def _creatures(self, characters: Mapping[int, Character]) -> list[Creature]:
        table, tokens = self.table, self.map.tokens
        seats = {each.id: each for each in self.fight.order.present} if self.fight else {}
        invisible = {
            target
            for effect in ongoing.all_effects(table)
            if concealment.is_invisible([effect])
            for target in effect.targets
        }
        rules, in_sight, found = table.mode.find(MapRules), self.map.in_sight.on(self.map), []
        placed = [
            (each, characters[each.character]) for each in tokens if each.character in characters
        ]
        for (token, character), name in zip(placed, _names(placed), strict=True):
            size = rules.size(table, character) if rules else 1
            space = Space(token.x, token.y, (size + 1) // 2 if token.is_squeezed else size)
            seat = seats.get(character.id)
            is_party = seat.side is Side.PARTY if seat else not character.is_npc
            is_hiding = bool(seat and seat.unseen and not token.awaits_sight)
            is_concealed = not is_party and (is_hiding or character.id in invisible)
            is_seen = is_party or (not is_concealed and any(map(in_sight.has, space.squares)))
            found.append(Creature(token, character, name, space, seat, is_concealed, is_seen, size))
        return found

    def find(self, character_id: int) -> Creature | None:
        return next((each for each in self.creatures if each.character.id == character_id), None)

    def of_token(self, token_id: int) -> Creature:
        return next(each for each in self.creatures if each.token.id == token_id)

    def others(self, creature: Creature) -> list[Creature]:
        """Return the other creatures that this one knows of, leaving out the dead."""
        others = (each for each in self.creatures if each.token.id != creature.token.id)
        return [each for each in others if creature.knows_of(each) and each.character.sheet.in_play]


def _names(placed: list[tuple[Token, Character]]) -> list[CharacterName]:
    """Return each token's name, numbering those that stand for one NPC.

    The numbers follow the order in which the players saw them, so that none hints at a token that
    they have not seen. They go on from those of the NPC's copies in a fight.
    """
    waiting = sorted(
        (token for token, character in placed if character.is_npc and not character.copy_of),
        key=lambda token: (not token.sighted, token.sighted, token.id),
    )
    counted = Counter(character.copy_of for _, character in placed if character.copy_of)
    everyone = counted + Counter(token.character for token in waiting)
    sighted = counted + Counter(token.character for token in waiting if token.sighted)
    numbers = {}
    for token in waiting:
        counted[token.character] += 1
        if (sighted if token.sighted else everyone)[token.character] > 1:
            numbers[token.id] = counted[token.character]
    return [
        c.name.reworded(f"{c.name} {numbers[t.id]}") if t.id in numbers else c.name
        for t, c in placed
    ]
