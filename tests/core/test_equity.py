"""Every fast path against the slow enumeration, and the sampler against the exact paths."""

from unittest import mock

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from railbird_core import PokerError, Range
from railbird_core.dealing import TARGET_ERROR
from railbird_core.evaluator import evaluator
from railbird_core.game.spot import Spot
from railbird_core.kernels.rank_classes import count_boards
from railbird_core.kernels.three_way import count_three
from railbird_core.showdown import sampling
from railbird_core.showdown.equity import equity
from railbird_core.showdown.run_outs import every_run_out
from railbird_core.showdown.shares import payouts
from railbird_grammar import parse_range
from tests import reference
from tests.asking import cards
from tests.sampling import cases


def deal_spot(rng, players, board_size, combos, deck_size):
    """Few live cards make clashes, splits and flushes common, and keep the enumeration short."""
    live = rng.sample(rng.choice([range(52), range(26, 52), range(0, 52, 2)]), deck_size)
    hands = [(high, low) for high in live[board_size:] for low in live if low < high]
    ranges = [
        {hand: rng.choice([1, 1, 0.5, 0.03]) for hand in rng.sample(hands, rng.randint(1, combos))}
        for _ in range(players)
    ]
    return ranges, tuple(live[:board_size]), tuple(card for card in range(52) if card not in live)


def as_range(weights):
    return Range([weights.get(hand, 0) for hand in reference.COMBOS])


def figures(showdown):
    return np.array([(share.equity, share.win, share.tie) for share in showdown.shares])


@settings(max_examples=150)
@given(st.randoms(use_true_random=True), st.integers(2, 5), st.sampled_from([0, 3, 4, 5]))
def test_exact_equity_is_the_enumeration(rng, players, board_size):
    ranges, board, dead = deal_spot(
        rng, players, board_size, 12 // players + 1, 2 * players + (10 if board_size else 8)
    )
    expected = reference.showdown(ranges, board, dead)
    if expected is None:
        with pytest.raises(PokerError):
            Spot.showdown(list(map(as_range, ranges)), board, dead)
        return
    result = equity(Spot.showdown(list(map(as_range, ranges)), board, dead))
    assert result.exact
    assert figures(result) == pytest.approx(np.array(expected), abs=1e-9)


@settings(max_examples=20)
@given(st.randoms(use_true_random=True), st.integers(3, 5))
def test_the_sweep_is_the_enumeration(rng, board_size):
    ranges, board, dead = deal_spot(rng, 2, board_size, 12, 15)
    assume(expected := reference.showdown(ranges, board, dead))
    with mock.patch("railbird_core.showdown.equity.FEW_HANDS", 0):
        result = equity(Spot.showdown(list(map(as_range, ranges)), board, dead))
    assert figures(result) == pytest.approx(np.array(expected), abs=1e-9)


@settings(max_examples=40)
@given(st.randoms(use_true_random=True), st.integers(3, 5))
def test_three_way_counting_is_the_enumeration(rng, board_size):
    ranges, board, dead = deal_spot(rng, 3, board_size, 12, 15)
    assume(expected := reference.showdown(ranges, board, dead))
    spot = Spot.showdown(list(map(as_range, ranges)), board, dead)
    tally = count_three(evaluator(), every_run_out(spot), np.array([holding.weights for holding in spot.ranges]))
    assert pytest.approx(np.array(expected), abs=1e-9) == (tally @ payouts(3) / tally.sum()).reshape(3, 3).T


@pytest.mark.parametrize("texts", [("AKs:0.5,55", "QQ,87s:0.2"), ("AhKh,AsQd:0.3", "AhAd:0.7,KhQh,7c7d")])
def test_the_table_is_the_count_of_boards(texts):
    ranges = list(map(parse_range, texts))
    listed = [{reference.COMBOS[combo]: holding.weights[combo] for combo in holding.held} for holding in ranges]
    hands, weights, _ = zip(*reference.deals(listed, ()), strict=True)
    deals = np.array([[reference.COMBOS.index(hand) for hand in deal] for deal in hands], np.uint16)
    tally = count_boards(evaluator(), deals, np.array(weights), 0)
    assert figures(equity(Spot.showdown(ranges))).T.ravel() == pytest.approx(tally @ payouts(2) / tally.sum())


@pytest.mark.parametrize(
    ("texts", "board", "dead", "in_turn"),
    [
        (("AA,KK", "KK,QQ:0.3", "QQ,AA"), "", "", False),
        (("AA,KK", "KK,QQ:0.3", "QQ,AA"), "", "", True),
        (("random", "TT+,AT+:0.4", "20%"), "7h9sJh", "2c", False),
        (("AsAh,KK:0.002", "AsKs,QQ:0.004", "AJs+"), "7h9sJh2c", "", False),
        (("AK,JJ:0.5", "QQ+"), "", "As", False),
    ],
)
def test_95_percent_of_samples_fall_in_their_95_percent_interval(texts, board, dead, in_turn, monkeypatch):
    spot = Spot.showdown(list(map(parse_range, texts)), cards(board), cards(dead))
    truth = equity(spot)
    assert truth.exact
    if in_turn:
        monkeypatch.setattr(sampling, "STOCK_WORK", 1000)
        monkeypatch.setattr(sampling, "POOL", 256)  # dealing in turn is slow, so each sample has fewer deals
    error = 0.004 if in_turn else 0.002
    samples = [sampling.sample(spot, seed, error).shares[0] for seed in range(cases(100 if in_turn else 200))]
    scores = np.array([(share.equity - truth.shares[0].equity) / share.stderr for share in samples])
    inside = np.mean(np.abs(scores) <= 1.96)
    slack = 0.05 * (100 if in_turn else 200) / len(scores)
    assert 0.95 - slack <= inside <= 0.94 + slack
    assert abs(scores.mean()) < 3.5 / np.sqrt(len(scores))  # no bias


def test_a_sample_reaches_its_target_and_repeats():
    spot = Spot.showdown([parse_range(text) for text in ("10%", "20%", "30%", "random")])
    result = equity(spot)
    assert not result.exact and 0 < result.stderr <= TARGET_ERROR
    assert result.shares == equity(spot).shares


def test_ten_tight_ranges_get_an_error_bar():
    result = equity(Spot.showdown([parse_range("TT+,AT+,KT+,QT+,JT")] * 9 + [parse_range("TT+,AT+")]))
    assert not result.exact and 0 < result.stderr < 0.005
    assert sum(share.equity for share in result.shares) == pytest.approx(1)
