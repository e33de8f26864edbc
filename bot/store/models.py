"""The tables. Game state is versioned JSON in `documents`; what is searched for has a column."""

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

REVISION = "0005"  # of the migration that ends in these tables
WORDS_INDEX = "words_index"  # on SQLite, several tables' names begin so


class UtcDateTime(TypeDecorator[datetime]):
    """SQLite drops an offset without converting, so only UTC goes in."""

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
    __tablename__ = "channels"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    campaign_id: Mapped[int] = _of_campaign(index=True)


class MemberRow(Base):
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
    in_play: Mapped[bool] = mapped_column(server_default=false())  # so every command loads it


class CharacterRow(Base):
    """What it takes to find a character without reading a sheet. It follows the documents."""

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
def _only_those_standing(index: Index, connection: Connection, **_: object) -> None:
    """Given as `postgresql_where`, it would load 4 MB of that dialect into every process."""
    standing = text("undo IS NOT NULL AND undone_by IS NULL")
    index.dialect_options[connection.dialect.name]["where"] = standing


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
    room_id: Mapped[int]  # whoever can read this channel can read the entry's
    made_at: Mapped[datetime]
    events: Mapped[list[Json]]
    undo: Mapped[list[Json] | None]  # the documents as they were; null if it cannot be undone
    undone_by: Mapped[int | None]


class EventRow(Base):
    """The record's index, which follows from the entries' events.

    An event has a row for each character that it is about and each reader that it has, and one
    with 0 for "any". So whatever the filter, a page is a walk along one index.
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
    user_id: Mapped[int]  # who acted; 0 for the clock


class WordsRow(Base):
    """What an entry can be searched by. The database's own index follows it, wherever it goes."""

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
    """False for what the database keeps up by itself, which is neither copied nor compared."""
    return not (name or "").startswith(WORDS_INDEX)


class PostRow(Base):
    """A message that is decided but not yet known to have reached its channel."""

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
    __tablename__ = "trackers"

    channel_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    campaign_id: Mapped[int] = _of_campaign(index=True)
    message_id: Mapped[int]


class MessageRow(Base):
    """A message in Discord that shows an entry of the record."""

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
    """A thing that some of a post's buttons live on."""

    __tablename__ = "ties"
    __table_args__ = (Index(None, "campaign_id", "thing"), Index(None, "campaign_id", "number"))

    campaign_id: Mapped[int] = _of_campaign(primary_key=True)
    post_id: Mapped[int] = mapped_column(primary_key=True)  # that it had in the outbox
    thing: Mapped[str] = mapped_column(primary_key=True)
    channel_id: Mapped[int | None]  # none on a private line
    number: Mapped[int | None]  # of the post's entry
    ended_at: Mapped[int | None]  # the entry that ended it, or else the next to be made


class ControlsRow(Base):
    """All the controls that a message was sent with, if any of them will be taken off."""

    __tablename__ = "controls"

    campaign_id: Mapped[int] = _of_campaign(primary_key=True)
    post_id: Mapped[int] = mapped_column(primary_key=True)
    message_id: Mapped[int] = mapped_column(primary_key=True)
    channel_id: Mapped[int]
    controls: Mapped[list[Json]]


class LineRow(Base):
    """The private thread that one person shares with the GMs."""

    __tablename__ = "lines"

    campaign_id: Mapped[int] = _of_campaign(primary_key=True)
    user_id: Mapped[int] = mapped_column(primary_key=True)
    channel_id: Mapped[int]
    members: Mapped[list[int]] = mapped_column(JSON)


class BookmarkRow(Base):
    """How far the bot has read in a channel whose ordinary messages matter."""

    __tablename__ = "bookmarks"

    channel_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    campaign_id: Mapped[int] = _of_campaign(index=True)
    last_read: Mapped[int]
    threads_since: Mapped[int | None]  # the id from which its threads matter too


class BarredRow(Base):
    """A channel that refuses the bot's posts, as its GMs have been told."""

    __tablename__ = "barred"

    channel_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    campaign_id: Mapped[int] = _of_campaign(index=True)


class FileRow(Base):
    """An upload, which outlives Discord's link to it."""

    __tablename__ = "files"

    campaign_id: Mapped[int] = _of_campaign(primary_key=True)
    digest: Mapped[str] = mapped_column(primary_key=True)
    user_id: Mapped[int | None]  # who brought it
    size: Mapped[int]
    link: Mapped[str | None]  # good for as long as the message stands
    message_id: Mapped[int | None]
    content: Mapped[bytes]  # last, so that SQLite reads the rest without it


class FactRow(Base):
    """What the installation remembers about itself."""

    __tablename__ = "facts"

    key: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]
