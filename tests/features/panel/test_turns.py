import pytest

from tests.support.taps import Thumb, opened

STALE = "Things have changed"


async def next_round(game):
    await game("bea: /done", "gm: /done")


async def test_again_takes_two_taps_from_the_ping_however_the_attack_was_made(crypt):
    await crypt("dice d20=2", 'ana: /attack target:"Ghoul 2" weapon:mace with:flank done:true')
    await next_round(crypt)
    await crypt("dice d20=7 d8=4")  # 7 + 7 just reaches AC 14
    ana = await Thumb(crypt, "ana")("Act")
    assert "mace → **Ghoul 2**" in ana.text  # the flank held for one attack
    await ana("Again")
    assert (ana.taps, await crypt.stat("Ghoul 2", "hp")) == (2, 37 - 5)
    assert "**Vex** is done" in ana.public
    assert ana.panel.edited


async def test_another_target_and_another_weapon_take_five_taps(crypt):
    await crypt("dice d20=10 d8=3")
    ana = await Thumb(crypt, "ana")("Act", "Attack", "Ghoul 2", "mace", "Attack and end turn")
    assert (ana.taps, await crypt.stat("Ghoul 2", "hp")) == (5, 37 - 4)


async def test_one_of_many_targets_takes_five_taps(crypt):
    await crypt("dice d20=2,2,2,2", 'gm: /init add enemies:"Ghoul x4"', "dice d20=10 d6=3")
    ana = await Thumb(crypt, "ana")("Act", "Attack", "Ghoul 6", "Attack and end turn")
    assert (ana.taps, await crypt.stat("Ghoul 6", "hp")) == (5, 37 - 5)


async def test_a_spell_at_another_target_takes_five_taps_and_is_remembered(crypt):
    await crypt('ana: /cast spell:"burning hands" targets:enemies', "dice d4=2,2")
    ana = await Thumb(crypt, "ana")("Act", "Cast")
    assert "Burning hands" not in ana.buttons  # it is spent
    before = await crypt.stat("Ghoul 2", "hp")
    await ana("Magic missile", "Ghoul 2", "Cast and end turn")
    assert (ana.taps, await crypt.stat("Ghoul 2", "hp")) == (5, before - 2 * 3)


async def test_the_attack_begins_as_the_last_one(crypt):
    ana = await opened(crypt, "ana")
    await crypt("dice d20=10,10 d6=1,1,1,1,1,1")
    await ana("Attack", "Ghoul 2", "Full attack", "Sneak attack", "Attack and end turn")
    assert await crypt.stat("Ghoul 2", "hp") == 37 - 2 * (1 + 2 + 2)
    await next_round(crypt)
    ana = await Thumb(crypt, "ana")("Act", "Attack")
    chosen = [f"**{each}**" in ana.text for each in ("Ghoul 2", "Full attack", "Sneak attack")]
    assert chosen == [True, True, False]


async def test_the_picks_outlast_a_restart(crypt):
    ana = await Thumb(crypt, "ana")("Act", "Attack", "Ghoul 2", "mace", "Flank")
    await crypt("restart", "dice d20=3 d8=8")  # 3 + 7 + 2 just reaches flat-footed AC 12
    await ana("Attack and go on")
    assert await crypt.stat("Ghoul 2", "hp") == 37 - 9
    assert "The turn is still open" in ana.text


async def test_looking_and_picking_store_nothing(crypt):
    before = crypt.dump()
    await Thumb(crypt, "ana")("Act", "Cast", "Burning hands", "Ghoul 1", "Back", "Test")
    assert crypt.dump() == before


@pytest.mark.parametrize(
    "meanwhile",
    [
        ['gm: /damage targets:"Ghoul 2" amount:99'],
        ['gm: /init remove name:"Ghoul 2"'],
        ["ana: /done"],
        ["ana: /done", "bea: /done", "gm: /done"],
        ['ana: /attack target:"Ghoul 1"'],
        ["gm: /init end"],
    ],
)
async def test_a_stale_panel_refreshes_and_changes_nothing(crypt, meanwhile):
    ana = await Thumb(crypt, "ana")("Act", "Attack", "Ghoul 2")
    await crypt(*meanwhile)
    before = crypt.dump()
    await ana("Attack and end turn")
    assert (STALE in ana.text, ana.panel.edited, crypt.dump()) == (True, True, before)


async def test_a_panel_left_open_does_nothing_for_a_character_given_away(crypt):
    await Thumb(crypt, "ana")("Act", "Attack")
    await crypt("gm: /character give user:bea character:Vex")
    await crypt.refused("ana: press Attack and end turn", "no character")


async def test_what_has_no_bearing_on_the_picks_leaves_them_good(crypt):
    ana = await Thumb(crypt, "ana")("Act", "Attack", "Ghoul 2")
    await crypt('gm: /damage targets:"Ghoul 1" amount:99', "bea: /done", "dice d20=10 d6=1")
    await ana("Attack and end turn")
    assert await crypt.stat("Ghoul 2", "hp") == 37 - 3


async def test_again_never_strikes_a_foe_that_it_did_not_show(crypt):
    await crypt("dice d20=1", 'ana: /attack target:"Ghoul 1" done:true')
    await next_round(crypt)
    ana = await opened(crypt, "ana")
    await crypt('gm: /damage targets:"Ghoul 1" amount:99')
    await ana("Again")
    assert (STALE in ana.text, "→ **Ghoul 2**" in ana.text, ana.public) == (True, True, "")


async def test_after_the_turn_the_next_is_queued_in_one_tap_and_finds_a_foe(crypt):
    await crypt("dice d20=1")
    ana = await Thumb(crypt, "ana")("Act", "Attack", "Attack and end turn")
    assert "goes for the next foe" in ana.text
    await ana("Again next turn")
    assert (ana.text.count("Queued for **Vex**"), ana.public) == (1, "")
    await crypt('gm: /damage targets:"Ghoul 1" amount:99', "bea: /done", "dice d20=10 d6=4")
    assert (await crypt("gm: /done")).pings == ["bea"]
    assert await crypt.stat("Ghoul 2", "hp") == 37 - 6


async def test_a_spell_is_queued_out_of_turn_and_can_be_cancelled(crypt):
    await crypt("ana: /done")
    ana = await opened(crypt, "ana")
    assert {"End turn", "Delay"}.isdisjoint(ana.buttons)
    await ana("Cast", "Queue it")
    assert "Magic missile → Ghoul 1" in ana.text
    await ana("Cancel the queued turn")
    assert (await crypt("bea: /done", "gm: /done")).pings == ["ana", "bea"]


async def test_a_turn_is_delayed_and_taken_up_again(crypt):
    ana = await opened(crypt, "ana")
    await (await ana("Delay")).play("/act")
    assert "End turn" in (await ana("Act now")).buttons


async def test_only_what_the_sheet_and_the_moment_allow_is_offered(crypt):
    bea = await opened(crypt, "bea")
    assert {"Cast…", "Use…", "Again", "Act now"}.isdisjoint(bea.buttons)
    assert "Sneak attack" not in (await bea("Attack")).panel.menus["With"]
    assert (await bea("Back", "Stance")).buttons == ["Fighting defensively", "Change", "Back"]
    ana = await (await opened(crypt, "ana"))("Stance", "Rage", "Power Attack", "Change")
    assert (await crypt.stat("Vex", "rage-rounds"), "Cast…" in ana.buttons) == (4, False)
    await ana("Stance", "Rage", "Change")
    assert "Rage" not in (await ana("Stance")).buttons  # she is fatigued


async def test_it_says_why_there_is_no_attack(crypt):
    await crypt("gm: /effect add name:nauseated targets:Vex rounds:2")
    ana = await opened(crypt, "ana")
    assert ("Attack…" in ana.buttons, "Nauseated" in ana.text.split("🚫")[1]) == (False, True)


async def test_a_refusal_is_shown_on_the_panel_with_the_picks_kept(crypt):
    ana = await Thumb(crypt, "ana")("Act", "Attack", "Ghoul 2")
    await crypt("gm: /effect add name:nauseated targets:Vex rounds:2")
    before = crypt.dump()
    (shown,) = (await crypt.table.play("ana: press Attack and end turn")).messages
    assert (shown.text[0], shown.edited, shown.to, crypt.dump()) == ("⚠", True, ana.person, before)


async def test_a_rope_or_armour_cannot_be_used_up_by_a_tap(crypt):
    await crypt('ana: /item add name:Rope note:"50 ft."', "ana: /item add name:Chainmail")
    assert "Use…" not in (await opened(crypt, "ana")).buttons
    await crypt("ana: /item add name:Torch count:2")
    await (await opened(crypt, "ana"))("Use", "Use and go on")
    carried = (await crypt("ana: /item list")).private
    assert all(each in carried for each in ("Rope", "Chainmail", "Torch"))
    assert "×2" not in carried


async def test_an_item_heals_an_ally_and_a_manoeuvre_trips(crypt):
    await crypt(
        'ana: /item add name:Potion note:"heal 1d8+1"',
        "gm: /damage targets:Lena amount:10",
        "dice d8=5 d20=15",
    )
    ana = await (await opened(crypt, "ana"))("Use", "Lena", "Use and go on")
    assert (await crypt.stat("Lena", "hp"), "Use…" in ana.buttons) == (22 - 10 + 6, False)
    await ana("Manoeuvre", "Try it and end turn")
    assert "prone" in await crypt.conditions("Ghoul 1")


async def test_a_player_sees_only_a_word_for_how_hurt_an_enemy_is(crypt):
    await crypt('gm: /damage targets:"Ghoul 1" amount:8', 'gm: /npc create name:Lich sheet:"hp 99"')
    ana = await Thumb(crypt, "ana")("Act", "Attack")
    assert "Ghoul 1: wounded" in ana.text
    assert not any(secret in str(ana.panel) for secret in ("29", "37", "Lich"))
    await crypt.refused('ana: /act character:"Ghoul 1"', "not your character")


async def test_a_slow_tap_still_edits_the_one_message(crypt, monkeypatch):
    ana = await Thumb(crypt, "ana")("Act")
    monkeypatch.setattr("bot.chat.interactions.replies.SECONDS_BEFORE_DEFERRING", 0)
    assert (await ana("Attack")).panel.edited
    assert (await ana("Attack and end turn")).panel.edited
    assert ana.public.count("**Vex** is done") == 1


async def test_act_is_on_pings_reminders_and_the_tracker_until_the_fight_is_over(crypt):
    handed_over = await crypt("ana: /done", "bea: /done")
    assert ["Act" in each.buttons for each in handed_over.messages] == [True, True]
    assert "Act" in (await crypt("wait 48h")).post.buttons
    await crypt("gm: /init end")
    assert "Act" not in crypt.table.discord.buttons("ana")


async def test_it_speaks_the_language_of_whoever_opens_it(crypt):
    await crypt("locale ana es-ES", "dice d20=1", 'ana: /attack target:"Ghoul 1" with:flank')
    ana = await opened(crypt, "ana")
    assert "rapier → **Ghoul 1**" in ana.text
    assert "Atacar y terminar turno" in (await ana("Atacar")).buttons
