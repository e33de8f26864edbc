"""Renders the GM's list of clues, and the events of clues, benefits and havens."""

from bot.modes.gumshoe import buttons
from bot.modes.gumshoe.benefits import BenefitBought, BenefitOffered
from bot.modes.gumshoe.clues import Clue, CluePlanted, CluesDropped
from bot.modes.gumshoe.refreshing import HavenOpened, HavenUsed
from bot.modes.gumshoe.rules.sanity import LARGEST_REVELATION
from bot.modes.gumshoe.sanity import SanityLossAsked
from bot.modes.gumshoe.searching import Searched
from bot.render.draft import Draft, describe
from bot.render.formatter import channel_link, mentions


def write_planted(view: tuple[list[Clue], int], draft: Draft) -> None:
    clues, elsewhere = view
    write_clues(clues, draft)
    if elsewhere:
        draft.say("clues-elsewhere", count=elsewhere)
    elif not clues:
        draft.say("no-clues")


def write_clues(clues: list[Clue], draft: Draft) -> None:
    for clue in clues:
        formatter = draft.formatter
        found = clue.found and formatter.say("clue-found")
        where = clue.thread and formatter.say("clue-only-in", channel=channel_link(clue.thread))
        scene = clue.scene and formatter.say("scene-number", n=clue.scene)
        private = clue.private and formatter.say("clue-private")
        draft.heading(None, formatter.bold(clue.labels), clue.place, scene, where, private, found)
        draft.say("quotation", text=clue.text)
        if clue.file:
            draft.add(formatter.join(" ", "📎", clue.file.name))
        if clue.sanity is not None:
            draft.say("clue-sanity", loss=clue.sanity)
        for benefit in clue.benefits:
            draft.say("clue-benefit", cost=benefit.cost, text=benefit.text)


@describe.register
def _clue_planted(event: CluePlanted, draft: Draft) -> None:
    draft.say("clue-planted")
    write_clues([event.clue], draft)
    if event.nobody_can_find:
        draft.say("clue-unfindable", ability=event.clue.labels)


@describe.register
def _clues_dropped(event: CluesDropped, draft: Draft) -> None:
    draft.say("clues-dropped")
    write_clues(list(event.clues), draft)


@describe.register
def _searched(event: Searched, draft: Draft) -> None:
    draft.heading(event.who, event.ability)
    for text in event.found:
        draft.say("clue-text", text=text)
    for file in event.files.values():
        draft.attach(file)
    if not event.is_trained:
        draft.say("clue-untrained", who=event.who)
    elif not event.found:
        _ask_gm(draft, event.who, event.pings)


def _ask_gm(draft: Draft, who: str, pings: tuple[int, ...], question: str = "clue-ask-gm") -> None:
    draft.add(draft.formatter.join(" ", draft.formatter.say(question, who=who), mentions(pings)))
    draft.ping(pings)


@describe.register
def _price_asked(event: SanityLossAsked, draft: Draft) -> None:
    _ask_gm(draft, event.who, event.gms, "revelation-ask-gm")
    for loss in range(LARGEST_REVELATION + 1):
        label = draft.formatter.say("button-sanity-cost", loss=loss)
        draft.button(label, buttons.PRICE_REVELATION, event.revelation, loss)


@describe.register
def _benefit_offered(event: BenefitOffered, draft: Draft) -> None:
    label = draft.formatter.say("button-accept")
    draft.split_if_has_button(label)
    key = "benefit-offered" if event.benefit else "benefit-hinted"
    abilities = draft.formatter.join(" / ", event.ability, *event.other_abilities)
    draft.say(key, ability=abilities, points=event.points)
    if event.benefit:
        draft.say("quotation", text=event.benefit)
    draft.button(label, buttons.ACCEPT_OFFER, event.offer, primary=True)


@describe.register
def _benefit_bought(event: BenefitBought, draft: Draft) -> None:
    draft.heading(
        event.who, draft.formatter.say("spends", ability=event.ability, points=event.points)
    )
    for text in filter(None, (event.benefit, event.reveal)):
        draft.say("quotation", text=text)
    if event.asks_gms or event.is_question:
        _ask_gm(draft, event.who, event.asks_gms)


@describe.register
def _haven_opened(event: HavenOpened, draft: Draft) -> None:
    draft.say("haven-opened", names=event.names)
    draft.add(
        draft.formatter.join(" ", draft.formatter.say("haven-explained"), mentions(event.players))
    )
    draft.ping(event.players)
    draft.button(draft.formatter.say("button-refresh"), buttons.USE_HAVEN, primary=True)


@describe.register
def _haven_used(event: HavenUsed, draft: Draft) -> None:
    draft.heading(event.who, draft.formatter.say("haven-used"))
