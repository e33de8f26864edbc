import pytest


@pytest.mark.parametrize(
    "listed", ["Languages 2 (Greek, Latin)", "Idiomas (griego, latín) 2", "Idiomas: griego, latín"]
)
async def test_specialities_listed_under_an_ability_are_each_tried_and_share_its_pool(pulp, listed):
    await pulp(f'cid: /character create name:Cy sheet:"Health 5, {listed}"')
    await pulp('gm: /clue plant ability:"Languages (Arabic)" text:Azif')
    planted = await pulp("gm: /clue plant ability:Latin text:Cave benefit:Canem")
    found = (await pulp("cid: /clue find ability:Languages")).public
    assert ("Cave" in found, "Azif" in found, "nobody" in planted.private) == (True, False, False)
    assert "Canem" in (await pulp('cid: /spend ability:"Idiomas (Latín)" points:1')).public
    assert await pulp.stat("Cy", "languages") == 1
