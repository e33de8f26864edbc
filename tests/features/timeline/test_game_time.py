import pytest


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("1h 0m", "1 hour (day 1)"),
        ("1 semana, 2 días", "9 days (day 10)"),
        ("90min", "1 hour, 30 minutes"),
    ],
)
async def test_time_passes_as_typed(pulp, typed, said):
    assert said in (await pulp(f'gm: /time pass duration:"{typed}"')).public


@pytest.mark.parametrize("typed", ["0h", "2 intervals", "soon"])
async def test_no_time_and_another_modes_unit_are_refused(pulp, typed):
    await pulp.refused(f'gm: /time pass duration:"{typed}"', typed)
