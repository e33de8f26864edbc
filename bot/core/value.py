"""Defines `Value`, the base class of the bot's read-only dataclasses."""

from collections.abc import Callable
from dataclasses import Field, dataclass, field, fields
from operator import attrgetter
from typing import Any, ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Value:
    """Makes each subclass a dataclass that is compared, hashed and shown by its fields.

    The type checker keeps the fields read-only. `@dataclass(frozen=True)` would compile six methods
    for each of some 700 classes, which is a third of the time that the bot takes to start.
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    _compared: ClassVar[Callable[[Any], object]]

    def __init_subclass__(cls, kw_only: bool = False) -> None:
        super().__init_subclass__()
        dataclass(eq=False, repr=False, kw_only=kw_only)(cls)
        names = [each.name for each in fields(cls) if each.compare]
        cls._compared = attrgetter(*names) if names else lambda _: ()

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return type(self)._compared(other) == type(self)._compared(self)

    def __hash__(self) -> int:
        return hash(type(self)._compared(self))

    def __repr__(self) -> str:
        shown = (f"{f.name}={getattr(self, f.name)!r}" for f in fields(self) if f.repr)
        return f"{type(self).__name__}({', '.join(shown)})"
