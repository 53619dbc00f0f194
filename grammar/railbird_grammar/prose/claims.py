"""What the clauses of a told hand may be saying. A search decides which of these claims to believe."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from railbird_grammar.prose.sums import Sum

EVERYONE = 0  # as a count
PLAINLY_TOLD = 5.0  # the weight of a claim that is not left out without asking


class Verb(Enum):
    FOLD = auto()
    CHECK = auto()
    PASS = auto()  # a fold to some, and a check to others
    CALL = auto()
    LIMP = auto()
    BET = auto()
    RAISE = auto()
    ALL_IN = auto()
    WAGER = auto()  # a sum with no verb
    FOLDS_TO = auto()
    CHECKS_TO = auto()


BETTING = (Verb.BET, Verb.RAISE, Verb.ALL_IN, Verb.WAGER)


class Face(NamedTuple):
    rank: int
    suits: str = ""  # those that it may have, if anything is said of that


@dataclass(eq=False)
class Who:
    """One mention of a player, or of several. Later words of its clause can add to it."""

    is_hero: bool = False
    seat: str = ""  # as the lexicon names it, or a position such as MP
    names: set[str] = field(default_factory=set)  # whatever else they are called, such as V1, Moose or kid
    role: str = ""  # raiser, limper, caller, straddler, blinds or other
    count: int = 1
    is_new: bool = False  # "a guy", and not "the guy"
    is_only: bool = False
    is_counted: bool = False  # "one of them", which could be any
    is_placed_plainly: bool = False  # "in the CO", and not "opens CO"
    with_hero: bool = False  # "we both"
    as_hero: float | None = None  # the cost of taking "he" for the hero, in a story that is told of someone else
    refers_to: "Who | None" = None  # for "he", the last player who was mentioned

    @property
    def is_plural(self) -> bool:
        return self.count != 1


@dataclass(eq=False, kw_only=True)
class Claim:
    words: str = ""  # its clause, to quote
    weight: float = 0.0  # what it costs to leave out. Below zero, it costs that much to believe
    cues: set[str] = field(default_factory=set)  # for the learnt model


@dataclass(eq=False)
class Deed(Claim):
    """Someone acts."""

    verb: Verb
    who: list[Who]  # nobody, where the clause does not say
    size: Sum | None = None
    likely: Who | None = None  # with no subject, that of the verb before
    likely_cost: float = 0.0  # of its being someone else
    is_subject_far: bool = False  # with others named between it and the verb, so that it may be one of them
    raises_before: int | None = None  # an open has none, and a 3-bet one
    is_total: bool = False  # "to 15"
    is_increase: bool = False  # "15 more"
    is_least: bool = False
    is_past: bool | None = None  # its tense
    is_in_play: bool = False  # it is told after the flop has been
    is_implied: bool = False  # by another's words, so that it may have been told already
    other_size: Sum | None = None  # where the teller is not sure
    follows: "Deed | None" = None  # in a check-raise, the check
    faced: Sum | None = None  # and the bet that came between


@dataclass(eq=False)
class Street(Claim):
    """Cards come, or the story moves to a street whose cards it gives elsewhere."""

    street: int
    faces: tuple[Face, ...] = ()
    texture: str = ""  # of a flop: rainbow, or a count and a suit such as 2h. 2? is two of any
    is_blank: bool = False


@dataclass(eq=False)
class PotSize(Claim):
    size: Sum


@dataclass(eq=False)
class Ways(Claim):
    """How many see the street."""

    count: int


@dataclass(eq=False)
class Stack(Claim):
    who: Who
    size: Sum
    is_behind: bool = False  # what is left now, and not what they began with


@dataclass(eq=False)
class Shown(Claim):
    """The hand has been shown down, or won."""

    who: Who | None
    faces: tuple[Face, ...] = ()
    suited: bool | None = None
    wins: bool | None = None


class Use(Enum):
    """What the rules have taken a sum for."""

    OWN_STACK = auto()
    OWN_CHIPS_BEHIND = auto()
    SETTLED = auto()  # what another player has behind, or the size of a likely bet
    UNSETTLED = auto()


@dataclass(eq=False)
class Figure:
    """A sum in the text, whatever it is."""

    size: Sum
    use: Use
    use_cue: str  # the same in more detail
    cues: set[str]


class Remark(NamedTuple):
    """Something that is said of how a player plays."""

    who: Who
    words: str


@dataclass
class Story:
    claims: list[Claim] = field(default_factory=list)
    mentions: list[Who] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    hole: tuple[Face, ...] = ()
    suited: bool | None = None
    bare_stack: Sum | None = None  # a sum that stands alone before the action
    likely_stack: Sum | None = None  # the hero's, where the learnt model is not sure of it
    figures: list[Figure] = field(default_factory=list)
    hero_is_next: bool = False  # to act, after whoever has
    ends_in_question: bool = False
    is_a_quiz: bool = False  # the hero is "you"
    words: int = 0  # that are not of poker
    ending: str = ""  # the text after the last bet or card
    matchup: tuple[str, ...] = ()  # two seats, as in SB vs BTN
    is_a_matchup: bool = False  # the action before the flop is only named: BB vs CO, 3-bet pot
    is_confirmed: bool = False  # the teller has seen the reading, and says to go on

    @property
    def has_own_seat(self) -> bool:
        """Whether the hero's seat is told."""
        return any(who.is_hero and who.seat for who in self.mentions)
