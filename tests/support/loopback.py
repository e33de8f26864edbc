"""Fakes enough of Discord on the loopback address to serve real processes, and to inject faults."""

import asyncio
import itertools
import re
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from aiohttp import web

from tests.support import payloads
from tests.support.payloads import CHANNEL, GUILD
from tests.support.server import Server, as_json, body_of, error, text_of

TOKEN = "the.right-token"
PATIENCE = 60
PRIVATE = 1 << 6
_WHERE = ("thread", "private", "channel", "guild")
_MANAGE_SERVER = 1 << 5
_REPLY, _DEFER, _SUGGESTIONS = 4, 5, 8
_HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _HEARTBEAT_ACK = 1, 2, 6, 9, 10, 11


@dataclass
class Fault:
    """A failure to inject into the requests that match. With no status, the connection is cut."""

    request: str
    status: int | None = None
    code: int = 0
    times: float = float("inf")
    after_taking: bool = False  # Discord did what was asked, and only its answer is wrong
    hangs: bool = False
    says: dict = field(default_factory=dict)
    hits: int = 0


@dataclass
class Exchange:
    """One interaction, with the bot's responses to it and their timing."""

    payload: dict
    sent_at: float = 0
    acknowledged_at: float | None = None
    original: dict | None = None
    message_id: int = 0
    is_thinking: bool = False
    files: dict = field(default_factory=dict)  # uploaded with its responses, by name
    answer: asyncio.Future = field(default_factory=asyncio.Future)


class LoopbackDiscord:
    """A fake of Discord's HTTP API and gateway, which records what the bot sends."""

    def __init__(self):
        self.syncs = 0
        self.entry_point = None  # the command that enabling Activities makes
        self.intents = None
        self.permissions = 1 << 3
        self.managers = set()
        self.hold = None  # awaited after a post is taken and before it is answered
        self.faults = []
        self.requests = []  # each as "POST /channels/200/messages"
        self.shown = []  # the text of every public message, as its readers would see it
        self.follow_ups = []
        self.post_updates = []  # (message id, edit) pairs; tracker edits go to `posts`
        self._texts = {}
        self.posts = asyncio.Queue()
        self.logins = asyncio.Queue()  # "identify" or "resume", as each happens
        self.forgets_sessions = False
        self.takes_deprecated_answers = False
        self.url = None
        self.about = dict(payloads.APPLICATION)
        self.shards_advised = 1
        self.servers = {GUILD: "Club"}
        self._attachments = {}
        self._nonces = {}
        self._ids = itertools.count(1000)
        self.server = Server(self._ids, self._taken)
        self.archived = self.server.archived
        self._exchanges = {}
        self.sockets = {}
        self._shard_count = 1

    def application(self):
        app = web.Application(middlewares=[self._with_faults], client_max_size=11 << 20)
        app.add_routes(
            [
                web.get("/gateway", self._gateway),
                web.get("/attachments/{id}", self._attachment),
                web.get("/api/users/@me", self._me),
                web.get("/api/users/@me/guilds", self._servers),
                web.post("/api/users/@me/channels", self._open_direct_channel),
                web.get("/api/oauth2/applications/@me", self._about),
                web.get("/api/gateway/bot", self._advice),
                web.put("/api/applications/1/commands", self._sync),
                web.get("/api/applications/1/commands", self._commands),
                web.post("/api/interactions/{id}/{token}/callback", self._callback),
                web.post("/api/webhooks/1/{token}", self._follow_up),
                web.patch("/api/webhooks/1/{token}/messages/@original", self._fill_in),
                web.delete("/api/webhooks/1/{token}/messages/@original", self._withdraw),
                web.get("/api/webhooks/1/{token}/messages/@original", self._original),
                *self.server.routes(),
                web.post("/api/channels/{id}/messages", self._post),
                web.get("/api/channels/{id}/messages/{message}", self._fetch),
                web.patch("/api/channels/{id}/messages/{message}", self._edit),
                web.route("*", "/api/channels/{id}/messages/pins/{message}", self._pin),
            ]
        )
        return app

    def fail(self, request, status=None, code=0, **how):
        """Add and return a `Fault` for the requests whose method and path match a pattern."""
        self.faults.append(Fault(request, status, code, **how))
        return self.faults[-1]

    async def command(self, user_id, name, /, **options):
        """Send a slash command through the gateway, and return the data of its first answer."""
        return await self.answer_to(await self.send(user_id, name, **options))

    async def send(self, user_id, name, /, **options):
        """Send a slash command, and return its `Exchange` without waiting for an answer."""
        where = {key: options.pop(key) for key in _WHERE if key in options}
        return await self.send_with(user_id, name, options, **where)

    async def send_with(
        self, user_id, name, options, thread=None, private=False, channel=CHANNEL, guild=GUILD
    ):
        """Do as `send`, with options in a dict, so that one may be named `channel` or `private`."""
        if thread:
            self.server.threads.setdefault(thread, (channel, private))
        place = self.server.describe(thread or channel)
        return await self._interact(user_id, guild, place, payloads.command(name, options))

    async def suggest(self, user_id, name, /, channel=CHANNEL, **typed):
        """Send an autocomplete request, and return its `Exchange`."""
        return await self._interact(
            user_id, GUILD, payloads.channel(channel), payloads.autocomplete(name, typed)
        )

    def attach(self, filename, content):
        """Host a file, and return the value of a file option that refers to it."""
        number = str(next(self._ids))
        self._attachments[number] = content
        return payloads.attachment(
            number, filename, len(content), f"{self.url}/attachments/{number}"
        )

    async def tap(self, user_id, post, label):
        """Press the post's button with this label, and return the `Exchange`."""
        place = payloads.channel(CHANNEL)
        return await self._interact(user_id, GUILD, place, payloads.tap(post, label))

    async def deliver(self, exchange):
        exchange.sent_at = time.perf_counter()
        await self.dispatch("INTERACTION_CREATE", exchange.payload, exchange.payload["guild_id"])

    async def answer_to(self, exchange):
        return await asyncio.wait_for(exchange.answer, PATIENCE)

    async def say(self, user_id, channel_id, text="", heard=True, **fields):
        """Add a user's message to a channel, and send it to the bot if `heard`.

        The text is empty by default, as it is for a bot without the Message Content intent.
        """
        message = self.server.add(channel_id, payloads.user(user_id), content=text)
        message.update(fields)
        if heard:
            await self.dispatch("MESSAGE_CREATE", message)
        return message

    async def delete_channel(self, channel_id):
        self.server.gone.add(channel_id)
        if channel_id in self.server.threads:
            await self.dispatch("THREAD_DELETE", self.server.describe(channel_id))
        else:
            await self.dispatch("CHANNEL_DELETE", self.server.describe(channel_id))

    async def next_post(self):
        return await asyncio.wait_for(self.posts.get(), PATIENCE)

    async def next_login(self):
        return await asyncio.wait_for(self.logins.get(), PATIENCE)

    async def drop_gateway(self, code=4000):
        await self.sockets[0].close(code=code)

    async def dispatch(self, event, data, guild=GUILD):
        await self._send(self.sockets[(int(guild) >> 22) % self._shard_count], event, data)

    async def _interact(self, user_id, guild, place, what):
        payload = payloads.interaction(next(self._ids), user_id, guild, place, what)
        payload["member"]["permissions"] = str(_MANAGE_SERVER if user_id in self.managers else 0)
        exchange = self._exchanges[payload["token"]] = Exchange(payload)
        await self.deliver(exchange)
        return exchange

    async def _send(self, socket, event, data):
        await socket.send_json({"op": 0, "t": event, "s": next(self._ids), "d": data})

    @web.middleware
    async def _with_faults(self, request, handler):
        line = f"{request.method} {request.path.removeprefix('/api')}"
        self.requests.append(line)
        if line.split("/")[1:2] == ["channels"] and int(line.split("/")[2]) in self.server.gone:
            return error(404, 10003)
        due = (f for f in self.faults if f.hits < f.times and re.match(f.request, line))
        if (fault := next(due, None)) is None:
            return await handler(request)
        fault.hits += 1
        if fault.after_taking:
            await handler(request)
        if fault.hangs:
            await asyncio.sleep(10 * PATIENCE)
        if fault.status is None:
            request.transport.close()
        return error(fault.status or 500, fault.code, **fault.says)

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 45_000}})
        async for frame in socket:
            packet = frame.json()
            if packet["op"] == _HEARTBEAT:
                await socket.send_json({"op": _HEARTBEAT_ACK})
            elif packet["op"] == _IDENTIFY:
                await self._identify(socket, packet["d"], f"ws://{request.host}/gateway")
            elif packet["op"] == _RESUME and self.forgets_sessions:
                await socket.send_json({"op": _INVALID_SESSION, "d": False})
            elif packet["op"] == _RESUME:
                self.sockets[int(packet["d"]["session_id"])] = socket
                await self._send(socket, "RESUMED", {})
                self.logins.put_nowait("resume")
        return socket

    async def _identify(self, socket, identity, url):
        self.intents = identity["intents"]
        shard, self._shard_count = identity.get("shard", (0, 1))
        self.sockets[shard] = socket
        session = {"session_id": str(shard), "resume_gateway_url": url}
        ready = {"user": payloads.BOT, "guilds": [], **session}
        if self._shard_count > 1:
            ready["shard"] = [shard, self._shard_count]
        await self._send(socket, "READY", ready)
        if shard == 0:
            guild = {"id": str(GUILD), "channels": [self.server.describe(CHANNEL)]}
            guild["roles"] = [
                {"id": str(GUILD), "name": "all", "permissions": str(self.permissions)}
            ]
            await self._send(socket, "GUILD_CREATE", guild)
        self.logins.put_nowait("identify")

    async def _attachment(self, request):
        return web.Response(body=self._attachments[request.match_info["id"]])

    async def _me(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return error(401, 0)
        return as_json(payloads.BOT)

    async def _servers(self, request):
        after, limit = int(request.query.get("after", 0)), int(request.query["limit"])
        page = [each for each in sorted(self.servers) if each > after][:limit]
        allowed = str(self.permissions)
        return as_json(
            [{"id": str(n), "name": self.servers[n], "permissions": allowed} for n in page]
        )

    async def _advice(self, request):
        logins = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        url = f"ws://{request.host}/gateway"
        return as_json({"url": url, "shards": self.shards_advised, "session_start_limit": logins})

    async def _open_direct_channel(self, request):
        """Answer with a direct-message channel whose id is the user's."""
        user_id = (await request.json())["recipient_id"]
        return as_json({"id": str(user_id), "type": 1, "recipients": [payloads.user(user_id)]})

    async def _about(self, request):
        return as_json(self.about)

    async def _commands(self, request):
        return as_json([self.entry_point] if self.entry_point else [])

    async def _sync(self, request):
        if self.entry_point and self.entry_point not in await request.json():
            return error(400, 50240)
        self.syncs += 1
        return as_json([])

    async def _callback(self, request):
        exchange = self._exchanges[request.match_info["token"]]
        body, exchange.files = await body_of(request)
        if exchange.original is not None:
            return error(400, 40060)
        exchange.acknowledged_at, exchange.original = time.perf_counter(), body["data"]
        exchange.is_thinking, exchange.message_id = body["type"] == _DEFER, next(self._ids)
        if body["type"] == _SUGGESTIONS:
            self._answer(exchange, body["data"])
        elif body["type"] == _REPLY:
            if not body["data"].get("flags", 0) & PRIVATE:
                self.shown.append(body["data"].get("content"))
                self._texts[exchange.message_id] = body["data"].get("content")
            self._answer(exchange, body["data"])
            await self._held()
        taken = {"id": request.match_info["id"], "response_message_id": str(exchange.message_id)}
        return as_json({"interaction": {"type": 2, **taken}})

    async def _follow_up(self, request):
        exchange = self._exchanges[request.match_info["token"]]
        is_deprecated = exchange.is_thinking and not self.takes_deprecated_answers
        assert not is_deprecated, "a follow-up as the first answer is deprecated"
        body = await self._told(request, exchange)
        if not body.get("flags", 0) & PRIVATE:
            self.shown.append(text_of(body))
        return as_json(payloads.message(next(self._ids), CHANNEL))

    async def _fill_in(self, request):
        # On a busy machine the bot defers, and this edit is then the first answer.
        exchange = self._exchanges[request.match_info["token"]]
        await self._told(request, exchange)
        exchange.is_thinking = False
        return as_json(payloads.message(exchange.message_id, CHANNEL))

    async def _told(self, request, exchange):
        body, files = await body_of(request)
        exchange.files |= files
        self.follow_ups.append(body.get("content") or "")
        self._answer(exchange, body)
        return body

    async def _withdraw(self, request):
        exchange = self._exchanges[request.match_info["token"]]
        exchange.is_thinking = False
        self._answer(exchange, {"content": ""})
        return web.Response(status=204)

    async def _original(self, request):
        exchange = self._exchanges[request.match_info["token"]]
        if exchange.original is None:
            return error(404, 10015)
        flags = exchange.original.get("flags", 0)
        return as_json(payloads.message(exchange.message_id, CHANNEL, flags=flags))

    def _answer(self, exchange, data):
        if not exchange.answer.done():
            exchange.answer.set_result(data)

    async def _post(self, request):
        channel_id = int(request.match_info["id"])
        self.archived.discard(channel_id)
        body, files = await body_of(request)
        if body["nonce"] not in self._nonces:
            self._nonces[body["nonce"]] = self.server.add(channel_id, payloads.BOT, files)
            self._texts[int(self._nonces[body["nonce"]]["id"])] = body.get("content")
            await self._taken(channel_id, body, files)
        return as_json(self._nonces[body["nonce"]])

    async def _taken(self, channel_id, body, files):
        self.shown.append(text_of(body))
        self.posts.put_nowait((channel_id, body | {"files": files}))
        await self._held()

    async def _held(self):
        if self.hold:
            await self.hold()

    async def _fetch(self, request):
        channel_id, message_id = int(request.match_info["id"]), int(request.match_info["message"])
        if message_id not in self._texts:
            message = self.server.history[channel_id].get(message_id)
            return as_json(message) if message else error(404, 10008)
        return as_json(payloads.message(message_id, channel_id, content=self._texts[message_id]))

    async def _edit(self, request):
        channel_id = int(request.match_info["id"])
        if channel_id in self.archived:
            return error(400, 50083)
        body, files = await body_of(request)
        if "embeds" in body or {"content", "components"} <= set(body):
            self.posts.put_nowait((channel_id, body | ({"files": files} if files else {})))
        else:
            self.post_updates.append((int(request.match_info["message"]), body))
        return as_json(payloads.message(next(self._ids), channel_id))

    async def _pin(self, request):
        return web.Response(status=204)


@asynccontextmanager
async def loopback_discord():
    """Yield a running `LoopbackDiscord` and the port that it listens on."""
    discord = LoopbackDiscord()
    runner = web.AppRunner(discord.application(), shutdown_timeout=0.1, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
    discord.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield discord, runner.addresses[0][1]
    finally:
        await runner.cleanup()
