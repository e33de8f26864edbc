import pytest


@pytest.mark.parametrize(("half", "lena"), [("true", 18), ("false", 22)])
async def test_damage_is_rolled_once_and_a_success_takes_half_or_none(pathfinder, half, lena):
    await pathfinder(
        "dice d20=12,12 d6=4,5", f"gm: /save kind:Reflex dc:14 targets:party damage:2d6 half:{half}"
    )
    assert [await pathfinder.stat(name, "hp") for name in ("Lena", "Bruno")] == [lena, 21]


async def test_saves_are_drawn_in_the_order_that_targets_are_named(pathfinder):
    await pathfinder(
        "dice d20=20,1", 'gm: /save kind:fort dc:14 targets:"Bruno, Lena, bruno" damage:5'
    )
    assert [await pathfinder.stat(name, "hp") for name in ("Lena", "Bruno")] == [17, 30]


async def test_a_player_sees_which_enemies_saved_but_not_their_dice(fight):
    reply = await fight(
        "dice d20=17", "ana: /save kind:Reflejos dc:14 targets:enemigos damage:6 half:true"
    )
    assert "**Zoog** · Reflex · success" in reply.post.text
    assert not any(secret in reply.post.text for secret in ("17", "22", "+ 5", "9 →"))
    assert reply.private == ""
    assert "d20 (17) + 5 = **22**" in (await fight("gm: press For the GM")).private
    assert await fight.stat("Zoog", "hp") == 6


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("kind:Will targets:Bruno dc:10", "not your character"),
        ("kind:Will targets:party dc:10", "not your character"),
        ("kind:Will targets:enemies dc:10", "No enemies"),
        ("kind:Luck targets:Lena", "Fortitude, Reflex, Will"),
        ("kind:Will targets:Lena damage:1d6", "Add `dc`"),
        ("kind:Will targets:Lena dc:10 half:true", "Add `damage`"),
        ('kind:Will targets:Lena dc:10 damage:"1d6;1d6"', "not one amount"),
        ("kind:Will targets:,", "names nobody"),
    ],
)
async def test_a_bad_save_is_refused(pathfinder, options, cause):
    await pathfinder.refused(f"ana: /save {options}", cause)


async def test_a_gumshoe_save_uses_the_standing_spend(pulp):
    await pulp("ana: /character set stat:standing value:2", "dice d6=2,3")
    await pulp("gm: /save kind:Athletics targets:party damage:3")
    assert await pulp.stat("Irene", "athletics") == 6
    assert [await pulp.stat(name, "health") for name in ("Irene", "Tomás")] == [10, 5]


async def test_a_usage_die_save_is_an_attribute_roll(du):
    await du("dice d20=10,8", "gm: /save kind:Agility targets:party damage:7")
    assert [await du.stat(name, "health") for name in ("Dirk", "Noor")] == [13, 12]


async def test_healing_stops_at_the_maximum_and_does_not_raise_the_dead(pathfinder):
    await pathfinder("gm: /damage targets:party amount:5", "bea: /heal targets:Lena amount:2d6+9")
    assert await pathfinder.stat("Lena", "hp") == 22
    await pathfinder("gm: /damage targets:Lena amount:34")
    await pathfinder.refused("bea: /heal targets:Lena amount:5", "is dead")
    await pathfinder.refused("gm: /damage targets:Bruno amount:-5", "negative")
    await pathfinder.refused("cid: /heal targets:Bruno amount:5", "no character")
