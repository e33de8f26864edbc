import re

import pytest

PRIVATE = "For the player and the GM alone"


@pytest.mark.parametrize(
    ("mode", "titles"),
    [
        ("pulp", ["General abilities", "Investigative abilities"]),
        (
            "pathfinder",
            ["Defence", "Offence", "Level and ability scores", "Skills", "Sanity", "Attacks"],
        ),
        ("du", ["Attributes", "Attacks"]),
    ],
)
async def test_a_sheet_is_shown_in_sections_and_each_figure_once(campaign, mode, titles):
    game = await campaign(mode)
    await game(
        "ana: /character set stat:+Boating value:3", "ana: /character set stat:Notes value:Shy"
    )
    shown = (await game("ana: /character show")).private
    found = re.findall(r"^__\*\*(.+)\*\*__$", shown, re.MULTILINE)
    assert [each for each in found if each != "Other figures"] == [*titles, PRIVATE]
    assert shown.count("Boating") == 1
    assert shown.endswith("**Notes**: Shy")


async def test_a_speciality_is_shown_with_its_ability(pulp):
    await pulp('ana: /character set stat:"Languages (Latin)" value:2')
    shown = (await pulp("ana: /character show")).private
    assert shown.endswith("abilities**__\nLanguages (Latin) **2**, Library Use **2**")


async def test_the_undeads_immunity_to_what_affects_the_mind_is_said_once(campaign):
    game = await campaign("pathfinder")
    block = "NE Medium undead; AC 12; hp 12 (2d8+3); Fort +0, Ref +0, Will +3; Immune cold"
    await game(f'gm: /npc create name:Zombie sheet:"{block}"')
    shown = (await game("gm: /character show character:Zombie")).private
    assert (shown.count("mind-affecting"), shown.count("cold")) == (1, 1)
