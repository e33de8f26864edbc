"""Ordinary messages that join the story: as they stand, or posted again in character."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import fold, one_line
from bot.features.story import editing, posting, prose, speakers
from bot.features.story.editing import Found
from bot.features.story.posting import Posted
from bot.features.story.speakers import Speaker
from bot.rules.events import Notice
from bot.table import directory, listening, roster
from bot.table.listening import SPEAK_IN_CHARACTER, Origin, Shown, Written
from bot.table.table import Table

_NAMED_LINE = re.compile(r"(?:\*\*)?([^\W\d_][^:*\n]{0,63})(?:\*\*)?:(?:\*\*)? +(\S.*)")
_OPENS_SPEECH = "\"'“«‘—–-¿¡*_…"
_WORDS_IN_A_NEW_NAME = 3
_MOST_SPEAKERS = 10


@dataclass(frozen=True)
class Kept(Posted, tag="kept"):
    announced = False


@dataclass(frozen=True)
class NotCopied(Notice):
    why: Refusal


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
    is_copied = table.is_on(SPEAK_IN_CHARACTER) and written.can_be_copied and _copy(table, written)
    if not is_copied and written.text.strip():
        character = None if table.is_gm else roster.active(table)
        _keep(table, character.name if character else table.caller.name, written.text)
    if table.is_numbered:
        _note(table, table.caller.message_id or 0)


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
        if shown.campaign_id != table.campaign.id:
            raise Refusal("nothing-to-keep")
        follow_edit(table, shown.number, message.text)
        return
    # The entry is its author's, whoever kept it.
    table.caller = replace(table.caller, user_id=message.user_id, name=message.user_name)
    active = table.player(message.user_id).active
    own = sorted(played, key=lambda each: each.id != active)
    _keep(table, own[0].name if own and not table.is_gm else message.user_name, message.text)
    _note(table, message.id)


def follow_edit(table: Table, number: int, text: str) -> None:
    if found := _kept(table, number):
        editing.reword(table, found, replace(found.post, parts=(_whole(text),)))


def follow_deletion(table: Table, shown: Shown) -> None:
    if shown.origin == Origin.PERSON and (found := _kept(table, shown.number)):
        editing.strike(table, found)


def _kept(table: Table, number: int) -> Found | None:
    passage = table.record.get(number)
    return Found(passage, 0) if passage and isinstance(passage.told[0].event, Kept) else None


def _keep(table: Table, who: str, text: str) -> None:
    table.tell(Kept(who, None, (_whole(text),), is_markdown=True))


def _whole(text: str) -> str:
    return prose.tidy(text[: limits.POST_LENGTH])  # no message of Discord's is longer


def _note(table: Table, message_id: int) -> None:
    place = (table.campaign.id, table.next_number, table.caller.channel_id)
    table.messages.add(Shown(message_id, *place, Origin.PERSON))


def _copy(table: Table, written: Written) -> bool:
    """False if it stays as it was written."""
    try:
        if table.is_gm:
            said = list(_by_speaker(table, written))
        else:
            said = [(speakers.chosen(table, None, None, None), written.text)]
        if len(said) > _MOST_SPEAKERS:
            raise Refusal("too-many-speakers", limit=_MOST_SPEAKERS)
        posts = [
            posting.spoken(table, voice, text, written.uploads if place == len(said) else ())
            for place, (voice, text) in enumerate(said, 1)
        ]
    except Refusal as refusal:
        table.confide(NotCopied(refusal), (), also=filter(None, [table.caller.user_id]))
        return False
    is_narration = table.is_gm and [voice.name for voice, _ in said] == [table.caller.name]
    if is_narration and not prose.rolls_in(posts[0].parts):
        return False
    for post in posts:
        table.tell(post)
    return True


def _by_speaker(table: Table, written: Written) -> Iterator[tuple[Speaker, str]]:
    """A name holds to the end of its paragraph. The rest is the GM's own."""
    narrator = Speaker(table.caller.name, portrait=written.avatar)
    voice, lines = narrator, list[str]()
    for line in written.text.splitlines():
        named = _named(table, line)
        if named or (voice is not narrator and not line.strip()):
            if "".join(lines).strip():
                yield voice, "\n".join(lines)
            voice, lines = (named[0], [named[1]]) if named else (narrator, [])
        else:
            lines.append(line)
    if "".join(lines).strip() or not written.text.strip():
        yield voice, "\n".join(lines)


def _named(table: Table, line: str) -> tuple[Speaker, str] | None:
    """Prose has colons too, so a name with no sheet must be short, and be followed by speech."""
    found = _NAMED_LINE.fullmatch(line.strip())
    if found is None:
        return None
    name, words = one_line(found[1]), found[2]
    for known in roster.visible(table, originals=True, typed=name):
        if known.folded == fold(name):  # before a player's character, it is addressed to them
            return None if known.owner else (speakers.of(table, table.character(known.id)), words)
    is_name = name[0].isupper() and len(name.split()) <= _WORDS_IN_A_NEW_NAME
    is_speech = words[0].isupper() or words[0] in _OPENS_SPEECH
    return (Speaker(name), words) if is_name and is_speech else None
