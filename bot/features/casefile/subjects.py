"""A subject is what prepared things are filed under: a place, an NPC or any other name."""

import hashlib
import re
from functools import lru_cache

from bot.core.text import fold
from bot.table import scenes
from bot.table.table import Table

_ARTICLE = re.compile(r"^(?:the|el|la|los|las) ")


@lru_cache(maxsize=1024)
def subject_id(subject: str) -> int:
    """Return a hash of a subject's name that is small enough for a button's id.

    It ignores case and a leading article, so `The Archive` and `archive` are the same.
    """
    spelling = _ARTICLE.sub("", fold(subject)).encode(errors="replace")
    return int.from_bytes(hashlib.blake2b(spelling, digest_size=6).digest())


def places_here(table: Table) -> set[int]:
    """Return the subject ids of the places that are in play in the caller's channel.

    They come from the scene's name, and from the title that `/scene next` gave.
    """
    scene = scenes.here(table)
    names = (scene.name, scene.title) if scene else (table.timeline.title,)
    return {subject_id(each) for each in names if each}
