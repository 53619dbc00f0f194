from dataclasses import replace
from typing import Annotated

from railbird.explain import matchup as explain
from railbird.framework.args import Arg, Role
from railbird.framework.command import Subject, command
from railbird.options.common import HAND, VS_HAND
from railbird.replies.reply import Reply
from railbird_core.cards import (
    Hand,
)
from railbird_core.errors import PokerError
from railbird_core.showdown import matchups
from railbird_grammar.elements import END, token

TABLE = Arg(
    token(rf"(pre-?flop|pre|flop|turn){END}", "preflop, flop or turn", lambda match: match[1].lower()),
    "preflop|flop|turn",
    "The table to memorise",
    suggestions=("preflop", "flop", "turn"),
)


@command(
    Subject.SHOWDOWN,
    "matchup KQ vs KJ",
    "matchup 33 vs QJs",
    "matchup preflop",
    "matchup flop",
    aliases=("matchups",),
    cousins=("equity",),
)
def matchup(
    hand: Annotated[Hand | None, HAND] = None,
    vs: Annotated[
        Hand | None, replace(VS_HAND, help="The other hand", role=Role.VILLAIN, keyword_optional=True)
    ] = None,
    street: Annotated[str | None, TABLE] = None,
) -> Reply:
    """Name a standard confrontation, or list them all.

    A dozen figures cover almost every all-in. Learn them, and you can estimate equity without a calculator.
    """
    before_flop = not street or street.startswith("pre")
    if hand and vs and before_flop:
        return explain.reply(matchups.matchup(hand, vs))
    if hand or vs:
        raise PokerError("Give two hands before the flop, or a street alone. With a board, use equity")
    street = "preflop" if before_flop else str(street)
    return explain.table_reply(matchups.rows(street), street)
