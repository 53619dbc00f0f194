from dataclasses import replace
from typing import Annotated

from railbird.explain import fold as explain
from railbird.framework.args import Arg, Role
from railbird.framework.command import Subject, command
from railbird.framework.cost import Cost
from railbird.options.common import COMMON_RANGES, VS_HAND
from railbird.replies.reply import Reply
from railbird_core.cards import (
    Hand,
)
from railbird_core.game.reads import NO_READ
from railbird_core.game.spot import Spot
from railbird_core.game.table import Table
from railbird_core.preflop.folding import fold_equity
from railbird_grammar.opponents import OPPONENTS, Villain
from railbird_grammar.references import readings_in

YOUR_HAND = VS_HAND.grammar.copy().set_name("your own hand, such as Q7, with their calling range before vs")
CALLERS = Arg(
    OPPONENTS,
    "CALLS [from HOLDS] [times N] [and ...]",
    "Hands that continue: TT+,AQ+. Several opponents: A and B, or A times 2",
    "equity",
    keyword_optional=True,
    suggestions=(*COMMON_RANGES[:3], "TT+,AQ+ times 2"),
    takes_range=True,
    role=Role.VILLAIN,
)


@command(
    Subject.PREFLOP,
    "fold 'AA-22,AK-A7' vs Q7",
    "fold TT+,AQ+ times 3 vs A5s",
    "fold 66+,AJ+ from 22+,A8+,KT+ and 99+,AQ+ times 2 vs J9s",
    aliases=("folds", "fe"),
    cost=lambda arguments: Cost.SOLVE if len(arguments["opponents"]) > 3 else Cost.LOOK_UP,
)
def fold(
    opponents: Annotated[tuple[Villain, ...], CALLERS],
    hand: Annotated[Hand, replace(VS_HAND, grammar=YOUR_HAND, keyword=VS_HAND.keyword + "|with|holding")],
) -> Reply:
    """The chance that everyone folds, given the hands that they continue with.

    Your own cards are taken out of the deck first. For a player whose hand you already know something about, such as
    a limper, add `from` and the range that they hold.
    """
    reads = (NO_READ, *(villain.read for villain in opponents))
    spot = Spot(Table.deep(len(reads)), reads=reads).holding(hand)
    return explain.reply(fold_equity(spot), spot, readings_in(opponents))
