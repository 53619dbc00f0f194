"""Seating the players that a question names, and filling in the rest."""

from collections.abc import Callable
from dataclasses import dataclass, fields

from railbird.allin.options import Stakes
from railbird.declare import Arguments
from railbird.wording import count
from railbird_core.errors import PokerError
from railbird_core.folding import Opponent
from railbird_core.pushfold.advice import Spot
from railbird_core.pushfold.tree import MOST_ALL_IN
from railbird_core.rankings import require_players
from railbird_core.seats import seat_names, seat_number, usual_table_size
from railbird_grammar.opponents import Pusher, Villain


@dataclass(frozen=True)
class Seating:
    spot: Spot
    stakes: Stakes
    defaults: tuple[str, ...]  # what was not said
    villains: tuple[tuple[int, Villain], ...] = ()

    def __post_init__(self) -> None:
        self.stakes.require_depth(self.spot.effective_stack, least=0)

    @property
    def names(self) -> tuple[str, ...]:
        return seat_names(self.spot.table.players)


def _defaults(stakes: Stakes, players: int, **seats: str) -> tuple[str, ...]:
    taken = {
        f"{players} players": not stakes.given_players,
        **dict.fromkeys(filter(None, seats.values()), True),
        "10bb": not (stakes.stack or stakes.stacks),
        "no ante": not (stakes.ante or (stakes.blinds and stakes.blinds.ante)),
    }
    return tuple(name for name, defaulted in taken.items() if defaulted)


def seat_pusher(stakes: Stakes, seat: str | None, opponents: tuple[Villain, ...]) -> Seating:
    limpers = [villain for villain in opponents if villain.holds]
    behind = [villain for villain in opponents if not villain.holds]
    listed_in_full = len(behind) > 1 or bool(opponents and not seat)
    players = stakes.given_players or (
        len(opponents) + 1 if listed_in_full else usual_table_size([seat] if seat else [])
    )
    if seat and listed_in_full and not stakes.given_players and seat not in seat_names(players) and seat != "UTG":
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

    limping = tuple(range(hero - len(limpers), hero))
    villains = tuple(zip((*limping, *range(hero + 1, players)), limpers + behind, strict=False))
    spot = Spot(stakes.table(players, limping), hero, stated=tuple((place, one.opponent) for place, one in villains))
    return Seating(spot, stakes, _defaults(stakes, players, hero="" if seat else seat_names(players)[hero]), villains)


def seat_caller(stakes: Stakes, seat: str | None, pushers: tuple[Pusher, ...]) -> Seating:
    pushers = pushers or (Pusher(None, None),)
    if len(pushers) >= MOST_ALL_IN:
        raise PokerError(
            f"The model takes at most {MOST_ALL_IN} players to a showdown, so name one or two who are all-in"
        )
    named = [name for name in (seat, *(pusher.seat for pusher in pushers)) if name]
    players = stakes.given_players or max(usual_table_size(named), len(pushers) + 1)
    names = seat_names(players)
    hero = seat_number(seat, players) if seat else players - 1

    all_in: list[int] = []
    for pusher in pushers:
        place = seat_number(pusher.seat, players) if pusher.seat else all_in[-1] + 1 if all_in else 0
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

    villains = tuple((place, Villain(one.pushes)) for place, one in zip(all_in, pushers, strict=True) if one.pushes)
    if any(not villain.calls.range.combos for _, villain in villains):
        raise PokerError("A player who is all-in must hold something, and that range is empty")
    stated = tuple((place, Opponent(villain.calls.range)) for place, villain in villains)
    unnamed = " and ".join(names[place] for place, one in zip(all_in, pushers, strict=True) if not one.seat)
    defaults = _defaults(stakes, players, hero="" if seat else "you in the BB", pusher=unnamed and f"{unnamed} all-in")
    return Seating(Spot(stakes.table(players), hero, tuple(all_in), stated), stakes, defaults, villains)


def is_big_solve(seat_players: Callable[..., Seating]) -> Callable[[Arguments], bool]:
    """With three players or fewer still in, a solve for chips is about as quick as a look-up."""

    def is_big(given: Arguments) -> bool:
        stakes = Stakes(**{field.name: given[field.name] for field in fields(Stakes) if field.name in given})
        try:
            spot = seat_players(stakes, given.get("seat"), given.get("vs", ())).spot
        except PokerError:
            return False
        first = min((*spot.table.limpers, *spot.all_in, spot.hero))
        return bool(spot.table.prizes) or spot.table.players - first > MOST_ALL_IN

    return is_big
