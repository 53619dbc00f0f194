import re
import time
from typing import Annotated

from railbird.errors import Unavailable
from railbird.framework.args import Arg
from railbird.framework.command import Subject, command
from railbird.framework.context import Context
from railbird.framework.cost import Cost
from railbird.model.question import TOPIC_NAMES
from railbird.model.schedule import Daily, next_time, zone_named
from railbird.model.syllabus import Syllabus
from railbird.options.community import LEVEL, SPOT, TOPIC, server_of, syllabus_of
from railbird.quiz.stock import new_question
from railbird.replies.reply import Reply, Tone
from railbird.replies.wording import listed
from railbird.storage import dailies
from railbird_core.errors import PokerError
from railbird_core.puzzles.levels import Level
from railbird_core.review.situations import ANY_SPOT, SpotFilter
from railbird_grammar.elements import END, one_of, token

OFF = -1


def _minute(match: re.Match[str]) -> int:
    hour = int(match[1])
    minute = int(match[2] or 0)
    half = (match[3] or "").lower()
    if minute > 59 or not (1 <= hour <= 12 if half else hour <= 23):
        raise PokerError(f"There is no time of day {match[0]}")
    if half:
        hour = hour % 12 + (12 if half == "pm" else 0)
    return hour * 60 + minute


TIME = Arg(
    one_of(
        "a time such as 18:00, or off",
        token(rf"(\d\d?)(?:[:.](\d\d))?(?: ?([ap]m))?{END}", "a time", _minute),
        token(f"(?:off|stop){END}", "off", lambda match: OFF),
    ),
    "18:00|off",
    "The time of day, or off",
    suggestions=("09:00", "18:00", "off"),
)
ZONE = Arg(
    token(r"[a-z][\w/+-]{1,60}", "a time zone such as Europe/Berlin", lambda match: zone_named(match[0])),
    "ZONE",
    "The time zone: Europe/Berlin, America/New_York (default UTC)",
    suggestions=("UTC", "Europe/London", "Europe/Berlin", "America/New_York", "America/Chicago", "America/Los_Angeles"),
)


@command(Subject.COMMUNITY, "daily 18:00 Europe/Berlin", "daily 9am America/New_York push", "daily off")
async def daily(
    context: Context,
    time_: Annotated[int | None, TIME] = None,
    zone: Annotated[str, ZONE] = "",
    topic: Annotated[tuple[str, ...], TOPIC] = (),
    level: Annotated[Level | None, LEVEL] = None,
    spot: Annotated[SpotFilter, SPOT] = ANY_SPOT,
) -> Reply:
    """One question a day in this channel, open until the next.

    It takes topics or a spot, as `drill` does. Setting it needs Manage Server. Alone, it shows this channel's schedule.
    """
    asker = context.asker
    run = context.runner.run
    guild = server_of(asker, managing=time_ is not None)
    if time_ == OFF:
        if not await run(Cost.WRITE, dailies.cancel, asker.channel, time.time()):
            raise Unavailable("This channel has no daily question")
        return Reply("The daily question is off", "One that is still open shows its answer now.")
    if time_ is not None:
        if not asker.can_host:
            raise Unavailable("I can't post in this channel. Give me View Channel and Send Messages here first")
        syllabus = syllabus_of(topic, level or Level.NORMAL, spot)
        if spot != ANY_SPOT:  # one that can't be dealt is refused now, and not in silence every day
            await new_question(context.runner, syllabus)
        zone = zone or "UTC"
        due = next_time(time_, zone, time.time())
        wanted = Daily(asker.channel, guild, minute=time_, zone=zone, topic=syllabus.text, prefix=asker.prefix, due=due)
        await run(Cost.WRITE, dailies.schedule, wanted)
    elif zone or topic or level or spot != ANY_SPOT:
        raise PokerError("Give the time of day too")
    return _schedule(await run(Cost.READ, dailies.of_channel, asker.channel), asker.prefix)


def _schedule(set_up: Daily | None, prefix: str) -> Reply:
    if not set_up:
        return Reply(
            "This channel has no daily question", f"A manager can set one: `{prefix}daily 18:00 Europe/Berlin`"
        )
    syllabus = Syllabus.of_text(set_up.topic)
    subject = syllabus.spot.text or listed([TOPIC_NAMES[one] for one in syllabus.topics]) or "All topics"
    return Reply(
        f"A question every day at {set_up.minute // 60:02}:{set_up.minute % 60:02}, {set_up.zone}",
        f"The next is <t:{set_up.due:.0f}:R>. Each stays open until the one after it.",
        footer=f"{subject}, {syllabus.level}. {prefix}daily off ends it.",
        tone=Tone.YES,
    )
