import time
from typing import Annotated

from railbird.framework.args import Arg
from railbird.framework.command import Subject, command
from railbird.framework.context import Context
from railbird.framework.cost import Cost
from railbird.options.community import server_of
from railbird.quiz.replies import ranking_lines, ranking_picture
from railbird.replies.reply import Reply, Section
from railbird.replies.wording import count, ordinal
from railbird.storage import records
from railbird_grammar.elements import END, token

TITLES = {"week": "This week", "month": "This month", "all": "All time"}
SPAN = Arg(
    token(rf"(?:this )?(week|month|all)(?:ly|[ -]?time)?{END}", "week, month or all", lambda match: match[1].lower()),
    "week|month|all",
    "The period (default: all)",
    suggestions=records.SPANS,
)


@command(Subject.COMMUNITY, "leaderboard", "leaderboard week", aliases=("lb",), cost=Cost.READ)
def leaderboard(context: Context, period: Annotated[str, SPAN] = "all") -> Reply:
    """This server's best quiz players.

    A right answer in a quiz or a daily question is a point, once that question has closed. Drills don't count.
    """
    asker = context.asker
    leaders, mine = records.leaderboard(server_of(asker), period, asker.user, time.time())
    own = f"You are **{ordinal(mine.place)}** with {count(mine.correct, 'point')}." if mine else ""
    return Reply(
        f"Leaderboard: {TITLES[period].lower()}",
        own or f"You have no answers yet. `{asker.prefix}quiz` asks a question.",
        sections=[Section("Right answers", ranking_lines(leaders))],
        footer="Weeks start on Monday, in UTC. Open questions are not counted yet.",
        picture=ranking_picture(TITLES[period], leaders),
        data={
            "period": period,
            "leaders": [
                {"place": one.place, "name": one.name, "correct": one.correct, "answered": one.answered}
                for one in leaders
            ],
        },
    )
