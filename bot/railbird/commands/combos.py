from collections import defaultdict
from typing import Annotated

import numpy as np

from railbird.arguments import BOARD, HAND, VS_RANGE
from railbird.board import board_cards, board_in_words, card_row, name_of
from railbird.declare import command
from railbird.picture import Cell, Grid, Picture, Shade
from railbird.reply import Reply, Section, Table
from railbird.wording import count, described, number, percent, read_as, sentence
from railbird_core.cards import COMBO_CLASS, Cards, Hand
from railbird_core.ranges import Range, class_totals
from railbird_core.showdown.contest import Contest
from railbird_core.showdown.counting import Standing, standing
from railbird_core.showdown.equity import equity
from railbird_core.showdown.hits import Made, hits
from railbird_grammar.cards import Board
from railbird_grammar.ranges import Reading

MOST_ROWS = 18
RESULTS = {"Beat you": Shade.STEP_6, "Tie": Shade.STEP_4, "You beat": Shade.STEP_2}


@command(
    "To showdown",
    "combos AK vs TT+,AT+ on T K 2 T A rainbow",
    "combos QhQd vs 99+,AJ+ on Js7c2d",
    aliases=("combo",),
    cousins=("range", "hits"),
)
def combos(hand: Annotated[Hand, HAND], vs: Annotated[Reading, VS_RANGE], board: Annotated[Board, BOARD]) -> Reply:
    """Count the combos that beat you, tie with you and lose to you.

    The cards that you can see are taken out of their range first. A board given by ranks alone is rainbow.
    """
    ranges = [Range.of_hand(hand), vs.range]
    cards = board_cards(board, ranges)
    contest = Contest.of(ranges, cards, names=("you", "your opponent"))
    now, share = standing(contest), equity(contest).shares[0].equity
    ahead, level, behind = (round(float(weights.sum()), 10) for weights in (now.ahead, now.level, now.behind))
    total = round(ahead + level + behind, 10)
    working = (
        f"({number(behind)} + {number(level)} ÷ 2) ÷ {number(total)} = **{percent((behind + level / 2) / total)}**"
    )
    later = f"With the cards still to come, your equity is **{percent(share)}**." if len(cards) < 5 else None
    averaged = "" if hand.cards else f", averaged over your {count(contest.ranges[0].combos, 'combo')} of {hand.name}"
    return Reply(
        f"You beat {number(behind)} of {count(total, 'combo')}: {percent(share)} equity",
        f"Ahead of you: **{number(ahead)}**. Level: **{number(level)}**. Behind: **{number(behind)}**.",
        [
            Section("Their combos, before and after card removal", _lines(vs.range, now, cards)),
            Section("If the hand ended now" if later else "Your equity", working, later),
            read_as([f"You hold {hand.name} against {described(vs.range)}.", board_in_words(board, cards)], [vs]),
        ],
        f"Exact{averaged}.",
        Picture(
            f"Hand chart of their combos: {number(ahead)} beat you, {number(level)} tie, you beat {number(behind)}.",
            (card_row(you=hand.cards, board=cards), _grid(now)),
        ),
        data={
            "total": total,
            "beat_you": ahead,
            "tie": level,
            "you_beat": behind,
            "equity": share,
            "before": vs.range.combos,
        },
    )


def _lines(dealt: Range, now: Standing, board: Cards) -> Table:
    """A line for each hand, or for each kind of hand if that is too many. The strongest comes first."""
    made = hits(board)
    hands = [Hand.of_class(cell) for cell in COMBO_CLASS[dealt.held]]
    names = [Hand(hand.high, hand.low).name for hand in hands]
    by_hand = len(set(names)) <= MOST_ROWS
    if not by_hand:
        names = [sentence(name_of(Made(kind))) for kind in made.made[dealt.held]]
    groups, strength = defaultdict(list), made.strength * (now.left > 0)
    for name, combo in zip(names, dealt.held.tolist(), strict=True):
        groups[name].append(combo)
    figures = np.array([dealt.weights, now.left, now.ahead, now.level, now.behind])
    rows: list[tuple[str, ...]] = [("", "All", "Left", "Win", "Tie", "Lose")]
    for name, members in sorted(groups.items(), key=lambda group: strength[group[1]].max(), reverse=True):
        rows.append((name, *(number(value, 1) if value else "-" for value in figures[:, members].sum(axis=1))))
    rows.append(("Total", *(number(value, 1) for value in figures.sum(axis=1))))
    # A kind of hand has no count before card removal.
    return Table("<>>>>>", rows) if by_hand else Table("<>>>", [(row[0], *row[3:]) for row in rows])


def _grid(now: Standing) -> Grid:
    by_class = np.array([class_totals(weights) for weights in (now.ahead, now.level, now.behind)])
    shades = list(RESULTS.values())
    cells = (
        Cell(shades[counts.argmax()], number(counts.sum(), 1) + "*" * int(np.count_nonzero(counts) > 1))
        if counts.any()
        else Cell()
        for counts in by_class.T
    )
    mixed = [(Shade.OUT, "* Depends on suits")] * bool((np.count_nonzero(by_class, axis=0) > 1).any())
    return Grid(tuple(cells), (*((shade, name) for name, shade in RESULTS.items()), *mixed))
