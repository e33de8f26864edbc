"""Defines `PracticeTable`, which plays steps through the real bot on a simulated Discord."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
from discord import AppCommandOptionType as Kind

from bot.chat.client import Cronista
from bot.chat.command_tree import Payload, manifest
from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.dice.source import Dice
from bot.locales.vocabulary import yes_or_no
from bot.practice import commands, steps
from bot.practice.fakes import ManualClock, ScriptedDice
from bot.practice.simulator import SeenMessage, Simulator, as_step_errors, saved_server
from bot.practice.steps import StepError
from bot.store.location import StoreError

Builder = Callable[[Path, Dice, Callable[[], datetime]], Awaitable[Cronista]]


class Answer(Value):
    """The messages that a step produced, and its error if it could not be run or hit a fault."""

    messages: list[SeenMessage]
    error: str | None = None


class _ErrorCollector(logging.Handler):
    """Collects the errors that the bot logs, so that a step which hit one does not pass."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.lines: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        cause = f": {record.exc_info[1]!r}" if record.exc_info else ""
        self.lines.append(record.getMessage() + cause)


class PracticeTable:
    """The real bot on a simulated server, with a manual clock and scripted dice."""

    def __init__(self, build: Builder, database: Path, server_file: Path | None) -> None:
        self._build = build
        self._server_file = server_file
        self._database = database
        self._errors = _ErrorCollector()
        self.clock = ManualClock()
        self.dice = ScriptedDice()
        self._is_down = False

    async def open(self) -> None:
        """Build and connect the bot, restoring the clock and the server of a saved game."""
        self.bot = await self._build(self._database, self.dice, self.clock.now)
        latest = await self.bot.database.read(lambda unit: unit.latest_entry_time())
        self.clock.advance_to(latest or self.clock.now())
        self.discord = Simulator(self.bot, self.clock.now)
        # With no game in the database, the file is left from one that was deleted.
        if latest and self._server_file and self._server_file.exists():
            try:
                self.clock.advance_to(saved_server.restore(self.discord, self._server_file))
            except StoreError:
                await self._close_bot()
                raise
        await self.discord.start()
        await self.bot.sync_commands(even_unchanged=True)
        self.manifest = manifest(self.bot.tree)
        logging.getLogger().addHandler(self._errors)

    async def close(self) -> None:
        """Stop the bot, and save the simulated server if the game is being kept."""
        logging.getLogger().removeHandler(self._errors)
        await self.discord.stop()
        await self._close_bot()
        if self._server_file:
            saved_server.save(self.discord, self.clock.now(), self._server_file)

    async def play(self, line: str) -> Answer:
        """Run one step, and return the new messages with any error that was raised or logged."""
        self._errors.lines.clear()
        try:
            with as_step_errors():
                await self._perform(steps.parse(line))
        except StepError as error:
            self._errors.lines.append(str(error))
        return Answer(self.discord.news(), "; ".join(self._errors.lines) or None)

    def values(self, command: Payload, typed: Mapping[str, str]) -> dict[str, Any]:
        """Convert typed options to the names and values that Discord's client would send."""
        options = {name: commands.option(command, name) for name in typed}
        return {each["name"]: self._value(each, typed[name]) for name, each in options.items()}

    async def _perform(self, step: steps.Step) -> None:
        simulator = self.discord
        if self._is_down and _needs_the_bot(step):
            raise StepError("the bot is down: start brings it back")
        match step:
            case steps.Slash(person, words, options):
                name, command = commands.find(self.manifest, words)
                await simulator.slash(person, name, self.values(command, options))
            case steps.Gesture(person, verb, text):
                await getattr(simulator, verb)(person, text)
            case steps.Fill(person, values):
                await simulator.fill(person, values)
            case steps.Attach(person, path, text):
                file = self._value({"name": "file", "type": Kind.attachment.value}, path)
                await simulator.say(person, text, [file])
            case _:
                await self._change_environment(step)

    async def _change_environment(self, step: steps.Step) -> None:
        simulator = self.discord
        match step:
            case steps.LoadDice(faces):
                self.dice.load(faces)
            case steps.WaitStep(span):
                await self.wait(span)
            case steps.Restart(after):
                await self._restart(after)
            case steps.Stop():
                await self._stop()
            case steps.Remove(place):
                await simulator.remove(place)
            case steps.Permit(permission, allowed):
                await simulator.permit(permission, allowed)
            case steps.GoTo(place):
                simulator.here = simulator.place(place)
            case steps.SetLocale(person, locale):
                simulator.locales[person] = _locale(locale)

    async def wait(self, span: timedelta) -> None:
        """Advance the clock by `span`, running the scheduler at each deadline on the way."""
        end, last = self.clock.now() + span, None
        if not self._is_down:
            await self.bot.listener.catch_up()
        while not self._is_down and (due := await self.bot.scheduler.next_due()) and due <= end:
            if due == last:  # its campaign waits for a channel that cannot be read
                break
            self.clock.advance_to(last := due)
            await self.bot.scheduler.tick()
        self.clock.advance_to(end)
        await self.discord.env.settle()

    async def _stop(self) -> None:
        await self.discord.disconnect()
        await self._close_bot()
        self._is_down = True

    async def _close_bot(self) -> None:
        await self.bot.sender.close()
        await self.bot.database.close()

    async def _restart(self, after: timedelta) -> None:
        await self._stop()
        self._is_down = False
        self.clock.advance_to(self.clock.now() + after)
        self.bot = await self._build(self._database, self.dice, self.clock.now)
        await self.discord.restart(self.bot)
        await self.wait(timedelta())

    def _value(self, option: Payload, typed: str) -> Any:
        try:
            match Kind(option["type"]):
                case Kind.integer:
                    return int(typed)
                case Kind.boolean:
                    return yes_or_no(typed)
                case Kind.user:
                    return self.discord.person(typed.lstrip("@"))
                case Kind.channel:
                    return self.discord.place(typed)
                case Kind.attachment:
                    return Path(typed).name, Path(typed).read_bytes()
                case _:
                    return commands.choice(option, typed) if option.get("choices") else typed
        except OSError as error:
            raise StepError(f"cannot read {Path(typed).absolute()}: {error.strerror}") from None
        except (ValueError, Refusal):
            kind = Kind(option["type"]).name
            raise StepError(
                f"{option['name']} takes a value of type {kind}, not {typed!r}"
            ) from None


@asynccontextmanager
async def practice_table(build: Builder, database: Path | None) -> AsyncIterator[PracticeTable]:
    """Open a practice table, whose game is thrown away at the end if no database is given."""
    with TemporaryDirectory(prefix="cronista-") as folder:
        server_file = saved_server.file_beside(database) if isinstance(database, Path) else None
        table = PracticeTable(build, database or Path(folder) / "practice.db", server_file)
        await table.open()
        try:
            yield table
        finally:
            await table.close()


def _needs_the_bot(step: steps.Step) -> bool:
    is_control = isinstance(step, steps.Gesture) and step.verb in ("press", "choose", "menu")
    return is_control or isinstance(step, steps.Slash | steps.Fill)


def _locale(typed: str) -> str:
    known = [each.value for each in discord.Locale]
    if found := next((each for each in known if each.lower().startswith(typed.lower())), None):
        return found
    raise StepError(f"Discord has no language {typed!r}; try en-US or es-ES")
