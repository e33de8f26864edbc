import pytest

EVA = 'eva: /character create name:Vera sheet:"Health 6, Stealth 3"'


@pytest.fixture
async def closed(pulp):
    await pulp("gm: /campaign rule name:open-table value:off")
    return pulp


async def party(game):
    return (await game("ana: /character list")).private


async def test_a_newcomers_character_waits_for_the_gms_approval(closed):
    asked = await closed(EVA)
    assert (asked.pings, asked.buttons) == (["gm"], ["Approve", "Decline", "See the sheet"])
    assert "Stealth **3**" in asked.private
    assert "Vera" not in await party(closed)
    await closed.refused("eva: /check ability:Stealth", "No sheet yet")
    for button in ("Approve", "Decline", "See the sheet"):
        await closed.refused(f"eva: press {button}", "GM alone")
    assert "Stealth **3**" in (await closed("restart", "gm: press See the sheet")).private
    assert (await closed("gm: press Approve")).pings == ["eva"]
    assert "**Vera** · Stealth" in (await closed("eva: /check ability:Stealth")).public
    await closed.refused("gm: press Approve", "no longer waiting")


async def test_a_declined_character_is_gone_and_another_may_be_sent(closed):
    assert (await closed(EVA, "gm: press Decline")).pings == ["eva"]
    assert "Vera" not in (await closed("gm: /character list")).private
    await closed(EVA, 'eva: /character create name:Alma sheet:"Health 7"')
    listed = (await closed("gm: /character list")).private
    assert ("Vera" in listed, "**Alma** · @eva · waiting" in listed) == (False, True)
    await closed("gm: press Approve")
    assert "**Alma** · @eva" in await party(closed)


async def test_those_who_play_already_need_no_approval(closed):
    for person, name in (("ana", "Luz"), ("gm", "Guide")):
        await closed(f'{person}: /character create name:{name} sheet:"Health 6"')
        assert name in await party(closed)


async def test_a_file_waits_too_and_keeps_its_macros_and_standing_spend(closed):
    await closed(
        "ana: /macro save name:stab dice:1d6", 'ana: /character set stat:"Standing spend" value:2'
    )
    export = closed.attach("irene.json", await closed.file("ana: /character export"))
    await closed(f"eva: /character import {export} name:Vera")
    assert "Vera" not in await party(closed)
    await closed("gm: press Approve")
    vera = await closed.export("Vera")
    assert (vera["macros"], vera["standing-spend"]) == ({"stab": "1d6"}, 2)


async def test_a_name_taken_meanwhile_is_not_approved(closed):
    await closed(EVA, 'ana: /character create name:vera sheet:"Health 6"')
    await closed.refused("gm: press Approve", "has taken the name")
