import pytest

from tests.support.game import LENA

VEX = (
    "Level 4; Init +6; AC 19, touch 14, flat-footed 15; hp 31; Fort +4, Ref +10, Will +4; "
    "Melee rapier +9/+4 (1d6+2) or mace +7 (1d8+1); Special Attacks sneak attack +2d6, "
    "rage (5 rounds/day); Str 14, Dex 18, Con 12, Int 16, Wis 12, Cha 12; Base Atk +4; CMB +6; "
    "CMD 19; Feats Power Attack; Wizard Spells Prepared (CL 3rd) "
    "1st-magic missile (2), mage armor, burning hands (DC 14)"
)
GHOUL = (
    "CR 1; Init +0; AC 14, touch 12, flat-footed 12; hp 37; Fort +2, Ref +2, Will +5; CMD 14; "
    "Melee bite +3 (1d6+1), 2 claws +3 (1d4+1); Str 13, Dex 15, Con 10, Int 13, Wis 14, Cha 14"
)


@pytest.fixture
async def crypt(game):
    """Vex (ana) and Lena (bea) are up, and then come Ghoul 1 and Ghoul 2."""
    await game.opening.play(
        "gm: /campaign create name:Crypt mode:pathfinder",
        f'ana: /character create name:Vex sheet:"{VEX}"',
        f'bea: /character create name:Lena sheet:"{LENA}"',
        f'gm: /npc create name:Ghoul sheet:"{GHOUL}"',
        "dice d20=18,15,3,2",
        'gm: /init start enemies:"Ghoul x2"',
    )
    return game
