import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.locales.catalogue import Language
from bot.markdown.parser import parse
from bot.markdown.splitting import width
from bot.markdown.tree import plain_text
from bot.render.draft import Draft
from bot.render.formatter import Formatter, Markup, escape

HOSTILE = "@everyone **x __y ||z `c <@&1> [a](b) \\"
TAMED = "@\u200beveryone \\*\\*x \\_\\_y \\|\\|z \\`c \\<@\u200b&1\\> \\[a\\](b) \\\\"


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        (HOSTILE, TAMED),
        ("# big\n> quote", "\\# big \\> quote"),
        ("-# small", "\\-# small"),
        ("1. list", "1\\. list"),
        ("\u202eflipped", "flipped"),
        ("Jean-Luc d'Arc 1.5", "Jean-Luc d'Arc 1.5"),
    ],
)
def test_a_users_text_is_only_ever_text(text, escaped):
    assert escape(text) == escaped


async def test_hostile_names_and_words_stay_text_in_every_post(game):
    quoted = '"' + HOSTILE.replace("\\", "\\\\") + '"'
    await game("locale gm en-US")
    for step in (
        f"gm: /campaign create name:{quoted} mode:pulp",
        f'ana: /character create name:{quoted} sheet:"Health 5, Occult 2"',
        f"ana: /character set stat:drive value:{quoted}",
        "ana: /character show",
        f'ana: /roll dice:"d6 {quoted[1:]}',
        f"ana: /spend ability:Occult points:1 benefit:{quoted}",
        "gm: /init start",
        f"ana: /declare text:{quoted}",
        f"ana: /effect add name:{quoted} targets:party rounds:1",
        "gm: /undo",
        "wait 48h",
        "ana: /inbox",
    ):
        reply = await game(step)
        text = reply.public + reply.private
        assert TAMED in text, step
        assert "everyone" not in text.replace(TAMED, ""), step
        assert set(reply.pings) <= {"ana", "gm"}
    assert TAMED in await game.refused(f"ana: /check ability:{quoted}", "no ability")


async def test_a_mention_in_a_label_pings_nobody(pulp):
    bea = pulp.table.discord.person("bea").mention
    assert (await pulp(f'ana: /roll dice:"d6 {bea}"')).pings == []
    assert pulp.env.http_requests[-1].json["data"]["allowed_mentions"] == {"parse": []}


@given(
    st.lists(
        st.tuples(st.text("ab 🐙\\,", min_size=1, max_size=9), st.integers(1, 900)), max_size=6
    )
)
def test_any_draft_fits_discord_and_loses_nothing(pieces):
    draft = Draft(Formatter(Language.ENGLISH))
    for piece, times in pieces:
        draft.add(Markup("x" + piece * times))
    pages = [message.text for message in draft.messages()]
    assert all(0 < width(page) <= 2000 for page in pages)

    def as_read(texts):
        return "".join("".join(plain_text(parse(each)) for each in texts).split())

    assert as_read(pages) == as_read(draft.lines)
