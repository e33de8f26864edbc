import pytest

from bot.store import sqlite


@pytest.fixture
async def keeping(pulp):
    reply = await pulp("gm: /campaign rule name:keep-messages value:on")
    assert "is kept in the story" in reply.public
    return pulp


@pytest.fixture
async def speaking(pulp):
    await pulp("gm: /campaign rule name:speak-in-character value:on")
    return pulp


async def record(game):
    return (await game("bea: /log kind:posts")).private


def typed_by_people(game):
    here = game.env.backend.messages[game.table.discord.here.id].values()
    own = game.env.backend.bot_user.id
    return [each.content for each in here if each.author_id != own and not each.webhook_id]


async def test_no_message_is_kept_unless_its_author_or_the_gm_asks(pulp):
    await pulp("ana: say I light the lamp.", "eva: say Nice game!")
    assert "lamp" not in await record(pulp)
    await pulp.refused("bea: menu Keep in the story on lamp", "Only its author")
    await pulp.refused("gm: menu Keep in the story on Nice", "no character here")
    await pulp("gm: menu Keep in the story on lamp", "ana: menu Keep in the story on lamp")
    assert (await record(pulp)).count("I light the lamp.") == 1


async def test_kept_messages_follow_edits_and_deletions(keeping):
    assert (await keeping("ana: say I light the lamp.")).messages == []
    await keeping("ana: say I sneeze.", "eva: say Just watching.")
    await keeping("ana: edit lamp => I light the candle.", "ana: delete sneeze")
    words = await record(keeping)
    assert [w in words for w in ("candle", "lamp", "sneeze", "watching")] == [True, *[False] * 3]


async def test_what_was_written_while_the_bot_was_down_is_kept_once_and_in_order(keeping):
    await keeping("stop", "ana: say First.", "bea: say Second.", "start", "restart")
    words = await record(keeping)
    assert (words.count("First."), words.index("First.") < words.index("Second.")) == (1, True)


@pytest.mark.parametrize("aside", ["((back on Monday))", "// back on Monday"])
async def test_an_aside_is_left_alone_and_takes_nobody_off_the_clock(speaking, aside):
    assert (await speaking("gm: /turn wait", f"ana: say {aside}")).messages == []
    assert typed_by_people(speaking) == [aside]
    assert "Monday" not in await record(speaking)
    assert (await speaking("wait 48h")).pings == ["ana", "bea"]


async def test_a_message_is_posted_again_in_character_with_its_file_and_then_goes(speaking):
    step = f'ana: attach {speaking.attach("key.png", b"a key")} text:"*Look.* [[1d6]]"'
    reply = await speaking("dice d6=2", step)
    assert (reply.post.author, "**2**" in reply.post.text) == ("Irene", True)
    assert (speaking.uploads(reply), typed_by_people(speaking)) == ({"key.png": b"a key"}, [])


async def test_a_message_whose_copy_is_refused_stays(speaking):
    speaking.env.inject_error("POST", "/webhooks/*", status=400, code=240000)
    (notice,) = (await speaking.table.play("ana: say See bad.example")).messages
    assert typed_by_people(speaking) == ["See bad.example"]
    assert (notice.to, "link that Discord blocks" in notice.text) == ("ana", True)


async def test_a_message_with_dice_that_cannot_be_rolled_stays_and_its_author_is_told(speaking):
    reply = await speaking("ana: say I try. [[1d0]]")
    assert (typed_by_people(speaking), reply.public) == (["I try. [[1d0]]"], "")
    assert "rolled nothing" in reply.seen_by("ana")


async def test_the_gms_named_lines_get_their_own_speakers_and_narration_stays(speaking):
    reply = await speaking("gm: say It rains.\\nCultist: who goes there?\\n\\nA boy: “Run!”")
    assert [(m.author, m.text) for m in reply.messages] == [
        ("gm", "It rains."),
        ("Cultist", "who goes there?"),
        ("A boy", "“Run!”"),
    ]
    for prose in ("Irene: What do you do?", "One thing is clear: nobody is home."):
        assert (await speaking(f"gm: say {prose}")).messages == []
        assert prose in typed_by_people(speaking)


async def test_a_rule_that_the_bot_is_not_allowed_to_follow_is_refused_with_the_fix(pulp):
    await pulp("deny manage_messages")
    await pulp.refused("gm: /campaign rule name:speak-in-character value:on", "Manage Messages")


async def test_a_message_in_a_channel_with_no_campaign_costs_no_query(speaking, monkeypatch):
    transactions, run = [], sqlite.Transactions.run
    monkeypatch.setattr(sqlite.Transactions, "run", lambda *a: transactions.append(a) or run(*a))
    await speaking("in #chatter", "ana: say Hello.", "ana: edit Hello => Hi.")
    assert transactions == []
    await speaking("in main", "ana: say Hello.")
    assert transactions
