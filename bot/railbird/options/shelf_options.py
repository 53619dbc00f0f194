"""The options that keep hands, and that find them again."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from typing import Annotated

import pyparsing as pp

from railbird.framework.args import Arg, OptionGroup
from railbird.model.kept_hand import MOST_TAGS, HandFilter, Tags
from railbird.options.community import SPOT
from railbird_core.errors import PokerError
from railbird_core.review.situations import ANY_SPOT, SpotFilter
from railbird_grammar.days import DAY, LATELY, MONTH, NEAR_DAY, PERIOD, Day
from railbird_grammar.elements import END, NUMBER, Element, excerpt, one_of, token

LONGEST_TAG = 20
UNCOUNTED = -1
_TAG = r"[a-z][a-z0-9_-]*|\d+[a-z][a-z0-9_-]*"
# After "tag", a word needs no #, and a comma joins it to the next.
_TAGS = rf"#(?:{_TAG})(?:[ ,]*#(?:{_TAG}))*|tag(?:s|ged)?:? #?(?:{_TAG})(?:(?:, ?#?| #)(?:{_TAG}))*"


_THE_HAND = r"(?:it|this(?: one| hand)?|that(?: one| hand)?|them|these)"
# A story can start with these words too, as in "keep getting coolered".
_BEFORE_A_HAND = re.compile(
    rf"\s*((?:keep|share)(?: (?:{_TAGS}))?)[ ,:]+(?!\w+ing\b|(?:it|this|in|a|an|my|your|the|of)\b)(?=\S)", re.DOTALL
)
_AFTER_A_HAND = re.compile(rf"(?:(?<=[.,?!]) +((?:keep|share)(?: (?:{_TAGS}))?)| +((?:keep|share) (?:{_TAGS})))\s*\Z")


def shelving_set_apart(text: str) -> str:
    """A typed hand, with a "keep #tag" that is on its first or last line moved to a line of its own before it."""
    if found := _AFTER_A_HAND.search(text, max(len(text) - 300, 0)):
        return f"{found[1] or found[2]}\n{text[: found.start()]}"
    found = _BEFORE_A_HAND.match(text)
    is_in_the_hand = found and len(text[found.end() : found.end() + 200].partition("\n")[0].split()) > 3
    return f"{found[1]}\n{text[found.end() :]}" if found and is_in_the_hand else text


def _tags(text: str | None) -> Tags:
    tags = tuple(dict.fromkeys(re.findall(_TAG, re.sub(r"^tag(?:s|ged)?:? ", "", (text or "").lower()))))
    if too_long := next((tag for tag in tags if len(tag) > LONGEST_TAG), None):
        raise PokerError(f'A tag has at most {LONGEST_TAG} characters, and "{excerpt(too_long)}" has {len(too_long)}')
    if len(tags) > MOST_TAGS:
        raise PokerError(f"A hand takes up to {MOST_TAGS} tags")
    return tags


def hashed(tags: Tags) -> str:
    return " ".join(f"#{tag}" for tag in tags)


def _with_tags(verb: str) -> Element:
    """The verb, and the tags that follow it."""
    pattern = rf"{verb}(?: {_THE_HAND})?(?: with the (?:group|server))?(?: +(?:with |as )?({_TAGS}))?{END}"
    return token(pattern, f"{verb}, with any #tags", lambda match: _tags(match[1]))


_IN_A_BOX = token(rf"(?:yes|([#\w ,-]+)){END}", "yes, or tags", lambda match: _tags(match[1]))
KEEP = Arg(
    one_of("keep, with any #tags", _with_tags("keep"), _IN_A_BOX),
    "keep [#TAG...]",
    "Keep it for `hands` and `leaks`, with any tags",
    in_chat=_with_tags("keep"),
    suggestions=("keep",),
    stores=True,
)
SHARE = Arg(
    one_of("share, with any #tags", _with_tags("share"), _IN_A_BOX),
    "share [#TAG...]",
    "Put the hand in this server's library, with any tags",
    in_chat=_with_tags("share"),
    suggestions=("share",),
    stores=True,
)
_TAGGED = token(rf"(?:{_TAGS}){END}", "tags such as #bluff", lambda match: _tags(match[0]))
TAGGED = Arg(
    one_of(_TAGGED.name, _TAGGED, _IN_A_BOX),
    "#TAG...",
    "Only hands with these tags. After a hand's number, it gains them",
    in_chat=_TAGGED,
)
_COSTLY = one_of(
    "a cost such as over 2bb, or mistakes",
    token(
        rf"(?:cost(?:ing|s)? )?(?:over |above |more than |> ?)({NUMBER}) ?(?:bbs?)?{END}",
        "over 2bb",
        lambda match: float(match[1]),
    ),
    token(rf"cost(?:ing|s)? ({NUMBER}) ?(?:bbs?)?\+?{END}", "cost 2bb", lambda match: float(match[1])),
    token(rf"(?:mistakes?|worst|costliest){END}", "mistakes", lambda match: 0.0),
)
COST = Arg(
    one_of(_COSTLY.name, _COSTLY, token(rf"({NUMBER}) ?(?:bb)?{END}", "2bb", lambda match: float(match[1]))),
    "mistakes|over 2bb",
    "Only hands with a decision that cost so much, the costliest first",
    in_chat=_COSTLY,
    suggestions=("mistakes", "over 2bb", "over 10bb"),
)
SINCE = Arg(
    DAY,
    "since DATE",
    "From this day on: 2027-01-31, monday, last month",
    "since|from",
    keyword_optional=True,
    in_chat=pp.MatchFirst([LATELY, NEAR_DAY]),
    suggestions=("today", "last week", "last month"),
)
BEFORE = Arg(DAY, "before DATE", "Up to this day, and without it", "before")
DURING = Arg(PERIOD, "in MONTH", "On this day, or in this month", "in|on", keyword_optional=True, chat_only=True)
UNTAG = Arg(
    _with_tags("untag"), "untag [#TAG...]", "Take these tags off that hand, or all of them", suggestions=("untag",)
)
NUMBER_OF_HAND = Arg(
    token(rf"#?(\d{{1,9}}){END}(?! ?bb|[/-]| (?:{MONTH}){END})", "a hand's number", lambda match: int(match[1])),
    "N",
    "The hand to open",
)
PAGE = Arg(
    token(rf"([1-9]\d{{0,5}}){END}", "a page's number", lambda match: int(match[1])), "page N", "Further hands", "page"
)
DELETE = Arg(
    token(rf"(?:delete|remove|yes)(?: all (\d{{1,9}}))?{END}", '"delete"', lambda match: int(match[1] or UNCOUNTED)),
    "delete",
    "Delete that hand, or those that fit",
    suggestions=("delete",),
)


def today() -> date:
    return datetime.now(UTC).date()


@dataclass(frozen=True, kw_only=True)
class FilterOptions(OptionGroup):
    spot: Annotated[SpotFilter, SPOT] = ANY_SPOT
    since: Annotated[Day | None, SINCE] = None
    before: Annotated[Day | None, BEFORE] = None
    tags: Annotated[Tags, TAGGED] = ()
    during: Annotated[Day | None, DURING] = None

    @property
    def wanted(self) -> HandFilter:
        if self.during and (self.since or self.before):
            raise PokerError("Give one day or month, or else since and before")
        since, before = (day.as_of(today(), is_past=True) if day else None for day in (self.since, self.before))
        if self.during:
            since, before = self.during.span(today())
        return HandFilter(spot=self.spot, since=since, before=before, tags=self.tags)

    @property
    def filter_text(self) -> str:
        """The filter as it would be typed."""
        wanted = self.wanted
        cost = ""
        if wanted.least_loss is not None:
            cost = f"over {wanted.least_loss:g}bb" if wanted.least_loss else "mistakes"
        since = f"since {wanted.since}" if wanted.since else ""
        before = f"before {wanted.before}" if wanted.before else ""
        return " ".join(filter(None, (cost, self.spot.text, since, before, hashed(self.tags))))


@dataclass(frozen=True, kw_only=True)
class ShelfOptions(FilterOptions):
    number: Annotated[int | None, NUMBER_OF_HAND] = None
    cost: Annotated[float | None, COST] = None
    page: Annotated[int, PAGE] = 1
    delete: Annotated[int, DELETE] = 0  # how many hands the asker expects that to be
    untag: Annotated[Tags | None, UNTAG] = None

    @property
    def wanted(self) -> HandFilter:
        return replace(super().wanted, least_loss=self.cost)


SHELF_ORDER = "number cost spot since before tags page delete"
SHELF_FILLER = "hands?|add"
