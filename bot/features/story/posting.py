"""Posting in character, for the whole table or for some of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core.refusal import Refusal
from bot.dice.results import Series
from bot.features.story import prose, speakers
from bot.features.story.speakers import Speaker
from bot.features.waiting import waits
from bot.rules.events import Kind
from bot.table import roster
from bot.table.excerpts import Excerpt, Genre, Quotable
from bot.table.state import Character
from bot.table.table import Table
from bot.table.uploads import KeptFile, Upload


@dataclass(frozen=True)
class Posted(Quotable, tag="posted"):
    who: str
    portrait: str | None
    parts: tuple[str | tuple[Series, ...], ...]  # words, and the rolls between them
    is_markdown: bool = False  # at first every post was plain text
    picture: KeptFile | None = None  # an uploaded portrait
    files: tuple[KeptFile, ...] = ()
    to: tuple[str, ...] = ()
    earlier: tuple[str, ...] = ()  # wordings, for the GM alone

    undoable = False
    logged_as = Kind.POSTS

    @property
    def words(self) -> str:
        return " ".join(part for part in self.parts if isinstance(part, str)).strip()

    @property
    def excerpts(self) -> tuple[Excerpt, ...]:
        text = "".join(part if isinstance(part, str) else "🎲" for part in self.parts)
        words = text if self.words else ""
        return (Excerpt(Genre.POST, words, self.who, self.files, self.is_markdown),)


@dataclass(frozen=True)
class Heading:
    """All of a post but its text."""

    character: str | None = None
    alias: str | None = None
    to: str | None = None
    avatar: str | None = None  # the caller's own


def speaker(table: Table, heading: Heading) -> Speaker:
    if heading.to is not None:
        roster.listed(table, heading.to)
    return speakers.chosen(table, heading.character, heading.alias, heading.avatar)


def post(table: Table, text: str, heading: Heading, upload: Upload | None = None) -> None:
    _post(table, speaker(table, heading), text, heading.to, upload)


def post_from_form(table: Table, text: str, character_id: int, heading: Heading) -> None:
    if character_id:
        character = roster.require_control(table, roster.by_id(table, character_id))
        voice = speakers.of(table, character)
    else:
        table.require_gm()
        voice = Speaker(table.caller.name, portrait=heading.avatar)
    if heading.alias:
        alias = speakers.chosen(table, None, heading.alias, None)
        voice = replace(voice, name=alias.name) if character_id else alias
    _post(table, voice, text, heading.to, None)


def whisper(table: Table, text: str, heading: Heading) -> None:
    """Unlike a post, it takes nobody off the clock, which the table would see."""
    recipients = roster.targets(table, heading.to) if heading.to else []
    _confide(table, speaker(table, heading), text, recipients, ())


def spoken(
    table: Table, voice: Speaker, text: str, uploads: Sequence[Upload] = (), to: Sequence[str] = ()
) -> Posted:
    words, files = prose.tidy(text), tuple(map(table.keep, uploads))
    if not (words or files):
        raise Refusal("empty-text")
    parts = prose.rolled(table, voice.character, words)
    return Posted(voice.name, voice.portrait, parts, True, voice.picture, files, tuple(to))


def _post(table: Table, voice: Speaker, text: str, to: str | None, upload: Upload | None) -> None:
    uploads = [upload] if upload else []
    if to:
        _confide(table, voice, text, roster.targets(table, to), uploads)
    else:
        table.tell(spoken(table, voice, text, uploads))
    if not (to and table.is_gm):  # the table still waits for a GM who has answered one player
        waits.hear(table)


def _confide(
    table: Table,
    voice: Speaker,
    text: str,
    recipients: Sequence[Character],
    uploads: Sequence[Upload],
) -> None:
    event = spoken(table, voice, text, uploads, [each.name for each in recipients])
    own = [voice.character] if voice.character and not table.is_gm else []
    has_reader = any(each.player for each in recipients)
    called = () if table.is_gm and has_reader else (table.caller.user_id or 0, *table.settings.gms)
    table.confide(event, (*recipients, *own), also=called)
