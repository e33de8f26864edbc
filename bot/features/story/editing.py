"""Changing a post's words. Its rolls stay, and so do its earlier wordings, for the GM."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.refusal import Refusal
from bot.features.story import private_parts, prose
from bot.features.story.posting import Posted
from bot.rules.events import Notice
from bot.table.audiences import AddressedEvent, Audience
from bot.table.excerpts import excerpts_of
from bot.table.hooks import Hook
from bot.table.listening import MessageOrigin, StoredMessage
from bot.table.record import LogEntry
from bot.table.table import Table

WORDINGS_KEPT = 20


@dataclass(frozen=True)
class PostRevised(Notice):
    number: int
    part: int
    post: Posted


@dataclass(frozen=True)
class Found:
    entry: LogEntry
    part: int

    @property
    def post(self) -> Posted:
        return posts_in(self.entry)[self.part]


def posts_in(entry: LogEntry) -> list[Posted]:
    return [told.event for told in entry.events if isinstance(told.event, Posted)]


def to_edit(table: Table, message_id: int) -> tuple[int, Found]:
    """With the campaign's id."""
    if any(each.origin == MessageOrigin.PERSON for each in table.messages.among([message_id])):
        raise Refusal("edit-it-yourself")
    found = _in_message(table, message_id)
    return table.campaign.id, _own(table, found.entry.number, found.part)


def edit(table: Table, number: int, part: int, text: str) -> None:
    found = _own(table, number, part)
    if not (words := prose.tidy(text)):
        raise Refusal("empty-text")
    if private_parts.separate(words)[1]:
        raise Refusal("no-new-private-parts")
    revise(table, found, prose.edited(table, words, prose.rolls_in(found.post.parts)))


def delete(table: Table, message_id: int) -> None:
    found = _in_message(table, message_id)
    strike(table, _own(table, found.entry.number, found.part))


def wordings(table: Table, message_id: int) -> Posted:
    table.require_gm()
    return _in_message(table, message_id).post


def strike(table: Table, found: Found) -> None:
    """Remove a post's words and files, from the record and from wherever it is shown."""
    rolls = tuple(prose.rolls_in(found.post.parts))
    _announce(table, found, replace(found.post, parts=rolls, files=(), reply_to=None))


def revise(table: Table, found: Found, parts: prose.Parts) -> None:
    _announce(table, found, replace(found.post, parts=parts))


def find(table: Table, number: int, part: int) -> Found:
    entry = table.record.get(number)
    if entry is None or part >= len(posts_in(entry)):
        raise Refusal("stale-button")
    return Found(entry, part)


def reword(table: Table, found: Found, new: Posted) -> Posted:
    old, entry = found.post, found.entry
    if new == old:
        return old
    earlier = (*old.earlier, prose.to_edit(old.parts))
    # The first is what the table answered, so it is never the one to go.
    kept = (earlier[0], *earlier[1:][1 - WORDINGS_KEPT :])
    new = replace(new, earlier=kept, spoilered=tuple(sorted(old.hidden_rolls)))
    told = (each._replace(event=new) if each.event is old else each for each in entry.events)
    table.record.reword(entry._replace(events=tuple(told)))
    return new


def _announce(table: Table, found: Found, new: Posted) -> None:
    post = replace(reword(table, found, new), place=found.part)
    table.emit(PostRevised(found.entry.number, found.part, post))


def _in_message(table: Table, message_id: int) -> Found:
    for shown in table.messages.among([message_id]):
        is_post = shown.page is not None or shown.origin == MessageOrigin.PERSON
        entry = table.record.get(shown.number)
        if is_post and shown.campaign_id == table.campaign.id and entry and posts_in(entry):
            return Found(entry, shown.part or 0)
    raise Refusal("not-a-post")


def _own(table: Table, number: int, part: int) -> Found:
    found = find(table, number, part)
    if not (table.is_gm or found.entry.user_id == table.caller.user_id):
        raise Refusal("not-your-post")
    return found


WITHDRAWN = Hook[[AddressedEvent], None]()  # as it was addressed until now


@dataclass(frozen=True)
class WordsRemoved(Notice):
    number: int


def remove_words(table: Table, number: int) -> None:
    """Remove all the words and files of an entry, and leave the game as it is."""
    table.require_gm()
    entry = table.record.get(limits.within("words", number, lowest=1))
    if entry is None or not any(map(_shows_words, entry.events)):
        raise Refusal("no-words-in-entry", number=number)
    _withdraw(table, entry, lambda told: True)
    remove_posts(table, entry)
    table.emit(WordsRemoved(number), Audience.CALLER)


def follow_deletion(table: Table, shown: StoredMessage) -> None:
    """Remove what a message showed, now that someone has deleted it in Discord."""

    def was_shown(told: AddressedEvent) -> bool:
        if shown.user_id is None:
            return told.audience is Audience.PUBLIC and told.channel_id == shown.channel_id
        return told.audience is Audience.PRIVATE and shown.user_id in told.readers

    if (entry := table.record.get(shown.number)) is None:
        return
    is_speech = shown.page is not None or shown.origin == MessageOrigin.PERSON
    if shown.origin == MessageOrigin.COPIED:
        remove_posts(table, entry)
    elif is_speech and (shown.part or 0) < len(posts_in(entry)):
        strike(table, Found(entry, shown.part or 0))
    else:
        _withdraw(table, entry, was_shown, shown)


def remove_posts(table: Table, entry: LogEntry) -> None:
    for place in range(len(posts_in(entry))):
        strike(table, find(table, entry.number, place))


def _withdraw(
    table: Table,
    entry: LogEntry,
    is_meant: Callable[[AddressedEvent], bool],
    beside: StoredMessage | None = None,
) -> None:
    """Leave clues, handouts and private texts on the record for the GM alone."""
    going = [
        t
        for t in entry.events
        if _shows_words(t) and not isinstance(t.event, Posted) and is_meant(t)
    ]
    if not going:
        return
    told = tuple(
        each._replace(audience=Audience.GM, readers=(), witnesses=()) if each in going else each
        for each in entry.events
    )
    table.record.reword(entry._replace(events=told))
    if beside is None or beside.user_id is None:  # else other players' lines may have other words
        table.record.newly_withdrawn.append(entry.number)
    for each in going:
        WITHDRAWN.run(table, each)


def _shows_words(told: AddressedEvent) -> bool:
    return told.audience in (Audience.PUBLIC, Audience.PRIVATE) and bool(excerpts_of(told.event))
