"""Every command in the guides plays as it is written there."""

import re
from pathlib import Path

import pytest

from tests.support.examples import Examples

DOCS = Path(__file__).parents[3] / "docs"
GUIDES = {
    "gm-guide.md": ("gm", "en"),
    "player-guide.md": ("ana", "en"),
    "es/guia-de-direccion.md": ("gm", "es"),
    "es/guia-de-juego.md": ("ana", "es"),
}
MODES = {"pulp": "pulp", "pathfinder": "pathfinder", "du": "usage die|dado de uso"}


def commands_for(mode, guide):
    """A row that names a mode in its first cell is for that mode alone."""
    for line in (DOCS / guide).read_text("utf-8").splitlines():
        heading = line.split("|")[1].lower() if line.startswith("|") else ""
        named = [each for each, names in MODES.items() if re.search(names, heading)]
        if mode in named or not named:
            yield from re.findall(r"`(/\w[^`]*)`", line)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("guide", GUIDES)
async def test_a_guides_commands_play(game, guide, mode):
    person, language = GUIDES[guide]
    table, examples = Examples(game, mode, language), dict.fromkeys(commands_for(mode, guide))
    await table.lay_table()
    assert len(examples) > 10
    for example in examples:
        await game("in #other" if table.command_of(example) == "campaign create" else "in main")
        await table.play(person, example)
