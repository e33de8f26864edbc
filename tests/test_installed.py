import tomllib
from pathlib import Path

from bot.installed import FEATURES, MODES

ROOT = Path(__file__).parents[1]


def test_features_are_installed_in_the_order_that_the_import_rules_hold():
    tools = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]
    contracts = tools["importlinter"]["contracts"]
    (layers,) = [each["layers"] for each in contracts if each.get("containers") == ["bot.features"]]
    assert [each.folder.name for each in FEATURES] == layers[::-1]


def test_every_mode_is_installed_and_has_a_sample_for_the_practice_table():
    samples = (ROOT / "bot" / "modes").glob("*/sample.scene")
    assert {each.folder.name for each in MODES} == {each.parent.name for each in samples}
