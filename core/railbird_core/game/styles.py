"""How a kind of player departs from balanced play, and the situations that people's frequencies are counted in."""

import json
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from railbird_core.arrays import DATA
from railbird_core.game.state import STREET_NAMES, HandState

POOL_FILE = DATA / "pool.json"
LIVE_OPEN = 4  # big blinds: a game with opens this large is taken to be live
NOTICED = 0.07  # of the pot: a loss that people hardly notice
LEAK = 0.02  # the weight of a choice that balanced play never makes with a hand
MOST_BEHIND = 5  # the pool was counted at six-handed tables


@dataclass(frozen=True, kw_only=True)
class Style:
    """Before the flop, shares of all hands, or None for balanced play. After it, times the odds of balanced play."""

    name: str
    vpip: float | None = None
    pfr: float | None = None
    three_bet: float | None = None
    folds: float = 1.0
    bets: float = 1.0
    raises: float = 1.0
    bluffs: float = 1.0
    fold_share: float | None = None  # against a bet on the flop, where it is given as a figure
    # Which hands take each action. A pool has these fitted, and a named type takes the usual ones.
    slope: float = 1.0  # below 1, frequencies are less extreme than a solver's
    noticed: float = NOTICED
    leak: float = LEAK
    by_strength: float = 0.0  # how much likelier the best hand is than the worst to play a step harder, in log odds
    is_measured: bool = False

    @property
    def matters_before_flop(self) -> bool:
        return self.vpip is not None or (self.folds, self.bets, self.raises) != (1, 1, 1)

    def then(self, later: "Style") -> "Style":
        """This style, with whatever a further read says put in its place."""
        unsaid = Style(name=later.name)
        said = {name: value for name, value in vars(later).items() if value != getattr(unsaid, name)}
        return replace(self, **{**said, "name": f"{self.name}, {later.name}", "is_measured": False})


Styles = tuple[tuple[int, Style], ...]  # each with its seat

POOLS = ("live", "online")  # reads that are of a whole table
# These are model-labelled: a judgement of what the words mean, fitted to no hands.
LIVE = Style(name="live", vpip=0.34, pfr=0.13, three_bet=0.04, folds=0.75, bets=0.8, raises=0.5, bluffs=0.55)
NAMED_STYLES = {
    style.name: style
    for style in (
        LIVE,
        Style(name="station", vpip=0.5, pfr=0.07, three_bet=0.02, folds=0.15, bets=0.5, raises=0.3, bluffs=0.3),
        Style(name="nit", vpip=0.13, pfr=0.08, three_bet=0.02, folds=1.8, bets=0.6, raises=0.5, bluffs=0.25),
        Style(name="maniac", vpip=0.6, pfr=0.45, three_bet=0.22, folds=0.45, bets=3.5, raises=3.5, bluffs=1.5),
        Style(name="lag", vpip=0.33, pfr=0.27, three_bet=0.13, folds=0.8, bets=1.7, raises=1.7),
        Style(name="tag", vpip=0.22, pfr=0.18, three_bet=0.07),
        Style(name="fish", vpip=0.45, pfr=0.1, three_bet=0.03, folds=0.45, bets=0.7, raises=0.5, bluffs=0.6),
        Style(name="tight", vpip=0.17, pfr=0.12, three_bet=0.035, folds=1.3, bluffs=0.7),
        Style(name="loose", vpip=0.42, pfr=0.2, three_bet=0.07, folds=0.65),
        Style(name="passive", bets=0.5, raises=0.35, bluffs=0.4),
        Style(name="aggressive", bets=1.8, raises=1.8),
        Style(name="never bluffs", bluffs=0.02),
        Style(name="bluffs too much", bets=2.5, raises=2.5, bluffs=1.5),
        Style(name="never folds", folds=0.1),
        Style(name="folds too much", folds=3.0),
    )
}


@cache
def pool() -> dict[str, Any]:
    """What `tools.training.pool` counted and fitted in real online hands."""
    return dict(json.loads(POOL_FILE.read_text("utf-8")))


def online() -> Style:
    return Style(name="online", is_measured=True, **pool()["style"])


def situation_of(state: HandState, bets_made: int) -> str:
    """The name of the decision of the player to act. Before the flop, the blinds are no bet."""
    seat = state.waiting[0]
    if state.street:
        return ("no bet", "facing a bet", "facing a raise")[min(bets_made, 2)] + f" on the {STREET_NAMES[state.street]}"
    has_acted = state.answered[seat] is not None
    if bets_made:
        blind = " in the big blind" if state.bets[seat] >= state.big_blind and not has_acted else ""
        faced = ("an open", "a 3-bet", "a 4-bet")[min(bets_made, 3) - 1]
        return f"{'in and ' if has_acted else ''}facing {faced}{blind if bets_made == 1 else ''}"
    if any(state.answered[other] is not None for other in state.live):
        return "after a limp" if state.to_call(seat) else "after a limp in the big blind"
    return f"first in with {min(len(state.waiting) - 1, MOST_BEHIND)} behind"
