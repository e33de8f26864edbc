"""The commands as Discord is told of them, with their words from the catalogues.

`/init start` is the line `command-init-start`, described by its `.about`. An option is the
line `option-<name>`, described by the command's attribute of that name or else its own `.about`.
"""

from typing import Any

from discord import AppCommandOptionType, AppCommandType

from bot.chat.tree import Tree
from bot.core.text import slug
from bot.locales import catalogue
from bot.locales.catalogue import Language

Payload = dict[str, Any]
_LOCALES = {"es-ES": Language.SPANISH, "es-419": Language.SPANISH}
NESTING = (AppCommandOptionType.subcommand.value, AppCommandOptionType.subcommand_group.value)
_IN_SERVERS, _IN_DIRECT_MESSAGES = 0, 1
_NEED_NO_CAMPAIGN = {"help", "inbox", "odds", "privacy", "roll"}


def manifest(tree: Tree) -> list[Payload]:
    commands = tree.get_commands(type=AppCommandType.chat_input)
    payloads = (_placed(each.to_dict(tree)) for each in commands)
    return [_command(each, "command", tree.modes) for each in payloads]


def menus(tree: Tree) -> list[Payload]:
    """The entries of a message's menu. `Edit post` is the line `menu-edit-post`."""
    entries = tree.get_commands(type=AppCommandType.message)
    return [_placed(e.to_dict(tree)) | _field("name", f"menu-{slug(e.name)}") for e in entries]


def _placed(payload: Payload) -> Payload:
    """Only what works in direct messages shows there."""
    contexts = [_IN_SERVERS]
    if payload["name"] in _NEED_NO_CAMPAIGN:
        contexts.append(_IN_DIRECT_MESSAGES)
    current = {key: value for key, value in payload.items() if key != "dm_permission"}
    return current | {"contexts": contexts}


def _command(payload: Payload, parent: str, modes: list[str]) -> Payload:
    key = f"{parent}-{payload['name']}"
    options = [
        _command(option, key, modes) if option["type"] in NESTING else _option(option, key, modes)
        for option in payload.get("options", [])
    ]
    return _worded(payload, key, f"{key}.about") | {"options": options}


def _option(payload: Payload, command: str, modes: list[str]) -> Payload:
    if payload["name"] == "mode":  # no feature knows which are installed
        payload = payload | {"choices": [{"name": each, "value": each} for each in modes]}
    key, own = f"option-{payload['name']}", f"{command}.{payload['name']}"
    worded = _worded(payload, key, own if catalogue.has(Language.ENGLISH, own) else f"{key}.about")
    if "choices" in payload:
        worded["choices"] = [c | _field("name", f"choice-{c['value']}") for c in payload["choices"]]
    return worded


def _worded(payload: Payload, name: str, description: str) -> Payload:
    names = _field("name", name)["name_localizations"]
    translations = {locale: each for locale, each in names.items() if each != payload["name"]}
    return payload | _field("description", description) | {"name_localizations": translations}


def _field(field: str, key: str) -> Payload:
    translations = {locale: catalogue.line(language, key) for locale, language in _LOCALES.items()}
    return {field: catalogue.line(Language.ENGLISH, key), f"{field}_localizations": translations}
