from dataclasses import dataclass

import pytest

from bot.core.stored import Stored, dump, load


class Lamp(Stored, tag="test-lamp"):
    minutes: int

    version = 2

    @classmethod
    def upgrade(cls, version, fields):
        return (
            {"minutes": fields["hours"] * 60} if version == 1 else super().upgrade(version, fields)
        )


def test_a_stored_value_names_its_type_and_version():
    assert dump(Lamp(5)) == {"type": "test-lamp", "version": 2, "minutes": 5}
    assert load(dump(Lamp(5)), Stored) == Lamp(5)


def test_an_older_version_is_upgraded_as_it_is_read():
    assert load({"type": "test-lamp", "version": 1, "hours": 2}, Lamp) == Lamp(120)


def test_a_newer_version_is_not_misread():
    with pytest.raises(ValueError, match="version 3"):
        load({"type": "test-lamp", "version": 3, "minutes": 2}, Lamp)


@dataclass(frozen=True)
class Shade:
    colour: str = "green"


class Desk(Stored, tag="test-desk"):
    shade: Shade


@pytest.mark.parametrize("fields", [{"shade": {}, "legs": 4}, {"shade": {"color": "red"}}])
def test_an_unknown_field_is_never_dropped_in_silence(fields):
    with pytest.raises(ValueError, match="Unexpected keyword"):
        load({"type": "test-desk", "version": 1, **fields}, Desk)
