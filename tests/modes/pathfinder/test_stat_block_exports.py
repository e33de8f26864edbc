import json
from dataclasses import replace

from bot.modes.pathfinder.sheets.reader import PathfinderReader
from bot.sheets import exports

BLOCK = (
    "NE Medium undead; AC 12 (+2 natural); hp 20; regeneration 5 (fire); DR 5/silver, DR 2/-; "
    "Immune cold (60 points); Resist acid 10; SR 13; CMB +3 (+5 bull rush); Con -; "
    "Melee bite +4 (1d6 plus 1d6 cold and paralysis); Special Attacks paralysis (2 rounds, DC 13); "
    "Spells Prepared (CL 1st) 1st-bless"
)


async def test_an_export_gives_the_defences_and_comes_back_whole(pathfinder):
    await pathfinder(f'gm: /npc create name:Husk sheet:"{BLOCK}"')
    export = await pathfinder.export("Husk")
    figures = [export["stats"][key]["value"] for key in ("dr", "sr", "regeneration", "resist-acid")]
    assert figures == [5, 13, 5, 10]
    assert {"cold", "poison"} <= set(export["immune"])
    reader = PathfinderReader()
    back = exports.read(reader, json.loads(json.dumps(export)), None)
    pasted = reader.read("Husk", BLOCK).sheet
    assert [each.name for each in back.sheet.belongings.counters] == ["bless"]  # added in play
    assert (replace(back.sheet, belongings=pasted.belongings), back.unread) == (pasted, ())
