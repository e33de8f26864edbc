import pytest

from bot.features.belongings.parts import BelongingRules
from bot.rules.belongings import Counter, Refill


async def test_a_counter_is_spent_and_never_goes_below_zero(du):
    await du("ana: /counter add name:Wand max:5")
    assert "**Dirk** · Wand 5 → 2/5" in (await du("ana: /use name:wa amount:3")).public
    await du.refused("ana: /use name:Wand amount:3", "2 left")
    await du("ana: /counter refill name:Wand amount:9")
    assert await du.stat("Dirk", "wand") == 5
    await du("gm: /undo", "ana: /counter add name:wand max:8")
    assert await du.stat("Dirk", "wand") == 5
    assert "wand **20/23**" in (await du("ana: /counter add name:wand max:23")).public
    await du("ana: /counter remove name:Wand")
    assert "wand" not in (await du.export("Dirk"))["stats"]


@pytest.mark.parametrize(
    ("step", "refilled"),
    [
        ("/time pass duration:7h resting:Irene", set()),
        ("/time pass duration:8h resting:Tomás", set()),
        ("/time pass duration:8h resting:Irene", {"daily"}),
        ("/scene next", {"scene"}),
        ("/case end", {"scene", "case"}),
    ],
)
async def test_each_counter_refills_at_its_own_time(pulp, step, refilled):
    await pulp(*(f"ana: /counter add name:{each} max:3 left:1 refill:{each}" for each in Refill))
    await pulp(f"gm: {step}")
    stats = (await pulp.export("Irene"))["stats"]
    assert {each for each in Refill if stats[each]["value"] == 3} == refilled


async def test_a_counter_that_heals_rolls_once_for_each_use(pathfinder):
    await pathfinder(
        'ana: /counter add name:Wand max:50 does:"cura 1d8+1"',
        "gm: /damage targets:party amount:20",
        "dice d8=3,5,2",
        "ana: /use name:Wand amount:2 targets:Bruno",
        "ana: /use name:Wand",
    )
    assert await pathfinder.stat("Bruno", "hp") == 10 + 4 + 6
    assert await pathfinder.stat("Lena", "hp") == 2 + 3
    assert await pathfinder.stat("Lena", "wand") == 47


async def test_a_counters_damage_is_the_gms_unless_players_may_deal_it(fight):
    await fight('ana: /counter add name:Fire max:3 does:"damage 1d6"')
    await fight.refused("ana: /use name:Fire", "`targets`")
    assert "to apply: damage 1d6 → Zoog" in (await fight("ana: /use name:Fire targets:Zoog")).public
    await fight("gm: /campaign rule name:players-deal-damage value:on", "dice d6=4")
    await fight("ana: /use name:Fire targets:Zoog")
    assert (await fight.stat("Zoog", "hp"), await fight.stat("Lena", "fire")) == (5, 2)


async def test_each_copy_of_an_npc_spends_its_own_counter_in_secret(pulp):
    made = await pulp("gm: /counter add name:Curse max:2 character:Cultist")
    await pulp('gm: /init start enemies:"Cultist x2"')
    used = await pulp('gm: /use name:Curse character:"Cultist 1"')
    assert "Curse" not in made.public + used.public
    assert [await pulp.stat(f"Cultist {n}", "curse") for n in (1, 2)] == [1, 2]
    assert await pulp.suggestions("ana", "use", "name", character="Cultist 1") == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("name:Wand max:0", "at least 1"),
        ("name:Wand max:3 left:4", "from 0 to 3"),
        ("name:Health max:3", "is a figure"),
        ('name:Wand max:3 does:"heal 1d0"', "sides"),
        ("name:Wand max:3 character:Tomás", "not your character"),
    ],
)
async def test_a_bad_counter_is_refused(pulp, options, cause):
    await pulp.refused(f"ana: /counter add {options}", cause)


async def test_the_counters_that_a_mode_grants_follow_the_sheet_and_stay_spent(du, monkeypatch):
    def prayers(table, sheet):
        level = sheet.value("level")
        return [Counter("Prayer", level, level, Refill.DAILY)] if level else []

    monkeypatch.setattr(
        "bot.features.belongings.unpacking.belonging_rules",
        lambda _: BelongingRules(counters=prayers),
    )
    await du('cid: /character create name:Cy sheet:"Level 2"', "cid: /use name:Prayer")
    await du('cid: /character update sheet:"Level 4"')
    assert (await du.stat("Cy", "prayer"), await du.stat("Cy", "prayer", "max")) == (3, 4)
    await du("cid: /character set stat:Level value:0")
    assert "prayer" not in (await du.export("Cy"))["stats"]
