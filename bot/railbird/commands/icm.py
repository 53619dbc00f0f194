from typing import Annotated

from railbird.explain import icm as explain
from railbird.framework.args import Arg
from railbird.framework.command import Subject, command
from railbird.framework.cost import Cost
from railbird.options.event import PAY, prizes_of
from railbird.replies.reply import Reply
from railbird_core.cards import MOST_PLAYERS
from railbird_core.tournament.chop import chop
from railbird_grammar.amounts import Amount, amount
from railbird_grammar.prizes import Prizes
from railbird_grammar.tournaments import STANDINGS, Standings

EVERYONE = Arg(
    STANDINGS,
    "STACKS",
    "Every stack: 5000 3000 25000x45, or with names: Ann 450k Bob 320k",
    "stacks",
    keyword_optional=True,
)
LEAVE = Arg(
    amount("What is left", "500"),
    "leave X",
    "Money kept back from first prize, to play for",
    "leav(?:e|ing)|play(?:ing)? for",
)


@command(
    Subject.TOURNAMENTS,
    "icm 5000 3000 2000 pay 50 30 20",
    "icm Ann 450k Bob 320k Cat 230k pay $5000 $3000 $2000 leave 500",
    "icm 10000 25000x45 pay 1st $1,000 2nd $600 3rd $400 4-45 $100",
    aliases=("chop", "deal"),
    cost=lambda given: Cost.LOOK_UP if len(given["stacks"].stacks) <= MOST_PLAYERS else Cost.SOLVE,
    order="stacks pay",
    filler="to play for|for (?:first|1st|the winner)|icm|(?:an? )?(?:fair )?(?:deal|chop)",
)
def icm(
    stacks: Annotated[Standings, EVERYONE],
    pay: Annotated[Prizes, PAY],
    leave: Annotated[Amount | None, LEAVE] = None,
) -> Reply:
    """What each stack is worth in prize money, beside a chop by chips.

    Your chance of first place is your share of the chips, and each later place is shared the same way among those left.
    It takes up to 10,000 players, and `25000x45` is 45 of them. The prize list can be an attached file.
    """
    prizes, unit = prizes_of(pay, len(stacks.stacks))
    kept = leave.value * (sum(prizes) / 100 if leave.unit == "%" != unit else 1) if leave else 0.0
    return explain.reply(chop([stack.value for stack in stacks.stacks], prizes, kept), unit, stacks.names)
