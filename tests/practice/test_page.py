"""The practice table's page, as someone plays it on a phone."""

import asyncio
from datetime import timedelta

from playwright.async_api import expect

from bot.practice import browser
from tests.support.panel import add_panel_command
from tests.support.pictures import RED_DOT

PROSE = "Irene runs a finger down the spines until she finds the ledger for 1926."


async def test_each_person_has_the_picker_and_the_page_in_their_language(pulp, phone):
    await pulp("locale ana es-ES")
    await phone.open("ana")
    await phone.page.get_by_placeholder("Mensaje, o /").fill("/ayuda")
    await expect(phone.page.locator(".command-entry")).to_have_count(1)
    await phone.page.get_by_role("button", name="Enviar").click()
    await expect(phone.page.locator(".command-chip")).to_have_text("/ayuda")
    await phone.page.locator(".command-context-close").click()
    await phone.command("personaje crear", nombre="Inés", ficha="Salud 9")
    await expect(phone.message("Lo que he leído de Inés")).to_contain_text("Solo tú puedes verlo")
    await phone.view_as("bea")
    await phone.command("roll", dice="40+2d1")
    await expect(phone.messages.last).to_contain_text("42")


async def test_a_command_is_typed_sent_and_answered_within_sight(pulp, phone):
    await pulp(*["gm: /roll dice:d6"] * 8)
    await phone.open("ana")
    await phone.begin("post", text=PROSE)
    await expect(phone.page.locator("#send-message")).to_be_in_viewport(ratio=1)
    await expect(phone.page.locator(".command-pill")).to_have_attribute("data-whole", PROSE)
    await phone.page.locator(".command-context-close").click()

    await phone.begin("check")
    await expect(phone.page.get_by_role("option", name="Firearms")).to_be_visible()
    await phone.page.locator(".command-context-close").click()

    await phone.page.get_by_role("log").evaluate("timeline => timeline.scrollTop = 0")
    await phone.command("check", ability="Sense Trouble", spend="0")
    await expect(phone.message("Sense Trouble")).to_be_in_viewport(ratio=0.95)
    assert await phone.fits()


async def test_time_passes_from_the_page_and_by_itself(pulp, phone, monkeypatch):
    await pulp("gm: /stability test loss:1")
    await phone.open("ana")
    await phone.wait("12 hours")
    await expect(phone.page.locator("#clock")).to_contain_text("21:00")
    await phone.wait("1 day")
    await expect(phone.message("Stability test")).to_contain_text("in 12 hours")
    await pulp("wait 11h59m59s")
    monkeypatch.setattr(browser, "TICK", timedelta(seconds=1))
    clock = asyncio.create_task(browser.keep_time(pulp.table, phone.served))
    await expect(phone.messages.last).to_contain_text("1/6/27, 9:00")
    async with phone.served.turn:
        clock.cancel()


async def test_threads_and_private_lines_are_reached_by_those_who_may_see_them(pulp, phone):
    await pulp("in cellar", 'bea: /post text:"Down here."', "in main")
    await pulp('gm: /post to:Irene text:"The priest is lying."')
    await phone.open("ana")
    await phone.go("cellar")
    await phone.command("post", text="Coming.")
    await expect(phone.messages.locator(".message-author").last).to_have_text("Irene")
    assert [m.channel for m in pulp.table.discord.news() if m.text == "Coming."] == ["cellar"]
    await phone.go("🔒")
    await expect(phone.message("The priest is lying.")).to_be_visible()
    await phone.view_as("bea")
    await expect(phone.page.locator("#place option")).to_have_text(["# main", "🧵 cellar"])
    await expect(phone.page.locator("#channel-name")).to_have_text("main")
    await expect(phone.page.locator("body")).not_to_contain_text("priest")


async def test_a_scene_opened_on_the_page_is_played_there_and_linked_to(pulp, phone):
    await phone.open("gm")
    await phone.command("scene open", name="Docks", cast="Irene")
    await phone.go("Docks")
    await phone.command("post", text="Something knocks beneath the pier.")
    await phone.go("main")
    await phone.command("search", text="pier")
    await phone.messages.last.get_by_role("link").first.click()
    await expect(phone.page.locator("#channel-name")).to_have_text("Docks")


async def test_a_post_has_its_portrait_and_a_menu(pulp, phone, tmp_path):
    (tmp_path / "irene.png").write_bytes(RED_DOT)
    await phone.open("ana")
    await phone.command("character portrait", file=tmp_path / "irene.png")
    await phone.play("gm: /campaign rule name:speak-in-character value:on")
    await phone.play(r'bea: /post text:"> Keep out\nSo says the sign."')
    await expect(phone.message("Keep out").locator("blockquote")).to_have_text("Keep out")
    await phone.say("The door gives.")
    await phone.menu("Edit post", "The door gives.")
    await phone.page.get_by_role("dialog").get_by_role("textbox").fill("The door holds.")
    await phone.press("Submit")
    post = phone.message("The door holds.")
    await expect(post.locator(".message-author")).to_have_text("Irene")
    await expect(post.locator(".message-avatar img")).to_have_js_property("naturalWidth", 1)


async def test_a_private_panel_edits_itself_in_place(game, phone):
    await add_panel_command(game.table)
    await phone.open("ana")
    await phone.command("panel")
    await phone.choose("bow", "Weapon")
    await phone.choose("Zoog", "Target")
    await expect(phone.message("Plan: bow at Zoog")).to_be_in_viewport()
    assert await phone.fits()
    await phone.press("Go")
    await expect(phone.messages).to_contain_text(["Plan: bow at Zoog. Done."])
    await expect(phone.messages.get_by_role("combobox")).to_have_count(0)
    await phone.view_as("bea")
    await expect(phone.messages).to_have_count(0)


async def test_an_outsider_sees_no_trace_of_a_private_thread(pulp, phone):
    await pulp(
        "gm: /whisper to:Irene text:Kraken", "gm: /scene open name:Crypt cast:Irene private:true"
    )
    await pulp("gm: /post text:Rain.")
    await phone.open("bea")
    await expect(phone.message("Rain.")).to_be_visible()
    for word in ("Kraken", "Crypt", "🔒", "started a thread"):
        await expect(phone.page.locator("body")).not_to_contain_text(word)
    await phone.view_as("ana")
    await expect(phone.page.locator("body")).to_contain_text("Crypt")


async def test_a_menu_that_an_edit_replaces_does_not_keep_what_was_picked(pulp, phone):
    await pulp("cid: press No sheet yet", "cid: fill name:Cy", "cid: press He")
    await phone.open("cid")
    menu = phone.messages.get_by_role("combobox").first
    await menu.click()
    await phone.page.get_by_role("option", name="Professor").click()
    await expect(menu).to_contain_text("Library Use")
