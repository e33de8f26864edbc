"""The real process's edits of its earlier posts, as Discord gets them."""

from tests.support import payloads
from tests.support.host import ANA, GM, eventually
from tests.support.payloads import CHANNEL

EDIT = r"PATCH /channels/\d+/messages/"


async def ask(host, discord, **place):
    asked = await discord.send(GM, "call", ability="Athletics", **place)
    await discord.answer_to(asked)
    await host.delivered()
    discord.requests.clear()
    return asked


async def test_a_reply_loses_its_buttons_in_one_request_that_touches_nothing_else(host, serve):
    discord = await serve()
    asked = await ask(host, discord)
    await discord.answer_to(await discord.tap(ANA, asked.original, "Spend 1"))
    await host.delivered()
    ((message_id, edit),) = discord.post_updates
    assert (message_id, edit["components"]) == (asked.message_id, [])
    assert not {"content", "flags", "attachments"} & set(edit)
    assert discord.requests[1:] == [f"PATCH /channels/{CHANNEL}/messages/{message_id}"]


async def test_the_mark_of_an_undo_keeps_the_text_and_pings_nobody(host, serve):
    discord = await serve()
    asked = await ask(host, discord)
    await discord.command(GM, "undo")
    await host.delivered()
    (edit,) = (each for _, each in discord.post_updates if "content" in each)
    assert edit["content"].splitlines()[1:] == asked.original["content"].splitlines()
    assert (f"<@{ANA}>" in edit["content"], edit["allowed_mentions"]) == (True, {"parse": []})


async def test_an_archived_thread_is_left_asleep(host, serve):
    discord = await serve()
    await ask(host, discord, thread=300)
    discord.archived.add(300)
    await discord.command(ANA, "answer", spend=0, thread=300)
    await host.delivered()
    in_thread = [each.rpartition("/")[0] for each in discord.requests if "/channels/" in each]
    assert (in_thread, discord.archived) == (["PATCH /channels/300/messages"], {300})


async def test_an_edit_that_hangs_holds_up_no_post(host, serve):
    discord = await serve()
    await ask(host, discord)
    stuck = discord.fail(EDIT, hangs=True)
    await discord.command(ANA, "answer", spend=0)
    await eventually(lambda: stuck.hits)
    await discord.command(GM, "turn wait")
    host.make_overdue()
    assert f"<@{ANA}>" in (await discord.next_post())[1]["content"]


async def test_a_tap_that_crosses_with_the_edit_is_still_refused(host, serve):
    discord = await serve()
    asked = await ask(host, discord)
    tap = payloads.tap(asked.original, "Spend 1")
    await discord.command(ANA, "answer", spend=0)
    tap["message"]["components"] = []
    late = await discord._interact(ANA, payloads.GUILD, payloads.channel(CHANNEL), tap)
    assert "settled" in (await discord.answer_to(late))["content"]
