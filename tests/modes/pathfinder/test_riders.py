"""What a hit carries, and afflictions running their course."""

import pytest

VENOM = "Fort DC 14; frequency 1/round for 4 rounds; effect 1d2 Str; cure 2 consecutive saves"
FEVER = "Fort DC 12; onset 1 day; frequency 1/day; effect 1d3 Dex; cure 1 save"
SNAKE = (
    f"Melee bite +5 (1d4 plus poison)\\nSPECIAL ABILITIES\\nPoison (Ex) Bite—injury; save {VENOM}"
)
BITE = "gm: /attack target:Mara"
ROUND = ("gm: /done", "ana: /done")


@pytest.fixture
def ambush(duel):
    """Foe is up."""

    async def start(foe, hero=""):
        game = await duel(foe, hero)
        await game("ana: /done")
        return game

    return start


async def test_poison_strikes_at_once_and_then_each_turn_until_the_saves_cure_it(ambush):
    game = await ambush(SNAKE)
    reply = await game("dice d20=15,2 d4=1 d2=2", BITE)
    assert "14" not in reply.seen_by("ana")
    await game("dice d20=15", *ROUND, "dice d20=2 d2=1", *ROUND)
    assert await game.stat("Mara", "str-damage") == 3
    assert "poisoned" in await game.conditions("Mara")
    await game("dice d20=15", "gm: /done")  # one save only, but it was the last of four rounds
    assert "poisoned" not in await game.conditions("Mara")


async def test_another_dose_raises_the_dc_and_lengthens_the_poison(ambush):
    game = await ambush(SNAKE)
    await game("dice d20=15,2,15,2 d4=1,1 d2=1,1", BITE, BITE)
    sheet = (await game("ana: /character show")).private
    assert "DC 16" in sheet
    assert "4 more times" in sheet  # 4 + 2, less the two that have struck


async def test_a_bite_that_reduction_stops_carries_no_poison(ambush):
    game = await ambush(SNAKE, "DR 5/-")
    reply = await game("dice d20=15,1 d4=4", BITE)
    assert "unaffected by poison" in reply.public


async def test_a_full_attack_settles_each_blows_rider_before_the_next_blow(ambush):
    game = await ambush(
        "Melee 2 claws +0 (1d4 plus paralysis)\\nSpecial Attacks paralysis (1d4+1 rounds, DC 13)"
    )
    await game("dice d20=15,2,4,20 d4=3,1,4", f"{BITE} full:true")
    assert "paralysed" in await game.conditions("Mara")
    assert await game.stat("Mara", "hp") == 33  # a 4 hits the helpless


@pytest.mark.parametrize(
    ("rider", "d20", "gained"), [("grab", 9, "grappled"), ("trip", 13, "prone")]
)
async def test_a_free_manoeuvre_follows_the_hit(ambush, rider, d20, gained):
    game = await ambush(f"Melee bite +5 (1d4 plus {rider})")
    await game(f"dice d20=15,{d20 - 1}", BITE)
    assert gained not in await game.conditions("Mara")
    await game(f"dice d20=15,{d20}", BITE)
    assert gained in await game.conditions("Mara")


async def test_bleeding_costs_hit_points_each_turn_until_any_healing(ambush):
    game = await ambush("Melee bite +5 (1d4 plus bleed 2)")
    await game("dice d20=15,15 d4=1,1", BITE, BITE, *ROUND, "gm: /done")
    assert await game.stat("Mara", "hp") == 34
    await game("gm: /heal targets:Mara amount:1", "ana: /done", "gm: /done")
    assert await game.stat("Mara", "hp") == 35


async def test_a_burn_adds_its_dice_and_goes_on_for_those_who_fail_the_save(ambush):
    game = await ambush("Melee slam +5 (1d8 plus burn)\\nSpecial Attacks burn (1d6, DC 14)")
    await game("dice d20=15,2 d8=1 d6=2,3 d4=1", BITE, *ROUND, "gm: /done")
    assert await game.stat("Mara", "hp") == 34
    assert "burning" not in await game.conditions("Mara")


async def test_a_negative_level_lowers_rolls_and_hit_points_and_as_many_as_levels_kill(ambush):
    game = await ambush(
        "Melee slam +5 (1d4 plus energy drain)\\nSpecial Attacks energy drain (2 levels, DC 14)"
    )
    await game("dice d20=15 d4=1", BITE)
    assert [await game.stat("Mara", key) for key in ("hp", "will", "cmd")] == [29, 1, 15]
    assert await game.stat("Foe", "temp-hp") == 2 * 5
    await game("gm: /undo", "dice d20=20,15 d4=1,1", BITE)  # a critical hit drains four
    assert "dead" in await game.conditions("Mara")


@pytest.mark.parametrize("rider", ["soul lock", "poison"])
async def test_a_rider_that_is_unknown_or_lacks_figures_is_left_to_the_gm(ambush, rider):
    game = await ambush(f"Melee bite +5 (1d4 plus {rider})")
    assert f"GM to settle: {rider}" in (await game("dice d20=15", BITE)).public


async def test_a_rider_on_a_sheet_with_no_such_save_does_not_refuse_the_attack(ambush):
    game = await ambush(SNAKE)
    await game('gm: /npc create name:Cow sheet:"AC 5; hp 9"', "dice d20=15 d4=1")
    assert "GM to settle: poison" in (await game("gm: /attack target:Cow")).public


async def test_a_disease_waits_for_its_onset_and_its_damage_heals_only_once_it_is_gone(duel):
    game = await duel(fight=False)
    await game(f'gm: /afflict targets:Mara name:"Marsh fever" details:"{FEVER}" certain:true')
    assert "Fortitude" not in (await game("gm: /time pass duration:23h")).public
    await game("dice d20=2,2,15 d3=3,2", "gm: /time pass duration:73h resting:true")
    assert await game.stat("Mara", "dex-damage") == 4
    assert "diseased" not in await game.conditions("Mara")


async def test_an_affliction_is_read_in_spanish(duel):
    game = await duel(fight=False)
    details = "Fort CD 14; frecuencia 1/asalto durante 4 asaltos; efecto 1d2 Fue; cura 1 salvación"
    await game("dice d20=2 d2=2", f'gm: /afflict targets:Mara name:Acónito details:"{details}"')
    assert await game.stat("Mara", "str-damage") == 2


async def test_an_affliction_that_cannot_be_applied_as_written_is_refused(duel):
    game = await duel(fight=False)
    await game.refused("gm: /afflict targets:Mara name:Plague", "cannot read")
    details = "Fort DC 12; frequency 1/day; effect 1d3 Dex and hiccups"
    await game.refused(f'gm: /afflict targets:Mara name:Plague details:"{details}"', "hiccups")


async def test_a_player_may_stop_bleeding_but_only_the_gm_gives_or_cures_a_disease(duel):
    game = await duel(fight=False)
    await game(f'gm: /afflict targets:Mara name:Fever details:"{FEVER}" certain:true')
    await game('gm: /afflict targets:Mara name:"bleed 1"')
    await game.refused('ana: /afflict targets:Mara name:"bleed 3"', "GM")
    await game("ana: /afflict targets:Mara name:bleed remove:true")
    await game("dice d20=1 d3=1,1,1", "gm: /time pass duration:1d")
    await game.refused("ana: /afflict targets:Mara name:Fever remove:true", "GM")
    assert await game.conditions("Mara") == {"diseased"}


async def test_an_affliction_with_no_end_strikes_a_limited_number_of_times_at_once(duel):
    game = await duel(fight=False)
    details = "frequency 1/round; effect sickened"
    await game(f'gm: /afflict targets:Mara name:Itch details:"{details}"')
    assert "GM to settle" in (await game("gm: /time pass duration:1w")).public


@pytest.mark.parametrize(
    ("hero", "is_paralysed", "asks_the_gm"),
    [
        ("Medium humanoid (elf)", False, False),
        ("Half-elf ranger 4", False, False),
        ("Halfling, Small", True, False),
        ("", True, True),
    ],
)
async def test_a_race_that_a_rider_spares_is_immune(ambush, hero, is_paralysed, asks_the_gm):
    game = await ambush(
        "Melee bite +5 (1d4 plus paralysis)\\n"
        "Special Attacks paralysis (2 rounds, DC 13, elves are immune to this effect)",
        hero,
    )
    reply = await game("dice d20=15,2 d4=1", BITE)
    assert ("paralysed" in await game.conditions("Mara")) == is_paralysed
    assert ("to settle" in reply.public) == asks_the_gm


@pytest.mark.parametrize(("size", "is_held"), [("Medium", True), ("Large", False)])
async def test_a_grab_reaches_the_size_that_it_names(ambush, size, is_held):
    foe = "N Tiny animal\\nMelee bite +5 (1d4 plus grab)\\nSpecial Attacks grab (Medium)"
    game = await ambush(foe, f"{size} humanoid")
    reply = await game("dice d20=15,19 d4=1", BITE)
    assert ("grappled" in await game.conditions("Mara")) == is_held
    assert "to settle" not in reply.public


async def test_a_poison_may_deal_energy_damage_which_meets_resistance(ambush):
    game = await ambush(SNAKE.replace("1d2 Str", "2d6 fire damage and 1d2 Str"), "Resist fire 5")
    await game("dice d20=15,2 d4=1 d6=4,4 d2=2", BITE)
    assert [await game.stat("Mara", key) for key in ("hp", "str-damage")] == [40 - 1 - 3, 2]
