import json

import pytest


async def test_a_roll_needs_no_campaign(game):
    reply = await game("dice d20=10", 'ana: /roll dice:"1d20+5 vs 15 Percepción"')
    assert reply.public == "**ana** · Percepción\n1d20 (10) + 5 = **15** against 15: success"
    await game.refused("ana: /roll dice:1d20+will", "no sheet")


@pytest.mark.parametrize(
    ("name", "total"),
    [("will", 15), ("voluntad", 15), ("percep", 18), ("str", 12), ("sense motive", 13)],
)
async def test_a_roll_adds_a_bonus_from_the_sheet(pathfinder, name, total):
    reply = await pathfinder("dice d20=10", f'ana: /roll dice:"1d20+{name} at the door"')
    assert reply.public.startswith("**Lena** · at the door · #5\n")
    assert reply.public.endswith(f"= **{total}**")


async def test_after_a_dash_a_figure_is_taken_away_and_any_other_word_is_a_label(pathfinder):
    reply = await pathfinder("dice d20=10", 'ana: /roll dice:"1d20 - str - shove"')
    assert reply.public == "**Lena** · shove · #5\n1d20 (10) − 2 str = **8**"
    await pathfinder.refused("ana: /roll dice:1d20+zzyzx", "neither dice nor a figure")


async def test_dropped_and_exploded_dice_and_successes_are_shown(game):
    reply = await game("dice d6=6,2,2,5 d4=4,1 d10=7,3", 'ana: /roll dice:"4d6k3; 1d4!; 2d10>=7"')
    assert reply.public.splitlines()[1:] == [
        "4d6k3 (6, 2, ~~2~~, 5) = **13**",
        "1d4! (4!, 1) = **5**",
        "2d10\\>=7 (7, 3) = **1** success",
    ]


async def test_many_dice_show_the_total_without_the_single_ones(game):
    assert (await game("ana: /roll dice:500d1")).public == "**ana**\n500d1 = **500**"


async def test_a_thousand_rolls_lose_no_total(game):
    reply = await game('ana: /roll dice:"1000x 1d1+999999998"')
    assert reply.public.count("**999999999**") == 1000
    assert max(len(message.text) for message in reply.messages) <= 2000


async def test_a_secret_roll_leaves_a_public_line_and_is_shown_to_the_roller_and_the_gm(pulp):
    reply = await pulp("dice d100=73", 'ana: /roll dice:"d100 pickpocket" secret:true')
    assert reply.public == "**Irene** · secret roll · #5"
    assert "**73**" in reply.private
    await pulp("restart")
    await pulp.refused("bea: press For the GM", "GM alone")
    for person in ("gm", "ana"):
        shown = await pulp(f"{person}: press For the GM")
        assert (shown.public, "**73**" in shown.private) == ("", True)


async def test_a_gms_secret_roll_does_not_name_the_npc(pulp):
    reply = await pulp("gm: /roll dice:d6+scuffling secret:true character:Cultist")
    assert reply.public == "**gm** · secret roll · #5"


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


async def test_a_skill_with_brackets_in_its_name_can_be_added_to_a_roll(pathfinder):
    await pathfinder('ana: /character set stat:"Knowledge (religion)" value:6', "dice d20=10")
    assert "**16**" in (await pathfinder('ana: /roll dice:"1d20+Knowledge (religion)"')).public
