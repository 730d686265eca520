import pytest

from rules.turns import Turn, TurnSlot, next_turn, runs_out

A, B, C = ORDER = [TurnSlot(place, 0, name) for place, name in enumerate("ABC")]


def ends_at(timer, order, own):
    now = Turn(7, 1, A)
    while not runs_out(timer, now, order, own):
        now = next_turn(now, order)
    return now.round, now.slot.id


@pytest.mark.parametrize(
    ("timer", "order", "own", "end"),
    [
        (Turn(7, 2, B), ORDER, A, (2, "B")),
        (Turn(7, 2, B), [A, C], C, (1, "C")),  # its turn has left, so the bearer's next stands in
        (Turn(7, 2, B), [A, C], A, (2, "A")),
        (Turn().later(1), ORDER, C, (2, "A")),  # from before the fight
        (Turn(5, 40, C), ORDER, C, (2, "A")),  # from another fight
        (Turn(7, 4, C), ORDER, None, (4, "C")),
    ],
)
def test_when_a_timer_ends(timer, order, own, end):
    assert ends_at(timer, order, own) == end


def test_the_order_carries_on_from_a_slot_that_has_left_it():
    assert [next_turn(Turn(7, 1, slot), [A, C]) for slot in (B, C)] == [Turn(7, 1, C), Turn(7, 2, A)]
