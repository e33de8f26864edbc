import pytest

from bot.core.names import Names, named_literally
from bot.core.refusal import Refusal

CAST = Names(
    "character", (named_literally(n, n) for n in ("Tomás", "Tom", "Dr. Irene Adler", "Zoë", "🐙"))
)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("TOMAS", "Tomás"),
        ("tom", "Tom"),
        ("toma", "Tomás"),
        ("Toma\u0301s", "Tomás"),
        (" zoe ", "Zoë"),
        ("irene", "Dr. Irene Adler"),
        ("dr irene", "Dr. Irene Adler"),
        ("🐙", "🐙"),
    ],
)
def test_a_name_matches_in_any_case_without_accents_or_by_its_beginning(typed, meant):
    assert CAST.pick(typed) == meant


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("to", "name-ambiguous"),
        ("tomsa", "name-misspelt"),
        ("x", "name-not-among"),
        ("", "name-not-among"),
    ],
)
def test_a_name_that_is_unclear_is_never_guessed(typed, key):
    with pytest.raises(Refusal, match=key):
        CAST.pick(typed)
