from dataclasses import asdict, replace
from typing import Annotated, Any

from railbird.arguments import BOARD, HAND, VS_RANGE
from railbird.board import board_cards, board_in_words, card_row, holding, label, name_of
from railbird.declare import Arg, command
from railbird.picture import Picture
from railbird.reply import Reply, Section, Table
from railbird.wording import count, described, number, odds_against, percent, read_as, sentence
from railbird_core.cards import Cards, Hand, card_names, combo_cards
from railbird_core.errors import PokerError
from railbird_core.evaluator import evaluate
from railbird_core.ranges import ANY_TWO, Range
from railbird_core.showdown.contest import Contest
from railbird_core.showdown.equity import equity
from railbird_core.showdown.outs import UNSEEN_ON_FLOP, Chances, Draw, chances, draws_of, true_outs
from railbird_grammar.cards import Board
from railbird_grammar.holdings import OUTS
from railbird_grammar.ranges import Reading

NUMBER = Arg(
    OUTS,
    "N",
    "A number of outs, or a draw: flush draw, gutshot",
    suggestions=("9", "8", "4", "flush draw", "open-ended", "gutshot", "flush draw and gutshot"),
)
# The rule of 4 counts the deals where both cards hit twice, which shows from this many outs on.
RULE_OVERSHOOTS = 10


@command(
    "To showdown",
    "outs A5hh on 7h9sJh",
    "outs 9",
    "outs flush draw",
    "outs AhKh vs 2s2c on 8d9h4h",
)
def outs(
    number: Annotated[float | None, NUMBER] = None,
    hand: Annotated[Hand | None, HAND] = None,
    vs: Annotated[Reading | None, VS_RANGE] = None,
    board: Annotated[Board | None, replace(BOARD, help="The flop or turn: 7h9sJh")] = None,
) -> Reply:
    """Your outs, with the 4-2 rule beside the exact chance.

    From cards, outs make a straight or better, and weak outs make top pair, two pair or trips. Against an opponent,
    they are the cards that put you ahead.
    """
    if number is not None and not (hand or vs or board):
        return _from_number(number)
    if number is not None or not hand or not board:
        raise PokerError("Give either a number of outs, or your hand and the board")
    ranges = [Range.of_hand(hand), vs.range if vs else ANY_TWO]
    cards = board_cards(board, ranges)
    contest = Contest.of(ranges, cards, names=("you", "your opponent"))
    villain = contest.ranges[1]
    holdings = [two for two in map(combo_cards, contest.ranges[0].held[::-1]) if villain.without(two).combos]
    # Without suits, assume no more draws than the ranks promise.
    options = sorted(
        zip(holdings, draws_of(holdings, cards), strict=True),
        key=lambda pair: (pair[1].made, pair[1].counts, len(pair[1].draws), Hand.of_cards(*pair[0]).suited),
    )
    (mine, draw), (best, best_draw) = options[0], options[-1]
    lines = [f"You hold {card_names(mine)}{'' if hand.cards else ' (no suits given)'}.", board_in_words(board, cards)]
    if (best_draw.made, best_draw.counts) != (draw.made, draw.counts):
        lines.append(f"Suits matter here: {card_names(best)} has {holding(best_draw)}.")
    if vs:
        return _against(mine, draw, cards, vs, lines)
    return _from_cards(mine, draw, cards, lines)


def _rule(outs: float, odds: Chances, unseen: int, to_come: int) -> Section:
    rows = [("", "4-2 rule", "Exact"), ("Next card", percent(odds.rule_of_2, 0), percent(odds.next_card))]
    lines = [f"Next card: {number(outs)} of {unseen} unseen cards, {odds_against(odds.next_card)}."]
    if to_come == 2:
        rows.append(("By the river", percent(odds.rule_of_4, 0), percent(odds.by_river)))
        rows.append(("If turn misses", percent(odds.rule_of_2, 0), percent(odds.turn_to_river)))
        lines.append("Multiply by 4 only if you will see both cards for this price.")
        if RULE_OVERSHOOTS <= outs <= 21:
            lines.append(f"With many outs, take off one for each above 8: {number(3 * outs + 8)}%.")
    return Section("Your chance to hit", Table("<>>", rows), *lines)


def _from_number(outs: float) -> Reply:
    odds = chances(outs)
    return Reply(
        f"{count(outs, 'out')}: {percent(odds.by_river)} by the river",
        f"From the flop, {number(outs)} × 4 gives about **{percent(odds.rule_of_4, 0)}**. "
        f"For one card, {number(outs)} × 2 gives **{percent(odds.rule_of_2, 0)}**.",
        [_rule(outs, odds, UNSEEN_ON_FLOP, 2)],
        f"Read as {count(outs, 'out')} on the flop. Exact. For one card on the turn, read the last row.",
        data={"outs": outs, "weak_outs": 0, **asdict(odds)},
    )


def _data(outs: Cards, draw: Draw, odds: Chances) -> dict[str, Any]:
    weak = [card for cards in draw.weak_outs.values() for card in cards]
    return {
        "outs": len(outs),
        "weak_outs": len(weak),
        "cards": card_names(outs).split(),
        "weak_cards": card_names(weak).split(),
        "made": draw.made.name.lower(),
        "draws": list(draw.draws),
        **asdict(odds),
    }


def _picture(mine: Cards, board: Cards, outs: Cards, theirs: Cards = (), weak: Cards = ()) -> Picture:
    rows = (card_row(you=mine, they=theirs, board=board), card_row(outs=outs), card_row(**{"weak outs": weak}))
    alt = f"You hold {card_names(mine)} on {card_names(board)}. Outs: {card_names(outs) or 'none'}."
    return Picture(alt, tuple(row for row in rows if row.groups))


def _from_cards(mine: Cards, draw: Draw, board: Cards, lines: list[str]) -> Reply:
    strong, weak = (tuple(card for cards in kind.values() for card in cards) for kind in (draw.outs, draw.weak_outs))
    unseen, to_come = 50 - len(board), 5 - len(board)
    odds, with_weak = (chances(size, unseen, to_come) for size in (len(strong), len(strong) + len(weak)))
    strong_lines, weak_lines = (
        [f"{sentence(name_of(made))}: `{card_names(cards)}`" for made, cards in kind.items()]
        for kind in (draw.outs, draw.weak_outs)
    )
    if weak:
        weak_lines.append(f"They may not win. Counting them, you hit **{percent(with_weak.by_river)}** by the river.")
    title = f"{count(len(strong), 'out')}: {percent(odds.by_river)} by the river"
    if not strong:
        title = f"No strong outs, and {count(len(weak), 'weak one')}" if weak else "No outs on the next card"
    return Reply(
        title,
        f"You have **{holding(draw)}**.",
        [
            Section("Outs", *strong_lines),
            _rule(len(strong), odds, unseen, to_come) if strong else Section(""),
            Section(f"Weak outs: {len(weak)}", *weak_lines),
            read_as(lines),
        ],
        "Exact. Outs make a straight or better. Backdoor draws need both cards, and are worth about one out.",
        _picture(mine, board, strong, weak=weak),
        data=_data(strong, draw, odds),
    )


def _against(mine: Cards, draw: Draw, board: Cards, vs: Reading, lines: list[str]) -> Reply:
    contest = Contest.of([Range.of_hand(Hand.of_cards(*mine)), vs.range], board)
    villain, name = contest.ranges[1].without(mine), label(vs.range, "that range")
    found, share = true_outs(mine, villain, board), equity(contest).shares[0].equity
    unseen, to_come = 50 - len(board) - len(villain.cards), 5 - len(board)
    odds = chances(len(found.cards), unseen, to_come)
    title, lead = (
        f"{count(len(found.cards), 'out')} against {name}: {percent(share)} equity",
        f"You have **{holding(draw)}**.",
    )
    working = [f"`{card_names(found.cards)}`" if found.cards else "No single card puts you ahead."]
    if not found.behind:
        title, working = f"You are ahead of {name}: {percent(share)} equity", ["You need none."]
        if villain.cards:
            theirs = true_outs(villain.cards, contest.ranges[0], board).cards
            working.append(f"They have {count(len(theirs), 'out')}" + (f": `{card_names(theirs)}`" if theirs else "."))
    elif not villain.cards:
        lead += f" **{percent(found.behind, 0)}** of their combos are ahead of you or level."
        working.append(
            f"An out puts you ahead of most of those. Against each one you have {number(found.average, 1)} on average."
        )
    elif evaluate(mine + board) == evaluate(villain.cards + board):
        lead += " You are level now."
    if found.splits:
        working.append(f"To split: `{card_names(found.splits)}`")
    return Reply(
        title,
        lead,
        [
            Section("Outs", *working),
            _rule(len(found.cards), odds, unseen, to_come) if found.cards else Section(""),
            Section("True equity", f"**{percent(share)}** also counts their redraws, runner-runner cards and splits."),
            read_as([*lines, f"They hold {described(vs.range)}."], [vs]),
        ],
        "Exact.",
        _picture(mine, board, found.cards, villain.cards),
        data=_data(found.cards, draw, odds) | {"equity": share, "average_outs": found.average},
    )
