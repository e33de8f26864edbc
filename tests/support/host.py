"""Runs real `cronista` processes, which can reach a loopback Discord and nothing else."""

import asyncio
import os
import sqlite3
import sys
from contextlib import asynccontextmanager, closing
from importlib import import_module
from pathlib import Path

from tests.support.loopback import PATIENCE, TOKEN, loopback_discord

GM, ANA = 11, 12
ROOT = Path(__file__).parents[2]
_ONLY_LOOPBACK = "from tests.support.network import allow_only_loopback; allow_only_loopback()"
CRONISTA = "from bot.cli import main; main()"


class Host:
    """A folder with a config file and a database, and the processes that were started in it."""

    def __init__(self, discord, port, folder, forks):
        self.discord = discord
        self.folder = folder
        self.config = folder / "config.toml"
        self.database = folder / "cronista.db"
        self.forks = forks
        self.program = CRONISTA
        self.settings = {}  # keys that win over the file's
        self.processes = []
        self.config.write_text(
            f"[discord]\napi_base = 'http://127.0.0.1:{port}/api'\n"
            f"gateway_url = 'ws://127.0.0.1:{port}/gateway'\n"
            f"[database]\nurl = 'sqlite:///{self.database}'\n[log]\nlevel = 'debug'\n"
        )

    async def launch(self, *arguments, token=TOKEN, command="run", fresh=False):
        """Start a `cronista` process, without waiting for it to log in.

        A `fresh` one is a new interpreter, with its own imports and hash seed, and not a fork.
        """
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("CRONISTA_")}
        own = {f"CRONISTA_{k.upper().replace('.', '__')}": str(v) for k, v in self.settings.items()}
        env = inherited | own | {"DISCORD_TOKEN": token, "PYTHONPATH": str(ROOT)}
        start = self.forks.start if self.forks and not fresh else _start_interpreter
        arguments = (command, "--config", self.config, *arguments)
        process = await start(self.program, arguments, self.folder, env)
        self.processes.append(process)
        return process

    async def start(self, fresh=False):
        """Start the bot, and wait until it has logged in."""
        process = await self.launch(fresh=fresh)
        await self.discord.next_login()
        return process

    async def cli(self, command, *arguments, token=TOKEN, fresh=False):
        """Run a `cronista` subcommand to its end, and return its exit code and output."""
        process = await self.launch(*arguments, token=token, command=command, fresh=fresh)
        output = await log_of(process)
        return process.returncode, output

    def hurry(self):
        """Make the processes started from now on look for what is due ten times a second."""
        self.patch("bot.chat.delivery.scheduler", SECONDS_BETWEEN_TICKS=0.1)

    def patch(self, module, **constants):
        """Override a module's constants in the processes started from now on."""
        changes = "".join(f"m.{name} = {value!r}; " for name, value in constants.items())
        assert set(constants) <= set(vars(import_module(module))), "nothing of that name to patch"
        self.program = f"import {module} as m; {changes}{self.program}"

    def sql(self, script):
        """Run statements separated by semicolons, and return the rows of the last."""
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return [connection.execute(each).fetchall() for each in script.split(";")][-1]

    def make_overdue(self):
        """Make every campaign and timer overdue, as if its clock had been started years ago."""
        self.sql(
            "UPDATE campaigns SET due_at = '2020-01-01 00:00:00.000000';"
            "UPDATE documents SET body = json_set(body, '$.clock.since', '2020-01-01T00:00:00Z')"
            " WHERE kind = 'timer'"
        )

    def make_retries_due(self):
        self.sql("UPDATE posts SET due_at = '2020-01-01 00:00:00.000000' WHERE attempts > 0")

    async def delivered(self):
        """Wait until the outbox is empty."""
        await eventually(lambda: not self.sql("SELECT * FROM posts"))


async def _start_interpreter(program, arguments, cwd, env):
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", f"{_ONLY_LOOPBACK}; {program}", *arguments),
        cwd=cwd,
        env=env,
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )


async def eventually(condition, patience=PATIENCE):
    """Wait until `condition()` is true, or raise `TimeoutError` after `patience` seconds."""
    async with asyncio.timeout(patience):
        while not condition():  # noqa: ASYNC110 - it is another process that is being watched
            await asyncio.sleep(0.02)


async def found_a_table(discord, sheet="Health 10, Athletics 8", **place):
    """Create a pulp campaign with one character, Ana's Irene."""
    await discord.command(GM, "campaign create", name="Arkham", mode="pulp", **place)
    await discord.command(ANA, "character create", name="Irene", sheet=sheet, **place)


async def log_of(process):
    """Wait for a process to end, and return its output."""
    return (await asyncio.wait_for(process.communicate(), PATIENCE))[0].decode()


@asynccontextmanager
async def hosted(folder, forks=None):
    """Yield a `Host` with its own loopback Discord, and kill its processes afterwards.

    Without a fork server, each process is a new interpreter.
    """
    async with loopback_discord() as (discord, port):
        host = Host(discord, port, folder, forks)
        try:
            yield host
        finally:
            for process in host.processes:
                if process.returncode is None:
                    process.kill()
                    await process.communicate()
