"""Completes steps at the prompt, using the bot's own autocomplete for option values."""

import re
from collections.abc import AsyncGenerator, Iterable
from contextlib import suppress

from discord import AppCommandOptionType
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from bot.chat.command_tree import Payload
from bot.practice import commands, steps
from bot.practice.steps import StepError
from bot.practice.table import PracticeTable

_OPEN_VALUE = re.compile(r'(?:^|\s)([\w-]+):("[^"]*|[^\s"]*)$')


class StepCompleter(Completer):
    def __init__(self, table: PracticeTable) -> None:
        self._table = table

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterable[Completion]:
        return ()  # the bot must be awaited, so all is done in the method below

    async def get_completions_async(
        self, document: Document, complete_event: CompleteEvent
    ) -> AsyncGenerator[Completion, None]:
        with suppress(StepError):
            for completion in await self.complete(document.text_before_cursor.lstrip()):
                yield completion

    async def complete(self, line: str) -> list[Completion]:
        """Return the completions for a line that has been typed up to the cursor."""
        found = re.fullmatch(r"(\w+):\s*(.*)", line)
        if not found:
            people = (f"{name}:" for name in dict.fromkeys((*self._table.discord.people, "gm")))
            return _matching_prefix(line, (*people, *steps.KEYWORDS))
        person, text = found.groups()
        if not text.startswith("/"):
            return self._gesture(person, text)
        *finished, last = text[1:].split(" ")
        choices, depth = self._table.manifest, 0
        while depth < len(finished) and choices:
            choices = commands.subcommands(commands.find_by_name(choices, finished[depth]) or {})
            depth += 1
        if choices:
            return _matching_nodes(last, choices, self._locale(person))
        name, command = commands.find(self._table.manifest, finished[:depth])
        return await self._options(person, name, command, " ".join((*finished[depth:], last)))

    def _gesture(self, person: str, text: str) -> list[Completion]:
        discord = self._table.discord
        match text.split(" ", 1):
            case ["press", typed]:
                return _matching_prefix(typed, discord.buttons(person))
            case ["choose", typed]:
                return _matching_prefix(typed, discord.choices(person))
            case ["menu", typed]:
                locale = self._locale(person)
                names = (
                    commands.localised_text(each, "name", locale) for each in discord.menu_entries()
                )
                return _matching_prefix(typed, (f"{name} on " for name in names))
        return _matching_prefix(text, steps.VERBS)

    def _locale(self, person: str) -> str:
        return self._table.discord.locales.get(person, "")

    async def _options(
        self, person: str, name: str, command: Payload, text: str
    ) -> list[Completion]:
        value = _OPEN_VALUE.search(text)
        if value is None:
            used = set(re.findall(r"([\w-]+):", text))
            unused = [
                each for each in command["options"] if used.isdisjoint(commands.names_of(each))
            ]
            return _matching_nodes(text.rpartition(" ")[2], unused, self._locale(person), ":")
        option, typed = commands.option(command, value[1]), value[2]
        if not option.get("autocomplete"):
            is_flag = option["type"] == AppCommandOptionType.boolean.value
            fixed = (choice["value"] for choice in option.get("choices", []))
            return _matching_prefix(typed, ("true", "false") if is_flag else fixed)
        filled = self._table.values(command, steps.read_options(text[: value.start()]))
        offered = await self._table.discord.suggest(
            person, name, option["name"], typed.lstrip('"'), filled
        )
        return [Completion(_quoted(str(c["value"])), -len(typed), c["name"]) for c in offered]


def _matching_prefix(typed: str, options: Iterable[str]) -> list[Completion]:
    return [Completion(o, -len(typed)) for o in options if o.lower().startswith(typed.lower())]


def _matching_nodes(
    typed: str, nodes: Iterable[Payload], locale: str, suffix: str = ""
) -> list[Completion]:
    return [
        Completion(
            name + suffix,
            -len(typed),
            display_meta=commands.localised_text(node, "description", locale),
        )
        for node in nodes
        if (name := commands.localised_text(node, "name", locale)).startswith(typed)
    ]


def _quoted(value: str) -> str:
    if re.fullmatch(r"[\w/-]+", value):
        return value
    return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
