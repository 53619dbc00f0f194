"""A solved push or call, and the parts of the reply that both commands have."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from railbird.allin.chart import ev_grid, seats_panel
from railbird.allin.spots import Seating
from railbird.picture import Heading, Panel, Picture
from railbird.reply import Reply, Section, Table, Tone
from railbird.wording import ante_in_words, listed, money, number, percent, range_code, read_as, shortened, signed
from railbird_core.cards import Hand
from railbird_core.errors import PokerError
from railbird_core.pushfold.advice import advise
from railbird_core.pushfold.payoffs import prize_per_blind
from railbird_core.pushfold.verdict import Verdict, judge
from railbird_grammar.printing import format_range

# Deeper than this, smaller raises matter too.
PUSH_FOLD_DEPTH = 20


class Answer:
    """`action` is "push" or "call". With prizes, the same spot is also solved for chips."""

    def __init__(self, action: str, seating: Seating, hand: Hand | None) -> None:
        self.action, self.seating, self.hand = action, seating, hand
        spot = self.spot = seating.spot
        self.seat = seating.names[spot.hero]
        self.icm = bool(spot.table.prizes)
        self.advice = advise(spot)
        self.chip_advice = advise(replace(spot, table=replace(spot.table, prizes=())))
        self.verdict = judge(self.advice, hand) if hand else None
        self.chip_verdict = judge(self.chip_advice, hand) if hand and self.icm else self.verdict
        self.digits = 3 if self.icm and prize_per_blind(spot.table) < 0.5 else 2

    def amount(self, value: float) -> str:
        if not self.icm:
            return f"{signed(value)} bb"
        unit = self.seating.stakes.prize_unit
        return money(signed(value, self.digits), unit) + ("" if unit else " in prizes")

    def choice(self, verdict: Verdict) -> str:
        return self.action.title() if verdict.all_in else "Fold"

    def reply(self, working: list[Section], data: dict[str, Any], villains: list[str]) -> Reply:
        hands, verdict = self.advice.range, self.verdict
        verb = f"{self.action}es" if self.action == "push" else f"{self.action}s"
        summary = f"{self.seat} {verb} {percent(hands.share)} of hands"
        kind = "Best range against them" if self.spot.stated else "Nash range"
        if verdict and self.hand:
            title, lead, tone = self._headline(verdict, self.hand)
            working = [*working, Section(f"{kind}: {percent(hands.share)}", range_code(hands, 500))]
        else:
            title, lead, tone = summary, f"{kind}:\n{range_code(hands)}", Tone.NEUTRAL
        if self.icm:
            working.insert(0, self._beside_chips())
        if self.spot.effective_stack > PUSH_FOLD_DEPTH:
            lead += (
                f"\nAbove {PUSH_FOLD_DEPTH}bb, push/fold is no longer the whole game: a smaller raise is often better."
            )
        readings = (part for _, villain in self.seating.villains for part in (villain.calls, villain.holds))
        sections = [*working, self._others(), read_as([*self._spot_in_words(), *villains], readings)]
        return Reply(title, lead, sections, self._limits(), self._picture(summary), tone, self._data() | data)

    def _headline(self, verdict: Verdict, hand: Hand) -> tuple[str, str, Tone]:
        size, doing = self.amount(abs(verdict.ev)).replace("+", ""), f"{self.action}ing"
        title = (
            f"{self.choice(verdict)}: {self.amount(verdict.ev)}" if verdict.all_in else f"Fold: {doing} loses {size}"
        )
        where = "on the button" if self.seat == "BTN" else f"in the {self.seat}" + " seat" * ("UTG" in self.seat)
        change = "gains" if verdict.all_in else "loses"
        lead = f"With **{hand.name}** {where}, {doing} {change} **{size}** compared with folding."
        if len(hand.classes) == 2:
            lead += f" That averages {listed(list(self._by_suitedness(hand)))}."
        elif 0 < verdict.frequency < 1:
            lead += f" Nash mixes it, {doing} {percent(verdict.frequency, 0)} of the time."
        if verdict.close:
            return (
                f"{title} (close)",
                f"{lead}\nIt is **close**: a small change in anyone's range would turn it.",
                Tone.CLOSE,
            )
        return title, lead, Tone.YES if verdict.all_in else Tone.NO

    def _by_suitedness(self, hand: Hand) -> Iterator[str]:
        for one in map(Hand.of_class, hand.classes):
            with suppress(PokerError):  # the stated ranges rule it out
                verdict = judge(self.advice, one)
                yield f"{one.name} ({self.choice(verdict).lower()}, {self.amount(verdict.ev)})"

    def _beside_chips(self) -> Section:
        rows = [
            ("", "ICM", "Chip EV"),
            ("Range", percent(self.advice.range.share), percent(self.chip_advice.range.share)),
        ]
        if self.verdict and self.chip_verdict and self.hand:
            rows.append((self.hand.name, self.choice(self.verdict), self.choice(self.chip_verdict)))
            rows.append(("EV", self.amount(self.verdict.ev).split()[0], f"{signed(self.chip_verdict.ev)} bb"))
            if self.action == "call":
                rows.append(("Needs", percent(self.verdict.equity_needed), percent(self.chip_verdict.equity_needed)))
        return Section("What the prizes change", Table("<>>", rows))

    def _others(self) -> Section:
        solved = {seat: hands for seat, hands in self.advice.others.items() if seat not in dict(self.spot.stated)}
        names = self.seating.names
        if self.action == "call":
            lines = (
                f"{names[seat]}, {percent(hands.share)}: {range_code(hands, 300)}" for seat, hands in solved.items()
            )
            return Section("What they are all-in with", *lines)
        return Section(
            "How often they call", ", ".join(f"{names[seat]} {percent(hands.share)}" for seat, hands in solved.items())
        )

    def _stakes_in_words(self) -> str:
        table = self.spot.table
        stacks = (
            f"{number(table.stacks[0])}bb each"
            if len(set(table.stacks)) == 1
            else f"{number(self.spot.effective_stack, 1)}bb effective"
        )
        return f"{table.players} players, {stacks}, {ante_in_words(table.ante, table.big_blind_ante)}"

    def _spot_in_words(self) -> list[str]:
        table, names = self.spot.table, self.seating.names
        all_in = listed([names[seat] for seat in self.spot.all_in])
        before = f"against {all_in} all-in" if all_in else "after the limp" if table.limpers else "first in"
        lines = [f"{self.seat}, {before}. {self._stakes_in_words()}."]
        if len(set(table.stacks)) > 1:
            lines.append(
                "Stacks in bb: "
                + ", ".join(f"{name} {number(stack, 1)}" for name, stack in zip(names, table.stacks, strict=True))
                + "."
            )
        if self.icm:
            lines.append(
                "Prizes: "
                + " / ".join(money(number(prize), self.seating.stakes.prize_unit) for prize in table.prizes)
                + "."
            )
        if self.seating.defaults:
            lines.append(f"Assumed: {', '.join(self.seating.defaults)}.")
        return lines

    def _limits(self) -> str:
        table = self.spot.table
        left_out = ["smaller raises", *["folded cards"] * (table.players > 2), *["4-way pots"] * (table.players > 3)]
        left_out += ["skill and later hands"] if self.icm else ["prizes"]
        if self.verdict and self.verdict.exact:
            accuracy = "Exact for that range."
        elif len(self.spot.stated) == len(self.spot.opponents):
            accuracy = "The chart averages over suits" + (
                ", and three-way equities are estimates." if table.players > 2 else "."
            )
        else:
            accuracy = f"Solved to within {max(self.advice.gain, 1e-4):.4f} bb a hand."
        return f"{'ICM' if self.icm else 'Chip EV'}, push or fold only: it leaves out {', '.join(left_out)}. {accuracy}"

    def _picture(self, summary: str) -> Picture:
        unit = "" if self.icm else "bb"
        panels: list[Panel] = [Heading(summary, f"{self._stakes_in_words()}. EV in {unit or 'prizes'}")]
        if len(set(self.spot.table.stacks)) > 1:
            panels.append(seats_panel(self.spot))
        panels.append(ev_grid(self.advice, unit, self.hand.classes if self.hand else ()))
        return Picture(
            f"Hand chart shaded by EV. {summary}: {shortened(format_range(self.advice.range), 600)}", tuple(panels)
        )

    def _data(self) -> dict[str, Any]:
        table = self.spot.table
        data: dict[str, Any] = {
            "range": format_range(self.advice.range),
            "range_share": self.advice.range.share,
            "players": table.players,
            "seat": self.seat,
            "stack_bb": table.stacks[self.spot.hero],
            "stacks_bb": list(table.stacks),
            "best_response_gain": self.advice.gain,
        }
        if self.icm:
            data["chip_ev"] = {
                "range": format_range(self.chip_advice.range),
                "range_share": self.chip_advice.range.share,
            }
        if self.verdict and self.chip_verdict and self.hand:
            data |= {"hand": self.hand.name, self.action: self.verdict.all_in, "ev_bb": self.chip_verdict.ev}
            data |= {"close": self.verdict.close, "equity": self.verdict.equity}
            if self.icm:
                data["ev_prize"] = self.verdict.ev
                data["chip_ev"][self.action] = self.chip_verdict.all_in
        return data
