"""The kinds of spot that a player's decisions are sorted into, and a filter that picks some of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from railbird_core.game.actions import Chips, Move
from railbird_core.game.state import FLOP, PREFLOP, RIVER, STREET_NAMES, TURN, HandState, PlayedAction

POT_NAMES = ("limped", "single raised", "3bet", "4bet")  # by the raises before the flop


class Situation(StrEnum):
    """Users type these names, and databases hold them."""

    FIRST_IN = "first in"
    FACING_LIMPS = "facing limps"
    BLIND_DEFENCE = "blind defence"
    FACING_OPENS = "facing opens"
    FACING_THREE_BETS = "facing 3-bets"
    FACING_FOUR_BETS = "facing 4-bets"
    FACING_SHOVES = "facing shoves"
    CBETS = "c-bets"
    TURN_BARRELS = "turn barrels"
    RIVER_BARRELS = "river barrels"
    FLOP_LEADS = "flop leads"
    TURN_LEADS = "turn leads"
    RIVER_LEADS = "river leads"
    FACING_CBETS = "facing c-bets"
    FACING_FLOP_BETS = "facing flop bets"
    FACING_TURN_BETS = "facing turn bets"
    FACING_RIVER_BETS = "facing river bets"
    FACING_RAISES = "facing raises"


# By street: the chance to bet again, the chance to bet where someone else or nobody bet last, and a bet to answer.
BARRELS = {FLOP: Situation.CBETS, TURN: Situation.TURN_BARRELS, RIVER: Situation.RIVER_BARRELS}
LEADS = {FLOP: Situation.FLOP_LEADS, TURN: Situation.TURN_LEADS, RIVER: Situation.RIVER_LEADS}
BETS_FACED = {FLOP: Situation.FACING_FLOP_BETS, TURN: Situation.FACING_TURN_BETS, RIVER: Situation.FACING_RIVER_BETS}
FACING_BETS = (Situation.FACING_CBETS, *BETS_FACED.values(), Situation.FACING_RAISES)


def streets_of(situation: Situation) -> tuple[int, ...]:
    """Where it can come up."""
    if situation is Situation.FACING_RAISES:
        return FLOP, TURN, RIVER
    if situation is Situation.FACING_CBETS:
        return (FLOP,)
    found = [street for street in BARRELS if situation in (BARRELS[street], LEADS[street], BETS_FACED[street])]
    return tuple(found) or (PREFLOP,)


def least_depth(situation: Situation) -> int:
    """With shorter stacks, balanced play is all-in before it comes up."""
    if situation is Situation.FACING_FOUR_BETS:
        return 100
    if situation is Situation.FACING_THREE_BETS or streets_of(situation) != (PREFLOP,):
        return 40
    return 15


def raisers_on(street: int, actions: Sequence[PlayedAction[Chips]]) -> list[int]:
    """The seat of each bet and raise on a street, in order."""
    return [one.seat for one in actions if one.street == street and one.move is Move.RAISE]


def situation_at(earlier: Sequence[PlayedAction[Chips]], state: HandState[Chips], seat: int) -> Situation:
    """The kind of spot that a player is in, after the `earlier` actions."""
    raisers = raisers_on(state.street, earlier)
    if state.street == PREFLOP:
        return _before_the_flop(earlier, state, seat, raisers)
    leader = raisers_on(state.street - 1, earlier)[-1:]
    if not raisers:
        return (BARRELS if leader == [seat] else LEADS)[state.street]
    if len(raisers) > 1:
        return Situation.FACING_RAISES
    return Situation.FACING_CBETS if state.street == FLOP and leader == raisers else BETS_FACED[state.street]


def _before_the_flop(
    earlier: Sequence[PlayedAction[Chips]], state: HandState[Chips], seat: int, raisers: Sequence[int]
) -> Situation:
    if not raisers:
        return Situation.FACING_LIMPS if any(one.move is Move.CALL for one in earlier) else Situation.FIRST_IN
    if not state.behind[raisers[-1]] or state.level >= state.most(seat):
        return Situation.FACING_SHOVES
    if len(raisers) == 1:
        return Situation.BLIND_DEFENCE if seat == len(state.bets) - 1 else Situation.FACING_OPENS
    return Situation.FACING_THREE_BETS if len(raisers) == 2 else Situation.FACING_FOUR_BETS


@dataclass(frozen=True, kw_only=True)
class SpotFilter:
    """Whatever is left unsaid can be anything."""

    seat: str = ""
    versus: str = ""
    players: int | None = None
    depth: float | None = None  # in big blinds
    has_ante: bool = False
    raises: int | None = None  # before the flop
    street: int | None = None
    situation: Situation | None = None
    in_position: bool | None = None  # after the flop

    @property
    def text(self) -> str:
        """As it would be typed."""
        parts = (
            self.seat.lower(),
            self.versus and f"vs {self.versus.lower()}",
            self.players and f"{self.players}p",
            self.depth and f"{self.depth:g}bb",
            self.has_ante and "bba",
            self.raises is not None and f"{POT_NAMES[self.raises]} pots",
            self.in_position is not None and ("ip" if self.in_position else "oop"),
            self.situation,
            self.street is not None and STREET_NAMES[self.street],
        )
        return " ".join(str(part) for part in parts if part)


ANY_SPOT = SpotFilter()
