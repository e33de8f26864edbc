"""Discord, as simcord plays it. Nothing else imports simcord, or touches its internals."""

import hashlib
import time
from collections.abc import (
    AsyncIterator,
    Awaitable,
    Callable,
    Iterable,
    Iterator,
    Mapping,
    Sequence,
)
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from typing import Any
from unittest.mock import patch

import discord
import simcord
import simcord.interactions
from simcord.backend.errors import BackendError, SetupError
from simcord.backend.models import Overwrite
from simcord.components import walk_components
from simcord.enums import OverwriteType
from simcord.results import ResponseMessage

from bot.core.text import fold, slug
from bot.locales.vocabulary import written_forms
from bot.practice.simulator import gaps
from bot.practice.simulator.reading import BOT_NAME, Reader, text_of
from bot.practice.simulator.reading import Seen as Seen
from bot.practice.stand_ins import FIRST_MONDAY
from bot.practice.steps import StepError

MAIN = "main"
_IDLE_SECONDS = 0.001
_SETTLE_SECONDS = 60


@dataclass(frozen=True)
class Page:
    url: str
    refresh: Callable[[], Awaitable[None]]
    closed: Callable[[], Awaitable[None]]


class _Env(simcord.Env):
    async def _settle_internal(self, **options: Any) -> None:
        await super()._settle_internal(**{**options, "idle": _IDLE_SECONDS})


class Simulator:
    def __init__(self, bot: discord.Client) -> None:
        self.env = _Env(bot, check_errors=False, settle_timeout=_SETTLE_SECONDS)
        self.locales: dict[str, str] = {}
        self.people: dict[str, simcord.MemberActor] = {}
        self.places: dict[str, simcord.ChannelHandle] = {}
        self._forms: dict[str, simcord.InteractionResult] = {}
        self._opened: list[Seen] = []
        self._removed: set[int] = set()
        self._reader = Reader(self.env.backend, self.people, self.places)
        self._patches = ExitStack()

    async def start(self) -> None:
        # simcord counts its ids from the same point in every run, and a kept database would
        # take a command or a message with a used id for a repeat.
        counter = count((1 << 62) + time.time_ns() // 1000)
        backend = self.env.backend
        self._patches.enter_context(patch.object(backend, "snowflake", lambda: next(counter)))
        localised = self._with_locale(simcord.interactions.base_payload)
        self._patches.enter_context(patch.object(simcord.interactions, "base_payload", localised))
        self._patches.enter_context(patch.object(backend.clock, "_epoch", FIRST_MONDAY))
        self._patches.enter_context(gaps.filled(self._recall))
        backend.bot_user.name = BOT_NAME
        # Before the bot, which reads what it has missed as soon as it connects.
        self.guild = self.env.create_guild("Practice", id=_lasting_id("guild"))
        self.here = self.place(MAIN)
        await self.env.start()
        await self.env.settle()

    async def disconnect(self) -> None:
        """From now until `restart`, the bot hears nothing."""
        await self.env.settle()
        with suppress(ValueError):
            self.env.backend.subscribers.remove(self.env._gateway_feed)

    async def restart(self, bot: discord.Client) -> None:
        await self.env.restart_bot(bot)

    async def stop(self) -> None:
        with self._patches:
            await self.env.shutdown()

    def person(self, name: str) -> simcord.MemberActor:
        if name not in self.people:
            with self._lasting(f"person {name}"):
                user = self.env.create_user(name)
            self.people[name] = self.guild.add_member(user)
        return self.people[name]

    def place(self, name: str) -> simcord.ChannelHandle:
        """`main` and `#name` are channels; any other is a thread, made under `main` if need be."""
        name = MAIN if name == f"#{MAIN}" else name
        if name not in self.places and (made := self._made_by_the_bot(name)):
            return made
        if name not in self.places:
            backend = self.env.backend
            if recalled := backend.channels.get(_lasting_id(f"place {name}")):
                backend.edit_channel(recalled.id, {"name": name})
                self.places[name] = simcord.ChannelHandle(self.env, self.guild, recalled)
                return self.places[name]
            with self._lasting(f"place {name}"):
                if name == MAIN or name.startswith("#"):
                    self.places[name] = self.guild.create_text_channel(name.lstrip("#"))
                else:
                    thread = backend.create_thread(self.places[MAIN].id, name, self.guild.owner.id)
                    self.places[name] = simcord.ChannelHandle(self.env, self.guild, thread)
        return self.places[name]

    async def slash(self, person: str, command: str, options: Mapping[str, Any]) -> None:
        with _as_step_errors():
            self._note_form(person, await self.person(person).slash(self.here, command, **options))

    async def suggest(
        self, person: str, command: str, option: str, typed: str, filled: Mapping[str, Any]
    ) -> list[dict[str, Any]]:
        with _as_step_errors():
            actor = self.person(person)
            return await actor.autocomplete(self.here, command, option, typed, **filled)

    async def say(self, person: str, text: str, files: Sequence[tuple[str, bytes]] = ()) -> None:
        with _as_step_errors():
            await self.person(person).send(self.here, _with_breaks(text), attachments=files)

    async def press(self, person: str, label: str) -> None:
        for message, control in self._controls(person):
            if _same(control.get("label", ""), label):
                with _as_step_errors():
                    result = await self.person(person).click(
                        message, custom_id=control["custom_id"]
                    )
                self._note_form(person, result)
                return
        raise StepError(f"{person} sees no button {label!r}")

    async def choose(self, person: str, text: str) -> None:
        """Pick `Phobia` from a menu, or `Phobia for Lena` from the menu whose title has Lena."""
        label, _, title = text.partition(" for ")
        for message, control in self._controls(person):
            values = [o["value"] for o in control.get("options", []) if _same(o["label"], label)]
            if values and title.casefold() in control.get("placeholder", "").casefold():
                with _as_step_errors():
                    actor = self.person(person)
                    result = await actor.select(message, values, custom_id=control["custom_id"])
                self._note_form(person, result)
                return
        raise StepError(f"{person} sees no menu with {text!r}")

    async def fill(self, person: str, values: Mapping[str, str]) -> None:
        shown = self._forms.get(person)
        if shown is None or shown.modal is None:
            raise StepError(f"{person} has no form open")
        given = {f["custom_id"]: f["value"] for f in _fields(shown.modal) if f.get("value")}
        keys = [each["custom_id"] for each in _fields(shown.modal)]
        known = {fold(n): key for key in keys for n in written_forms(f"option-{key}")}
        typed = {known.get(fold(name), name): value for name, value in values.items()}
        with _as_step_errors():
            await self.person(person).submit_modal(shown, given | typed)
        del self._forms[person]

    async def delete(self, person: str, text: str) -> None:
        """The newest message that holds the text, as its author or a moderator could."""
        message = self._with_text(person, text)
        self.env.backend.delete_message(message.channel_id, message.id)
        await self.env.settle()

    async def edit(self, person: str, text: str) -> None:
        old, arrow, new = (each.strip() for each in text.partition("=>"))
        if not arrow:
            raise StepError("write: edit some of its words => the new text")
        with _as_step_errors():
            await self.person(person).edit(self._with_text(person, old), _with_breaks(new))

    async def menu(self, person: str, text: str) -> None:
        """`Edit post on the lock`: that entry, in the menu of the message with those words."""
        entries = self.env.bot.tree.get_commands(type=discord.AppCommandType.message)  # type: ignore[attr-defined]
        for entry in entries:
            for name in written_forms(f"menu-{slug(entry.name)}"):
                if text.casefold().startswith(f"{name.casefold()} on "):
                    message = self._with_text(person, text[len(f"{name} on ") :])
                    place = self.env.backend.channels[message.channel_id]
                    channel = simcord.ChannelHandle(self.env, self.guild, place)
                    with _as_step_errors():
                        result = await self.person(person).context_menu(
                            channel, entry.name, message
                        )
                    self._note_form(person, result)
                    return
        known = ", ".join(each.name for each in entries)
        raise StepError(f"write: menu ENTRY on some of its words; the entries are: {known}")

    async def remove(self, name: str) -> None:
        """Delete a channel or a thread. As in Discord, a channel's threads go without a word."""
        place, backend = self.place(name), self.env.backend
        for thread in [c for c in backend.channels.values() if c.parent_id == place.id]:
            with patch.object(backend, "emit"):
                backend.delete_channel(thread.id)
            self._removed.add(thread.id)
        self._removed.add(place.id)
        backend.delete_channel(place.id)
        await self.env.settle()

    async def permit(self, permission: str, allowed: bool) -> None:
        """For the bot, in this channel."""
        if permission not in discord.Permissions.VALID_FLAGS:
            raise StepError(f"there is no permission {permission}; try manage_webhooks")
        backend, flag = self.env.backend, discord.Permissions.VALID_FLAGS[permission]
        channel = backend.channels[backend.channels[self.here.id].permission_channel_id()]
        own = (each.deny for each in channel.overwrites if each.target_id == backend.bot_user.id)
        denied = next(own, 0) & ~flag | (0 if allowed else flag)
        backend.set_overwrite(
            channel.id, Overwrite(backend.bot_user.id, OverwriteType.MEMBER, 0, denied)
        )
        await self.env.settle()

    @asynccontextmanager
    async def served(
        self, people: Iterable[str], now: datetime, port: int | None
    ) -> AsyncIterator[Page]:
        """This channel as a page on the loopback address, where each of them can be played."""
        viewers = [self.person(name) for name in dict.fromkeys((*people, *self.people))]
        await self.env.settle()
        try:
            async with self.env.preview(
                self.here, viewers=viewers, layout="channel", presentation_time=now, port=port
            ) as preview:
                yield Page(preview.url, preview.refresh, preview.wait_closed)
        except SetupError as error:
            raise StepError(str(error)) from error

    def buttons(self, person: str) -> dict[str, str]:
        """Each label that they can see, with the id of the button that `press` would take."""
        found: dict[str, str] = {}
        for _, control in self._controls(person):
            if "label" in control:
                found.setdefault(control["label"], control["custom_id"])
        return found

    def news(self) -> list[Seen]:
        opened, self._opened = self._opened, []
        return [*self._reader.news(), *opened]

    def _recall(self, channel_id: int) -> None:
        backend = self.env.backend
        if channel_id >> 58 == 1 and channel_id not in {*backend.channels, *self._removed}:
            main, owner = self.places[MAIN].id, self.guild.owner.id
            thread = backend.create_thread(
                main, "earlier", owner, message_id=channel_id, broadcast=False
            )
            backend.announce_thread_create(thread)

    def _with_text(self, person: str, text: str) -> ResponseMessage:
        for message in self._reader.newest_first(self.person(person).id, self.here.id):
            if text.strip('"') in text_of(message) and not message.is_ephemeral:
                return ResponseMessage(self.env, message)
        raise StepError(f"{person} sees no message with {text!r}")

    def _controls(self, person: str) -> Iterator[tuple[ResponseMessage, dict[str, Any]]]:
        for message in self._reader.newest_first(self.person(person).id, self.here.id):
            for control in walk_components(message.components):
                yield ResponseMessage(self.env, message), control

    def _made_by_the_bot(self, name: str) -> simcord.ChannelHandle | None:
        backend = self.env.backend
        for channel in reversed(backend.channels.values()):
            if channel.owner_id == backend.bot_user.id and fold(channel.name or "") == fold(name):
                return simcord.ChannelHandle(self.env, self.guild, channel)
        return None

    def _note_form(self, person: str, result: simcord.InteractionResult) -> None:
        if result.modal is not None:
            self._forms[person] = result
            here = self._reader.name_of(self.here.id)
            fields = [each["custom_id"] for each in _fields(result.modal)]
            self._opened.append(
                Seen(person, result.modal["title"], here, form=fields, readers=[person])
            )

    def _with_locale(self, build: Any) -> Any:
        def localised(*args: Any, user_id: int, **options: Any) -> Any:
            record, payload = build(*args, user_id=user_id, **options)
            name = next((name for name, actor in self.people.items() if actor.id == user_id), "")
            return record, payload | {"locale": self.locales.get(name, "en-US")}

        return localised

    @contextmanager
    def _lasting(self, name: str) -> Iterator[None]:
        """The next thing made gets the same id in every run, so a kept database knows it."""
        backend, first = self.env.backend, [_lasting_id(name)]
        later = backend.snowflake
        with patch.object(backend, "snowflake", lambda: first.pop() if first else later()):
            yield


def _lasting_id(name: str) -> int:
    return (1 << 58) + int.from_bytes(hashlib.sha256(name.encode()).digest()[:7])


def _with_breaks(text: str) -> str:
    return text.replace("\\n", "\n")


def _same(label: str, typed: str) -> bool:
    return label.casefold().rstrip("….") == typed.strip('"').casefold().rstrip("….")


def _fields(modal: dict[str, Any]) -> list[dict[str, Any]]:
    return [label["component"] for label in modal["components"]]


@contextmanager
def _as_step_errors() -> Iterator[None]:
    try:
        yield
    except (SetupError, BackendError) as error:
        raise StepError(str(error)) from error
