"""Offers NPCs to the players as ready-made characters, and hands one to whoever takes it."""

from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Wording
from bot.features.characters import creating, editing, npcs, pages
from bot.features.characters.pages import CharacterOffer, CharacterPage
from bot.features.characters.parts import CHANGED_HANDS, JOINED
from bot.rules.events import Event, Notice
from bot.table import directory, roster
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table


class CharacterOffered(Event, tag="character-offered"):
    character: int
    page: CharacterPage


class OfferExplained(Notice):
    """A notice to the GM of what the player who takes a character will not get."""

    has_description: bool
    has_other_prose: bool
    lacking: tuple[Wording, ...]


class OfferWithdrawn(Event, tag="offer-withdrawn"):
    who: CharacterName


class OfferTaken(Event, tag="offer-taken"):
    who: CharacterName
    user_id: int
    is_active: bool  # the player had no other character in play


def offer(table: Table, name: str) -> None:
    """Post an NPC's page, with a button by which any player may take it."""
    table.require_gm()
    npc = roster.named(table, name, originals=True)
    if not npc.is_npc:
        raise Refusal("only-npcs-are-offered", who=npc.name)
    if is_fighting(table, npc):
        raise Refusal("npc-is-fighting", who=npc.sheet.name)
    if npc.is_disguised:
        raise Refusal("disguised-not-offered", who=npc.sheet.name)
    if table.caller.in_private_thread:
        raise Refusal("offers-are-public")
    table.documents.put(CharacterOffer(npc.id))
    page = pages.page_of(table, npc)
    table.emit(CharacterOffered(npc.id, page))
    explained = OfferExplained(
        bool(page.description),
        npcs.has_private_prose(table, npc),
        creating.lacking_figures(table, npc.sheet),
    )
    table.emit(explained, Audience.CALLER)


def withdraw(table: Table, character_id: int) -> None:
    table.require_gm()
    found = table.documents.get(CharacterOffer, character_id)
    if found is None:
        raise Refusal("offer-gone")
    table.documents.remove(found)
    table.emit(OfferWithdrawn(table.character(character_id).name))


def require_available(table: Table, character_id: int) -> Character:
    """Return an NPC that is on offer, or refuse if it cannot be taken now."""
    if table.documents.get(CharacterOffer, character_id) is None:
        raise Refusal("offer-gone")
    npc = table.character(character_id)
    if npc.is_disguised or is_fighting(table, npc):  # which of the two may be a secret
        raise Refusal("offer-on-hold")
    return npc


def hand_over(table: Table, npc: Character, user_id: int) -> None:
    """Make an offered NPC the user's character, and their active one if they play no other."""
    player = table.player(user_id)
    is_active = not any(
        each.player == user_id and not each.sheet.is_companion for each in roster.whole_party(table)
    )
    taken = table.documents.put(replace(npcs.as_a_players(table, npc), owner=user_id))
    if is_active:
        table.documents.put(replace(player, active=taken.id))
    table.emit(OfferTaken(taken.name, user_id, is_active))
    CHANGED_HANDS.run(table, npc, taken)
    JOINED.run(table, table.character(taken.id))
    editing.store(table, table.character(taken.id))  # a player's sheet has rules of its own


def is_fighting(table: Table, npc: Character) -> bool:
    """Return whether the NPC, or a copy of it, is in a fight."""
    return any(npc.id in (each.id, each.copy_of) for each in directory.copies(table))
