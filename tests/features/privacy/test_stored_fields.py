"""Nothing can be stored that an erasure does not know about."""

from dataclasses import dataclass, fields, is_dataclass
from typing import get_args, get_type_hints

from sqlalchemy import JSON, LargeBinary, String

from bot.features.privacy.redaction import Person, Redaction
from bot.features.privacy.stored_fields import DECLARED, declaration_of
from bot.store import people
from bot.store.models import METADATA
from scripts.shapes import tagged_types

# Each follows from a column that is rewritten, or holds nothing of anyone's.
OTHER_COLUMNS = {
    "entries": {"user_name"},
    "events": {"kind", "reader_id", "user_id"},
    "words": {"terms"},
    "documents": {"kind", "key"},
    "characters": {"name", "folded", "owner", "lent_to"},
    "messages": {"origin"},
    "ties": {"thing"},
    "controls": {"controls"},  # an erasure deletes all of a campaign's
    "files": {"digest", "link", "content"},
    "facts": {"key", "value"},
}
NOT_OF_USERS = {
    *("id", "campaign_id", "guild_id", "channel_id", "room_id", "message_id", "interaction_id"),
    *("character_id", "last_id", "scene_id", "post_id"),
}


def leaves(hint):
    return [leaf for each in get_args(hint) for leaf in leaves(each)] or [hint]


def stored_fields(kinds):
    """Each field of these types and of all that is nested in them, with what it can hold."""
    found, pending = {}, list(kinds)
    while pending:
        kind = pending.pop()
        hints = get_type_hints(kind)
        for name in (each.name for each in fields(kind) if (kind, each.name) not in found):
            found[kind, name] = leaves(hints[name])
            pending += filter(is_dataclass, found[kind, name])
    return found


def undeclared(kinds):
    texts = (field for field, holds in stored_fields(kinds).items() if str in holds)
    return sorted(f"{k.__name__}.{name}" for k, name in texts if not declaration_of(k, name))


def test_every_stored_text_is_declared():
    assert undeclared(tagged_types()) == [], "say what each holds in privacy/stored_fields.py"


def test_a_new_text_is_noticed_however_deep_it_lies():
    @dataclass
    class Page:
        scribbles: dict[int, tuple[str, ...]] | None

    @dataclass
    class Diary:
        pages: tuple[Page, ...]

    assert undeclared([Diary]) == ["Page.scribbles"]


def test_nothing_is_declared_that_is_not_stored():
    used = {declaration_of(*field) for field in stored_fields(tagged_types())}
    assert set(DECLARED) - used == set()


def test_an_id_is_erased_from_a_field_that_nobody_declared():
    @dataclass(frozen=True)
    class Vote:
        chair: int | None
        ayes: tuple[int, ...]
        weights: dict[int, int]

    them, other = 1 << 58, (1 << 58) + 1
    left = Redaction(Person(them)).of(Vote(them, (other, them), {them: 1, other: 2}))
    assert left == Vote(None, (other,), {other: 2})


def test_every_column_that_could_hold_a_persons_id_or_words_is_dealt_with():
    handled = {*people.OWNERS, *people.REWRITTEN}
    suspects = [
        str(column)
        for table in METADATA.tables.values()
        for column in table.columns
        if isinstance(column.type, JSON | String | LargeBinary)
        or (column.name.endswith("_id") and column.name not in NOT_OF_USERS)
        if column.name not in OTHER_COLUMNS.get(table.name, ())
    ]
    assert set(suspects) - set(map(str, handled)) == set()
