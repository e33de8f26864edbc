import pytest

from bot.markdown.bbcode import to_markdown
from bot.markdown.parser import parse
from bot.markdown.tree import plain_text, runs_of


@pytest.mark.parametrize(
    ("typed", "markdown"),
    [
        ("[B]a[/b] [i]b[/I] [u]c[/u] [s]d[/s]", "**a** *b* __c__ ~~d~~"),
        ("[b] a [i]b[/i] [/b] c", "**a *b***  c"),
        ("[i]a\n\nb\n- c[/i]", "*a*\n\n*b*\n- *c*"),
        ("a [quote]\nb\nc\n[/quote] d", "a\n\n> b\n> c\n\nd"),
        ('[QUOTE="Ana, post: 12"]a[/QUOTE]', "> **Ana:**\n> a"),
        ("[quote=Ana][quote=Bea]a[/quote]b[/quote]", "> **Ana:**\n> │ **Bea:**\n> │ a\n> b"),
        ("[spoiler=Hint]a[/spoiler]", "**Hint:** ||a||"),
        ("[center][color=#f00]a [size=4][b]b[/b][/size][/COLOR][/center]", "a **b**"),
        ("[b]a [i]b[/i] [/u]", "[b]a *b* [/u]"),
        ("`[b]a[/b]` \\[i]b[/i]", "`[b]a[/b]` \\[i]b[/i]"),
    ],
)
def test_paired_tags_outside_code_become_markdown(typed, markdown):
    assert to_markdown(typed) == markdown


@pytest.mark.parametrize(
    ("typed", "markdown"),
    [
        ("[url]https://a.es/x_y_[/url]z", "<https://a.es/x_y_>z"),
        ('[URL="https://a.es/?p=1;2"]a [b]b[/b][/URL].', "a **b** (<https://a.es/?p=1;2>)."),
        ("[url=https://a.es]https://a.es[/url]", "<https://a.es>"),
        ("[url=https://b.es]https://a.es[/url]", "<https://a.es> (<https://b.es>)"),
        ("Mira[IMG=80x80]https://a.es/x_y.png[/IMG]ya", "Mira\nhttps://a.es/x_y.png\nya"),
        ("[url=www.a.es]a[/url]", "a (www.a.es)"),
        ("[spoiler][url=https://a.es]a[/url][/spoiler]", "||a (<https://a.es>)||"),
        ("[url=https://a.es]a `[/url]`", "[url=https://a.es]a `[/url]`"),
    ],
)
def test_a_link_always_shows_its_true_address(typed, markdown):
    assert to_markdown(typed) == markdown


@pytest.mark.parametrize("typed", ["[b]a:[/b]b", "a[i]:b[/i]", "[b]a:[/b][i]b[/i]", "a[u]:[/u]b"])
def test_marks_within_a_word_are_still_read_as_marks(typed):
    assert plain_text(parse(to_markdown(typed))).replace("\u200b", "") == "a:b"


def test_part_of_a_word_can_be_underlined():
    runs = runs_of(parse(to_markdown("un[u]hol[/u]y snake_case_name")))
    assert [(run.text, len(run.styles)) for run in runs] == [
        ("un", 0),
        ("hol", 1),
        ("y snake_case_name", 0),
    ]


@pytest.mark.parametrize("inside", ["X ||X|| X|", "X\\\nX", "[quote]X[/quote]```\nX\n```"])
def test_nothing_in_or_around_a_spoiler_opens_it(inside):
    tree = parse(to_markdown(f"a|[spoiler]{inside}[/spoiler]|b [spoiler]X[/spoiler] ||"))
    assert {run.is_spoiler for run in runs_of(tree) if "X" in run.text} == {True}
