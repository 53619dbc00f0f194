"""Puzzles before the flop."""

from random import Random

from railbird_core.cards import ACE, CLASSES, COMBOS, Hand
from railbird_core.folding import Opponent, fold_chance
from railbird_core.formulas import pips, simple, straights_using
from railbird_core.frequencies import thresholds
from railbird_core.puzzles.puzzle import Puzzle, decision, figures, playable_cards
from railbird_core.ranges import Range
from railbird_core.rankings import ranking
from railbird_core.showdown.contest import Contest
from railbird_core.showdown.equity import equity
from railbird_core.showdown.matchups import confrontation, preflop_rows

# How many times narrower or wider than the raising range a hand must be: no near tie, and nothing obvious.
CLEAR_OF_THE_LINE = (1.2, 2.5)


def _any_playable(rng: Random, share: float) -> Hand:
    return Hand.of_class(Hand.of_cards(*playable_cards(rng, share)).cell)


def simple_score(rng: Random, place: float) -> Puzzle | None:
    hand = _any_playable(rng, 0.5)
    if hand.paired:
        return None
    right, straights, suited = simple(hand), straights_using(hand), bool(hand.suited)
    mistakes = {
        "no_straights": right - straights,
        "extra_straight": right + 1,
        "kicker_tripled": right - 2 * (pips(hand.high) - pips(hand.low)),
        "ace_as_13": right - 3 * (hand.high == ACE),
        "no_suited_bonus": right - 3 * suited,
        "suited_as_one": right - 2 * suited,
        "suited_bonus": right + 3 * (not suited),
        "straights_tripled": right + 2 * straights,
        "both_cards_suited": right + suited,
    }
    choices = figures(rng, place, right, mistakes, 1)
    return Puzzle("score", choices, hand) if choices else None


def open_or_fold(rng: Random, place: float) -> Puzzle | None:
    choices, players, cell = decision(place), rng.randint(3, 9), rng.randrange(CLASSES)
    ratio = ranking(2).percentile(cell) / thresholds(players)[0].share
    fits = CLEAR_OF_THE_LINE[0] <= (ratio if choices.answer else 1 / ratio) <= CLEAR_OF_THE_LINE[1]
    return Puzzle("open", choices, Hand.of_class(cell), players=players) if fits else None


def fold_equity(rng: Random, place: float) -> Puzzle | None:
    hand, opponents = _any_playable(rng, 0.45), rng.randint(1, 4)
    calls = ranking(4).top(rng.choice((0.05, 0.08, 0.1, 0.12, 0.15, 0.2, 0.25, 0.3)))
    chance = fold_chance(hand, [Opponent(calls)] * opponents)
    one = chance.counts[0].fold
    mistakes = {
        "called_instead": 1 - chance.joint,
        "one_opponent": one,
        "calls_added": 1 - opponents * (1 - one),
        "one_too_many": one ** (opponents + 1),
        "one_too_few": one ** (opponents - 1),
        "no_blockers": (1 - calls.combos / COMBOS) ** opponents,
        "hands_not_combos": (1 - float(calls.by_class.mean())) ** opponents,
    }
    choices = figures(rng, place, 100 * chance.joint, {name: 100 * value for name, value in mistakes.items()}, 5)
    return Puzzle("fold", choices, hand, calls, players=opponents + 1) if choices else None


def matchup(rng: Random, place: float) -> Puzzle | None:
    hand, other = _any_playable(rng, 0.2), _any_playable(rng, 0.2)
    name = confrontation(hand, other)[0]
    if name == "Same ranks":
        return None
    right = 100 * equity(Contest.of([Range.of_hand(hand), Range.of_hand(other)])).shares[0].equity
    mistakes = {"their_side": 100 - right}
    for row in preflop_rows():
        if row.name not in (name, "Same ranks"):
            mistakes[row.name] = 100 * (row.equity if right > 50 else 1 - row.equity)
    choices = figures(rng, place, right, mistakes, 7)
    return Puzzle("matchup", choices, hand, Range.of_hand(other)) if choices else None
