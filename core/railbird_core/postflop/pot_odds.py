"""The price of a call and of a bluff. `pot` is the pot before the bet."""

from dataclasses import dataclass

from railbird_core.game.actions import Action, Move
from railbird_core.game.spot import Spot
from railbird_core.game.table import DEEP, Table


@dataclass(frozen=True)
class Price:
    pot: float
    bet: float

    @property
    def final_pot(self) -> float:
        return self.pot + 2 * self.bet

    @property
    def required_equity(self) -> float:
        return self.bet / self.final_pot

    @property
    def bluff_breakeven(self) -> float:
        return self.bet / (self.pot + self.bet)

    def ev_call(self, equity: float) -> float:
        return equity * self.final_pot - self.bet

    def ev_bet(self, equity: float, fold: float) -> float:
        return fold * self.pot + (1 - fold) * self.ev_call(equity)


def facing_bet(pot: float, bet: float) -> Spot:
    """Heads-up after the flop, with the cards left out: the hero is second, and has been bet into."""
    return Spot(Table((DEEP, DEEP), carried=pot), hero=1).after(Action(0, Move.RAISE, bet))


def price_of(spot: Spot) -> Price:
    """Of the bet that the hero faces."""
    betting = spot.betting
    return Price(betting.middle + 2 * betting.bets[spot.hero], betting.to_call(spot.hero))
