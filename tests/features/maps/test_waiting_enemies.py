"""Enemies wait on a map before a fight, and some stay there after it."""

from tests.support.battles import BRUTE, FOE, opening

PLACED = (*opening(), 'gm: /map place targets:"Ada, Bo, Brute x3" at:"B2, B3, H2, H4, H6"')


async def test_each_of_an_npcs_tokens_has_its_own_wounds_before_in_and_after_a_fight(game):
    await game(
        *PLACED,
        'gm: /damage targets:"Brute 2" amount:30',
        "gm: /effect add name:Shaken targets:b2",
        'gm: /damage targets:"Brute 3" amount:70',
    )
    assert await game.stat("Brute", "hp") == 50
    tracker = (await game("dice d20=20,19,3,2", "gm: /init start", "gm: /init show")).private
    assert "Brute 3" not in tracker
    assert [await game.stat(each, "hp") for each in ("Brute 1", "Brute 2")] == [50, 20]
    assert "shaken" in await game.conditions("Brute 2") - await game.conditions("Brute 1")
    await game('gm: /damage targets:"Brute 1" amount:5', "gm: /init end", "gm: /init start")
    assert [await game.stat(each, "hp") for each in ("Brute 1", "Brute 2")] == [45, 20]
    await game("gm: /init end", "gm: /map close remove:true")
    assert not game.query("SELECT 1 FROM characters WHERE copy_of IS NOT NULL")


async def test_the_first_copy_answers_to_its_number_while_the_others_are_unseen(game):
    await game(*PLACED[:-1], 'gm: /map mark squares:"H5:H7" as:Hidden')
    await game('gm: /map place targets:"Ada, Bo, Brute x2" at:"B2, B3, H2, H6"')
    reply = await game("dice d20=20,19,3,2", 'gm: /init start enemies:"Brute x2"')
    assert "Brute 1" not in reply.public
    await game('gm: /damage targets:"Brute 1" amount:5')
    assert [await game.stat(each, "hp") for each in ("Brute", "Brute 2")] == [45, 50]


async def test_a_disguised_npc_in_sight_joins_a_fight_only_when_the_gm_says(game):
    reply = await game(
        *PLACED,
        f'gm: /npc create name:Spy sheet:"{BRUTE}; {FOE}; Known as: The guide"',
        "gm: /map place targets:Spy at:C2",
        "gm: /init start",
    )
    assert "Left out of the fight" in reply.private
    assert "guide" not in reply.seen_by("ana")
    assert "The guide" in (await game("gm: /init add")).public
