import pytest

from bot.modes.usage_die.rules.hacking import Barrier, roll_countermeasures
from bot.practice.fakes import ScriptedDice

TRY = "ana: /hack try device:Door"


@pytest.mark.parametrize(
    ("barrier", "levels", "measures", "locked", "rig_out"),
    [
        ("identification", (1, 15), "error", 0, 0),
        ("identification", (16, 99), "error logged", 0, 0),
        ("authentication", (1, 12), "error logged", 0, 0),
        ("authentication", (13, 24), "alert short-lock", 4, 0),
        ("authentication", (25, 99), "alert short-lock defenders", 4, 0),
        ("authorisation", (1, 6), "alert long-lock", 6, 0),
        ("authorisation", (7, 12), "alert long-lock rig-out", 6, 4),
        ("authorisation", (13, 24), "alert long-lock rig-out traced", 6, 4),
        ("authorisation", (25, 99), "lockdown drones", 0, 0),
    ],
)
def test_each_row_of_the_countermeasures(barrier, levels, measures, locked, rig_out):
    for level in levels:
        found = roll_countermeasures(Barrier(barrier), level, 6, ScriptedDice({6: [4]}))
        assert (" ".join(found.measures), found.locked_turns, found.rig_out_turns) == (
            measures,
            locked,
            rig_out,
        )


@pytest.mark.parametrize("levels", ["16", "0,25", "0,0,13", "0,0,25"])
async def test_every_countermeasure_is_posted(du, levels):
    reply = await du(f"gm: /hack device name:Door levels:{levels}", "dice d20=1", TRY)
    assert reply.pings == ([] if levels == "16" else ["gm"])


async def test_barriers_are_taken_in_order_and_a_failure_keeps_those_passed(du):
    await du("gm: /hack device name:Door levels:3,4,2", "dice d20=10,14,15,11 d4=2")
    posts = [(await du(TRY)).public for _ in range(4)]
    assert [post.split(": ")[1].split(",")[0] for post in posts] == [
        "Identification (Mind",
        "Authentication (Intuition",
        "Authentication (Intuition",
        "Authorisation (Agility",
    ]
    assert ["failure" in post for post in posts] == [False, True, False, False]
    assert "**2** Intervals" in posts[-1]


async def test_a_post_shows_the_die_and_the_verdict_but_not_the_penalty(du):
    assert "17" not in (await du("gm: /hack device name:Door levels:17")).public
    reply = await du("dice d20=19", f"{TRY} modifier:1")
    assert reply.public.splitlines()[1] == "d20 (19) + 1: failure"
    assert "− 14 barrier = **6** against 10" in (await du("gm: press For the GM")).private


async def test_a_lock_and_a_broken_hacking_device_run_out_in_turns(du):
    await du("gm: /hack device name:Door levels:0,0,7", "gm: /hack device name:Vent levels:1")
    await du(
        "gm: /campaign rule name:du-interval value:5",
        "dice d20=1 d6=2",
        TRY,
        "gm: /time pass duration:1t",
    )
    await du.refused("ana: /hack try device:Vent", "out for 1 more turn.")
    await du("gm: /time pass duration:1t", "dice d20=1", "ana: /hack try device:Vent")
    await du.refused(TRY, "locked for 1 more turn.")
    assert "no longer locked" in (await du("gm: /time pass duration:1t")).public
    await du(TRY)


async def test_only_the_gm_lifts_a_lockdown(du):
    await du("gm: /hack device name:Door levels:0,0,25", TRY, "gm: /time pass duration:9d")
    await du.refused(TRY, "total lockdown")
    await du.refused("ana: /hack reset device:Door", "GM alone")
    await du("gm: /hack reset device:Door", TRY)


async def test_control_ends_with_a_restart_and_a_back_door_skips_the_barriers(du):
    await du(
        "gm: /hack device name:Door levels:1",
        "dice d20=10,1 d4=2,1,1",
        TRY,
        "gm: /hack backdoor device:Door",
    )
    await du("gm: /time pass duration:1i5t")
    await du.refused(TRY, "controls it already")
    assert "restarts" in (await du("gm: /time pass duration:1t")).public
    assert "back door" in (await du(TRY)).public
    assert (await du("gm: /hack backdoor device:Door remove:true")).public == ""
    assert "failure" in (await du("gm: /time pass duration:1i", TRY)).public


async def test_an_authorised_user_needs_no_roll(du):
    assert (
        "no roll" in (await du("gm: /hack device name:Door levels:30 authorised:Dirk", TRY)).public
    )


async def test_in_a_fight_a_try_takes_two_of_the_hackers_turns_and_rounds_run_locks_down(du):
    await du(
        "gm: /hack device name:Door levels:0,13",
        "dice d20=20",
        "gm: /init start enemies:Drone party:Dirk",
    )
    await du("dice d20=1 d6=2", TRY)
    second_turn = await du("gm: /done")
    assert ("spends this turn on the hack" in second_turn.public, second_turn.pings) == (True, [])
    third_turn = await du("gm: /done")
    assert ("no longer locked" in third_turn.public, third_turn.pings) == (True, ["ana"])
    await du("ana: /done")
    await du.refused(TRY, "not up")


@pytest.mark.parametrize("levels", ["high", "1,2,3,4", "0", "-3"])
async def test_bad_levels_are_refused(du, levels):
    await du.refused(f"gm: /hack device name:Door levels:{levels}", "up to three numbers")


async def test_the_gm_lets_a_lock_run_out_with_one_tap(du):
    await du(
        "gm: /hack device name:Hatch levels:0,13", "dice d20=1 d6=4", "ana: /hack try device:Hatch"
    )
    await du.refused("ana: press GM: let that time pass", "GM alone")
    shown = (await du("gm: press GM: let that time pass")).public
    assert ("4 turns" in shown, "no longer locked" in shown) == (True, True)
    await du.refused("gm: press GM: let that time pass", "")


async def test_the_gm_is_told_of_a_barrier_that_nobody_can_pass(du):
    # Noor, of level 2 and Intuition 13, needs 7: a 20 bears a penalty of 13, which is level 15.
    assert (await du("gm: /hack device name:Hatch levels:2,15")).private == ""
    told = (await du("gm: /hack device name:Hatch levels:2,16")).private
    assert "without a modifier: Authentication" in told


async def test_outside_a_fight_a_try_passes_two_turns_for_everyone_before_any_lock(du):
    await du("gm: /hack device name:Door levels:0,13", "gm: /hazard vacuum targets:Dirk turns:0")
    await du("dice d20=1 d6=1,2,3,4", "bea: /hack try device:Door")
    assert await du.stat("Dirk", "health") == 20 - 1 - (2 + 3)
    await du.refused(TRY, "locked for 4 more turns")


async def test_a_hacker_who_falls_during_the_try_gains_nothing(du):
    await du("gm: /hack device name:Door levels:1", "gm: /damage targets:Dirk amount:19")
    shown = (await du("gm: /hazard vacuum targets:Dirk turns:0", "dice d20=20", TRY)).public
    assert ("falls before" in shown, "controls" in shown) == (True, False)
    assert "dead" in await du.conditions("Dirk")
