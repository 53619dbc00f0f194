from dataclasses import replace
from typing import Annotated

from railbird.asker import Asker
from railbird.community import RANGE_NAME, SERVER, server_of
from railbird.declare import command
from railbird.reply import Button, Reply, Section, Tone
from railbird.storage import saved
from railbird.wording import if_too_long, range_code
from railbird_core.errors import PokerError
from railbird_grammar import parse_range


@command("Community", "forget btn", "forget me", aliases=("unsave",), stores=True, private=True)
def forget(
    asker: Asker,
    name: Annotated[
        str, replace(RANGE_NAME, usage="NAME|me", help='A saved range, or "me" for all your data', names_range=True)
    ],
    server: Annotated[bool, SERVER] = False,
) -> Reply:
    """Delete a saved range, or everything stored about you.

    `forget me` asks you to confirm first.
    """
    if name == "me":
        return Reply(
            "Delete everything stored about you?",
            "That is your saved ranges, answers, points and streaks, on every server. It can't be undone.",
            tone=Tone.CLOSE,
            buttons=[
                Button("Delete my data", f"forget:{asker.user}", "danger"),
                Button("Keep it", f"keep:{asker.user}"),
            ],
            private=True,
        )
    if server:
        server_of(asker, managing=True)
    if not (text := saved.forget(asker, name, server)):
        hint = ". It is the server's: a manager can add server" * (not server and name in saved.names(asker))
        raise PokerError(f"{'This server has' if server else 'You have'} no range called ${name}{hint}")
    hands = parse_range(text)
    return Reply(
        f"Forgot ${name}",
        "In case that was a slip, here it is.",
        [Section("It was", range_code(hands))],
        data={"name": name, "text": text},
        full_text=if_too_long(hands),
    )
