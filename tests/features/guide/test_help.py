"""`/help`."""

import re

import pytest

from bot.host.wiring import build_bot
from tests.support.examples import LOCALES, Examples

MODES = ("pulp", "pathfinder", "du", "free")


def listed(reply):
    return re.findall(r"(?m)^(?:\*\*)?/([\w -]+?)(?:\*\*| (?=[A-Z]))", reply.private)


def examples_in(reply):
    return re.findall(r"(?m)^-# `(/.+)`", reply.private)


def topics_of(reply):
    (topics,) = reply.messages[0].menus.values()
    return topics


def as_sent(game):
    """The newest message, before the practice table makes it readable."""
    every = (each for channel in game.env.backend.messages.values() for each in channel.values())
    return max(every, key=lambda each: each.id).content


async def test_a_player_is_shown_three_commands(pulp):
    reply = await pulp("ana: /help")
    assert listed(reply) == ["post", "act", "recap"]
    assert reply.private.startswith("**Nothing waits on you here.**")


@pytest.mark.parametrize(
    ("step", "opening"),
    [
        ("gm: /turn wait", "**The table is waiting for your post.**"),
        ("gm: /stability test loss:2", "**A roll is waiting for you.**"),
        ("gm: /init start enemies:Cultist surprised:enemies", "**It is your turn.**"),
    ],
)
async def test_it_begins_with_what_waits_on_the_caller(pulp, step, opening):
    assert (await pulp(step, "ana: /help")).private.startswith(opening)
    assert "You are waited for in #main" in (await pulp("in cellar", "ana: /help")).private


async def test_it_says_nothing_of_where_others_are_waited_for(pulp):
    await pulp("gm: /scene open name:Docks cast:Tomás private:true", "in Docks", "gm: /turn wait")
    assert "Docks" in (await pulp("in main", "bea: /help")).private
    assert "Docks" not in (await pulp("ana: /help")).private


async def test_a_fight_has_a_first_screen_of_its_own_for_each_role(fight):
    assert listed(await fight("ana: /help")) == ["act", "attack", "cast", "orders set"]
    assert {"attack", "save", "init end", "undo"} <= set(listed(await fight("gm: /help")))


async def test_someone_with_no_character_is_offered_to_join_and_then_told_to_wait(pulp):
    await pulp("gm: /campaign rule name:open-table value:off")
    assert (await pulp("eva: /help")).buttons == ["Join", "No sheet yet"]
    reply = await pulp("eva: press Join", 'eva: fill name:Luz sheet:"Health 5"', "eva: /help")
    assert ("waiting for approval" in reply.private, reply.buttons) == (True, [])


@pytest.mark.parametrize(
    ("mode", "title", "gms", "players"),
    [
        ("pulp", "Trail of Cthulhu, pulp", "clue plant", "clue find"),
        ("pathfinder", "Pathfinder 1e", "afflict", "init ready"),
        ("du", "Usage die", "hack device", "hack try"),
    ],
)
async def test_a_topic_is_for_the_mode_and_the_role_and_takes_the_screens_place(
    campaign, mode, title, gms, players
):
    game = await campaign(mode)
    for_gm = await game("gm: /help", f"gm: choose Rules: {title}")
    for_player = await game("ana: /help", f"ana: choose Rules: {title}")
    assert (gms in listed(for_gm), gms in listed(for_player)) == (True, False)
    assert players in listed(for_player)
    assert [each.edited for each in for_player.messages] == [True]
    assert listed(await game("ana: choose Here and now")) == ["post", "act", "recap"]


async def test_a_command_is_named_in_the_readers_language_before_its_mention(game):
    reply = await game("locale ana es-ES", "ana: /help")
    synced = await game.table.bot.tree.fetch_commands()
    campaign = next(each.id for each in synced if each.name == "campaign")
    name, example = reply.private.splitlines()[1:3]
    assert name.startswith("**/campaña crear** Empieza")
    assert example.startswith("-# `/campaña crear nombre:")
    assert f"` · </campaign create:{campaign}>\n" in as_sent(game)


async def test_a_process_that_has_not_synced_knows_the_ids(game):
    ids = await game.table.bot.referee.synced.ids()
    other = await build_bot(game.database, None, None)
    try:
        assert await other.referee.synced.ids() == ids
        assert {"help", "campaign"} <= set(ids)
    finally:
        await other.database.close()


async def test_with_no_ids_a_command_is_plain_text_in_the_readers_language(game):
    await game.table.bot.referee.synced.note("", {})
    await game("locale ana es-ES", "ana: /help")
    assert ("**/campaña crear** Empieza" in as_sent(game), "</" in as_sent(game)) == (True, False)


@pytest.mark.parametrize("language", LOCALES)
@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("person", ["gm", "ana"])
async def test_every_page_is_short_and_every_example_plays(game, mode, language, person):
    table = Examples(game, mode, language)
    await table.lay_table()
    pages = [await game("gm: /init start enemies:g", f"{person}: /help")]
    pages += [await game("gm: /undo", "ana: /post text:Hello", f"{person}: /help")]
    pages += [await game(f"{person}: choose {topic}") for topic in topics_of(pages[-1])]
    assert [len(each.messages) for each in pages] == [1] * len(pages)
    assert max(len(listed(each)) for each in pages[:2]) <= 5
    assert max(len(listed(each)) for each in pages) <= 7
    examples = {example for page in pages for example in examples_in(page)}
    names = {f"/{name}" for page in pages for name in listed(page)}
    bare = {name for name in names if not any(each.startswith(f"{name} ") for each in examples)}
    for example in sorted(examples | bare):
        await table.play(person, example)


@pytest.mark.parametrize("language", LOCALES)
async def test_a_visitors_examples_play(game, language):
    table = Examples(game, "pathfinder", language)
    first = await game(f"locale ana {LOCALES[language]}", "ana: /help")
    create, bring_in, *others = examples_in(first)
    for topic in topics_of(first):
        others += examples_in(await game(f"ana: choose {topic}"))
    await game(*(f"ana: {example}" for example in (*others, create)))
    exported = game.attach("campaign.json", await game.file("ana: /campaign export"))
    assert table.command_of(bring_in) == "campaign import"
    await game("in #other", f"ana: {bring_in.rpartition(':')[0]}{exported.removeprefix('file')}")
