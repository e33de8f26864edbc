"""Defines the database's tables.

Game state is versioned JSON in `documents`, and whatever is searched for has a column. These are
SQLAlchemy Core tables: nothing here needs the ORM, which would take 6 MB in every process.
"""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    Connection,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Named,
    Table,
    TypedColumns,
    TypeDecorator,
    event,
    false,
    text,
)

from bot.core.stored import Json

REVISION = "0005"  # of the latest migration, whose result is these tables
WORDS_INDEX = "words_index"  # on SQLite, also the prefix of FTS5's own tables


class UtcDateTime(TypeDecorator[datetime]):
    """Stores datetimes in UTC, because SQLite drops an offset without converting."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


METADATA = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    }
)
_INTEGER = BigInteger().with_variant(Integer, "sqlite")
_JSON_LIST = JSON[Any](none_as_null=True)


def _of_campaign(**options: Any) -> Column[int]:
    return Column(_INTEGER, ForeignKey("campaigns.id", ondelete="CASCADE"), **options)


class _CampaignRow(TypedColumns):
    id: Named[int] = Column(_INTEGER, primary_key=True)
    guild_id: Named[int] = Column(_INTEGER, index=True)
    last_number: Named[int] = Column(_INTEGER, default=0)
    last_id: Named[int] = Column(_INTEGER, default=0)
    due_at: Named[datetime | None] = Column(UtcDateTime, index=True)


# An id is never used twice, or an old button could reach a new campaign.
CAMPAIGNS = Table("campaigns", METADATA, _CampaignRow, sqlite_autoincrement=True)


class _ChannelRow(TypedColumns):
    """Links a channel, or the thread of an open scene, to its campaign."""

    id: Named[int] = Column(_INTEGER, primary_key=True, autoincrement=False)
    campaign_id: Named[int] = _of_campaign(index=True)


CHANNELS = Table("channels", METADATA, _ChannelRow)


class _MemberRow(TypedColumns):
    """Links a GM or a player to a campaign."""

    campaign_id: Named[int] = _of_campaign(primary_key=True)
    user_id: Named[int] = Column(_INTEGER, primary_key=True, index=True)


MEMBERS = Table("members", METADATA, _MemberRow)


class _DocumentRow(TypedColumns):
    campaign_id: Named[int] = _of_campaign(primary_key=True)
    kind: Named[str] = Column(primary_key=True)
    key: Named[str] = Column(primary_key=True)
    body: Named[Json] = Column(JSON)
    in_play: Named[bool] = Column(server_default=false())  # if so, every command loads it


DOCUMENTS = Table(
    "documents",
    METADATA,
    _DocumentRow,
    Index(None, "kind", "key"),
    Index(None, "campaign_id", "in_play"),
)


class _CharacterRow(TypedColumns):
    """Indexes a character, so that it can be found without reading its sheet.

    The rows are derived from the documents.
    """

    campaign_id: Named[int] = _of_campaign(primary_key=True)
    id: Named[int] = Column(_INTEGER, primary_key=True)
    name: Named[str]
    folded: Named[str]
    owner: Named[int | None] = Column(_INTEGER)
    lent_to: Named[int | None] = Column(_INTEGER)
    retired: Named[bool]
    copy_of: Named[int | None] = Column(_INTEGER)


CHARACTERS = Table("characters", METADATA, _CharacterRow, sqlite_with_rowid=False)


_UNDOABLE = Index("ix_entries_undoable", "campaign_id", "number")


@event.listens_for(_UNDOABLE, "before_create")
def _restrict_to_undoable(index: Index, connection: Connection, **_: object) -> None:
    """Restrict the index to the entries that can still be undone.

    Passing this as `postgresql_where` would load 4 MB of that dialect into every process.
    """
    undoable = text("undo IS NOT NULL AND undone_by IS NULL")
    index.dialect_options[connection.dialect.name]["where"] = undoable


class _EntryRow(TypedColumns):
    campaign_id: Named[int] = _of_campaign(primary_key=True)
    number: Named[int] = Column(_INTEGER, primary_key=True)
    interaction_id: Named[int | None] = Column(_INTEGER, unique=True)
    user_id: Named[int | None] = Column(_INTEGER)
    user_name: Named[str]
    channel_id: Named[int] = Column(_INTEGER)
    # Whoever can read this channel can read the entry's channel.
    room_id: Named[int] = Column(_INTEGER)
    made_at: Named[datetime] = Column(UtcDateTime)
    events: Named[list[Json]] = Column(_JSON_LIST)
    # The documents as they were, or null if the entry cannot be undone.
    undo: Named[list[Json] | None] = Column(_JSON_LIST)
    undone_by: Named[int | None] = Column(_INTEGER)


ENTRIES = Table(
    "entries",
    METADATA,
    _EntryRow,
    Index(None, "campaign_id", "user_id", "room_id"),
    Index(None, "campaign_id", "channel_id"),
    _UNDOABLE,
)


class _EventRow(TypedColumns):
    """Indexes the record. The rows are derived from the entries' events.

    An event has a row for each character that it is about and each reader that it has, and one with
    0 for "any". So whatever the filter, a page is read by scanning one index.
    """

    campaign_id: Named[int] = _of_campaign(primary_key=True)
    character_id: Named[int] = Column(_INTEGER, primary_key=True)
    number: Named[int] = Column(_INTEGER, primary_key=True)
    kind: Named[str] = Column(primary_key=True)
    is_public: Named[bool] = Column(primary_key=True)
    room_id: Named[int] = Column(_INTEGER, primary_key=True)
    reader_id: Named[int] = Column(_INTEGER, primary_key=True)
    scene_id: Named[int] = Column(_INTEGER, primary_key=True)
    user_id: Named[int] = Column(_INTEGER)  # who acted; 0 for the scheduler


EVENTS = Table(
    "events",
    METADATA,
    _EventRow,
    Index(None, "campaign_id", "character_id", "kind", "number"),
    Index(None, "campaign_id", "character_id", "user_id", "number"),
    sqlite_with_rowid=False,
)


class _WordsRow(TypedColumns):
    """Holds the terms by which an entry can be searched. The full-text index is built on them."""

    id: Named[int] = Column(_INTEGER, primary_key=True, autoincrement=False)
    campaign_id: Named[int] = _of_campaign(index=True)
    terms: Named[str]


WORDS = Table("words", METADATA, _WordsRow)


_INDEXING_WORDS = {
    "sqlite": (
        "CREATE VIRTUAL TABLE words_index USING fts5(terms, content=words, content_rowid=id,"
        " tokenize=ascii, detail=none, columnsize=0)",
        "CREATE TRIGGER words_added AFTER INSERT ON words BEGIN"
        " INSERT INTO words_index(rowid, terms) VALUES (new.id, new.terms); END",
        "CREATE TRIGGER words_deleted AFTER DELETE ON words BEGIN"
        " INSERT INTO words_index(words_index, rowid, terms) VALUES ('delete', old.id, old.terms);"
        " END",
    ),
    "postgresql": (
        "CREATE INDEX words_index ON words"
        " USING gin (array_to_tsvector(string_to_array(terms, ' ')))",
    ),
}


@event.listens_for(WORDS, "after_create")
def _index_words(_table: object, connection: Connection, **_: object) -> None:
    for statement in _INDEXING_WORDS[connection.dialect.name]:
        connection.exec_driver_sql(statement)


@event.listens_for(WORDS, "after_drop")
def _drop_index_of_words(_table: object, connection: Connection, **_: object) -> None:
    connection.exec_driver_sql(f"DROP TABLE IF EXISTS {WORDS_INDEX}")


def is_modelled(name: str | None, *_: object) -> bool:
    """Return False for the full-text index, which is neither copied nor compared with the models.

    The database maintains that index by itself.
    """
    return not (name or "").startswith(WORDS_INDEX)


class _PostRow(TypedColumns):
    """Holds a post in the outbox, until it is known to have reached its channel."""

    id: Named[int] = Column(_INTEGER, primary_key=True)
    campaign_id: Named[int] = _of_campaign(index=True)
    channel_id: Named[int] = Column(_INTEGER)
    is_tracker: Named[bool]
    body: Named[Json] = Column(JSON)
    attempts: Named[int] = Column(_INTEGER, default=0)
    due_at: Named[datetime] = Column(UtcDateTime, index=True)


POSTS = Table("posts", METADATA, _PostRow, sqlite_autoincrement=True)


class _TrackerRow(TypedColumns):
    """Holds the id of a channel's tracker, the pinned message that the bot keeps up to date."""

    channel_id: Named[int] = Column(_INTEGER, primary_key=True, autoincrement=False)
    campaign_id: Named[int] = _of_campaign(index=True)
    message_id: Named[int] = Column(_INTEGER)


TRACKERS = Table("trackers", METADATA, _TrackerRow)


class _MessageRow(TypedColumns):
    """Links a Discord message to the entry of the record that it shows."""

    id: Named[int] = Column(_INTEGER, primary_key=True, autoincrement=False)
    campaign_id: Named[int] = _of_campaign()
    number: Named[int] = Column(_INTEGER)
    channel_id: Named[int] = Column(_INTEGER)
    origin: Named[str]
    part: Named[int | None] = Column(_INTEGER)  # which of the entry's posts in character
    page: Named[int | None] = Column(_INTEGER)  # of that post
    user_id: Named[int | None] = Column(_INTEGER)  # on whose private line it is


MESSAGES = Table("messages", METADATA, _MessageRow, Index(None, "campaign_id", "number"))


class _TieRow(TypedColumns):
    """Ties some of a post's buttons to a key, such as an open question's, that can end."""

    campaign_id: Named[int] = _of_campaign(primary_key=True)
    post_id: Named[int] = Column(_INTEGER, primary_key=True)  # the id that it had in the outbox
    thing: Named[str] = Column(primary_key=True)
    channel_id: Named[int | None] = Column(_INTEGER)  # none on a private line
    number: Named[int | None] = Column(_INTEGER)  # of the post's entry
    # The entry that ended it, or else the next to be made.
    ended_at: Named[int | None] = Column(_INTEGER)


TIES = Table(
    "ties",
    METADATA,
    _TieRow,
    Index(None, "campaign_id", "thing"),
    Index(None, "campaign_id", "number"),
)


class _ControlsRow(TypedColumns):
    """Holds all the controls that a message was sent with, if any of them will be removed."""

    campaign_id: Named[int] = _of_campaign(primary_key=True)
    post_id: Named[int] = Column(_INTEGER, primary_key=True)
    message_id: Named[int] = Column(_INTEGER, primary_key=True)
    channel_id: Named[int] = Column(_INTEGER)
    controls: Named[list[Json]] = Column(_JSON_LIST)


CONTROLS = Table("controls", METADATA, _ControlsRow)


class _LineRow(TypedColumns):
    """Holds a private line: the thread that one person shares with the GMs."""

    campaign_id: Named[int] = _of_campaign(primary_key=True)
    user_id: Named[int] = Column(_INTEGER, primary_key=True)
    channel_id: Named[int] = Column(_INTEGER)
    members: Named[list[int]] = Column(JSON)


LINES = Table("lines", METADATA, _LineRow)


class _BookmarkRow(TypedColumns):
    """Records how far the bot has read in a channel whose ordinary messages matter."""

    channel_id: Named[int] = Column(_INTEGER, primary_key=True, autoincrement=False)
    campaign_id: Named[int] = _of_campaign(index=True)
    last_read: Named[int] = Column(_INTEGER)
    threads_since: Named[int | None] = Column(_INTEGER)  # the id from which its threads matter too


BOOKMARKS = Table("bookmarks", METADATA, _BookmarkRow)


class _BarredRow(TypedColumns):
    """Marks a channel that refuses the bot's posts, so that its GMs are told only once."""

    channel_id: Named[int] = Column(_INTEGER, primary_key=True, autoincrement=False)
    campaign_id: Named[int] = _of_campaign(index=True)


BARRED = Table("barred", METADATA, _BarredRow)


class _FileRow(TypedColumns):
    """Holds an upload's content, which outlives Discord's link to it."""

    campaign_id: Named[int] = _of_campaign(primary_key=True)
    digest: Named[str] = Column(primary_key=True)
    user_id: Named[int | None] = Column(_INTEGER)  # who uploaded it
    size: Named[int] = Column(_INTEGER)
    link: Named[str | None]  # valid for as long as the message exists
    message_id: Named[int | None] = Column(_INTEGER)
    content: Named[bytes]  # last, so that SQLite reads the rest without it


FILES = Table("files", METADATA, _FileRow)


class _FactRow(TypedColumns):
    """Holds a value that the installation stores about itself."""

    key: Named[str] = Column(primary_key=True)
    value: Named[str]


FACTS = Table("facts", METADATA, _FactRow)
