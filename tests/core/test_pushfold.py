import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from railbird_core.icm import prize_values, values_after_hand
from railbird_core.pushfold.advice import Spot, advise
from railbird_core.pushfold.solver import CACHED_SPOTS, solve
from railbird_core.pushfold.table import Table
from tests import reference
from tools.simulation import simulate

CHIP = 0.25  # big blinds


@st.composite
def endings(draw):
    stacks = draw(st.lists(st.integers(1, 60).map(lambda chips: chips * CHIP), min_size=2, max_size=10))
    prizes = sorted(draw(st.lists(st.integers(1, 100), min_size=1, max_size=len(stacks))), reverse=True)
    table = Table(tuple(stacks), *draw(st.sampled_from([(0, 0), (CHIP, 0), (0, 1)])), prizes=tuple(prizes))
    places = draw(st.dictionaries(st.integers(0, len(stacks) - 1), st.integers(0, 2), min_size=1, max_size=3))
    places = {seat: 1 for seat in range(table.players) if table.is_blinded_in(seat)} | places
    return table, [tuple(seat for seat in places if places[seat] == place) for place in sorted(set(places.values()))]


@given(endings())
def test_chips_and_prizes_are_conserved(ending):
    table, finish = ending
    after = table.settle(finish)
    assert min(after) >= 0 and sum(after) == pytest.approx(sum(table.stacks))
    assert values_after_hand(table.stacks, np.array([after]), table.prizes).sum() == pytest.approx(sum(table.prizes))


@given(endings().filter(lambda ending: not ending[0].big_blind_ante))
def test_side_pots_are_those_of_a_dealer_who_counts_chip_by_chip(ending):
    table, finish = ending
    blinds, all_in = [*[0] * (table.players - 2), 0.5, 1], sum(finish, ())
    put_in = [
        stack if seat in all_in else min(stack, blinds[seat] + table.ante) for seat, stack in enumerate(table.stacks)
    ]
    taken = reference.pots([round(amount / CHIP) for amount in put_in], finish)
    assert table.settle(finish) == pytest.approx(np.array(table.stacks) - put_in + CHIP * np.array(taken))


def test_the_big_blind_ante_goes_to_the_main_pot():
    # The short stack wins 3 from each of the others, and the ante. The big blind's other 6 win the side pot.
    assert Table((3, 20, 10), big_blind_ante=1).settle([(0,), (2,), (1,)]) == [10, 11, 12]


@given(st.lists(st.integers(1, 9999), min_size=2, max_size=6), st.lists(st.integers(1, 99), min_size=1, max_size=6))
def test_icm_is_the_sum_over_finishing_orders(stacks, prizes):
    prizes = sorted(prizes, reverse=True)[: len(stacks)]
    assert prize_values(np.array([stacks], float), prizes)[0] == pytest.approx(reference.icm(stacks, prizes))


@pytest.mark.parametrize(("hero", "all_in"), [(0, ()), (3, (1,)), (3, (0, 1))])
def test_winner_takes_all_is_chip_ev(hero, all_in):
    chips, prizes = (advise(Spot(Table((17, 25, 6, 14), prizes=pay), hero, all_in)) for pay in ((), (620,)))
    assert prizes.ev / 10 == pytest.approx(chips.ev, abs=0.005)
    assert np.abs(prizes.range.weights - chips.range.weights).mean() < 0.002


@pytest.mark.parametrize("players", [2, 3, 6, 9])
def test_nobody_gains_by_deviating(players):
    assert 0 <= advise(Spot(Table((10.0,) * players), 0)).gain <= 0.001


@pytest.mark.parametrize(
    ("table", "hero"),
    [
        (Table((10, 10)), 0),
        (Table((8, 3, 12), ante=0.1), 0),
        (Table((6, 9, 0.4, 7), big_blind_ante=1), 0),
        (Table((17, 25, 6, 14), prizes=(50, 30, 20)), 1),
    ],
)
def test_real_deals_give_the_models_ev(table, hero):
    deals = simulate(table, hero, batches=4, bunching=False)
    for pushes in (True, False):
        gap = (deals.gained - deals.model_ev)[(deals.model_ev > 0) == pushes]
        assert abs(gap.mean()) < 0.02 + 3 * gap.std() / np.sqrt(len(gap))


def test_spots_are_cached_within_a_bound():
    for stack in np.linspace(1.1, 1.9, CACHED_SPOTS + 5).tolist():
        last = advise(spot := Spot(Table((stack, stack)), 0))
    assert advise(spot) is last
    assert advise.cache_info().currsize == solve.cache_info().currsize == CACHED_SPOTS
