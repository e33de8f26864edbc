"""What the table may be waiting for: a turn, an answer or a post."""

from collections.abc import Iterator
from functools import partial

from bot.features.fights import queueing, turns
from bot.features.panel.actors import Actor, Timing
from bot.features.panel.form import Form, numbers
from bot.features.panel.offers import Deed, Offer, at_once, free
from bot.features.waiting import questions, waits
from bot.features.waiting.state import Question
from bot.table.table import Table

MOST_SPEND = 10


def offers(table: Table, actor: Actor) -> Iterator[Offer]:
    for question in table.documents.all(Question):
        if actor.id in question.asks:
            compose, title = partial(_answer, table, actor, question), question.title
            yield Offer("answer", compose, 0, title, question.id, for_deputies=True, is_urgent=True)
    if actor.timing is Timing.UP:
        delay = at_once(free(turns.delay, None, actor.name))
        finish = at_once(free(turns.finish, [actor.character]))
        if not actor.has_acted:
            yield Offer("delay", delay, place=80, for_deputies=True)
        yield Offer("end-turn", finish, place=81, for_deputies=True, is_urgent=actor.has_acted)
    elif actor.timing is Timing.WAITING:
        yield Offer("resume", at_once(free(turns.resume, actor.name)), place=5, is_urgent=True)
    if queued := queueing.of(table, actor.id):
        yield Offer("unqueue", at_once(free(queueing.cancel, queued.id)), place=82, id=queued.id)
    if wait := waits.here(table):
        passing = at_once(free(waits.add_nothing, wait, actor.name))
        if actor.character.player in wait.owing:
            yield Offer("pass", passing, place=95, id=wait.id)


def _answer(table: Table, actor: Actor, question: Question, form: Form) -> Deed:
    ask = question.asks[actor.id]
    chances = ask.chances(table, actor.character)
    most = len(chances) - 1 if chances else min(ask.most(actor.sheet), MOST_SPEND)
    spend = form.one("spend", numbers(range(most + 1), chances))
    return free(questions.settle, question, actor.character, spend)
