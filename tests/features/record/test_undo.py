"""Taking entries back."""

import json
import re


async def test_undo_takes_back_the_latest_change_and_then_the_one_before(pulp):
    await pulp("ana: /check ability:Athletics spend:2", "ana: /check ability:Athletics spend:3")
    reply = await pulp("bea: /roll dice:d6", "gm: /undo")
    assert "took back #6 · #8" in reply.public
    assert await pulp.stat("Irene", "athletics") == 6
    await pulp("restart", "gm: /undo")
    assert await pulp.stat("Irene", "athletics") == 8


async def test_the_record_keeps_both_the_act_and_its_undoing_as_data(pulp):
    await pulp("dice d6=3", "ana: /check ability:Athletics spend:2", "gm: /undo")
    act, undoing = pulp.query("SELECT number, undone_by, events FROM entries WHERE number > 4")
    assert (act[:2], undoing[:2]) == ((5, 6), (6, None))
    first = json.loads(act[2])[0]
    assert (first["audience"], first["event"]["type"], first["event"]["version"]) == (
        "public",
        "tested",
        1,
    )
    assert first["event"]["check"]["faces"] == [3]


async def test_undoing_everything_restores_each_earlier_state_in_turn(pathfinder):
    def state():
        return pathfinder.query(
            "SELECT kind, key, body FROM documents WHERE kind != 'timer' ORDER BY 1, 2"
        )

    states = []
    for steps in (
        ["gm: /campaign rule name:auto-skip value:on"],
        ["dice d20=1,1", "gm: /sanity save cr:20 source:Thing"],
        ["dice d20=18,9,12,2", 'gm: /init start enemies:"Zoog x2"'],
        ["ana: /effect add name:Bless targets:party rounds:1 attack:1"],
        ["dice d20=15 d8=8", 'ana: /attack target:"Zoog 1" done:true'],
        ["bea: /init delay"],
        ['gm: /init remove name:"Zoog 2"'],
        ["gm: /init end"],
        ["bea: /character retire"],
    ):
        states.append(state())
        await pathfinder(*steps)
    for before in reversed(states):
        await pathfinder("gm: /undo")
        assert state() == before


async def test_the_campaign_itself_cannot_be_undone(game):
    await game("gm: /campaign create name:Arkham mode:pulp")
    await game.refused("gm: /undo", "no change left")


async def test_a_button_of_an_undone_question_never_answers_a_later_one(pulp):
    pulp.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50013, times=None)
    await pulp("gm: /stability test loss:1", "gm: /undo", "in cellar", "gm: /stability test loss:8")
    await pulp("in main")
    await pulp.refused("ana: press Spend 0", "settled already")


async def test_what_was_undone_in_a_thread_is_named_only_there(pulp):
    await pulp("in cellar", "ana: /spend ability:Library points:1", "in main")
    texts = {message.channel: message.text for message in (await pulp("gm: /undo")).messages}
    assert "Library" in texts["cellar"]
    assert texts["main"] == "↩️ The GM took back #5 · #6"


async def test_one_undo_takes_back_everything_from_a_number_on_and_calls_nobody(pulp):
    await pulp(
        "ana: /check ability:Athletics spend:1", "gm: /stability test loss:30", "dice d6=1,1"
    )
    await pulp("ana: press Spend 0", "ana: /roll dice:d6", "bea: press Spend 0")
    reply = await pulp("gm: /undo since:6")
    assert (reply.pings, reply.buttons, reply.public.count("took back")) == ([], [], 3)
    figures = [("Irene", "stability"), ("Tomás", "stability"), ("Irene", "athletics")]
    assert [await pulp.stat(*each) for each in figures] == [8, 6, 7]
    await pulp.refused("gm: /undo since:6", "no change left")
    await pulp(*["ana: /check ability:Stealth"] * 20)
    await pulp.refused("gm: /undo since:5", "more than 20")


async def test_a_gm_who_undoes_just_after_posting_is_told_how_to_take_the_post_back(pulp):
    await pulp("gm: /damage amount:1 targets:Irene", "gm: /whisper text:Secret to:Irene")
    step = re.search(r"/undo words:\d+", (await pulp("gm: /undo")).private)[0]
    await pulp(f"gm: {step}")
    assert "Secret" not in (await pulp("ana: /log")).private
