"""Marked words and an id go in through every command that takes text, and none is left after."""

import re

import pytest

from scripts.reference import leaves, synced

# MARK stands for a word that is used once, FILE for an upload with two such, and ID for a mention.
EVERYWHERE = (
    'ana: /post text:"MARK ID [[d6 MARK]] MARK\\n\\nMARK"',
    'ana: /roll dice:"d6 MARK ID"',
    'ana: /roll dice:"d6 MARK" secret:true',
    'ana: /macro save name:MARK dice:"d6 MARK"',
    'ana: /macro save name:aim dice:"d6 MARK"',
    "ana: /macro roll name:aim",
    'ana: /character set stat:notes value:"MARK ID"',
    "ana: /character set stat:portrait value:https://example.com/MARK.png",
    "ana: /post text:MARK",
    'bea: /post text:"I wave at ID"',
    'ana: /whisper text:"MARK ID"',
    "ana: /post text:MARK FILE",
    "ana: /character portrait FILE",
    "gm: /campaign rule name:keep-messages value:on",
    "ana: say MARK ID",
    "gm: /post text:MARK to:party FILE",
    "ana: /item add name:Lamp note:MARK",
    "ana: /note add text:MARK about:MARK",
    "ana: /note add text:dropMARK",
    "ana: /note remove text:drop",
    "gm: /note add text:MARK about:MARK",
    "gm: /handout add name:Letter text:MARK FILE",
    "gm: /handout give name:Letter to:party",
    "gm: /handout add name:Map text:MARK",
    'ana: /orders set text:"MARK ID" after:99h',
    "bea: /orders set deputy:ana",
    "ana: /away",
    "ana: /away",
    'gm: /post text:"MARK"',
    "gm: /scene next name:MARK",
    'gm: /campaign set name:"For ID"',
    "gm: /turn wait",
    "in brawl",
    "gm: /init start enemies:Thug",
    'ana: /declare text:"MARK ID"',
    "ana: /declare text:MARK",
    "gm: /undo",
    "gm: /init note enemy:Thug text:MARK",
    'gm: /effect add name:"ID" targets:Thug rounds:3',
    "in main",
)
GUMSHOE = (
    'ana: /character create name:Irene sheet:"Health 9, Stability 8, Sanity 8, Athletics 8, '
    'Occult 3\\nOccupation: MARK\\nPillars: pillarMARK; MARK\\nNotes: MARK ID"',
    'bea: /character create name:Tomás sheet:"Health 8, Stability 6, Sanity 7, Occult 3"',
    'gm: /npc create name:Thug sheet:"Health 7\\nNotes: MARK"',
    'gm: /clue plant ability:Occult text:"MARK ID" benefit:MARK',
    "bea: /clue find ability:Occult",
    "gm: /clue plant ability:Occult text:dropsMARK private:true",
    "ana: /clue find ability:Occult",
    "ana: /clue share text:drops",
    "dice d6=6,1",
    "gm: /call ability:Athletics targets:Irene difficulty:4 success:MARK",
    "gm: /call ability:Athletics targets:Tomás difficulty:8 failure:MARK",
    'ana: /character update sheet:"Health 9\\nNotes: MARK"',
    "gm: /clue plant ability:History text:dropMARK",
    "gm: /clue remove text:dropz",
    "gm: /clue offer ability:Occult cost:1 benefit:MARK text:MARK",
    "bea: press Spend and get it",
    "ana: /spend ability:Occult points:1 benefit:MARK",
    "gm: /sanity illness target:Tomás kind:delusion text:MARK shown-to:Irene",
    "gm: /sanity pillar target:Irene name:pillar",
    "gm: /character set character:Tomás stat:notes value:MARK",
    "gm: /call ability:Athletics targets:Irene difficulty:4",
)
PLANTED = {
    "pulp": GUMSHOE,
    "pathfinder": (
        'ana: /character create name:Lena sheet:"Init +30; hp 22; Will +5; Int 10, Wis 17, Cha 15"',
        'bea: /character create name:Bruno sheet:"Init +1; hp 30"',
        'gm: /npc create name:Thug sheet:"Init +0; hp 9"',
        "gm: /init start enemies:Thug",
        "ana: /init ready text:MARK",
        'gm: /power add text:"Grave howl: 1d6 sonic; it wakes ID; MARK"',
        'ana: /power add text:"Hum: self; +1 Will; MARK; and MARK"',
        "gm: /use name:Hum character:Lena",
        'gm: /map new name:"ID" layout:"... .+."',
        "gm: /map place targets:Bruno at:A1",
    ),
    "du": (
        'ana: /character create name:Dirk sheet:"Level 3, Health 20, Agility 19\\nSpecies: MARK"',
        'bea: /character create name:Noor sheet:"Level 2, Health 12, Agility 2"',
        'gm: /npc create name:Thug sheet:"Level 1, Health 9\\nNotes: MARK"',
        'gm: /hack device name:"ID" levels:2,13',
    ),
}
# These pick or name something in the game, or are figures. Any other option must be planted above.
NO_PROSE = """
    ability abilities after aggressor amount authorised character counsellor cr damage device
    disorder duration enemies enemy foe followers helpers levels loss name opponent party resource
    resting second-target shown-to source spends stat surprised target targets their-ability
    their-spends timezone until using weapon kind pools with bonuses as to campaign does
    unseen against cast details effect place spell size layout squares at
"""
NOT_STORED = {
    ("/notebook", "about"),
    ("/campaign rule", "value"),
    ("/odds", "dice"),
    ("/search", "text"),
    ("/recap", "since"),
}


def test_every_option_that_takes_prose_is_planted():
    steps = [*EVERYWHERE, *(step for each in PLANTED.values() for step in each)]
    prose = {
        (command, option["name"])
        for command, payload in leaves(synced()).items()
        for option in payload["options"]
        if option["type"] == 3 and "choices" not in option
        if option["name"] not in NO_PROSE.split()
    }
    planted = {
        (command, option)
        for command, option in prose
        for step in steps
        if re.search(rf': {command} .*\b{option}:("[^"]*|\S*)(MARK|drop)', step)
    }
    assert prose - planted - NOT_STORED == set()


@pytest.mark.parametrize("mode", PLANTED)
async def test_none_of_a_persons_words_nor_their_id_is_left_in_the_bytes(
    game, mode, erase, id_of, traces
):
    marks = {"ana": [], "gm": []}

    def marked(step):
        def mark(_):
            own = marks[step.split(":")[0]]
            own.append(f"zq{step[0]}{'abcdefgh'[len(own) // 8]}{'abcdefgh'[len(own) % 8]}x")
            return own[-1]

        step = re.sub("FILE", lambda _: game.attach(f"{mark(_)}.png", mark(_)), step)
        return re.sub("MARK", mark, step).replace("ID", f"<@{id_of('ana')}>")

    await game(f"gm: /campaign create name:Test mode:{mode}", *map(marked, PLANTED[mode]))
    await game("dice d20=10,10,10 d6=6,1,1", *map(marked, EVERYWHERE))
    assert traces(*marks["ana"], id_of("ana")) == [*marks["ana"], id_of("ana")]

    await erase("ana")
    assert traces(*marks["ana"], id_of("ana")) == []
    assert traces(*marks["gm"]) == marks["gm"]
    assert "I wave at […]" in await game.file("gm: /transcript format:html")

    await erase("gm")
    assert traces(*marks["gm"], id_of("gm")) == []
