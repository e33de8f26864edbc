"""These use cases edit and delete posts, and withdraw the other texts and files of an entry.

A post keeps its rolls, and the GM can still read its earlier wordings.
"""

from collections.abc import Callable
from dataclasses import replace

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.value import Value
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


class PostRevised(Notice):
    number: int
    part: int
    post: Posted


class PostRef(Value):
    """This identifies one post by its log entry and its index among that entry's posts."""

    entry: LogEntry
    part: int

    @property
    def post(self) -> Posted:
        return posts_in(self.entry)[self.part]


def posts_in(entry: LogEntry) -> list[Posted]:
    return [addressed.event for addressed in entry.events if isinstance(addressed.event, Posted)]


def to_edit(table: Table, message_id: int) -> tuple[int, PostRef]:
    """Return the campaign's id and the post that a message shows, if the caller may edit it."""
    if any(each.origin == MessageOrigin.PERSON for each in table.messages.among([message_id])):
        raise Refusal("edit-it-yourself")
    found = _post_in_message(table, message_id)
    return table.campaign.id, _require_own_post(table, found.entry.number, found.part)


def edit(table: Table, number: int, part: int, text: str) -> None:
    """Replace a post's text and keep its rolls. Refuse new dice or new private parts."""
    found = _require_own_post(table, number, part)
    typed, private = private_parts.separate(prose.tidy(text))
    if private:
        raise Refusal("no-new-private-parts")
    if not (words := prose.from_bbcode(typed)):
        raise Refusal("empty-text")
    revise(table, found, prose.parse_edit(table, words, prose.rolls_in(found.post.parts)))


def delete(table: Table, message_id: int) -> None:
    found = _post_in_message(table, message_id)
    clear_post(table, _require_own_post(table, found.entry.number, found.part))


def wordings(table: Table, message_id: int) -> Posted:
    """Return the post that a message shows, so that a GM can read its earlier wordings."""
    table.require_gm()
    return _post_in_message(table, message_id).post


def clear_post(table: Table, found: PostRef) -> None:
    """Remove a post's words and files, in the record and wherever it is shown.

    Its rolls stay, and the words are kept as an earlier wording for the GM.
    """
    rolls = tuple(prose.rolls_in(found.post.parts))
    _reword_and_emit(table, found, replace(found.post, parts=rolls, files=(), reply_to=None))


def revise(table: Table, found: PostRef, parts: prose.Parts) -> None:
    """Replace a post's words and rolls with `parts`, in the record and wherever it is shown."""
    _reword_and_emit(table, found, replace(found.post, parts=parts))


def find(table: Table, number: int, part: int) -> PostRef:
    entry = table.record.get(number)
    if entry is None or part >= len(posts_in(entry)):
        raise Refusal("stale-button")
    return PostRef(entry, part)


def store_revision(table: Table, found: PostRef, new: Posted) -> Posted:
    """Replace a post in the record, keep its old wording, and return the post as stored.

    The messages in Discord are not updated.
    """
    old, entry = found.post, found.entry
    if new == old:
        return old
    earlier = (*old.earlier, prose.editable_text(old.parts))
    # The first wording is the one that the others replied to, so it is never dropped.
    kept = (earlier[0], *earlier[1:][1 - WORDINGS_KEPT :])
    new = replace(new, earlier=kept, spoilered=tuple(sorted(old.hidden_rolls)))
    events = (each._replace(event=new) if each.event is old else each for each in entry.events)
    table.record.reword(entry._replace(events=tuple(events)))
    return new


def _reword_and_emit(table: Table, found: PostRef, new: Posted) -> None:
    post = replace(store_revision(table, found, new), place=found.part)
    table.emit(PostRevised(found.entry.number, found.part, post))


def _post_in_message(table: Table, message_id: int) -> PostRef:
    for message in table.messages.among([message_id]):
        is_post = message.page is not None or message.origin == MessageOrigin.PERSON
        entry = table.record.get(message.number)
        if is_post and message.campaign_id == table.campaign.id and entry and posts_in(entry):
            return PostRef(entry, message.part or 0)
    raise Refusal("not-a-post")


def _require_own_post(table: Table, number: int, part: int) -> PostRef:
    found = find(table, number, part)
    if not (table.is_gm or found.entry.user_id == table.caller.user_id):
        raise Refusal("not-your-post")
    return found


WITHDRAWN = Hook[[AddressedEvent], None]()  # given the event with its audience before withdrawal


class WordsRemoved(Notice):
    number: int


def remove_words(table: Table, number: int) -> None:
    """Remove all the texts and files of an entry, without changing the game's state."""
    table.require_gm()
    entry = table.record.get(limits.within("words", number, lowest=1))
    if entry is None or not any(map(_shows_words, entry.events)):
        raise Refusal("no-words-in-entry", number=number)
    _withdraw(table, entry, lambda addressed: True)
    remove_posts(table, entry)
    table.emit(WordsRemoved(number), Audience.CALLER)


def on_message_deleted(table: Table, message: StoredMessage) -> None:
    """Remove what a message showed, now that someone has deleted it in Discord."""

    def was_shown(addressed: AddressedEvent) -> bool:
        if message.user_id is None:
            return (
                addressed.audience is Audience.PUBLIC and addressed.channel_id == message.channel_id
            )
        return addressed.audience is Audience.PRIVATE and message.user_id in addressed.readers

    if (entry := table.record.get(message.number)) is None:
        return
    is_post = message.page is not None or message.origin == MessageOrigin.PERSON
    if message.origin == MessageOrigin.COPIED:
        remove_posts(table, entry)
    elif is_post and (message.part or 0) < len(posts_in(entry)):
        clear_post(table, PostRef(entry, message.part or 0))
    else:
        _withdraw(table, entry, was_shown, message)


def remove_posts(table: Table, entry: LogEntry) -> None:
    for index in range(len(posts_in(entry))):
        clear_post(table, find(table, entry.number, index))


def _withdraw(
    table: Table,
    entry: LogEntry,
    is_selected: Callable[[AddressedEvent], bool],
    deleted: StoredMessage | None = None,
) -> None:
    """Make an entry's selected clues, handouts and private texts visible to the GM alone.

    `deleted` is the message whose deletion led to this, if any.
    """
    withdrawn = [
        addressed
        for addressed in entry.events
        if _shows_words(addressed)
        and not isinstance(addressed.event, Posted)
        and is_selected(addressed)
    ]
    if not withdrawn:
        return
    events = tuple(
        each._replace(audience=Audience.GM, readers=(), witnesses=()) if each in withdrawn else each
        for each in entry.events
    )
    table.record.reword(entry._replace(events=events))
    if deleted is None or deleted.user_id is None:  # else other players' lines may have other words
        table.record.newly_withdrawn.append(entry.number)
    for each in withdrawn:
        WITHDRAWN.run(table, each)


def _shows_words(addressed: AddressedEvent) -> bool:
    """Return whether an event shows a text or a file to any player."""
    return addressed.audience in (Audience.PUBLIC, Audience.PRIVATE) and bool(
        excerpts_of(addressed.event)
    )
