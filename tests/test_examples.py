"""The example scenes play, and the manual quotes them truly."""

import io
import re
from pathlib import Path

import pytest
from rich.console import Console

from bot.practice import steps, terminal
from scripts import reference
from tests.support.scenes import EXAMPLES

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
MANUAL = "".join(page.read_text("utf-8") for page in PAGES)


@pytest.mark.parametrize("name", sorted(path.name for path in EXAMPLES.glob("*.scene")))
async def test_an_example_plays_as_the_manual_quotes_it(game, name):
    console = Console(file=io.StringIO(), color_system=None)
    for line in filter(steps.is_step, (EXAMPLES / name).read_text("utf-8").splitlines()):
        console.out(line, highlight=False)
        terminal.show(await game(line), console)
    transcript, at = console.file.getvalue(), 0
    (quoted,) = re.findall(rf"(?s)<!-- examples/{name} -->\n```text\n(.*?)\n```", MANUAL)
    for paragraph in quoted.split("\n\n"):
        assert paragraph + "\n" in transcript[at:]
        at = transcript.index(paragraph, at)


@pytest.mark.parametrize(("locale", "page"), reference.PAGES.items(), ids=reference.PAGES)
def test_the_command_reference_is_what_the_tree_gives(locale, page):
    assert page.read_text("utf-8") == reference.page(locale), "run make docs"
