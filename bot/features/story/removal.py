"""Taking an entry's words away from the players: when its message is deleted, or by its number."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.core import limits
from bot.core.refusal import Refusal
from bot.features.story import editing
from bot.features.story.posting import Posted
from bot.rules.events import Notice
from bot.table.audiences import AddressedEvent, Audience
from bot.table.excerpts import excerpts_of
from bot.table.hooks import Hook
from bot.table.listening import Origin, Shown
from bot.table.record import Passage
from bot.table.table import Table

WITHDRAWN = Hook[[AddressedEvent], None]()  # as it was addressed until now


@dataclass(frozen=True)
class WordsRemoved(Notice):
    number: int


def remove_words(table: Table, number: int) -> None:
    """Remove all the words and files of an entry, and leave the game as it is."""
    table.require_gm()
    passage = table.record.get(limits.within("words", number, lowest=1))
    if passage is None or not any(map(_shows_words, passage.told)):
        raise Refusal("no-words-in-entry", number=number)
    _withdraw(table, passage, lambda told: True)
    remove_posts(table, passage)
    table.tell(WordsRemoved(number), Audience.CALLER)


def follow_deletion(table: Table, shown: Shown) -> None:
    """Remove what a message showed, now that someone has deleted it in Discord."""

    def was_shown(told: AddressedEvent) -> bool:
        if shown.user_id is None:
            return told.audience is Audience.PUBLIC and told.channel_id == shown.channel_id
        return told.audience is Audience.PRIVATE and shown.user_id in told.readers

    if (passage := table.record.get(shown.number)) is None:
        return
    is_speech = shown.page is not None or shown.origin == Origin.PERSON
    if shown.origin == Origin.COPIED:
        remove_posts(table, passage)
    elif is_speech and (shown.part or 0) < len(editing.posts_in(passage)):
        editing.strike(table, editing.Found(passage, shown.part or 0))
    else:
        _withdraw(table, passage, was_shown, shown)


def remove_posts(table: Table, passage: Passage) -> None:
    for place in range(len(editing.posts_in(passage))):
        editing.strike(table, editing.find(table, passage.number, place))


def _withdraw(
    table: Table,
    passage: Passage,
    is_meant: Callable[[AddressedEvent], bool],
    beside: Shown | None = None,
) -> None:
    """Leave clues, handouts and private texts on the record for the GM alone."""
    going = [
        t
        for t in passage.told
        if _shows_words(t) and not isinstance(t.event, Posted) and is_meant(t)
    ]
    if not going:
        return
    told = tuple(
        each._replace(audience=Audience.GM, readers=(), witnesses=()) if each in going else each
        for each in passage.told
    )
    table.record.reword(passage._replace(told=told))
    if beside is None or beside.user_id is None:  # else other players' lines may have other words
        table.record.newly_withdrawn.append(passage.number)
    for each in going:
        WITHDRAWN.run(table, each)


def _shows_words(told: AddressedEvent) -> bool:
    return told.audience in (Audience.PUBLIC, Audience.PRIVATE) and bool(excerpts_of(told.event))
