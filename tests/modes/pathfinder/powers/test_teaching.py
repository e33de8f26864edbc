"""`/power`, and the use of the powers that a table has taught."""

import pytest

LANCE = (
    "Ember lance: 2/day; ranged touch; 60 ft.; 1d6 fire per level (max 3d6); Reflex DC 14 or prone"
)
FROST_NEEDLES = (
    "Frost Needles\\nSchool evocation [cold]; Level sorcerer/wizard 2\\n"
    "Casting Time 1 standard action\\nComponents V, S\\nRange close (25 ft. + 5 ft./2 levels)\\n"
    "Target one creature\\nDuration instantaneous\\n"
    "Saving Throw Fortitude half; Spell Resistance yes\\n"
    "The target takes 1d8 points of cold damage per two caster levels (maximum 5d8)."
)


@pytest.mark.parametrize("typed", ["Ember lance", "ember"])
async def test_a_taught_power_rolls_its_attack_its_capped_dice_and_its_save(duel, typed):
    game = await duel()
    assert "Ember lance" in (await game(f'ana: /power add text:"{LANCE}"')).public
    await game("dice d20=10,13 d6=1,2,3", f'ana: /use name:"{typed}" targets:Foe')
    assert await game.stat("Foe", "hp") == 30 - 6
    assert "prone" in await game.conditions("Foe")
    assert await game.stat("Mara", "ember-lance") == 1


async def test_an_unknown_feat_is_named_on_import_and_applies_once_taught(duel):
    game = await duel(hero="Feats Zany Footwork, Toughness")
    listed = (await game("ana: /power list")).private
    assert listed.index("Zany Footwork") < listed.index("Toughness")
    await game("ana: press Teach it", 'ana: fill text:"Zany Footwork: always; +2 attack"')
    await game("dice d20=3 d6=1", "ana: /attack target:Foe")  # 3 + 5 + 2 against AC 10
    assert await game.stat("Foe", "hp") == 30 - 3


async def test_a_clause_that_is_not_read_gets_a_spelling_and_is_repeated_at_each_use(duel):
    game = await duel()
    reply = await game('ana: /power add text:"Zap: 1d6 acid; Reflx DC 14 half"')
    assert "Reflx DC 14 half" in reply.private
    assert "`Reflex DC 14 half`" in reply.private
    used = await game("dice d6=4", "ana: /use name:Zap targets:Foe")
    assert "❔" in used.public
    assert "Reflx DC 14 half" in used.public
    assert await game.stat("Foe", "hp") == 26


async def test_an_enemys_power_and_its_unread_clause_are_the_gms_alone(duel):
    game = await duel(foe="Special Attacks grave howl")
    taught = await game('gm: /power add text:"Grave howl: 1d6 sonic; it wakes the king"')
    assert taught.public == ""
    await game.refused('ana: /power show name:"Grave howl"', "no power")
    used = await game("ana: /done", 'gm: /use name:"grave howl" targets:Mara')
    assert "king" not in used.seen_by("ana")
    assert "king" in (await game("gm: press For the GM")).private


async def test_a_campaigns_power_replaces_the_built_in_one_until_it_is_removed(duel):
    game = await duel(hero="Spells Known (CL 1st)\\n1st (4/day)—magic missile")
    await game('gm: /power add text:"Magic missile: spell 1; one foe; 1d12 force"')
    await game("dice d12=11", 'ana: /cast spell:"magic missile" targets:Foe')
    await game('gm: /power remove name:"magic missile"')
    await game("dice d4=2", 'ana: /cast spell:"magic missile" targets:Foe')
    assert await game.stat("Foe", "hp") == 30 - 11 - 3


async def test_a_pasted_spell_keeps_its_header_and_its_one_plain_outcome(duel):
    game = await duel(hero="Spells Prepared (CL 4th)\\n2nd—frost needles (DC 15)")
    taught = (await game(f'ana: /power add text:"{FROST_NEEDLES}"')).public
    assert "close" in taught
    assert "❔" not in taught
    await game("dice d20=15 d8=8,5", 'ana: /cast spell:"frost needles" targets:Foe')
    assert await game.stat("Foe", "hp") == 30 - 13 // 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('ana: /power add text:"Fine: 1d6 fire\\nBad: blah blah"', "blah blah"),
        ('ana: /power add text:"2d6 fire"', "no name"),
        ('ana: /power add text:"Cheat: always; -9 AC" character:Foe', "Foe"),
        ('zoe: /power add text:"Cheat: always; +9 attack"', "no character"),
        ('ana: /power add text:"' + "A: 1d6 fire\\n" * 51 + '"', "50"),
    ],
)
async def test_what_cannot_be_taught_is_refused_whole(duel, line, cause):
    await (await duel()).refused(line, cause)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
async def test_a_file_of_powers_is_read_as_windows_saves_it(duel, encoding):
    game = await duel(fight=False)
    text = "Aliento de ceniza: 1/día; cono de 15 pies; 3d6 de fuego\r\n\r\nAscua: 1d4 de fuego\r\n"
    reply = await game(f"gm: /power add {game.attach('poderes.txt', text.encode(encoding))}")
    assert "Aliento de ceniza: 1/day; 15-ft. cone; 3d6 fire" in reply.private
    assert "Ascua: 1d4 fire" in reply.private


async def test_a_prep_file_teaches_the_powers_under_its_heading(duel):
    game = await duel(foe="Special Attacks ashen breath")
    prep = "# Crypt\n\n## Powers\n- Ashen breath: 30-ft. cone; 2d6 fire; Reflex DC 17 half\n"
    await game(f"gm: /prep import {game.attach('crypt.md', prep)}", "ana: /done")
    await game("dice d20=14 d6=6,3", 'gm: /use name:"ashen breath" targets:Mara')
    assert await game.stat("Mara", "hp") == 40 - 9 // 2


async def test_standing_orders_can_name_a_power(duel):
    game = await duel()
    await game('ana: /power add text:"Zap: 2/day; 1d6 acid"', "ana: /done")
    await game("ana: /orders set weapon:Zap after:0h", "dice d6=5", "gm: /done")
    assert await game.stat("Foe", "hp") == 25
    assert await game.stat("Mara", "zap") == 1


async def test_the_panel_uses_a_power_on_a_target_in_three_taps(duel):
    game = await duel()
    await game('ana: /power add text:"Zap: 2/day; 1d6 acid"')
    await game(
        "ana: press Act", "ana: press Zap · 2/2…", "dice d6=5", "ana: press Use and end turn"
    )
    assert await game.stat("Foe", "hp") == 25


async def test_the_panel_lets_an_area_include_an_ally(duel):
    game = await duel()
    await game('ana: /power add text:"Blast: 20-ft. burst; 1d6 fire"')
    await game("ana: /act", "ana: press Blast…", "ana: press Mara")
    await game("dice d6=5", "ana: press Use and go on")
    assert (await game.stat("Foe", "hp"), await game.stat("Mara", "hp")) == (25, 35)
