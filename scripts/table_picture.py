"""Takes the README's picture: a turn of a fight on a map, at the practice table in Chromium.

Run it with `python -m scripts.table_picture`.
"""

import asyncio
from pathlib import Path

from bot.host.wiring import build_bot
from bot.practice.browser import serve_page
from bot.practice.fakes import SeededDice
from bot.practice.table import practice_table
from tests.support.game import BRUNO, LENA, Game
from tests.support.phone import WIDTH, Phone, blank_page

PICTURE = Path(__file__).parents[1] / "docs" / "table.png"
_SCORES = "Fort +1, Ref +2, Will +2; Speed 30 ft.; Str 15, Dex 14, Con -, Int -, Wis 10, Cha 10"
_SKELETON = f"NE Medium undead; Init +0; AC 14; hp 12; Melee claw +2 (1d4+2); {_SCORES}"
_OGRE = f"NE Large undead; Init +0; AC 15; hp 30; Melee slam +7 (1d8+6); {_SCORES}"
_CRYPT = r"\n".join(
    (
        "#############",
        "#...#.......#",
        "#.o.#..~~...#",
        "#...+..~~...#",
        "#...#.......#",
        "##+##.o.....#",
        "#...#.......#",
        "#############",
    )
)
STEPS = (
    "gm: /campaign create name:Crypt mode:pathfinder",
    f'ana: /character create name:Lena sheet:"{LENA}"',
    f'bea: /character create name:Bruno sheet:"{BRUNO}"',
    f'gm: /npc create name:Skeleton sheet:"{_SKELETON}"',
    f'gm: /npc create name:"Bone ogre" sheet:"{_OGRE}"',
    f'gm: /map new layout:"{_CRYPT}"',
    'gm: /map place targets:"Lena, Bruno" at:"C4, B4"',
    "ana: /move to:E4",
    "ana: /move to:G4",
    "bea: /move to:F3",
    'gm: /map place targets:"Skeleton x2, Bone ogre" at:"K6, H2, K2"',
    "dice d20=18,17,5,5,5",
    "gm: /init start",
    "dice d20=15 d12=2",
    'bea: /attack target:"Skeleton 1" done:true',
    "ana: /done",
    'gm: /done character:"Bone ogre"',
    'gm: /done character:"Skeleton 1"',
    "dice d20=15 d4=2",
    'gm: /attack character:"Skeleton 2" target:Lena done:true',
    'ana: /post text:"*Lena raises the lantern.* Back to your grave!"',
)


async def main():
    async with practice_table(build_bot, None) as table, blank_page() as page:
        table.dice.fallback = SeededDice(1)
        await (game := Game(table, None))(*STEPS)
        async with serve_page(table) as served:
            phone = await Phone(page, game, served).open("ana")
            await page.wait_for_function("[...document.images].every((each) => each.complete)")
            first = await phone.message("Round 2 · Up").bounding_box()
            last = await phone.messages.last.bounding_box()
            height = last["y"] + last["height"] - first["y"]
            clip = {"x": 0, "y": first["y"], "width": WIDTH, "height": height}
            await page.screenshot(path=PICTURE, clip=clip)


if __name__ == "__main__":
    asyncio.run(main())
