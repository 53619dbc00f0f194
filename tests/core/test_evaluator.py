import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from railbird_core.cards import avoids
from railbird_core.evaluator import categories, category, evaluate, strengths
from tests import reference
from tools.tables.boards import distinct_boards

PUBLISHED = [23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184, 224_848, 41_584]


def test_category_counts_over_all_five_card_hands():
    counts = np.zeros(9, np.int64)
    for board, stands_for in distinct_boards(3):
        counts += stands_for * np.bincount(categories(strengths(board)[avoids(board)]), minlength=9)
    # Five cards split into a flop and a hand in 10 ways.
    assert (counts / 10).tolist() == [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40]


@pytest.mark.whole_table
def test_category_counts_over_all_seven_card_hands():
    counts = np.zeros(9, np.int64)
    for board, stands_for in distinct_boards(5):
        counts += stands_for * np.bincount(categories(strengths(board)[avoids(board)]), minlength=9)
    # Seven cards split into a board and a hand in 21 ways.
    assert counts.tolist() == [21 * count for count in PUBLISHED]


@settings(max_examples=500)
@given(st.randoms(), st.integers(5, 7), st.sampled_from([range(52), range(28), range(0, 52, 2), range(28, 52)]))
def test_hands_rank_as_the_rules_say(rng, size, deck):
    one, other = (tuple(rng.sample(deck, size)) for _ in range(2))
    assert category(evaluate(one)) == reference.value(one)[0]
    assert (evaluate(one) > evaluate(other)) == (reference.value(one) > reference.value(other))
    assert (evaluate(one) == evaluate(other)) == (reference.value(one) == reference.value(other))
