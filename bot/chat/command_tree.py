"""Builds the tree of installed commands, and the translated payloads that register them."""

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
    """The commands of every installed package, with admission checks and error handling."""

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
            await replies.report_error(interaction, refusal)
            return False
        return True

    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await replies.report_error(interaction, getattr(error, "original", error))


Payload = dict[str, Any]
_LOCALES = {"es-ES": Language.SPANISH, "es-419": Language.SPANISH}
NESTING = (AppCommandOptionType.subcommand.value, AppCommandOptionType.subcommand_group.value)
_IN_SERVERS, _IN_DIRECT_MESSAGES = 0, 1
_NEED_NO_CAMPAIGN = {"help", "inbox", "odds", "privacy", "roll"}


def manifest(tree: Tree) -> list[Payload]:
    """Return the slash commands as Discord's API takes them, in English and Spanish."""
    commands = tree.get_commands(type=AppCommandType.chat_input)
    payloads = (_with_contexts(each.to_dict(tree)) for each in commands)
    return [_localized_command(each, "command", tree.modes) for each in payloads]


def context_menus(tree: Tree) -> list[Payload]:
    """Return the message context menu commands as Discord's API takes them.

    Each is named by a catalogue line: `menu-edit-post` for `Edit post`.
    """
    entries = tree.get_commands(type=AppCommandType.message)
    return [
        _with_contexts(e.to_dict(tree)) | _localized_field("name", f"menu-{slug(e.name)}")
        for e in entries
    ]


def _with_contexts(payload: Payload) -> Payload:
    """Add where the command is offered: servers, and direct messages if it works there."""
    contexts = [_IN_SERVERS]
    if payload["name"] in _NEED_NO_CAMPAIGN:
        contexts.append(_IN_DIRECT_MESSAGES)
    current = {key: value for key, value in payload.items() if key != "dm_permission"}
    return current | {"contexts": contexts}


def _localized_command(payload: Payload, parent: str, modes: list[str]) -> Payload:
    """Add the catalogue's text to a command or group, and to all that is nested in it."""
    key = f"{parent}-{payload['name']}"
    options = [
        _localized_command(option, key, modes)
        if option["type"] in NESTING
        else _localized_option(option, key, modes)
        for option in payload.get("options", [])
    ]
    return _localized(payload, key, f"{key}.about") | {"options": options}


def _localized_option(payload: Payload, command: str, modes: list[str]) -> Payload:
    """Add the catalogue's text to an option, preferring its command's own words for it."""
    if payload["name"] == "mode":  # no feature knows which are installed
        payload = payload | {"choices": [{"name": each, "value": each} for each in modes]}
    key, own_key = f"option-{payload['name']}", f"{command}.{payload['name']}"
    name = f"{own_key}-name" if catalogue.has(Language.ENGLISH, f"{own_key}-name") else key
    # A command's `.about` describes the command itself, and never its option of that name.
    has_own = payload["name"] != "about" and catalogue.has(Language.ENGLISH, own_key)
    localized = _localized(payload, name, own_key if has_own else f"{key}.about")
    if "choices" in payload:
        localized["choices"] = [
            c | _localized_field("name", f"choice-{c['value']}") for c in payload["choices"]
        ]
    return localized


def _localized(payload: Payload, name: str, description: str) -> Payload:
    """Add translated names and a description, given the catalogue key of each."""
    names = _localized_field("name", name)["name_localizations"]
    translations = {locale: each for locale, each in names.items() if each != payload["name"]}
    return (
        payload
        | _localized_field("description", description)
        | {"name_localizations": translations}
    )


def _localized_field(field: str, key: str) -> Payload:
    """Return a payload field in English, together with its `_localizations` field."""
    translations = {locale: catalogue.line(language, key) for locale, language in _LOCALES.items()}
    return {field: catalogue.line(Language.ENGLISH, key), f"{field}_localizations": translations}
