"""Seating the players that a push or a call names, and filling in the rest."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from railbird.framework.command import Arguments
from railbird.framework.cost import Cost
from railbird.options.stakes import TableOptions
from railbird.replies.wording import count
from railbird_core.errors import PokerError
from railbird_core.game.actions import Action, Move
from railbird_core.game.reads import Read
from railbird_core.game.seats import require_players, seat_names, seat_number, usual_table_size
from railbird_core.game.spot import Spot
from railbird_core.pushfold.limits import require_push_or_fold
from railbird_core.pushfold.ruling import is_small_solve
from railbird_core.pushfold.tree import MOST_ALL_IN
from railbird_grammar.opponents import Pusher, Villain
from railbird_grammar.ranges import Reading


class Understood(NamedTuple):
    """How a question was read, for its reply to say."""

    assumed: tuple[str, ...] = ()
    readings: tuple[Reading, ...] = ()
    prize_unit: str = ""


def _played(options: TableOptions, players: int, hero: int, seats: Sequence[int], move: Move) -> Spot:
    """These seats make the move, and the others before the hero fold."""
    spot = Spot(options.table(players), hero)
    for seat in seats:
        spot = spot.folded_to(seat).after(Action(seat, move))
    spot = spot.folded_to(hero)
    with options.hinting_at_blinds(spot.table.stacks[hero]):
        require_push_or_fold(spot)
    return spot


def seat_pusher(options: TableOptions, seat: str | None, opponents: tuple[Villain, ...]) -> tuple[Spot, Understood]:
    limpers = [villain for villain in opponents if villain.holds]
    behind = [villain for villain in opponents if not villain.holds]
    listed_in_full = len(behind) > 1 or bool(opponents and not seat)
    players = options.given_players or (
        len(opponents) + 1 if listed_in_full else usual_table_size([seat] if seat else [])
    )
    if seat and listed_in_full and not options.given_players and seat not in seat_names(players) and seat != "UTG":
        players = max(players, usual_table_size([seat]))
    require_players(players)

    unnamed_seat = players - 1 - len(behind) if len(behind) > 1 else len(limpers)
    hero = seat_number(seat, players) if seat else unnamed_seat
    if not len(limpers) <= hero < players:
        where = f"before {seat}" if seat else "here"
        raise PokerError(
            f"With {players} players there is no room {where} for {count(len(opponents), 'opponent')} as you list them"
        )
    waiting = players - 1 - hero
    if not waiting and not limpers:
        raise PokerError("The big blind acts last, so it can't be the first to push. To answer a push, use call")
    if len(behind) == 1 and waiting:
        behind *= waiting
    if behind and len(behind) != waiting:
        raise PokerError(
            f"{seat_names(players)[hero]} has {count(waiting, 'player')} behind, and "
            f"you gave {count(len(behind), 'calling range')}"
        )

    limping = range(hero - len(limpers), hero)
    villains = dict(zip((*limping, *range(hero + 1, players)), limpers + behind, strict=False))
    spot = _played(options, players, hero, limping, Move.CALL)
    readings = tuple(part for villain in villains.values() for part in (villain.calls, villain.holds) if part)
    assumed = options.assumed(players, "" if seat else seat_names(players)[hero])
    reads = {place: villain.read for place, villain in villains.items()}
    return spot.knowing(reads), Understood(assumed, readings, options.prize_unit)


def seat_caller(options: TableOptions, seat: str | None, pushers: tuple[Pusher, ...]) -> tuple[Spot, Understood]:
    pushers = pushers or (Pusher(None, None),)
    if len(pushers) >= MOST_ALL_IN:
        raise PokerError(
            f"The model takes at most {MOST_ALL_IN} players to a showdown, so name one or two who are all-in"
        )
    named = [name for name in (seat, *(pusher.seat for pusher in pushers)) if name]
    players = options.given_players or max(usual_table_size(named), len(pushers) + 1)
    names = seat_names(players)
    hero = seat_number(seat, players) if seat else players - 1

    all_in: list[int] = []
    for pusher in pushers:
        place = seat_number(pusher.seat, players) if pusher.seat else max(all_in, default=-1) + 1
        if place == players - 1 and pusher.seat:
            raise PokerError("The big blind acts last, so it can't push before you")
        if place >= hero:
            raise PokerError(
                f"{names[place]} acts after {names[hero]}, so it can't have pushed yet"
                if place > hero
                else f"You are {names[hero]}, so a push must come from a seat before it"
            )
        if all_in and place <= all_in[-1]:
            raise PokerError(
                f"Name each all-in seat once, in the order they act: {names[place]} is not after {names[all_in[-1]]}"
            )
        all_in.append(place)

    stated = {place: one.pushes for place, one in zip(all_in, pushers, strict=True) if one.pushes}
    if any(not pushes.range.combos for pushes in stated.values()):
        raise PokerError("A player who is all-in must hold something, and that range is empty")
    spot = _played(options, players, hero, all_in, Move.ALL_IN)
    unnamed = " and ".join(names[place] for place, one in zip(all_in, pushers, strict=True) if not one.seat)
    assumed = options.assumed(players, "" if seat else "you in the BB", f"{unnamed} all-in" if unnamed else "")
    reads = {place: Read(holds=pushes.range) for place, pushes in stated.items()}
    return spot.knowing(reads), Understood(assumed, tuple(stated.values()), options.prize_unit)


def cost_of_solving(seat_players: Callable[..., tuple[Spot, Understood]]) -> Callable[[Arguments], Cost]:
    def cost(given: Arguments) -> Cost:
        spot, _ = seat_players(given["table"], given.get("seat"), given.get("vs", ()))
        return Cost.LOOK_UP if is_small_solve(spot) else Cost.SOLVE

    return cost
