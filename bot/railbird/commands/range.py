from typing import Annotated

from railbird.explain import ranges as explain
from railbird.framework.command import Subject, command
from railbird.options.common import DEAD, RANGE
from railbird.replies.reply import Reply
from railbird_core.cards import Cards, card_names
from railbird_core.errors import PokerError
from railbird_grammar.ranges import Reading


@command(
    Subject.PREFLOP,
    "range TT+,AQs+,AKo",
    "range 15%",
    "range 22+,A2s+ dead As Kd",
    cousins=("push", "hits", "equity"),
)
def range_(range_: Annotated[Reading, RANGE], dead: Annotated[Cards, DEAD] = ()) -> Reply:
    """Count a range's combos and draw it.

    A pair is 6 combos, a suited hand 4 and an offsuit hand 12. `help ranges` shows the notation.
    """
    hands = range_.range.without(dead)
    if dead and not hands.combos:
        raise PokerError(f"With {card_names(dead)} dead, no hand of that range is left")
    return explain.reply(hands, range_, dead)
