"""Common features of published sheets apply with no teaching."""

from tests.support.battles import SWORD, opening

CONJURER = (
    rf"{SWORD}\nFeats Augment Summoning\nSpecial Attacks challenge 1/day\nDefensive Abilities trap sense +1\n"
    r"Arcane School Spell-Like Abilities (CL 5th)\n8/day—acid dart (1d6+2 acid)\n"
    r"Spells Prepared (CL 5th)\n1st—summon monster I\n"
)
DOG = "Summoned; Level 1; Init +1; AC 13; hp 6; Str 13, Dex 13, Con 15; Melee bite +2 (1d4+1)"
BLADE = (
    r"Type mechanical; Perception DC 20; Disable Device DC 20\nTrigger location\n"
    "Effect Atk +10 melee (2d4)"
)
MUMMY = "LE Medium undead; Aura despair (30 ft., paralyzed for 1d4 rounds, Will DC 16 negates)"


async def test_a_conjurer_meets_a_trap_and_a_mummy(game):
    await game(
        *opening(ada=CONJURER, foe=f"{MUMMY}; Melee slam +14 (1d8+10)")[:-1],
        f'ana: /character create name:Dog sheet:"{DOG}"',
        f'gm: /npc create name:Blade sheet:"{BLADE}"',
    )
    await game("dice d20=5", "gm: /use name:Blade character:Blade targets:Ada")
    assert await game.stat("Ada", "hp") == 60  # 15 misses, with +1 against traps
    assert "Fight…" in (await game("gm: /act")).buttons  # though Ada and Bo could tie for ever
    met = await game("dice d20=20,19,2,16,15 d4=2", "gm: /init start enemies:Brute")  # Will +0
    assert met.public.count("1d4") == 1  # though both the block and the built-in line paralyse
    assert "paralysed" in await game.conditions("Bo") - await game.conditions("Ada")
    await game("dice d20=15 d6=3", 'ana: /cast spell:"acid dart" targets:Brute')
    assert await game.stat("Brute", "hp") == 50 - (3 + 2)
    tracker = (await game("gm: /init show")).private
    assert "mind-affecting" not in tracker
    await game('ana: /cast spell:"summon monster I" with:Dog done:true', "gm: /done")
    assert [await game.stat("Dog", each) for each in ("str", "con", "hp")] == [17, 19, 8]
    ended = await game("ana: /use name:challenge targets:Brute", "gm: /init end")
    assert ended.public.count("Challenge") == 1  # as ending, and not also as still running


async def test_the_panel_offers_a_first_summoning_and_a_map_prepared_in_another_channel(game):
    await game(*opening(ada=CONJURER), "ana: /act", "ana: press Cast…")
    assert "New creature…" in (await game("ana: press Cast")).buttons
    await game("gm: /scene open name:Vault", "in Vault", "gm: /act", "gm: choose Open a map…")
    assert "is open" in (await game("gm: press Map 1", "gm: press Open it")).private


async def test_a_helpless_monk_loses_the_bonus_of_the_class(game):
    monk = "level 5 human monk; AC 16, touch 16, flat-footed 14; hp 30; Dex 14, Wis 16"
    await game(*opening()[:-1], f'cid: /character create name:Kit sheet:"{monk}"')
    await game("gm: /effect add name:Paralysed targets:Kit")
    assert await game.stat("Kit", "ac") == 10 - 5


async def test_two_foes_hold_one_fighter_and_an_archer_keeps_magic_arrows(game):
    gear = "Gear +1 seeking arrows (2), shortbow with 50 arrows"
    fighter = "fighter 5; AC 19/12/17; hp 50; Dex 14, Con 10; CMD 15; Gear banded mail"
    await game(*opening(foe=f"Ranged shortbow +3 (1d6); {gear}")[:-1])
    await game(f'cid: /character create name:Kit sheet:"{fighter}; Init +0"')
    await game('gm: /init start enemies:"Brute x2"')
    await game('gm: /attack character:"Brute 1" target:Ada reaction:true')
    assert await game.stat("Brute 1", "arrows") == 49
    for each in ("Brute 1", "Brute 2"):
        await game("dice d20=19", f'gm: /attack character:"{each}" target:Kit manoeuvre:Grapple')
    assert await game.stat("Kit", "ac") == 19 - 2  # armour training let all of the Dex bonus count
    await game("gm: /damage targets:Kit amount:99")
    assert "grappled" not in await game.conditions("Brute 1")
