"""A told hand that starts on the flop, as in "BTN vs BB, 3-bet pot", gets the usual action before it."""

from railbird_core.errors import PokerError
from railbird_core.game.seats import seat_number
from railbird_grammar.prose.story import HERO, VILLAIN, Dealt, Deed, Story
from railbird_grammar.prose.words import Verb

_CHECKS = (Verb.CHECK, Verb.CHECK_CALL, Verb.CHECK_FOLD, Verb.CHECK_RAISE, Verb.CHECK_ALL_IN)


def with_the_pot_built(story: Story, raises: int | None) -> list[str]:
    """Returns what was assumed."""
    if not (story.steps and isinstance(flop := story.steps[0], Dealt)) or (raises is None and not story.pair):
        return []
    deeds = [step for step in story.steps if isinstance(step, Deed)]
    named = (*story.pair, *story.seats.values(), *story.hands, *(deed.who for deed in deeds))
    seats = [name for name in dict.fromkeys(named) if name and name.isupper()]
    if len(seats) != 2:
        raise PokerError("Name the two seats in that pot, as in BTN vs BB, or tell the action before the flop")
    opener, later = sorted(seats, key=lambda name: seat_number("LJ" if name == "MP" else name, 9))
    notes = [] if raises is not None else ["one raise before the flop"]
    if HERO not in story.seats and not set(story.hands) & set(seats):
        first, last = (later, opener) if later in ("SB", "BB") and opener != "SB" else (opener, later)
        story.seats[HERO] = _hero_among(seats, first, last, story, deeds)
        notes.append(f"you in the {story.seats[HERO]}")
    if raises == 0:
        turns = [(opener, Verb.LIMP), (later, Verb.CHECK if later == "BB" else Verb.LIMP)]
    else:
        verbs = [*[Verb.RAISE] * (raises or 1), Verb.CALL]
        turns = [((opener, later)[place % 2], verb) for place, verb in enumerate(verbs)]
    story.steps[:0] = [Deed(who, verb, flop.word) for who, verb in turns]
    return notes


def _hero_among(seats: list[str], first: str, last: str, story: Story, deeds: list[Deed]) -> str:
    """Whoever starts the flop with a check is out of position. Otherwise people name their own seat first."""
    if VILLAIN in story.seats:
        return first if story.seats[VILLAIN] == last else last
    if deeds and deeds[0].verb in _CHECKS and deeds[0].who in (HERO, VILLAIN):
        return first if deeds[0].who == HERO else last
    return seats[0]
