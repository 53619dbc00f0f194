from typing import Annotated

from railbird.framework.command import Subject, command
from railbird.framework.context import Context
from railbird.model.kept_hand import Shelf, Tags
from railbird.options.shelf_options import SHARE, SHELF_FILLER, SHELF_ORDER, ShelfOptions
from railbird.replies.reply import Reply
from railbird.study.browsing import browse, run_line


@command(
    Subject.COMMUNITY,
    "hands",
    "hands mistakes facing c-bets",
    "hands river over 5bb last month",
    "hands #bluff",
    personal=True,
    order=f"{SHELF_ORDER} share",
    filler=SHELF_FILLER,
    buttons=(run_line,),
)
async def hands(context: Context, asked: ShelfOptions, share: Annotated[Tags | None, SHARE] = None) -> Reply:
    """The hands that you have kept, by spot, street, cost, date or tag.

    `review keep` keeps them, and only you see them. `hands 12` opens one, `hands 12 #bluff` tags it and `untag`
    undoes that, `hands 12 share` puts it in the server's library, and `hands 12 delete` deletes it.
    """
    return await browse(context, Shelf.of_player(context.asker.user), asked, share)
