import base64
import html.parser
import io
import random
import re
import shutil

import pytest
from markdown_it import MarkdownIt
from PIL import Image
from playwright.async_api import async_playwright

FORMATS = ("html", "markdown", "bbcode")
HOSTILE = "<img src=x onerror=alert(1)> [url=x]y[/url] [a](javascript:b) &amp; @everyone </p>"
MARKED = "**b** _i_ `c` ~~s~~ <@1> ||p|| [a](b)"


class Page(html.parser.HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


async def transcripts(game, name, prose):
    await game(
        f'gm: /campaign create name:"{name}" mode:pulp',
        f'ana: /character create name:"{name}" sheet:"Health 5"',
        f'ana: /post text:"{prose}"',
        f'ana: /roll dice:"d1 x {name.replace(";", "")}"',
        f'gm: /scene next name:"{name}"',
    )
    return [await game.file(f"gm: /transcript format:{each}") for each in FORMATS]


@pytest.mark.parametrize("name", [HOSTILE[:60].strip(), MARKED])
async def test_a_name_is_plain_text_and_prose_brings_no_markup_of_its_own(game, name):
    web, markdown, bbcode = await transcripts(game, name, HOSTILE)
    await game("in #tame")
    tame_web, tame_markdown, tame_bbcode = await transcripts(game, "plain", "plain")
    renderer = MarkdownIt("gfm-like", {"html": True})
    prose = HOSTILE.replace("[url=x]y[/url]", "y (x)")  # a forum's link shows its address
    for hostile, tame in (
        (web, tame_web),
        (renderer.render(markdown), renderer.render(tame_markdown)),
    ):
        assert Page(hostile).tags == Page(tame).tags
        assert prose in Page(hostile).text
        assert name in Page(hostile).text
    assert re.findall(r"\[/?\w+", bbcode) == re.findall(r"\[/?\w+", tame_bbcode)
    assert prose in bbcode.replace("\u200b", "")


async def test_prose_keeps_its_formatting_under_its_speaker_with_the_dice_apart(pulp):
    await pulp("dice d6=4", 'ana: /post text:"*Run!* I try [[1d6+1]] ||the lock||"')
    web, markdown, bbcode = [await pulp.file(f"bea: /transcript format:{f}") for f in FORMATS]
    assert '<p class="speaker">Irene</p>\n<p><em>Run!</em> I try 🎲 <span class="spoiler"' in web
    assert "</div>\n<p>🎲 <strong>5</strong>" in web
    assert "**Irene**\n> *Run\\!* I try 🎲 ||the lock||\n" in markdown
    assert "[quote][i]Run![/i] I try 🎲 [spoiler]the lock[/spoiler][/quote]\n🎲 [b]5[/b]" in bbcode


async def test_no_post_can_pass_for_an_entry_or_a_chapter(pulp):
    await pulp('ana: /post text:"So.\\n\\n## Finale\\n*#99 · 09:00*\\n**Tomás**"')
    markdown, bbcode = [await pulp.file(f"gm: /transcript format:{f}") for f in FORMATS[1:]]
    assert re.findall(r"(?m)^\*\\#(\d+) |^## (.*)", markdown)[-1] == ("5", "")
    assert re.findall(r"\[i\]#(\d+) ", bbcode) == list("12345")


@pytest.fixture
async def split(pulp):
    await pulp(
        "gm: /scene open name:Archive cast:Irene",
        "gm: /scene open name:Docks cast:Tomás private:true",
        *("in Archive", "ana: /post text:First", "in Docks", "bea: /post text:Second"),
        "gm: /post text:Psst to:Irene",
        *("in Archive", "ana: /post text:Third", "gm: /scene next name:Cellar"),
        *("ana: /post text:Fourth", "in main", "gm: /post text:Fifth"),
    )
    return pulp


def contents(web):
    return re.findall(r'<li><a href="#chapter-\d+">(.*?)</a>', web)


async def test_each_scene_is_a_chapter_and_a_private_one_is_named_only_to_its_cast(split):
    public = ["Scene 1", "Archive", "Archive · Cellar", "Interlude"]
    whole = [*public[:2], "🔒 Docks", *public[2:]]
    for step, chapters in (
        ("gm: /transcript", whole),
        ("bea: /transcript secrets:true", whole),
        ("bea: /transcript", public),
        ("ana: /transcript secrets:true", public),
    ):
        web = await split.file(step)
        assert (contents(web), "Docks" in web) == (chapters, chapters == whole)
    assert "Psst" in web


async def test_entries_keep_their_order_in_every_format_while_scenes_alternate(split):
    for chosen, stamp in zip(FORMATS, (r'"stamp">#', r"\n\*\\#", r"\n\[i\]#"), strict=True):
        text = await split.file(f"gm: /transcript format:{chosen}")
        assert re.findall(stamp + r"(\d+) ", text) == [str(n) for n in range(1, 14)]
        assert "Archive (continued)" in text


async def test_a_scene_that_was_undone_is_no_chapter(pulp):
    await pulp("gm: /scene next name:Oops", "gm: /undo", "gm: /scene next name:Crypt")
    assert contents(await pulp.file("gm: /transcript")) == ["Scene 1", "Crypt"]


async def test_the_story_has_whole_chapters_that_are_counted_as_its_reader_finds_them(split):
    await split("gm: /scene next name:Empty", "gm: /scene next name:Dawn", "ana: /post text:Sixth")
    heads = ["Archive", "Archive · Cellar", "", "Dawn"]
    titles = [f"Chapter {n} · {each}".strip(" ·") for n, each in enumerate(heads, 1)]
    assert contents(await split.file("ana: /transcript story:true")) == titles
    text = await split.file("gm: /transcript story:true format:markdown")
    assert "## 🔒 Chapter 2 · Docks" in text
    assert re.findall("First|Second|Third|Fourth", text) == ["First", "Third", "Second", "Fourth"]


async def test_the_story_is_only_prose_clues_handouts_and_dice_that_stand(pulp):
    await pulp(
        *("gm: /campaign rule name:turn-hours value:72", "ana: /character set stat:Health value:3"),
        *("gm: /clue plant ability:Occult text:Sign", "gm: /clue plant ability:Law text:Unfound"),
        *("bea: /clue find ability:Occult", "ana: /note add text:Memo", "ana: /post text:Dusk"),
        *("gm: /handout add name:Letter text:Tide", "gm: /handout give name:Letter"),
        *("dice d6=5,2", "ana: /check ability:Athletics spend:1"),
        *("ana: /check ability:Athletics spend:2", "gm: /undo"),
        *("gm: /stability test loss:8 targets:Irene", "dice d6=1", "ana: press Spend 0"),
    )
    words = r"Shaken|Hours|Health|Sign|Unfound|Memo|Dusk|Tide|d6 \(\d|→|took back"
    for chosen in FORMATS:
        text = await pulp.file(f"gm: /transcript story:true format:{chosen}")
        assert re.findall(words, text) == ["Sign", "Dusk", "Tide", "d6 (5", "d6 (1", "Shaken"]


async def test_the_story_tells_a_cases_end_and_of_an_erased_post_only_its_rolls(pulp):
    await pulp(
        *("ana: /post text:Dusk", "dice d6=5", 'ana: /post text:"Run [dice=Luck]1d6[/dice] away"'),
        *("ana: /privacy erase", "ana: press Erase my data for good", "gm: /case end"),
    )
    for chosen in FORMATS:
        text = await pulp.file(f"gm: /transcript story:true format:{chosen}")
        found = re.findall(r"…|Irene|d6 \(5|Case 1 is closed|is over|Sources", text)
        assert found == ["Irene", "d6 (5", "Case 1 is closed"]


async def test_time_that_passes_everywhere_is_told_once_and_begins_no_chapter(pulp):
    await pulp("gm: /scene open name:Crypt", "in Crypt", "ana: /post text:Dusk", "in main")
    await pulp("gm: /case end", "gm: /time pass duration:2d")
    text = await pulp.file("ana: /transcript story:true format:markdown")
    assert re.findall(r"Chapter \d|Dusk|closed|2 days", text) == [
        *("Chapter 1", "Dusk", "closed", "2 days")
    ]


def picture(side):
    noise = random.Random(1).randbytes(side * side)
    Image.frombytes("L", (side, side), noise).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


async def test_a_handouts_picture_is_inside_the_page_and_a_large_one_is_made_smaller(pulp):
    small, large = picture(20), picture(1_000)
    for name, content in (("Seal", small), ("Map", large), ("Fake", b"<svg>"), ("Unseen", small)):
        await pulp(f"gm: /handout add name:{name} {pulp.attach(f'{name}.png', content)}")
    await pulp(*(f"gm: /handout give name:{name}" for name in ("Seal", "Map", "Fake")))
    web = await pulp.file("ana: /transcript")
    seal, chart = map(base64.b64decode, re.findall(r'<img src="data:image/\w+;base64,(.*?)"', web))
    assert (seal, Image.open(io.BytesIO(chart)).format) == (small, "WEBP")
    assert len(chart) <= 500 * 1024 < len(large)
    assert ("📎 fake.png" in web, "Unseen" in web) == (True, False)


async def test_a_long_transcript_comes_in_parts_that_are_each_a_whole_page(pulp, monkeypatch):
    monkeypatch.setattr("bot.chat.interactions.files.LARGEST_UPLOAD", 10_000)
    monkeypatch.setattr("bot.features.record.history._WRITTEN_AT_A_TIME", 3)
    await pulp(*[f'ana: /post text:"{"ñ" * 700}"'] * 6)
    reply = await pulp("gm: /transcript")
    files = {name: text for message in reply.messages for name, text in message.files.items()}
    assert list(files) == [f"test-{n}-of-{len(files)}.html" for n in range(1, len(files) + 1)]
    assert f"in {len(files)} parts" in reply.private
    for text in files.values():
        assert len(text.encode()) <= 10_000
        assert re.fullmatch(
            r"(?s)<!doctype.*>Scene 1</h2>\n<h3>Monday.*</section>\n</body>\n</html>", text
        )
    assert re.findall(r'"stamp">#(\d+)', "".join(files.values())) == [str(n) for n in range(1, 11)]


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")
async def test_on_a_phone_each_chapter_reads_in_one_piece_and_nothing_is_fetched(split):
    await split(f'gm: /post text:"{"w" * 200} ![map](https://example.com/m.png) ||Dagon||"')
    web, asked = await split.file("gm: /transcript"), []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page(viewport={"width": 390, "height": 800})
        await page.route("**", lambda route: asked.append(route.request.url) or route.abort())
        await page.set_content(web)
        words = ("First", "Third", "Second", "Fourth", "Fifth")
        tops = [(await page.get_by_text(each).bounding_box())["y"] for each in words]
        spoiler, colour = page.get_by_text("Dagon"), "each => getComputedStyle(each).color"
        hidden = await spoiler.evaluate(colour)
        await spoiler.click()
        assert hidden == "rgba(0, 0, 0, 0)" != await spoiler.evaluate(colour)
        assert await page.evaluate("document.documentElement.scrollWidth") == 390
    assert (tops, asked) == (sorted(tops), [])


async def test_the_players_copy_leaves_out_a_private_thread_unless_all_can_read_it(pulp):
    simulator, backend = pulp.table.discord, pulp.env.backend
    thread = backend.create_thread(simulator.here.id, "Aside", simulator.guild.owner.id, type=12)
    for person in ("gm", "ana"):
        backend.add_thread_member(thread.id, simulator.person(person).id)
    simulator.places["Aside"] = simulator.handle(thread.id)
    copy = "gm: /transcript format:markdown secrets:false"
    await pulp("in Aside", "gm: /post text:Hush.", "ana: /post text:Yes.")
    assert "Hush" not in await pulp.file(copy)
    backend.add_thread_member(thread.id, simulator.person("bea").id)
    assert "Hush" in await pulp.file(copy)
