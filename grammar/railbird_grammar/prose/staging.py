"""Setting a story up for the search: its table, its cast, and the seats that the hero may be in."""

from typing import NamedTuple

from railbird_grammar.prose.casting import Casting
from railbird_grammar.prose.claims import Claim, Deed, Stack, Story, Verb, Who
from railbird_grammar.prose.reading import Reading
from railbird_grammar.prose.seating import Seating, counts_in_blinds, has_preflop_action, table_size
from railbird_grammar.prose.setting import Setting
from railbird_grammar.prose.sizing import Sizing
from railbird_grammar.prose.sums import PERCENT, Sum

USUAL_SHARES = (25, 30, 33, 40, 50, 60, 66, 67, 70, 75, 80, 100, 125, 150, 200)
LEAST_FOUR_BET = 16  # big blinds


class Staging(NamedTuple):
    casting: Casting
    sizing: Sizing
    starts: list[Reading]
    claims: list[Claim]  # in the order that the search takes them
    has_pot: bool  # the action before the flop is told, or two seats stand for it
    notes: list[str]


def staging_of(setting: Setting, story: Story) -> Staging:
    is_in_blinds = counts_in_blinds(setting, story)
    if is_in_blinds:
        _take_sizes_as_shares(story)
    seating = Seating(setting, table_size(setting, story), is_in_blinds)
    notes: list[str] = []
    has_pot = has_preflop_action(story) or _build_the_pot(setting, story, seating, notes)
    effective = setting.effective or _bare_stack(story, seating)
    sizing = Sizing(seating, seating.chips(effective) if effective and effective.value else None)
    # A stack can be told after the all-in that it sizes.
    known = [
        claim
        for claim in story.claims
        if isinstance(claim, Stack) and not claim.is_behind and (claim.who.is_hero or claim.who.seat)
    ]
    claims = [*known, *(claim for claim in story.claims if claim not in known or claim.weight)]
    return Staging(Casting(seating, story), sizing, _starts(story, seating), claims, has_pot, notes)


def _take_sizes_as_shares(story: Story) -> None:
    """Where the hand counts in big blinds, shorthand such as b33 and b75 is in % of the pot."""
    sizes = {claim: claim.size for claim in story.claims if isinstance(claim, Deed) and claim.size and claim.weight > 0}
    later = {deed: size for deed, size in sizes.items() if deed.is_in_play}
    is_pot_small = all(size.value < LEAST_FOUR_BET for deed, size in sizes.items() if deed not in later)
    if is_pot_small and all(
        size.value in USUAL_SHARES and f"b{size.value}" in deed.words for deed, size in later.items()
    ):
        for deed, size in later.items():
            deed.size = size._replace(unit=PERCENT)


def _bare_stack(story: Story, seating: Seating) -> Sum | None:
    """A sum that stands alone is the stack, if it could be one and the hero's is not told."""
    if any(isinstance(claim, Stack) and claim.who.is_hero and not claim.is_behind for claim in story.claims):
        return None
    return story.bare_stack if story.bare_stack and seating.chips(story.bare_stack) >= 3 * seating.big_blind else None


def _build_the_pot(setting: Setting, story: Story, seating: Seating, notes: list[str]) -> bool:
    """Put in the action that "BB vs CO, 3-bet pot" stands for, if the story names two seats."""
    names = list(dict.fromkeys(who.seat for who in story.mentions if who.seat))[:2]
    if len(names) < 2:
        return False
    first, second = (Who(seat=name) for name in sorted(names, key=lambda name: min(seating.seats_called(name))))
    raises = 1 if setting.raises is None else setting.raises
    players = [first, second] * 3
    deeds = [Deed(Verb.RAISE, [who], weight=9) for who in players[:raises]] or [Deed(Verb.LIMP, [first], weight=9)]
    story.claims[:0] = [*deeds, Deed(Verb.CALL, [players[len(deeds)]], weight=9)]
    story.is_a_matchup = True
    notes += ["one raise before the flop"] if setting.raises is None else []
    return True


def _starts(story: Story, seating: Seating) -> list[Reading]:
    """A reading for each seat that the hero may be in."""
    own = [who for who in story.mentions if who.is_hero and who.seat]
    named = list(dict.fromkeys(who.seat for who in story.mentions if who.seat))
    seats: dict[int, float] = {}
    for place, who in enumerate(sorted(own, key=lambda who: not who.is_placed_plainly)[:3]):
        for seat, cost in seating.seats_called(who.seat).items():
            seats.setdefault(seat, cost + 1.5 * place)
    if story.is_a_matchup and not any(who.is_placed_plainly for who in own):
        for place, name in enumerate(named[:2]):
            seats.setdefault(min(seating.seats_called(name)), 0.2 * place + 0.2)
    if not seats and story.matchup:
        seats = {min(seating.seats_called(name)): 0.2 * place for place, name in enumerate(story.matchup)}
    if not seats and seating.setting.hero_straddles and seating.straddler is not None:
        seats = {seating.straddler: 0.0}
    if not seats:
        taken = {min(seating.seats_called(name)) for name in named}
        later = 0.2 if story.hero_is_next else 0.0
        seats = {seat: later * seat + (0.6 if seat in taken else 0.0) for seat in range(seating.players)}
    opening = seating.opening
    return [Reading(opening, seat, cost) for seat, cost in seats.items()]
