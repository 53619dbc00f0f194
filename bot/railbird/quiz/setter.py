"""Setting a question: a puzzle from the core, in words, with a note on each wrong choice."""

import secrets

from railbird.explain.charts import faces, hand_faces
from railbird.framework.context import Runner
from railbird.framework.cost import Cost
from railbird.model.question import Question
from railbird.quiz.mistakes import MISTAKES
from railbird.quiz.phrasing import PHRASINGS
from railbird.replies.markdown import joined
from railbird_core.game.spot import Spot
from railbird_core.puzzles import TOPICS, make_puzzle
from railbird_core.puzzles.puzzle import Choice, Puzzle

SOLVED_TOPICS = ("push", "call", "icm")


async def new_question(runner: Runner, topic: str) -> Question:
    """Without a topic, any."""
    topic = topic or secrets.choice(TOPICS)
    return await runner.run(
        Cost.SOLVE if topic in SOLVED_TOPICS else Cost.KERNEL, set_question, topic, secrets.randbits(64)
    )


def set_question(topic: str, seed: int) -> Question:
    puzzle = make_puzzle(topic, seed)
    words, offered = PHRASINGS[puzzle.kind](puzzle.spot), puzzle.choices.offered
    labels = [words.form.format(choice.value) for choice in offered] if len(offered) > 2 else [words.form, "Fold"]
    return Question(
        topic=topic,
        title=words.title,
        spot=words.spot,
        choices=labels,
        answer=puzzle.choices.answer,
        notes=[_note(puzzle, choice, label) for choice, label in zip(offered, labels, strict=True)],
        working=joined(words.working),
        command=words.command,
        heading=words.heading,
        cards=_cards(puzzle.spot),
        seats=list(words.seats),
    )


def _cards(spot: Spot) -> list[tuple[str, list[str]]]:
    theirs = spot.reads[spot.opponents[0]].dealt.hand
    groups = {
        "You": hand_faces(spot.hand) if spot.hand else (),
        "They": hand_faces(theirs, "dc") if theirs else (),
        "Board": faces(spot.board),
    }
    return [(label, list(shown)) for label, shown in groups.items() if shown]


def _note(puzzle: Puzzle, choice: Choice, label: str) -> str:
    right = puzzle.choices.offered[puzzle.choices.answer]
    if choice == right:
        return ""
    if puzzle.cost:
        return f"It loses **{f'${puzzle.cost:.2f}' if puzzle.spot.table.prizes else f'{puzzle.cost:.2f} bb'}** in EV."
    if puzzle.kind == "open":
        return f"That is too {'tight' if label == 'Fold' else 'loose'} with this many players in."
    if choice.mistake:
        return MISTAKES.get(choice.mistake) or f"That is the figure for another matchup: {choice.mistake.lower()}."
    return f"That is too {'low' if choice.value < right.value else 'high'}."
