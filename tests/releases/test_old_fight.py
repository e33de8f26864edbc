"""Fights that earlier releases stored half way play on, on SQLite and on PostgreSQL.

Each file in `fights/` was made by playing the scene of its name with the released code.
"""

import gzip
from contextlib import AsyncExitStack
from pathlib import Path

import pytest

from bot.host.wiring import build_bot
from bot.practice.table import PracticeTable
from bot.store import backups
from tests.support.game import Game

FIGHTS = Path(__file__).parent / "fights"
PALADIN = "LG human paladin 4; Special Attacks smite evil 2/day; SQ lay on hands (2d6, 5/day)"


@pytest.fixture
async def upgraded(location, tmp_path, monkeypatch):
    """Opens a stored fight, with the threads and buttons that its release left in Discord."""
    monkeypatch.chdir(tmp_path)  # where a server's database is copied to first

    async def open_fight(name):
        for packed in FIGHTS.glob(f"{name}.d*.gz"):
            (tmp_path / packed.stem).write_bytes(gzip.decompress(packed.read_bytes()))
        await backups.restore(location, tmp_path / f"{name}.db")
        table = PracticeTable(build_bot, location, tmp_path / f"{name}.discord.json")
        await table.open()
        stack.push_async_callback(table.close)
        return Game(table, location)

    async with AsyncExitStack() as stack:
        yield open_fight


async def stats(game, *wanted):
    return [await game.stat(*each) for each in wanted]


async def test_its_effects_stances_and_queued_spell_keep_working(upgraded):
    game = await upgraded("1.1.0")
    await game("gm: /help", "ana: /help", "bea: /help", "dice d4=1,1,1", "gm: /done")
    assert await game.stat("Thug 2", "hp") == 200 - 6
    assert await game.stat("Mara", "rage-rounds") == 7

    # Haste gives a second attack, and the enlarged greataxe rolls 3d6. Strength 20 adds 7
    # with two hands, and Power Attack 6.
    await game("dice d20=2,2 d6=1,1,1,1,1,1", 'ana: /attack target:"Thug 2" full:true')
    assert await game.stat("Thug 2", "hp") == 194 - 2 * (3 + 7 + 6)

    # Will +3, with +2 for the rage, which does not stack with bless's +1 against fear.
    saved = await game("dice d20=10", "ana: /save targets:Mara kind:Will against:fear")
    assert "= 15" in saved.public.replace("*", "")
    saved = await game("dice d20=10", "bea: /save targets:Odo kind:Will against:fear")
    assert "= 16" in saved.public.replace("*", "")

    await game("ana: /stance name:Rage off:true")
    assert "fatigued" in await game.conditions("Mara")


async def test_an_old_button_in_a_private_scene_brings_on_its_poison_and_queued_turns(upgraded):
    game = await upgraded("1.1.0-pathfinder")
    # Pip's Fortitude is +2 against DC 18. Mara needs 14 for the grappled troll: 6 on her sheet, 2
    # each for rage and the bard, 1 for bless, and -2 for Power Attack. Pip's ray misses.
    turns = await game("in Crypt", "dice d20=15,5,20,1 d2=1 d6=1,2,3 d8=5", "gm: press End turn")
    assert turns.seen_by("outsider") == ""
    assert await stats(game, ("Pip", "str-damage"), ("Vera", "hp"), ("Mara", "rage-rounds")) == [
        2 + 1,
        36 - 2,
        7,
    ]
    # Enlarged and raging, she has Strength 20 and 3d6. Power Attack adds 6, and the bard 2.
    assert await stats(game, ("Troll", "hp"), ("Spider", "hp")) == [47 - (6 + 7 + 6 + 2), 90 - 5]
    assert "(Sorcerer) 4 → 3/4" in turns.seen_by("cid").replace("*", "")

    # Vera's orders: Strength 20 from bull's strength, 4 from the GM's own effect, 2 from the bard.
    await game("dice d20=2 d8=1", "wait 25h")
    assert await game.stat("Ghoul", "hp") == 57 - (1 + 5 + 4 + 2)
    assert "altar" in (await game("bea: /notebook")).private
    assert "altar" not in (await game("ana: /log")).private

    # A sheet of 1.1.0 has no class features, and says so until it is pasted again.
    note, lay_on_hands = "`/character update`", 'eva: /cast spell:"lay on hands" targets:Lute'
    assert note in (await game(lay_on_hands)).seen_by("eva")
    assert note in (await game("gm: /power list character:Troll")).private
    await game(f'eva: /character update sheet:"{PALADIN}"', lay_on_hands)
    sheet = (await game("eva: /character show")).private.replace("*", "")
    assert (note in sheet, "Lay on hands 4/5" in sheet) == (False, True)


async def test_an_open_stability_test_and_a_queued_shot_go_on_in_spanish(upgraded):
    game = await upgraded("1.1.0-pulp")
    await game("in Sótano", "dice d6=2", "bea: press Gastar 1")
    # A 2, her spend of 3 and the effect's -1 just reach Hit Threshold 4. Armor stops 1.
    await game("dice d6=2,4", "gm: press Terminar turno")
    wanted = ("Tomás", "stability"), ("Inés", "firearms"), ("Ahogado", "health")
    assert await stats(game, *wanted) == [6 - 1 - 3, 6 - 3, 12 - (4 - 1)]
    assert "caldera" in (await game("ana: /log kind:posts")).private
    outside = (await game("in main", "cid: /log")).private
    assert [each for each in ("caldera", "Ahogado", "Sótano") if each in outside] == []


async def test_the_plain_effects_of_the_first_release_count_until_they_run_out(upgraded):
    game = await upgraded("1.0.0-pathfinder")
    # The shaken ogre's 8 + 7 - 2 just reaches Mara's AC 15, less 2 for her rage.
    await game("gm: /help", "ana: /help", "bea: /help", "cid: /help")
    await game("dice d20=8 d8=1,1", "gm: /attack target:Mara done:true")
    # Her 6 + 6 + 2 + 1 just reaches AC 15. The fire on her axe is rolled once.
    await game("dice d20=6,14 d12=4 d6=5", "ana: /attack target:Ogre done:true", "bea: /done")
    wanted = ("Mara", "hp"), ("Ogre", "hp"), ("Pip", "hp")
    assert await stats(game, *wanted) == [40 - 9, 80 - (4 + 3 + 3 + 5), -5]
    assert "stabilised" in await game.conditions("Pip")  # 14 + 1 - 5 just reaches DC 10

    await game("gm: /done")
    running = (await game("ana: /effect list")).private
    assert [each for each in ("Rage", "Bless", "Shaken") if each in running] == ["Rage"]
