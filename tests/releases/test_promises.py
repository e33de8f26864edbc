"""What each release offered still works, and what it stored still opens. Never edit a fixture."""

import gzip
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.chat import sending
from bot.core.stored import Stored, dump, load
from bot.host.wiring import build_bot
from bot.practice.table import practice_table
from bot.table.posts import Control, Message
from scripts.reference import leaves, synced
from scripts.shapes import breaks, stored_shapes
from scripts.surface import surface
from tests.support.game import Game

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/commands.json"))
every_mode = pytest.mark.parametrize(
    ("release", "mode"),
    [(each, mode.name) for each in RELEASES for mode in sorted(each.iterdir()) if mode.is_dir()],
    ids=lambda value: getattr(value, "name", value),
)


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


def read(path):
    content = path.read_bytes()
    return gzip.decompress(content) if path.suffix == ".gz" else content


def lost(old, new, at=""):
    """The places where `new` lacks, or has changed, what `old` held. It may hold more."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [
            p
            for k in old
            for p in (lost(old[k], new[k], f"{at}/{k}") if k in new else [f"{at}/{k}"])
        ]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [
            p for n, pair in enumerate(zip(old, new, strict=True)) for p in lost(*pair, f"{at}/{n}")
        ]
    return [] if old == new else [at]


def offered(manifest, locale):
    return {
        name: {
            option["name_localizations"].get(locale, option["name"]): {
                "type": option["type"],
                "choices": dict.fromkeys(each["value"] for each in option.get("choices", [])),
            }
            for option in command["options"]
        }
        for name, command in leaves(manifest, locale).items()
    }


def required(manifest):
    commands = leaves(manifest).items()
    return {(name, o["name"]) for name, each in commands for o in each["options"] if o["required"]}


def test_the_first_release_is_kept():
    assert "1.0.0" in [release.name for release in RELEASES]


@pytest.mark.parametrize("locale", ["en-US", "es-ES", "es-419"])
def test_every_command_option_and_choice_is_still_offered(release, locale):
    then = json.loads(read(release / "commands.json"))
    assert lost(offered(then, locale), offered(synced(), locale)) == []


def test_no_command_has_come_to_need_another_option(release):
    then = json.loads(read(release / "commands.json"))
    assert {each for each in required(synced()) if each[0] in leaves(then)} <= required(then)


def test_every_config_key_flag_house_rule_and_button_is_still_known(release):
    then, now = json.loads(read(release / "surface.json")), surface()
    assert [name for kind, names in then.items() for name in names if name not in now[kind]] == []


def kept(kind, release):
    return json.loads(read(release.parent / kind / f"{release.name}.json"))


def test_a_stored_type_changes_its_shape_only_with_its_version(release):
    now = stored_shapes()
    broken = {tag: breaks(then, now[tag]) for tag, then in kept("shapes", release).items()}
    assert {tag: why for tag, why in broken.items() if why} == {}


def with_extra_damage_once(sheet):
    """A Pathfinder sheet of version 1 as version 2 must hold it, worked out apart from its code."""
    for weapon in sheet["weapons"]:
        dice = weapon.pop("extra_damage")
        weapon.setdefault("extras", [{"dice": dice}] if dice else [])
    return sheet | {"version": 2}


def loaded(text):
    def as_expected(value):
        is_old = (value.get("type"), value.get("version")) == ("pathfinder-sheet", 1)
        return with_extra_damage_once(value) if is_old else value

    return json.loads(text), json.loads(text, object_hook=as_expected)


@every_mode
def test_every_value_in_its_database_is_read_with_every_field(release, mode, tmp_path):
    path = tmp_path / "cronista.db"
    path.write_bytes(read(release / mode / "cronista.db.gz"))
    with closing(sqlite3.connect(path)) as connection:
        rows = connection.execute(
            "SELECT body FROM documents UNION ALL SELECT body FROM posts"
            " UNION ALL SELECT value -> 'event' FROM entries, json_each(events)"
            " UNION ALL SELECT value -> 'before' FROM entries, json_each(undo)"
        )
        values = [loaded(text) for (text,) in rows if text != "null"]
    assert len(values) > 200
    for then, expected in values:
        now = dump(load(then, Stored))
        assert now["version"] > then["version"] or lost(expected, now) == [], then["type"]


async def assert_is_whole(game, folder):
    characters = json.loads(read(folder / "characters.json"))
    for name, then in characters.items():
        now = await game.export(name)
        if "without-effects" not in then:  # 1.0.0 left effects out of an export's figures
            now |= now.get("without-effects", {})
        assert lost(then, now) == [], name
    transcript = await game.file("gm: /transcript format:bbcode")
    entries = len(json.loads(read(folder / "campaign.json.gz"))["record"])
    shown = [int(number) for number in re.findall(r"(?m)^\[i\]#(\d+) ", transcript)]
    assert (shown[:entries], entries > 50) == (list(range(1, entries + 1)), True)


@every_mode
async def test_its_database_opens_whole_and_play_goes_on(release, mode, tmp_path):
    path = tmp_path / "cronista.db"
    path.write_bytes(read(release / mode / "cronista.db.gz"))
    async with practice_table(build_bot, path) as table:
        game = Game(table, path)
        await game("in epilogue", "in main", *(f"{who}: /help" for who in ("ana", "bea", "cid")))
        await assert_is_whole(game, release / mode)
        late = await game("wait 5d")
        assert ("**42**" in late.public, "⏰" in late.public) == (True, True)

        buttons = json.loads(read(release / mode / "buttons.json"))
        old = next(each for each in buttons.values() if ":end-turn:" in each)
        channel = table.bot.get_partial_messageable(table.discord.here.id)
        await channel.send(**sending.arguments(Message("Old", controls=(Control(old, "Old"),))))
        assert "▶️" in (await game("gm: press Old")).public
        assert "Fog" in (await game("gm: /undo", "gm: /undo")).post.text


@every_mode
async def test_its_campaign_export_is_imported_whole(release, mode, game):
    file = game.attach("campaign.json", read(release / mode / "campaign.json.gz"))
    await game(f"gm: /campaign import {file}", "in the-fight", "gm: /campaign unpark")
    await assert_is_whole(game, release / mode)


@every_mode
async def test_its_character_exports_are_imported_whole(release, mode, game):
    await game(f"gm: /campaign create name:Later mode:{mode}")
    for name, export in json.loads(read(release / mode / "characters.json")).items():
        await game(f"ana: /character import {game.attach('sheet.json', json.dumps(export))}")
        export |= export.pop("without-effects", {})  # effects stay behind, with their campaign
        export.pop("square", None)  # as does the map
        export["conditions"] = [each for each in export["conditions"] if each != "flat-footed"]
        assert lost(export, await game.export(name)) == [], name


async def test_an_export_from_before_class_features_were_read_says_that_it_lacks_them(game):
    exports = json.loads(read(Path(__file__).parent / "1.1.0" / "pathfinder" / "characters.json"))

    async def is_noted(export, name):
        file = game.attach("sheet.json", json.dumps(export))
        reply = await game(f"ana: /character import name:{name} {file}")
        return "`/character update`" in reply.private

    await game("gm: /campaign create name:Later mode:pathfinder")
    assert await is_noted(exports["Ysolde"], "Old")
    await game('ana: /character update character:Old sheet:"Level 3"')
    assert not await is_noted(await game.export("Old"), "New")
