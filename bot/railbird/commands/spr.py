from typing import Annotated

from railbird.explain import spr as explain
from railbird.framework.command import Subject, command
from railbird.options.pot import BEHIND, POT
from railbird.replies.reply import Reply
from railbird_core.postflop.pot_odds import heads_up
from railbird_grammar.amounts import Amount
from railbird_grammar.betting import PotSize


@command(Subject.DECISIONS, "spr pot 22 stack 89", "spr 89 behind pot 22")
def spr(pot: Annotated[PotSize, POT], stack: Annotated[Amount, BEHIND]) -> Reply:
    """The stack-to-pot ratio, with the equity and the bet sizes that put the stacks in."""
    return explain.reply(heads_up(pot.size.value, stack.value))
