"""Describes the JSON shape of every stored type, down to the last nested field.

A place is named by the path to it in the JSON and never by a class, so classes may be renamed.
"""

import dataclasses
from collections.abc import Mapping
from enum import Enum
from types import UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

from bot.core.character_name import CharacterName, StoredName
from bot.core.stored import AnySubclass, Stored

OBJECT = "object"


def tagged_types(base=Stored):
    """Yield each of the bot's subclasses of `base` that declares its own tag."""
    for kind in base.__subclasses__():
        if "tag" in vars(kind) and kind.__module__.startswith("bot."):
            yield kind
        yield from tagged_types(kind)


def is_required(field):
    return field.default is field.default_factory is dataclasses.MISSING


def shape_of(kind):
    """Return a stored type's version, what each JSON path may hold, and the required paths."""
    holds, required = {}, set()
    for place, value, is_needed in _places(kind, ""):
        holds.setdefault(place, set()).add(value)
        required |= {place} if is_needed else set()
    return {
        "version": kind.version,
        "holds": {place: " | ".join(sorted(values)) for place, values in holds.items()},
        "required": sorted(required),
    }


def stored_shapes():
    return {kind.tag: shape_of(kind) for kind in sorted(tagged_types(), key=lambda k: k.tag)}


def breaks(then, now):
    """Return the reasons why a value of the old shape might not be read whole as the new one.

    There are none if the version has changed, since the type's `upgrade` then converts it.
    """
    if then["version"] != now["version"]:
        return []
    lost = [
        f"{place} no longer holds {value}"
        for place, values in then["holds"].items()
        for value in values.split(" | ")
        if value not in now["holds"].get(place, "").split(" | ")
    ]
    needed = [
        f"{place} has no default"
        for place in now["required"]
        if place not in then["required"] and place.rpartition(".")[0] in then["holds"]
    ]
    return lost + needed


def _places(hint, at, is_needed=False):
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated and AnySubclass in arguments:
        yield at, "tagged", is_needed
    elif origin in (Union, UnionType):
        for each in arguments:
            yield from _places(each, at, is_needed)
    elif origin is Literal:
        yield from ((at, f"={value}", is_needed) for value in arguments)
    elif origin is not None:
        yield at, OBJECT if issubclass(origin, Mapping) else "list", is_needed
        for suffix, each in _members(origin, arguments):
            yield from _places(each, at + suffix)
    elif dataclasses.is_dataclass(hint):
        yield at, OBJECT, is_needed
        hints = get_type_hints(hint, include_extras=True)
        for field in dataclasses.fields(hint):
            yield from _places(hints[field.name], f"{at}.{field.name}", is_required(field))
    else:
        yield from _plain_places(hint, at, is_needed)


def _plain_places(hint, at, is_needed):
    if hint is CharacterName:
        yield from ((at, each, is_needed) for each in ("str", OBJECT))
        yield from ((f"{at}.{k}", v.__name__, False) for k, v in get_type_hints(StoredName).items())
    elif issubclass(hint, Enum):
        yield from ((at, f"={member.value}", is_needed) for member in hint)
    else:
        yield at, hint.__name__, is_needed


def _members(origin, arguments):
    if issubclass(origin, Mapping):
        return zip(("{key}", "{}"), arguments, strict=True)
    if origin is tuple and ... not in arguments:
        return ((f"[{place}]", each) for place, each in enumerate(arguments))
    return [("[]", arguments[0])]
