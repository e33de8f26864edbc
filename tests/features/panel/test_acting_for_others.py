import pytest

from tests.support.game import BRUNO
from tests.support.taps import Thumb, opened


@pytest.fixture
async def enemies_up(crypt):
    await crypt("ana: /done", "bea: /done")
    return crypt


async def test_the_gm_deals_out_a_block_and_repeats_it_in_two_taps(enemies_up):
    game = enemies_up
    await game("dice d20=19,1,1,19,1,1 d6=1,2")
    gm = await Thumb(game, "gm")("Act", "Attack", "Lena", "Full attack", "Attack and end turn")
    assert (await game.stat("Vex", "hp"), await game.stat("Lena", "hp")) == (31 - 2, 22 - 3)
    assert (gm.public.count("claws →"), gm.reply.pings) == (4, ["ana", "bea"])
    await game("ana: /done", "bea: /done", "dice d20=19,1,1,19,1,1 d6=1,2")
    gm = await Thumb(game, "gm")("Act", "Again")
    assert (gm.taps, gm.reply.pings, await game.stat("Lena", "hp")) == (2, ["ana", "bea"], 22 - 6)
    await game("gm: /undo")
    assert (await game.stat("Vex", "hp"), await game.stat("Lena", "hp")) == (31 - 2, 22 - 3)


async def test_played_one_by_one_the_panel_moves_to_the_next_enemy(enemies_up):
    gm = await Thumb(enemies_up, "gm")("Act", "Ghoul 1", "Attack", "claws", "Attack and end turn")
    assert gm.text.startswith("▶️ **Ghoul 2**")
    assert (await gm("End turn")).reply.pings == ["ana", "bea"]


async def test_an_enemy_whose_target_has_just_fallen_keeps_its_turn(enemies_up):
    await enemies_up("gm: /damage targets:Vex amount:30", "dice d20=19 d6=6")
    gm = await Thumb(enemies_up, "gm")("Act", "Attack", "Attack and end turn")
    assert (await enemies_up.stat("Vex", "hp"), await enemies_up.stat("Lena", "hp")) == (-6, 22)
    assert gm.text.startswith("▶️ **Ghoul 2**")


async def test_with_no_target_there_is_nothing_to_go_through_with(enemies_up):
    gm = await Thumb(enemies_up, "gm")("Act", "Attack", "Vex")
    assert gm.buttons == ["Vex", "Lena", "Full attack", "Back"]


async def test_the_gm_queues_the_whole_block(crypt):
    await Thumb(crypt, "gm")("Act", "Attack", "Queue it")
    reply = await crypt("ana: /done", "dice d20=1,1", "bea: /done")
    assert (reply.public.count("bite →"), reply.pings) == (2, ["ana", "bea"])


async def test_the_gm_ends_a_fight_that_is_won(crypt):
    await crypt("gm: /damage targets:enemies amount:99")
    await (await opened(crypt, "gm"))("End the fight")
    await crypt.refused("gm: /init show", "no fight")


async def test_the_gm_acts_for_anyone_by_name(crypt):
    gm = await (await opened(crypt, "gm", "character:Lena"))("End turn")
    assert "gm acted for Lena" in gm.public


async def test_a_deputy_gets_the_turn_and_nothing_of_the_sheet(crypt):
    await crypt("ana: /orders set deputy:bea", "bea: /done", "wait 48h", "dice d20=1")
    bea = await Thumb(crypt, "bea")("Act")
    assert bea.text.startswith("▶️ **Vex**")
    assert {"Cast…", "Test…", "Post…"}.isdisjoint(bea.buttons)
    assert "1d6" not in (await bea("Attack")).text
    assert "bea acted for Vex" in (await bea("Attack and end turn")).public
    assert "Lena" in bea.text.splitlines()[0]


async def test_a_deputy_who_has_been_stood_down_can_do_nothing(crypt):
    await crypt("ana: /orders set deputy:bea", "bea: /done", "wait 48h")
    bea = await Thumb(crypt, "bea")("Act", "Attack")
    await crypt("gm: press Extend")
    assert (await bea("Attack and end turn")).public == ""
    assert "Things have changed" in bea.text


async def test_a_player_takes_each_of_their_characters_in_turn(fight):
    await fight(
        f'ana: /character create name:Olaf sheet:"{BRUNO}"',
        "gm: /init end",
        "dice d20=15,12,11,2",
        "gm: /init start enemies:Zoog",
    )
    ana = await Thumb(fight, "ana")("Act")
    assert ana.panel.menus == {"Act for someone else": ["Lena"]}
    assert (await ana("Delay")).text.startswith("▶️ **Lena**")
    assert "**Lena** is done" in (await ana("End turn")).public


async def test_someone_with_no_character_is_told_how_to_get_one(crypt):
    await crypt.refused("eva: press Act", "No sheet yet")
