"""Several characters in one option, as people write them."""

import pytest


@pytest.mark.parametrize("typed", ["Irene and Tomás", "tomas y irene", "Irene, and Tomás"])
async def test_and_parts_names_as_a_comma_does(pulp, typed):
    await pulp(f'gm: /damage targets:"{typed}" amount:1')
    assert [await pulp.stat(each, "health") for each in ("Irene", "Tomás")] == [9, 7]


async def test_a_name_that_has_an_and_stays_whole(pulp):
    await pulp('cid: /character create name:"Irene y Gasset" sheet:"Health 5"')
    await pulp('gm: /damage targets:"Irene y Gasset, Tomás" amount:1')
    assert [await pulp.stat(each, "health") for each in ("Irene", "Irene y Gasset")] == [10, 4]
