"""The slash commands of all that is installed."""

from typing import Any

import discord
from discord import AppCommandOptionType, AppCommandType, app_commands

from bot.chat.interactions import replies
from bot.chat.interactions.services import Interaction, Services
from bot.core.refusal import Refusal
from bot.core.text import slug
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.table.packages import Installed


class Tree(app_commands.CommandTree[Services]):
    def __init__(self, client: Services, installed: Installed) -> None:
        super().__init__(client, allowed_installs=app_commands.AppInstallationType(guild=True))
        commands: list[app_commands.Group | app_commands.Command[Any, ..., None]] = [
            *installed.offered(app_commands.Group),
            *installed.offered(app_commands.Command),
        ]
        for command in commands:
            if command.parent is None:
                self.add_command(command)
        for menu in installed.offered(app_commands.ContextMenu):
            self.add_command(menu)
        self.modes = list(installed.mode_named)

    async def interaction_check(self, interaction: Interaction, /) -> bool:
        try:
            if interaction.type is not discord.InteractionType.autocomplete:
                interaction.client.admission.admit(interaction)
        except Refusal as refusal:
            await replies.explain(interaction, refusal)
            return False
        return True

    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await replies.explain(interaction, getattr(error, "original", error))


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
