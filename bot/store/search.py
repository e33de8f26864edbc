"""The database's own full-text index over `words`: FTS5 on SQLite, a tsvector on PostgreSQL.

Words are folded here and not by the database, so both find the same, and nothing but letters and
digits reaches either. Each is marked with its campaign, so one's search never walks another's.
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
from bot.store.models import WORDS_INDEX, WordsRow

_ENTRIES_OF_A_CAMPAIGN = 1 << 32
_PAGES_MERGED_AT_A_TIME = 200
_ADD = insert(WordsRow)
_FTS = table(WORDS_INDEX, column("rowid", BigInteger), column(WORDS_INDEX), column("rank"))
_FIRST, _BEFORE = bindparam("first", type_=BigInteger), bindparam("before", type_=BigInteger)


def row_of(campaign_id: int, number: int, texts: Iterable[str]) -> dict[str, Any] | None:
    distinct = dict.fromkeys(" ".join(texts).split())  # most of a long text is repeated words
    words = dict.fromkeys(search_words(" ".join(distinct)))
    terms = " ".join(_term(campaign_id, word) for word in words)
    row = {"id": _id(campaign_id, number), "campaign_id": campaign_id, "terms": terms}
    return row if words else None


def add(connection: Connection, rows: Iterable[dict[str, Any] | None]) -> None:
    if filled := list(filter(None, rows)):
        connection.execute(_ADD, filled)


def forget(connection: Connection, campaign_id: int, number: int) -> None:
    connection.execute(delete(WordsRow).filter_by(id=_id(campaign_id, number)))


def numbers_holding(dialect: str) -> Select[Any]:
    """Of the entries that have every word, newest first. `bound` gives its values."""
    key: Any
    if dialect == "sqlite":
        key, match = _FTS.c.rowid, f"{WORDS_INDEX} MATCH :terms"
    else:
        key = WordsRow.id
        match = "array_to_tsvector(string_to_array(terms, ' ')) @@ CAST(:terms AS tsquery)"
    found = select((key - _FIRST).label("number")).where(text(match), key > _FIRST, key < _BEFORE)
    return found.order_by(key.desc())


def bound(dialect: str, campaign_id: int, typed: str, before: int) -> dict[str, object]:
    whole, begun, both = ('"{}"', '"{}"*', " ") if dialect == "sqlite" else ("'{}'", "'{}':*", "&")
    terms = both.join(
        (begun if len(word) >= SHORTEST_PREFIX else whole).format(_term(campaign_id, word))
        for word in search_words(typed)
    )
    return {"terms": terms, "first": _id(campaign_id, 0), "before": _id(campaign_id, before)}


def merge_some(connection: Connection, is_first: bool) -> bool:
    """FTS5 only marks what is deleted, until all of it is merged. False once it is."""
    changes = text("SELECT total_changes()")
    pages = -_PAGES_MERGED_AT_A_TIME if is_first else _PAGES_MERGED_AT_A_TIME
    before: int = connection.scalar(changes)
    connection.execute(insert(_FTS), {WORDS_INDEX: "merge", "rank": pages})
    return bool(connection.scalar(changes) - before > 1)


def _id(campaign_id: int, number: int) -> int:
    """In the order of the record, so that the newest are found without sorting."""
    return campaign_id * _ENTRIES_OF_A_CAMPAIGN + number


def _term(campaign_id: int, word: str) -> str:
    return f"{campaign_id}x{word}"
