from datetime import UTC

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.markdown.parser import parse
from bot.markdown.splitting import split, width
from bot.markdown.tags import tags_as_text
from bot.markdown.tree import Style, runs_of
from bot.render.formatter import escape_lines, unformatted
from bot.render.previews import preview
from bot.table.excerpts import Excerpt, Genre


def read(text, name_of={}.get):
    return tags_as_text(parse(text), UTC, name_of)


@pytest.mark.parametrize(
    ("typed", "runs"),
    [
        ("*a* __b__ ~~c~~", [("a", "em"), (" ", ""), ("b", "u"), (" ", ""), ("c", "s")]),
        ("**a `*b*`**", [("a ", "strong"), ("*b*", "strong code")]),
        ("*a\n\nb*", [("a\n\nb", "em")]),
        ("||a *b*|| ||", [("a ", "spoiler"), ("b", "spoiler em"), (" ||", "")]),
        (r"\|\|a\|\| 2 * 3 snake_case_name", [("||a|| 2 * 3 snake_case_name", "")]),
        ("||a\n# b||", [("a", "spoiler"), ("b", "spoiler")]),
        ("&amp; <b>\n---", [("&amp; <b>\n---", "")]),
    ],
)
def test_styles_are_read_as_discord_reads_them(typed, runs):
    assert [(r.text, " ".join(r.styles)) for block in read(typed) for r in block.runs] == runs


def test_a_block_ends_with_its_line():
    typed = "> a\nb\n- c\nd\n2. e\n-# f\n#### g\n```py\n# h\n```\n>>> i\n## j"
    assert [(b.runs[0].text, b.shape, b.is_quoted) for b in read(typed)] == [
        ("a", "paragraph", True),
        ("b", "paragraph", False),
        ("c", "bullet", False),
        ("d", "paragraph", False),
        ("e", "numbered", False),
        ("f", "small", False),
        ("#### g", "paragraph", False),
        ("# h", "code", False),
        ("i", "paragraph", True),
        ("j", "heading", True),
    ]


@pytest.mark.parametrize(
    ("typed", "links"),
    [
        ("See https://example.com/a_b_c.", ["https://example.com/a_b_c"]),
        ("[a](https://example.com/(b))", ["https://example.com/%28b%29"]),
        ('https://example.com/"][img]x', ["https://example.com/"]),
        ("[a](javascript:alert(1)) <data:text/html,x> [b](//example.com)", []),
    ],
)
def test_only_a_web_address_is_a_link_and_nothing_in_it_can_end_it(typed, links):
    assert [run.link for block in read(typed) for run in block.runs if run.link] == links


def test_what_only_discord_can_show_becomes_words():
    typed = "<@7> <@99999999999999999999> <#5> <:skull:12> <t:0:R>"
    (block,) = read(typed, {7: "*ana*"}.get)
    assert block.runs[0][:2] == ("@*ana* @… #… :skull: 1970-01-01 00:00 UTC", ())


@given(st.text("a1.*_~`|<>[]()#-+\\@ \n", max_size=30))
def test_any_text_can_be_read_and_escaped_text_stays_as_it_is(text):
    read(text)
    runs = [run for block in read(escape_lines(text)) for run in block.runs]
    assert "".join(run.text for run in runs).split() == text.split()
    assert not any(run.styles for run in runs)


def test_a_preview_is_cut_around_the_match_and_keeps_a_spoiler_hidden():
    text = "one two three four *five* ||six séven eight nine ten eleven|| twelve"
    excerpt = Excerpt(Genre.POST, text, is_markdown=True)
    assert preview(excerpt, 14) == "one two three…"
    assert preview(excerpt, 30, ["seven"]) == "…five ||six **séven** eight nine ten||…"


MARKED_UP = st.lists(
    st.sampled_from(
        [
            "||",
            "**",
            "*",
            "__",
            "~~",
            "`",
            "```",
            "\n",
            "\n\n",
            "\n> ",
            "\n# ",
            "\n- ",
            " ",
            "\\",
            "fog",
            "tide ",
            "the pilot lies. ",
            "https://example.org/a_b ",
            "<@7>",
            "🐙",
        ]
    ),
    max_size=40,
).map("".join)


def letters(text, hidden):
    runs = (run for run in runs_of(parse(text)) if run.is_spoiler is hidden)
    return "".join(filter(str.isalpha, "".join(run.text for run in runs)))


@given(MARKED_UP)
def test_every_run_knows_its_place_in_the_source(text):
    for run in runs_of(parse(text)):
        assert text[run.start : run.end] == (run.source or run.text)


@settings(max_examples=400)
@given(MARKED_UP, st.integers(50, 90))
def test_no_cut_bares_a_spoiler_or_loses_a_letter(text, length):
    pages = split(text, length)
    assert all(width(page) <= length for page in pages)
    for hidden in (True, False):
        assert "".join(letters(page, hidden) for page in pages) == letters(text, hidden)


@given(MARKED_UP)
def test_unformatted_prose_keeps_its_spoilers_and_no_other_style(text):
    plain = unformatted(text)
    assert letters(plain, hidden=True) == letters(text, hidden=True)
    assert {style for run in runs_of(parse(plain)) for style in run.styles} <= {Style.SPOILER}


@pytest.mark.parametrize(
    ("typed", "pages"),
    [
        ("||one two three four five six||", ["||one two three||", "||four five six||"]),
        ("> **one two three four five six**", ["> **one two three**", "> **four five six**"]),
        ("```py\none = 1\ntwo = 2\n```", ["```py\none = 1\n```", "```py\ntwo = 2\n```"]),
        ("one two three four # five", ["one two three four", "\\# five"]),
    ],
)
def test_a_cut_closes_and_reopens_what_it_crosses(typed, pages):
    assert split(typed, 20) == pages


@pytest.mark.parametrize(
    "address",
    [
        "https://example.org/wiki/The_Old_Pier_(Arkham)",
        "https://example.org/@irene/a~b?v=x_",
        "https://example.org/web/*/pier#top",
    ],
)
def test_escaping_leaves_a_link_as_it_was_typed(address):
    assert escape_lines(f"*See* {address} now") == f"\\*See\\* {address} now"
