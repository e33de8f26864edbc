"""Holds the loopback Discord's channels, history, threads and webhooks, and serves their routes."""

import json
from collections import defaultdict

from aiohttp import web

from tests.support import payloads
from tests.support.payloads import GUILD

_PRIVATE_THREAD, _FORUM = 12, 15


def as_json(body, status=200):
    # discord.py wants exactly this type, with no charset, and retries a 429 only with a Via.
    return web.Response(
        body=json.dumps(body).encode(),
        status=status,
        content_type="application/json",
        headers={"Via": "1.1 loopback"},
    )


def error(status, code, **more):
    body = {"message": "As the test asked", "code": code, "retry_after": 0.2, **more}
    return as_json(body, status)


async def body_of(request):
    """Return a request's JSON body, and its uploaded files by name."""
    if request.content_type == "application/json":
        return await request.json(), {}
    form = await request.post()
    files = {each.filename: each.file.read() for key, each in form.items() if key != "payload_json"}
    return json.loads(form["payload_json"]), files


def text_of(body):
    embeds = (each.get("description") for each in body.get("embeds") or ())
    return "\n".join(filter(None, (body.get("content"), *embeds)))


class Server:
    """The state of one Discord server. `taken` is awaited with each post made through a webhook."""

    def __init__(self, ids, taken):
        self.history = defaultdict(dict)
        self.threads = {}  # thread id -> (parent id, whether it is private)
        self.members = defaultdict(set)  # of threads
        self.webhooks = {}  # webhook id -> channel id
        self.archived = set()
        self.forums = set()
        self.gone = set()
        self.departed = set()
        self.locked = set()
        self._ids = ids
        self._taken = taken

    def routes(self):
        of_webhook = r"/api/webhooks/{id:\d\d+}/{token}"
        return [
            web.get("/api/channels/{id}", self._channel),
            web.patch("/api/channels/{id}", self._change_channel),
            web.delete("/api/channels/{id}", self._delete_channel),
            web.get("/api/channels/{id}/messages", self._history),
            web.delete("/api/channels/{id}/messages/{message}", self._delete),
            web.get("/api/channels/{id}/webhooks", self._webhooks),
            web.post("/api/channels/{id}/webhooks", self._make_webhook),
            web.post("/api/channels/{id}/threads", self._make_thread),
            web.get("/api/channels/{id}/thread-members", self._without_the_intent),
            web.get("/api/channels/{id}/thread-members/{user}", self._thread_member),
            web.route("*", "/api/channels/{id}/thread-members/{user}", self._seat),
            web.get("/api/guilds/{id}/members/{user}", self._member),
            web.post(of_webhook, self._speak),
        ]

    def add(self, channel_id, author, files=(), **fields):
        """Add a message to a channel's history, and return its payload."""
        number = next(self._ids)
        link = f"https://cdn.invalid/{number}"
        attached = [payloads.attachment(str(number), n, 1, f"{link}/{n}?ex=1") for n in files]
        message = payloads.message(number, channel_id, author, attachments=attached, **fields)
        self.history[channel_id][number] = message
        return message

    def describe(self, channel_id):
        """Return the payload of a channel or thread."""
        if channel_id not in self.threads:
            kind = {"type": _FORUM} if channel_id in self.forums else {}
            return payloads.channel(channel_id) | {"guild_id": str(GUILD), **kind}
        parent, private = self.threads[channel_id]
        thread = payloads.thread(channel_id, private)
        thread["thread_metadata"]["locked"] = channel_id in self.locked
        return thread | {
            "member_count": len(self.members[channel_id]) + 1,
            "parent_id": str(parent),
            "guild_id": str(GUILD),
        }

    async def _channel(self, request):
        return as_json(self.describe(int(request.match_info["id"])))

    async def _change_channel(self, request):
        channel_id, body = int(request.match_info["id"]), await request.json()
        if "archived" in body:
            (self.archived.add if body["archived"] else self.archived.discard)(channel_id)
        return await self._channel(request)

    async def _delete_channel(self, request):
        self.gone.add(int(request.match_info["id"]))
        return await self._channel(request)

    async def _history(self, request):
        messages, most = self.history[int(request.match_info["id"])], int(request.query["limit"])
        if "after" not in request.query:
            before = int(request.query.get("before", 1 << 63))
            earlier = [each for number, each in messages.items() if number < before]
            return as_json(earlier[::-1][:most])
        later = [each for number, each in messages.items() if number > int(request.query["after"])]
        return as_json(later[:most][::-1])

    async def _delete(self, request):
        del self.history[int(request.match_info["id"])][int(request.match_info["message"])]
        return web.Response(status=204)

    async def _webhooks(self, request):
        here = (
            n for n, channel in self.webhooks.items() if channel == int(request.match_info["id"])
        )
        return as_json(list(map(_webhook, here)))

    async def _make_webhook(self, request):
        self.webhooks[number := next(self._ids)] = int(request.match_info["id"])
        return as_json(_webhook(number))

    async def _speak(self, request):
        number = int(request.match_info["id"])
        if number not in self.webhooks:
            return error(404, 10015)
        assert request.query["wait"] in ("1", "true")
        channel_id = int(request.query.get("thread_id", self.webhooks[number]))
        if channel_id in self.gone:
            return error(404, 10003)
        self.archived.discard(channel_id)
        body, files = await body_of(request)
        author = payloads.user(number) | {"username": body["username"], "bot": True}
        message = self.add(channel_id, author, files, webhook_id=str(number))
        await self._taken(channel_id, body, files)
        return as_json(message)

    async def _make_thread(self, request):
        (body, _), number = await body_of(request), next(self._ids)
        parent, is_private = int(request.match_info["id"]), body.get("type") == _PRIVATE_THREAD
        if ("message" in body) != (parent in self.forums):
            return error(400, 50035)
        assert not (is_private and body["invitable"])
        self.threads[number] = (parent, is_private)
        first = {"message": self.add(number, payloads.BOT)} if "message" in body else {}
        return as_json(self.describe(number) | first)

    async def _without_the_intent(self, request):
        return error(403, 50001)

    async def _thread_member(self, request):
        user_id = request.match_info["user"]
        is_in = int(user_id) in self.members[int(request.match_info["id"])]
        return as_json({"user_id": user_id}) if is_in else error(404, 10007)

    async def _seat(self, request):
        members, user_id = self.members[int(request.match_info["id"])], request.match_info["user"]
        if int(request.match_info["id"]) in self.archived:
            return error(400, 50083)
        (members.add if request.method == "PUT" else members.discard)(int(user_id))
        return web.Response(status=204)

    async def _member(self, request):
        user_id = int(request.match_info["user"])
        return (
            error(404, 10007)
            if user_id in self.departed
            else as_json({"user": payloads.user(user_id)})
        )


def _webhook(number):
    return {"id": str(number), "type": 1, "token": f"secret-token-{number}", "user": payloads.BOT}
