"""The real process, copying people's messages into character without losing anything."""

import asyncio

import pytest

from tests.chat.delivery.test_going_on_without_us import stop
from tests.support.host import ANA, GM, eventually
from tests.support.payloads import CHANNEL, GUILD

MESSAGE_CONTENT = 1 << 19
DELETION = f"DELETE /channels/{CHANNEL}/messages"


@pytest.fixture
async def discord(host, serve):
    host.discord.about["flags"] = MESSAGE_CONTENT
    discord = await serve()
    await discord.command(GM, "campaign rule", name="speak-in-character", value="on")
    await host.delivered()
    discord.shown.clear()
    return discord


def stands(discord, message):
    return int(message["id"]) in discord.server.history[int(message["channel_id"])]


async def copy_of(discord):
    while "username" not in (body := (await discord.next_post())[1]):
        pass
    return body


async def test_a_spoilered_picture_stays_spoilered_and_keeps_its_alt_text(discord):
    picture = discord.attach("tomb.png", b"x") | {"flags": 1 << 3, "description": "A tomb"}
    await discord.say(ANA, CHANNEL, "Look.", attachments=[picture])
    copy = await copy_of(discord)
    assert list(copy["files"]) == ["SPOILER_tomb.png"]
    assert copy["attachments"][0]["description"] == "A tomb"


async def test_a_reply_links_to_what_it_answered(discord):
    answered = {"message_id": "77", "channel_id": str(CHANNEL)}
    await discord.say(ANA, CHANNEL, "Yes.", type=19, message_reference=answered)
    assert f"/channels/{GUILD}/{CHANNEL}/77" in str(await copy_of(discord))


async def test_the_opening_message_of_a_forum_post_stays(host, discord):
    thread = 900_000
    discord.server.threads[thread] = (CHANNEL, False)
    await discord.dispatch("THREAD_CREATE", discord.server.describe(thread))
    await discord.say(ANA, thread, "Opening.", id=str(thread))
    await eventually(lambda: "Opening." in str(host.sql("SELECT events FROM entries")))
    await host.delivered()
    assert not [each for each in discord.requests if each.startswith("DELETE /channels")]


async def test_what_was_written_while_it_was_down_is_kept_where_it_stands(host, discord):
    await stop(host)
    said = [await discord.say(user, CHANNEL, f"By {user}.", heard=False) for user in (ANA, GM)]
    await host.start()
    await eventually(lambda: f"By {GM}." in str(host.sql("SELECT events FROM entries")))
    await host.delivered()
    assert ([stands(discord, each) for each in said], discord.shown) == ([True, True], [])


async def test_an_edit_made_while_the_copy_waits_is_in_the_copy(host, discord):
    fault = discord.fail("POST /webhooks/", 503, times=1)
    message = await discord.say(ANA, CHANNEL, "I run.")
    await eventually(lambda: fault.hits and host.sql("SELECT * FROM posts WHERE attempts > 0"))
    message.update(content="I hide.", edited_timestamp="2027-01-01T00:00:00+00:00")
    await discord.dispatch("MESSAGE_UPDATE", message)
    await eventually(lambda: "I hide." in str(host.sql("SELECT body FROM posts")))
    host.make_retries_due()
    assert (await copy_of(discord))["content"] == "I hide."


async def test_no_copy_is_made_of_a_message_that_was_deleted_meanwhile(host, discord):
    fault = discord.fail("POST /webhooks/", 503, times=1)
    message = await discord.say(ANA, CHANNEL, "Oops.")
    await eventually(lambda: fault.hits and host.sql("SELECT * FROM posts WHERE attempts > 0"))
    del discord.server.history[CHANNEL][int(message["id"])]
    await discord.dispatch("MESSAGE_DELETE", message)
    await eventually(lambda: '"parts":[]' in str(host.sql("SELECT events FROM entries")))
    host.make_retries_due()
    await host.delivered()
    assert "Oops." not in discord.shown


async def test_a_deletion_that_fails_is_tried_again(host, discord):
    fault = discord.fail(DELETION, times=2)
    message = await discord.say(ANA, CHANNEL, "Once.")
    while stands(discord, message):
        host.make_retries_due()
        await asyncio.sleep(0.1)
    assert (fault.hits, discord.shown) == (2, ["Once."])


async def test_the_gms_are_told_once_if_messages_cannot_be_deleted(host, discord):
    fault = discord.fail(DELETION, 403, 60003)
    for number in (1, 2):
        await discord.say(ANA, CHANNEL, f"Twice {number}.")
        await eventually(lambda number=number: fault.hits == number)
        await host.delivered()
    assert sum("cannot delete" in each for each in discord.shown) == 1
