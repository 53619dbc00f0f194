from railbird.framework.command import Subject, command
from railbird.framework.context import Context
from railbird.framework.cost import Cost
from railbird.quiz import progress
from railbird.replies.reply import Reply
from railbird.storage import misses, records


@command(Subject.COMMUNITY, "stats", cost=Cost.READ)
def stats(context: Context) -> Reply:
    """Your accuracy by topic, your streaks, and the big blinds that your answers have lost over time.

    It covers drills, and the quizzes of every server once their questions have closed.
    """
    asker = context.asker
    return progress.reply(records.record_of(asker.user), misses.losses_of(asker.user), asker.prefix)
