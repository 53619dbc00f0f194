from typing import Annotated

from railbird.asker import Asker
from railbird.community import server_of
from railbird.declare import Arg, command
from railbird.reply import Reply
from railbird.settings import PREFIX, PREFIX_RULE
from railbird.storage import prefixes
from railbird.wording import code
from railbird_grammar.elements import token

NEW = Arg(
    token(rf"{PREFIX}(?!\S)", f"a prefix ({PREFIX_RULE})", lambda match: match[0].lower()),
    "PREFIX",
    "The new prefix, such as ? or rb!",
    suggestions=("!", "?", "rb!"),
    verbatim=True,
)


@command("Community", "prefix rb!", "prefix", stores=True)
def prefix(asker: Asker, new: Annotated[str, NEW] = "") -> Reply:
    """Show or change what commands start with in this server.

    Changing it needs Manage Server. Slash commands and mentions work whatever it is.
    """
    guild = server_of(asker, managing=bool(new))
    if new:
        prefixes.change(guild, new)
    current = prefixes.of(guild)
    return Reply(
        f"Commands here {'now ' * bool(new)}start with “{current}”",
        f"Try {code(current + 'score KQs')}.",
        data={"prefix": current},
    )
