import re
from typing import Annotated

from railbird.asker import TERMINAL, Asker
from railbird.community import TOPIC
from railbird.declare import Arg, command
from railbird.quiz import drilling, playing
from railbird.reply import Reply
from railbird_core.errors import PokerError
from railbird_grammar.elements import END, token

MOST_ROUNDS, SECONDS, SHORTEST, LONGEST = 20, 30, 5, 300


def _rounds(match: re.Match[str]) -> int:
    if not 1 <= int(match[1]) <= MOST_ROUNDS:
        raise PokerError(f"A quiz has 1 to {MOST_ROUNDS} rounds, not {match[1]}")
    return int(match[1])


def _seconds(match: re.Match[str]) -> int:
    if not SHORTEST <= int(match[1]) <= LONGEST:
        raise PokerError(f"A round lasts {SHORTEST} to {LONGEST} seconds, not {match[1]}")
    return int(match[1])


_UNIT = " ?(?:seconds|secs?|s)"
ROUNDS = Arg(
    token(rf"(\d{{1,6}})(?: (?:rounds?|questions?))?{END}(?!{_UNIT}\b)", "a number of rounds", _rounds),
    "ROUNDS",
    f"How many questions, up to {MOST_ROUNDS} (default 1)",
    suggestions=("1", "5", "10"),
)
TIMER = Arg(
    token(rf"(\d{{1,6}})(?:{_UNIT})?{END}", "seconds, such as 20s", _seconds),
    "30s",
    f"Seconds for each question, {SHORTEST} to {LONGEST} (default {SECONDS})",
    suggestions=("15", "30", "60"),
)
STOP = Arg(
    token(f"(?:stop|end|cancel){END}", '"stop"', lambda match: True),
    "stop",
    'Say "stop" to end the quiz',
    suggestions=("stop",),
)


@command("Community", "quiz", "quiz push 5", "quiz outs 10 20s", stores=True)
def quiz(
    asker: Asker,
    topic: Annotated[str, TOPIC] = "",
    rounds: Annotated[int, ROUNDS] = 1,
    seconds: Annotated[int, TIMER] = SECONDS,
    stop: Annotated[bool, STOP] = False,
) -> Reply:
    """A question for the whole channel, with buttons and a timer.

    Everyone answers once, and several rounds end with a podium. The starter or a moderator can end it with
    `quiz stop`. In the terminal, it starts a drill.
    """
    if stop:
        return playing.stop(asker)
    return drilling.ask(asker, topic) if asker is TERMINAL else playing.start(asker, topic, rounds, seconds)
