"""A game that is put away with `--database`, and taken up again."""

from contextlib import asynccontextmanager

import pytest

from bot.host.wiring import build_bot
from bot.practice.table import practice_table
from bot.store.location import StoreError
from tests.support.game import Game

BEGINNING = (
    "gm: /campaign create name:Arkham mode:pulp",
    'ana: /character create name:Irene sheet:"Stability 8"',
)


@pytest.fixture
def sitting(tmp_path):
    @asynccontextmanager
    async def sit():
        async with practice_table(build_bot, tmp_path / "kept.db") as table:
            yield Game(table, tmp_path / "kept.db")

    return sit


@pytest.fixture
def server_file(tmp_path):
    return tmp_path / "kept.db.discord.json"


async def test_threads_private_lines_posts_and_their_buttons_are_still_there(sitting):
    async with sitting() as game:
        await game(*BEGINNING, "in cellar", 'ana: /post text:"Down we go."')
        await game("gm: /stability test loss:1", 'gm: /post to:Irene text:"Psst."', "wait 3h")
        channels, left_at = set(game.env.backend.channels), game.table.clock.now()
        webhooks = set(game.env.backend.webhooks)
    async with sitting() as game:
        assert (await game("in main")).messages == []
        assert game.table.clock.now() == left_at
        rolled = await game("dice d6=6", "ana: press Spend 2")
        assert (rolled.post.channel, "8 → 6" in rolled.public) == ("cellar", True)
        edited = await game("ana: menu Edit post on Down we go", 'ana: fill text:"Up we go."')
        assert [m.text for m in edited.messages if m.edited] == ["Up we go."]
        assert "Again." in (await game('gm: /post to:Irene text:"Again."')).seen_by("ana")
        assert set(game.env.backend.channels) == channels
        assert set(game.env.backend.webhooks) == webhooks


async def test_a_private_scene_is_still_its_casts_alone(sitting):
    async with sitting() as game:
        await game(*BEGINNING, "bea: /help", "gm: /scene open name:Docks cast:Irene private:true")
    async with sitting() as game:
        (post,) = (await game("in Docks", 'ana: /post text:"Fog."')).messages
        assert (post.author, post.channel, post.readers) == ("Irene", "Docks", ["gm", "ana"])


async def test_a_deleted_thread_stays_deleted(sitting):
    async with sitting() as game:
        await game(*BEGINNING, "in cellar", "gm: /stability test loss:1")
        cellar = game.table.discord.here.id
        await game("in main", "remove cellar")
    async with sitting() as game:
        await game("wait 5d")
        assert cellar not in game.env.backend.channels


@pytest.mark.parametrize("place", ["cellar", "#tavern"])
async def test_a_database_without_its_server_loses_no_place(sitting, server_file, place):
    async with sitting() as game:
        await game("in #tavern" if place == "#tavern" else "in main", *BEGINNING)
        await game(f"in {place}", "gm: /stability test loss:1")
    server_file.unlink()
    async with sitting() as game:
        await game("ana: /help", f"in {place}", "dice d6=6")
        rolled = await game("ana: /answer spend:2")
        assert (rolled.post.channel, "8 → 6" in rolled.public) == (place, True)


async def test_a_new_database_does_not_inherit_the_posts_of_a_deleted_one(sitting):
    async with sitting() as game:
        await game(*BEGINNING, "gm: /stability test loss:1")
    game.database.unlink()
    async with sitting() as game:
        assert game.table.discord.buttons("ana") == {}


async def test_a_damaged_server_file_is_named_and_left_as_it_is(sitting, server_file):
    async with sitting() as game:
        await game(*BEGINNING)
    server_file.write_text("{")
    with pytest.raises(StoreError, match=r"kept\.db\.discord\.json: delete it"):
        async with sitting():
            pass
    assert server_file.read_text() == "{"
