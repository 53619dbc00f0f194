from typing import Annotated

from railbird.explain import bubble as explain
from railbird.framework.args import Arg
from railbird.framework.command import Subject, command
from railbird.framework.cost import Cost
from railbird.options.event import AVERAGE_STACK, LEFT_IN, PAY, field_of, prizes_of
from railbird.options.stakes import require_stack_count
from railbird.replies.reply import Reply
from railbird_core.game.table import Table
from railbird_core.tournament import bubble as factors
from railbird_grammar.amounts import Amount
from railbird_grammar.prizes import Prizes
from railbird_grammar.tournaments import STANDINGS, Standings

SEATED = Arg(
    STANDINGS, "STACKS", "The stacks at your table: 50 30 15 5, or with names", "stacks", keyword_optional=True
)


@command(
    Subject.TOURNAMENTS,
    "bubble 50 30 15 5 pay 50 30 20",
    "bubble 60 35 25 20 12 8 pay 1000 600 400 100x42 46 left average 25",
    cost=lambda given: Cost.SOLVE if "left" in given else Cost.LOOK_UP,
)
def bubble(
    stacks: Annotated[Standings, SEATED],
    pay: Annotated[Prizes, PAY],
    left: Annotated[int | None, LEFT_IN] = None,
    average: Annotated[Amount | None, AVERAGE_STACK] = None,
) -> Reply:
    """Bubble factors and risk premiums: how much the prizes tighten each all-in.

    A factor is what you risk over what you gain, in prizes, all-in against that player. The risk premium is the equity
    that you then need beyond the 50% of an even-money call.
    """
    require_stack_count(stacks.stacks)
    chips = tuple(stack.value for stack in stacks.stacks)
    field = field_of(left, average.value if average else None, chips)
    prizes, unit = prizes_of(pay, len(chips) + field.players)
    return explain.reply(factors.bubble(Table(chips, prizes=prizes, field=field)), unit, stacks.names)
