"""Gathers a character's offers, or the GM's, and finds which the rules would allow now."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from itertools import chain

from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.features.panel import actors, form, gm_offers, offers
from bot.features.panel.actors import Actor, Timing
from bot.features.panel.form import Form, Menu, NothingToPick, Picks, code_of, picks_in
from bot.features.panel.offers import OFFERS, Offer, PanelAction
from bot.table.state import Character
from bot.table.table import Table

THE_GM = 0  # in place of a character's id
_MOST_TRIALS = 25  # of a menu that is not sifted, which may list hundreds of NPCs


class FilledOffer(Value):
    """Holds an offer with its choices made."""

    offer: Offer
    menus: tuple[Menu, ...]
    action: PanelAction
    is_complete: bool
    stamp: int  # a checksum that changes whenever the same tap would mean something else


class AvailableOffers(Value):
    """Holds the offers of one character or of the GM, and tries them out."""

    table: Table
    actor: Actor | None  # None for the GM's own
    acting: Sequence[Actor]  # the actor, or the GM's block
    offers: Sequence[Offer]
    remembered: Mapping[int, Picks]

    @property
    def id(self) -> int:
        return self.actor.id if self.actor else THE_GM

    @property
    def timing(self) -> Timing:
        return self.acting[0].timing if self.acting else Timing.FREE

    def offer(self, code: int) -> Offer | None:
        return next((each for each in self.offers if each.code == code), None)

    def fill(
        self,
        offer: Offer,
        picks: Picks,
        tapped: tuple[int, int] | None = None,
        barred: Collection[int] = (),
    ) -> FilledOffer | None:
        """Return the offer with these picks made, or None if it has no options or must wait."""
        form = Form(picks, self.remembered.get(offer.code, {}), tapped, barred)
        try:
            action = offer.compose(form)
        except NothingToPick:
            return None
        if offers.runner_for(action, self.timing, done=False) is None:
            return None
        stamp = code_of(self._moment(), picks_in(form.menus), action.previews)
        return FilledOffer(offer, tuple(form.menus), action, form.is_complete, stamp)

    def first_workable(self, offer: Offer) -> FilledOffer | Refusal | None:
        """Return the offer with the first picks that would work, or else its defaults' refusal.

        Return None if there is neither, as when a menu is empty.
        """
        usual = self.fill(offer, {})
        refusal = self._refusal(usual) if usual else None
        if usual and not refusal:
            return usual
        tried = self._first_options(offer)[: None if offer.sifts else _MOST_TRIALS]
        ways = (self._trial(offer, option) for option in tried)
        return next(filter(None, ways), refusal)

    def barred(self, offer: Offer) -> set[int]:
        """Return the codes of the options to leave out of the first menu, as they would fail."""
        taps = self._first_options(offer) if offer.sifts else []
        return {tap[1] for tap in taps if self._trial(offer, tap) is None}

    def _first_options(self, offer: Offer) -> list[tuple[int, int]]:
        form = Form()
        with suppress(NothingToPick):  # a later menu may be empty for this option alone
            offer.compose(form)
        first = form.menus[0] if form.menus else None
        if first is None or first.takes_many:
            return []
        return [(first.code, each.code) for each in first.options]

    def _trial(self, offer: Offer, tapped: tuple[int, int]) -> FilledOffer | None:
        filled = self.fill(offer, {}, tapped)
        return filled if filled and self._refusal(filled) is None else None

    def _refusal(self, filled: FilledOffer) -> Refusal | None:
        action = offers.runner_for(filled.action, self.timing, done=False)
        return offers.refusal_of(self.table, self.acting, action) if action else None

    def _moment(self) -> list[object]:
        """Return the state of the actors' turns, so that a stamp changes as play moves on."""
        fight = self.table.fight
        return [
            (fight.id, each.id, fight.order.seat(each.id).round, each.timing, each.has_acted)
            for each in self.acting
            if fight and each.timing is not Timing.FREE
        ]


def of(table: Table, character: Character | None) -> AvailableOffers:
    """Return the character's offers, or the GM's own if the character is None."""
    if character is None:
        block = gm_offers.block(table)
        return AvailableOffers(table, None, block, _in_order([*gm_offers.offers(table, block)]), {})
    actor = actors.of(table, character)
    made = [o for o in chain(*OFFERS.run(table, actor)) if o.for_deputies or not actor.by_deputy]
    return AvailableOffers(table, actor, [actor], _in_order(made), form.recall(table, character))


def _in_order(offers: list[Offer]) -> list[Offer]:
    return sorted(offers, key=lambda each: each.place)
