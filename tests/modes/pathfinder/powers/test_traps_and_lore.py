"""Traps pasted as published, and Knowledge checks on an enemy."""

import pytest

PIT = (
    "Hidden Pit CR 3\\nType mechanical; Perception DC 25; Disable Device DC 20\\nEFFECTS\\n"
    "Trigger location; Reset manual\\nEffect 30-ft.-deep pit (3d6 falling damage); "
    "DC 20 Reflex avoids"
)
ARROW = (
    "Arrow Slit CR 1\\nType mechanical; Perception DC 20; Disable Device DC 20\\n"
    "Trigger touch; Reset none\\nEffect Atk +15 ranged (1d8+1/×3)"
)
WALLS = (
    "Weeping Walls CR 5\\nCE haunt\\nNotice Perception DC 20\\nhp 10; Trigger proximity; "
    "Reset 1 day\\nEffect Whoever is near hears their own name (save DC 16)."
)
GHOUL = "CR 2; CE Medium undead; DR 5/silver; Vulnerable to fire"
RECALL = 'ana: /check ability:"Knowledge (religion)" foe:Foe'


@pytest.mark.parametrize(
    ("sheet", "dice", "lost"),
    [
        (PIT, "d20=16 d6=1,2,3", 6),
        (PIT, "d20=17 d6=1,2,3", 0),
        (PIT + "; spikes (Atk +9 melee, 1d4 spikes a target for 1d4+3 each)", "d20=16 d6=1,2,3", 6),
        (ARROW, "d20=2 d8=4", 5),
        (ARROW, "d20=20,10 d8=4,4,4", 15),
        (ARROW.replace("×3", "19-20/x4"), "d20=19,10 d8=1,1,1,1", 8),
    ],
)
async def test_a_trap_deals_what_its_effect_says(duel, sheet, dice, lost):
    game = await duel(fight=False)
    await game(f'gm: /npc create name:Trap sheet:"{sheet}"', f"dice {dice}")
    await game("gm: /use character:Trap name:Trap targets:Mara")
    assert await game.stat("Mara", "hp") == 40 - lost


async def test_the_reply_to_a_haunt_says_what_is_left_to_the_gm(duel):
    reply = await (await duel(fight=False))(f'gm: /npc create name:Walls sheet:"{WALLS}"')
    assert "❔ Whoever is near hears their own name" in reply.private


@pytest.mark.parametrize(("roll", "facts"), [(4, 0), (9, 1), (14, 2)])
async def test_a_knowledge_check_tells_a_fact_for_each_five_once_the_gm_allows(duel, roll, facts):
    game = await duel(GHOUL, "Skills Knowledge (religion) +8")
    rolled = await game(f"dice d20={roll}", RECALL)
    assert rolled.pings == ["gm"]
    assert "silver" not in rolled.seen_by("ana")
    told = (await game("gm: press For the GM", "gm: press Tell them")).seen_by("ana")
    assert ("Foe" in told, "silver" in told, "fire" in told) == (True, facts > 0, facts > 1)


async def test_a_failed_knowledge_check_reads_like_one_that_succeeded(duel):
    game = await duel(GHOUL, "Skills Knowledge (religion) +8")
    rolled = await game("dice d20=3", RECALL)
    assert rolled.pings == ["gm"]
    assert "Tell them" not in (await game("gm: press For the GM")).buttons


async def test_a_traps_sheet_gives_its_effect_and_its_attack_names_it_once(duel):
    game = await duel(fight=False)
    sheet = (await game(f'gm: /npc create name:Slit sheet:"XP 1.200; {ARROW}"')).private
    assert await game.stat("Slit", "xp") == 1200
    assert "Effect: ranged attack +15; critical x3; 1d8+1 damage" in sheet
    post = (await game("dice d20=2", "gm: /use character:Slit name:Slit targets:Mara")).public
    assert all(line.count("Slit") <= 1 for line in post.splitlines())
