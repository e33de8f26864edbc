import pytest

from bot.features.characters.bestiaries import MOST_BLOCKS

BLOCKS = """Monsters for the crypt

Bone Rat CR 1/3
XP 135
NE Tiny undead
Init +2; Senses darkvision 60 ft.; Perception +1
DEFENSE
AC 14, touch 14, flat-footed 12
hp 4 (1d8)
Fort +0, Ref +2, Will +2
OFFENSE
Melee bite +4 (1d3-3)

Zoog CR 1
Init +3
AC 14; hp 9

Crypt Warden CR 2
Init +0
AC 17, touch 10, flat-footed 17
hp 19 (3d8+6)
Melee mace +5 (1d8+3)
Grumbling 7 of 9
"""


async def npcs_of(game):
    return (await game("gm: /npc list")).private.replace("*", "").split("\n")


async def test_a_file_of_many_stat_blocks_says_what_it_read_and_what_it_left_out(pathfinder):
    reply = await pathfinder(f"gm: /npc import {pathfinder.attach('crypt.txt', BLOCKS)}")
    assert reply.public == ""
    assert "**2 NPCs** are ready" in reply.private
    assert "**Left out:** “Zoog”. The name Zoog is taken" in reply.private
    assert "Grumbling" in reply.private
    assert [await pathfinder.stat(name, "hp") for name in ("Bone Rat", "Crypt Warden")] == [4, 19]
    await pathfinder("gm: /undo")
    assert await npcs_of(pathfinder) == ["Zoog"]


async def test_blocks_of_one_kind_keep_their_names_apart(pathfinder):
    text = "Ant, Giant CR 2\nInit +0\nAC 15; hp 18\n\nAnt, Worker CR 1\nInit +0\nAC 15; hp 9"
    await pathfinder(f"gm: /npc import {pathfinder.attach('ants.txt', text)}")
    assert await npcs_of(pathfinder) == ["Zoog", "Ant (Giant)", "Ant (Worker)"]


async def test_a_name_picks_one_block_of_many(pathfinder):
    await pathfinder(f"gm: /npc import {pathfinder.attach('crypt.txt', BLOCKS)} name:warden")
    assert await npcs_of(pathfinder) == ["Zoog", "Crypt Warden"]


@pytest.mark.parametrize("title", ["## {}", "Name: {}", "Nombre: {}", "{}", "**{}**"])
@pytest.mark.parametrize("mode", ["pulp", "du"])
async def test_every_mode_cuts_a_file_at_each_name(campaign, mode, title):
    game = await campaign(mode)
    text = f"{title.format('Old Tom')}\r\nHealth 5\r\n\r\n{title.format('Thug 2')}\r\nHealth 8\r\n"
    await game(f"gm: /npc import {game.attach('cast.md', text)}")
    assert [await game.stat(name, "health") for name in ("Old Tom", "Thug 2")] == [5, 8]


async def test_one_block_with_headings_is_still_one_npc(pathfinder):
    text = "Name: Ogre\n## Defense\nAC 17; hp 30\n## Offense\nMelee club +7 (2d8+7)"
    await pathfinder(f"gm: /npc import {pathfinder.attach('o.md', text)}")
    assert await npcs_of(pathfinder) == ["Zoog", "Ogre"]


async def test_a_file_of_too_many_or_of_none_that_can_be_made_is_refused(pulp):
    many = "".join(f"# Thug {n}\nHealth 5\n" for n in range(MOST_BLOCKS + 1))
    await pulp.refused(f"gm: /npc import {pulp.attach('a.md', many)}", f"at most {MOST_BLOCKS}")
    taken = pulp.attach("b.md", "# Irene\nHealth 5\n# Cultist\nHealth 5")
    await pulp.refused(f"gm: /npc import {taken}", "is taken")
    await pulp.refused(f"ana: /npc import {taken}", "GM alone")


@pytest.mark.parametrize("mode", ["pulp", "pathfinder", "du"])
@pytest.mark.parametrize(
    "prose",
    [
        "He is 60 and has kept the light for 30 years. He fears the sea.",
        "Tiene 60 años y cojea. No habla del faro.",
        "a nervous clerk",
    ],
)
async def test_an_npc_may_be_only_a_name_and_prose(campaign, mode, prose):
    game = await campaign(mode)
    reply = await game(f'gm: /npc create name:Keeper sheet:"{prose}"')
    assert "no figures" in reply.private
    assert (await game("gm: /character show character:Keeper")).private.endswith(prose)
    assert (await game.export("Keeper"))["stats"] == {}


async def test_prose_beside_figures_is_kept_apart_from_them(pulp):
    text = "Name: Keeper\nHe has been here since 1890, he says.\n\nHealth 6, Boating 3\nHe lies about the wreck."
    await pulp(f"gm: /npc import {pulp.attach('k.txt', text)}")
    assert set((await pulp.export("Keeper"))["stats"]) == {"health", "boating"}
    shown = (await pulp("gm: /character show character:Keeper")).private
    assert shown.endswith("since 1890, he says.\n\nHe lies about the wreck.")
