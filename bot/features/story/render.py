"""Posts in character."""

from bot.dice.results import Series
from bot.features.story.posting import Posted
from bot.render.dice import against, number, workings
from bot.render.draft import Draft, describe
from bot.render.formatter import Formatter, Markup, escape_lines


@describe.register
def _posted(event: Posted, draft: Draft) -> None:
    pieces = (
        escape_lines(part) if isinstance(part, str) else _inline(draft.formatter, part)
        for part in event.parts
    )
    draft.card(event.who, event.portrait, Markup("".join(pieces)))


def _inline(formatter: Formatter, rolled: tuple[Series, ...]) -> Markup:
    texts = []
    for series in rolled:
        for result in series.results:
            judged = series.target is not None and against(formatter, result.total, series.target)
            details = formatter.join(" · ", series.label, workings(result), judged)
            texts.append(Markup(f"🎲 {number(result.total)} ⟨{details}⟩"))
    return formatter.show(texts)
