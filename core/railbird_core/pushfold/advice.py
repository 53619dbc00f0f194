"""One player's decision, read off the solved game."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from railbird_core.arrays import Floats
from railbird_core.errors import PokerError
from railbird_core.folding import Opponent
from railbird_core.pushfold.endings import Endings
from railbird_core.pushfold.game import Game, Setup
from railbird_core.pushfold.payoffs import pot_shares, prize_per_blind
from railbird_core.pushfold.solver import CACHED_SPOTS, solve
from railbird_core.pushfold.table import Table
from railbird_core.ranges import Range

# When a hand's two choices are this close, in big blinds, the solver's mix is a better guide than the sign.
INDIFFERENT = 0.004


@dataclass(frozen=True)
class Spot:
    """The hero is to act. `all_in` have gone all-in, and everyone else before the hero has folded or limped."""

    table: Table
    hero: int
    all_in: tuple[int, ...] = ()
    stated: tuple[tuple[int, Opponent], ...] = ()

    @property
    def to_act(self) -> tuple[int, ...]:
        return (*range(self.hero + 1, self.table.players), *self.table.limpers)

    @property
    def opponents(self) -> tuple[int, ...]:
        blinded_in = (seat for seat in range(self.hero) if self.table.is_blinded_in(seat))
        return tuple(dict.fromkeys((*blinded_in, *self.all_in, *self.to_act)))

    @property
    def effective_stack(self) -> float:
        stacks = self.table.stacks
        return min(stacks[self.hero], max(stacks[seat] for seat in self.all_in or self.opponents))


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


@lru_cache(CACHED_SPOTS)
def advise(spot: Spot) -> Advice:
    table = spot.table
    if table.is_blinded_in(spot.hero):
        raise PokerError("Your blind or ante already puts you all-in, so there is nothing to decide")
    setup = Setup(table, min((*spot.all_in, spot.hero)), spot.stated, spot.hero if spot.stated else 0)
    game = Game(setup)
    mine, hero = game.decision((*spot.all_in, spot.hero)), game.seats.index(spot.hero)
    blinded_in = [seat for seat in spot.to_act if table.is_blinded_in(seat)]
    unchallenged = game.decision((*spot.all_in, spot.hero, *blinded_in))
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

    others = {seat: played(*spot.all_in[: turn + 1]) for turn, seat in enumerate(spot.all_in)}
    if not spot.all_in:
        others = {seat: played(spot.hero, seat) for seat in spot.to_act}
    scale = prize_per_blind(table)
    return Advice(
        spot,
        range=Range.of_classes(edge > 0) if spot.stated else played(*spot.all_in, spot.hero),
        ev=edge * scale,
        all_fold=ending[~showdowns].sum(axis=0).astype(float),
        steal=(values[unchallenged] - folding) * scale,
        equity=equity.astype(float),
        swing=_swing(game, unchallenged, hero) * scale,
        others=others | {seat: opponent.calls for seat, opponent in spot.stated},
        gain=solution.gain,
    )


def _swing(game: Game, ending: int, hero: int) -> float:
    size = len(game.tree.groups[ending])
    if size == 1:
        return 0.0
    row = game.tree.decisions[size][:, -1].tolist().index(ending)
    paid, share = (payoffs[size][row, :, hero] for payoffs in (game.endings.payoffs, pot_shares(game.tree)))
    return float(paid[share == 1].mean() - paid[share == 0].mean())
