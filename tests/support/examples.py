"""Sets up a table at which any example command from the help or a guide can be played."""

import re
from dataclasses import dataclass

from bot.practice import commands, steps
from tests.support import map_files
from tests.support.game import BRUNO, CULTIST, DIRK, IRENE, LENA, NOOR, TOMAS, ZOOG, Game
from tests.support.pictures import RED_DOT

LOCALES = {"en": "en-US", "es": "es-ES"}
_ANY_GAME = "HP 11, AC 14, Sanity 60, DEX 2, DES 2, Stealth 2, Sigilo 2, Listen 1, Escuchar 1"
_SHEETS = {
    "pulp": (f"{IRENE}, First Aid 4, Psychoanalysis 4, Sense Trouble 3", TOMAS, CULTIST),
    "pathfinder": (f"{LENA}; Stealth +4; Level 3; Base Atk +3; Feats Power Attack", BRUNO, ZOOG),
    "du": (f"{DIRK}, Ammunition d8", NOOR, "Level 5, Health 9, Attacks: claws 1d6"),
    "free": (
        f"{_ANY_GAME}, Dexterity 3, Destreza 3, Attacks: knife +5 (1d4)",
        _ANY_GAME,
        "HP 30, AC 12, Attacks: claws +2 (1d6)",
    ),
}
_SPANISH = {
    "Ghoul": "Gul",
    "Innkeeper": "Posadera",
    "Docks": "Muelles",
    "Letter": "Carta",
    "Torch": "Antorcha",
    "Matches": "Cerillas",
    "Luck": "Suerte",
    "Airlock": "Esclusa",
}
_THEIR_TURN = ("dice d20=20,15,1", "gm: /init start enemies:Ghoul surprised:{waiting}")
_A_CLUE = ('gm: /clue plant ability:"Library Use" text:March benefit:Crane',)
_THE_DOCKS = ("gm: /scene open name:Docks cast:Tomás",)
_A_MAP = ("gm: /map new size:12x10", "gm: /map place targets:Irene at:A1")
_NEEDS = {  # what must have happened before a command makes sense
    **dict.fromkeys(("act", "attack", "cast", "done", "declare", "effect add"), _THEIR_TURN),
    **dict.fromkeys(("init add", "init delay", "init ready", "init end"), _THEIR_TURN),
    "aid": ("gm: /damage targets:Tomás amount:3",),
    "campaign resume": ("gm: /campaign pause",),
    "character offer": ('gm: /npc create name:Innkeeper sheet:"Description: Tired."',),
    "clue find": _A_CLUE,
    "clue share": (
        *_A_CLUE,
        'ana: /clue find ability:"Library Use"',
        'cid: /character create name:Late sheet:"Health 5"',
    ),
    "du move": ("gm: /hazard zero-g",),
    "du recover": ("dice d8=1", "ana: /du roll resource:Ammunition"),
    "hack try": ("gm: /hack device name:Airlock levels:2,5",),
    "handout give": ("gm: /handout add name:Letter text:Come",),
    "heal": ("gm: /damage targets:Irene amount:3",),
    "init note": ('gm: /init start enemies:"Ghoul x3"',),
    "item give": ("ana: /item add name:Torch",),
    **dict.fromkeys(("map mark", "map place", "map show"), _A_MAP),
    "move": (*_A_MAP, "gm: /map place targets:Ghoul at:F2"),
    "macro roll": ("ana: /macro save name:Luck dice:3d6",),
    "orders clear": ("ana: /orders set after:24h",),
    "psychoanalysis calm": ("gm: /character set character:Tomás stat:Stability value:2/6",),
    "sanity spell": ("dice d20=1 d6=3", "gm: /sanity save targets:Irene dc:30 loss:1/1d6"),
    "scene close": _THE_DOCKS,
    "scene move": _THE_DOCKS,
    "turn stop": ("gm: /turn wait",),
    "undo": ("gm: /damage targets:Irene amount:1",),
    "use": ("ana: /counter add name:Matches max:6",),
}


@dataclass
class Examples:
    """Plays example commands in one mode and language."""

    game: Game
    mode: str
    language: str

    async def lay_table(self):
        """Create the campaign and the characters that the examples name."""
        irene, tomas, ghoul = _SHEETS[self.mode]
        await self._play(
            *(f"locale {person} {LOCALES[self.language]}" for person in ("gm", "ana")),
            f"gm: /campaign create name:Test mode:{self.mode}",
            f'ana: /character create name:Irene sheet:"{irene}"',
            f'bea: /character create name:Tomás sheet:"{tomas}"',
            f'gm: /npc create name:Ghoul sheet:"{ghoul}"',
        )

    def command_of(self, example):
        """Return the English name of an example's command.

        Assert that the example names the command and its options in this language.
        """
        words, rest = steps.split_command(example)
        name, command = commands.find(self.game.table.manifest, words)
        locale = LOCALES[self.language]
        assert words[-1] == commands.localised_text(command, "name", locale), example
        known = {commands.localised_text(each, "name", locale) for each in command["options"]}
        assert set(steps.read_options(rest)) <= known, example
        return name

    async def play(self, person, example):
        """Play an example, which must be accepted, then undo it to leave the table as it was."""
        first = self._last_number() + 1
        waiting = "party" if person == "gm" else "enemies"
        needs = _NEEDS.get(self.command_of(example), ())
        await self._play(*(step.format(waiting=waiting) for step in needs))
        with_files = re.sub(r"(?<=:)\w+\.(txt|md|png|dd2vtt)\b", self._file, example)
        await self.game(f"{person}: {with_files}")
        if self._last_number() >= first:
            await self.game.table.play(f"gm: /undo since:{first}")

    async def _play(self, *lines):
        names = _SPANISH if self.language == "es" else {}
        for line in lines:
            await self.game(re.sub(r"\w+", lambda word: names.get(word[0], word[0]), line))

    def _file(self, name):
        content = {
            "txt": f"Silas\n{_SHEETS[self.mode][1]}",
            "md": "# Low Tide\n\n## The Archive\n\n> Dust hangs in the light.\n",
            "png": RED_DOT,
            "dd2vtt": map_files.export(),
        }
        return self.game.attach(name[0], content[name[1]]).removeprefix("file:")

    def _last_number(self):
        return self.game.query("select max(last_number) from campaigns")[0][0]
