"""`CharacterName` ties a name to a character's id, and these functions find it in stored values."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, NotRequired, Self, TypeVar, cast, get_args, get_type_hints

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema
from typing_extensions import TypedDict

from bot.core.stored import Stored


class StoredName(TypedDict):
    name: str
    id: int
    copy_of: NotRequired[int]


class CharacterName(str):
    """A character's name at the time it was used, together with that character's id.

    It reads and compares as its text. Someone who has no sheet, such as a narrator, has no id.
    """

    id: int | None
    copy_of: int | None  # the NPC, if the character is its copy in a fight

    def __new__(
        cls, name: str, character_id: int | None = None, copy_of: int | None = None
    ) -> Self:
        made = super().__new__(cls, name)
        made.id, made.copy_of = character_id, copy_of
        return made

    def reworded(self, name: str) -> "CharacterName":
        """Return another name for the same character."""
        return CharacterName(name, self.id, self.copy_of)

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_after_validator_function(
            _load,
            handler.generate_schema(str | StoredName),
            serialization=core_schema.plain_serializer_function_ser_schema(_dump),
        )


NO_NAME = CharacterName("")
T = TypeVar("T")


def with_names(value: T, change: Callable[[CharacterName], CharacterName]) -> T:
    """Return a copy of a value with `change` applied to every character's name in it."""
    changed: Any = value
    if isinstance(value, CharacterName):
        changed = change(value)
    elif isinstance(value, tuple):
        changed = tuple(with_names(each, change) for each in value)
    elif is_dataclass(value) and not isinstance(value, type):
        kind: type = type(value)
        named = {f: with_names(getattr(value, f), change) for f in _fields_with_names(kind)}
        changed = replace(value, **named) if named else value
    return cast(T, changed)


def without_characters(value: T, ids: Collection[int]) -> T | None:
    """Return a copy of a value with those characters removed from its tuples.

    Return None if the value cannot do without them: it names one in a field of its own, or one of
    its tuples would be left empty.
    """
    if isinstance(value, CharacterName):
        return None if value.id in ids else value
    if isinstance(value, tuple):
        kept = [(each, without_characters(each, ids)) for each in value]
        left = tuple(new for old, new in kept if new is not None or old is None)
        return cast(T, left) if left or not value else None
    if not is_dataclass(value) or isinstance(value, type):
        return value
    kind: type = type(value)
    old = {f: each for f in _fields_with_names(kind) if (each := getattr(value, f)) is not None}
    new = {field: without_characters(each, ids) for field, each in old.items()}
    changed: Any = value
    return None if None in new.values() else cast(T, replace(changed, **new))


def names_in(value: object) -> Iterator[CharacterName]:
    """Yield every character's name in a value, however deeply it is nested."""
    if isinstance(value, CharacterName):
        yield value
    elif isinstance(value, tuple):
        for each in value:
            yield from names_in(each)
    elif is_dataclass(value):
        kind: type = type(value)
        for field in _fields_with_names(kind):
            yield from names_in(getattr(value, field))


def character_ids(value: object) -> tuple[int, ...]:
    """Return the ids of the characters that a value names, and of the NPCs that they copy."""
    ids = {each for name in names_in(value) for each in (name.id, name.copy_of) if each}
    return tuple(sorted(ids))


@cache
def _fields_with_names(kind: type) -> tuple[str, ...]:
    hints = get_type_hints(kind)
    return tuple(each.name for each in fields(kind) if _may_hold_names(hints[each.name]))


def _may_hold_names(hint: Any) -> bool:
    if not isinstance(hint, type):
        return any(map(_may_hold_names, get_args(hint)))
    if issubclass(hint, (CharacterName, Stored)):  # a `Stored` subclass may add names
        return True
    return is_dataclass(hint) and bool(_fields_with_names(hint))


def _load(stored: str | StoredName) -> CharacterName:
    if isinstance(stored, str):
        return CharacterName(stored)
    return CharacterName(stored["name"], stored["id"], stored.get("copy_of"))


def _dump(name: str) -> str | StoredName:
    if not isinstance(name, CharacterName) or name.id is None:
        return str(name)
    stored = StoredName(name=str(name), id=name.id)
    if name.copy_of:
        stored["copy_of"] = name.copy_of
    return stored
