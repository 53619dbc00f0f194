"""Placing the stacks of those who had no seat yet when they were told, as in "villain has $80"."""

from dataclasses import replace

from railbird_grammar.prose.casting import Casting
from railbird_grammar.prose.claims import Stack, Story, Who
from railbird_grammar.prose.mentions import is_vague
from railbird_grammar.prose.reading import Reading, ToldStack

SHORT_STACKS = {"shorty", "shortie", "shortstack", "short"}


def with_loose_stacks(reading: Reading, story: Story, casting: Casting) -> tuple[Reading, list[Stack]]:
    """The reading with each such stack at its seat, and those whose owner is still not known."""
    loose = [claim for claim in story.claims if isinstance(claim, Stack) and _is_loose(claim, reading, casting)]
    unplaced = []
    for claim in loose:
        seat = _seat_of(claim.who, reading, casting, is_alone=len(loose) == 1)
        if seat is None:
            unplaced.append(claim)
        elif seat not in reading.stacks:
            told = ToldStack(casting.seating.chips(claim.size), is_direct=True)
            reading = replace(reading, stacks={**reading.stacks, seat: told})
    return reading, unplaced


def _is_loose(claim: Stack, reading: Reading, casting: Casting) -> bool:
    chips = casting.seating.chips(claim.size)
    is_placed = any(told.chips == chips for seat, told in reading.stacks.items() if seat != reading.hero)
    is_anothers = not (claim.who.is_hero or claim.who.seat)
    return is_anothers and not (is_placed or claim.is_behind) and chips >= casting.seating.big_blind


def _seat_of(who: Who, reading: Reading, casting: Casting, is_alone: bool) -> int | None:
    """By their name, or as the only opponent. A short stack who never acts may sit anywhere that folded."""
    if named := [reading.cast[key] for key in (who, *sorted(who.names)) if key in reading.cast]:
        return named[0] if named[0] != reading.hero else None
    rivals = reading.entered - {reading.hero}
    if who.names & SHORT_STACKS:
        idle = set(range(casting.seating.players - 2)) - reading.entered - {reading.hero, *reading.stacks}
        is_a_rival = any(seat not in reading.stacks for seat in rivals)
        return None if is_a_rival else min(idle, default=None)
    # Of several, "the villain" is whoever is still in at the end.
    if len(rivals) > 1 and all(map(is_vague, who.names)):
        rivals &= set(reading.state.live)
    return min(rivals) if len(rivals) == 1 and is_alone else None
