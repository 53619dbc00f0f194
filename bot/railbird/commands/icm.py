from dataclasses import replace
from typing import Annotated

from railbird.explain import icm as explain
from railbird.framework.command import Subject, command
from railbird.options.stakes import PAY, STACKS, prizes_of, require_stack_count
from railbird.replies.reply import Reply
from railbird_core.errors import PokerError
from railbird_core.game.table import Table
from railbird_core.tournament.chop import chop
from railbird_grammar.amounts import Amount


@command(
    Subject.TOURNAMENTS, "icm 5000 3000 2000 pay 50 30 20", "icm 12,400 8.1k 3200 pay $650 $350", aliases=("chop",)
)
def icm(
    stacks: Annotated[
        tuple[Amount, ...], replace(STACKS, usage="STACKS", help="Every stack: 5000 3000 2000", keyword_optional=True)
    ],
    pay: Annotated[tuple[Amount, ...], PAY],
) -> Reply:
    """What each stack is worth in prize money, beside a chop by chips.

    Your chance of first place is your share of the chips, and each later place is shared the same way among those left.
    """
    require_stack_count(stacks)
    chips, (prizes, unit) = [stack.value for stack in stacks], prizes_of(pay)
    if not min(chips):
        raise PokerError("A stack of zero is out of the tournament. Leave it out, and its prize too")
    return explain.reply(chop(Table(tuple(chips), prizes=prizes)), unit)
