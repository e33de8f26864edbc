"""The synced commands as a person at the practice table names them, in either language."""

from collections.abc import Iterable, Sequence

from bot.chat.manifest import NESTING, Payload
from bot.practice.steps import StepError


def names_of(node: Payload) -> list[str]:
    return [node["name"], *node.get("name_localizations", {}).values()]


def named(nodes: Iterable[Payload], name: str) -> Payload | None:
    # English first: one command's Spanish name may be another's English one.
    ranked = sorted(nodes, key=lambda node: node["name"] != name.lower())
    return next((node for node in ranked if name.lower() in names_of(node)), None)


def subcommands(node: Payload) -> list[Payload]:
    return [option for option in node.get("options", []) if option["type"] in NESTING]


def find(manifest: Sequence[Payload], words: Sequence[str]) -> tuple[str, Payload]:
    """A command's full English name, and its definition."""
    path: list[str] = []
    choices = list(manifest)
    for word in words:
        node = named(choices, word)
        if node is None:
            break
        path.append(node["name"])
        choices = subcommands(node)
        if not choices and len(path) == len(words):
            return " ".join(path), node
    if not choices:
        raise StepError(f'/{" ".join(path)} takes its options as option:"some value"')
    known = ", ".join(node["name"] for node in choices)
    raise StepError(
        f"there is no /{' '.join(words)}; after /{' '.join(path)} comes one of: {known}"
    )


def option(command: Payload, name: str) -> Payload:
    if found := named(command["options"], name):
        return found
    known = ", ".join(each["name"] for each in command["options"]) or "none"
    raise StepError(f"{command['name']} has no option {name}; its options are: {known}")
