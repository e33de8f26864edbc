import pytest

SECRET = 'gm: /post to:Irene text:"The priest lies."'


async def test_a_secret_goes_to_one_lasting_thread_shared_with_the_gm(pulp):
    first = await pulp(SECRET)
    second = await pulp("restart", "ana: /whisper text:Noted.")
    for reply in (first, second):
        lines = [m for m in reply.messages if m.to is None]
        assert {(m.channel, *sorted(m.readers)) for m in lines} == {("🔒 Irene", "ana", "gm")}
        assert (reply.public, reply.seen_by("bea")) == ("", "")
    assert (first.pings, second.pings) == (["ana"], ["gm"])


async def test_a_whisper_to_another_player_reaches_them_and_the_gm_alone(pulp):
    await pulp('cid: /character create name:Cy sheet:"Health 1"')
    reply = await pulp("ana: /whisper to:Tomás text:Psst.")
    assert ["Psst." in reply.seen_by(p) for p in ("bea", "gm", "cid")] == [True, True, False]
    assert "Psst" not in (await pulp("cid: /log")).private
    assert "Psst" in (await pulp("bea: /log")).private


async def test_a_whisper_takes_nobody_off_the_clock(pulp):
    await pulp("gm: /turn wait", "ana: /whisper text:Psst.")
    assert (await pulp("wait 48h")).pings == ["ana", "bea"]


async def test_a_deleted_line_is_made_again(pulp):
    reply = await pulp(SECRET, "remove 🔒 Irene", SECRET)
    assert ("priest" in reply.seen_by("ana"), reply.public) == (True, "")


async def test_a_former_gm_is_put_out_before_the_next_secret(pulp):
    await pulp("gm: /campaign gm user:cid")
    assert "priest" in (await pulp(SECRET)).seen_by("cid")
    assert (await pulp("gm: /campaign gm user:cid remove:true", SECRET)).seen_by("cid") == ""


@pytest.fixture
async def threadless(pulp):
    await pulp("deny create_private_threads")
    return pulp


async def test_with_no_thread_it_goes_by_direct_message(threadless):
    reply = await threadless(SECRET)
    assert {m.channel for m in reply.messages if "priest" in m.text} == {"direct messages"}
    assert ("priest" in reply.seen_by("ana"), reply.seen_by("bea")) == (True, "")


async def test_with_neither_it_waits_behind_a_button_that_only_they_can_open(threadless):
    threadless.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
    reply = await threadless(SECRET)
    assert (reply.pings, reply.buttons, "priest" in reply.public) == (["ana"], ["Open"], False)
    await threadless.refused("bea: press Open", "")
    assert "priest" in (await threadless("restart", "ana: press Open")).private
