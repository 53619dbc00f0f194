from typing import Annotated, Any

from railbird.arguments import HAND, PLAYERS, SEAT
from railbird.declare import command
from railbird.picture import Cell, Grid, Heading, Picture, Shade
from railbird.reply import Reply, Section, Table, Tone
from railbird.wording import percent
from railbird_core.cards import CLASS_NAMES, CLASSES, MOST_PLAYERS, Hand
from railbird_core.errors import PokerError
from railbird_core.frequencies import best_hand_chance, highest_action, thresholds
from railbird_core.rankings import ranking
from railbird_core.seats import seat_number, usual_table_size

SHADES = {"raise": Shade.STEP_2, "reraise": Shade.STEP_4, "cap": Shade.STEP_6}
BET_LEVELS = {"raise": "2b", "reraise": "3b", "cap": "4b"}
CREDIT = "Dave Feinberg's frequencies, on exact heads-up equities. They ignore position and stack sizes."
RULE = (
    "Raise when your hand is probably the best one dealt. Reraise with the top half of that range, "
    "and cap with the top quarter."
)


@command("Before the flop", "open ATo 5p", "open 6p", "open", "open A5s btn", aliases=("rfi",), cousins=("push",))
def open_(
    hand: Annotated[Hand | None, HAND] = None,
    players: Annotated[int | None, PLAYERS] = None,
    seat: Annotated[str | None, SEAT] = None,
) -> Reply:
    """Which hands are worth a raise, a reraise or a cap.

    Count the players still in, or name your seat and everyone before it is taken to have folded. Without either,
    you get the table for 2 to 10 players.
    """
    read = f"{players} players still in"
    if seat:
        size = players or usual_table_size([seat])
        players = size - seat_number(seat, size)
        read = f"folded to {seat} at a table of {size}, so {players} players still in"
        if players == 1:
            raise PokerError("When everyone folds to the big blind, the hand is over. Name another seat")
    offsuit = f"{CLASS_NAMES[hand.cell]}{' (no suits given)' * (len(hand.classes) == 2)}, " if hand else ""
    if players is None:
        return _every_table_size(hand, f"Read as {offsuit}every table size. {CREDIT}")

    levels, data = thresholds(players), _figures(hand, players)
    rows = [(level.action.title(), percent(level.share, 2), CLASS_NAMES[level.classes[-1]]) for level in levels]
    sections = [
        Section(f"With {players} players in", Table("<><", [("", "Top", "Down to"), *rows])),
        Section("Why", RULE, f"1 − 0.5^(1/{players - 1}) = **{percent(levels[0].share, 2)}**"),
    ]
    title, tone = f"Raise the top {percent(levels[0].share)} with {players} players in", Tone.NEUTRAL
    lead = f"That goes down to **{data['raise_hand']}**."
    if hand:
        name, percentile = CLASS_NAMES[hand.cell], data["percentile"]
        title = f"{data['verdict'].title()}: {name} with {players} players in"
        tone = Tone.NO if data["verdict"] == "fold" else Tone.YES
        lead = (
            f"{name} is a top **{percent(percentile, 2)}** hand, so it is the best one dealt about "
            f"(1 − {percentile:.3f})^{players - 1} = **{percent(data['best_hand'])}** of the time."
        )
    action_of = {cell: level.action for level in levels for cell in level.classes}
    cells = (
        Cell(SHADES[action_of[cell]], BET_LEVELS[action_of[cell]]) if cell in action_of else Cell()
        for cell in range(CLASSES)
    )
    legend = [(SHADES[action], f"{BET_LEVELS[action]}: {action}") for action in reversed(SHADES)]
    picture = Picture(
        f"Hand chart for {players} players: " + ", ".join(f"{row[0]} down to {row[2]}" for row in rows) + ".",
        (
            Heading(f"Opening with {players} players in", "The highest action that each hand earns"),
            Grid(tuple(cells), (*legend, (Shade.OUT, "Fold")), (hand.cell,) if hand else ()),
        ),
    )
    return Reply(title, lead, sections, f"Read as {offsuit}{read}. {CREDIT}", picture, tone, data)


def _figures(hand: Hand | None, players: int) -> dict[str, Any]:
    data: dict[str, Any] = {"players": players}
    for level in thresholds(players):
        data |= {level.action: level.share, f"{level.action}_hand": CLASS_NAMES[level.classes[-1]]}
    if hand:
        data["hand"], data["percentile"] = CLASS_NAMES[hand.cell], ranking(2).percentile(hand.cell)
        data["verdict"], data["best_hand"] = highest_action(hand.cell, players), best_hand_chance(hand.cell, players)
    return data


def _every_table_size(hand: Hand | None, footer: str) -> Reply:
    sizes = [_figures(hand, players) for players in range(2, MOST_PLAYERS + 1)]
    rows = [
        (str(row["players"]), *(f"{percent(row[action]):>5} {row[action + '_hand']}" for action in SHADES))
        for row in sizes
    ]
    sections = [Section("Top share and last hand", Table("><<<", [("In", "Raise", "Reraise", "Cap"), *rows]))]
    title, lead = "How often to raise", RULE
    if hand:
        name, raises = sizes[0]["hand"], [row["players"] for row in sizes if row["verdict"] != "fold"]
        title = f"Raise {name} with up to {raises[-1]} players in" if raises else f"Fold {name} at any table"
        lead = f"{name} is a top **{percent(sizes[0]['percentile'], 2)}** hand. {RULE}"
        verdicts = [(str(row["players"]), row["verdict"], percent(row["best_hand"])) for row in sizes]
        sections.insert(0, Section(f"What {name} earns", Table("><>", [("In", "Action", "Best hand"), *verdicts])))
    return Reply(title, lead, sections, footer, data={**sizes[0], "rows": sizes})
