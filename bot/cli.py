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
from bot.config import TOKEN_VARIABLE, ConfigError
from bot.core.text import decode
from bot.locales.catalogue import Language
from bot.serve import serve
from bot.store.engine import StoreError
from bot.table.modes.registry import MODES
from bot.wiring import build_bot

app = typer.Typer(
    help="A referee for play-by-post role-playing games on Discord.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,  # its tracebacks can show local variables, such as the token
)
_NO_TOKEN = (
    "no Discord token: make an application at https://discord.com/developers/applications, "
    f"copy the token from its Bot page, and set {TOKEN_VARIABLE} or discord.token"
)


@app.command()
def run(
    file: Annotated[
        Path | None, typer.Option("--config", help="By default config.toml, if there is one.")
    ] = None,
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
        typer.echo(f"There is {_NO_TOKEN}.\nUntil then, here is the practice table.\n", err=True)
        play()
    else:
        raise ConfigError(_NO_TOKEN)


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


def main() -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # it has no voice
    try:
        app()
    except (ConfigError, StoreError) as error:
        sys.exit(f"cronista: {error}")
