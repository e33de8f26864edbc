import pytest

MARKS = ("Docks", "knocks", "Cultist", "Undertow")


@pytest.fixture
async def docks(pulp):
    """Tomás is there, in a fight, and owes a roll."""
    steps = (
        "gm: /turn wait",
        "gm: /scene open name:Docks cast:Tomás private:true",
        "in Docks",
        'gm: /post text:"Something knocks."',
        "gm: /effect add name:Undertow targets:Tomás duration:1h",
        "gm: /init start enemies:Cultist",
        "gm: /stability test loss:2",
        "in main",
    )
    await pulp(steps[0])
    for step in steps[1:]:
        assert (await pulp(step)).seen_by("ana") == "", step
    return pulp


async def readers(game):
    return sorted((await game("in Docks", "gm: /roll dice:d6")).messages[0].readers)


async def calm(game):
    await game("in Docks", "gm: press Roll the rest", "gm: /init end")


async def test_nothing_of_it_reaches_a_player_outside_the_cast(docks):
    commands = ("scene list", "log", "log character:Tomás", "turn status", "inbox", "effect list")
    seen = [(await docks(f"ana: /{each}")).seen_by("ana") for each in (*commands, "transcript")]
    seen.append((await docks("wait 9d")).seen_by("ana"))
    for command, option in (
        ("scene move", "to"),
        ("scene close", "name"),
        ("scene open", "name"),
        ("attack", "target"),
    ):
        seen += await docks.suggestions("ana", command, option)
    seen.append(await docks.refused("ana: /scene close", "GM"))
    seen.append(await docks.refused("ana: /scene move targets:Irene to:D", "GM"))
    assert [mark for mark in MARKS if mark in "\n".join(seen)] == []


async def test_its_cast_reads_it_from_anywhere(docks):
    assert "knocks" in (await docks("bea: /log")).private
    for command in ("scene list", "turn status", "inbox"):
        assert "Docks" in (await docks(f"bea: /{command}")).private


async def test_a_transcript_to_pass_on_leaves_it_out(docks):
    assert "knocks" in await docks.file("gm: /transcript")
    assert "knocks" not in await docks.file("gm: /transcript secrets:false")
    assert "knocks" not in await docks.file("bea: /transcript")


async def test_an_answer_typed_elsewhere_is_rolled_in_the_scene(docks):
    reply = await docks("bea: /answer spend:1")
    assert ("Stability" in reply.seen_by("bea"), reply.seen_by("ana")) == (True, "")


async def test_whoever_leaves_keeps_what_they_saw_and_learns_no_more(docks):
    await docks.refused("gm: /scene move targets:Tomás to:main", "in a fight")
    await docks("in Docks", "gm: /init end")
    await docks.refused("gm: /scene move targets:Tomás to:main", "owes a roll")
    await docks("bea: press Spend 0", "gm: /scene move targets:Tomás to:main")
    assert (await docks('gm: /post text:"It follows him."')).seen_by("bea") == ""
    log = (await docks("in main", "bea: /log")).private
    assert ("knocks" in log, "follows" in log) == (True, False)
    assert "Docks" not in (await docks("bea: /scene list")).private


async def test_whoever_comes_can_read_what_the_thread_shows(docks):
    await docks("gm: /scene move targets:Irene to:Docks")
    assert "knocks" in (await docks("ana: /log")).private


async def test_leaving_for_it_does_not_say_where_to(pulp):
    await pulp("gm: /scene open name:Inn", "in Inn")
    seen = (await pulp("gm: /scene open name:Docks cast:Tomás private:true")).seen_by("ana")
    assert ("**Tomás** leaves" in seen, "Docks" in seen) == (True, False)
    assert "Docks" not in (await pulp("gm: /undo")).seen_by("ana")


async def test_its_thread_follows_the_cast_the_gms_and_undo(docks):
    await calm(docks)
    await docks("gm: /scene move targets:Irene to:Docks")
    assert await readers(docks) == ["ana", "bea", "gm"]
    await docks("gm: /undo")
    assert await readers(docks) == ["bea", "gm"]
    await docks("in main", "eva: /help", "gm: /campaign gm user:eva")
    assert await readers(docks) == ["bea", "eva", "gm"]
    await docks("in main", "gm: /campaign gm user:eva remove:true")
    assert await readers(docks) == ["bea", "gm"]


async def test_undoing_its_opening_puts_the_cast_out(pulp):
    await pulp("gm: /scene open name:Docks cast:Tomás private:true", "gm: /undo")
    assert await readers(pulp) == ["gm"]


async def test_a_characters_next_player_has_its_thread_and_its_past(docks):
    await docks("eva: /help", "gm: /character give user:eva character:Tomás")
    assert await readers(docks) == ["eva", "gm"]
    assert "knocks" in (await docks("in main", "eva: /log page:1")).private


@pytest.mark.parametrize(
    "command",
    ["stability test loss:1 targets:Irene", "turn wait targets:Irene", "init add party:Irene"],
)
async def test_it_cannot_wait_for_someone_who_cannot_see_it(docks, command):
    await docks("in Docks")
    await docks.refused(f"gm: /{command}", "/scene move")


async def test_no_post_in_it_pings_an_outsider_who_would_be_let_in(docks):
    await docks("ana: /check ability:Athletics spend:2", "in Docks")
    opened = await docks("gm: /haven open targets:Irene")
    assert ("@ana" in opened.seen_by("gm"), opened.pings) == (True, [])


async def test_undoing_a_closed_scenes_whole_life_puts_the_cast_out(pulp):
    await pulp("gm: /scene open name:Docks cast:Tomás private:true", "gm: /scene close name:Docks")
    assert "Docks" not in (await pulp("gm: /undo since:5")).seen_by("ana")
    assert await readers(pulp) == ["gm"]


async def test_a_device_set_up_in_it_is_known_to_its_cast_alone(du):
    await du("gm: /scene open name:Vault cast:Noor private:true", "in Vault")
    await du("gm: /hack device name:Reactor levels:2", "in main")
    for person, known in (("ana", []), ("bea", ["Reactor"])):
        assert await du.suggestions(person, "hack try", "device") == known


async def test_a_return_typed_in_another_private_thread_is_told_in_the_channel(pulp):
    await pulp("gm: /scene open name:Inn cast:Irene", "gm: /scene open name:Docks private:true")
    await pulp("in Docks", "gm: /scene close")
    back = await pulp("gm: /scene move targets:Irene to:main")
    assert ("main", ["ana"]) in [(each.channel, each.pings) for each in back.messages]
