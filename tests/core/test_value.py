from dataclasses import field, replace

import pytest

from bot.core.value import Value


class Torch(Value):
    hours: int
    owner: str = field(default="", compare=False)
    password: str = field(default="", repr=False)


class Lantern(Torch, kw_only=True):
    oil: int = 0


def test_values_are_equal_and_hash_alike_when_their_compared_fields_are():
    assert len({Torch(1, "Ana"), Torch(1, "Bea"), replace(Torch(2), hours=1)}) == 1
    assert Torch(1) != Torch(2)
    assert Torch(1) != Torch(1, password="x")


def test_a_subclass_compares_its_own_fields_and_never_equals_its_parent():
    assert Lantern(1, oil=2) == Lantern(1, oil=2) != Lantern(1, oil=3)
    assert Lantern(1) != Torch(1)
    with pytest.raises(TypeError):
        Lantern(1, "Ana", "", 2)


def test_a_hidden_field_is_not_shown():
    assert repr(Lantern(1, "Ana", "mellon")) == "Lantern(hours=1, owner='Ana', oil=0)"
