from dataclasses import replace
from typing import Annotated

from railbird.arguments import RANGE
from railbird.asker import Asker
from railbird.charts import range_grid
from railbird.community import RANGE_NAME, SERVER, server_of
from railbird.declare import command
from railbird.picture import Heading, Picture
from railbird.reply import Reply, Section, Tone
from railbird.storage import saved
from railbird.wording import count, if_too_long, percent, range_code, read_as
from railbird_core.errors import PokerError
from railbird_grammar import format_range, parse_range
from railbird_grammar.ranges import Reading

RESERVED = ("file", "me", "server")


@command("Community", "save btn 22+,A2s+,KTs+,ATo+", "save tight 8%", stores=True)
def save(
    asker: Asker,
    name: Annotated[str, RANGE_NAME],
    range_: Annotated[Reading, replace(RANGE, keyword="as|=", keyword_optional=True)],
    server: Annotated[bool, SERVER] = False,
) -> Reply:
    """Keep a range, to use as $NAME in any command.

    Ranges are personal and follow you to every server. A manager can add `server` to save one for everyone here. Each
    player and each server can keep 50.
    """
    if name in RESERVED:
        raise PokerError(f'The name "{name}" is reserved. Pick another')
    if server:
        server_of(asker, managing=True)
    hands = range_.range
    old = saved.save(asker, name, hands, server)
    replaced = parse_range(old) if old and old != format_range(hands) else None
    size = f"{count(hands.combos, 'combo')}, {percent(hands.share)}"
    return Reply(
        f"Saved ${name}{' for this server' * server}: {size}",
        range_code(hands),
        [
            Section("Use it", f"`{asker.prefix}equity AKs vs ${name}`"),
            Section("It replaces", range_code(replaced) if replaced else None),
            read_as([], [range_]),
        ],
        f"You can keep {saved.MOST_RANGES} ranges. {asker.prefix}ranges lists them.",
        Picture(f"Hand chart of the saved range {name}.", (Heading(f"${name}", size), range_grid(hands))),
        Tone.YES,
        {"name": name, "combos": hands.combos, "text": format_range(hands), "replaced": old},
        if_too_long(replaced) if replaced else "",
    )
