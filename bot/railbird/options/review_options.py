"""The options of a review, and what they ask of the core."""

from dataclasses import dataclass, replace
from typing import Annotated

import pyparsing as pp

from railbird.framework.args import Arg, OptionGroup
from railbird.model.kept_hand import Tags
from railbird.options.common import SEAT, VS_RANGE
from railbird.options.event import BOUNTY, LEFT_IN, MOST_BOUNTY, PAY, field_of, prizes_of
from railbird.options.reads import READS, SHOW, seated_reads, styles_of
from railbird.options.shelf_options import KEEP, SHARE, shelving_set_apart
from railbird_core.errors import PokerError
from railbird_core.game.actions import Move
from railbird_core.game.state import STREET_NAMES
from railbird_core.game.styles import Styles
from railbird_core.game.table import Table
from railbird_core.policy.brief import Brief, WhatIf
from railbird_core.review.record import HandRecord, RecordedAction
from railbird_core.solver.game import SMALLEST_BET
from railbird_grammar.amounts import Amount
from railbird_grammar.elements import END, token
from railbird_grammar.histories.formats import STORED_START
from railbird_grammar.histories.upload import CASH, TOURNAMENTS
from railbird_grammar.prizes import Prizes
from railbird_grammar.range_reading import Reading
from railbird_grammar.review_words import (
    DEEP_FLAG,
    FOCUS,
    GAME,
    HAND_NUMBER,
    PLAYER_NAME,
    WHOLE_FLAG,
    Focus,
    View,
    without_deep,
)
from railbird_grammar.styles import SaidRead


def _corrected(hand: str, line: str) -> str | None:
    """A hand that came as a history is first put into words."""
    from railbird_grammar.histories.stored import record_from  # these are slow to import
    from railbird_grammar.prose.corrections import with_correction
    from railbird_grammar.prose.retelling import retold

    if not hand or hand.count(STORED_START) > 1:
        return None
    return with_correction(retold(record_from(hand)) if hand.startswith(STORED_START) else hand, line)


PLAYED = Arg(
    pp.Empty().set_name("a hand"),
    "HAND",
    "The hand: a site's history, or told in your own words",
    raw=True,
    amend=_corrected,
    set_apart=shelving_set_apart,
)
WHICH = Arg(HAND_NUMBER, "N", "Which hand of the file")
AS_SEAT = replace(SEAT, help="Whose play to review, if it is not the hero's")
PUT_ON = replace(VS_RANGE, help="Their range, in place of the one that their actions imply", takes_range=False)
LOOK_AT = Arg(
    FOCUS, "STREET|PLAY", "A street to look at, or another play: turn, or raise the turn", suggestions=STREET_NAMES
)
IN_DEPTH = Arg(
    DEEP_FLAG, "deep", "Solve a flop through to the river, or judge a whole file at once", suggestions=("deep",)
)
IN_FULL = Arg(WHOLE_FLAG, "whole", "Solve every street before answering", chat_only=True)
OWN_HAND = Arg(
    token(f"kept{END}", '"kept"', lambda match: True),
    "kept",
    "It is one of your kept hands, which only you see",
    personal=True,
    stores=True,
    chat_only=True,
)
PLAYER = Arg(PLAYER_NAME, "player NAME", "Whose play to review in a file, by their name at the table", "player")
KIND_OF_GAME = Arg(GAME, "cash|tournaments", "Only those hands of a file", suggestions=(CASH, TOURNAMENTS))


@dataclass(frozen=True)
class ReviewOptions(OptionGroup):
    hand: Annotated[str, PLAYED] = ""
    number: Annotated[int | None, WHICH] = None
    seat: Annotated[str | None, AS_SEAT] = None
    vs: Annotated[Reading | None, PUT_ON] = None
    pay: Annotated[Prizes | None, replace(PAY, takes_prizes=False)] = None
    left: Annotated[int | None, LEFT_IN] = None
    focus: Annotated[Focus | None, LOOK_AT] = None
    deep: Annotated[bool, IN_DEPTH] = False
    player: Annotated[str, PLAYER] = ""
    game: Annotated[str, KIND_OF_GAME] = ""
    bounty: Annotated[
        Amount | None, replace(BOUNTY, help="Everyone's bounty as paid on the spot: 5bb, or in chips")
    ] = None
    reads: Annotated[tuple[SaidRead, ...], READS] = ()
    show: Annotated[View | None, SHOW] = None
    whole: Annotated[bool, IN_FULL] = False
    keep: Annotated[Tags | None, KEEP] = None
    share: Annotated[Tags | None, SHARE] = None
    kept: Annotated[bool, OWN_HAND] = False

    @property
    def supposes(self) -> bool:
        """Whether it asks about anything but the hand as it was played."""
        what_if = self.focus and self.focus.move
        return any((self.seat, self.vs, self.pay, self.left, self.bounty, self.reads, what_if))

    @property
    def is_deep(self) -> bool:
        return self.deep or without_deep(self.hand)[1]

    def seated(self, record: HandRecord) -> HandRecord:
        """The hand as seen from the seat that was asked for."""
        if not self.seat:
            return record
        name = record.names[0] if self.seat == "UTG" or (self.seat, record.players) == ("BTN", 2) else self.seat
        if name not in record.names:
            raise PokerError(f"That hand has no {name}. Its seats are {', '.join(record.names)}")
        seat = record.names.index(name)
        return record if seat == record.hero else record.as_seat(seat)

    def table(self, record: HandRecord) -> Table:
        """The hand's table, with the prizes and the field that were asked for."""
        table = record.table
        if self.bounty:
            if self.bounty.unit not in ("", "bb"):
                raise PokerError("Give the bounty in big blinds or in chips, as in bounty 5bb")
            each = self.bounty.value / (1 if self.bounty.unit else float(record.big_blind))
            table = replace(table, bounties=(min(each, MOST_BOUNTY),) * table.players)
        if not (self.pay or self.left):
            return table
        field = field_of(self.left or record.background.left, None, table.stacks)
        prizes = prizes_of(self.pay, table.players + field.players)[0] or table.prizes
        return replace(table, prizes=prizes, field=field)

    def brief(self, record: HandRecord) -> Brief:
        stated = self.vs.range if self.vs else None
        return Brief(stated=stated, what_if=self._what_if(record), styles=self._styles(record))

    def _styles(self, record: HandRecord) -> Styles:
        background = record.background
        others = [seat for seat in range(record.players) if seat != record.hero]
        told = [(seat, background.pool) for seat in others if background.pool]
        told += [(seat, read.words) for read in background.reads for seat in others if read.seat in (None, seat)]
        seats = {name: seat for seat, name in enumerate(record.names)}
        return styles_of(read for read in (*told, *seated_reads(self.reads, seats, others)) if read[0] != record.hero)

    def _what_if(self, record: HandRecord) -> WhatIf | None:
        focus = self.focus
        if not focus or focus.move not in ("raise", "shove"):
            return None
        own = [one for one in record.decisions if one.seat == record.hero and focus.street in (None, one.street)]
        played = next((one for one in reversed(own) if one.move is not Move.RAISE), own[-1] if own else None)
        if not played or not (size := wanted_size(record, played, focus)):
            return None
        if played.state.level:
            return WhatIf(played.street, times=max(size / record.in_blinds(played.state.level), 2.0))
        return WhatIf(played.street, share=max(size / record.in_blinds(played.pot), SMALLEST_BET))


def wanted_size(record: HandRecord, played: RecordedAction, focus: Focus) -> float | None:
    """The size that a what-if asks about, in big blinds."""
    level = record.in_blinds(played.state.level)
    pot = record.in_blinds(played.pot + played.to_call)
    size = focus.size
    if focus.move == "shove":
        return level + record.in_blinds(played.state.behind[played.seat])
    if not size:
        return None
    by_unit = {"%": level + pot * size.value / 100, "x": (level or pot) * size.value, "bb": size.value}
    return by_unit.get(size.unit, size.value / float(record.big_blind))
