"""Defines `Board`, a map together with the creatures on it as they are now."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from bot.core.character_name import CharacterName
from bot.core.value import Value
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


class Creature(Value):
    """A token with its character."""

    token: Token
    character: Character
    name: CharacterName  # as the players know it
    space: Space
    seat: Seat | None
    is_concealed: bool  # the players would not see it even in plain sight
    is_seen: bool
    size: int  # the side of its space when it is not squeezed
    original: Character  # the NPC, if it is a copy that is in no fight, or else its own character

    @property
    def is_waiting(self) -> bool:
        """Tell whether it is an NPC's token that no fight has taken up."""
        return self.character.is_npc and self.seat is None

    @property
    def true_name(self) -> str:
        """Return its name without any disguise, which only the GM may know."""
        return self.original.sheet.name + self.name.removeprefix(self.original.name)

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
        originals = {
            each.id: table.documents.get(Character, each.copy_of) or each
            for each in characters.values()
            if each.copy_of and each.is_npc and each.id not in seats
        }
        for (token, character), name in zip(placed, _names(placed, originals), strict=True):
            size = rules.size(table, character) if rules else 1
            space = Space(token.x, token.y, (size + 1) // 2 if token.is_squeezed else size)
            seat = seats.get(character.id)
            is_party = seat.side is Side.PARTY if seat else not character.is_npc
            is_hiding = bool(seat and seat.unseen and not token.awaits_sight)
            is_concealed = not is_party and (is_hiding or character.id in invisible)
            is_seen = is_party or (not is_concealed and any(map(in_sight.has, space.squares)))
            original = originals.get(character.id, character)
            found.append(
                Creature(token, character, name, space, seat, is_concealed, is_seen, size, original)
            )
        return found

    def find(self, character_id: int) -> Creature | None:
        return next((each for each in self.creatures if each.character.id == character_id), None)

    def of_token(self, token_id: int) -> Creature:
        return next(each for each in self.creatures if each.token.id == token_id)

    def others(self, creature: Creature) -> list[Creature]:
        """Return the other creatures that this one knows of, leaving out the dead."""
        others = (each for each in self.creatures if each.token.id != creature.token.id)
        return [each for each in others if creature.knows_of(each) and each.character.sheet.in_play]


def _names(
    placed: list[tuple[Token, Character]], originals: Mapping[int, Character]
) -> list[CharacterName]:
    """Return each token's name, numbering those that stand for one NPC.

    The numbers follow the order in which the players saw them, so that none hints at a token that
    they have not seen. They go on from those of the NPC's copies in a fight.
    """
    named = [(token, originals.get(each.id, each)) for token, each in placed]
    waiting = sorted(
        ((token, npc) for token, npc in named if npc.is_npc and not npc.copy_of),
        key=lambda pair: (not pair[0].sighted, pair[0].sighted, pair[0].id),
    )
    counted = Counter(each.copy_of for _, each in named if each.copy_of)
    everyone = counted + Counter(npc.id for _, npc in waiting)
    sighted = counted + Counter(npc.id for token, npc in waiting if token.sighted)
    names = {}
    for token, npc in waiting:
        counted[npc.id] += 1
        is_numbered = (sighted if token.sighted else everyone)[npc.id] > 1
        names[token.id] = f"{npc.name} {counted[npc.id]}" if is_numbered else npc.name
    return [c.name.reworded(names[t.id]) if t.id in names else c.name for t, c in placed]
