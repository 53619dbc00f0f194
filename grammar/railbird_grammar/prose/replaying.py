"""Playing the chosen reading through with the real stacks, to make its record."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from railbird_core.cards import RANKS, Cards
from railbird_core.game.actions import Move
from railbird_core.game.state import BOARD_SIZES, STREET_NAMES
from railbird_core.review.record import HandRecord
from railbird_core.review.replay import Replay, by_showdown
from railbird_grammar.prose.claims import Face, Story, Street, Verb
from railbird_grammar.prose.questions import Query, Unclear
from railbird_grammar.prose.reading import Reading, Step
from railbird_grammar.prose.search import chips_text
from railbird_grammar.prose.sizing import USUAL_STACK, Sizing
from railbird_grammar.prose.suits import shown_cards, told_twice, with_suits

ROUNDING = Decimal("1.15")  # how far a bet may go past a stack that was told roughly


def _put_in(steps: Sequence[Step], seat: int, only_told: bool) -> Decimal:
    """What a player bets over the whole hand. `only_told` leaves out sums that may be past their stack."""
    by_street: dict[int, Decimal] = {}
    for step in steps:
        is_told = step.move in (Move.RAISE, Move.ALL_IN) and step.is_sized
        is_last = not any(later.street > step.street and later.deed and later.seat == seat for later in steps)
        if step.seat == seat and (is_told or not only_told or not is_last):
            by_street[step.street] = step.to
    return sum(by_street.values(), Decimal(0))


def stacks_of(reading: Reading, sizing: Sizing) -> tuple[list[Decimal], Decimal | None]:
    """Each seat's stack at the start, and the hero's as it was told."""
    seating = sizing.seating
    shoves = {step.seat for step in reading.steps if step.move is Move.ALL_IN and step.is_sized}
    needs = [_put_in(reading.steps, seat, only_told=True) + dead for seat, dead in enumerate(seating.dead_posts)]
    told = {seat: stack.chips for seat, stack in reading.stacks.items()}
    for seat in shoves:
        is_near = seat in told and needs[seat] <= told[seat] <= needs[seat] * ROUNDING + 2 * seating.big_blind
        if (seat != reading.hero and not is_near) or not (seat in told or sizing.effective):
            told[seat] = needs[seat]
    rivals = [told[seat] for seat in reading.entered if seat in told and seat != reading.hero]
    usual = USUAL_STACK * seating.big_blind
    largest = max(_put_in(reading.steps, seat, only_told=False) for seat in range(seating.players))
    is_all_in = any(step.move is Move.ALL_IN for step in reading.steps)
    if largest >= usual:
        usual = largest + max(seating.dead_posts) if is_all_in else sizing.rounded(2 * largest)
    own = told.get(reading.hero) or sizing.effective
    default = sizing.effective or own or max([usual, *rivals])
    if own and needs[reading.hero] > own * ROUNDING:
        bet = (
            f"You put in {chips_text(needs[reading.hero])}, which is more than the {chips_text(own)} that you "
            "began with."
        )
        raise Unclear(Query(f"{bet} How much did you have?", (), "I had {}"))
    if (
        sizing.effective
        and (most := max(needs[seat] for seat in range(seating.players) if seat not in shoves or seat == reading.hero))
        > sizing.effective * 3 / 2
    ):
        bet = f"A player puts in {chips_text(most)}, but the stacks were {chips_text(sizing.effective)}."
        raise Unclear(Query(f"{bet} How deep were they?", (), "{} effective"))
    # Someone whose stack is not told covers the hero, even after a big-blind ante.
    antes = [dead - min(seating.dead_posts) if own and not sizing.effective else 0 for dead in seating.dead_posts]
    stacks = [told.get(seat, default + ante) for seat, ante in enumerate(antes)]
    has_chips_left = [seat not in shoves and needs[seat] > stack for seat, stack in enumerate(stacks)]
    spare = [
        seating.big_blind if is_left and seat != reading.hero else 0 for seat, is_left in enumerate(has_chips_left)
    ]
    return [max(stack, need + more) for stack, need, more in zip(stacks, needs, spare, strict=True)], own


def _board_faces(reading: Reading, story: Story, notes: list[str]) -> tuple[list[Face], str]:
    """The board as far as it is told or played on, and the flop's texture."""
    faces: list[Face] = []
    for street in reading.streets:
        elsewhere = (
            one
            for one in story.claims
            if isinstance(one, Street) and one.street == street.street and one.faces and one.weight > 0
        )
        told = street.faces or next(elsewhere, street).faces
        is_played = any(step.street >= street.street and step.deed for step in reading.steps)
        name = STREET_NAMES[street.street]
        if not told and not is_played:
            break
        if not told and street.is_blank and street.street > 1:
            later = (face for one in reading.streets for face in one.faces)
            ranks = {face.rank for face in (*faces, *story.hole, *later)}
            told = (Face(min(set(range(13)) - ranks)),)
            notes.append(f"the blank on the {name} was a {RANKS[told[0].rank]}")
        if not told:
            raise Unclear(Query(f"What was the {name}?", (), f"The {name} was {{}}"))
        faces += told
    return faces, reading.streets[0].texture if faces else ""


def cards_of(reading: Reading, story: Story, flush_draw: bool, notes: list[str]) -> tuple[Cards, Cards]:
    """The hero's cards and the board."""
    faces, texture = _board_faces(reading, story, notes)
    if twice := told_twice([*story.hole, *faces]):
        name = RANKS[twice.rank] + twice.suits
        street = next((one.street for one in reversed(reading.streets) if twice in one.faces), 1)
        where = STREET_NAMES[street]
        raise Unclear(
            Query(
                f"That has {name} twice, and the deck has only one. What was the {where}?", (), f"The {where} was {{}}"
            )
        )
    own, board = with_suits(story.hole, story.suited, faces, texture, flush_draw)
    if len(own) + len(board) < len(story.hole) + len(faces):
        raise Unclear(Query("The deck can't make those cards. What was the flop?", (), "The flop was {}"))
    is_offsuit = (
        story.suited is None
        and len({face.rank for face in story.hole}) == 2
        and not all(face.suits for face in story.hole)
    )
    notes += ["your hand was offsuit"] if is_offsuit and not flush_draw else []
    notes += ["the suits that are shown"] if not all(len(face.suits) == 1 for face in faces) else []
    return own, board


def _play(replay: Replay, step: Step) -> None:
    state = replay.state
    seat = step.seat
    if seat not in state.waiting:  # they are all-in by now, or everyone else is
        return
    if step.move is Move.FOLD:
        replay.fold(seat)
    elif step.move in (Move.CHECK, Move.CALL):
        replay.call(seat)
    elif step.move is Move.ALL_IN and not step.is_sized:
        is_put_in = step.deed and step.deed.verb is Verb.ALL_IN and " put" in f" {step.deed.words.lower()}"
        rival = max(state.most(other) for other in state.live if other != seat)
        replay.put_to(seat, min(state.most(seat), max(rival, state.level)) if is_put_in else state.most(seat))
    else:
        replay.put_to(seat, min(max(step.to, state.level), state.most(seat)))


def replayed(reading: Reading, sizing: Sizing, stacks: Sequence[Decimal], own: Cards, board: Cards) -> HandRecord:
    seating = sizing.seating
    live = [min(post, stack) for post, stack in zip(seating.live_posts, stacks, strict=True)]
    dead = [min(post, stack - blind) for post, stack, blind in zip(seating.dead_posts, stacks, live, strict=True)]
    replay = Replay(stacks, live, dead, seating.big_blind, straddler=seating.straddler)
    for step in reading.steps:
        if BOARD_SIZES[step.street] > len(board):
            break
        replay.deal(board[: BOARD_SIZES[step.street]])
        _play(replay, step)
    if len(replay.state.live) > 1:
        replay.deal(board)
    cards = {reading.hero: own} if own else {}
    winner = None
    for seat, shown in reading.shown:
        if seat is not None and seat not in cards and shown.faces:
            taken = (*board, *(card for held in cards.values() for card in held))
            if held := shown_cards(shown.faces, shown.suited, taken):
                cards[seat] = held
        if shown.wins is not None and seat in replay.state.live:
            winner = seat if shown.wins else next((other for other in replay.state.live if other != seat), None)
    record = replay.record("", seating.unit, reading.hero, cards)
    if replay.state.to_act == reading.hero and len(replay.state.live) > 1:
        return replace(record, pending=replay.decision_for(reading.hero))
    is_over = len(replay.state.live) == 1 or not replay.state.waiting
    return replace(record, won=by_showdown(record, winner)) if is_over else record
