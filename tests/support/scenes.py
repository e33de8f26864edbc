"""Reads the adventure scenes in examples/."""

from pathlib import Path

from bot.practice import steps

EXAMPLES = Path(__file__).parents[2] / "examples"
MODES = ("purist", "pulp", "pathfinder", "du", "free")


def adventure(mode):
    """Return each step of a mode's adventure, and whether a `# refused` line comes before it."""
    lines = (EXAMPLES / "adventures" / f"{mode}.scene").read_text("utf-8").splitlines()
    marked = zip(lines, ("", *lines), strict=False)
    return [(line, before == "# refused") for line, before in marked if steps.is_step(line)]
