import asyncio
import gc
import shutil

import pytest
from hypothesis import settings

from bot.host.wiring import build_bot
from bot.installed import installed
from bot.practice.browser import serve_page
from bot.practice.fakes import SeededDice
from bot.practice.table import practice_table
from bot.store.migrate import migrate
from tests.support.fork_server import fork_server
from tests.support.game import CASTS, Game
from tests.support.host import hosted
from tests.support.network import allow_only_loopback
from tests.support.phone import Phone, blank_page
from tests.support.postgres import throwaway_database
from tests.support.reuse import reuse_between_games

allow_only_loopback()
installed()  # so that every package's words are in the catalogues
gc.freeze()  # or the collector would walk the whole program again and again
gc.set_threshold(20_000)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "empty.db"
    asyncio.run(migrate(path))
    return path


@pytest.fixture
async def game(empty_database, monkeypatch):
    """A channel with no campaign yet. Dice that a test does not load fall the same each run."""
    folder = empty_database.parent / "game"  # the same for each, so that its engines serve again
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    path = shutil.copy(empty_database, folder / "game.db")
    reuse_between_games(monkeypatch)
    async with practice_table(build_bot, path) as table:
        table.dice.fallback = SeededDice(1)
        yield Game(table, path)


@pytest.fixture
async def page():
    """Chromium, at a phone's width."""
    async with blank_page() as page:
        yield page


@pytest.fixture
async def phone(page, game):
    """The game's page. Play its first steps, then `await phone.open("ana")`."""
    async with serve_page(game.table) as served:
        yield Phone(page, game, served)


@pytest.fixture(scope="session")
def forks():
    with fork_server() as server:
        yield server


@pytest.fixture
async def host(tmp_path, forks):
    """Starts real processes against a loopback Discord."""
    async with hosted(tmp_path, forks) as host:
        yield host


@pytest.fixture
async def server():
    """An empty PostgreSQL database."""
    async with throwaway_database() as server:
        yield server


@pytest.fixture
def campaign(game):
    """Starts a campaign in a mode: gm runs it, ana and bea play, and there is one NPC."""

    async def start(mode):
        makers = ("ana: /character", "bea: /character", "gm: /npc")
        await game.opening.play(
            f"gm: /campaign create name:Test mode:{mode}",
            *(
                f'{maker} create name:{name} sheet:"{sheet}"'
                for maker, (name, sheet) in zip(makers, CASTS[mode], strict=True)
            ),
        )
        return game

    return start


@pytest.fixture
async def pulp(campaign):
    return await campaign("pulp")


@pytest.fixture
async def pathfinder(campaign):
    return await campaign("pathfinder")


@pytest.fixture
async def du(campaign):
    return await campaign("du")


@pytest.fixture
async def fight(pathfinder):
    """The order is Lena, Bruno, Zoog, and the first two are up."""
    await pathfinder.opening.play("dice d20=15,12,5", "gm: /init start enemies:Zoog")
    return pathfinder


@pytest.fixture(params=["sqlite", "postgres"])
async def location(request, tmp_path):
    if request.param == "sqlite":
        yield tmp_path / "new folder" / "100%.db"
    else:
        async with throwaway_database() as server:
            yield server
