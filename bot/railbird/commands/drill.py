from typing import Annotated

from railbird.framework.command import Subject, command
from railbird.framework.context import Context
from railbird.model.syllabus import Syllabus
from railbird.options.community import LEVEL, TOPIC_OR_MISSED
from railbird.quiz import drilling
from railbird.replies.reply import Reply
from railbird_core.puzzles.levels import Level


@command(
    Subject.COMMUNITY,
    "drill",
    "drill cbet,river hard",
    "drill mistakes",
    aliases=("practice", "practise"),
    private=True,
    buttons=drilling.BUTTONS,
)
async def drill(
    context: Context,
    topic: Annotated[tuple[str, ...], TOPIC_OR_MISSED] = (),
    level: Annotated[Level, LEVEL] = Level.NORMAL,
) -> Reply:
    """Practise in private, with the answer and the working at once.

    Without a topic, it leans toward those that you miss most. `drill mistakes` brings back the questions that you
    missed, at growing intervals.
    """
    wanted = Syllabus(topic, level).text
    return await drilling.ask(context, wanted) if context.asker.can_whisper else drilling.invite(wanted)
