import pytest

SENSE = 'gm: /call ability:"Sense Trouble"'
TEXTS = 'success:"Wet footsteps." failure:"All is still."'
LOOKS = (
    "/log",
    "/log kind:rolls",
    "/log kind:changes",
    "/transcript format:markdown",
    "/inbox",
    "/recap",
    "/notebook",
    "/search text:secret",
)


def looks_of(reply):
    return [(m.author, m.text, m.pings, m.buttons, m.readers) for m in reply.messages]


async def all_that_can_be_read(game, person):
    return [(await game(f"{person}: {look}")).seen_by(person) for look in LOOKS]


async def test_the_gm_sees_the_rolls_and_each_player_only_their_own_text(pulp):
    reply = await pulp("dice d6=4,3", f"{SENSE} secret:true {TEXTS}")
    assert reply.public == ""
    assert "d6 (4) = **4** against 4: success" in reply.seen_by("gm")
    assert "d6 (3) = **3** against 4: failure" in reply.seen_by("gm")
    assert reply.seen_by("ana").endswith("To Irene\nWet footsteps.")
    assert reply.seen_by("bea").endswith("To Tomás\nAll is still.")
    assert "still" not in reply.seen_by("ana")
    assert "Wet" not in reply.seen_by("bea")


async def test_to_a_player_the_text_is_a_private_post_like_any_other(pulp):
    posted = await pulp('gm: /post to:Irene text:"*Wet* footsteps."')
    tested = await pulp("dice d6=6,1", f'{SENSE} success:"*Wet* footsteps."')
    assert looks_of(tested)[1:] == looks_of(posted)[1:] != []


@pytest.mark.parametrize(
    ("mode", "test"),
    [
        ("pulp", "ability:Athletics"),
        ("purist", "ability:Athletics against:Cultist"),
        ("pathfinder", "ability:Perception against:Zoog"),
        ("du", "ability:Mind against:Drone"),
    ],
)
async def test_a_secret_test_and_its_undoing_leave_players_nothing_to_read(campaign, mode, test):
    game = await campaign(mode)
    if mode in ("pulp", "purist"):
        await game('ana: /character set stat:"Standing spend" value:2')
    await game("gm: /turn wait")
    before = [await all_that_can_be_read(game, person) for person in ("ana", "bea")]
    for step in (f"gm: /call {test} secret:true", "gm: /undo"):
        reply = await game(step)
        assert {m.to for m in reply.messages} == {"gm"}
        assert [await all_that_can_be_read(game, person) for person in ("ana", "bea")] == before


async def test_in_a_fight_it_touches_neither_the_tracker_nor_the_turn(pulp):
    await pulp(
        'ana: /character set stat:"Standing spend" value:2', "gm: /init start enemies:Cultist"
    )
    reply = await pulp("gm: /call ability:Athletics secret:true")
    assert [m.to for m in reply.messages] == ["gm"]


async def test_standing_spends_are_paid_as_far_as_the_pool_goes(pulp):
    await pulp(
        *(f'{each}: /character set stat:"Standing spend" value:5' for each in ("ana", "bea"))
    )
    reply = await pulp("dice d6=1,1", "gm: /call ability:Athletics difficulty:5 secret:true")
    assert "d6 (1) + 5 spent = **6** against 5: success" in reply.private
    assert "d6 (1) + 3 spent = **4** against 5: failure" in reply.private
    assert [await pulp.stat(name, "athletics") for name in ("Irene", "Tomás")] == [3, 0]


async def test_it_neither_opens_a_retry_nor_ends_one(pulp):
    await pulp("dice d6=1,1", "gm: /call ability:Stealth secret:true")
    await pulp.refused("ana: /retry spend:1", "no test")
    await pulp("dice d6=1,6,6", "ana: /check ability:Athletics", f"{SENSE} secret:true")
    assert "Athletics" in (await pulp("ana: /retry spend:1")).public


async def test_a_megalomaniac_is_told_what_comes_of_failing(pulp):
    await pulp("gm: /sanity illness target:Irene kind:megalomania ability:Stealth")
    reply = await pulp("dice d6=6", f"gm: /call ability:Stealth targets:Irene {TEXTS}")
    assert reply.seen_by("ana").endswith("All is still.")


@pytest.mark.parametrize(
    "against", ["Zoog", "zo", "Zoog Stealth", "Zoog's Stealth", "Stealth (Zoog)", "Sigilo del Zoog"]
)
async def test_an_npc_rolls_once_and_equalling_their_total_succeeds(pathfinder, against):
    # Stealth is Dex +3; Lena has Perception +8, and Bruno Wis +0.
    step = f'gm: /call ability:Perception against:"{against}" {TEXTS}'
    reply = await pathfinder("dice d20=10,5,12", step)
    assert "**Zoog** · Stealth\nd20 (10) + 3 = **13**\n" in reply.private
    assert reply.seen_by("ana").endswith("Wet footsteps.")
    assert reply.seen_by("bea").endswith("All is still.")


async def test_a_hurt_npcs_total_is_lower_and_may_still_pass_the_usual_difficulties(pulp):
    await pulp(
        'gm: /npc create name:"Old Tom" sheet:"Health 4, Stealth 9"',
        'gm: /character set character:"Old Tom" stat:"Standing spend" value:5',
        'gm: /damage targets:"Old Tom" amount:4',
    )
    reply = await pulp("dice d6=6,6,6", f'{SENSE} against:"Old Tom"')
    assert reply.private.count("= **6** against 10: failure") == 2
    assert await pulp.stat("Old Tom", "stealth") == 4


async def test_where_players_make_every_roll_the_npc_is_the_foe(du):
    # Dirk needs 20 - 10, and the Drone is two levels above him.
    reply = await du("dice d20=11", "gm: /call ability:Mind targets:Dirk against:Drone")
    assert "= **9** against 10: failure" in reply.private


async def test_those_who_cannot_roll_are_told_nothing(pathfinder):
    await pathfinder("ana: /character set stat:Spellcraft value:4")
    untrained = await pathfinder(f"gm: /call ability:Spellcraft difficulty:99 {TEXTS}")
    await pathfinder("gm: /damage targets:Bruno amount:32")
    dying = await pathfinder(f"gm: /call ability:Perception difficulty:1 {TEXTS}")
    for reply in (untrained, dying):
        assert (reply.seen_by("bea"), reply.pings) == ("", ["ana"])
        assert "Bruno" in reply.private


async def test_a_blind_roll_reaches_the_gm_alone_and_answers_no_call(pulp):
    await pulp("gm: /call ability:Stealth targets:Irene")
    reply = await pulp("dice d6=2", "ana: /check ability:Stealth spend:1 secret:true")
    assert (reply.public, reply.seen_by("bea"), reply.pings) == ("", "", ["gm"])
    assert "d6 (2) + 1 spent = **3** against 4: failure" in reply.seen_by("gm")
    for text in (reply.seen_by("ana"), *await all_that_can_be_read(pulp, "ana")):
        assert "d6" not in text
        assert "failure" not in text
    assert await pulp.stat("Irene", "stealth") == 3
    assert "Stealth −1" in (await pulp("ana: /answer spend:1")).public


async def test_a_secret_test_that_cannot_be_made_is_refused(pathfinder):
    game = pathfinder
    look = "gm: /call ability:Perception"
    await game.refused("ana: /call ability:Perception secret:true", "GM alone")
    await game.refused(f"{look} {TEXTS}", "Add `difficulty` or `against`")
    await game.refused(f"{look} against:Zoog difficulty:10", "Leave `difficulty` out")
    await game.refused(f"{look} against:Lena", "Name an NPC")
    await game.refused(f"{look} against:Zoog targets:Zoog", "both sides")
    await game.refused(f'{look} against:"Zoog Stelth"', "Stealth")
    await game.refused(f"{look} against:Nobody", "Nobody")


async def test_a_usage_die_cannot_be_rolled_in_secret(du):
    await du.refused("gm: /call ability:Sanity secret:true", "the sheet would show")
    await du.refused("ana: /check ability:Essence secret:true", "the sheet would show")


async def test_a_secret_test_in_spanish(pathfinder):
    await pathfinder("locale gm es-ES", "locale ana es-ES", "dice d20=1,20,20")
    reply = await pathfinder('gm: /pedir habilidad:Percepción contra:"Zoog Sigilo" éxito:Pasos')
    assert "Texto de `éxito` enviado a: Lena, Bruno" in reply.private
    blind = await pathfinder("ana: /prueba habilidad:Sigilo secreta:true")
    assert "**Lena** tira Sigilo a ciegas. Solo el Narrador" in blind.private
