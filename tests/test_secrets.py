"""Secrets of every kind are planted, and each player then tries all that the bot offers.

Commands, options and buttons are found from the bot itself, so a new one is swept unasked.
"""

import random
import re
from collections import deque

import pytest

from scripts.reference import leaves
from tests.support.game import CASTS

# <ana> stands for a word that is used once, and that only she and the GM may ever read.
EVERYWHERE = (
    'gm: /post to:ONE text:"kraken <ana>" FILE<ana>',
    'gm: /post to:ONE text:"kraken" as:"Kraken <ana>"',
    'ana: /whisper text:"kraken <ana>"',
    'bea: /whisper to:ONE text:"kraken <ana bea>"',
    'ana: /roll dice:"d6 kraken <ana>" secret:true',
    'gm: /roll dice:"d6 kraken <>" secret:true',
    'ana: /note add text:"kraken <ana>"',
    'ana: /macro save name:"kraken <ana>" dice:d6',
    'gm: /npc create name:"Kraken <>" sheet:"NPC\\nNotes: kraken <>"',
    'gm: /npc create name:"Keeper <>" sheet:"Tall and grey, a kraken <> at heart."',
    'gm: /note add text:"kraken <>" about:ONE',
    'gm: /handout add name:"Kraken <>" text:"kraken <>" FILE<>',
    'gm: /handout add name:"Letter <bea>" text:"kraken <bea>" FILE<bea>',
    "gm: /handout give name:Letter to:TWO",
    'gm: /call ability:ABILITY targets:ONE secret:true success:"kraken <ana>" failure:"kraken <ana>"',
    'gm: /call ability:ABILITY targets:TWO secret:true success:"kraken <bea>" failure:"kraken <bea>"',
    'gm: /post text:"kraken <edited>"',
    "gm: menu Edit post on kraken zq",
    'gm: fill text:"All is calm."',
    'gm: /post to:TWO text:"kraken <bea>"',
    'gm: /npc create name:"Lurker <bea>" sheet:"NPC"',
    'gm: /scene open name:"Kraken <bea>" cast:TWO private:true',
    "in LAST",
    'gm: /post text:"kraken <bea>"',
    'bea: /roll dice:"d6 kraken <bea>"',
    'bea: /item add name:"Kraken" note:"kraken <bea>"',
    "gm: /init start enemies:Lurker",
    'gm: /init note enemy:Lurker text:"kraken <bea>"',
    'gm: /effect add name:"Kraken <bea>" targets:Lurker rounds:9',
    'bea: /declare text:"kraken <bea>"',
    'bea: /orders set text:"kraken <bea>" after:500h',
    "in main",
    'gm: /scene open name:Market cast:"ONE, Cy"',
    "in Market",
    "gm: /turn wait",
    "deny create_private_threads",
    'gm: /post to:Cy text:"kraken <cid>"',
    "NO DIRECT MESSAGES",
    'gm: /post to:Cy text:"kraken <cid>"',
    "wait 3d",
)
OF_A_MODE = {
    "pulp": (
        'gm: /clue plant ability:Occult text:"kraken <>" benefit:"kraken <>" place:"Kraken <>"',
        'gm: /clue plant ability:"Library Use" text:"kraken <ana>" private:true FILE<ana>',
        'ana: /clue find ability:"Library Use"',
        'gm: /sanity illness target:Irene kind:delusion text:"kraken <bea>" shown-to:Tomás',
    ),
    "pathfinder": (),
    "du": (),
    "free": (),
}
ABILITIES = {
    "pulp": "Athletics difficulty:4",
    "pathfinder": "Will difficulty:9",
    "du": "Mind",
    "free": "Listen difficulty:9",
}
MARK = re.compile(r"zq[a-j]+x")
AS_LETTERS = str.maketrans("0123456789", "abcdefghij")  # a label of dice takes no digits
PLAYERS = ("ana", "cid", "bea")  # Bea last, since she will give her secret item away
TELLS_ON_PURPOSE = re.compile("clue share|handout give|macro roll|use$|press (Share|Use)")
ENDS_THE_SWEEP = ("Erase",)  # the buttons that would take a player out of the game


class Sweep:
    def __init__(self, game, mode):
        self.game, self.simulator, self.chance = game, game.table.discord, random.Random(1)
        (one, sheet), (two, _), (npc, npc_sheet) = CASTS[mode]
        self.cast = {"ONE": one, "TWO": two, "NPC": npc_sheet, "ABILITY": ABILITIES[mode]}
        self.sheet, self.names = sheet, [one, two, npc, "Cy", "kraken", "k", "l", "party"]
        self.readers, self.reached, self.pressed = {}, set(), set()

    async def plant(self, steps):
        await self.game(f'cid: /character create name:Cy sheet:"{self.sheet}"')
        for step in steps:
            if step == "NO DIRECT MESSAGES":
                self.game.env.inject_error(
                    "POST", "/channels/*/messages", status=403, code=50007, times=2
                )
                continue
            reply = await self.game(self._marked(step))
            self._read(reply.messages, ("", step))
        for mark in (mark for mark, readers in self.readers.items() if readers == {"edited"}):
            self.readers[mark] = set()

    async def everything(self, person):
        commands = list(leaves(self.game.table.manifest, prefix="").items())
        self.chance.shuffle(commands)
        for name, command in commands:
            options = {each["name"]: each for each in command["options"]}
            values = {n: await self._values(person, name, each) for n, each in options.items()}
            needed = {n: values[n][0] for n, each in options.items() if each.get("required")}
            tries = deque([needed, *(needed | {n: v} for n in values for v in values[n])])
            while tries:
                await self.simulator.slash(person, name, filled := tries.popleft())
                news = self._read(self.simulator.news(), (person, name, filled))
                if any("GM alone" in each.text for each in news):
                    break
                await self._press_what_is_new(person, news)

    async def every_button(self, person):
        for label in self.simulator.buttons(person):
            await self._use(person, f"press {label}")

    async def _values(self, person, command, option):
        kind = option["type"]
        if "choices" in option:
            return [each["value"] for each in option["choices"]]
        if kind != 3:
            others = {4: 1, 5: True, 6: self.simulator.person("bea"), 7: self.simulator.here}
            return [others.get(kind, ("a.md", b"x"))]
        for typed in ("", "k", "l") if option.get("autocomplete") else ():
            offered = await self.simulator.suggest(person, command, option["name"], typed, {})
            self._check(str(offered), [person], (person, command, option["name"]))
        is_a_name = option.get("autocomplete") or option["name"] in ("name", "text")
        return ["kraken", *self.chance.sample(self.names, 1)] if is_a_name else ["1"]

    async def _press_what_is_new(self, person, news):
        for message in news:
            for label in message.buttons:
                if (person, label) not in self.pressed:
                    self.pressed.add((person, label))
                    await self._use(person, f"press {label}")
            for label in (label for menu in message.menus.values() for label in menu):
                if (person, label) not in self.pressed:
                    self.pressed.add((person, label))
                    await self._use(person, f"choose {label}")

    async def _use(self, person, gesture):
        if not any(word in gesture for word in ENDS_THE_SWEEP):
            answer = await self.game.table.play(f"{person}: {gesture}")
            await self._press_what_is_new(person, self._read(answer.messages, (person, gesture)))

    def _read(self, messages, cause):
        for each in messages:
            whole = (each.text, each.author, each.channel, each.buttons, each.menus, each.files)
            if TELLS_ON_PURPOSE.match(cause[1]):
                self._check(str(whole), cause[:1], cause)
                self.readers |= dict.fromkeys(MARK.findall(str(whole)), PLAYERS)
            self._check(str(whole), each.readers or PLAYERS, cause)
        return messages

    def _check(self, text, readers, cause):
        for mark in MARK.findall(text.lower()):
            for person in set(readers) - {"gm"}:
                allowed = self.readers[mark]
                assert person in allowed or "edited" in allowed, (mark, person, cause, text)
                self.reached.add((mark, person))

    def _marked(self, step):
        def mark(found):
            self.readers[word := f"zq{len(self.readers)}x".translate(AS_LETTERS)] = set(
                found[1].split()
            )
            return word

        if step == "in LAST":
            return f"in Kraken {list(self.readers)[-1]}"
        step = re.sub("|".join(self.cast), lambda found: self.cast[found[0]], step)
        step = re.sub(r"<([a-z ]*)>", mark, step)
        return re.sub(
            r"FILE(\w+)", lambda found: self.game.attach(f"{found[1]}.txt", found[1]), step
        )


@pytest.mark.parametrize("mode", OF_A_MODE)
async def test_no_command_suggestion_or_button_shows_a_player_anothers_secret(campaign, mode):
    game = await campaign(mode)
    sweep = Sweep(game, mode)
    game.table.dice.fallback.roll = lambda sides: sweep.chance.randint(1, sides)
    await sweep.plant((*OF_A_MODE[mode], *EVERYWHERE))
    sweep.reached.clear()
    places = dict(zip(PLAYERS, ("Market", "Market", "main"), strict=True))
    if mode == "free":  # it adds no secret of its own, so one player's sweep is enough
        places = {"ana": "Market"}
    for person, place in places.items():
        await game(f"in {place}")
        await sweep.every_button(person)
        await sweep.everything(person)
    # Or a bot that answered nothing would pass.
    assert {person for _, person in sweep.reached} >= set(places)
