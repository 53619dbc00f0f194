import re
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Annotated

from railbird.framework.args import Arg
from railbird.framework.command import Subject, command
from railbird.framework.context import Context
from railbird.framework.cost import Cost
from railbird.model.homework import MOST_QUESTIONS
from railbird.options.community import LEVEL, SPOT, TOPIC, server_of, syllabus_of
from railbird.options.shelf_options import DELETE, today
from railbird.replies.reply import Reply, Tone
from railbird.replies.wording import count
from railbird.storage import homework as stored
from railbird.study import homework as work
from railbird.study.browsing import run_line
from railbird_core.errors import PokerError
from railbird_core.puzzles.levels import Level
from railbird_core.review.situations import ANY_SPOT, SpotFilter
from railbird_grammar.days import DAY, Day
from railbird_grammar.elements import END, token
from railbird_grammar.spot_filters import COUNT_AND_SEAT

USUAL_QUESTIONS = 10
MOST_LISTED = 10
FURTHEST = timedelta(366)
NUMBER = Arg(
    token(
        rf"(?:(?={COUNT_AND_SEAT})|(?!\d+ bb))#?(\d{{1,6}})(?: (?:questions?|spots?))?{END}",
        "a number",
        lambda match: int(match[1]),
    ),
    "N",
    f"Which homework to show. With a date, how many questions to set (default {USUAL_QUESTIONS})",
)
DUE = Arg(
    DAY,
    "due DATE",
    "Set new homework, open to the end of this day in UTC",
    "due(?: by)?|by",
    suggestions=("friday", "in 7 days"),
)
MOVE = Arg(DAY, "move DATE", "Give that homework another date", "(?:move|extend)(?: to| until)?")
HANDS = Arg(
    token(
        rf"#?\d{{1,9}}(?:(?:, ?| and | )#?\d{{1,9}}){{0,99}}{END}",
        "numbers of hands in the library",
        lambda match: tuple(dict.fromkeys(map(int, re.findall(r"\d+", match[0])))),
    ),
    "hands N...",
    "Set these hands of the library, in place of a spot",
    "hands?|library",
)


@command(
    Subject.COMMUNITY,
    "homework",
    "homework 3 bb vs btn preflop due friday",
    "homework 5 odds,outs due in 7 days",
    buttons=work.BUTTONS,
    filler="set|new|results?|on",
)
async def homework(
    context: Context,
    number: Annotated[int | None, NUMBER] = None,
    topic: Annotated[tuple[str, ...] | None, TOPIC] = None,
    spot: Annotated[SpotFilter, SPOT] = ANY_SPOT,
    hands: Annotated[tuple[int, ...], HANDS] = (),
    due: Annotated[Day | None, DUE] = None,
    level: Annotated[Level, LEVEL] = Level.NORMAL,
    delete: Annotated[int, replace(DELETE, help="Delete that homework and its results")] = 0,
    move: Annotated[Day | None, MOVE] = None,
) -> Reply:
    """Questions from a coach, with a date, and who has done them.

    Someone with Manage Messages sets topics, a spot, or hands of the library: `homework hands 3 7 due friday`. Everyone
    gets the same questions. Alone it lists the server's homework, and `homework 2` shows one with its results.
    """
    asker = context.asker
    run = context.runner.run
    guild = server_of(asker)
    has_subject = topic is not None or spot != ANY_SPOT
    sets = await run(Cost.READ, stored.listed_on, guild)
    named = next((one for one in sets if one.number == number), None)
    if due or hands or has_subject:
        work.require_coach(asker)
        if hands and (has_subject or number):
            raise PokerError("Set either hands of the library, or so many questions on a topic or a spot")
        if named and not has_subject:
            raise PokerError(
                f"To change the date of homework {number}, type homework {number} move and the date. For "
                f"{count(named.number, 'new question')}, name a topic, a spot or mix"
            )
        length = len(hands) or (USUAL_QUESTIONS if number is None else number)
        if not 1 <= length <= MOST_QUESTIONS:
            raise PokerError(f"Homework has 1 to {MOST_QUESTIONS} questions, not {length}")
        if hands:
            return await work.set_hands(context, hands, _end_of(due))
        return await work.set_spots(context, syllabus_of(topic or (), level, spot), length, _end_of(due))
    if number is None and (delete or move):
        raise PokerError("Say which homework, as in homework 2 delete, or homework 2 move friday")
    if number is None:
        return _listing(sets, asker.prefix)
    found = await run(Cost.READ, stored.get, guild, named.id) if named else None
    if not found:
        raise PokerError(f"There is no homework {number}. {asker.prefix}homework lists what there is")
    if not (delete or move):
        return work.notice(found)
    work.require_coach(asker)
    if move:
        moved = replace(found, due=_end_of(move))
        await run(Cost.WRITE, stored.move, moved.id, moved.due)
        return work.notice(moved)
    await run(Cost.WRITE, stored.remove, found.id)
    return Reply(f"Deleted homework {number}, and its results", tone=Tone.YES, data={"deleted": 1})


def _end_of(due: Day | None) -> float:
    if not due:
        raise PokerError("Give the date too, as in due friday, or due 2027-01-31")
    day = due.as_of(today())
    if not today() <= day <= today() + FURTHEST:
        raise PokerError(f"The date must be from today to a year ahead, and {day} is not")
    return datetime(day.year, day.month, day.day, 23, 59, 59, tzinfo=UTC).timestamp()


def _listing(sets: list[stored.Listed], prefix: str) -> Reply:
    data = {"homework": [{"number": one.number, "title": one.title, "due": one.due} for one in sets]}
    if not sets:
        how = f"Someone with Manage Messages can set some: `{prefix}homework 10 bb vs btn due friday`"
        return Reply("No homework is set", how, data=data)
    shown = sets[:MOST_LISTED]
    lines = (
        f"**{one.number}.** {one.title}, {'due' if one.due > time.time() else 'closed'} <t:{one.due:.0f}:R>"
        for one in shown
    )
    buttons = [run_line.button(str(one.number), f"homework {one.number}") for one in shown]
    return Reply(
        "Homework", "\n".join(lines), footer=f"{prefix}homework N opens any of them.", data=data, buttons=buttons
    )
