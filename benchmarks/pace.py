"""Simulates fights through the real engine, to see how long they take players who visit daily.

docs/performance.md states the model.
"""

import random
from dataclasses import dataclass, replace
from datetime import timedelta
from statistics import mean

from benchmarks.figures import Figure, at_most
from bot.engine.referee import Referee
from bot.engine.tables import TableFactory
from bot.features.campaigns import settings
from bot.features.characters import joining, npcs
from bot.features.fights import attacks, last_attacks, lineup, queueing
from bot.features.fights.parts import AttackRequest
from bot.features.orders import giving
from bot.features.waiting.awaited import of_fight
from bot.installed import installed
from bot.practice.fakes import FIRST_MONDAY, ManualClock, SeededDice
from bot.render.report import render
from bot.store.database import Database
from bot.store.migrate import migrate
from bot.table import roster
from bot.table.caller import Caller

FIGHTS = 60
MISSES_A_DAY = 1 / 5
QUEUES = 1 / 2
GM, SERVER = 1, 100
_SCORES = "Fort +3, Ref +2, Will +2; Str 14, Dex 14, Con 12, Int 10, Wis 12, Cha 10"
PARTY = {
    2: ("Ann", "Init +1; AC 18, flat-footed 17; hp 28; Melee longsword +6 (1d8+3/19-20)"),
    3: ("Bo", "Init +4; AC 17, flat-footed 13; hp 21; Melee rapier +6 (1d6+2/18-20)"),
    4: ("Cy", "Init +0; AC 17, flat-footed 17; hp 24; Melee mace +4 (1d8+2)"),
    5: ("Di", "Init +2; AC 14, flat-footed 12; hp 17; Ranged crossbow +4 (1d8/19-20)"),
}
GHOUL = "Init +2; AC 14, flat-footed 12; hp 13; Melee bite +3 (1d6+1)"
ATTACK = AttackRequest(None)


@dataclass(frozen=True)
class Style:
    """The turn-taking features that a simulated table uses."""

    name: str
    is_strict: bool = False
    group: bool = False
    queues: bool = False
    orders: bool = False
    is_keen: bool = False  # they also queue after their turn, and at any foe, as the panel offers


STRICT = Style("strict turn order", is_strict=True)
BLOCKS = Style("blocks")
ORDERS = Style(
    "group initiative, queued turns and 24-hour orders", group=True, queues=True, orders=True
)
KEEN = replace(ORDERS, name="the same, at a table that queues more", is_keen=True)


@dataclass(frozen=True)
class Result:
    days: float
    rounds: int
    hand_overs: int


def visits(seed, start):
    """Yield each moment at which someone visits, and who. They are the same for every style."""
    chance, midnight = random.Random(f"visits {seed}"), start.replace(hour=0, minute=0, second=0)
    while True:
        today = [(midnight + timedelta(days=chance.random()), user) for user in (GM, *PARTY)]
        kept = [each for each in today if chance.random() >= MISSES_A_DAY]
        yield from sorted(each for each in kept if each[0] > start)
        midnight += timedelta(days=1)


class Simulation:
    """Plays one fight, in a campaign of its own."""

    def __init__(self, database, bot, style, seed):
        self.style, self.seed, self.clock = style, seed, ManualClock()
        self.referee = Referee(
            database, TableFactory(bot, SeededDice(seed), self.clock.now, render)
        )
        self.channel = SERVER + 1 + seed
        self.chance = random.Random(f"choices {seed}")
        self.owed, self.round, self.hand_overs, self.is_over = (), 1, 0, False

    async def play(self):
        start = FIRST_MONDAY + timedelta(weeks=random.Random(f"start {self.seed}").random())
        self.clock.advance_to(start)
        await self._gather()
        await self._act(GM, lineup.start, lineup.Lineup("Ghoul x4", group=self.style.group))
        for moment, user in visits(self.seed, start):
            await self._wait_until(moment)
            if not self.is_over:
                await self._look_in(user)
            if self.is_over:
                break
        days = (self.clock.now() - start) / timedelta(days=1)
        await self.referee.act(self._caller(GM), lineup.end)
        return Result(days, self.round, self.hand_overs)

    async def _gather(self):
        await self.referee.create_campaign(
            self._caller(GM),
            lambda table: settings.create(table, "Crypt", "pathfinder", None, None),
        )
        for user, (name, sheet) in {**PARTY, GM: ("Ghoul", GHOUL)}.items():
            create = npcs.create if user == GM else joining.create
            await self._act(user, create, name, f"{sheet}; {_SCORES}")
            if self.style.orders:
                await self._act(user, giving.give, giving.OrdersRequest(ATTACK, after="24h"), name)

    async def _wait_until(self, moment):
        while not self.is_over:
            due = await self.referee.alarms.next_due()
            self.clock.advance_to(min(due or moment, moment))
            if due is None or due > moment:
                return
            await self.referee.alarms.run_due(lambda _: False)
            await self._observe()

    async def _look_in(self, user):
        may_queue = self.style.queues and (self.style.is_keen or not self._up_for(user))
        while not self.is_over and (up := self._up_for(user)):
            await self._act(user, self._attack, up[0])
        if may_queue and not self.is_over and self.chance.random() < QUEUES:
            await self._act(user, self._queue)

    def _up_for(self, user):
        return [debt.character for debt in self.owed if user in debt.users]

    def _attack(self, table, character_id):
        attacker = table.character(character_id)
        target = self._target(table, attacker)
        attacks.attack(table, target, ATTACK, attacker.name, reaction=False, done=True)

    def _queue(self, table):
        for each in roster.combatants(table, table.fight):
            is_theirs = (each.player or GM) == table.caller.user_id
            if is_theirs and each.sheet.can_fight and not queueing.of(table, each.id):
                target, or_any_foe = self._target(table, each), self.style.is_keen
                attacks.queue(table, target, ATTACK, each.name, False, or_any_foe)

    def _target(self, table, attacker):
        """Return the name of the attacker's last target if it stands, or else of a random foe."""
        foes, last = last_attacks.foes_standing(table, attacker), last_attacks.of(table, attacker)
        return self.chance.choice([f for f in foes if last and f.id in last.targets] or foes).name

    async def _act(self, user, use_case, *arguments):
        await self.referee.act(self._caller(user), lambda table: use_case(table, *arguments))
        await self._observe()

    async def _observe(self):
        """Note whom the fight waits for, and count a hand-over if that has changed.

        A hand-over is each time the fight comes to rest, waiting for a new turn or block.
        """
        awaited = await self.referee.read(
            self._caller(GM), lambda table: table.fight and of_fight(table, table.fight)
        )
        if awaited is None:
            return
        self.is_over = awaited.awaits_end_decision
        if self.is_over:
            return
        was, self.round = self.owed, awaited.round
        self.owed = awaited.debts[:1] if self.style.is_strict else awaited.debts
        is_new = {debt.token for debt in was}.isdisjoint(debt.token for debt in self.owed)
        goes_on = self.style.is_strict and was and was[0].users == self.owed[0].users
        self.hand_overs += is_new and not goes_on

    def _caller(self, user):
        return Caller(self.channel, user, f"user {user}", guild_id=SERVER, manages_server=True)


async def simulate(folder, style, fights=FIGHTS, kind=Simulation):
    bot, path = installed(), folder / f"{style.name}.db"
    await migrate(path)
    database = Database(path)
    try:
        return [await kind(database, bot, style, seed).play() for seed in range(fights)]
    finally:
        await database.close()


def described(style, results):
    """Return the figure that summarises a style's fights."""
    rounds = sum(each.rounds for each in results)
    found = (
        f"{mean(each.days for each in results):.1f} days a fight, "
        f"{sum(each.hand_overs for each in results) / rounds:.1f} hand-overs a round, "
        f"{rounds / len(results):.1f} rounds"
    )
    return Figure(f"Simulated pace: {style.name}", found, "none", True)


async def measure(folder):
    days = {}
    for style in (STRICT, BLOCKS, ORDERS, KEEN):
        results = await simulate(folder, style)
        days[style] = mean(each.days for each in results)
        yield described(style, results)
    yield at_most("Days with orders, against blocks", days[ORDERS], days[BLOCKS], "days", 0.5)
    yield at_most("Days with orders, against strict", days[ORDERS], days[STRICT], "days", 0.31)
    yield at_most("The same, at the keener table", days[KEEN], days[STRICT], "days", None)
