import io

import pytest
from PIL import Image

from bot.table import history
from bot.table.table import Caller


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


async def test_a_macro_belongs_to_one_character_and_follows_the_sheet(pathfinder):
    await pathfinder('ana: /macro save name:"Sneak a look" dice:1d20+perception', "dice d20=1,2,3")
    assert await pathfinder.suggestions("ana", "macro roll", "name") == ["Sneak a look"]
    assert await pathfinder.suggestions("bea", "macro roll", "name", character="Lena") == []
    assert (
        "Sneak a look · #5\n1d20 (1) + 8" in (await pathfinder("ana: /macro roll name:sne")).public
    )
    await pathfinder("ana: /character set stat:Perception value:9")
    assert "**11**" in (await pathfinder('ana: /roll dice:"sneak a look"')).public
    assert "**12**" in (await pathfinder('ana: /post text:"[[Sneak a look]]"')).public
    await pathfinder.refused("ana: /macro save name:Bad dice:1d0", "sides")
    await pathfinder("ana: /macro remove name:sneak")
    assert "no macros yet" in (await pathfinder("ana: /macro list")).private


async def test_a_sheet_shows_pools_as_bars_and_explains_its_conditions(pulp):
    await pulp("gm: /damage targets:Irene amount:10", "ana: /check ability:Athletics spend:4")
    shown = (await pulp("ana: /character show")).private
    assert "**Hurt**: +1 to every difficulty" in shown
    assert "▱▱▱▱▱▱▱▱▱▱ Health **0/10**\n▰▰▰▰▰▰▰▰▰▰ Stability **8/8**" in shown
    assert "▰▰▰▰▰▱▱▱▱▱ Athletics **4/8**" in shown
    party = (await pulp("gm: /character party")).private
    assert all(each in party for each in ("**Irene** · Hurt", "Athletics **4/8**", "**Tomás**"))
    await pulp.refused("ana: /character party", "GM alone")


async def test_the_chart_follows_sanity_and_stability_and_leaves_out_what_was_undone(pulp):
    drive = "gm: /stability drive target:Irene strength:hard followed:false"
    await pulp(
        drive,
        drive,
        "gm: /undo",
        "ana: /character set stat:Name value:Ivy",
        "gm: /sanity revelation target:Ivy loss:2",
    )
    simulator = pulp.table.discord
    caller = Caller(simulator.here.id, simulator.person("ana").id)
    chart = await pulp.table.bot.referee.read_record(
        caller, lambda t, entries: history.chart(t, entries, None)
    )
    assert chart.lines == {"sanity": [(0, 8), (9, 6)], "stability": [(0, 8), (5, 4)]}
    await pulp("ana: /character chart")
    url = simulator._from_bot()[-1].attachments[0]["url"]
    colours = Image.open(io.BytesIO(pulp.env.backend.cdn.get(url))).getcolors(10_000)
    assert {(31, 119, 208), (240, 138, 0)} <= {colour for count, colour in colours if count > 1000}


async def test_odds_need_no_campaign(game):
    assert "15 or more: **55%**" in (await game('ana: /odds dice:"1d20+5 vs 15"')).private
    assert "2 to 12, average 7\n" in (await game("ana: /odds dice:2d6")).private
    assert "**< 0.01%**" in (await game("ana: /odds dice:10d6 difficulty:60")).private
    assert "4 to 4" in (await game("ana: /odds dice:4")).private
    await game.refused("ana: /odds dice:500d100", "budget of 500000")
    await game.refused("ana: /odds", "Give either")


async def test_the_odds_of_a_test_at_each_spend(pulp):
    await pulp("gm: /damage targets:Tomás amount:8")
    lines = (await pulp("bea: /odds ability:Athletics difficulty:6")).private.splitlines()[1:]
    assert [line.split(" ", 1)[1] for line in lines] == [
        f"Spend {spend}: **{chance}%**" for spend, chance in enumerate((0, 16.67, 33.33, 50))
    ]


@pytest.mark.parametrize(
    ("mode", "options", "chance"),
    [
        ("pathfinder", "ability:Perception difficulty:15", "70%"),
        ("pathfinder", "ability:Will difficulty:40", "5%"),
        ("du", "ability:Mind", "55%"),
        ("du", "ability:Mind edge:advantage", "79.75%"),
        ("pulp", "ability:Stability", "50%"),
    ],
)
async def test_the_odds_of_a_check_in_each_mode(campaign, mode, options, chance):
    assert f"**{chance}**" in (await (await campaign(mode))(f"ana: /odds {options}")).private


async def test_a_question_shows_the_odds_unless_its_difficulty_is_hidden(pulp):
    shown = (
        await pulp(
            "bea: /character set stat:Stealth value:1", "gm: /call ability:Stealth difficulty:5"
        )
    ).public
    shown = shown.replace("\xa0", " ")
    assert "Irene (has 4): 0 → 33% · 1 → 50% · 2 → 67% · 3 → 83%\n" in shown
    assert "Tomás (has 1): 0 → 33% · 1 → 50%\n" in shown
    assert "%" not in (await pulp("gm: /call ability:Athletics difficulty:5 hidden:true")).public


@pytest.mark.parametrize(
    ("mode", "gms", "players"),
    [
        ("pulp", "/clue plant", "/clue find"),
        ("pathfinder", "/sanity spell", "/init ready"),
        ("du", "/hack device", "/hack try"),
    ],
)
async def test_help_is_for_the_mode_and_the_callers_role(campaign, mode, gms, players):
    game = await campaign(mode)
    for_gm, for_player = [(await game(f"{person}: /help")).private for person in ("gm", "ana")]
    assert (gms in for_gm, gms in for_player, players in for_player, "/undo" in for_player) == (
        True,
        False,
        True,
        False,
    )
    assert "`/campaña crear`" in (await game("in #lobby", "locale ana es-ES", "ana: /help")).private
