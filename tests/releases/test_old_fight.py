"""A Pathfinder fight that release 1.1.0 stored, with spells and stances running, plays on."""

import gzip
from pathlib import Path

from bot.host.wiring import build_bot
from bot.practice.table import practice_table
from tests.support.game import Game

STORED = Path(__file__).parent / "fights" / "1.1.0.db.gz"


async def test_its_effects_stances_and_queued_spell_keep_working(tmp_path):
    path = tmp_path / "cronista.db"
    path.write_bytes(gzip.decompress(STORED.read_bytes()))
    async with practice_table(build_bot, path) as table:
        game = Game(table, path)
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
