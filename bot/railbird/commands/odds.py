from typing import Annotated

from railbird.explain import odds as explain
from railbird.framework.args import Arg
from railbird.framework.command import Subject, command
from railbird.replies.reply import Reply
from railbird_core.errors import PokerError
from railbird_core.postflop.outs import UNSEEN_ON_FLOP, chances
from railbird_core.postflop.pot_odds import facing_bet, price_of
from railbird_grammar.amounts import BARE_BET, BET, CHANCE, POT, Amount
from railbird_grammar.elements import END, Element, mark, token

USUAL_POT = 100.0
POT_SIZE = Arg(
    POT,
    "pot P",
    "The pot before the bet",
    "(?:into )?(?:an? |the )?pot(?: of| is)?|into(?: an?)?|to win",
    keyword_optional=True,
)
BET_SIZE = Arg(
    BET,
    "bet B",
    "The bet: an amount, or a share of the pot such as 75%",
    "bets?(?: of| is)?|facing(?: a)?|call",
    keyword_optional=True,
    in_chat=BARE_BET,
    suggestions=("33%", "50%", "75%", "100%"),
)


def _either_side(value: Element, usage: str, help: str, keyword: str) -> Arg:
    """Both "equity 36%" and "36% equity"."""
    return Arg(
        value, usage, help, keyword, keyword_optional=True, in_chat=value + mark(rf"(?:{keyword})\b(?![\s=:]*[\d.])")
    )


_COUNT = token(rf"\d\d?{END}", "a number of outs", lambda match: int(match[0]))
EQUITY = _either_side(CHANCE, "equity E", "Your chance at showdown: 36%", "equity|eq|win")
FOLD = _either_side(CHANCE, "fold F", "How often they fold if you bet: 40%", "fold equity|folds?|fe")
OUTS = _either_side(_COUNT, "outs N", "In place of equity: your outs, with one card to come", "outs")


@command(
    Subject.SHOWDOWN,
    "odds pot 100 bet 50",
    "odds pot 100 bet 50 equity 36% fold 40%",
    "odds 50 into 100",
    aliases=("potodds",),
    cousins=("equity", "outs"),
)
def odds(
    pot: Annotated[Amount | None, POT_SIZE] = None,
    bet: Annotated[Amount | None, BET_SIZE] = None,
    equity: Annotated[float | None, EQUITY] = None,
    fold: Annotated[float | None, FOLD] = None,
    outs: Annotated[int | None, OUTS] = None,
) -> Reply:
    """The equity that a call needs and the folds that a bluff needs, with the EV of each.

    The pot is what was there before the bet. Add your equity, and how often they fold, to get the EVs.
    """
    if not bet or not (pot or bet.unit == "%"):
        raise PokerError("Give both the pot and the bet")
    if outs is not None:
        if equity is not None:
            raise PokerError("Give your equity or your outs, not both")
        equity = chances(outs, UNSEEN_ON_FLOP - 1, to_come=1).next_card
    size = pot.value if pot else USUAL_POT
    spot = facing_bet(size, size * bet.value / 100 if bet.unit == "%" else bet.value)
    assumed = "" if pot else " (default)"
    if fold is not None and equity is None:
        assumed += ", with no equity when called"
    if outs is not None:
        assumed += f", with {outs} outs in {UNSEEN_ON_FLOP - 1} cards"
    return explain.reply(price_of(spot), spot, equity, fold, assumed)
