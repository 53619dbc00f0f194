"""Whether the best reading of a story can be trusted, and what to ask if not."""

from collections.abc import Sequence

from railbird_core.game.actions import Move
from railbird_core.game.state import STREET_NAMES
from railbird_grammar.prose import questions
from railbird_grammar.prose.casting import Casting
from railbird_grammar.prose.claims import PLAINLY_TOLD, Deed, Story, Verb
from railbird_grammar.prose.guesses import CLOSE, guess_in
from railbird_grammar.prose.questions import GO_ON, Query
from railbird_grammar.prose.reading import Reading
from railbird_grammar.prose.search import chips_text
from railbird_grammar.prose.seating import LARGEST_OPEN, Seating, first_bets
from railbird_grammar.prose.sums import BIG_BLINDS


def missing_blinds(seating: Seating, story: Story) -> Query | None:
    sizes = list(first_bets(story))
    if seating.setting.big_blind or not sizes or any(size.unit == BIG_BLINDS for size in sizes):
        return None
    opens = (claim for claim in story.claims if isinstance(claim, Deed) and claim.size is sizes[0])
    is_reraise = next(opens).raises_before not in (None, 0)
    is_first = (
        next(
            (
                claim.size
                for claim in story.claims
                if isinstance(claim, Deed) and claim.verb in (Verb.RAISE, Verb.WAGER, Verb.BET) and claim.weight > 0
            ),
            None,
        )
        is sizes[0]
    )
    if sizes[0].unit or sizes[0].value > (LARGEST_OPEN if is_first and not is_reraise else 150):
        return questions.TOURNAMENT_BLINDS if seating.setting.is_tournament or not sizes[0].unit else questions.BLINDS
    return None


def missing_facts(reading: Reading, story: Story, seating: Seating, is_stack_told: bool) -> Query | None:
    if not story.hole:
        return questions.CARDS
    has_flop = any(step.street for step in reading.steps) or bool(reading.streets and reading.state.waiting)
    shoves = [step for step in reading.steps if step.move is Move.ALL_IN and not step.street]
    is_all_about_depth = (
        not has_flop
        and seating.setting.is_tournament
        and (not reading.entered or any(not step.is_sized for step in shoves))
        and reading.hero in reading.state.live
    )
    return questions.STACK if is_all_about_depth and not is_stack_told and not reading.stacks else None


def which_seat(story: Story, seating: Seating, readings: Sequence[Reading]) -> Query | None:
    told = dict.fromkeys(who.seat for who in story.mentions if who.is_hero and who.seat and who.is_placed_plainly)
    seats = [seating.seats_called(name) for name in told]
    if len(seats) > 1 and not seats[0].keys() & seats[1].keys():
        return questions.SEAT._replace(
            text=f"Were you in the {' or the '.join(list(told)[:2])}?", answers=tuple(told)[:2]
        )
    is_told = story.has_own_seat or seating.setting.hero_straddles or story.is_a_matchup or story.matchup
    rivals = [
        reading for reading in readings if reading.hero != readings[0].hero and reading.cost < readings[0].cost + CLOSE
    ]
    return questions.SEAT if rivals and not is_told else None


def doubt_about(readings: Sequence[Reading], story: Story, casting: Casting) -> Query | None:
    """A question about something that the story says, and that does not fit or fits two ways."""
    best = readings[0]
    seating = casting.seating
    for step in best.steps:
        deed = step.deed
        if deed and deed.size and deed.other_size:
            sizes = tuple(chips_text(seating.chips(size)) for size in (deed.size, deed.other_size))
            bet = f"{STREET_NAMES[step.street]} {'bet' if step.street else 'raise'}"
            return Query(f"Was the {bet} {' or '.join(sizes)}?", sizes, f"The {bet} was {{}}")
    if story.is_confirmed:
        return None
    for street, told, played in best.wrong_pots[:1]:
        pots = (
            f"The pot on the {STREET_NAMES[street]} is told as {chips_text(told)}, but the bets make it "
            f"{chips_text(played)}."
        )
        return Query(f"{pots} Is a bet or a caller missing?", (GO_ON,))
    return (
        _size_or_stack(best, seating)
        or _who_called(best, story, casting)
        or _unplaced(best)
        or _short_raise(best)
        or guess_in(readings, story, seating)
    )


def _short_raise(reading: Reading) -> Query | None:
    """A raise that is far under the least that is allowed, and is no all-in."""
    bets = [step for step in reading.on_street if step.move is Move.RAISE and step.street]
    if len(bets) != 2 or not all(step.is_sized for step in bets) or 4 * bets[1].to >= 5 * bets[0].to:
        return None
    bet, size = (chips_text(step.to) for step in bets)
    return Query(
        f"A raise to {size} over a bet of {bet} is too small. What was it to?", (GO_ON,), "The raise was to {}"
    )


def _size_or_stack(reading: Reading, seating: Seating) -> Query | None:
    """ "He opens the cutoff 18bb" is more likely his stack."""
    first = next((step for step in reading.steps if step.move is Move.RAISE), None)
    if (
        not (first and first.deed and first.deed.size)
        or first.street
        or first.deed.is_total
        or first.deed.size.unit != BIG_BLINDS
    ):
        return None
    if first.deed.size.value < 10 or first.deed.raises_before != 0:
        return None
    size = f"{chips_text(first.deed.size.value)}bb"
    who = "I" if first.seat == reading.hero else seating.names[first.seat]
    return Query(f"Is {size} the size of the open, or the stack?", (f"{who} had {size}", GO_ON))


def _who_called(reading: Reading, story: Story, casting: Casting) -> Query | None:
    """ "One calls and one folds" matters where the story tells the two apart."""
    described = {min(casting.seats(who, reading)) for who, _ in story.remarks if who.seat and not who.is_hero}
    for place, step in enumerate(reading.steps):
        deed = step.deed
        if not (
            deed
            and step.street
            and step.move is Move.CALL
            and deed.who
            and deed.who[0].is_counted
            and deed.who[0].count == 1
        ):
            continue
        folded = {other.seat for other in reading.steps if other.street == step.street and other.move is Move.FOLD}
        later = [who for other in reading.steps[place + 1 :] if other.deed for who in other.deed.who]
        if (
            step.seat in described
            and folded & described
            and later
            and not any(who.seat or who.names for who in later if not who.is_hero)
        ):
            street = STREET_NAMES[step.street]
            names = tuple(casting.seating.names[seat] for seat in sorted({step.seat} | (folded & described)))
            return Query(
                f"Who called on the {street}: the {' or the '.join(names)}?", names, f"{{}} called on the {street}"
            )
    return None


def _unplaced(reading: Reading) -> Query | None:
    for claim in reading.left_out:
        if claim.weight > PLAINLY_TOLD or (
            claim.weight > PLAINLY_TOLD - 1 and reading.steps and isinstance(claim, Deed) and claim.is_in_play
        ):
            return Query(f'I can\'t fit "{claim.words}" into the hand. What happened there?', (GO_ON,))
    return None
