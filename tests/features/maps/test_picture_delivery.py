"""A real process uploads and replaces the map's picture on the loopback Discord."""

import pytest

from tests.support.game import LENA, ZOOG
from tests.support.host import ANA, GM, eventually
from tests.support.payloads import CHANNEL

POST, EDIT = f"POST /channels/{CHANNEL}/messages$", f"PATCH /channels/{CHANNEL}/messages/"


async def play(host, user, name, /, **options):
    """Send a command, wait for all its posts, and return its exchange and the last other post."""
    host.discord.requests.clear()
    exchange = await host.discord.send(user, name, **options)
    await host.discord.answer_to(exchange)
    await host.delivered()
    posts = [host.discord.posts.get_nowait()[1] for _ in range(host.discord.posts.qsize())]
    return exchange, posts[-1] if posts else None


@pytest.fixture
async def mapped(host):
    """A running bot with Lena on a map, whose picture has been posted."""
    host.hurry()
    await host.start()
    await play(host, GM, "campaign create", name="Crypt", mode="pathfinder")
    await play(host, ANA, "character create", name="Lena", sheet=LENA)
    await play(host, GM, "npc create", name="Zoog", sheet=ZOOG.replace("Init +3", "Init -40"))
    await play(host, GM, "campaign rule", name="initiative-fumble", value="off")
    await play(host, GM, "map new", size="12x8")
    await play(host, GM, "map place", targets="Lena, Zoog", at="B2, H4")
    return host


async def test_a_move_replaces_the_picture_in_place_even_after_a_kill(mapped):
    ((message_id,),) = mapped.sql("SELECT message_id FROM trackers")
    _, first = await play(mapped, ANA, "move", to="C2")
    mapped.processes[-1].kill()
    await mapped.start()
    _, second = await play(mapped, ANA, "move", to="D2")
    assert f"{EDIT}{message_id}" in mapped.discord.requests
    # An edit keeps only the attachments that it lists, and 0 is the one that it uploads.
    (listed,) = second["attachments"]
    assert (listed["id"], "Lena at D2" in listed["description"]) == (0, True)
    assert second["files"]["map.webp"].startswith(b"RIFF")
    assert second["files"] != first["files"]


async def test_a_change_of_turn_is_two_requests_with_the_same_picture(mapped):
    await play(mapped, GM, "init start")
    reply, tracker = await play(mapped, ANA, "done")
    assert reply.files == tracker["files"]
    assert len(mapped.discord.requests) == 2


async def test_an_edit_that_fails_is_drawn_and_sent_again_later(mapped):
    mapped.discord.fail(EDIT, 503, times=1)
    await mapped.discord.command(ANA, "move", to="C2")
    await eventually(lambda: mapped.sql("SELECT 1 FROM posts WHERE attempts > 0"))
    mapped.make_retries_due()
    _, edit = await mapped.discord.next_post()
    assert "Lena at C2" in edit["attachments"][0]["description"]


async def test_a_ping_whose_picture_is_refused_is_sent_without_it(mapped):
    await play(mapped, GM, "init start")
    mapped.discord.fail(POST, 403, 50013, times=1)
    mapped.make_overdue()
    _, reminder = await mapped.discord.next_post()
    assert (f"<@{ANA}>" in reminder["content"], reminder["files"]) == (True, {})


async def test_a_message_deleted_unnoticed_is_posted_again_with_its_picture(mapped):
    mapped.discord.fail(EDIT, 404, 10008, times=1)
    _, posted = await play(mapped, ANA, "move", to="C2")
    assert ("nonce" in posted, list(posted["files"])) == (True, ["map.webp"])
