"""Defines `Simulator`, which performs what people do on the practice server."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import datetime
from itertools import chain
from typing import Any
from unittest.mock import patch

import discord
import simcord
from simcord.backend.errors import BackendError, SetupError
from simcord.components import walk_components
from simcord.results import ResponseMessage

from bot.core.text import fold, slug
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.locales.vocabulary import written_forms
from bot.practice.simulator.reading import SeenMessage, text_of
from bot.practice.simulator.server import PracticeServer
from bot.practice.steps import StepError

Control = dict[str, Any]
Actor = simcord.MemberActor | simcord.UserHandle


class Simulator(PracticeServer):
    """The practice server, with a method for each thing that a person can do on it.

    `PracticeTable` calls the method that is named by a `Gesture`'s verb.
    """

    def __init__(self, bot: discord.Client, now: Callable[[], datetime]) -> None:
        super().__init__(bot, now)
        self._forms: dict[str, tuple[simcord.InteractionResult, Actor]] = {}
        self._opened: list[SeenMessage] = []

    async def slash(self, person: str, command: str, options: Mapping[str, Any]) -> None:
        self._note_form(person, await self.person(person).slash(self.here, command, **options))

    async def suggest(
        self, person: str, command: str, option: str, typed: str, filled: Mapping[str, Any]
    ) -> list[dict[str, Any]]:
        """Return the bot's autocomplete choices for an option that is partly typed."""
        with as_step_errors():
            actor = self.person(person)
            return await actor.autocomplete(self.here, command, option, typed, **filled)

    async def say(self, person: str, text: str, files: Sequence[tuple[str, bytes]] = ()) -> None:
        await self.person(person).send(self.here, _unescape_newlines(text), attachments=files)

    async def press(self, person: str, label: str) -> None:
        """Press the newest button with this label, or else one that has since been removed."""
        for message, control in chain(self._controls(person), self._controls(person, as_sent=True)):
            if _matches_label(control.get("label", ""), label):
                actor = self._actor_in(message.channel_id, person)
                with self._still_showing(message, control):
                    result = await actor.click(message, custom_id=control["custom_id"])
                return self._note_form(person, result, actor)
        raise StepError(f"{person} sees no button {label!r}")

    async def choose(self, person: str, text: str) -> None:
        """Pick an option from a select menu.

        `Phobia for Lena` picks `Phobia` from the menu whose title contains `Lena`.
        """
        for message, control in chain(self._controls(person), self._controls(person, as_sent=True)):
            if values := _chosen(control, text):
                actor = self._actor_in(message.channel_id, person)
                with self._still_showing(message, control):
                    result = await actor.select(message, values, custom_id=control["custom_id"])
                return self._note_form(person, result, actor)
        raise StepError(f"{person} sees no menu with {text!r}")

    async def fill(self, person: str, values: Mapping[str, str]) -> None:
        """Submit the person's open form. Fields that are not given keep their defaults."""
        shown, actor = self._forms.get(person, (None, self.person(person)))
        if shown is None or shown.modal is None:
            raise StepError(f"{person} has no form open")
        given = {f["custom_id"]: f["value"] for f in _fields(shown.modal) if f.get("value")}
        keys = [each["custom_id"] for each in _fields(shown.modal)]
        options = (key for key in keys if catalogue.has(Language.ENGLISH, f"option-{key}"))
        known = {fold(n): key for key in options for n in written_forms(f"option-{key}")}
        typed = {known.get(fold(name), name): value for name, value in values.items()}
        await actor.submit_modal(shown, given | typed)
        del self._forms[person]

    async def delete(self, person: str, text: str) -> None:
        """Delete the newest message that contains the text, as its author or a moderator could."""
        try:
            message = self._find_message(person, text)
        except StepError:
            if self.reader.was_deleted(text.strip('"')):  # as after an undo: nothing is left to do
                return
            raise
        self.backend.delete_message(message.channel_id, message.id)
        await self.env.settle()

    async def edit(self, person: str, text: str) -> None:
        """Edit a message, given as `some of its words => the new text`."""
        old, arrow, new = (each.strip() for each in text.partition("=>"))
        if not arrow:
            raise StepError("write: edit some of its words => the new text")
        await self.person(person).edit(self._find_message(person, old), _unescape_newlines(new))

    async def menu(self, person: str, text: str) -> None:
        """Run a command from a message's context menu.

        `Edit post on the lock` runs `Edit post` on the newest message that contains `the lock`.
        """
        for entry in self.menu_entries():
            for name in written_forms(f"menu-{slug(entry['name'])}"):
                if text.casefold().startswith(f"{name.casefold()} on "):
                    message = self._find_message(person, text[len(f"{name} on ") :])
                    actor, channel = self.person(person), self.handle(message.channel_id)
                    result = await actor.context_menu(channel, entry["name"], message)
                    return self._note_form(person, result)
        known = ", ".join(each["name"] for each in self.menu_entries())
        raise StepError(f"write: menu ENTRY on some of its words; the entries are: {known}")

    def menu_entries(self) -> list[dict[str, Any]]:
        """Return the synced commands of the message context menu."""
        synced = self.backend.commands.get(None, {}).values()
        return [each for each in synced if each.get("type") == discord.AppCommandType.message.value]

    def buttons(self, person: str) -> dict[str, str]:
        """Map each label that the person can see to the id of the button `press` would use."""
        found: dict[str, str] = {}
        for _, control in self._controls(person):
            if "label" in control:
                found.setdefault(control["label"], control["custom_id"])
        return found

    def choices(self, person: str) -> list[str]:
        """Return the option labels of the menus that the person can see, newest first."""
        menus = (control.get("options", []) for _, control in self._controls(person))
        return list(dict.fromkeys(option["label"] for menu in menus for option in menu))

    def news(self) -> list[SeenMessage]:
        """Return the bot's messages and the forms that are new or edited since the last call."""
        opened, self._opened = self._opened, []
        return [*self.reader.news(), *opened]

    def _find_message(self, person: str, text: str) -> ResponseMessage:
        for message in self.reader.newest_first(self.person(person).id, self.here.id):
            if text.strip('"') in text_of(message) and not message.is_ephemeral:
                return ResponseMessage(self.env, message)
        raise StepError(f"{person} sees no message with {text!r}")

    def _actor_in(self, channel_id: int, person: str) -> Actor:
        """Return the person as a member of the server or, in their direct messages, as a user."""
        member = self.person(person)
        return member.user if self.backend.dm_channels.get(member.id) == channel_id else member

    def _controls(
        self, person: str, as_sent: bool = False
    ) -> Iterator[tuple[ResponseMessage, Control]]:
        for message in self.reader.newest_first(self.person(person).id, self.here.id):
            rows = self.reader.first_controls.get(message.id, []) if as_sent else message.components
            for control in walk_components(rows):
                if "custom_id" in control:
                    yield ResponseMessage(self.env, message), control

    def _still_showing(
        self, shown: ResponseMessage, control: Control
    ) -> AbstractContextManager[object]:
        """Put a removed control back for the context, as an out-of-date screen would show it."""
        message = self.backend.get_message(shown.channel_id, shown.id)
        if control in walk_components(message.components):
            return nullcontext()
        return patch.object(message, "components", self.reader.first_controls[message.id])

    def _note_form(
        self, person: str, result: simcord.InteractionResult, actor: Actor | None = None
    ) -> None:
        if result.modal is not None:
            self._forms[person] = (result, actor or self.person(person))
            here = self.reader.name_of(self.here.id)
            fields = [each["custom_id"] for each in _fields(result.modal)]
            self._opened.append(
                SeenMessage(person, result.modal["title"], here, form=fields, readers=[person])
            )


@contextmanager
def as_step_errors() -> Iterator[None]:
    """Re-raise simcord's errors as `StepError`."""
    try:
        yield
    except (SetupError, BackendError) as error:
        raise StepError(str(error)) from error


def _chosen(menu: Control, text: str) -> list[str]:
    """Return the value of the menu's option that the text names, in a list, or an empty list.

    An option's own label may contain `for`, so the whole text is tried first. A menu that takes
    several options is given them with commas between.
    """
    label, _, title = text.rpartition(" for ")
    is_titled = title.casefold() in menu.get("placeholder", "").casefold()
    for typed in (text, label) if is_titled else (text,):
        for option in menu.get("options", []):
            if _matches_label(option["label"], typed):
                return [option["value"]]
    if menu.get("max_values", 1) > 1 and "," in text:
        each = [_chosen(menu, part.strip()) for part in text.split(",")]
        return list(chain(*each)) if all(each) else []
    return []


def _unescape_newlines(text: str) -> str:
    return text.replace("\\n", "\n")


def _matches_label(label: str, typed: str) -> bool:
    return label.casefold().rstrip("….") == typed.strip('"').casefold().rstrip("….")


def _fields(modal: dict[str, Any]) -> list[dict[str, Any]]:
    return [label["component"] for label in modal["components"] if "component" in label]
