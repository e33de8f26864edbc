import pytest


async def sanity(game):
    return [await game.stat(name, "sanity") for name in ("Lena", "Bruno")]


async def disorders(game, name):
    return [(d["name"], d["severity"], d["dc"]) for d in (await game.export(name))["disorders"]]


@pytest.mark.parametrize(
    ("dice", "options", "left"),
    [
        ("d20=9,13", "cr:4", [41, 26]),
        ("d20=5,9", "cr:1/2", [42, 27]),
        ("d20=2,2 d6=6,2", "dc:15 loss:1/1d6", [36, 26]),
        ("d20=10,2 d4=3", "dc:15 loss:1d4", [42, 25]),
        ("d20=20,1", "dc:99 loss:1/2", [41, 26]),
        ("d20=5,9 d3=2", "preset:corpse", [42, 26]),
        ("d20=7,11 d6=5", "preset:gruesome", [41, 23]),
        ("d20=9,13", "preset:horrific cr:4", [40, 24]),
        ("d20=14,18", "preset:great-old-one cr:4", [38, 20]),
    ],
)
async def test_a_sanity_attack_is_one_post_for_the_whole_party(pathfinder, dice, options, left):
    assert len((await pathfinder(f"dice {dice}", f"gm: /sanity save {options}")).messages) == 1
    assert await sanity(pathfinder) == left


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "needs its numbers"),
        ("dc:12", "needs its numbers"),
        ("cr:big", "not a CR"),
        ("cr:1/0", "not a CR"),
        ("preset:horrific", "Add `cr`"),
        ("dc:12 loss:1/2/3", "success/failure"),
        ("grade:abnormal", "no meaning"),
    ],
)
async def test_a_bad_sanity_attack_is_refused(pathfinder, options, cause):
    await pathfinder.refused(f"gm: /sanity save {options}", cause)


async def test_whoever_is_immune_to_mind_affecting_effects_is_spared(pathfinder):
    await pathfinder("ana: /character set stat:immune value:yes", "dice d20=1")
    assert "**Lena** · immune" in (await pathfinder("gm: /sanity save cr:4")).public
    assert await sanity(pathfinder) == [42, 26]


async def test_a_source_once_faced_is_harmless_unless_again_or_horrific(pathfinder):
    await pathfinder("dice d20=1,1,1,1,1", "gm: /sanity save cr:2 source:Ghoul targets:Lena")
    await pathfinder("gm: /sanity save cr:2 source:ghoul")
    assert await sanity(pathfinder) == [41, 27]
    await pathfinder("gm: /sanity save cr:2 source:Ghoul again:true targets:Lena")
    await pathfinder("gm: /sanity save cr:2 source:Ghoul preset:horrific targets:Lena")
    assert await sanity(pathfinder) == [38, 27]


async def test_a_rolled_disorder_applies_at_once_and_the_gm_has_the_last_word(pathfinder):
    attack = "gm: /sanity save dc:15 loss:4 targets:Lena"
    await pathfinder("dice d20=2,2 d100=90,90", attack, attack)
    assert await disorders(pathfinder, "Lena") == [("phobia", "minor", 19)]
    await pathfinder.refused("ana: choose Fugue", "GM alone")
    await pathfinder("restart", "gm: choose Fugue")
    assert await disorders(pathfinder, "Lena") == [("phobia", "minor", 14), ("fugue", "minor", 18)]
    await pathfinder("gm: choose Name another", 'gm: fill name:"Counts doors" dc:13')
    assert (await disorders(pathfinder, "Lena"))[1] == ("Counts doors", "minor", 13)


async def test_every_disorder_of_a_large_party_gets_its_menu(pathfinder):
    for n in range(6):
        await pathfinder(f'p{n}: /character create name:P{n} sheet:"Will +0; Int 9, Wis 9, Cha 9"')
    reply = await pathfinder("gm: /sanity save dc:10 loss:5/5")
    assert sum(len(message.menus) for message in reply.messages) == 8


async def test_a_source_with_no_numbers_may_be_the_beginning_of_an_npcs_name(pathfinder):
    assert "Zoog · Will DC 11" in (await pathfinder("gm: /sanity save source:zo")).public
    assert "· zo · Will DC 14" in (await pathfinder("gm: /sanity save source:zo cr:4")).public


async def test_a_sheet_that_lacks_a_figure_is_named_and_the_rest_still_roll(pathfinder):
    await pathfinder('cleo: /character create name:Ada sheet:"hp 9; Will +1"')
    answer = await pathfinder("dice d20=9,13", "gm: /sanity save cr:4")
    assert await sanity(pathfinder) == [41, 26]
    assert "Ada" in answer.messages[0].text
