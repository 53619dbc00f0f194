from typing import Annotated

from railbird.explain import opening as explain
from railbird.framework.command import Subject, command
from railbird.options.common import HAND, PLAYERS, SEAT
from railbird.replies.reply import Reply
from railbird_core.cards import MOST_PLAYERS, Hand
from railbird_core.errors import PokerError
from railbird_core.game.seats import seat_number, usual_table_size
from railbird_core.game.spot import Spot
from railbird_core.game.table import Table
from railbird_core.preflop.frequencies import opening


@command(Subject.PREFLOP, "open ATo 5p", "open 6p", "open", "open A5s btn", aliases=("rfi",), cousins=("push",))
def open_(
    hand: Annotated[Hand | None, HAND] = None,
    players: Annotated[int | None, PLAYERS] = None,
    seat: Annotated[str | None, SEAT] = None,
) -> Reply:
    """Which hands are worth a raise, a reraise or a cap.

    Count the players still in, or name your seat and everyone before it is taken to have folded. Without either,
    you get the table for 2 to 10 players.
    """
    if not (seat or players):
        return explain.every_table_size([opening(size, hand) for size in range(2, MOST_PLAYERS + 1)], hand)
    size = players or usual_table_size([seat] if seat else [])
    hero = seat_number(seat, size) if seat else 0
    spot = Spot(Table.deep(size), hero).folded_to(hero).holding(hand)
    if not spot.opponents:
        raise PokerError("When everyone folds to the big blind, the hand is over. Name another seat")
    return explain.reply(opening(spot.players, hand), spot, seat)
