import pytest


async def test_a_campaign_takes_the_callers_language_and_utc(game):
    reply = await game("locale gm es-419", "gm: /campaign create name:Arkham mode:purist")
    assert "**Arkham** · El Rastro de Cthulhu, purista · Español · UTC · #1" in reply.public
    assert "@gm es el Director" in reply.public


async def test_public_posts_are_in_the_campaigns_language_and_private_ones_in_the_callers(pulp):
    await pulp("locale ana es-ES", "dice d6=6")
    assert "success" in (await pulp("ana: /check ability:atletismo")).public
    await pulp.refused("ana: /undo", "solo para el Director")
    await pulp("gm: /campaign set language:es", "dice d6=6")
    assert "éxito" in (await pulp("bea: /check ability:athletics")).public
    await pulp.refused("bea: /undo", "for the GM alone")


@pytest.mark.parametrize(
    "command",
    [
        "/campaign set name:Mine",
        "/campaign rule name:turn-hours value:1",
        "/campaign gm user:ana",
        "/campaign link channel:#tavern",
        "/campaign pause",
        "/campaign resume",
        "/npc create name:Spy sheet:'Health 1'",
        "/npc create name:Spy",
        "/npc list",
        "/npc remove name:Cultist",
        "/init start",
        "/init add enemies:Cultist",
        "/init remove name:Irene",
        "/init move name:Irene",
        "/init note enemy:Cultist text:x",
        "/init skip",
        "/init end",
        "/call ability:Athletics",
        "/stability test loss:1",
        "/sanity save cr:1",
        "/damage targets:Tomás amount:1",
        "/clue offer ability:Occult cost:1 benefit:x",
        "/turn wait",
        "/turn stop",
        "/undo",
    ],
)
async def test_a_player_is_refused_what_is_the_gms_alone(pulp, command):
    await pulp.refused(f"ana: {command}", "for the GM alone")


async def test_a_co_gm_may_do_all_that_a_gm_may_and_one_must_remain(pulp):
    await pulp("gm: /campaign gm user:cid", "cid: /campaign gm user:gm remove:true")
    await pulp.refused("gm: /undo", "GM alone")
    await pulp.refused("cid: /campaign gm user:cid remove:true", "Add another one first")


async def test_a_channel_has_one_campaign(pulp):
    await pulp.refused("ana: /campaign create name:Coup mode:du", "has a campaign already")


async def test_a_thread_belongs_to_its_channel_unless_it_has_a_campaign_of_its_own(pulp):
    assert "**Test**" in (await pulp("in cellar", "ana: /campaign show")).private
    await pulp("ana: /campaign create name:Aside mode:du")
    assert "**Aside**" in (await pulp("ana: /campaign show")).private
    assert "**Test**" in (await pulp("in main", "ana: /campaign show")).private


async def test_a_linked_channel_shares_the_campaign_until_it_is_unlinked(pulp):
    await pulp("in #tavern")
    await pulp.refused("ana: /character show", "no campaign")
    await pulp("in main", "gm: /campaign link channel:#tavern", "in #tavern", "gm: /turn wait")
    await pulp.refused("gm: /campaign link channel:#tavern remove:true", "Finish it first")
    await pulp("gm: /turn stop", "gm: /campaign link channel:#tavern remove:true")
    await pulp.refused("ana: /character show", "no campaign")


async def test_another_campaigns_channel_cannot_be_linked(pulp):
    await pulp("in #tavern", "cid: /campaign create name:Other mode:du", "in main")
    await pulp.refused("gm: /campaign link channel:#tavern", "has a campaign already")


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("madrid", "Europe/Madrid"),
        ("america/bogotá", "America/Bogota"),
        ("Nueva York", "America/New_York"),
    ],
)
async def test_a_time_zone_is_found_by_its_city_in_either_language(pulp, typed, zone):
    reply = await pulp(f'gm: /campaign set timezone:"{typed}"')
    assert zone in reply.public.replace("\\", "")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("set timezone:Atlantis/Deep", "no time zone"),
        ("set mode:du", "other sheets"),
        ("set", "nothing to change"),
        (f"set name:{'x' * 65}", "limit is 64"),
        ("rule name:turn-hours value:0", "from 1 to 720"),
        ("rule name:turn-hours value:soon", "not a whole number"),
        ("rule name:nudge-hours value:48", "before the deadline"),
        ("rule name:mooks value:maybe", "neither yes nor no"),
        ("rule name:initiative-fumble value:off", "no house rule"),
        ("resume", "running already"),
    ],
)
async def test_a_bad_setting_is_refused(pulp, command, cause):
    await pulp.refused(f"gm: /campaign {command}", cause)


async def test_a_rule_is_named_and_set_in_either_language(pulp):
    await pulp('gm: /campaign rule name:"contar fines" value:sí')
    assert "Count weekends: on" in (await pulp("ana: /campaign show")).private
    assert await pulp.suggestions("gm", "campaign rule", "value", name="mooks") == ["on", "off"]


async def test_a_command_of_another_mode_names_the_right_one(pulp):
    await pulp.refused("gm: /sanity save cr:1", "/stability test")
    await pulp.refused("ana: /du roll resource:Essence", "/spend")
    await pulp("in #ship", "gm: /campaign create name:Ship mode:du")
    await pulp.refused("gm: /stability test loss:1", "/sanity save")
    await pulp.refused("ana: /spend ability:Occult points:1", "/du roll")
