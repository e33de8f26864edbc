"""Simulates tables that play day after day, while the bot and Discord fail at random."""

import json
import random
import re
from collections import Counter
from dataclasses import dataclass, field

from tests.support.endless_fight import CHARGES, HIT_POINTS, MAGE, OOZE, SQUARES, WOLF

MARK = re.compile(r"(?:open|hush)\d+x")
FIGHT_ENTRY = re.compile(r"(?:steps to|bite →|casts).*#\d+")
ANY_POST, ANY_REPLY = ("/channels/{thread}/messages", "/webhooks/*/*"), ("/interactions/*",)
REFUSALS = (
    *((ANY_POST, 400, code) for code in (240000, 200000, 50035, 40005)),
    *((ANY_POST, 403, code) for code in (50001, 50013, 160005)),
    *((ANY_POST, status, 0) for status in (401, 429, 500, 502)),
    (ANY_REPLY, 404, 10062),
)


@dataclass
class Party:
    channel: str
    gm: str
    players: dict[str, str]  # with their characters
    thread: str = ""
    owing: set[str] = field(default_factory=set)  # who must post, tracked apart from the bot


class Year:
    """Plays several campaigns, and checks that no post is lost, doubled or wrongly shown.

    The text of each post is a unique mark, by which it is traced.
    """

    def __init__(self, game, seed):
        self.game, self.chance = game, random.Random(seed)
        self.parties = []
        self.written = {}  # each mark, with its author
        self.readers = {}  # of each secret mark
        self.shown = Counter()  # how often each mark was shown in each place
        self.given_back = set()
        self.only_on_record = set()  # marks that no route could deliver or give back
        self.fight = Party("#pit", "keeper", {"mage": "Íñigo"}, owing={"mage"})
        self.turns = self.damage = 0  # in the fight, tracked apart from the bot
        self.tally = Counter()

    async def found(self, mode, sheet):
        """Create one more campaign, with a GM and three players, in a channel of its own."""
        n = len(self.parties)
        party = Party(f"#table{n}", f"gm{n}", {f"{p}{n}": p.title() for p in ("ana", "bea", "cid")})
        self.parties.append(party)
        await self._play(
            f"in {party.channel}", f"{party.gm}: /campaign create name:T{n} mode:{mode}"
        )
        for player, name in party.players.items():
            await self._play(f'{player}: /character create name:{name} sheet:"{sheet}"')
        if n % 2:
            await self._play(f"{party.gm}: /campaign rule name:speak-in-character value:on")
        if n == 0:  # its secrets go by direct message
            await self._play("deny create_private_threads")
        await self._enter_a_new_thread(party)
        await self._play(f"{party.gm}: /turn wait")
        party.owing = set(party.players)

    async def start_the_fight(self):
        """Create a campaign in which a mage and his wolf fight on a map all year."""
        await self._play(
            f"in {self.fight.channel}",
            "keeper: /campaign create name:Pit mode:pathfinder",
            f'mage: /character create name:Íñigo sheet:"{MAGE}"',
            f'mage: /character create name:Wolf sheet:"{WOLF}"',
            f'keeper: /npc create name:Ooze sheet:"{OOZE}"',
        )
        await self._enter_a_new_thread(self.fight)
        await self._play(
            "keeper: /map new size:6x6",
            'keeper: /map place targets:"{targets}" at:"{at}"'.format(**SQUARES),
            "dice d20=10,10",
            "keeper: /init start enemies:Ooze",
        )

    async def day(self):
        """Play a day at every table, then let time pass, perhaps with a restart or an outage."""
        for party in self.parties:
            await self._play(f"in {party.thread}")
            for player in party.players:
                if self.chance.random() < 0.4:
                    await self._post(party, player)
            if self.chance.random() < 0.2:
                await self._confide(party)
            if self.chance.random() < 0.02:
                await self._lose_the_thread(party)
            if not party.owing:
                party.owing = set(party.players)
                await self._play(f"{party.gm}: /turn wait")
        if self.chance.random() < 0.15:
            await self._fight_a_round()
        mishap = self.chance.choices((self._calm, self._restart, self._outage), (6, 1, 1))[0]
        await mishap()

    async def finish(self):
        """Assert that each post was recorded once and was not lost. Return the tally."""
        await self._play("restart", "wait 3d")
        entries = Counter(
            mark
            for (events,) in self.game.query("SELECT events FROM entries")
            for mark in set(MARK.findall(events))
        )
        wrong = {mark: entries[mark] for mark in self.written if entries[mark] != 1}
        assert not wrong, wrong
        assert not (stuck := self.game.query("SELECT * FROM posts")), stuck
        arrived = {mark for mark, _ in self.shown}
        assert not (lost := set(self.written) - arrived - self.given_back - self.only_on_record), (
            lost
        )
        await self._check_the_fight()
        return self.tally + Counter(posts=len(self.written), given_back=len(self.given_back))

    async def _post(self, party, player):
        party.owing.discard(player)
        mark = self._mark("open", player)
        is_typed = self.parties.index(party) % 2 and self.chance.random() < 0.5
        await self._risk(f"{player}: say {mark}" if is_typed else f"{player}: /post text:{mark}")
        if is_typed:  # if its copy is refused, it stays as it was typed
            self.given_back |= {mark} & self._typed_marks()
        elif self.chance.random() < 0.1:
            await self._repeat_the_interaction()

    async def _confide(self, party):
        player, name = self.chance.choice(list(party.players.items()))
        author = self.chance.choice((party.gm, player))
        mark = self._mark("hush", author)
        self.readers[mark] = {party.gm, player}
        self.tally["secrets"] += 1
        step = f"{author}: /whisper text:{mark}" + f" to:{name}" * (author == party.gm)
        if author == party.gm and party is self.parties[0]:
            await self._confide_with_direct_messages_closed(step, mark, party.gm, player)
        else:
            await self._risk(step)

    async def _confide_with_direct_messages_closed(self, step, mark, gm, player):
        """Send a secret that can arrive only behind a button, and perhaps refuse that too."""
        env, simulator = self.game.env, self.game.table.discord
        direct = env.backend.dm_channels.get(simulator.person(player).id)
        for path in ("/users/@me/channels", f"/channels/{direct}/messages"):
            env.inject_error("POST", path, status=403, code=50007, times=None)
        if is_lost := self.tally["refused direct messages"] % 2 == 0:
            for path in ANY_POST:
                path = path.format(thread=simulator.here.id)
                env.inject_error("POST", path, status=403, code=50013, times=None)
        self.tally["refused direct messages"] += 1
        sent = await self._play(step)
        env.backend.faults.clear()
        told = [m for m in await self._play("wait 1m") if "would not deliver" in m.text]
        assert [m.readers for m in told] == [[gm]] * is_lost, (step, told)
        assert any("Open" in m.buttons and m.readers is None for m in sent) != is_lost, (step, sent)
        for command in ("/recap", "/notebook"):
            assert mark in (await self.game(f"{player}: {command}")).private, (step, command)
        self.only_on_record.add(mark)

    async def _fight_a_round(self):
        """Take a step, bite and cast a spell, each of which Discord may refuse to post."""
        self.turns += 1
        bite, missile = self.chance.randint(1, 6), self.chance.randint(1, 4)
        self.damage += bite + missile + 1
        self.tally["rounds"] += 1
        await self._play(f"in {self.fight.thread}", f"dice d20=10 d6={bite} d4={missile}")
        await self._risk(f"mage: /move to:{self._square}")
        await self._risk("mage: /attack character:Wolf target:Ooze")
        await self._risk('mage: /cast spell:"magic missile" using:wand targets:Ooze done:true')
        await self._risk("keeper: /done")
        if self.chance.random() < 0.1:
            await self._lose_the_thread(self.fight)

    @property
    def _square(self):
        return "AB"[self.turns % 2] + "1"

    async def _check_the_fight(self):
        await self._play(f"in {self.fight.thread}")
        mage, ooze = [
            json.loads(await self.game.file(f"keeper: /character export character:{name}"))
            for name in ("Íñigo", "Ooze")
        ]
        assert ooze["stats"]["hp"]["value"] == HIT_POINTS - self.damage
        assert mage["belongings"]["counters"][0]["left"] == CHARGES - self.turns
        assert mage["square"] == self._square

    async def _lose_the_thread(self, party):
        self.tally["deleted threads"] += 1
        await self._play("wait 1h", f"in {party.channel}", f"remove {party.thread}")
        await self._enter_a_new_thread(party)
        await self._play(f"{party.gm}: /campaign rescue")

    async def _enter_a_new_thread(self, party):
        self.tally["threads"] += 1
        party.thread = f"Place {self.tally['threads']}"
        simulator = self.game.table.discord  # a step would make it under the main channel
        home, owner = simulator.place(party.channel).id, simulator.guild.owner.id
        made = self.game.env.backend.create_thread(home, party.thread, owner)
        simulator.places[party.thread] = simulator.handle(made.id)
        await self._play(f"in {party.thread}")

    async def _calm(self):
        await self._risk(f"wait {self.chance.randrange(18 * 60, 30 * 60)}m", chance=0.1)
        await self._play("wait 10m")

    async def _restart(self):
        self.tally["restarts"] += 1
        await self._play("restart")
        await self._calm()

    async def _outage(self):
        """Stop the bot for up to 99 hours. Everyone who writes meanwhile must count as posting."""
        self.tally["outages"] += 1
        await self._play("wait 1h", "stop")
        for party in self.parties:
            for player in (each for each in sorted(party.owing) if self.chance.random() < 0.5):
                party.owing.discard(player)
                self.tally["posts while down"] += 1
                await self._play(f"in {party.thread}", f"{player}: say I wait.")
        await self._play(f"wait {self.chance.randrange(1, 100)}h", "start")

    async def _repeat_the_interaction(self):
        backend = self.game.env.backend
        sent = (e for e in reversed(backend.transcript) if e[1] == "INTERACTION_CREATE")
        self.tally["repeated interactions"] += 1
        backend.emit(*next(sent)[1:])
        await self.game.env.settle()
        await self._play("wait 1s")

    async def _risk(self, step, chance=0.2):
        """Play a step, perhaps with Discord refusing the first request of some kind."""
        faults = self.game.env.backend.faults
        if self.chance.random() >= chance:
            await self._play(step)
            return
        paths, status, code = self.chance.choice(REFUSALS)
        parties = (*self.parties, self.fight)
        threads = [self.game.table.discord.place(party.thread).id for party in parties]
        paths = {path.format(thread=thread) for path in paths for thread in threads}
        for path in paths:
            self.game.env.inject_error("POST", path, status=status, code=code)
        await self._play(step)
        self.tally[f"refused with {code or status}"] += len(faults) < len(paths)
        faults.clear()

    async def _play(self, *steps):
        """Play and check steps, and return the messages of the last."""
        for step in steps:
            answer = await self.game.table.play(step)
            assert answer.error is None, step
            for message in answer.messages:
                self._check(message, step)
        return answer.messages

    def _check(self, message, step):
        for mark in MARK.findall(" ".join((message.text, *message.files.values()))):
            if mark in self.readers:
                assert set(message.readers or ["everyone"]) <= self.readers[mark], (step, message)
            if message.text.startswith("⚠"):
                assert "Discord refused" in message.text, (step, message)
                assert message.to == self.written[mark], (step, message)
                self.given_back.add(mark)
            else:
                place = (mark, message.to or message.channel)
                self.shown[place] += 1
                assert self.shown[place] == 1, (step, message)
        for heading in () if message.edited else FIGHT_ENTRY.findall(message.text):
            self.shown[heading, message.channel] += 1
            assert self.shown[heading, message.channel] == 1, (step, message)
        if message.text.startswith("⏰"):
            self.tally["reminders"] += 1
            parties = (*self.parties, self.fight)
            allowed = {person for party in parties for person in (party.gm, *party.owing)}
            assert set(message.pings) <= allowed, (step, message)

    def _mark(self, kind, author):
        self.written[mark := f"{kind}{len(self.written)}x"] = author
        return mark

    def _typed_marks(self):
        here = self.game.env.backend.messages[self.game.table.discord.here.id].values()
        return {each.content for each in here if not each.webhook_id}
