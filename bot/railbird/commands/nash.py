from dataclasses import replace
from typing import Annotated

from railbird.explain import nash as explain
from railbird.framework.args import Arg
from railbird.framework.command import Subject, command
from railbird.framework.context import Context
from railbird.framework.cost import Cost
from railbird.options.common import HAND
from railbird.options.stakes import ANTE, TableOptions
from railbird.replies.reply import Reply
from railbird.replies.wording import ante_in_words
from railbird_core.cards import Hand
from railbird_core.pushfold.deepest import depth_charts
from railbird_grammar.elements import END, token
from railbird_grammar.table import Ante

SIDE = Arg(
    token(rf"(?:(push|shove|sb)|call|bb){END}", "push or call", lambda match: "push" if match[1] else "call"),
    "push|call",
    "The small blind's pushes (default) or the big blind's calls",
    suggestions=("push", "call"),
)


@command(Subject.TOURNAMENTS, "nash", "nash call", "nash K4o ante 0.1", aliases=("headsup",), cost=Cost.JOB)
def nash(
    context: Context,
    side: Annotated[str, SIDE] = "push",
    hand: Annotated[Hand | None, replace(HAND, help="A hand to look up")] = None,
    ante: Annotated[Ante | None, ANTE] = None,
) -> Reply:
    """The heads-up chart: the largest stack at which each hand pushes or calls.

    Find your hand, and go all-in if the effective stack is no more than its number.
    """
    antes = TableOptions(ante=ante).antes()
    pushes, calls = depth_charts(*antes, context.progress)
    return explain.reply({"push": pushes, "call": calls}, side, hand, ante_in_words(*antes))
