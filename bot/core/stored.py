"""This module converts values to and from JSON that names its type and version."""

from functools import cache
from typing import Any, ClassVar, Literal, TypeVar

from pydantic import GetCoreSchemaHandler, TypeAdapter
from pydantic_core import CoreSchema, core_schema

from bot.core.value import Value

Json = dict[str, Any]
_TYPES: dict[str, type["Stored"]] = {}


class Stored(Value):
    """The base class of values that are saved as JSON.

    A subclass's tag is in users' databases, so it must never change.
    """

    tag: ClassVar[str]
    version: ClassVar[int] = 1

    def __init_subclass__(cls, tag: str | None = None, kw_only: bool = False) -> None:
        super().__init_subclass__(kw_only)
        if tag is not None:
            if tag in _TYPES:
                raise TypeError(f"{cls.__name__} and {_TYPES[tag].__name__} share the tag {tag}")
            cls.tag = tag
            _TYPES[tag] = cls

    @classmethod
    def upgrade(cls, version: int, fields: Json) -> Json:
        """Convert an older version's fields to this version's. Override it on raising `version`."""
        raise ValueError(f"cannot read version {version} of {cls.tag}")


S = TypeVar("S", bound=Stored)


def dump(value: Stored) -> Json:
    """Return a value as JSON data, with its tag and version."""
    fields = _adapter(value.tag).dump_python(value, mode="json")
    return {"type": value.tag, "version": value.version, **fields}


def load(data: Json, expected: type[S], unknown: Literal["forbid", "ignore"] = "forbid") -> S:
    """Rebuild a value from what `dump` returned, upgrading it if its version is older.

    By default an unknown field is an error, since dropping it would silently lose data.
    """
    fields = dict(data)
    kind, version = _TYPES[fields.pop("type")], fields.pop("version")
    if version != kind.version:
        fields = kind.upgrade(version, fields)
    value = _adapter(kind.tag).validator.validate_python(fields, extra=unknown)
    if not isinstance(value, expected):
        raise TypeError(f"{kind.tag} is no {expected.__name__}")
    return value


class AnySubclass:
    """An `Annotated` marker for a field that keeps whichever `Stored` subclass it is given."""

    @classmethod
    def __get_pydantic_core_schema__(cls, base: Any, _: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            lambda data: load(data, base),
            serialization=core_schema.plain_serializer_function_ser_schema(dump),
        )


@cache
def _adapter(tag: str) -> TypeAdapter[Any]:
    return TypeAdapter(_TYPES[tag])
