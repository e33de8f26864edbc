import pytest

from bot.locales.spans import read_span

UNITS = {"minutes": 60, "hours": 3_600, "days": 86_400}


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [("3d", 259_200), ("47h59m", 172_740), ("1 Día, 2 horas", 93_600), ("1h 0m", 3_600), ("0h", 0)],
)
def test_a_span_is_the_sum_of_its_parts_in_either_language(typed, seconds):
    assert read_span(typed, UNITS) == seconds


@pytest.mark.parametrize("typed", ["", "3", "d", "2w", "1h 30", "1.5h", "-1h", "1h" * 32 + "x"])
def test_nothing_of_a_span_is_left_unread(typed):
    assert read_span(typed, UNITS) is None
