"""Mark the documents in play, and index the characters and the record's events."""

import sqlalchemy as sa
from alembic import op

from bot.core.stored import Json
from bot.core.text import fold
from bot.features.archive.upgrades import NameHistory

revision = "0002"
down_revision = "0001"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_AT_A_TIME = 500
_KINDS = {
    **dict.fromkeys(("rolled", "rolled-in-secret", "tested", "attacked"), "rolls"),
    **dict.fromkeys(("sheet-changed", "undone"), "changes"),
    "posted": "posts",
}
# The kinds that are not always in play, each with the fields that put it there.
_IN_PLAY_BY = {
    "character": ("copy_of",),
    "player": ("away",),
    "device": ("locked_until", "controller"),
    **dict.fromkeys(("macros", "clue", "offer"), ()),
}
_DOCUMENTS = sa.table(
    "documents",
    *map(sa.column, ("kind", "key")),
    sa.column("campaign_id", INTEGER),
    sa.column("body", sa.JSON()),
    sa.column("in_play", sa.Boolean()),
)
_ENTRIES = sa.table(
    "entries",
    *(
        sa.column(name, INTEGER)
        for name in ("campaign_id", "number", "user_id", "channel_id", "room_id")
    ),
    sa.column("events", sa.JSON()),
)


def upgrade() -> None:
    characters, events = _create_tables()
    connection = op.get_bind()
    connection.execute(
        _DOCUMENTS.update().where(_DOCUMENTS.c.kind.not_in(_IN_PLAY_BY)).values(in_play=True)
    )
    for campaign in connection.scalars(sa.text("SELECT id FROM campaigns")).all():
        everyone = _sort_documents(connection, campaign)
        if everyone:
            connection.execute(characters.insert(), [_listing(campaign, each) for each in everyone])
        _index_record(connection, campaign, NameHistory(everyone), events)
    for column in ("kind", "user_id"):
        name = f"ix_events_campaign_id_character_id_{column}_number"
        op.create_index(name, "events", ["campaign_id", "character_id", column, "number"])


def _create_tables() -> tuple[sa.Table, sa.Table]:
    op.add_column(
        "documents", sa.Column("in_play", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    for table, *columns in (
        ("documents", "in_play"),
        ("entries", "user_id", "room_id"),
        ("entries", "channel_id"),
    ):
        op.create_index(
            f"ix_{table}_campaign_id_{'_'.join(columns)}", table, ["campaign_id", *columns]
        )
    standing = sa.text("undo IS NOT NULL AND undone_by IS NULL")
    op.create_index(
        "ix_entries_undoable",
        "entries",
        ["campaign_id", "number"],
        sqlite_where=standing,
        postgresql_where=standing,
    )
    characters = op.create_table(
        "characters",
        _campaign_id(),
        sa.Column("id", INTEGER, primary_key=True),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("folded", sa.String(), nullable=False),
        sa.Column("owner", INTEGER),
        sa.Column("lent_to", INTEGER),
        sa.Column("retired", sa.Boolean(), nullable=False),
        sa.Column("copy_of", INTEGER),
        sqlite_with_rowid=False,
    )
    events = op.create_table(
        "events",
        _campaign_id(),
        sa.Column("character_id", INTEGER, primary_key=True),
        sa.Column("number", INTEGER, primary_key=True),
        sa.Column("kind", sa.String(), primary_key=True),
        sa.Column("is_public", sa.Boolean(), primary_key=True),
        sa.Column("room_id", INTEGER, primary_key=True),
        sa.Column("reader_id", INTEGER, primary_key=True),
        sa.Column("scene_id", INTEGER, primary_key=True),
        sa.Column("user_id", INTEGER, nullable=False),
        sqlite_with_rowid=False,
    )
    return characters, events


def _campaign_id() -> sa.Column[int]:
    reference = sa.ForeignKey("campaigns.id", ondelete="CASCADE")
    return sa.Column("campaign_id", INTEGER, reference, primary_key=True)


def _sort_documents(connection: sa.Connection, campaign: int) -> list[Json]:
    """Mark the campaign's documents that are in play, and return its characters."""
    own = _DOCUMENTS.c.campaign_id == campaign
    found = connection.execute(
        sa.select(_DOCUMENTS).where(own, _DOCUMENTS.c.kind.in_(_IN_PLAY_BY))
    ).all()
    for row in found:
        if any(row.body[field] for field in _IN_PLAY_BY[row.kind]):
            at = (own, _DOCUMENTS.c.kind == row.kind, _DOCUMENTS.c.key == row.key)
            connection.execute(_DOCUMENTS.update().where(*at).values(in_play=True))
    return [row.body for row in found if row.kind == "character"]


def _listing(campaign: int, character: Json) -> Json:
    name = character["sheet"]["name"]
    kept = {key: character[key] for key in ("id", "owner", "lent_to", "retired", "copy_of")}
    return {"campaign_id": campaign, "name": name, "folded": fold(name), **kept}


def _index_record(
    connection: sa.Connection, campaign: int, namesakes: NameHistory, index: sa.Table
) -> None:
    """Give each of the campaign's events its kind, characters and room, and index them."""
    own, columns = _ENTRIES.c.campaign_id == campaign, _ENTRIES.c
    played = sa.select(columns.channel_id, columns.room_id).where(own, columns.user_id.is_not(None))
    rooms = {
        row.channel_id: row.room_id for row in connection.execute(played.order_by(columns.number))
    }
    rewrite = _ENTRIES.update().where(own, columns.number == sa.bindparam("at"))
    page = newest = sa.select(_ENTRIES).where(own).order_by(columns.number.desc()).limit(_AT_A_TIME)
    while entries := connection.execute(page).all():
        for entry in entries:
            abouts = namesakes.about([each["event"] for each in entry.events])
            for each, about in zip(entry.events, abouts, strict=True):
                each["kind"], each["about"] = _KINDS.get(each["event"]["type"], ""), about
                each["room"] = rooms.get(each["channel"], each["channel"])
                if each["audience"] == "caller" and entry.user_id:
                    each["readers"] = sorted({*each["readers"], entry.user_id})
        connection.execute(
            rewrite,
            [
                {"at": e.number, "events": e.events, "room_id": rooms.get(e.channel_id, e.room_id)}
                for e in entries
            ],
        )
        rows = {
            (
                campaign,
                who,
                entry.number,
                each["kind"],
                each["audience"] == "public",
                each["room"],
                reader,
                0,
                entry.user_id or 0,
            )
            for entry in entries
            for each in entry.events
            for who in (0, *each["about"])
            for reader in each["readers"] or (0,)
        }
        connection.execute(
            index.insert(), [dict(zip(index.c.keys(), row, strict=True)) for row in rows]
        )
        page = newest.where(columns.number < entries[-1].number)
