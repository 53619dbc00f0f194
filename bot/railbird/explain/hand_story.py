"""A played hand in words and as a picture. Players appear by seat."""

from collections.abc import Iterator
from decimal import Decimal

from railbird.explain.charts import faces
from railbird.explain.spot_story import in_words, told
from railbird.replies.picture import Picture, Seat, Seats, StreetRow, Streets
from railbird.replies.wording import money, number
from railbird_core.cards import Cards
from railbird_core.game.actions import Move
from railbird_core.game.state import BOARD_SIZES, STREET_NAMES, PlayedAction
from railbird_core.review.record import HandRecord, RecordedAction


def sum_in(record: HandRecord, amount: Decimal | float) -> str:
    """A sum in the hand's own unit. One that comes from a solver is rounded to what the table could bet."""
    is_whole = record.big_blind >= 50 or (isinstance(amount, float) and record.big_blind >= 2 and amount >= 10)
    is_rough = (
        isinstance(amount, float)
        and record.big_blind >= 1
        and round(amount, 1) != round(amount, 2) != round(4 * amount) / 4
    )
    figure = number(float(amount), 0 if is_whole else 1 if is_rough else 2)
    if record.unit in ("bb", ""):
        return figure
    return money(f"{figure}0" if figure[-2:-1] == "." else figure, record.unit)  # $5.50


def action_text(record: HandRecord, played: RecordedAction) -> str:
    """An action without who did it: bet 4, raise to 12, all-in 30."""
    if played.move in (Move.FOLD, Move.CHECK):
        return played.name
    if played.move is Move.CALL:
        return (
            f"call {sum_in(record, played.to_call)}"
            if played.street or played.state.level > record.big_blind
            else "limp"
        )
    verb = "raise to" if played.name == "raise" else played.name
    return f"{'all-in' if played.all_in else verb} {sum_in(record, played.to)}"


def option_text(record: HandRecord, option: PlayedAction) -> str:
    """A model's choice, in the hand's own unit."""
    if option.name not in ("bet", "raise"):
        return option.name
    verb = "raise to" if option.name == "raise" else option.name
    return f"{'all-in' if option.is_shove else verb} {sum_in(record, option.to * float(record.big_blind))}"


def who(record: HandRecord, seat: int) -> str:
    return "You" if seat == record.hero else record.names[seat]


def _shown(record: HandRecord, street: int) -> Iterator[RecordedAction]:
    """Without the folds of those who never came in."""
    came_in = {record.hero}
    for played in record.actions:
        if played.move is not Move.FOLD:
            came_in.add(played.seat)
        if played.street == street and played.seat in came_in:
            yield played


def _new_cards(record: HandRecord, street: int) -> Cards:
    return record.board[BOARD_SIZES[street - 1] : BOARD_SIZES[street]] if street else record.hero_cards


def stakes(record: HandRecord) -> str:
    blind = "" if record.unit == "bb" else f", big blind {sum_in(record, record.big_blind)}"
    antes = sum(post.ante + post.dead for post in record.posts)
    name = "BB ante" if antes == record.posts[-1].dead else "antes"
    ante = f", {name} {sum_in(record, antes)}" if antes else ""
    return f"{record.players} players{blind}{ante}"


def result(record: HandRecord) -> str:
    net = record.net
    return "" if net is None else f"You {'won' if net >= 0 else 'lost'} {number(abs(record.in_blinds(net)), 1)} bb."


def seats(record: HandRecord) -> list[Seat]:
    """Each seat with its stack, for the picture."""
    still_in = {*record.end.live, *(played.seat for played in record.actions if played.move is not Move.FOLD)}
    doing = dict.fromkeys(still_in, "in")
    return [
        Seat(
            name,
            f"{number(record.in_blinds(stack), 0 if stack >= 30 * record.big_blind else 1)}bb",
            "you" if seat == record.hero else doing.get(seat, "folded"),
            seat == record.hero,
        )
        for seat, (name, stack) in enumerate(zip(record.names, record.stacks, strict=True))
    ]


def streets(record: HandRecord, marked: RecordedAction | None = None) -> list[StreetRow]:
    """Each street's cards, pot and actions. The `marked` action stands out."""
    rows = []
    for street in range(BOARD_SIZES.index(len(record.board)) + 1):
        on_street = [played for played in record.decisions if played.street == street]
        actions = [
            f"{'*' if played is marked else ''}{told(who(record, played.seat), action_text(record, played))}"
            for played in _shown(record, street)
        ]
        if record.pending and record.pending.street == street:
            actions.append("*You?")
        pot = f"Pot {sum_in(record, on_street[0].pot if on_street else record.pot)}"
        rows.append(StreetRow(STREET_NAMES[street].title(), faces(_new_cards(record, street)), pot, tuple(actions)))
    return rows


def picture(record: HandRecord, marked: RecordedAction | None, until: int = 3) -> Picture:
    rows = streets(record, marked)[: until + 1]
    alt = " ".join(line.replace("**", "") + "." for line in in_words(rows))
    return Picture(f"The hand, street by street. {alt}", (Seats(tuple(seats(record))), Streets(tuple(rows))))
