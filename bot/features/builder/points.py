"""Makes the screens on which a budget of points is spent, for any mode's builder."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from bot.core.wording import Term
from bot.features.builder.drafts import SheetDraft
from bot.features.builder.parts import Button, Menu, Option, Phrase, Screen, phrase
from bot.rules.budgets import Budget


def rated(key: str, rating: int, is_starred: bool = False) -> Phrase:
    """Return a figure's name with its rating, if it has one."""
    name = Term(f"stat-{key}")
    named = phrase("build-starred", name=name) if is_starred else name
    return phrase("build-rated", name=named, rating=rating)


def use_of(key: str) -> Term:
    """Return the line that tells a newcomer what a figure is for."""
    return Term(f"use-of-{key}")


def spending(
    draft: SheetDraft,
    budget: Budget,
    groups: Mapping[str, Sequence[str]],
    wishes: Iterable[tuple[str, int]],
    starred: Collection[str] = (),
) -> Screen:
    """Return the screen that spends a budget, or that rates the figure in focus.

    Each group of figures is a menu, titled by the line `build-menu-GROUP`. The `wishes` say how one
    tap spends the rest.
    """
    own, left = budget.own(draft.ratings), budget.left(draft.ratings)
    status = phrase("build-left" if left >= 0 else "build-over", left=abs(left), of=budget.points)
    if draft.focus in own:
        return _rating(draft, budget, status)
    bought = [rated(key, rating, key in starred) for key, rating in own.items() if rating]
    buttons = []
    if left > 0:
        rest = partial(budget.spend_rest, own, wishes)
        label = Term("build-spend-rest")
        buttons.append(Button(f"rest {groups}", label, lambda: draft.with_ratings(rest()), True))
    if own != budget.own({}):
        clear = partial(draft.with_ratings, budget.own({}))
        buttons.append(Button(f"clear {groups}", Term("build-clear"), clear))
    menus = [
        Menu(
            f"rate {group}",
            Term(f"build-menu-{group}"),
            [Option(k, rated(k, own[k], k in starred), use_of(k)) for k in keys if k in own],
            lambda chosen: replace(draft, focus=chosen[0]),
        )
        for group, keys in groups.items()
    ]
    return Screen(
        [*([phrase("build-list", items=bought)] if bought else []), status],
        buttons,
        menus,
        is_done=left == 0 or 0 < left < budget.left({}),
        warning=phrase("build-unspent", left=left) if left > 0 else None,
    )


def _rating(draft: SheetDraft, budget: Budget, status: Phrase) -> Screen:
    key = draft.focus
    now = budget.own(draft.ratings)[key]
    buttons = [
        Button(f"{key} {each}", str(each), partial(draft.with_ratings, {key: each}), each == now)
        for each in budget.affordable(draft.ratings, key)
    ]
    asked = phrase("build-rate", name=Term(f"stat-{key}"), use=use_of(key))
    return Screen([asked, status], buttons, is_done=False)
