"""These functions inspect actors exported from Foundry VTT's `investigator` system."""

from typing import Any

from bot.core.refusal import Refusal
from bot.core.stored import Json
from bot.sheets.reader import Reader, Reading

ABILITY_TYPES = ("generalAbility", "investigativeAbility")


def require_investigator(actor: Json) -> None:
    """Refuse JSON that is not a Foundry VTT investigator, saying what it is if that is known."""
    if not items_of_type(items_of(actor), *ABILITY_TYPES):
        # Its saves, AC and hit points are worked out by Foundry, and are not in the file.
        is_pathfinder = {"abilities", "attributes"} <= system_of(actor).keys()
        raise Refusal("foundry-pathfinder" if is_pathfinder else "unknown-json")


def refuse_json(reader: Reader, actor: Json, name: str | None) -> Reading:
    """Refuse another program's JSON, for a mode that reads none."""
    require_investigator(actor)
    raise Refusal("sheet-of-other-mode")


def items_of(actor: Json) -> list[Json]:
    return [item for item in as_list(actor.get("items")) if isinstance(item, dict)]


def system_of(document: Json) -> Json:
    """Return a Foundry document's `system` object, which older exports call `data`."""
    found = document.get("system") or document.get("data")
    return found if isinstance(found, dict) else {}


def items_of_type(items: list[Json], *types: str) -> list[Json]:
    return [item for item in items if item.get("type") in types]


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []
