import pytest
from babel import Locale
from fluent.syntax import FluentParser

from bot.locales.bundle import Bundle
from bot.locales.catalogue import Language

SOURCE = "n = { $n } { $n ->\n [0] none\n [one] one\n *[other] other\n}"


@pytest.mark.parametrize("language", Language)
def test_plurals_are_those_of_the_language_and_numbers_are_never_grouped(language):
    bundle = Bundle([language], use_isolating=False)
    bundle.add_resource(FluentParser().parse(SOURCE))
    for n in (*range(-3, 130), 12_345):
        form = Locale(language).plural_form(n) if n else "none"
        assert bundle.fill(bundle.get_message("n").value, {"n": n}) == (f"{n} {form}", [])
