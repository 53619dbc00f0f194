"""Putting the core's puzzles into words. The working is that of the command which reproduces the puzzle."""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from railbird.allin.chart import seats_panel
from railbird.asker import TERMINAL
from railbird.charts import faces, hand_faces
from railbird.dispatch import answer
from railbird.markdown import joined
from railbird.picture import Seat
from railbird.question import Typed
from railbird.quiz.mistakes import MISTAKES
from railbird.quiz.question import Question
from railbird.wording import count, listed, number, range_code
from railbird_core.cards import card_names
from railbird_core.puzzles import TOPICS, make_puzzle
from railbird_core.puzzles.puzzle import Choice, Puzzle
from railbird_core.seats import seat_names
from railbird_grammar.printing import format_range


class Words(NamedTuple):
    title: str
    spot: str
    command: str
    heading: str
    form: str = "{:g}%"  # of a figure, or the name of the play that is not a fold
    section: int = 0  # of the command's reply, to show as the working
    seats: tuple[Seat, ...] = ()


def _hand(puzzle: Puzzle) -> str:
    return puzzle.hand.name if puzzle.hand else ""


def _villain(puzzle: Puzzle) -> tuple[str, str]:
    """To read, and to type."""
    assert puzzle.villain
    if hand := puzzle.villain.hand:
        return f"**{hand.name}**", hand.name
    return range_code(puzzle.villain), format_range(puzzle.villain)


def _score(puzzle: Puzzle) -> Words:
    spot = "Triple the high card, and add the kicker, the straights that use both, and 3 if suited."
    return Words(
        f"What is the Simple score of {_hand(puzzle)}?", spot, f"score {_hand(puzzle)}", "The Simple formula", "{:g}"
    )


def _open(puzzle: Puzzle) -> Words:
    players = f"{puzzle.players} players still in"
    spot = (
        f"You have **{_hand(puzzle)}** with {players}, you included, and nobody has raised. "
        "Go by Feinberg's frequencies."
    )
    return Words("Raise or fold?", spot, f"open {_hand(puzzle)} {puzzle.players}p", players, "Raise")


def _fold(puzzle: Puzzle) -> Words:
    (shown, typed), others = _villain(puzzle), puzzle.players - 1
    spot = (
        f"You shove **{_hand(puzzle)}** into {count(others, 'opponent')}. "
        f"{'Each calls' if others > 1 else 'They call'} with {shown}."
    )
    command = f"fold {typed}{f' times {others}' * (others > 1)} vs {_hand(puzzle)}"
    return Words(
        "How often does nobody call?", spot, command, f"Against {count(others, 'opponent')}", section=int(others > 1)
    )


def _matchup(puzzle: Puzzle) -> Words:
    shown, typed = _villain(puzzle)
    spot = f"You are all-in before the flop with **{_hand(puzzle)}** against {shown}."
    return Words("What is your equity?", spot, f"matchup {_hand(puzzle)} vs {typed}", "All-in before the flop")


def _on_board(puzzle: Puzzle, command: str) -> tuple[str, str]:
    against = f" vs {_villain(puzzle)[1]}" if puzzle.villain else ""
    spot = f"You hold **{_hand(puzzle)}** on **{card_names(puzzle.board)}**."
    return spot, f"{command} {_hand(puzzle)}{against} on {card_names(puzzle.board, '')}"


def _combos(puzzle: Puzzle) -> Words:
    (spot, command), (shown, typed) = _on_board(puzzle, "combos"), _villain(puzzle)
    return Words(
        "How many combos can they hold?", f"{spot} You put them on {shown}.", command, f"They hold {typed}", "{:g}"
    )


def _outs(puzzle: Puzzle) -> Words:
    return Words("How many outs to a straight or better?", *_on_board(puzzle, "outs"), "On the flop", "{:g}")


def _equity(puzzle: Puzzle) -> Words:
    spot, command = _on_board(puzzle, "equity")
    spot += f" You are all-in against {_villain(puzzle)[0]}."
    return Words(
        "What is your equity?", spot, command, f"All-in, {count(5 - len(puzzle.board), 'card')} to come", section=1
    )


def _price(puzzle: Puzzle) -> Words:
    pot, bet = map(number, puzzle.amounts)
    bluff = puzzle.kind == "bluff"
    title = "How often must the bluff work?" if bluff else "How much equity does a call need?"
    spot = f"The pot is **{pot}** on the river, and {'you bluff' if bluff else 'your opponent bets'} **{bet}**."
    seats = (Seat("Pot", pot), Seat("Your bet" if bluff else "Their bet", bet, hero=bluff))
    return Words(title, spot, f"odds pot {pot} bet {bet}", "On the river", section=int(bluff), seats=seats)


def _prizes(prizes: tuple[float, ...], between: str) -> str:
    return between.join(f"${prize:g}" for prize in prizes)


def _all_in(puzzle: Puzzle) -> Words:
    assert puzzle.spot
    spot, table, names = puzzle.spot, puzzle.spot.table, seat_names(puzzle.spot.table.players)
    command = f"{puzzle.kind} {_hand(puzzle)} {names[spot.hero].lower()}" + "".join(
        f" vs {names[seat].lower()}" for seat in spot.all_in
    )
    if table.prizes:
        stacks = ", ".join(f"{name} {stack:g}bb" for name, stack in zip(names, table.stacks, strict=True))
        heading = f"On the bubble, paying {_prizes(table.prizes, ' / ')}"
        stakes = f"{heading}. Stacks: {stacks}."
        command += f" stacks {' '.join(map(number, table.stacks))} pay {_prizes(table.prizes, ' ')}"
    else:
        heading = f"{table.stacks[0]:g}bb each, {'big-blind ante' if table.big_blind_ante else 'no ante'}"
        stakes = f"Six players, {heading}, playing for chips."
        command += f" 6p {table.stacks[0]:g}bb{' bba' * bool(table.big_blind_ante)}"
    before = f"The {names[spot.all_in[0]]} pushes a Nash range" if spot.all_in else "It folds to you"
    words = f"{before}. You are the **{names[spot.hero]}** with **{_hand(puzzle)}**.\n{stakes}"
    play = puzzle.kind.title()
    return Words(f"{play} or fold?", words, command, heading, play, seats=seats_panel(spot).seats)


def _icm(puzzle: Puzzle) -> Words:
    stacks, prizes = [f"{stack:g}" for stack in puzzle.amounts], _prizes(puzzle.prizes, " / ")
    spot = f"You have **{stacks[0]}** chips, and the others {listed(stacks[1:])}. The prizes are {prizes}."
    seats = tuple(Seat("Rival" if seat else "You", stack, hero=not seat) for seat, stack in enumerate(stacks))
    command = f"icm {' '.join(stacks)} pay {_prizes(puzzle.prizes, ' ')}"
    return Words("What is your stack worth by ICM?", spot, command, f"Paying {prizes}", "${:g}", seats=seats)


_WORDS: dict[str, Callable[[Puzzle], Words]] = {
    "score": _score,
    "open": _open,
    "fold": _fold,
    "matchup": _matchup,
    "combos": _combos,
    "outs": _outs,
    "equity": _equity,
    "odds": _price,
    "bluff": _price,
    "push": _all_in,
    "call": _all_in,
    "icm": _icm,
}


def _note(puzzle: Puzzle, choice: Choice, label: str) -> str:
    right = puzzle.choices.offered[puzzle.choices.answer]
    if choice == right:
        return ""
    if puzzle.spot:
        return f"It loses **{f'${puzzle.cost:.2f}' if puzzle.spot.table.prizes else f'{puzzle.cost:.2f} bb'}** in EV."
    if puzzle.kind == "open":
        return f"That is too {'tight' if label == 'Fold' else 'loose'} with this many players in."
    if choice.mistake:
        return MISTAKES.get(choice.mistake) or f"That is the figure for another matchup: {choice.mistake.lower()}."
    return f"That is too {'low' if choice.value < right.value else 'high'}."


def set_question(topic: str = "", seed: int | None = None) -> Question:
    topic = topic or secrets.choice(TOPICS)
    puzzle = make_puzzle(topic, secrets.randbits(64) if seed is None else seed)
    words, offered = _WORDS[puzzle.kind](puzzle), puzzle.choices.offered
    labels = [words.form.format(choice.value) for choice in offered] if len(offered) > 2 else [words.form, "Fold"]
    worked = answer(Typed(words.command), TERMINAL)
    if worked.refusal:
        raise RuntimeError(f"{words.command}: {worked.refusal.message}")
    # These commands lead with something other than what was asked.
    lead = [] if puzzle.kind in ("combos", "icm", "score", "equity") else [worked.reply.lead]
    theirs = puzzle.villain.hand if puzzle.villain else None
    cards = [
        (label, list(shown))
        for label, shown in (
            ("You", hand_faces(puzzle.hand) if puzzle.hand else ()),
            ("They", hand_faces(theirs, "dc") if theirs else ()),
            ("Board", faces(puzzle.board)),
        )
        if shown
    ]
    return Question(
        topic,
        words.title,
        words.spot,
        labels,
        puzzle.choices.answer,
        [_note(puzzle, choice, label) for choice, label in zip(offered, labels, strict=True)],
        joined([*lead, *worked.reply.sections[words.section].blocks]),
        words.command,
        words.heading,
        cards,
        list(words.seats),
    )
