import pytest


def order(tracker):
    rows = (line for line in tracker.splitlines() if line[0] in "▶✅⏩⏸▫✖")
    return [row.split(" ", 1)[1].split(" · ")[0].strip("*") for row in rows]


async def test_dice_are_drawn_for_the_party_by_creation_and_then_for_the_enemies(pathfinder):
    reply = await pathfinder(
        "dice d20=2,20,5,10", 'gm: /init start enemies:"Zoog x2" party:"Bruno, Lena"'
    )
    assert order(reply.tracker) == ["Bruno", "Zoog 2", "Zoog 1", "Lena"]
    assert reply.pings == ["bea"]


async def test_each_copy_has_its_own_state_and_the_npc_keeps_none_of_it(pathfinder):
    await pathfinder('gm: /init start enemies:"2 zoog"', 'gm: /damage targets:"Zoog 2" amount:4')
    assert [await pathfinder.stat(n, "hp") for n in ("Zoog 1", "Zoog 2", "Zoog")] == [9, 5, 9]
    await pathfinder.refused("gm: /damage targets:Zoog amount:1", "could be Zoog 1, Zoog 2")
    await pathfinder("gm: /init end")
    assert (await pathfinder("gm: /npc list")).private == "**Zoog**"


async def test_gumshoe_goes_by_current_pool_with_ties_to_players(pulp):
    await pulp("ana: /character set stat:Firearms value:5")
    assert order((await pulp("gm: /init start enemies:Cultist")).tracker) == [
        "Irene",
        "Cultist",
        "Tomás",
    ]


@pytest.mark.parametrize(
    ("option", "expected"),
    [
        ("aggressor:Tomás", ["Tomás", "Irene", "Cultist"]),
        ("aggressor:enemies", ["Cultist", "Irene", "Tomás"]),
        ('using:"Irene: Scuffling, Cultist: Armas"', ["Tomás", "Cultist", "Irene"]),
    ],
)
async def test_the_gm_may_name_the_aggressor_and_what_each_fights_with(pulp, option, expected):
    assert order((await pulp(f"gm: /init start enemies:Cultist {option}")).tracker) == expected


async def test_usage_die_players_go_before_the_enemies_on_eleven(du):
    reply = await du("dice d20=10,11", "gm: /init start enemies:Drone")
    assert order(reply.tracker) == ["Noor", "Drone", "Dirk"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("enemies:Zug", "no character"),
        ('enemies:"Zoog x99"', "at most 100"),
        ('enemies:"Zoog x999999999"', "at most 100"),
        ('enemies:"Zoog x0"', "at least 1"),
        ("party:Lena surprised:Bruno", "not in this fight"),
        ("aggressor:Lena", "no meaning"),
    ],
)
async def test_a_bad_line_up_is_refused(pathfinder, options, cause):
    await pathfinder.refused(f"gm: /init start {options}", cause)


async def test_a_block_is_pinged_once_and_the_next_when_its_last_is_done(pathfinder):
    assert (await pathfinder("dice d20=15,12,5", "gm: /init start enemies:Zoog")).pings == [
        "ana",
        "bea",
    ]
    assert (await pathfinder("bea: /done")).pings == []
    await pathfinder.refused("bea: /done", "not up")
    await pathfinder.refused("gm: /done", "No enemy is up")
    assert (await pathfinder("restart", "ana: press End turn")).pings == ["gm"]
    assert (await pathfinder("gm: /done")).pings == ["ana", "bea"]


async def test_the_gm_may_end_anyones_turn_but_a_player_only_their_own(fight):
    await fight.refused("ana: /done character:Bruno", "not your character")
    await fight.refused("cid: press End turn", "no character")
    assert "Still up: Lena" in (await fight("gm: /done character:Bruno")).public


async def test_a_natural_one_on_initiative_is_surprised_unless_switched_off(pathfinder):
    reply = await pathfinder("dice d20=1,12,5", "gm: /init start enemies:Zoog")
    assert ("Surprise round" in reply.tracker, reply.pings) == (True, ["bea"])
    await pathfinder("gm: /undo", "gm: /campaign rule name:initiative-fumble value:off")
    assert (
        "Round 1" in (await pathfinder("dice d20=1,12,5", "gm: /init start enemies:Zoog")).tracker
    )


async def test_everyone_is_flat_footed_until_they_act_even_in_the_surprise_round(pathfinder):
    await pathfinder(
        "dice d20=15,12,5", "gm: /init start enemies:Zoog surprised:Lena", "bea: /done"
    )
    assert [await pathfinder.conditions(n) for n in ("Lena", "Bruno")] == [{"flat-footed"}, set()]


async def test_removing_an_enemy_joins_the_blocks_and_pings_only_the_newly_up(pathfinder):
    await pathfinder("dice d20=18,9,12,2", 'gm: /init start enemies:"Zoog x2"')
    assert (await pathfinder('gm: /init remove name:"Zoog 1"')).pings == ["bea"]


async def test_adding_or_moving_takes_no_turn_and_repeats_no_ping(fight):
    added = await fight("dice d20=11", "gm: /init add enemies:Zoog")
    moved = await fight("gm: /init move name:Lena after:Zoog")
    assert order(added.tracker) == ["Lena", "Zoog 2", "Bruno", "Zoog"]
    assert (added.pings, moved.pings, moved.tracker.count("▶️")) == ([], [], 2)


async def test_when_one_side_is_down_the_gm_is_offered_the_end_once(fight):
    reply = await fight("dice d20=15 d8=8", "ana: /attack target:Zoog")
    assert (reply.pings, "End the fight" in reply.buttons) == (["gm"], True)
    assert "End the fight" not in (await fight("ana: /done")).buttons
    await fight.refused("ana: press End the fight", "GM alone")
    assert "the fight is over" in (await fight("gm: press End the fight")).public
    await fight('gm: /init start enemies:"Zoog x2"')
    await fight.refused("gm: press End the fight", "over or was undone")


async def test_a_dying_character_rolls_to_stabilise_as_the_block_over_their_place_closes(fight):
    await fight("dice d20=2,19", "gm: /damage targets:Bruno amount:33")
    assert await fight.stat("Bruno", "hp") == -3
    assert "d20 (2) + 2 − 3 hp = **1** against 10: failure" in (await fight("ana: /done")).public
    await fight("gm: /done", "ana: /done")
    assert await fight.stat("Bruno", "hp") == -4
    assert {"stabilised", "unconscious"} <= await fight.conditions("Bruno")


async def test_delaying_until_after_an_enemy_pings_again_at_the_new_place(pathfinder):
    await pathfinder("dice d20=18,9,12,2", 'gm: /init start enemies:"Zoog x2"')
    await pathfinder.refused("bea: /init delay", "not up")
    await pathfinder.refused("ana: /init delay after:Lena", "does not come before")
    reply = await pathfinder('ana: /init delay after:"Zoog 1"')
    assert (order(reply.tracker), reply.pings) == (["Zoog 1", "Lena", "Bruno", "Zoog 2"], ["gm"])
    assert (await pathfinder("gm: /done")).pings == ["ana", "bea"]


@pytest.mark.parametrize("step", ["press Act now", "/init act", "/attack target:Zoog"])
async def test_a_held_turn_is_taken_without_waiting_for_anyone(fight, step):
    await fight("ana: /init delay", "bea: /done", "dice d20=1")
    await fight.refused("bea: press Act now", "holding a turn")
    reply = await fight(f"ana: {step}")
    assert (order(reply.tracker), reply.pings) == (["Bruno", "Lena", "Zoog"], [])
    assert (await fight("gm: /done")).pings == []
    assert (await fight("ana: /done")).pings == ["bea"]


async def test_a_readied_action_shows_until_the_next_turn(fight):
    assert (
        "readied: shoot if it moves"
        in (await fight('ana: /init ready text:"shoot if it moves"')).tracker
    )
    assert "readied" in (await fight("bea: /done")).tracker
    assert "readied" not in (await fight("gm: /done")).tracker


async def test_an_effect_ends_as_the_turn_of_whoever_caused_it_opens(fight):
    await fight("ana: /effect add name:Bless targets:party rounds:2 attack:1")
    round_two = await fight("ana: /done", "bea: /done", "gm: /done")
    assert "until Lena is up in round 3" in round_two.tracker
    await fight("dice d20=9", "gm: /init add enemies:Zoog", "gm: /init move name:Lena after:Bruno")
    assert "Bless" in (await fight("ana: /done", "bea: /done")).tracker
    round_three = await fight("gm: /done")
    assert ("**Bless** ends" in round_three.post.text, "Bless" in round_three.tracker) == (
        True,
        False,
    )


async def test_an_effect_outlasts_the_removal_of_its_cause_and_still_ends(fight):
    await fight(
        "ana: /done", "bea: /done", "gm: /effect add name:Fear targets:party rounds:1 saves:-2"
    )
    await fight("gm: /done")
    assert "Fear" in (await fight("gm: /init remove name:Zoog")).tracker
    await fight("gm: press Play on")
    assert "**Fear** ends" in (await fight("ana: /done", "bea: /done")).public


async def test_rolls_apply_and_name_every_effect_and_one_renewed_does_not_stack(fight):
    hymn = (
        "ana: /effect add name:Hymn targets:party rounds:9 attack:1 damage:2 ac:3 saves:4 checks:5"
    )
    await fight(hymn, hymn, "dice d20=10,10,10,10 d8=1")
    attack = (await fight("ana: /attack target:Zoog")).public
    assert "d20 (10) + 9 + 1 Hymn = **20**" in attack
    assert "1d8 (1) + 2 + 2 Hymn = **5**" in attack
    assert "against 18 (+3 Hymn)" in (await fight("gm: /attack target:Lena character:Zoog")).public
    assert "+ 4 Hymn = **19**" in (await fight("ana: /save kind:Will targets:Lena")).public
    assert "+ 5 Hymn = **23**" in (await fight("ana: /check ability:Perception")).public
    await fight.refused("bea: /effect remove name:Hymn", "no effect")
    assert "Hymn" not in (await fight("ana: /effect remove name:hymn")).tracker


async def test_each_thread_holds_its_own_fight(pathfinder):
    await pathfinder("dice d20=15,5", "gm: /init start enemies:Zoog party:Lena", "in cellar")
    await pathfinder("dice d20=15,5", "gm: /init start enemies:Zoog party:Bruno")
    await pathfinder.refused("ana: /done", "not in this fight")
    await pathfinder(
        "gm: /damage targets:party amount:1", "gm: /damage targets:Zoog amount:2", "in main"
    )
    assert [await pathfinder.stat(n, "hp") for n in ("Lena", "Bruno", "Zoog")] == [22, 29, 9]
    reminders = [(m.channel, m.pings) for m in (await pathfinder("wait 48h")).messages if m.pings]
    assert sorted(reminders) == [("cellar", ["bea"]), ("main", ["ana"])]


async def test_undoing_a_handover_pings_only_whoever_owes_again(fight):
    await fight("ana: /done", "bea: /done")
    assert (await fight("gm: /undo")).pings == ["bea"]
    assert (await fight("gm: /undo")).pings == ["ana"]


async def test_someone_whose_turn_an_undo_closed_is_told_when_it_opens_again(pathfinder):
    await pathfinder("dice d20=18,9,12,2", 'gm: /init start enemies:"Zoog x2"')
    await pathfinder('gm: /damage targets:"Zoog 1" amount:50', "gm: /undo")
    assert (await pathfinder('gm: /damage targets:"Zoog 1" amount:10')).pings == ["bea"]


async def test_with_a_side_down_only_the_gm_is_pinged_and_chased(fight):
    reply = await fight("bea: /done", "dice d20=15 d8=8", "ana: /attack target:Zoog done:true")
    assert (reply.pings, "Up:" in reply.public) == (["gm"], False)
    reminder = await fight("wait 48h")
    assert (reminder.pings, reminder.post.buttons) == (
        ["gm"],
        ["End the fight", "Play on", "Extend", "Catch up"],
    )
    await fight.refused("ana: press Play on", "GM alone")
    assert (await fight("gm: press Play on")).pings == ["ana", "bea"]
    await fight.refused("gm: press Play on", "")
    assert (await fight("wait 48h")).pings == ["ana", "bea"]


async def test_reinforcements_for_a_beaten_side_call_the_players_back(fight):
    await fight("gm: /damage targets:Zoog amount:30", "dice d20=2")
    assert (await fight("gm: /init add enemies:Zoog")).pings == ["ana", "bea"]


@pytest.mark.parametrize(
    "deed",
    [
        "/heal targets:Bruno amount:1",
        "/save kind:Reflex targets:Zoog dc:10 damage:1",
        "/effect add name:Bless targets:party rounds:2",
    ],
)
async def test_any_deed_can_end_the_turn_or_offers_to(fight, deed):
    reply = await fight(f"ana: {deed}")
    assert ("End turn" in reply.post.buttons, "Lena" in reply.post.text.split("\n")[0]) == (
        True,
        True,
    )
    await fight("bea: /away")
    assert "**Lena** is done" in (await fight(f"ana: {deed} done:true")).public
    assert "**Bruno** is done" in (await fight(f"gm: {deed} done:true")).public


async def test_players_deal_damage_to_anyone_only_under_the_house_rule(fight):
    blast = 'ana: /save kind:Reflex targets:"Zoog, Bruno" dc:30 damage:4'
    await fight.refused(blast, "Players deal damage")
    await fight.refused("ana: /damage targets:Zoog amount:2", "Players deal damage")
    await fight("gm: /campaign rule name:players-deal-damage value:on", "dice d20=5,5", blast)
    await fight("ana: /damage targets:Zoog amount:2")
    assert (await fight.stat("Zoog", "hp"), await fight.stat("Bruno", "hp")) == (3, 26)
    for deed in ("/damage targets:Zoog amount:9", "/save kind:Will targets:Zoog dc:9 damage:9"):
        await fight.refused(f"cid: {deed}", "No sheet yet")


async def test_a_common_condition_brings_its_modifiers_unless_it_is_given_others(fight):
    await fight("gm: /effect add name:estremecida targets:Lena rounds:2")
    await fight("gm: /effect add name:Sickened targets:Bruno rounds:2 saves:-1", "dice d20=10,10")
    shown = (await fight("gm: /save kind:Will targets:party")).public
    assert ("= **13**" in shown, "= **9**" in shown) == (True, True)
