from bot.locales.catalogue import Language
from bot.render.formatter import Formatter


def test_a_family_of_modes_may_reword_a_shared_line():
    formatters = (Formatter(Language.SPANISH, each) for each in ("gumshoe", "free"))
    assert [each.say("fighting-pool", pool=6) for each in formatters] == ["reserva 6", "**6**"]


async def test_a_renamed_choice_still_reads_by_its_old_name(pulp):
    await pulp("gm: /campaign set language:es", "gm: /init start enemies:Cultist")
    reply = await pulp('ana: /atacar objetivo:Cultist cobertura:"Cobertura completa"')
    assert "cobertura total" in reply.public


async def test_a_table_stalled_on_the_gm_tells_the_gm_so(pulp):
    await pulp("gm: /turn wait repeat:true", "ana: /done", "bea: /done")
    for step in ("wait 2d", "wait 2d", "wait 4d"):
        await pulp(step)
    assert "stalled, waiting for you" in (await pulp("wait 2d")).public


async def test_a_private_view_uses_the_modes_own_terms(pathfinder):
    await pathfinder("locale ana es-ES", "gm: /damage targets:Lena amount:1", "gm: /undo")
    assert "El Narrador deshace" in (await pathfinder("ana: /log")).private


async def test_passing_in_a_scene_is_not_called_ending_a_turn(pulp):
    await pulp("gm: /campaign set language:es", "gm: /turn wait")
    assert "no tiene nada que añadir" in (await pulp("ana: /done")).public
