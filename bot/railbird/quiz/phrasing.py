"""Putting the core's puzzles into words. The working is the same that the command's reply would show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from railbird.explain import all_in, call, combos, equity, fold, icm, matchup, odds, opening, outs, push, score
from railbird.explain.all_in_chart import seats_panel
from railbird.replies.picture import Seat
from railbird.replies.reply import Block
from railbird.replies.wording import (
    count,
    listed,
    number,
    range_code,
)
from railbird_core.cards import card_names
from railbird_core.game.actions import Move
from railbird_core.game.seats import seat_names
from railbird_core.game.spot import Spot
from railbird_core.postflop.counting import count_combos
from railbird_core.postflop.pot_odds import price_of
from railbird_core.postflop.prospects import prospects
from railbird_core.postflop.race import race
from railbird_core.preflop import frequencies
from railbird_core.preflop.appraisal import Scores
from railbird_core.preflop.folding import fold_equity
from railbird_core.pushfold.ruling import rule_on
from railbird_core.ranges import Range
from railbird_core.showdown import matchups
from railbird_core.tournament.chop import chop
from railbird_grammar.printing import format_range


@dataclass(frozen=True, kw_only=True)
class Words:
    title: str
    spot: str
    command: str  # that reproduces the puzzle
    heading: str
    working: Sequence[Block]
    form: str = "{:g}%"  # of a figure, or the name of the play that is not a fold
    seats: tuple[Seat, ...] = ()


def _shown(hands: Range) -> str:
    return f"**{hands.hand.name}**" if hands.hand else range_code(hands)


def _typed(hands: Range) -> str:
    return hands.hand.name if hands.hand else format_range(hands)


def _score(spot: Spot) -> Words:
    hand = spot.own_hand
    return Words(
        title=f"What is the Simple score of {hand.name}?",
        spot="Triple the high card, and add the kicker, the straights that use both, and 3 if suited.",
        command=f"score {hand.name}",
        heading="The Simple formula",
        working=score.simple_working(Scores.of(hand.cell)).blocks,
        form="{:g}",
    )


def _open(spot: Spot) -> Words:
    hand, players = spot.own_hand, f"{spot.players} players still in"
    best_hand = opening.best_hand_working(frequencies.earned(hand, spot.players), spot.players)
    return Words(
        title="Raise or fold?",
        spot=f"You have **{hand.name}** with {players}, you included, and nobody has raised. "
        "Go by Feinberg's frequencies.",
        command=f"open {hand.name} {spot.players}p",
        heading=players,
        working=(best_hand, *opening.thresholds_table(frequencies.opening(spot.players)).blocks),
        form="Raise",
    )


def _fold(spot: Spot) -> Words:
    name, calls, others, found = spot.own_hand.name, spot.reads[1].calling, spot.players - 1, fold_equity(spot)
    who, times = ("Each calls", f" times {others}") if others > 1 else ("They call", "")
    return Words(
        title="How often does nobody call?",
        spot=f"You shove **{name}** into {count(others, 'opponent')}. {who} with {_shown(calls)}.",
        command=f"fold {_typed(calls)}{times} vs {name}",
        heading=f"Against {count(others, 'opponent')}",
        working=(fold.summary(found), *fold.working(found).blocks),
    )


def _matchup(spot: Spot) -> Words:
    hand, other = spot.own_hand, replace(spot, hero=1).own_hand
    found = matchups.matchup(hand, other)
    return Words(
        title="What is your equity?",
        spot=f"You are all-in before the flop with **{hand.name}** against **{other.name}**.",
        command=f"matchup {hand.name} vs {other.name}",
        heading="All-in before the flop",
        working=(matchup.summary(found), *matchup.working(found).blocks),
    )


def _holding(spot: Spot) -> str:
    return f"You hold **{spot.own_hand.name}** on **{card_names(spot.board)}**."


def _on_board(command: str, spot: Spot) -> str:
    against = f" vs {_typed(theirs)}" if (theirs := spot.reads[1].holds) else ""
    return f"{command} {spot.own_hand.name}{against} on {card_names(spot.board, '')}"


def _combos(spot: Spot) -> Words:
    theirs = spot.reads[1].dealt
    return Words(
        title="How many combos can they hold?",
        spot=f"{_holding(spot)} You put them on {_shown(theirs)}.",
        command=_on_board("combos", spot),
        heading=f"They hold {_typed(theirs)}",
        working=combos.working(count_combos(spot)).blocks,
        form="{:g}",
    )


def _outs(spot: Spot) -> Words:
    found = prospects(spot)
    return Words(
        title="How many outs to a straight or better?",
        spot=_holding(spot),
        command=_on_board("outs", spot),
        heading="On the flop",
        working=(outs.summary(found), *outs.strong_outs(found).blocks),
        form="{:g}",
    )


def _equity(spot: Spot) -> Words:
    return Words(
        title="What is your equity?",
        spot=f"{_holding(spot)} You are all-in against {_shown(spot.reads[1].dealt)}.",
        command=_on_board("equity", spot),
        heading=f"All-in, {count(5 - len(spot.board), 'card')} to come",
        working=equity.right_now(race(spot), [_typed(read.dealt) for read in spot.reads]).blocks,
    )


def _price(spot: Spot, bluff: bool) -> Words:
    price = price_of(spot)
    pot, bet, working = number(price.pot), number(price.bet), odds.betting(price) if bluff else odds.calling(price)
    return Words(
        title="How often must the bluff work?" if bluff else "How much equity does a call need?",
        spot=f"The pot is **{pot}** on the river, and {'you bluff' if bluff else 'your opponent bets'} **{bet}**.",
        command=f"odds pot {pot} bet {bet}",
        heading="On the river",
        working=(odds.summary(price), *working.blocks),
        seats=(Seat("Pot", pot), Seat("Your bet" if bluff else "Their bet", bet, hero=bluff)),
    )


def _prizes(prizes: tuple[float, ...], between: str) -> str:
    return between.join(f"${prize:g}" for prize in prizes)


def _all_in(spot: Spot) -> Words:
    table, names, play, ruling = spot.table, seat_names(spot.table.players), all_in.action_in(spot), rule_on(spot)
    assert ruling.verdict  # a puzzle has a hand
    command, before = f"{play} {spot.own_hand.name} {names[spot.hero].lower()}", "It folds to you"
    working = push.working(ruling, ruling.verdict)
    for pusher in spot.seats_that(Move.ALL_IN):
        command, before = f"{command} vs {names[pusher].lower()}", f"The {names[pusher]} pushes a Nash range"
        working = call.working(ruling, ruling.verdict)
    if table.prizes:
        stacks = ", ".join(f"{name} {stack:g}bb" for name, stack in zip(names, table.stacks, strict=True))
        heading, working = f"On the bubble, paying {_prizes(table.prizes, ' / ')}", all_in.beside_chips(ruling, "$")
        stakes = f"{heading}. Stacks: {stacks}."
        command += f" stacks {' '.join(map(number, table.stacks))} pay {_prizes(table.prizes, ' ')}"
    else:
        heading = f"{table.stacks[0]:g}bb each, {'big-blind ante' if table.big_blind_ante else 'no ante'}"
        stakes = f"Six players, {heading}, playing for chips."
        command += f" 6p {table.stacks[0]:g}bb{' bba' if table.big_blind_ante else ''}"
    return Words(
        title=f"{play.title()} or fold?",
        spot=f"{before}. You are the **{names[spot.hero]}** with **{spot.own_hand.name}**.\n{stakes}",
        command=command,
        heading=heading,
        working=(all_in.summary(ruling, ruling.verdict, "$"), *working.blocks),
        form=play.title(),
        seats=seats_panel(spot).seats,
    )


def _icm(spot: Spot) -> Words:
    stacks, prizes = [f"{stack:g}" for stack in spot.table.stacks], _prizes(spot.table.prizes, " / ")
    return Words(
        title="What is your stack worth by ICM?",
        spot=f"You have **{stacks[0]}** chips, and the others {listed(stacks[1:])}. The prizes are {prizes}.",
        command=f"icm {' '.join(stacks)} pay {_prizes(spot.table.prizes, ' ')}",
        heading=f"Paying {prizes}",
        working=icm.each_stack(chop(spot.table.stacks, spot.table.prizes), "$").blocks,
        form="${:g}",
        seats=tuple(Seat("Rival" if seat else "You", stack, hero=not seat) for seat, stack in enumerate(stacks)),
    )


# By the kind of puzzle.
PHRASINGS: dict[str, Callable[[Spot], Words]] = {
    "score": _score,
    "open": _open,
    "fold": _fold,
    "matchup": _matchup,
    "combos": _combos,
    "outs": _outs,
    "equity": _equity,
    "odds": lambda spot: _price(spot, bluff=False),
    "bluff": lambda spot: _price(spot, bluff=True),
    "push": _all_in,
    "call": _all_in,
    "icm": _icm,
}
