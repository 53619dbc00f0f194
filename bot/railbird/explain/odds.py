"""The price of a call and of a bluff."""

from typing import Any

from railbird.replies.picture import Bar, Bars, Heading, Picture
from railbird.replies.reply import Columns, Reply, Section, Tone
from railbird.replies.wording import number, percent, signed
from railbird_core.game.spot import Spot
from railbird_core.postflop.outs import UNSEEN_ON_FLOP
from railbird_core.postflop.pot_odds import Price


def to_json(price: Price, equity: float | None, fold: float | None) -> dict[str, Any]:
    data = {"pot": price.pot, "bet": price.bet}
    data |= {"required_equity": price.required_equity, "bluff_breakeven": price.bluff_breakeven}
    if equity is not None:
        data["ev_call"] = price.ev_call(equity)
    if fold is not None:
        data["ev_bet"] = price.ev_bet(equity or 0, fold)
    return data


def summary(price: Price) -> str:
    return (
        f"A bet of {number(price.bet)} into {number(price.pot)} lays **{number(price.pot / price.bet + 1, 1)} to 1**."
    )


def calling(price: Price, equity: float | None = None) -> Section:
    risk, final = number(price.bet), number(price.final_pot)
    if equity is None:
        more = f"That is {number(price.required_equity * (UNSEEN_ON_FLOP - 1), 1)} outs with one card to come."
    else:
        more = f"EV: {percent(equity)} × {final} − {risk} = **{signed(price.ev_call(equity))}**"
    return Section(
        "If you face this bet", f"{risk} to call ÷ {final} final pot = **{percent(price.required_equity)}**", more
    )


def betting(price: Price, equity: float | None = None, fold: float | None = None) -> Section:
    needed = percent(price.bluff_breakeven)
    blocks: list[str | Columns] = [
        f"A pure bluff risks {number(price.bet)} to win {number(price.pot)}, so it needs **{needed}** folds."
    ]
    if fold is not None:
        rows = [("They fold", fold, price.pot), ("They call", 1 - fold, price.ev_call(equity or 0))]
        lines = [(name, percent(chance, 0), signed(gain, 1), signed(chance * gain, 1)) for name, chance, gain in rows]
        total = ("Bet", "", "", signed(price.ev_bet(equity or 0, fold), 1))
        blocks.append(Columns("<>>>", [("", "Odds", "Gain", "EV"), *lines, total]))
        if equity is not None:
            blocks.append(f"Checking it down would make {signed(equity * price.pot)}.")
    return Section("If you make this bet", *blocks)


def _headline(price: Price, equity: float | None, fold: float | None) -> tuple[str, Tone]:
    if fold is not None:
        ev = price.ev_bet(equity or 0, fold)
        if equity is None:
            return _verdict("Bluff", ev, f"Don't bluff: it loses {number(-ev)}")
        return (
            f"Betting makes {signed(ev)}, and calling {signed(price.ev_call(equity))}",
            Tone.YES if ev > 0 else Tone.NO,
        )
    if equity is not None:
        return _verdict("Call", price.ev_call(equity), f"Fold: calling loses {number(-price.ev_call(equity))}")
    return f"A call needs {percent(price.required_equity)} equity", Tone.NEUTRAL


def reply(price: Price, spot: Spot, equity: float | None, fold: float | None, assumed: str) -> Reply:
    title, tone = _headline(price, equity, fold)
    return Reply(
        title,
        summary(price),
        sections=[calling(price, equity), betting(price, equity, fold)],
        footer=f"Read as a bet of {number(price.bet)} into a pot of {number(price.pot)}{assumed}. "
        "Exact if no more money goes in: no implied odds.",
        picture=_picture(price, equity, fold),
        tone=tone,
        data=to_json(price, equity, fold),
        spot=spot,
    )


def _picture(price: Price, equity: float | None, fold: float | None) -> Picture:
    shares = {
        "Equity that a call needs": price.required_equity,
        "Equity that you have": equity,
        "Folds that a bluff needs": price.bluff_breakeven,
        "Folds that you get": fold,
    }
    bars = tuple(Bar(name, percent(share), share) for name, share in shares.items() if share is not None)
    heading = Heading(
        f"{number(price.bet)} into {number(price.pot)}", f"{percent(price.bet / price.pot, 0)} of the pot"
    )
    return Picture(". ".join(f"{bar.label}: {bar.figure}" for bar in bars), (heading, Bars(bars)))


def _verdict(action: str, ev: float, otherwise: str) -> tuple[str, Tone]:
    if abs(ev) < 1e-9:
        return f"{action} or fold: it breaks even", Tone.CLOSE
    return (f"{action}: {signed(ev)}", Tone.YES) if ev > 0 else (otherwise, Tone.NO)
