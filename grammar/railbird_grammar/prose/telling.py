"""Playing a told hand through the ledger, and saying at which action it can't be followed."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import takewhile
from typing import NamedTuple

from railbird_core.cards import Cards, require_distinct
from railbird_core.charts.meetings import usual_opener
from railbird_core.errors import PokerError
from railbird_core.evaluator import evaluate
from railbird_core.game.actions import Move
from railbird_core.game.seats import seat_names
from railbird_core.review.ledger import Blind, Ledger
from railbird_core.review.record import STREET_NAMES, ZERO, HandRecord
from railbird_grammar.cleaning import clean
from railbird_grammar.elements import FLAGS, excerpt
from railbird_grammar.errors import GrammarError
from railbird_grammar.histories.reading import SITES, as_sent
from railbird_grammar.histories.sheet import require_hold_em
from railbird_grammar.prose.casting import cast_of, suited_out
from railbird_grammar.prose.setting import Setting, setting_in
from railbird_grammar.prose.story import HERO, VILLAIN, Dealt, Deed, Story, story_in
from railbird_grammar.prose.words import Spoken, Verb

LONGEST_TELLING = 4000
USUAL_STACK, LARGEST_OPEN = 100, 7  # in big blinds
AFTER_CHECKING = {
    Verb.CHECK_FOLD: Verb.FOLD,
    Verb.CHECK_CALL: Verb.CALL,
    Verb.CHECK_RAISE: Verb.RAISE,
    Verb.CHECK_ALL_IN: Verb.ALL_IN,
}
CENT = Decimal("0.01")


class Telling(NamedTuple):
    record: HandRecord
    pay: str


class _Table:
    def __init__(self, story: Story, setting: Setting) -> None:
        self.story, self.setting, self.cast = story, setting, cast_of(story, setting)
        self.names, self.notes = seat_names(self.cast.players), self.cast.notes
        self.big_blind = setting.blinds[1] if setting.blinds else Decimal(1)
        self._seat_villain()
        self.ledger = self._posted()

    def _chips(self, size: Spoken) -> Decimal:
        if size.unit in "$€£" and size.unit and not self.setting.blinds:
            raise PokerError("Sums in money need the blinds. Start with them, as in 1/2")
        return size.value * self.big_blind if size.unit == "bb" else size.value

    def _seat_villain(self) -> None:
        """One who is only "he" is the seat that was named or, if none was, the likeliest."""
        seats, hero = self.cast.seats, self.cast.hero
        before_flop = takewhile(lambda step: isinstance(step, Deed), self.story.steps)
        deeds = [step for step in before_flop if isinstance(step, Deed) and step.verb is not Verb.FOLD]
        others = [seats[str(deed.who)] for deed in deeds if deed.who in seats and seats[str(deed.who)] != hero]
        order = [HERO if seats.get(str(deed.who)) == hero else deed.who for deed in deeds]
        if VILLAIN in seats:
            return
        if others and (VILLAIN not in order or order.index(VILLAIN) > 1):
            raisers = [
                seats[str(deed.who)] for deed in deeds if deed.verb is Verb.RAISE and seats.get(str(deed.who)) in others
            ]
            seats[VILLAIN] = (raisers or others)[-1]
        elif VILLAIN in order:
            acts_first = HERO not in order[: order.index(VILLAIN)]
            last = self.cast.players - 1
            seats[VILLAIN] = usual_opener(hero, last + 1) if (acts_first and hero) or hero == last else last
            self.notes.append(f"your opponent in the {self.names[seats[VILLAIN]]}")

    def _posted(self) -> Ledger:
        setting, story, players = self.setting, self.story, self.cast.players
        own = {self.cast.seats[who]: self._chips(size) for who, size in story.stacks.items() if who in self.cast.seats}
        given = setting.stack or story.stack
        stack = self._chips(given) if given else max(own.values(), default=USUAL_STACK * self.big_blind)
        if not (given or own):
            self.notes.append(f"{USUAL_STACK}bb stacks")
        self.stack_known = set(range(players) if given else own)
        third = setting.blinds[2] if len(setting.blinds) > 2 else ZERO
        # In 1/2/5 the third is a straddle, and in 400/800/800 an ante.
        straddle = third if third > self.big_blind else self._chips(setting.straddle) if setting.straddle else ZERO
        ante = self._chips(setting.ante) if setting.ante else third if third <= self.big_blind else ZERO
        from_big_blind = setting.big_blind_ante or ante > self.big_blind / 3
        ante = ante or (self.big_blind if from_big_blind else ZERO)
        # A big blind whose stack was not given covers, after the ante.
        stacks = [
            own.get(seat, stack + (ante if from_big_blind and seat == players - 1 else 0)) for seat in range(players)
        ]
        if min(stacks) <= self.big_blind + ante + straddle:
            raise PokerError("A stack must be more than the blinds. If it is in big blinds, say so, as in 12bb")
        ledger = Ledger(stacks, self.big_blind)
        for seat in [players - 1] if from_big_blind else range(players):
            ledger.post(seat, dead=ante)
        ledger.post(players - 2, setting.blinds[0] if setting.blinds else self.big_blind / 2, blind=Blind.SMALL)
        ledger.post(players - 1, self.big_blind, blind=Blind.BIG)
        if straddle and players > 2:
            ledger.post(0, straddle, blind=Blind.STRADDLE)
        ledger.dealt_in |= set(range(players))
        return ledger

    def _who(self, seat: int) -> str:
        return "you" if seat == self.cast.hero else self.names[seat]

    def _has_come_in(self, seat: int) -> bool:
        return any(event.seat == seat for event in self.ledger.events)

    def _pass_over(self, seat: int, later: Sequence[Deed | Dealt]) -> None:
        """For a player whose action was left out."""
        ledger, street = self.ledger, STREET_NAMES[self.ledger.street]
        if not ledger.facing(seat).to_call:
            if ledger.street:
                self.notes.append(f"{self._who(seat)} checked the {street}")
            ledger.call(seat)
            return
        plays_on = any(isinstance(step, Deed) and self.cast.seats.get(str(step.who)) == seat for step in later)
        last_chance = len(ledger.live) == 2 and any(isinstance(step, Dealt) for step in later)
        if plays_on or last_chance or seat == self.cast.hero:
            self.notes.append(
                f"{self._who(seat)} called {'before the flop' if not ledger.street else 'on the ' + street}"
            )
            ledger.call(seat)
            return
        if self._has_come_in(seat):
            self.notes.append(
                f"{self._who(seat)} folded {'before the flop' if not ledger.street else 'on the ' + street}"
            )
        ledger.fold(seat)

    def _turn_of(self, seat: int, later: Sequence[Deed | Dealt]) -> None:
        ledger = self.ledger
        if seat in ledger.folded:
            raise PokerError(f"By then {self._who(seat)} folded, or passed without coming in")
        while (waiting := ledger.to_act) != seat:
            if waiting is None:
                over = (
                    "The hand is over by then"
                    if len(ledger.live) < 2 or ledger.street == 3
                    else "The betting is over by then, so a card is missing"
                )
                raise PokerError(f"{over}, or that action is out of turn")
            if waiting == self.cast.hero and not ledger.street and not self._has_come_in(waiting):
                raise PokerError(
                    f"You act before {self.names[seat]}, in the {self.names[waiting]}. Say what you did first"
                )
            self._pass_over(waiting, later)

    def _seat_for(self, deed: Deed) -> int:
        ledger, seats, hero = self.ledger, self.cast.seats, self.cast.hero
        if deed.who == VILLAIN and (ledger.street or VILLAIN not in seats or seats[VILLAIN] in ledger.folded):
            others = [seat for seat in ledger.live if seat != hero]
            if len(others) == 1 or seats.get(VILLAIN) not in others:
                return next((seat for seat in others if seat == ledger.to_act), others[-1] if others else hero)
        if deed.who in seats:
            return seats[str(deed.who)]
        if (seat := ledger.to_act) is None:
            raise PokerError("It is nobody's turn there. Is a card missing?")
        if not ledger.street and deed.verb is not Verb.FOLD:  # someone unnamed, before the flop
            if not ledger.events and HERO not in [step.who for step in self.story.steps if isinstance(step, Deed)]:
                return hero
            entered = [one for one in ledger.live if self._has_come_in(one) and ledger.bets[one] < ledger.level]
            if ledger.events and hero not in ledger.acted:
                return hero
            seat = (
                entered[0]
                if entered
                else self.cast.players - 1
                if hero in ledger.acted
                else usual_opener(hero, self.cast.players)
            )
            if not entered:
                self.notes.append(f'{self.names[seat]} for "{deed.word.text.lower()}"')
        return seat

    def play(self, deed: Deed, later: Sequence[Deed | Dealt]) -> None:
        ledger = self.ledger
        if deed.count:
            self._some(deed, later)
        elif deed.verb is Verb.CHECK_AROUND:
            while (seat := ledger.to_act) is not None:
                self._act(seat, Verb.CHECK, None)
        elif deed.verb is Verb.GET_IT_IN:
            for verb in (Verb.ALL_IN, Verb.CALL):
                while (seat := ledger.to_act) is not None and not self._has_come_in(seat):
                    ledger.fold(seat)
                if seat is not None:
                    self._act(seat, verb, None)
        elif deed.who in ("blinds", "all"):
            self._several(deed, later)
        else:
            self._one(self._seat_for(deed), deed, later)

    def _one(self, seat: int, deed: Deed, later: Sequence[Deed | Dealt]) -> None:
        ledger, verb = self.ledger, deed.verb
        unfaced = not ledger.level and len(ledger.live) == 2
        if verb in AFTER_CHECKING or (verb is Verb.CALL and deed.size and unfaced):
            verb = AFTER_CHECKING.get(verb, verb)
            if unfaced:  # "I check-call 20" tells of the other's bet too
                if ledger.to_act == seat:
                    ledger.call(seat)
                bettor = next(other for other in ledger.live if other != seat)
                self._turn_of(bettor, later)
                self._act(bettor, Verb.RAISE, deed.size if verb in (Verb.CALL, Verb.FOLD) else None)
        self._turn_of(seat, later)
        self._act(seat, verb, deed.size)

    def _several(self, deed: Deed, later: Sequence[Deed | Dealt]) -> None:
        ledger, hero, players = self.ledger, self.cast.hero, self.cast.players
        if deed.who == "blinds":
            for blind in (one for one in (players - 2, players - 1) if one != hero and one not in ledger.folded):
                self._one(blind, deed, later)
            return
        before_card = takewhile(lambda step: isinstance(step, Deed), later)
        named = {self.cast.seats.get(str(step.who)) for step in before_card if isinstance(step, Deed)}
        while (seat := ledger.to_act) is not None and seat not in named and (seat != hero or deed.verb is Verb.CHECK):
            calls_cold = (
                deed.verb is Verb.CALL
                and not self._has_come_in(seat)
                and any(self._has_come_in(one) and ledger.bets[one] < ledger.level for one in ledger.live)
            )
            self._act(seat, Verb.FOLD if calls_cold else deed.verb, deed.size)

    def _some(self, deed: Deed, later: Sequence[Deed | Dealt]) -> None:
        """They sit just before the next player who is named."""
        ledger, count = self.ledger, self.cast.players
        if (first := ledger.to_act) is None:
            raise PokerError("It is nobody's turn there")
        turns = sorted(
            (seat for seat in ledger.live if seat not in ledger.acted or ledger.bets[seat] < ledger.level),
            key=lambda seat: (seat - first) % count,
        )
        free = list(
            takewhile(
                lambda seat: seat not in self.cast.seats.values() or (ledger.street and seat != self.cast.hero), turns
            )
        )
        if len(free) < deed.count:
            raise PokerError(f"There is no room for {deed.count} there, at a table of {count}")
        for one in (chosen := free[len(free) - deed.count :]):
            self._one(one, replace(deed, count=0), later)
        self.notes.append(f"{' and '.join(self.names[seat] for seat in chosen)} for {deed.word.text.lower()}")

    def _act(self, seat: int, verb: Verb, size: Spoken | None) -> None:
        ledger, owed = self.ledger, self.ledger.facing(seat).to_call
        if verb is Verb.FOLD:
            ledger.fold(seat)
        elif verb is Verb.CHECK and owed:
            raise PokerError(f"There is {owed} to call, so {self._who(seat)} can't check")
        elif verb is Verb.CALL and not ledger.level:
            raise PokerError("There is no bet to call. Say who bet, and how much")
        elif verb is Verb.LIMP and any(event.move is Move.RAISE for event in ledger.events):
            raise PokerError("After a raise, nobody can limp")
        elif verb in (Verb.CHECK, Verb.CALL, Verb.LIMP):
            ledger.call(seat)
        elif verb is Verb.ALL_IN:
            self._all_in(seat, size)
        else:
            self._raise(seat, Spoken(Decimal(2), "x") if verb is Verb.MIN_RAISE and not size else size)

    def _total(self, seat: int, size: Spoken) -> Decimal:
        ledger = self.ledger
        if size.unit == "%":
            return (ledger.level + (ledger.pot + ledger.level - ledger.bets[seat]) * size.value / 100).quantize(CENT)
        if size.unit == "x":
            return ((ledger.level or ledger.pot) * size.value).quantize(CENT)
        return self._chips(size) + (ledger.level if size.more else 0)

    def _all_in(self, seat: int, size: Spoken | None) -> None:
        """Its size, if it is given, is the best word on the stack."""
        ledger = self.ledger
        if size and size.unit not in ("%", "x"):
            if (behind := self._total(seat, size) - ledger.bets[seat]) <= 0:
                raise PokerError(f"That all-in is no more than the {ledger.bets[seat]} that is in already")
            ledger.set_behind(seat, behind)
            for other in set(ledger.live) - self.stack_known - {seat}:
                ledger.set_behind(other, max(ledger.behind[other], ledger.bets[seat] + behind - ledger.bets[other]))
        ledger.add(seat, ledger.behind[seat])

    def _raise(self, seat: int, size: Spoken | None) -> None:
        ledger, opening = self.ledger, not any(event.move is Move.RAISE for event in self.ledger.events)
        most = ledger.bets[seat] + ledger.behind[seat]
        if not size:
            limps = sum(event.move is Move.CALL for event in ledger.events)
            usual = Spoken(Decimal("2.5") + limps, "x") if opening and not ledger.street else Spoken(Decimal(3), "x")
            total = min(self._total(seat, usual if ledger.level else Spoken(Decimal(66), "%")), most)
            self.notes.append(f"{self._who(seat)} {'raised to' if ledger.level else 'bet'} {total.normalize():f}")
        else:
            total = self._total(seat, size)
        if opening and not (ledger.street or self.setting.blinds) and size and not size.unit and total > LARGEST_OPEN:
            raise PokerError(
                f"Is {total} in big blinds? If so write {total}bb, and if not start with the blinds, as in 1/2"
            )
        if total <= ledger.level or (total < min(self.big_blind * (1 if ledger.street else 2), most)):
            raise PokerError(
                f"{total} is too small for {'a raise over ' + str(ledger.level) if ledger.level else 'a bet'}. "
                "Give the whole sum, in the blinds' unit or with bb"
            )
        if total > most:
            raise PokerError(
                f"{total} is more than the {most} that is left by then. Give the stacks, as in 200bb effective"
            )
        ledger.put_to(seat, total)

    def deal(self, step: Dealt, cards: Cards, later: Sequence[Deed | Dealt]) -> None:
        ledger = self.ledger
        if not ledger.events:
            raise PokerError("Start with the action before the flop, as in: I open 2.5bb on the button, BB calls")
        if step.street and step.street > ledger.street + 1:
            raise PokerError(f"The {STREET_NAMES[ledger.street + 1]} is missing")
        while (seat := ledger.to_act) is not None:
            self._pass_over(seat, [step, *later])
        if len(ledger.live) < 2:
            raise PokerError("Everyone has folded by then, so no card can come")
        require_distinct(("the board", cards if cards[: len(ledger.board)] == ledger.board else ledger.board + cards))
        ledger.deal(cards)

    def finish(self, hands: dict[int, Cards]) -> HandRecord:
        ledger, hero = self.ledger, self.cast.hero
        while (
            (seat := ledger.to_act) not in (None, hero) and not ledger.street and not self._has_come_in(int(seat or 0))
        ):
            closing = len(ledger.live) == 2 or (
                not any(self._has_come_in(one) for one in ledger.live if one != hero) and self._has_come_in(hero)
            )
            if closing:
                break
            ledger.fold(int(seat or 0))
        pending = ledger.facing(hero) if ledger.to_act == hero else None
        over = ledger.to_act is None
        ledger.return_uncalled()
        ledger.cards, ledger.notes = hands, [f"Assumed: {', '.join(dict.fromkeys(self.notes))}."] if self.notes else []
        record = ledger.record("", self.setting.unit if self.setting.blinds else "bb", hero, pending=pending)
        return replace(record, won=self._winnings(record)) if over else record

    def _winnings(self, record: HandRecord) -> tuple[Decimal, ...] | None:
        """With no rake."""
        live, won, told = record.still_in(), [ZERO] * record.players, self.story.winner
        strength = dict.fromkeys(live, 0)
        if len(live) > 1 and len(record.board) == 5 and all(record.cards[seat] for seat in live):
            strength = {seat: evaluate(record.cards[seat] + record.board) for seat in live}
        elif told and len(live) == 2 and (seat := self.cast.seats.get(told[0])) in live:
            strength[int(seat or 0)] = 1 if told[1] else -1
        elif len(live) > 1:
            return None
        for pot, seats in record.side_pots():
            winners = [seat for seat in seats if strength[seat] == max(strength[one] for one in seats)]
            for winner in winners:
                won[winner] += (pot / len(winners)).quantize(CENT)
        return tuple(won)


def told_hand(typed: str) -> Telling:
    if len(typed) > LONGEST_TELLING:
        raise PokerError(
            f"That is no history that I know ({SITES}), and a told hand may have up to {LONGEST_TELLING:,} characters"
        )
    whole = clean(as_sent(typed)).replace("*", " ").replace("_", " ")
    if re.search(r"\b(?:plo\d?|omaha|stud|razz|short ?deck|(?<!no )(?<!no-)limit)\b", whole, FLAGS):
        require_hold_em(whole)
    setting, text = setting_in(whole)
    try:
        story = story_in(text)
    except GrammarError as error:
        raise GrammarError(str(error), whole, error.position) from None
    if not any(isinstance(step, Deed) for step in story.steps) or not (
        story.hands or story.seats or len(story.steps) > 2
    ):
        raise PokerError("I see no hand there. Paste a history, or tell it: your seat and cards, then each action")
    table = _Table(story, setting)
    hands, deals = suited_out(story, table.cast)
    for place, step in enumerate(story.steps):
        try:
            if isinstance(step, Deed):
                table.play(step, story.steps[place + 1 :])
            else:
                table.deal(step, deals.pop(0), story.steps[place + 1 :])
        except PokerError as error:
            raise GrammarError(
                f'I can\'t follow "{excerpt(step.word.text)}". {error}', whole, step.word.start
            ) from None
    return Telling(table.finish(hands), setting.pay.strip())
