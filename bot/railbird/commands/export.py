from functools import partial
from math import ceil
from typing import Annotated

from railbird.framework.args import Arg
from railbird.framework.command import Subject, command
from railbird.framework.context import Context
from railbird.framework.cost import Cost
from railbird.model.kept_hand import Shelf
from railbird.options.shelf_options import FilterOptions
from railbird.replies.reply import LONGEST_ACTION, Download, Reply
from railbird.replies.wording import code, count, sentences
from railbird.storage import kept_hands
from railbird.study.browsing import run_line
from railbird.study.exporting import zipped
from railbird_core.errors import PokerError
from railbird_grammar.elements import END, token

# So that a part is under the 10 MiB that Discord lets a bot attach, and can be read back.
HANDS_IN_PART = 15_000
PART = Arg(
    token(rf"(?:part )?([1-9]\d?){END}", "a part's number", lambda match: int(match[1])),
    "PART",
    f"Which {HANDS_IN_PART:,} hands, if you have more",
)


@command(Subject.COMMUNITY, "export", personal=True)
async def export(context: Context, part: Annotated[int, PART] = 1, *, asked: FilterOptions) -> Reply:
    """Your kept hands as a zip: Open Hand History, and CSV with each verdict.

    It takes a spot, dates and tags as `hands` does. Other players appear by seat. In the terminal, the file is
    saved in the current folder.
    """
    shelf = Shelf.of_player(context.asker.user)
    numbers = sorted(await context.runner.run(Cost.READ, kept_hands.numbers_of, shelf, asked.wanted))
    parts = ceil(len(numbers) / HANDS_IN_PART)
    own = numbers[HANDS_IN_PART * (part - 1) : HANDS_IN_PART * part]
    data = {"hands": len(own), "total": len(numbers), "part": part, "parts": parts}
    if not numbers and asked.filter_text:
        return Reply("No hand fits", f"I looked for {code(asked.filter_text)}.", data=data)
    if not numbers:
        return Reply("You have kept no hands yet", f"`{context.asker.prefix}review keep` keeps them.", data=data)
    if not own:
        raise PokerError(f"There is no part {part}: your hands fill {count(parts, 'part')}")
    more = run_line.button("Next part", sentences("export", asked.filter_text, f"part {part + 1}"), style="primary")
    packed = await context.runner.run_job(partial(zipped, shelf, own))
    return Reply(
        f"Your {count(len(own), 'hand')}" + f", part {part} of {parts}" * (parts > 1),
        "`hands.ohh` is Open Hand History, which `review` reads back. `hands.csv` has a row for each hand, and "
        "`decisions.csv` one for each verdict.",
        download=Download(f"railbird-hands{f'-{part}' * (parts > 1)}.zip", packed),
        data=data,
        buttons=[more] if part < parts and len(more.action) <= LONGEST_ACTION else [],
    )
