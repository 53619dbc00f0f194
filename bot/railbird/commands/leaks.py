from dataclasses import replace
from functools import partial

from railbird.explain.kept_hands import leaks_reply
from railbird.framework.button import button
from railbird.framework.command import Subject, command
from railbird.framework.context import Context
from railbird.framework.cost import Cost
from railbird.framework.time_limit import TimeLimit
from railbird.model.kept_hand import Shelf
from railbird.options.shelf_options import FilterOptions
from railbird.replies.reply import Reply
from railbird.storage import kept_grades, kept_hands
from railbird.study.browsing import run_line
from railbird_core.progress import Progress
from railbird_core.review.grades import grades_of
from railbird_core.review.session import hastily_judged
from railbird_grammar.histories.stored import record_from


@button("judge", in_place=True)
async def judge_the_rest(context: Context) -> Reply:
    """Solve kept hands that have no verdict yet, for as long as one solve may take."""
    shelf = Shelf.of_player(context.asker.user)
    await context.runner.run_job(partial(_judge, shelf, context.solve_seconds))
    return await _leaks_of(context, FilterOptions())


def _judge(shelf: Shelf, seconds: float, progress: Progress) -> None:
    limit = TimeLimit(progress, seconds)
    numbers = kept_grades.unjudged(shelf)
    for done, number in enumerate(numbers):
        limit.report(done / len(numbers))
        if limit.stopped:
            return
        for hand in kept_hands.fetch(shelf, [number]):
            record = record_from(hand.text)
            kept_grades.fill_in(shelf, {record.key: grades_of(record, hastily_judged(record))})


@command(Subject.COMMUNITY, "leaks", "leaks #home last month", personal=True, buttons=(judge_the_rest,))
async def leaks(context: Context, asked: FilterOptions) -> Reply:
    """Where your kept hands lose most, and the trend across your uploads.

    It counts what you have kept with `review keep`, and the hands of `play`. It takes a spot, dates and tags as
    `hands` does. Only you see it.
    """
    return await _leaks_of(context, asked)


async def _leaks_of(context: Context, asked: FilterOptions) -> Reply:
    shelf = Shelf.of_player(context.asker.user)
    tally, uploads = await context.runner.run(Cost.READ, kept_grades.tally_and_uploads, shelf, asked.wanted)
    buttons = []
    for place, leak in enumerate(tally.leaks, 1):
        buttons.append(run_line.button(f"Drill leak {place}", f"drill {leak.drill.text}", style="primary"))
        buttons.append(run_line.button(f"Hands of leak {place}", f"hands mistakes {leak.situation}"))
    if tally.overall.judged < tally.overall.decisions:
        buttons.append(judge_the_rest.button("Judge the rest"))
    return replace(leaks_reply(tally, uploads, asked.filter_text, context.asker.prefix), buttons=buttons)
