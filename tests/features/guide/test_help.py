"""`/help`."""

import pytest


@pytest.mark.parametrize(
    ("mode", "gms", "players"),
    [
        ("pulp", "/clue plant", "/clue find"),
        ("pathfinder", "/sanity spell", "/init ready"),
        ("du", "/hack device", "/hack try"),
    ],
)
async def test_help_is_for_the_mode_and_the_callers_role(campaign, mode, gms, players):
    game = await campaign(mode)
    for_gm, for_player = [(await game(f"{person}: /help")).private for person in ("gm", "ana")]
    assert (gms in for_gm, gms in for_player, players in for_player, "/undo" in for_player) == (
        True,
        False,
        True,
        False,
    )
    assert "`/campaña crear`" in (await game("in #lobby", "locale ana es-ES", "ana: /help")).private
