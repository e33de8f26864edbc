"""The conditions of a bonus are written in each language's own way, and read back the same."""

import pytest

from bot.locales.catalogue import Language
from bot.modes.pathfinder.sheets import bonuses
from bot.modes.pathfinder.sheets.notation.writing import PowerWriter


@pytest.mark.parametrize(
    ("english", "spanish"),
    [
        ("if first hit against evil dragon", "si es el primer impacto contra dragones malignos"),
        ("against chaotic magical beast", "contra bestias mágicas caóticas"),
        ("against grappled undead", "contra muertos vivientes apresados"),
        ("against ranged", "contra ataques a distancia"),
        ("if Rage unless prone", "si se aplica Furia salvo si está tumbado"),
    ],
)
def test_spanish_has_its_verbs_and_puts_an_agreeing_adjective_after_the_noun(english, spanish):
    given = bonuses.read(f"+2 AC {english}")
    assert PowerWriter(Language.SPANISH).bonuses(given) == f"+2 CA {spanish}"
    assert bonuses.read(f"+2 CA {spanish}") == given
