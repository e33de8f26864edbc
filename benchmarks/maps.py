"""Measures battle maps: moving, drawing, importing, requests, and the pace of a fight on one."""

import random
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from itertools import product
from statistics import median

from benchmarks import dungeons, pace
from benchmarks.figures import Figure, at_most, under
from benchmarks.growth import OTHER, probing
from benchmarks.processes import in_turns, megabytes, start_host
from bot.core.refusal import Refusal
from bot.dice.source import SystemDice
from bot.features.fights import attacks, turns
from bot.features.maps import making, moving, placing, views
from bot.features.maps.parts import MoveRequest
from bot.features.maps.render.drawing import canvas
from bot.grid.squares import Square
from bot.host.wiring import build_bot
from bot.render.draft import draw
from bot.table.caller import Caller
from tests.support.host import ANA, GM, Host, eventually
from tests.support.payloads import CHANNEL

SAMPLES, DRAWINGS = 60, 30
HEROES = ("Ada", "Bram", "Cato", "Dunya")
GHOULS = [f"Ghoul {number}" for number in range(1, 17)]
_SCORES = "Fort +3, Ref +2, Will +2; Speed 30 ft.; Str 14, Dex 14, Con 12, Int 10, Wis 12, Cha 10"
_HERO = f"Init +{{init}}; AC 18; hp 90; Melee longsword +9 (1d8+3); Skills Perception +9; {_SCORES}"
_GHOUL = f"Init +{{init}}; AC 14; hp 900; Melee bite +3 (1d6+1); {_SCORES}"
# Within the hall that they fight in. Ada starts and ends each move clear of the ghouls' reach.
_OPEN_FLOOR = list(product(range(4, 9), range(2, 7)))
_PARTY = ((6, 4), (2, 3), (2, 4), (2, 5))
_ENEMIES = list(product(range(10, 14), range(3, 7)))


@dataclass
class MapFight:
    """A fight of four against sixteen in one hall of a map. Ada is up."""

    host: Host
    channel: int
    corner: Square = Square(dungeons.HALL_COLUMNS, dungeons.HALL_ROWS)  # noqa: RUF009 - a tuple
    chance: random.Random = field(default_factory=lambda: random.Random(1))

    async def command(self, user, name, /, **options):
        """Send a command that must be accepted, and wait until its posts have been delivered."""
        discord = self.host.discord
        exchange = await discord.send_with(user, name, options, channel=self.channel)
        answer = await discord.answer_to(exchange)
        assert not (answer.get("content") or "").startswith("⚠"), answer
        await self.host.delivered()
        return exchange

    async def gather(self):
        await self.command(GM, "campaign create", name="Crypt", mode="pathfinder")
        await self.command(GM, "campaign rule", name="initiative-fumble", value="off")
        for seat, name in enumerate(HEROES):
            sheet = _HERO.format(init=0 if seat else 60)
            await self.command(ANA + seat, "character create", name=name, sheet=sheet)
        await self.command(GM, "npc create", name="Ghoul", sheet=_GHOUL.format(init=30))

    async def open_map(self, export=None):
        """Open the export as the map or, with none, an empty grid."""
        file = export and self.host.discord.attach("halls.dd2vtt", export)
        await self.command(GM, "map new", **({"file": file} if file else {"size": "48x27"}))

    async def begin(self):
        await self.command(GM, "init start", enemies=f"Ghoul x{len(GHOULS)}")
        await self._place([*HEROES, *GHOULS], [*_PARTY, *_ENEMIES])

    async def check(self):
        return await self.command(ANA, "check", ability="Perception")

    async def move(self, then=None):
        start, end = self.chance.sample(_OPEN_FLOOR, 2)
        await self._place(["Ada"], [start])
        exchange = await self.command(ANA, "move", to=self._name(end))
        if then:
            await then()
        await self.command(GM, "undo")
        return exchange

    async def attack(self):
        """Attack a ghoul of the front rank, from a square that is a walk away."""
        await self._place(["Ada"], [(self.chance.randrange(5, 8), self.chance.randrange(3, 7))])
        exchange = await self.command(ANA, "attack", target=self.chance.choice(GHOULS[:4]))
        assert "moves to" in exchange.answer.result()["content"], exchange.answer.result()
        await self.command(GM, "undo")
        return exchange

    async def _place(self, names, offsets):
        squares = ", ".join(map(self._name, offsets))
        await self.command(GM, "map place", targets=", ".join(names), at=squares)

    def _name(self, offset):
        return Square(self.corner.x + offset[0], self.corner.y + offset[1]).name


async def measure(folder):
    export = dungeons.export(3, 3, walls=400, pixels_a_square=128)
    async with AsyncExitStack() as stack:
        for figure in await _importing(await start_host(stack, folder / "import"), export):
            yield figure
        host = await start_host(stack, folder / "play")
        small, large, plain = (MapFight(host, CHANNEL + number) for number in range(3))
        tenfold = dungeons.export(9, 10, walls=4_000, pixels_a_square=16)
        for fight, file in ((small, export), (large, tenfold), (plain, None)):
            await fight.gather()
            await fight.open_map(file)
            await fight.begin()
        for name, fight in (("a painted map", small), ("an empty grid", plain)):
            for figure in await _drawing(name, fight):
                yield figure
        for figure in await _moving(small, large):
            yield figure
        yield await _requests(small)


async def _importing(host, export):
    fight, discord = MapFight(host, CHANNEL), host.discord
    await fight.gather()
    await discord.command(GM, "campaign create", channel=OTHER, name="Other", mode="pulp")
    await discord.command(ANA, "character create", channel=OTHER, name="I", sheet="Stealth 4")
    async with probing(host) as waits:
        await discord.command(GM, "map new", file=discord.attach("halls.dd2vtt", export))
        whole = await discord.send(GM, "map show")
        await eventually(lambda: whole.files)
        await discord.command(GM, "map place", targets="party", at="V14")
        await eventually(lambda: host.sql("SELECT 1 FROM trackers"))
    during = f"the import and drawing of a map 6,144 pixels wide ({len(export) / 1e6:.1f} MB)"
    return (
        under(f"Longest wait of another campaign during {during}", max(waits), "s", 0.3),
        under("Peak memory with that map", megabytes(host), "MB", 250),
    )


async def _moving(small, large):
    askers = [small.check, small.move, small.attack, large.move, large.attack]
    check, move, attack, far_move, far_attack = await in_turns(askers, SAMPLES)
    there, tenfold = "with 20 tokens and 400 walls", "on ten times the area and walls"
    return (
        at_most(f"`/move` {there}, against a `/check` there", move, check, "ms", 3),
        at_most(f"An attack that walks {there}, against a `/check` there", attack, check, "ms", 3),
        at_most(f"`/move` {tenfold}, against that", far_move, move, "ms", 2),
        at_most(f"An attack that walks {tenfold}, against that", far_attack, attack, "ms", 2),
    )


async def _drawing(name, fight):
    """Time the drawing of each move's picture, against the encoding alone of the same pixels."""
    bot = await build_bot(fight.host.database, SystemDice(), lambda: datetime.now(UTC))
    drawn, encoded, sizes = [], [], []

    async def time_it():
        view = await bot.referee.read(Caller(fight.channel, ANA), views.for_caller)
        contents = await bot.sender.post_queue.contents_of(view.campaign_id, view.picture.sources)
        start = time.perf_counter()
        sizes.append(len(draw(view.picture, contents).content))
        drawn.append(time.perf_counter() - start)
        image, start = canvas.compose(view.picture, contents), time.perf_counter()
        canvas.encode(image)
        encoded.append(time.perf_counter() - start)

    for _ in range(DRAWINGS):
        await fight.move(then=time_it)
    await bot.database.close()
    title = f"Drawing {name} after a move, against encoding it"
    return (
        at_most(title, median(drawn) * 1e3, median(encoded) * 1e3, "ms", 2),
        under("The largest of those pictures", max(sizes) / 1e3, "kB", 300),
    )


async def _requests(fight):
    fight.host.discord.requests.clear()
    exchange = await fight.command(GM, "init skip")
    count = len(fight.host.discord.requests)
    assert exchange.files, "the ping has no picture"
    return Figure("Requests for a change of turn on a map", str(count), "at most 2", count <= 2)


class SimulationOnAMap(pace.Simulation):
    """Plays the same fight in a room, with the sides a move apart.

    Whoever cannot reach their target moves towards it instead, as a player would.
    """

    async def _gather(self):
        await super()._gather()
        await self._act(pace.GM, making.from_size, "12x10", None)
        await self._act(pace.GM, placing.place, "party", "D4, D5, D6, D7")
        await self._act(pace.GM, placing.place, "Ghoul x4", "I4, I5, I6, I7")

    def _attack(self, table, character_id):
        attacker = table.character(character_id)
        name, target = attacker.name, self._target(table, attacker)
        for action in (
            lambda: attacks.attack(table, target, pace.ATTACK, name, reaction=False, done=True),
            lambda: moving.move(table, MoveRequest(target), name, done=True),
        ):
            roll_back = table.savepoint()
            try:
                return action()
            except Refusal:
                roll_back()
        return turns.end_turn(table, name)


async def measure_pace(folder):
    for style in (pace.BLOCKS, pace.ORDERS):
        on_a_map = replace(style, name=f"{style.name}, on a map")
        without = await pace.simulate(folder, style)
        results = await pace.simulate(folder, on_a_map, kind=SimulationOnAMap)
        yield pace.described(on_a_map, results)
        title = f"Hand-overs a round on a map, against none: {style.name}"
        yield at_most(title, _hand_overs(results), _hand_overs(without), "a round", 1)


def _hand_overs(results):
    return sum(each.hand_overs for each in results) / sum(each.rounds for each in results)
