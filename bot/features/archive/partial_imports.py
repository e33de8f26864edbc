"""An export that comes in parts, and which of them have arrived."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from pydantic import BaseModel, Field

from bot.core import limits
from bot.core.refusal import Refusal
from bot.table.caller import Caller
from bot.table.documents import Document
from bot.table.table import Table

_MOST_PARTS = 100


class Part(BaseModel):
    """A file with no such numbers is the whole export."""

    export: str = Field(default="", pattern="^[0-9a-f]{0,64}$")
    number: int = Field(default=1, ge=1, le=_MOST_PARTS)
    of: int = Field(default=1, ge=1, le=_MOST_PARTS)
    first: int = Field(default=1, ge=1, le=limits.NUMBER)  # the number of its first entry

    def key_for(self, caller: Caller) -> str:
        """Parts join only if they are of one export, and one person brings them to one channel."""
        return f"{caller.channel_id}:{caller.user_id}:{self.export}:{self.of}"


@dataclass(frozen=True)
class PartsReceived(Document, tag="parts-received"):
    sent_as: str
    entries: Mapping[int, tuple[int, int]]  # by part: its first, and the one after its last

    travels = False

    @property
    def key(self) -> str:
        return self.sent_as


@dataclass(frozen=True)
class Progress:
    name: str
    part: Part
    missing: tuple[int, ...]
    entries: int


def receive(table: Table, name: str, part: Part, length: int) -> Progress:
    """Note a part. It is refused unless its entries meet those of its neighbours."""
    key = part.key_for(table.caller)
    known = table.documents.get(PartsReceived, key)
    entries, span = dict(known.entries) if known else {}, (part.first, part.first + length)
    if entries.setdefault(part.number, span) != span or part.number > part.of:
        raise Refusal("file-damaged")
    for (one, (_, end)), (other, (start, _)) in pairwise([(0, (0, 1)), *sorted(entries.items())]):
        if start < end or (start > end and other == one + 1):
            raise Refusal("file-damaged")
    missing = tuple(each for each in range(1, part.of + 1) if each not in entries)
    table.documents.put(PartsReceived(key, entries))
    return Progress(name, part, missing, max(end for _, end in entries.values()) - 1)
