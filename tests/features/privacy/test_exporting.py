import io
import json
from zipfile import ZipFile


async def exported(game, person):
    reply = await game(f"{person}: /privacy export")
    assert reply.public == ""
    return [json.loads(text) for each in reply.messages for text in each.files.values()]


async def test_it_holds_their_sheets_their_entries_and_what_names_them(pulp, id_of):
    irene = await pulp.export("Irene")
    await pulp('ana: /post text:"I *knock*."', "bea: /post text:Unrelated", "in #other")
    await pulp("gm: /campaign create name:Other mode:du", "ana: /roll dice:d6")
    await pulp(f'gm: /post text:"Welcome, <@{id_of("ana")}>"', "in #nowhere")
    (items,) = await exported(pulp, "ana")
    assert (items[0]["user-id"], items[0]["gm"]) == (str(id_of("ana")), False)
    assert items[1]["character"] == irene
    entries = [(each["campaign"], each["entry"], each.get("user-name")) for each in items[2:]]
    assert entries == [
        ("Test", 2, "ana"),
        ("Test", 5, "ana"),
        ("Other", 2, "ana"),
        ("Other", 3, None),
    ]
    assert (items[3]["lines"][-1], items[3]["texts"]) == ("I knock.", ["I *knock*."])


async def test_it_holds_a_sheet_that_waits_for_approval(pulp):
    await pulp("gm: /campaign rule name:open-table value:off")
    await pulp('eva: /character create name:Luz sheet:"Health 5\\nHistory: Born at sea."')
    (items,) = await exported(pulp, "eva")
    assert "Born at sea." in str([each.get("unfinished-character") for each in items])


async def test_it_tells_no_secret(pulp, id_of):
    await pulp(f'gm: /clue plant ability:History text:"<@{id_of("ana")}> is the killer"')
    await pulp("gm: /sanity illness target:Irene kind:delusion text:ghosts shown-to:Tomás")
    await pulp("gm: /init start enemies:Cultist", "ana: /attack target:Cultist spend:1")
    text = str(await exported(pulp, "ana"))
    assert "Cultist" in text
    assert [each for each in ("killer", "ghosts", "Armor") if each in text] == []
    assert "killer" in str(await exported(pulp, "gm"))


async def test_their_files_come_in_archives_that_each_fit(pulp, monkeypatch):
    monkeypatch.setattr("bot.chat.interactions.files.LARGEST_UPLOAD", 4000)
    for person, letter in (("ana", "a"), ("ana", "b"), ("bea", "c"), ("ana", "d")):
        await pulp(f"{person}: /post {pulp.attach('map.png', letter * 1400)}")
    sent = []

    async def tell(interaction, messages, *files):
        sent.extend((each.filename, each.fp.read()) for each in files)
        await interaction.response.send_message("Sent", ephemeral=True)

    monkeypatch.setattr("bot.chat.interactions.replies.send_private", tell)
    await pulp("ana: /privacy export")
    archives = [ZipFile(io.BytesIO(content)) for name, content in sent if name.endswith(".zip")]
    found = {each.read(name): name[8:] for each in archives for name in each.namelist()}
    assert found == {letter * 1400: "-map.png" for letter in (b"a", b"b", b"d")}
    assert (len(archives), max(len(content) for _, content in sent) <= 4000) == (2, True)


async def test_a_stranger_gets_no_file(pulp):
    reply = await pulp("cid: /privacy export")
    assert ("I keep nothing" in reply.private, reply.messages[0].files) == (True, {})


async def test_a_long_one_comes_in_files_that_each_fit_and_are_whole(pulp, monkeypatch):
    await pulp(*(f"ana: /post text:{'x' * 900}" for _ in range(6)))
    (whole,) = await exported(pulp, "ana")
    monkeypatch.setattr("bot.chat.interactions.files.LARGEST_UPLOAD", 3000)
    parts = await exported(pulp, "ana")
    assert (len(parts) > 2, [item for part in parts for item in part]) == (True, whole)
