"""The `cronista` program. Each command imports what it needs, so that `health` stays light."""

import asyncio
import gc
import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.core.refusal import Refusal
from bot.core.text import decode
from bot.host.errors import ConfigError
from bot.host.heartbeat import Heartbeat
from bot.locales.catalogue import Language
from bot.store.location import StoreError

if TYPE_CHECKING:
    from bot.host.config import Config

app = typer.Typer(
    help="A referee for play-by-post role-playing games on Discord.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,  # its tracebacks can show local variables, such as the token
)
ConfigFile = Annotated[
    Path | None, typer.Option("--config", help="By default config.toml, if there is one.")
]
Unasked = Annotated[bool, typer.Option("--yes", help="Without asking first.")]


@contextmanager
def _importing() -> Iterator[None]:
    """Keep the garbage collector away from the program's own code, which is never garbage."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _load(file: Path | None) -> "Config":
    from bot.host import config

    return config.load(file)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(version("cronista-bot"))
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


@app.command()
def run(
    file: ConfigFile = None,
    or_play: Annotated[
        bool, typer.Option("--or-play", help="With no token, open the practice table instead.")
    ] = False,
) -> None:
    """Migrate the database, sync the commands if they changed, and serve Discord."""
    from bot.host.config import NO_TOKEN

    settings = _load(file)
    if settings.discord.token.get_secret_value():
        with _importing():
            from bot.host.serve import serve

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
    mode: Annotated[str, typer.Option(help="The rule mode of --web's sample.")] = "pulp",
    language: Annotated[
        Language, typer.Option(help="Of --web's page and sample.")
    ] = Language.ENGLISH,
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="For --web.")] = None,
) -> None:
    """Play at a practice table, with no token or network."""
    if not all(map(find_spec, ("simcord", "prompt_toolkit", "rich"))):
        raise ConfigError('the practice table needs the play extra: pip install ".[play]"')
    with _importing():
        from bot.host.wiring import build_bot
        from bot.installed import installed
        from bot.practice import steps, terminal

    modes = installed().mode_named
    if mode not in modes or (web and as_json):
        raise ConfigError(f"--web takes no --json, and a --mode among {', '.join(modes)}")
    for stream in (sys.stdout, sys.stdin):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        script = re.split(r"\r\n?|\n", decode(scene.read_bytes())) if scene else None
    except OSError as error:
        raise ConfigError(f"cannot read the scene {scene}: {error.strerror}") from None
    except Refusal:
        raise ConfigError(f"the scene {scene} is not text: save it as UTF-8") from None
    with suppress(KeyboardInterrupt):
        if web:
            from bot.practice import browser

            is_kept = database is not None and database.exists()
            script = browser.opening_steps(script, is_kept, modes[mode], language)
            try:
                asyncio.run(browser.play(build_bot, script, database, port))
            except (steps.StepError, OSError) as error:
                raise ConfigError(str(error)) from None
        elif not asyncio.run(terminal.play(build_bot, script, as_json, database)):
            raise typer.Exit(1)


@app.command()
def doctor(
    file: ConfigFile = None,
    channel: Annotated[
        int | None,
        typer.Option(
            metavar="ID",
            min=1,
            help="Also try posting, pins, webhooks and threads in this text channel.",
        ),
    ] = None,
) -> None:
    """Check the config, the database, the token and the permissions, and say how to mend each."""
    from bot.host.doctor import check_installation

    async def faults() -> int:
        found = 0
        async for finding in check_installation(file, channel):
            typer.echo(f"{finding.mark:<4}{finding.subject}: {finding.text}")
            found += finding.is_fault
        return found

    if asyncio.run(faults()):
        raise typer.Exit(1)


@app.command()
def backup(
    target: Annotated[Path, typer.Argument(metavar="FILE")], file: ConfigFile = None
) -> None:
    """Copy the database to a new SQLite file, even while the bot runs."""
    from bot.store import backups

    location = _load(file).database.location
    asyncio.run(backups.back_up(location, target))
    typer.echo(f"Copied {location} to {target}")


@app.command()
def restore(
    source: Annotated[Path, typer.Argument(metavar="FILE")], file: ConfigFile = None
) -> None:
    """Put a backup in place of the database, which is kept in a file. Stop the bot first."""
    from bot.store import backups

    settings = _load(file)
    if _heartbeat(settings).any_is_beating:
        raise StoreError(backups.STILL_RUNNING)
    aside = asyncio.run(backups.restore(settings.database.location, source))
    typer.echo(
        f"Restored {settings.database.location}"
        + (f"; what it held is now {aside}" if aside else "")
    )


@app.command()
def departed(
    servers: Annotated[
        list[int] | None, typer.Argument(metavar="[SERVER_ID]...", help="By default, all of them.")
    ] = None,
    erase: Annotated[bool, typer.Option("--erase", help="Erase them for good.")] = False,
    yes: Unasked = False,
    file: ConfigFile = None,
) -> None:
    """List the campaigns of servers that have removed the bot, or erase them."""
    from bot.host import housekeeping

    async def review() -> None:
        settings = _load(file)
        async with housekeeping.offline_bot(settings) as bot:
            found = await housekeeping.list_removed_servers(bot, settings.discord)
            if others := set(servers or ()) - {each.guild_id for each in found}:
                raise ConfigError(f"server {min(others)} still has the bot, or has no campaign")
            chosen = [each for each in found if not servers or each.guild_id in servers]
            for each in chosen:
                names = ", ".join(map(repr, each.campaigns))
                typer.echo(f"{each.guild_id}  gone since {each.noticed_at:%Y-%m-%d}  {names}")
            if not chosen:
                typer.echo("Every server that has a campaign still has the bot")
            elif erase and (yes or typer.confirm("Erase these for good?", abort=True)):
                for each in chosen:
                    await bot.referee.removed_servers.erase(each)
                typer.echo("Erased")

    asyncio.run(review())


@app.command()
def erase_user(
    user_id: Annotated[int, typer.Argument(min=1, max=(1 << 63) - 1)],
    yes: Unasked = False,
    file: ConfigFile = None,
) -> None:
    """Do what /privacy erase does, for someone who can no longer reach the bot."""
    from bot.host import housekeeping

    async def erase() -> None:
        async with housekeeping.offline_bot(_load(file)) as bot:
            await housekeeping.erase_person(bot, user_id)

    if yes or typer.confirm(f"Erase {user_id} from every campaign for good?", abort=True):
        asyncio.run(erase())
        typer.echo("Erased")


@app.command()
def health(file: ConfigFile = None) -> None:
    """Exit with 0 if the bot is running, connected and able to use its database."""
    if not _heartbeat(_load(file)).is_beating:
        raise StoreError("the bot is not running, or has lost Discord or its database: see its log")


def _heartbeat(settings: "Config") -> Heartbeat:
    return Heartbeat(settings.database.location, settings.discord.own_shards)


def main() -> None:
    try:
        app()
    except (ConfigError, StoreError) as error:
        sys.exit(f"cronista: {error}")
