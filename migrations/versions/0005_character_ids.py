"""Give each character's name in the record the id of the character who bore it."""

from collections.abc import Iterator
from importlib import import_module
from typing import Any

import sqlalchemy as sa
from alembic import op

from bot.core.search import PLAIN_LETTERS
from bot.core.stored import dump, load
from bot.rules.events import Event
from bot.table.record_upgrade import CharacterIds

revision = "0005"
down_revision = "0004"

_AT_A_TIME = 500
_SURELY_SMALL = 20 << 10  # bytes
_DOCUMENTS = sa.table(
    "documents", sa.column("campaign_id"), sa.column("kind"), sa.column("body", sa.JSON())
)
_ENTRIES = sa.table(
    "entries",
    *map(sa.column, ("campaign_id", "number")),
    *(sa.column(name, sa.JSON()) for name in ("events", "undo")),
)


def upgrade() -> None:
    import_module("bot.installed")  # only the events' own types say which texts are names
    connection = op.get_bind()
    for campaign in connection.scalars(sa.text("SELECT id FROM campaigns")).all():
        _add_ids(connection, campaign)
    # These may lead to a portrait at full size. The next post sends a small copy instead.
    unlinking = sa.text("UPDATE files SET link = NULL WHERE size > :size")
    connection.execute(unlinking, {"size": _SURELY_SMALL})
    _mark_copied_messages(connection)
    _index_plain_letters(connection)


def _index_plain_letters(connection: sa.Connection) -> None:
    """Index `ø` as `o`, and so on. SQLite's index follows deletions and insertions alone."""
    words = sa.table("words", *map(sa.column, ("id", "campaign_id", "terms")))
    holds_one = sa.or_(*(words.c.terms.contains(chr(each)) for each in PLAIN_LETTERS))
    for row in connection.execute(sa.select(words).where(holds_one)).all():
        terms = " ".join(dict.fromkeys(row.terms.translate(PLAIN_LETTERS).split()))
        connection.execute(words.delete().filter_by(id=row.id))
        connection.execute(words.insert().values({**row._asdict(), "terms": terms}))


def _mark_copied_messages(connection: sa.Connection) -> None:
    """Mark the messages whose copies are still to be sent, so that they are deleted afterwards."""
    posts = connection.scalars(sa.select(sa.table("posts", sa.column("body", sa.JSON()))))
    for cause in {post["cause"] for post in posts if post.get("copies")}:
        marking = sa.text("UPDATE messages SET origin = 'copied' WHERE id = :id")
        connection.execute(marking, {"id": cause})


def _add_ids(connection: sa.Connection, campaign: int) -> None:
    sheets = sa.select(_DOCUMENTS.c.body).filter_by(campaign_id=campaign, kind="character")
    ids = CharacterIds(connection.scalars(sheets))
    rewrite = _ENTRIES.update().filter_by(campaign_id=campaign, number=sa.bindparam("at"))
    for entries in _newest_first(connection, campaign):
        for entry in entries:
            ids.learn_from(each["before"] for each in entry.undo or () if each["before"])
            ids.learn_from(each["event"] for each in entry.events)
            for told in entry.events:
                told["event"] = dump(ids.added_to(load(told["event"], Event), told["about"]))
        connection.execute(rewrite, [{"at": e.number, "events": e.events} for e in entries])


def _newest_first(connection: sa.Connection, campaign: int) -> Iterator[list[Any]]:
    number = _ENTRIES.c.number
    own = sa.select(_ENTRIES).filter_by(campaign_id=campaign)
    page = newest = own.order_by(number.desc()).limit(_AT_A_TIME)
    while entries := list(connection.execute(page)):
        yield entries
        page = newest.where(number < entries[-1].number)
