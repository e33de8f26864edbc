import pytest

PICTURE = b"\x89PNG a face"


def last_message(game):
    return game.table.discord.here.last_message


async def test_a_post_keeps_its_formatting_under_the_characters_name_and_pings_nobody(pulp):
    prose = "*Hush.* **Now!**\n\n> a quote\n||a spoiler|| @everyone <@&5> https://example.com"
    reply = await pulp(f'ana: /post text:"{prose.replace(chr(10), chr(92) + "n")}"')
    assert [(m.author, m.text, m.pings) for m in reply.messages] == [("Irene", prose, [])]


@pytest.mark.parametrize("roll", ["[[1d20+8]]", "[dice]1d20+8[/dice]"])
async def test_a_roll_stands_where_no_typed_text_can(pathfinder, roll):
    await pathfinder("dice d20=10", f'ana: /post text:"She listens: {roll}. 🎲 **20**"')
    message = last_message(pathfinder)
    (rolls,) = message.embeds
    assert message.content == "She listens: 🎲. 🎲 **20**"
    assert (rolls.description, rolls.footer.text) == ("🎲 **18** · 1d20 (10) + 8", "🎲 #5")


async def test_a_long_post_is_split_between_paragraphs_and_loses_nothing(pulp):
    paragraphs = [f"{word} " * 250 + "end." for word in ("rain", "wind", "dark")]
    reply = await pulp("ana: /post", 'ana: fill text:"{}"'.format("\\n\\n".join(paragraphs)))
    assert [(m.author, m.text) for m in reply.messages] == [("Irene", p) for p in paragraphs]


async def test_a_refused_post_comes_back_to_its_author(pulp):
    await pulp("ana: /post")
    for step in ("fill", "/post", "/whisper"):
        (message,) = (await pulp.table.play(f'ana: {step} text:"A tale. [[1d0]]"')).messages
        assert (message.to, message.text[0]) == ("ana", "⚠")
        assert message.text.endswith("```\nA tale. [[1d0]]\n```")


async def test_a_post_counts_for_the_clock_and_the_gm_speaks_as_anyone(pulp):
    await pulp("gm: /turn wait repeat:true", "ana: /post text:Knock.")
    await pulp.refused("bea: /post text:Boo character:Irene", "not your character")
    await pulp.refused("bea: /post text:Boo as:Mayor", "GM alone")
    assert (await pulp("bea: /post text:Wait.")).pings == ["gm"]
    reply = await pulp("gm: /post text:Ia! character:Cultist")
    assert (reply.post.author, reply.post.text, reply.pings) == ("Cultist", "Ia!", ["ana", "bea"])
    assert (await pulp('gm: /post text:Hm. as:"A clerk"')).post.author == "A clerk"
    assert (await pulp("gm: /post text:Silence.")).post.author == "gm"


async def test_a_character_speaks_in_a_thread_too(pulp):
    post = (await pulp("in Cellar", "ana: /post text:Dark.")).post
    assert (post.author, post.channel) == ("Irene", "Cellar")


@pytest.mark.parametrize("name", ["Clyde Barrow", "Lady Discordia", "Cronista", "everyone"])
async def test_under_a_name_that_a_webhook_may_not_have_the_bot_posts_it_framed(pulp, name):
    post = (await pulp(f'gm: /post text:*Well?* as:"{name}"')).post
    assert last_message(pulp).webhook_id is None
    assert (post.author, "*Well?*" in post.text) == (name, True)


async def test_without_webhooks_the_bot_posts_it_and_says_what_is_missing(pulp):
    assert "Manage Webhooks" not in (await pulp("gm: /campaign show")).private
    post = (await pulp("deny manage_webhooks", "ana: /post text:*Hello.*")).post
    assert (last_message(pulp).webhook_id, post.author) == (None, "Irene")
    assert "Manage Webhooks" in (await pulp("gm: /campaign show")).private


async def test_a_portrait_is_a_web_link_or_a_picture(pulp):
    await pulp.refused("ana: /character set stat:Portrait value:javascript:1", "https")
    await pulp.refused(f"ana: /character portrait {pulp.attach('me.txt', 'words')}", "PNG")
    await pulp.refused("ana: /character portrait", "no portrait")
    reply = await pulp(f"ana: /character portrait {pulp.attach('Me.PNG', PICTURE)}")
    assert pulp.uploads(reply) == {"me.png": PICTURE}
    assert "removed" in (await pulp("ana: /character portrait")).public


async def test_a_post_carries_a_file(pulp):
    reply = await pulp(f"ana: /post {pulp.attach('map.png', PICTURE)}")
    assert (reply.post.author, pulp.uploads(reply)) == ("Irene", {"map.png": PICTURE})
