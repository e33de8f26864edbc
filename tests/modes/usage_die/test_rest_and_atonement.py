import pytest

from tests.support.game import PLAYERS_FIGHT

SHAKEN = "ana: /character set stat:Sanity value:d6"
A_WEEK = "gm: /time pass duration:1w resting:Dirk"
ASK = "ana: /du recover resource:Esencia"
GRANT = "gm: press GM: grant it"


@pytest.fixture
async def guilty(du):
    """Dirk's Essence is down to a d6, and its next roll would step it up."""
    await du("dice d8=2 d6=5", "ana: /du roll resource:Essence")
    return du


async def test_rest_adds_up_across_commands_and_what_is_left_over_is_kept(du):
    await du(SHAKEN, "dice d6=6 d8=7")
    assert "7 more days" in (await du("gm: /sanity rest target:Dirk weeks:1")).public
    assert "1 more day " in (await du("gm: /time pass duration:6d resting:Dirk")).public
    await du("gm: /time pass duration:9d")
    assert await du.stat("Dirk", "sanity") == 6
    await du("gm: /time pass duration:8d resting:Dirk")
    assert await du.stat("Dirk", "sanity") == 8
    await du(A_WEEK)
    assert await du.stat("Dirk", "sanity") == 10


@pytest.mark.parametrize(
    "steps",
    [
        ["dice d6=4", "gm: /sanity save targets:Dirk"],
        ["dice d6=4", "ana: /du roll resource:Sanity"],
        ["gm: /init start enemies:Drone", "gm: /init end"],
        ["dice d20=1", "ana: /attack target:Noor"],
    ],
)
async def test_horror_or_a_fight_breaks_a_rest(du, steps):
    await du(PLAYERS_FIGHT)
    await du(SHAKEN, A_WEEK, *steps, "dice d6=6", A_WEEK)
    assert await du.stat("Dirk", "sanity") == 6
    await du(A_WEEK)
    assert await du.stat("Dirk", "sanity") == 8


async def test_a_player_asks_for_a_recovery_roll_and_the_gm_grants_it_once(guilty):
    assert (await guilty(ASK)).pings == ["gm"]
    await guilty.refused("ana: press GM: grant it", "GM alone")
    assert await guilty.stat("Dirk", "essence") == 6
    await guilty(GRANT)
    assert await guilty.stat("Dirk", "essence") == 8
    await guilty.refused(GRANT, "is over")


async def test_a_declined_recovery_rolls_nothing(guilty):
    assert "no recovery roll" in (await guilty(ASK, "gm: press GM: not yet")).public
    await guilty.refused(GRANT, "is over")
    assert await guilty.stat("Dirk", "essence") == 6


async def test_the_gms_own_recovery_roll_answers_the_player(guilty):
    await guilty(ASK, "gm: /du recover resource:Essence character:Dirk")
    assert await guilty.stat("Dirk", "essence") == 8
    await guilty.refused(GRANT, "is over")


async def test_without_enforce_rules_a_player_rolls_recovery_at_once(guilty):
    await guilty("gm: /campaign rule name:enforce-rules value:off", ASK)
    assert await guilty.stat("Dirk", "essence") == 8


async def test_the_gm_is_not_asked_for_sanity_or_for_a_die_at_its_maximum(du):
    reply = await du(ASK)
    assert ("at its maximum" in reply.public, reply.pings) == (True, [])
    await du.refused("ana: /du recover resource:Sanity", "/sanity rest")
