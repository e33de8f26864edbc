"""Just enough of Discord, on the loopback address, to serve a real `cronista run` process."""

import asyncio
import itertools
import json
import os
import sqlite3
import sys
from contextlib import asynccontextmanager, closing
from pathlib import Path

from aiohttp import web

TOKEN = "the.right-token"
GUILD, CHANNEL = 100, 200
GM, ANA = 11, 12
PATIENCE = 60
BOT = {"id": "1", "username": "Cronista", "discriminator": "0", "avatar": None, "bot": True}
_PROGRAM = (
    "from tests.support.network import allow_only_loopback; allow_only_loopback();"
    "from bot.cli import main; main()"
)


def _json(body, status=200):
    # discord.py wants exactly this type, with no charset.
    return web.Response(
        body=json.dumps(body).encode(), status=status, content_type="application/json"
    )


def _user(user_id):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


def _member():
    return {"roles": [], "joined_at": None, "deaf": False, "mute": False, "flags": 0}


class LoopbackDiscord:
    def __init__(self):
        self.syncs = 0
        self.intents = None
        self.archived = set()
        self.permissions = 1 << 3
        self.hold = None  # awaited after a post is taken and before it is answered
        self.shown = []  # the text of every message, as its readers would see it
        self._nonces = set()
        self.posts = asyncio.Queue()
        self.connected = asyncio.Event()
        self._ids = itertools.count(1000)
        self._replies = {}

    def application(self):
        app = web.Application()
        app.add_routes(
            [
                web.get("/gateway", self._gateway),
                web.get("/api/users/@me", self._me),
                web.get("/api/users/@me/guilds", self._servers),
                web.get("/api/oauth2/applications/@me", self._about),
                web.put("/api/applications/1/commands", self._sync),
                web.post("/api/interactions/{id}/{token}/callback", self._callback),
                web.post("/api/webhooks/1/{token}", self._follow_up),
                web.post("/api/channels/{id}/messages", self._post),
                web.patch("/api/channels/{id}/messages/{message}", self._edit),
                web.route("*", "/api/channels/{id}/messages/pins/{message}", self._pin),
            ]
        )
        return app

    async def command(self, user_id, name, /, thread=None, **options):
        """Send a slash command through the gateway, and give the data of its first answer."""
        root, *nested = name.split()
        kinds = {str: 3, int: 4, bool: 5}
        given = [{"name": k, "type": kinds[type(v)], "value": v} for k, v in options.items()]
        for each in nested:
            given = [{"name": each, "type": 1, "options": given}]
        interaction_id = str(next(self._ids))
        reply = self._replies[interaction_id] = asyncio.get_running_loop().create_future()
        await self._dispatch(
            "INTERACTION_CREATE",
            {
                "id": interaction_id,
                "application_id": "1",
                "type": 2,
                "token": interaction_id,
                "version": 1,
                "guild_id": str(GUILD),
                "channel": _channel(thread),
                "member": {**_member(), "user": _user(user_id), "permissions": "0"},
                "app_permissions": str((1 << 53) - 1),
                "locale": "en-US",
                "attachment_size_limit": 10 << 20,
                "data": {"id": "2", "name": root, "type": 1, "options": given},
            },
        )
        return await asyncio.wait_for(reply, PATIENCE)

    async def say(self, user_id, channel_id):
        """A message, which without the privileged intent arrives with no text."""
        await self._dispatch("MESSAGE_CREATE", self._message(channel_id, _user(user_id)))

    async def next_post(self):
        return await asyncio.wait_for(self.posts.get(), PATIENCE)

    async def _dispatch(self, event, data):
        await self._socket.send_json({"op": 0, "t": event, "s": next(self._ids), "d": data})

    async def _gateway(self, request):
        socket = self._socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
        async for frame in socket:
            packet = frame.json()
            if packet["op"] == 1:
                await socket.send_json({"op": 11})
            elif packet["op"] == 2:
                self.intents = packet["d"]["intents"]
                session = {"session_id": "s", "resume_gateway_url": f"ws://{request.host}/gateway"}
                await self._dispatch("READY", {"user": BOT, "guilds": [], **session})
                await self._dispatch("GUILD_CREATE", {"id": str(GUILD), "channels": [_channel()]})
                self.connected.set()
        return socket

    async def _me(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        return _json(BOT)

    async def _servers(self, request):
        return _json([{"id": str(GUILD), "name": "Club", "permissions": str(self.permissions)}])

    async def _about(self, request):
        flags = {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
        return _json(
            {"id": "1", "name": "Cronista", "description": "", "icon": None, "owner": BOT, **flags}
        )

    async def _sync(self, request):
        self.syncs += 1
        return _json([])

    async def _callback(self, request):
        interaction_id, body = request.match_info["id"], await request.json()
        if body["type"] == 4:
            self.shown.append(body["data"]["content"])
            if not self._replies[interaction_id].done():
                self._replies[interaction_id].set_result(body["data"])
            await self._held()
        return _json({"interaction": {"id": interaction_id, "type": 2}})

    async def _follow_up(self, request):
        # A busy machine defers, and then this is the first that the user reads.
        reply = self._replies[request.match_info["token"]]
        if not reply.done():
            reply.set_result(await request.json())
        return _json(self._message(CHANNEL, BOT))

    async def _post(self, request):
        channel_id = int(request.match_info["id"])
        self.archived.discard(channel_id)
        body = await request.json()
        if body["nonce"] not in self._nonces:
            self._nonces.add(body["nonce"])
            self.shown.append(body["content"])
            self.posts.put_nowait((channel_id, body))
        await self._held()
        return _json(self._message(channel_id, BOT))

    async def _held(self):
        if self.hold:
            await self.hold()

    async def _edit(self, request):
        channel_id = int(request.match_info["id"])
        if channel_id in self.archived:
            return _json({"message": "Thread is archived", "code": 50083}, 400)
        self.posts.put_nowait((channel_id, await request.json()))
        return _json(self._message(channel_id, BOT))

    async def _pin(self, request):
        return web.Response(status=204)

    def _message(self, channel_id, author):
        return {
            "id": str(next(self._ids)),
            "channel_id": str(channel_id),
            "guild_id": str(GUILD),
            "author": author,
            "content": "",
            "type": 0,
            "edited_timestamp": None,
            **dict.fromkeys(("attachments", "embeds", "mentions", "mention_roles"), ()),
            **dict.fromkeys(("pinned", "mention_everyone", "tts"), False),
        }


def _channel(thread=None):
    if thread is None:
        return {"id": str(CHANNEL), "type": 0, "name": "table", "position": 0}
    metadata = {
        "archived": False,
        "auto_archive_duration": 60,
        "archive_timestamp": "2027-01-01T00:00:00+00:00",
    }
    counts = {"message_count": 0, "member_count": 0, "owner_id": "1"}
    return {
        "id": str(thread),
        "type": 11,
        "name": "post",
        "parent_id": str(CHANNEL),
        "thread_metadata": metadata,
        **counts,
    }


class Host:
    """Starts `cronista run` processes that can reach the loopback Discord and nothing else."""

    def __init__(self, discord, port, folder):
        self.discord = discord
        self.config = folder / "config.toml"
        self.database = folder / "cronista.db"
        self.processes = []
        self.config.write_text(
            f"[discord]\napi_base = 'http://127.0.0.1:{port}/api'\n"
            f"gateway_url = 'ws://127.0.0.1:{port}/gateway'\n"
            f"[database]\nurl = 'sqlite:///{self.database}'\n[log]\nlevel = 'debug'\n"
        )

    async def launch(self, *arguments, token=TOKEN, command="run"):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("CRONISTA_")}
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", _PROGRAM, command, "--config", self.config, *arguments),
            cwd=Path(__file__).parents[2],
            env=inherited | {"DISCORD_TOKEN": token},
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self.processes.append(process)
        return process

    async def cli(self, command, *arguments, token=TOKEN):
        process = await self.launch(*arguments, token=token, command=command)
        output = await log_of(process)
        return process.returncode, output

    def sql(self, script):
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return [connection.execute(each).fetchall() for each in script.split(";")][-1]

    def make_overdue(self):
        """As if every clock had been started years ago."""
        self.sql(
            "UPDATE campaigns SET due_at = '2020-01-01 00:00:00.000000';"
            "UPDATE documents SET body = json_set(body, '$.clock.since', '2020-01-01T00:00:00Z')"
            " WHERE kind = 'timer'"
        )

    async def start(self):
        self.discord.connected.clear()
        process = await self.launch()
        await asyncio.wait_for(self.discord.connected.wait(), PATIENCE)
        return process


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110 - it is another process that is being watched
            await asyncio.sleep(0.02)


async def found_a_table(discord):
    await discord.command(GM, "campaign create", name="Arkham", mode="pulp")
    await discord.command(ANA, "character create", name="Irene", sheet="Health 10, Athletics 8")


async def log_of(process):
    return (await asyncio.wait_for(process.communicate(), PATIENCE))[0].decode()


@asynccontextmanager
async def hosted(folder):
    discord = LoopbackDiscord()
    runner = web.AppRunner(discord.application(), shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    host = Host(discord, runner.addresses[0][1], folder)
    try:
        yield host
    finally:
        for process in host.processes:
            if process.returncode is None:
                process.kill()
                await process.communicate()
        await runner.cleanup()
