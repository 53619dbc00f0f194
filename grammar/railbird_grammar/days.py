"""Days, as dates or by how far off they are."""

import re
from datetime import date, timedelta
from typing import NamedTuple

from railbird_core.errors import PokerError
from railbird_grammar import lexicon
from railbird_grammar.elements import END, one_of, token

_WEEKDAYS = (
    "mon(?:day)?",
    "tue(?:s|sday)?",
    "wed(?:nesday)?",
    "thu(?:rs|rsday)?",
    "fri(?:day)?",
    "sat(?:urday)?",
    "sun(?:day)?",
)
_MONTHS = (
    "jan(?:uary)?",
    "feb(?:ruary)?",
    "mar(?:ch)?",
    "apr(?:il)?",
    "may",
    "june?",
    "july?",
    "aug(?:ust)?",
    "sep(?:t|tember)?",
    "oct(?:ober)?",
    "nov(?:ember)?",
    "dec(?:ember)?",
)
_NTH = "(?:st|nd|rd|th)?"
MONTH = "|".join(_MONTHS)
_DAYS_IN = {"day": 1, "week": 7, "month": 30, "year": 365}
_NEAR_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1}
_SPAN = rf"(?:(\d{{1,3}}|{'|'.join(lexicon.COUNTS)}) )?({'|'.join(_DAYS_IN)})s?{END}"


class Day(NamedTuple):
    """One of: a date, so many days from today, a weekday, or a month with or without its day and year."""

    fixed: date | None = None
    ahead: int = 0
    weekday: int | None = None
    is_next_week: bool = False
    month: int = 0
    day: int = 0
    year: int = 0

    def as_of(self, today: date, is_past: bool = False) -> date:
        """A weekday or a date with no year is the next one, or the last if `is_past`."""
        if self.month:
            years = [self.year] if self.year else [today.year, today.year + (-1 if is_past else 1)]
            days = [_checked(year, self.month, self.day or 1) for year in years]
            return next((one for one in days if (one <= today if is_past else one >= today)), days[-1])
        if self.weekday is None:
            return self.fixed or today + timedelta(self.ahead)
        if is_past:
            return today - timedelta((today.weekday() - self.weekday) % 7)
        if self.is_next_week:
            return today + timedelta(7 - today.weekday() + self.weekday)
        return today + timedelta((self.weekday - today.weekday() - 1) % 7 + 1)

    def span(self, today: date) -> tuple[date, date]:
        """The first day of a past day or month, and the day after its last."""
        first = self.as_of(today, is_past=True)
        is_a_month = self.month and not self.day
        return first, (first + timedelta(31)).replace(day=1) if is_a_month else first + timedelta(1)


def _checked(year: int, month: int, day: int) -> date:
    try:
        return date(year, month, day)
    except ValueError:
        raise PokerError(f"There is no date {year}-{month:02}-{day:02}") from None


def _date(match: re.Match[str]) -> Day:
    return Day(_checked(*map(int, match.groups())))


def _in_a_month(match: re.Match[str]) -> Day:
    month = [name[:3] for name in _MONTHS].index(match["month"][:3].lower()) + 1
    return Day(month=month, day=int(match["before"] or match["after"] or 0), year=int(match["year"] or 0))


def _weekday(match: re.Match[str]) -> Day:
    return Day(weekday=(match.lastindex or 1) - 1, is_next_week=match[0].lower().startswith("next"))


def _unclear(match: re.Match[str]) -> Day:
    raise PokerError("Give the date with its year first, as in 2027-01-31, so that the day and the month are clear")


def _days(match: re.Match[str]) -> int:
    times = (match[1] or "a").lower()
    return (int(times) if times.isdigit() else lexicon.COUNTS[times]) * _DAYS_IN[match[2].lower()]


LATELY = token(rf"(?:(?:in )?the )?(?:last|past|this) {_SPAN}", "last week", lambda match: Day(ahead=-_days(match)))
NEAR_DAY = token(rf"(?:{'|'.join(_NEAR_DAYS)}){END}", "today", lambda match: Day(ahead=_NEAR_DAYS[match[0].lower()]))
PERIOD = one_of(
    "a date or a month",
    token(rf"(2\d{{3}})[/.-](\d\d?)[/.-](\d\d?){END}", "a date", _date),
    token(
        rf"(?:(?P<before>[1-9]\d?){_NTH} (?:of )?)?(?P<month>{MONTH})"
        rf"(?(before)|(?: (?P<after>[1-9]\d?){_NTH}{END}(?! ?bb))?)(?:,? (?P<year>20\d\d))?{END}",
        "a month",
        _in_a_month,
    ),
)
DAY = one_of(
    "a day such as 2027-01-31, friday or in 3 days",
    PERIOD,
    token(r"\d\d?[/.-]\d\d?", "a date", _unclear),
    token(
        rf"(?:next |on )?(?:{'|'.join(f'({name})' for name in _WEEKDAYS)}){END}",
        "a weekday",
        _weekday,
    ),
    token(rf"(?:in|next) {_SPAN}", "in 3 days", lambda match: Day(ahead=_days(match))),
    NEAR_DAY,
    LATELY,
)
