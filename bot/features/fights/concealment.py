"""Keeps an enemy that the players have not seen out of every public post, until it shows itself."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from bot.core.character_name import CharacterName, names_in, without_characters
from bot.core.refusal import Refusal
from bot.core.text import fold
from bot.features.fights import ongoing
from bot.rules.events import Event, Notice
from bot.rules.turns.effects import Effect
from bot.table import directory, roster, secrecy
from bot.table.audiences import AddressedEvent, Audience
from bot.table.excerpts import excerpts_of
from bot.table.state import Character, Fight
from bot.table.table import Table


@dataclass(frozen=True)
class Appeared(Event, tag="appeared"):
    who: CharacterName


@dataclass(frozen=True)
class UnseenIsUp(Notice):
    who: CharacterName
    channel_id: int


def is_invisible(effects: Iterable[Effect]) -> bool:
    return any(fold(each.key or each.name) == "invisible" for each in effects)


def show(table: Table, characters: Iterable[Character]) -> None:
    """Lets the players see those of them who were unseen."""
    for character in characters:
        for fight in roster.fights_of(table, character.id):
            if (seat := fight.order.seat(character.id)).unseen:
                order = fight.order.with_seat(replace(seat, unseen=False))
                table.documents.put(replace(fight, order=order))
                table.in_channel(fight.channel_id).emit(Appeared(character.name))


def show_if_visible_again(table: Table, character: Character, before: Sequence[Effect]) -> None:
    if is_invisible(before) and not is_invisible(ongoing.under(table, character.id)):
        show(table, [character])


def call_gm(table: Table, seat_id: int) -> None:
    """Tells the GM that a turn has opened, if no public post will."""
    if table.fight and seat_id in table.fight.order.unseen:
        with secrecy.gm_alone(table):
            table.emit(UnseenIsUp(table.character(seat_id).name, table.caller.channel_id))


def conceal(table: Table) -> None:
    """Takes the unseen out of all that this command has told."""
    fights = {f.id: f for each in (table.as_loaded(), table) for f in each.documents.all(Fight)}
    if ids := {each for fight in fights.values() for each in fight.order.unseen}:
        table.events[:] = list(_concealed(table, ids))


def _concealed(table: Table, ids: set[int]) -> Iterator[AddressedEvent]:
    is_hidden, shown = False, None
    for told, following in zip_longest(table.events, table.events[1:]):
        event = told.event
        # The GM who writes a post has chosen to show it.
        if told.audience not in (Audience.PUBLIC, Audience.GM) or excerpts_of(event):
            is_hidden = False
            yield told
            continue
        rest = without_characters(event, ids)
        if event.stands_alone or any(names_in(event)):
            is_hidden = rest is None
        is_public = told.audience is Audience.PUBLIC
        shown = rest if is_public else shown
        if rest == event and not is_hidden:
            yield told
            continue
        # The GM's copy stays behind its button only if it has more to say of those in sight.
        if rest and not is_public and rest != shown:
            yield told
            continue
        if rest and is_public and not is_hidden:
            yield told._replace(event=rest, about=tuple(i for i in told.about if i not in ids))
        if not secrecy.is_veiled_copy(told, following):
            yield secrecy.for_gm_alone(table, told)


@dataclass(frozen=True)
class Concealed:
    """An NPC of which the players know less than the GM."""

    id: int
    true_name: str
    known_as: str | None
    is_unseen: bool


@dataclass(frozen=True)
class ConcealedJoined(Notice):
    npcs: tuple[Concealed, ...]


@dataclass(frozen=True)
class NpcRevealed(Event, tag="npc-revealed"):
    known_as: CharacterName
    who: CharacterName


def concealed_among(table: Table, characters: Iterable[Character]) -> tuple[Concealed, ...]:
    ids = table.fight.order.unseen if table.fight else ()
    return tuple(
        Concealed(c.id, c.sheet.name, c.name if c.is_disguised else None, c.id in ids)
        for c in characters
        if c.is_disguised or c.id in ids
    )


def notify_gm(table: Table, newcomers: Iterable[Character]) -> None:
    if found := concealed_among(table, newcomers):
        table.emit(ConcealedJoined(found), Audience.CALLER)


def show_on_request(table: Table, character_id: int) -> None:
    table.require_gm()
    show(table, [roster.by_id(table, character_id)])
    if not table.events:
        raise Refusal("stale-button")


def reveal(table: Table, character_id: int) -> None:
    """Ends the disguise of the NPC too, unless this is one of several copies of it."""
    table.require_gm()
    character = roster.by_id(table, character_id)
    if not character.is_disguised:
        raise Refusal("stale-button")
    show(table, [character])
    copies = [each.id for each in directory.copies(table) if each.copy_of == character.original_id]
    is_one_of_several = character.copy_of and len(copies) > 1
    ids = [character.id] if is_one_of_several else [character.original_id, *copies]
    for each in filter(None, (table.documents.get(Character, each) for each in ids)):
        table.documents.put(replace(each, sheet=each.sheet.with_known_name(None)))
    table.emit(NpcRevealed(character.name, table.character(character.id).name))
