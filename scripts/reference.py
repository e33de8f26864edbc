"""Writes the command reference, in each language, from the command tree: `make docs`."""

from pathlib import Path

import discord
from discord import AppCommandOptionType

from bot.chat.command_tree import Tree, manifest
from bot.installed import installed
from bot.practice.commands import localised_text, subcommands

DOCS = Path(__file__).parents[1] / "docs"
PAGES = {"en-US": DOCS / "commands.md", "es-ES": DOCS / "es" / "comandos.md"}
_WORDS = {
    "en-US": (
        "# Commands\n\n*[En español](es/comandos.md)*\n\nOptions in brackets may be left out.",
        "| Option | Meaning |",
        "yes or no",
    ),
    "es-ES": (
        "# Comandos\n\n*[In English](../commands.md)*\n\n"
        "Las opciones entre corchetes se pueden omitir.",
        "| Opción | Significado |",
        "sí o no",
    ),
}
_NOTICE = "<!-- Written by `make docs` from the command tree and its words. -->"


def synced():
    """Return the command manifest that the bot syncs to Discord."""
    return manifest(Tree(discord.Client(intents=discord.Intents(guilds=True)), installed()))


def leaves(nodes, locale="en-US", prefix="/"):
    """Return each command that can be run, keyed by its full name."""
    found = {}
    for node in nodes:
        name = prefix + localised_text(node, "name", locale)
        found |= leaves(subcommands(node), locale, f"{name} ") or {name: node}
    return found


def page(locale):
    """Return the command reference in one language, as Markdown."""
    title, header, yes_or_no = _WORDS[locale]
    parts = [_NOTICE, title]
    for name, command in sorted(leaves(synced(), locale).items()):
        parts += [f"## `{name}`", localised_text(command, "description", locale)]
        if rows := [_row(option, locale, yes_or_no) for option in command["options"]]:
            parts.append("\n".join((header, "|---|---|", *rows)))
    return "\n\n".join(parts) + "\n"


def _row(option, locale, yes_or_no):
    name = localised_text(option, "name", locale)
    values = " · ".join(
        localised_text(choice, "name", locale) for choice in option.get("choices", [])
    )
    if option["type"] == AppCommandOptionType.boolean.value:
        values = yes_or_no
    meaning = localised_text(option, "description", locale) + (f" (*{values}*)" if values else "")
    return f"| `{name if option.get('required') else f'[{name}]'}` | {meaning} |"


if __name__ == "__main__":
    for locale, path in PAGES.items():
        path.write_text(page(locale), "utf-8")
