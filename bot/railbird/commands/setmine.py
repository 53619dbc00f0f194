from dataclasses import replace
from typing import Annotated

from railbird.explain import set_mining as explain
from railbird.framework.command import Subject, command
from railbird.options.common import HAND
from railbird.options.pot import BEHIND, POT, either_side
from railbird.replies.reply import Reply
from railbird_core.cards import (
    Hand,
)
from railbird_core.postflop.set_mining import SetMine
from railbird_grammar.amounts import Amount
from railbird_grammar.betting import SUM, PotSize

CALL = either_side(
    SUM,
    "call C",
    "What it costs to see the flop",
    "to call|call(?:ing)?|for|(?:facing |vs )?(?:a )?(?:raise|open|3-?bet)(?: to)?",
)


@command(Subject.DECISIONS, "setmine 55 call 15 stack 300", "setmine 22 call 3bb stack 40bb pot 4.5bb", filler="vs")
def setmine(
    hand: Annotated[Hand, replace(HAND, usage="PAIR", help="Your pocket pair", suggestions=("22", "55", "77"))],
    call: Annotated[Amount, CALL],
    stack: Annotated[Amount, replace(BEHIND, help="The effective stack, before you call")],
    pot: Annotated[PotSize | None, replace(POT, help="What is in the pot already")] = None,
) -> Reply:
    """Whether the stacks are deep enough to call with a pair for a set."""
    return explain.reply(SetMine(hand, call.value, stack.value, pot.size.value if pot else 0.0))
