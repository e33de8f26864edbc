"""The GM's page outside a fight."""

from pathlib import Path

import pytest

from tests.support.game import CASTS, IRENE
from tests.support.taps import Thumb, opened

PREP = Path(__file__).parents[3] / "examples" / "prep" / "low-tide.md"
MOST_TAPS = 5
LETTER = "The clerk's letter"


async def job(game, *labels):
    """Do a job from a fresh panel within the most taps, counting the one that opens the panel."""
    gm = await (await opened(game, "gm"))(*labels)
    assert 1 + gm.taps <= MOST_TAPS, labels
    return gm


@pytest.mark.parametrize(
    ("mode", "ability", "horror", "faced"),
    [
        ("pulp", "Athletics", "2 · Someone tries to kill you", "Stability"),
        ("pathfinder", "Perception", "A first corpse", "DC 10"),
        ("du", "Agility", "Maddening", "Sanity"),
        ("free", "Listen", "1/1d6", "against 10"),
    ],
)
async def test_each_common_job_takes_at_most_five_taps(campaign, mode, ability, horror, faced):
    game, (first, second, enemy) = await campaign(mode), (name for name, _ in CASTS[mode])
    places = "".join(
        f"## Room {n}\n\n> Dust.\n\n### Handout: Page {n}\n\nInk {n}.\n\n" for n in range(6)
    )
    prep = game.database.parent / "prep.md"
    prep.write_text(f"# Six rooms\n\n{places}")  # so that both menus are dropdowns
    await game(f"gm: /prep import file:{prep}")

    opening = await job(game, "Open a scene…", "Room 3", "Open it")
    assert opening.reply.pings == ["ana", "bea"]
    await game("in Room 3")
    assert "Ink 3." in (await job(game, "Handout…", "Page 3", "Give it")).public
    passed = await job(game, "Pass time…", "8 h", "The party rests", "Let it pass")
    assert "8 hours" in passed.public
    assert f"Resting: {first}, {second}" in passed.public
    assert ability in (await job(game, "Call a test…", ability, "Call it")).public
    assert faced in (await job(game, "Horror…", horror, "Face it")).public
    fight = await job(game, "Fight…", enemy, "2", "Start the fight")
    assert f"{enemy} 2" in fight.reply.tracker


async def test_nothing_prepared_is_shown_until_the_gm_picks_it(pulp):
    await pulp(f"gm: /prep import file:{PREP}")
    gm = await opened(pulp, "gm")
    for offer, verb in (("Fight…", "Start the fight"), ("Open a scene…", "Open it")):
        assert verb not in (await gm(offer)).buttons
        await gm("Back")
    assert "Give it" not in (await gm("Handout…")).buttons

    await gm(LETTER, "🔒 Irene", "Give it")
    assert "Bring a lamp" in gm.reply.seen_by("ana")
    assert gm.reply.seen_by("bea") == ""
    assert "Give it" not in (await gm("Handout…", LETTER)).buttons

    await gm("Back", "Next scene here…", "The Archive", "Begin it")
    await gm("Give a clue…", "Occult", "Give it")
    assert "uncle's ring" in gm.reply.seen_by("bea")
    assert "uncle's ring" not in gm.reply.seen_by("ana")
    await gm("Call a test…", "Stealth", "In secret", "Call it")
    assert gm.public == ""
    await gm("End the case…", "End it")
    assert "Case 1" in gm.public


async def test_a_private_scene_is_named_in_a_form_and_keeps_its_secrets(pulp):
    gm = await (await opened(pulp, "gm"))("Open a scene…", "Irene", "Only its cast", "Open it")
    assert (await pulp("gm: fill name:Cellar cast:Irene")).seen_by("bea") == ""
    await pulp("in Cellar", "gm: /turn wait")
    assert "Only its cast**" in (await (await opened(pulp, "gm"))("Open a scene…")).text

    await pulp("wait 3d", "in main")
    gm = await opened(pulp, "gm")
    assert "Irene" not in (await gm("Call a test…", "Stealth")).buttons
    await gm("Back", "Late…", "Skip", "Confirm")
    assert "Irene" in gm.reply.seen_by("ana")
    assert gm.reply.seen_by("bea") == ""
    assert "Waiting for you: #Cellar" in gm.text

    await gm("Move someone to a scene…", "Tomás", "🔒 Cellar", "Move")
    assert not {"Call a test…", "Horror…", "Fight…"} & set(gm.buttons)
    await gm("Close a scene…", "Close it")
    assert "Cellar" not in (await pulp("gm: /scene list")).private


async def test_the_gm_approves_a_newcomer(pulp):
    await pulp(
        "gm: /campaign rule name:open-table value:off",
        f'cai: /character create name:Vera sheet:"{IRENE}"',
    )
    gm = await (await opened(pulp, "gm"))("Newcomer…", "Confirm")
    assert "Newcomer…" not in gm.buttons
    assert await pulp.stat("Vera", "health") == 10


async def test_the_gm_grants_a_recovery(du):
    await du("dice d8=1", "ana: /du roll resource:Essence", "ana: /du recover resource:Essence")
    gm = await (await opened(du, "gm"))("Recovery asked for…", "Confirm")
    assert "Essence" in gm.public
    assert "Recovery asked for…" not in gm.buttons


async def test_a_test_of_a_dice_pool_adds_two_figures_and_may_be_secret(game):
    await game(
        "gm: /campaign create name:Night mode:free",
        'gm: /campaign rule name:test value:"Nd10>=6f1"',
        'ana: /character create name:Vera sheet:"Wits 3, Stealth 2, A 1, B 1, C 1, HP 7/7"',
    )
    gm = await (await opened(game, "gm"))("Call a test…", "Wits")
    await gm.play("choose Stealth for Plus")
    await gm.play("choose In secret, Difficulty · 3 for How")
    await game("dice d10=6,7,2,3,4")
    assert "**2** successes against 3: failure" in (await gm("Call it")).text
    assert gm.public == ""


async def test_a_lone_enemy_who_is_up_gets_its_own_page(pathfinder):
    await pathfinder("dice d20=2,2,20")
    gm = await (await opened(pathfinder, "gm"))("Fight…", "Zoog", "Start the fight")
    assert "hp 9/9" in gm.text.lower()
    assert gm.text == (await Thumb(pathfinder, "gm")("Act")).text

    await gm("All the enemies, and other jobs", "End the fight…", "End the fight")
    await pathfinder.refused("gm: /init show", "no fight")


async def test_a_player_is_offered_none_of_the_gms_jobs(pulp):
    await pulp(f"gm: /prep import file:{PREP}")
    ana = await opened(pulp, "ana")
    assert ana.buttons == ["Search…", "Spend…", "Test…", "Post…"]
    assert ana.panel.menus == {}


async def test_a_character_is_offered_and_a_latecomer_joins_a_fight_by_tap(pulp):
    await pulp('gm: /npc create name:Cy sheet:"Health 8"', "gm: /act")
    await pulp("gm: choose Offer a character…", "gm: press Cy", "gm: press Offer it to the players")
    await pulp('gm: /init start enemies:"Cultist x2" party:Irene', "cid: press Play Cy")
    await pulp("gm: /act", "gm: choose Add someone to the fight…", "gm: press Cy")
    assert "Cy" in (await pulp("gm: press Add them")).public
    await pulp.refused("gm: /init add party:Cy", "already")
