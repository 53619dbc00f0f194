from typing import Annotated

from railbird.explain import odds as explain
from railbird.explain import spr
from railbird.framework.command import Subject, command
from railbird.options.common import STREET
from railbird.options.pot import BARE_BET, BARE_POT, BEHIND, RAISE, either_side, sums_of
from railbird.replies.reply import Reply
from railbird_core.errors import PokerError
from railbird_core.postflop.outs import UNSEEN_ON_FLOP, chances
from railbird_core.postflop.pot_odds import heads_up
from railbird_grammar.amounts import CHANCE, Amount
from railbird_grammar.betting import Bet, PotSize
from railbird_grammar.elements import END, token

_COUNT = token(rf"\d\d?{END}", "a number of outs", lambda match: int(match[0]))
EQUITY = either_side(CHANCE, "equity E", "Your chance at showdown: 36%", "equity|eq|to win|win")
FOLD = either_side(CHANCE, "fold F", "How often they fold if you bet: 40%", "fold equity|folds?|fe")
OUTS = either_side(
    _COUNT, "outs N", "In place of equity: your outs, with one card to come unless you say flop", "outs?"
)


@command(
    Subject.DECISIONS,
    "odds pot 100 bet 50",
    "odds pot 100 bet 50 equity 36% fold 40%",
    "odds 50 into 100",
    "odds pot 150 call 50 outs 9 turn stack 300",
    "odds pot 100 bet 50 raise 175",
    aliases=("potodds", "price", "implied"),
    cousins=("equity", "outs"),
    filler="(?:pot )?odds|of|equity|to call|(?:a )?call|on|an?",
)
def odds(
    pot: Annotated[PotSize | None, BARE_POT] = None,
    bet: Annotated[Bet | None, BARE_BET] = None,
    equity: Annotated[float | None, EQUITY] = None,
    fold: Annotated[float | None, FOLD] = None,
    outs: Annotated[int | None, OUTS] = None,
    raise_: Annotated[Amount | None, RAISE] = None,
    street: Annotated[int | None, STREET] = None,
    stack: Annotated[Amount | None, BEHIND] = None,
) -> Reply:
    """The equity that a call needs and the folds that a bluff needs, with the EV of each.

    The pot is what was there before the bet, unless the bet is given as a sum to call. Add your equity or outs, and
    how often they fold, to get the EVs and what you must win later.
    """
    if pot and stack and not bet:
        return spr.reply(heads_up(pot.size.value, stack.value))
    if outs is not None:
        if equity is not None:
            raise PokerError("Give your equity or your outs, not both")
        equity = chances(outs, UNSEEN_ON_FLOP - 2 + (street or 1), street or 1).by_river
    sums = sums_of(pot, bet, raise_)
    chance = explain.Chance(equity, fold, outs, street or 1)
    return explain.reply(sums.faced(stack), sums, chance)
