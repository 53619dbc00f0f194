"""Open Hand History: a JSON object for each hand."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import partial
from typing import Any

from railbird_grammar.histories.figures import chips, exact
from railbird_grammar.histories.formats import Format, Handler, best_reading, refusing_other_layouts
from railbird_grammar.histories.games import require_hold_em
from railbird_grammar.histories.sheet import ReadHand, Sheet

SITE = "Open Hand History"
EXPORTED = "railbird-"  # it starts the number of a hand that we wrote, and the hand's mark follows
TAGS_KEY = "railbird_tags"
_TAG = r"[a-z0-9][a-z0-9_-]{0,19}"
_START = r'"ohh"\s*:\s*'
_POSTS: dict[str, Handler] = {
    "post ante": Sheet.dead,
    "post dead": Sheet.dead,
    "post sb": Sheet.small_blind,
    "post bb": Sheet.big_blind,
    "post extra blind": Sheet.late_post,
    "straddle": Sheet.straddle,
}
CURRENCIES = {"USD": "$", "EUR": "€", "GBP": "£"}


def _split(text: str) -> Iterator[str]:
    return iter(re.split(_START, text, flags=re.IGNORECASE)[1:])


def _read(text: str) -> ReadHand:
    with refusing_other_layouts("an Open Hand History"):
        hand = json.JSONDecoder().raw_decode(text)[0]
        require_hold_em(f"{hand['game_type']} {(hand.get('bet_limit') or {}).get('bet_type', 'NL')}")
        # Writers differ on whether a raise is the chips added or the street's total, and the printed pot tells which.
        return best_reading(partial(_played, hand, raises_to=False), partial(_played, hand, raises_to=True))


def _played(hand: dict[str, Any], raises_to: bool) -> ReadHand:
    players = sorted(hand["players"], key=lambda player: int(player["seat"]))
    seats = {player["id"]: seat for seat, player in enumerate(players)}
    sheet = Sheet(
        f"0/{exact(hand.get('big_blind_amount'))} #{hand.get('game_number', '')}",
        [str(player.get("name", "")) for player in players],
        [chips(exact(player["starting_stack"])) for player in players],
    )
    sheet.is_tournament = bool(hand.get("tournament"))
    sheet.hero = seats.get(hand.get("hero_player_id"))
    for round_ in hand["rounds"]:
        sheet.street(" ".join(round_.get("cards") or ()))
        for step in round_.get("actions") or ():
            if step["action"].lower() in ("add to pot", "added to pot"):
                sheet.splash(exact(step.get("amount")))
            else:
                _carry_out(sheet, seats[step["player_id"]], step, raises_to)
    pots = hand.get("pots") or ()
    for win in (win for pot in pots for win in pot.get("player_wins") or ()):
        seat = seats[win["player_id"]]
        if win.get("cashout_amount"):  # it takes the place of what the hand wins
            sheet.paid_outside(seat, exact(win["cashout_amount"]))
        else:
            sheet.wins(seat, exact(win.get("win_amount")))
    sheet.total(*(exact(sum(Decimal(exact(pot.get(key))) for pot in pots)) for key in ("amount", "rake")))
    read = sheet.finish(SITE, CURRENCIES.get(hand.get("currency", ""), ""))
    tags = tuple(tag for tag in hand.get(TAGS_KEY, ()) if re.fullmatch(_TAG, tag))
    return read._replace(record=replace(read.record, tags=tags))


def _carry_out(sheet: Sheet, seat: int, step: dict[str, Any], raises_to: bool) -> None:
    action = step["action"].lower()
    amount = exact(step.get("amount"))
    if action in _POSTS:
        _POSTS[action](sheet, seat, amount)
    elif action == "dealt cards":
        sheet.dealt_in.add(seat)
    elif action in ("fold", "check"):
        (sheet.fold if action == "fold" else sheet.check)(seat)
    elif action in ("call", "bet", "raise"):
        (sheet.put_to if raises_to and action == "raise" else sheet.add)(seat, amount)
    elif chips(amount) and action not in ("added chips", "payout"):
        sheet.unread.append((seat, f"{chips(amount)}"))
    sheet.holds(seat, " ".join(step.get("cards") or ()))


FORMAT = Format(start=_START, read=_read, split=_split)
