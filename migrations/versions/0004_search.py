"""Index the words of posts and clues for searching, and note which entries hold clues."""

from collections.abc import Iterator

import sqlalchemy as sa
from alembic import op

from bot.core.search import search_words
from bot.core.stored import Json

revision = "0004"
down_revision = "0003"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_AT_A_TIME = 500
_INDEXING = {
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
_ENTRIES = sa.table(
    "entries",
    *(sa.column(name, INTEGER) for name in ("campaign_id", "number", "user_id")),
    sa.column("events", sa.JSON()),
)
_KEYS = ("campaign_id", "character_id", "number", "kind", "is_public", "room_id", "reader_id")
_EVENTS = sa.table("events", *map(sa.column, (*_KEYS, "scene_id", "user_id")))


def upgrade() -> None:
    reference = sa.ForeignKey("campaigns.id", ondelete="CASCADE")
    words = op.create_table(
        "words",
        sa.Column("id", INTEGER, primary_key=True, autoincrement=False),
        sa.Column("campaign_id", INTEGER, reference, nullable=False),
        sa.Column("terms", sa.String(), nullable=False),
    )
    op.create_index("ix_words_campaign_id", "words", ["campaign_id"])
    connection = op.get_bind()
    for statement in _INDEXING[connection.dialect.name]:
        op.execute(statement)
    key = (_ENTRIES.c.campaign_id, _ENTRIES.c.number)
    page = first_page = sa.select(_ENTRIES).order_by(*key).limit(_AT_A_TIME)
    while entries := connection.execute(page).mappings().all():
        for table, rows_of in ((words, _words), (_EVENTS, _clues)):
            if rows := [row for each in entries for row in rows_of(dict(each))]:
                connection.execute(table.insert(), rows)
        last = (entries[-1]["campaign_id"], entries[-1]["number"])
        page = first_page.where(sa.tuple_(*key) > last)


def _words(entry: Json) -> Iterator[Json]:
    """Yield the entry's row for `words`, if it has any searchable text."""
    campaign = entry["campaign_id"]
    texts = (text for told in entry["events"] for text in _texts(told["event"]))
    if found := dict.fromkeys(word for text in texts for word in search_words(text)):
        terms = " ".join(f"{campaign}x{word}" for word in found)
        yield {"id": (campaign << 32) + entry["number"], "campaign_id": campaign, "terms": terms}


def _clues(entry: Json) -> Iterator[Json]:
    """Yield the `events` rows that file the entry's clues. Posts have their rows already."""
    keys = {
        (who, entry["number"], "clues", told["audience"] == "public", told["room"], reader)
        for told in entry["events"]
        if told["kind"] != "posts" and any(_texts(told["event"]))
        for who in (0, *told["about"])
        for reader in told["readers"] or (0,)
    }
    for key in keys:
        row = dict(zip(_KEYS, (entry["campaign_id"], *key), strict=True))
        yield row | {"scene_id": 0, "user_id": entry["user_id"] or 0}


def _texts(event: Json) -> list[str]:
    match event["type"]:
        case "posted":
            return [part for part in event["parts"] if isinstance(part, str)]
        case "searched":
            return list(event["found"])
        case "benefit-bought":
            return [event["reveal"]]
        case "clue-planted":
            return [event["clue"]["text"], event["clue"]["benefit"]]
    return []
