import pytest

from bot.modes.pathfinder.rules.damage import DamagePoints
from bot.modes.pathfinder.rules.defences import (
    Damage,
    DamageOrigin,
    DefenceApplied,
    through_defences,
)
from bot.modes.pathfinder.sheets.reader import PathfinderReader


def land(block, *parts, origin=DamageOrigin.WEAPON, helpless=False, **rest):
    """Each part is its amount and types: `7 fire`."""
    harms = tuple(DamagePoints(int(part.split()[0]), tuple(part.split()[1:])) for part in parts)
    target = PathfinderReader().read("It", block).sheet
    return through_defences(Damage(harms, origin, **rest), target, helpless)


@pytest.mark.parametrize(
    ("reduction", "types", "qualities", "lands"),
    [
        ("5/bludgeoning", "piercing", (), 3),
        ("5/bludgeoning", "bludgeoning piercing", (), 8),
        ("10/-", "slashing", ("magic", "adamantine"), 0),
        ("5/good or silver", "slashing", ("silver",), 8),
        ("5/good and silver", "slashing", ("silver",), 3),
        ("5/cold iron, epic, and good", "slashing", ("cold-iron", "good"), 3),
        ("5/magic and slashing", "slashing", ("magic",), 8),
        ("5/magic, DR 2/-", "slashing", ("magic",), 6),
        ("5/magic, DR 2/-", "slashing", (), 3),
    ],
)
def test_the_best_reduction_that_is_not_bypassed_holds(reduction, types, qualities, lands):
    assert land(f"DR {reduction}", f"8 {types}", qualities=qualities).hit_points == lands


def test_reduction_comes_once_off_a_weapon_and_its_sneak_attack_but_not_off_energy():
    landed = land("DR 5/bludgeoning", "3 piercing", "7 precision", "4 fire")
    assert (landed.hit_points, landed.reasons) == (9, (DefenceApplied("dr", -5),))


def test_spells_ignore_reduction_and_an_amount_with_no_type_lands_whole():
    assert land("DR 5/-", "8 bludgeoning", origin=DamageOrigin.SPELL).hit_points == 8
    shade = "Medium undead (incorporeal); DR 5/-"
    assert land(shade, "8", origin=DamageOrigin.UNKNOWN).hit_points == 8


def test_a_defence_that_may_not_hold_is_applied_and_marked():
    assert land("DR 5/slashing", "8").reasons == (DefenceApplied("dr", -5, unsure=True),)
    typed = land("DR 5/silver", "8 slashing", origin=DamageOrigin.UNKNOWN)
    assert typed.reasons == (DefenceApplied("dr", -5, unsure=True),)
    warded = land("Immune fire (120 points)", "8 fire")
    assert warded.reasons == (DefenceApplied("immune-fire", -8, unsure=True),)


def test_the_save_comes_first_then_resistance_then_vulnerability():
    block = "Resist fire 10; Weaknesses vulnerable to fire"
    landed = land(block, "35 fire", origin=DamageOrigin.SPELL, save="ref", saved=True)
    assert landed.hit_points == 10
    assert [(each.defence, each.change) for each in landed.reasons] == [
        ("save", -18),
        ("resist-fire", -10),
        ("vulnerable-fire", 3),
    ]


def test_resistance_counts_once_for_a_blow_and_halving_rounds_its_sum():
    assert land("Resist fire 5", "4 fire", "4 fire").hit_points == 3
    assert land("AC 10", "5 fire", "5 cold", save="fort", saved=True).hit_points == 5


@pytest.mark.parametrize(
    ("trait", "save", "saved", "helpless", "lands"),
    [
        ("evasion", "ref", True, False, 0),
        ("evasion", "ref", False, False, 21),
        ("evasion", "fort", True, False, 10),
        ("evasion", "ref", True, True, 10),
        ("improved evasion", "ref", False, False, 10),
        ("improved evasion", "ref", True, False, 0),
    ],
)
def test_evasion_serves_a_reflex_save_unless_helpless(trait, save, saved, helpless, lands):
    landed = land(
        f"Defensive Abilities {trait}", "21 fire", save=save, saved=saved, helpless=helpless
    )
    assert landed.hit_points == lands


@pytest.mark.parametrize(
    ("parts", "origin", "qualities", "lands"),
    [
        (["9 slashing"], DamageOrigin.WEAPON, (), 0),
        (["9 slashing", "6 precision"], DamageOrigin.WEAPON, ("magic",), 4),
        (["9 slashing", "6 precision"], DamageOrigin.WEAPON, ("magic", "ghost-touch"), 15),
        (["9 fire"], DamageOrigin.SPELL, (), 4),
        (["9 force"], DamageOrigin.SPELL, (), 9),
    ],
)
def test_the_incorporeal_take_half_from_magic_and_all_from_force(parts, origin, qualities, lands):
    block = "CE Medium undead (incorporeal)"
    assert land(block, *parts, origin=origin, qualities=qualities).hit_points == lands


@pytest.mark.parametrize(
    ("size", "part", "area", "lands"),
    [
        ("Tiny", "9 slashing", False, 4),
        ("Tiny", "9 bludgeoning", False, 9),
        ("Diminutive", "9 bludgeoning", False, 0),
        ("Fine", "9 fire", False, 9),
        ("Fine", "9 fire", True, 13),
    ],
)
def test_a_swarm_shrugs_off_weapons_and_suffers_from_areas(size, part, area, lands):
    assert land(f"N {size} vermin (swarm)", part, area=area).hit_points == lands


def test_a_type_brings_its_immunities():
    assert land("NE Medium undead", "6 bludgeoning nonlethal").harms == ()
    assert land("NE Medium undead", "3 str-damage", "2 wis-damage").harms == (
        DamagePoints(2, ("wis-damage",)),
    )
    assert land("N Large ooze", "5 slashing", "7 precision").hit_points == 5
    assert land("N Small outsider (fire)", "7 fire", "7 cold").hit_points == 10


def test_damage_to_a_score_takes_no_hit_points():
    landed = land("DR 5/-", "3 str-damage")
    assert (landed.hit_points, landed.harms) == (0, (DamagePoints(3, ("str-damage",)),))


def test_only_listed_damage_that_lands_stops_regeneration():
    troll = "hp 63; regeneration 5 (acid or fire); Resist acid 5"
    stops = [land(troll, part).stops_regeneration for part in ("9 slashing", "1 fire", "4 acid")]
    assert stops == [False, True, False]
