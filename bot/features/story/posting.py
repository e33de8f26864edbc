"""These use cases post in character, in public or to chosen readers."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.stored import Json
from bot.core.value import Value
from bot.dice.results import Series
from bot.features.story import private_parts, prose, speakers
from bot.features.story.speakers import Speaker
from bot.features.waiting import waits
from bot.locales.vocabulary import is_word
from bot.markdown import writer
from bot.rules.events import InStory, Kind
from bot.table import roster, scenes
from bot.table.audiences import Audience
from bot.table.excerpts import ERASED, Excerpt, Genre, Quotable
from bot.table.state import Character
from bot.table.table import Table
from bot.table.uploads import KeptFile, Upload


class Posted(Quotable, tag="posted"):
    """Someone posted in character or as the narrator, perhaps with inline rolls and files."""

    who: CharacterName
    portrait: str | None
    parts: tuple[str | tuple[Series, ...], ...]  # words, and the rolls between them
    picture: KeptFile | None = None  # an uploaded portrait
    files: tuple[KeptFile, ...] = ()
    to: tuple[CharacterName, ...] = ()
    earlier: tuple[str, ...] = ()  # the wordings before each edit, which only a GM may read
    place: int = 0  # its index among the posts of its entry
    reply_to: str | None = None  # the link to the message that it answers
    spoilered: tuple[int, ...] = ()  # indexes of rolls that stay hidden even after an edit

    undoable = False
    logged_as = Kind.POSTS
    version = 2

    @classmethod
    def upgrade(cls, version: int, fields: Json) -> Json:
        """Upgrade a version 1 post by escaping its words, unless they were marked as Markdown."""
        if version != 1:
            return super().upgrade(version, fields)
        if not fields.pop("is_markdown", False):
            fields["parts"] = [
                writer.escape(part) if isinstance(part, str) and part != ERASED else part
                for part in fields["parts"]
            ]
        return fields

    @property
    def words(self) -> str:
        return " ".join(part for part in self.parts if isinstance(part, str)).strip()

    @property
    def hidden_rolls(self) -> set[int]:
        """Return the indexes of the rolls that are in a spoiler, or were before an edit."""
        return {*self.spoilered, *prose.rolls_in_spoilers(self.parts)}

    @property
    def excerpts(self) -> tuple[Excerpt, ...]:
        text = "".join(part if isinstance(part, str) else "🎲" for part in self.parts)
        words = text if self.words else ""
        return (Excerpt(Genre.POST, words, self.who, self.files, is_markdown=True),)

    @property
    def in_story(self) -> InStory:
        """Return that the post is told, unless it was deleted or erased and left no rolls."""
        is_left = self.files or any(part != ERASED for part in self.parts)
        return InStory.ALWAYS if is_left else InStory.NEVER


class PostOptions(Value):
    """This holds a post's options: who speaks, under what name, and to whom."""

    character: str | None = None
    alias: str | None = None
    to: str | None = None
    avatar: str | None = None  # the URL of the caller's Discord avatar


class PostText(Value):
    """This is one speaker's text for one set of readers, before any dice are rolled."""

    speaker: Speaker
    text: str
    readers: tuple[Character, ...] | None = None  # None for everyone here, and empty for the GM

    @property
    def to(self) -> tuple[CharacterName, ...]:
        return tuple(each.name for each in self.readers or ())


def speaker(table: Table, heading: PostOptions) -> Speaker:
    """Return the speaker that a post's options choose, after checking any recipients' names."""
    if heading.to is not None:
        roster.resolve_list(table, heading.to)
    return speakers.chosen(table, heading.character, heading.alias, heading.avatar)


def post(table: Table, text: str, heading: PostOptions, upload: Upload | None = None) -> None:
    _post(table, speaker(table, heading), text, heading, upload)


def post_from_form(table: Table, text: str, character_id: int, heading: PostOptions) -> None:
    """Post the text of a submitted form. A `character_id` of 0 means that the GM narrates."""
    if character_id:
        character = roster.require_control(table, roster.by_id(table, character_id))
        author = speakers.for_character(table, character)
    else:
        table.require_gm()
        author = Speaker(table.caller_name, portrait=heading.avatar)
    if heading.alias:
        alias = speakers.chosen(table, None, heading.alias, None)
        author = replace(author, name=alias.name) if character_id else alias
    _post(table, author, text, heading, None)


def whisper(table: Table, text: str, heading: PostOptions) -> None:
    """Post in private, by default to the GM or, from a GM in a private scene, to its cast.

    A whisper does not count as the post that a wait asks for, since everyone would see that.
    """
    scene = scenes.here(table)
    is_for_the_cast = table.is_gm and scene and scene.private
    readers = roster.present(table) if is_for_the_cast else []
    readers = roster.targets(table, heading.to) if heading.to else readers
    post_parts(table, split_by_reader(table, speaker(table, heading), text, tuple(readers)))


def split_by_reader(
    table: Table, author: Speaker, text: str, readers: tuple[Character, ...] | None = None
) -> list[PostText]:
    """Split a text by its readers: the main part first, even if empty, then the private parts."""
    rest, parts = private_parts.separate(prose.tidy(text))
    texts: dict[tuple[int, ...], PostText] = {}
    for part in (each for each in parts if each.text):
        words = prose.from_bbcode(part.text)
        is_for_gm = not part.to or is_word(part.to, "game-master")
        own = () if is_for_gm else tuple(roster.targets(table, part.to))
        key = tuple(sorted(each.id for each in own))
        joined = f"{texts[key].text}\n\n{words}" if key in texts else words
        texts[key] = PostText(author, joined, own)
    return [PostText(author, prose.from_bbcode(rest), readers), *texts.values()]


def post_parts(
    table: Table,
    said: Sequence[PostText],
    uploads: Sequence[Upload] = (),
    reply_to: str | None = None,
) -> None:
    """Roll the dice in each part and post it.

    The files go with the last public part or, if none is public, with the first part.
    """
    files = tuple(map(table.keep, uploads))
    if not (said := [each for each in said if each.text] or (said[:1] if files else ())):
        raise Refusal("empty-text")
    with_files = next((each for each in reversed(said) if each.readers is None), said[0])
    for index, each in enumerate(said):
        author, before = each.speaker, len(table.events)
        event = Posted(
            author.name,
            author.portrait,
            prose.roll_inline(table, author.character, each.text, each.readers is None),
            picture=author.picture,
            files=files if each is with_files else (),
            to=each.to,
            place=index,
            reply_to=None if index else reply_to,
        )
        if each.readers is None:
            secret_rolls, table.events[before:] = table.events[before:], []
            table.emit(event)
            table.events += secret_rolls  # which are read after the words
        else:
            _send_privately(table, author, event, each.readers)


def _post(
    table: Table, author: Speaker, text: str, heading: PostOptions, upload: Upload | None
) -> None:
    readers = tuple(roster.targets(table, heading.to)) if heading.to else None
    said = split_by_reader(table, author, text, readers)
    post_parts(table, said, [upload] if upload else [])
    if heading.alias:
        speakers.remember_alias(table, author.name)
    is_public = any(each.audience is Audience.PUBLIC for each in table.events)
    if is_public or not table.is_gm:  # the table still waits for a GM who has answered one player
        waits.count_callers_post(table)


def _send_privately(
    table: Table, author: Speaker, event: Posted, readers: Sequence[Character]
) -> None:
    """Send a post on the private lines of its readers.

    The author and the GMs get it too, unless a GM wrote it to at least one player.
    """
    own = [author.character] if author.character and not table.is_gm else []
    has_reader = any(each.player for each in readers)
    other_users = (
        () if table.is_gm and has_reader else (table.caller.user_id or 0, *table.settings.gms)
    )
    table.emit_private(event, (*readers, *own), also=other_users)
