def last_embed(game):
    return game.table.discord.here.last_message.embeds[0]


async def test_a_post_stands_under_the_characters_name_and_portrait_with_its_rolls(pathfinder):
    await pathfinder.refused("ana: /character set stat:Portrait value:javascript:1", "https")
    await pathfinder(
        "ana: /character set stat:Portrait value:https://example.com/lena.png", "dice d20=10"
    )
    await pathfinder('ana: /post text:"She listens: [[1d20+perception vs 15]]. Nothing."')
    embed = last_embed(pathfinder)
    assert (embed.author.name, embed.thumbnail.url, embed.footer.text) == (
        "Lena",
        "https://example.com/lena.png",
        "#6",
    )
    assert (
        embed.description
        == "She listens: 🎲 **18** ⟨1d20 (10) + 8 perception · against 15: success⟩. Nothing."
    )


async def test_a_long_post_is_typed_in_a_form_and_loses_nothing(pulp):
    reply = await pulp("ana: /post", f'ana: fill text:"One.\\n\\n# Two{"*" * 3900}"')
    assert "One.\n\n\\# Two" in reply.public
    assert reply.public.count("\\*") == 3900


async def test_a_refused_form_gives_the_text_back(pulp):
    await pulp("ana: /post")
    (message,) = (await pulp.table.play('ana: fill text:"A long tale. [[1d0]]"')).messages
    assert (message.text[0], message.files) == ("⚠", {"post.txt": "A long tale. [[1d0]]"})


async def test_a_post_counts_for_the_clock_and_the_gm_posts_as_any_npc(pulp):
    await pulp("gm: /turn wait repeat:true", "ana: /post text:Knock.")
    await pulp.refused("bea: /post text:Boo character:Irene", "not your character")
    assert (await pulp("bea: /post text:Wait.")).pings == ["gm"]
    reply = await pulp("gm: /post text:Ia! character:Cultist")
    assert (reply.post.text, reply.pings) == ("**Cultist** · #8\nIa!", ["ana", "bea"])
    assert (await pulp("gm: /post text:Silence.")).public.startswith("**gm**")
