import pytest


async def test_attack_and_damage_are_one_post_that_hides_the_enemys_numbers(fight):
    reply = await fight("dice d20=2 d8=1", "ana: /attack target:Zoog")
    assert reply.post.text == (
        "**Lena** · longsword → **Zoog** · #6\n"
        "d20 (2) + 9 = **11** (Flat-footed): success\n"
        "Damage: 1d8 (1) + 2 = **3**\n"
        "**Zoog** · wounded"
    )
    assert "End turn" in reply.post.buttons
    assert await fight.stat("Zoog", "hp") == 6


async def test_done_ends_the_turn_in_the_same_post(fight):
    reply = await fight("bea: /done", "dice d20=1", "ana: /attack target:Zoog done:true")
    assert (reply.post.pings, "End turn" in reply.post.buttons) == (["gm"], False)


async def test_a_player_who_is_not_up_may_attack_only_as_a_reaction(fight):
    await fight("ana: /done")
    await fight.refused("ana: /attack target:Zoog", "not up")
    await fight("dice d20=10 d8=1", "ana: /attack target:Zoog reaction:true")
    assert await fight.stat("Zoog", "hp") == 6


@pytest.mark.parametrize(("confirm", "hp"), [(5, 40 - (1 + 2 + 3) - 3 * 4), (4, 40 - 1 - 4)])
async def test_a_threat_rolls_to_confirm(fight, confirm, hp):
    await fight("gm: /character set stat:hp value:40/40 character:Zoog")
    await fight(f"dice d20=20,{confirm} d12=1,2,3", "bea: /attack target:Zoog")
    assert await fight.stat("Zoog", "hp") == hp


async def test_a_full_attack_is_one_post_and_moves_on_from_a_fallen_target(pathfinder):
    await pathfinder(
        "dice d20=18,17,3,2", 'gm: /init start enemies:"Zoog x2"', "dice d20=10,7 d8=8,1"
    )
    reply = await pathfinder("ana: /attack target:enemies full:true")
    assert "d20 (7) + 4 = **11**" in reply.post.text
    assert [await pathfinder.stat(n, "hp") for n in ("Zoog 1", "Zoog 2")] == [-1, 6]


async def test_no_blow_of_a_full_attack_falls_on_someone_it_has_just_felled(fight):
    await fight("dice d20=10,10 d8=8,8", "ana: /attack target:Zoog full:true")
    assert await fight.stat("Zoog", "hp") == -1


async def test_the_gm_runs_a_whole_enemy_block_in_one_command(pathfinder):
    await pathfinder("dice d20=2,2,18,17,16", 'gm: /init start enemies:"Zoog x3"')
    reply = await pathfinder(
        "dice d20=9,12,11 d3=1,2", 'gm: /attack character:enemies target:"Lena, Bruno" done:true'
    )
    assert [await pathfinder.stat(n, "hp") for n in ("Lena", "Bruno")] == [21, 28]
    assert reply.post.pings == ["ana", "bea"]
    assert "**13** against 13 (Flat-footed): success" in reply.post.text
    assert "d20" not in reply.post.text


@pytest.mark.parametrize(("face", "verdict"), [(8, "success"), (7, "failure")])
async def test_a_touch_attack_goes_against_touch_ac(fight, face, verdict):
    await fight("ana: /done", f"dice d20={face}")
    reply = await fight("gm: /attack target:Lena character:Zoog defence:touch")
    assert f"against 12 (Touch): {verdict}" in reply.public


@pytest.mark.parametrize(("face", "verdict"), [(6, "success"), (5, "failure")])
async def test_a_manoeuvre_goes_against_cmd_without_dex_while_flat_footed(fight, face, verdict):
    reply = await fight(f"dice d20={face}", "ana: /attack target:Zoog manoeuvre:trip")
    assert (
        f"Trip → **Zoog** · #6\nd20 ({face}) + 4 = **{face + 4}** (Flat-footed): {verdict}"
        in reply.public
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("weapon:bow", "Choose from: longsword"),
        ("spend:1", "`spend` has no meaning"),
        ("cover:full", "`cover` has no meaning"),
        ("damage:lots", "lots"),
        ("character:Zoog", "not your character"),
    ],
)
async def test_a_bad_attack_is_refused(fight, options, cause):
    await fight.refused(f"ana: /attack target:Zoog {options}", cause)


async def test_a_quick_npc_with_no_constitution_dies_at_zero(pathfinder):
    await pathfinder('gm: /npc create name:Rat sheet:"hp 2"', "gm: /damage targets:Rat amount:2")
    assert await pathfinder.conditions("Rat") == {"dead"}


async def test_a_shared_name_means_the_one_standing_and_only_the_dead_are_refused(pathfinder):
    await pathfinder("dice d20=18,17,3,2", 'gm: /init start enemies:"Zoog x2"')
    await pathfinder.refused("ana: /attack target:zoog", "could be")
    await pathfinder('gm: /character set character:"Zoog 1" stat:hp value:-1', "dice d20=1,1")
    assert "→ **Zoog 2**" in (await pathfinder("ana: /attack target:zoog")).public
    assert "→ **Zoog 1**" in (await pathfinder("bea: /attack target:z1")).public
    await pathfinder("gm: /damage targets:z1 amount:50")
    await pathfinder.refused("ana: /attack target:z1", "already dead")
