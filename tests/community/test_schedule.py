from datetime import datetime
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from railbird.model.schedule import next_time, zone_named
from railbird_core import PokerError


def at(text):
    return datetime.fromisoformat(text + "+00:00").timestamp()


@pytest.mark.parametrize(
    ("clock", "after", "expected"),
    [
        (18 * 60, "2027-03-27T17:00", "2027-03-28T16:00"),  # Berlin's clocks go forward on the 28th
        (18 * 60, "2027-10-30T16:00", "2027-10-31T17:00"),  # and back on the 31st
        (150, "2027-03-27T12:00", "2027-03-28T01:30"),  # 02:30 is skipped
        (150, "2027-10-31T00:30", "2027-11-01T01:30"),  # 02:30 comes twice
    ],
)
def test_daylight_saving(clock, after, expected):
    assert next_time(clock, "Europe/Berlin", at(after)) == at(expected)


@pytest.mark.parametrize("zone", ["Europe/Berlin", "America/Santiago", "Australia/Lord_Howe", "Asia/Kolkata"])
@pytest.mark.parametrize("clock", [0, 90, 150, 23 * 60 + 30])
def test_once_on_every_date_of_a_year(zone, clock):
    times = [at("2027-01-01T00:00")]
    for _ in range(370):
        times.append(next_time(clock, zone, times[-1]))
    dates = [datetime.fromtimestamp(time, ZoneInfo(zone)).date() for time in times[1:]]
    assert {(later - earlier).days for earlier, later in pairwise(dates)} == {1}


def test_zone_names():
    assert zone_named("berlin") == zone_named("EUROPE/berlin") == "Europe/Berlin"
    with pytest.raises(PokerError, match="Did you mean Europe/Berlin"):
        zone_named("Europe/Berln")
