import json

import pytest

from tests.support.game import LENA

STATS = {
    "health": {"value": 10, "max": 10},
    "athletics": {"value": 5, "max": 8},
    "driving": {"value": 2, "max": 2},
}
CSV = "Nombre,Íñigo\nSalud,10\nAtletismo,5/8\nConducción,2\n"


def ability(name, rating, pool, kind="generalAbility", key="system"):
    return {"name": name, "type": kind, key: {"rating": rating, "pool": pool, "max": 99}}


def actor(key):
    notes = [
        None,
        "Owes money.",
        {"html": "<ul><li>Faith &amp; hope</li><li><b>Family</b></li></ul>"},
        "<p>Mother</p>",
    ]
    return {
        "name": "Cy",
        key: {"resources": {"health": {"value": 1}}, "longNotes": notes},
        "items": [
            ability("Health", 10, 10, key=key),
            ability("Atletismo", 8, 5, key=key),
            ability("Driving", 2, None, key=key),
            ability("Geology", 0, 0, "investigativeAbility", key),
            {"name": "Alienist", "type": "personalDetail", key: {"slotIndex": -1}},
            {"name": "Curiosity", "type": "personalDetail", key: {"slotIndex": 0}},
            {"name": "Lantern", "type": "equipment", key: {}},
        ],
    }


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", CSV.encode()),
        ("a.csv", CSV.encode("utf-8-sig")),
        ("a.CSV", CSV.replace(",", ";").replace("\n", "\r\n").encode("cp1252")),
        ("a.csv", CSV.replace(",", "\t").encode("utf-16")),
        ("a.csv", f"sep=,\nHoja de personaje 1926,,\n,,\nHabilidad,Valor\n{CSV}".encode()),
        (
            "a.csv",
            '"Nombre";"Íñigo"\n"Salud";"10,0"\n"Atletismo";"\'5/8"\n;Conducción; 2;\n'.encode(),
        ),
        ("a.csv", "Nombre,Salud,Atletismo,Conducción\nÍñigo,10,5/8,2\n".encode()),
        (
            "Íñigo.csv",
            b"Rating,Notes,Ability,Pool\n10,ouch,Health,\n8,,Athletics,5\n2,,Driving,2",
        ),
        ("a.txt", "Nombre: Íñigo\r\nSalud 10, Atletismo 5/8\r\nConducción: 2".encode("utf-16")),
        ("Íñigo.txt", "Salud 10, Atletismo 5/8, Conducción 2".encode("cp1252")),
    ],
)
async def test_a_file_as_windows_or_a_spreadsheet_saves_it_reads_like_a_clean_one(
    pulp, name, content
):
    await pulp(f"cid: /character import {pulp.attach(name, content)}")
    export = await pulp.export("inigo")
    assert (export["name"], export["stats"]) == ("Íñigo", STATS)


async def test_a_pathfinder_sheet_reads_from_a_stat_block_or_a_csv(pathfinder):
    table = 'hp,22\nWill,5\nperception,8\nMelee,"longsword +9/+4 (1d8+2/19-20)"'
    await pathfinder(f"gm: /npc import {pathfinder.attach('Twin.txt', LENA)}")
    await pathfinder(f"gm: /npc import {pathfinder.attach('Row.csv', table)}")
    lena, twin, row = [await pathfinder.export(name) for name in ("Lena", "Twin", "Row")]
    assert (twin["stats"], twin["weapons"], row["weapons"]) == (
        lena["stats"],
        lena["weapons"],
        lena["weapons"],
    )
    assert row["stats"] == {key: lena["stats"][key] for key in ("hp", "will", "perception")}


@pytest.mark.parametrize("key", ["system", "data"])
async def test_a_foundry_investigator_is_read_from_its_items(pulp, key):
    reply = await pulp(f"cid: /character import {pulp.attach('a.json', json.dumps(actor(key)))}")
    export = await pulp.export("Cy")
    assert export["stats"] == STATS
    assert export["details"] == {
        "notes": "Owes money.",
        "occupation": "Alienist",
        "drive": "Curiosity",
        "pillars": "Faith & hope; Family",
        "sources": "Mother",
    }
    assert [each["name"] for each in export["belongings"]["items"]] == ["Lantern"]
    assert "left out" not in reply.private


@pytest.mark.parametrize(
    ("mode", "name", "steps"),
    [
        (
            "pulp",
            "Irene",
            [
                'ana: /character set stat:Attacks value:"rifle +1 (Firearms)"',
                "ana: /character set stat:+Sailing value:0/3",
                'ana: /character set stat:Languages value:"2 (Latin, Greek)"',
                "ana: /character set stat:standing value:2",
                "ana: /character set stat:Portrait value:https://example.com/a.png",
                "ana: /check ability:Athletics spend:1",
                "gm: /time pass duration:1h",
                "gm: /damage targets:Irene amount:17",
                "bea: /aid target:Irene points:2",
                "gm: /sanity illness target:Irene kind:obsession ability:Stealth",
            ],
        ),
        (
            "pathfinder",
            "Lena",
            [
                "ana: /character set stat:CR value:1/3",
                "gm: /sanity save dc:99 loss:9/9 source:Thing",
                "gm: /sanity lower target:Lena stat:Wis amount:2 duration:1d",
                "gm: /damage targets:Lena amount:25",
            ],
        ),
        (
            "du",
            "Dirk",
            [
                "ana: /character set stat:+Flares value:d4",
                "dice d4=1",
                "ana: /du roll resource:Flares",
                "gm: /hazard vacuum targets:Dirk",
            ],
        ),
    ],
)
async def test_our_own_export_comes_back_whole(campaign, mode, name, steps):
    game = await campaign(mode)
    await game(
        "ana: /macro save name:Luck dice:d100",
        'ana: /counter add name:Wand max:50 left:7 refill:daily does:"heal 1d8"',
        'ana: /character set stat:Gear value:"2 torches, rope (frayed)"',
        "gm: /award xp:800 gold:120",
        *steps,
    )
    export = await game.export(name)
    reply = await game(
        f"cid: /character import {game.attach('a.json', json.dumps(export))} name:Copy"
    )
    assert "Not understood" not in reply.private
    assert await game.export("Copy") == export | {"name": "Copy"}


async def test_the_documented_part_of_an_export_is_enough(pathfinder):
    scores = {key: {"value": 10, "max": 10} for key in ("int", "wis", "cha")}
    export = {
        "format": 1,
        "name": "Cy",
        "mode": "pathfinder",
        "conditions": ["unconscious", "flat-footed"],
        "stats": {"sanity": {"value": 20, "max": 30}, **scores},
        "disorders": [{"name": "phobia", "severity": "minor", "dc": 14, "dormant": False}],
    }
    await pathfinder(f"cid: /character import {pathfinder.attach('a.json', json.dumps(export))}")
    back = await pathfinder.export("Cy")
    assert (back["stats"]["sanity"], back["conditions"]) == (
        export["stats"]["sanity"],
        ["unconscious"],
    )
    assert back["disorders"] == export["disorders"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"", "no sheet in it"),
        ("a.txt", b"Dear diary", "found no figures"),
        ("a.txt", b"x" * (2 * 1024 * 1024 + 1), "2 MiB"),
        ("a.xlsx", b"PK\x03\x04abc", "CSV or TXT"),
        ("a.png", b"\x89PNG\r\n\x1a\n\x81\x8d", "CSV or TXT"),
        ("a.json", b'{\n"name": }', "line 2"),
        ("a.json", b"[" * 100_000, "damaged"),
        ("a.json", b'{"a": 1}', "neither"),
        ("a.json", b'{"system": {"abilities": {}, "attributes": {}}}', "stat block"),
        ("a.json", b'{"format": 2, "mode": "pulp", "stats": {}}', "newer Cronista"),
        ("a.json", b'{"format": 1, "mode": "du", "stats": {}}', "other rules"),
        ("a.json", b'{"format": 1, "mode": "pulp", "name": "Cy", "stats": [1]}', "damaged"),
        ("a.json", b'{"format": 1, "mode": "pulp", "name": "Irene", "stats": {}}', "is taken"),
        ("a.json", b'{"format": 1, "documents": []}', "/campaign import"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_file_that_cannot_be_used_is_refused_with_its_cause(pulp, name, content, cause):
    await pulp.refused(f"cid: /character import {pulp.attach(name, content)}", cause)


async def test_a_huge_text_file_is_read_as_far_as_the_limit_and_says_so(pulp):
    reply = await pulp(
        f"cid: /character import {pulp.attach('Cy.txt', 'Health 9' + ' ' * 1_000_000 + 'Stealth 1')}"
    )
    assert "Health **9**" in reply.private
    assert "“…Stealth 1”" in reply.private


def weapon(name, ability, damage, **ranges):
    flags = {f"is{key[0].upper()}{key[1:]}": True for key in ranges}
    extra = {f"{key}Damage": points for key, points in ranges.items()}
    system = {"ability": ability, "damage": damage, **flags, **extra}
    return {"name": name, "type": "weapon", "system": system}


async def test_a_foundry_actor_brings_its_stats_specialities_and_weapons(pulp):
    languages = ability("Languages", 2, 2, "investigativeAbility")
    languages["system"]["specialities"] = ["Coptic", "", "Welsh"]
    whole = {
        "name": "Sam Reed, Night Porter",
        "system": {
            "stats": {
                "hitThreshold": 5,
                "armor": -2,
                "creditRating": 3,
                "stealth": 1,
                "alertness": -1,
            }
        },
        "items": [
            languages,
            weapon("Jaws", "Scuffling", 2),
            weapon("Knife", "Weapons", 0, pointBlank=-1),
            weapon("Shotgun", "Firearms", 0, pointBlank=3, closeRange=1, nearRange=0),
            weapon("Bomb", "Explosives", 4),
            {"name": "Tall", "type": "personalDetail", "system": {"slotIndex": 1}},
        ],
    }
    reply = await pulp(f"gm: /npc import {pulp.attach('a.json', json.dumps(whole))}")
    export = await pulp.export("Sam")
    assert (export["name"], export["details"]) == ("Sam Reed", {"languages": "Coptic, Welsh"})
    assert {key: stat["value"] for key, stat in export["stats"].items()} == {
        "languages": 2,
        "hit-threshold": 5,
        "armor": 2,
        "credit-rating": 3,
        "stealth-modifier": 1,
        "alertness-modifier": -1,
    }
    assert [(each["name"], each["damage"], each["ability"]) for each in export["weapons"]] == [
        ("Jaws", 2, "scuffling"),
        ("Knife", -1, "weapons"),
        ("Shotgun", 1, "firearms"),
    ]
    assert "“Shotgun +0 (near range)”, “Bomb (Explosives)”" in reply.private
    assert "no rule uses it: “Tall”" in reply.private


@pytest.mark.parametrize(
    "content",
    [
        "Health,Firearms,Athletics,Driving\n10,,5/8,2\n",
        "Sheet,,,,\n,Health,Athletics,Driving,Firearms\n,10,5/8,2\n",
        "Health,10,Athletics,5/8\nDriving,2\nFirearms,\n",
    ],
)
async def test_an_empty_cell_loses_only_its_own_figure_and_is_reported(pulp, content):
    reply = await pulp(f"cid: /character import {pulp.attach('Cy.csv', content)}")
    assert (await pulp.export("Cy"))["stats"] == STATS
    assert "so left out: “Firearms”" in reply.private


async def test_an_import_keeps_a_secret_madness_and_does_not_show_it_to_the_new_owner(pulp):
    await pulp('gm: /sanity illness target:Irene kind:delusion text:"The moon is hollow"')
    export = await pulp.export("Irene")
    file = pulp.attach("a.json", json.dumps(export))
    reply = await pulp(f"cid: /character import {file} name:Copy")
    assert "moon" not in reply.private + reply.public + (await pulp("cid: /log")).private
    assert (await pulp.export("Copy"))["illnesses"] == export["illnesses"] != []
