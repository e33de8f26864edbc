"""Defines `Figure`, a measurement beside its target, which is one row of the results table."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    measure: str
    found: str
    target: str
    holds: bool

    @property
    def row(self):
        verdict = "" if self.holds else " **missed**"
        return f"| {self.measure} | {self.found} | {self.target}{verdict} |"


def at_most(measure, ours, baseline, unit, limit):
    """Return a figure whose target is at most `limit` times the baseline. None sets no target."""
    ratio = ours / baseline
    found = f"{ratio:.2f}× ({ours:.3g} against {baseline:.3g} {unit})"
    if limit is None:
        return Figure(measure, found, "none", True)
    return Figure(measure, found, f"at most {limit}×", ratio <= limit)


def under(measure, found, unit, limit):
    """Return a figure whose target is at most `limit` units. None sets no target."""
    target = "none" if limit is None else f"at most {limit} {unit}"
    return Figure(measure, f"{found:.3g} {unit}", target, limit is None or found <= limit)
