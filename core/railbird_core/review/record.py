"""A hand as it was played. It holds no player's name."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from functools import cached_property
from hashlib import sha256

from railbird_core.cards import Cards, Hand
from railbird_core.game.actions import Action, Deal, Move, Step
from railbird_core.game.prizes import NO_FIELD, Field
from railbird_core.game.seats import seat_names
from railbird_core.game.spot import Spot
from railbird_core.game.state import BOARD_SIZES, DUST, PREFLOP, HandState, PlayedAction, Post
from railbird_core.game.table import Table
from railbird_core.review.background import NO_BACKGROUND, Background

ZERO = Decimal(0)
NO_POST = Post(ZERO, ZERO, ZERO)

RecordedAction = PlayedAction[Decimal]


def digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]


@dataclass(frozen=True, kw_only=True)
class HandRecord:
    """Tuples are by seat, from the one after the big blind to the big blind. Sums are in the hand's own unit."""

    site: str
    unit: str  # a currency sign, "bb", or none for chips
    stacks: tuple[Decimal, ...]
    posts: tuple[Post[Decimal], ...]
    straddler: int | None  # the last, if there are several
    house: Decimal  # added to the pot by the site
    actions: tuple[RecordedAction, ...]
    end: HandState[Decimal]  # after the last action and the last card
    board: Cards
    cards: tuple[Cards, ...]  # empty where they are not known
    won: tuple[Decimal, ...] | None = None  # with cash-outs and side bets
    hero: int | None = None
    hero_cards: Cards = ()  # which a history can give without saying whose they are
    pending: RecordedAction | None = None  # a decision that the hand stops at. Its move means nothing
    notes: tuple[str, ...] = ()  # what was assumed, or does not add up
    adds_up: bool = True
    number: int = 1  # its place in a file
    is_tournament: bool = False
    bounties: tuple[Decimal, ...] = ()  # what knocking each player out is worth on the spot
    background: Background = NO_BACKGROUND
    day: date | None = field(default=None, compare=False)  # when it was played, if the history says
    mark: str = field(default="", compare=False)  # a digest of its heading, which tells it from a hand just like it
    tags: tuple[str, ...] = field(default=(), compare=False)  # that it had when we exported it

    @cached_property
    def key(self) -> str:
        """The same for the same hand, whichever file it came in."""
        actions = [(one.seat, one.move.value, float(one.to)) for one in self.actions]
        facts = (self.mark, list(map(float, self.stacks)), actions, self.board, self.hero, self.hero_cards)
        return digest(repr(facts))

    @property
    def players(self) -> int:
        return len(self.stacks)

    @property
    def big_blind(self) -> Decimal:
        return self.end.big_blind

    @cached_property
    def put_in(self) -> tuple[Decimal, ...]:
        """By seat, without a bet that nobody called."""
        behind = self.end.with_uncalled_returned().behind
        return tuple(stack - left for stack, left in zip(self.stacks, behind, strict=True))

    @property
    def pot(self) -> Decimal:
        return sum(self.put_in, self.house)

    @property
    def has_small_blind(self) -> bool:
        return self.players == 2 or self.posts[-2].live > 0

    @property
    def names(self) -> tuple[str, ...]:
        return seat_names(self.players, self.has_small_blind)

    @property
    def net(self) -> Decimal | None:
        """What the hero won or lost, if the hand says."""
        if self.hero is None:
            return None
        if self.won:
            return self.won[self.hero] - self.put_in[self.hero]
        return None if self.hero in self.end.live else -self.put_in[self.hero]

    @property
    def decisions(self) -> tuple[RecordedAction, ...]:
        """Every action, and then the decision that the hand stops at."""
        return (*self.actions, self.pending) if self.pending else self.actions

    def in_blinds(self, amount: Decimal) -> float:
        return float(amount / self.big_blind)

    def board_on(self, street: int) -> Cards:
        return self.board[: BOARD_SIZES[street]]

    def as_seat(self, seat: int) -> "HandRecord":
        """The same hand with another hero."""
        unowned = self.hero_cards if self.hero is None else ()
        return replace(self, hero=seat, hero_cards=self.cards[seat] or unowned, pending=None)

    def until(self, place: int) -> "HandRecord":
        """The hand as the hero saw it before the action at this place."""
        decision = self.decisions[place]
        return replace(
            self,
            actions=self.actions[:place],
            end=decision.state,
            pending=decision,
            board=self.board_on(decision.street),
            cards=((),) * self.players,
            won=None,
        )

    @property
    def table(self) -> Table:
        """The stakes in big blinds. A missed blind is taken off its player's stack, and is dead money."""
        missed = [post.dead for post in self.posts[:-1]]
        stacks = (stack - dead for stack, dead in zip(self.stacks, (*missed, ZERO), strict=True))
        small_blind = self.posts[-2].live
        if self.straddler == self.players - 2 or small_blind > self.big_blind:
            small_blind = self.big_blind / 2
        usual = (*[ZERO] * (self.players - 2), small_blind, self.big_blind)
        extra = ((seat, post.live) for seat, post in enumerate(self.posts) if post.live > usual[seat])
        depths = tuple(max(self.in_blinds(stack), DUST) for stack in stacks)
        return Table(
            stacks=depths,
            prizes=self.background.prizes,
            field=self._field(depths),
            ante=self.in_blinds(max(post.ante for post in self.posts)),
            big_blind_ante=self.in_blinds(self.posts[-1].dead),
            small_blind=self.in_blinds(small_blind) if small_blind or self.players > 2 else 0.5,
            extra_blinds=tuple((seat, self.in_blinds(size)) for seat, size in extra),
            straddler=self.straddler,
            bounties=tuple(map(self.in_blinds, self.bounties)),
            rake=self.background.rake,
            dead_money=self.in_blinds(sum(missed, self.house)),
        )

    def _field(self, depths: Sequence[float]) -> Field:
        background = self.background
        elsewhere = (background.left or 0) - self.players
        if elsewhere <= 0 or not background.prizes:
            return NO_FIELD
        return Field(elsewhere, self.in_blinds(background.average) if background.average else sum(depths) / len(depths))

    @property
    def line(self) -> str:
        """Every check, call and bet, and the hero's fold: c B12 c / x B25 c / b60 ?. The hero's are capitals."""
        streets: dict[int, list[str]] = {}
        for played in self.actions:
            letter = {Move.FOLD: "f", Move.CHECK: "x", Move.CALL: "c"}.get(
                played.move, f"b{Decimal(played.to).normalize():f}"
            )
            if played.seat == self.hero or played.move is not Move.FOLD:
                streets.setdefault(played.street, []).append(letter.upper() if played.seat == self.hero else letter)
        if self.pending:
            streets.setdefault(self.pending.street, []).append("?")
        return " / ".join(map(" ".join, streets.values()))

    def spot(self, table: Table | None = None) -> Spot:
        """The whole hand in big blinds, as the hero knew it. `table` can add what was played for."""
        steps: list[Step] = []
        street = PREFLOP
        for played in self.decisions:
            for dealt in range(street + 1, played.street + 1):
                steps.append(Deal(self.board[BOARD_SIZES[dealt - 1] : BOARD_SIZES[dealt]]))
            street = played.street
            if played is not self.pending:
                to = self.in_blinds(played.to) if played.move is Move.RAISE else 0
                steps.append(Action(played.seat, played.move, to))
        hand = Hand.of_cards(*self.hero_cards) if self.hero_cards else None
        return Spot(table or self.table, self.hero or 0, steps=tuple(steps), board=self.board_on(street)).holding(hand)

    def spots(self, whole: Spot) -> dict[int, Spot]:
        """The spot at each of the hero's decisions, by its place in `decisions`. `whole` is from `spot`."""
        own = ((place, one) for place, one in enumerate(self.decisions) if one.seat == self.hero)
        # Each street so far has added one deal to the steps.
        return {place: whole.before(place + one.street) for place, one in own}
