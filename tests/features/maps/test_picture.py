"""The map's picture: when it is posted, where it is kept current, and what it tells."""

import io
import subprocess
import sys

import pytest
from PIL import Image
from playwright.async_api import expect

from bot.features.maps.render.drawing import canvas
from tests.support.game import ZOOG
from tests.support.pictures import RED_DOT

ROOMS = r"#########\n#...#...#\n#...+...#\n#...#...#\n#########"
FIGHT = ("dice d20=15,12,5", "gm: /init start enemies:Zoog")


def pictured(reply):
    return [each for each in reply.messages if "map.webp" in each.files]


def picture(reply):
    """Return the size and the digest of the reply's last picture."""
    return pictured(reply)[-1].files["map.webp"]


def alt_text(reply):
    return pictured(reply)[-1].alt_texts["map.webp"]


def pinned(game):
    return [m for c in game.env.backend.messages.values() for m in c.values() if m.pinned]


@pytest.fixture
async def field(pathfinder):
    """An open field with Zoog, Bruno and Lena on it, and no fight yet."""
    await pathfinder.opening.play(
        "gm: /map new size:12x8", 'gm: /map place targets:"Lena, Bruno, Zoog" at:"B2, B4, H4"'
    )
    return pathfinder


@pytest.fixture
async def rooms(pathfinder):
    """Lena is in the left room, and Zoog behind the door of the right one."""
    await pathfinder(
        f'gm: /map new layout:"{ROOMS}" name:Ambush',
        'gm: /map place targets:"Lena, Zoog" at:"B3, H2"',
    )
    return pathfinder


async def test_nothing_is_posted_until_a_players_character_is_on_the_map(pathfinder):
    assert (await pathfinder("gm: /map new size:8x8")).public == ""
    assert (await pathfinder("gm: /map place targets:Zoog at:C3")).public == ""
    await pathfinder.refused("ana: /map show", "no map")
    assert pictured(await pathfinder(*FIGHT)) == []
    assert pictured(await pathfinder("gm: /map place targets:Lena at:A1"))


async def test_a_move_edits_the_one_picture_and_posts_no_other(field):
    (message,) = pictured(reply := await field("ana: /move to:D2"))
    assert message.edited
    assert "Lena at D2" in alt_text(reply)


async def test_a_command_that_changes_nothing_on_the_map_edits_nothing(field):
    assert pictured(await field("ana: /check ability:Perception")) == []


async def test_undo_brings_back_the_very_same_picture(field):
    before = picture(await field("ana: /move to:C2"))
    assert picture(await field("ana: /move to:D2")) != before
    assert picture(await field("gm: /undo")) == before


async def test_the_same_message_is_edited_after_a_restart(field):
    assert [m.edited for m in pictured(await field("restart", "ana: /move to:C2"))] == [True]


async def test_a_deleted_picture_is_posted_again(field):
    assert [m.edited for m in pictured(await field("gm: delete The map"))] == [False]
    assert [m.edited for m in pictured(await field("ana: /move to:C2"))] == [True]


async def test_a_fight_takes_the_picture_to_a_new_tracker(field):
    assert "moved to the fight's tracker" in (await field(*FIGHT)).public
    (tracker,) = pinned(field)
    assert ("Round 1" in tracker.content, len(tracker.attachments)) == (True, 1)


async def test_the_end_of_a_fight_gives_the_picture_its_own_message_again(field):
    reply = await field(*FIGHT, "gm: /init end")
    assert [(m.edited, "The map" in m.text) for m in pictured(reply)] == [(False, True)]
    assert ["The map" in each.content for each in pinned(field)] == [True]


async def test_closing_the_map_removes_its_picture_and_unpins_it(field):
    reply = await field("gm: /map close")
    assert ("has left this map" in reply.public, pictured(reply), pinned(field)) == (True, [], [])


async def test_closing_the_map_in_a_fight_takes_the_picture_off_the_tracker(field):
    await field(*FIGHT, "gm: /map close")
    assert [each.attachments for each in pinned(field)] == [[]]


async def test_the_ping_for_a_turn_has_the_trackers_picture(field):
    assert [m.edited for m in pictured(await field(*FIGHT, "ana: /done"))] == [True]
    ping, tracker = pictured(reply := await field("bea: /done"))
    assert (ping.pings, ping.files) == (["gm"], tracker.files)
    assert "Up now: Zoog." in alt_text(reply)


async def test_a_reminder_and_a_wait_have_the_picture_too(field):
    assert pictured(await field("gm: /turn wait"))[0].pings == ["ana", "bea"]
    assert pictured(await field("wait 49h"))[0].pings


async def test_without_attach_files_the_ping_still_goes_out(field):
    reply = await field(*FIGHT, "deny attach_files", "ana: /done", "bea: /done")
    assert (reply.pings, pictured(reply)) == (["gm"], [])
    assert "Attach Files" in reply.tracker
    assert (await field("wait 49h")).pings


async def test_a_fault_in_drawing_does_not_lose_the_ping(field, monkeypatch):
    await field(*FIGHT, "ana: /done")
    monkeypatch.setattr(canvas, "encoded", lambda *_: 1 / 0)
    answer = await field.table.play("bea: /done")
    assert (answer.messages[0].pings, answer.messages[0].files) == (["gm"], {})


async def test_a_handout_can_still_be_pinned_as_the_map(field):
    await field(*FIGHT, f"gm: /handout add name:Crypt {field.attach('crypt.png', RED_DOT)}")
    await field("gm: /handout give name:Crypt", "gm: press Pin as the map")
    assert field.uploads(await field("ana: press 🗺️ Crypt")) == {"crypt.png": RED_DOT}


async def test_a_player_is_shown_neither_the_unseen_nor_the_maps_name(rooms):
    reply = await rooms("ana: /map show")
    assert (reply.public, alt_text(reply)) == ("", "Map from A1 to E5. Party: Lena at B3.")
    assert "Ambush" not in reply.private


async def test_the_gm_is_shown_everything_and_can_see_what_the_players_do(rooms):
    theirs = picture(await rooms("ana: /map show"))
    assert "A1 to I5. Party: Lena at B3. Others: Zoog at H2 (unseen)" in alt_text(
        await rooms("gm: /map show")
    )
    assert picture(await rooms("gm: press As the players see it")) == theirs


async def test_the_picture_is_cropped_to_the_action_and_a_button_shows_it_whole(pathfinder):
    await pathfinder("gm: /map new size:40x30", "gm: /map place targets:Lena at:T15")
    assert "from N10 to Z20" in alt_text(await pathfinder("ana: /map show"))
    assert "from A1 to AN30" in alt_text(await pathfinder("ana: press Whole map"))
    assert "from N10 to Z20" in alt_text(await pathfinder("ana: press Close up"))


async def test_the_alt_text_has_states_in_the_campaigns_language(game):
    await game(
        "locale gm es",
        "gm: /campaign create name:Cripta mode:pathfinder",
        f'ana: /character create name:"Í*ñigo" sheet:"{ZOOG}"',
        "gm: /map new size:5x5",
        'gm: /map place targets:party at:"B2 6 m"',
    )
    assert alt_text(await game("gm: /damage targets:party amount:1")) == (
        "Mapa de A1 a E5. Grupo: Í*ñigo en B2 (con heridas, a 6 m de altura)."
    )


async def test_a_lasting_area_is_marked_with_its_bounds(field):
    await field(
        "gm: /map new size:16x12", 'gm: /map place targets:"Lena, Zoog" at:"A1, K6"', *FIGHT
    )
    assert "Web from G2 to N9." in alt_text(await field("ana: /cast spell:web at:K6 level:3"))


async def test_an_area_cast_out_of_sight_changes_nothing(rooms):
    await rooms("gm: /cast character:Zoog spell:web at:G3 level:3")
    reply = await rooms("gm: press Go ahead")
    assert pictured(reply) == []
    assert "from F2 to H4" in alt_text(await rooms("gm: /map show"))


async def test_a_portrait_is_drawn_on_its_token(field):
    before = picture(await field("ana: /move to:C2"))
    upload = field.attach("lena.png", RED_DOT)
    assert picture(await field(f"ana: /character portrait {upload}")) != before


async def test_a_disguised_npcs_portrait_is_not(field):
    await field(
        f'gm: /npc create name:Vampire sheet:"{ZOOG}; Known as: The nurse"',
        "gm: /map place targets:Vampire at:D6",
    )
    upload = field.attach("fangs.png", RED_DOT)
    assert pictured(await field(f"gm: /character portrait character:Vampire {upload}")) == []


async def test_a_hundred_tokens_fit_discords_limits(field):
    await field("gm: /map new size:30x30", "gm: /map place targets:party at:A1")
    reply = await field('gm: /map place targets:"Zoog x98" at:H8')
    content = field.uploads(reply)["map.webp"]
    assert len(alt_text(reply)) <= 1024
    assert len(content) < 300_000
    assert Image.open(io.BytesIO(content)).height < 1_000


async def test_the_browser_shows_the_picture_and_its_replacement(field, phone):
    await phone.open("ana")
    await expect(phone.page.get_by_alt_text("Lena at B2")).to_be_visible()
    await phone.command("move", to="D2")
    await expect(phone.page.get_by_alt_text("Lena at D2")).to_be_visible()
    await expect(phone.page.get_by_alt_text("Lena at B2")).to_have_count(0)
    assert await phone.fits()


def test_a_process_that_draws_no_map_loads_none_of_its_libraries():
    heavy = "{'PIL', 'shapely', 'numpy', 'font_roboto'}"
    code = f"import sys, bot.host.wiring; assert not {heavy} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
