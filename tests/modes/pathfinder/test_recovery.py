import pytest


async def figures(game):
    stats = (await game.export("Lena"))["stats"]
    return [stats[key]["value"] for key in ("sanity", "sanity-threshold", "sanity-limit")]


async def test_a_creatures_sheet_gives_the_cr_and_its_copies_are_one_source(pathfinder):
    await pathfinder(
        "gm: /character set stat:CR value:4 character:Zoog", 'gm: /init start enemies:"Zoog x2"'
    )
    reply = await pathfinder("dice d20=2", 'gm: /sanity save source:"Zoog 1" targets:Lena')
    assert "Zoog · Will DC 14" in reply.public
    await pathfinder('gm: /sanity save source:"zoog 2" targets:Lena')
    assert await figures(pathfinder) == [40, 3, 21]


@pytest.mark.parametrize(
    "ending",
    [
        "/time pass duration:1h",
        "/sanity lower target:Lena stat:Sab amount:0",
        "/sanity rest target:Lena",
    ],
)
async def test_a_lowered_score_lowers_all_three_figures_until_it_returns(pathfinder, ending):
    await pathfinder(
        "gm: /sanity lower target:Lena stat:Wis amount:6 duration:24h",
        "gm: /time pass duration:23h",
    )
    assert await figures(pathfinder) == [36, 2, 18]
    await pathfinder(f"gm: {ending}")
    assert await figures(pathfinder) == [42, 3, 21]


async def test_a_lesser_spell_works_again_on_the_next_game_day(pathfinder):
    spell = "gm: /sanity spell spell:restoration target:Lena"
    await pathfinder("ana: /character set stat:sanity value:10", "dice d4=1,1,2,2", spell)
    await pathfinder("gm: /time pass duration:23h")
    await pathfinder.refused(spell, "today already")
    await pathfinder("gm: /time pass duration:1h", spell)
    assert await figures(pathfinder) == [16, 3, 21]


async def test_many_weeks_of_rest_are_one_command_and_end_insanity(pathfinder):
    await pathfinder("ana: /character set stat:sanity value:0")
    assert await pathfinder.conditions("Lena") == {"insane"}
    reply = await pathfinder("gm: /sanity rest target:party weeks:104")
    assert ("Week 14: sanity 42" in reply.public, "Week 15" in reply.public) == (True, False)
    assert await pathfinder.conditions("Lena") == set()


async def test_resting_while_time_passes_counts_its_full_weeks(pathfinder):
    await pathfinder(
        "ana: /character set stat:sanity value:10", "gm: /time pass duration:20d resting:party"
    )
    assert await figures(pathfinder) == [16, 3, 21]


async def test_an_npc_counsellors_numbers_stay_with_the_gm(pathfinder):
    await pathfinder("ana: /character set stat:sanity value:30", "dice d20=14")
    reply = await pathfinder("gm: /sanity rest target:Lena counsellor:Zoog")
    assert ("Counsel: success" in reply.public, "d20" in reply.public) == (True, False)
    assert await figures(pathfinder) == [34, 3, 21]
    await pathfinder.refused("gm: /sanity rest target:Lena counsellor:Lena", "own counsellor")
    await pathfinder.refused("gm: /sanity rest target:Lena weeks:0", "from 1 to 104")


async def test_the_gm_gives_and_removes_disorders_and_a_dormant_one_is_seen_to_wake(pathfinder):
    await pathfinder.refused("gm: /sanity disorder target:Lena name:Gloom", "`severity` and `dc`")
    await pathfinder(
        "gm: /sanity disorder target:Lena name:Gloom severity:major dc:30", "dice d20=2,2"
    )
    assert "dormant" in (await pathfinder("gm: /sanity rest target:Lena")).public
    assert "**Gloom** · wakes" in (await pathfinder("gm: /sanity save cr:1 targets:Lena")).public
    assert await pathfinder.suggestions("gm", "sanity spell", "disorder", target="Lena") == [
        "Gloom"
    ]
    await pathfinder("gm: /sanity disorder target:Lena name:glo remove:true")
    assert (await pathfinder.export("Lena"))["disorders"] == []


@pytest.mark.parametrize(("rest", "hp"), [("7h", 2), ("8h", 5), ("2d", 8), ("1w", 22)])
async def test_a_nights_rest_heals_a_hit_point_for_each_level(pathfinder, rest, hp):
    await pathfinder.refused("ana: /character set stat:Level value:-3", "at least 0")
    await pathfinder(
        "ana: /character set stat:Level value:3", "gm: /damage targets:party amount:20"
    )
    await pathfinder(f"gm: /time pass duration:{rest} resting:party")
    assert (await pathfinder.stat("Lena", "hp"), await pathfinder.stat("Bruno", "hp")) == (hp, 10)


async def test_outside_a_fight_the_dying_roll_for_each_round_that_passes(pathfinder):
    # Con +1: 5 + 1 − 3 and 12 + 1 − 4 fail, and 14 + 1 − 5 reaches 10.
    await pathfinder("gm: /damage targets:Lena amount:25", "dice d20=5,12,14,1")
    await pathfinder("gm: /time pass duration:1h")
    assert (
        await pathfinder.stat("Lena", "hp"),
        "stabilised" in await pathfinder.conditions("Lena"),
    ) == (-5, True)
