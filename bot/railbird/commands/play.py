from dataclasses import replace
from typing import Annotated

from railbird.framework.args import Arg
from railbird.framework.command import Subject, command
from railbird.framework.context import Context
from railbird.framework.cost import Cost
from railbird.model.kept_hand import Shelf
from railbird.options.community import SPOT
from railbird.options.reads import READS, require_read
from railbird.replies.reply import Reply
from railbird.storage import kept_grades
from railbird.study import games
from railbird_core.errors import PokerError
from railbird_core.review.situations import ANY_SPOT, SpotFilter
from railbird_grammar.elements import END, token
from railbird_grammar.spot_filters import joined
from railbird_grammar.styles import SaidRead

LONGEST_READ = 24  # so that it fits in a button's id beside the spot
OPPONENT = replace(
    READS,
    usage="vs TYPE",
    help="A type of player in place of the solver: station, nit, maniac, 45/8",
    repeatable=False,
)
NEW = Arg(
    token(rf"(?:(?:a )?new(?: hand)?|again|yes|(?:vs |against )?(?:the )?solver){END}", '"new"', lambda match: True),
    "new",
    "Give up the hand that is under way",
    suggestions=("new",),
)
REST_OF_SPOT = replace(SPOT, chat_only=True)  # after the opponent, as in btn vs bb nit 20bb
MY_LEAKS = Arg(
    token(rf"(?:(?:my )?leaks?|yes){END}", '"my leaks"', lambda match: True),
    "my leaks",
    "The spot of your costliest leak",
    suggestions=("my leaks",),
)


@command(
    Subject.COMMUNITY,
    "play",
    "play bb vs btn 25bb bba",
    "play btn vs bb station",
    personal=True,
    shares_name=True,
    filler="poker|a hand",
    buttons=games.BUTTONS,
)
async def play(
    context: Context,
    spot: Annotated[SpotFilter, SPOT] = ANY_SPOT,
    opponent: Annotated[tuple[SaidRead, ...], OPPONENT] = (),
    new: Annotated[bool, NEW] = False,
    leaks: Annotated[bool, MY_LEAKS] = False,
    rest: Annotated[SpotFilter, REST_OF_SPOT] = ANY_SPOT,
) -> Reply:
    """Play whole hands against the solver or a type of player, with each decision graded.

    It takes the spots that `drill` does. The opponent never sees your cards. Each hand is kept, and counts toward
    `leaks`. Alone, `play` goes back to a hand that is under way.
    """
    words = require_read(opponent[0].words) if opponent else ""
    if len(words) > LONGEST_READ:
        raise PokerError("Name the type of player in a word or two, such as station or 45/8")
    spot = joined(spot, rest)
    if leaks:
        found = (await context.runner.run(Cost.READ, kept_grades.tally_of, Shelf.of_player(context.asker.user))).leaks
        if not found:
            raise PokerError("I know of no leak of yours yet. Name a spot, or play any")
        spot = joined(spot, found[0].drill)
    if not (new or words or spot != ANY_SPOT) and (under_way := await games.resume(context)):
        return under_way
    return await games.start(context, words, spot.text)
