"""The command that asks about a spot between two players, at equal stacks and the usual sizes."""

from railbird_core.cards import card_names
from railbird_core.charts.library import DEPTHS
from railbird_core.game.actions import Deal, Move, Step
from railbird_core.game.spot import Spot
from railbird_core.game.state import PREFLOP
from railbird_core.review.situations import raisers_on

RAISES = ("open", "3bet", "4bet")


def _names(spot: Spot) -> list[str]:
    return [name.lower() for name in spot.table.names]


def _game(spot: Spot) -> str:
    """Whatever differs from six players at 100bb."""
    table = spot.table
    players = f" {table.players}p" * (table.players != 6)
    return players + f" {table.stacks[0]:g}bb" * (table.stacks[0] != 100) + " bba" * bool(table.big_blind_ante)


def who_met(spot: Spot) -> str:
    """The last raiser first, or the limper."""
    names = _names(spot)
    raisers = raisers_on(PREFLOP, spot.actions)
    first = raisers[-1] if raisers else min(spot.seats_in)
    [other] = {*spot.seats_in} - {first}
    did = ("limp", "", *RAISES[1:])[len(raisers)]
    return f"{names[first]} {did}".strip() + f"{_game(spot)} vs {names[other]}"


def _typed(step: Step) -> str:
    if isinstance(step, Deal):
        return card_names(step.cards)
    return f"bet {step.to:.2f}" if step.move is Move.RAISE else step.move.value


def command_for(spot: Spot) -> str:
    """The command that asks about this spot. After the flop there is one only at a depth whose charts are shipped."""
    hand = spot.own_hand.name
    if spot.board:
        if spot.table.stacks[0] not in DEPTHS[bool(spot.table.big_blind_ante)]:
            return ""
        flop = next(place for place, step in enumerate(spot.steps) if isinstance(step, Deal))
        after = ", ".join(map(_typed, spot.steps[flop + 1 :]))
        return f"solve {who_met(spot)} on {card_names(spot.board[:3], '')} with {hand}{after and ' after '}{after}"
    names = _names(spot)
    own = [names[spot.hero]]
    theirs = []
    for place, one in enumerate(one for one in spot.actions if one.move is not Move.FOLD):
        did = "limp" if one.move is Move.CALL else "shove" if one.all_in else RAISES[place]
        if one.seat == spot.hero:
            own.append(did)
        else:
            theirs.append(f"vs {names[one.seat]} {did}")
    return f"chart {hand} {' '.join(own + theirs)}{_game(spot)}"
