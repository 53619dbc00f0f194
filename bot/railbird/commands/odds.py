from typing import Annotated

from railbird.declare import Arg, command
from railbird.picture import Bar, Bars, Heading, Picture
from railbird.reply import Reply, Section, Table, Tone
from railbird.wording import number, percent, signed
from railbird_core.errors import PokerError
from railbird_core.pot_odds import Price
from railbird_core.showdown.outs import UNSEEN_ON_FLOP, chances
from railbird_grammar.amounts import BARE_BET, BET, CHANCE, POT, Amount
from railbird_grammar.elements import END, Element, mark, token

USUAL_POT = 100.0
POT_SIZE = Arg(
    POT,
    "pot P",
    "The pot before the bet",
    "(?:into )?(?:an? |the )?pot(?: of| is)?|into(?: an?)?|to win",
    keyword_optional=True,
)
BET_SIZE = Arg(
    BET,
    "bet B",
    "The bet: an amount, or a share of the pot such as 75%",
    "bets?(?: of| is)?|facing(?: a)?|call",
    keyword_optional=True,
    in_chat=BARE_BET,
    suggestions=("33%", "50%", "75%", "100%"),
)


def _either_side(value: Element, usage: str, help: str, keyword: str) -> Arg:
    """Both "equity 36%" and "36% equity"."""
    return Arg(
        value, usage, help, keyword, keyword_optional=True, in_chat=value + mark(rf"(?:{keyword})\b(?![\s=:]*[\d.])")
    )


_COUNT = token(rf"\d\d?{END}", "a number of outs", lambda match: int(match[0]))
EQUITY = _either_side(CHANCE, "equity E", "Your chance at showdown: 36%", "equity|eq|win")
FOLD = _either_side(CHANCE, "fold F", "How often they fold if you bet: 40%", "fold equity|folds?|fe")
OUTS = _either_side(_COUNT, "outs N", "In place of equity: your outs, with one card to come", "outs")


@command(
    "To showdown",
    "odds pot 100 bet 50",
    "odds pot 100 bet 50 equity 36% fold 40%",
    "odds 50 into 100",
    aliases=("potodds",),
    cousins=("equity", "outs"),
)
def odds(
    pot: Annotated[Amount | None, POT_SIZE] = None,
    bet: Annotated[Amount | None, BET_SIZE] = None,
    equity: Annotated[float | None, EQUITY] = None,
    fold: Annotated[float | None, FOLD] = None,
    outs: Annotated[int | None, OUTS] = None,
) -> Reply:
    """The equity that a call needs and the folds that a bluff needs, with the EV of each.

    The pot is what was there before the bet. Add your equity, and how often they fold, to get the EVs.
    """
    if not bet or not (pot or bet.unit == "%"):
        raise PokerError("Give both the pot and the bet")
    if outs is not None:
        if equity is not None:
            raise PokerError("Give your equity or your outs, not both")
        equity = chances(outs, UNSEEN_ON_FLOP - 1, to_come=1).next_card
    size = pot.value if pot else USUAL_POT
    price = Price(size, size * bet.value / 100 if bet.unit == "%" else bet.value)
    before, risk, final = number(price.pot), number(price.bet), number(price.final_pot)
    needed, folds = percent(price.required_equity), percent(price.bluff_breakeven)
    data = {"pot": price.pot, "bet": price.bet}
    data |= {"required_equity": price.required_equity, "bluff_breakeven": price.bluff_breakeven}
    title, tone = f"A call needs {needed} equity", Tone.NEUTRAL
    calling = [f"{risk} to call ÷ {final} final pot = **{needed}**"]
    calling.append(f"That is {number(price.required_equity * (UNSEEN_ON_FLOP - 1), 1)} outs with one card to come.")
    betting: list[str | Table] = [f"A pure bluff risks {risk} to win {before}, so it needs **{folds}** folds."]
    if equity is not None:
        ev = data["ev_call"] = price.ev_call(equity)
        calling[1] = f"EV: {percent(equity)} × {final} − {risk} = **{signed(ev)}**"
        title, tone = _verdict("Call", ev, f"Fold: calling loses {number(-ev)}")
    if fold is not None:
        called, ev = price.ev_call(equity or 0), price.ev_bet(equity or 0, fold)
        data["ev_bet"] = ev
        rows = [("They fold", fold, price.pot), ("They call", 1 - fold, called)]
        lines = [(name, percent(chance, 0), signed(gain, 1), signed(chance * gain, 1)) for name, chance, gain in rows]
        betting.append(Table("<>>>", [("", "Odds", "Gain", "EV"), *lines, ("Bet", "", "", signed(ev, 1))]))
        if equity is None:
            title, tone = _verdict("Bluff", ev, f"Don't bluff: it loses {number(-ev)}")
        else:
            title = f"Betting makes {signed(ev)}, and calling {signed(called)}"
            tone = Tone.YES if ev > 0 else Tone.NO
            betting.append(f"Checking it down would make {signed(equity * price.pot)}.")
    assumed = " (default)" * (not pot) + ", with no equity when called" * (fold is not None and equity is None)
    assumed += f", with {outs} outs in {UNSEEN_ON_FLOP - 1} cards" * (outs is not None)
    return Reply(
        title,
        f"A bet of {risk} into {before} lays **{number(price.pot / price.bet + 1, 1)} to 1**.",
        [Section("If you face this bet", *calling), Section("If you make this bet", *betting)],
        f"Read as a bet of {risk} into a pot of {before}{assumed}. Exact if no more money goes in: no implied odds.",
        picture=_picture(price, equity, fold),
        tone=tone,
        data=data,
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
