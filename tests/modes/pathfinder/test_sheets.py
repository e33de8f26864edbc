import pytest


@pytest.mark.parametrize(
    ("locale", "warning"),
    [("en-US", "No flat-footed AC"), ("es-ES", "Falta la CA de desprevenido")],
)
async def test_a_sheet_asks_for_its_flat_footed_ac_until_it_has_one(game, locale, warning):
    await game(f"locale gm {locale}", "gm: /campaign create name:Test mode:pathfinder")
    created = await game('gm: /npc create name:Rat sheet:"AC 13; hp 6"')
    assert warning in created.private
    assert not created.public
    assert warning in (await game("gm: /character show character:Rat")).private
    await game("gm: /character set character:Rat stat:flat-footed value:11")
    assert warning not in (await game("gm: /character show character:Rat")).private


async def test_a_sheet_with_no_ac_at_all_is_not_asked_for_it(game):
    await game("gm: /campaign create name:Test mode:pathfinder")
    created = await game('gm: /npc create name:Innkeeper sheet:"Bluff +6"')
    assert "Bluff" in created.private
    assert "flat-footed" not in created.private
