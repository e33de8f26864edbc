"""Finds slash commands, options and choices in the manifest by their names in any language."""

from collections.abc import Iterable, Sequence

from bot.chat.command_tree import NESTING, Payload
from bot.core.text import fold
from bot.locales.vocabulary import written_forms
from bot.practice.steps import StepError


def names_of(node: Payload) -> list[str]:
    """Return the English name of a command or option, followed by its translations."""
    return [node["name"], *node.get("name_localizations", {}).values()]


def localised_text(node: Payload, field: str, locale: str) -> str:
    """Return a node's name or description in the locale, or in English if it has none."""
    return str(node.get(f"{field}_localizations", {}).get(locale, node[field]))


def choice(option: Payload, typed: str) -> str:
    """Return the value of the choice that was typed, as its value or its label in any language."""
    for each in option["choices"]:
        if fold(typed) in map(fold, (each["value"], *written_forms(f"choice-{each['value']}"))):
            return str(each["value"])
    raise StepError(f"{option['name']} takes one of: {_listed(option['choices'], 'value')}")


def find_by_name(nodes: Iterable[Payload], name: str) -> Payload | None:
    """Return the command or option that has this name in any language, if there is one."""
    # English first: one command's Spanish name may be another's English one.
    ranked = sorted(nodes, key=lambda node: node["name"] != name.lower())
    return next((node for node in ranked if name.lower() in names_of(node)), None)


def subcommands(node: Payload) -> list[Payload]:
    return [option for option in node.get("options", []) if option["type"] in NESTING]


def find(manifest: Sequence[Payload], words: Sequence[str]) -> tuple[str, Payload]:
    """Return the full English name and the definition of the command that the words name."""
    path: list[str] = []
    choices = list(manifest)
    for word in words:
        node = find_by_name(choices, word)
        if node is None:
            break
        path.append(node["name"])
        choices = subcommands(node)
        if not choices and len(path) == len(words):
            return " ".join(path), node
    if not choices:
        raise StepError(f'/{" ".join(path)} takes its options as option:"some value"')
    known = _listed(choices)
    raise StepError(
        f"there is no /{' '.join(words)}; after /{' '.join(path)} comes one of: {known}"
    )


def option(command: Payload, name: str) -> Payload:
    """Return the command's option with this name in any language, or raise `StepError`."""
    if found := find_by_name(command["options"], name):
        return found
    known = _listed(command["options"]) or "none"
    raise StepError(f"{command['name']} has no option {name}; its options are: {known}")


def _listed(nodes: Iterable[Payload], key: str = "name") -> str:
    pairs = ((node[key], names_of(node)[-1]) for node in nodes)
    return ", ".join(one if one == other else f"{one} ({other})" for one, other in pairs)
