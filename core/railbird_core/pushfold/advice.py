"""One player's decision, read off the solved game."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from railbird_core.arrays import Floats
from railbird_core.errors import PokerError
from railbird_core.game.actions import Move
from railbird_core.game.reads import Read
from railbird_core.game.spot import Spot
from railbird_core.pushfold.endings import Endings
from railbird_core.pushfold.game import Game, Setup
from railbird_core.pushfold.limits import require_push_or_fold
from railbird_core.pushfold.payoffs import pot_shares
from railbird_core.pushfold.pot import Pot
from railbird_core.pushfold.solver import CACHED_SPOTS, solve
from railbird_core.ranges import Range
from railbird_core.tournament.valuation import valuation

# When a hand's two choices are this close, in big blinds, the solver's mix is a better guide than the sign.
INDIFFERENT = 0.004


def stated_play(spot: Spot) -> dict[int, Read]:
    """How the opponents whose ranges are given go all-in. One who has done so came in with the range that they hold."""
    all_in = spot.seats_that(Move.ALL_IN)
    reads = {seat: Read(calls=spot.reads[seat].holds) for seat in all_in}
    reads |= {seat: spot.reads[seat] for seat in left_to_act(spot)}
    return {seat: read for seat, read in reads.items() if read.calls}


def left_to_act(spot: Spot) -> tuple[int, ...]:
    return (*range(spot.hero + 1, spot.table.players), *spot.seats_that(Move.CALL))


@dataclass(frozen=True, eq=False)
class Advice:
    """Arrays are by class. Values are against folding, in big blinds or, with prizes, in their unit."""

    spot: Spot
    range: Range
    ev: Floats
    all_fold: Floats
    steal: Floats  # the value when nobody else comes in
    equity: Floats  # in the main pot, when there is a showdown
    swing: float  # what winning that showdown is worth over losing it
    others: dict[int, Range]  # how each opponent got all-in, or would be the first to call
    gain: float


def _as_range(frequency: Floats, edge: Floats) -> Range:
    played = np.where(np.abs(frequency - 0.5) < 0.45, np.round(frequency.astype(float), 2), frequency > 0.5)
    return Range.of_classes(np.where(np.abs(edge) < INDIFFERENT, played, edge > 0))


def advise(spot: Spot) -> Advice:
    """For every hand, so the hero's own is ignored."""
    if Pot.of(spot).is_blinded_in(spot.hero):
        raise PokerError("Your blind or ante already puts you all-in, so there is nothing to decide")
    require_push_or_fold(spot)
    return solved_advice(spot.holding(None))


@lru_cache(CACHED_SPOTS)
def solved_advice(spot: Spot) -> Advice:
    pot, all_in, stated = Pot.of(spot), spot.seats_that(Move.ALL_IN), stated_play(spot)
    known = {seat: spot.reads[seat] for seat in pot.limpers if spot.reads[seat].holds} | stated
    setup = Setup(pot, min((*all_in, spot.hero)), tuple(known.items()), spot.hero if stated else 0)
    game = Game(setup)
    mine, hero = game.decision((*all_in, spot.hero)), game.seats.index(spot.hero)
    blinded_in = [seat for seat in left_to_act(spot) if pot.is_blinded_in(seat)]
    unchallenged = game.decision((*all_in, spot.hero, *blinded_in))
    solution = solve(setup)

    shares = Endings(game.tree, pot_shares(game.tree))
    for endings in (game.endings, shares):
        game.read(solution.strategy, endings)
    ending = game.play_on(solution.joins, mine, hero + 1)[1]
    edge, values = solution.edge[mine].astype(float), game.endings.values[:, hero]
    folding = (ending * values).sum(axis=0) - edge
    showdowns = np.array([len(group) > 1 for group in game.tree.groups])
    contested = ending[showdowns] + 1e-30
    equity = (contested * shares.values[showdowns, hero]).sum(axis=0) / contested.sum(axis=0)

    def played(*seats: int) -> Range:
        row = game.decision(seats)
        return (
            _as_range(solution.strategy[row], solution.edge[row])
            if game.free[row]
            else Range.of_classes(game.fixed[row].clip(0, 1))
        )

    others = {seat: played(*all_in[: turn + 1]) for turn, seat in enumerate(all_in)}
    if not all_in:
        others = {seat: played(spot.hero, seat) for seat in left_to_act(spot)}
    scale = valuation(spot.table).per_blind
    return Advice(
        spot,
        range=Range.of_classes(edge > 0) if stated else played(*all_in, spot.hero),
        ev=edge * scale,
        all_fold=ending[~showdowns].sum(axis=0).astype(float),
        steal=(values[unchallenged] - folding) * scale,
        equity=equity.astype(float),
        swing=_swing(game, unchallenged, hero) * scale,
        others=others | {seat: read.calling for seat, read in stated.items()},
        gain=solution.gain,
    )


def _swing(game: Game, ending: int, hero: int) -> float:
    size = len(game.tree.groups[ending])
    if size == 1:
        return 0.0
    row = game.tree.decisions[size][:, -1].tolist().index(ending)
    paid, share = (payoffs[size][row, :, hero] for payoffs in (game.endings.payoffs, pot_shares(game.tree)))
    return float(paid[share == 1].mean() - paid[share == 0].mean())
