"""This module reposts an ordinary message under its speaker's name, replacing the original.

A GM's message is split among several speakers at lines that begin with `Name:`.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.text import fold, one_line
from bot.features.story import editing, posting, prose, speakers
from bot.features.story.posting import Posted, PostText
from bot.features.story.speakers import Speaker
from bot.markdown.parser import parse
from bot.markdown.tree import Shape, Style, Tree, cut, plain_text, runs_of
from bot.markdown.writer import as_markdown
from bot.rules.events import Notice
from bot.table import roster
from bot.table.listening import IncomingMessage
from bot.table.record import LogEntry
from bot.table.table import Table

_LINE = re.compile(r"^.*$", re.MULTILINE)
_LABEL = re.compile(r" *(?:\*\*)?([^\W\d_][^:*\n]{0,63})(?:\*\*)?:(?:\*\*)? +(?=\S)")
_OPENS_SPEECH = re.compile(r"[\"'“”„«‘—–―]|-(?![0-9])")
_WORDS_IN_A_NEW_NAME = 3


def split_by_speaker(table: Table, narrator: Speaker, text: str) -> list[tuple[Speaker, str]]:
    """Split a text into each speaker's words. A `Name:` applies to the end of its paragraph."""
    tree = parse(text)
    changes = list(_speaker_changes(table, narrator, text, tree))
    if not changes:
        return [(narrator, text)]
    starts = [(narrator, 0), *((speaker, start) for speaker, _, start in changes)]
    ends = [*(end for _, end, _ in changes), len(text)]
    said = (
        (who, as_markdown(cut(tree, (start, end))))
        for (who, start), end in zip(starts, ends, strict=True)
    )
    return [(speaker, words) for speaker, words in said if words]


def _speaker_changes(
    table: Table, narrator: Speaker, text: str, tree: Tree
) -> Iterator[tuple[Speaker, int, int]]:
    """Yield each new speaker, with the offsets where the last one's words end and theirs begin."""
    is_narrating = True
    for line in _LINE.finditer(text):
        if not line[0].strip() and not is_narrating and not _is_in_code(tree, line.start()):
            is_narrating = True
            yield narrator, line.start(), line.end()
        elif (label := _LABEL.match(text, *line.span())) and _is_plain(tree, label):
            words = plain_text(cut(tree, (label.end(), line.end())))
            if speaker := _speaker(table, one_line(label[1]), words):
                is_narrating = False
                yield speaker, line.start(), label.end()


def _is_in_code(tree: Tree, offset: int) -> bool:
    return any(r.start <= offset < r.end and Style.CODE in r.styles for r in runs_of(tree))


def _is_plain(tree: Tree, label: re.Match[str]) -> bool:
    """Return whether a `Name:` label is in an ordinary paragraph, outside code and spoilers.

    A name in code is only an example, and one in a spoiler would be revealed above the post.
    """
    found = cut(tree, label.span())
    styles = {style for run in runs_of(found) for style in run.styles}
    is_prose = all(each.shape is Shape.PARAGRAPH and not each.is_quoted for each in found)
    return is_prose and styles.isdisjoint((Style.CODE, Style.SPOILER))


def _speaker(table: Table, name: str, words: str) -> Speaker | None:
    """Return the speaker that a `Name:` label stands for, or None if it is ordinary text.

    The name must be an NPC's, an alias already used, or a likely name followed by dialogue.
    """
    for known in roster.visible(table, originals=True, typed=name):
        if known.folded == fold(name):  # a player character's name addresses them instead
            return None if known.owner else speakers.for_character(table, table.character(known.id))
    if alias := next((each for each in speakers.aliases(table) if fold(each) == fold(name)), None):
        return Speaker(CharacterName(alias))
    is_name = name[0].isupper() and len(name.split()) <= _WORDS_IN_A_NEW_NAME
    return Speaker(CharacterName(name)) if is_name and _OPENS_SPEECH.match(words) else None


_MOST_SPEAKERS = 10


class NotCopied(Notice):
    """This notice tells an author why their message was not reposted or its dice not rolled."""

    why: Refusal


def repost(table: Table, written: IncomingMessage) -> bool:
    """Repost a message under its speakers' names, and return whether that was done.

    A refused message stays as it was written, and so does a GM's plain narration with no dice.
    """
    with _refusal_explained(table):
        said = _split_message(table, written.text, written.avatar)
        is_narration = [(s.speaker.name, s.readers) for s in said] == [(table.caller.name, None)]
        if not (table.is_gm and is_narration) or prose.dice_in(table, None, written.text):
            posting.post_parts(table, said, written.uploads, written.reply_to)
            return True
    return False


def roll_without_reposting(table: Table, written: IncomingMessage) -> None:
    """Roll the dice of a message that is not reposted, in a post that links to it."""
    with _refusal_explained(table):
        narrator = Speaker(table.caller_name, portrait=written.avatar)
        speaker = narrator if table.is_gm else speakers.chosen(table, None, None, None)
        parts = prose.roll_inline(table, speaker.character, written.text)
        if any(rolls := tuple(prose.rolls_in(parts))):
            hidden = tuple(sorted(prose.rolls_in_spoilers(parts)))
            post = Posted(speaker.name, speaker.portrait, rolls, speaker.picture)
            table.emit(replace(post, place=1, reply_to=written.link, spoilered=hidden))


def update_copy(table: Table, entry: LogEntry, text: str) -> bool:
    """Update a reposted copy with the original's new text, and return whether that worked.

    It fails if the new text is refused, or has different speakers or readers.
    """
    posts = editing.posts_in(entry)
    try:
        said = [each for each in _split_message(table, text, None) if each.text]
    except Refusal:
        return False
    if [(each.speaker.name, each.to) for each in said] != [(each.who, each.to) for each in posts]:
        return False
    for index, (post, each) in enumerate(zip(posts, said, strict=True)):
        rolls = prose.rolls_in(post.parts)
        parts = prose.with_rolls(table, each.speaker.character, each.text, rolls)
        if parts != post.parts:
            editing.revise(table, editing.find(table, entry.number, index), parts)
    return True


def _split_message(table: Table, text: str, avatar: str | None) -> list[PostText]:
    """Split a message by its readers and, if a GM wrote it, its public part by its speakers."""
    if not table.is_gm:
        return posting.split_by_reader(table, speakers.chosen(table, None, None, None), text)
    narrator = Speaker(table.caller_name, portrait=avatar)
    public, *private = posting.split_by_reader(table, narrator, text)
    spoken = split_by_speaker(table, narrator, public.text)
    if len(spoken) > _MOST_SPEAKERS:
        raise Refusal("too-many-speakers", limit=_MOST_SPEAKERS)
    return [*(PostText(speaker, words) for speaker, words in spoken), *private]


@contextmanager
def _refusal_explained(table: Table) -> Iterator[None]:
    """Catch a refusal, roll back the block's changes, and tell the author why in private.

    An ordinary message has no interaction that the refusal could answer.
    """
    roll_back = table.savepoint()
    try:
        yield
    except Refusal as refusal:
        roll_back()
        table.emit_private(NotCopied(refusal), (), also=filter(None, [table.caller.user_id]))
