"""The rules of no-limit betting: whose turn it is, what they may do, and where the chips are.

Histories and told hands replay into `HandState`, and every betting tree grows from it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Generic, NamedTuple, TypeVar

from railbird_core.game.actions import Action, Chips, IllegalAction, Move
from railbird_core.game.settlement import Finish, Pot, side_pots, uncalled, winnings

Value = TypeVar("Value")

DUST = 1e-9  # two floats this close are the same sum
STREET_NAMES = ("preflop", "flop", "turn", "river")
BOARD_SIZES = (0, 3, 4, 5)
PREFLOP, FLOP, TURN, RIVER = range(4)


class Post(NamedTuple, Generic[Chips]):
    """What one player puts in before the cards."""

    live: Chips  # a blind or a straddle, which counts toward their bet
    ante: Chips  # which everyone pays, so that a short one wins only its like from the others
    dead: Chips  # a big-blind ante or a missed small blind


@dataclass(frozen=True, slots=True)
class HandState(Generic[Chips]):
    """One moment of a hand. Tuples of amounts are by seat, and the last seat is the big blind."""

    behind: tuple[Chips, ...]
    bets: tuple[Chips, ...]  # on this street
    paid: tuple[Chips, ...]  # antes, and bets of earlier streets
    dead: Chips  # in the pot, and nobody's to match
    level: Chips  # the bet to match
    least_raise: Chips
    waiting: tuple[int, ...]  # who has yet to answer that bet, in turn
    live: tuple[int, ...]  # who has not folded, in this street's order
    answered: tuple[Chips | None, ...]  # the level at which each player last acted on this street
    street: int
    big_blind: Chips
    order_after_flop: tuple[int, ...]

    @staticmethod
    def opening(
        stacks: Sequence[Chips], posts: Sequence[Post[Chips]], big_blind: Chips, house: Chips, straddler: int | None
    ) -> "HandState[Chips]":
        """The state once everyone has posted. The player after the last straddler, or the big blind, is first."""
        players = len(stacks)
        seats = tuple(range(players))
        first = 0 if straddler is None else straddler + 1
        order = seats[first:] + seats[:first]
        level = max(big_blind, *(post.live for post in posts))
        zero = type(big_blind)(0)
        behind = [stack - post.live - post.ante - post.dead for stack, post in zip(stacks, posts, strict=True)]
        return HandState(
            behind=tuple(chips if float(chips) > DUST else zero for chips in behind),
            bets=tuple(post.live for post in posts),
            paid=tuple(post.ante for post in posts),
            dead=sum((post.dead for post in posts), house),
            level=level,
            least_raise=level,
            waiting=order,
            live=order,
            answered=(None,) * players,
            street=PREFLOP,
            big_blind=big_blind,
            order_after_flop=order_after_flop(players, has_small_blind=players == 2 or posts[-2].live > 0),
        )._without_idle_turns()

    @staticmethod
    def taken_up(stacks: Sequence[Chips], pot: Chips, street: int = FLOP) -> "HandState[Chips]":
        """The start of a later street, with the seats in order of action and any size of bet allowed."""
        seats = tuple(range(len(stacks)))
        zero = type(pot)(0)
        return HandState(
            behind=tuple(stacks),
            bets=(zero,) * len(stacks),
            paid=(zero,) * len(stacks),
            dead=pot,
            level=zero,
            least_raise=zero,
            waiting=seats,
            live=seats,
            answered=(None,) * len(stacks),
            street=street,
            big_blind=zero,
            order_after_flop=seats,
        )._without_idle_turns()

    @property
    def middle(self) -> Chips:
        """The pot without this street's bets."""
        return sum(self.paid, self.dead)

    @property
    def pot(self) -> Chips:
        return sum(self.bets, self.middle)

    @property
    def put_in(self) -> list[Chips]:
        """By seat: the chips that others must match to win them."""
        return [paid + bet for paid, bet in zip(self.paid, self.bets, strict=True)]

    @property
    def to_act(self) -> int | None:
        return self.waiting[0] if self.waiting else None

    def to_call(self, seat: int) -> Chips:
        return min(self.level - self.bets[seat], self.behind[seat])

    def most(self, seat: int) -> Chips:
        """The player's bet on this street if they go all-in."""
        return self.bets[seat] + self.behind[seat]

    def effective_most(self, seat: int) -> Chips:
        """The largest bet of the player's that anyone can match."""
        return min(self.most(seat), max(self.most(other) for other in self.live if other != seat))

    def may_raise(self, seat: int) -> bool:
        """Whether the player has more than a call, someone can answer, and the betting is open to them."""
        can_answer = any(float(self.most(other) - self.level) > DUST for other in self.live if other != seat)
        return can_answer and float(self.most(seat) - self.level) > DUST and self._is_open_to(seat)

    def total_of(self, action: Action[Chips]) -> Chips:
        """The player's whole bet on this street after an action."""
        match action.move:
            case Move.FOLD | Move.CHECK:
                return self.bets[action.seat]
            case Move.RAISE:
                return action.to or self.level
            case Move.CALL if action.to:
                return action.to
        most = self.most(action.seat)
        if abs(float(most - self.level)) < DUST:
            return self.level
        return most if action.move is Move.ALL_IN else min(most, self.level)

    def after(self, action: Action[Chips]) -> "HandState[Chips]":
        """The next state, or `IllegalAction` with the reason."""
        self._require_legal(action)
        return self.forced(action)

    def forced(self, action: Action[Chips]) -> "HandState[Chips]":
        """The next state, even if the action is out of turn or too small a raise, as some are in real histories."""
        seat: int = action.seat
        total = self.total_of(action)
        left = self.most(seat) - total
        live = self.live
        level = self.level
        least_raise = self.least_raise
        if total > level:
            place = live.index(seat)
            waiting = live[place + 1 :] + live[:place]
            least_raise = max(least_raise, total - level)
            level = total
        else:
            waiting = tuple([other for other in self.waiting if other != seat])
        if action.move is Move.FOLD:
            live = tuple([other for other in live if other != seat])
        return HandState(
            behind=_changed(self.behind, seat, left if float(left) > DUST else type(left)(0)),
            bets=_changed(self.bets, seat, total),
            paid=self.paid,
            dead=self.dead,
            level=level,
            least_raise=least_raise,
            waiting=waiting,
            live=live,
            answered=_changed(self.answered, seat, level),
            street=self.street,
            big_blind=self.big_blind,
            order_after_flop=self.order_after_flop,
        )._without_idle_turns()

    def with_uncalled_returned(self) -> "HandState[Chips]":
        """The part of a bet that nobody matched goes back to its player."""
        seat, returned = uncalled(self.bets)
        if not returned:
            return self
        matched = sorted(self.bets)[-2]
        return replace(
            self,
            behind=_changed(self.behind, seat, self.behind[seat] + returned),
            bets=_changed(self.bets, seat, matched),
        )

    def next_street(self) -> "HandState[Chips]":
        """The start of the next street, with this one's bets gathered in."""
        ended = self.with_uncalled_returned()
        zero = type(self.dead)(0)
        order = tuple([seat for seat in self.order_after_flop if seat in self.live])
        return HandState(
            behind=ended.behind,
            bets=(zero,) * len(self.bets),
            paid=tuple(ended.put_in),
            dead=self.dead,
            level=zero,
            least_raise=self.big_blind,
            waiting=order,
            live=order,
            answered=(None,) * len(self.bets),
            street=self.street + 1,
            big_blind=self.big_blind,
            order_after_flop=self.order_after_flop,
        )._without_idle_turns()

    def require_street_over(self) -> None:
        """Refuse a deal while someone has yet to act, or once the hand is over."""
        if self.waiting:
            raise IllegalAction("The betting on this street is not over")
        if len(self.live) == 1:
            raise IllegalAction("Everyone else has folded, so the hand is over")

    def side_pots(self) -> list[Pot[Chips]]:
        """The main pot and each side pot, without any uncalled bet."""
        return side_pots(self.with_uncalled_returned().put_in, self.live, self.dead)

    def settled(self, finish: Finish) -> list[Chips]:
        """Everyone's stack once the pots have gone to the hands that finish in this order."""
        won = winnings(self.put_in, finish, self.dead)
        return [chips + share for chips, share in zip(self.behind, won, strict=True)]

    def _require_legal(self, action: Action[Chips]) -> None:
        seat: int = action.seat
        # A blind that is, or covers, the last stack in play has no turn. Players still say that it went all-in.
        had_no_turn = self.street == PREFLOP and seat not in self.waiting and self.answered[seat] is None
        if had_no_turn and action.move in (Move.CALL, Move.ALL_IN) and not action.to:
            return
        if seat != self.to_act:
            raise IllegalAction("It is another player's turn" if self.waiting else "The betting on this street is over")
        if action.move is Move.CHECK and float(self.to_call(seat)) > DUST:
            raise IllegalAction(f"There is {self.to_call(seat):g} to call, so nobody can check")
        if action.move is Move.CALL and not self.level:
            raise IllegalAction("There is no bet to call")
        if (
            action.move is Move.CALL
            and action.to
            and abs(float(action.to - self.bets[seat] - self.to_call(seat))) > DUST
        ):
            raise IllegalAction(f"A call is {self.to_call(seat):g} more")
        if action.move is Move.ALL_IN and self.behind[seat] == inf:
            raise IllegalAction("An all-in needs the size of the stack")
        if action.move is Move.RAISE and action.to <= 0:
            raise IllegalAction("The bet must be above zero")
        if action.move is Move.RAISE or self.total_of(action) > self.level:
            self._require_legal_raise(seat, self.total_of(action))

    def _require_legal_raise(self, seat: int, total: Chips) -> None:
        most = self.most(seat)
        least = self.level + self.least_raise
        if float(total - most) > DUST:
            raise IllegalAction(f"{total:g} is more than the {most:g} that the player has")
        if float(total - self.level) <= DUST or float(min(least, most) - total) > DUST:
            raise IllegalAction(f"A raise must be to at least {least:g}, not {total:g}")
        if not self._is_open_to(seat):
            raise IllegalAction("An all-in for less than a full raise does not reopen the betting")

    def _is_open_to(self, seat: int) -> bool:
        earlier = self.answered[seat]
        return not earlier or float(self.level - earlier - self.least_raise) >= -DUST

    def _without_idle_turns(self) -> "HandState[Chips]":
        """A player who is all-in has no turn, and nor has the last one with chips once every bet is matched."""
        with_chips = [seat for seat in self.live if self.behind[seat]]
        if len(with_chips) == len(self.live) > 1:
            return self
        if len(with_chips) == 1 and self.bets[with_chips[0]] >= max(self.bets[seat] for seat in self.live):
            with_chips = []
        return replace(self, waiting=tuple(seat for seat in self.waiting if seat in with_chips))


def _changed(by_seat: tuple[Value, ...], seat: int, value: Value) -> tuple[Value, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])


def order_after_flop(players: int, has_small_blind: bool = True) -> tuple[int, ...]:
    """The blinds first, except that heads-up the small blind has the button."""
    seats = tuple(range(players))
    blinds = 2 if has_small_blind and players > 2 else 1
    return seats[-blinds:] + seats[:-blinds]


@dataclass(frozen=True, slots=True)
class PlayedAction(Generic[Chips]):
    """An action with the state just before it, which gives its name, its size and its price."""

    state: HandState[Chips]
    action: Action[Chips]

    @property
    def seat(self) -> int:
        return self.action.seat

    @property
    def street(self) -> int:
        return self.state.street

    @property
    def to(self) -> Chips:
        """The player's whole bet on this street."""
        return self.state.total_of(self.action)

    @property
    def move(self) -> Move:
        """What it amounts to: an all-in is a raise or a call."""
        if self.action.move is not Move.ALL_IN:
            return self.action.move
        return Move.RAISE if self.to > self.state.level else Move.CALL

    @property
    def name(self) -> str:
        """Fold, check, call, bet or raise."""
        return "bet" if self.move is Move.RAISE and not self.state.level else self.move.value

    @property
    def all_in(self) -> bool:
        return float(self.state.most(self.seat) - self.to) < DUST

    @property
    def is_shove(self) -> bool:
        """Whether it bets the effective stack: all of the player's own, or enough to put every opponent all-in."""
        return self.move is Move.RAISE and float(self.state.effective_most(self.seat) - self.to) < DUST

    @property
    def to_call(self) -> Chips:
        return self.state.to_call(self.seat)

    @property
    def pot(self) -> Chips:
        """The pot with the bet faced, less any part of that which the player can't match."""
        most = self.state.most(self.seat)
        return sum((min(bet, most) for bet in self.state.bets), self.state.middle)


def nearest_choice(choices: Sequence[PlayedAction], played: PlayedAction) -> int | None:
    """The place of the choice that stands for a real action: the same move, at the nearest size."""
    places = [place for place, choice in enumerate(choices) if choice.move is played.move]
    if not places and played.move is Move.RAISE:  # a raise of a player who is all-in is a call
        places = [place for place, choice in enumerate(choices) if choice.move is Move.CALL]
    return min(places, key=lambda place: abs(choices[place].to - played.to), default=None)
