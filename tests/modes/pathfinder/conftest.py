import pytest

HERO = (
    "Level 4; Init +0; AC 15, touch 12, flat-footed 13; hp 40; Fort +3, Ref +3, Will +3; "
    "Base Atk +3; CMB +5; CMD 17; Melee rapier +5 (1d6+2/18-20) or mace +5 (1d8+2); "
    "Str 14, Dex 14, Con 12, Int 10, Wis 16, Cha 10"
)
FOE = (
    "Level 2; Init +0; AC 10, touch 10, flat-footed 10; hp 30; Fort +0, Ref +0, Will +0; "
    "CMB +4; CMD 12; Str 10, Dex 10, Con 10"
)


@pytest.fixture
def duel(game):
    """Ana's Mara against the GM's Foe, each with more on their sheet. Foe is up second."""

    async def start(foe="", hero="", fight=True):
        await game(
            "gm: /campaign create name:Test mode:pathfinder",
            f'ana: /character create name:Mara sheet:"{HERO}\\n{hero}"',
            f'gm: /npc create name:Foe sheet:"{FOE}\\n{foe}"',
        )
        if fight:
            await game("dice d20=15,5", "gm: /init start enemies:Foe")
        return game

    return start
