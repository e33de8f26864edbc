"""The real requests of a post in character. A webhook takes no nonce."""

import asyncio

from tests.support.host import ANA, GM, eventually, log_of
from tests.support.payloads import CHANNEL, user

SPEAK = r"POST /webhooks/\d\d+/"


async def spoken(host, text, **place):
    await host.discord.command(ANA, "post", text=text, **place)
    await eventually(lambda: host.make_retries_due() or not host.sql("SELECT * FROM posts"))


async def test_one_webhook_serves_a_channel_and_its_threads_and_a_deleted_one_is_replaced(
    host, serve
):
    discord = await serve()
    await spoken(host, "@everyone One")
    await spoken(host, "Two", thread=300)
    assert list(discord.server.webhooks.values()) == [CHANNEL]
    discord.server.webhooks.clear()
    await spoken(host, "Three")
    posts = [await discord.next_post() for _ in range(3)]
    assert [(place, body["username"], body["content"]) for place, body in posts] == [
        (CHANNEL, "Irene", "@everyone One"),
        (300, "Irene", "Two"),
        (CHANNEL, "Irene", "Three"),
    ]
    assert all(body["allowed_mentions"] == {"parse": []} for _, body in posts)


async def test_after_a_timeout_or_a_lost_answer_it_looks_before_sending_again(host, serve):
    host.patch("bot.chat.delivery.connection", _SECONDS_FOR_ONE_TRY=2)
    discord = await serve()
    faults = [{"hangs": True}, {"status": None}, {"status": 502}]
    cases = [how | {"after_taking": taken} for how in faults for taken in (True, False)]
    for how in cases:
        fault = discord.fail(SPEAK, times=1, **how)
        await spoken(host, "The same words")
        assert (fault.hits, discord.shown) == (1, ["The same words"]), how
        discord.shown.clear()

    (process,) = host.processes
    process.terminate()
    assert "secret-token" not in await log_of(process)
    assert b"secret-token" not in host.database.read_bytes()


async def test_after_a_crash_it_looks_before_sending_again(host, serve):
    discord = await serve()
    discord.hold = asyncio.Event().wait
    await discord.send(ANA, "post", text="Once")
    await discord.next_post()
    host.processes[0].kill()
    await log_of(host.processes[0])
    discord.hold = None
    await host.start()
    await host.delivered()
    assert discord.shown == ["Once"]


async def test_with_no_webhook_to_be_had_the_bot_posts_it_and_reads_no_message_unless_allowed(
    host, serve
):
    discord = await serve()
    discord.fail(f"POST /channels/{CHANNEL}/webhooks", 400, 30007)
    await spoken(host, "*Still here.*")
    (embed,) = (await discord.next_post())[1]["embeds"]
    assert (embed["author"]["name"], embed["description"]) == ("Irene", "*Still here.*")

    assert not discord.intents & 1 << 15
    assert "Message Content" in (await discord.command(GM, "campaign show"))["content"]
    refusal = await discord.command(GM, "campaign rule", name="keep-messages", value="on")
    assert refusal["content"].startswith("⚠")
    assert "Developer Portal" in refusal["content"]


async def test_message_content_is_asked_for_where_the_host_has_allowed_it(host):
    host.discord.about["flags"] = 1 << 19
    await host.start()
    assert host.discord.intents & 1 << 15


async def test_a_private_line_is_reopened_and_nobody_can_be_invited_to_it(host, serve):
    discord = await serve()
    await discord.command(GM, "post", text="One", to="Irene")
    await host.delivered()
    ((line, (parent, is_private)),) = discord.server.threads.items()
    assert (parent, is_private, discord.server.members[line]) == (CHANNEL, True, {ANA, GM})

    await discord.command(GM, "campaign gm", user=user(13))
    discord.archived.add(line)
    await discord.command(GM, "post", text="Two", to="Irene")
    await host.delivered()
    assert discord.server.members[line] == {ANA, GM, 13}
    assert sum(each["author"]["username"] != "Cronista" for each in _in(discord, line)) == 2


def _in(discord, channel):
    return discord.server.history[channel].values()
