"""Metamagic, concentration and spells that go on. Mara and Foe are the `duel` fixture's."""

import pytest

SORCERER = (
    "Sorcerer Spells Known (CL 6th)\\n3rd (3/day)-haste\\n2nd (4/day)-scorching ray\\n"
    "1st (6/day)-magic missile, shield\\nFeats Empower Spell, Extend Spell"
)
WIZARD = "Wizard Spells Prepared (CL 7th; concentration +9)\\n4th-black tentacles\\n1st-shield"
PRIEST = "Cleric Spells Prepared (CL 3rd; concentration +6)\\n1st-cure light wounds (2)"
TENTACLES = 'ana: /cast spell:"black tentacles" targets:enemies'


async def test_metamagic_spends_the_higher_slot_and_is_refused_without_one(duel):
    game = await duel(hero=SORCERER)
    await game("dice d4=1,2,3", 'ana: /cast spell:"magic missile" targets:Foe with:empower')
    slots = [await game.stat("Mara", f"level-{n}-spells-sorcerer") for n in (1, 3)]
    assert slots == [6, 2]
    await game.refused('ana: /cast spell:"scorching ray" targets:Foe with:empower', "level 4")


async def test_missiles_that_cannot_miss_post_no_verdict(duel):
    game = await duel(hero=SORCERER)
    reply = await game("dice d4=1,2,3", 'ana: /cast spell:"magic missile" targets:Foe')
    assert "success" not in reply.public
    assert await game.stat("Foe", "hp") == 30 - 9


async def test_tentacles_roll_once_for_all_in_the_area(duel):
    game = await duel(hero=WIZARD, fight=False)
    await game("dice d20=15,5,4", 'gm: /init start enemies:"Foe x2"')
    await game("dice d20=2,1 d6=1,1", TENTACLES)
    assert [await game.stat(f"Foe {n}", "hp") for n in (1, 2)] == [25, 25]


@pytest.mark.parametrize(("d20", "hp", "ac"), [(2, 19, 8), (1, 25, 10)])
async def test_tentacles_squeeze_by_themselves_each_round_or_let_go(duel, d20, hp, ac):
    game = await duel(hero=WIZARD)
    await game("dice d20=10 d6=1", f"{TENTACLES} done:true", "dice d20=2", "gm: /use name:escape")
    reply = await game(f"dice d20={d20} d6=2", "gm: /done")
    assert "+ 12 + 5" in reply.public
    assert [await game.stat("Foe", key) for key in ("hp", "ac")] == [hp, ac]


@pytest.mark.parametrize(("d20", "is_lost"), [(16, True), (17, False)])
async def test_casting_in_tentacles_is_against_their_cmb(duel, d20, is_lost):
    """The DC is 10 + their CMB of 12 + the spell's level."""
    game = await duel(PRIEST, WIZARD)
    await game("dice d20=10 d6=1", f"{TENTACLES} done:true", f"dice d20={d20}")
    reply = await game('gm: /cast spell:"cure light wounds"')
    assert ("the spell is lost" in reply.public) is is_lost


async def test_directing_a_running_spell_takes_no_concentration_and_ends_with_it(duel):
    game = await duel(hero=WIZARD)
    await game("dice d20=1", f"{TENTACLES} done:true", "gm: /done")
    reply = await game("gm: /effect add name:Entangled targets:Mara", "dice d20=10", TENTACLES)
    assert "Concentration" not in reply.public
    assert "for 6 rounds" in reply.public
    await game('gm: /effect remove name:"Black tentacles"')
    assert await game.stat("Foe", "ac") == 10


async def test_an_enemy_that_heals_itself_shows_no_dice(duel):
    game = await duel(PRIEST)
    await game("gm: /damage targets:Foe amount:20", "ana: /done", "dice d8=5")
    assert "d8" not in (await game('gm: /cast spell:"cure light wounds"')).public
    assert await game.stat("Foe", "hp") == 10 + 5 + 3


async def test_a_repeated_save_ends_only_what_the_first_would_have_kept_off(duel):
    game = await duel(hero="Wizard Spells Prepared (CL 5th)\\n2nd-glitterdust (DC 15)")
    await game("dice d20=2", "ana: /cast spell:Glitterdust targets:Foe done:true")
    await game("dice d20=19", "gm: /done")
    effects = (await game("gm: /effect list")).private
    assert ("Blinded" in effects, "Glitterdust" in effects) == (False, True)


async def test_healing_that_names_a_private_pool_shows_its_numbers_to_the_caster_alone(duel):
    game = await duel(hero="Sanity 40", fight=False)
    await game("gm: /scene open name:Crypt cast:Mara private:true", "in Crypt")
    await game("ana: /character set stat:Sanity value:23", "gm: /scene close", "in main")
    reply = await game('ana: /cast spell:"cure light wounds" damage:Sanity level:1 using:none')
    assert "**23**" in reply.private
    assert "23" not in reply.public
