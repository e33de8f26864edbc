"""Translates the command picker for each person. As on Discord, the bot still gets English."""

from contextlib import AbstractContextManager
from typing import Any
from unittest.mock import patch

import simcord.interactions

from bot.chat.command_tree import Payload
from bot.practice.commands import localised_text
from bot.practice.simulator.server import PracticeServer


def shown_translated(server: PracticeServer) -> AbstractContextManager[object]:
    """Patch the picker to list commands in each viewer's language."""
    in_english = server.backend.visible_commands

    def visible_commands(*, user_id: int, **where: Any) -> list[Payload]:
        locale = server.locale_of(user_id)
        return [_translated(each, locale) for each in in_english(user_id=user_id, **where)]

    return patch.object(server.backend, "visible_commands", visible_commands)


def sent_in_english(server: PracticeServer) -> AbstractContextManager[object]:
    """Patch interactions to carry the English names of the command and options that were picked."""
    build = simcord.interactions.base_payload

    def base_payload(*args: Any, user_id: int, data: Payload, **rest: Any) -> Any:
        record, payload = build(*args, user_id=user_id, data=data, **rest)
        for command in server.backend.commands.get(None, {}).values():
            if str(command["id"]) == data.get("id"):
                payload["data"] = _in_english(data, command, server.locale_of(user_id))
        return record, payload

    return patch.object(simcord.interactions, "base_payload", base_payload)


def _translated(node: Payload, locale: str) -> Payload:
    words = {
        key: localised_text(node, key, locale) for key in ("name", "description") if key in node
    }
    parts = {
        key: [_translated(each, locale) for each in node[key]]
        for key in ("options", "choices")
        if node.get(key)
    }
    return node | words | parts


def _in_english(sent: Payload, node: Payload, locale: str) -> Payload:
    known = {localised_text(each, "name", locale): each for each in node.get("options") or []}
    options = [_in_english(each, known[each["name"]], locale) for each in sent.get("options", [])]
    return sent | {"name": node["name"]} | ({"options": options} if options else {})
