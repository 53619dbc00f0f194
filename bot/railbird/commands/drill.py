from typing import Annotated

from railbird.framework.command import Subject, command
from railbird.framework.context import Context
from railbird.options.community import TOPIC
from railbird.quiz import drilling
from railbird.replies.reply import Reply


@command(
    Subject.COMMUNITY, "drill", "drill outs", aliases=("practice", "practise"), private=True, buttons=drilling.BUTTONS
)
async def drill(context: Context, topic: Annotated[str, TOPIC] = "") -> Reply:
    """Practise in private, with the answer and the working at once.

    Without a topic, it leans toward those that you miss most.
    """
    return await drilling.ask(context, topic) if context.asker.can_whisper else drilling.invite(topic)
