"""Opens, answers and withdraws questions, which are rolls that wait for a choice of spend."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from bot.core.refusal import Refusal
from bot.features.waiting.state import PendingRoll, Question
from bot.table import deputies, roster, scenes
from bot.table.deputies import DeputyAction
from bot.table.state import Character
from bot.table.table import Table

A = TypeVar("A", bound=PendingRoll)


def ask(table: Table, character: Character, asked: PendingRoll) -> None:
    """Ask a character's player what to spend on a roll, or roll now if there is no choice.

    Rolls with the same title that one command asks for in one channel share a question.
    """
    is_settled = character.is_npc and (character.standing_spend or not asked.asks_for_npcs)
    if is_settled or not asked.most(character.sheet):  # there is nothing to choose
        settle_with_standing_spend(table, character, asked)
        return
    earlier = table.documents.as_loaded()
    alike = (
        question
        for question in table.documents.all(Question)
        if earlier.get(Question, question.id) is None
        and question.channel_id == table.caller.channel_id
        and question.title == asked.title
        and character.id not in question.asks
    )
    question = next(alike, None) or Question(
        table.new_id(), table.caller.channel_id, {}, number=table.next_number
    )
    table.documents.put(replace(question, asks={**question.asks, character.id: asked}))


def answer(table: Table, spend: int, name: str | None) -> None:
    """Answer the oldest open question, looking in this channel first."""
    characters = [deputies.acting(table, name)] if name else _answered_for_by_caller(table)
    here = table.caller.channel_id
    for question in sorted(table.documents.all(Question), key=lambda q: q.channel_id != here):
        if character := next((each for each in characters if each.id in question.asks), None):
            settle(table, question, character, spend)
            return
    raise Refusal("answer-for-whom" if table.is_gm and not name else "nothing-to-answer")


def answer_button(table: Table, question_id: int, spend: int) -> None:
    question, character = asked_of_caller(table, question_id)
    settle(table, question, character, spend)


def asked_of_caller(table: Table, question_id: int) -> tuple[Question, Character]:
    """Return an open question and the character for whom the caller can answer it, or refuse."""
    question = _open(table, question_id)
    characters = _answered_for_by_caller(table)
    if character := next((each for each in characters if each.id in question.asks), None):
        return question, character
    if any(each.id in question.answered for each in characters):
        raise Refusal("already-answered")
    raise Refusal("answer-for-whom" if table.is_gm else "not-asked")


def roll_the_rest(table: Table, question_id: int) -> None:
    """Let a GM close a question, rolling for everyone who has not answered."""
    table.require_gm()
    settle_rest(table, _open(table, question_id))


def settle_rest(table: Table, question: Question) -> None:
    """Close a question, rolling with the standing spend of each character yet to answer."""
    table.documents.remove(question)
    for character_id, asked in question.asks.items():
        settle_with_standing_spend(table, table.character(character_id), asked)
    deputies.announce_acting(table, map(table.character, question.asks), DeputyAction.ROLLED)


def settle(table: Table, question: Question, character: Character, spend: int) -> None:
    """Take one character's answer to a question, and make their roll with that spend."""
    _stop_asking(table, question, character.id)
    if not scenes.includes(table, question.channel_id):  # a scene's rolls stay in it
        table = table.in_channel(question.channel_id)
    question.asks[character.id].settle(table, character, spend)
    deputies.announce_acting(table, [character])


def settle_with_standing_spend(table: Table, character: Character, asked: PendingRoll) -> None:
    asked.settle(table, character, standing_spend(character, asked))


def standing_spend(character: Character, asked: PendingRoll) -> int:
    """Return the character's default spend, limited to what they can pay for this roll."""
    return min(character.standing_spend, asked.most(character.sheet))


def open_asks(table: Table, kind: type[A]) -> list[A]:
    """Return the unanswered rolls of that type in every open question."""
    asks = (each for question in table.documents.all(Question) for each in question.asks.values())
    return [each for each in asks if isinstance(each, kind)]


def withdraw(table: Table, unwanted: Callable[[PendingRoll], bool]) -> None:
    """Remove the rolls that `unwanted` picks from every open question, without making them."""
    for question in table.documents.all(Question):
        if gone := [each for each, asked in question.asks.items() if unwanted(asked)]:
            _stop_asking(table, question, *gone)


def drop_departed_characters(table: Table) -> None:
    """Remove the characters who have left play from every open question."""
    for question in table.documents.all(Question):
        table.documents.fetch(Character, question.asks)
        if gone := [
            who for who, asked in question.asks.items() if not _is_playing(table, who, asked)
        ]:
            _stop_asking(table, question, *gone)


def _is_playing(table: Table, character_id: int, asked: PendingRoll) -> bool:
    found = table.documents.get(Character, character_id)
    if found is None or found.retired or not found.sheet.in_play:
        return False
    return asked.asks_for_npcs or not found.is_npc


def _stop_asking(table: Table, question: Question, *character_ids: int) -> None:
    answered = (*question.answered, *character_ids)
    left = {each: asked for each, asked in question.asks.items() if each not in answered}
    if left:
        table.documents.put(replace(question, asks=left, answered=answered))
    else:
        table.documents.remove(question)


def _open(table: Table, question_id: int) -> Question:
    question = table.documents.get(Question, question_id)
    if question is None:
        raise Refusal("question-settled")
    return question


def _answered_for_by_caller(table: Table) -> list[Character]:
    asked = (table.character(who) for q in table.documents.all(Question) for who in q.asks)
    party = (*roster.whole_party(table), *(c for c in asked if c.is_npc)) if table.is_gm else ()
    handed_over = (c for c in party if table.caller.user_id in roster.users_to_ping(table, c))
    return [*roster.owned(table), *handed_over, *deputies.covered(table)]
