"""Keeps and queries the full-text index of `words`: FTS5 on SQLite, a tsvector on PostgreSQL.

Words are folded here and not by the database, so both find the same entries, and only letters and
digits reach either. Each word is prefixed with its campaign's id, so a search never scans another
campaign's words.
"""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import (
    BigInteger,
    Connection,
    Select,
    bindparam,
    column,
    delete,
    insert,
    select,
    table,
    text,
)

from bot.core.search import SHORTEST_PREFIX, search_words
from bot.store.models import WORDS, WORDS_INDEX

_ENTRIES_OF_A_CAMPAIGN = 1 << 32
_PAGES_MERGED_AT_A_TIME = 200
_ADD = insert(WORDS)
_FTS = table(WORDS_INDEX, column("rowid", BigInteger), column(WORDS_INDEX), column("rank"))
_FIRST, _BEFORE = bindparam("first", type_=BigInteger), bindparam("before", type_=BigInteger)


def row_of(campaign_id: int, number: int, texts: Iterable[str]) -> dict[str, Any] | None:
    """Return the `words` row for an entry's texts, or None if they have no words."""
    distinct = dict.fromkeys(" ".join(texts).split())  # most of a long text is repeated words
    words = dict.fromkeys(search_words(" ".join(distinct)))
    terms = " ".join(_term(campaign_id, word) for word in words)
    row = {"id": _id(campaign_id, number), "campaign_id": campaign_id, "terms": terms}
    return row if words else None


def add(connection: Connection, rows: Iterable[dict[str, Any] | None]) -> None:
    if filled := list(filter(None, rows)):
        connection.execute(_ADD, filled)


def forget(connection: Connection, campaign_id: int, number: int) -> None:
    """Remove an entry from the search index."""
    connection.execute(delete(WORDS).filter_by(id=_id(campaign_id, number)))


def matching_numbers(dialect: str) -> Select[Any]:
    """Build the query for the numbers of the entries that contain every word, newest first.

    `bind_values` gives the values of its parameters.
    """
    key: Any
    if dialect == "sqlite":
        key, match = _FTS.c.rowid, f"{WORDS_INDEX} MATCH :terms"
    else:
        key = WORDS.c.id
        match = "array_to_tsvector(string_to_array(terms, ' ')) @@ CAST(:terms AS tsquery)"
    found = select((key - _FIRST).label("number")).where(text(match), key > _FIRST, key < _BEFORE)
    return found.order_by(key.desc())


def bind_values(dialect: str, campaign_id: int, typed: str, before: int) -> dict[str, object]:
    """Return the values for the bind parameters of `matching_numbers`.

    A typed word that is long enough also matches the words that begin with it.
    """
    whole, prefix, both = ('"{}"', '"{}"*', " ") if dialect == "sqlite" else ("'{}'", "'{}':*", "&")
    terms = both.join(
        (prefix if len(word) >= SHORTEST_PREFIX else whole).format(_term(campaign_id, word))
        for word in search_words(typed)
    )
    return {"terms": terms, "first": _id(campaign_id, 0), "before": _id(campaign_id, before)}


def merge_some(connection: Connection, is_first: bool) -> bool:
    """Merge part of the FTS5 index, and return False once it is all merged.

    FTS5 only marks deleted words, and keeps them until the whole index is merged.
    """
    changes = text("SELECT total_changes()")
    pages = -_PAGES_MERGED_AT_A_TIME if is_first else _PAGES_MERGED_AT_A_TIME
    before: int = connection.scalar(changes)
    connection.execute(insert(_FTS), {WORDS_INDEX: "merge", "rank": pages})
    return bool(connection.scalar(changes) - before > 1)


def _id(campaign_id: int, number: int) -> int:
    """Return the id of an entry's `words` row.

    Ids are in the order of the record, so that the newest are found without sorting.
    """
    return campaign_id * _ENTRIES_OF_A_CAMPAIGN + number


def _term(campaign_id: int, word: str) -> str:
    return f"{campaign_id}x{word}"
