"""Random fights through the real use cases, watched by a model that knows only the promises."""

from collections import Counter
from contextlib import suppress
from functools import partial

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from bot.core.refusal import Refusal
from bot.core.stored import dump, load
from bot.features.campaigns.settings import create
from bot.features.characters import editing, joining, npcs
from bot.features.fights import flow, lineup, turns
from bot.features.fights.turns import Delayed, Resumed
from bot.features.record import undoing
from bot.features.waiting.state import Timer
from bot.features.waiting.timers import TurnAnnounced
from bot.installed import installed
from bot.locales.catalogue import Language
from bot.practice.fakes import FIRST_MONDAY, ScriptedDice
from bot.store.campaigns import Campaign
from bot.table import initiative, roster
from bot.table.caller import Caller
from bot.table.documents import Document, DocumentCache, Documents, undo_data
from bot.table.hooks import conclude
from bot.table.record import LogEntry, Record
from bot.table.state import Character, Fight, Player, Settings
from bot.table.table import Table

KINDS = (Settings, Character, Player, Fight, Timer)
INSTALLED = installed()
GM = 1
PLAYERS = {"Ann": 2, "Bob": 3, "Cy": 4, "Di": 5}
MOVES = ["done"] * 6 + [
    "add",
    "remove",
    "move",
    "delay",
    "delay-until",
    "resume",
    "fall",
    "rise",
    "undo",
]


class Watched:
    def __init__(self, pools, surprised):
        self.campaign, self.documents, self.history = Campaign(1), [], []
        self.played = frozenset()  # each (combatant, round) whose turn has been played
        self.run(lambda t: create(t, "Test", "pulp", Language.ENGLISH, None))
        for (name, user), pool in zip(PLAYERS.items(), pools, strict=False):
            self.run(partial(joining.create, name=name, text=f"Weapons {pool}"), user)
        for name, pool in zip(("Rat", "Bat"), pools[4:], strict=True):
            self.run(partial(npcs.create, name=name, text=f"Weapons {pool}"))
        line = lineup.Lineup("Rat x2, Bat", "Ann, Bob, Cy", surprised)
        self.run(lambda table: lineup.start(table, line))

    def table(self, user=GM):
        documents = Documents(DocumentCache.of(self.documents))
        moment = (Caller(1, user), FIRST_MONDAY, ScriptedDice())
        return Table(
            self.campaign, documents, Record(None), *moment, INSTALLED, files=None, messages=None
        )

    def run(self, use_case, user=GM):
        table = self.table(user)
        use_case(table)
        conclude(table)
        self.documents = [each for kind in KINDS for each in table.documents.all(kind)]
        return table

    def turns_up(self):
        """Each combatant who is up, with the round of that turn."""
        table = self.table()
        return {(s.id, s.round) for s in table.fight.order.up(roster.able_ids(table, table.fight))}

    def make(self, move, first, second):
        table = self.table()
        present = roster.combatants(table, table.fight)
        if not present:
            return
        up = initiative.up(table, table.fight) or present
        one, other, actor = (
            group[n % len(group)] for group, n in ((present, first), (present, second), (up, first))
        )
        before, rounds = (
            self.turns_up(),
            {seat.id: seat.round for seat in table.fight.order.present},
        )
        if move == "undo":
            self.undo(before)
            return
        use_case = {
            "done": lambda t: turns.end_turn(t, actor.name),
            "add": lambda t: lineup.add(
                t,
                [lineup.Lineup("Rat"), lineup.Lineup(party="Di"), lineup.Lineup(party="Ann")][
                    first % 3
                ],
            ),
            "remove": lambda t: lineup.remove(t, one.name),
            "move": lambda t: lineup.move(t, one.name, other.name),
            "delay": lambda t: turns.delay(t, None, actor.name),
            "delay-until": lambda t: turns.delay(t, other.name, actor.name),
            "resume": lambda t: turns.resume(t, self.holder(one).name),
            "fall": lambda t: editing.set_field(t, "dead", "yes", one.name),
            "rise": lambda t: editing.set_field(t, "dead", "no", one.name),
        }[move]
        with suppress(Refusal):
            mover = self.holder(one) if move == "resume" else actor
            after = self.run(use_case)
            self.history.append(
                (undo_data(after.documents.differences()), after.events, self.played)
            )
            mover_id = mover.id if move in ("done", "delay", "delay-until", "resume") else None
            if move == "done":
                assert (actor.id, rounds[actor.id]) not in self.played, "acted twice in a round"
                self.played |= {(actor.id, rounds[actor.id])}
            self.check_nobody_is_skipped(after, before, rounds, mover_id)
            self.check_pings(after, before, mover_id)

    def holder(self, otherwise):
        table = self.table()
        holding = [seat.id for seat in table.fight.order.present if seat.delaying]
        return table.character(holding[0]) if holding else otherwise

    def undo(self, before):
        if self.history:
            undo, told, self.played = self.history.pop()
            passage = LogEntry(1, FIRST_MONDAY, GM, "gm", 1, 1, tuple(told), undo)
            if self.table().fight.waits_for_gm:
                before = set()  # nobody was being waited for
            after = self.run(lambda table: undoing.take_back(table, [passage]))
            pinged = self.pings(after)
            for who, _ in before & self.turns_up():
                # An undone delay gives back the very turn that it left, and so says so again.
                was_delayed = any(isinstance(each.event, Delayed | Resumed) for each in told)
                assert was_delayed or (after.character(who).owner or GM) not in pinged, "told twice"

    def pings(self, table):
        called = (told.event for told in table.events if isinstance(told.event, TurnAnnounced))
        return Counter(user for event in called for user in event.pings)

    def check_nobody_is_skipped(self, table, before, rounds, mover):
        able, now = roster.able_ids(table, table.fight), self.turns_up()
        if not table.fight.waits_for_gm:
            assert bool(now) == bool(able), "somebody can fight, but nobody is up"
        for seat in table.fight.order.present:
            if seat.id in able and seat.id in rounds and seat.id != mover:
                assert seat.round == rounds[seat.id], "lost a turn"
        assert {turn for turn in before if turn[0] in able and turn[0] != mover} <= now
        assert now.isdisjoint(self.played), "up for a turn already played"

    def check_pings(self, table, before, mover):
        pings, now = self.pings(table), self.turns_up()
        assert set(pings.values()) <= {1}
        was_held = table.as_loaded().fight.waits_for_gm
        for who, _ in () if was_held else before & now:
            user = table.character(who).owner or GM
            assert who == mover or user not in pings, "told twice"
        if table.fight.waits_for_gm:
            assert not pings, "called to a fight that looks over"
            return
        for who, _ in now - before:
            # Someone back on their feet within their own block was told when it opened.
            was_able = who in roster.able_ids(table.as_loaded(), table.as_loaded().fight)
            owner = table.character(who).owner
            assert owner is None or not was_able or owner in pings, "never told"

    def check_it_plays_on_fairly(self):
        if (fight := self.table().fight).waits_for_gm:
            self.run(partial(flow.play_on, fight_id=fight.id))
        table = self.table()
        able, turns_had = roster.able_ids(table, table.fight), {}
        for _ in range(4 * len(able)):
            who, round_number = min(self.turns_up(), key=lambda turn: turn[1])
            turns_had.setdefault(who, []).append(round_number)
            self.run(partial(turns.end_turn, name=table.character(who).name))
        assert set(turns_had) == able
        assert all(had == list(range(had[0], had[0] + len(had))) for had in turns_had.values())


# Shrinking a whole fight takes minutes, and the failing moves are printed without it.
@settings(max_examples=150, phases=[Phase.generate])
@given(
    pools=st.lists(st.integers(0, 5), min_size=6, max_size=6),
    surprised=st.sampled_from([None, "Ann", "enemies", "Bob, Bat"]),
    moves=st.lists(
        st.tuples(st.sampled_from(MOVES), st.integers(0, 7), st.integers(0, 7)),
        min_size=15,
        max_size=50,
    ),
)
def test_nobody_alive_is_skipped_acts_twice_in_a_round_or_is_told_twice(pools, surprised, moves):
    fight = Watched(pools, surprised)
    for move in moves:
        fight.make(*move)
    fight.check_it_plays_on_fairly()
    assert [load(dump(each), Document) for each in fight.documents] == fight.documents
