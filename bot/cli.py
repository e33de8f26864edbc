"""The `cronista` program."""

import asyncio
import io
import re
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import discord
import typer

from bot import config
from bot.config import NO_TOKEN, ConfigError
from bot.core.text import decode
from bot.doctor import examine
from bot.locales.catalogue import Language
from bot.pulse import Pulse
from bot.serve import serve
from bot.store import copies
from bot.store.engine import StoreError, database_path
from bot.store.migrate import is_current
from bot.table.modes.registry import MODES
from bot.wiring import build_bot

app = typer.Typer(
    help="A referee for play-by-post role-playing games on Discord.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,  # its tracebacks can show local variables, such as the token
)
ConfigFile = Annotated[
    Path | None, typer.Option("--config", help="By default config.toml, if there is one.")
]


@app.command()
def run(
    file: ConfigFile = None,
    or_play: Annotated[
        bool, typer.Option("--or-play", help="With no token, open the practice table instead.")
    ] = False,
) -> None:
    """Migrate the database, sync the commands if they changed, and serve Discord."""
    settings = config.load(file)
    if settings.discord.token.get_secret_value():
        with suppress(KeyboardInterrupt):
            asyncio.run(serve(settings))
    elif or_play:
        typer.echo(f"There is {NO_TOKEN}.\nUntil then, here is the practice table.\n", err=True)
        play()
    else:
        raise ConfigError(NO_TOKEN)


@app.command()
def play(
    scene: Annotated[Path | None, typer.Argument(help="A scene to play, one step a line.")] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="One line of JSON for each step.")
    ] = False,
    database: Annotated[Path | None, typer.Option(help="Keep the game in this file.")] = None,
    web: Annotated[bool, typer.Option("--web", help="Play in a browser instead.")] = False,
    mode: Annotated[str, typer.Option(help=f"Of --web's sample: {', '.join(MODES)}.")] = "pulp",
    language: Annotated[Language, typer.Option(help="Of --web's sample.")] = Language.ENGLISH,
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="For --web.")] = None,
) -> None:
    """Play at a practice table, with no token or network."""
    if not all(map(find_spec, ("simcord", "prompt_toolkit", "rich"))):
        raise ConfigError('the practice table needs the play extra: pip install ".[play]"')
    if mode not in MODES or (web and as_json):
        raise ConfigError(f"--web takes no --json, and a --mode among {', '.join(MODES)}")
    # A server install lacks what these import.
    from bot.practice import browser, steps, terminal

    for stream in (sys.stdout, sys.stdin):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        script = re.split(r"\r\n?|\n", decode(scene.read_bytes())) if scene else None
    except OSError as error:
        raise ConfigError(f"cannot read the scene {scene}: {error.strerror}") from None
    with suppress(KeyboardInterrupt):
        if web:
            is_kept = database is not None and database.exists()
            script = script or ([] if is_kept else browser.sample(mode, language))
            try:
                asyncio.run(browser.play(build_bot, script, database, port))
            except (steps.StepError, OSError) as error:
                raise ConfigError(str(error)) from None
        elif not asyncio.run(terminal.play(build_bot, script, as_json, database)):
            raise typer.Exit(1)


@app.command()
def doctor(file: ConfigFile = None) -> None:
    """Check the config, the database, the token and the permissions, and say how to mend each."""

    async def faults() -> int:
        found = 0
        async for finding in examine(file):
            typer.echo(f"{'FIX' if finding.is_fault else 'ok':<4}{finding.subject}: {finding.text}")
            found += finding.is_fault
        return found

    if asyncio.run(faults()):
        raise typer.Exit(1)


@app.command()
def backup(
    target: Annotated[Path, typer.Argument(metavar="FILE")], file: ConfigFile = None
) -> None:
    """Copy the database to a new file, even while the bot runs."""
    path = _database(file)
    copies.revision_of(path)
    copies.copy(path, target)
    typer.echo(f"Copied {path} to {target}")


@app.command()
def restore(
    source: Annotated[Path, typer.Argument(metavar="FILE")], file: ConfigFile = None
) -> None:
    """Put a backup in place of the database, which is kept beside it. Stop the bot first."""
    path, revision = _database(file), copies.revision_of(source)
    if revision is None:
        raise StoreError(f"{source} is empty: name a backup")
    is_current(revision, source)
    if Pulse(path).is_beating:
        raise StoreError("the bot is running: stop it, and if it was killed wait a minute")
    aside = copies.replace_with(path, source)
    typer.echo(f"Restored {path}" + (f"; what it held is now {aside}" if aside else ""))


@app.command()
def health(file: ConfigFile = None) -> None:
    """Exit with 0 if the bot is running, connected and able to use its database."""
    if not Pulse(_database(file)).is_beating:
        raise StoreError("the bot is not running, or has lost Discord or its database: see its log")


def _database(file: Path | None) -> Path:
    return database_path(config.load(file).database.url)


def main() -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # it has no voice
    try:
        app()
    except (ConfigError, StoreError) as error:
        sys.exit(f"cronista: {error}")
