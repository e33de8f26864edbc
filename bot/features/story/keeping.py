"""Ordinary messages that join the story, and what follows when they are edited or repeated."""

from dataclasses import dataclass, replace
from datetime import timedelta

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.features.story import editing, prose, reposting
from bot.features.story.editing import Found
from bot.features.story.posting import Posted
from bot.rules.events import Kind
from bot.table import directory, listening, roster
from bot.table.audiences import Viewer
from bot.table.listening import SPEAK_IN_CHARACTER, MessageOrigin, StoredMessage, Written
from bot.table.record import Filter
from bot.table.table import Table

_TIME_TO_REPEAT = timedelta(minutes=1)  # a proxy bot takes a second or two
_LOOKED_BACK = 5


@dataclass(frozen=True)
class MessageKept(Posted, tag="kept"):
    announced = False


@dataclass(frozen=True)
class Authored:
    """Someone's message, picked from its menu."""

    id: int
    user_id: int
    user_name: str
    text: str


def hear(table: Table, written: Written) -> None:
    if not listening.keeps_messages(table) or listening.is_out_of_character(table, written.text):
        return
    if not (table.is_gm or roster.active(table)) or not (written.text.strip() or written.uploads):
        return
    if table.messages.among([table.caller.message_id or 0]):
        return  # from its menu, while the bot was still catching up
    message_id, speaks = table.caller.message_id or 0, table.is_on(SPEAK_IN_CHARACTER)
    if speaks and written.can_be_copied and reposting.copy(table, written):
        _note(table, message_id, MessageOrigin.COPIED)
    elif written.text.strip():
        _keep_own(table, written.text)
        if speaks and not written.can_be_copied:
            reposting.roll_beside(table, written)


def keep(table: Table, message: Authored) -> None:
    """A second time, it brings the wording up to date."""
    if not table.is_gm and table.caller.user_id != message.user_id:
        raise Refusal("not-your-post")
    played = [c for c in directory.players(table) if c.player == message.user_id and not c.retired]
    if not (played or message.user_id in table.settings.gms):
        raise Refusal("not-of-the-table")
    if not prose.tidy(message.text):
        raise Refusal("nothing-to-keep")
    for shown in table.messages.among([message.id]):
        if shown.campaign_id != table.campaign.id or shown.origin != MessageOrigin.PERSON:
            raise Refusal("nothing-to-keep")
        follow_edit(table, shown, message.text)
        return
    # The entry is its author's, whoever kept it.
    table.caller = replace(table.caller, user_id=message.user_id, name=message.user_name)
    active = table.player(message.user_id).active
    own = sorted(played, key=lambda each: each.id != active)
    is_in_character = own and not table.is_gm
    who = table.character(own[0].id).name if is_in_character else table.caller_name
    _keep(table, who, message.text)
    _note(table, message.id)


def follow_edit(table: Table, shown: StoredMessage, text: str) -> None:
    if found := _kept(table, shown.number):
        editing.reword(table, found, replace(found.post, parts=(_whole(text),)))
    elif shown.origin == MessageOrigin.COPIED and (entry := table.record.get(shown.number)):
        if reposting.follow_edit(table, entry, text):
            return
        # A copy cannot change its speakers, so the original takes its place again.
        editing.remove_posts(table, entry)
        table.messages.forget([shown.id])
        _keep_own(table, text)


def follow_repeat(table: Table, message_id: int, text: str) -> None:
    """Let a proxy bot's copy stand for a kept message, which that bot deletes at the same time."""
    latest = table.record.latest(Viewer(None, True), Filter(kind=Kind.POSTS), 0, _LOOKED_BACK)
    for entry in reversed(latest):
        is_recent = table.now - entry.made_at <= _TIME_TO_REPEAT
        found = _kept(table, entry.number) if is_recent else None
        if found is None or entry.channel_id != table.caller.channel_id:
            continue
        last_wording = found.post.words or "".join(found.post.earlier[-1:])
        if _whole(text) and _whole(text) in last_wording:  # without the proxy's own marks
            shown = table.messages.of_entries(table.campaign.id, [entry.number])
            table.messages.forget(
                [each.id for each in shown if each.origin == MessageOrigin.PERSON]
            )
            place = (table.campaign.id, entry.number, entry.channel_id)
            table.messages.add(StoredMessage(message_id, *place, MessageOrigin.PERSON))
            editing.reword(table, found, replace(found.post, parts=(_whole(text),)))
            return


def _kept(table: Table, number: int) -> Found | None:
    entry = table.record.get(number)
    return Found(entry, 0) if entry and isinstance(entry.events[0].event, MessageKept) else None


def _keep(table: Table, who: CharacterName, text: str) -> None:
    table.emit(MessageKept(who, None, (_whole(text),)))


def _keep_own(table: Table, text: str) -> None:
    character = None if table.is_gm else roster.active(table)
    _keep(table, character.name if character else table.caller_name, text)
    _note(table, table.caller.message_id or 0)


def _whole(text: str) -> str:
    return prose.tidy(text[: limits.POST_LENGTH])  # no message of Discord's is longer


def _note(table: Table, message_id: int, origin: MessageOrigin = MessageOrigin.PERSON) -> None:
    place = (table.campaign.id, table.next_number, table.caller.channel_id)
    table.messages.add(StoredMessage(message_id, *place, origin))
