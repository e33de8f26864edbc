"""Creates a fight's enemies as copies of NPCs, and finds combatants by name."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import count

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.text import fold, shorten
from bot.features.characters import creating
from bot.features.fights import effect_clock, survivors
from bot.locales.vocabulary import is_word, list_items
from bot.rules.events import Notice
from bot.rules.turns.order import Side
from bot.table import directory, roster
from bot.table.audiences import Audience
from bot.table.directory import CharacterListing
from bot.table.hooks import Hook
from bot.table.state import Character
from bot.table.table import Table

# Returns the NPCs that are ready to fight here, each once for each of its copies.
WAITING = Hook[[], Sequence[Character]]()
# Takes the new enemies and the ids of those in hiding, and returns the ids of others still unseen.
ARRIVING = Hook[[Sequence[Character], Collection[int]], Collection[int]]()

_COPIES = re.compile(
    r"(?P<name>.+?)\s*[x×*]\s*(?P<count>[0-9]{1,9})|(?P<first>[0-9]{1,9})\s*[x×*]?\s+(?P<then>.+)",
    re.IGNORECASE,
)


class DisguisedLeftOut(Notice):
    """Tells the GM of the disguised NPCs in sight that did not join the fight with the rest."""

    names: tuple[CharacterName, ...]


def newcomers(
    table: Table, typed: str | None, unseen: str | None, takes_waiting: bool
) -> tuple[list[Character], set[int]]:
    """Create the enemies named, and return them with the ids of those that start unseen.

    An NPC that is named only in `unseen` joins too. With `takes_waiting`, so do those that are
    waiting for a fight here.
    """
    ready = [(npc, 1) for npc in _ready_to_join(table)] if takes_waiting else []
    copies = _copies_of(table, [*ready, *wanted(table, typed)], [])
    hidden: set[int] = set()
    for item in roster.split_names(table, unseen or ""):
        if is_word(item, Side.ENEMIES):
            hidden |= {each.id for each in copies}
        elif one := roster.names(copies, for_gm=True).exactly(item):
            hidden.add(one.thing.id)
        else:
            npc, many = next(wanted(table, item))
            own = [each for each in copies if each.copy_of == npc.id]
            more = [] if own else _copies_of(table, [(npc, many)], copies)
            hidden |= {each.id for each in (*(own[-many:] if many > 1 else own), *more)}
            copies += more
    return copies, hidden


def _ready_to_join(table: Table) -> list[Character]:
    """Return the waiting NPCs, but no disguised one among others, since joining would betray it."""
    waiting = [npc for each in WAITING.run(table) for npc in each]
    plain = [each for each in waiting if not each.is_disguised]
    if plain and (names := tuple(dict.fromkeys(c.name for c in waiting if c.is_disguised))):
        table.emit(DisguisedLeftOut(names), Audience.CALLER)
    return plain or waiting


def _copies_of(
    table: Table, npcs: Sequence[tuple[Character, int]], joining: Sequence[Character]
) -> list[Character]:
    """Create the copies wanted: `Zoog x2` makes `Zoog 1` and `Zoog 2`, each with its own state."""
    require_room(sum(many for _, many in npcs))
    creating.require_room(table, sum(many for _, many in npcs))
    originals = [npc for npc, many in npcs for _ in range(many)]
    names = names_for(table, originals, [*roster.combatants(table, table.fight), *joining])
    copies = []
    for npc, (name, known_as) in zip(originals, names, strict=True):
        is_itself = name == npc.sheet.name
        sheet = replace(npc.sheet if is_itself else survivors.fresh_sheet(table, npc), name=name)
        copy = replace(
            npc, id=table.new_id(), sheet=sheet.with_known_name(known_as), copy_of=npc.id
        )
        copies.append(table.documents.put(copy))
        if is_itself or not table.documents.get(survivors.Wear, npc.id):
            effect_clock.pass_to_copy(table, npc.id, copy.id)
    return copies


def names_for(
    table: Table, npcs: Sequence[Character], fighting: Sequence[Character]
) -> list[tuple[str, str | None]]:
    """Return the name, and that of any disguise, for a copy of each NPC that joins a fight."""
    taken = {fold(name) for each in fighting for name in (each.name, each.sheet.name)}
    taken |= {each.folded for each in directory.players(table)} if npcs else set()
    # Only a disguise can give two NPCs one name, and then both are numbered.
    wanted_names = Counter(fold(n) for each in npcs for n in {each.name, each.sheet.name})

    def unique(name: str, npc: Character) -> str:
        is_first = all(each.copy_of != npc.id for each in fighting) and fold(name) not in taken
        if is_first and wanted_names[fold(name)] == 1:
            return name
        numbered = (f"{name} {n}" for n in count(2 if fold(name) in taken else 1))
        found = next(each for each in numbered if fold(each) not in taken)
        taken.add(fold(found))
        return found

    return [
        (unique(npc.sheet.name, npc), unique(str(npc.name), npc) if npc.is_disguised else None)
        for npc in npcs
    ]


def wanted(table: Table, typed: str | None) -> Iterator[tuple[Character, int]]:
    """Yield each NPC in a typed list such as `Zoog x2, Ghoul`, with its number of copies."""
    npcs = directory.names(directory.npcs(table))
    for item in list_items(typed or "", lambda item: npcs.matching(without_count(item))):
        if not npcs.entries:
            raise Refusal("no-npcs")
        several = None if npcs.exactly(item) else _COPIES.fullmatch(item[: 2 * limits.NAME_LENGTH])
        if several is None:
            yield _npc(table, npcs, item), 1
        else:
            many = limits.within("enemies", int(several["count"] or several["first"]), lowest=1)
            yield _npc(table, npcs, several["name"] or several["then"]), many


def without_count(item: str) -> str:
    several = _COPIES.fullmatch(item[: 2 * limits.NAME_LENGTH])
    return several["name"] or several["then"] if several else item


def _npc(table: Table, npcs: Names[CharacterListing], typed: str) -> Character:
    disguised = None if npcs.matching(typed) else roster.find_by_disguise(table, typed)
    return disguised or table.character(npcs.pick(typed).id)


def require_joined(table: Table, typed: str) -> None:
    """Refuse a player's target that is in sight on a map, but that no fight has taken up."""
    waiting = () if table.is_gm else [npc for each in WAITING.run(table) for npc in each]
    names = roster.names({each.id: each for each in waiting}.values())
    for item in roster.split_names(table, typed) if waiting else ():
        is_known = directory.names(roster.visible(table, typed=item)).matching(item)
        if not is_known and names.matching(item.rstrip("0123456789 ")):
            raise Refusal("enemy-not-joined", who=shorten(item, limits.NAME_LENGTH))


def require_room(combatants: int) -> None:
    if combatants > limits.COMBATANTS:
        raise Refusal("too-many-combatants", limit=limits.COMBATANTS)


def fighters_named(table: Table, typed: str | None) -> list[Character]:
    """Return the combatants meant by a list of names or sides.

    An NPC's name means all of its copies.
    """
    found: list[Character] = []
    for item in roster.split_names(table, typed or ""):
        original = directory.names(directory.search(table, item, players=False)).exactly(item)
        fighting = roster.combatants(table, table.fight)
        copies = [each for each in fighting if original and each.copy_of == original.thing.id]
        for character in copies or roster.resolve_list(table, item):
            if character not in fighting:
                raise Refusal("not-fighting", who=character.name)
            found.append(character)
    return found
