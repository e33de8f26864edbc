from bot.rules.turns import seating
from bot.rules.turns.order import Early, Seat, Side, begin, end_turn, open_early, step


class Fight:
    """Capitals are the party and small letters the enemies, in order of initiative."""

    def __init__(self, names, unaware=""):
        seats = [seat(name, -10 * place) for place, name in enumerate(names)]
        self.able = {ord(name) for name in names}
        self.passed = ""
        self.set(begin(seats, {ord(name) for name in unaware}))

    def set(self, order):
        while True:
            order, reached = step(order, self.able)
            if reached is None:
                self.order = order
                return self.up
            self.passed += "" if reached.opened else chr(reached.seat)

    @property
    def up(self):
        return " ".join(f"{chr(each.id)}{each.round}" for each in self.order.up(self.able))

    def done(self, names):
        for name in names:
            self.set(end_turn(self.order, ord(name)))
        return self.up

    def blocks(self, count):
        seen = []
        for _ in range(count):
            seen.append(self.up)
            self.done(self.up[::3])
        return seen

    def fall(self, name):
        self.able.discard(ord(name))
        return self.set(self.order)

    def rise(self, name):
        self.able.add(ord(name))
        return self.set(self.order)

    def add(self, name, rank):
        self.able.add(ord(name))
        return self.set(seating.add(self.order, seat(name, rank)))

    def early(self):
        order = open_early(self.order, self.able)
        self.set(order)
        return "".join(chr(each.id) for each in order.queue() if each.early is Early.OPEN)


def seat(name, rank):
    return Seat(ord(name), Side.PARTY if name.isupper() else Side.ENEMIES, (rank,))


def test_neighbours_of_one_side_are_up_together_and_the_order_repeats():
    assert Fight("ABxyCz").blocks(5) == ["A1 B1", "x1 y1", "C1", "z1", "A2 B2"]


def test_the_next_block_opens_when_the_last_of_this_one_is_done():
    fight = Fight("ABx")
    assert fight.done("B") == "A1"
    assert fight.done("A") == "x1"


def test_a_block_runs_on_across_the_end_of_a_round():
    assert Fight("AxB").blocks(5) == ["A1", "x1", "B1 A2", "x2", "B2 A3"]


def test_a_block_holds_each_combatant_once():
    fight = Fight("AB")
    assert fight.done("A") == "B1"
    assert fight.done("B") == "A2 B2"


def test_the_aware_get_a_surprise_round_that_never_merges_with_round_one():
    assert Fight("AxB", unaware="x").blocks(4) == ["A0 B0", "A1", "x1", "B1 A2"]


def test_there_is_no_surprise_round_if_all_are_unaware():
    assert Fight("Ax", unaware="Ax").up == "A1"


def test_blocks_join_at_once_over_the_fallen():
    fight = Fight("AxBy")
    assert fight.fall("x") == "A1 B1"
    assert fight.passed == ""
    assert fight.done("AB") == "y1"
    assert fight.passed == "x"


def test_someone_revived_within_their_block_still_gets_the_turn():
    fight = Fight("xABy")
    fight.fall("B")
    assert fight.done("x") == "A1"
    assert fight.rise("B") == "A1 B1"


def test_an_enemy_revived_inside_a_joined_block_takes_no_turn_from_it():
    fight = Fight("AxBy")
    fight.fall("x")
    assert fight.rise("x") == "A1 B1"
    assert fight.done("AB") == "x1 y1"


def test_the_order_rests_while_nobody_can_fight():
    fight = Fight("Ax")
    fight.fall("x")
    assert fight.fall("A") == ""
    assert fight.rise("A") == "A2"


def test_a_newcomer_acts_this_round_only_if_their_place_is_still_to_come():
    fight = Fight("AxBy")
    fight.done("A")
    assert fight.add("C", rank=5) == "x1"
    assert fight.add("D", rank=-15) == "x1"
    assert fight.blocks(4) == ["x1", "D1 B1", "y1", "C2 A2"]


def test_an_enemy_added_inside_a_block_waits_for_it():
    fight = Fight("ABx")
    assert fight.add("y", rank=-5) == "A1 B1"
    assert fight.done("AB") == "y1 x1"


def test_leaving_and_coming_back_gains_no_turn():
    fight = Fight("AxB")
    fight.done("A")
    fight.set(seating.remove(fight.order, ord("A")))
    fight.add("A", rank=-99)
    assert fight.blocks(2) == ["x1", "B1 A2"]


def test_delaying_until_after_someone_changes_the_order_for_good():
    fight = Fight("ABxCy")
    fight.set(seating.delay_until(fight.order, ord("A"), ord("x")))
    assert fight.blocks(7) == ["B1", "x1", "A1 C1", "y1", "B2", "x2", "A2 C2"]


def test_a_held_turn_is_taken_just_ahead_of_whoever_is_up():
    fight = Fight("AxBy")
    assert fight.set(seating.delay(fight.order, ord("A"))) == "x1"
    fight.done("x")
    assert fight.set(seating.resume(fight.order, ord("A"), fight.able)) == "A1 B1"
    assert fight.blocks(3) == ["A1 B1", "y1 x2", "A2 B2"]


def test_a_held_turn_lapses_when_its_own_place_comes_round():
    fight = Fight("Ax")
    fight.set(seating.delay(fight.order, ord("A")))
    assert fight.done("x") == "A2"
    assert not fight.order.seat(ord("A")).delaying


def test_moving_someone_who_has_acted_gives_no_second_turn():
    fight = Fight("AxBy")
    fight.done("A")
    fight.set(seating.move(fight.order, ord("A"), after=ord("B")))
    assert fight.blocks(4) == ["x1", "B1", "y1 x2", "B2 A2"]


def test_a_late_gm_opens_every_party_turn_left_in_the_round():
    fight = Fight("AxByC")
    fight.done("A")
    assert fight.early() == "BC"


def test_with_none_left_in_the_round_the_next_block_is_opened():
    fight = Fight("ABxCy")
    fight.done("ABxC")
    assert fight.early() == "AB"


def test_whoever_finished_early_is_not_asked_again():
    fight = Fight("xABy")
    fight.early()
    assert fight.done("A") == "x1"
    assert fight.done("x") == "B1"
    assert fight.blocks(3) == ["B1", "y1 x2", "A2 B2"]
