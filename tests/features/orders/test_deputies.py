import pytest


@pytest.fixture
async def covered(fight):
    """Lena alone is up, and bea is her deputy."""
    await fight("ana: /orders set deputy:bea", "bea: /done")
    return fight


async def test_a_deputy_acts_only_once_the_owner_is_late_and_the_record_says_so(covered):
    await covered.refused("bea: /attack character:Lena target:Zoog", "not your character")
    reminder = await covered("wait 48h")
    assert (reminder.pings, "d20" in reminder.public) == (["ana", "bea"], False)
    assert await covered.suggestions("bea", "attack", "weapon", character="Lena") == ["longsword"]
    reply = await covered("dice d20=2", "bea: /attack character:Lena target:Zoog done:true")
    assert "bea acted for Lena" in reply.public
    assert "bea acted for Lena" in (await covered("ana: /log")).private
    await covered("gm: /done")
    await covered.refused("bea: /done character:Lena", "not your character")


async def test_a_deputy_neither_reads_nor_changes_the_sheet_or_the_orders(covered):
    await covered("wait 48h")
    assert "longsword" not in (await covered("bea: /character show character:Lena")).private
    for command in ("character set stat:hp value:1", "orders show", "orders set"):
        await covered.refused(f"bea: /{command} character:Lena", "not your character")


async def test_more_time_from_the_gm_stands_the_deputy_down(covered):
    await covered("wait 48h", "gm: press Extend")
    await covered.refused("bea: /done character:Lena", "not your character")


async def test_for_someone_away_the_deputy_is_called_and_only_then_the_gm(covered):
    assert (await covered("ana: /away")).pings == ["bea"]
    assert (await covered("wait 48h")).pings == ["bea", "gm"]
    assert "**Lena** is done" in (await covered("bea: /done")).public


async def test_a_deputy_who_is_away_too_leaves_it_to_the_gm(covered):
    assert (await covered("bea: /away", "ana: /away")).pings == ["gm"]


async def test_orders_come_before_the_deputy_and_naming_one_keeps_them(fight):
    await fight("ana: /orders set weapon:longsword", "ana: /orders set deputy:bea", "bea: /done")
    assert (await fight("dice d20=2", "wait 48h")).pings == ["gm"]


async def test_a_deputy_answers_a_late_question_but_does_not_search(pulp):
    await pulp("ana: /orders set deputy:bea", "gm: /call ability:Athletics targets:Irene")
    await pulp.refused("bea: press Spend 1", "not for your character")
    assert (await pulp("wait 48h")).pings == ["ana", "bea"]
    await pulp.refused(
        'bea: /clue find ability:"Library Use" character:Irene', "not your character"
    )
    assert "bea acted for Irene" in (await pulp("bea: press Spend 1")).public
    assert await pulp.stat("Irene", "athletics") == 7


async def test_a_deputy_makes_a_check_and_the_post_says_who(covered):
    check = "bea: /check ability:Will character:Lena"
    await covered.refused(check, "not your character")
    await covered("wait 48h")
    assert "bea acted for Lena" in (await covered(check)).public
