from typing import Annotated

from railbird.asker import Asker
from railbird.community import TOPIC
from railbird.declare import command
from railbird.quiz import drilling
from railbird.reply import Reply


@command("Community", "drill", "drill outs", aliases=("practice", "practise"), stores=True, private=True)
def drill(asker: Asker, topic: Annotated[str, TOPIC] = "") -> Reply:
    """Practise in private, with the answer and the working at once.

    Without a topic, it leans toward those that you miss most.
    """
    return drilling.ask(asker, topic) if asker.can_whisper else drilling.invite(topic)
