"""Each of the hero's decisions, judged by what the hero knew."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal

from railbird_core.cards import Hand
from railbird_core.errors import PokerError
from railbird_core.game.actions import Move
from railbird_core.game.spot import Spot
from railbird_core.game.state import RIVER, PlayedAction, nearest_choice
from railbird_core.game.styles import POOLS
from railbird_core.game.table import Table
from railbird_core.policy.brief import Brief
from railbird_core.policy.choosing import HandPolicy
from railbird_core.policy.strategy import NoStrategy, NoVerdict, Policy, Strategy
from railbird_core.ranges import Range
from railbird_core.review.decision import Decision
from railbird_core.review.preflop_reasons import reasons_before_flop
from railbird_core.review.reasons import Reason, reasons_after_flop
from railbird_core.review.record import ZERO, HandRecord
from railbird_core.review.verdicts import Verdict, by_equity
from railbird_core.showdown.equity import rough_equity


@dataclass(frozen=True)
class Review:
    record: HandRecord
    decisions: tuple[Decision, ...]

    @property
    def is_unfinished(self) -> bool:
        """Whether more time would add verdicts."""
        return any(one.verdict is NoVerdict.UNSOLVED for one in self.decisions)

    @property
    def biggest(self) -> Decision | None:
        """The decision that is still to make, or else the costliest, or else that in the largest pot."""

        def weight(one: Decision) -> tuple[bool, float, Decimal]:
            loss = one.loss if one.is_mistake else 0
            return one.played is self.record.pending, loss or 0, one.played.pot + max(one.played.to_call, one.played.to)

        return max(self.decisions, key=weight, default=None)


def review(record: HandRecord, brief: Brief, table: Table | None = None) -> Review:
    """Judge each of the hero's decisions. `table` can add what was played for."""
    if record.hero is None:
        return Review(record, ())
    whole = record.spot(table)
    policy: Policy = HandPolicy(whole, brief)
    decisions = []
    for place, spot in record.spots(whole).items():
        played = whole.actions[place] if place < len(record.actions) else None
        decisions.append(decision_at(record, place, spot, played, policy.at(spot), brief))
    return Review(record, tuple(decisions))


def decision_at(
    record: HandRecord, place: int, spot: Spot, played: PlayedAction | None, found: Strategy | NoStrategy, brief: Brief
) -> Decision:
    """Judge one decision by the strategy at its spot. `played` is the action that was taken, in big blinds."""
    decision = _judged(record, place, spot, played, found, brief)
    if not spot.hand or brief.is_of_session:
        return decision
    decision = _with_equity(decision, spot, played, brief)
    return replace(decision, reasons=tuple(_reasons(decision, found, spot, spot.hand)))


def _judged(
    record: HandRecord, place: int, spot: Spot, played: PlayedAction | None, found: Strategy | NoStrategy, brief: Brief
) -> Decision:
    recorded = record.decisions[place]
    stated = {seat: brief.stated for seat in found.ranges if brief.stated and seat != spot.hero}
    rivals = [seat for seat in found.ranges if seat != spot.hero] or spot.opponents
    deepest = max((record.stacks[seat] for seat in rivals), default=ZERO)
    stack = recorded.state.behind[spot.hero] - max(record.stacks[spot.hero] - deepest, ZERO)
    decision = Decision(
        place=place,
        played=recorded,
        stack=max(stack, recorded.to_call),
        ranges={**found.ranges, **({} if spot.board and isinstance(found, Strategy) else stated)},
        street_ranges={},
        verdict=NoVerdict.CARDS_UNKNOWN,
    )
    if not spot.hand:
        return decision
    if isinstance(found, NoStrategy):
        return replace(decision, verdict=found.why)
    taken = nearest_choice(found.choices, played) if played else None
    reads = {style.name for seat, style in brief.styles if seat in rivals}
    return replace(
        decision,
        street_ranges=found.street_ranges,
        verdict=Verdict.of(found, spot.hand, taken),
        balanced=Verdict.of(found.balanced, spot.hand, taken) if found.balanced else None,
        pool=reads.pop() if len(reads) == 1 and reads <= set(POOLS) else "",
        rough=found.rough,
        estimated_with=found.estimated_with,
    )


def _with_equity(decision: Decision, spot: Spot, played: PlayedAction | None, brief: Brief) -> Decision:
    """Add the hero's equity, and judge by it where a call of a stated range ends the betting."""
    recorded = decision.played
    is_last = recorded.to_call >= decision.stack or (recorded.street == RIVER and recorded.move is not Move.RAISE)
    if brief.stated and len(spot.opponents) == 1 and recorded.to_call and is_last and not spot.table.prizes:
        ranges = {**decision.ranges, spot.opponents[0]: brief.stated}
        if (share := _equity(spot, {spot.opponents[0]: brief.stated})) is not None:
            verdict = by_equity(spot, played, share)
            return replace(decision, verdict=verdict, equity=share, ranges=ranges, balanced=None, rough=False)
    return replace(decision, equity=_equity(spot, decision.opponents))


def _equity(spot: Spot, opponents: Mapping[int, Range]) -> float | None:
    if not (spot.hand and opponents):
        return None
    try:
        return rough_equity(Spot.showdown([Range.of_hand(spot.hand), *opponents.values()], spot.board)).shares[0].equity
    except PokerError:  # the hero's cards leave a range empty
        return None


def _reasons(decision: Decision, found: Strategy | NoStrategy, spot: Spot, hand: Hand) -> list[Reason]:
    verdict = decision.verdict
    if isinstance(found, NoStrategy) or not isinstance(verdict, Verdict) or verdict.basis is not found.basis:
        return []
    if spot.board:
        return reasons_after_flop(found, verdict, hand, spot.board, spot.table)
    return [*reasons_before_flop(found, verdict, hand, decision.equity, spot.table)]
