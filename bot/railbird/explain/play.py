"""A hand of `play`: the verdict on the last decision, and the table as it is now."""

from collections.abc import Sequence
from typing import Any

from railbird.explain import hand_story, review, spot_story
from railbird.explain.charts import faces
from railbird.explain.review_json import why
from railbird.replies.picture import CardRow, Picture, Seats, Streets
from railbird.replies.reply import Reply, Section, Tone
from railbird.replies.wording import count, number, sentence, sentences
from railbird_core.cards import card_names
from railbird_core.game.state import STREET_NAMES, PlayedAction
from railbird_core.play import HandInPlay
from railbird_core.review.decision import Decision
from railbird_core.review.grades import Grade
from railbird_core.review.record import HandRecord
from railbird_core.review.verdicts import Verdict


def labels(record: HandRecord, choices: Sequence[PlayedAction]) -> list[str]:
    return [sentence(hand_story.option_text(record, choice)) for choice in choices]


def _title(record: HandRecord, grades: Sequence[Grade]) -> str:
    if played := record.pending:
        price = f", {hand_story.sum_in(record, played.to_call)} to call" if played.to_call else ""
        return f"{STREET_NAMES[played.street].title()}: your turn. Pot {hand_story.sum_in(record, played.pot)}{price}"
    losses = [grade.loss for grade in grades if grade.loss]
    cost = f"{count(len(losses), 'mistake')} cost {number(sum(losses))} bb" if losses else "No mistakes"
    return sentences(hand_story.result(record), cost)


def _verdict(record: HandRecord, decision: Decision) -> Section:
    mark = "✗" if decision.is_mistake else "✓"
    done = spot_story.told("You", hand_story.action_text(record, decision.played)).lower()
    name = f"{mark} {STREET_NAMES[decision.played.street].title()}: {done}"
    return Section(name, review.judgement(record, decision), *why(record, decision))


def _last_json(record: HandRecord, decision: Decision) -> dict[str, Any]:
    verdict = decision.verdict
    return {
        "street": STREET_NAMES[decision.played.street],
        "action": decision.played.name,
        "advice": verdict.choices[verdict.advice].name if isinstance(verdict, Verdict) else None,
        "loss_bb": decision.loss,
        "why": [one.replace("**", "") for one in why(record, decision)],
    }


def _picture(hand: HandInPlay, story: str) -> Picture:
    record = hand.record
    groups = [("You", faces(record.hero_cards)), ("Board", faces(record.board))]
    if not record.pending:
        groups.insert(1, (record.names[hand.villain], faces(record.cards[hand.villain])))
    cards = CardRow(tuple(group for group in groups if group[1]))
    seats = Seats(tuple(spot_story.seats(record.spot(), record.names)))
    # The cards are above, so the streets need only their actions.
    streets = Streets(tuple(row._replace(cards=()) for row in hand_story.streets(record) if row.actions))
    return Picture(story.replace("**", "").replace("\n", " "), (seats, cards, streets))


def reply(
    hand: HandInPlay, choices: Sequence[str], last: Decision | None, grades: Sequence[Grade], opponent: str
) -> Reply:
    """The opponent's cards are in it only once the hand is over."""
    record = hand.record
    seat = record.names[record.hero or 0]
    versus = record.names[hand.villain]
    own = card_names(record.hero_cards, "")
    theirs = None if record.pending else card_names(record.cards[hand.villain], "")
    rows = hand_story.streets(record)
    story = "\n".join(
        [
            sentences(f"You are **{seat}** with **{own}**.", theirs and f"{versus} had **{theirs}**."),
            *spot_story.in_words([rows[0]._replace(cards=()), *rows[1:]]),
        ]
    )
    net = None if record.pending else record.net
    return Reply(
        _title(record, grades),
        story,
        sections=[_verdict(record, last)] if last else [],
        footer=sentences(
            f"{hand_story.stakes(record)}, {number(float(record.stacks[0]))}bb.",
            f"{versus} plays as {opponent or 'the solver'}, and the others fold.",
            "Graded by models." if last else None,
        ),
        picture=_picture(hand, story),
        tone=Tone.NEUTRAL if not last else Tone.NO if last.is_mistake else Tone.YES,
        data={
            "hero": own,
            "seat": seat,
            "versus": versus,
            "board": card_names(record.board, ""),
            "line": record.line,
            "choices": list(choices),
            "last": _last_json(record, last) if last else None,
            "over": not record.pending,
            "theirs": theirs,
            "net_bb": None if net is None else float(net),
            "loss_bb": sum(grade.loss or 0 for grade in grades),
        },
        private=True,
    )
