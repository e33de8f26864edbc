"""Measures the CPU time of starting the practice table and of the tests, against release 1.1.0."""

import compileall
import resource
import subprocess
import sys
from statistics import median

from benchmarks import releases
from benchmarks.figures import at_most
from tests.support.host import ROOT

STARTS = 9


async def measure_start(folder):
    scene = folder / "roll.scene"
    scene.write_text("gm: /roll dice:d20\n")
    trees = _trees(folder)
    # In turns, and without the first, which fills the caches.
    rounds = [[_seconds(each, "bot", "play", scene) for each in trees] for _ in range(STARTS + 1)]
    ours, theirs = map(median, zip(*rounds[1:], strict=True))
    yield at_most("`cronista play` to its first roll, against 1.1.0", ours, theirs, "s of CPU", 0.6)


async def measure_tests(folder):
    ours, theirs = (_test_seconds(each) / 60 for each in _trees(folder))
    yield at_most("`make test`, against 1.1.0", ours, theirs, "minutes of CPU", 0.5)


def _trees(folder):
    """Return this checkout and release 1.1.0, both compiled as an installation is."""
    releases.unpack("1.1.0", folder / "1.1.0")
    for tree in (ROOT, folder / "1.1.0"):
        compileall.compile_dir(tree / "bot", quiet=1)
    return ROOT, folder / "1.1.0"


def _test_seconds(tree):
    # An old release's tests may fail on newer libraries, and still show what they cost.
    return _seconds(tree, "pytest", "-n", "auto", check=tree == ROOT)


def _seconds(tree, module, *arguments, check=True):
    def used():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before, command = used(), [sys.executable, "-m", module, *arguments]
    subprocess.run(command, cwd=tree, check=check, capture_output=True)  # noqa: S603 - our own
    return used() - before
