"""Attacks of opportunity, which are rolled within the post of whoever provokes them."""

from tests.support.battles import BRUTE, SWORD

STRUCK = "attack of opportunity"
MISSILE = 'ana: /cast spell:"magic missile" targets:Brute'


async def test_one_is_made_in_a_round_and_can_be_turned_off(battle, game):
    await battle.start("D4, F4, E4")
    reply = await game("dice d20=15 d6=4", "ana: /move to:A4")
    assert STRUCK in reply.post.text
    assert not reply.pings
    assert await battle.hp("Ada") == 54
    assert STRUCK not in await battle("bea: /move to:J4")
    await battle.next_round()
    await battle.place(Ada="D4", Bo="F4")
    assert STRUCK in await battle.tried("bea: /move to:J4")
    await battle("gm: /orders set character:Brute opportunity:false")
    assert STRUCK not in await battle.tried("bea: /move to:J4")

    await battle("ana: /orders set opportunity:false")
    await battle.to_the_enemies()
    post = await battle("dice d20=2", "gm: /move to:E9")
    assert post.count(STRUCK) == 1
    assert f"**Bo** takes an {STRUCK}" in post


async def test_the_flat_footed_make_none(battle):
    await battle.start("D4, F4, E4", is_ready=False)
    assert STRUCK not in await battle("ana: /move to:A4")


async def test_combat_reflexes_gives_more_even_when_flat_footed(battle):
    await battle.start("D4, F4, E4", is_ready=False, foe=f"{BRUTE}; Feats Combat Reflexes")
    # 14 with flanking left aside: it would hit only a mover who was still flat-footed.
    assert (await battle("dice d20=9", "ana: /move to:D6")).count(STRUCK) == 1
    assert await battle.hp("Ada") == 60
    shots = [await battle("dice d20=2,2", f"{who}: /attack target:Brute weapon:longbow")
             for who in ("bea", "bea", "bea")]  # fmt: skip
    assert [STRUCK in each for each in shots] == [True, True, False]  # Dex 14 gives three in all


async def test_mobility_guards_a_move_but_not_a_shot(battle):
    await battle.start("D4, A12, E4", ada=f"{SWORD}; Feats Mobility")
    assert "failure" in await battle.tried("dice d20=13", "ana: /move to:A4")
    shoot = "ana: /attack target:Brute weapon:longbow"
    assert STRUCK not in await battle.tried(f'{shoot} with:"no opportunity"')
    await battle("dice d20=13,2 d6=1", shoot)
    assert await battle.hp("Ada") == 57


async def test_a_blow_that_fells_the_mover_stops_her(battle):
    await battle.start("D4, A12, E4")
    await battle("gm: /damage targets:Ada amount:59", "dice d20=15 d6=4", "ana: /move to:A4")
    assert await battle.square("Ada") == "D4"


async def test_a_threatened_caster_casts_defensively_unless_told(battle):
    await battle.start("D4, A12, E4")
    # DC 17, with +5 for her level and +4 for Int.
    post = await battle.tried("dice d20=8", MISSILE)
    assert "Defensively" in post
    assert "Damage" in post
    assert STRUCK not in post
    assert "Damage" not in await battle.tried("dice d20=7", MISSILE)
    # 6 damage makes the DC 17 too.
    await battle("dice d20=15,7 d6=4", f"{MISSILE} with:openly")
    assert (await battle.hp("Ada"), await battle.hp("Brute")) == (54, 50)
    await battle("gm: /undo")
    await battle.place(Ada="A4")
    assert "Defensively" not in await battle(MISSILE)


async def test_a_touch_spell_is_cast_in_safety_and_carried_to_its_target(battle, game):
    await battle.start("A4, A9, E4")
    post = await battle("dice d20=15", 'ana: /cast spell:"shocking grasp" targets:Brute')
    assert "moves to D4" in post
    assert "Damage" in post
    assert "Defensively" not in post
    assert STRUCK not in post
    await battle.place(Bo="T12")
    await game.refused('bea: /cast spell:"cure light wounds" targets:Ada', "only 30 ft")


async def test_an_untrained_manoeuvre_provokes(battle):
    await battle.start("D4, A12, E4")
    post = await battle("dice d20=2,15", "ana: /attack target:Brute manoeuvre:bull-rush")
    assert STRUCK in post
