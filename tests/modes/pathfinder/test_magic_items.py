"""Potions, scrolls and wands."""

import pytest

from bot.modes.pathfinder.sheets.repertoire import library
from bot.modes.pathfinder.sheets.spell_lists import power_in

HURT = "gm: /damage targets:Mara amount:20"
WAND = "Gear wand of cure light wounds (12 charges)"


@pytest.mark.parametrize(
    ("name", "note", "held"),
    [
        ("potion of cure light wounds", "", ("cure-light-wounds", 1, 11)),
        ("CLW wand", "", ("cure-light-wounds", 1, 11)),
        ("Scroll of fireball", "", ("fireball", 5, 14)),
        ("wand of magic missile", "CL 5th", ("magic-missile", 5, 11)),
        ("varita de bola de fuego (NL 7)", "", ("fireball", 7, 14)),
        ("heavy steel shield", "", None),
        ("potion of moonlight", "", None),
        ("potion of cure light wounds", "tastes wrong", None),
        ("potion of cure light wounds", "heal 2d8", None),
    ],
)
def test_an_item_holds_the_spell_of_its_name_at_the_lowest_level_or_its_own(name, note, held):
    spell = power_in(name, note, library())
    assert (spell and (spell.key, spell.caster_level, spell.dc)) == held


async def test_a_potion_heals_whoever_drinks_it_even_in_a_rage(duel):
    game = await duel(hero="Special Attacks rage (9 rounds/day)\\nGear 2 potions of CLW")
    await game(HURT, "ana: /stance name:Rage")
    assert "2 → 1" in (await game("dice d8=5", "ana: /use name:potion")).public
    assert await game.stat("Mara", "hp") == 40 - 20 + 8 + 6


@pytest.mark.parametrize("command", ["/use name:wand", "/cast spell:CLW using:wand"])
async def test_a_wand_casts_at_its_own_level_and_not_its_holders(duel, command):
    game = await duel(hero=WAND)
    await game(HURT, "dice d8=5", f"ana: {command}")
    assert await game.stat("Mara", "hp") == 26
    assert await game.stat("Mara", "wand-of-cure-light-wounds") == 11


async def test_a_hostile_scroll_needs_targets_and_the_turn(duel):
    game = await duel(hero="Gear scroll of fireball x2")
    await game.refused("ana: /use name:scroll", "targets")
    await game("dice d20=13 d6=2,2,2,2,2", "ana: /use name:scroll targets:Foe done:true")
    assert await game.stat("Foe", "hp") == 20
    await game.refused("ana: /use name:scroll targets:Foe", "turn")


@pytest.mark.parametrize(("foe", "left"), [("NE Medium undead", 13), ("", 20)])
async def test_a_channel_to_harm_hurts_the_undead_and_heals_nobody(duel, foe, left):
    game = await duel(foe, "Special Attacks channel positive energy (DC 14, 2d6)")
    await game("gm: /damage targets:Foe amount:10")
    await game(
        "ana: /act",
        "ana: press Channel positive energy · 3/3…",
        "ana: press Harm",
        "dice d20=2 d6=3,4",
    )
    await game("ana: press Use and end turn")
    assert await game.stat("Foe", "hp") == left


@pytest.mark.parametrize(
    ("hero", "offer", "button"),
    [
        ("Cleric Spells Prepared (CL 4th)\\n2nd-lesser restoration", "Cast…", "Cast"),
        ("Gear wand of lesser restoration (5 charges)", "Use…", "Use"),
    ],
)
async def test_the_panel_offers_a_remedy_that_only_another_needs(duel, hero, offer, button):
    game = await duel(hero=hero, fight=False)
    await game('bea: /character create name:Vex sheet:"Level 1; hp 9; Str 10; Con 10"')
    await game('gm: /damage targets:Vex amount:"3 Str"', "ana: /act", f"ana: press {offer}")
    await game("dice d4=2", f"ana: press {button}")
    assert await game.stat("Vex", "str-damage") == 1
