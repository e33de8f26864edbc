"""The requests that Discord is really sent."""

from tests.support.host import ANA, GM, eventually, found_a_table
from tests.support.payloads import CHANNEL, GUILD, command

FORUM, POST = 300, 301


async def open_in_private(discord, channel_id):
    """`discord.command` has a `private` of its own."""
    typed = command("scene open", {"name": "Docks", "private": True})
    place = discord.server.describe(channel_id)
    return await discord.answer_to(await discord._interact(GM, GUILD, place, typed))


async def test_a_private_thread_is_made_filled_emptied_and_archived(host):
    discord, server = host.discord, host.discord.server
    await host.start()
    await found_a_table(discord)
    await open_in_private(discord, CHANNEL)
    await host.delivered()
    ((thread, made),) = server.threads.items()
    assert (made, server.members[thread]) == ((CHANNEL, True), {ANA, GM})
    assert [m for m in server.history[CHANNEL].values() if "Docks" in m["content"]] == []

    server.archived.add(thread)  # as after a quiet week
    await discord.command(GM, "scene move", targets="Irene", to="main")
    await host.delivered()
    assert server.members[thread] == {GM}

    await discord.command(GM, "scene close", name="Docks")
    await eventually(lambda: thread in server.archived)
    assert "The scene ends" in discord.shown[-1]


async def test_in_a_forum_it_is_a_post_and_cannot_be_private(host):
    discord, server = host.discord, host.discord.server
    await host.start()
    server.forums.add(FORUM)
    await discord.dispatch("CHANNEL_CREATE", server.describe(FORUM))
    here = {"thread": POST, "channel": FORUM}
    await found_a_table(discord, **here)
    refusal = await open_in_private(discord, POST)
    assert ("A forum cannot" in refusal["content"], list(server.threads)) == (True, [POST])

    await discord.command(GM, "scene open", name="Docks", **here)
    await host.delivered()
    (thread,) = set(server.threads) - {POST}
    assert server.threads[thread] == (FORUM, False)
    rolled = await discord.command(ANA, "check", ability="Athletics", thread=thread, channel=FORUM)
    assert "Irene" in rolled["content"]


async def test_when_discord_makes_no_thread_no_scene_opens(host):
    discord = host.discord
    await host.start()
    await found_a_table(discord)
    for status, code, cause in ((403, 50013, "Create Public Threads"), (400, 160006, "too many")):
        discord.fail("POST .*/threads", status, code, times=1)
        assert cause in (await discord.command(GM, "scene open", name="Docks"))["content"]
    assert host.sql("SELECT * FROM documents WHERE kind = 'scene'") == []


async def test_of_two_openings_at_once_the_second_leaves_no_thread(host):
    discord, server = host.discord, host.discord.server
    await host.start()
    await found_a_table(discord)
    slow = discord.fail("POST .*/threads", 429, times=1, says={"retry_after": 1})
    first = await discord.send(GM, "scene open", name="Docks")
    await eventually(lambda: slow.hits)
    await discord.command(GM, "scene open", name="docks")
    await discord.answer_to(first)
    await eventually(lambda: len(server.threads) == 2 and len(server.gone) == 1)
    ((kept,),) = host.sql("SELECT body ->> 'channel_id' FROM documents WHERE kind = 'scene'")
    assert set(server.threads) - server.gone == {kept}
