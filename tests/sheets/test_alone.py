import subprocess
import sys

PROGRAM = """
import sys
sys.modules["discord"] = sys.modules["sqlalchemy"] = None
from bot.modes.gumshoe.sheets.reader import GumshoeReader
from bot.modes.pathfinder.sheets.reader import PathfinderReader
from bot.modes.usage_die.sheets import UsageDieReader
for reader in (GumshoeReader(), PathfinderReader(), UsageDieReader()):
    print(*reader.read("Ana", "Atletismo 3; Voluntad +4; Agilidad 5").sheet.stats)
"""


def test_sheets_are_read_in_spanish_with_no_discord_database_or_package():
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM], capture_output=True, text=True, check=True
    )
    lines = zip(("athletics", "will", "agility"), done.stdout.splitlines(), strict=True)
    assert [key in line.split() for key, line in lines] == [True] * 3
