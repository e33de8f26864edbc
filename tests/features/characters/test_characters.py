import pytest


async def test_creating_says_privately_what_was_read_and_what_was_not(pulp):
    reply = await pulp('cid: /character create name:Cy sheet:"Salud 9, Atheltics 3, likes cats"')
    assert reply.public == "**Cy** joins the party, played by @cid · #5"
    assert "Health **9**, Atheltics **3**" in reply.private
    assert "meant as Athletics" in reply.private
    assert "“likes cats”" in reply.private


async def test_with_no_sheet_a_form_opens_and_it_outlives_a_restart(pulp):
    assert (await pulp("cid: /character create name:Cy")).messages[0].form == ["name", "sheet"]
    await pulp("restart", 'cid: fill sheet:"Health 9\\nStability 5"')
    assert await pulp.stat("Cy", "stability") == 5


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("name:tomas", "is taken"),
        ('name:"Smith, John"', "no comma"),
        ("name:Grupo", "list of targets"),
        ('name:"\u200b "', "empty"),
        (f"name:{'x' * 65}", "limit is 64"),
        ('name:Cy sheet:"a nice man"', "found no figures"),
    ],
)
async def test_a_bad_character_is_refused(pulp, options, cause):
    await pulp.refused(f"cid: /character create {options}", cause)


@pytest.mark.parametrize(
    ("stat", "value", "key", "expected"),
    [
        ("atlet", "5", "athletics", {"value": 5, "max": 8}),
        ("Athletics", "5/9", "athletics", {"value": 5, "max": 9}),
        ("Salud", "−2", "health", {"value": -2, "max": 10}),
        ("Occult", "2", "occult", {"value": 2, "max": 2}),
        ("+Sailing", "3", "sailing", {"value": 3, "max": 3, "name": "Sailing"}),
    ],
)
async def test_setting_a_figure(pulp, stat, value, key, expected):
    await pulp(f"ana: /character set stat:{stat} value:{value}")
    assert (await pulp.export("Irene"))["stats"][key] == expected


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("stat:Atheltics value:3", "Did you mean Athletics?"),
        ("stat:Zzyzx value:3", "put `+` before"),
        ("stat:s value:3", "could be"),
        ("stat:Health value:lots", "not a whole number"),
        ("stat:Health value:99999999999", "1000000000"),
        ("stat:Stealth value:-5", "at least 0"),
        ("stat:Attacks value:stick", "as an attack"),
        ("stat:Health value:1 character:Tomás", "not your character"),
    ],
)
async def test_a_bad_edit_is_refused(pulp, options, cause):
    await pulp.refused(f"ana: /character set {options}", cause)


async def test_the_export_has_english_keys_whatever_the_language(game):
    await game(
        "gm: /campaign create name:Arkham mode:pulp language:es",
        "locale gm es-ES",
        'ana: /character create name:Íñigo sheet:"Salud -2/10, Buscar Libros 1/2, Motivación: Deber"',
    )
    export = await game.export("inigo")
    assert {key: export[key] for key in ("format", "name", "mode", "conditions", "disorders")} == {
        "format": 1,
        "name": "Íñigo",
        "mode": "pulp",
        "conditions": ["hurt"],
        "disorders": [],
    }
    assert export["stats"] == {
        "health": {"value": -2, "max": 10},
        "library-use": {"value": 1, "max": 2},
    }
    assert export["details"] == {"drive": "Deber"}


async def test_a_pathfinder_export_has_every_figure(pathfinder):
    wanted = "hp sanity sanity-threshold sanity-limit str dex con int wis cha fort ref will init ac"
    stats = (await pathfinder.export("Zoog"))["stats"]
    assert {*wanted.split(), "touch", "flat-footed"} <= set(stats)
    assert stats["cr"]["value"] == 1


async def test_the_newest_character_is_active_until_another_is_used(pulp):
    await pulp('ana: /character create name:Ivy sheet:"Health 5"')
    assert (await pulp("ana: /character show")).private.startswith("**Ivy**")
    await pulp("ana: /character use character:irene")
    assert (await pulp("ana: /character show")).private.startswith("**Irene**")
    await pulp.refused("ana: /character use character:Tomás", "not your character")


async def test_a_retired_character_is_out_of_the_party_until_used_again(pulp):
    await pulp("bea: /character retire")
    assert "**Tomás** · @bea · Retired" in (await pulp("ana: /character list")).private
    assert (await pulp("gm: /stability test loss:1")).pings == ["ana"]
    await pulp("bea: /character use character:Tomás")
    assert (await pulp("gm: /stability test loss:1")).pings == ["ana", "bea"]


async def test_an_npc_is_the_gms_secret_until_it_joins_a_fight(pulp):
    assert (await pulp('gm: /npc create name:Shoggoth sheet:"Health 30"')).public == ""
    assert (await pulp("gm: /character set stat:Health value:9 character:Shoggoth")).public == ""
    assert "Shoggoth" not in (await pulp("gm: /undo")).public
    assert "Shoggoth" not in (await pulp("ana: /character list")).private
    assert "Shoggoth" not in await pulp.refused("ana: /attack target:Shogoth", "no character")
    assert await pulp.suggestions("ana", "attack", "target") == ["Irene", "Tomás", "party"]
    assert await pulp.suggestions("ana", "init start", "enemies") == []
    assert await pulp.suggestions("gm", "init start", "enemies", "Cultist, sh") == [
        "Cultist, Shoggoth"
    ]
    await pulp("gm: /init start enemies:Shoggoth")
    assert await pulp.suggestions("ana", "attack", "target", "sh") == ["Shoggoth"]
    await pulp.refused("ana: /character export character:Shoggoth", "not your character")


async def test_a_player_is_not_shown_an_enemys_weapons_or_figures_as_suggestions(pulp):
    await pulp(
        "gm: /character set stat:+Ritual value:3 character:Cultist",
        "gm: /init start enemies:Cultist",
    )
    for person, shown in (("gm", True), ("ana", False)):
        weapons = await pulp.suggestions(person, "attack", "weapon", character="Cultist")
        stats = await pulp.suggestions(person, "character set", "stat", "rit", character="Cultist")
        assert ("dagger" in weapons, "Ritual" in stats) == (shown, shown)


async def test_suggestions_come_in_the_callers_language_with_the_sheets_own_first(pulp):
    await pulp("locale ana es-ES")
    offered = await pulp.suggestions("ana", "check", "ability")
    assert offered[:3] == ["Atletismo", "Armas de Fuego", "Sigilo"]
    assert len(await pulp.suggestions("ana", "character set", "stat")) == 25
    assert await pulp.suggestions("ana", "spend", "ability", "libr") == ["Buscar Libros"]
    assert await pulp.suggestions("ana", "check", "character") == ["Irene"]


async def test_a_missing_figure_is_no_error_until_a_rule_needs_it(pathfinder):
    await pathfinder('cid: /character create name:Cy sheet:"hp 9"')
    await pathfinder.refused("gm: /save kind:will targets:Cy dc:10", "Cy has no Will")
    await pathfinder.refused("gm: /init start", "/character set")


async def test_a_campaign_holds_only_so_many_characters(pulp, monkeypatch):
    monkeypatch.setattr("bot.core.limits.CHARACTERS", 4)
    await pulp('gm: /npc create name:Fourth sheet:"Health 1"')
    await pulp.refused("cid: /character create name:Fifth", "at most 4")


async def test_misspelt_labels_are_corrected_with_a_tap(pulp):
    await pulp(
        'cid: /character create name:Cy sheet:"Health 9, Libary Use 2, Atheltics 3/5, Sailing 1"'
    )
    await pulp("cid: press Correct to Athletics")
    assert "libary-use" in (await pulp.export("Cy"))["stats"]  # each has its own button
    await pulp("cid: press Correct to Library Use")
    stats = (await pulp.export("Cy"))["stats"]
    assert set(stats) == {"health", "library-use", "athletics", "sailing"}
    assert stats["athletics"] == {"value": 3, "max": 5}
    await pulp.refused("cid: press Correct to Athletics", "")


async def test_only_a_sheets_own_figure_can_be_removed(pulp):
    await pulp(
        "ana: /character set stat:+Sailing value:2", "ana: /character set stat:Sailing value:none"
    )
    assert "sailing" not in (await pulp.export("Irene"))["stats"]
    await pulp.refused("ana: /character set stat:Health value:none", "whole number")


async def test_a_sheet_shows_pools_as_bars_and_explains_its_conditions(pulp):
    await pulp("gm: /damage targets:Irene amount:10", "ana: /check ability:Athletics spend:4")
    shown = (await pulp("ana: /character show")).private
    assert "**Hurt**: +1 to every difficulty" in shown
    assert "▱▱▱▱▱▱▱▱▱▱ Health **0/10**\n▰▰▰▰▰▰▰▰▰▰ Stability **8/8**" in shown
    assert "▰▰▰▰▰▱▱▱▱▱ Athletics **4/8**" in shown
    party = (await pulp("gm: /character party")).private
    assert all(each in party for each in ("**Irene** · Hurt", "Athletics **4/8**", "**Tomás**"))
    await pulp.refused("ana: /character party", "GM alone")
