import gzip
import json
import random
import re

import pytest

ACTS = {
    "pulp": [
        "ana: /check ability:Athletics spend:1",
        "gm: /stability test loss:7 mythos:true",
        "gm: /clue plant ability:Library text:Ledger benefit:Marsh",
        "ana: /clue find ability:Library",
        "bea: /clue find ability:Occult",
        "ana: /group cooperate ability:Athletics helpers:Tomás",
        "ana: /contest start ability:Athletics opponent:Tomás",
        "gm: /sanity illness target:Irene kind:phobia shown-to:Tomás",
        "ana: /answer spend:1",
        "gm: /haven open",
        'gm: /init start enemies:"Cultist x2"',
    ],
    "pathfinder": [
        "gm: /sanity save cr:9 source:Thing",
        'gm: /init start enemies:"Zoog x2"',
        "ana: /effect add name:Bless targets:party rounds:3 attack:1",
        "ana: /attack target:enemies",
        "bea: /init delay",
    ],
    "du": [
        "gm: /hack device name:Door levels:2,13",
        "ana: /hack try device:Door",
        "gm: /hazard zero-g",
        "gm: /init start enemies:Drone",
    ],
}
ANYWHERE = [
    *(
        "in cellar",
        "in #aside",
        "in main",
        "wait 48h",
        "gm: /undo",
        "gm: /init skip",
        "gm: /turn wait",
    ),
    *(
        "ana: /post text:Ñ🐙",
        "bea: /roll dice:4d6k3 secret:true",
        "bea: /away until:3d",
        "ana: /macro save name:x dice:d6",
    ),
    *("gm: /time pass duration:2h", "gm: /damage targets:party amount:4"),
]


async def move(game, place="#new"):
    exported = await game.file("gm: /campaign export")
    return exported, await game(
        f"in {place}", f"gm: /campaign import {game.attach('c.json', exported)}"
    )


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("mode", ACTS)
async def test_export_import_and_export_again_give_the_same_content_after_any_play(
    campaign, mode, seed
):
    game, chance = await campaign(mode), random.Random(seed)
    game.table.dice.load(
        {sides: [chance.randint(1, sides) for _ in range(300)] for sides in (4, 6, 8, 20, 100)}
    )
    await game("gm: /campaign link channel:#aside")
    for step in chance.choices([*ACTS[mode] * 2, *ANYWHERE], k=40):
        assert (await game.table.play(step)).error is None, step
    await game("in main")
    first, _ = await move(game)
    assert len(json.loads(first)["record"]) > 10
    assert await game.file("gm: /campaign export") == first


async def test_a_fight_in_progress_goes_on_where_the_campaign_arrives(fight):
    await fight("dice d20=10 d8=1", "ana: /attack target:Zoog done:true")
    _, reply = await move(fight)
    assert (reply.pings, {message.channel for message in reply.messages}) == (["bea"], {"#new"})
    assert "✅ Lena" in reply.tracker
    handover = await fight("bea: /done")
    assert (handover.pings, "#7" in handover.public, await fight.stat("Zoog", "hp")) == (
        ["gm"],
        True,
        6,
    )
    assert "longsword" in (await fight("ana: /log")).private
    await fight("gm: /undo")
    await fight.refused("gm: /undo", "no change left")


async def test_a_second_fight_is_parked_until_it_is_given_a_thread(fight):
    await fight("in cellar", "dice d20=15,5", "gm: /init start enemies:Zoog party:Bruno")
    _, reply = await move(fight)
    assert "without a channel: 1" in reply.public
    await fight.refused("gm: /campaign unpark", "has a fight")
    await fight("gm: /campaign link channel:#annex")
    assert (await fight("in #annex", "gm: /campaign unpark")).pings == ["bea"]
    await fight.refused("gm: /campaign unpark", "No imported fight")


async def test_whoever_imports_becomes_a_gm_and_a_compressed_file_is_read(pulp):
    packed = gzip.compress((await pulp.file("gm: /campaign export")).encode())
    await pulp.refused("ana: /campaign export", "GM alone")
    await pulp.refused(
        f"cid: /campaign import {pulp.attach('c.json.gz', packed)}", "has a campaign already"
    )
    await pulp("in #new", f"cid: /campaign import {pulp.attach('c.json.gz', packed)}")
    assert "Cultist" in (await pulp("cid: /npc list")).private


async def test_an_edited_file_cannot_make_the_bot_post_elsewhere(fight):
    exported = await fight.file("gm: /campaign export")
    aimed = exported.replace('"channel_id": 0', f'"channel_id": {fight.table.discord.here.id}')
    assert aimed != exported
    reply = await fight("in #new", f"gm: /campaign import {fight.attach('c.json', aimed)}")
    assert {message.channel for message in reply.messages} == {"#new"}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 1', '"format": 3', "newer Cronista"),
        ('"documents"', '"other"', "not a campaign"),
        ('"mode": "pathfinder"', '"mode": "du"', "damaged"),
        ('"switches": {}', '"switches": {"turn-hours": 999999999}', "damaged"),
        (
            '"type": "character", "version": 1, "id": 1,',
            '"type": "character", "version": 1, "id": 2,',
            "damaged",
        ),
        ('"type": "character-created"', '"type": "?"', "damaged"),
    ],
)
async def test_a_damaged_file_is_refused(fight, old, new, cause):
    damaged = (await fight.file("gm: /campaign export")).replace(old, new)
    await fight("in #new")
    await fight.refused(f"gm: /campaign import {fight.attach('c.json', damaged)}", cause)


async def test_deleting_asks_first_and_then_leaves_no_trace_on_disk(pulp):
    await pulp("gm: /clue plant ability:Occult text:Xyzzy-secret", "gm: /stability test loss:1")
    await pulp.refused("ana: /campaign delete", "GM alone")
    assert "cannot be undone" in (await pulp("gm: /campaign delete")).private

    def on_disk():
        return b"".join(file.read_bytes() for file in pulp.database.parent.glob("game.db*"))

    assert b"Xyzzy" in on_disk()
    assert "erased" in (await pulp("gm: press Erase it for good")).public
    assert (b"Xyzzy" in on_disk(), b"Irene" in on_disk()) == (False, False)
    assert (await pulp("wait 9d")).messages == []
    await pulp("gm: /campaign create name:Next mode:pulp")
    await pulp.refused("gm: press Erase it for good", "over or was undone")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
async def test_an_export_that_was_saved_again_by_an_editor_reads_the_same(pulp, encoding):
    exported = await pulp.file("gm: /campaign export")
    await pulp(
        "in #new", f"gm: /campaign import {pulp.attach('c.json', exported.encode(encoding))}"
    )
    assert await pulp.file("gm: /campaign export") == exported


@pytest.mark.parametrize("content", [b"", b"[1]", b'{"record": [', b"\x1f\x8b\x08", b"[" * 100_000])
async def test_a_file_that_is_no_export_is_refused(game, content):
    await game.refused(f"gm: /campaign import {game.attach('c.json', content)}", "That file is")


async def test_an_export_with_only_names_gives_each_entry_to_whoever_bore_the_name(pulp):
    rename, check = "/character set stat:Name value:", "/check ability:Stealth"
    await pulp(f"ana: {check}", f"ana: {rename}Ivy", f"ana: {check}")  # 5 to 7
    await pulp('cid: /character create name:Irene sheet:"Health 5"', f"cid: {check}")  # 8, 9
    await pulp(f"bea: {rename}Tom", "bea: /post text:Hi", "gm: /undo", f"bea: {check}")  # 10 to 13
    exported = json.loads(await pulp.file("gm: /campaign export"))
    only_names = re.sub(r'\{"name": ("[^"]*"), "id": \d+\}', r"\1", json.dumps(exported["record"]))
    exported["record"] = json.loads(only_names)
    for told in (each for entry in exported["record"] for each in entry["events"]):
        del told["about"]
    await pulp("in #new", f"gm: /campaign import {pulp.attach('c.json', json.dumps(exported))}")
    for name, entries in (("Ivy", "2 5 6 7"), ("Irene", "8 9"), ("Tomás", "3 10 11 12 13")):
        page = (await pulp(f"gm: /log character:{name}")).private
        assert re.findall(r"-# #(\d+)", page) == entries.split()


async def test_an_erasure_that_is_cut_short_is_finished_later(pulp, monkeypatch):
    await pulp("gm: /campaign delete")
    with monkeypatch.context() as patched:
        patched.setattr("bot.store.record.Entries.delete_some", lambda _: 1 / 0)
        await pulp.table.play("gm: press Erase it for good")
    await pulp.refused("gm: /log", "no campaign")
    assert pulp.query("SELECT count(*) FROM entries") == [(4,)]
    await pulp("wait 1h")
    assert pulp.query("SELECT 1 FROM entries UNION SELECT 1 FROM campaigns") == []
