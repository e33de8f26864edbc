"""Lists a campaign's characters, resolves typed names, and checks whom the caller may control."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.names import Named, Names, named_literally
from bot.core.refusal import Refusal
from bot.core.text import fold
from bot.locales.vocabulary import is_word, list_items
from bot.rules.turns.order import Side
from bot.store.documents import CharacterListing
from bot.table import directory, hooks, scenes
from bot.table.state import Character, Fight
from bot.table.table import Table


def names(characters: Iterable[Character], for_gm: bool = False) -> Names[Character]:
    """Return a name lookup for the characters. `for_gm` adds disguised NPCs' true names."""

    def entry(character: Character) -> Named[Character]:
        shown = named_literally(character, character.name)
        true_name = (fold(character.sheet.name),) if for_gm and character.is_disguised else ()
        return replace(shown, spellings=(*shown.spellings, *true_name))

    return Names("character", map(entry, characters))


def player_characters(table: Table) -> list[Character]:
    return directory.characters(table, (each.id for each in directory.players(table)))


def npcs(table: Table) -> list[Character]:
    return directory.characters(table, (each.id for each in directory.npcs(table)))


def owned(table: Table) -> list[Character]:
    """Return the player characters that the caller owns or has been lent.

    Those in the cast of the caller's scene come first, and then the one selected as active.
    """
    user_id, scene = table.caller.user_id, scenes.here(table)
    cast = scene.cast if scene else ()
    active = table.player(user_id).active if user_id else None
    mine = (
        each
        for each in table.documents.at_hand(Character)
        if user_id and not each.is_npc and user_id in (each.owner, each.player)
    )
    return sorted(
        mine, key=lambda each: (each.sheet.is_companion, each.id not in cast, each.id != active)
    )


def active(table: Table) -> Character | None:
    """Return the caller's default character: the first in `owned` who has not retired."""
    return next((each for each in owned(table) if not each.retired), None)


def actor_name(table: Table) -> CharacterName | None:
    """Return the name of the character that a player acts as, or None for a GM."""
    return None if table.is_gm else acting(table, None).name


def whole_party(table: Table) -> list[Character]:
    """Return the player characters who are still in play and not retired, wherever they are."""
    playing = (each.id for each in directory.players(table) if not each.retired)
    found = directory.characters(table, playing)
    return [each for each in found if each.sheet.in_play and not each.sheet.is_summoned]


def master_of(companion: Character, among: Iterable[Character]) -> Character | None:
    """Return whom a companion goes with: its player's character who was made last before it."""
    own = [c for c in among if c.owner == companion.owner and c.owner and not c.sheet.is_companion]
    return max(own, key=lambda each: (each.id < companion.id, each.id), default=None)


def with_companions(table: Table, characters: Sequence[Character]) -> list[Character]:
    """Return the characters, and after them any of their companions who are not among them."""
    party, ids = whole_party(table), {each.id for each in characters}
    others = (each for each in party if each.sheet.is_companion and each.id not in ids)
    return [
        *characters,
        *(c for c in others if (master := master_of(c, party)) and master.id in ids),
    ]


def present(table: Table) -> list[Character]:
    """Return the party members in the caller's scene or, outside the scenes, those in none."""
    return [each for each in whole_party(table) if scenes.is_present(table, each.id)]


def party(table: Table) -> list[Character]:
    """Return the characters that the word `party` means in this channel.

    They are those present or, outside the scenes with everybody away in one, the whole party.
    """
    return present(table) or ([] if scenes.here(table) else whole_party(table))


def combatants(table: Table, fight: Fight | None, side: Side | None = None) -> list[Character]:
    """Return the characters in a fight, or on one side of it, in order of creation."""
    seats = fight.order.present if fight else []
    return directory.characters(table, sorted(s.id for s in seats if side in (None, s.side)))


def in_sight(table: Table, fight: Fight | None, side: Side | None = None) -> list[Character]:
    """Return the combatants that the players have seen."""
    unseen = fight.order.unseen if fight else ()
    return [each for each in combatants(table, fight, side) if each.id not in unseen]


def known_combatants(table: Table, side: Side | None = None) -> list[Character]:
    """Return the combatants in this channel's fight whom the caller may know of."""
    return (combatants if table.is_gm else in_sight)(table, table.fight, side)


def fights_of(table: Table, character_id: int) -> list[Fight]:
    """Return the fights in which the character has a seat."""
    return [fight for fight in table.documents.all(Fight) if fight.order.find(character_id)]


def able_ids(table: Table, fight: Fight) -> set[int]:
    """Return the ids of the combatants who take turns.

    They are those who can fight, and those who fell out of sight, whom skipping would give away.
    """
    able = {each.id for each in combatants(table, fight) if each.sheet.can_fight}
    fallen = {s.id for s in fight.order.present if s.side is Side.ENEMIES} - able
    return able.union(*hooks.FALLEN_UNSEEN.run(table, fight, fallen)) if fallen else able


def visible(
    table: Table, originals: bool = False, typed: str = "", most: int = limits.NUMBER
) -> list[CharacterListing]:
    """List the characters whom the caller may know of.

    An NPC is the GM's secret until it joins a fight. One with copies in this fight is left out
    unless `originals` asks for it, so that damage meant for `Zoog 1` or `Zoog 2` cannot land on the
    sheet that they were copied from. `typed` and `most` narrow down those outside the fight, as in
    `directory.search`.
    """
    fighting = [
        each.listing._replace(name=name, folded=fold(name))
        for each in known_combatants(table)
        if each.is_npc
        for name in dict.fromkeys((each.name, each.sheet.name) if table.is_gm else (each.name,))
    ]
    found = directory.search(table, typed, npcs=table.is_gm, most=most + len(fighting))
    taken = {each.folded for each in fighting}
    copied = set() if originals else {each.copy_of for each in fighting}
    waiting = (n for n in found if not n.owner and n.folded not in taken and n.id not in copied)
    return [*(each for each in found if each.owner), *fighting, *waiting]


def may_view_sheet(table: Table, character: Character) -> bool:
    """Return whether the caller may read the character's sheet, as a GM or as its player."""
    return table.is_gm or character in owned(table)


def require_control(table: Table, character: Character) -> Character:
    """Return the character, or refuse if the caller may not act for it."""
    if not may_view_sheet(table, character):
        raise Refusal("not-yours", who=character.name)
    if character.sheet.is_the_gms and not table.is_gm:
        raise Refusal("passed-to-gm", who=character.name)
    return character


def viewable_character(table: Table, name: str | None, originals: bool = True) -> Character:
    """Return the character that a `character:` option names, or else the caller's default one.

    Refuse if there is none, or if the caller may not read its sheet.
    """
    found = active(table) if name is None else named(table, name, originals)
    if found is None:
        raise Refusal("gm-needs-character" if table.is_gm else "no-character")
    if not may_view_sheet(table, found):
        raise Refusal("not-yours", who=found.name)
    return found


def acting(table: Table, name: str | None, originals: bool = False) -> Character:
    """Return the character that a `character:` option means, if the caller may act for it."""
    return require_control(table, viewable_character(table, name, originals))


def named(table: Table, name: str, originals: bool = False) -> Character:
    """Return the character that a typed name matches, among those the caller may know of.

    Refuse a name that matches none, or several.
    """
    found = directory.names(visible(table, originals, name)).matching(name)
    if len({each.thing.id for each in found}) == 1:
        return table.character(found[0].thing.id)
    if table.is_gm and not found and (disguised := find_by_disguise(table, name)):
        return disguised
    # The first copy has no number while it is the only one that the players have seen.
    first = names(each for each in known_combatants(table) if each.copy_of)
    if not found and (unnumbered := first.exactly(name.removesuffix(" 1"))):
        return unnumbered.thing
    # Only a refusal needs every name.
    return table.character(directory.names(visible(table, originals)).pick(name).id)


def find_by_disguise(table: Table, name: str) -> Character | None:
    """Return the NPC whose disguise has exactly that name. This reads every NPC's sheet."""
    found = names(each for each in npcs(table) if each.is_disguised).exactly(name)
    return found.thing if found else None


def require_reach(table: Table, targets: Iterable[Character]) -> None:
    """Refuse an act on another's character unless both are in this scene, or in its fight."""

    def is_here(character: Character) -> bool:
        is_seated = table.fight is not None and table.fight.order.find(character.id) is not None
        return is_seated or scenes.is_present(table, character.id)

    own = [] if table.is_gm else owned(table)
    others = [each for each in targets if not each.is_npc and each.id not in {c.id for c in own}]
    actors = own[:1] if others and not any(map(is_here, own)) else []
    if absent := next((each for each in (*others, *actors) if not is_here(each)), None):
        raise Refusal("out-of-reach", who=absent.name)


def within_reach(table: Table, typed: str | None) -> list[Character]:
    """Return what `targets` does, but refuse a player who names a character who is elsewhere.

    The GM may correct any sheet, wherever its character is.
    """
    found = targets(table, typed)
    require_reach(table, [] if table.is_gm else found)
    return found


def by_id(table: Table, character_id: int) -> Character:
    """Return the character that a button refers to, or refuse if it no longer exists."""
    found = table.documents.get(Character, character_id)
    if found is None:
        raise Refusal("stale-button")
    return found


def affected_by_time(table: Table, also: Iterable[int] = ()) -> list[Character]:
    """Return the characters for whom time passes in the caller's scene.

    They are those present, those in its fights, and those whose ids are in `also`.
    """
    fights = (f for f in table.documents.all(Fight) if scenes.includes(table, f.channel_id))
    fighting = (each for fight in fights for each in combatants(table, fight))
    everyone = (*present(table), *fighting, *map(table.character, also))
    return list({each.id: each for each in everyone}.values())


def targets(table: Table, typed: str | None) -> list[Character]:
    """Return the characters that a `targets:` option means, in the order named, each once.

    An empty option means the party.
    """
    found = {each.id: each for each in resolve_list(table, typed or "party")}
    return list(found.values())


def target(table: Table, name: str) -> Character:
    """Return the character that one name in a list of targets means."""
    return next(filter(None, hooks.SINGLED_OUT.run(table, name)), None) or named(table, name)


def resolve_list(
    table: Table, typed: str, find: Callable[[Table, str], Character] = target
) -> list[Character]:
    """Resolve a typed list of names and sides into characters, keeping any repeats."""
    found: list[Character] = []
    for item in split_names(table, typed):
        side = next((side for side in Side if is_word(item, side)), None)
        found += _side(table, side) if side else [find(table, item)]
    if not found:
        raise Refusal("nobody-named")
    return found


def split_names(table: Table, typed: str) -> list[str]:
    """Split a typed list at commas, and at any "and" that is not part of a character's name."""
    return list_items(typed, lambda item: directory.names(visible(table, True)).matching(item))


def users_to_ping(table: Table, character: Character) -> tuple[int, ...]:
    """Return the users to ping for a character: its player, or the GMs in their place."""
    owner = character.player
    if owner is None or not character.sheet.in_play or table.is_away(owner):
        return table.settings.gms
    return (owner,)


def _side(table: Table, side: Side) -> list[Character]:
    """Return the living members of a side, or refuse if it has none."""
    if table.fight:
        lost = () if table.is_gm else set[int]().union(*hooks.OUT_OF_SIGHT.run(table, table.fight))
        members = [each for each in known_combatants(table, side) if each.id not in lost]
    else:
        members = party(table) if side is Side.PARTY else []
    if living := [each for each in members if "dead" not in each.sheet.conditions()]:
        return living
    if side is Side.PARTY and scenes.here(table):
        raise Refusal("no-cast")
    raise Refusal("no-party" if side is Side.PARTY else "no-enemies")
