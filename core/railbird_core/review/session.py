"""Many hands: the results, how loose and aggressive the hero was by seat, and the costliest decisions."""

from bisect import insort
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import NamedTuple

from railbird_core.cards import Hand
from railbird_core.game.actions import Move
from railbird_core.game.spot import Spot
from railbird_core.game.state import PREFLOP
from railbird_core.policy.brief import Brief, Effort
from railbird_core.policy.solves import Solves
from railbird_core.policy.strategy import Basis, NoVerdict
from railbird_core.ranges import Range
from railbird_core.review.decision import Decision
from railbird_core.review.grades import Grade, ending_of, grades_of
from railbird_core.review.hand_review import Review, review
from railbird_core.review.leaks import Tally
from railbird_core.review.record import ZERO, HandRecord
from railbird_core.review.showdowns import BetFaced
from railbird_core.review.situations import FACING_BETS, Situation
from railbird_core.review.verdicts import Verdict
from railbird_core.showdown.equity import equity

MOST_MISTAKES = 10
MOST_OF_A_LEAK = 3
HASTE = 2.5


@dataclass
class Habit:
    """How often something was done, of the chances to, beside how often the chart does it at those same decisions."""

    done: int = 0
    chances: int = 0
    charted: list[float] = field(default_factory=list)

    def count(self, done: bool, by_chart: float | None) -> None:
        self.done = self.done + done
        self.chances = self.chances + 1
        if by_chart is not None:
            self.charted.append(by_chart)

    @property
    def share(self) -> float | None:
        return self.done / self.chances if self.chances else None

    @property
    def chart(self) -> float | None:
        return sum(self.charted) / len(self.charted) if self.charted else None


@dataclass
class Habits:
    vpip: Habit = field(default_factory=Habit)
    pfr: Habit = field(default_factory=Habit)
    three_bet: Habit = field(default_factory=Habit)


class Mistake(NamedTuple):
    loss: float
    record: HandRecord
    decision: Decision


class Unfinished(NamedTuple):
    """A hand with decisions that need a solve."""

    pot: float  # in big blinds
    number: int
    places: frozenset[int]


@dataclass
class Results:
    """In big blinds, for each hand whose result is known."""

    won: list[float] = field(default_factory=list)
    adjusted: list[float] = field(default_factory=list)


@dataclass
class Session:
    """A big blind of cash and one of tournament chips are different things, so their results are kept apart."""

    hands: int = 0
    not_adding_up: list[int] = field(default_factory=list)  # the hands' numbers
    cash: Results = field(default_factory=Results)
    tournaments: Results = field(default_factory=Results)
    overall: Habits = field(default_factory=Habits)
    by_seat: dict[str, Habits] = field(default_factory=lambda: defaultdict(Habits))
    worst: list[Mistake] = field(default_factory=list)
    worst_by_situation: dict[Situation, list[Mistake]] = field(default_factory=lambda: defaultdict(list))
    tally: Tally = field(default_factory=Tally)
    unfinished: list[Unfinished] = field(default_factory=list)

    def add(self, record: HandRecord) -> list[Grade]:
        """Count a hand, and judge what needs no solve."""
        found = review(record, Brief(effort=Effort.GLANCE))
        if (net := record.net) is not None:
            results = self.tournaments if record.is_tournament else self.cash
            results.adjusted.append(record.in_blinds(all_in_adjusted(record, net)))
            results.won.append(record.in_blinds(net))
        self.hands += 1
        if not record.adds_up:
            self.not_adding_up.append(record.number)
        self._count_style(found)
        self.tally.endings[ending_of(record)] += 1
        if waiting := frozenset(one.place for one in found.decisions if one.verdict is NoVerdict.UNSOLVED):
            self.unfinished.append(Unfinished(record.in_blinds(record.pot), record.number, waiting))
        return self._graded(record, found.decisions, are_new=True)

    def finish(self, record: HandRecord, hand: Unfinished) -> list[Grade]:
        """Judge the decisions of a hand that were left."""
        return self._graded(record, [one for one in hastily_judged(record) if one.place in hand.places], are_new=False)

    @property
    def hands_to_open(self) -> dict[int, HandRecord]:
        """By number: those with the costliest decisions, overall and of each leak."""
        of_leaks = (mistake for leak in self.tally.leaks for mistake in self.worst_by_situation[leak.situation])
        return {mistake.record.number: mistake.record for mistake in (*self.worst, *of_leaks)}

    def _graded(self, record: HandRecord, decisions: Sequence[Decision], are_new: bool) -> list[Grade]:
        grades = grades_of(record, decisions)
        for grade, decision in zip(grades, decisions, strict=False):  # one that is yet to take has no grade
            self.tally.add(grade, are_new)
            if grade.situation in FACING_BETS:
                bet = BetFaced(grade.street, grade.move is Move.FOLD, grade.fold_share)
                self.tally.add_bet_faced(record.number, ending_of(record), grade.place, bet)
            if grade.loss:
                mistake = Mistake(grade.loss, record, replace(decision, ranges={}, street_ranges={}))
                _rank(mistake, self.worst, MOST_MISTAKES)
                _rank(mistake, self.worst_by_situation[grade.situation], MOST_OF_A_LEAK)
        return grades

    def _count_style(self, found: Review) -> None:
        """A walk is no chance to play."""
        record = found.record
        own = [one for one in found.decisions if one.played.street == PREFLOP]
        if not own:
            return
        moves = [one.played.move for one in own]
        facing_open = [
            one for one in own if sum(other.move is Move.RAISE for other in record.actions[: one.place]) == 1
        ]
        seat = record.names[own[0].played.seat]
        for style in (self.overall, self.by_seat["EP" if seat.startswith("UTG") else seat]):
            style.vpip.count(Move.CALL in moves or Move.RAISE in moves, _share(own[0], Move.CALL))
            style.pfr.count(Move.RAISE in moves, _share(own[0]))
            if facing_open:
                style.three_bet.count(facing_open[0].played.move is Move.RAISE, _share(facing_open[0]))


def hastily_judged(record: HandRecord) -> tuple[Decision, ...]:
    """A hand's decisions, by the nearest chart and quick solves."""
    return review(record, Brief(effort=Effort.SESSION, solves=Solves(haste=HASTE))).decisions


def _rank(mistake: Mistake, costliest: list[Mistake], most: int) -> None:
    insort(costliest, mistake, key=lambda one: -one.loss)
    del costliest[most:]


def _share(decision: Decision, *others: Move) -> float | None:
    """How much of its range the chart raises there, or makes one of the other moves with."""
    verdict = decision.verdict
    if not isinstance(verdict, Verdict) or verdict.basis is not Basis.CHART:
        return None
    shares = zip(verdict.choices, verdict.range_shares, strict=True)
    return sum(share for choice, share in shares if choice.move in (Move.RAISE, *others))


def all_in_adjusted(record: HandRecord, net: Decimal) -> Decimal:
    """The result at the hero's equity, if the betting ended before the river with every hand shown."""
    live = record.end.live
    street = record.actions[-1].street if record.actions else 0
    if (
        record.hero not in live
        or len(live) < 2
        or street == 3
        or not (record.won and all(record.cards[seat] for seat in live))
    ):
        return net
    hero = int(record.hero or 0)
    expected = ZERO
    for pot, seats in record.end.side_pots():
        if hero in seats and len(seats) > 1:
            hands = [
                Range.of_hand(Hand.of_cards(*record.cards[seat]))
                for seat in sorted(seats, key=lambda seat: seat != hero)
            ]
            dead = tuple(card for seat in live if seat not in seats for card in record.cards[seat])
            expected += pot * Decimal(equity(Spot.showdown(hands, record.board_on(street), dead)).shares[0].equity)
        elif hero in seats:
            expected += pot
    # A cash-out can take the winnings far from the pot, and no rake is over a tenth.
    kept = sum(record.won) / record.pot
    return expected * (kept if Decimal("0.9") <= kept <= 1 else 1) - record.put_in[hero]
