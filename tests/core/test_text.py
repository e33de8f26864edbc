import pytest

from bot.core.text import decode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["", "é", "## `/crónica`", "Íñigo;«Salud»;10\r\n", "hp 5 – ×3 ½"])
def test_a_short_or_untidy_text_reads_the_same_however_it_was_saved(text, encoding):
    assert decode(text.encode(encoding)) == text
