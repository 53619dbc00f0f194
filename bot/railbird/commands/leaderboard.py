import time
from typing import Annotated

from railbird.asker import Asker
from railbird.community import server_of
from railbird.declare import Arg, command
from railbird.quiz.replies import ranking_lines, ranking_picture
from railbird.reply import Reply, Section
from railbird.storage import records
from railbird.wording import count, ordinal
from railbird_grammar.elements import END, token

TITLES = {"week": "This week", "month": "This month", "all": "All time"}
SPAN = Arg(
    token(rf"(?:this )?(week|month|all)(?:ly|[ -]?time)?{END}", "week, month or all", lambda match: match[1].lower()),
    "week|month|all",
    "The period (default: all)",
    suggestions=records.SPANS,
)


@command("Community", "leaderboard", "leaderboard week", aliases=("lb",), stores=True)
def leaderboard(asker: Asker, period: Annotated[str, SPAN] = "all") -> Reply:
    """This server's best quiz players.

    A right answer in a quiz or a daily question is a point, once that question has closed. Drills don't count.
    """
    leaders, mine = records.leaderboard(server_of(asker), period, asker.user, time.time())
    own = f"You are **{ordinal(mine.place)}** with {count(mine.correct, 'point')}." if mine else ""
    return Reply(
        f"Leaderboard: {TITLES[period].lower()}",
        own or f"You have no answers yet. `{asker.prefix}quiz` asks a question.",
        [Section("Right answers", ranking_lines(leaders))],
        "Weeks start on Monday, in UTC. Open questions are not counted yet.",
        ranking_picture(TITLES[period], leaders),
        data={"period": period, "leaders": [one._asdict() for one in leaders]},
    )
