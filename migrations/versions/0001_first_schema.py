"""Create the first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _campaign_id(primary_key: bool = False) -> sa.Column[int]:
    reference = sa.ForeignKey("campaigns.id", ondelete="CASCADE")
    return sa.Column("campaign_id", INTEGER, reference, nullable=False, primary_key=primary_key)


def upgrade() -> None:
    op.create_table(
        "campaigns",
        sa.Column("id", INTEGER, primary_key=True),
        sa.Column("guild_id", INTEGER, nullable=False),
        sa.Column("last_number", INTEGER, nullable=False),
        sa.Column("last_id", INTEGER, nullable=False),
        sa.Column("due_at", sa.DateTime(), index=True),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "channels",
        sa.Column("id", INTEGER, primary_key=True, autoincrement=False),
        _campaign_id(),
    )
    op.create_table(
        "members",
        _campaign_id(primary_key=True),
        sa.Column("user_id", INTEGER, primary_key=True, index=True),
    )
    op.create_table(
        "documents",
        _campaign_id(primary_key=True),
        sa.Column("kind", sa.String(), primary_key=True),
        sa.Column("key", sa.String(), primary_key=True),
        sa.Column("body", sa.JSON(), nullable=False),
        sa.Index("ix_documents_kind_key", "kind", "key"),
    )
    op.create_table(
        "entries",
        _campaign_id(primary_key=True),
        sa.Column("number", INTEGER, primary_key=True),
        sa.Column("interaction_id", INTEGER, unique=True),
        sa.Column("user_id", INTEGER),
        sa.Column("user_name", sa.String(), nullable=False),
        sa.Column("channel_id", INTEGER, nullable=False),
        sa.Column("room_id", INTEGER, nullable=False),
        sa.Column("made_at", sa.DateTime(), nullable=False),
        sa.Column("events", sa.JSON(), nullable=False),
        sa.Column("undo", sa.JSON()),
        sa.Column("undone_by", INTEGER),
    )
    op.create_table(
        "posts",
        sa.Column("id", INTEGER, primary_key=True),
        _campaign_id(),
        sa.Column("channel_id", INTEGER, nullable=False),
        sa.Column("is_tracker", sa.Boolean(), nullable=False),
        sa.Column("body", sa.JSON(), nullable=False),
        sa.Column("attempts", INTEGER, nullable=False),
        sa.Column("due_at", sa.DateTime(), nullable=False, index=True),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "trackers",
        sa.Column("channel_id", INTEGER, primary_key=True, autoincrement=False),
        _campaign_id(),
        sa.Column("message_id", INTEGER, nullable=False),
    )
    op.create_table(
        "facts",
        sa.Column("key", sa.String(), primary_key=True),
        sa.Column("value", sa.String(), nullable=False),
    )
    for table in ("channels", "posts", "trackers"):
        op.create_index(f"ix_{table}_campaign_id", table, ["campaign_id"])
