"""The price of a call and of a bluff. `pot` is the pot before the bet."""

from dataclasses import dataclass

from railbird_core.errors import PokerError


@dataclass(frozen=True)
class Price:
    pot: float
    bet: float

    def __post_init__(self) -> None:
        if self.pot <= 0 or self.bet <= 0:
            raise PokerError(f"The {'pot' if self.pot <= 0 else 'bet'} must be above zero")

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
