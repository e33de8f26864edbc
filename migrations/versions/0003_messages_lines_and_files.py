"""Add tables for messages, private lines, bookmarks, barred channels, uploads and buttons."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_index("ix_campaigns_guild_id", "campaigns", ["guild_id"])
    _create(
        "messages",
        ("id",),
        sa.Column("id", INTEGER, autoincrement=False),
        _campaign(),
        sa.Column("number", INTEGER, nullable=False),
        sa.Column("channel_id", INTEGER, nullable=False),
        sa.Column("origin", sa.String(), nullable=False),
        sa.Column("part", INTEGER),
        sa.Column("page", INTEGER),
        sa.Column("user_id", INTEGER),
    )
    op.create_index("ix_messages_campaign_id_number", "messages", ["campaign_id", "number"])
    _create(
        "lines",
        ("campaign_id", "user_id"),
        _campaign(),
        sa.Column("user_id", INTEGER),
        sa.Column("channel_id", INTEGER, nullable=False),
        sa.Column("members", sa.JSON(), nullable=False),
    )
    _create(
        "bookmarks",
        ("channel_id",),
        sa.Column("channel_id", INTEGER, autoincrement=False),
        _campaign(),
        sa.Column("last_read", INTEGER, nullable=False),
        sa.Column("threads_since", INTEGER),
    )
    _create(
        "barred",
        ("channel_id",),
        sa.Column("channel_id", INTEGER, autoincrement=False),
        _campaign(),
    )
    for table in ("bookmarks", "barred"):
        op.create_index(f"ix_{table}_campaign_id", table, ["campaign_id"])
    _create(
        "files",
        ("campaign_id", "digest"),
        _campaign(),
        sa.Column("digest", sa.String()),
        sa.Column("user_id", INTEGER),
        sa.Column("size", INTEGER, nullable=False),
        sa.Column("link", sa.String()),
        sa.Column("message_id", INTEGER),
        sa.Column("content", sa.LargeBinary(), nullable=False),
    )
    _create_for_buttons()
    _bookmark_the_waits()


def _create_for_buttons() -> None:
    _create(
        "ties",
        ("campaign_id", "post_id", "thing"),
        _campaign(),
        sa.Column("post_id", INTEGER),
        sa.Column("thing", sa.String()),
        sa.Column("channel_id", INTEGER),
        sa.Column("number", INTEGER),
        sa.Column("ended_at", INTEGER),
    )
    for column in ("thing", "number"):
        op.create_index(f"ix_ties_campaign_id_{column}", "ties", ["campaign_id", column])
    _create(
        "controls",
        ("campaign_id", "post_id", "message_id"),
        _campaign(),
        sa.Column("post_id", INTEGER),
        sa.Column("message_id", INTEGER),
        sa.Column("channel_id", INTEGER, nullable=False),
        sa.Column("controls", sa.JSON(), nullable=False),
    )


def _campaign() -> sa.Column[int]:
    return sa.Column("campaign_id", INTEGER, nullable=False)


def _create(name: str, key: tuple[str, ...], *columns: sa.schema.SchemaItem) -> None:
    op.create_table(
        name,
        *columns,
        sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], f"fk_{name}_campaign_id", ondelete="CASCADE"
        ),
    )


def _bookmark_the_waits() -> None:
    """Bookmark the channel of each timed wait at the moment when its timer started.

    That way, what is posted during the upgrade still counts.
    """
    documents = sa.table(
        "documents", sa.column("campaign_id"), sa.column("kind"), sa.column("body", sa.JSON())
    )
    connection = op.get_bind()

    def of_kind(kind: str) -> list[tuple[int, dict[str, int]]]:
        query = sa.select(documents.c.campaign_id, documents.c.body).where(documents.c.kind == kind)
        return list(connection.execute(query))

    started = {(campaign, str(body["subject"])): body["id"] for campaign, body in of_kind("timer")}
    marks = {
        wait["channel_id"]: (campaign, started[campaign, f"wait-{wait['id']}"])
        for campaign, wait in of_kind("wait")
        if (campaign, f"wait-{wait['id']}") in started
    }
    for channel, (campaign, second) in marks.items():
        connection.execute(
            sa.text("INSERT INTO bookmarks VALUES (:channel, :campaign, :read, NULL)"),
            {"channel": channel, "campaign": campaign, "read": _id_at(second + 1)},
        )


def _id_at(second: int) -> int:
    """Return the lowest Discord id for a Unix time. Discord's ids count milliseconds from 2015."""
    return (second * 1000 - 1_420_070_400_000) << 22
