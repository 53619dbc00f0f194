"""A moment before the flop, and the choices that the model offers there."""

from typing import NamedTuple

from railbird_core.charts.rules import CASH_DEPTH, Rules
from railbird_core.game.actions import Action, Move
from railbird_core.game.state import DUST, HandState

COMMITTED = 0.38  # a raise to more of the stack than this might as well be all-in
# An all-in is offered up to this many times the pot after a call: before a 3-bet, and after one.
SHOVE_POTS = (8, 4)
MOST_SIZED_RAISES = 4


class Stage(NamedTuple):
    rules: Rules
    state: HandState
    raisers: tuple[int, ...] = ()
    entered: frozenset[int] = frozenset()  # who has stayed in by choice, even if they have folded since
    callers: int = 0  # of the last raise, or limpers

    @staticmethod
    def opening(rules: Rules) -> "Stage":
        return Stage(rules, rules.table.opening)

    @property
    def seat(self) -> int:
        return self.state.waiting[0]

    @property
    def from_the_end(self) -> int:
        """0 for the big blind or, if there is one, the straddle."""
        order = self.rules.table.opening.live
        return len(order) - 1 - order.index(self.seat)

    @property
    def faces_all_in(self) -> bool:
        """Whether all that the player can do is call or fold."""
        return bool(self.state.waiting) and not self.state.may_raise(self.seat)

    @property
    def depth(self) -> float:
        """The most that the player can lose to those who have come in or, if nobody has, to anyone."""
        stacks = self.rules.table.stacks
        others = [seat for seat in self.state.live if seat != self.seat]
        rivals = [seat for seat in others if seat in self.entered] or others
        return min(stacks[self.seat], max(stacks[seat] for seat in rivals))

    def put_in(self, seat: int) -> float:
        return self.rules.table.stacks[seat] - self.state.behind[seat]

    def after(self, action: Action) -> "Stage":
        """The next stage, or `IllegalAction` with the reason."""
        return self._in(self.state.after(action), action)

    def after_choice(self, choice: Action) -> "Stage":
        """The next stage after one of the model's own choices, which needs no check."""
        return self._in(self.state.forced(choice), choice)

    def _in(self, state: HandState, action: Action) -> "Stage":
        if action.move is Move.FOLD:
            return Stage(self.rules, state, self.raisers, self.entered, self.callers)
        entered = self.entered | {action.seat}
        if state.level > self.state.level:
            return Stage(self.rules, state, (*self.raisers, action.seat), entered)
        return Stage(self.rules, state, self.raisers, entered, self.callers + 1)

    def is_assumed(self, action: Action) -> bool:
        """Whether it is a limp whose range is taken as given, and not solved for."""
        return action.move is Move.CALL and not self.raisers and self.from_the_end > 1

    def usual_raise(self) -> float:
        """Larger out of position, for each caller, and with deep stacks."""
        level = self.state.level
        blind = self.rules.table.opening.level
        depth = self.depth / blind
        order = self.state.order_after_flop
        if not self.raisers:
            return blind * self._usual_open(depth)
        in_position = order.index(self.seat) > order.index(self.raisers[-1])
        if len(self.raisers) > 1:
            size = level * ((2.2 if in_position else 2.5) + 0.4 * self.callers)
        elif depth < CASH_DEPTH:
            size = level * ((2.6 if in_position else 3.4) + self.callers)
        else:
            size = level * (3 + self.callers) + (0 if in_position else 4 * blind)
        return round(2 * size) / 2

    def _usual_open(self, depth: float) -> float:
        order = self.state.order_after_flop
        if self.entered:
            is_last = all(order.index(seat) <= order.index(self.seat) for seat in self.entered)
            return (3.0 if depth >= 30 else 2.0) + self.callers + (0.0 if is_last else 1.0)
        if self.from_the_end == 1 and self.rules.table.players > 2:
            return 3.0 if depth >= 20 else 2.5
        return 2.5 if depth >= CASH_DEPTH and self.from_the_end <= 3 else 2.2 if depth >= 30 else 2.0

    def choices(self, named: Action | None = None) -> tuple[Action, ...]:
        """The most passive first. A `named` action is always among them, and a raise takes the usual one's place."""
        seat = self.seat
        state = self.state
        owed = state.to_call(seat)
        named_move = named.move if named else None
        found = [Action(seat, Move.FOLD if owed > DUST else Move.CHECK)]
        if self.faces_all_in:
            return (*found, Action(seat, Move.CALL)) if owed > DUST else tuple(found)
        may_call = self.from_the_end == 1 or self.entered or named_move is Move.CALL
        if owed > DUST and may_call and (named_move is Move.CALL or not self.rules.all_in_only):
            found.append(Action(seat, Move.CALL))
        most = state.effective_most(seat)
        size = max(self.usual_raise(), state.level + state.least_raise)
        if named and named_move is Move.RAISE:
            found.append(named)
        elif size <= COMMITTED * most and len(self.raisers) < MOST_SIZED_RAISES and not self.rules.all_in_only:
            found.append(Action(seat, Move.RAISE, size))
        is_near = most <= SHOVE_POTS[len(self.raisers) > 1] * (state.pot + owed)
        if is_near or found[-1].move is not Move.RAISE or named_move is Move.ALL_IN:
            found.append(Action(seat, Move.ALL_IN))
        return tuple(found)

    def lean_choices(self, most_in: int) -> tuple[Action, ...]:
        """Away from the line that was asked about, crowded pots are rare and would be most of the tree.

        Once `most_in` players have come in, only the last seat still may, with a call of a single raise.
        """
        state = self.state
        seat = self.seat
        passive = Action(seat, Move.FOLD if state.to_call(seat) > DUST else Move.CHECK)
        crowd = len(self.entered)
        is_new = seat not in self.entered
        is_reraised = len(self.raisers) > 1 or any(not state.behind[raiser] for raiser in self.raisers)
        is_full = is_new and crowd >= most_in and passive.move is Move.FOLD
        if is_full and not is_reraised and (self.from_the_end == 0 or not self.raisers):
            return (passive, Action(seat, Move.CALL)) if self.from_the_end <= 1 else (passive,)
        if is_full or (is_new and (len(self.raisers) > 2 or (len(self.raisers) > 1 and crowd > 2))):
            return (passive,)
        if len(self.raisers) > 1 and crowd > 3 and seat not in self.raisers:
            return (passive, Action(seat, Move.CALL)) if self.callers < 2 else (passive,)
        others = self.choices()[1:]
        calls = [one for one in others if one.move is Move.CALL]
        raises = [one for one in others if one.move is not Move.CALL]
        if crowd > 2 and raises:
            raises = [Action(seat, Move.ALL_IN)] if is_reraised else raises[:1]
        if (
            crowd > 3
            and self.raisers
            and not is_new
            and seat not in self.raisers
            and (self.callers or len(state.live) > 3)
        ):
            raises = []
        is_committed = bool(raises) and crowd > 1 and state.level > COMMITTED * state.most(seat)
        has_room = self.callers < 2 or (self.from_the_end == 0 and not is_reraised) or not self.raisers
        return (passive, *(calls if has_room and not is_committed else ()), *raises)
