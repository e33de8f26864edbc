"""Keeps unseen enemies out of public posts, and reveals unseen or disguised NPCs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from bot.core.character_name import CharacterName, names_in, without_characters
from bot.core.refusal import Refusal
from bot.core.text import fold
from bot.core.value import Value
from bot.features.fights import ongoing
from bot.rules.events import Event, Notice
from bot.rules.turns.effects import Effect
from bot.sheets.disguises import with_disguise
from bot.table import directory, initiative, roster, secrecy
from bot.table.audiences import AddressedEvent, Audience
from bot.table.excerpts import excerpts_of
from bot.table.state import Character, Fight
from bot.table.table import Table


class Appeared(Event, tag="appeared"):
    who: CharacterName


class UnseenIsUp(Notice):
    """Tells the GM that an unseen enemy's turn has opened."""

    who: CharacterName
    channel_id: int


class FellUnseen(Notice):
    """Tells the GM that the fight goes on for enemies whose fall the players have not seen."""

    names: tuple[CharacterName, ...]
    channel_id: int


def is_invisible(effects: Iterable[Effect]) -> bool:
    return any(fold(each.key or each.name) == "invisible" for each in effects)


def show(table: Table, characters: Iterable[Character]) -> None:
    """Bring into the players' sight those of the characters who were unseen."""
    for character in characters:
        for fight in roster.fights_of(table, character.id):
            if (seat := fight.order.seat(character.id)).unseen:
                order = fight.order.with_seat(replace(seat, unseen=False))
                table.documents.put(replace(fight, order=order))
                table.in_channel(fight.channel_id).emit(Appeared(character.name))


def show_if_visible_again(table: Table, character: Character, before: Sequence[Effect]) -> None:
    """Bring the character into sight if their invisibility has just ended."""
    if is_invisible(before) and not is_invisible(ongoing.effects_on(table, character.id)):
        show(table, [character])


def notify_unseen_turn(table: Table, seat_id: int) -> None:
    """Tell the GM that an unseen enemy's turn has opened, since no public post will."""
    if table.fight and seat_id in initiative.out_of_sight(table, table.fight):
        with secrecy.gm_alone(table):
            table.emit(UnseenIsUp(table.character(seat_id).name, table.caller.channel_id))


def notify_unseen_falls(table: Table, fallen: Sequence[Character]) -> None:
    with secrecy.gm_alone(table):
        table.emit(FellUnseen(tuple(each.name for each in fallen), table.caller.channel_id))


def conceal(table: Table) -> None:
    """Remove unseen enemies from the public events that this command has emitted."""
    fights = {f.id: f for each in (table.as_loaded(), table) for f in each.documents.all(Fight)}
    conceal_these(table, {each for fight in fights.values() for each in fight.order.unseen})


def conceal_these(table: Table, ids: set[int]) -> None:
    """Remove these characters from the public events that this command has emitted so far."""
    if ids:
        table.events[:] = list(_concealed(table, ids))


def _concealed(table: Table, ids: set[int]) -> Iterator[AddressedEvent]:
    """Yield the command's events, with whatever concerns these characters kept for the GM."""
    is_hidden, shown = False, None
    for addressed, following in zip_longest(table.events, table.events[1:]):
        event = addressed.event
        # The GM who writes a post has chosen to show it.
        if addressed.audience not in (Audience.PUBLIC, Audience.GM) or excerpts_of(event):
            is_hidden = False
            yield addressed
            continue
        redacted = without_characters(event, ids)
        if event.stands_alone or any(names_in(event)):
            is_hidden = redacted is None
        is_public = addressed.audience is Audience.PUBLIC
        shown = redacted if is_public else shown
        if redacted == event and not is_hidden:
            yield addressed
            continue
        # The GM's copy stays behind its button only if it adds something about those in sight.
        if redacted and not is_public and redacted != shown:
            yield addressed
            continue
        if redacted and is_public and not is_hidden:
            yield addressed._replace(
                event=redacted, about=tuple(i for i in addressed.about if i not in ids)
            )
        if not secrecy.is_veiled_copy(addressed, following):
            yield secrecy.for_gm_alone(table, addressed)


class Concealed(Value):
    """Describes an NPC that is unseen or disguised, for the GM."""

    id: int
    true_name: CharacterName
    known_as: CharacterName | None
    is_unseen: bool


class ConcealedJoined(Notice):
    npcs: tuple[Concealed, ...]


class NpcRevealed(Event, tag="npc-revealed"):
    known_as: CharacterName
    who: CharacterName


def concealed_among(table: Table, characters: Iterable[Character]) -> tuple[Concealed, ...]:
    ids = table.fight.order.unseen if table.fight else ()
    return tuple(
        Concealed(
            c.id, c.name.reworded(c.sheet.name), c.name if c.is_disguised else None, c.id in ids
        )
        for c in characters
        if c.is_disguised or c.id in ids
    )


def notify_gm(table: Table, newcomers: Iterable[Character]) -> None:
    """Tell the calling GM which of the newcomers are unseen or disguised."""
    if found := concealed_among(table, newcomers):
        table.emit(ConcealedJoined(found), Audience.CALLER)


def show_on_request(table: Table, character_id: int) -> None:
    """Bring an unseen enemy into sight when the GM presses its button."""
    table.require_gm()
    show(table, [roster.by_id(table, character_id)])
    if not table.events:
        raise Refusal("stale-button")


def reveal(table: Table, character_id: int) -> None:
    """End a character's disguise and bring it into sight.

    The original NPC loses its disguise too, unless this is one of several copies of it.
    """
    table.require_gm()
    character = roster.by_id(table, character_id)
    if not character.is_disguised:
        raise Refusal("stale-button")
    show(table, [character])
    copies = [each.id for each in directory.copies(table) if each.copy_of == character.original_id]
    is_one_of_several = character.copy_of and len(copies) > 1
    ids = [character.id] if is_one_of_several else [character.original_id, *copies]
    for each in filter(None, (table.documents.get(Character, each) for each in ids)):
        table.documents.put(replace(each, sheet=with_disguise(each.sheet, None)))
    table.emit(NpcRevealed(character.name, table.character(character.id).name))
