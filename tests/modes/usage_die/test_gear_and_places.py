"""What a character carries, and where they are, decide what happens."""

import pytest


async def crew(game, gear):
    sheet = f"Level 3, Health 30, Mind 10, Intuition 9, Essence d8, Sanity d8\\nGear: {gear}"
    await game(f'cid: /character create name:Nix sheet:"{sheet}"')


async def is_hurt_by_vacuum(game):
    await game("dice d6=5", "gm: /hazard vacuum targets:Nix")
    return await game.stat("Nix", "health") == 25


@pytest.mark.parametrize(
    ("gear", "is_hurt"),
    [
        ("space suit, torch", False),
        ("torch, traje espacial", False),
        ("torch, old space suit (patched), rope", False),
        ("torch, suit of cards", True),
    ],
)
async def test_a_suit_protects_wherever_it_stands_on_the_gear_line(du, gear, is_hurt):
    await crew(du, gear)
    assert await is_hurt_by_vacuum(du) == is_hurt


@pytest.mark.parametrize(
    ("gear", "step", "is_hurt"),
    [
        ("torch", 'cid: /item add name:"space suit"', False),
        ("space suit", 'cid: /item give name:"space suit" to:Dirk', True),
        ("space suit", "gm: /character set stat:suited value:no character:Nix", True),
    ],
)
async def test_it_protects_only_while_it_is_worn(du, gear, step, is_hurt):
    await crew(du, gear)
    await du(step)
    assert await is_hurt_by_vacuum(du) == is_hurt


async def test_zero_gravity_holds_for_whoever_enters_and_not_for_whoever_leaves(du):
    await du("gm: /scene open name:Hold cast:Dirk", "in Hold", "gm: /hazard zero-g")
    assert await du.conditions("Noor") == set()
    await du("gm: /scene move targets:Noor to:Hold")
    assert await du.conditions("Noor") == {"weightless"}
    await du("gm: /scene open name:Bridge cast:Dirk")
    assert await du.conditions("Dirk") == set()
    await du("gm: /hazard zero-g remove:true")
    assert await du.conditions("Noor") == set()


async def test_hacking_needs_a_device_or_the_gms_leave(du):
    await crew(du, "torch, rope")
    await du("gm: /hack device name:Door levels:1,1,1", "dice d20=20,20")
    await du.refused("cid: /hack try device:Door", "no hacking device")
    assert "success" in (await du("gm: /hack try device:Door character:Nix")).public
    await du('cid: /item add name:"dispositivo de hackeo"')
    assert "success" in (await du("cid: /hack try device:Door")).public


async def test_a_device_can_be_prepared_unseen(du):
    assert (await du("gm: /hack device name:Reactor levels:2 hidden:true")).seen_by("ana") == ""
    assert await du.suggestions("ana", "hack try", "device") == []
    assert "Reactor" in (await du("gm: press Show it to the players")).public
    assert await du.suggestions("ana", "hack try", "device") == ["Reactor"]


@pytest.mark.parametrize("who", ["ana: /item add", "gm: /item add character:Dirk"])
async def test_an_implant_asks_for_the_essence_roll(du, who):
    assert "Roll Essence" in (await du(f'{who} name:"implante ocular"')).buttons
    await du.refused("bea: press Roll Essence", "")
    await du("dice d8=2", "ana: press Roll Essence")
    assert await du.stat("Dirk", "essence") == 6


@pytest.mark.parametrize(
    ("dice", "dropped"),
    [("1d100<=55 adv", 80), ("1d100<55 desventaja", 12), ("1d100>=55 adv", 12), ("1d100 adv", 12)],
)
async def test_advantage_on_a_roll_under_keeps_the_lower_die(du, dice, dropped):
    assert f"~~{dropped}~~" in (await du("dice d100=12,80", f'ana: /roll dice:"{dice}"')).public


async def test_gear_with_a_die_is_a_usage_die_unless_it_is_a_weapon(du):
    await crew(du, "flares d6, oxygen (d8), knife d6")
    stats = (await du.export("Nix"))["stats"]
    assert (stats["flares"]["value"], stats["oxygen"]["value"], "knife" in stats) == (6, 8, False)


async def test_a_weightless_character_moves_on_a_map_only_by_passing_an_agility_roll(du):
    await du("gm: /map new size:6x4", "gm: /map place targets:Dirk at:A1", "gm: /hazard zero-g")
    await du("dice d20=10", "ana: /move to:C1")  # Agility 9 needs 11
    assert (await du.export("Dirk"))["square"] == "A1"
    assert "drifting" in await du.conditions("Dirk")
    await du("dice d20=11", "ana: /move to:C1")
    assert (await du.export("Dirk"))["square"] == "C1"
    assert "drifting" not in await du.conditions("Dirk")
