"""Give each name in the record its character's id, and bring other stored data up to date."""

from collections.abc import Iterator
from functools import partial
from importlib import import_module
from typing import Any

import sqlalchemy as sa
from alembic import context, op

from bot.core.search import PLAIN_LETTERS
from bot.core.stored import dump, load
from bot.features.archive.upgrades import CharacterIds, DocumentUpgrade, file_clues
from bot.rules.events import Event
from bot.store.models import DOCUMENTS
from bot.store.record import Entries
from bot.table.record import Record
from bot.table.state import Character, Settings

revision = "0005"
down_revision = "0004"

_AT_A_TIME = 500
_SURELY_SMALL = 20 << 10  # bytes
_DOCUMENTS = sa.table(
    "documents", *map(sa.column, ("campaign_id", "kind", "key")), sa.column("body", sa.JSON())
)
_ENTRIES = sa.table(
    "entries",
    *map(sa.column, ("campaign_id", "number")),
    *(sa.column(name, sa.JSON(none_as_null=True)) for name in ("events", "undo")),
)


def upgrade() -> None:
    import_module("bot.installed")  # only the events' own types say which texts are names
    connection = op.get_bind()
    for campaign in connection.scalars(sa.text("SELECT id FROM campaigns")).all():
        _upgrade_campaign(connection, campaign)
        context.config.attributes["afterwards"].append(partial(_file_clues, campaign=campaign))
    # These may lead to a portrait at full size. The next post sends a small copy instead.
    unlinking = sa.text("UPDATE files SET link = NULL WHERE size > :size")
    connection.execute(unlinking, {"size": _SURELY_SMALL})
    _mark_copied_messages(connection)
    _index_plain_letters(connection)


def _index_plain_letters(connection: sa.Connection) -> None:
    """Index `ø` as `o`, and so on.

    Rows are deleted and inserted again, because SQLite's index does not follow updates.
    """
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


def _upgrade_campaign(connection: sa.Connection, campaign: int) -> None:
    rows = connection.execute(sa.select(_DOCUMENTS).filter_by(campaign_id=campaign)).all()
    upgrade = DocumentUpgrade(row.body for row in rows)
    for row in rows:
        if (body := upgrade.of(row.body)) != row.body:
            place = _DOCUMENTS.update().filter_by(campaign_id=campaign, kind=row.kind, key=row.key)
            connection.execute(place.values(body=body))
    _upgrade_entries(connection, campaign, CharacterIds(row.body for row in rows), upgrade)


def _file_clues(connection: sa.Connection, campaign: int) -> None:
    """File the clues of 1.0.0 in notebooks. This uses the store, so it needs the newest schema."""
    own = sa.select(DOCUMENTS.c.kind, DOCUMENTS.c.body).filter_by(campaign_id=campaign)
    rows = connection.execute(own.where(DOCUMENTS.c.kind.in_((Character.tag, Settings.tag)))).all()
    characters = [load(row.body, Character) for row in rows if row.kind == Character.tag]
    record = Record(Entries(connection, campaign, give_way=lambda: None))
    for settings in (load(row.body, Settings) for row in rows if row.kind == Settings.tag):
        file_clues(record, settings, [each for each in characters if not each.is_npc])


def _index_again(connection: sa.Connection, campaign: int, number: int) -> None:
    """Index an entry under its events' present kinds. This too needs the newest schema."""
    record = Record(Entries(connection, campaign, give_way=lambda: None))
    if entry := record.get(number):
        record.reword(entry)


def _upgrade_entries(
    connection: sa.Connection, campaign: int, ids: CharacterIds, upgrade: DocumentUpgrade
) -> None:
    rewrite = _ENTRIES.update().filter_by(campaign_id=campaign, number=sa.bindparam("at"))
    for entries in _newest_first(connection, campaign):
        for entry in entries:
            ids.learn_from(each["before"] for each in entry.undo or () if each["before"])
            ids.learn_from(each["event"] for each in entry.events)
            for told in entry.events:
                event = ids.added_to(load(told["event"], Event), told["about"])
                told["event"] = dump(event)
                if told["kind"] != (event.logged_as or ""):
                    again = partial(_index_again, campaign=campaign, number=entry.number)
                    context.config.attributes["afterwards"].append(again)
            for each in entry.undo or ():
                each["before"] = each["before"] and upgrade.of(each["before"])
        rows = [{"at": each.number, "events": each.events, "undo": each.undo} for each in entries]
        connection.execute(rewrite, rows)


def _newest_first(connection: sa.Connection, campaign: int) -> Iterator[list[Any]]:
    number = _ENTRIES.c.number
    own = sa.select(_ENTRIES).filter_by(campaign_id=campaign)
    page = newest = own.order_by(number.desc()).limit(_AT_A_TIME)
    while entries := list(connection.execute(page)):
        yield entries
        page = newest.where(number < entries[-1].number)
