"""The betting tree after the flop. It is the same whatever cards come, so one tree serves every board."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from math import inf
from typing import NamedTuple

import numpy as np

from railbird_core.arrays import Floats
from railbird_core.cards import COMBOS
from railbird_core.errors import PokerError
from railbird_core.game.actions import Action, Move
from railbird_core.game.named_actions import Act, NamedAction
from railbird_core.game.state import DUST, RIVER, HandState, PlayedAction
from railbird_core.ranges import Range
from railbird_core.solver.game import PostflopGame, Sizing

MOST_NODES = 60_000
ALIKE = 1.45  # sizes within this ratio are one choice
NEAR = 0.03  # how far a named size may be from the tree's, as a share of it


class TooBig(PokerError):
    def __init__(self, what: str) -> None:
        super().__init__(f"That tree {what}. Use fewer bet sizes, raises none, narrower ranges or a later street")


class NodeKind(Enum):
    DECISION = auto()
    DEAL = auto()
    FOLD = auto()  # everyone else has folded
    SHOWDOWN = auto()


@dataclass(eq=False, slots=True)
class Node:
    kind: NodeKind
    state: HandState
    player: int  # who is to act or, if nobody is, the first who is still in
    bets_made: int = 0
    choices: tuple[PlayedAction, ...] = ()  # the most passive first
    children: list["Node"] = field(default_factory=list)

    @property
    def street(self) -> int:
        return self.state.street

    def on_street(self) -> Iterator["Node"]:
        """Itself, then all that follows before the next card."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            if node.kind is NodeKind.DECISION:
                waiting += reversed(node.children)

    def choice_for(self, named: NamedAction, names: Sequence[str]) -> int:
        """The place of the one choice that a player means by these words, or a refusal that lists them all."""
        if named.act is Act.ALL_IN:
            fits = [place for place, one in enumerate(self.choices) if one.all_in or one.is_shove]
        else:
            fits = [place for place, one in enumerate(self.choices) if one.move.value == named.act.value]
        if named.size is not None and fits:
            to = total_named(named, self.state)
            nearest = min(fits, key=lambda place: abs(self.choices[place].to - to))
            fits = [nearest] if abs(self.choices[nearest].to - to) <= NEAR * to else []
        if len(fits) != 1:
            *first, last = (f"{one.name} {amount_of(one):.4g}" if amount_of(one) else one.name for one in self.choices)
            wrong = "Say which size" if fits else "That action is not in the tree"
            raise NotInTree(f"{wrong}. There, {names[self.player]} can {', '.join(first)} or {last}")
        return fits[0]


class NotInTree(PokerError):
    pass


class Locked(NamedTuple):
    """A decision at which each combo takes one choice with a given chance."""

    node: Node
    choice: int
    chances: Range

    @property
    def instead(self) -> int:
        """What is done the rest of the time: the next more passive choice, if there is one."""
        return 1 if self.choice == 0 or self.node.choices[self.choice].name == "raise" else 0

    @property
    def strategy(self) -> Floats:
        """By choice and combo."""
        strategy = np.zeros((len(self.node.choices), COMBOS))
        strategy[self.choice] = self.chances.weights
        strategy[self.instead] = 1 - self.chances.weights
        return strategy


def total_named(named: NamedAction, state: HandState) -> float:
    """The total of a bet or raise whose size is named."""
    assert named.size is not None
    total = named.size * {"%": state.middle / 100, "x": state.level}.get(named.unit, 1)
    return min(total, state.most(state.waiting[0])) if named.unit else total


def amount_of(choice: PlayedAction) -> float:
    """The sum that a player says with an action: the price of a call, or the total of a bet or raise."""
    return {Move.CALL: choice.to_call, Move.RAISE: choice.to}.get(choice.move, 0.0)


def actions_in(state: HandState, sizing: Sizing, bets_made: int) -> list[Action]:
    """What the player to act may do, the most passive first."""
    seat = state.waiting[0]
    if not bets_made:
        sizes = [max(share * state.middle, state.big_blind) for share in sizing.bets]
        return [Action(seat, Move.CHECK), *_raises(state, sizes)]
    actions = [Action(seat, Move.FOLD), Action(seat, Move.CALL)]
    if bets_made <= sizing.raises and state.may_raise(seat):
        actions += _raises(state, [state.level * sizing.raise_to])
    return actions


def _raises(state: HandState, sizes: Sequence[float]) -> list[Action]:
    """A size past what anyone can match is cut to that."""
    seat = state.waiting[0]
    most = state.effective_most(seat)
    totals = {most if size > most * (1 - DUST) else size for size in sizes}
    return [Action(seat, Move.RAISE, total) for total in sorted(totals)]


def _is_full(state: HandState, sizing: Sizing, bets_made: int) -> bool:
    """Whether the bet has all the callers that the tree allows."""
    callers = sum(state.bets[seat] == state.level for seat in state.live) - 1
    return bets_made > 0 and callers >= sizing.most_callers[min(bets_made, 2) - 1]


def _with_real(
    actions: list[Action], real: Action, state: HandState, keeps_others: bool
) -> tuple[list[Action], Action]:
    """The choices with a real action among them, and its form there."""
    passive = [action for action in actions if action.move is not Move.RAISE]
    if real.move is not Move.RAISE:
        return actions, passive[0 if real.move is Move.FOLD else -1]
    if not state.may_raise(real.seat):  # a raise of players who are all-in is a call
        return actions, passive[-1]
    [used] = _raises(state, [real.to])
    others = [other for other in actions[len(passive) :] if not 1 / ALIKE < other.to / used.to < ALIKE]
    return [*passive, *sorted([used, *others] if keeps_others else [used])], used


class _Grower:
    def __init__(self, game: PostflopGame, last_street: int) -> None:
        self.game = game
        self.last_street = last_street
        self.count = 0

    def node(self, state: HandState, bets_made: int = 0, line: tuple[Action, ...] | None = None) -> Node:
        """`line` is what was really played from here, or None off that line."""
        player = self.game.seats.index((state.waiting or state.live)[0])
        if len(state.live) == 1:
            return Node(NodeKind.FOLD, state, player)
        if not state.waiting and state.street == RIVER:
            return Node(NodeKind.SHOWDOWN, state, player)
        if not state.waiting:
            later = [self.node(state.next_street())] if state.street < self.last_street else []
            return Node(NodeKind.DEAL, state, player, children=later)
        actions, real = self._choices(state, bets_made, line)
        self.count += len(actions)
        if self.count > MOST_NODES:
            raise TooBig(f"has over {MOST_NODES:,} actions")
        node = Node(NodeKind.DECISION, state, player, bets_made, tuple(PlayedAction(state, one) for one in actions))
        for action in actions:
            onward = line[1:] if line and action == real else None
            node.children.append(self.node(state.forced(action), bets_made + (action.move is Move.RAISE), onward))
        return node

    def _choices(
        self, state: HandState, bets_made: int, line: tuple[Action, ...] | None
    ) -> tuple[list[Action], Action | None]:
        """The actions at a decision, and the one that was really taken."""
        sizing = self.game.sizings[state.street - self.game.street]
        is_hero = state.waiting[0] == self.game.hero
        if line is not None and is_hero:  # whatever the tree leaves out, the hero could have raised
            sizing = replace(sizing, raises=inf)
        actions = actions_in(state, sizing, bets_made)
        if line:
            return _with_real(actions, line[0], state, keeps_others=is_hero)
        if line is None and _is_full(state, sizing, bets_made):
            actions = [action for action in actions if action.move is not Move.CALL]
        return actions, None


def grow(game: PostflopGame, last_street: int = RIVER) -> Node:
    """The tree down to the end of `last_street`."""
    return _Grower(game, last_street).node(game.start, game.bets_made, game.played)


def roots_by_street(root: Node) -> dict[int, list[Node]]:
    """The nodes at which each street of a whole tree starts."""
    roots = {root.street: [root]}
    for street in range(root.street, RIVER):
        deals = (node for root in roots[street] for node in root.on_street() if node.kind is NodeKind.DEAL)
        roots[street + 1] = [node.children[0] for node in deals]
    return roots


def locked_choice(game: PostflopGame, root: Node) -> Locked | None:
    if not game.lock:
        return None
    node = root
    for said in game.lock.line:
        if isinstance(said, int) or node.kind is not NodeKind.DECISION:
            raise PokerError("A lock must be on the first street. To lock a later one, solve from there")
        locked = node
        choice = node.choice_for(said, game.names)
        node = node.children[choice]
    return Locked(locked, choice, game.lock.chances)
