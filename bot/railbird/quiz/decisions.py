"""A question whose choices a chart or the solver has strategy: a quiz's own, or one from somebody's answer."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from railbird.explain import chart as explain_chart
from railbird.explain import hand_story, review, spot_story
from railbird.explain.chart_words import choice_name, stakes_in_words
from railbird.explain.charts import faces, hand_faces
from railbird.explain.solver_words import sum_text
from railbird.model.question import SHARED, Question
from railbird.replies.markdown import joined
from railbird.replies.picture import Seat, StreetRow
from railbird.replies.reply import Columns
from railbird.replies.wording import listed, number, percent, sentence, sentences
from railbird_core.cards import COMBOS, Cards, Hand
from railbird_core.charts.chart import CACHED_CHARTS, Chart
from railbird_core.game.actions import Action, Move
from railbird_core.game.seats import seat_names
from railbird_core.game.spot import Spot
from railbird_core.game.state import PlayedAction
from railbird_core.policy.by_chart import strategy_of_chart
from railbird_core.policy.by_solver import strategy_of_node
from railbird_core.policy.strategy import Strategy
from railbird_core.policy.walks import Walk
from railbird_core.ranges import Range
from railbird_core.review.decision import Decision
from railbird_core.review.grading import closest_hand
from railbird_core.review.hand_review import Review
from railbird_core.review.record import HandRecord
from railbird_core.review.verdicts import Verdict
from railbird_core.showdown.equity import rough_equity


def _graded(
    verdict: Verdict,
    labels: Sequence[str],
    *,
    hand: Hand,
    board: Cards,
    seats: Sequence[Seat],
    streets: Sequence[StreetRow],
    stakes: str,
    why: str,
    unit: str = " bb",
) -> Question:
    costs = verdict.costs
    own = next(seat.name for seat in seats if seat.hero)
    rows = [
        (label, f"{share:.0%}", number(round(max(verdict.evs) - ev, 2)))
        for label, share, ev in zip(labels, verdict.shares, verdict.evs, strict=True)
    ]
    verbs = list(dict.fromkeys(label.split()[0].lower() for label in labels))
    mixed = (
        "A choice that is mixed in, or loses less than the model can tell, is right too." if costs.count(0) > 1 else ""
    )
    cards = {"You": hand_faces(hand), "Board": faces(board)}
    return Question(
        topic=SHARED,
        title=f"{sentence(listed(verbs, 'or'))}?",
        spot="\n".join([f"You are **{own}** with **{hand.name}**. {stakes}.", *spot_story.in_words(streets)]),
        choices=list(labels),
        answer=verdict.shares.index(max(verdict.shares)),
        notes=[f"It loses **{number(cost)}{unit}**." if cost else "" for cost in costs],
        working=joined([Columns("<>>", [("", "Often", f"Costs{unit}"), *rows]), sentences(why, mixed)]),
        command="",
        heading=stakes,
        cards=[(label, list(shown)) for label, shown in cards.items() if shown],
        seats=list(seats),
        costs=[round(cost, 2) for cost in costs],
        streets=[
            row._replace(cards=()) if not place and row.name == "Preflop" else row for place, row in enumerate(streets)
        ],
    )


def of_chart(chart: Chart, hand: Hand | None) -> Question:
    """A quiz question on a chart's decision."""
    strategy, seats, streets = _whatever_the_hand(chart)
    hand = hand or closest_hand(strategy)
    return _graded(
        Verdict.of(strategy, hand),
        [choice_name(choice, chart.spot.stage) for choice in chart.choices],
        hand=hand,
        board=(),
        seats=seats,
        streets=streets,
        stakes=stakes_in_words(chart.spot.rules),
        why=sentences(explain_chart.why(chart, hand), explain_chart.MODEL),
    )


@lru_cache(CACHED_CHARTS)
def _whatever_the_hand(chart: Chart) -> tuple[Strategy, Sequence[Seat], Sequence[StreetRow]]:
    spot = chart.spot.as_spot
    names = seat_names(chart.spot.rules.table.players)
    return strategy_of_chart(chart), spot_story.seats(spot, names), spot_story.streets(spot, names)


def _label(option: PlayedAction, spot: Spot) -> str:
    if option.name not in ("bet", "raise"):
        return sentence(option.name)
    share = f" ({percent(option.to / spot.state.pot, 0)})" if option.name == "bet" and not option.is_shove else ""
    return f"{'All-in' if option.is_shove else sentence(option.name)} {sum_text(option.to)}{share}"


def of_solve(spot: Spot, names: Sequence[str], verdict: Verdict, share: float, in_blinds: bool) -> Question:
    """A quiz question on a solver's verdict."""
    labels = [_label(one, spot) for one in verdict.choices]
    pot = spot.state.pot
    price = spot.state.to_call(spot.hero)
    plays = [
        f"{label.split(' (')[0].lower()} {often:.0%}" for label, often in zip(labels, verdict.range_shares, strict=True)
    ]
    why = sentences(
        f"You have **{percent(share, 0)}** against the range that plays this way.",
        f"A call needs **{percent(price / (pot + price), 0)}**." if price else None,
        f"Your whole range: {', '.join(plays)}.",
        f"By the solver, where a loss under {number(verdict.error)} says nothing.",
    )
    return _graded(
        verdict,
        labels,
        hand=spot.own_hand,
        board=spot.board,
        seats=spot_story.seats(spot, names, "bb" if in_blinds else ""),
        streets=spot_story.streets(spot, names),
        stakes=f"Pot {sum_text(pot)}{'bb' if in_blinds else ''}" + (f", {sum_text(price)} to call" if price else ""),
        why=why,
        unit=" bb" if in_blinds else "",
    )


def _of_review(record: HandRecord, decision: Decision, verdict: Verdict) -> Question:
    """What the hero did, and all that came after, is left for the answer."""
    so_far = record.until(decision.place)
    played = decision.played
    question = _graded(
        verdict,
        [sentence(hand_story.option_text(record, one)) for one in verdict.choices],
        hand=Hand.of_cards(*record.hero_cards),
        board=so_far.board,
        seats=hand_story.seats(so_far),
        streets=hand_story.streets(so_far),
        stakes=hand_story.stakes(record),
        why=f"{review.figures(record, decision)} Graded by {review.MODELS[verdict.basis]}.",
    )
    at_the_table = (
        "" if played is record.pending else f"\nAt the table it was: {hand_story.action_text(record, played)}."
    )
    return replace(question, working=question.working + at_the_table)


def question_on(found: Review, street: int | None = None) -> Question | None:
    """On the decision of a review that matters most, of those that have a verdict."""
    judged = (
        one for one in found.decisions if isinstance(one.verdict, Verdict) and street in (None, one.played.street)
    )
    decision = replace(found, decisions=tuple(judged)).biggest
    if decision and isinstance(decision.verdict, Verdict):
        return _of_review(found.record, decision, decision.verdict)
    return None


def of_walk(walked: Walk, names: Sequence[str], hand: Hand | None, in_blinds: bool) -> Question:
    """A quiz question on a solve's decision, for the hand there that is the closest call."""
    strategy = strategy_of_node(walked.last, walked.path, explains=False)
    own = np.zeros(COMBOS)
    if hand:
        own[hand.combos] = strategy.weights[hand.combos]
    hand = closest_hand(replace(strategy, weights=own) if own.any() else strategy)
    game = walked.first.game
    hero = strategy.choices[0].seat
    seats = range(game.table.players)
    steps = (*(Action(seat, Move.FOLD) for seat in seats if seat not in game.seats), *walked.steps(seats))
    spot = Spot(game.table, hero, steps=steps, board=walked.path.board).holding(hand)
    others = [hands for seat, hands in strategy.ranges.items() if seat != hero]
    share = rough_equity(Spot.showdown([Range.of_hand(hand), *others], spot.board)).shares[0].equity
    return of_solve(spot, names, Verdict.of(strategy, hand), share, in_blinds)
