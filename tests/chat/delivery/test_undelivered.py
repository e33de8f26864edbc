"""Private texts that no route can deliver."""

import pytest

from bot.chat.delivery import private_lines

PLANT = 'gm: /clue plant ability:"Library Use" text:ledger benefit:forged private:true'


def refuse(game, path, status, code, times=None):
    game.env.inject_error("POST", path, status=status, code=code, times=times)


async def no_thread_message_or_button(game, _monkeypatch):
    await game("deny create_private_threads")
    refuse(game, "/users/@me/channels", 403, 50007)
    refuse(game, "/channels/*/messages", 403, 50013)
    refuse(game, "/webhooks/*/*", 403, 50013)


async def a_filter_blocks_the_text(game, _monkeypatch):
    refuse(game, "/webhooks/*/*", 400, 200000, times=1)


async def direct_messages_close_after_the_ping(game, monkeypatch):
    await game("deny create_private_threads")
    send = private_lines._send_direct

    async def send_only_the_ping(connection, item, user_id):
        return None if item.post.message.card else await send(connection, item, user_id)

    monkeypatch.setattr(private_lines, "_send_direct", send_only_the_ping)


@pytest.mark.parametrize(
    "fault",
    [no_thread_message_or_button, a_filter_blocks_the_text, direct_messages_close_after_the_ping],
)
async def test_it_reaches_the_recap_and_the_notebook_and_the_gm_is_told(pulp, fault, monkeypatch):
    await fault(pulp, monkeypatch)
    sent = await pulp.table.play('gm: /whisper to:Irene text:"The priest lies."')
    assert sent.error is None
    assert not any("priest" in m.text for m in sent.messages if "ana" in (m.readers or ["ana"]))
    pulp.env.backend.faults.clear()

    told = await pulp("wait 1m")
    assert told.seen_by("gm").count("entry #5 to Irene") == 1
    assert (told.seen_by("ana"), told.seen_by("bea")) == ("", "")
    for command in ("/recap", "/notebook"):
        assert "priest" in (await pulp(f"ana: {command}")).private
    assert "Irene" not in (await pulp("bea: /log")).private.partition("#3")[2]


async def test_a_gm_who_cannot_be_reached_either_finds_the_notice_in_the_log(pulp):
    refuse(pulp, "/channels/*/threads", 500, 0)
    await pulp.table.play('gm: /whisper to:Irene text:"The priest lies."')
    for _ in range(2):  # the retries of the text, and then those of the notice
        await pulp.table.play("wait 5d")
    assert pulp.query("SELECT * FROM posts") == []
    assert (await pulp("gm: /log")).private.count("entry #5 to Irene") == 1


async def test_with_no_thread_a_direct_message_brings_a_find_and_its_buttons_work(pulp):
    await pulp("deny create_private_threads", PLANT)
    found = await pulp('ana: /clue find ability:"Library Use"')
    assert ("ledger" in found.seen_by("ana"), "ledger" in found.seen_by("bea")) == (True, False)
    bought = await pulp("ana: press Spend and get it")
    assert ("forged" in bought.seen_by("ana"), bought.seen_by("bea")) == (True, "")
    assert await pulp.stat("Irene", "library-use") == 1
    assert "forged" in (await pulp("ana: /notebook")).private
    assert "forged" not in (await pulp("bea: /log")).private

    await pulp("gm: /case end", "ana: press Change my sources", "ana: fill sources:Mother")
    assert "Mother" in (await pulp("ana: /character show")).private
