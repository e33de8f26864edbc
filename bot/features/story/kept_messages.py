"""These use cases record ordinary messages as posts, and track their edits and proxy copies."""

from dataclasses import replace
from datetime import timedelta

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.features.story import editing, prose, reposting
from bot.features.story.editing import PostRef
from bot.features.story.posting import Posted
from bot.markdown import bbcode
from bot.rules.events import Kind
from bot.table import directory, listening, roster
from bot.table.audiences import Viewer
from bot.table.listening import SPEAK_IN_CHARACTER, IncomingMessage, MessageOrigin, StoredMessage
from bot.table.record import Filter
from bot.table.table import Table

_PROXY_WINDOW = timedelta(minutes=1)  # a proxy bot takes a second or two
_RECENT_POSTS_CHECKED = 5


class MessageKept(Posted, tag="kept"):
    """An ordinary message was recorded as a post. The bot posts nothing for it."""

    announced = False


class PickedMessage(Value):
    """This is a Discord message that someone picked with "Keep in the story"."""

    id: int
    user_id: int
    user_name: str
    text: str


def on_message(table: Table, written: IncomingMessage) -> None:
    """Record a new message as a post, or repost it in character, as the house rules say."""
    if not listening.keeps_messages(table) or listening.is_out_of_character(table, written.text):
        return
    if not (table.is_gm or roster.active(table)) or not (written.text.strip() or written.uploads):
        return
    if table.messages.among([table.caller.message_id or 0]):
        return  # already kept from its context menu while the bot was catching up
    message_id, reposts = table.caller.message_id or 0, table.is_on(SPEAK_IN_CHARACTER)
    if reposts and written.can_be_copied and reposting.repost(table, written):
        _link_to_entry(table, message_id, MessageOrigin.COPIED)
    elif written.text.strip():
        _keep_callers_message(table, written.text)
        if reposts and not written.can_be_copied:
            reposting.roll_without_reposting(table, written)


def keep(table: Table, message: PickedMessage) -> None:
    """Record a message as its author's post or, if it is recorded already, update its text."""
    if not table.is_gm and table.caller.user_id != message.user_id:
        raise Refusal("not-your-post")
    played = [c for c in directory.players(table) if c.player == message.user_id and not c.retired]
    if not (played or message.user_id in table.settings.gms):
        raise Refusal("not-of-the-table")
    if not prose.tidy(message.text):
        raise Refusal("nothing-to-keep")
    for stored in table.messages.among([message.id]):
        if stored.campaign_id != table.campaign.id or stored.origin != MessageOrigin.PERSON:
            raise Refusal("nothing-to-keep")
        on_message_edited(table, stored, message.text)
        return
    # The entry belongs to the message's author, even if a GM kept it.
    table.caller = replace(table.caller, user_id=message.user_id, name=message.user_name)
    active = table.player(message.user_id).active
    own = sorted(played, key=lambda each: each.id != active)
    is_in_character = own and not table.is_gm
    who = table.character(own[0].id).name if is_in_character else table.caller_name
    _emit_kept(table, who, message.text)
    _link_to_entry(table, message.id)


def on_message_edited(table: Table, stored: StoredMessage, text: str) -> None:
    """Update the record, and any reposted copy, after a message is edited in Discord.

    Words that were removed stay out, although the edit is reported again after every restart.
    """
    entry = table.record.get(stored.number)
    if entry is None or any(map(_is_cleared, editing.posts_in(entry))):
        return
    if found := _find_kept(table, stored.number):
        editing.store_revision(table, found, replace(found.post, parts=(_tidied(text),)))
    elif stored.origin == MessageOrigin.COPIED:
        if reposting.update_copy(table, entry, text):
            return
        # A copy cannot change its speakers, so the original takes its place again.
        editing.remove_posts(table, entry)
        table.messages.forget([stored.id])
        _keep_callers_message(table, text)


def on_proxy_copy(table: Table, message_id: int, text: str) -> None:
    """Link a recently kept post to a proxy bot's copy, since that bot deletes the original."""
    latest = table.record.latest(
        Viewer(None, True), Filter(kind=Kind.POSTS), 0, _RECENT_POSTS_CHECKED
    )
    for entry in reversed(latest):
        is_recent = table.now - entry.made_at <= _PROXY_WINDOW
        found = _find_kept(table, entry.number) if is_recent else None
        if found is None or entry.channel_id != table.caller.channel_id:
            continue
        last_wording = found.post.words or "".join(found.post.earlier[-1:])
        if _tidied(text) and _tidied(text) in last_wording:  # the copy lacks the proxy's tags
            stored = table.messages.of_entries(table.campaign.id, [entry.number])
            table.messages.forget(
                [each.id for each in stored if each.origin == MessageOrigin.PERSON]
            )
            location = (table.campaign.id, entry.number, entry.channel_id)
            table.messages.add(StoredMessage(message_id, *location, MessageOrigin.PERSON))
            editing.store_revision(table, found, replace(found.post, parts=(_tidied(text),)))
            return


def _is_cleared(post: Posted) -> bool:
    return bool(post.earlier) and not any(isinstance(each, str) for each in post.parts)


def _find_kept(table: Table, number: int) -> PostRef | None:
    entry = table.record.get(number)
    return PostRef(entry, 0) if entry and isinstance(entry.events[0].event, MessageKept) else None


def _emit_kept(table: Table, who: CharacterName, text: str) -> None:
    table.emit(MessageKept(who, None, (_tidied(text),)))


def _keep_callers_message(table: Table, text: str) -> None:
    character = None if table.is_gm else roster.active(table)
    _emit_kept(table, character.name if character else table.caller_name, text)
    _link_to_entry(table, table.caller.message_id or 0)


def _tidied(text: str) -> str:
    # No Discord message is longer, and one that is already written cannot be refused.
    return bbcode.to_markdown(prose.tidy(text[: limits.POST_LENGTH]))


def _link_to_entry(
    table: Table, message_id: int, origin: MessageOrigin = MessageOrigin.PERSON
) -> None:
    """Store the link between a Discord message and the entry that this command will make."""
    location = (table.campaign.id, table.next_number, table.caller.channel_id)
    table.messages.add(StoredMessage(message_id, *location, origin))
