import pytest


async def test_a_roll_needs_no_campaign(game):
    reply = await game("dice d20=10", 'ana: /roll dice:"1d20+5 vs 15 Percepción"')
    assert reply.public == "**ana** · Percepción\n1d20 (10) + 5 = **15** against 15: success"
    await game.refused("ana: /roll dice:1d20+will", "no sheet")


@pytest.mark.parametrize(
    ("name", "total"),
    [("will", 15), ("voluntad", 15), ("percep", 18), ("str", 12), ("sense motive", 13)],
)
async def test_a_roll_adds_a_bonus_from_the_sheet(pathfinder, name, total):
    reply = await pathfinder("dice d20=10", f'ana: /roll dice:"1d20+{name} at the door"')
    assert reply.public.startswith("**Lena** · at the door · #5\n")
    assert reply.public.endswith(f"= **{total}**")


async def test_after_a_dash_a_figure_is_taken_away_and_any_other_word_is_a_label(pathfinder):
    reply = await pathfinder("dice d20=10", 'ana: /roll dice:"1d20 - str - shove"')
    assert reply.public == "**Lena** · shove · #5\n1d20 (10) − 2 str = **8**"
    await pathfinder.refused("ana: /roll dice:1d20+zzyzx", "neither dice nor a figure")


async def test_dropped_and_exploded_dice_and_successes_are_shown(game):
    reply = await game("dice d6=6,2,2,5 d4=4,1 d10=7,3", 'ana: /roll dice:"4d6k3; 1d4!; 2d10>=7"')
    assert reply.public.splitlines()[1:] == [
        "4d6k3 (6, 2, ~~2~~, 5) = **13**",
        "1d4! (4!, 1) = **5**",
        "2d10\\>=7 (7, 3) = **1** success",
    ]


async def test_many_dice_show_the_total_without_the_single_ones(game):
    assert (await game("ana: /roll dice:500d1")).public == "**ana**\n500d1 = **500**"


async def test_a_thousand_rolls_lose_no_total(game):
    reply = await game('ana: /roll dice:"1000x 1d1+999999998"')
    assert reply.public.count("**999999999**") == 1000
    assert max(len(message.text) for message in reply.messages) <= 2000


async def test_a_secret_roll_leaves_a_public_line_and_is_shown_to_the_roller_and_the_gm(pulp):
    reply = await pulp("dice d100=73", 'ana: /roll dice:"d100 pickpocket" secret:true')
    assert reply.public == "**Irene** · secret roll · #5"
    assert "**73**" in reply.private
    await pulp("restart")
    await pulp.refused("bea: press For the GM", "GM alone")
    for person in ("gm", "ana"):
        shown = await pulp(f"{person}: press For the GM")
        assert (shown.public, "**73**" in shown.private) == ("", True)


async def test_a_gms_secret_roll_does_not_name_the_npc(pulp):
    reply = await pulp("gm: /roll dice:d6+scuffling secret:true character:Cultist")
    assert reply.public == "**gm** · secret roll · #5"


async def test_a_skill_with_brackets_in_its_name_can_be_added_to_a_roll(pathfinder):
    await pathfinder('ana: /character set stat:"Knowledge (religion)" value:6', "dice d20=10")
    assert "**16**" in (await pathfinder('ana: /roll dice:"1d20+Knowledge (religion)"')).public
