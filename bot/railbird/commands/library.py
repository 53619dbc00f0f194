from railbird.framework.command import Subject, command
from railbird.framework.context import Context
from railbird.model.kept_hand import Shelf
from railbird.options.community import server_of
from railbird.options.shelf_options import SHELF_FILLER, SHELF_ORDER, ShelfOptions
from railbird.replies.reply import Reply
from railbird.study.browsing import browse


@command(Subject.COMMUNITY, "library", "library #bluff", "library 3bet pots", order=SHELF_ORDER, filler=SHELF_FILLER)
async def library(context: Context, asked: ShelfOptions) -> Reply:
    """The hands that people have shared with this server.

    After a review, `share #bluff` adds the hand. `library 7` opens one, and the filters are those of `hands`. Whoever
    shared a hand, or someone with Manage Messages, can tag or delete it.
    """
    return await browse(context, Shelf.of_server(server_of(context.asker)), asked)
