import pytest

from tests.support.game import PLAYERS_FIGHT


async def test_a_test_reads_at_a_glance(pulp):
    reply = await pulp("dice d6=3", "ana: /check ability:Athletics difficulty:5 spend:2")
    assert reply.public == (
        "**Irene** · Athletics · #5\nd6 (3) + 2 spent = **5** against 5: success\nAthletics 8 → 6"
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("ability:Athletics difficulty:1", "from 2 to 8"),
        ("ability:Athletics difficulty:9", "from 2 to 8"),
        ("ability:Athletics spend:9", "at most 8"),
        ("ability:Occult", "never rolled"),
        ("ability:Stability", "/stability test"),
        ("ability:Athletics edge:advantage", "no meaning"),
    ],
)
async def test_a_bad_test_is_refused(pulp, options, cause):
    await pulp.refused(f"ana: /check {options}", cause)


async def test_the_shaken_test_at_one_more_and_cannot_spend_on_benefits(pulp):
    reply = await pulp(
        "gm: /stability test loss:8 targets:Irene", "dice d6=3,4", "ana: press Spend 0"
    )
    assert "Stability 8 → 0 · **Shaken**" in reply.public
    assert "shock" in reply.public
    assert "against 5 (+1 Shaken): failure" in (await pulp("ana: /check ability:Stealth")).public
    await pulp.refused("ana: /spend ability:Library points:1", "is Shaken")


async def test_typical_incidents_are_suggested_for_the_loss(pulp):
    assert len(await pulp.suggestions("gm", "stability test", "loss")) == 8
    assert (await pulp.suggestions("gm", "stability test", "loss", "tort"))[0].startswith("6 · ")


async def test_an_offered_benefit_is_bought_once_with_a_button(pulp):
    offer = await pulp(
        'gm: /clue offer ability:Library cost:2 benefit:"A second ledger" text:"It names Marsh."'
    )
    assert "Marsh" not in offer.public
    await pulp.refused("bea: press Spend and get it", "at most 0")
    assert "It names Marsh." in (await pulp("restart", "ana: press Spend and get it")).public
    assert await pulp.stat("Irene", "library-use") == 0
    await pulp.refused("ana: press Spend and get it", "no longer on offer")


async def test_a_sheets_own_ability_can_be_called_of_those_who_lack_it(pulp):
    await pulp("bea: /character set stat:+Sailing value:3", "dice d6=4")
    reply = await pulp("gm: /call ability:sail")
    # With no pool she has nothing to choose, so she rolls at once.
    assert "**Irene** · Sailing\nd6 (4) = **4** against 4: success" in reply.public
    assert reply.pings == ["bea"]
    assert "Sailing 3 → 2" in (await pulp("bea: press Spend 1")).public


@pytest.mark.parametrize(
    ("attacker", "target", "options", "threshold"),
    [
        ("ana", "Tomás", "", 3),
        ("bea", "Irene", "", 4),
        ("ana", "Tomás", "cover:exposed", 2),
        ("ana", "Tomás", "cover:full", 4),
    ],
)
async def test_the_hit_threshold_comes_from_athletics_and_cover(
    pulp, attacker, target, options, threshold
):
    await pulp(PLAYERS_FIGHT)
    reply = await pulp("dice d6=1", f"{attacker}: /attack target:{target} {options}")
    assert f"**1** against {threshold}" in reply.public


@pytest.mark.parametrize(
    ("options", "damage"),
    [
        ("", 5 - 1),
        ('weapon:"heavy firearm" point-blank:true', 5 + 1 + 2 - 1),
        ("weapon:espada", 5 + 1 - 2 - 1),
        ("weapon:kick", 0),
    ],
)
async def test_damage_is_a_d6_with_the_weapon_less_armour_and_two_less_untrained(
    pulp, options, damage
):
    await pulp(
        "gm: /init start enemies:Cultist", "dice d6=4,5", f"ana: /attack target:Cultist {options}"
    )
    assert await pulp.stat("Cultist", "health") == 7 - damage


async def test_an_untrained_shot_on_a_one_hits_whomever_the_gm_picks(pulp):
    await pulp(PLAYERS_FIGHT)
    reply = await pulp("dice d6=1,5", 'bea: /attack target:Irene weapon:"light firearm" modifier:9')
    assert (reply.pings, "d6 (5) − 2 untrained = **3**" in reply.public) == (["gm"], True)
    assert await pulp.stat("Irene", "health") == 10


@pytest.mark.parametrize(("face", "unconscious"), [(2, False), (1, True)])
async def test_a_wound_below_zero_asks_whether_to_strain_to_stay_conscious(pulp, face, unconscious):
    assert (await pulp("gm: /damage targets:Irene amount:14")).pings == ["ana"]
    await pulp.refused("ana: /answer spend:8", "at most 7")
    await pulp(f"dice d6={face}", "ana: press Spend 2")
    assert await pulp.stat("Irene", "health") == -6
    assert ("unconscious" in await pulp.conditions("Irene")) is unconscious


@pytest.mark.parametrize("amount", [10, 11, 22])
async def test_nothing_is_asked_at_zero_when_the_roll_cannot_fail_or_of_the_dead(pulp, amount):
    assert (await pulp(f"gm: /damage targets:Irene amount:{amount}")).pings == []


async def test_two_wounded_at_once_share_one_question_with_their_own_difficulties(pulp):
    (message,) = (await pulp("gm: /damage targets:party amount:12")).messages
    assert message.pings == ["ana", "bea"]
    assert "against 2" in (await pulp("ana: press Spend 0")).public
    assert "against 4" in (await pulp("bea: press Spend 0")).public


@pytest.mark.parametrize(("mode", "rating", "mook"), [("purist", 12, "hurt"), ("pulp", 14, "dead")])
async def test_purist_caps_ratings_and_pulp_kills_mooks_at_zero(campaign, mode, rating, mook):
    game = await campaign(mode)
    await game('cid: /character create name:Cy sheet:"Health 14"')
    await game(
        'gm: /npc create name:Thug sheet:"Health 3, mook"', "gm: /damage targets:Thug amount:3"
    )
    assert await game.stat("Cy", "health", "max") == rating
    assert mook in await game.conditions("Thug")
    assert ("Hypnosis" in await game.suggestions("cid", "check", "ability", "hyp")) is (
        mode == "pulp"
    )


async def test_a_weapon_is_posted_under_the_players_own_word(pulp):
    sheet = "Health 9, Firearms 4, Gear: revólver, Attacks: shotgun 12ga +2; puño americano"
    await pulp(f'cid: /character create name:Cy sheet:"{sheet}"')
    for typed, shown in (
        ("light-firearm", "revólver"),
        ("pistol", "pistol"),
        ("shotgun", "shotgun 12ga"),
        ("puño", "Fist"),
    ):
        step = f"gm: /attack character:Cy target:Irene weapon:{typed}"
        assert f"· {shown} →" in (await pulp("dice d6=2", step)).public
