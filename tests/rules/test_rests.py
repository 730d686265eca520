from hypothesis import given
from hypothesis import strategies as st

from rules.combat.wounds import clear_wound, mark_wound, mend, rest_wounds
from rules.condition import HURT, NEAR_DEATH, SCRATCH, VERY_HURT, Condition, Wound
from rules.durations import DAY, WEEK
from supplements.fadad.rules.cell_adjustment import adjust_cells

BOXES = (3, 1, 1, 1, 1)


def having(*wounds):
    return Condition().with_wounds(wounds)


@given(
    st.lists(st.integers(SCRATCH, NEAR_DEATH), max_size=6),
    st.lists(st.integers(1, 10 * DAY), min_size=1, max_size=4),
)
def test_several_rests_heal_as_one_of_their_whole_length(rows, rests):
    wounded = Condition()
    for row in rows:
        wounded, _ = mark_wound(wounded, row, BOXES)
    by_stages = wounded
    for minutes in rests:
        by_stages = rest_wounds(by_stages, minutes, BOXES)
    assert by_stages == rest_wounds(wounded, sum(rests), BOXES)


def test_the_unhurt_bank_nothing():
    assert rest_wounds(Condition(), 6 * DAY, BOXES) == Condition()
    assert rest_wounds(having(Wound(HURT, 6 * DAY)), 3 * DAY, BOXES) == Condition()


def test_a_wound_that_overflows_starts_afresh():
    wounded, _ = mark_wound(having(Wound(HURT, 6 * DAY)), HURT, BOXES)
    assert rest_wounds(wounded, DAY, BOXES) == having(Wound(VERY_HURT, DAY))


def test_a_wound_keeps_its_rest_while_the_row_below_is_full():
    blocked = rest_wounds(having(Wound(HURT), Wound(VERY_HURT, 6 * DAY)), DAY, BOXES)
    assert blocked == having(Wound(HURT, DAY), Wound(VERY_HURT, WEEK))
    assert rest_wounds(blocked, 6 * DAY, BOXES) == having(Wound(HURT, 6 * DAY))


def test_healing_keeps_the_rest_and_clears_the_newest_wound():
    assert mend(having(Wound(VERY_HURT, DAY)), 1, BOXES) == having(Wound(HURT, DAY))
    assert adjust_cells(having(Wound(VERY_HURT, DAY)), VERY_HURT, BOXES) == having(Wound(HURT, DAY))
    assert clear_wound(having(Wound(HURT, DAY), Wound(HURT)), HURT) == having(Wound(HURT, DAY))
