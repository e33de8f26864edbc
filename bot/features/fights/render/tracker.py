"""Renders the tracker, in full for whoever asks and cut to one message for the pin."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.text import shorten
from bot.core.wording import Term
from bot.features.characters.render import conditions, figure
from bot.features.fights import buttons
from bot.features.fights.render.effects import effect_line
from bot.features.fights.render.events import write_concealed
from bot.features.fights.tracker import Row, Tracker, TurnState
from bot.features.waiting.buttons import END_TURN
from bot.features.waiting.render import add_act_button, round_name
from bot.render.draft import Draft, pinned_message
from bot.render.formatter import Formatter, Markup
from bot.table.posts import Message

_ICONS = {
    TurnState.UP: "▶️",
    TurnState.POSTED: "✅",
    TurnState.EARLY: "⏩",
    TurnState.DELAYING: "⏸️",
    TurnState.WAITING: "▫️",
    TurnState.DOWN: "✖️",
    TurnState.DEAD: "💀",
}
_OUT = (TurnState.DOWN, TurnState.DEAD)
_SHORT_TEXT = 60


def write_tracker(tracker: Tracker, draft: Draft, left_out: int = 0) -> None:
    formatter = draft.formatter
    state = formatter.say("tracker-over") if tracker.over else None
    draft.add(
        Markup(
            "⚔️ "
            + formatter.join(" · ", formatter.bold(round_name(formatter, tracker.round)), state)
        )
    )
    for row in tracker.rows:
        _write_row(row, draft, tracker.over)
    if tracker.over:
        return
    for shown in tracker.effects:
        draft.add(effect_line(formatter, shown))
    if tracker.concealed:
        draft.campaign_id = tracker.campaign_id
        write_concealed(tracker.concealed, draft)
    if left_out:
        draft.say("tracker-left-out", count=left_out)
    if tracker.paused:
        draft.say("clock-paused")
    elif tracker.overdue:
        draft.say("tracker-overdue")
    elif tracker.due:
        draft.say("due", when=tracker.due)


@pinned_message.register
def _pinned(tracker: Tracker, formatter: Formatter, campaign_id: int) -> Message:
    """Return the tracker as one message, with its buttons.

    If it is too long, shorten the notes first, and then drop effects and the rows furthest from
    being up.
    """
    shown = tracker
    while True:
        draft = Draft(formatter, campaign_id)
        left_out = len(tracker.rows) + len(tracker.effects) - len(shown.rows) - len(shown.effects)
        write_tracker(shown, draft, left_out)
        if not tracker.over:
            add_act_button(draft)
            draft.button(formatter.say("button-end-turn"), END_TURN)
            draft.button(formatter.say("button-show-fight"), buttons.SHOW_FIGHT)
            if tracker.map:
                draft.button(f"🗺️ {tracker.map}", buttons.SHOW_MAP)
            if tracker.picture:
                draft.illustrate(tracker.picture)
                draft.button(formatter.say("button-whole-map"), buttons.WHOLE_MAP)
        message, *overflow = draft.messages()
        if not overflow:
            return message
        shown = _with_short_texts(shown) if shown is tracker else _with_fewer_lines(shown)


def _with_short_texts(tracker: Tracker) -> Tracker:
    def short(text: str | None) -> str | None:
        return text and shorten(text, _SHORT_TEXT)

    rows = (
        replace(row, note=short(row.note), declared=short(row.declared), readied=short(row.readied))
        for row in tracker.rows
    )
    effects = (replace(each, targets=each.targets[:5]) for each in tracker.effects)
    return replace(tracker, rows=tuple(rows), effects=tuple(effects))


def _with_fewer_lines(tracker: Tracker) -> Tracker:
    effects = tracker.effects[: len(tracker.effects) * 4 // 5]
    return replace(
        tracker, rows=_nearest(tracker.rows, len(tracker.rows) * 4 // 5), effects=effects
    )


def _nearest(rows: Sequence[Row], count: int) -> tuple[Row, ...]:
    """Return the `count` rows whose turns come soonest, preferring those who are not down."""
    first_up = next((at for at, row in enumerate(rows) if row.standing is TurnState.UP), 0)
    by_turn = sorted(
        range(len(rows)),
        key=lambda at: (rows[at].standing in _OUT, (at - first_up) % len(rows)),
    )
    return tuple(rows[at] for at in sorted(by_turn[:count]))


def _write_row(row: Row, draft: Draft, over: bool) -> None:
    formatter = draft.formatter
    state = TurnState.WAITING if over and row.standing not in _OUT else row.standing
    name = formatter.bold(row.name) if state is TurnState.UP else formatter.show(row.name)
    figures = [
        formatter.join(" ", label, figure(formatter, stat, True)) for label, stat in row.figures
    ]
    hurt = row.hurt and Term(f"hurt-{row.hurt}", row.gender)
    aside = state in (TurnState.EARLY, TurnState.DELAYING) and Term(f"standing-{state}")
    line = formatter.join(
        " · ", name, figures, hurt, not over and conditions(row.conditions, row.gender), aside
    )
    draft.add(Markup(f"{_ICONS[state]} {line}"))
    for key, text in (("note", row.note), ("declare", row.declared), ("ready", row.readied)):
        if text and not over and state not in _OUT:
            draft.say(f"tracker-{key}", text=text)
