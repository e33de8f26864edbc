"""The real process, and threads that someone joins or locks behind its back."""

from tests.chat.delivery.test_going_on_without_us import chased, stop
from tests.support import payloads
from tests.support.host import ANA, GM, eventually
from tests.support.payloads import CHANNEL

STRANGER, RECIPIENT_ADD = 13, 1


async def private_line(host, discord):
    await discord.command(GM, "whisper", text="First.", to="Irene")
    await host.delivered()
    (thread,) = discord.server.threads
    return thread


async def mention_in(discord, thread):
    discord.server.members[thread].add(STRANGER)
    added = {"type": RECIPIENT_ADD, "mentions": [payloads.user(STRANGER)]}
    await discord.say(GM, thread, heard=False, **added)


async def channels_told(host, discord, text):
    await host.delivered()
    posts = [discord.posts.get_nowait() for _ in range(discord.posts.qsize())]
    return [channel for channel, body in posts if text in str(body)]


async def test_someone_whom_a_mention_let_in_is_removed_before_the_next_secret(host, serve):
    discord = await serve()
    await mention_in(discord, thread := await private_line(host, discord))
    discord.requests.clear()
    await discord.command(GM, "whisper", text="Second.", to="Irene")
    assert await channels_told(host, discord, "Second.") == [thread]
    assert discord.server.members[thread] == {GM, ANA}
    removal = discord.requests.index(f"DELETE /channels/{thread}/thread-members/{STRANGER}")
    assert not [each for each in discord.requests[:removal] if each.startswith("POST /webhooks/10")]
    assert sum(f"<@{STRANGER}>" in each for each in discord.shown) == 1


async def test_the_secret_goes_another_way_if_they_cannot_be_removed(host, serve):
    discord = await serve()
    await mention_in(discord, thread := await private_line(host, discord))
    discord.fail("DELETE /channels/.*/thread-members", 403, 50013)
    await discord.command(GM, "whisper", text="Second.", to="Irene")
    assert await channels_told(host, discord, "Second.") == [ANA]

    # A post made in that thread goes to each member, and the GM hears of one who is not reached.
    discord.fail(f"POST /channels/{ANA}/messages", 403, 50007)
    await discord.command(GM, "post", text="Third.", thread=thread)
    await eventually(lambda: any("would not deliver" in each for each in discord.shown))


async def test_nobody_is_chased_in_a_locked_thread_until_it_is_unlocked(host, serve):
    discord, thread = await serve(), 900_000
    await discord.command(GM, "turn wait", thread=thread)
    await stop(host)
    discord.server.locked.add(thread)
    host.make_overdue()
    await host.start()
    await eventually(lambda: not host.sql("SELECT * FROM documents WHERE kind = 'timer'"))
    await host.delivered()
    assert chased(discord) == []
    discord.server.locked.clear()
    discord.shown.clear()
    await discord.dispatch("THREAD_UPDATE", discord.server.describe(thread))
    await eventually(lambda: any(f"<@{ANA}>" in each for each in discord.shown))


async def test_a_sync_keeps_the_entry_point_of_activities(host):
    host.discord.entry_point = {"id": "9", "name": "launch", "type": 4, "handler": 2}
    await host.start()
    await eventually(lambda: host.discord.syncs == 1)


async def test_the_doctor_says_so_if_it_cannot_see_the_channel(host):
    host.discord.fail(f"GET /channels/{CHANNEL}", 403, 50001)
    code, report = await host.cli("doctor", "--channel", str(CHANNEL))
    assert code == 1
    assert f"FIX channel: the bot cannot see {CHANNEL}" in report
