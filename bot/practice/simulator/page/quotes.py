"""Makes the page end a block quote where Discord does."""

import re
from contextlib import AbstractContextManager
from unittest.mock import patch

from simcord.preview import _markdown

# A code block, which is left as it is, or a quoted line that an unquoted one follows.
_END_OF_QUOTE = re.compile(r"(?s:```.*?```)|^(>(?: .*)?\n)(?!>|$)", re.MULTILINE)


def ended_at_the_line() -> AbstractContextManager[object]:
    """Patch the preview, which follows CommonMark and draws the next lines inside the quote."""
    expand = _markdown._discord_multiline_quotes

    def ended(text: str) -> str:
        return _END_OF_QUOTE.sub(lambda found: found[0] + "\n" * bool(found[1]), expand(text))

    return patch.object(_markdown, "_discord_multiline_quotes", ended)
