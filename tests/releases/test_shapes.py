"""The guard on stored shapes sees each way in which a nested type can lose data."""

from dataclasses import make_dataclass
from enum import StrEnum

import pytest

from scripts.shapes import breaks, shape_of

Fuel = StrEnum("Fuel", ["oil", "gas"])
WICK = [("length", int), ("fuel", Fuel), ("lit", bool, False)]


def lamp(wick, version=1):
    wicks = tuple[make_dataclass("Wick", wick), ...]
    return shape_of(make_dataclass("Lamp", [("wicks", wicks)], namespace={"version": version}))


@pytest.mark.parametrize(
    ("wick", "why"),
    [
        ([*WICK[:2], ("burning", bool, False)], ".wicks[].lit no longer holds bool"),
        ([("length", str), *WICK[1:]], ".wicks[].length no longer holds int"),
        (
            [WICK[0], ("fuel", StrEnum("Fuel", ["oil"])), WICK[2]],
            ".wicks[].fuel no longer holds =gas",
        ),
        ([("width", int), *WICK], ".wicks[].width has no default"),
        ([*WICK[:2], ("lit", bool)], ".wicks[].lit has no default"),
    ],
)
def test_a_nested_change_that_loses_data_needs_a_new_version(wick, why):
    assert breaks(lamp(WICK), lamp(wick)) == [why]
    assert breaks(lamp(WICK), lamp(wick, version=2)) == []


def test_a_type_may_gain_an_optional_part_that_has_required_fields():
    holder = make_dataclass("Holder", [("metal", str)])
    assert breaks(lamp(WICK), lamp([*WICK, ("holder", holder | None, None)])) == []
