"""The same random game is played twice, with different secrets, and Ana must see no difference.

Her commands, options, suggestions and buttons are found from the bot itself, so a new one is tried
without being listed here.
"""

import random
import re
import shutil
from dataclasses import replace

import pytest

from bot.host.wiring import build_bot
from bot.practice.table import practice_table
from bot.rules.turns.order import Order
from bot.table import private_figures
from scripts.reference import leaves
from tests.support.game import CASTS, Game

FEVER = "Fort DC 14; onset 9 days; frequency 1/day; effect 1d3 Con; cure 2 saves"
# `{one|other}` is what differs. A step that is empty in one world is not taken there.
SECRETS = (
    'gm: /npc create name:{Vampire|Doppelganger} sheet:"NPC; Known as: The nurse"',
    'gm: /npc create name:Lurker sheet:"NPC"',
    '{gm: /npc create name:Kraken sheet:"NPC"|}',
    "{gm: /note add text:Kraken about:ONE|}",
    "{gm: /handout add name:Kraken text:Kraken|}",
    "{gm: /whisper to:TWO text:Kraken|bea: /whisper text:Hush}",
    "bea: /roll dice:{d6|2d20} secret:true",
    "{bea: /note add text:Kraken|}",
    "bea: /character set stat:Notes value:{Kraken|Nothing}",
    'gm: /post text:"All is calm. [private=TWO]{Kraken|Nothing at all}[/private]"',
    "gm: /scene open name:{Crypt|Attic} cast:TWO private:true",
    "in {Crypt|Attic}",
    "gm: /post text:{Kraken|Dust}",
    "bea: /character set stat:POOL value:{ONCE|AGAIN}",
    "gm: /scene close",
    "in main",
)
OF_A_MODE = {
    "pulp": (
        "{gm: /clue plant ability:Geology text:Kraken place:Kraken|}",
        "gm: /call ability:Stealth targets:TWO secret:true difficulty:{2|8}",
    ),
    "pathfinder": (
        f'{{gm: /afflict targets:ONE name:Disease details:"{FEVER}" certain:true|}}',
        'gm: /cast character:"The nurse" spell:{tongues|augury} targets:ONE',
    ),
    "du": (),
    "free": (
        "gm: /campaign rule name:initiative value:1d20+DEX",
        "gm: /call ability:Listen+{Stealth|Destreza} targets:TWO secret:true difficulty:{2|40}",
    ),
}
# Both values are too high to bring a condition, which anybody could see.
POOLS = {
    "pulp": ("Stability", "70/90", "80/90"),
    "pathfinder": ("Sanity", "24", "26"),
    "du": ("Sanity", "d8", "d10"),
    "free": ("Cordura", "34", "36"),
}
FIGHT = 'gm: /init start enemies:"The nurse"{ unseen:Lurker|}'
# What the others do in the open, between Ana's commands.
PLAY = (
    "bea: /done",
    "ana: /done",
    'gm: /done character:"The nurse"',
    'bea: /attack target:"The nurse"',
    "gm: /effect add name:Fog targets:enemies rounds:2",
    "gm: /stability test loss:2",
    "gm: /sanity save dc:30 loss:0/1",
    "bea: /answer spend:1",
    "gm: /time pass duration:1h",
    "wait 25h",
)
ENDING = (
    "gm: /init end",
    "gm: /case end proof:false",
    "ana: /log",
    "ana: /recap",
    "ana: /transcript",
)
GUESSES = ("Kraken", "Lurker", "Vampire", "Crypt", "enemies", "The nurse")
_ENTRY_NUMBER = re.compile(r"#\d+|\d{15,}|\"entry\": \d+")


class World:
    def __init__(self, game, mode, side, seed):
        self.game, self.simulator = game, game.table.discord
        self.mode, self.side, self.seed = mode, side, seed
        self.chance, self.pressed = random.Random(seed), set()
        self.seen = []  # each step that Ana could notice, with what she noticed
        self.dice = random.Random()
        game.table.dice.fallback.roll = lambda sides: self.dice.randint(1, sides)

    async def play(self, most_commands):
        (one, sheet), (two, their_sheet), (_, npc) = CASTS[self.mode]
        self.words = {
            "ONE": one,
            "TWO": two,
            "NPC": npc,
        }
        self.words |= dict(zip(("POOL", "ONCE", "AGAIN"), POOLS[self.mode], strict=True))
        await self.game(
            f"gm: /campaign create name:Test mode:{self.mode}",
            f'ana: /character create name:{one} sheet:"{sheet}"',
            f'bea: /character create name:{two} sheet:"{their_sheet}"',
        )
        for step in (*SECRETS, *OF_A_MODE[self.mode], FIGHT):
            await self._take(step, must_pass=True)
        commands = list(leaves(self.game.table.manifest, prefix="").items())
        self.chance.shuffle(commands)
        for name, command in commands[:most_commands]:
            await self._try(name, command["options"])
            if self.chance.random() < 0.4:
                await self._take(self.chance.choice(PLAY))
        for step in ENDING:
            await self._take(step)
        return self.seen

    async def _take(self, step, must_pass=False):
        self._reseed_dice()
        line = re.sub(r"\{([^|}]*)\|([^}]*)\}", lambda found: found[self.side], step)
        line = re.sub("|".join(self.words), lambda found: self.words[found[0]], line)
        play = self.game if must_pass else self.game.table.play
        self._note(step, (await play(line)).messages if line else [])

    async def _try(self, name, options):
        self._reseed_dice()
        chosen = (each for each in options if each.get("required") or self.chance.random() < 0.2)
        values = {each["name"]: await self._value(name, each) for each in list(chosen)}
        await self.simulator.slash("ana", name, values)
        news = self._note(f"/{name} {list(values)}", self.simulator.news())
        gestures = [
            *(f"press {label}" for each in news for label in each.buttons),
            *(f"choose {label}" for each in news for menu in each.menus.values() for label in menu),
        ]
        for gesture in (each for each in gestures if "Erase" not in each):
            if gesture not in self.pressed:
                self.pressed.add(gesture)
                await self._take(f"ana: {gesture}")

    async def _value(self, command, option):
        if "choices" in option:
            return self.chance.choice(option["choices"])["value"]
        if option["type"] != 3:
            others = {4: 1, 5: True, 6: self.simulator.person("bea"), 7: self.simulator.here}
            return others.get(option["type"], ("a.md", b"x"))
        offered = []
        if option.get("autocomplete"):
            offered = await self.simulator.suggest("ana", command, option["name"], "", {})
            self.seen.append((f"suggestions for /{command} {option['name']}", offered))
        pick, guess = self.chance.random(), self.chance.choice(GUESSES)
        return offered[int(pick * len(offered))]["value"] if offered and pick < 0.7 else guess

    def _reseed_dice(self):
        """A secret roll must not change the dice of the steps that follow it."""
        self.dice.seed(f"{self.seed} {len(self.seen)}")

    def _note(self, step, messages):
        hers = [each for each in messages if each.readers is None or "ana" in each.readers]
        if step.startswith("/character chart"):  # its axis is of entry numbers
            hers = [replace(each, files=list(each.files)) for each in hers]
        self.seen.append(
            (step, [_ENTRY_NUMBER.sub("#", str(replace(m, readers=None))) for m in hers])
        )
        return hers


@pytest.fixture
def first_difference(empty_database, tmp_path):
    async def find(mode, seed, most_commands=None):
        """Gives what Ana saw in each world at the first step that differs, and how much she saw."""
        worlds = []
        for side in (1, 2):
            path = shutil.copy(empty_database, tmp_path / f"{side}.db")
            async with practice_table(build_bot, path) as table:
                worlds.append(await World(Game(table, path), mode, side, seed).play(most_commands))
        pairs = zip(*worlds, strict=False)
        found = next((pair for pair in pairs if pair[0] != pair[1]), None)
        return found, sum(bool(seen) for _, seen in worlds[0])

    return find


@pytest.mark.parametrize(("mode", "seed"), [("pulp", 1), ("pathfinder", 2), ("du", 3), ("free", 4)])
async def test_an_outsider_cannot_tell_two_worlds_apart(first_difference, mode, seed):
    difference, steps_seen = await first_difference(mode, seed)
    assert difference is None, "\n".join(map(str, difference))
    assert steps_seen > 150  # or a bot that answered nothing would pass


async def test_it_notices_an_unseen_enemy_that_leaks(first_difference, monkeypatch):
    monkeypatch.setattr(Order, "unseen", frozenset())
    difference, _ = await first_difference("pathfinder", 1, most_commands=0)
    assert "Lurker" in str(difference[0])


async def test_it_notices_a_private_figure_that_leaks(first_difference, monkeypatch):
    monkeypatch.setattr(private_figures, "hidden_in", lambda *_: set())
    difference, _ = await first_difference("pulp", 1, most_commands=0)
    assert "Stability 70" in str(difference[0])
