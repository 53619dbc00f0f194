from typing import Annotated

from railbird.framework.args import Arg
from railbird.framework.command import Subject, command
from railbird.framework.context import Context
from railbird.framework.cost import Cost
from railbird.options.community import server_of
from railbird.replies.reply import Reply
from railbird.replies.wording import code
from railbird.settings import PREFIX, PREFIX_RULE
from railbird.storage import prefixes
from railbird_grammar.elements import token

NEW = Arg(
    token(rf"{PREFIX}(?!\S)", f"a prefix ({PREFIX_RULE})", lambda match: match[0].lower()),
    "PREFIX",
    "The new prefix, such as ? or rb!",
    suggestions=("!", "?", "rb!"),
    verbatim=True,
)


@command(Subject.COMMUNITY, "prefix rb!", "prefix", cost=lambda given: Cost.WRITE if "new" in given else Cost.LOOK_UP)
def prefix(context: Context, new: Annotated[str, NEW] = "") -> Reply:
    """Show or change what commands start with in this server.

    Changing it needs Manage Server. Slash commands and mentions work whatever it is.
    """
    guild = server_of(context.asker, managing=bool(new))
    if new:
        prefixes.change(guild, new)
    current = prefixes.of(guild)
    return Reply(
        f"Commands here {'now ' if new else ''}start with “{current}”",
        f"Try {code(current + 'score KQs')}.",
        data={"prefix": current},
    )
