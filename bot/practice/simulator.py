"""Discord, as simcord plays it. Nothing else imports simcord, or touches its internals."""

import hashlib
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from unittest.mock import patch

import discord
import simcord
import simcord.interactions
from simcord.backend.errors import BackendError, SetupError
from simcord.backend.models import Message
from simcord.components import walk_components
from simcord.results import ResponseMessage

from bot.core.text import fold
from bot.locales.vocabulary import written_forms
from bot.practice.stand_ins import FIRST_MONDAY
from bot.practice.steps import StepError
from bot.render.formatter import escape

MAIN = "main"
_IDLE_SECONDS = 0.001
_SETTLE_SECONDS = 60


@dataclass(frozen=True)
class Seen:
    """A message as its readers find it."""

    to: str | None
    text: str
    channel: str
    pings: list[str] = field(default_factory=list)
    buttons: list[str] = field(default_factory=list)
    menus: dict[str, list[str]] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)
    form: list[str] = field(default_factory=list)
    edited: bool = False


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
        self._known: dict[int, tuple[str, object]] = {}
        self._patches = ExitStack()

    async def start(self) -> None:
        # simcord counts its ids from the same point in every run, and a kept database would
        # take an interaction with a used id for a repeat.
        counter = iter(range((1 << 60) + (secrets.randbits(34) << 24), 1 << 62))
        backend = self.env.backend
        self._patches.enter_context(patch.object(backend, "snowflake", lambda: next(counter)))
        localised = self._with_locale(simcord.interactions.base_payload)
        self._patches.enter_context(patch.object(simcord.interactions, "base_payload", localised))
        self._patches.enter_context(patch.object(backend.clock, "_epoch", FIRST_MONDAY))
        backend.bot_user.name = "Cronista"
        await self.env.start()
        self.guild = self.env.create_guild("Practice", id=_lasting_id("guild"))
        self.here = self.place(MAIN)
        await self.env.settle()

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
        """`main` and `#name` are channels; any other name is a thread of `main`."""
        name = MAIN if name == f"#{MAIN}" else name
        if name not in self.places:
            backend = self.env.backend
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

    async def say(self, person: str, text: str) -> None:
        with _as_step_errors():
            await self.person(person).send(self.here, text)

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
        """Delete the bot's newest public message that holds the text, as a moderator could."""
        for message in self._newest_first(person):
            if text in message.content and not message.is_ephemeral:
                self.env.backend.delete_message(message.channel_id, message.id)
                await self.env.settle()
                return
        raise StepError(f"{person} sees no message with {text!r}")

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
        """What the bot has sent or edited since this was last asked."""
        sent, edited = [], []
        for message in self._from_bot():
            state, before = (message.content, message.components), self._known.get(message.id)
            if before is None:
                sent.append(self._seen(message, edited=False))
            elif before != state:
                edited.append(self._seen(message, edited=True))
            self._known[message.id] = state
        opened, self._opened = self._opened, []
        return [*sent, *edited, *opened]

    def _from_bot(self) -> list[Message]:
        backend = self.env.backend
        every = (message for channel in backend.messages.values() for message in channel.values())
        own = (m for m in every if m.author_id == backend.bot_user.id and not m.system_metadata)
        return sorted(
            (m for m in own if m.content or m.attachments or m.embeds), key=lambda m: m.id
        )

    def _newest_first(self, person: str) -> list[Message]:
        """What a person can see, this channel before the others."""
        seen = (m for m in self._from_bot() if m.visible_to(self.person(person).id))
        return sorted(seen, key=lambda m: (m.channel_id == self.here.id, m.id), reverse=True)

    def _controls(self, person: str) -> Iterator[tuple[ResponseMessage, dict[str, Any]]]:
        for message in self._newest_first(person):
            for control in walk_components(message.components):
                yield ResponseMessage(self.env, message), control

    def _seen(self, message: Message, edited: bool) -> Seen:
        names = {actor.id: name for name, actor in self.people.items()}
        text = "\n".join(filter(None, (message.content, *map(_embed_text, message.embeds))))
        for user_id, name in names.items():
            text = text.replace(f"<@{user_id}>", f"@{name}")
        for name, place in self.places.items():
            text = text.replace(f"<#{place.id}>", f"#{name.lstrip('#')}")
        direct = {channel: user for user, channel in self.env.backend.dm_channels.items()}
        if message.channel_id in direct:
            return Seen(names.get(direct[message.channel_id]), text, "direct messages")
        reader = next((name for i, name in names.items() if message.visible_to(i)), None)
        pinged = list(names) if message.mention_everyone else message.ping_user_ids
        controls = list(walk_components(message.components))
        blobs = {a["filename"]: self.env.backend.cdn.get(a["url"]) for a in message.attachments}
        return Seen(
            to=reader if message.is_ephemeral else None,
            text=text,
            channel=next(name for name, p in self.places.items() if p.id == message.channel_id),
            pings=[]
            if edited or message.is_ephemeral
            else [names[i] for i in pinged if i in names],
            buttons=[each["label"] for each in controls if "label" in each],
            menus={
                each["placeholder"]: [option["label"] for option in each["options"]]
                for each in controls
                if "options" in each
            },
            files={name: _readable(name, blob) for name, blob in blobs.items()},
            edited=edited,
        )

    def _note_form(self, person: str, result: simcord.InteractionResult) -> None:
        if result.modal is not None:
            self._forms[person] = result
            here = next(name for name, place in self.places.items() if place is self.here)
            fields = [each["custom_id"] for each in _fields(result.modal)]
            self._opened.append(Seen(person, result.modal["title"], here, form=fields))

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


def _embed_text(embed: dict[str, Any]) -> str:
    """Its name and footer are plain text on Discord, so here they are escaped to stay so."""
    return (
        f"**{escape(embed['author']['name'])}** · {embed['footer']['text']}\n{embed['description']}"
    )


def _readable(name: str, blob: bytes | None) -> str:
    is_binary = name.endswith((".png", ".gz"))
    return f"({len(blob or b'')} bytes)" if is_binary else (blob or b"").decode("utf-8", "replace")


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
