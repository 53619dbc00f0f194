from typing import Annotated

from railbird.explain import odds as explain
from railbird.framework.command import Subject, command
from railbird.options.pot import BARE_BET, BARE_POT, RAISE, sums_of
from railbird.replies.reply import Reply
from railbird_grammar.amounts import Amount
from railbird_grammar.betting import Bet, PotSize


@command(Subject.DECISIONS, "mdf 75%", "mdf pot 100 bet 50", "mdf 50 into 100 raise 175", filler="vs|against|of|on|an?")
def mdf(
    pot: Annotated[PotSize | None, BARE_POT] = None,
    bet: Annotated[Bet | None, BARE_BET] = None,
    raise_: Annotated[Amount | None, RAISE] = None,
) -> Reply:
    """The minimum defence frequency: how much of your range must go on against a bet.

    Fold more than that, and any two cards can bluff at a profit.
    """
    sums = sums_of(pot, bet, raise_)
    return explain.mdf_reply(sums.faced(None), sums)
