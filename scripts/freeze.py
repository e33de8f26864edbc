"""Saves what this version offers and stores in tests/releases/VERSION, for `make freeze`."""

import asyncio
import gzip
import json
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.host.wiring import build_bot
from bot.practice.table import practice_table
from bot.store import copies
from scripts.reference import synced
from scripts.shapes import stored_shapes
from scripts.surface import surface
from tests.support.game import Game
from tests.support.scenes import MODES, adventure

RELEASES = Path(__file__).parents[1] / "tests" / "releases"
# After its adventure, each campaign is left with as many things in progress as possible.
_EVERY_MODE = (
    "ana: /macro save name:Luck dice:2d6+1",
    "ana: /roll dice:4d6kh3 secret:true",
    "in epilogue",
    "gm: /turn wait repeat:true",
    "in main",
)
_GUMSHOE = (
    'gm: /clue plant ability:Occult text:"A chalk circle" benefit:"It faces inward"',
    'gm: /clue offer ability:History benefit:"An older map"',
    "gm: /haven open",
    "gm: /stability test loss:2",
)
_ANOTHER_NIGHT = (
    'ana: /post text:"I count the doors again."',
    "bea: /check ability:Listen",
    "gm: /damage targets:Nell amount:1",
    "gm: /time pass duration:1d",
)
_LEFT_OPEN = {
    "purist": (*_GUMSHOE, "gm: /init start enemies:Ahogado aggressor:enemies"),
    "pulp": (*_GUMSHOE, "gm: /init start enemies:Smuggler aggressor:enemies"),
    "pathfinder": (
        "gm: /sanity lower target:Quill stat:Int amount:2 duration:3d",
        'ana: /character create name:Moth sheet:"Familiar; Init +2; AC 16; hp 9; Fort +2, Ref +4"',
        'gm: /power add text:"Salt spray: 2/day; 1d6 acid; Reflex half"',
        'gm: /map new layout:"#########\\n#...#...#\\n#...+...#\\n#...#...#\\n#########"',
        'gm: /map place targets:"party" at:B2',
        "dice d20=4,5,6,19",
        "gm: /init start enemies:Saltling",
        "gm: /map place targets:Saltling at:D4",
    ),
    "du": ("gm: /hazard vacuum targets:Roque", "dice d20=2,2,2", "gm: /init start enemies:Farera"),
    "free": (
        'cid: /character create name:Nell sheet:"HP 19, DEX 30"',
        *_ANOTHER_NIGHT * 10,  # its adventure is shorter than the others
        'gm: /npc create name:Landlady sheet:"HP 9, DEX 90"',
        "gm: /init start enemies:Landlady",
    ),
}
_IN_THE_FIGHT = (
    "cid: /away until:30d",
    "gm: /effect add name:Fog targets:party rounds:3 attack:-1",
    "wait 4d",
)


async def freeze_campaign(mode, folder, scratch):
    """Play a mode's adventure, and write its exports, buttons and database to `folder`."""
    async with practice_table(build_bot, scratch / f"{mode}.db") as table:
        game = Game(table, scratch / f"{mode}.db")
        await game(*(line for line, is_refused in adventure(mode) if not is_refused))
        await game("locale gm en-US", *_EVERY_MODE, *_LEFT_OPEN[mode], *_IN_THE_FIGHT)
        await _leave_a_post_undelivered(game)
        names = game.query(
            "SELECT DISTINCT body ->> '$.sheet.name' FROM documents WHERE kind = 'character'"
        )
        _write(folder / "characters.json", {name: await game.export(name) for (name,) in names})
        _write(folder / "campaign.json.gz", json.loads(await game.file("gm: /campaign export")))
        _write(folder / "buttons.json", table.discord.buttons("gm"))
    copies.copy(scratch / f"{mode}.db", scratch / f"{mode}.backup.db")
    _write(folder / "cronista.db.gz", (scratch / f"{mode}.backup.db").read_bytes())


async def _leave_a_post_undelivered(game):
    game.env.inject_error("POST", "/interactions/*", times=2)
    game.env.inject_error("POST", "/channels/*/messages")
    await game("dice d100=42", "bea: /roll dice:d100")


def _write(path, content):
    if not isinstance(content, bytes):
        content = (json.dumps(content, indent=1, ensure_ascii=False) + "\n").encode()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(content, mtime=0) if path.suffix == ".gz" else content)


async def freeze(release):
    """Write all the fixtures of a release, whose folder is `release`."""
    _write(release / "commands.json", synced())
    _write(release / "surface.json", surface())
    _write(RELEASES / "shapes" / f"{release.name}.json", stored_shapes())
    with TemporaryDirectory() as scratch:
        for mode in MODES:
            await freeze_campaign(mode, release / mode, Path(scratch))


if __name__ == "__main__":
    target = RELEASES / version("cronista-bot")
    if target.exists():
        sys.exit(f"{target} exists, and a release's fixtures never change: raise the version")
    asyncio.run(freeze(target))
