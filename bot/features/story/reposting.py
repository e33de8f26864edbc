"""Posting an ordinary message again under its speaker's name, in place of the original."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from bot.core.refusal import Refusal
from bot.features.story import dialogue, editing, posting, prose, speakers
from bot.features.story.posting import Posted, Said
from bot.features.story.speakers import Speaker
from bot.rules.events import Notice
from bot.table.listening import Written
from bot.table.record import Passage
from bot.table.table import Table

_MOST_SPEAKERS = 10


@dataclass(frozen=True)
class NotCopied(Notice):
    why: Refusal


def copy(table: Table, written: Written) -> bool:
    """Repost a message, and return whether that was done. If not, it stays as it was written."""
    with _refusal_explained(table):
        said = _said(table, written.text, written.avatar)
        is_narration = [(s.speaker.name, s.readers) for s in said] == [(table.caller.name, None)]
        if not (table.is_gm and is_narration) or prose.dice_in(table, None, written.text):
            posting.tell(table, said, written.uploads, written.reply_to)
            return True
    return False


def roll_beside(table: Table, written: Written) -> None:
    """Roll the dice of a message that stays where it is, in a post that links to it."""
    with _refusal_explained(table):
        narrator = Speaker(table.caller_name, portrait=written.avatar)
        voice = narrator if table.is_gm else speakers.chosen(table, None, None, None)
        parts = prose.rolled(table, voice.character, written.text)
        if rolls := tuple(prose.rolls_in(parts)):
            hidden = tuple(sorted(prose.rolls_in_spoilers(parts)))
            post = Posted(voice.name, voice.portrait, rolls, voice.picture)
            table.tell(replace(post, place=1, reply_to=written.link, spoilered=hidden))


def follow_edit(table: Table, passage: Passage, text: str) -> bool:
    """Give the copy the original's new wording. Return False if it has other speakers now."""
    posts = editing.posts_in(passage)
    try:
        said = [each for each in _said(table, text, None) if each.text]
    except Refusal:
        return False
    if [(each.speaker.name, each.to) for each in said] != [(each.who, each.to) for each in posts]:
        return False
    for place, (post, each) in enumerate(zip(posts, said, strict=True)):
        rolls = prose.rolls_in(post.parts)
        parts = prose.with_rolls(table, each.speaker.character, each.text, rolls)
        if parts != post.parts:
            editing.revise(table, editing.find(table, passage.number, place), parts)
    return True


def _said(table: Table, text: str, avatar: str | None) -> list[Said]:
    if not table.is_gm:
        return posting.by_reader(table, speakers.chosen(table, None, None, None), text)
    narrator = Speaker(table.caller_name, portrait=avatar)
    public, *private = posting.by_reader(table, narrator, text)
    spoken = dialogue.by_speaker(table, narrator, public.text)
    if len(spoken) > _MOST_SPEAKERS:
        raise Refusal("too-many-speakers", limit=_MOST_SPEAKERS)
    return [*(Said(voice, words) for voice, words in spoken), *private]


@contextmanager
def _refusal_explained(table: Table) -> Iterator[None]:
    """Take back what was begun and tell the author why, since no command is there to answer."""
    roll_back = table.savepoint()
    try:
        yield
    except Refusal as refusal:
        roll_back()
        table.confide(NotCopied(refusal), (), also=filter(None, [table.caller.user_id]))
