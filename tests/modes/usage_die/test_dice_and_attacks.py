import pytest


async def test_the_sanity_die_is_chosen_once_the_sheet_has_its_attributes(du):
    await du('cid: /character create name:Cy sheet:"Mind 3, Intuition 5"')
    await du.refused("gm: /sanity save targets:Cy", "Cy has no Presence")
    reply = await du("dice d6=5", "cid: /character set stat:Presence value:13")
    assert "d6 (5) picks Presence 13, so **d12**" in reply.public
    await du("cid: /character set stat:Presence value:1")
    assert await du.stat("Cy", "sanity") == 12


async def test_any_resource_steps_down_until_it_is_exhausted(du):
    await du("ana: /character set stat:+Flares value:d6", "dice d6=2 d4=1")
    assert "Flares d6 → d4" in (await du("ana: /du roll resource:fla")).public
    assert "Flares d4 → exhausted" in (await du("ana: /du roll resource:fla")).public
    await du.refused("ana: /du roll resource:Flares", "no Flares left")
    await du.refused("ana: /du roll resource:Mind", "no usage die")


async def test_the_switches_change_the_step_and_maddening_horror(du):
    await du(
        "gm: /campaign rule name:du-steps-on value:1", "dice d8=2", "ana: /du roll resource:Essence"
    )
    assert await du.stat("Dirk", "essence") == 8
    await du("gm: /campaign rule name:du-maddening value:both", "dice d10=9,3")
    reply = await du("gm: /sanity save grade:maddening targets:Dirk")
    assert "d10 (3, ~~9~~) − 2 horror = **1** against 2: failure\nSanity d10 → d8" in reply.public


async def test_an_attack_is_an_attribute_roll_less_the_foes_extra_levels(du):
    await du("dice d20=20,20", "gm: /init start enemies:Drone")
    assert "failure" in (await du("dice d20=12", "ana: /attack target:Drone")).public
    await du("dice d20=13 d8=4", "ana: /attack target:Drone")
    assert await du.stat("Drone", "health") == 5
    await du.refused("bea: /attack target:Drone", "no attacks on the sheet")
    await du("dice d20=11 d6=5", "bea: /attack target:Drone ability:Agility damage:1d6")
    assert await du.conditions("Drone") == {"dead"}


async def test_an_enemys_attack_is_its_targets_roll_to_defend(du):
    # Dirk needs 11 on Agility, at −2; Noor needs 8, at −3; and Dirk 13 on Endurance.
    await du('gm: /character set character:Drone stat:Attacks value:"torch 1d6"')
    await du("dice d20=1,1", 'gm: /init start enemies:"Drone x2"', "dice d20=13,10 d6=4")
    reply = await du('gm: /attack character:enemies target:"Dirk, Noor" done:true')
    assert ("**Drone 2** · torch → **Noor**" in reply.public, reply.pings) == (True, ["ana", "bea"])
    assert (await du.stat("Dirk", "health"), await du.stat("Noor", "health")) == (20, 8)
    await du("dice d20=14 d6=2", 'gm: /attack character:"Drone 1" target:Dirk ability:Endurance')
    assert await du.stat("Dirk", "health") == 18


@pytest.mark.parametrize("state", ["dead", "unconscious"])
async def test_at_zero_health_a_character_is_dead_or_by_the_switch_unconscious(du, state):
    await du(
        f"gm: /campaign rule name:du-at-zero value:{state}", "gm: /damage targets:Noor amount:11"
    )
    assert await du.conditions("Noor") == set()
    await du("gm: /damage targets:Noor amount:1")
    assert await du.conditions("Noor") == {state}
