import dataclasses

import pytest

from bot.chat.interactions import replies
from bot.engine import personal_data
from bot.features.privacy.erasing import eraser_for
from bot.host.wiring import build_bot
from bot.practice.table import practice_table
from bot.store.database import Database
from tests.support.game import Game
from tests.support.postgres import query
from tests.support.scenes import MODES, adventure


async def undelivered(interaction, outcome):
    await interaction.response.send_message("Done", ephemeral=True)


def as_manager(monkeypatch):
    plain = replies.caller_of
    monkeypatch.setattr(
        replies, "caller_of", lambda each: dataclasses.replace(plain(each), manages_server=True)
    )


async def test_it_asks_first_and_changes_nothing_until_then(pulp):
    before = pulp.dump()
    warning = await pulp("ana: /privacy erase")
    assert (warning.public, warning.buttons) == ("", ["Erase my data for good"])
    assert pulp.dump() == before


async def test_their_characters_pass_to_the_gm_who_is_told_once(pulp, erase):
    await pulp("ana: /check ability:Athletics spend:3")
    told = await erase("ana")
    assert ("**Irene** is now an NPC" in told.public, told.pings) == (True, ["gm"])
    assert await pulp.stat("Irene", "athletics") == 5
    await pulp.refused("ana: /character show", "no character")
    assert (await erase("ana")).messages == []


async def test_the_same_words_by_someone_else_stay(pulp, erase):
    for person in ("ana", "bea"):
        await pulp(f"{person}: /post text:Agreed", f"{person}: /macro save name:aim dice:d6")
        await pulp(f"{person}: /character set stat:occupation value:Doctor")
    await erase("ana")
    assert (await pulp.file("gm: /transcript format:bbcode")).count("Agreed") == 1
    theirs, others = await pulp.export("Irene"), await pulp.export("Tomás")
    assert (theirs["details"], theirs["macros"]) == ({}, {})
    assert (others["details"], others["macros"]) == ({"occupation": "Doctor"}, {"aim": "d6"})


async def test_a_visitor_is_found_by_a_roll_or_a_mention_in_any_campaign(
    pulp, erase, id_of, traces
):
    await pulp("zebulon: /roll dice:d6", "gm: /undo", "in #other")
    await pulp("gm: /campaign create name:Other mode:du")
    await pulp(f'gm: /post text:"Thanks, <@!{id_of("zebulon")}>"')
    assert len(traces("zebulon", id_of("zebulon"))) == 2
    assert (await erase("zebulon")).messages == []
    assert traces("zebulon", id_of("zebulon")) == []


async def test_a_fight_goes_on_with_the_gm_in_their_place(fight, erase):
    await fight("bea: /done", "ana: /declare text:Charge")
    told = await erase("ana")
    assert ("Charge" in told.tracker, "gm" in told.pings) == (False, True)
    await fight("gm: /attack target:Zoog character:Lena", "gm: /init skip", "gm: /init end")
    assert (await fight.export("Lena"))["name"] == "Lena"


async def test_a_question_and_a_scene_wait_only_for_the_others(pulp, erase):
    await pulp("gm: /call ability:Athletics difficulty:4", "gm: /turn wait")
    await erase("ana")
    assert "Irene" not in (await pulp("gm: /turn status")).private
    await pulp("bea: /answer spend:1")
    assert (await pulp("bea: say I wait.")).pings == ["gm"]


async def test_an_undo_takes_back_the_change_and_does_not_bring_them_back(
    pulp, erase, id_of, traces
):
    await pulp("ana: /check ability:Athletics spend:3", "ana: /away")
    await erase("ana")
    await pulp("gm: /undo", "gm: /undo")
    assert await pulp.stat("Irene", "athletics") == 8
    assert traces(id_of("ana")) == []


async def test_a_game_that_loses_its_only_gm_waits_for_a_manager(fight, erase, monkeypatch):
    told = await erase("gm")
    assert "has no GM now" in told.public
    assert (await fight("wait 9d")).messages == []
    await fight("ana: /done", "bea: /done")
    await fight.refused("ana: press Take over as GM", "manages the server")
    as_manager(monkeypatch)
    await fight("cid: press Take over as GM")
    assert "cid" in (await fight("wait 2d")).pings
    await fight.refused("ana: press Take over as GM", "has a GM again")
    await fight("cid: /init skip")


async def test_a_campaign_with_nobody_left_can_still_be_taken_over(game, erase, monkeypatch):
    await game("gm: /campaign create name:Alone mode:du", 'gm: /npc create name:X sheet:"Level 1"')
    await erase("gm")
    as_manager(monkeypatch)
    assert "X" in (await game("cid: press Take over as GM", "cid: /npc list")).private


async def test_a_post_that_still_waits_loses_their_words(pulp, erase, id_of, traces, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(replies, "deliver_outcome", undelivered)
        await pulp("ana: /character set stat:portrait value:https://example.com/selfie.png")
        await pulp(f'ana: /post text:"{"my *secret* life " * 230}"', 'ana: /roll dice:"d6 my luck"')
        await pulp("gm: /turn wait", 'bea: /post text:"Still here"')
    told = await erase("ana")
    assert "Still here" in told.public
    assert [each for each in ("secret", "luck", "selfie", "@ana") if each in told.public] == []
    assert traces("*secret", "my luck", "selfie", id_of("ana")) == []


async def test_an_erasure_cut_short_at_any_step_is_finished_later(pulp, id_of, traces, monkeypatch):
    monkeypatch.setattr("bot.store.people._ENTRIES_AT_A_TIME", 2)
    await pulp("gm: /clue plant ability:Occult text:xyzzy", "bea: /clue find ability:Occult")
    await pulp(*["bea: /roll dice:d6"] * 4)
    everyone, write, failures = pulp.table.bot.referee.people, Database.write, 0
    await everyone.record_erasure_request(id_of("gm"))
    while await everyone.unfinished():
        allowed = iter(range(failures))

        async def failing(self, work, allowed=allowed):
            if next(allowed, None) is None:
                raise InterruptedError
            return await write(self, work)

        with monkeypatch.context() as patch:
            patch.setattr(Database, "write", failing)
            try:
                await everyone.erase(id_of("gm"), eraser_for)
            except InterruptedError:
                failures += 1
    assert (failures > 5, traces("xyzzy", id_of("gm"))) == (True, [])
    assert (await pulp("wait 1m")).public.count("had their data erased") == 1


async def test_what_an_undo_brings_back_meanwhile_is_erased_too(pulp, id_of, traces, monkeypatch):
    await pulp("ana: /check ability:Athletics spend:3")
    write, undone = Database.write, []

    async def undoing_first(self, work):
        if getattr(work, "func", None) is personal_data.clear_entries and not undone:
            undone.append(True)
            await pulp("gm: /undo")
        return await write(self, work)

    monkeypatch.setattr(Database, "write", undoing_first)
    await pulp.table.bot.referee.people.erase(id_of("ana"), eraser_for)
    assert (undone, traces(id_of("ana"))) == ([True], [])


@pytest.mark.parametrize("mode", MODES)
async def test_a_whole_adventure_still_reads_moves_and_unwinds(game, mode, erase, id_of, traces):
    for line, _ in adventure(mode):
        await game.table.play(line)
    await game("in main", *(f"locale {each} en-US" for each in game.table.discord.people))
    players = [each for each in game.table.discord.people if each != "gm"]
    for person in players:
        await erase(person)
    assert traces(*map(id_of, players)) == []
    await game("gm: /transcript", "gm: /log", *["gm: /undo"] * 10)
    file = game.attach("moved.json", await game.file("gm: /campaign export"))
    await game("in #elsewhere", f"gm: /campaign import {file}", "gm: /transcript")
    assert traces(*map(id_of, players)) == []


async def test_it_is_the_same_on_a_server(server):
    async with practice_table(build_bot, server) as table:
        game = Game(table, None)
        await game("gm: /campaign create name:Test mode:pulp")
        await game('ana: /character create name:Irene sheet:"Health 9"', "ana: /post text:xyzzy")
        assert "xyzzy" in await game.file("ana: /privacy export")
        await game("ana: /privacy erase", "ana: press Erase my data for good")
        ana = str(table.discord.person("ana").id)
    for (name,) in await query(
        server.dsn, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    ):
        rows = str(await query(server.dsn, f"SELECT * FROM {name}"))
        assert (name, ana in rows, "xyzzy" in rows) == (name, False, False)


async def test_what_they_only_took_from_the_gm_stays_the_gms(pulp, erase):
    await pulp(
        "gm: /clue offer ability:Occult benefit:Sigil text:Dagon", "bea: press Spend and get it"
    )
    await erase("bea")
    log = (await pulp("gm: /undo", "gm: /log")).private
    assert ("Sigil" in log, "Dagon" in log) == (True, True)
    ((offer,),) = pulp.query("SELECT body FROM documents WHERE kind = 'offer'")
    assert ("Sigil" in offer, "Dagon" in offer) == (True, True)


async def test_a_secret_that_waits_for_their_private_line_goes_nowhere_else(
    pulp, erase, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(replies, "deliver_outcome", undelivered)
        await pulp("gm: /whisper to:Irene text:Psst")
    assert "Psst" in str(pulp.query("SELECT body FROM posts"))
    assert "Psst" not in str((await erase("ana")).messages)


async def test_an_edit_of_a_kept_message_does_not_bring_their_words_back(pulp, erase, traces):
    await pulp("gm: /campaign rule name:keep-messages value:on", "ana: say plugh")
    await pulp("ana: edit plugh => xyzzy")
    assert traces("plugh", "xyzzy") == ["plugh", "xyzzy"]
    assert "plugh" in await pulp.file("ana: /privacy export")
    await erase("ana")
    await pulp("ana: edit xyzzy => frotz")
    assert traces("plugh", "xyzzy", "frotz") == []
