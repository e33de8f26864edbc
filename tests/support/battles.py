"""Sets up fights on a map, with sheets whose numbers are easy to follow."""

import re
from dataclasses import dataclass

from tests.support.game import Game

_ABLE = "Fort +0, Ref +0, Will +0; Str 14, Dex 14, Con 12, Int 18, Wis 14, Cha 10; Base Atk +6"
HERO = (
    f"Level 5; Init +0; AC 15, touch 12, flat-footed 13; hp 60; {_ABLE}; "
    "Speed 30 ft.; CMB +6; CMD 18; Skills Acrobatics +5; Ranged longbow +6 (1d8), javelin +6 (1d6)"
)
SWORD = "Melee longsword +6/+1 (1d8+2)"
FOE = f"Level 3; Init +0; AC 16, touch 10, flat-footed 16; hp 50; {_ABLE}; CMB +5; CMD 15"
BRUTE = "NE Medium humanoid; Speed 30 ft.; Melee club +5 (1d6+2); Ranged shortbow +3 (1d6)"
OGRE = (
    "CE Large humanoid (giant); Speed 30 ft. (40 ft. base); Melee greatclub +7 (2d8+7); "
    "Space 10 ft.; Reach 10 ft."
)
# Two rooms, B2:G5 and I2:S5, that are joined by row 6.
TWO_ROOMS = r"\n".join(("#" * 20, *["#......#...........#"] * 4, "#" + "." * 18 + "#", "#" * 20))
# Two rooms, B2:D4 and F2:H4, with a door at E3.
DOOR = r"#########\n#...#...#\n#...+...#\n#...#...#\n#########"


def opening(ada=SWORD, bo=SWORD, foe=BRUTE, ground="size:20x12"):
    """Return the steps that make ana's Ada, bea's Bo, the NPC Brute and a map."""
    return (
        "gm: /campaign create name:Crypt mode:pathfinder",
        f'ana: /character create name:Ada sheet:"{ada}; {HERO}"',
        f'bea: /character create name:Bo sheet:"{bo}; {HERO}"',
        f'gm: /npc create name:Brute sheet:"{foe}; {FOE}"',
        f"gm: /map new {ground}",
    )


@dataclass
class Battle:
    """A game in which Ada and Bo fight one or more Brutes on a map."""

    game: Game

    async def __call__(self, *steps):
        """Play steps, and return the public text of the last without the tracker."""
        reply = await self.game(*steps)
        posts = (m for m in reply.messages if m.readers is None and not m.edited)
        return "\n".join(m.text for m in posts if "Show all" not in m.buttons)

    async def start(self, squares, is_ready=True, **sheets):
        """Start with Ada, Bo and the Brutes on these squares, and with Ada and Bo up.

        With `is_ready` it is round 2, so that nobody is flat-footed.
        """
        many = squares.count(",") - 1
        await self.game.opening.play(*opening(**sheets))
        await self.game.opening.play(
            f'gm: /map place targets:"Ada, Bo, Brute x{many}" at:"{squares}"',
            "dice d20=20,19," + ",".join(str(9 - n) for n in range(many)),
            f'gm: /init start enemies:"Brute x{many}"',
        )
        if is_ready:
            await self.next_round()
        return self

    async def to_the_enemies(self):
        return await self("gm: /done character:party")

    async def next_round(self):
        await self.to_the_enemies()
        await self("gm: /done character:enemies")

    async def place(self, **squares):
        names = ", ".join(name.replace("_", " ") for name in squares)
        await self(f'gm: /map place targets:"{names}" at:"{", ".join(squares.values())}"')

    async def tried(self, *steps):
        """Play steps and undo the last, returning its public text."""
        text = await self(*steps)
        await self("gm: /undo")
        return text

    async def bonus(self, step):
        """Return the attack bonus of a step's first roll, and the roll's line. It is undone."""
        line = re.search(r"d20 \(2\).*= \*\*(-?\d+)\*\*.*", await self.tried("dice d20=2,2", step))
        return int(line[1]) - 2, line[0]

    async def square(self, name):
        return (await self.game.export(name))["square"]

    async def hp(self, name):
        return await self.game.stat(name, "hp")
