"""Writing a hand as an Open Hand History, with seats in place of names."""

import json
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from railbird_core.cards import Cards, card_names
from railbird_core.game.actions import Move
from railbird_core.game.state import BOARD_SIZES, PREFLOP, STREET_NAMES
from railbird_core.review.record import ZERO, HandRecord
from railbird_grammar.histories.open_hand import CURRENCIES, EXPORTED, TAGS_KEY

Step = dict[str, Any]


def open_hand_history(record: HandRecord) -> str:
    """One line of JSON. Seats are numbered from the one after the big blind."""
    hand = {
        "spec_version": "1.4.6",
        "site_name": record.site,
        "network_name": record.site,
        "internal_version": "railbird",
        "tournament": record.is_tournament,
        "game_number": EXPORTED + record.mark,
        "start_date_utc": record.day and f"{record.day}T00:00:00Z",
        "table_name": "",
        "game_type": "Holdem",
        "bet_limit": {"bet_type": "NL", "bet_cap": 0},
        "table_size": record.players,
        "currency": next((name for name, sign in CURRENCIES.items() if sign == record.unit), ""),
        "dealer_seat": record.end.order_after_flop[-1] + 1,
        "small_blind_amount": record.big_blind * Decimal(str(record.table.small_blind)),
        "big_blind_amount": record.big_blind,
        "ante_amount": max(post.ante for post in record.posts),
        "hero_player_id": record.hero,
        "players": [
            {"id": seat, "seat": seat + 1, "name": "Hero" if seat == record.hero else name, "starting_stack": stack}
            for seat, (name, stack) in enumerate(zip(record.names, record.stacks, strict=True))
        ],
        "rounds": list(_rounds(record)),
        "pots": [_pot(record)],
        TAGS_KEY: record.tags,
    }
    return json.dumps({"ohh": hand}, default=float, separators=(",", ":"))


def _names(cards: Cards) -> list[str]:
    return card_names(cards).split()


def _rounds(record: HandRecord) -> Iterator[dict[str, Any]]:
    done = 0
    last = BOARD_SIZES.index(len(record.board))
    for street in range(last + 1):
        steps = [*(_posts(record) if street == PREFLOP else ()), *_actions(record, street)]
        if street == last:
            shown = [(seat, cards) for seat, cards in enumerate(record.cards) if cards and seat != record.hero]
            steps += [{"player_id": seat, "action": "Shows Cards", "cards": _names(cards)} for seat, cards in shown]
        yield {
            "id": street,
            "street": STREET_NAMES[street].title(),
            "cards": _names(record.board[BOARD_SIZES[max(street - 1, 0)] : BOARD_SIZES[street]]),
            "actions": [{"action_number": number, **step} for number, step in enumerate(steps, done + 1)],
        }
        done += len(steps)


def _posts(record: HandRecord) -> Iterator[Step]:
    last = record.players - 1
    for seat, post in enumerate(record.posts):
        for action, amount in (("Post Ante", post.ante), ("Post Ante" if seat == last else "Post Dead", post.dead)):
            if amount:
                yield {"player_id": seat, "action": action, "amount": amount}
    blinds = {
        last - 1: ("Post SB", record.big_blind * Decimal(str(record.table.small_blind))),
        last: ("Post BB", record.big_blind),
    }
    rest = [post.live for post in record.posts]
    for seat, (action, size) in blinds.items():
        if amount := min(size, rest[seat]):
            yield {"player_id": seat, "action": action, "amount": amount}
            rest[seat] -= amount
    for seat in sorted(range(record.players), key=lambda seat: record.posts[seat].live):
        if rest[seat]:
            action = "Straddle" if record.posts[seat].live > record.big_blind else "Post Extra Blind"
            yield {"player_id": seat, "action": action, "amount": rest[seat]}
    if record.house:
        yield {"action": "Added To Pot", "amount": record.house}
    # Or in a hand that stops early, those who never act would seem to be sitting out.
    for seat in range(record.players):
        yield {"player_id": seat, "action": "Dealt Cards", "cards": _names(record.hero_cards * (seat == record.hero))}


def _actions(record: HandRecord, street: int) -> Iterator[Step]:
    for one in record.actions:
        if one.street == street:
            added = one.to - one.state.bets[one.seat]
            is_all_in = one.all_in and one.move is not Move.FOLD
            yield {"player_id": one.seat, "action": one.name.title(), "amount": added, "is_allin": is_all_in}


def _pot(record: HandRecord) -> dict[str, Any]:
    wins = [{"player_id": seat, "win_amount": won} for seat, won in enumerate(record.won or ()) if won]
    rake = max(record.pot - sum(record.won), ZERO) if record.won else ZERO
    return {"number": 0, "amount": record.pot, "rake": rake, "player_wins": wins}
