import pytest

from tests.support.game import CASTS

ARCHIVE = "gm: /scene open name:Archive cast:Irene"
DOCKS = "gm: /scene open name:Docks cast:Tomás"


def said_in(reply, channel):
    return "\n".join(each.text for each in reply.messages if each.channel == channel)


async def listed(game, person="gm"):
    return (await game(f"{person}: /scene list")).private


@pytest.mark.parametrize("mode", CASTS)
async def test_in_a_scene_the_party_is_its_cast_and_outside_it_the_rest(campaign, mode):
    game, (first, _), (second, _) = await campaign(mode), *CASTS[mode][:2]
    opened = await game(f"gm: /scene open name:Crypt cast:{first}")
    assert [(each.channel, each.pings) for each in opened.messages] == [
        ("main", []),
        ("Crypt", ["ana"]),
    ]
    assert (await game("gm: /turn wait")).pings == ["bea"]
    assert (await game("in Crypt", "gm: /turn wait")).pings == ["ana"]
    for command in ("damage targets:party amount:1", f"init start enemies:{CASTS[mode][2][0]}"):
        said = (await game(f"gm: /{command}")).public
        assert (first in said, second in said) == (True, False)


async def test_with_everybody_in_scenes_the_party_outside_is_all_of_them(pulp):
    assert (await pulp(ARCHIVE, DOCKS, "gm: /turn wait")).pings == ["ana", "bea"]


async def test_with_no_cast_given_the_party_goes(pulp):
    assert (await pulp("gm: /scene open name:Inn")).pings == ["ana", "bea"]


async def test_a_scene_may_open_empty_and_then_has_no_party(pulp):
    assert (await pulp("gm: /scene open name:Inn cast:nobody", "in Inn")).pings == []
    await pulp.refused("gm: /turn wait", "Nobody is in this scene")


async def test_a_character_is_in_one_scene_at_a_time(pulp):
    moved = await pulp(ARCHIVE, DOCKS, "gm: /scene move targets:irene to:dock")
    assert "**Irene** leaves" in said_in(moved, "Archive")
    assert ("**Irene** arrives" in said_in(moved, "Docks"), moved.pings) == (True, ["ana"])
    await pulp("gm: /scene open name:Inn cast:Tomás")
    assert (await listed(pulp)).split("\n")[1::2] == ["Nobody is there", "Irene", "Tomás"]
    await pulp("gm: /scene move targets:Irene to:main")
    assert (await listed(pulp)).endswith("In no scene: Irene")


async def test_a_players_default_character_is_the_one_in_the_scene(pulp):
    await pulp('ana: /character create name:Lu sheet:"Health 9, Athletics 4"')
    await pulp("ana: /character use character:Lu", ARCHIVE)
    assert "Lu" in (await pulp("ana: /check ability:Athletics")).public
    assert "Irene" in (await pulp("in Archive", "ana: /check ability:Athletics")).public
    assert "Lu" not in (await pulp("gm: /turn wait")).public


async def test_a_wait_lets_go_of_whoever_leaves_and_takes_in_whoever_comes(pulp):
    await pulp("gm: /turn wait repeat:true", ARCHIVE)
    assert "Test" not in (await pulp("ana: /inbox")).private
    await pulp("in Archive", "gm: /turn wait repeat:true", "gm: /scene move targets:Tomás to:Arch")
    assert (await pulp("ana: say I read.", "gm: say Dust.")).pings == ["ana", "bea"]
    assert "#main" not in (await pulp("gm: /turn status")).private


async def test_closing_frees_the_cast_ends_the_wait_and_frees_the_name(pulp):
    await pulp(ARCHIVE, "in Archive", "gm: /turn wait", "gm: /scene close", "in main")
    assert (await pulp("wait 9d")).messages == []
    assert (await pulp("gm: /turn wait")).pings == ["ana", "bea"]
    assert (await pulp(ARCHIVE)).pings == ["ana"]


async def test_opening_moving_and_closing_are_undone_one_by_one(pulp):
    seen = [await listed(pulp)]
    for step in (ARCHIVE, "gm: /scene move targets:Tomás to:Archive", "gm: /scene close name:Arch"):
        await pulp(step)
        seen.append(await listed(pulp))
    for before in reversed(seen[:-1]):
        await pulp("gm: /undo")
        assert await listed(pulp) == before


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ana: /scene open name:Inn", "GM"),
        ("ana: /scene move targets:Irene to:main", "GM"),
        ("ana: /scene close name:Archive", "GM"),
        ("gm: /scene open name:ARCHIVE", "open already"),
        ("gm: /scene open name:Inn cast:Cultist", "is an NPC"),
        ("gm: /scene open name:Inn cast:Irenne", "Did you mean Irene"),
        (f"gm: /scene open name:{'x' * 65}", "64"),
        ("gm: /scene move targets:Irene to:Archive", "there already"),
        ("gm: /scene move targets:Irene to:Moon", "Choose from: Archive, main"),
        ("gm: /scene close", "put one in `name`: Archive"),
    ],
)
async def test_a_refusal_changes_nothing_and_leaves_no_thread(pulp, line, cause):
    await pulp(ARCHIVE)
    threads = set(pulp.env.backend.channels)
    await pulp.refused(line, cause)
    assert set(pulp.env.backend.channels) == threads


async def test_a_fight_or_an_owed_roll_is_not_left_behind(pulp):
    await pulp(ARCHIVE, "in Archive", "gm: /stability test loss:1")
    await pulp.refused("gm: /scene close", "Roll the rest")
    await pulp("gm: press Roll the rest", "gm: /init start enemies:Cultist")
    await pulp.refused("gm: /scene close", "/init end")
    await pulp.refused("gm: /scene move targets:Irene to:main", "/init remove")
    await pulp.refused("gm: /scene open name:Inn", "/init remove")


@pytest.mark.parametrize(
    ("permission", "private"),
    [("create_public_threads", "false"), ("create_private_threads", "true")],
)
async def test_a_missing_permission_is_named(pulp, permission, private):
    await pulp.table.discord.permit(permission, False)
    name = permission.replace("_", " ").title()
    await pulp.refused(f"{ARCHIVE} private:{private}", f"channel: {name}.")


async def test_at_most_25_are_open(pulp):
    await pulp(*(f"gm: /scene open name:Room{n} cast:nobody" for n in range(25)))
    await pulp.refused(ARCHIVE, "At most 25")
    await pulp("gm: /scene close name:Room7", ARCHIVE)


async def test_a_campaign_that_lives_in_a_thread_has_its_scenes_beside_it(game):
    await game("in Table", "gm: /campaign create name:Test mode:pulp")
    await game('ana: /character create name:Irene sheet:"Health 9, Athletics 4"', ARCHIVE)
    assert "Irene" in (await game("in Archive", "ana: /check ability:Athletics")).public
    await game("gm: /campaign rule name:keep-messages value:on", "ana: say A moth flies out.")
    assert "A moth" in (await game("ana: /log")).private


async def test_it_is_all_played_in_spanish(pulp):
    await pulp("gm: /campaign set language:es", "locale gm es-ES")
    assert "Con Irene" in (await pulp("gm: /escena abrir nombre:Faro reparto:Irene")).public
    moved = await pulp("gm: /escena mover objetivos:Irene para:principal")
    assert "Vuelve **Irene**" in moved.public
    assert "Fin de la escena" in (await pulp("gm: /escena cerrar nombre:faro")).public
