"""What prepared things are filed under: a place, an NPC, or anything else with a name."""

import hashlib
import re
from functools import lru_cache

from bot.core.text import fold
from bot.table import scenes
from bot.table.table import Table

_ARTICLE = re.compile(r"^(?:the|el|la|los|las) ")


@lru_cache(maxsize=1024)
def number_of(subject: str) -> int:
    """The same for `The Archive` and `archive`, and small enough for a button to hold."""
    spelling = _ARTICLE.sub("", fold(subject)).encode(errors="replace")
    return int.from_bytes(hashlib.blake2b(spelling, digest_size=6).digest())


def places_here(table: Table) -> set[int]:
    """A scene is at the place of its name, and at that of the title that `/scene next` gave."""
    scene = scenes.here(table)
    names = (scene.name, scene.title) if scene else (table.timeline.title,)
    return {number_of(each) for each in names if each}
