import pytest


async def pool(game, name, key):
    stat = (await game.export(name))["stats"][key]
    return stat["value"], stat["max"]


async def test_a_value_above_a_full_pools_rating_raises_the_rating(pulp):
    reply = await pulp("bea: /character set stat:Athletics value:7")
    assert (await pool(pulp, "Tomás", "athletics"), reply.buttons) == ((7, 7), [])


@pytest.mark.parametrize(
    ("start", "value", "at_once", "button", "after"),
    [
        ("5/5", "3", (3, 5), "Make 3 the maximum: 3/3", (3, 3)),
        ("3/5", "7", (7, 5), "Make 7 the maximum: 3/7", (3, 7)),
        ("3/5", "+2", (3, 5), "Add 2: 5/5", (5, 5)),
        ("3/5", "+2", (3, 5), "Set it to 2: 2/5", (2, 5)),
        ("5/5", "+120", (5, 5), "Add 120: 125/125", (125, 125)),
        ("5/5", "−3", (5, 5), "Subtract 3: 2/5", (2, 5)),
    ],
)
async def test_a_value_that_could_mean_either_offers_the_other_reading_once(
    pulp, start, value, at_once, button, after
):
    await pulp(f"ana: /character set stat:Athletics value:{start}")
    await pulp(f"ana: /character set stat:Athletics value:{value}")
    assert await pool(pulp, "Irene", "athletics") == at_once
    await pulp("restart", f"ana: press {button}")
    assert await pool(pulp, "Irene", "athletics") == after
    await pulp.refused(f"ana: press {button}", "")


async def test_health_can_be_negative_so_it_is_set_and_subtracting_is_offered(pulp):
    await pulp("ana: /character set stat:Health value:-3")
    assert await pool(pulp, "Irene", "health") == (-3, 10)
    await pulp("ana: press Subtract 3: 7/10")
    assert (await pool(pulp, "Irene", "health"), await pulp.conditions("Irene")) == ((7, 10), set())


async def test_a_sheets_own_plain_figure_offers_to_add_and_a_die_its_maximum(du):
    await du("ana: /character set stat:+Credits value:800")
    await du("ana: /character set stat:Credits value:+120", "ana: press Add 120: 920")
    assert await du.stat("Dirk", "credits") == 920
    await du("ana: /character set stat:Essence value:d6", "ana: press Make 6 the maximum: d6")
    assert await pool(du, "Dirk", "essence") == (6, 6)
    await du.refused("ana: /character set stat:Essence value:+2", "not a usage die")


async def test_a_bonus_of_the_mode_is_set_with_its_sign_and_nothing_is_offered(pathfinder):
    reply = await pathfinder("ana: /character set stat:Will value:+7")
    assert (await pathfinder.stat("Lena", "will"), reply.buttons) == (7, [])


async def test_a_refused_form_gives_the_typed_sheet_back(pulp):
    await pulp("cid: /character create name:Cy")
    await pulp.refused('cid: fill name:Irene sheet:"Health 9\\nLaw 1"', "```\nHealth 9\nLaw 1\n```")


async def test_a_sheet_too_long_for_a_message_comes_back_as_a_file(pulp):
    await pulp("cid: /character create name:Cy")
    typed = "Health 9, " * 300 + "Law 1"
    (message,) = (await pulp.table.play(f'cid: fill name:Irene sheet:"{typed}"')).messages
    assert (message.text[0], list(message.files.values())) == ("⚠", [typed])


@pytest.mark.parametrize(
    "step",
    ['cid: /character create name:{} sheet:"Health 9"', "ana: /character set stat:Name value:{}"],
)
async def test_taking_an_unseen_npcs_name_is_answered_like_any_other(pulp, step):
    usual = await pulp(step.format("Curator"))
    await pulp("gm: /undo")
    reply = await pulp(step.format("Cultist"))
    assert (len(reply.messages), reply.buttons) == (len(usual.messages), usual.buttons)
    assert "NPC" not in reply.public + reply.private
    assert "**Cultist (NPC)**" in (await pulp("gm: /npc list")).private
    assert "Cultist (NPC)" in (await pulp("gm: /init start enemies:Cultist")).public


async def test_a_name_is_taken_for_whoever_knows_its_bearer(pulp):
    await pulp.refused('gm: /npc create name:Cultist sheet:"Health 1"', "is taken")
    await pulp("gm: /init start enemies:Cultist")
    await pulp.refused('cid: /character create name:Cultist sheet:"Health 1"', "is taken")


@pytest.mark.parametrize(
    "link", ["https://example.com/100%.png", "https://example.com/%zz", "https://-a.com/a.png"]
)
async def test_a_portrait_that_is_no_valid_link_is_refused(pulp, link):
    await pulp.refused(f"ana: /character set stat:Portrait value:{link}", "link to an image")
