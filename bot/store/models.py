"""Defines the database's tables.

Game state is versioned JSON in `documents`, and whatever is searched for has a column.
"""

from datetime import UTC, datetime
from typing import Any, ClassVar

from sqlalchemy import (
    JSON,
    BigInteger,
    Connection,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    TypeDecorator,
    event,
    false,
    text,
)
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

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


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map: ClassVar[dict[Any, Any]] = {
        int: BigInteger().with_variant(Integer, "sqlite"),
        datetime: UtcDateTime,
        Json: JSON,
        list[Json]: JSON(none_as_null=True),
    }


def _of_campaign(**options: Any) -> Mapped[int]:
    return mapped_column(ForeignKey("campaigns.id", ondelete="CASCADE"), **options)


class CampaignRow(Base):
    __tablename__ = "campaigns"
    # An id is never used twice, or an old button could reach a new campaign.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    guild_id: Mapped[int] = mapped_column(index=True)
    last_number: Mapped[int] = mapped_column(default=0)
    last_id: Mapped[int] = mapped_column(default=0)
    due_at: Mapped[datetime | None] = mapped_column(index=True)


class ChannelRow(Base):
    """Links a channel, or the thread of an open scene, to its campaign."""

    __tablename__ = "channels"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    campaign_id: Mapped[int] = _of_campaign(index=True)


class MemberRow(Base):
    """Links a GM or a player to a campaign."""

    __tablename__ = "members"

    campaign_id: Mapped[int] = _of_campaign(primary_key=True)
    user_id: Mapped[int] = mapped_column(primary_key=True, index=True)


class DocumentRow(Base):
    __tablename__ = "documents"
    __table_args__ = (Index(None, "kind", "key"), Index(None, "campaign_id", "in_play"))

    campaign_id: Mapped[int] = _of_campaign(primary_key=True)
    kind: Mapped[str] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    body: Mapped[Json]
    in_play: Mapped[bool] = mapped_column(server_default=false())  # if so, every command loads it


class CharacterRow(Base):
    """Indexes a character, so that it can be found without reading its sheet.

    The rows are derived from the documents.
    """

    __tablename__ = "characters"
    __table_args__ = ({"sqlite_with_rowid": False},)

    campaign_id: Mapped[int] = _of_campaign(primary_key=True)
    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    folded: Mapped[str]
    owner: Mapped[int | None]
    lent_to: Mapped[int | None]
    retired: Mapped[bool]
    copy_of: Mapped[int | None]


_UNDOABLE = Index("ix_entries_undoable", "campaign_id", "number")


@event.listens_for(_UNDOABLE, "before_create")
def _restrict_to_undoable(index: Index, connection: Connection, **_: object) -> None:
    """Restrict the index to the entries that can still be undone.

    Passing this as `postgresql_where` would load 4 MB of that dialect into every process.
    """
    undoable = text("undo IS NOT NULL AND undone_by IS NULL")
    index.dialect_options[connection.dialect.name]["where"] = undoable


class EntryRow(Base):
    __tablename__ = "entries"
    __table_args__ = (
        Index(None, "campaign_id", "user_id", "room_id"),
        Index(None, "campaign_id", "channel_id"),
        _UNDOABLE,
    )

    campaign_id: Mapped[int] = _of_campaign(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    interaction_id: Mapped[int | None] = mapped_column(unique=True)
    user_id: Mapped[int | None]
    user_name: Mapped[str]
    channel_id: Mapped[int]
    room_id: Mapped[int]  # whoever can read this channel can read the entry's channel
    made_at: Mapped[datetime]
    events: Mapped[list[Json]]
    undo: Mapped[list[Json] | None]  # the documents as they were; null if it cannot be undone
    undone_by: Mapped[int | None]


class EventRow(Base):
    """Indexes the record. The rows are derived from the entries' events.

    An event has a row for each character that it is about and each reader that it has, and one with
    0 for "any". So whatever the filter, a page is read by scanning one index.
    """

    __tablename__ = "events"
    __table_args__ = (
        Index(None, "campaign_id", "character_id", "kind", "number"),
        Index(None, "campaign_id", "character_id", "user_id", "number"),
        {"sqlite_with_rowid": False},
    )

    campaign_id: Mapped[int] = _of_campaign(primary_key=True)
    character_id: Mapped[int] = mapped_column(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str] = mapped_column(primary_key=True)
    is_public: Mapped[bool] = mapped_column(primary_key=True)
    room_id: Mapped[int] = mapped_column(primary_key=True)
    reader_id: Mapped[int] = mapped_column(primary_key=True)
    scene_id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int]  # who acted; 0 for the scheduler


class WordsRow(Base):
    """Holds the terms by which an entry can be searched. The full-text index is built on them."""

    __tablename__ = "words"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    campaign_id: Mapped[int] = _of_campaign(index=True)
    terms: Mapped[str]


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


@event.listens_for(WordsRow.__table__, "after_create")
def _index_words(_table: object, connection: Connection, **_: object) -> None:
    for statement in _INDEXING_WORDS[connection.dialect.name]:
        connection.exec_driver_sql(statement)


@event.listens_for(WordsRow.__table__, "after_drop")
def _drop_index_of_words(_table: object, connection: Connection, **_: object) -> None:
    connection.exec_driver_sql(f"DROP TABLE IF EXISTS {WORDS_INDEX}")


def is_modelled(name: str | None, *_: object) -> bool:
    """Return False for the full-text index, which is neither copied nor compared with the models.

    The database maintains that index by itself.
    """
    return not (name or "").startswith(WORDS_INDEX)


class PostRow(Base):
    """Holds a post in the outbox, until it is known to have reached its channel."""

    __tablename__ = "posts"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    campaign_id: Mapped[int] = _of_campaign(index=True)
    channel_id: Mapped[int]
    is_tracker: Mapped[bool]
    body: Mapped[Json]
    attempts: Mapped[int] = mapped_column(default=0)
    due_at: Mapped[datetime] = mapped_column(index=True)


class TrackerRow(Base):
    """Holds the id of a channel's tracker, the pinned message that the bot keeps up to date."""

    __tablename__ = "trackers"

    channel_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    campaign_id: Mapped[int] = _of_campaign(index=True)
    message_id: Mapped[int]


class MessageRow(Base):
    """Links a Discord message to the entry of the record that it shows."""

    __tablename__ = "messages"
    __table_args__ = (Index(None, "campaign_id", "number"),)

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    campaign_id: Mapped[int] = _of_campaign()
    number: Mapped[int]
    channel_id: Mapped[int]
    origin: Mapped[str]
    part: Mapped[int | None]  # which of the entry's posts in character
    page: Mapped[int | None]  # of that post
    user_id: Mapped[int | None]  # on whose private line it is


class TieRow(Base):
    """Ties some of a post's buttons to a key, such as an open question's, that can end."""

    __tablename__ = "ties"
    __table_args__ = (Index(None, "campaign_id", "thing"), Index(None, "campaign_id", "number"))

    campaign_id: Mapped[int] = _of_campaign(primary_key=True)
    post_id: Mapped[int] = mapped_column(primary_key=True)  # the id that it had in the outbox
    thing: Mapped[str] = mapped_column(primary_key=True)
    channel_id: Mapped[int | None]  # none on a private line
    number: Mapped[int | None]  # of the post's entry
    ended_at: Mapped[int | None]  # the entry that ended it, or else the next to be made


class ControlsRow(Base):
    """Holds all the controls that a message was sent with, if any of them will be removed."""

    __tablename__ = "controls"

    campaign_id: Mapped[int] = _of_campaign(primary_key=True)
    post_id: Mapped[int] = mapped_column(primary_key=True)
    message_id: Mapped[int] = mapped_column(primary_key=True)
    channel_id: Mapped[int]
    controls: Mapped[list[Json]]


class LineRow(Base):
    """Holds a private line: the thread that one person shares with the GMs."""

    __tablename__ = "lines"

    campaign_id: Mapped[int] = _of_campaign(primary_key=True)
    user_id: Mapped[int] = mapped_column(primary_key=True)
    channel_id: Mapped[int]
    members: Mapped[list[int]] = mapped_column(JSON)


class BookmarkRow(Base):
    """Records how far the bot has read in a channel whose ordinary messages matter."""

    __tablename__ = "bookmarks"

    channel_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    campaign_id: Mapped[int] = _of_campaign(index=True)
    last_read: Mapped[int]
    threads_since: Mapped[int | None]  # the id from which its threads matter too


class BarredRow(Base):
    """Marks a channel that refuses the bot's posts, so that its GMs are told only once."""

    __tablename__ = "barred"

    channel_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    campaign_id: Mapped[int] = _of_campaign(index=True)


class FileRow(Base):
    """Holds an upload's content, which outlives Discord's link to it."""

    __tablename__ = "files"

    campaign_id: Mapped[int] = _of_campaign(primary_key=True)
    digest: Mapped[str] = mapped_column(primary_key=True)
    user_id: Mapped[int | None]  # who uploaded it
    size: Mapped[int]
    link: Mapped[str | None]  # valid for as long as the message exists
    message_id: Mapped[int | None]
    content: Mapped[bytes]  # last, so that SQLite reads the rest without it


class FactRow(Base):
    """Holds a value that the installation stores about itself."""

    __tablename__ = "facts"

    key: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]
